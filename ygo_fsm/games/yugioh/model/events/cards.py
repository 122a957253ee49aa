"""Events in which cards move, change or are shown."""

from dataclasses import field

from ygo_fsm.games.yugioh.model.card import BY_RULE, Card, Cause
from ygo_fsm.games.yugioh.model.events.base import CardEvent, DuelEvent, as_sentence, names_for
from ygo_fsm.games.yugioh.model.terms import (
    STANCE_WORDS,
    ZONE_WORDS,
    Method,
    Stance,
    Verb,
    counter_name,
)

_PARTICIPLES = {"destroy": "destroyed", "discard": "discarded", "tribute": "Tributed", "banish": "banished"}


def _by_rule() -> Cause:
    return BY_RULE


class Moved(CardEvent):
    topic = "moved"
    before: Card
    verb: Verb
    cause: Cause
    was_negated: bool = False
    negated_by: str = ""
    on_top: bool = False
    """For a proposal: whether a card that is sent to the Deck instead goes on top of it."""

    def tell(self, viewer: str | None = None) -> str:
        card, before = self.card, self.before
        shown = self.verb == "add" or card.known_to(viewer) or before.known_to(viewer)
        name, place = card.name if shown else "a card", f"{card.controller}'s {ZONE_WORDS[card.zone]}"
        cost = " as a cost" if self.cause.kind == "cost" else ""
        if self.verb in ("draw", "discard", "tribute"):
            verb = {"draw": "draws", "discard": "discards", "tribute": "Tributes"}[self.verb]
            ends = {"banished": ", and it is banished", "extra": ", and it goes face-up to the Extra Deck"}
            return f"{before.controller} {verb} {name}{cost}{ends.get(card.zone, '')}."
        if card.zone == "extra" and card.position:
            place += ", face-up"
        if self.verb == "attach":
            return f"{name} becomes a material."
        source = "" if before.on_field else f" from the {ZONE_WORDS[before.zone]}"
        if self.verb == "destroy":
            manner = " by battle" if self.cause.kind == "battle" else ""
            fate = {"gone": "vanishes", "banished": "is banished"}.get(card.zone, f"goes to {place}")
            return as_sentence(f"{name} is destroyed{manner} and {fate}")
        if before.zone == "material" and self.verb == "detach":
            return f"{name} is detached{cost}, and {'is banished' if card.zone == 'banished' else f'goes to {place}'}."
        banished = f"is banished{' face-down' if card.position == 'set' else ''}{source}"
        fates = {"gone": "vanishes", "banished": banished}
        return as_sentence(f"{name} {fates.get(card.zone, f'goes{source} to {place}')}{cost}")

    def averted(self, viewer: str | None) -> str:
        fate = _PARTICIPLES.get(self.verb, f"moved to the {ZONE_WORDS[self.card.zone]}")
        return f"{self.before.named_for(viewer)} is not {fate}{' by battle' if self.cause.kind == 'battle' else ''}"


class SummonAttempted(CardEvent):
    topic = "summoning"
    player: str
    method: Method
    materials: tuple[Card, ...] = ()
    before: Card | None = None
    follows_chain: bool = False
    """Whether an effect has begun it, and the players are yet to be asked about it."""
    others: tuple["SummonAttempted", ...] = ()
    """Of the further monsters of a Pendulum Summon."""

    def tell(self, viewer: str | None = None) -> str:
        names = names_for((self.card, *(each.card for each in self.others)), None)
        return f"{self.player} begins to {self.method.title()} Summon {names}."


class Summoned(CardEvent):
    """The event of a successful Summon."""

    topic = "summoned"
    player: str
    method: Method
    materials: tuple[Card, ...] = ()
    before: Card | None = None
    source: Card | None = None
    """The card whose effect it was."""

    def tell(self, viewer: str | None = None) -> str:
        name, stance = self.card.named_for(viewer), STANCE_WORDS[self.card.position]
        return f"{self.player} {self.method.title()} Summons {name} in {stance}."


