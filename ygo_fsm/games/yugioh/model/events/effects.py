"""Events of the chain, and of effects that apply or fail to."""

from typing import Literal

from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.events.base import CardEvent, DuelEvent, EffectEvent, as_sentence, names_for
from ygo_fsm.games.yugioh.model.terms import (
    Phase,
)


class Activated(EffectEvent):
    topic = "activated"
    player: str
    link: int
    targets: tuple[Card, ...] = ()
    phase: Phase | None = None

    def tell(self, viewer: str | None = None) -> str:
        what = self.card if self.ability.is_card_activation else f"the effect of {self.card}"
        aim = f", targeting {names_for(self.targets, viewer)}" if self.targets else ""
        return f"Chain link {self.link}: {self.player} activates {what}{aim}."


class Resolving(CardEvent):
    topic = "resolving"
    link: int
    in_vain: bool = False

    def tell(self, viewer: str | None = None) -> str:
        return f"Chain link {self.link} resolves: {self.card}."


class Resolved(EffectEvent):
    """Heard by triggers, and left out of the log."""

    topic = "resolved"
    targets: tuple[Card, ...] = ()
    since: int | None = None

    def tell(self, viewer: str | None = None) -> str:
        return f"{self.card} has resolved."


class Negated(CardEvent):
    link: int
    part: Literal["activation", "effect"]

    def tell(self, viewer: str | None = None) -> str:
        return f"The {self.part} of {self.card} (chain link {self.link}) is negated."


class Retargeted(CardEvent):
    target: Card

    def tell(self, viewer: str | None = None) -> str:
        return f"{self.card} now targets {self.target.named_for(viewer)}."


class Intercepted(CardEvent, abstract=True):
    """A continuous effect of `card` has had its say on an event."""

    event: DuelEvent
    """As it would have been."""
    rule: str
    """That effect, in words."""

    def card_names(self) -> set[str]:
        return {self.card.name, *self.event.card_names()}


class Prevented(Intercepted):
    """It has stopped the event, or put something else in its place."""

    def tell(self, viewer: str | None = None) -> str:
        own = isinstance(self.event, CardEvent) and self.event.card.id == self.card.id
        return as_sentence(f"{self.event.averted(viewer)}, because of {'its own effect' if own else self.card}")


class Altered(Intercepted):
    """It has changed where a card goes, or what damage is dealt."""

    def tell(self, viewer: str | None = None) -> str:
        return as_sentence(f"an effect of {self.card.named_for(viewer)} steps in: {self.rule}")


class Escaped(CardEvent):
    """`card` is unaffected by the effect of `source`, as that of `protector` says."""

    source: Card
    protector: Card

    def tell(self, viewer: str | None = None) -> str:
        why = "its own effect" if self.protector.id == self.card.id else self.protector
        return as_sentence(f"{self.card.named_for(viewer)} is unaffected by {self.source}, because of {why}")


class NoEffect(CardEvent):
    reason: str

    def tell(self, viewer: str | None = None) -> str:
        return f"{self.card} does nothing: {self.reason}."


class LinkEnded(DuelEvent):
    """What came of a chain link. It is only ever a part of `ChainEnded`."""

    activation: Activated
    since: int = 0
    negated: Literal["", "activation", "effect"] = ""
    negator: Card | None = None

    def tell(self, viewer: str | None = None) -> str:
        return f"Chain link {self.activation.link} is over."


class ChainEnded(DuelEvent):
    topic = "chain ended"

    links: tuple[LinkEnded, ...] = ()
    """In the order in which they resolved, if some card in the duel asks about that."""

    def tell(self, viewer: str | None = None) -> str:
        return "The chain has resolved."


class Applied(CardEvent):
    """An effect that makes no chain link."""

    def tell(self, viewer: str | None = None) -> str:
        return f"An effect of {self.card} applies, without a chain."


class Imposed(CardEvent):
    """`card` has put a lasting effect in force."""

    words: str
    subject: Card | None = None

    def tell(self, viewer: str | None = None) -> str:
        if self.subject and self.subject.key == self.card.key:
            return f"For {self.card}, by its own effect: {self.words}."
        whom = f", for {self.subject.named_for(viewer)}" if self.subject else ""
        return f"By {self.card}{whom}: {self.words}."


class TriggerLost(EffectEvent):
    rule: str
    reason: str

    def tell(self, viewer: str | None = None) -> str:
        return f"{self.card} does not activate. {self.reason}" if self.card.known_to(viewer) else ""


class Suppressed(EffectEvent):
    """An effect that makes no chain link had its event, and did not apply."""

    by: str
    """The card that negates it."""

    def tell(self, viewer: str | None = None) -> str:
        return f"An effect of {self.card} does not apply: {self.by} negates it."
