import copy

import pytest

from tests.playing import choose, play_out, random_moves
from tests.toy.pig import TABLE, load_pig
from ygo_fsm.core.game import Game
from ygo_fsm.core.moves import ANSWER, Move, passing
from ygo_fsm.core.refusals import IllegalMove
from ygo_fsm.files.errors import InputError

ROLL = Move("A", "roll", "Roll")


def refused(game, move):
    before = game.to_json()
    with pytest.raises(IllegalMove) as caught:
        game.play(move)
    assert game.to_json() == before
    assert caught.value.reasons == game.why_not(move)
    return [reason.rule for reason in caught.value.reasons]


def test_play_stops_only_where_there_is_a_choice(game):
    for move in random_moves(game, 1):
        assert len(game.decision.options) > 1
        game.play(move)
    assert game.decision is None
    assert str(game.log[-1]) == f"{game.winner} wins: the goal is reached."
    assert repr(game) == f"<Game pig, turn {game.turn}, won by {game.winner}>"


def test_the_seed_decides_the_game(game):
    first, again, other = (play_out(Game.new(game.rules, [], seed=seed), 0).log for seed in (5, 5, 6))
    assert first == again != other


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        (passing("B", "Hold"), "pig.turn"),
        ("Juggle", "game.not_a_move"),
        (Move("A", ANSWER, "yes"), "game.no_question"),
        (ROLL._replace(value=2), "game.other_moment"),
    ],
)
def test_an_illegal_move_carries_its_rule_and_changes_nothing(game, move, rule):
    assert refused(game, move) == [rule]


def test_why_not_is_empty_exactly_for_the_options(game):
    assert [move for move in game.moves() if not game.why_not(move)] == list(game.decision.options)
    assert [move.player for move in game.moves(verb="roll")] == ["A", "B"]


def test_a_question_holds_back_later_callbacks_and_other_moves(game):
    pot = game.position.pot
    choose(game, "Hold")
    assert (game.state, game.decision.prompt, game.position.scores) == ("turn.banking", "Leave a tip?", (0, 0))
    assert refused(game, ROLL) == ["game.open_question"]
    choose(game, "yes")
    assert game.position.scores == (pot - 1, 0)


def test_a_player_may_concede_out_of_turn_and_in_a_question(game):
    choose(game, "Hold")
    game.concede("B")
    assert (game.winner, game.position.scores) == ("A", (0, 0))
    assert refused(game, ROLL) == ["game.over"]
    with pytest.raises(IllegalMove):
        game.concede("A")


def test_step_takes_one_transition(game):
    with pytest.raises(ValueError, match="A has a choice"):
        game.step()
    assert str(game.step(game.decision.options[1])) == "turn.rolling.open --pass--> turn.rolling.done"
    assert refused(game, ROLL) == ["game.no_window"]
    taken = game.step()
    assert (taken.exited, taken.entered) == (("turn.rolling.done", "turn.rolling"), ("turn.banking",))
    assert taken.callbacks == ("offer_tip", "bank_pot")


def test_stepping_and_resuming_come_to_what_play_does(game):
    twin = game.clone()
    for move in random_moves(game, 2):
        game.play(move)
        twin.step(move)
        twin.resume()
        assert twin.to_json() == game.to_json()


def test_undo_walks_back_through_every_position(game):
    saves = []
    for move in random_moves(game, 3):
        saves.append((game.to_json(), game.decision))
        game.play(move)
    while saves:
        game.undo()
        assert (game.to_json(), game.decision) == saves.pop()
    with pytest.raises(IndexError, match="nothing to undo"):
        game.undo()


@pytest.mark.parametrize("duplicate", [Game.clone, copy.copy, copy.deepcopy])
def test_a_clone_shares_the_past_and_nothing_else(game, duplicate):
    start = game.to_json()
    choose(game, "Hold")
    held, heard = game.to_json(), []
    game.on_event(heard.append)
    twin = duplicate(game)
    twin.undo()
    play_out(twin, 0)
    assert (game.to_json(), heard) == (held, [])
    game.undo()
    assert game.to_json() == start


def test_a_game_without_history_plays_the_same(game):
    light = play_out(Game.new(game.rules, [], seed=3, history=False), 0)
    assert light.view() == play_out(game, 0).view()
    assert len(light.log) < len(game.log)
    with pytest.raises(IndexError, match="keeps no history"):
        light.undo()


def test_listeners_hear_every_transition_and_event_in_order(game):
    start, known, taken, heard = game.state, game.log, [], []
    game.on_transition(lambda transition, move: taken.append(transition))
    game.on_event(heard.append)
    play_out(game, 0)
    assert known + heard == game.log
    assert [each.source for each in taken] + [game.state] == [start] + [each.target for each in taken]


def test_a_removed_listener_hears_no_more(game):
    heard = []
    game.on_event(heard.append)
    game.remove_listener(heard.append)
    play_out(game, 0)
    assert heard == []


@pytest.mark.parametrize("meddle", [Game.undo, lambda game: game.concede("A"), Game.resume])
def test_a_listener_cannot_play_its_game(game, meddle):
    before = game.to_json()
    game.on_transition(lambda transition, move: meddle(game))
    with pytest.raises(RuntimeError, match="play a `clone`"):
        game.play(ROLL)
    assert game.to_json() == before


@pytest.mark.parametrize("failure", [ZeroDivisionError, KeyboardInterrupt])
@pytest.mark.parametrize("history", [True, False])
def test_a_failing_callback_leaves_the_game_as_it_was(monkeypatch, failure, history):
    action, failures = TABLE.actions["change_player"], [failure]

    def fail_once(board):
        action.function(board)
        if failures:
            raise failures.pop()

    healthy = Game.new(load_pig(), [], seed=3, history=history)
    monkeypatch.setitem(TABLE.actions, "change_player", action._replace(function=fail_once))
    game = Game.new(load_pig(), [], seed=3, history=history)
    choose(healthy, "Hold")
    choose(game, "Hold")
    with pytest.raises(failure):
        choose(game, "no")
    assert (game.to_json(), game.decision) == (healthy.to_json(), healthy.decision)
    assert play_out(game, 0).to_json() == play_out(healthy, 0).to_json()


def test_the_log_is_told_to_each_player_apart(game):
    assert (game.told_to("A"), game.told_to("B")) == ([f"A rolls {game.position.pot}."], ["A rolls."])


@pytest.mark.parametrize("method", [Game.view, Game.told_to, Game.concede])
def test_an_unknown_player_is_bad_input(game, method):
    with pytest.raises(InputError, match="the players are A, B"):
        method(game, "C")


def test_a_decks_name_in_place_of_the_deck_is_refused_with_the_cure():
    with pytest.raises(InputError, match=r"'goat-tombs' is only the name of a deck: pass `load_deck"):
        Game.new("ygo-2005", ["goat-tombs", "goat-beatdown"])
