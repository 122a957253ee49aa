"""Reads Xyz, Link and Pendulum Summons, and the detaching of materials."""

from dataclasses import replace

from ygo_fsm.scenario.sentences.actions import Action, Point
from ygo_fsm.scenario.sentences.clauses import Part, Thing
from ygo_fsm.scenario.sentences.effects import EffectReader
from ygo_fsm.scenario.sentences.parts import MEANS, PICKING, SUMMONING
from ygo_fsm.scenario.sentences.positions import put_under
from ygo_fsm.scenario.sentences.table import OTHER, Piece

_OF_MATERIALS = (*MEANS, "over", "on", "from", "wearing", "tribute", "send")
_OF_THE_SUMMONED = ("on", "for", "to", *SUMMONING)


class MaterialReader(EffectReader):
    def _method_of(self, thing: Thing) -> str:
        is_pronoun = thing.kind == "it" and not thing.aspect and self.table.pieces
        piece = self.table.known(thing) if is_pronoun else None
        nature = self.table.nature(thing.name) if thing.name else piece and piece.nature
        return nature.method if nature else thing.traits.get("subkind", "") if "size" in thing.traits else ""

    def turn_to_the_summoned(self) -> bool:
        """Makes "links A and B into X" and "uses A as material for X" say "Summons X using A and B"."""
        own = self.clause.things("")
        summoned = next((each for each in self.clause.things(*_OF_THE_SUMMONED) if self._method_of(each)), None)
        if "combines" in self.clause.traits:
            named = [each for each in self.clause.things(*_OF_THE_SUMMONED) if each.name]
            summoned = summoned or next(
                (e for e in named if self.table.nature(str(e.name)).summoned_from == "extra"), None
            )
        is_said = "combines" in self.clause.traits or any("material" in e.traits or e.kind == "all" for e in own)
        if self.clause.verb in ("activate", "send", "tribute") and summoned and own and not is_said:
            natures = [self.table.nature(each.name) for each in own if each.name]
            is_said = summoned not in self.clause.things("on", "to") and all(map(self._is_monster, own))
            is_said &= len(own) > 1 or not any(each.calls and each.finds_in == "extra" for each in natures)
        if not is_said or self.clause.verb not in ("activate", "send", "tribute", "special_summon"):
            return False
        if summoned is None:
            if "combines" in self.clause.traits or self.clause.is_question:
                raise self._refusal("name the monster that is Summoned, as in `for Linkuriboh`", self.clause.span)
            return False
        if (
            self.clause.verb == "special_summon"
            and any(map(self._method_of, own[:1]))
            and "combines" not in self.clause.traits
        ):
            return False
        self.parts = [
            Part("", summoned) if part.thing is summoned else part._replace(role=part.role or "with")
            for part in self.parts
            if not (
                part.thing and self.table.text.text[slice(*part.thing.span)] == "them" and not self._method_of(summoned)
            )
        ]
        self.clause.verb, self.clause.parts = "special_summon", list(self.parts)
        return True

    def add_materials(self, action: Action) -> None:
        """They are promised as a target is, so that a monster which will not do gets its reason."""
        assert action.piece
        is_on_top = any(part.role in ("over", "on") for part in self.parts)
        things = self._take(*_OF_MATERIALS, test=lambda each: each.is_card)
        if things and things[0].kind == "all":
            own = [
                each for each in self.table.pieces if each.is_listed and each.is_monster and each.player == action.by
            ]
            things = [Thing(things[0].span, each.name) for each in own if each is not action.piece]
        for thing in things:

            def fits(piece: Piece) -> bool:
                is_elsewhere = piece.zone not in ("field", None) and not piece.uses and not thing.name  # noqa: B023
                is_free = piece is not action.piece and piece not in action.aims and "cost" not in piece.uses
                return is_free and piece.nature.fights and not is_elsewhere

            for piece in self.table.several(thing, None if "owner" in thing.traits else action.by, fits):
                piece.lean(action.by, "field", sure=piece.player in (None, action.by))
                piece.lean(zone="field", sure=True)
                piece.uses.append("cost")
                action.aims.append(piece)
        is_one_of_them = len(action.aims) == 1 and "only" not in things[0].traits and not is_on_top
        action.is_partial = is_one_of_them and ("material" in things[0].traits or things[0].kind == "token")
        self.table.mentions.append(action.piece)

    def land_on(self, action: Action) -> None:
        """As in "Summons Gameciel over Apollousa": the Tribute is the opponent's."""
        for thing in self._take("over", "on", "tribute", *MEANS, test=self._is_monster):
            piece = self.table.find(thing, OTHER[action.by], lambda each: each is not action.piece)
            piece.lean(zone="field", sure=True)
            piece.uses.append("cost")
            action.aims.append(piece)
        self.parts = [part for part in self.parts if not part.player]

    def _pendulum_summon(self) -> list[Action]:
        table, by = self.table, self.player or self._likely_player()
        for part in [each for each in self.parts if each.amount and each.amount.meaning.get("aspect") == "scales"]:
            assert part.amount
            table.note_scales(by, part.amount.meaning)
            self.parts.remove(part)
        for thing in self._take(*MEANS):
            for piece in table.several(thing, by):
                piece.lean(zone="scales", sure=True)
        action = Action(self.clause.span, by, ("special_summon",), when=dict(self.clause.when), method="pendulum")
        things = [*self.subjects, *self._take("")] or [Thing(self.clause.span, kind="monster", traits={"fresh": True})]
        self.subjects, zone = [], None
        for thing in reversed(things):
            zone = thing.traits.get("zone", zone)  # "Carrier and Helix from the Extra Deck"
            found = table.several(thing.without("position"), by, lambda each: _may_come(each, action))
            for piece in found:
                piece.lean(zone=zone or piece.zone or piece.nature.summoned_from, sure=True)
                piece.uses.append("summon")
            action.aims[:0] = found
        return [action]

    def _detach(self) -> list[Action]:
        """As in "detaches a material from Castel to ...", which is a use of that monster's effect."""
        materials = self._take("")
        holder = self._subject() or self._take_one("from", *MEANS, "for")
        holder = holder or next(
            (replace(each, aspect=None) for each in materials if each.aspect and each.is_card), None
        )
        last = self.actions[-1] if self.actions else None
        if holder is None and last and last.piece and last.piece.nature.method == "xyz" and last.verb == "activate":
            self.add_detached(last, materials)
            self.add_choices(last)
            return []
        if holder is None:
            own = [
                each for each in self.table.pieces if each.nature.method == "xyz" and each.may_be(self.player or "A")
            ]
            if len(own) != 1:
                raise self._refusal("say which monster this is detached from", self.clause.span)
            holder = Thing(self.clause.span, own[0].name)
        amounts = [part for part in self.parts if part.amount and part.role == ""]
        self.parts = [part for part in self.parts if part not in amounts]
        if not any(part.role in PICKING for part in self.parts):
            self._take("activate", test=lambda each: each.aspect == "effect")
        actions = self._use(holder)
        self.add_detached(actions[0], materials)
        for count in (part.amount.meaning.get("count") for part in amounts if part.amount):
            actions[0].claims.append(Point("detaches", self.clause.span, actions[0].piece, value=count))
        return actions

    def add_detached(self, action: Action, things: list[Thing]) -> None:
        assert action.piece
        for thing in things:
            if thing.aspect or not thing.name:
                count = thing.traits.get("count")
                action.claims += [Point("detaches", thing.span, action.piece, value=count)] if count else []
                continue
            piece = self.table.find(thing, action.by, lambda each: each is not action.piece)
            if not (piece.under or piece.uses):
                put_under(piece, action.piece)
            piece.uses.append("cost")
            action.answers.append(piece)


def _may_come(piece: Piece, action: Action) -> bool:
    is_out = piece.zone in ("scales", "field") and "zone" not in piece.unsure and "target" not in piece.uses
    return piece.nature.fights and piece not in action.aims and not is_out and piece.uses[-1:] != ["scale"]
