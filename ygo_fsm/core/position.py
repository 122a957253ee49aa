"""A game as plain data, a half-resolved effect and the random generator included."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, Self, TypeVar

from ygo_fsm.core.events import Event, GameEnded, Log
from ygo_fsm.core.moves import Decision, Move
from ygo_fsm.core.nodes import Node
from ygo_fsm.files.errors import InputError, Origin, folded

T = TypeVar("T")
Snapshot = tuple[Any, ...]
"""What undo keeps of a position. Its first item is the snapshot before it."""
COIN = ("heads", "tails")
DIE = (1, 2, 3, 4, 5, 6)


class ForbiddenPosition(InputError):
    """The rules could never have led to this position."""

    def at(self, origin: Origin | None) -> InputError:
        return self if self.origin else ForbiddenPosition(self.cause, origin)


class Task(Node, abstract=True):
    """One step of a procedure. A task either runs, or asks a question and then takes its answer."""

    can_ask: ClassVar[bool] = False

    def __init_subclass__(cls, abstract: bool = False, kw_only: bool = False, tag: str = "") -> None:
        super().__init_subclass__(abstract, kw_only, tag)
        cls.can_ask = cls.question is not Task.question

    def question(self, position: Any) -> Decision | None:
        """Must not change the position: it may be called any number of times."""
        return None

    def run(self, position: Any) -> None:
        """Called when there is no question to ask."""

    def answer(self, position: Any, move: Move) -> None:
        raise NotImplementedError


class Unsaved:
    """What a position carries beside its saved fields."""

    rules: Any
    driver: Any
    """A weak reference to the `Game` that plays it, or that played what it is a clone of."""
    log: Log = None
    asked: tuple[Task, Decision] | None = None
    """The question at which `work` has just stopped, kept so that it is not worked out twice."""


@dataclass(kw_only=True, eq=False)
class Position(Unsaved):
    """Fields hold immutable values. A subclass that adds a mutable one copies it in `clone`."""

    state: str
    turn: int
    turn_player: str
    seed: int
    chances_taken: int = 0
    stacked: bool = False
    """Whether a shuffle leaves its cards as they are."""
    chance: tuple[int | str, ...] = ()
    """How the next coins, dice and random picks fall. After these, the seed decides."""
    winner: str | None = None
    tasks: tuple[Task, ...] = ()
    """What remains of the procedures under way, next first."""

    def attach(self, rules: Any) -> None:
        """Called once, on a new or loaded position. A subclass rebuilds its indexes here."""
        self.rules = rules

    def clone(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        return twin

    def snapshot(self, earlier: Snapshot | None) -> Snapshot:
        """A subclass may keep something smaller than a clone."""
        return earlier, self.clone()

    def restored(self, snapshot: Snapshot) -> Self:
        """A new position, as this game's was when it gave the snapshot."""
        twin: Self = snapshot[1].clone()
        return twin

    def record(self, event: Event) -> None:
        self.log = (self.turn, self.state, event, self.log)

    def end(self, winner: str, reason: str) -> None:
        if self.winner is None:
            self.winner = winner
            self.record(GameEnded(winner, reason))

    def push(self, *tasks: Task) -> None:
        """Puts tasks ahead of those that are waiting."""
        self.tasks = tasks + self.tasks

    def work(self) -> None:
        """Runs tasks until one has a question."""
        while self.tasks and self.winner is None:
            task = self.tasks[0]
            if task.can_ask and (question := task.question(self)) is not None:
                self.asked = (task, question)
                return
            self.tasks = self.tasks[1:]
            task.run(self)

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return list(items) if self.stacked else self._mixed(items)

    def toss_coin(self) -> str:
        """`heads` or `tails`."""
        return self._fall(COIN)

    def roll_die(self) -> int:
        """From 1 to 6."""
        return self._fall(DIE)

    def pick_at_random(self, cards: Iterable[T], count: int, name: Callable[[T], str] = str) -> list[T]:
        """Up to `count` of the cards. The next entry of `chance` is taken only if it names one of them."""
        left, picked = list(cards), list[T]()
        while self.chance and len(picked) < count:
            names, wanted = [folded(name(card)) for card in left], folded(str(self.chance[0]))
            if wanted not in names:
                break
            picked.append(left.pop(names.index(wanted)))
            self.chance = self.chance[1:]
        return picked if picked and len(picked) == count else picked + self._mixed(left)[: count - len(picked)]

    def roll(self, sides: int) -> int:
        """A number from 0 to `sides` - 1, by the seed alone."""
        return int(self._chance().random() * sides)

    def _fall(self, faces: tuple[T, ...]) -> T:
        for place, entry in enumerate(self.chance):
            if entry in faces:
                self.chance = self.chance[:place] + self.chance[place + 1 :]
                return faces[faces.index(entry)]
        return faces[self.roll(len(faces))]

    def _mixed(self, items: Iterable[T]) -> list[T]:
        draw = self._chance().random
        return sorted(items, key=lambda _: draw())

    def _chance(self) -> Random:
        # Two integers are the whole random state. Only `random()` is used: Python keeps it the same in every version.
        self.chances_taken += 1
        return Random((self.seed % 2**64) << 32 | self.chances_taken)
