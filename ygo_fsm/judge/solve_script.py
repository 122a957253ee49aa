"""Writes a winning line as a script that a person would write, and that needs nothing added to the position."""

import time
from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile, zip_longest
from typing import Any

from ygo_fsm.bots.tactics import tactics_of
from ygo_fsm.core.moves import PASS, Move
from ygo_fsm.files.errors import InputError
from ygo_fsm.scenario import Beat, Runner, Scenario, record
from ygo_fsm.scenario.recording import without_script
from ygo_fsm.scenario.schema import OPTION

Line = dict[str, Any]


def with_script(scenario: Scenario, script: Sequence[Line]) -> dict[str, Any]:
    """The values of a scenario's position, with another script."""
    return without_script(scenario, scenario.data) | {"script": list(script)}


def script_for(scenario: Scenario, moves: Sequence[Move], deadline: float) -> list[Line]:
    """`moves` are those given to `play` since `scenario.start()`, and end the game.

    The script is exact from the start, and is then made plainer a line at a time until `time.monotonic` is `deadline`.
    """
    recorded = Scenario(record(scenario, moves), scenario.rules, scenario.origin)
    beats = recorded.runner().run().beats

    def started(script: Sequence[Line]) -> Runner:
        return Scenario(with_script(scenario, script), scenario.rules, scenario.origin).runner()

    def wins_alike(trial: Sequence[Line], course: Callable[[Runner], Iterator[object]], wanted: list[object]) -> bool:
        try:
            runner = started(trial)
        except InputError:
            return False
        is_alike = all(met == meant for met, meant in zip_longest(course(runner), wanted))
        return is_alike and runner.game.over and runner.stop is not None and runner.stop.status == "ok"

    # The recorder tells copies of a card apart by ids that it adds to the position. Here a number does that at first.
    ids = {name: recorded.placed[n] for name, n in recorded.ids.items() if name not in scenario.ids}
    names = {name: placed.entry.card for name, placed in ids.items()}
    with_holders = {name: f"{placed.player}/{placed.entry.card}" for name, placed in ids.items()}
    written = recorded.data["script"]
    taken = [(written[beat.line - 1], beat) for beat in beats if beat.line]
    script = [line if _renamed(line, names) == line else _numbered(line, beat) for line, beat in taken]
    numbered = [place for place, line in enumerate(script) if line != written[place]]
    script += _to_the_end(beats)
    if not wins_alike(script, _choices, list(_choices(recorded.runner()))):
        raise RuntimeError("the winning line cannot be written as a script")

    positions = list(_positions(started(script))) if numbered else []
    for place in takewhile(lambda _: time.monotonic() < deadline, reversed(numbered)):
        lines = (_renamed(written[place], renaming) for renaming in (names, with_holders))
        trials = ([*script[:place], line, *script[place + 1 :]] for line in lines)
        script = next((trial for trial in trials if wins_alike(trial, _positions, positions)), script)
    choices = list(_choices(started(script)))
    for place in takewhile(lambda _: time.monotonic() < deadline, reversed(range(len(script)))):
        script = next((trial for trial in _plainer(script, place) if wins_alike(trial, _choices, choices)), script)
    return script


def _choices(runner: Runner) -> Iterator[object]:
    """Runs a script, and yields when each choice was made and which option it took."""
    while beat := runner.step():
        if beat.decision and len(beat.decision.options) > 1:
            yield len(runner.beats), beat.decision.options.index(beat.move)


def _positions(runner: Runner) -> Iterator[object]:
    """Runs a script, and yields the position after each choice. Which of two like copies moved does not show."""
    game, tactics = runner.game, tactics_of(runner.game.rules.chart.game)
    for _ in _choices(runner):
        yield "" if game.decision and game.decision.is_question else tactics.fingerprint(game)


def _renamed(line: Line, names: dict[str, str]) -> Line:
    def word(value: Any) -> Any:
        return [word(each) for each in value] if isinstance(value, list) else names.get(value, value)

    return {key: word(value) for key, value in line.items()}


def _numbered(line: Line, beat: Beat) -> Line:
    assert beat.decision is not None
    place = {key: line[key] for key in ("at", "turn") if key in line}
    return {"by": line["by"], OPTION: beat.decision.options.index(beat.move) + 1} | place


def _to_the_end(beats: Sequence[Beat]) -> Iterator[Line]:
    """A line for each forced move after the last choice, or a run could stop short of a win in a later phase."""
    last = max((number for number, beat in enumerate(beats) if beat.line), default=-1)
    for beat in beats[last + 1 :]:
        if beat.move:
            yield {"by": beat.move.player} | ({PASS: True} if beat.move.verb == PASS else {OPTION: 1}) | _at(beat)


def _at(beat: Beat) -> Line:
    return {"at": beat.transition.source}


def _plainer(script: list[Line], place: int) -> Iterator[list[Line]]:
    """Scripts that say less in one line, the plainest first."""
    before, line, after = script[:place], script[place], script[place + 1 :]
    if PASS in line or OPTION in line:
        yield before + after
    if before and before[-1]["by"] == line["by"] and set(line) <= {"by", "choose", "at"}:
        merged = {key: value for key, value in before[-1].items() if key != "at"}
        merged["choose"] = [*merged.get("choose", ()), *line["choose"]]
        yield [*before[:-1], merged | {key: before[-1][key] for key in ("at",) if key in before[-1]}, *after]
    parts = line.get("at", "").split(".")
    yield [*before, {key: value for key, value in line.items() if key != "at"}, *after]
    for length in range(1, len(parts)):
        yield [*before, line | {"at": ".".join(parts[:length])}, *after]
