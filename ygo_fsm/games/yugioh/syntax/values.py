"""Words for what must be so, and for numbers."""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Literal, NamedTuple

from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.model.terms import Phase
from ygo_fsm.games.yugioh.model.word import Word

Relation = Literal["<", "<=", "=", ">=", ">"]
RELATIONS: dict[str, Callable[[int, int], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    ">=": operator.ge,
    ">": operator.gt,
}
_ARITHMETIC: dict[str, Callable[[int, int], int]] = {
    "//": operator.floordiv,
    "+": operator.add,
    "-": operator.sub,
    "x": operator.mul,
    "/": lambda value, by: -(-value // by),  # halves are rounded up
    "or at most": min,
}


class TimeOfTurn(NamedTuple):
    """What a step of the turn settles by itself, whatever the cards."""

    phase: Phase | None
    damage_step: bool
    during_attack: bool
    after_calculation: bool
    end_step: bool = False


class Condition(Word, abstract=True):
    """Says what must be so. Combine with `&`, `|` and `~`."""

    def holds(self, duel: Duel, scope: Scope) -> bool:
        raise NotImplementedError

    def holds_at(self, time: TimeOfTurn) -> bool | None:
        """None if it depends on more than the time."""
        return None

    def __and__(self, other: Condition) -> Condition:
        return Joined("and", self, other)

    def __or__(self, other: Condition) -> Condition:
        return Joined("or", self, other)

    def __invert__(self) -> Condition:
        return Unless(self)


class Joined(Condition):
    """What `&` and `|` make of conditions."""

    joint: Literal["and", "or"]
    first: Condition
    second: Condition

    def holds(self, duel: Duel, scope: Scope) -> bool:
        if self.joint == "and":
            return self.first.holds(duel, scope) and self.second.holds(duel, scope)
        return self.first.holds(duel, scope) or self.second.holds(duel, scope)

    def holds_at(self, time: TimeOfTurn) -> bool | None:
        both, deciding = {self.first.holds_at(time), self.second.holds_at(time)}, self.joint == "or"
        return deciding if deciding in both else None if None in both else not deciding


class Unless(Condition):
    """What `~` makes of a condition."""

    condition: Condition

    def holds(self, duel: Duel, scope: Scope) -> bool:
        return not self.condition.holds(duel, scope)

    def holds_at(self, time: TimeOfTurn) -> bool | None:
        inner = self.condition.holds_at(time)
        return None if inner is None else not inner


class Value(Word, abstract=True):
    """A number. `+`, `-`, `*`, `/` and `.capped` give another; `<`, `<=`, `>=`, `>` and `.equals` a condition."""

    def of(self, duel: Duel, scope: Scope) -> int:
        raise NotImplementedError

    def __add__(self, other: Amount) -> Value:
        return Arithmetic(self, "+", other)

    def __sub__(self, other: Amount) -> Value:
        return Arithmetic(self, "-", other)

    def __rsub__(self, other: int) -> Value:
        return Arithmetic(other, "-", self)

    def __mul__(self, other: Amount) -> Value:
        return Arithmetic(self, "x", other)

    __radd__, __rmul__ = __add__, __mul__

    def __neg__(self) -> Value:
        return Arithmetic(0, "-", self)

    def __truediv__(self, other: int) -> Value:
        return Arithmetic(self, "/", other)

    def __floordiv__(self, other: int) -> Value:
        return Arithmetic(self, "//", other)

    def capped(self, most: Amount) -> Value:
        return Arithmetic(self, "or at most", most)

    def __lt__(self, other: Amount) -> Condition:
        return Comparison(self, "<", other)

    def __le__(self, other: Amount) -> Condition:
        return Comparison(self, "<=", other)

    def __ge__(self, other: Amount) -> Condition:
        return Comparison(self, ">=", other)

    def __gt__(self, other: Amount) -> Condition:
        return Comparison(self, ">", other)

    def equals(self, other: Amount) -> Condition:
        return Comparison(self, "=", other)


Amount = int | Value


def amount(value: Amount, duel: Duel, scope: Scope) -> int:
    """Works out a field that may hold a plain number or a `Value`."""
    return value if isinstance(value, int) else value.of(duel, scope)


class Arithmetic(Value):
    """What `+`, `-`, `*`, `/` and `.capped` make of numbers. Halves are rounded up, but down by `//`."""

    left: Amount
    sign: Literal["+", "-", "x", "/", "//", "or at most"]
    right: Amount

    def of(self, duel: Duel, scope: Scope) -> int:
        return _ARITHMETIC[self.sign](amount(self.left, duel, scope), amount(self.right, duel, scope))


class Comparison(Condition):
    """What `<`, `<=`, `>=`, `>` and `.equals` make of numbers."""

    left: Amount
    relation: Relation
    right: Amount

    def holds(self, duel: Duel, scope: Scope) -> bool:
        left, right = self.left, self.right
        return RELATIONS[self.relation](
            left if isinstance(left, int) else left.of(duel, scope),
            right if isinstance(right, int) else right.of(duel, scope),
        )