class SummonNegated(CardEvent):
    def tell(self, viewer: str | None = None) -> str:
        return f"The Summon of {self.card} is negated."


class CardSet(CardEvent):
    topic = "set"

    def tell(self, viewer: str | None = None) -> str:
        unseen = "a monster" if self.card.zone == "monster" else "a card"
        return f"{self.card.controller} Sets {self.card if self.card.known_to(viewer) else unseen}."


class PositionChanged(CardEvent):
    topic = "position"
    before: Stance | None = None
    cause: Cause = field(default_factory=_by_rule)

    def tell(self, viewer: str | None = None) -> str:
        return f"{self.card} changes to {STANCE_WORDS[self.card.position]}."

    def averted(self, viewer: str | None) -> str:
        return f"{self.card.but(position=self.before).named_for(viewer)} keeps its position"


class Flipped(CardEvent):
    topic = "flipped"

    def tell(self, viewer: str | None = None) -> str:
        return f"{self.card} is flipped face-up."


class ControlChanged(CardEvent):
    topic = "control"

    by: str = ""
    """Whose effect it is."""

    def tell(self, viewer: str | None = None) -> str:
        return f"{self.card.controller} takes control of {self.card.named_for(viewer)}."

    def averted(self, viewer: str | None) -> str:
        return f"{self.card.controller} does not take control of {self.card if self.card.face_up else 'the monster'}"


class Equipped(CardEvent):
    topic = "equipped"
    host: Card

    def tell(self, viewer: str | None = None) -> str:
        return as_sentence(f"{self.card.named_for(viewer)} is equipped to {self.host.named_for(viewer)}")

    def averted(self, viewer: str | None) -> str:
        return f"{self.card.named_for(viewer)} is not equipped to {self.host.named_for(viewer)}"


class CountersChanged(CardEvent):
    topic = "counters"
    counter: str
    by: int = 0

    def tell(self, viewer: str | None = None) -> str:
        count = self.card.counters.get(self.counter, 0)
        return f"{self.card} now has {count} {counter_name(self.counter)}{'' if count == 1 else 's'}."

    def averted(self, viewer: str | None) -> str:
        return f"the {counter_name(self.counter)}s on {self.card} stay as they are"


class StatsChanged(CardEvent):
    atk: int
    defense: int

    def tell(self, viewer: str | None = None) -> str:
        return f"{self.card} now has {self.atk} ATK{'' if self.card.is_link else f' and {self.defense} DEF'}."


class LevelRaised(CardEvent):
    """Heard by triggers, and left out of the log."""

    topic = "level"

    def tell(self, viewer: str | None = None) -> str:
        return f"The Level of {self.card} rises."


class BecameSpell(CardEvent):
    """A monster has come face-up to a Spell & Trap Zone. Heard by triggers, and left out of the log."""

    topic = "placed"

    def tell(self, viewer: str | None = None) -> str:
        return f"{self.card} is now a Spell."


class Silenced(CardEvent):
    """An effect comes to nothing that its monster lost in battle. Heard by triggers, and left out of the log."""

    topic = "silenced"

    def tell(self, viewer: str | None = None) -> str:
        return f"The effect of {self.card} is lost."


class Revealed(DuelEvent):
    cards: tuple[Card, ...]

    def tell(self, viewer: str | None = None) -> str:
        return f"{self.cards[0].controller} shows {names_for(self.cards, None)}."


class Looked(DuelEvent):
    player: str
    cards: tuple[Card, ...]

    def tell(self, viewer: str | None = None) -> str:
        return f"{self.player} looks at {names_for(self.cards, None if viewer == self.player else viewer)}."


class Stacked(DuelEvent):
    """Cards of a Deck have been put on its top or at its bottom."""

    player: str
    cards: tuple[Card, ...]
    on_top: bool

    def tell(self, viewer: str | None = None) -> str:
        names = names_for(self.cards, None if viewer == self.player else viewer)
        return f"{self.player} puts {names} {'on top' if self.on_top else 'at the bottom'} of the Deck."
