"""What the scenario format needs to know about one game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, ClassVar, Literal, NamedTuple, Protocol

from ygo_fsm.chart.model import State
from ygo_fsm.core.events import Event
from ygo_fsm.core.game import Game
from ygo_fsm.core.moves import Move, Ref
from ygo_fsm.core.position import Position
from ygo_fsm.core.refusals import Refusal
from ygo_fsm.core.registry import game_part
from ygo_fsm.core.ruleset import RuleSet, View
from ygo_fsm.files.errors import InputError, Origin
from ygo_fsm.scenario.schema import Line, Placed, ScenarioFile

Role = Literal["new_turn", "link", "resolving", "chain_end", "arithmetic", "plain"]
"""The part that an event plays in a story."""
Means = Callable[[int | str, Ref | None], bool]
"""Whether a word of the script means a card."""


class Identity(NamedTuple):
    number: int
    """The card's index in `Scenario.placed`; a card made during play has a higher one."""
    name: str
    holder: str
    likeness: Hashable
    """Equal for cards between which there is nothing to choose."""
    other_names: tuple[str, ...] = ()
    """What else a script may call it, such as its other face."""


class Plan(NamedTuple):
    """How lines are played that are judged together, or that take several decisions each."""

    lines: Sequence[Sequence[Move]] = ()
    """For the waiting line and each that goes with it, its moves. A line that leaves nothing to choose has none."""
    refusals: Sequence[Refusal] = ()
    """If there are any, none of the lines can be taken now."""


class Activation(NamedTuple):
    by: str
    card: str
    link: int


class Described(Protocol):
    """What a dialect may read of a scenario."""

    rules: RuleSet[Any]
    file: ScenarioFile
    script: tuple[Line, ...]
    placed: tuple[Placed, ...]
    ids: dict[str, int]
    start_state: str

    def where(self, *path: str | int) -> Origin: ...

    def parse(self, word: int | str) -> tuple[str | None, str]: ...

    def means(self, game: Game, word: int | str, card: Ref | None) -> bool: ...

    def host_of(
        self, attached: Placed, key: str, what: str, names: Callable[[str], list[str]] | None = None
    ) -> int | None: ...


class Dialect(ABC):
    model: ClassVar[type[ScenarioFile]]
    line_model: ClassVar[type[Line]]
    players: ClassVar[tuple[str, ...]]
    first_state: ClassVar[str]
    """Where play starts unless the file says otherwise."""
    misplaced: ClassVar[frozenset[str]] = frozenset()
    """The rules that refuse a card for where it lies. A line is not blamed on such a copy if there is another."""
    sources_by_era: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """By rule set, the keys of the sources that were written for it."""

    @abstractmethod
    def arrange(self, scenario: Described) -> Position:
        """The starting position. Raises ForbiddenPosition or InputError."""

    def setting_of_script(self, scenario: Described) -> dict[str, Any]:
        """The keys that make the position play as it does under its own script, for when it is given another."""
        return {}

    @abstractmethod
    def players_dealt(self, dealt: Any) -> dict[str, Any]:
        """The `players` from which `arrange` makes a position that `RuleSet.deal` has just made."""

    @abstractmethod
    def identify(self, game: Game, card: Ref) -> Identity: ...

    @abstractmethod
    def moves_meant(self, game: Game, line: Any, moves: Sequence[Move], means: Means, legal: bool) -> list[Move]:
        """Those of `moves` that a line with one of this game's verbs could mean, likeliest first.

        `legal` says whether they are a decision's options, or every move that could be asked about.
        """

    @abstractmethod
    def line_for(self, game: Game, move: Move, name: Callable[[Ref], str]) -> dict[str, Any] | None:
        """The keys that write one of the decision's options as a line, or None if no verb can."""

    @abstractmethod
    def height(self, game: Game) -> int:
        """How many links the chain or stack has."""

    @abstractmethod
    def is_settled(self, game: Game) -> bool: ...

    @abstractmethod
    def activation(self, event: Event) -> Activation | None: ...

    @abstractmethod
    def role(self, event: Event) -> Role: ...

    @abstractmethod
    def board(self, view: View) -> list[tuple[str, list[str]]]:
        """For each player, a heading and the lines below it."""

    @abstractmethod
    def no_such_move(self, line: Any, card: str) -> str:
        """Why the line's card could never make its move."""

    def is_open(self, game: Game) -> bool:
        """Whether the chance to respond to the last move is over, though its step is not."""
        return self.is_settled(game)

    def is_answer(self, word: str) -> bool:
        """Whether a word answers some question as it stands, and so is never taken for a part of a card's name."""
        return word.lower() in ("yes", "no", "heads", "tails", "attack", "defense", "set")

    def as_printed(self, card: str) -> dict[str, Any]:
        """The properties that a view gives for this card only when they have changed."""
        return {}

    def gives_priority(self, state: State) -> bool:
        """Whether the player who decides in a state does so because they have priority."""
        return True

    def pass_words(self, state: State) -> str:
        """What a player does who passes in a state, for a story."""
        return "passes" if self.gives_priority(state) else "declines"

    def outcome(self, game: Game) -> dict[str, Any]:
        """The keys that this game adds to a result."""
        return {}

    def setting_dealt(self, dealt: Any) -> dict[str, Any]:
        """The top-level keys, beside `players`, that describe a new game. A `start` adds to the usual one."""
        return {}

    def plan(self, scenario: Described, game: Game, lines: Sequence[Any]) -> Plan | None:
        """For the first of `Progress.lines_ahead`, if it is not simply one move."""
        return None

    def objections(self, game: Game, line: Any, move: Move, means: Means) -> list[Refusal]:
        """Why the rest of a line, such as its target, does not go with the move that it names."""
        return []

    def why_not_picked(self, game: Game, word: int | str, means: Means) -> list[Refusal]:
        """Why the open question does not offer the card that a word means."""
        return []

    def is_a_zone(self, answer: int | str) -> bool:
        """Whether an answer says where a card is to go."""
        return False

    def lies_among(self, game: Game, word: int | str, means: Means) -> bool:
        """Whether the card that a word means is in a place from which the open question offers cards."""
        return True

    def cards_reached(self, game: Game, event: Event) -> list[Ref]:
        """The cards of `game` that a later event shows an effect to have taken with no question asked."""
        return []

    def why_no_window(self, game: Game) -> list[Refusal]:
        """The game's own rule for why nobody may make a move here."""
        return []

    def aim(self, line: Line) -> str | None:
        """The state that a line without `at` must be meant for, if its verb belongs to only one."""
        return None


def dialect_of(game: str) -> Dialect:
    dialect: Dialect | None = game_part(game, "dialect", "ygo_fsm.scenario.dialects")
    if dialect is None:
        raise InputError(f"the game {game!r} has no scenarios: it was registered without a `dialect`")
    return dialect
