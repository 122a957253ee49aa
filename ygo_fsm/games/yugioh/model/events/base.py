"""What events share."""

from dataclasses import field
from typing import ClassVar

from ygo_fsm.core.english import listed
from ygo_fsm.core.events import Event
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.spec import Ability


class DuelEvent(Event, abstract=True):
    family = "ygo.event"
    topic: ClassVar[str] = ""
    """What a trigger must watch to hear of it."""

    def card_names(self) -> set[str]:
        parts = [item for part in self.parts().values() for item in (part if isinstance(part, tuple) else (part,))]
        return {part.name for part in parts if isinstance(part, Card)}

    def averted(self, viewer: str | None) -> str:
        """Says that it does not happen."""
        return "nothing changes"


class CardEvent(DuelEvent, abstract=True):
    """Something happened to one card, which `card` shows as it then was."""

    card: Card


class EffectEvent(CardEvent, abstract=True):
    ability: Ability = field(kw_only=True)

    @property
    def effect(self) -> int:
        """The effect's place among those of its card."""
        return self.ability.index


def as_sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def names_for(cards: tuple[Card, ...], viewer: str | None) -> str:
    return listed([card.named_for(viewer) for card in cards])
