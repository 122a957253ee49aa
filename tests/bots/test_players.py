from random import Random

import pytest

from ygo_fsm import Game, IllegalMove, InputError, load_deck, load_scenario
from ygo_fsm.bots import Matchup, Player, Seat, mcts, simulate


def position(a, b, **more):
    return load_scenario({"rules": "ygo-2005", "players": {"A": a, "B": b}, **more}).start()


def in_battle(a, b):
    game = position(a, b, start={"at": "battle_step"})
    assert any(move.verb == "attack" for move in game.decision.options)
    return game


def new_game(rules="ygo-2005", decks=("goat-flip-control", "goat-tombs"), seed=1):
    return Game.new(rules, [load_deck(name) for name in decks], seed)


@pytest.mark.parametrize("name", ["random", "heuristic", "lookahead", "mcts:4"])
def test_a_player_repeats_itself_for_a_seed_and_leaves_the_game_alone(name):
    def opening():
        game, player, moves = new_game(), Player(name, 3), []
        for _ in range(8):
            before = game.to_json()
            moves.append(player.choose(game))
            assert game.to_json() == before
            game.play(moves[-1])
        return moves

    assert opening() == opening()


@pytest.mark.parametrize("name", ["own_bots:last", "own_bots.last", "own_bots.py:last", "own_bots:Last"])
def test_a_bot_of_your_own_is_found_by_its_import_path(name, tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.getbasetemp()
    source = "def last(seat):\n    return seat.decision.options[-1]\nclass Last:\n    __call__ = staticmethod(last)\n"
    (folder / "own_bots.py").write_text(source)
    monkeypatch.chdir(folder)
    monkeypatch.syspath_prepend(folder / "nothing")
    game = new_game()
    assert Player(name).choose(game) == game.decision.options[-1]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("heuristik", "did you mean 'heuristic'"),
        ("no_such_module:bot", "cannot be imported"),
        ("random:choise", "did you mean 'choice'"),
        ("math:pi", "neither a function"),
        ("mcts:0", "unknown player"),
    ],
)
def test_a_bad_name_is_bad_input(name, cause):
    with pytest.raises(InputError, match=cause):
        Player(name)


def test_a_move_that_is_no_option_is_refused():
    with pytest.raises(IllegalMove, match="not a move"):
        Player(lambda seat: 0).choose(new_game())


@pytest.mark.parametrize(("target", "verb"), [("Feral Imp", "attack"), ("Summoned Skull", "pass")])
def test_the_heuristic_attacks_only_what_it_beats(target, verb):
    assert Player("heuristic").choose(in_battle({"field": ["Gemini Elf"]}, {"field": [target]})).verb == verb


@pytest.mark.parametrize(("holder", "plays"), [("A", False), ("B", True)])
def test_the_heuristic_clears_the_field_only_at_a_profit(holder, plays):
    sides = {"A": {"hand": ["Heavy Storm"]}, "B": {}}
    sides[holder]["field"] = ["Necrovalley", "Mirror Force"]
    move = Player("heuristic").choose(position(sides["A"], sides["B"]))
    assert (str(move) == "Activate Heavy Storm from the hand") == plays


def test_the_heuristic_beats_random_play():
    tally = simulate(Matchup.of("ygo-2005", ["goat-beatdown"] * 2, ["heuristic", "random"], alternate=True), 8)
    assert tally.wins["A"] >= 7


def test_the_search_finds_a_win_that_the_heuristic_misses():
    def winner(name):
        mine = {"field": ["Gemini Elf", "Rush Recklessly"]}
        game, player = in_battle(mine, {"life": 2500, "deck": ["Jinzo"]}), Player(name)
        while not game.over and game.turn == 3:
            game.play(player.choose(game))
        return game.winner if game.turn == 3 else None

    assert (winner("heuristic"), winner("mcts")) == (None, "A")


def test_the_search_tells_a_move_that_turns_a_card_face_up_from_one_that_does_not():
    field = [{"card": "Battle Ox", "square": "d4", "face_down": True}]
    options = load_scenario({"rules": "dotr", "players": {"A": {"field": field}, "B": {}}}).start().decision.options
    assert any("face-up" in str(move) and move.verb == "move" for move in options)
    assert len({mcts._name(move) for move in options}) == len(options)


def test_what_a_player_imagines_and_does_is_the_same_whatever_the_hidden_cards_are():
    def thoughts(trap, monster, hand, deck):
        mine = {"field": ["Gemini Elf"], "hand": ["Pot of Greed"], "deck": deck}
        game = position(mine, {"field": [trap, {"card": monster, "position": "set"}], "hand": [hand], "deck": [hand]})
        imagined = Seat(game, Random(1)).imagine().view()
        for card in imagined["players"]["A"]["deck"]:
            del card["key"]
        return imagined, Player("mcts:12", 1).choose(game)

    deck = ["Jinzo", "Sangan", "Waboku", "Feral Imp"]
    one = thoughts("Mirror Force", "Man-Eater Bug", "Gorz the Emissary of Darkness", deck)
    assert one == thoughts("Pot of Greed", "Skull Servant", "Heavy Storm", deck[::-1])


def test_a_target_is_no_way_to_learn_a_face_down_card():
    game = in_battle({"field": ["Gemini Elf", "Waboku"]}, {"field": [{"card": "Des Koala", "position": "set"}]})
    game.play(next(move for move in game.decision.options if move.verb == "attack"))
    assert game.decision.player == "A" and "Des Koala" in game.to_json()
    assert "Des Koala" not in Seat(game, Random(1)).imagine().to_json()


@pytest.mark.parametrize(
    ("rules", "decks"),
    [("ygo-2005", ("goat-flip-control", "goat-tombs")), ("ygo-2010", ("edison-light", "edison-wings"))],
)
def test_an_imagined_game_looks_the_same_from_the_seat_at_every_decision(rules, decks):
    game, player, others = new_game(rules, decks), Player("heuristic"), 0
    while not game.over:
        seat = Seat(game, Random(game.turn))
        imagined = seat.imagine()
        assert imagined.view(seat.player) == seat.view()
        assert list(imagined.decision.options) == list(seat.decision.options)
        assert Seat(imagined, Random()).ratings() == seat.ratings()
        others += imagined.view() != game.view()
        imagined.play(imagined.decision.options[-1])
        game.play(player.choose(game))
    assert others > 20
