"""Continuous effects that change a rule of the duel, and not a card."""

from collections.abc import Sequence
from dataclasses import field
from functools import cached_property
from typing import Literal

from ygo_fsm.games.yugioh.syntax.filters import ANY, Filter
from ygo_fsm.games.yugioh.syntax.grants import Grant
from ygo_fsm.games.yugioh.syntax.steps import Step


class Costs(Grant):
    """`who` must do the steps, as a cost, to attack with such a card or to play it from the hand. That card is `IT`."""

    act: Literal["attack", "play_from_hand"]
    steps: Sequence[Step]

    @cached_property
    def topic(self) -> str:
        return f"cost to {self.act}"


class HandLimit(Grant):
    """`who` may keep so many cards at the end of the turn. The newest such effect decides."""

    topic = "hand limit"
    count: int
    what: Filter = field(default=ANY, kw_only=True)


class Shown(Grant):
    """Both players see it, though it is in a hand or a Deck."""

    topic = "shown"


class Wins(Grant):
    """You win the duel as soon as `while_` holds between moves and chain links. If both players do, it is a draw."""

    topic = "wins"


class GainsReversed(Grant):
    """What would add to ATK or DEF takes from it, and the other way round."""

    topic = "reversed"


class Label(Grant):
    """Does nothing itself, but makes a card fit `Labelled(name)` in another declaration. The name reads as "it ..."."""

    name: str

    @cached_property
    def topic(self) -> str:
        return f"label {self.name}"
