"""What is under way in a duel: chain links, triggers, lasting and delayed effects, and the battle."""

from collections.abc import Sequence
from typing import Any, Literal

from ygo_fsm.core.nodes import record
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.events import Activated
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.model.terms import Stance, Timing, Who
from ygo_fsm.games.yugioh.model.word import AnyWord


@record
class Link:
    scope: Scope
    event: Activated
    negated: Literal["", "activation", "effect"] = ""
    since: int | None = None
    """The duel's clock as it was added."""
    spares_card: bool = False
    """Whether only this link is negated, and not the card that stays on the field."""
    rewritten: tuple[AnyWord, ...] | None = None
    negator: Card | None = None

    @property
    def steps(self) -> Sequence[Any]:
        """What it does as it resolves."""
        return self.scope.ability.effect.do if self.rewritten is None else self.rewritten


@record
class Triggered:
    """An effect whose event has happened, and which waits for its chain."""

    scope: Scope
    moment: int


@record
class Lasting:
    """A grant that an effect has left behind."""

    grant: AnyWord
    scope: Scope
    since: int
    subject: int | None = None
    """The key of the one card that it was given to."""
    until: int | str = "always"
    """The turn with which it ends, or a time of the battle or chain."""
    not_before: int = 0
    """The turn with which it begins."""


@record
class Delayed:
    """Steps that an effect has put off. They make no chain link."""

    serial: int
    scope: Scope
    steps: tuple[AnyWord, ...]
    timing: Timing
    whose: Who = "either"
    not_before: int = 0
    is_a_count: bool = False


@record
class Outcome:
    atk: int
    against: int = 0
    losers: tuple[int, ...] = ()
    damaged: str | None = None
    damage: int = 0
    dealer: Card | None = None


@record
class Battle:
    attacker: Card
    target: Card | None
    rivals: tuple[int, ...]
    """The keys of the defender's monsters at the declaration. A change makes a replay."""
    replay: bool = False
    stopped: bool = False
    in_damage_step: bool = False
    stood: Stance | None = None
    """The target's position as the Damage Step began."""
    flipped: Card | None = None
    """The target, if the attack flipped it and its Flip Effect is still to come."""
    outcome: Outcome | None = None
    is_forced: bool = False
    """Whether an effect has had this monster attack, which no ban then stops."""
    is_rushed: bool = False
    """Whether an effect has sent it straight to damage calculation."""
