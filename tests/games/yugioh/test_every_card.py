"""Every clause, cost, limit and condition of every card decides some scenario: without it that scenario fails."""

import pytest

from tests.games.yugioh.card_scenarios import CASES, ERAS, FOLDER, filed, fusion_scenarios, names_in, own_scenarios
from tests.games.yugioh.mutants import clauses_of, told, untested_clauses, untested_terms
from ygo_fsm import load_rules
from ygo_fsm.files.documents import parse_yaml
from ygo_fsm.files.errors import Origin
from ygo_fsm.games.yugioh.library import file_of
from ygo_fsm.games.yugioh.model.events import CoinTossed, Looked, Revealed
from ygo_fsm.games.yugioh.model.facts import all_facts
from ygo_fsm.scenario import read_documents
from ygo_fsm.scenario.loading import Document
from ygo_fsm.scenario.story import story

BEYOND_TELLING = parse_yaml((FOLDER.parent / "beyond-telling.yaml").read_text("utf-8"), "beyond-telling.yaml")
NAMES = [name for name in load_rules(ERAS[-1]).card_names() if clauses_of(name)]


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=pytest.mark.sweep if place % 20 else ()) for place, name in enumerate(NAMES)]
)
def test_each_clause_decides_a_scenario(name):
    assert told(untested_clauses(name)) == []


@pytest.mark.sweep
@pytest.mark.parametrize("name", NAMES)
def test_each_cost_limit_and_condition_decides_a_scenario(name):
    excused, untested = tuple(BEYOND_TELLING.get(name, ())), untested_terms(name)
    assert told(each for each in untested if not each.lacks.startswith(excused)) == []
    assert all(any(each.lacks.startswith(start) for each in untested) for start in excused)


@pytest.mark.parametrize(
    "document",
    [*own_scenarios(), *fusion_scenarios(), *read_documents(CASES / "reference")],
    ids=lambda each: each.text("id") or each.text("title"),
)
def test_scenario(document):
    result = document.scenario().run()
    assert result.passed, "\n".join(map(str, story(result)))


def test_the_scenarios_mirror_the_card_files():
    for file, cards in filed().items():
        for name, scenarios in cards.items():
            assert file == FOLDER / f"{file_of(all_facts()[name]).replace('.', '/')}.yaml"
            assert all(name in names_in(each) for each in scenarios), name


def test_a_search_in_vain_shows_the_deck_but_not_its_order():
    players = {"A": {"hand": ["Terraforming"], "deck": ["Waboku", "Feral Imp"]}}
    data = {"rules": ERAS[0], "players": players, "script": [{"by": "A", "activate": "Terraforming"}]}
    log = Document(Origin("search"), data).scenario().run().runner.game.log
    assert [each.event.tell("B") for each in log if isinstance(each.event, Revealed)] == [
        "A shows Feral Imp and Waboku."
    ]


def logged(kind, era, players, line):
    data = {"rules": era, "players": players, "script": [{"by": "A", **line}]}
    log = Document(Origin("log"), data).scenario().run().runner.game.log
    return [each.event for each in log if isinstance(each.event, kind)]


@pytest.mark.parametrize(("name", "looks"), [("Feral Imp", [1, 0, 0]), ("Gemini Elf", [1, 1, 0])])
def test_in_2010_mind_crush_sees_the_hand_only_on_a_miss(name, looks):
    players = {"A": {"field": ["Mind Crush"], "hand": ["Battle Ox"]}, "B": {"hand": ["Feral Imp", "Waboku"]}}
    assert [len(logged(Looked, era, players, {"activate": "Mind Crush", "choose": [name]})) for era in ERAS] == looks


@pytest.mark.parametrize("name", ["Nobleman of Crossout", "Nobleman of Extermination"])
@pytest.mark.parametrize("era", ERAS[1:])
def test_a_nobleman_shows_both_decks(era, name):
    deck, field = ["Waboku", "Feral Imp"], [{"card": "Man-Eater Bug", "position": "set"}, "Mirror Force"]
    players = {"A": {"hand": [name], "deck": deck}, "B": {"field": field, "deck": deck}}
    shown = [each.tell() for each in logged(Revealed, era, players, {"activate": name})]
    assert shown == [f"{player} shows Waboku and Feral Imp." for player in "AB"]


def test_today_royal_tribute_shows_no_hand():
    field = [{"card": "Necrovalley", "position": "face_up"}]
    players = {"A": {"field": field, "hand": ["Royal Tribute"]}, "B": {"hand": ["Waboku"]}}
    assert [bool(logged(Revealed, era, players, {"activate": "Royal Tribute"})) for era in ERAS] == [True, True, False]


def outcomes(attacker, defenders, script):
    """For each of many seeds: the coins that were tossed, and how many monsters the opponent has left."""
    for seed in range(24):
        players = {"A": {"field": [attacker]}, "B": {"field": defenders}}
        data = {"rules": ERAS[0], "seed": seed, "players": players, "script": script}
        game = Document(Origin(attacker), data).scenario().run().runner.game
        yield (
            [each.event.side for each in game.log if isinstance(each.event, CoinTossed)],
            len(game.position.monsters("B")),
        )


def test_gatling_dragon_destroys_a_monster_for_each_head():
    script = [{"by": "A", "activate": "Gatling Dragon", "choose": ["Feral Imp"] * 3}]
    seen = {
        (len(coins), coins.count("heads"), left)
        for coins, left in outcomes("Gatling Dragon", ["Feral Imp"] * 3, script)
    }
    assert seen == {(3, heads, 3 - heads) for heads in range(4)}


@pytest.mark.parametrize("call", ["heads", "tails"])
def test_sasuke_samurai_destroys_only_on_a_right_call(call):
    script = [{"by": "A", "attack": "Sasuke Samurai #4", "target": "Gemini Elf", "choose": [call]}]
    seen = {(coins == [call], left) for coins, left in outcomes("Sasuke Samurai #4", ["Gemini Elf"], script)}
    assert seen == {(True, 0), (False, 1)}
