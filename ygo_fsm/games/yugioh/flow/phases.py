"""Phases that an effect skips or repeats."""

from ygo_fsm.core.moves import Decision, Move, yes_or_no
from ygo_fsm.core.nodes import changed
from ygo_fsm.games.yugioh.engine.combat import note_battle_line
from ygo_fsm.games.yugioh.engine.frames import DuelTask
from ygo_fsm.games.yugioh.engine.grants import all_in_force, granted
from ygo_fsm.games.yugioh.engine.lasting import lapse, put_in_force
from ygo_fsm.games.yugioh.engine.settling import SETTLE
from ygo_fsm.games.yugioh.engine.triggering import signal
from ygo_fsm.games.yugioh.flow.battle import end_attack
from ygo_fsm.games.yugioh.flow.table import TABLE
from ygo_fsm.games.yugioh.legality.attacking import BATTLE_PHASE, bound_to_battle
from ygo_fsm.games.yugioh.model.duel import Duel, InForce
from ygo_fsm.games.yugioh.model.events import BattlePhaseBegan, Imposed
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.model.terms import EITHER
from ygo_fsm.games.yugioh.vocabulary.filters import monster
from ygo_fsm.games.yugioh.vocabulary.grants import Cannot, DrawsAttacks, MustAttack
from ygo_fsm.games.yugioh.vocabulary.interceptions import Prevent
from ygo_fsm.games.yugioh.vocabulary.particulars import Var
from ygo_fsm.games.yugioh.vocabulary.triggers import Damage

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
    if duel.history.resumes:
        return duel.history.resumes != duel.here.phase
    return _SKIPS.get(duel.states[duel.state].phase) in (duel.grants or all_in_force(duel)) and _skip(duel) is not None


@TABLE.action("nothing happens in it")
def skip_phase(duel: Duel) -> None:
    if not duel.history.resumes and (entry := _skip(duel)):
        duel.record(Imposed(entry.scope.card, f"{duel.turn_player}'s {duel.here.where} is skipped"))


class ChooseBattle(DuelTask):
    def question(self, duel: Duel) -> Decision | None:
        if BATTLE_PHASE.allow(duel, None) and not bound_to_battle(duel):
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
    if special := duel.history.special_battle:
        duel.note_history(special_battle=None, resumes=special.interrupts, battle_phases=special.battle_phases)
        _forget_attacks(duel)
        return
    player = duel.turn_player
    if any(each.until == "battle_phase" and each.grant.topic == "control" for each in duel.lasting):
        duel.set_lasting(
            [each for each in duel.lasting if (each.until, each.grant.topic) != ("battle_phase", "control")]
        )
        duel.push(SETTLE)
    if (duty := granted(duel, "repeats battle phase", None, player)) and duel.history.battle_phases < 2:
        duel.set_lasting([each for each in duel.lasting if each.since != duty.since])
        duel.note_history(second_battle_phase=True)
        return
    is_granted = granted(duel, "can second_battle_phase", None, player)
    if is_granted and duel.history.battle_phases < 2 and BATTLE_PHASE.allow(duel, None):
        duel.push(ChooseSecondBattle())


@TABLE.guard("a second Battle Phase was chosen", "there is no second Battle Phase")
def battle_phase_repeats(duel: Duel) -> bool:
    history = duel.history
    if history.resumes:
        return history.resumes == "battle"
    return history.second_battle_phase and history.battle_phases < 2


@TABLE.action("monsters may attack again")
def begin_second_battle_phase(duel: Duel) -> None:
    """Attacks, and effects that work once in each Battle Phase, are counted anew."""
    if not duel.history.resumes:
        duel.note_history(battle_phases=duel.history.battle_phases + 1)
        _forget_attacks(duel)
        announce_battle_phase(duel)


def announce_battle_phase(duel: Duel) -> None:
    note_battle_line(duel)
    signal(duel, BattlePhaseBegan(duel.turn_player))
    if duel.immediate_effects:
        duel.push(SETTLE)


def _forget_attacks(duel: Duel) -> None:
    duel.note_history(attacks=(), direct_attackers=(), next_attack=None, ended=(), fight=None)
    lapse(duel, "battle_phase")
    for card in duel.field():
        if card.past.attacks:
            duel.note_past(card, attacks=0)


@TABLE.guard("an effect calls for a special Battle Phase", "no effect calls for a Battle Phase")
def special_battle_is_due(duel: Duel) -> bool:
    special = duel.history.special_battle
    return special is not None and special.interrupts is None and not duel.here.damage_step


@TABLE.action("only its two monsters battle")
def begin_special_battle(duel: Duel) -> None:
    special, here = duel.history.special_battle, duel.here
    assert special is not None
    end_attack(duel)
    _forget_attacks(duel)
    phase = "main_2" if "end_of_battle_phase" in here.triggers else here.phase
    duel.note_history(special_battle=changed(special, interrupts=phase, battle_phases=duel.history.battle_phases))
    attacker, target = duel.by_key(special.attacker), duel.by_key(special.target)
    scope = Scope(
        special.source, duel.turn_player, variables={"attacking": (attacker,) if attacker else ()}, paying=True
    )
    put_in_force(duel, scope, Cannot("declare_attack", what=monster & ~Var("attacking")), "battle_phase")
    put_in_force(duel, scope, Prevent(Damage(EITHER, battle=True)), "battle_phase")
    for card, grant in ((attacker, MustAttack()), (target, DrawsAttacks())):
        if card:
            put_in_force(duel, scope, grant, "battle_phase", card)


@TABLE.guard("it interrupted an earlier phase, to which play now passes on", "it interrupted no earlier phase")
def special_battle_came_early(duel: Duel) -> bool:
    return duel.history.resumes in ("draw", "standby", "main_1")
