"""Putting grants in force for a while, and ending them."""

from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.model.terms import Duration
from ygo_fsm.games.yugioh.model.under_way import Delayed, Lasting
from ygo_fsm.games.yugioh.syntax.grants import Grant
from ygo_fsm.games.yugioh.syntax.steps import Step


class Lapse(Step):
    """Ends what lasts "until" a phase, at the moment there that its player chooses."""

    since: int

    def possible(self, duel: Duel, scope: Scope) -> bool:
        return any(entry.since == self.since for entry in duel.lasting)

    def run(self, duel: Duel) -> None:
        duel.set_lasting([entry for entry in duel.lasting if entry.since != self.since])


def put_in_force(
    duel: Duel,
    scope: Scope,
    grant: Grant,
    until: Duration,
    subject: Card | None = None,
    nth: int = 1,
    waits: bool = False,
) -> None:
    """`nth` counts a player's turns. A grant that `waits` begins with the first of those."""
    turn, is_yours = duel.turn, duel.turn_player == scope.you
    ends = {"turn": turn, "end_phase": turn, "next_turn": turn + 1, "your_next_turn": turn + 1 + is_yours}
    ends["your_next_standby_phase"] = turn if is_yours and duel.here.phase == "draw" else turn + 1 + is_yours
    first = (ends | {"their_next_turn": turn + 2 - is_yours, "their_turn": turn + is_yours}).get(until)
    last = until if first is None else first + 2 * (nth - 1)
    entry = Lasting(grant, scope, duel.tick(), subject.key if subject else None, last, first if first and waits else 0)
    if until == "end_phase":
        _end_in_end_phase(duel, entry)
    elif until == "your_next_standby_phase":
        duel.delayed += (Delayed(duel.tick(), scope, (Lapse(entry.since),), "standby_phase", "you", int(last)),)
    duel.set_lasting([*duel.lasting, entry])


def _end_in_end_phase(duel: Duel, entry: Lasting) -> None:
    """What one effect gives one card ends all at once."""
    lapse, last = Lapse(entry.since), duel.delayed[-1] if duel.delayed else None
    if last and duel.lasting and last.scope is entry.scope and duel.lasting[-1].subject == entry.subject:
        duel.delayed = (*duel.delayed[:-1], Delayed(last.serial, last.scope, (*last.steps, lapse), "end_phase"))
    else:
        duel.delayed += (Delayed(duel.tick(), entry.scope, (lapse,), "end_phase"),)


def lapse(duel: Duel, *times: Duration) -> None:
    for entry in duel.lasting:
        if entry.until in times:
            duel.set_lasting([each for each in duel.lasting if each.until not in times])
            return
