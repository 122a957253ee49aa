"""Could an effect pay its cost and do what it says? And if not, why not?"""

from collections.abc import Sequence

from ygo_fsm.games.yugioh.engine.grants import all_in_force, granted
from ygo_fsm.games.yugioh.engine.summons import must_be_summoned_properly
from ygo_fsm.games.yugioh.legality.common import (
    in_the_way,
)
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.model.terms import (
    EITHER,
    OPPONENT,
    YOU,
)
from ygo_fsm.games.yugioh.syntax.steps import Step, first_impossible
from ygo_fsm.games.yugioh.vocabulary.card_steps import Target
from ygo_fsm.games.yugioh.vocabulary.choices import CardStep
from ygo_fsm.games.yugioh.vocabulary.control_steps import Block, EachPlayer
from ygo_fsm.games.yugioh.vocabulary.deck_steps import Draw
from ygo_fsm.games.yugioh.vocabulary.players import As
from ygo_fsm.games.yugioh.vocabulary.summon_steps import SpecialSummon


def impossible_step(duel: Duel, scope: Scope) -> tuple[Step, Scope] | None:
    """With the scope in which it would run."""
    effect, grants = scope.ability.effect, duel.grants or all_in_force(duel)
    if "card limit" in grants and scope.card.zone == "hand" and scope.ability.is_card_activation:
        duel = duel.clone()  # the card itself will count against that limit
        duel.relocate(scope.card.but(zone="spell", position="face_up", status="activating"))
    if effect.needs_freed_zone:
        scope = _knowing_its_cost(duel, scope)
    if effect.activation:
        paying = Scope(scope.card, scope.you, scope.ability, scope.events, scope.variables, True)
        if step := first_impossible(duel, paying, effect.activation):
            return step, paying
    step = first_impossible(duel, scope, effect.do)
    if not step and "cannot draw" in grants:
        step = _forbidden_draw(duel, scope, effect.do)
    return (step, scope) if step else None


def _knowing_its_cost(duel: Duel, scope: Scope) -> Scope:
    """With the zones that the cost is going to free, and the monsters that it is sure to take."""
    freed = 0
    leaving: list[Card] = []
    for step in scope.ability.effect.cost:
        cards, sure = step.displaces(duel, scope)
        freed += step.frees(duel, scope) if cards or not isinstance(step, CardStep) else 0
        if sure == len(cards):
            leaving += cards
    return scope.but(variables={**scope.variables, "freed": freed, "leaving": tuple(leaving)})


def _forbidden_draw(duel: Duel, scope: Scope, steps: Sequence[Step]) -> Step | None:
    """One that is sure to come, even if it is not known yet for how many cards."""
    for step in steps:
        if isinstance(step, Draw) and any(granted(duel, "cannot draw", None, each) for each in scope.players(step.who)):
            return step
        players = scope.players(
            EITHER if isinstance(step, EachPlayer) else OPPONENT if getattr(step, "player", "") == OPPONENT else YOU
        )
        for player in players if isinstance(step, Block | As) else ():
            if found := _forbidden_draw(duel, scope.done_by(player), step.inner_steps()):
                return found
    return None


def why_impossible(duel: Duel, scope: Scope, step: Step, within: Scope) -> str:
    if culprits := in_the_way(duel, lambda twin: not impossible_step(twin, scope)):
        return f"{scope.card} cannot be activated, because what it must do is ruled out by {culprits}."
    for each in step.uses if isinstance(step, Target) else (step,):
        if isinstance(each, CardStep) and each.room(duel, within) <= 0:
            return f"{scope.card} cannot be activated, because {scope.you} has no free Monster Zone."
    for each in step.uses if isinstance(step, Target) else (step,):
        cards = step.what.cards(duel, within) if isinstance(each, SpecialSummon) and isinstance(step, CardStep) else []
        if improper := [card for card in cards if card.zone != "hand" and must_be_summoned_properly(card)]:
            return f"{scope.card} has nothing that it could Summon: {improper[0]} was not properly Summoned."
    if isinstance(step, Target):
        return f"{scope.card} has no legal target: it must {step}."
    if within.paying:
        return f"the cost of {scope.card} cannot be paid: {step}."
    return f"{scope.card} cannot be activated when its effect could not be carried out: {step}."


def what_prevents(duel: Duel, scope: Scope) -> str:
    """For a link that is about to resolve: why it cannot do what it says, in words. Empty if it can."""

    def impossible(position: Duel) -> Step | None:
        return first_impossible(position, scope, scope.ability.effect.do)

    if not (step := impossible(duel)):
        return ""
    if culprits := in_the_way(duel, lambda twin: not impossible(twin)):
        return f"what it would do is ruled out by {culprits}"
    if isinstance(step, CardStep) and step.room(duel, scope) <= 0:
        return f"{scope.you} has no free zone for it"
    return f"by then this part could not be carried out: {step}"
