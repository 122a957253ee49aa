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
from ygo_fsm.games.yugioh.engine.placing import PutDown, attempt_summon, finish_summon
from ygo_fsm.games.yugioh.engine.summons import (
    can_be_summoned_again,
    summon_ban,
    tributes_by_level,
    unmet_condition,
)
from ygo_fsm.games.yugioh.engine.zones import monster_room
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.model.terms import EITHER, YOU, Method, Who, Zone
from ygo_fsm.games.yugioh.syntax.filters import SELF, Filter
from ygo_fsm.games.yugioh.syntax.steps import Step, first_impossible
from ygo_fsm.games.yugioh.vocabulary.choices import CardStep
from ygo_fsm.games.yugioh.vocabulary.extra_materials import REQUIRED
from ygo_fsm.games.yugioh.vocabulary.materials import Tributes, UseForSummon, other_ways
from ygo_fsm.games.yugioh.vocabulary.summon_steps import ATTACK, FACE_DOWN, FACE_UP


def _tribute_step(duel: Duel, card: Card, is_set: bool) -> UseForSummon:
    counts, waiver = {tributes_by_level(duel, card, is_set)}, card.spec.traits.get("without tribute")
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
    if is_set and not getattr(card.spec.traits.get("tributes"), "may_be_set", True):
        return False
    return _tribute_step(duel, card, is_set).possible(duel, Scope(card, card.controller, paying=True))


class SpendWay(DuelTask):
    """Of the effects that could have allowed so few Tributes, one that asks nothing for it goes first."""

    is_set: bool

    def run(self, duel: Duel) -> None:
        card, count = duel.scope.card, len(duel.scope.held("materials"))
        ways = [each for each in other_ways(duel, card, self.is_set) if count in each.grant.counts]
        if ways and count != tributes_by_level(duel, card) and all(each.grant.then for each in ways):
            duel.push(Enter(ways[0].scope), *ways[0].grant.then, LEAVE)


def normal_summon_steps(duel: Duel, card: Card, is_set: bool, is_free: bool = False) -> list[Task]:
    """What Normal Summons or Sets a monster from the hand, in that monster's own scope."""
    has_others = not is_free and other_ways(duel, card, is_set)
    takes_tributes = has_others or (not is_free and tributes_by_level(duel, card))
    tributes: list[Task] = [_tribute_step(duel, card, is_set)] if takes_tributes else []
    tributes += [SpendWay(is_set)] if has_others else []
    ban = granted(duel, "cannot be_face_down", card)
    positions = FACE_DOWN if is_set else FACE_UP if ban and ban.grant.who == EITHER else ATTACK
    return [*tributes, PutDown("normal", positions)]


def _ways(duel: Duel, card: Card, is_free: bool = False) -> list[str]:
    trait, player = card.spec.traits.get("no normal summon"), card.controller
    is_banned = summon_ban(duel, Scope(card, player), card, "normal") or unmet_condition(duel, player, card, "normal")
    if can_be_summoned_again(duel, card):
        return [] if is_banned else ["attack"]
    if card.zone != "hand" or card.kind != "monster" or "ritual" in card.facts.subkinds:
        return []
    if unpaid_toll(duel, "play_from_hand", card):
        return []
    may_be_set = (not trait or trait.may_be_set) and not any(
        granted(duel, f"cannot {act}", card, player) for act in ("be_set", "be_face_down")
    )
    allowed = {"attack": not (trait or unpaid_toll(duel, "summon_from_hand", card)), "set": may_be_set}
    if is_free:
        has_room = monster_room(duel, player) > 0 and "tributes" not in card.spec.traits
        return [way for way, is_so in allowed.items() if is_so and has_room and (way == "set" or not is_banned)]
    return [way for way, is_so in allowed.items() if is_so and can_offer_tributes(duel, card, way == "set")]


class NormalSummon(CardStep):
    """Normal Summons or Sets a monster, besides the turn's own. Only as chain link 1 can that Summon be negated."""

    affects = False
    without_tributes: bool = False
    """If so, it is over at once, and cannot be negated."""
    at_once: bool = False
    """Whether that is so with Tributes too."""

    def eligible(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return bool(_ways(duel, card, self.without_tributes))

    def act(self, duel: Duel, scope: Scope, cards: list[Card]) -> Sequence[Card]:
        duel.push(SummonOrSet(cards[0], self.without_tributes, self.at_once))
        return cards


class SummonOrSet(DuelTask):
    card: Card
    is_free: bool = False
    at_once: bool = False

    def question(self, duel: Duel) -> Decision:
        return question(
            self.card.controller, f"How is {self.card} played?", _ways(duel, self.card, self.is_free), "attack"
        )

    def answer(self, duel: Duel, move: Move) -> None:
        card = self.card
        if card.zone == "monster":
            attempt_summon(duel, duel.note_past(card, summoned_again=True), "normal", ())
            duel.push(ConcludeSummon(self.at_once))
            return
        steps = normal_summon_steps(duel, card, move.value == "set", self.is_free)
        conclusion = ConcludeSummon(self.is_free or self.at_once)
        duel.push(Enter(Scope(card, card.controller, paying=True)), *steps, LEAVE, conclusion)
        pay_tolls(duel, "play_from_hand", card)
        if move.value != "set":
            pay_tolls(duel, "summon_from_hand", card)


class SummonByProcedure(CardStep):
    """Summons a monster by its own procedure of that `method`, with certain cards among the materials.

    Only as chain link 1 can that Summon be negated.
    """

    affects = False
    summons = True
    method: Method
    including: Filter | None = SELF
    at_once: bool = False
    """Whether it is over as the effect resolves, and so cannot be negated."""

    def destination(self) -> Zone:
        return "monster"

    def _way(self, duel: Duel, scope: Scope, card: Card) -> tuple[Any, Scope] | None:
        named = self.including.cards(duel, scope) if self.including else ()
        required = tuple(each for each in named if each.controller == scope.you)
        own = Scope(card, scope.you, variables={REQUIRED: required}, paying=True)
        if (
            (self.including and not required)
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
            duel.push(
                Enter(own),
                *procedure.cost,
                PutDown(self.method, procedure.positions),
                LEAVE,
                ConcludeSummon(self.at_once),
            )
        return cards


class ConcludeSummon(DuelTask):
    at_once: bool = False

    def run(self, duel: Duel) -> None:
        if duel.summoning and len(duel.chain) == 1 and not self.at_once:
            duel.summoning = replace(duel.summoning, follows_chain=True)
        elif duel.summoning:
            finish_summon(duel)


class UseNormalSummon(Step):
    """Uses up your Normal Summon for this turn."""

    def possible(self, duel: Duel, scope: Scope) -> bool:
        return not duel.history.normal_summons

    def run(self, duel: Duel) -> None:
        duel.note_history(normal_summons=duel.history.normal_summons + 1)
