"""The fast effect timing chart: who may act, and what passing leads to."""

from functools import cache

from ygo_fsm.core.moves import Move
from ygo_fsm.core.position import Task
from ygo_fsm.games.yugioh.engine import actions
from ygo_fsm.games.yugioh.engine.costs import pay_tolls
from ygo_fsm.games.yugioh.engine.frames import DuelTask
from ygo_fsm.games.yugioh.engine.grants import in_force
from ygo_fsm.games.yugioh.engine.lasting import lapse
from ygo_fsm.games.yugioh.engine.settling import SETTLE, perform
from ygo_fsm.games.yugioh.engine.siting import picking_spell_zones
from ygo_fsm.games.yugioh.engine.uses import count_use
from ygo_fsm.games.yugioh.flow.battle import Announce
from ygo_fsm.games.yugioh.flow.candidates import candidates
from ygo_fsm.games.yugioh.flow.moves import scope_of
from ygo_fsm.games.yugioh.flow.offers import due, may_be_timely, phase_effects
from ygo_fsm.games.yugioh.flow.phases import announce_battle_phase
from ygo_fsm.games.yugioh.flow.summons import normal_summon_or_set
from ygo_fsm.games.yugioh.flow.table import TABLE
from ygo_fsm.games.yugioh.flow.triggers import drop_triggers
from ygo_fsm.games.yugioh.legality.activation import TERMS, attempt, condition_holds
from ygo_fsm.games.yugioh.legality.common import is_cut_short
from ygo_fsm.games.yugioh.model.card import Card, Cause
from ygo_fsm.games.yugioh.model.duel import OPENS_A_RESPONSE, Duel
from ygo_fsm.games.yugioh.model.events import Applied
from ygo_fsm.games.yugioh.model.terms import OTHER, PLAYERS, Stance


@TABLE.action("effects that name this step trigger")
def announce_timings(duel: Duel) -> None:
    duel.chains_in_step, duel.forced_run, duel.may_not_pass = 0, 0, False
    here = duel.states[duel.state]
    if here.phase == "battle" and not duel.history.battle_phases:
        duel.note_history(battle_phases=1)
        announce_battle_phase(duel)
    if duel.history.resumes and here.phase == duel.history.resumes != "draw":
        duel.note_history(resumes=None)
    if duel.lasting and here.phase in ("main_2", "end"):
        lapse(duel, "battle_phase")
    if here.damage_step or here.battle_timings:
        duel.tasks = _announcements(here.battle_timings) + duel.tasks
    elif here.phase == "battle" and in_force(duel, "position"):  # such an effect may begin with the phase
        duel.push(SETTLE)


@cache
def _announcements(timings: tuple[str, ...]) -> tuple[Task, ...]:
    return (*map(Announce, timings), SETTLE)


@TABLE.guard("something has just happened", "nothing has just happened")
def something_to_answer(duel: Duel) -> bool:
    if duel.last_act or not duel.answerable:
        return duel.last_act != ""
    return any(event.topic in OPENS_A_RESPONSE for event in duel.answerable)


@TABLE.action("the turn player gets priority, with nothing left to answer")
def open_game_state(duel: Duel) -> None:
    """What the step itself did, such as battle damage, had no round of responses, and may still be answered."""
    if duel.triggers:
        drop_triggers(duel)
    duel.priority = duel.turn_player
    if duel.answerable and something_to_answer(duel):
        duel.answerable, duel.verdicts = (), None
    duel.last_act, duel.skips_battle, duel.answerable_late = "", False, ()


@TABLE.action("the turn player gets priority")
def priority_to_turn_player(duel: Duel) -> None:
    if duel.triggers:
        drop_triggers(duel)
    duel.priority = duel.turn_player


@TABLE.action("the opponent gets priority")
def priority_to_opponent(duel: Duel) -> None:
    duel.priority = OTHER[duel.turn_player]


@TABLE.action("the opponent of whoever added the last link gets priority")
def priority_to_responder(duel: Duel) -> None:
    if duel.triggers:
        drop_triggers(duel)
    duel.priority = OTHER[duel.chain[-1].scope.you]
    for player in (duel.turn_player, OTHER[duel.turn_player]):
        if _must_respond(duel, player):
            duel.priority = player
            return


