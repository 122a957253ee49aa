"""What is worked out once for a transition from a leaf, and the library's classes that play it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Any

from transitions.extensions.nesting import NestedEventData

from ygo_fsm.chart.model import Edge
from ygo_fsm.chart.parts import Callback, ChartEvent, ChartState, ChartTransition


@dataclass(frozen=True, slots=True)
class Transition:
    """A transition as it was taken from one leaf."""

    event: str
    source: str
    target: str
    edge: Edge
    exited: tuple[str, ...]
    entered: tuple[str, ...]
    callbacks: tuple[str, ...]
    refused: tuple[Edge, ...]
    """The transitions that were tried first, and whose guards said no."""

    def __str__(self) -> str:
        return f"{self.source} --{self.event}--> {self.target}"


class Test:
    """A guard that looks only at the model, and whose answer need only be truthy."""

    __slots__ = ("function",)

    def __init__(self, function: Callable[[Any], object]) -> None:
        self.function = function

    def __call__(self, model: Any, move: object) -> bool:
        return bool(self.function(model))


def in_a_row(callbacks: Sequence[Callback]) -> Callback | None:
    """One callback for several. There is seldom more than one."""

    def call_each(model: Any, move: Any) -> None:
        for callback in callbacks:
            callback(model, move)

    return call_each if len(callbacks) > 1 else next(iter(callbacks), None)


class PlannedTransition(ChartTransition):
    def _eval_conditions(self, event_data: Any) -> bool:
        # With a plan, `fire` has asked the guard, so that a refused transition costs only that.
        return type(event_data) is PlannedData or ChartTransition._eval_conditions(self, event_data)

    def _change_state(self, event_data: Any) -> None:
        if type(event_data) is not PlannedData:
            ChartTransition._change_state(self, event_data)
            return
        plan = event_data.plan
        if plan.on_exit:
            plan.on_exit(event_data.model, event_data.move)
        event_data.model.state = plan.target
        if plan.on_enter:
            plan.on_enter(event_data.model, event_data.move)


@dataclass(slots=True, eq=False, repr=False)
class Plan:
    """One transition from one leaf."""

    transition: ChartTransition
    event: ChartEvent
    guard: Callback | None
    guard_must_be: bool
    source: str
    source_path: list[str]
    source_state: ChartState
    target: str
    target_state: ChartState
    on_exit: Callback | None
    on_enter: Callback | None
    has_no_actions: bool
    taken: Transition


@dataclass(slots=True, eq=False, repr=False)
class Way:
    """A plan whose guard is a `Test`, if it has one, and the way to try if that refuses."""

    test: Callable[[Any], object] | None
    must_hold: bool
    transition: ChartTransition
    plan: Plan
    onward: "dict[str, Way | None]"
    """The ways from its target, by event."""
    otherwise: "Way | None"

    @classmethod
    def through(cls, plans: tuple[Plan, ...], ways: "dict[str, dict[str, Way | None]]") -> "Way | None":
        if not plans:
            return None
        plan = plans[0]
        test = plan.guard.function if isinstance(plan.guard, Test) else None
        return cls(test, plan.guard_must_be, plan.transition, plan, ways[plan.target], cls.through(plans[1:], ways))


class PlannedData(NestedEventData):
    """The library's `EventData`, with what is the same for every game read from the plan and not copied."""

    __slots__ = ("machine", "model", "move", "plan")
    __init__: Any = object.__init__  # `fire` fills the slots, which is much faster than a call
    model: Any
    move: Any
    plan: Plan
    error = result = None
    event: Any = property(attrgetter("plan.event"))
    transition: Any = property(attrgetter("plan.transition"))
    source_path: Any = property(attrgetter("plan.source_path"))
    source_name: Any = property(attrgetter("plan.source"))
    args: Any = property(attrgetter("model", "move"))
    kwargs: Any = property(lambda _: {})

    @property
    def state(self) -> ChartState:  # type: ignore[override]
        plan = self.plan
        return plan.source_state if self.model.state == plan.taken.source else plan.target_state


@dataclass(slots=True, eq=False, repr=False)
class Route:
    """All that an event may do from one leaf."""

    plans: tuple[Plan, ...]
    """Empty if a user has changed any part on the way."""
    passes: frozenset[tuple[str, str]]
    """The exits and entries on the way, as keys of `StateCallbacks`."""
    made_after: object
    """The route holds until another change is the last, or one of the users' own `lists` differs from its copy."""
    lists: list[Any]
    copies: list[Any]
