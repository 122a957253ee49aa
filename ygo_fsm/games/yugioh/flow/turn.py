"""The turn: opening hands, the draw, the hand limit and the change of turn."""

from ygo_fsm.core.moves import Move
from ygo_fsm.core.nodes import changed
from ygo_fsm.games.yugioh.engine import actions
from ygo_fsm.games.yugioh.engine.frames import DuelTask
from ygo_fsm.games.yugioh.engine.grants import granted, in_force
from ygo_fsm.games.yugioh.engine.lasting import lapse
from ygo_fsm.games.yugioh.engine.pipeline import prelude
from ygo_fsm.games.yugioh.engine.settling import SETTLE, perform
from ygo_fsm.games.yugioh.engine.triggering import happen, signal
from ygo_fsm.games.yugioh.flow.table import TABLE
from ygo_fsm.games.yugioh.legality.activation import TERMS
from ygo_fsm.games.yugioh.legality.attacking import BATTLE_PHASE
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.events import Drawing, Imposed, LifeChanged, TurnBegan
from ygo_fsm.games.yugioh.model.history import NEW_TURN
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.model.terms import OTHER
from ygo_fsm.games.yugioh.model.under_way import Delayed
from ygo_fsm.games.yugioh.syntax.values import amount
from ygo_fsm.games.yugioh.vocabulary.choices import CardStep, exactly
from ygo_fsm.games.yugioh.vocabulary.filters import your


@TABLE.action("both players draw their opening hands")
def deal_opening_hands(duel: Duel) -> None:
    for player in (duel.turn_player, OTHER[duel.turn_player]):
        actions.draw(duel, player, duel.options.opening_hand)
    duel.record(TurnBegan(duel.turn_player, duel.turn))
    duel.push(SETTLE)


@TABLE.action("the turn player draws")
def draw_for_turn(duel: Duel) -> None:
    if duel.history.resumes:
        duel.note_history(resumes=None)
        return
    if duel.turn == 1 and not duel.options.first_turn_draw:
        return
    is_watched = "drawing" in duel.watchers or in_force(duel, "before drawing")
    is_to_draw = is_watched and not granted(duel, "cannot normal_draw", None, duel.turn_player)
    if is_to_draw and ((tasks := prelude(duel, Drawing(duel.turn_player))) or "drawing" in duel.watchers):
        duel.push(*tasks, DrawForTurn())
    else:
        _draw(duel)


class DrawForTurn(DuelTask):
    def run(self, duel: Duel) -> None:
        """What triggers before the draw has its chain first."""
        duel.push(SETTLE)
        signal(duel, Drawing(duel.turn_player))
        if any(each.scope.ability.topic == "drawing" and TERMS.allow(duel, each.scope) for each in duel.pending):
            duel.note_history(draw_is_due=True)
        else:
            _draw(duel)


def draw_if_due(duel: Duel) -> bool:
    is_due = duel.history.draw_is_due
    if is_due:
        duel.note_history(draw_is_due=False)
        _draw(duel)
    return is_due


def _draw(duel: Duel) -> None:
    if entry := granted(duel, "cannot normal_draw", None, duel.turn_player):
        duel.record(Imposed(entry.scope.card, f"{duel.turn_player} does not draw for the turn"))
    else:
        duel.push(SETTLE)
        more = granted(duel, "draws for turn", None, duel.turn_player)
        actions.draw(duel, duel.turn_player, amount(more.grant.count, duel, more.scope) if more else 1)
        duel.last_act = "move"


@TABLE.guard("the turn player goes on to battle", "there is no Battle Phase this turn")
def enters_battle_phase(duel: Duel) -> bool:
    return not duel.skips_battle and BATTLE_PHASE.allow(duel, None)


@TABLE.guard("the turn player holds more cards than the limit", "the hand is within the limit")
def hand_is_too_large(duel: Duel) -> bool:
    return len(duel.zones[duel.turn_player]["hand"]) > _hand_limit(duel)


def _hand_limit(duel: Duel) -> int:
    entry = granted(duel, "hand limit", None, duel.turn_player)
    return int(entry.grant.count) if entry else duel.options.hand_limit


class DiscardExcess(CardStep):
    says = "discard {what}, for the hand limit"
    speaks_for_its_card = False

    def act(self, duel: Duel, scope: Scope, cards: list[Card]) -> list[Card]:
        return actions.move(duel, cards, "graveyard", "discard")


@TABLE.action("the turn player must pick cards to discard, down to the hand limit")
def discard_to_hand_limit(duel: Duel) -> None:
    hand = duel.zones[duel.turn_player]["hand"]
    if hand_is_too_large(duel):
        excess = exactly(len(hand) - _hand_limit(duel), your("hand"))
        perform(duel, Scope(hand[0], duel.turn_player), [DiscardExcess(excess)])


@TABLE.action("this turn's effects expire, and the turn passes")
def start_next_turn(duel: Duel) -> None:
    _pass_the_turn(duel)
    while entry := granted(duel, "cannot turn", None, duel.turn_player):
        duel.record(Imposed(entry.scope.card, f"{duel.turn_player}'s turn is skipped"))
        duel.delayed = tuple(_put_off(each, duel.turn) for each in duel.delayed)
        _pass_the_turn(duel)
    duel.push(SETTLE)


def _put_off(delayed: Delayed, skipped: int) -> Delayed:
    """What was due in a turn that is skipped comes in the next one that would do."""
    wait = 1 if delayed.whose == "either" else 2
    return changed(delayed, not_before=skipped + wait) if delayed.not_before == skipped else delayed


def _pass_the_turn(duel: Duel) -> None:
    if any(each.until != "always" or each.not_before for each in duel.lasting):
        duel.set_lasting([each for each in duel.lasting if isinstance(each.until, str) or each.until > duel.turn])
        lapse(duel, "battle_phase")
    if duel.delayed:
        duel.delayed = tuple(each for each in duel.delayed if each.not_before > duel.turn)
    if "life" in duel.recalled:
        changes = (each for each in duel.history.events if isinstance(each, LifeChanged) and not each.is_loss)
        paid = sum(-each.amount for each in changes if each.player == duel.turn_player and each.amount < 0)
        duel.paid = {**duel.paid, duel.turn_player: paid}
    duel.turn += 1
    duel.turn_player, duel.candidates = OTHER[duel.turn_player], {"A": None, "B": None}
    duel.history = NEW_TURN.but(last_turn=duel.history.events) if "last turn" in duel.recalled else NEW_TURN
    duel.skips_battle = False
    happen(duel, TurnBegan(duel.turn_player, duel.turn))


@TABLE.move("the player gives up")
def concede(duel: Duel, move: Move) -> None:
    duel.end(OTHER[move.player], f"{move.player} concedes")
