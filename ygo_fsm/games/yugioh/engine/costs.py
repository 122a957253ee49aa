"""What continuous effects make a player pay for a move."""

from collections.abc import Sequence

from ygo_fsm.games.yugioh.engine.frames import LEAVE, Enter
from ygo_fsm.games.yugioh.engine.grants import applies, in_force
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.syntax.steps import Step, first_impossible


def tolls(duel: Duel, act: str, card: Card) -> list[tuple[Scope, Sequence[Step]]]:
    """For doing something with a card: the steps of each such effect, with the scope in which they are paid."""
    player = card.controller
    entries = [entry for entry in in_force(duel, f"cost to {act}") if applies(duel, entry, card, player)]
    return [
        (Scope(each.scope.card, player, variables={"it": (card,)}, paying=True), each.grant.steps) for each in entries
    ]


def unpaid_toll(duel: Duel, act: str, card: Card) -> tuple[Scope, Step] | None:
    """The first that could not be paid after those before it."""
    found = tolls(duel, act, card)
    twin = duel.clone() if len(found) > 1 else duel
    for scope, steps in found:
        if step := first_impossible(twin, scope, steps):
            return scope, step
        if twin is not duel:
            twin.tasks = (Enter(scope), *steps, LEAVE)
            twin.work()
    return None


def pay_tolls(duel: Duel, act: str, card: Card) -> None:
    if in_force(duel, "cost to " + act):
        duel.push(*(task for scope, steps in tolls(duel, act, card) for task in (Enter(scope), *steps, LEAVE)))
