"""The moves that start no chain: Summons, Sets, position changes, and effects that simply apply."""

from ygo_fsm.core.moves import Move
from ygo_fsm.games.yugioh.engine import actions
from ygo_fsm.games.yugioh.engine.costs import pay_tolls
from ygo_fsm.games.yugioh.engine.placing import PutDown, attempt_summon, finish_summon
from ygo_fsm.games.yugioh.engine.settling import SETTLE, perform
from ygo_fsm.games.yugioh.flow.table import TABLE
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.model.terms import Stance
from ygo_fsm.games.yugioh.vocabulary.normal_summons import normal_summon_steps
from ygo_fsm.games.yugioh.vocabulary.pendulums import PENDULUM_SUMMON


@TABLE.move("pay the Tributes or materials, and put the monster down")
def begin_summon(duel: Duel, move: Move) -> None:
    card = duel.card_of(move.card)
    duel.next_moment()
    duel.forced_run = 0
    duel.note_move(move.player)
    if move.verb == "flip":
        card = actions.turn_face_up(duel, duel.note_past(card, repositioned=duel.turn), "attack")
        attempt_summon(duel, card, "flip", ())
    elif move.verb == "summon":
        normal_summon_or_set(duel, card, "attack")
    elif card.is_scale:
        duel.note_history(pendulum_summons=duel.history.pendulum_summons + 1)
        perform(duel, Scope(card, move.player, paying=True), [PENDULUM_SUMMON])
    else:
        procedure = card.spec.procedures[int(move.value or 0)]
        placing = PutDown(procedure.method, procedure.positions, procedure.to, procedure.notes)
        perform(duel, Scope(card, move.player, paying=True), [*procedure.cost, placing])
        if card.zone == "hand":
            pay_tolls(duel, "play_from_hand", card)
            pay_tolls(duel, "summon_from_hand", card)


def normal_summon_or_set(duel: Duel, card: Card, position: Stance) -> None:
    player = card.controller
    duel.note_history(normal_summons=duel.history.normal_summons + 1)
    if card.zone == "monster":
        attempt_summon(duel, duel.note_past(card, summoned_again=True), "normal", ())
        return
    perform(duel, Scope(card, player, paying=True), normal_summon_steps(duel, card, is_set=position == "set"))
    pay_tolls(duel, "play_from_hand", card)
    if position != "set":
        pay_tolls(duel, "summon_from_hand", card)


@TABLE.move("the Summon succeeds")
def complete_summon(duel: Duel, move: Move) -> None:
    finish_summon(duel)
    duel.last_act = "move"
    duel.push(SETTLE)
