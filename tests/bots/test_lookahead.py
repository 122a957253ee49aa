import pytest

from ygo_fsm import load_scenario
from ygo_fsm.bots import Matchup, Player, Seat, simulate
from ygo_fsm.games.decks import sample_decks

DECK = ["Feral Imp"] * 20


def position(a, b, rules="ygo-2005", **more):
    players = {"A": {"deck": DECK} | a, "B": {"deck": DECK} | b}
    return load_scenario({"rules": rules, "players": players, **more}).start()


def turn(game, seat="A"):
    """The seat's moves in this turn, while the other player does nothing."""
    player, number, moves = Player("lookahead", 1), game.turn, []
    while not game.over and game.turn == number:
        decision = game.decision
        move = player.choose(game) if decision.player == seat else decision.default or decision.options[0]
        moves += [str(move)] if decision.player == seat and move.verb != "pass" else []
        game.play(move)
    return moves


def field(game, player):
    return [card["card"] for card in game.view()["players"][player]["field"]]


def test_it_uses_the_effect_of_a_monster_that_it_has_just_summoned():
    game = position({"hand": ["Breaker the Magical Warrior"]}, {"field": ["Mirror Force"]})
    turn(game)
    assert (field(game, "A"), field(game, "B")) == (["Breaker the Magical Warrior"], [])


def test_it_makes_a_move_that_gains_only_by_the_next_one():
    game = position({"hand": ["Brain Control", "Summoned Skull"]}, {"field": ["Gemini Elf"]})
    turn(game)
    assert (field(game, "A"), field(game, "B")) == (["Summoned Skull"], [])


def test_it_finds_a_win_that_needs_a_card_in_the_battle():
    game = position({"field": ["Gemini Elf", "Rush Recklessly"]}, {"life": 2500})
    turn(game)
    assert game.winner == "A"


def test_it_draws_before_it_summons():
    moves = turn(position({"hand": ["Gemini Elf", "Pot of Greed"]}, {}))
    assert moves[:2] == ["Activate Pot of Greed from the hand", "Normal Summon Gemini Elf"]


def test_it_does_not_draw_its_last_cards():
    assert turn(position({"hand": ["Pot of Greed"], "deck": DECK[:3]}, {})) == []


def test_it_does_not_answer_a_spell_by_destroying_it():
    game = position({"hand": ["Pot of Greed"]}, {"field": ["Mystical Space Typhoon"]})
    game.play("activate Pot of Greed")
    assert game.decision.player == "B" and Player("lookahead").choose(game).verb == "pass"


def test_it_springs_a_trap_on_an_attack():
    game = position({"field": ["Gemini Elf"]}, {"field": ["Sakuretsu Armor"]})
    game.play("attack with Gemini Elf")
    turn(game, "B")
    assert field(game, "A") == []


def test_its_move_is_the_same_whatever_the_hidden_cards_are():
    def choice(trap, monster, deck):
        theirs = {"field": [trap, {"card": monster, "position": "set"}], "hand": [trap]}
        mine = {"field": ["Feral Imp"], "hand": ["Pot of Greed", "Nobleman of Crossout", "Sangan"], "deck": deck}
        return Player("lookahead", 1).choose(position(mine, theirs))

    deck = [*DECK, "Jinzo", "Raigeki"]
    assert choice("Mirror Force", "Man-Eater Bug", deck) == choice("Pot of Greed", "Skull Servant", deck[::-1])


def test_it_falls_back_on_the_heuristic_where_no_imagined_game_offers_its_moves(monkeypatch):
    game = position({"hand": ["Gemini Elf"]}, {})
    monkeypatch.setattr(Seat, "imagine", lambda seat: position({"hand": ["Sangan"]}, {}))
    assert str(Player("lookahead").choose(game)) == "Normal Summon Gemini Elf"


def test_it_beats_random_play():
    matchup = Matchup.of("ygo-2005", ["goat-beatdown"] * 2, ["lookahead", "random"], alternate=True)
    assert simulate(matchup, 3).wins["A"] == 3


@pytest.mark.parametrize("rules", ["ygo-2010", "mtg", "dotr"])
def test_it_plays_every_game(rules):
    tally = simulate(Matchup.of(rules, sample_decks(rules)[:2], "lookahead:3", max_turns=3), 1)
    assert (tally.failures, tally.turns) == ([], 3)
