"""Reads the clauses in which a card is used, or is said to bring something about."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import replace

from ygo_fsm.scenario.sentences.actions import Action, Point, narrow_effect
from ygo_fsm.scenario.sentences.attacks import AttackReader
from ygo_fsm.scenario.sentences.choices import ChoiceReader
from ygo_fsm.scenario.sentences.clauses import Thing
from ygo_fsm.scenario.sentences.parts import (
    MEANS,
    fights,
    is_usable,
)
from ygo_fsm.scenario.sentences.table import Fits, Piece

_UNNAMED = ("spell", "trap", "backrow", "card", "quick_play", "normal_spell")


def _is_at_hand(piece: Piece) -> bool:
    """Of two copies, not the one that another card has reached for in the Graveyard."""
    return is_usable(piece) and not (
        piece.zone == "graveyard" and piece.uses[-1:] == ["target"] and not piece.wanted_by & {piece.player}
    )


class EffectReader(ChoiceReader, AttackReader):
    @abstractmethod
    def _summon_of(self, action: Action, verb: str) -> list[Action]: ...

    @abstractmethod
    def add_detached(self, action: Action, things: list[Thing]) -> None: ...

    def _use(self, thing: Thing | None = None) -> list[Action]:
        clause = self.clause
        if thing is None and clause.verb == "respond":
            thing = self._take_one(*MEANS)
            self.parts = [part._replace(role="to") if part.role == "" else part for part in self.parts]
        elif thing is None:
            thing = self._take_one("") or self._take_one(*MEANS)
            if thing and not thing.is_card:
                card = self._subject() or self._take_one("with")
                thing = replace(card, traits=thing.traits | card.traits) if card else thing
        thing = thing or self._subject()
        if clause.verb in ("chain", "respond") and (
            thing is None or (thing.traits.get("indefinite") and not thing.name)
        ):
            action = Action(clause.span, self.player or self._likely_player(), ("pass",), when=dict(clause.when))
            action.when["relation"] = "respond"
            for answered in self._take("to", "answering"):
                self._answer(action, answered)
            return [action]
        is_typical = thing is not None and self._any_will_do(thing)
        if thing is None or (thing.kind in _UNNAMED and not is_typical and not self.table.known(thing)):
            raise self._refusal("name the card that is used", thing.span if thing else clause.span)
        thing, is_scaled = self._as_used(thing)
        action = self._action(thing, "activate", prefer=_is_at_hand if thing.name else self._likely_used())
        piece = action.piece
        assert piece
        if piece.under and piece.nature.lends:
            piece = action.piece = piece.under
            action.claims.append(Point("serves", thing.span, piece, value="lent"))
            self.subjects = [each for each in self.subjects if self.table.known(each) is not piece]
        if piece.nature.lands_on_them and any(part.role in ("on", "over") for part in self.parts):
            return self._summon_of(action, "special_summon")
        if piece.nature.is_pendulum and self._becomes_a_scale(piece, thing, is_scaled):
            return [action]
        if piece.kind and not piece.nature.fights and piece.kind != "land" and not is_typical:
            raise self._refusal("name the card that is used", thing.span)
        said = "play" if clause.verb == "play" and thing.aspect is None else "activate"
        action.verbs = (self.table.idiom.verb(said, piece.nature, piece.zone),)
        if action.verb == "summon":
            return self._summon_of(action, "summon")
        if piece.nature.is_newcomer and thing.traits.get("purpose") in ("graveyard", "gy", "grave"):
            piece.lean(zone="graveyard", sure=True)
        piece.lean(zone=self._home(action), sure=piece.zone is None or not piece.nature.fights or piece.nature.waits)
        piece.uses.append("activate")
        if clause.verb in ("chain", "respond"):
            action.when["relation"] = "chain" if clause.verb == "chain" else action.relation or "respond"
        if action.effect and piece.nature.is_newcomer and self.implies and not piece.nature.modes:
            # A script counts only the effects that can be used just then.
            action.claims.append(Point("serves", thing.span, piece, value=str(action.effect)))
            action.effect = None
        narrow_effect(action, (thing.traits.get("purpose", ""), *clause.purposes, str(clause.verb)))
        self.add_detached(action, self._take("detach"))
        self.add_choices(action)
        is_for_effect = thing.aspect == "effect" or action.claims or action.answers
        is_put = piece.is_put and not (piece.nature.is_newcomer and piece.zone == "field" and not piece.keys)
        if piece.nature.works_face_up and is_for_effect and piece.uses == ["activate"] and not is_put:
            piece.zone, piece.keys["position"] = "field", "face_up"
            self.table.assume(f"{piece.name} is already face-up.")
        return [action, *self._further_copies(thing, action)]

    def _likely_used(self) -> Fits:
        """What "it" may be. That which triggers straight after an attack is a card that minds one."""
        is_at_attack = self.clause.verb == "trigger" and bool(self.actions) and self.actions[-1].verb == "attack"
        if is_at_attack and any(each.nature.minds_attacks for each in self.table.pieces):
            return lambda piece: piece.nature.minds_attacks
        return is_usable

    def _as_used(self, thing: Thing) -> tuple[Thing, bool]:
        """A second use of a card that is used up is one of another copy. Also whether it is said to be a scale."""
        piece = self.table.known(thing, self.player) if thing.name else None
        nature = piece.nature if piece and "activate" in piece.uses else None
        is_spent = nature and nature.is_newcomer and (nature.used_from == "hand" or not (nature.fights or nature.stays))
        if is_spent and self.implies and "zone" not in thing.traits and thing.aspect is None:
            thing = replace(thing, traits=thing.traits | {"another": True})
        if thing.traits.get("zone") != "scales":
            return thing, False
        return thing.without("zone"), True

    def _becomes_a_scale(self, piece: Piece, thing: Thing, is_scaled: bool) -> bool:
        """A Pendulum Monster that is "activated" goes to a Pendulum Zone, unless an effect of it is meant."""
        is_for_effect = thing.aspect == "effect" or any(part.thing or part.amount for part in self.parts)
        if not (is_for_effect or piece.uses or piece.zone in ("scales", "field")):
            piece.lean(zone="hand", sure=True)
            piece.uses.append("scale")
            return True
        if is_scaled or "as_scale" in thing.traits or piece.nature.works_as_scale:
            piece.lean(zone="scales", sure=True)
        return False

    def _further_copies(self, thing: Thing, first: Action) -> Iterator[Action]:
        """As in "activates two Limiter Removals"."""
        for _ in range(self.table.count(thing) - 1):
            piece = self.table.find(Thing(thing.span, thing.name, traits={"another": True}), first.by)
            action = replace(first, piece=piece, aims=list(first.aims), answers=[], claims=[])
            piece.lean(zone=self._home(action), sure=True)
            piece.uses.append("activate")
            yield action

    def _any_will_do(self, thing: Thing) -> bool:
        """Whether a question about "a Trap" has one answer for all of them, as it has in the turn that one is Set."""
        if self.clause.when.get("at") in self.table.idiom.in_battle or not self.clause.is_question:
            return False
        is_placed = "new" in thing.traits or thing.traits.get("zone") == "hand"
        is_just_set = bool(self.actions) and self.actions[-1].verb == "set" and thing.kind == "it"
        return thing.kind in ("quick_play", "normal_spell") or (thing.kind == "trap" and is_placed) or is_just_set

    def _home(self, action: Action) -> str:
        assert action.piece
        piece, nature = action.piece, action.piece.nature
        if action.verb != "activate" or piece.zone == "field":
            return "hand" if action.verb != "activate" else "field"
        if piece.zone == "scales":
            return piece.zone
        if piece.zone == "hand" or (piece.zone == "graveyard" and nature.revives):
            return piece.zone if nature.used_from != "field" or not nature.fights else "field"
        return nature.used_from

    def _bring_about(self) -> list[Action]:
        """As in "destroys Sangan with Smashing Ground", or "and takes back Pot of Greed" after a move."""
        verb = str(self.clause.verb)
        agent = self._subject() or self._take_one(*MEANS)
        self.parts = [part._replace(role=verb) if part.role in ("", "for") else part for part in self.parts]
        if self.clause.traits.get("by_battle") or any(each.traits.get("by_battle") for each in self.clause.things()):
            return self._win_battle(agent)
        last = next((each for each in reversed(self.actions) if self.player in (None, each.by) and each.piece), None)
        known = self.table.known(agent, self.player) if agent else last and last.piece
        if (
            verb == "send"
            and not agent
            and known
            and known.nature.spends_itself
            and self._take("send", test=lambda each: self.table.known(each) is known)
        ):
            return self._use(Thing(self.clause.span, known.name))
        if verb == "destroy" and known and known is self.table.attacker and last and last.verb == "attack":
            return self._win_battle(agent)
        if agent and verb == "destroy" and self._is_monster(agent) and not self._can_destroy(agent):
            return self._win_battle(agent)
        own = None if agent and self._has_object() else self._comes_back(agent)
        if own:
            return self._use(own)
        last = next((each for each in reversed(self.actions) if each.piece is known), None)
        is_its_doing = not (agent and self.clause.is_question) and (
            verb != "negate" or (known and known.nature.negates)
        )
        is_anew = verb == "negate" and bool(last) and self.actions[-1].by != (last and last.by)
        if is_anew and known and known.nature.negates and not agent:
            return self._use(Thing(self.clause.span, known.name))
        if last and last.verb in ("activate", "cast") and not last.aims and is_its_doing and not is_anew:
            self.add_choices(last)
            last.is_asked |= self.clause.is_question
            return []
        return self._use(agent or self._only_means(verb, known or None))

    def _comes_back(self, agent: Thing | None) -> Thing | None:
        """As in "Can I add Sinister Serpent back to my hand?", where the card is its own means."""
        verb = str(self.clause.verb)
        thing = agent or next((part.thing for part in self.parts if part.role == verb), None)
        if thing is None or not thing.is_card or verb not in ("return", "revive", "search", "get", "special_summon"):
            return None
        piece = (
            self.table.known(thing, None, lambda each: each.may_return or thing.kind != "it", fights)
            if thing.name or self._has_reviver()
            else None
        )
        nature = piece.nature if piece else self.table.nature(thing.name) if thing.name else None
        last = self.actions[-1] if self.actions else None
        is_fetched = (
            last
            and last.piece
            and last.piece is not piece
            and last.by == self.player
            and not last.aims
            and last.piece.nature.finds_in != "field"
        )
        if not (
            nature and (nature.revives or (piece and (piece.may_return or (nature.recalls_itself and piece.uses))))
        ) or (is_fetched and not agent):
            return None
        self.parts = [part for part in self.parts if part.thing is not thing]
        return Thing(thing.span, piece.name if piece else thing.name)

    def _has_reviver(self) -> bool:
        return any(each.may_return for each in self.table.pieces)

    def _only_means(self, verb: str, likeliest: Piece | None) -> Thing:
        """The card that does something, where a sentence names none."""
        own = [each for each in self.table.pieces if each.nature.usable and each.player == (self.player or each.player)]
        own = [each for each in own if each.nature.negates or verb != "negate"]
        fresh = [each for each in own if "activate" not in each.uses]
        found = [likeliest] if likeliest in fresh and likeliest else fresh
        if len({each.name for each in found}) != 1:
            raise self._refusal("say which card does this, as in `with Sangan`", self.clause.span)
        return Thing(self.clause.span, found[0].name)

    def _can_destroy(self, thing: Thing) -> bool:
        piece = None if thing.name else self.table.known(thing)
        nature = self.table.nature(thing.name) if thing.name else piece and piece.nature
        return bool(nature and nature.destroys)

    def _has_object(self) -> bool:
        return any(part.role in ("", self.clause.verb) and part.thing and part.thing.is_card for part in self.parts)
