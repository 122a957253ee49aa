"""Words for continuous effects."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import field
from functools import cached_property
from sys import intern
from typing import Any, ClassVar, Literal

from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.model.terms import EITHER, Who
from ygo_fsm.games.yugioh.model.word import Word
from ygo_fsm.games.yugioh.syntax.filters import ANY, SELF, Filter
from ygo_fsm.games.yugioh.syntax.steps import Step
from ygo_fsm.games.yugioh.syntax.triggers import Trigger
from ygo_fsm.games.yugioh.syntax.values import Condition

InterceptionLimit = Literal["turn", "once", "turn_by_name", "turn_for_each", "turn_together"]
LAYERS = ("subkind", "name", "type", "attribute", "level", "scale", "stats", "stats read from stats")
"""The order in which characteristics are worked out. A grant reads earlier layers, and older grants of its own."""


class Grant(Word, abstract=True, kw_only=True):
    """A continuous effect. It applies to the cards that fit `what` and to the players `who`, `while_` that holds."""

    what: Filter = SELF
    who: Who = EITHER
    while_: Condition | None = None

    @property
    def topic(self) -> str:
        """The question that it answers, under which the engine looks it up."""
        if not (parts := self.stands_for()):
            raise NotImplementedError
        return parts[0].topic

    def stands_for(self) -> Sequence[Grant]:
        """The more general grants that it is short for, if it is."""
        return ()

    @cached_property
    def in_effect(self) -> Sequence[Grant]:
        return [each for part in self.stands_for() for each in part.in_effect] or [self]

    @property
    def ignores_immunity(self) -> bool:
        """Whether it reaches a card that is unaffected, as what binds a player does."""
        return False

    @cached_property
    def filed_under(self) -> str:
        """`topic`, worked out once."""
        return intern(self.topic)

    @cached_property
    def layer_number(self) -> int:
        """From 1, if it changes a characteristic."""
        return LAYERS.index(self.topic) + 1 if self.topic in LAYERS else 0

    @cached_property
    def looks_only_at_cards(self) -> bool:
        return self.while_ is None and all(getattr(word, "steady", False) for word in self.what.walk())


class Interception(Grant, abstract=True):
    """A grant that is asked before an event happens. Given to a monster, its event speaks of that one as `SELF`."""

    event: Trigger
    what: Filter = field(default=ANY, kw_only=True)
    limit: InterceptionLimit | None = field(default=None, kw_only=True)
    order: int = field(default=0, kw_only=True)
    """Of several that alter one event, the lowest goes first."""
    group: str = field(default="", kw_only=True)
    """Of several with the same, only one applies."""
    stops: ClassVar[bool] = True
    """Whether the event does not happen at all."""

    @property
    def topic(self) -> str:
        return f"would {self.event.topic}"

    @property
    def replacement(self) -> Sequence[Step]:
        return ()

    def altered(self, duel: Duel, scope: Scope, event: Any) -> Any:
        """For one that does not stop the event: what happens in its place."""
        return event
