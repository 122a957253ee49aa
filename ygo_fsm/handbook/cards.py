"""The table of cards by step, from the judge's `when`."""

from collections.abc import Mapping, Sequence
from typing import Any

from ygo_fsm.chart.model import Chart
from ygo_fsm.core.ruleset import RuleSet
from ygo_fsm.handbook.document import Aside, Block, Inline, Marked, Paragraph, Table, Text
from ygo_fsm.judge import rulebook_steps
from ygo_fsm.judge.answers import Kind
from ygo_fsm.judge.desk import desk_of

TITLE = "Cards by step"
Cells = Mapping[str, Mapping[str, str]]
"""By card and then by step, the words of a cell."""

_WORDS: Mapping[Kind, str] = {
    "activated": "use",
    "trigger": "trigger",
    "applies": "applies",
    "delayed": "later",
    "continuous": "begins",
}
_BY_EFFECT, _APPLIES_BY_EFFECT = "(trigger)", "(applies)"
_MEANINGS = {
    "use": "a player may choose to use it",
    "trigger": "it triggers there",
    _BY_EFFECT: "it triggers there only if another card's effect brings its event about",
    "applies": "it applies there, and nobody can respond",
    _APPLIES_BY_EFFECT: "it applies there only if another card's effect brings its event about",
    "later": "a delayed part of its effect happens there",
    "begins": "its continuous effect may begin to apply there, and then applies at all times",
}


def card_cells(rules: RuleSet[Any]) -> Cells:
    """Cards that have no window are left out. So are all, if they all work in one and the same step."""
    found, desk = {}, desk_of(rules.chart.game)
    for card in sorted(rules.card_names(), key=str.casefold):
        words: dict[str, set[str]] = {}
        for effect in desk.effects(rules, card):
            indirectly = _APPLIES_BY_EFFECT if effect.kind == "applies" else _BY_EFFECT
            for states, word in ((effect.states, _WORDS[effect.kind]), (effect.by_effect, indirectly)):
                for step in rulebook_steps(rules.chart, states):
                    words.setdefault(step, set()).add(word)
        if words:
            found[card] = {step: _cell(said) for step, said in words.items()}
    return found if len({step for row in found.values() for step in row}) > 1 else {}


def card_table(chart: Chart, cells: Cells, other_eras: Sequence[tuple[Chart, Cells]]) -> list[Block]:
    used = {step for row in cells.values() for step in row}
    steps = [step for step in rulebook_steps(chart) if step in used]

    def cell(card: str, step: str) -> Text:
        words = cells[card].get(step, "")
        others = [theirs[card].get(step, "") for era, theirs in other_eras if card in theirs and step in era.states]
        return Marked(words) if words and any(each != words for each in others) else words

    shown = {word for row in cells.values() for words in row.values() for word in words.split(", ")}
    key: list[Inline] = [f"{word}: {meaning}" for word, meaning in _MEANINGS.items() if word in shown]
    marks: list[Inline] = [Marked("marked"), ": another era has this step, and says otherwise"]
    rows = [[card, *(cell(card, step) for step in steps)] for card in cells]
    about = "When each card can work, if its own conditions are met. A card with no window of its own is not listed."
    legend = Aside("What the words mean", [*key, *([marks] if other_eras else [])])
    around = dict.fromkeys(each.path for step in steps for each in chart.steps(step))
    choices = [(path, _heading(chart, path)) for path in around]
    table = Table(["Card", *(_heading(chart, step) for step in steps)], rows, True, steps, choices)
    return [Paragraph(about), legend, table]


def _cell(words: set[str]) -> str:
    implied = {f"({word})" for word in words}
    return ", ".join(word for word in _MEANINGS if word in words - implied)


def _heading(chart: Chart, step: str) -> str:
    *above, state = chart.steps(step)
    return f"{above[-1].title}: {state.heading}" if above else state.heading
