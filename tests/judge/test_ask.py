import json

import pytest
import yaml

from tests.judge.asked import BATCHES, mark, rows
from ygo_fsm import Unreadable, ask, load_rules, load_scenario
from ygo_fsm.cli import main
from ygo_fsm.scenario.sentences.idiom import idiom_of
from ygo_fsm.scenario.sentences.scanning import Scanner

RUSH = (
    "A has Gemini Elf and a Set Rush Recklessly. B has a face-down Man-Eater Bug. "
    "A attacks Man-Eater Bug with Gemini Elf. Can A use Rush Recklessly in the Damage Step?"
)
MOST_UNANSWERED = 6
NO_MISREADING = "(the engine rules otherwise)"
"""Marks a question that is read rightly, where a card or rule departs from the ruling."""


@pytest.mark.parametrize(
    "batch", [BATCHES[0], *(pytest.param(each, marks=pytest.mark.sweep) for each in BATCHES[1:])], ids=lambda p: p.stem
)
def test_questions_from_published_rulings(batch):
    marks = [(mark(row)[0], row) for row in rows(batch)]
    assert len(marks) == 60
    assert [row["question"] for result, row in marks if result == "wrong" and NO_MISREADING not in row["ruling"]] == []
    assert sum(result == "unanswered" for result, _ in marks) <= MOST_UNANSWERED


@pytest.mark.parametrize(
    ("question", "holds"),
    [
        ("I have Vayu and Sirocco in the grave. Can I banish Vayu and Sirocco to summon Armed Wing?", True),
        ("I have Mali in grave. Can I banish Mali to summon another Mali from my deck?", True),
        ("I have Crow in hand. Can I banish Necro Gardna?", True),
        ("I tribute Stardust to negate Mirror Force. Does it come back in the End Phase?", True),
        ("My Goyo kills Shura. Can I take it?", True),
        ("My Catastor attacks his set Ryko. Does Ryko get its effect?", True),
        ("I summon Caius and target his set card. He Bottomlesses Caius. Is the set card still banished?", True),
        ("I summon Debris Dragon and bring back Dandylion. Can I synchro them into Black Rose?", True),
        ("I discard Dandylion to special summon Quickdraw. Do I get tokens?", True),
        ("Does Jinzo start a chain?", False),
    ],
)
def test_how_edisons_players_speak(question, holds):
    assert ask(question, "edison").holds is holds


@pytest.mark.parametrize("question", ["Does Rai-Oh stop my Sangan?", "Does Breaker start a chain?"])
def test_a_card_with_effects_of_both_kinds_needs_more_words(question):
    with pytest.raises(Unreadable, match="chain"):
        ask(question, "edison")


def test_a_part_of_a_name_means_the_card_of_its_time():
    assert "Reflect Bounder" in ask("Can Reflect attack?", "goat").verdict
    with pytest.raises(Unreadable, match="could be"):
        ask("Can Reflect attack?", "edison")


def test_a_yes_has_its_ground_and_source():
    answer = ask(RUSH, "goat")
    assert (answer.legal, answer.reasons) == (True, ())
    assert "change ATK or DEF" in answer.notes[0]
    assert "Battle Phase Game Mechanic (2005 article): Damage Step, sub-step 3" in answer.notes[0]


def test_the_command_prints_json_saves_and_draws(tmp_path, capsys):
    question = RUSH.replace("Rush Recklessly", "Book of Moon")
    saved, picture = tmp_path / "ruling.yaml", tmp_path / "board.png"
    assert main(["ask", "--rules", "goat", question, "--json", "--save", str(saved), "--picture", str(picture)]) == 0
    printed = json.loads(capsys.readouterr().out)
    (reason,) = printed["reasons"]
    assert (printed["legal"], reason["rule"]) == (False, "ygo.timing.step")
    assert "Damage Step" in reason["source"]
    assert reason["page"] == "ygo-2005/rules.html?q=ygo.timing.step"
    assert yaml.safe_load(saved.read_text("utf-8"))["script"] == printed["understood"]["script"]
    assert load_scenario(saved).run().line == 2
    assert picture.read_bytes().startswith(b"\x89PNG")


def test_a_picture_of_another_kind_is_refused(tmp_path, capsys):
    assert main(["ask", RUSH, "--picture", str(tmp_path / "board.gif")]) == 2
    assert ".svg or .png" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("question", "rule"),
    [
        (
            "I have BLS in the Graveyard, not properly Summoned. Can I use Premature Burial on it?",
            "activation.feasible",
        ),
        ("I have already Normal Summoned this turn. Can I Set Sangan?", "summon.once_a_turn"),
        ("My Gemini Elf has attacked this turn. Can it attack again?", "attack.once_a_turn"),
        ("A has Chaos Sorcerer that has used its effect. B has Jinzo. Can A use Chaos Sorcerer?", "activation.limit"),
    ],
)
def test_history_is_told_in_sentences(question, rule):
    answer = ask(question, "goat")
    assert (answer.legal, [each.rule for each in answer.reasons]) == (False, [f"ygo.{rule}"])


