"""Card ids that stay as they are when cards are added: each game has a list of names that only ever grows.

After declaring new cards, `python -m ygo_fsm.bots.card_ids` adds them to the end of the lists.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ygo_fsm.core.registry import load_rules, rule_set_names
from ygo_fsm.core.ruleset import RuleSet

_FOLDER = Path(__file__).parent / "card_lists"


def listed_names(game: str) -> list[str]:
    file = _FOLDER / f"{game}.txt"
    return file.read_text("utf-8").splitlines() if file.is_file() else []


def names_in_order(rules: RuleSet[Any], first: Sequence[str] | None = None) -> list[str]:
    """`first`, or else the game's list, and then any card that it lacks."""
    known = listed_names(rules.chart.game) if first is None else first
    return [*known, *sorted(set(rules.card_names()).difference(known))]


def extend_lists() -> None:
    for rules in map(load_rules, rule_set_names()):
        text = "".join(f"{name}\n" for name in names_in_order(rules))
        (_FOLDER / f"{rules.chart.game}.txt").write_text(text, "utf-8", newline="\n")


if __name__ == "__main__":
    extend_lists()
