"""Reads what goes with a card's use: what it answers, its targets and its costs."""

from dataclasses import replace

from ygo_fsm.scenario.sentences.actions import Action, Point
from ygo_fsm.scenario.sentences.clauses import PLAIN_ANSWERS, Clause, Part, Thing
from ygo_fsm.scenario.sentences.parts import AT_WHAT_IS_ANSWERED, CLAIMS, PAYING, PICKING, SUMMONING, ClauseParts
from ygo_fsm.scenario.sentences.positions import attach
from ygo_fsm.scenario.sentences.table import OTHER, Piece


class ChoiceReader(ClauseParts):
    def add_choices(self, action: Action) -> None:
        """What is left of the clause: what the card answers, its targets, its costs."""
        assert action.piece
        nature = action.piece.nature
        answering = ("answering", "to") if self.clause.verb in ("chain", "respond") else ("answering",)
        for answered in self._take(*answering):
            self._answer(action, answered)
        for part in list(self.parts):
            if all(each is not part for each in self.parts):
                continue
            role, thing = part.role, part.thing
            is_cost = role == "banish" and nature.finds_in != "graveyard" and self._is_own_grave(thing, action)
            is_cost |= role == "send" and nature.sends_as_cost
            is_cost |= role == "return" and nature.returns_as_cost and not self._is_theirs(thing, action)
            is_cost |= role == "banish" and nature.banishes_as_cost and not self._is_theirs(thing, action)
            if role in ("", "on") and thing and self._is_material(thing, action):
                self._add_answer(action, part._replace(role="tribute"))
            elif (part.amount and role == "send" and nature.mills) or role in PAYING or is_cost:
                self._add_answer(action, part)
            elif part.player and role in ("", "on", "to", "target"):
                action.aims += [self.table.player(part.player, action.span)] if self.table.idiom.attacks_players else []
            elif thing and role in ("on", "to", "for", "", *PICKING):
                self._aim(action, thing, role)
            elif not (part.amount and role in ("for", "deal", "gain")) and not (thing and role in ("draw", "gain")):
                continue
            self._drop(part)
        pile = "deck" if nature.is_newcomer else "extra"
        hidden = [
            each for each in action.aims if isinstance(each, Piece) and each.zone == pile and each.uses == ["target"]
        ]
        if nature.targets and (len(hidden) < len(action.aims) or pile == "extra"):
            # What comes from a Deck is chosen as the effect resolves, and is no target.
            action.aims, action.answers = (
                [each for each in action.aims if each not in hidden],
                [*action.answers, *hidden],
            )

    def _is_material(self, thing: Thing, action: Action) -> bool:
        """As in "Metamorphosis on a Sheep Token": the card itself picks from the Extra Deck."""
        if not (
            action.piece
            and action.piece.nature.finds_in == "extra"
            and action.piece.nature.slow
            and self._is_monster(thing)
        ):
            return False
        return not (thing.name and self.table.nature(thing.name).summoned_from == "extra")

    def _is_theirs(self, thing: Thing | None, action: Action) -> bool:
        piece = self.table.known(thing) if thing and thing.is_card else None
        return OTHER[action.by] in (thing and self.table.owner_said(thing), piece and piece.player)

    def _is_own_grave(self, thing: Thing | None, action: Action) -> bool:
        if thing is None or not thing.is_card:
            return False
        piece = self.table.known(thing)
        return thing.traits.get("zone") == "graveyard" or bool(piece and piece.zone == "graveyard" and not piece.uses)

    def _aim(self, action: Action, thing: Thing, role: str) -> None:
        source, table = action.piece, self.table
        assert source
        nature = source.nature
        is_namesake = thing.name == source.name and nature.fights and role in CLAIMS and not thing.is_a_copy
        if thing.traits.get("itself") or is_namesake:
            action.aims += [] if role in CLAIMS and not nature.targets else [source]
            action.claims += [Point(CLAIMS[role], thing.span, source, action.by)] if role in CLAIMS else []
            return
        if role == "take" and nature.finds_in == "field" and not nature.targets:
            role = "steal"
        if role == "target" and self.clause.verb == "target" and not nature.targets:
            role = "on"
        if nature.silences and thing.is_card and self._is_idle(thing, nature.finds_in):
            thing = replace(thing, aspect=None)
            is_answered = False
        else:
            is_answered = role == "negate" or (
                bool(nature.answers) and role in AT_WHAT_IS_ANSWERED and not nature.targets
            )
        if (
            nature.declares_a_name
            and role in ("on", "")
            and (known := table.known(thing, None, lambda each: each is not source and each.zone != "deck"))
        ):
            action.answers.append(known.name)
            return
        is_answered |= nature.declares_a_name and role in ("on", "")
        is_caused = any(_is_like(each, verb) for each in self.actions for verb in nature.answers)
        is_answered &= not (role in ("destroy", "banish") and is_caused)
        if is_answered or thing.aspect in ("summon", "attack", "activation", "effect"):
            pieces = self._answer(action, thing)
            if role == "negate" and thing.aspect == "attack":
                action.claims.append(Point("attack_fails", thing.span))
                return
            if not (nature.targets and role in ("negate", "on", "target")) or nature.answers:
                topic = CLAIMS.get(role)
                action.claims += [Point(topic, thing.span, each, action.by) for each in pieces if topic]
                return
        elif not thing.is_card or thing.kind == "word":
            raise self._refusal("this is not understood as a target", thing.span)
        else:
            pieces = self._targets(action, thing, role)
        takes_all = role in CLAIMS or (nature.is_newcomer and not nature.steals and role in ("on", ""))
        for piece in pieces:
            piece.uses.append("target")
            piece.wanted_by |= (
                {action.by} if nature.steals or nature.finds_in == "graveyard" or role == "steal" else set()
            )
            action.claims += [Point(CLAIMS[role], thing.span, piece, action.by)] if role in CLAIMS else []
            if role == "send" and nature.mills:
                piece.zone, piece.player = "deck", action.by
            elif role in ("flip", "change", "set") and not nature.targets and nature.finds_in == "field":
                if role == "flip" and piece.uses == ["target"] and thing.traits.get("position") != "set":
                    piece.keys.setdefault("position", "set")
            elif nature.targets or nature.silences or nature.finds_in != "field" or not takes_all:
                action.aims.append(piece)
        if nature.steals:
            for piece in table.pieces:
                piece.wanted_by |= set(OTHER) if piece.nature.fights and not nature.targets else set()

    def _is_idle(self, thing: Thing, zone: str) -> bool:
        """Whether "negates it" needs no use of that card to be told, as it does not of a monster on the field."""
        piece = self.table.known(thing)
        return zone == "field" and not (piece and self.actions and self.actions[-1].piece is piece and thing.aspect)

    def _targets(self, action: Action, thing: Thing, role: str) -> list[Piece]:
        source = action.piece
        assert source
        nature = source.nature
        zone = "graveyard" if role == "revive" else nature.finds_in
        side = action.by if nature.helps and not nature.steals else OTHER[action.by]
        is_extra = role in SUMMONING and thing.name and self.table.nature(thing.name).summoned_from == "extra"
        is_known = (nature.is_newcomer or is_extra) and thing.name and role != "revive"
        if site := self.table.idiom.site(source.name, source.zone, str(thing.name), role) if is_known else None:
            zone = site[0]
            side = side if site[1] is None and zone == nature.finds_in else action.by if site[1] else OTHER[action.by]

        def is_likely(piece: Piece) -> bool:
            if not thing.name:
                is_there = piece.player in (side, None) or (piece.zone != "graveyard" and side in piece.wanted_by)
                return nature.takes_monsters in (None, piece.is_monster) and is_there
            return piece.player in (side, None) and (piece.zone in (zone, None) or bool(piece.uses))

        def fits(piece: Piece) -> bool:
            is_new = piece is not source and piece not in action.aims
            if thing.kind == "it":
                is_new &= not (
                    zone == "field"
                    and piece.nature.used_from == "hand"
                    and piece.uses == ["activate"]
                    and piece.nature.fights
                )
                is_of_its_kind = nature.takes_monsters in (None, piece.is_monster) or piece.nature.turns_monster
                return is_new and (is_of_its_kind or all(each in (piece, source) for each in self.table.pieces))
            if zone == "deck" and "zone" not in thing.traits:
                return is_new and piece.zone in (zone, None) and not piece.uses
            return is_new and (bool(thing.name) or not thing.traits.get("indefinite") or is_likely(piece))

        if role in ("flip", "change", "set", *SUMMONING, "revive"):
            thing = thing.without("position")
        pieces = self.table.several(thing, None, fits, is_likely)
        for piece in pieces if nature.steals else ():
            piece.lean(side, sure=not piece.uses)
        for piece in pieces:
            is_called = zone == "extra" or (zone == "field" and role in SUMMONING)
            lies = piece.nature.summoned_from if is_called else zone
            is_a_scale = lies == "field" and piece.nature.is_pendulum and nature.takes_monsters is False
            lies = "scales" if is_a_scale else lies
            piece.lean(side, lies)
            piece.lean(zone=lies, sure=piece.nature.fights or zone != "field")
            is_untold = not (piece.uses or piece.is_put or piece.is_listed or piece.host)
            if is_untold and zone == "field" and piece.nature.attaches and piece.nature.slow:
                attach(self.table, piece, self.table.new(Thing(thing.span, kind="monster")))
            if nature.wants_set and piece.nature.fights and is_untold:
                piece.keys["position"] = "set"
                self.table.assume(f"{piece.name} is face-down.")
        return pieces

    def _add_answer(self, action: Action, part: Part) -> None:
        thing = part.thing
        if part.amount:
            number = part.amount.meaning.get("count", part.amount.meaning.get("amount"))
            is_chosen = part.role != "pay" or (action.piece is not None and action.piece.nature.takes_a_number)
            action.answers += [number] if number is not None and is_chosen else []
        elif part.player:
            action.answers.append(self.table.player(part.player, action.span))
        elif thing and thing.kind == "word":
            word = thing.traits["word"]
            action.answers.append(word.lower() if word in PLAIN_ANSWERS else word)
        elif thing and not thing.name and not thing.kind:
            if thing.aspect not in ("life", "effect"):
                raise self._refusal("this is not understood as a cost or a choice", thing.span)
            action.effect = thing.traits.get("effect", action.effect)
        elif thing and thing.name and action.piece and action.piece.nature.declares_a_name:
            action.answers.append(thing.name)
        elif thing and part.role == "choose" and action.piece:
            action.answers += self._targets(action, thing, part.role)
        elif thing and not self._is_itself(thing, action):
            zone = {"discard": "hand", "banish": "graveyard", "choose": None}.get(part.role, "field")
            if part.role == "send" and action.piece and action.piece.nature.sends_as_cost:
                zone = thing.traits.get("zone") or getattr(self.table.known(thing, action.by), "zone", None)
                zone = zone or action.piece.nature.sends_from
            owner = None if part.role == "choose" or "owner" in thing.traits else action.by
            latest = next((each for each in reversed(self.table.mentions) if each is not action.piece), None)
            if thing.kind == "it" and latest and latest.zone == "scales":
                thing = replace(thing, name=latest.name, kind=None)

            def fits(piece: Piece) -> bool:
                is_elsewhere = zone is not None and piece.zone not in (zone, None) and not piece.uses
                if part.role == "tribute" and not (piece.is_monster or thing.name):
                    return False
                return (
                    piece is not action.piece and piece not in action.answers and not (is_elsewhere and not thing.name)
                )

            traits = thing.traits_but("zone", "destination") if "destination" in thing.traits else thing.traits
            traits = traits if thing.name or not zone else {"zone": zone, **traits}
            for piece in self.table.several(replace(thing, traits=traits), owner, fits):
                piece.lean(action.by, zone)
                piece.lean(zone=zone, sure=True)
                piece.uses.append("cost")
                action.answers.append(piece)

    def _itself_as(self, thing: Thing, piece: Piece) -> Thing:
        return Thing(thing.span, piece.name) if thing.traits.get("itself") else thing

    def _is_itself(self, thing: Thing, action: Action) -> bool:
        if action.verb != "activate" or thing.traits.get("another"):
            return False
        if thing.kind == "it" and action.piece and not (action.piece.nature.spends_itself or thing.traits):
            return False
        return self.table.known(thing, action.by) is action.piece or bool(thing.traits.get("itself"))

    def _answer(self, action: Action, thing: Thing) -> list[Piece]:
        """Notes what a move responds to. If no sentence has told of that yet, it is made to happen first."""
        answers = action.piece.nature.answers if action.piece else ()
        verb = {"summon": "summon", "attack": "attack", "effect": "activate", "activation": "activate"}.get(
            str(thing.aspect)
        )
        action.when.setdefault("relation", "respond")
        last = next((each for each in reversed(self.actions) if _is_like(each, verb)), None)
        if not thing.is_card and last:
            return [last.piece] if last.piece else []
        if (
            not thing.is_card
            and verb == "summon"
            and any(each.piece and each.piece.nature.calls for each in self.actions)
        ):
            return []
        method = thing.traits.get("method")
        if method == "" and not thing.is_card and action.piece and action.piece.nature.is_newcomer:
            method = "link"  # a Special Summon of no stated kind
        if not thing.is_card and verb in ("summon", "attack"):
            kind = {"subkind": method} if method in ("xyz", "link") else {}
            thing = replace(thing, kind="monster", traits=thing.traits | kind)
        if thing.kind in ("spell", "trap", "backrow", "card") and not self.table.known(
            thing, None, lambda each: each is not action.piece
        ):
            raise self._refusal("name the card that is responded to", thing.span)

        def is_likely(piece: Piece) -> bool:
            return piece is last.piece if last and thing.kind == "it" else piece.player != action.by

        piece = self.table.find(thing, None, lambda each: each is not action.piece, is_likely)
        piece.lean(OTHER[action.by], sure=True)
        if verb is None:
            wants_effect = not piece.nature.fights or answers == ("activate",)
            wants_effect |= piece.nature.usable and not answers and not {"summon", "attack"} & set(piece.uses[-1:])
            verb = "activate" if wants_effect else next((each for each in answers if each != "activate"), None)
        own = [each for each in self.actions if each.piece is piece]
        is_told = bool(own) and (_is_like(own[-1], verb) or (verb != "activate" and not thing.aspect))
        if self.implies and not is_told and not (verb == "summon" and {"target", "summon"} & set(piece.uses)):
            verb = verb or "summon"
            clause = Clause(thing.span, verb=verb, subjects=[Thing(thing.span, piece.name)])
            clause.traits |= {"method": method} if method else {}
            clause.when = {key: value for key, value in action.when.items() if key in ("at", "owner", "next_turn")}
            if action.piece and (not action.piece.nature.targets or action.piece.nature.answers):
                clause.parts = [
                    Part("on", self._itself_as(each, action.piece))
                    for each in self._take("on", "target", test=lambda each: each.span != thing.span)
                ]
            elif earlier := next((each for each in self.clause.things("on", "target") if each.span < thing.span), None):
                later = self._take("on", "target", test=lambda each: each.span > thing.span)
                clause.parts = [Part("on", earlier if each.kind == "it" else each) for each in later]
            self.table.mentions.append(piece)
            for each in type(self)(self.table, self.actions, clause, piece.player, self.implies).read():
                each.is_implied = True
            action.when.pop("next_turn", None)
        if action.piece and action.piece.nature.negates and answers and self.implies:
            action.claims.append(Point("answered", thing.span, piece, value=action.piece))
        return [piece]


def _is_like(action: Action, verb: str | None) -> bool:
    kinds = {"summon": ("summon", "special_summon", "flip"), "activate": ("activate", "cast")}
    return verb is None or action.verb in kinds.get(verb, (verb,))
