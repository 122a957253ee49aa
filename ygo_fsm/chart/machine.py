"""The `transitions` machine of a chart. One is built for each rule set and shared by all its games."""

import logging
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cached_property
from threading import RLock
from typing import Any, NoReturn

from transitions.core import MachineError, listify
from transitions.extensions.nesting import HierarchicalMachine, NestedEventData

from ygo_fsm.chart.model import Chart, is_inside
from ygo_fsm.chart.parts import (
    LAST_CHANGE,
    NO_NEW_STATES,
    ChartCallback,
    ChartEvent,
    ChartState,
    ChartTransition,
    StateCallbacks,
    WatchedList,
    edge_of,
    note_change,
)
from ygo_fsm.chart.parts import Callback as Callback
from ygo_fsm.chart.plans import Plan, PlannedData, PlannedTransition, Route, Test, Way, in_a_row
from ygo_fsm.chart.plans import Transition as Transition
from ygo_fsm.chart.schema import AUTOMATIC

STUCK: Any = object()
"""What `run_on` gives if it took no transition."""
_MACHINE_CALLBACKS = ("prepare_event", "before_state_change", "after_state_change", "finalize_event", "on_exception")
_LOG = logging.getLogger("transitions")  # a level of its own asks for the lines that only the library's code writes
_EXECUTION_LOG = logging.getLogger("transitions.core")
_LOG_SETTINGS, _IGNORE = vars(_EXECUTION_LOG), "".format
"""`Transition.execute` offers that log four lines. Where it would drop them, `run_on` has a built-in do so: the
log's own way costs a tenth of play."""
_UNHEARD: ContextVar[object] = ContextVar("unheard", default=None)
_ONE_AT_A_TIME = RLock()  # the library keeps its place in the hierarchy on the machine itself


class Handled(Exception):
    """A transition broke off with `error`, and the machine's `on_exception` callbacks have dealt with that."""

    def __init__(self, error: BaseException) -> None:
        super().__init__(error)
        self.error = error


class Driver:
    """Plays a model, its `position`, whose `driver` is a weak reference back. Its events must all go through it."""

    position: Any
    _advancing: bool

    def trigger(self, event: str, move: Any = None) -> bool:
        raise NotImplementedError


def _driver_of(model: Any) -> Driver | None:
    if isinstance(model, Driver):
        return model
    driver: Driver | None = model.driver() if getattr(model, "driver", None) else None
    return driver if driver and driver.position is model else None  # a copy of a position has no driver


class ChartMachine(HierarchicalMachine):
    """A chart on the stock library. Every transition is declared at the root, with full paths."""

    state_cls = ChartState
    transition_cls = ChartTransition
    event_cls = ChartEvent

    def __init__(self, chart: Chart, actions: Mapping[str, Callback], guards: Mapping[str, Callback]) -> None:
        self.chart = chart

        def named(names: Iterable[str]) -> list[Any]:
            return [ChartCallback(name, actions[name]) for name in names]

        def described(path: str) -> Any:
            state = chart.states[path]
            return {
                "name": state.key,
                "on_enter": named(state.on_enter),
                "on_exit": named(state.on_exit),
                "final": state.final,
                "children": [described(child) for child in state.children],
                "initial": chart.states[state.children[0]].key if state.children else None,
            }

        states = [described(path) for path in chart.top]
        super().__init__(model=None, states=states, initial=chart.top[0], auto_transitions=False, send_event=True)
        for edge in (*chart.edges, *chart.anywhere):
            options: dict[str, Any] = {"edge": edge}
            if edge.guard:
                options["conditions" if edge.guard_must_be else "unless"] = ChartCallback(
                    edge.guard, guards[edge.guard]
                )
            for event in edge.events:
                for source in [edge.source] if edge.source else chart.top:
                    self.add_transition(event, source, edge.target, before=named(edge.actions), **options)

    def run_on(self, model: Any, move: Any, rules: Any, allowance: Iterator[object]) -> Any:
        """Makes a move, or with None takes an automatic transition, and goes on while nobody has a choice.

        It stops where a user's code would run, or once `allowance` is spent. It gives the decision there, or `STUCK`
        if it took no transition.
        """
        return STUCK


