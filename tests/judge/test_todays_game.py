"""`why`, `when`, `compare`, `solve` and `cards` with Xyz, Pendulum and Link Monsters, and with hand traps."""

import pytest

from ygo_fsm import InputError, load_rules, load_scenario
from ygo_fsm.cli import main
from ygo_fsm.core.names import names_of
from ygo_fsm.files.names import folded
from ygo_fsm.games.nicknames import NICKNAMES, YUGIOH_TODAY
from ygo_fsm.judge import compare, differences, explain, when, why
from ygo_fsm.judge.solve import solve

ASH, PHOENIX, DWELLER = "Ash Blossom & Joyous Spring", "Knightmare Phoenix", "Abyss Dweller"
KAGARI = {"card": "Sky Striker Ace - Kagari", "slot": "extra_left"}
SCALES = [{"card": name, "position": "face_up"} for name in ("Qliphort Carrier", "Qliphort Scout")]
MAIN_PHASES = ("main_phase_1", "main_phase_2")


def position(a, b=None, **more):
    return load_scenario({"rules": "ygo-modern", "players": {"A": a, "B": b or {}}, **more})


def said(verdict):
    return " ".join(each.message for each in (*verdict.reasons, *verdict.notes))


def test_every_nickname_means_its_card_today_and_spoils_no_older_one():
    today, goat = (names_of(load_rules(each)) for each in ("modern", "goat"))
    assert {
        each: today.shadowed_by(each) if today.whole(folded(each)) else today.find(each)
        for each in YUGIOH_TODAY.nicknames
    } == YUGIOH_TODAY.nicknames
    assert not any(goat.is_newcomer(each) for each in NICKNAMES["yugioh"])
    assert (goat.find("Gamma"), goat.find("Veiler")) == ("Gamma The Magnet Warrior", "Effect Veiler")
    assert {each for each in NICKNAMES["yugioh"] if today.meanings(each) != goat.meanings(each)} == {"Crossout"}


@pytest.mark.parametrize("word", ["Zeus", "Apo", "Link Spider", "Qliphort Scout"])
def test_an_older_era_gives_its_reason_for_refusing_a_monster(word, capsys):
    with pytest.raises(InputError, match="has no rules for them"):
        when(word, "edison")
    assert main(["cards", "--rules", "goat", word]) == 2
    assert "Monsters came in" in capsys.readouterr().err


@pytest.mark.parametrize(
    "name", ["hand-traps-damage-step", "chain-blocking", "called-by-the-grave", "dodging-impermanence", "nibiru-count"]
)
def test_a_worked_example_runs_as_it_expects(name):
    assert main(["run", name]) == 0


@pytest.mark.parametrize(
    ("example", "card", "at", "rule", "words"),
    [
        ("hand-traps-damage-step", "Ash", "after_calculation", "timing.step", "negate an activation"),
        ("chain-blocking", "Ash", None, "timing.answers", "chain blocked"),
        ("nibiru-count", "Nib", None, "activation.condition", "has Summoned 4 monsters"),
    ],
)
def test_why_a_hand_trap_must_wait(example, card, at, rule, words):
    verdict = why(example, card, at)
    assert [each.rule for each in verdict.reasons] == [f"ygo.{rule}"]
    assert words in said(verdict)


def test_why_impermanence_was_dodged():
    assert "ygo.effect.target_lost" in [each.rule for each in explain("dodging-impermanence")]


def test_why_a_link_summon_lacks_a_zone():
    verdict = why(
        position({"field": [KAGARI, "Sangan", "Gemini Elf"], "extra": ["S:P Little Knight", "I:P Masquerena"]}), "IP"
    )
    assert [each.rule for each in verdict.reasons] == ["ygo.zones.linked"]
    assert "Kagari is in A's Left Extra Monster Zone" in said(verdict)


@pytest.mark.parametrize(
    ("field", "card", "words"),
    [
        (["Gemini Elf", "Sangan"], DWELLER, "Sangan is Level 3, and Abyss Dweller is Rank 4"),
        (["Gemini Elf", "Sheep Token"], DWELLER, "a token is never Xyz Material"),
        (["Gemini Elf", "Gagaga Cowboy"], DWELLER, "Gagaga Cowboy has no Level"),
        (["Gemini Elf", {"card": "Sangan", "position": "set"}], PHOENIX, "Sangan is face-down"),
        (["Sangan", "Sangan"], PHOENIX, "different names"),
        (["Sangan", "Gemini Elf"], "Knightmare Unicorn", "must count exactly 3"),
        (["Gagaga Cowboy"], "Divine Arsenal AA-ZEUS - Sky Thunder", "goes on top of Gagaga Cowboy only if"),
    ],
)
def test_why_names_the_monster_that_is_no_material(field, card, words):
    verdict = why(position({"field": field, "extra": [card]}), card)
    assert not verdict.legal and words in said(verdict)


