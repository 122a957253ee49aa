import doctest
import json
from pathlib import Path
from random import Random

import pytest
import yaml
from pydantic_core import to_json

from tests.debugger.duels import random_decks, random_duel
from ygo_fsm import Game, IllegalMove, InputError, load_scenario
from ygo_fsm.debugger import UNITS, Debugger, describe, lines
from ygo_fsm.debugger.tabletop import Tabletop, tabletop_of
from ygo_fsm.debugger.timeline import happenings
from ygo_fsm.scenario import example_names

ERAS = ["ygo-2005", "ygo-2010", "ygo-modern"]
CALCULATION = "battle_phase.damage_step.calculation"


@pytest.fixture
def debugger():
    return Debugger(load_scenario("zero-gravity"))


def play(debugger, words):
    debugger.play(next(move for move in debugger.game.decision.options if str(move).startswith(words)))


def step_of(debugger):
    return debugger.rules.chart.steps(debugger.game.state)[-1].path


def test_the_manual_runs_as_shown():
    result = doctest.testfile(str(Path(__file__).parents[2] / "docs" / "debugger.md"), module_relative=False)
    assert result.attempted and not result.failed


@pytest.mark.parametrize("name", example_names())
def test_every_example_ends_as_its_run_does(name):
    scenario = load_scenario(name)
    debugger, result = Debugger(scenario), scenario.run()
    debugger.forward("continue")
    if result.status == "illegal":  # the run went on, in search of a moment for the line
        assert debugger.rules.chart.where(debugger.game.state) in result.message
    else:
        assert debugger.game.to_json() == result.runner.game.to_json()
    assert describe(debugger).verdict.passed == result.passed


@pytest.mark.parametrize("era", ERAS)
def test_back_and_forward_at_any_point_of_a_random_duel_gives_the_identical_position(era):
    debugger, _ = random_duel(era, seed=7, turns=8)
    # The reference is a game that has only ever gone forwards.
    reference, moves = debugger.line.moments[0].game(), [moment.move for moment in debugger.line.moments[1:]]
    chance = Random(7)
    assert len(moves) > 300
    for index, move in enumerate(moves, 1):
        reference.step(move)
        debugger.goto(index)
        debugger.back(chance.choice(UNITS))
        assert debugger.index < index
        debugger.forward("step", index - debugger.index)
        assert debugger.game.to_json() == reference.to_json()
        assert debugger.game.decision == reference.decision


@pytest.mark.parametrize("era", ERAS)
def test_a_duel_is_the_game_that_the_library_deals_and_is_saved_exactly(era, tmp_path):
    debugger, moves = random_duel(era, seed=3, turns=6)
    debugger.save(tmp_path / "duel.yaml")
    assert load_scenario(tmp_path / "duel.yaml").run().runner.game.view() == debugger.game.view()
    game = Game.new(era, random_decks(era, 3), seed=3)
    for before, after in zip(debugger.line.moments, debugger.line.moments[1:], strict=False):
        if before.chooser:
            game.play(game.decision.options[before.game().decision.options.index(after.move)])
    assert len(moves) > 20 and game.told_to("A") == debugger.game.told_to("A")


def test_over_and_out_follow_the_steps_in_both_directions(debugger):
    debugger.break_at("calculation")
    debugger.forward("continue")
    debugger.clear()
    entry = debugger.index
    debugger.forward("over")
    assert step_of(debugger).startswith("battle_phase.damage_step.after_calculation")
    debugger.back("over")
    assert debugger.index == entry
    debugger.forward("out")
    assert step_of(debugger) == "battle_phase.battle_step.open"
    debugger.back("out")
    assert step_of(debugger) == "battle_phase.damage_step.start"
    assert "battle_phase.damage_step" in debugger.moment.transition.entered


def test_going_back_stays_at_a_window_where_a_player_can_only_pass(debugger):
    debugger.forward("decision", 3)
    while (decision := debugger.game.decision) is None or len(decision.options) > 1:
        debugger.back()
    assert [option.text for option in describe(debugger).choice.options] == ["Pass"]


def test_a_stop_tells_the_transition_its_callbacks_and_the_guards_that_refused(debugger):
    debugger.forward("step", 2)
    stop = describe(debugger)
    assert (stop.taken.source, stop.state, stop.priority) == ("main_phase_1.triggers", "main_phase_1.open", "A")
    assert [guard for guard, _ in stop.taken.refused] == [
        "chain_has_links",
        "special_battle_is_due",
        "something_to_answer",
    ]
    assert [name for name, _ in stop.taken.callbacks] == ["open_game_state"]
    attack = next(each for each in stop.refused if each.text == "Attack Labyrinth Wall with Blue-Eyes White Dragon")
    assert all(reason.about_timing for reason in attack.reasons)


