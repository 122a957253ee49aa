"""Everything on which two rule sets of one game differ."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from ygo_fsm.chart.model import Chart
from ygo_fsm.core.registry import load_rules
from ygo_fsm.core.ruleset import RuleSet
from ygo_fsm.files.errors import InputError

_NO_RULING = "No ruling of its own."


class Ruling(NamedTuple):
    """One rule, or one card's text, as two rule sets have it."""

    id: str
    """The id of a chart's difference, or a card's name."""
    title: str
    said: dict[str, str]
    """By rule set."""


@dataclass(frozen=True)
class Differences:
    rule_sets: tuple[str, str]
    rules: tuple[Ruling, ...]
    cards: tuple[Ruling, ...]
    only: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """By rule set, the cards that the other cannot play."""

    @property
    def same(self) -> bool:
        return not (self.rules or self.cards or self.only)

    def as_json(self) -> dict[str, Any]:
        listed = {"differences": [each._asdict() for each in self.rules], "cards": [c._asdict() for c in self.cards]}
        return {"same": self.same, "rules": self.rule_sets, **listed, "only": self.only}


def differences(
    first: str | RuleSet[Any], second: str | RuleSet[Any], machines: str | Path | None = None
) -> Differences:
    one, other = load_rules(first, machines), load_rules(second, machines)
    if one.chart.game != other.chart.game:
        raise InputError(f"{one.name} and {other.name} are different games; compare two rule sets of one game")
    ids = dict.fromkeys([*one.chart.differences, *other.chart.differences])
    rules = [ruling(each, one.chart, other.chart) for each in ids if _differs(each, one.chart, other.chart)]
    own = {each.name: set(each.card_names()) for each in (one, other)}
    shared = own[one.name] & own[other.name]
    only = {name: tuple(sorted(cards - shared, key=str.casefold)) for name, cards in own.items() if cards - shared}
    cards = card_differences(sorted(shared, key=str.casefold), one, other)
    return Differences((one.name, other.name), tuple(rules), tuple(cards), only)


def ruling(difference_id: str, *charts: Chart) -> Ruling:
    entries = {chart.name: chart.differences.get(difference_id) for chart in charts}
    title = next(entry.title for entry in entries.values() if entry)
    return Ruling(difference_id, title, {name: entry.note if entry else _NO_RULING for name, entry in entries.items()})


def card_differences(names: Iterable[str], one: RuleSet[Any], other: RuleSet[Any]) -> list[Ruling]:
    """Each of these cards that the two describe differently, without the clauses that they share."""
    found = []
    known = [set(rules.card_names()) for rules in (one, other)]
    for name in names:
        first, second = (
            (info.kind, *info.text) if name in own and (info := rules.card_info(name)) else ("Not implemented.",)
            for rules, own in zip((one, other), known, strict=True)
        )
        if first != second:
            said = {one.name: _only_in(first, second), other.name: _only_in(second, first)}
            found.append(Ruling(name, f"The text of {name}", said))
    return found


def _only_in(text: tuple[str, ...], other: tuple[str, ...]) -> str:
    return " ".join(clause for clause in text if clause not in other) or "No such clause."


def _differs(difference_id: str, one: Chart, other: Chart) -> bool:
    first, second = one.differences.get(difference_id), other.differences.get(difference_id)
    if first is None or second is None:
        return True
    if any(one.options.get(name) != other.options.get(name) for name in (*first.options, *second.options)):
        return True
    return _without_asides(first.note) != _without_asides(second.note)


def _without_asides(note: str) -> str:
    """A ruling is the same whether or not it is marked "(unconfirmed)"."""
    return re.sub(r" \([^)]*\)", "", note)
