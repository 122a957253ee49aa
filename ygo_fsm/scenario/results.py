"""What came of a scenario."""

from dataclasses import dataclass, field
from typing import Any, Literal

from ygo_fsm.chart.display import described, drawn
from ygo_fsm.core.position import ForbiddenPosition
from ygo_fsm.core.refusals import Refusal
from ygo_fsm.scenario.checked import CheckedScenario
from ygo_fsm.scenario.citing import cited
from ygo_fsm.scenario.expectations import mismatches
from ygo_fsm.scenario.runner import Runner, Stop

Status = Literal["ok", "illegal", "failed", "error"]


def _nothing_played() -> dict[str, Any]:
    return {"turn": None, "at": None, "winner": None, "players": {}, "activations": []}


@dataclass(frozen=True)
class Result:
    id: str | None
    status: Status
    line: int | None = None
    """The script's line that could not be taken; 0 for a position that the rules forbid."""
    message: str | None = None
    reasons: tuple[Refusal, ...] = ()
    passed: bool = False
    """Whether it ended `ok`, or was illegal just as it expected."""
    outcome: dict[str, Any] = field(default_factory=_nothing_played, repr=False)
    """The JSON result's `turn`, `at`, `winner`, `players` and `activations`."""
    runner: Runner | None = field(default=None, repr=False, compare=False)
    """The stopped run, with its `game`. None if play never began."""

    _repr_mimebundle_ = drawn
    __str__ = described

    @property
    def exit_status(self) -> int:
        return 2 if self.status == "error" else int(not self.passed)

    @property
    def unused(self) -> list[dict[str, Any]]:
        """Each answer that no question took, with its `line`, player and any `reason`; then the rest of `chance`."""
        if self.runner is None:
            return []
        rows: list[tuple[Any, ...]] = [
            (each.line, each.player, each.answer, self.runner.why_unused(each)) for each in self.runner.unused
        ]
        rows += [(None, None, each, None) for each in self.runner.game.position.chance]
        return [dict(zip(("line", "by", "answer", "reason"), row, strict=True)) for row in rows]

    @property
    def warnings(self) -> list[str]:
        """In words, what a legal script asked for and did not get."""
        return self.runner.warnings() if self.runner else []

    @property
    def sources(self) -> dict[str, str]:
        """For the rule of each reason, where a player can look it up."""
        if self.runner is None:
            return {}
        states = self.runner.scenario.line_states[self.line - 1] if self.line else ()
        chart = self.runner.game.rules.chart
        return {each.rule: cited(each.rule, chart, next(iter(states), None)) for each in self.reasons}

    def as_json(self) -> dict[str, Any]:
        reasons = [{"rule": reason.rule, "message": reason.message} for reason in self.reasons]
        verdict = {"id": self.id, "status": self.status, "line": self.line, "message": self.message}
        remarks = {"reasons": reasons, "sources": self.sources, "unused": self.unused, "warnings": self.warnings}
        return verdict | self.outcome | remarks | {"passed": self.passed}


def judge(scenario: CheckedScenario, runner: Runner | None, forbidden: ForbiddenPosition | None = None) -> Result:
    """The result of a run that has stopped, or of a position that could not be set up."""
    stop = runner.stop if runner else Stop("illegal", 0, str(forbidden))
    if stop is None:
        raise ValueError("the run has not stopped yet")
    outcome = _outcome(runner) if runner else _nothing_played()
    expected = scenario.file.expect.illegal if scenario.file.expect else None
    status: Status = stop.status
    message, passed = stop.message, False
    if status != "error" and stop.line == expected:
        problems = list(mismatches(scenario, outcome))
        passed = not problems
        if problems:
            status, message = "failed", "\n".join(problems)
    elif status == "ok":
        what = f"line {expected} to be illegal, but it was taken" if expected else "the rules to forbid the position"
        status, message = "failed", f"{scenario.where('expect', 'illegal')}: expected {what}"
    return Result(scenario.id, status, stop.line, message, stop.reasons, passed, outcome, runner)


def _outcome(runner: Runner) -> dict[str, Any]:
    game, activations = runner.game, []
    for entry in game.log:
        if found := runner.scenario.dialect.activation(entry.event):
            activations.append({"by": found.by, "card": found.card, "at": entry.state, "link": found.link})
    moment = {"turn": game.turn, "at": game.state, "winner": game.winner, **runner.scenario.dialect.outcome(game)}
    return moment | {"players": game.view()["players"], "activations": activations}
