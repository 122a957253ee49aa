"""Summons that start no chain: a Normal Summon's Tributes, and the steps that make such a Summon or use one up."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from ygo_fsm.core.moves import Decision, Move, question
from ygo_fsm.core.position import Task
from ygo_fsm.games.yugioh.engine.costs import pay_tolls, unpaid_toll
from ygo_fsm.games.yugioh.engine.frames import LEAVE, DuelTask, Enter
from ygo_fsm.games.yugioh.engine.grants import granted
from ygo_fsm.games.yugioh.engine.placing import PutDown, finish_summon
from ygo_fsm.games.yugioh.engine.summons import summon_ban, tributes_by_level, unmet_condition
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.model.terms import EITHER, YOU, Method, Who, Zone
from ygo_fsm.games.yugioh.syntax.filters import SELF, Filter
from ygo_fsm.games.yugioh.syntax.steps import Step, first_impossible
from ygo_fsm.games.yugioh.vocabulary.choices import CardStep
from ygo_fsm.games.yugioh.vocabulary.extra_materials import REQUIRED
from ygo_fsm.games.yugioh.vocabulary.materials import Tributes, UseForSummon
from ygo_fsm.games.yugioh.vocabulary.summon_steps import ATTACK, FACE_DOWN, FACE_UP


def _tribute_step(duel: Duel, card: Card, is_set: bool) -> UseForSummon:
    counts, waiver = {tributes_by_level(duel, card)}, card.spec.traits.get("without tribute")
    is_open = waiver and (waiver.may_be_set or not is_set)
    if waiver and is_open and (waiver.when is None or waiver.when.holds(duel, Scope(card, card.controller))):
        counts.add(waiver.tributes)
    either_side = getattr(card.spec.traits.get("tributes"), "either_side", False)
    return _tributing(tuple(sorted(counts)), is_set, EITHER if either_side else YOU)


@cache
def _tributing(counts: tuple[int, ...], is_set: bool, whose: Who) -> UseForSummon:
    return UseForSummon(Tributes(counts, None if is_set else "normal", whose), tribute=True)


def can_offer_tributes(duel: Duel, card: Card, is_set: bool) -> bool:
    """For a monster in the hand. With no Tribute to offer, it is whether there is a zone."""
    if is_set and "tributes" in card.spec.traits:
        return False
    return _tribute_step(duel, card, is_set).possible(duel, Scope(card, card.controller, paying=True))


def normal_summon_steps(duel: Duel, card: Card, is_set: bool) -> list[Task]:
    """What Normal Summons or Sets a monster from the hand, in that monster's own scope."""
    tributes = [_tribute_step(duel, card, is_set)] if tributes_by_level(duel, card) else []
    positions = FACE_DOWN if is_set else FACE_UP if granted(duel, "cannot be_face_down", card) else ATTACK
    return [*tributes, PutDown("normal", positions)]


def _ways(duel: Duel, card: Card) -> list[str]:
    trait, player = card.spec.traits.get("no normal summon"), card.controller
    if card.zone != "hand" or card.kind != "monster" or "ritual" in card.facts.subkinds:
        return []
    if unpaid_toll(duel, "play_from_hand", card):
        return []
    may_be_set = (not trait or trait.may_be_set) and not any(
        granted(duel, f"cannot {act}", card, player) for act in ("be_set", "be_face_down")
    )
    allowed = {"attack": not trait, "set": may_be_set}
    return [way for way, is_so in allowed.items() if is_so and can_offer_tributes(duel, card, way == "set")]


class NormalSummon(CardStep):
    """Normal Summons or Sets a monster, besides the turn's own. Only as chain link 1 can that Summon be negated."""

    affects = False

    def eligible(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return bool(_ways(duel, card))

    def act(self, duel: Duel, scope: Scope, cards: list[Card]) -> Sequence[Card]:
        duel.push(SummonOrSet(cards[0]))
        return cards


class SummonOrSet(DuelTask):
    card: Card

    def question(self, duel: Duel) -> Decision:
        return question(self.card.controller, f"How is {self.card} played?", _ways(duel, self.card), "attack")

    def answer(self, duel: Duel, move: Move) -> None:
        card = self.card
        steps = normal_summon_steps(duel, card, is_set=move.value == "set")
        duel.push(Enter(Scope(card, card.controller, paying=True)), *steps, LEAVE, ConcludeSummon())
        pay_tolls(duel, "play_from_hand", card)


class SummonByProcedure(CardStep):
    """Summons a monster by its own procedure of that `method`, with certain cards among the materials.

    Only as chain link 1 can that Summon be negated.
    """

    affects = False
    summons = True
    method: Method
    including: Filter = SELF

    def destination(self) -> Zone:
        return "monster"

    def _way(self, duel: Duel, scope: Scope, card: Card) -> tuple[Any, Scope] | None:
        required = tuple(each for each in self.including.cards(duel, scope) if each.controller == scope.you)
        own = Scope(card, scope.you, variables={REQUIRED: required}, paying=True)
        if (
            not required
            or summon_ban(duel, own, card, self.method)
            or unmet_condition(duel, own.you, card, self.method)
        ):
            return None
        ways = (each for each in card.spec.procedures if each.method == self.method)
        return next(((each, own) for each in ways if not first_impossible(duel, own, each.cost)), None)

    def eligible(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return self._way(duel, scope, card) is not None

    def act(self, duel: Duel, scope: Scope, cards: list[Card]) -> Sequence[Card]:
        if way := self._way(duel, scope, cards[0]):
            procedure, own = way
            duel.next_moment()
            duel.push(Enter(own), *procedure.cost, PutDown(self.method, procedure.positions), LEAVE, ConcludeSummon())
        return cards


class ConcludeSummon(DuelTask):
    def run(self, duel: Duel) -> None:
        if duel.summoning and len(duel.chain) == 1:
            duel.summoning = replace(duel.summoning, follows_chain=True)
        elif duel.summoning:
            finish_summon(duel)


class UseNormalSummon(Step):
    """Uses up your Normal Summon for this turn."""

    def possible(self, duel: Duel, scope: Scope) -> bool:
        return not duel.history.normal_summons

    def run(self, duel: Duel) -> None:
        duel.note_history(normal_summons=duel.history.normal_summons + 1)