@pytest.mark.parametrize(
    ("side", "card", "words"),
    [
        ({"field": SCALES, "hand": ["Qliphort Helix"]}, "Helix", None),
        ({"field": SCALES, "extra": ["Qliphort Helix"]}, "Helix", None),
        ({"field": SCALES, "hand": ["Gemini Elf"]}, "Gemini Elf", 'non-"Qli"'),
        ({"field": SCALES, "hand": ["Qliphort Helix", "Gemini Elf"]}, "Gemini Elf", 'non-"Qli"'),
        ({"field": SCALES, "hand": ["Qliphort Helix", "Effect Veiler"]}, "Veiler", "Level 1"),
        ({"field": SCALES[:1], "hand": ["Qliphort Helix"]}, "Helix", "both Pendulum Zones"),
        ({"field": [*SCALES, KAGARI], "extra": ["Qliphort Helix"]}, "Helix", "Extra Monster Zone"),
        ({"field": SCALES, "hand": ["Qliphort Helix"]}, "Scout", None),
        ({"field": SCALES}, "Scout", "Level above 1 and below 9"),
    ],
)
def test_why_about_a_pendulum_summon(side, card, words):
    verdict = why(position(side), card, verb="special_summon")
    assert verdict.legal is (words is None)
    assert words is None or words in said(verdict)


def test_when_knows_every_card_of_todays_game():
    for name in YUGIOH_TODAY.names() & set(load_rules("modern").card_names()):
        for effect in when(name, "modern").effects["ygo-modern"]:
            assert effect.states or effect.by_effect or effect.kind == "continuous", name
            assert "declares no" not in effect.remark, name


@pytest.mark.parametrize(
    ("card", "steps", "words"),
    [
        ("Veiler", MAIN_PHASES, "Only in the opponent's turn"),
        ("Nibiru", MAIN_PHASES, "Spell Speed 2"),
        ("Evenly", ("battle_phase.end_step",), "from the hand too"),
        ("Carrier", MAIN_PHASES, "While it is a Pendulum Scale"),
        ("Ratpier", MAIN_PHASES, "As a material it gives its monster this. Ignition Effect"),
        ("Jet Synchron", MAIN_PHASES, "used to Summon"),
    ],
)
def test_when(card, steps, words):
    found = when(card, "modern")
    assert found.windows["ygo-modern"] == steps
    assert words in str(found)


@pytest.mark.parametrize(
    ("card", "is_there"),
    [
        ("Ash", False),
        ("Ogre", False),
        ("Imperm", False),
        ("Belle", True),
        ("Raye", True),
        ("Whiptail", True),
        ("Electrumite", False),
    ],
)
def test_when_in_the_damage_step(card, is_there):
    assert any(".damage_step" in each for each in when(card, "modern").windows["ygo-modern"]) is is_there


def test_compare_says_why_the_older_eras_refuse_a_scenario(capsys):
    (parting,) = compare("chain-blocking").partings
    assert parting.happens["ygo-2010"].startswith("It is refused: Knightmare Phoenix is a Link Monster")
    assert [each.title for each in parting.causes] == ["Xyz, Pendulum and Link Monsters"]
    assert main(["compare", "chain-blocking"]) == 0
    assert capsys.readouterr().out.count("It is refused") == 3


def test_compare_counts_the_cards_that_one_era_lacks_apart():
    found = differences("edison", "modern")
    assert list(found.only) == ["ygo-modern"] and DWELLER in found.only["ygo-modern"]
    assert not any("Not implemented." in each.said.values() for each in found.cards)


LINK_CLIMB = {
    "field": ["Mad Sword Beast", "Sangan", "Mystic Lamp", "Ooguchi"],
    "extra": ["I:P Masquerena", "Knightmare Unicorn", "Accesscode Talker"],
}
WALL = {"card": "Blue-Eyes White Dragon", "position": "defense"}


@pytest.mark.parametrize(
    ("a", "b", "summoned"),
    [
        (
            {"field": ["Gemini Elf", "Mystical Elf"], "extra": ["Gagaga Cowboy"]},
            {"life": 800, "field": [WALL]},
            "Gagaga Cowboy",
        ),
        (LINK_CLIMB, {"life": 5300, "field": [WALL]}, "Accesscode Talker"),
    ],
)
def test_solve_wins_through_the_extra_deck(a, b, summoned):
    solution = solve(position(a, b), nodes=20_000)
    assert solution.wins and summoned in [line.get("special_summon") for line in solution.script]
    assert load_scenario(solution.scenario).run().runner.game.winner == "A"


def test_solve_finds_the_zone_that_a_win_needs():
    side = {"field": [{"card": "Decode Talker", "slot": "extra_right"}], "hand": ["Mystical Elf"]}
    solution = solve(position(side, {"life": 3600}))
    assert solution.wins and load_scenario(solution.scenario).run().runner.game.winner == "A"


def test_zones_that_nothing_minds_cost_the_search_nothing():
    side = {"field": ["Sangan"], "hand": ["Gemini Elf", "Waboku", "Mirror Force"]}
    plain, with_zones = (solve(position(side, choose_zones=each)) for each in (False, True))
    assert plain.wins is with_zones.wins is False
    assert with_zones.nodes < 3 * plain.nodes
