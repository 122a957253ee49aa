"""A run as the list of things that happened, so that two runs can be laid side by side."""

from collections.abc import Iterator, Mapping
from itertools import zip_longest
from typing import Any, NamedTuple

from ygo_fsm.chart.model import Chart
from ygo_fsm.core.events import entries
from ygo_fsm.judge.desk import desk_of
from ygo_fsm.scenario import Result, Runner


class Happening(NamedTuple):
    turn: int
    state: str
    where: str
    text: str
    lines_taken: int
    is_link: bool = False
    """A chain link or stack object counts as the same only if it is made in the same step."""


class Trace(NamedTuple):
    chart: Chart
    result: Result
    happenings: tuple[Happening, ...]


def trace(chart: Chart, result: Result) -> Trace:
    return Trace(chart, result, tuple(_happenings(result.runner)) if result.runner else ())


def _happenings(runner: Runner) -> Iterator[Happening]:
    chart, dialect = runner.game.rules.chart, runner.scenario.dialect
    desk, taken, since = desk_of(chart.game), 0, None
    logs = [(None, runner.opening.position.log), *((beat.line, beat.log) for beat in runner.beats)]
    for line, log in logs:
        taken = line or taken
        for turn, state, event in entries(log, since):
            if desk.is_compared(event) and (text := event.tell()):
                step = desk.rulebook_step(chart, state)
                yield Happening(turn, step, chart.where(step), text, taken, dialect.activation(event) is not None)
        since = log


def same_outcome(one: Trace, other: Trace) -> bool:
    """The same lines are taken, the same links are made in the same steps, and the same board is left."""
    aliases = {**one.chart.aliases, **other.chart.aliases}
    return _outcome(one, aliases) == _outcome(other, aliases)


def _outcome(run: Trace, aliases: Mapping[str, str]) -> tuple[Any, ...]:
    outcome, step = run.result.outcome, desk_of(run.chart.game).rulebook_step
    links = [link | {"at": _renamed(step(run.chart, link["at"]), aliases)} for link in outcome["activations"]]
    return stopped_as(run.result), outcome["turn"], outcome["winner"], _without_keys(outcome["players"]), links


def _without_keys(value: Any) -> Any:
    """A card's key counts what has happened so far, and is no part of the board."""
    if isinstance(value, Mapping):
        return {name: _without_keys(part) for name, part in value.items() if name != "key"}
    return [_without_keys(part) for part in value] if isinstance(value, list | tuple) else value


def stopped_as(result: Result) -> tuple[str, int | None]:
    """How play stopped, whatever the file expected."""
    stop = result.runner.stop if result.runner else None
    return (stop.status, stop.line) if stop else ("illegal" if result.line == 0 else "error", result.line)


def _renamed(step: str, aliases: Mapping[str, str]) -> str:
    """A step that one era has folded into another counts as that other."""
    return ".".join(aliases.get(part, part) for part in step.split("."))


def first_difference(one: Trace, other: Trace) -> int | None:
    """The index of the first happening that two runs do not share; the length of both, if only their ends differ."""
    aliases = {**one.chart.aliases, **other.chart.aliases}

    def key(happening: Happening | None) -> object:
        return happening and (happening.turn, happening.text, happening.is_link and _renamed(happening.state, aliases))

    for index, (first, second) in enumerate(zip_longest(one.happenings, other.happenings)):
        if key(first) != key(second):
            return index
    return None if same_outcome(one, other) else len(one.happenings)


def told_at(index: int, run: Trace, other: Trace) -> str:
    """What one run has where it parts from another."""
    status, line = stopped_as(run.result)
    theirs = other.happenings[index] if index < len(other.happenings) else None
    own = run.happenings[index] if index < len(run.happenings) else None
    if status == "illegal" and line is not None and (own is None or (theirs and theirs.lines_taken >= line)):
        return f"{f'Line {line} is illegal' if line else 'The position is forbidden'}. {run.result.message}"
    if own:
        return f"{own.where}: {own.text}"
    if status == "error":
        return f"{'Play cannot go on' if run.result.runner else 'It is refused'}: {run.result.message}"
    ending = [] if theirs else [row for row in _board(run) if row not in _board(other)]
    return f"Only here does play end with {'; '.join(ending)}." if ending else "Nothing more happens."


def _board(run: Trace) -> list[str]:
    """Each fact of the final position apart, so that those which differ can be picked out."""
    facts = []
    for player, side in _without_keys(run.result.outcome["players"]).items():
        for name, value in side.items():
            for each in value if isinstance(value, list) else ():
                card = dict(each) if isinstance(each, Mapping) else {"card": each}
                lead = f"{player}'s {card.pop('card', 'card')}"
                facts += [f"{lead} ({name})", *(f"{lead} ({key}: {part})" for key, part in card.items())]
            if not isinstance(value, list):
                facts.append(f"{player}'s {name} at {value}")
    return facts
