"""A house rule is one file in a folder of its own."""

import json
import re
from pathlib import Path
from random import Random

import pytest

from ygo_fsm import Game, load_deck, load_rules, load_scenario, rule_set_names
from ygo_fsm.cli import main
from ygo_fsm.diagram import draw, picture_of
from ygo_fsm.files.errors import InputError
from ygo_fsm.judge import compare

TESTS = Path(__file__).parent.parent
ERAS = ["ygo-2005", "ygo-2010", "ygo-modern"]
DAMAGE_STEP = "battle_phase.damage_step"


@pytest.fixture
def house(tmp_path):
    def write(parent="ygo-2005", *more, **changes):
        differences = [{"id": f"d{n}", "title": "T", "note": "N", **each} for n, each in enumerate((changes, *more))]
        chart = {"name": "house", "parent": parent, "title": "House", "differences": differences}
        (tmp_path / "house.yaml").write_text(json.dumps(chart, indent=1))
        return load_rules("house", tmp_path)

    return write


@pytest.fixture
def speed_duel(tmp_path):
    """The example of the manual."""
    page = (TESTS.parent / "docs" / "charts.md").read_text("utf-8")
    (tmp_path / "speed.yaml").write_text(re.search(r"```yaml\n(name: speed.*?)```", page, re.DOTALL)[1])
    return tmp_path


def random_duel(rules, turns=6):
    game, chance = Game.new(rules, [load_deck("goat-beatdown")] * 2, seed=3, check_decks=False), Random(3)
    visited = set()
    for path in rules.chart.states:
        game.on_enter(path, lambda *_, path=path: visited.add(path))
    while not game.over and game.turn <= turns:
        game.play(chance.choice(game.decision.options))
    return game, visited


def targets(rules, leaf):
    return [(edge.target, edge.actions) for edge in rules.chart.edges_from(leaf) if edge.automatic]


def test_the_speed_duel_of_the_manual_plays_and_is_drawn(speed_duel):
    rules = load_rules("speed", speed_duel)
    players = Game.new(rules, [load_deck("goat-beatdown")] * 2, seed=1, check_decks=False).view()["players"]
    assert (players["B"]["life"], len(players["B"]["hand"])) == (4000, 4)
    game, visited = random_duel(rules)
    assert {"battle_phase.end_step", "end_phase"} <= visited and (game.over or game.turn == 7)
    drawn = draw(rules, format="mermaid").decode()
    assert "4000 Life Points" in drawn and "3 for monsters" in drawn and "Main Phase 2" not in drawn


@pytest.mark.parametrize(
    ("card", "verb", "out"), [("Feral Imp", "summon", "Gemini Elf"), ("Waboku", "set", {"card": "Waboku"})]
)
def test_a_fourth_card_finds_no_zone(speed_duel, card, verb, out):
    def status(count):
        players = {"A": {"field": [out] * count, "hand": [card]}}
        data = {"rules": "speed", "players": players, "script": [{"by": "A", verb: card}]}
        return load_scenario(data, machines=speed_duel).run().status

    assert (status(2), status(3)) == ("ok", "illegal")


def test_a_folder_offers_its_charts_and_their_bundled_parents(speed_duel):
    assert rule_set_names(speed_duel) == ["speed", *ERAS]
    with pytest.raises(InputError, match="unknown rule set 'mtg'"):
        load_rules("mtg", speed_duel)


def test_the_commands_take_the_folder(speed_duel, tmp_path_factory, capsys):
    out = tmp_path_factory.mktemp("out")
    for command in (
        ["run", "zero-gravity", "--rules", "ygo-2005"],
        ["diagram", "speed", "segoc", "--format", "dot"],
        ["when", "Rush Recklessly"],
        ["cards", "--rules", "speed", "Sangan"],
        ["diagram", "speed", "--out", str(out / "turn.svg")],
    ):
        assert not main([*command, "--machines", str(speed_duel)]), capsys.readouterr().err


def test_compare_blames_the_house_rule(house, tmp_path):
    house(options={"zero_atk_destroys": False})
    players = {player: {"field": ["Sheep Token"]} for player in "AB"}
    script = [{"by": "A", "attack": "Sheep Token", "target": "B/Sheep Token"}]
    [parting] = compare({"rules": "house", "players": players, "script": script}, tmp_path).partings
    assert [cause.id for cause in parting.causes] == ["d0"]


@pytest.mark.parametrize(
    ("parent", "state"),
    [
        ("ygo-2005", "draw_phase"),
        ("ygo-2010", "standby_phase"),
        ("ygo-modern", "battle_phase.start_step"),
        ("ygo-2010", "end_phase.hand_limit"),
    ],
)
def test_play_goes_past_a_removed_state(house, parent, state):
    rules = house(parent, states={state: None})
    game, _ = random_duel(rules, turns=3)
    assert state not in rules.chart.states and game.turn == 4


