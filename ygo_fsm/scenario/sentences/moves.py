"""Reads the clauses in which somebody makes a move."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ygo_fsm.scenario.sentences.actions import Action, Point
from ygo_fsm.scenario.sentences.clauses import Part, Thing
from ygo_fsm.scenario.sentences.materials import MaterialReader
from ygo_fsm.scenario.sentences.parts import (
    MEANS,
    PAYING,
    PICKING,
    SUMMONING,
    USING,
    fights,
)
from ygo_fsm.scenario.sentences.table import Piece

_ANOTHER_TURN = ("owner", "next_turn", "ends_turn", "turn")


class MoveReader(MaterialReader):
    def read(self) -> list[Action]:
        """The clause's own moves, which have been added to `actions`. It has none if it only adds to an earlier one."""
        self.turn_to_the_summoned()
        verb = str(self.clause.verb)
        readers: dict[str, Callable[[], list[Action]]] = {
            **dict.fromkeys(PICKING, self._bring_about),
            **dict.fromkeys(USING, self._use),
            **dict.fromkeys(SUMMONING, self._summon),
            **dict.fromkeys(PAYING, self._pay),
            **dict.fromkeys(("flip", "flip_summon", "change", "set"), self._turn_over),
            "attack": self._hit,
            "block": self._block,
            "tap": self._tap,
            "detach": self._detach,
            "equip": self._equip,
            "pass": self._pass,
            "skip_battle": self._pass,
        }
        if verb == "banish" and any(part.role in SUMMONING for part in self.parts) and not self.subjects:
            readers[verb] = self._pay
        if verb == "banish" and (buried := self._banishing_itself()):
            self._take("")
            readers[verb] = partial(self._use, buried)
        if self.clause.traits.get("or_use") and any(map(self._is_hand_trap, self.clause.things(""))):
            readers[verb] = self._use
        if verb in ("send", "return") and any(map(self._takes_a_cost, self.clause.things("for", *USING))):
            self.clause.verb, readers[verb] = "tribute", self._pay  # a cost, which it is for the card to name
            self.clause.traits["is_for_an_effect"] = True
        if self.subjects:  # "and takes it with its effect"
            self._take("with", "by", test=lambda each: each.aspect == "effect" and "possessive" in each.traits)
        if verb == "give" and any(
            each.name and self.table.nature(each.name).lands_on_them for each in self.clause.things("")
        ):
            self.clause.verb, readers[verb] = "special_summon", self._summon
        if verb == "change" and self.clause.things("over") and any(map(self._method_of, self.clause.things(""))):
            self.clause.verb, readers[verb] = "special_summon", self._summon
        if verb == "draw" and (means := self._take_one("with", test=lambda each: each.name)):
            readers[verb] = partial(self._use, means)
        if self.clause.traits.get("method") == "pendulum":
            readers[verb] = self._pendulum_summon
        elif verb in ("set", "change") and any(each.traits.get("zone") == "scales" for each in self.clause.things("")):
            if verb == "set" and self.clause.is_question:
                raise self._refusal("a scale is activated, and never Set; ask if it can be activated", self.clause.span)
            readers[verb] = self._use
        if verb not in readers:
            raise self._refusal("this is not a move that is understood", self.clause.span)
        own = readers[verb]()
        if self.parts or self.subjects:
            thing = (self.parts[0].thing or self.parts[0].amount) if self.parts else self.subjects[0]
            raise self._refusal("it is not clear what this does in the move", thing.span if thing else self.clause.span)
        self.actions += own
        return own

    def _banishing_itself(self) -> Thing | None:
        """As in "I banish Necro Gardna to stop the attack"."""
        things = self.clause.things("")
        if not (self.clause.player and len(things) == 1) or self.clause.things(*MEANS, "for", *SUMMONING):
            return None
        buried = [each for each in self.table.pieces if each.zone == "graveyard" and each.is_put]
        thing = things[0]
        if thing.kind == "it" and len(buried) == 1 and not self.actions:
            thing = replace(thing, name=buried[0].name, kind=None)
        if not thing.name:
            return None
        nature, piece = self.table.nature(thing.name), self.table.known(thing)
        owner = self.table.owner_said(thing) or (piece and piece.player)
        has_means = any(each.nature.finds_in == "graveyard" and each is not piece for each in self.table.pieces)
        is_own = owner == self.player or not (owner or has_means)
        works_there = nature.used_from == "graveyard" or (piece in buried and not (nature.fights or has_means))
        return thing if nature.spends_itself and works_there and is_own else None

    def _is_hand_trap(self, thing: Thing) -> bool:
        nature = self.table.nature(thing.name) if thing.name else None
        return bool(nature and nature.used_from == "hand" and nature.spends_itself and not nature.slow)

    def _takes_a_cost(self, thing: Thing) -> bool:
        return thing.aspect == "effect" or bool(thing.name and self.table.nature(thing.name).sends_as_cost)

    def _pay(self) -> list[Action]:
        """As in "Tributes Sangan for Jinzo", "discards Kalut", or "and discards Sangan" after a move."""
        verb = str(self.clause.verb)
        if verb == "tribute":
            self.parts = [
                part._replace(thing=self._on_the_field(part.thing)) if not part.role else part for part in self.parts
            ]
        paid = [part for part in self.parts if part.role == ""]
        self.parts = [part._replace(role=verb) if part.role == "" else part for part in self.parts]
        is_for_effect = any(part.thing and part.thing.aspect == "effect" and not part.thing.name for part in self.parts)
        if is_for_effect and paid and self._uses_itself(paid[0].thing):
            self._take(*USING, "for", test=lambda each: each.aspect == "effect")
            return self._spend(self._take_one(verb))
        if is_for_effect and len(paid) == 1 and (payer := paid[0].thing) and self._is_meant_by_its(payer):
            self._take(*USING, "for", test=lambda each: each.aspect == "effect")  # "for its own effect"
            return self._use(payer)
        if self.subjects and any(part.thing and part.thing.traits.get("itself") for part in paid):
            return self._use(self._subject())
        if verb == "banish" and (caller := self._take_one(verb, test=self._calls_from_the_grave)):
            return self._use(caller)
        if card := self._take_one("for", "to", *MEANS, test=lambda each: not self._is_monster(each)):
            return self._use(card)
        if (
            summoned := self._take_one(*SUMMONING, "set", test=self._is_monster)
            if verb in ("tribute", "banish") or (verb == "discard" and self._is_for_a_procedure())
            else None
        ):
            role = next(part.role for part in self.clause.parts if part.thing is summoned)
            if not (paid and self._uses_itself(paid[0].thing) and role != "normal_summon" and role != "summon"):
                return self._summon_of(self._action(summoned, "summon"), role)
            self.parts.append(Part(role, summoned))
        if agent := self._subject() or self._take_one("for", "to", *MEANS):
            is_a_tribute = verb == "tribute" and "is_for_an_effect" not in self.clause.traits
            if is_a_tribute and self._is_monster(agent) and not self._pays_tributes(agent):
                return self._summon_of(self._action(agent, "summon"), "summon")
            return self._use(agent)
        last = next((each for each in reversed(self.actions) if self.player in (None, each.by)), None)
        first = paid[0].thing if paid else None
        follows = last is not None and last is self.actions[-1] and self.clause.player is None
        is_for_a_use = verb == "pay" or (
            verb == "discard"
            and self.clause.purposes
            and not self._uses_itself(first)
            and last
            and last.verb != "attack"
        )
        if is_for_a_use and last and last.piece and last.verb != "activate" and last.piece.nature.usable:
            return self._use(Thing(self.clause.span, last.piece.name))
        if first and verb != "choose" and self._uses_itself(first) and not follows:
            return self._spend(self._take_one(verb))
        if (
            verb == "tribute"
            and first
            and self.implies
            and not (follows and last and last.verb in ("activate", "summon") and not last.answers)
        ):
            self.table.assume("It is Tributed for a Tribute Summon.")
            traits = {"level": 5 if self.table.count(first) == 1 else 7, "fresh": True}
            self.player = self.player or getattr(self.table.known(first), "player", None)
            return self._summon_of(self._action(Thing(first.span, kind="monster", traits=traits), "summon"), "summon")
        if last is None and self.clause.purposes and (payee := self._only_payee()):
            return self._use(Thing(self.clause.span, payee.name, aspect="effect"))
        if last is None or (last is not self.actions[-1] and verb in ("choose", "discard")):
            if self.clause.is_question or not (self.actions or not self.implies):
                raise self._refusal("say which card this is for, as in `for Sangan`", self.clause.span)
            last = Action(self.clause.span, self.player or "A", ())
        for part in [each for each in self.parts if each.role in PAYING]:
            self._add_answer(last, part)
            self._drop(part)
        if last.piece and last.verb == "activate":
            self.add_choices(last)
        last.is_asked |= self.clause.is_question
        return [] if last in self.actions else [last]

    def _is_for_a_procedure(self) -> bool:
        """As in "discards Dandylion to Summon Quickdraw", with no other card at hand that could Summon it."""
        names = [each.name for each in self.clause.things(*SUMMONING) if each.name]
        has_caller = any(each.nature.calls and each.nature.choices for each in self.table.pieces)
        return bool(names) and not (has_caller or self.subjects or self.clause.things("for", *MEANS))

    def _calls_from_the_grave(self, thing: Thing) -> bool:
        """As in "banishes Vayu and Sirocco to Summon Armed Wing", where no procedure of that monster is meant."""
        nature = self.table.nature(thing.name) if thing.name else None
        is_from_a_deck = all(
            each.is_a_copy or not each.name or self.table.nature(each.name).summoned_from == "extra"
            for each in self.clause.things(*SUMMONING)
        )
        return bool(nature and nature.calls and nature.revives and is_from_a_deck and self.clause.things(*SUMMONING))

    def _on_the_field(self, thing: Thing | None) -> Thing | None:
        """ "Tributes it" passes over a card that was last said to be in a pile."""
        latest = self.table.mentions[-1] if self.table.mentions else None
        if not (
            thing and thing.kind == "it" and latest and latest.is_put and latest.zone == "graveyard" and not latest.uses
        ):
            return thing
        piece = self.table.known(thing, prefer=lambda each: each.is_monster and each.zone != "graveyard")
        return replace(thing, name=piece.name, kind=None) if piece else thing

    def _is_meant_by_its(self, thing: Thing) -> bool:
        is_alone = not any(each.nature.choices and each.player in (None, self.player) for each in self.table.pieces)
        return bool(thing.name and self.table.nature(thing.name).choices and is_alone)

    def _only_payee(self) -> Piece | None:
        """The card for which a cost must be, as in "pays 800 to search"."""
        own = [each for each in self.table.pieces if each.player == self.player and each.nature.choices]
        own = [each for each in own if (each.zone or each.nature.rests) in ("field", "scales")]
        return own[0] if len(own) == 1 else None

    def _spend(self, thing: Thing | None) -> list[Action]:
        """Of a card's effects, one that is paid for with the card is meant."""
        actions = self._use(thing)
        if self.clause.is_question and self.clause.verb == "tribute":
            actions[0].claims.append(Point("spent", actions[0].span, actions[0].piece))
        return actions

    def _uses_itself(self, thing: Thing | None) -> bool:
        piece = self.table.known(thing) if thing and thing.is_card and thing.kind != "word" else None
        nature = piece.nature if piece else self.table.nature(thing.name) if thing and thing.name else None
        return bool(nature and nature.spends_itself)

    def _pays_tributes(self, thing: Thing) -> bool:
        piece = self.table.known(thing, self.player)
        return bool(piece and piece.nature.usable and (piece.zone == "field" or "summon" in piece.uses))

    def _summon(self) -> list[Action]:
        verb = str(self.clause.verb)
        if self.subjects and self.parts and not any(each.traits.get("itself") for each in self.clause.things()):
            return self._bring_about()
        means = next((part.thing for part in self.parts if part.role in MEANS and part.thing), None)
        means = None if "combines" in self.clause.traits else means
        if means and means.kind == "it" and any(each.nature.calls for each in self.table.pieces):
            means = self._as_caller(means)
        if len(self.clause.things(*MEANS)) > 1 and all(map(self._is_monster, self.clause.things(*MEANS))):
            means = None  # materials
        if means and any(map(self._method_of, self.clause.things(""))) and self._is_monster(means):
            nature = self.table.nature(means.name) if means.name else None
            is_alone = len(self.clause.things(*MEANS)) == 1 and "material" not in means.traits
            is_by_effect = (
                nature and nature.finds_in == "extra" and (nature.their_turn or "method" not in self.clause.traits)
            )
            means = means if is_alone and is_by_effect else None
        if means and (not self._is_monster(means) or (means.name and self.table.nature(means.name).calls)):
            return self._bring_about()
        is_itself = bool(self._take("", test=lambda each: each.traits.get("itself")))
        thing = (
            self._subject() or self._take_one("") or Thing(self.clause.span, kind="monster", traits={"another": True})
        )
        last = self.actions[-1] if self.actions else None
        caller = last.piece if last and last.verb == "activate" and not last.aims and not self.clause.player else None
        if caller and self._method_of(thing) and caller.nature.finds_in not in ("extra", "graveyard"):
            caller = None
        if caller and caller.nature.calls and verb != "normal_summon" and thing.name != caller.name:
            self.parts.insert(0, Part("", thing))
            return self._bring_about()
        if not self._method_of(thing) and (floater := self._caller_of(thing)):
            self.parts.insert(0, Part(verb, thing))
            return self._use(Thing(self.clause.span, floater.name))
        position = thing.traits.get("position") or self.clause.traits.get("position")
        traits = thing.traits_but("position")

        def fits(piece: Piece) -> bool:
            return piece.nature.fights and (bool(thing.name) or thing.kind == "it" or piece.zone == "hand")

        def is_waiting(piece: Piece) -> bool:
            if piece.nature.method and piece.uses and not (is_itself or thing.traits.get("zone") == "graveyard"):
                return False  # a second copy
            return piece.zone != "field" or "zone" in piece.unsure or bool(piece.uses)

        is_the_same = self.clause.is_question and not self._method_of(thing)
        if thing.name and self.implies and not (self.table.known(thing, self.player, is_waiting) or is_the_same):
            traits["fresh"] = True
        if (method := self.clause.traits.get("method")) and not thing.name and thing.kind != "it":
            traits |= {"subkind": method, "fresh": True}
        action = self._action(replace(thing, traits=traits), "summon", fits, is_waiting)
        if method and action.piece and action.piece.nature.method != method:
            raise self._refusal(f"{action.piece.name} is no {method.title()} Monster", thing.span)
        actions = self._summon_of(action, "set" if position == "set" else verb)
        if position == "defense":
            action.verbs = tuple(each for each in action.verbs if each != "summon") or action.verbs
            action.answers.append(position)
        if "no_tribute" in thing.traits | self.clause.traits:
            action.claims.append(Point("untributed", thing.span, action.piece))
            self.table.closed.add((action.by, "field"))
        return actions

    def _as_caller(self, pronoun: Thing) -> Thing:
        """In "Summons Sangan off it", that is a card which Summons."""
        piece = self.table.known(pronoun, prefer=lambda each: each.nature.calls and each.may_be(self.player or "A"))
        if not (piece and piece.nature.calls) or any(map(self._method_of, self.clause.things(""))):
            return pronoun
        named = replace(pronoun, name=piece.name, kind=None)
        self.parts = [part._replace(thing=named) if part.thing is pronoun else part for part in self.parts]
        return named

    def _caller_of(self, thing: Thing) -> Piece | None:
        """The card whose effect must be meant by "I Summon Sangan", as after Mystic Tomato is attacked."""
        if self.clause.verb == "normal_summon" or self.clause.when.keys() & {"at", "next_turn", "ends_turn", "owner"}:
            return None
        is_by_effect = thing.traits.get("zone") in ("deck", "graveyard")
        for piece in reversed(self.table.pieces):
            is_at_hand = (
                piece.nature.calls and (piece.name != thing.name or thing.is_a_copy) and "activate" not in piece.uses
            )
            has_fought = "attacked" in piece.uses or ("attack" in piece.uses and self.clause.verb == "special_summon")
            is_its_zone = thing.traits.get("zone", piece.nature.finds_in) == piece.nature.finds_in
            if is_at_hand and is_its_zone and self.player in (None, piece.player) and (is_by_effect or has_fought):
                return piece
        return None

    def _with_its_effect(self, action: Action) -> list[Action]:
        """As in "Summons Mobius, targeting Mirror Force"."""
        piece = action.piece
        if not (piece and piece.nature.usable and any(part.role in (*PICKING, "on") for part in self.parts)):
            return [action]
        effect = Action(self.clause.span, action.by, ("activate",), piece)
        piece.uses.append("activate")
        self.add_choices(effect)
        return [action, effect]

    def _summon_of(self, action: Action, verb: str) -> list[Action]:
        piece = action.piece
        assert piece
        nature = piece.nature
        ways = {"normal_summon": ("summon",), "set": ("set",)}.get(verb) or nature.summons or ("summon",)
        if verb == "special_summon":
            ways = tuple(each for each in ways if each != "summon") or ("special_summon",)
        is_buried = nature.used_from == "graveyard" and verb == "special_summon" and not nature.method
        piece.lean(zone="graveyard" if is_buried else None)
        is_back = piece.may_return and (piece.zone == "graveyard" or piece.uses)
        if verb in ("summon", "special_summon") and (is_back or (nature.comes_back and piece.uses[-1:] == ["cost"])):
            ways = ("activate",)
        else:
            piece.lean(zone=nature.summoned_from, sure=True)
        if nature.method and ways == ("special_summon",):
            self.add_materials(action)
        elif nature.lands_on_them and verb in ("summon", "special_summon"):
            ways = ("special_summon",)
            self.land_on(action)
        if "summon" in ways and any(part.role == "tribute" for part in self.parts):
            ways = ("summon", *(each for each in ways if each != "summon"))
        for part in [each for each in self.parts if each.role in (*MEANS, "tribute", "banish", "discard", "send")]:
            self._add_answer(action, part)
            self._drop(part)
        may_be_used = "activate" in ways or self.clause.traits.get("or_use")
        if nature.follows and may_be_used and verb == "summon" and not action.answers:
            ways = ("activate", "summon")
        is_a_reply = bool(self.actions) and self.actions[-1].by != action.by and "activate" in ways
        is_at_once = is_a_reply and nature.triggers and not action.when.keys() & _ANOTHER_TURN
        is_by_effect = nature.counts_summons or is_at_once or (nature.is_newcomer and (is_a_reply or nature.is_big))
        if (
            is_by_effect
            and "activate" in nature.summons
            and verb in ("summon", "special_summon")
            and not action.answers
        ):
            ways = ("activate",)
        action.verbs, action.has_tributes = ways, "has_tributes" in self.clause.traits
        piece.uses.append("summon")
        return self._with_its_effect(action)

    def _turn_over(self) -> list[Action]:
        verb, table = str(self.clause.verb), self.table
        has_agent = any(part.role in MEANS and part.thing and self._can_turn_over(part.thing) for part in self.parts)
        last = self.actions[-1] if self.actions and not self.clause.player else None
        is_by_effect = last and last.piece and last.piece.nature.targets and not last.aims and verb != "flip_summon"
        if has_agent or (self.subjects and self._has_object()) or (is_by_effect and not self.clause.is_question):
            return self._bring_about()
        if verb == "flip" and self.clause.passive and self.actions and self.actions[-1].verb == "attack":
            self._take("")
            self._take("by", test=self._is_monster)
            self.clause.traits["in_battle"] = True
            return []
        self.parts = [part for part in self.parts if not (part.thing and not part.thing.is_card and self.subjects)]
        thing = self._subject() or self._take_one("")
        if thing is None:
            raise self._refusal("name the card", self.clause.span)
        wanted = thing.traits.get("position") or self.clause.traits.get("position")
        traits = thing.traits_but("position")
        traits |= {"zone": "hand"} if verb == "set" and not thing.name and thing.kind != "it" else {}
        if verb == "set" and thing.kind == "card":
            thing = replace(thing, kind="backrow")
        action = self._action(replace(thing, aspect=None, traits=traits), verb, bool if verb != "change" else fights)
        piece = action.piece
        assert piece
        if verb == "set":
            return self._summon_of(action, "set")
        if not piece.nature.fights:
            return self._use(thing)
        if wanted == "set" and verb == "flip":
            if not piece.nature.has_ignition:
                raise self._refusal("say which card turns it face-down, as in `with Book of Moon`", self.clause.span)
            return self._use(Thing(thing.span, piece.name))
        piece.lean(zone="field", sure=True)
        is_flip = verb != "change" or wanted == "face_up" or (piece.keys.get("position") == "set" and not piece.uses)
        if not piece.uses and "position" not in piece.keys and (is_flip or wanted == "attack"):
            table.describe(piece, {"position": "set" if is_flip else "defense"}, thing.span)
        action.verbs = ("flip",) if is_flip else ("change_position",)
        if wanted in ("attack", "defense") or (wanted == "set" and verb == "change" and self.clause.is_question):
            action.claims.append(Point("lies", thing.span, piece, value=wanted))
        piece.uses.append("summon" if is_flip else "change")
        return self._with_its_effect(action)

    def _can_turn_over(self, thing: Thing) -> bool:
        """A monster does so by its effect, as Tsukuyomi does, or else by attacking."""
        nature = self.table.nature(thing.name) if thing.name else None
        return not self._is_monster(thing) or bool(nature and nature.targets and self.clause.verb != "set")

    def _equip(self) -> list[Action]:
        card = self._take_one("with", "wearing")
        card = card or self._subject() or self._take_one("")
        self.parts = [part._replace(role="on") if part.role in ("", "to", "host") else part for part in self.parts]
        return self._use(card)

    def _hit(self) -> list[Action]:
        """A Spell or Trap "hits" what it is used on."""
        means = [*self.subjects, *(part.thing for part in self.parts if part.role in MEANS and part.thing)]
        if any(each.name and not self._is_monster(each) for each in means):
            self.clause.verb = "target"
            return self._bring_about()
        return self._attack()

    def _tap(self) -> list[Action]:
        has_means = self.subjects or any(part.role in MEANS for part in self.parts)
        return self._bring_about() if has_means else self._use()

    def _pass(self) -> list[Action]:
        verb = "pass" if self.clause.verb == "pass" else "go"
        return [Action(self.clause.span, self.player or "A", (verb,), when=dict(self.clause.when))]
