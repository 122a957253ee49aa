import math
from types import SimpleNamespace

import pytest

from ygo_fsm import InputError, load_scenario
from ygo_fsm.bots.tactics import tactics_of
from ygo_fsm.judge import solve_search
from ygo_fsm.judge.solve import solve
from ygo_fsm.judge.solve_search import Search


def position(a, b, rules="ygo-2005", **more):
    return load_scenario({"rules": rules, "players": {"A": a, "B": b}, **more})


def zero_gravity(life):
    players = load_scenario("zero-gravity").data["players"]
    return position(players["A"], {**players["B"], "life": life})


def winner_of(scenario, solution):
    """Runs the script alone, on the position as it was written."""
    result = load_scenario({**scenario.data, "script": solution.script}).run()
    assert result.status == "ok"
    return result.runner.game.winner


def test_zero_gravity_wins_against_3300_life_and_no_more():
    scenario = zero_gravity(3300)
    solution = solve(scenario)
    assert solution.wins and winner_of(scenario, solution) == "A" and len(solution.script) == 4
    beyond = solve(zero_gravity(3400))
    assert (beyond.wins, beyond.script) == (False, None) and beyond.merged > 0


@pytest.mark.parametrize("budget", [{"nodes": 10}, {"seconds": 0}])
def test_a_search_that_is_cut_short_claims_nothing(budget):
    solution = solve(zero_gravity(3400), **budget)
    assert solution.wins is None and solution.nodes <= 10


@pytest.mark.parametrize(
    ("answer", "trap", "wins"),
    [
        ([], "Mirror Force", False),
        (["Mystical Space Typhoon"], "Mirror Force", True),
        (["Mystical Space Typhoon"], "Waboku", False),
        ([], "Ring of Destruction", False),
    ],
)
def test_a_win_must_hold_against_every_defence(answer, trap, wins):
    scenario = position({"life": 1000, "field": ["Gemini Elf"], "hand": answer}, {"life": 1900, "field": [trap]})
    solution = solve(scenario)
    assert solution.wins is wins
    assert not wins or winner_of(scenario, solution) == "A"


def test_the_line_meets_the_longest_defence_and_has_no_idle_move():
    mine = {"field": ["Gemini Elf", "Luster Dragon"], "hand": ["Mirror Force", "Waboku", "Necrovalley"]}
    scenario = position(mine, {"life": 1900, "field": ["Sakuretsu Armor"]})
    solution = solve(scenario)
    assert [(line["by"], "attack" in line) for line in solution.script] == [("A", True), ("B", False), ("A", True)]
    assert winner_of(scenario, solution) == "A"


def test_copies_that_a_name_cannot_tell_apart_need_no_ids():
    wall = {"card": "Labyrinth Wall", "position": "defense"}
    scenario = position({"field": ["Gemini Elf"]}, {"life": 1900, "field": [wall, "Labyrinth Wall", wall]})
    assert winner_of(scenario, solve(scenario)) == "A"
    scenario = position({"field": ["Gemini Elf"], "hand": ["Snatch Steal"]}, {"life": 3800, "field": ["Gemini Elf"]})
    assert winner_of(scenario, solve(scenario)) == "A"


def test_the_opponents_empty_deck_is_no_win_this_turn():
    assert solve(position({"deck": ["Jinzo"]}, {})).wins is False


def test_the_turn_player_is_the_one_who_must_win():
    solution = solve(position({"life": 100}, {"field": ["Feral Imp"]}, start={"player": "B"}))
    assert (solution.wins, solution.player, solution.uses_chance) == (True, "B", False)


def test_a_line_that_rests_on_the_seed_says_so():
    mine = {"hand": ["Reinforcement of the Army"], "deck": ["Celtic Guardian", "Jinzo"]}
    assert solve(position(mine, {"life": 1400})).uses_chance


def test_the_search_can_start_where_the_script_ends():
    sides = {"hand": ["Gemini Elf", "Feral Imp"]}, {"life": 1900}
    assert solve(position(*sides, script=[{"by": "A", "set": "Gemini Elf"}])).wins
    assert solve(position(*sides, script=[{"by": "A", "set": "Gemini Elf"}]), after_script=True).wins is False
    begun = position(*sides, script=[{"by": "A", "summon": "Gemini Elf"}])
    assert winner_of(begun, solve(begun, after_script=True)) == "A"
    with pytest.raises(InputError, match="line 1 of the script is illegal"):
        solve(position(*sides, script=[{"by": "A", "flip": "Gemini Elf"}]), after_script=True)


def test_a_fingerprint_forgets_the_order_of_moves_only_where_it_does_not_matter():
    def after(*script):
        mine = {"field": ["Gemini Elf", "Rush Recklessly", "Micro Ray"], "hand": ["Waboku", "Mirror Force"]}
        game = position(mine, {}, script=[{"by": "A", **line} for line in script]).runner().run().game
        return tactics_of("yugioh").fingerprint(game)

    waboku, force, rush = {"set": "Waboku"}, {"set": "Mirror Force"}, {"activate": "Rush Recklessly"}
    assert after(waboku, force) == after(force, waboku) != after(force)
    assert after(rush, {"activate": "Micro Ray"}) != after({"activate": "Micro Ray"}, rush)


def test_the_line_is_found_afresh_where_equal_positions_lead_to_unequal_fingerprints():
    runner = zero_gravity(3300).runner()
    game = runner.game
    game.resume()
    search = Search(game, "A", game.turn)
    assert search.run(10_000, math.inf)
    search.root.best.child.key = b"as if two copies had sorted the other way"
    for move in search.main_line(game):
        game.play(move)
    assert game.winner == "A"


@pytest.mark.parametrize("is_short_of", ["nodes", "seconds"])
def test_finding_the_line_afresh_keeps_to_the_budget(monkeypatch, is_short_of):
    whole, main_line = solve(zero_gravity(3300)), Search.main_line

    def led_astray(search, game, *budget):
        search.root.best.child.key = b"as if two copies had sorted the other way"
        if is_short_of == "seconds":
            # Only the search's clock: a server in another thread would sleep until that time.
            monkeypatch.setattr(solve_search, "time", SimpleNamespace(monotonic=lambda: 1e12))
        return main_line(search, game, *budget)

    monkeypatch.setattr(Search, "main_line", led_astray)
    spare = 1 if is_short_of == "nodes" else 0
    solution = solve(zero_gravity(3300), **({"nodes": whole.nodes + spare} if spare else {}))
    assert (solution.wins, solution.script, solution.nodes) == (None, None, whole.nodes + spare)