def test_the_way_past_a_removed_state_does_what_its_way_out_did(house):
    rules = house(states={"end_phase": None, "main_phase_2": None})
    assert targets(rules, "battle_phase.end_step.done")[-1] == ("draw_phase", ("start_next_turn",))


def test_a_removed_state_with_no_single_way_on_needs_transitions(house):
    gone = {f"{DAMAGE_STEP}.before_calculation": None}
    with pytest.raises(InputError, match=rf"house\.yaml:11: .*`transitions` from '{DAMAGE_STEP}\.start'"):
        house(states=gone)
    rules = house(states=gone, transitions=[{"from": f"{DAMAGE_STEP}.start", "to": f"{DAMAGE_STEP}.calculation"}])
    assert targets(rules, f"{DAMAGE_STEP}.start.done") == [(f"{DAMAGE_STEP}.calculation", ())]


def test_transitions_replace_only_those_from_the_same_state(house):
    rules = house(transitions=[{"from": "main_phase_1", "to": "battle_phase"}])
    assert targets(rules, "main_phase_1.done") == [("battle_phase", ())]
    assert targets(rules, "standby_phase.done") == [("main_phase_1", ())]
    assert ("main_phase_1", "end_phase") not in {(arrow.source, arrow.target) for arrow in picture_of(rules).arrows}


def test_a_new_phase_is_added_and_led_to(house):
    tea = {"title": "Tea break", "runs": "fast-effect-timing", "rules": {"allows": ["fast_effects"]}}
    ways = [{"from": "standby_phase", "to": "tea"}, {"from": "tea", "to": "main_phase_1"}]
    rules = house(states={"tea": tea}, transitions=ways)
    assert "tea" in random_duel(rules, turns=1)[1]
    assert [box.id for box in picture_of(rules).boxes][4:7] == ["standby_phase", "tea", "main_phase_1"]


def test_the_picture_says_that_a_response_has_no_moves(house):
    step = "battle_phase.battle_step.attack_response"
    rules = house(states={step: {"rules": {"moves": ["set"]}}})
    assert ["No moves" in dict(each.declarations(step)) for each in (load_rules("ygo-2005"), rules)] == [False, True]


def test_the_latest_transitions_from_a_state_win(house):
    early = {"transitions": [{"from": "end_phase.effects", "to": "standby_phase", "do": "start_next_turn"}]}
    ways = [{"from": "effects", "to": "draw_phase", "do": "start_next_turn"}]
    late = {"states": {"end_phase": {"transitions": ways}}}
    for first, second, target in ((early, late, "draw_phase"), (late, early, "standby_phase")):
        rules = house("ygo-2005", first, second, states={"end_phase.hand_limit": None})
        assert targets(rules, "end_phase.effects.done") == [(target, ("start_next_turn",))]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"transitions": [{"from": "main_phase1", "to": "end_phase"}]}, "did you mean 'main_phase_1'"),
        ({"transitions": [{"from": "battle_phase.start_step", "to": "battle_phase.end_step"}]}, None),
        ({"options": {"monster_zones": 0}}, "monster_zones"),
        ({"options": {"starting_lp": 4000}}, "did you mean 'starting_life'"),
        ({"states": {"opening": {"rules": {"moves": ["set"]}}}}, "no player acts there"),
        ({"states": {"main_phase_1": {"rules": {"moves": ["attack"]}}}}, "no transition with `on: attack`"),
        ({"describes": "draw"}, "unknown state 'draw'"),
    ],
)
def test_a_mistake_is_reported(house, changes, cause):
    with pytest.raises(InputError, match=rf"house\.yaml:\d+: .*{cause}" if cause else "no transition leads to"):
        house(**changes)


@pytest.mark.parametrize(("parent", "name"), [("mtg", "mtg-knights"), ("dotr", "rex-raptor")])
def test_the_other_games_take_house_rules_too(house, parent, name):
    rules = house(parent, options={"starting_life": 1234})
    deck = load_deck(name)
    assert Game.new(rules, [deck] * 2, seed=1, check_decks=False).view()["players"]["B"]["life"] == 1234


@pytest.mark.parametrize("era", ERAS)
def test_a_copy_of_the_released_charts_plays_as_today_s_do_and_is_drawn(era):
    rules = load_rules(era, TESTS / "chart" / "released")
    old, new = (random_duel(each)[0].told_to("A") for each in (rules, load_rules(era)))
    assert old == new and len(old) > 30
    assert [draw(rules, level, "dot")[:7] for level in ("turn", "segoc", "checks")] == [b"digraph"] * 3