def test_a_stop_tells_what_changed_since_the_last(debugger):
    debugger.forward("continue")
    changes = describe(debugger).changes
    assert "B's life 8000 → 4700" in changes and "Labyrinth Wall: B's Field → B's Graveyard" in changes


def test_waiting_triggers_are_shown():
    debugger = Debugger(load_scenario("man-eater-bug"))
    while not (stop := describe(debugger)).triggers:
        debugger.forward()
        assert debugger.index < debugger.line.script_end
    assert [each.card for each in stop.triggers] == ["Man-Eater Bug"]


@pytest.mark.parametrize(
    ("name", "found", "hits"),
    [
        ("calculation", f"state {CALCULATION}", 2),
        ("timing.resolving", "state timing.resolving", 2),
        ("attack", "event attack", 2),
        ("Attack Declared", "event attack_declared", 2),
        ("zero gravity", "card Zero Gravity", 6),
        ("Sangan", "card Sangan", 0),
    ],
)
def test_breakpoints_stop_at_the_same_moments_in_both_directions(debugger, name, found, hits):
    assert str(debugger.break_at(name)) == found
    stops = []
    for go in (debugger.forward, debugger.back):
        stops.append([])
        while go("continue") or debugger.notice.startswith("Breakpoint"):
            stops[-1].append(debugger.index)
    assert len(stops[0]) == hits and stops[0] == stops[1][::-1]


def test_another_move_branches_and_both_lines_are_kept(debugger):
    debugger.forward("decision", 3)
    fork = debugger.index
    play(debugger, "Activate Zero Gravity")
    assert len(debugger.lines) == 1
    for _ in range(2):
        debugger.goto(fork)
        play(debugger, "Attack Labyrinth Wall")
        branch = debugger.game.view()
        saved = load_scenario(yaml.safe_load(debugger.to_yaml())).run()
        assert (len(debugger.lines), saved.status, saved.runner.game.view()) == (2, "ok", branch)
        debugger.switch(1)
    debugger.forward("continue")
    assert debugger.game.view()["players"]["B"]["life"] == 4700
    assert yaml.safe_load(debugger.to_yaml()) == load_scenario("zero-gravity").data


def test_an_era_is_a_line_of_its_own_with_its_own_verdict():
    debugger = Debugger(load_scenario("trap-jammer-main-phase"))
    debugger.forward("decision", 3)
    before = debugger.index, debugger.game.state
    debugger.switch_era("ygo-modern")
    assert (debugger.rules.name, debugger.game.state) == ("ygo-modern", before[1])
    debugger.switch_era("ygo-2005")
    assert (len(debugger.lines), debugger.index, debugger.game.state) == (2, *before)


def test_a_branch_is_carried_into_another_era(debugger):
    debugger.forward("decision", 3)
    play(debugger, "Attack Labyrinth Wall")
    debugger.switch_era("ygo-modern")
    assert "A's Blue-Eyes White Dragon attacks Labyrinth Wall." in map(str, debugger.game.log)


def test_a_bot_plays_its_seat_and_its_cards_stay_hidden():
    decks = random_decks("ygo-2005", 5)
    debugger, secrets_kept = Debugger.duel("ygo-2005", decks, 5, bot="random"), 0
    while debugger.game.turn < 7 and not debugger.game.over:
        assert debugger.game.decision.player == "A"
        debugger.play(debugger.game.decision.default or debugger.option(1))
    assert any(move.player == "B" and move.card for move in debugger.line.choices())
    for index in range(0, debugger.line.last, 2):
        debugger.goto(index)
        game = debugger.game
        public = json.dumps([game.view("A"), game.told_to("A")], ensure_ascii=False)
        story = [each for each in happenings(debugger.line, "A") if each.moment <= index]
        shown = to_json([describe(debugger), story]).decode()
        hidden = [name for name in decks[1].main if name not in public and name not in decks[0].main]
        assert [name for name in hidden if name in shown] == []
        secrets_kept += len(hidden)
    assert secrets_kept


def test_errors_change_nothing(debugger, monkeypatch):
    debugger.forward("decision", 3)
    before = describe(debugger)
    illegal = next(move for move in debugger.game.moves() if debugger.game.why_not(move))
    with pytest.raises(IllegalMove):
        debugger.play(illegal)
    with pytest.raises(InputError, match="did you mean 'Mirror Force'"):
        debugger.break_at("Mirror Farce")
    for mistake in (lambda: debugger.goto(9999), lambda: debugger.switch(2), lambda: debugger.see_as("C")):
        with pytest.raises(InputError):
            mistake()
    monkeypatch.setattr(lines, "MAX_MOMENTS", debugger.index + 2)
    with pytest.raises(InputError, match="full"):
        play(debugger, "Attack Labyrinth Wall")
    assert (describe(debugger), len(debugger.lines), debugger.breakpoints) == (before, 1, [])


def test_a_game_without_a_file_of_its_own_gets_the_neutral_tabletop():
    assert type(tabletop_of("pig")) is Tabletop
