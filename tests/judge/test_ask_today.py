"""`ask` about today's game. questions/todays-sentences.tsv has a model-labelled question for each kind of sentence."""

import re
from pathlib import Path

import pytest

from tests.judge.asked import mark, rows
from ygo_fsm import Unreadable, ask, load_rules, load_scenario
from ygo_fsm.games.nicknames import YUGIOH_TODAY

SENTENCES = rows(Path(__file__).with_name("questions") / "todays-sentences.tsv")


@pytest.mark.parametrize(
    "part", [SENTENCES[::4], pytest.param(SENTENCES, marks=pytest.mark.sweep)], ids=["a quarter", "all"]
)
def test_each_kind_of_sentence(part):
    assert [row["question"] for row in part if mark(row)[0] != "right"] == []


@pytest.mark.parametrize(
    ("question", "rules"),
    [
        ("Can I Ash Pot of Greed?", "ygo-modern"),
        ("Can I use Book of Moon on a Link Monster?", "ygo-modern"),
        ("I Link Summon a monster. Can my opponent use Torrential?", "ygo-modern"),
        ("Can I use Crossout on a face-down Sangan?", "ygo-2005"),
        ("I have Sangan on the field. Can I use Solemn Judgment on Dark Hole?", "ygo-2005"),
        ("Can I cast Lightning Bolt in my opponent's end step?", "mtg"),
    ],
)
def test_the_rule_set_follows_from_the_cards(question, rules):
    answer = ask(question)
    assert answer.rules == rules and f"No rule set is named, so it is {rules}." in answer.assumed


@pytest.mark.parametrize("name", ["Zeus", "Link Spider", "Knightmare Phoenix", "Abyss Dweler", "Qliphort Scout", "Apo"])
@pytest.mark.parametrize("rules", ["goat", "edison"])
def test_an_older_era_refuses_a_newer_monster_with_the_reason(name, rules):
    with pytest.raises(Unreadable, match=r"Monsters came in \d+, and ygo-\d+ has no rules for them"):
        ask(f"Can I use Book of Moon on {name}?", rules)


@pytest.mark.parametrize("question", ["Can I Pendulum Summon Sangan?", "I Link Summon a monster. What happens?"])
def test_an_older_era_refuses_a_newer_summon(question):
    with pytest.raises(Unreadable, match="use ygo-modern"):
        ask(question, "goat")


@pytest.mark.parametrize(
    ("question", "understood", "assumed"),
    [
        ("Can I use Drident on Sangan?", "(with 2 Mystical Elf as material)", "Zoodiac Drident has 2 materials."),
        ("Can I Ash Terraforming?", "in the Deck", "Nothing is said of B's deck"),
        ("I Link Summon Phoenix. Can it attack?", "using Unnamed Monster and", "Knightmare Phoenix is made with"),
        ("Can I Veiler Apo?", "(made with 4 materials)", "was made with 4 materials"),
        ("I activate Ash. Can he chain Called By?", "B activates Reinforcement of the Army", "stands in"),
        ("Can I Pendulum Summon Sangan?", "Timegazer Magician in the Pendulum Zone", "stands in"),
        ("Can I Nib their Apo?", "B has Special Summoned 5 monsters", "B has Summoned enough"),
    ],
)
def test_what_is_supplied_is_said(question, understood, assumed):
    answer = ask(question, "modern")
    assert answer.holds
    assert understood in " ".join(answer.reading) and assumed in " ".join(answer.assumed)


@pytest.mark.parametrize(
    ("question", "rule", "words"),
    [
        ("Can I use Ash in the Damage Step?", "timing.step", "negate an activation"),
        ("Can I Link Summon Phoenix in zone 3?", "zones.linked", "Extra Monster Zone"),
        ("I have Kagari in the EMZ. Can I link Sangan and Jinzo into Phoenix?", "zones.linked", "may use only one"),
        ("My scales are 4 and 7. Can I Pendulum Summon Sangan?", "summon.pendulum", "Sangan is Level 3"),
        ("Can I use Book of Moon on Accesscode?", "activation.feasible", "is a Link Monster"),
        (
            "I link Meluseek and Jinzo into Phoenix. CL1 Meluseek, CL2 Phoenix. Can my opponent Ash Meluseek?",
            "timing.answers",
            "chain blocked",
        ),
    ],
)
def test_a_no_has_its_true_reason(question, rule, words):
    answer = ask(question, "modern")
    assert answer.holds is False
    assert any(each.rule == f"ygo.{rule}" and words in each.message and each.source for each in answer.reasons)


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ("My Accesscode has 5300 ATK. My opponent Veilers it. What is its ATK?", "comes to have 5300 ATK"),
        ("Can I use Exciton?", "tell what else is in play"),
        ("Can I Link Summon Dweller?", "is no Link Monster"),
        ("I have Sangan with 2 materials. Can it attack?", "is no Xyz or Link Monster"),
        ("I have Drident with 99 materials. Can it attack?", "up to 20 materials"),
        ("I have Sangan in zone 2 and Jinzo in zone 2. Can Jinzo attack?", "zone"),
        ("My scales are 2 and 5. Can I Pendulum Summon Sangan?", "name the cards in the Pendulum Zones"),
    ],
)
def test_what_cannot_be_supplied_is_refused(question, cause):
    with pytest.raises(Unreadable, match=cause):
        ask(question, "modern")


def test_a_script_takes_the_same_sentences():
    side = {"field": ["Sangan", "Gemini Elf", "Mystical Elf"], "extra": ["Abyss Dweller", "Knightmare Phoenix"]}
    script = [
        "A overlays Gemini Elf and Mystical Elf into Dweller",
        "A Link Summons Phoenix using Dweller and Sangan into the right EMZ",
    ]
    game = load_scenario({"rules": "modern", "players": {"A": side}, "script": script}).run().runner.game
    assert [(card["card"], card["slot"]) for card in game.view()["players"]["A"]["field"]] == [
        ("Knightmare Phoenix", "extra_right")
    ]


@pytest.mark.sweep
def test_every_newer_card_is_answered_or_pointed_at():
    names = sorted(YUGIOH_TODAY.names() & set(load_rules("modern").card_names()))
    answered = 0
    for name in names:
        try:
            answered += bool(ask(f"Can I use {name}?", "modern").verdict)
        except Unreadable as refusal:
            assert refusal.cause.startswith("tell what"), name
    assert answered > len(names) * 2 / 3


def test_the_questions_of_the_judges_page():
    page = (Path(__file__).parents[2] / "docs" / "judges.md").read_text("utf-8")
    table = re.findall(r"^\| `[a-z-]+` \| (.*\?) \| (Yes|No) \|$", page, re.MULTILINE)
    assert len(table) == 5
    assert [(question, ask(question).verdict.partition(":")[0]) for question, _ in table] == table
