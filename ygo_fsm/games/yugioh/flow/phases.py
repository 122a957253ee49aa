"""Phases that an effect skips or repeats."""

from ygo_fsm.core.moves import Decision, Move, yes_or_no
from ygo_fsm.games.yugioh.engine.frames import DuelTask
from ygo_fsm.games.yugioh.engine.grants import granted
from ygo_fsm.games.yugioh.engine.lasting import lapse
from ygo_fsm.games.yugioh.flow.table import TABLE
from ygo_fsm.games.yugioh.legality.attacking import BATTLE_PHASE, bound_to_attack
from ygo_fsm.games.yugioh.model.duel import Duel, InForce
from ygo_fsm.games.yugioh.model.events import Imposed

_SKIPS: dict[str | None, str] = {
    "draw": "cannot draw_phase",
    "standby": "cannot standby_phase",
    "main_1": "cannot main_phase_1",
    "main_2": "cannot main_phase_2",
}


def _skip(duel: Duel) -> InForce | None:
    return granted(duel, _SKIPS.get(duel.states[duel.state].phase, ""), None, duel.turn_player)


@TABLE.guard("an effect skips this phase", "no effect skips this phase")
def phase_is_skipped(duel: Duel) -> bool:
    return _skip(duel) is not None


@TABLE.action("nothing happens in it")
def skip_phase(duel: Duel) -> None:
    if entry := _skip(duel):
        duel.record(Imposed(entry.scope.card, f"{duel.turn_player}'s {duel.here.where} is skipped"))


class ChooseBattle(DuelTask):
    def question(self, duel: Duel) -> Decision | None:
        if BATTLE_PHASE.allow(duel, None) and not bound_to_attack(duel):
            return yes_or_no(duel.turn_player, "Enter the Battle Phase?")
        return None

    def answer(self, duel: Duel, move: Move) -> None:
        duel.skips_battle = move.value == "no"


@TABLE.action("the turn player still chooses whether to battle")
def choose_battle(duel: Duel) -> None:
    duel.push(ChooseBattle())


class ChooseSecondBattle(DuelTask):
    def question(self, duel: Duel) -> Decision | None:
        return yes_or_no(duel.turn_player, "Conduct a second Battle Phase?")

    def answer(self, duel: Duel, move: Move) -> None:
        duel.note_history(second_battle_phase=move.value == "yes")


@TABLE.action("if an effect allows a second Battle Phase, the turn player may choose it")
def offer_second_battle_phase(duel: Duel) -> None:
    player = duel.turn_player
    is_granted = granted(duel, "can second_battle_phase", None, player)
    if is_granted and duel.history.battle_phases < 2 and BATTLE_PHASE.allow(duel, None):
        duel.push(ChooseSecondBattle())


@TABLE.guard("a second Battle Phase was chosen", "there is no second Battle Phase")
def battle_phase_repeats(duel: Duel) -> bool:
    return duel.history.second_battle_phase and duel.history.battle_phases < 2


@TABLE.action("monsters may attack again")
def begin_second_battle_phase(duel: Duel) -> None:
    """Attacks, and effects that work once in each Battle Phase, are counted anew."""
    duel.note_history(battle_phases=duel.history.battle_phases + 1, attacks=(), next_attack=None, ended=())
    lapse(duel, "battle_phase")
    for card in duel.field():
        if card.past.attacks:
            duel.note_past(card, attacks=0)
