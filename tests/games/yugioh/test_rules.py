from pathlib import Path

import pytest

from tests.games.yugioh.card_scenarios import ERAS, passes
from ygo_fsm import Deck, Game, load_scenario
from ygo_fsm.files.documents import parse_yaml
from ygo_fsm.games.yugioh import declare

DIFFERENCES = parse_yaml((Path(__file__).parent / "eras.yaml").read_text("utf-8"), "eras.yaml")


@pytest.mark.parametrize("era", ERAS)
@pytest.mark.parametrize("rule", DIFFERENCES)
def test_each_era_rules_its_own_way(rule, era):
    scenario = DIFFERENCES[rule]
    named = next(each for each in reversed(ERAS[: ERAS.index(era) + 1]) if each in scenario["expect"])
    passes({**scenario, "rules": era, "expect": scenario["expect"][named]})


def test_a_player_who_cannot_draw_loses():
    passes({"start": {"at": "draw_phase"}, "players": {"A": {}}, "expect": {"winner": "B"}})


def test_both_players_can_lose_at_once():
    players = {"A": {"life": 900, "field": ["Ring of Destruction"]}, "B": {"life": 900, "field": ["Gemini Elf"]}}
    script = [{"by": "A", "activate": "Ring of Destruction"}]
    passes({"players": players, "script": script, "expect": {"winner": "draw"}})


def test_a_player_may_concede():
    game = Game.new(ERAS[0], [Deck(["Gemini Elf"] * 40)] * 2)
    game.concede("A")
    assert game.winner == "B"


def test_an_effect_can_win_the_duel(invent):
    invent("Champion", declare.Ignition(do=[declare.Win()]))
    script = [{"by": "A", "activate": "Champion"}]
    passes({"players": {"A": {"field": ["Champion"]}}, "script": script, "expect": {"winner": "A"}})


@pytest.mark.parametrize("kind", [declare.Mandatory, declare.Immediate])
def test_a_mandatory_loop_is_a_draw(invent, kind):
    dies = kind(on=declare.Summon(), do=[declare.Destroy(declare.SELF)])
    invent("Mayfly", dies, kind(on=declare.Sent(), do=[declare.SpecialSummon(declare.SELF, declare.ATTACK)]))
    script = [{"by": "A", "summon": "Mayfly"}]
    passes({"players": {"A": {"hand": ["Mayfly"]}}, "script": script, "expect": {"winner": "draw"}})


def test_a_negated_summon_never_reached_the_field():
    players = {"A": {"hand": ["Sangan"], "deck": ["Feral Imp"]}, "B": {"field": ["Solemn Judgment"]}}
    script = [{"by": "A", "summon": "Sangan"}, {"by": "B", "activate": "Solemn Judgment"}]
    passes({"players": players, "script": script, "expect": {"A": {"hand": [], "graveyard": ["Sangan"]}}})


def test_an_attack_stays_stopped_when_its_monster_is_turned_back():
    orders = {"card": "Final Attack Orders", "position": "face_up"}
    players = {"A": {"field": ["Gemini Elf"]}, "B": {"field": [orders, "Zero Gravity"]}}
    script = [{"by": "A", "attack": "Gemini Elf"}, {"by": "B", "activate": "Zero Gravity"}]
    expect = {"A": {"field": [{"card": "Gemini Elf", "position": "attack"}]}, "B": {"life": 8000}}
    passes({"players": players, "script": script, "expect": expect})


def test_a_monster_turned_face_down_stays_with_the_player_who_snatched_it():
    players = {"A": {"hand": ["Snatch Steal", "Book of Moon"]}, "B": {"field": ["Gemini Elf"]}}
    script = [{"by": "A", "activate": "Snatch Steal"}, {"by": "A", "activate": "Book of Moon", "link": 1}]
    passes({"players": players, "script": script, "expect": {"A": {"field": ["Gemini Elf"]}, "B": {"field": []}}})


@pytest.mark.parametrize(
    ("order", "atk"), [(("Rush Recklessly", "Limiter Removal"), 5100), (("Limiter Removal", "Rush Recklessly"), 4400)]
)
def test_modifiers_apply_in_the_order_in_which_they_began(order, atk):
    script = [{"by": "A", "activate": name, "link": 1} for name in order]
    expect = {"A": {"field": [{"card": "Mechanicalchaser", "atk": atk}]}}
    passes({"players": {"A": {"hand": list(order), "field": ["Mechanicalchaser"]}}, "script": script, "expect": expect})


@pytest.mark.parametrize(
    "side",
    [
        {"field": ["Feral Imp"] * 6},
        {"hand": ["Flame Swordsman"]},
        {"graveyard": ["Sheep Token"]},
        {"field": [{"card": "Pot of Greed", "position": "face_up"}]},
        {"field": [{"card": "Snatch Steal", "position": "face_up"}]},
    ],
)
def test_a_position_that_the_rules_forbid_is_refused(side):
    passes({"players": {"A": side}, "expect": {"illegal": 0}})


def test_a_set_card_that_leaves_the_field_applies_no_effect():
    field = ["Gladiator Beast Bestiari", {"card": "Gladiator Beast Darius", "position": "set"}]
    players = {"A": {"field": field, "extra": ["Gladiator Beast Gyzarus"]}}
    script = [{"by": "A", "special_summon": "Gladiator Beast Gyzarus"}]
    game = load_scenario({"rules": "ygo-2010", "players": players, "script": script}).run().runner.game
    told = " ".join(entry.event.tell("B") for entry in game.log)
    assert "A Special Summons Gladiator Beast Gyzarus" in told
    assert "An effect of Gladiator Beast Darius" not in told


@pytest.mark.parametrize(("position", "left"), [("set", []), ("face_up", [])])
def test_toons_go_with_toon_world_even_if_it_was_set(position, left):
    field = ["Toon Gemini Elf", {"card": "Toon World", "position": position}]
    players = {"A": {"hand": ["Heavy Storm"]}, "B": {"field": field}}
    passes({"players": players, "script": [{"by": "A", "activate": "Heavy Storm"}], "expect": {"B": {"field": left}}})


@pytest.mark.parametrize(("attribute", "holds"), [("DARK", True), ("LIGHT", False)])
def test_an_unchanged_type_and_attribute_can_be_expected(attribute, holds):
    expect = {"A": {"field": [{"card": "Sangan", "type": "Fiend", "attribute": attribute}]}}
    scenario = load_scenario({"rules": "ygo-2005", "players": {"A": {"field": ["Sangan"]}}, "expect": expect})
    assert scenario.run().passed is holds


def test_the_log_says_whose_hand_a_stolen_card_goes_to():
    players = {"A": {"field": ["Graverobber"]}, "B": {"graveyard": ["Pot of Greed"]}}
    result = passes({"players": players, "script": [{"by": "A", "activate": "Graverobber"}]})
    told = [str(entry.event) for entry in result.runner.game.log]
    assert "Pot of Greed goes from the Graveyard to A's hand." in told
