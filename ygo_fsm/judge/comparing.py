"""`compare`: one scenario in every era, where the runs part, and the rule that parts them."""

import json
import shutil
from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from ygo_fsm.chart.display import described
from ygo_fsm.core.registry import folder_of, load_rules
from ygo_fsm.core.ruleset import RuleSet
from ygo_fsm.files.errors import InputError, folded
from ygo_fsm.judge.era_differences import Ruling, card_differences, ruling
from ygo_fsm.judge.eras import chart_file, eras_of
from ygo_fsm.judge.traces import Trace, first_difference, same_outcome, stopped_as, told_at, trace
from ygo_fsm.scenario import Result, Scenario, load_scenario


class Parting(NamedTuple):
    """The first point at which a rule set's run leaves its parent's."""

    after: str | None
    """The last thing that happens in both."""
    happens: dict[str, str]
    """What happens next, by rule set."""
    causes: tuple[Ruling, ...]
    """The era's rule, or the cards whose texts differ."""
    position: int
    """How many things have happened in both."""

    @property
    def headline(self) -> str:
        lead = " and ".join(self.happens)
        return f"{lead} part after: {self.after}" if self.after else f"{lead} part at once."

    def as_json(self) -> dict[str, Any]:
        return self._asdict() | {"causes": [cause._asdict() for cause in self.causes]}


@dataclass(frozen=True)
class Comparison:
    scenario: Scenario
    traces: Mapping[str, Trace]
    partings: tuple[Parting, ...]
    """The earliest first."""

    __str__ = described

    @property
    def results(self) -> dict[str, Result]:
        return {name: run.result for name, run in self.traces.items()}

    @property
    def same(self) -> bool:
        return not self.partings

    def as_json(self) -> dict[str, Any]:
        results = {name: result.as_json() for name, result in self.results.items()}
        partings = [parting.as_json() for parting in self.partings]
        return {"id": self.scenario.id, "same": self.same, "results": results, "partings": partings}


def compare(source: Scenario | str | Path | Mapping[str, Any], machines: str | Path | None = None) -> Comparison:
    """Plays a scenario under every rule set of its game. What the file expects has no bearing on `same`."""
    scenario = source if isinstance(source, Scenario) else load_scenario(source, machines=machines)
    eras = {name: load_rules(name, machines) for name in eras_of(scenario.rules.name, machines)}
    traces = {name: _play(scenario, rules) for name, rules in eras.items()}
    if all(stopped_as(run.result)[0] == "error" for run in traces.values()):
        raise InputError(str(traces[scenario.rules.name].result.message))
    partings = []
    for name, rules in eras.items():
        for parent in rules.chart.lineage[-2:-1]:
            older, newer = traces[parent], traces[name]
            index = None if same_outcome(older, newer) else first_difference(older, newer)
            if index is not None:
                happens = {parent: told_at(index, older, newer), name: told_at(index, newer, older)}
                if ids := _rules_behind(scenario, newer, index, Path(machines or folder_of(name))):
                    causes: tuple[Ruling, ...] = tuple(ruling(each, older.chart, newer.chart) for each in ids)
                else:
                    told = [" ".join(happens.values()), *(each.text for each in reversed(newer.happenings[:index]))]
                    causes = _cards_behind(scenario, eras[parent], rules, told)
                partings.append(Parting(older.happenings[index - 1].text if index else None, happens, causes, index))
    return Comparison(scenario, traces, tuple(sorted(partings, key=lambda parting: parting.position)))


def _play(scenario: Scenario, rules: RuleSet[Any]) -> Trace:
    try:
        result = Scenario(scenario.data, rules, scenario.origin).run()
    except InputError as error:  # such as a state or a kind of monster that this era lacks
        result = Result(scenario.id, "error", message=str(error) if rules is scenario.rules else error.cause)
    return trace(rules.chart, result)


def _rules_behind(scenario: Scenario, run: Trace, index: int, machines: Path) -> list[str]:
    """By experiment: an era's differences are added to its parent in order, until play goes that era's way.

    Differences that make a whole chart only together are blamed together. None is blamed if play goes that way
    without any, since all that has then changed is the cards' texts.
    """
    name, written = run.chart.name, chart_file(run.chart.name, machines)
    own = list(written.get("differences", ()))
    with TemporaryDirectory() as folder:
        Path(folder, "templates").mkdir()
        for path in (*machines.glob("*.yaml"), *machines.glob("templates/*.yaml")):
            shutil.copyfile(path, Path(folder, path.relative_to(machines)))

        @cache
        def with_first(count: int) -> RuleSet[Any] | None:
            text = json.dumps({**written, "differences": own[:count]}, ensure_ascii=False)
            Path(folder, f"{name}.yaml").write_text(text, "utf-8")
            try:
                return load_rules(name, folder)
            except InputError:
                return None

        def whole_up_to(count: int) -> int:
            return next((fewer for fewer in range(count, 0, -1) if with_first(fewer)), 0)

        def goes_its_way(count: int) -> bool:
            rules = with_first(whole_up_to(count))
            parted = first_difference(_play(scenario, rules), run) if rules else index
            return parted is None or parted > index

        needed = bisect_left(range(len(own)), True, key=goes_its_way)
        return [each["id"] for each in own[whole_up_to(needed - 1) : needed]]


def _cards_behind(scenario: Scenario, parent: RuleSet[Any], child: RuleSet[Any], told: list[str]) -> tuple[Ruling, ...]:
    """Of the scenario's cards whose texts differ, those named by the first of `told` that names any."""
    placed = {folded(each.entry.card) for each in scenario.placed}
    names = sorted(name for name in {*parent.card_names(), *child.card_names()} if folded(name) in placed)
    changed = card_differences(names, parent, child)
    named = (tuple(each for each in changed if each.id in text) for text in told)
    return next(filter(None, named), tuple(changed))