@pytest.mark.parametrize(
    ("question", "rules", "holds"),
    [
        ("Can I use Ring of Destruction on a face-down monster?", "goat", False),
        ("BLS attacks and destroys Sangan. Can it attack again?", "goat", True),
        (
            "Gemini Elf attacks my face-down Sangan. After it's flipped, can I use Book of Moon on Gemini Elf?",
            "goat",
            False,
        ),
        ("I went first and summoned Gemini Elf. Can I attack?", "goat", False),
        ("I Set Sangan last turn. Can I Flip Summon it now?", "goat", True),
        ("Gemini Elf attacks Sangan. Can I use Sakuretsu Armor?", "goat", True),
        ("I summon Shura with Black Whirlwind on the field. Do I get to search?", "edison", True),
        ("I Normal Summon Exiled Force. Do I have priority to use it before Torrential?", "modern", False),
        ("I just cast Grizzly Bears. Can it attack this turn?", "mtg", False),
        ("Can I cast Lightning Bolt in my opponent's end step?", "mtg", True),
    ],
)
def test_what_players_leave_unsaid(question, rules, holds):
    assert ask(question, rules).holds is holds


def test_an_open_order_is_answered_each_way():
    answer = ask("B has Airknight. A activates Snatch Steal on it. A activates Book of Moon on it. Who controls it?")
    assert [way.verdict for way in answer.ways] == ["B controls Airknight Parshath.", "A controls Airknight Parshath."]
    assert "chained" in answer.ways[0].condition


def test_a_card_of_nobodys_is_tried_as_each_players():
    answer = ask("Swords of Revealing Light is face-up. I control Gemini Elf. Can I attack?", "goat")
    assert (answer.legal, [way.legal for way in answer.ways]) == (None, [True, False])


def test_a_refusal_points_and_suggests():
    with pytest.raises(Unreadable) as caught:
        ask("A has Jinzo. A yeets Sangan with Jinzo.", "goat")
    refusal = caught.value
    assert refusal.text[slice(*refusal.span)] == "yeets"
    assert "Sangan" in refusal.suggestion
    assert "^^^^^" in str(refusal)


def test_a_card_that_is_nowhere_is_met_with_a_question_that_can_be_answered():
    with pytest.raises(Unreadable) as caught:
        ask("I activate Pot of Greed. Is Jinzo destroyed?", "goat")
    assert ask(caught.value.suggestion, "goat").verdict.startswith("No")


def test_a_choice_that_is_not_there_gets_no_other_move_suggested():
    with pytest.raises(Unreadable, match="Warrior is not among the choices") as caught:
        ask("I activate Tribe-Infecting Virus, discarding Sangan, and declares Warrior", "goat")
    assert caught.value.suggestion is None


@pytest.mark.sweep
@pytest.mark.parametrize("frame", ["Can I chain {}?", "I control {} and Sangan.", "I have Sangan. {} is on the field."])
def test_every_whole_name_is_read_as_its_card(frame):
    idiom = idiom_of(load_rules("modern"))
    for name in idiom.rules.card_names():
        words = list(Scanner(frame.format(f'"{name}"' if name.isdigit() else name), idiom).scan())
        assert name in [word.meaning.get("name") for word in words], name


@pytest.mark.parametrize(
    ("question", "culprit"),
    [
        ("I use Compulsory Evacuation Device on B's Dark Magician of Chaos. Does it go to the hand?", "Dark Magician"),
        ("B has Banisher of the Light. I Tribute Gemini Elf for Jinzo. Does the Elf go to the Graveyard?", "Banisher"),
        ("I attack Amazoness Swords Woman with Gemini Elf. Does my opponent take damage?", "Amazoness Swords Woman"),
    ],
)
def test_a_card_that_sends_something_elsewhere_is_named(question, culprit):
    answer = ask(question, "goat")
    assert answer.holds is False
    assert any(f"effect of {culprit}" in each.message for each in answer.reasons)


def test_an_effect_that_a_card_lacks_gets_a_no():
    answer = ask("A has Breaker. Can A use effect 7 of Breaker?", "goat")
    assert answer.legal is False
    assert "A activates effect 7 of Breaker the Magical Warrior." in answer.reading


def test_a_token_that_is_never_made_has_no_other_cards_past():
    told = "A has Gemini Elf and a Set Scapegoat. B has a Set Solemn Judgment. A activates Scapegoat. B chains Solemn."
    assert ask(f"{told} What is the ATK of the token?", "goat").verdict == "Sheep Token is gone."
