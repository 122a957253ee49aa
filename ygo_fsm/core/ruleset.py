"""What a game must provide, and how its chart and callbacks become a machine."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from ygo_fsm.chart.checks import check_chart
from ygo_fsm.chart.display import Bundle, drawn
from ygo_fsm.chart.machine import Callback, PlannedMachine
from ygo_fsm.chart.model import Chart, Edge
from ygo_fsm.chart.plans import Test
from ygo_fsm.chart.procedures import Procedure
from ygo_fsm.chart.table import Action, Table
from ygo_fsm.core.decks import Deck
from ygo_fsm.core.moves import ANSWER, CONCEDE, PASS, Decision, Move
from ygo_fsm.core.position import Position, Task
from ygo_fsm.core.refusals import Refusal

P = TypeVar("P", bound=Position)
View = dict[str, Any]


class CardInfo(NamedTuple):
    """A card in the project's own words."""

    name: str
    kind: str
    """One line, such as `Level 3 DARK Fiend, 1000/600`."""
    text: tuple[str, ...]
    facts: dict[str, Any]

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        return drawn(self)


class RuleSet(ABC, Generic[P]):
    """One era of one game. It holds nothing of any single game, and is shared by all of them."""

    position_type: ClassVar[type[Position]]
    table: ClassVar[Table[Any]]
    _repr_mimebundle_ = drawn

    def __init__(self, chart: Chart) -> None:
        check_chart(chart, self.table)
        self.chart = chart
        self.name = chart.name
        self.actions = {name: _as_callback(name, action) for name, action in self.table.actions.items()}
        self.guards: dict[str, Callback] = {name: Test(guard.function) for name, guard in self.table.guards.items()}
        self.machine = PlannedMachine(chart, self.actions, self.guards)
        self._askers: dict[str, Callable[[P], Decision | None]] = {
            path: self.table.askers[state.asks].function for path, state in chart.states.items() if state.asks
        }
        is_usual = type(self).decision is RuleSet.decision
        self.askers = {leaf: self._askers.get(leaf) if is_usual else self.decision for leaf in chart.leaves()}
        """By leaf, what gives `decision` in a game that goes on, with no task waiting."""

    def decision(self, position: P) -> Decision | None:
        """Who must choose now, and among what. None if the next transition is automatic or the game is over."""
        if position.winner is not None:
            return None
        if position.tasks:
            task, asked, position.asked = position.tasks[0], position.asked, None
            return asked[1] if asked and asked[0] is task else task.question(position)
        asker = self._askers.get(position.state)
        return asker(position) if asker else None

    def condition(self, edge: Edge) -> str:
        """An edge's guard in words; empty if it has none."""
        if edge.guard is None:
            return ""
        guard = self.table.guards[edge.guard]
        return guard.words if edge.guard_must_be else guard.otherwise

    def why_not_taken(self, position: P, edge: Edge) -> list[Refusal]:
        """Why an edge's guard refuses at this position."""
        target = self.chart.steps(edge.target or edge.source)[-1].title
        return [Refusal(f"chart.{edge.guard}", f"Play goes on to {target} only if {self.condition(edge)}.", True)]

    def declarations(self, path: str) -> list[tuple[str, str]]:
        """What a state's `rules` say, as (heading, words) for a diagram: what triggers there, what is allowed."""
        return []

    def procedures(self) -> list[Procedure]:
        """What the rules do inside a callback, in an order that the chart's options set, for a diagram."""
        return []

    def migrate(self, version: int, position: dict[str, Any], log: list[Any]) -> tuple[dict[str, Any], list[Any]]:
        """The JSON values of a save of an older format, as the present one has them. It leaves the old ones be."""
        return position, log

    @abstractmethod
    def deal(self, decks: Sequence[Deck], seed: int, **options: Any) -> P:
        """A new game's position, in the chart's first state."""

    @abstractmethod
    def players(self, position: P) -> Sequence[str]: ...

    @abstractmethod
    def conceivable_moves(self, position: P) -> list[Move]:
        """Every move that a player could ask about, legal or not, apart from the answers to a question."""

    @abstractmethod
    def refusals(self, position: P, move: Move) -> list[Refusal]:
        """Every rule against a move. The core itself sees to a finished game and to an open question."""

    @abstractmethod
    def view(self, position: P, viewer: str | None) -> View:
        """JSON values that `viewer` may know. `players` maps each to `life` and to zones, which list cards."""

    @abstractmethod
    def card_names(self) -> list[str]:
        """The cards that can be played."""

    @abstractmethod
    def card_info(self, name: str) -> CardInfo:
        """Raises InputError for an unknown or unimplemented card."""


class Call(Task):
    """A chart's callback that waits for an earlier one's question to be answered."""

    action: str

    def run(self, position: Any) -> None:
        position.rules.table.actions[self.action].function(position)


def new_table(*verbs: str) -> Table[Any]:
    """A table that starts with the callback that every game's chart needs. `verbs` are the game's own moves."""
    table: Table[Any] = Table(events=(*verbs, PASS, ANSWER, CONCEDE) if verbs else ())

    @table.move("take the answer and go on with the move or effect")
    def take_answer(position: Position, move: Move) -> None:
        task, position.tasks = position.tasks[0], position.tasks[1:]
        task.answer(position, move)

    return table


def _as_callback(name: str, action: Action) -> Callback:
    function, deferred = action.function, (Call(name),)

    def with_move(position: Position, move: Move) -> None:
        function(position, move)
        if position.tasks:
            position.work()

    def in_turn(position: Position, move: Move | None) -> None:
        if position.tasks:
            position.tasks += deferred
        elif position.winner is None:
            function(position)
            if position.tasks:
                position.work()

    return with_move if action.takes_move else in_turn