class PlannedMachine(ChartMachine):
    """Works out once, for each leaf and event, what the stock machine works out on every transition.

    A plan serves only where the chart's own callbacks are all that would run. Wherever a user has added or changed
    something, the library's own search and callback code takes the transition. `Transition.execute` runs both kinds.
    """

    transition_cls = PlannedTransition
    _is_built = False
    # Plain attributes in place of the library's properties, since `Transition.execute` reads them every time.
    before_state_change: Any = None
    after_state_change: Any = None

    def __init__(self, chart: Chart, actions: Mapping[str, Callback], guards: Mapping[str, Callback]) -> None:
        super().__init__(chart, actions, guards)
        self._built_from = actions, guards
        # `states` and `events` are those of the scope that the library is in, which another thread may change.
        self._events: dict[str, Any] = self.events
        self._states: dict[str, Any] = {}
        for path, state in chart.states.items():
            self._states[path] = (self._states[state.parent] if state.parent else self).states[state.key]
        transitions = [
            each for event in self._events.values() for found in event.transitions.values() for each in found
        ]
        conditions = [condition for transition in transitions for condition in transition.conditions]
        parts: list[Any] = [*self._states.values(), *self._events.values(), *transitions, *conditions]
        for part in parts:
            part.seal()
        for name in _MACHINE_CALLBACKS:
            setattr(self, name, WatchedList())
        self._routes: dict[str, dict[str, Route]] = {leaf: {} for leaf in chart.leaves()}
        self._ways: tuple[object, dict[str, dict[str, Way | None]]] = (None, {})
        """For `run_on`: the last change, and by leaf and event the routes since then that nothing else can outdate."""
        self._is_built = True

    def fire(self, model: Any, event: str, move: Any = None, own_callbacks: StateCallbacks | None = None) -> Transition:
        """Takes one transition, or raises `MachineError` or `Handled`. It does not ask whether the move is legal."""
        route = self._routes[model.state].get(event)
        if route is None or route.made_after is not LAST_CHANGE[0] or (route.lists and route.lists != route.copies):
            route = self._routes[model.state][event] = self._route(model.state, event)
            self._note_ways(model.state, event, route)
        if 0 < _LOG.level <= logging.INFO or (own_callbacks and not route.passes.isdisjoint(own_callbacks)):
            return self._fire_unplanned(model, event, move, own_callbacks)
        for plan in route.plans:
            guard = plan.guard
            if guard is None or guard(model, move) == plan.guard_must_be:
                data = PlannedData()
                data.machine, data.model, data.move, data.plan = self, model, move, plan
                plan.transition.execute(data)
                return plan.taken
        if route.plans:
            raise self._no_way_on(model.state, event)
        return self._fire_unplanned(model, event, move, own_callbacks)

    def run_on(self, model: Any, move: Any, rules: Any, allowance: Iterator[object]) -> Any:
        made_after, ways = self._ways
        if made_after is not LAST_CHANGE[0] or 0 < _LOG.level <= logging.INFO:
            return STUCK
        data, decision = PlannedData(), STUCK
        data.machine, data.model, data.move, askers = self, model, move, rules.askers
        if is_muted := not ("debug" in _LOG_SETTINGS or _EXECUTION_LOG.isEnabledFor(logging.DEBUG)):
            _LOG_SETTINGS["debug"] = _IGNORE
        try:
            way = ways[model.state].get(move.verb if move else AUTOMATIC)
            for _ in allowance:
                while way:
                    test = way.test
                    if test is None or (not test(model)) is not way.must_hold:
                        break
                    way = way.otherwise
                else:
                    break
                data.plan = way.plan
                way.transition.execute(data)
                if model.winner is not None:
                    return None
                asker = rules.decision if model.tasks else askers[model.state]
                if asker is None or (decision := asker(model)) is None:
                    decision = data.move = None
                    way = way.onward.get(AUTOMATIC)
                elif len(decision.options) == 1:
                    data.move = move = decision.options[0]
                    way = way.onward.get(move.verb)
                else:
                    break
        finally:
            if is_muted:
                _LOG_SETTINGS.pop("debug", None)
        return decision

    @contextmanager
    def unheard(self) -> Iterator[None]:
        """Inside it, this thread's games are played without what users have added, as a rehearsal should be."""
        token = _UNHEARD.set(self)
        try:
            yield
        finally:
            _UNHEARD.reset(token)

    @cached_property
    def _as_built(self) -> "PlannedMachine":
        return PlannedMachine(self.chart, *self._built_from)

    @staticmethod  # or `Transition.execute` would bind it three times
    def callbacks(funcs: Iterable[Any], event_data: Any) -> None:
        try:
            if event_data.plan.has_no_actions:
                return
        except AttributeError:  # the library's own `EventData`
            pass
        for func in funcs:
            if type(event_data) is PlannedData:
                func.function(event_data.model, event_data.move)
            else:
                HierarchicalMachine.callbacks(event_data.machine, [func], event_data)

    def trigger_event(self, model: Any, trigger: str, *args: Any, **kwargs: Any) -> bool:
        """`model` is a game or a position, and the last argument is the move, if the event needs one."""
        move = kwargs.pop("move", args[-1] if args else None)
        if kwargs or len(args) > 2:
            raise TypeError("an event takes only its move")
        if driver := _driver_of(model):
            return driver.trigger(trigger, move)
        with _ONE_AT_A_TIME:
            return super().trigger_event(model, trigger, model, move)

    def may_fire(self, model: Any, event: str, move: Any = None) -> bool:
        """The library's `may_trigger`."""
        with _ONE_AT_A_TIME:
            return bool(self._can_trigger(model, event, model, move))

    def get_state(self, state: Any, hint: Any = None) -> Any:
        with _ONE_AT_A_TIME:
            return super().get_state(state, hint)

    def add_transition(self, trigger: str, source: Any, dest: Any, *args: Any, **kwargs: Any) -> None:  # type: ignore[override]
        if self._is_built:
            if self.prefix_path:
                raise MachineError("declare a transition at the root, with full paths")
            for state in (*listify(source), *listify(dest)):
                if state not in (self.wildcard_all, self.wildcard_same):
                    self.get_state(state)  # the library would accept a misspelt one
            note_change()
        super().add_transition(trigger, source, dest, *args, **kwargs)

    def add_states(self, *args: Any, **kwargs: Any) -> None:
        if self._is_built:
            raise MachineError(NO_NEW_STATES)
        super().add_states(*args, **kwargs)

    def set_state(self, state: Any, model: Any = None) -> None:
        if model is None or ((driver := _driver_of(model)) and not driver._advancing):
            raise MachineError("only a transition changes a game's state; to start elsewhere, load a scenario")
        super().set_state(state, model)

    def to_state(self, model: Any, state_name: str, *args: Any, **kwargs: Any) -> NoReturn:
        raise MachineError("play cannot jump to a state; use `add_transition`, or load a scenario that starts there")

    def add_model(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise MachineError("this machine serves all games and keeps no models; use `trigger_event(game, event)`")

    dispatch = add_model

    def __setattr__(self, name: str, value: Any) -> None:
        if name == "model_attribute" and self._is_built:
            raise MachineError("a position keeps its state in `state`")
        object.__setattr__(self, name, listify(value) if name in _MACHINE_CALLBACKS else value)
        if name in _MACHINE_CALLBACKS and self._is_built:
            note_change()

    def _fire_unplanned(self, model: Any, event: str, move: Any, own_callbacks: StateCallbacks | None) -> Transition:
        if _UNHEARD.get() is self:
            return self._as_built.fire(model, event, move)
        leaf = model.state
        candidates = [transition for found in self._by_source(leaf, event) for transition in found]
        data: Any = NestedEventData(None, None, self, model, (model, move), {})
        data.result, data.own_callbacks = None, own_callbacks or {}
        with _ONE_AT_A_TIME:
            try:
                self._trigger_event(data, event)
            except (MachineError, AttributeError):
                if candidates:
                    raise
        if data.error is not None and self.on_exception:
            raise Handled(data.error)
        if not data.result:
            raise self._no_way_on(leaf, event)
        tried = candidates[: candidates.index(data.transition)] if data.transition in candidates else candidates
        return self._taken(leaf, event, data.transition, tried, model.state)

    def _no_way_on(self, leaf: str, event: str) -> MachineError:
        return MachineError(f"the chart of {self.chart.name} has no way on from {leaf} for {event!r}")

    def _by_source(self, leaf: str, event: str) -> list[list[Any]]:
        """The transitions of each state that holds the leaf, in the order in which they are tried."""
        found = self._events[event].transitions if event in self._events else {}
        return [found[state.path] for state in reversed(self.chart.ancestry(leaf)) if state.path in found]

    def _route(self, leaf: str, event: str) -> Route:
        last_change, by_source = LAST_CHANGE[0], self._by_source(leaf, event)
        candidates = [transition for found in by_source for transition in found]
        own = [getattr(self, name) for name in _MACHINE_CALLBACKS]
        lists, plans, passes = [*own, *by_source], [], set()
        if all(isinstance(each, ChartTransition) and each.is_as_built() for each in candidates):
            taken = [self._taken(leaf, event, each, candidates[:index]) for index, each in enumerate(candidates)]
            passes = {("exit", path) for each in taken for path in each.exited}
            passes |= {("enter", path) for each in taken for path in each.entered}
            conditions = [condition for each in candidates for condition in each.conditions]
            states = [self._states[path] for _, path in passes]
            lists += [getattr(self._states[path], f"on_{way}") for way, path in passes]
            is_plain = not any(own) and not any(state.final for state in states)
            if (
                candidates
                and is_plain
                and all(part.is_as_built() for part in (self._events[event], *states, *conditions))
            ):
                plans = [self._plan(*each) for each in zip(candidates, taken, strict=True)]
            else:
                lists += [each for state in states for each in state.lists()]
        lists += [
            each for transition in candidates if isinstance(transition, ChartTransition) for each in transition.lists()
        ]
        lists = [each for each in lists if not isinstance(each, WatchedList)]
        copies = [each[:] for each in lists]
        return Route(tuple(plans), frozenset(passes), last_change, lists, copies)

    def _note_ways(self, leaf: str, event: str, route: Route) -> None:
        made_after, ways = self._ways
        if made_after is not route.made_after:
            _, ways = self._ways = route.made_after, {each: {} for each in self._routes}
        if not route.lists and all(plan.guard is None or isinstance(plan.guard, Test) for plan in route.plans):
            ways[leaf][event] = Way.through(route.plans, ways)

    def _plan(self, transition: Any, taken: Transition) -> Plan:
        states, source, condition = self._states, transition.source, next(iter(transition.conditions), None)
        return Plan(
            transition=transition,
            event=self._events[taken.event],
            guard=condition and condition.func.function,
            guard_must_be=taken.edge.guard_must_be,
            source=source,
            source_path=source.split("."),
            source_state=states[source],
            target=taken.target,
            target_state=states[taken.target],
            on_exit=in_a_row([each.function for path in taken.exited for each in states[path].on_exit]),
            on_enter=in_a_row([each.function for path in taken.entered for each in states[path].on_enter]),
            has_no_actions=not transition.before,
            taken=taken,
        )

    def _taken(self, leaf: str, event: str, transition: Any, tried: Sequence[Any], target: str = "") -> Transition:
        chart, edge, dest = self.chart, edge_of(transition, event), transition.dest
        target = target or (chart.first_leaf(dest) if dest else leaf)
        # A transition to a state that play is already in leaves that state and enters it anew.
        holder = chart.states[dest].parent if dest else leaf
        kept = [state for state in chart.ancestry(leaf) if is_inside(holder, state.path)]
        exited = chart.ancestry(leaf)[len(kept) :][::-1]
        entered = chart.ancestry(target)[len(kept) :]
        on_exit = [name for state in exited for name in state.on_exit]
        on_enter = [name for state in entered for name in state.on_enter]
        return Transition(
            event=event,
            source=leaf,
            target=target,
            edge=edge,
            exited=tuple(state.path for state in exited),
            entered=tuple(state.path for state in entered),
            callbacks=(*edge.actions, *on_exit, *on_enter),
            refused=tuple(edge_of(each, event) for each in tried),
        )
