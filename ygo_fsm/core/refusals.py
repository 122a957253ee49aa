"""Rules that say why not. The legal moves and every explanation come from the same functions."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, Generic, NamedTuple, TypeVar

P = TypeVar("P")
A = TypeVar("A")

Reason = str | tuple[Any, ...] | None
"""Nothing against it; or a sentence; or a template and its arguments, formatted only if someone reads them."""


class Refusal(NamedTuple):
    rule: str
    message: str
    about_timing: bool = False
    """Whether the same move could be legal at another moment, with the cards as they are."""

    def __str__(self) -> str:
        return f"{self.message} [{self.rule}]"


class IllegalMove(Exception):
    def __init__(self, move: object, reasons: Sequence[Refusal]) -> None:
        super().__init__(move, reasons)
        self.move = move
        self.reasons = list(reasons)

    def __str__(self) -> str:
        return f"{self.move}: {' '.join(map(str, self.reasons))}"


def worded(reason: str | tuple[Any, ...]) -> str:
    text = reason if isinstance(reason, str) else reason[0].format(*reason[1:])
    return text[0].upper() + text[1:]


class Rule(NamedTuple):
    id: str
    check: Callable[[Any, Any], Reason]
    about_timing: bool
    decisive: bool
    concerns: Callable[[Any], object] | None = None


@cache
def _conjunction(checks: tuple[Callable[[Any, Any], Reason], ...]) -> Callable[[Any, Any], bool]:
    """Written out, since Python makes a call much faster where it always calls the same function."""
    names = {f"check{number}": check for number, check in enumerate(checks)}
    calls = " or ".join(f"{name}(position, attempt)" for name in names)
    allow: Callable[[Any, Any], bool] = eval(f"lambda position, attempt: not ({calls})", names)
    return allow


class Rules(Generic[P, A]):
    """The rules over one kind of attempt, such as an activation or an attack. Put the cheap ones first."""

    def __init__(self) -> None:
        self.all: list[Rule] = []

    def rule(
        self,
        rule_id: str,
        about_timing: bool = False,
        decisive: bool = False,
        concerns: Callable[[Any], object] | None = None,
    ) -> Callable[[Callable[[P, A], Reason]], Callable[[P, A], Reason]]:
        """`decisive` marks a rule after whose refusal the later rules would have nothing sensible to say.

        `concerns` tells the kinds of attempt that it could ever refuse, for `narrowed`.
        """

        def register(check: Callable[[P, A], Reason]) -> Callable[[P, A], Reason]:
            self.all.append(Rule(rule_id, check, about_timing, decisive, concerns))
            vars(self).pop("allow", None)
            return check

        return register

    def narrowed(self, kind: object) -> "Rules[P, A]":
        """Without the rules that have nothing to say to one kind of attempt."""
        return self._only([rule for rule in self.all if rule.concerns is None or rule.concerns(kind)])

    def without(self, *rule_ids: str) -> "Rules[P, A]":
        """For a caller that knows these rules to be met."""
        return self._only([rule for rule in self.all if rule.id not in rule_ids])

    def _only(self, rules: list[Rule]) -> "Rules[P, A]":
        fewer = Rules[P, A]()
        fewer.all = rules
        return fewer

    def allow(self, position: P, attempt: A) -> bool:
        """Whether no rule has anything against an attempt. It puts a faster twin in its own place."""
        self.allow = allow = _conjunction(tuple(rule.check for rule in self.all))  # type: ignore[method-assign,assignment]
        return allow(position, attempt)

    def refusals(self, position: P, attempt: A) -> list[Refusal]:
        found = []
        for rule in self.all:
            if reason := rule.check(position, attempt):
                found.append(Refusal(rule.id, worded(reason), rule.about_timing))
                if rule.decisive:
                    break
        return found
