"""Events of an attack."""

from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.events.base import CardEvent
from ygo_fsm.games.yugioh.model.terms import (
    TIMING_WORDS,
)


class AttackDeclared(CardEvent):
    topic = "attack"
    target: Card | None = None
    renewed: bool = False

    def tell(self, viewer: str | None = None) -> str:
        aim = self.target.named_for(viewer) if self.target else "directly"
        return f"{self.card.controller}'s {self.card} {'now attacks' if self.renewed else 'attacks'} {aim}."


class AttackTargeted(CardEvent):
    """`card` is picked by an attack, a replayed one included. Heard by triggers, and left out of the log."""

    topic = "attacked"
    attacker: Card

    def tell(self, viewer: str | None = None) -> str:
        return f"{self.attacker} attacks {self.card.named_for(viewer)}."


class AttackStopped(CardEvent):
    topic = "attack stopped"
    reason: str
    is_negated: bool = False

    def tell(self, viewer: str | None = None) -> str:
        return f"The attack of {self.card} ends: {self.reason}."


class AttackRedirected(CardEvent):
    target: Card | None

    def tell(self, viewer: str | None = None) -> str:
        return f"{self.card} now attacks {self.target.named_for(viewer) if self.target else 'directly'}."


class Replay(CardEvent):
    def tell(self, viewer: str | None = None) -> str:
        return f"Replay: the monsters that {self.card} could attack have changed since it declared its attack."


class BattleMoment(CardEvent):
    """A time in the Damage Step has come for one of the two monsters. Heard by triggers, and left out of the log."""

    timing: str

    @property
    def topic(self) -> str:  # type: ignore[override]
        return self.timing

    def tell(self, viewer: str | None = None) -> str:
        return f"{self.card} battles, {TIMING_WORDS[self.timing]}."


class DamageCalculated(CardEvent):
    atk: int
    target: Card | None = None
    against: int = 0

    def tell(self, viewer: str | None = None) -> str:
        if self.target is None:
            return f"{self.card} attacks directly with {self.atk} ATK."
        stat = "ATK" if self.target.position == "attack" else "DEF"
        high, low = max(self.atk, self.against), min(self.atk, self.against)
        sides = f"{self.card} ({self.atk} ATK) against {self.target} ({self.against} {stat})"
        return f"{sides}: {f'{high} - {low} = {high - low}' if high > low else 'they are equal'}."


class DestroyedByBattle(CardEvent, tag="Doomed"):
    def tell(self, viewer: str | None = None) -> str:
        return f"{self.card} counts as destroyed by battle, and stays on the field for now."


Doomed = DestroyedByBattle
