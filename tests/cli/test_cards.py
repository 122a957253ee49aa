import json

import pytest

from ygo_fsm import load_rules
from ygo_fsm.cli import main


def test_json_lists_every_card_one_to_a_line(capsys):
    assert main(["cards", "--rules", "ygo-2005", "--json"]) == 0
    names = [json.loads(line)["name"] for line in capsys.readouterr().out.splitlines()]
    assert sorted(names) == sorted(load_rules("ygo-2005").card_names())
    assert "Zero Gravity" in names


def test_the_list_gives_each_card_its_kind(capsys):
    assert main(["cards", "--rules", "ygo-2010"]) == 0
    assert any(line.startswith("Gemini Elf") and "1900" in line for line in capsys.readouterr().out.splitlines())


def test_a_card_is_described_as_its_era_plays_it(capsys):
    texts = []
    for rules in ("ygo-2005", "ygo-modern"):
        assert main(["cards", "witch", "of", "the", "black", "forest", "--rules", rules]) == 0
        texts.append(capsys.readouterr().out)
    assert all(text.startswith("Witch of the Black Forest\n") and "1500" in text for text in texts)
    assert texts[0] != texts[1]


def test_an_unknown_card_gets_the_nearest(capsys):
    assert main(["cards", "--rules", "ygo-2005", "Sangen"]) == 2
    assert "did you mean 'Sangan'" in capsys.readouterr().err


def test_without_a_rule_set_the_choices_are_listed(capsys):
    assert main(["cards"]) == 2
    assert "ygo-modern" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("search", "has", "lacks"),
    [
        (["goat", "--kind", "Counter Trap"], "Solemn Judgment", "Mirror Force"),
        (["goat", "--kind", "quick play"], "Book of Moon", "Pot of Greed"),
        (["goat", "--kind", "union"], "Y-Dragon Head", "X-Head Cannon"),
        (["goat", "--type", "beast"], "Berserk Gorilla", "Enraged Battle Ox"),
        (["goat", "--type", "winged beast", "--attribute", "wind"], "Harpie Lady", "Luster Dragon"),
        (["goat", "--kind", "trap", "--words", "coin"], "Fairy Box", "Time Wizard"),
        (["goat", "--words", "toss coin"], "Time Wizard", "Dice Jar"),
        (["mtg", "--kind", "instant"], "Lightning Bolt", "Mountain"),
        (["dotr", "--kind", "power up"], "Dragon Treasure", "Baby Dragon"),
    ],
)
def test_a_search_lists_what_fits(capsys, search, has, lacks):
    assert main(["cards", "--json", "--rules", *search]) == 0
    names = {json.loads(line)["name"] for line in capsys.readouterr().out.splitlines()}
    assert has in names
    assert lacks not in names


@pytest.mark.parametrize(
    ("search", "message"),
    [
        (["goat", "--type", "Warior"], "did you mean 'Warrior'"),
        (["mtg", "--attribute", "DARK"], "have no Attribute"),
        (["goat", "Sangan", "--kind", "monster"], "not both"),
    ],
)
def test_a_wrong_search_says_why(capsys, search, message):
    assert main(["cards", "--rules", *search]) == 2
    assert message in capsys.readouterr().err


def test_a_search_that_finds_nothing_says_so(capsys):
    assert main(["cards", "--rules", "goat", "--kind", "union trap"]) == 0
    assert capsys.readouterr().out == "No card fits.\n"