def _must_respond(duel: Duel, player: str) -> bool:
    for each in (duel.candidates[player] or candidates(duel, player))[1]:
        ability = each.ability
        if ability.mandatory and each.scope.card.face_up != ability.face_down and not each.scope.card.status:
            scope = attempt(duel, each.scope)
            is_fast_enough = duel.chain[-1].scope.ability.speed <= ability.speed
            if scope.events and is_fast_enough and not condition_holds(duel, scope) and TERMS.allow(duel, scope):
                return True
    return False


@TABLE.move("priority goes to the other player")
def pass_priority(duel: Duel, move: Move) -> None:
    duel.priority, duel.other_passed = OTHER[duel.priority], True


@TABLE.guard("the turn player has priority", "the opponent has priority")
def turn_player_has_priority(duel: Duel) -> bool:
    return duel.priority == duel.turn_player


@TABLE.guard("the other player has just passed", "the other player has not passed")
def other_player_has_passed(duel: Duel) -> bool:
    return duel.other_passed


@TABLE.guard("this is the response to an attack", "this is any other step")
def step_is_one_response(duel: Duel) -> bool:
    return duel.states[duel.state].one_response


@TABLE.move("the turn player says where they want to go")
def ask_to_move_on(duel: Duel, move: Move) -> None:
    duel.skips_battle = move.verb == "go"


@TABLE.guard("a mandatory effect of this phase waits", "no mandatory effect waits")
def mandatory_effect_waits(duel: Duel) -> bool:
    if not duel.states[duel.state].phase_timings or (duel.history.ended and is_cut_short(duel)):
        return False
    for player in PLAYERS if may_be_timely(duel) else ():
        for scope in phase_effects(duel, player):
            trigger = scope.ability.effect.on
            is_due = scope.ability.mandatory and trigger and trigger.matches(duel, scope, None)
            if is_due and not condition_holds(duel, scope) and TERMS.allow(duel, scope):
                return True
    return bool(duel.delayed and (due(duel, "A") or due(duel, "B")))


@TABLE.move("neither player may pass over it again")
def insist_on_mandatory_effects(duel: Duel, move: Move) -> None:
    duel.may_not_pass = True


@TABLE.move("carry out the move")
def make_quiet_move(duel: Duel, move: Move) -> None:
    duel.next_moment()
    duel.last_act, duel.may_not_pass = "move", False
    duel.forced_run = duel.forced_run + 1 if move.verb == "apply" else 0
    if move.verb == "apply":
        _apply(duel, move)
        return
    duel.note_move(move.player)
    card = duel.card_of(move.card)
    if move.verb == "set" and card.kind == "monster" and not move.value:
        normal_summon_or_set(duel, card, "set")
        return
    duel.push(SETTLE)
    if move.verb == "set":
        if asking := picking_spell_zones(duel, [card], move.player):
            duel.push(asking, SetInZone(card))
            pay_tolls(duel, "play_from_hand", card)
        else:
            pay_tolls(duel, "play_from_hand", card)
            actions.set_spell(duel, card, move.player)
    else:
        position: Stance = "defense" if card.position == "attack" else "attack"
        actions.change_position(
            duel, duel.note_past(card, repositioned=duel.turn), position, Cause("rule", move.player)
        )


class SetInZone(DuelTask):
    card: Card

    def run(self, duel: Duel) -> None:
        actions.set_spell(duel, self.card, self.card.controller)


def _apply(duel: Duel, move: Move) -> None:
    """A delayed effect is named by its serial number, negated."""
    if scope := scope_of(duel, move):
        scope = attempt(duel, scope)
        count_use(duel, scope)
        steps = [*scope.ability.effect.cost, *scope.ability.effect.do]
    else:
        delayed = next(each for each in duel.delayed if -each.serial == move.value)
        duel.delayed = tuple(each for each in duel.delayed if each is not delayed)
        scope, steps = delayed.scope, list(delayed.steps)
    duel.record(Applied(scope.card))
    perform(duel, scope, steps)
