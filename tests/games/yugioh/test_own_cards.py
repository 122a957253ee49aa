"""The worked example of docs/cards.md, and the English that cards make of their declarations."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from ygo_fsm import load_rules
from ygo_fsm.games.yugioh.english.gist import gist

PAGE = Path(__file__).parents[3] / "docs" / "cards.md"
ERAS = ("ygo-2005", "ygo-2010", "ygo-modern")


def test_the_page_runs_as_shown(tmp_path):
    """In a process of its own, since a card stays registered."""
    text = PAGE.read_text("utf-8")
    module, *programs = re.findall(r"(?s)```python\n(.*?)```", text)
    (tmp_path / "my_cards.py").write_text(module, "utf-8")
    done = subprocess.run([sys.executable, "-c", "".join(programs)], cwd=tmp_path, capture_output=True, text=True)
    assert programs and not done.stderr
    assert done.stdout == "".join(re.findall(r"(?s)```text\n(.*?)```", text))


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Mystic Tomato", "Special Summon a DARK monster with 1500 or less ATK from your Deck in Attack Position"),
        ("Cyber Dragon", "if your opponent controls a monster and you control no monsters"),
        ("Mobius the Frost Monarch", "target up to 2 Spells or Traps; destroy the targets"),
        ("Colossal Fighter", "gains 100 ATK for each Warrior monster in either Graveyard"),
        ("Blackwing - Gale the Whirlwind", "the ATK and DEF of the target are halved"),
        ("Red Dragon Archfiend", "all other monsters you control that have not attacked this turn"),
        ("Emergency Teleport", "and banish it in the End Phase"),
        ("Turtle Oath", 'Ritual Summon a "Crab Turtle" from your hand (to do so, use Tributes'),
        ("Time Wizard", "call heads or tails, toss a coin, and if the call is right"),
        ("Goblin Thief", "your opponent takes 500 damage, and you gain 500 LP"),
        ("Legendary Black Belt", '"Chu-Ske the Mouse Fighter", "Monk Fighter" or "Master Monk"'),
        ("Armed Dragon LV7", 'Only the effect of "Armed Dragon LV5" may Special Summon it'),
        ("Drillroid", "if this card attacks a Defense Position monster"),
    ],
)
def test_a_card_describes_itself(name, words):
    assert words in " ".join(load_rules(ERAS[0]).card_info(name).text)


@pytest.mark.parametrize("era", ERAS)
def test_no_description_shows_its_machinery(era):
    rules = load_rules(era)
    texts = [re.sub('".*?"', "NAME", text) for name in rules.card_names() for text in rules.card_info(name).text]
    machinery = r"[_{}]|\(s\)|  | [,.;]|None|such that|not so that|\b(\w+) \1\b"
    assert [text for text in texts if re.search(machinery, text)] == []


@pytest.mark.parametrize("era", ERAS)
def test_an_effect_has_a_short_label(era):
    rules = load_rules(era)
    effects = [rules.spec(name).effects for name in rules.card_names()]
    gists = [gist(ability.effect) for several in effects if len(several) > 1 for ability in several]
    assert [each for each in gists if not 2 <= len(each.split()) <= 12] == []
