"""Everything that can happen in a duel. The same event is first proposed, then heard by triggers, and logged."""

from dataclasses import field
from typing import ClassVar, Literal

from ygo_fsm.core.english import listed
from ygo_fsm.core.events import Event
from ygo_fsm.games.yugioh.model.card import BY_RULE, Card, Cause
from ygo_fsm.games.yugioh.model.spec import Ability
from ygo_fsm.games.yugioh.model.terms import (
    STANCE_WORDS,
    TIMING_WORDS,
    ZONE_WORDS,
    Method,
    Phase,
    Stance,
    Verb,
    counter_name,
)

_PARTICIPLES = {"destroy": "destroyed", "discard": "discarded", "tribute": "Tributed", "banish": "banished"}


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


def _by_rule() -> Cause:
    return BY_RULE


def _sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def _names(cards: tuple[Card, ...], viewer: str | None) -> str:
    return listed([card.named_for(viewer) for card in cards])


class TurnBegan(DuelEvent):
    topic = "turn"
    player: str
    turn: int

    def tell(self, viewer: str | None = None) -> str:
        return f"Turn {self.turn} is {self.player}'s."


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
            return _sentence(f"{name} is destroyed{manner} and {fate}")
        if before.zone == "material" and self.verb == "detach":
            return f"{name} is detached{cost}, and {'is banished' if card.zone == 'banished' else f'goes to {place}'}."
        banished = f"is banished{' face-down' if card.position == 'set' else ''}{source}"
        fates = {"gone": "vanishes", "banished": banished}
        return _sentence(f"{name} {fates.get(card.zone, f'goes{source} to {place}')}{cost}")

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
        names = _names((self.card, *(each.card for each in self.others)), None)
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
        return _sentence(f"{self.card.named_for(viewer)} is equipped to {self.host.named_for(viewer)}")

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
        return f"{self.cards[0].controller} shows {_names(self.cards, None)}."


class Looked(DuelEvent):
    player: str
    cards: tuple[Card, ...]

    def tell(self, viewer: str | None = None) -> str:
        return f"{self.player} looks at {_names(self.cards, None if viewer == self.player else viewer)}."


class Stacked(DuelEvent):
    """Cards of a Deck have been put on its top or at its bottom."""

    player: str
    cards: tuple[Card, ...]
    on_top: bool

    def tell(self, viewer: str | None = None) -> str:
        names = _names(self.cards, None if viewer == self.player else viewer)
        return f"{self.player} puts {names} {'on top' if self.on_top else 'at the bottom'} of the Deck."


class BattlePhaseBegan(DuelEvent):
    """Left out of the log."""

    topic = "battle phase"
    player: str

    def tell(self, viewer: str | None = None) -> str:
        return f"{self.player}'s Battle Phase begins."


class Drawing(DuelEvent):
    """The turn player is about to draw for the turn. Left out of the log."""

    topic = "drawing"
    player: str

    def tell(self, viewer: str | None = None) -> str:
        return f"{self.player} is about to draw."


class Declared(DuelEvent):
    player: str
    value: int | str

    def tell(self, viewer: str | None = None) -> str:
        return f"{self.player} declares {self.value}."


class CoinTossed(DuelEvent):
    topic = "coin"
    side: str
    called_right_for: Card | None = None
    """The card whose effect it is, if this is the side that its player called."""
    player: str = ""

    def tell(self, viewer: str | None = None) -> str:
        return f"The coin shows {self.side}."


class DieRolled(DuelEvent):
    topic = "die"
    number: int

    def tell(self, viewer: str | None = None) -> str:
        return f"The die shows {self.number}."


class Damaged(DuelEvent):
    topic = "damaged"
    player: str
    amount: int
    life: int
    cause: Cause
    direct: bool = False

    def tell(self, viewer: str | None = None) -> str:
        kind = "battle damage" if self.cause.kind == "battle" else f"damage from {self.cause.card}"
        return f"{self.player} takes {self.amount} {kind} and has {self.life} LP."

    def averted(self, viewer: str | None) -> str:
        return f"{self.player} does not take {self.amount} {'battle ' if self.cause.kind == 'battle' else ''}damage"


class LifeChanged(DuelEvent):
    """A gain, a payment, or a loss that is no damage."""

    topic = "life"
    player: str
    amount: int
    life: int
    is_loss: bool = False

    @property
    def _verb(self) -> str:
        return "gain" if self.amount > 0 else "lose" if self.is_loss else "pay"

    def tell(self, viewer: str | None = None) -> str:
        return f"{self.player} {self._verb}s {abs(self.amount)} LP and has {self.life} LP."

    def averted(self, viewer: str | None) -> str:
        return f"{self.player} does not {self._verb} {abs(self.amount)} LP"


class Activated(EffectEvent):
    topic = "activated"
    player: str
    link: int
    targets: tuple[Card, ...] = ()
    phase: Phase | None = None

    def tell(self, viewer: str | None = None) -> str:
        what = self.card if self.ability.is_card_activation else f"the effect of {self.card}"
        aim = f", targeting {_names(self.targets, viewer)}" if self.targets else ""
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
        return _sentence(f"{self.event.averted(viewer)}, because of {'its own effect' if own else self.card}")


class Altered(Intercepted):
    """It has changed where a card goes, or what damage is dealt."""

    def tell(self, viewer: str | None = None) -> str:
        return _sentence(f"an effect of {self.card.named_for(viewer)} steps in: {self.rule}")


class Escaped(CardEvent):
    """`card` is unaffected by the effect of `source`, as that of `protector` says."""

    source: Card
    protector: Card

    def tell(self, viewer: str | None = None) -> str:
        why = "its own effect" if self.protector.id == self.card.id else self.protector
        return _sentence(f"{self.card.named_for(viewer)} is unaffected by {self.source}, because of {why}")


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
