"""Filters on what has happened to a card, and the steps that have it remember something."""

from collections.abc import Sequence

from ygo_fsm.games.yugioh.engine.grants import granted
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.events import CardEvent, Moved, Summoned
from ygo_fsm.games.yugioh.model.facts import in_archetype
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.model.spec import Spec
from ygo_fsm.games.yugioh.model.terms import Method, Zone
from ygo_fsm.games.yugioh.syntax.filters import SELF, Filter
from ygo_fsm.games.yugioh.syntax.triggers import Trigger
from ygo_fsm.games.yugioh.syntax.values import Amount, amount
from ygo_fsm.games.yugioh.vocabulary.choices import CardStep
from ygo_fsm.games.yugioh.vocabulary.filters import can_be_normal_summoned
from ygo_fsm.games.yugioh.vocabulary.particulars import as_known

RULE_MARKS = {
    "arrived": "arrived",
    "attacked": "attacked",
    "fought": "fought",
    "won a battle": "won_battle",
    "flipped": "flipped",
    "repositioned": "repositioned",
    "was Normal Summoned": "normal_summoned",
    "was Summoned": "summoned",
    "equipped itself": "equipped_itself",
    "was absorbed": "absorbed",
}
"""The marks that the rules make, and the field of a card's `Past` that holds each."""


def _marked_in(card: Card, name: str) -> int | str | None:
    return getattr(card.past, RULE_MARKS[name]) or None if name in RULE_MARKS else card.notes.get(name)


class Marked(Filter):
    """Something happened to it this turn: see `Mark`. The rules mark `arrived`, `attacked`, `fought`, `won a battle`,
    `flipped`, `repositioned`, `was Summoned`, `was Normal Summoned`, `equipped itself` and `was absorbed`."""

    name: str

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return _marked_in(card, self.name) == duel.turn


class Noted(Filter):
    """As `Marked`, in whatever turn."""

    name: str

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return _marked_in(card, self.name) is not None


class Remembers(Noted):
    """Holds a number for `NoteOf`: any, or one that `equals` this. To ask that does not let negation wipe it."""

    equals: int | None = None

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return super().test(duel, scope, card) and self.equals in (None, card.notes.get(self.name))


class BroughtBy(Filter):
    """Was Special Summoned by the effect of a card of this name, even if it has been face-down since."""

    recalls = "summoner"
    name: str

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return card.past.brought_by == self.name


class CameFrom(Filter):
    """Was Special Summoned by an effect from this zone, even if it has been face-down since."""

    recalls = "origin"

    zone: Zone

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return card.past.came_from == self.zone


class AtBattleStart(Filter):
    """Was in a Monster Zone as this Battle Phase began, and fitted a filter then."""

    recalls = "battle line"

    what: Filter

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return any(each.key == card.key and self.what.test(duel, scope, each) for each in duel.history.battle_line)


class FellInBattle(Filter):
    """The class of `fell_in_battle`."""

    recalls = "battle losers"

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return bool(card.past.lost_battle)


class SummonedBy(Filter):
    """Was Special Summoned by the effect of a monster of this archetype."""

    archetype: str

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return in_archetype(card.past.summoned_by, self.archetype)


class SummonedAs(Filter):
    """Came to the field by one of these kinds of Summon, and has been face-up since."""

    steady = True
    methods: tuple[Method, ...]

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return card.past.method in self.methods and card.face_up


class CameBy(Filter):
    """As `SummonedAs`, even if it has been face-down since. In a starting position, it goes by the kind of monster."""

    methods: tuple[Method, ...]

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        if card.zone != "monster" or card.past.came_by:
            return card.past.came_by in self.methods
        own = card.proper and card.facts.in_extra_deck and not card.facts.subkinds.isdisjoint(self.methods)
        return own or ("special" in self.methods and not can_be_normal_summoned.test(duel, scope, card))


class MadeOf(Filter):
    """Had a Tribute or material in its Summon that fits as it is printed. That may speak of the monster as `IT`."""

    recalls = "materials"
    what: Filter

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        used = (Card(-1, -1, Spec(facts), card.owner, card.owner, "gone") for facts in card.past.made_of)
        return any(self.what.test(duel, scope.binding("it", (card,)), each) for each in used)


class SummonedAgain(Filter):
    """The class of `summoned_again`."""

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return card.past.summoned_again or (card.face_up and granted(duel, "awakened", card) is not None)


class ProperlySummoned(Filter):
    """The class of `properly_summoned`."""

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return card.proper and card.zone in ("graveyard", "banished")


class JustSummoned(Filter):
    """The class of `just_summoned`."""

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return any(isinstance(event, Summoned) and event.card.key == card.key for event in duel.recent)


class AlreadyThere(Filter):
    """The class of `already_there`."""

    steady = True

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return card.key < scope.card.since


class Tagged(Filter):
    """The class of `tagged`."""

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        left = (each.before for each in scope.events if isinstance(each, Moved) and each.card.key == scope.card.key)
        return next(left, scope.card).key in card.past.tagged_by


class HasNotedName(Filter):
    """The class of `noted_name`."""

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return card.name == (duel.live(scope.card) or scope.card).notes.get("noted name")


class Was(Filter):
    """Was the card of an event in this turn, and has stayed in its zone since. Give the event `what=ANY`."""

    event: Trigger

    @property
    def recalls(self) -> str:
        return self.event.topic

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        trigger = self.event
        own = (each for each in duel.history.events if isinstance(each, CardEvent) and each.card.key == card.key)
        return any(each.topic == trigger.topic and trigger.matches(duel, scope, each) for each in own)


class UsedFor(Filter):
    """Was a Tribute or material of a monster, which may just have left the field, and has not moved since."""

    what: Filter = SELF
    even_if_moved: bool = False

    @property
    def recalls(self) -> str:
        return "materials" if self.even_if_moved else ""

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        what = self.what
        monsters = list(as_known(what, duel, scope))
        moves = [each for each in scope.events if isinstance(each, Moved)]
        monsters += [each.before for each in moves if what.test(duel, scope, each.card)]
        if self.even_if_moved:
            return any(card.id in each.past.made_from for each in monsters)
        return any(card.key in each.past.materials for each in monsters)


class Older(Filter):
    """Has been face-up for longer than a card that fits."""

    than: Filter = SELF

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return card.face_up and any(card.since < each.since for each in self.than.cards(duel, scope))


class NoteStep(CardStep, abstract=True):
    """Has cards remember something."""

    affects = False
    is_bookkeeping = True


class Mark(NoteStep):
    """Makes a card fit `Marked(name)` for this turn, and `Noted(name)` while it stays where and as it is."""

    name: str

    def act(self, duel: Duel, scope: Scope, cards: list[Card]) -> Sequence[Card]:
        if self.name in RULE_MARKS:
            return [duel.note_past(card, **{RULE_MARKS[self.name]: duel.turn}) for card in cards]
        return [duel.mark(card, self.name) for card in cards]


class Schedule(NoteStep):
    """Makes a card fit `Marked(name)` in the turn of your next Standby Phase, or of your `nth` from now."""

    is_bookkeeping = False
    name: str
    nth: int = 1

    def act(self, duel: Duel, scope: Scope, cards: list[Card]) -> Sequence[Card]:
        wait = 1 if scope.you != duel.turn_player else 0 if duel.here.phase == "draw" else 2
        return [duel.note(card, self.name, duel.turn + wait + 2 * (self.nth - 1)) for card in cards]


class NoteName(NoteStep):
    """Keeps the name of a card on another, for `noted_name`."""

    of: Filter

    def act(self, duel: Duel, scope: Scope, cards: list[Card]) -> Sequence[Card]:
        return [duel.note(card, "noted name", named.name) for named in self.of.cards(duel, scope) for card in cards]


class Tag(NoteStep):
    """Makes a card fit this card's `tagged` while both stay where and as they are."""

    def act(self, duel: Duel, scope: Scope, cards: list[Card]) -> Sequence[Card]:
        return [duel.note_past(card, tagged_by=tuple(sorted({*card.past.tagged_by, scope.card.key}))) for card in cards]


class Note(NoteStep):
    """Keeps a number on a card, for `NoteOf`."""

    name: str
    value: Amount

    def act(self, duel: Duel, scope: Scope, cards: list[Card]) -> Sequence[Card]:
        return [duel.note(card, self.name, amount(self.value, duel, scope)) for card in cards]


just_summoned = JustSummoned()
"""Was Summoned at this very moment."""
summoned_again = SummonedAgain()
"""Is a Gemini monster that has had its second Normal Summon."""
properly_summoned = ProperlySummoned()
"""Is in a Graveyard or banished, after a Summon by its own procedure."""
already_there = AlreadyThere()
"""Was in its zone before this card took effect."""
tagged = Tagged()
"""Has been given a `Tag` by this card, which may just have moved."""
noted_name = HasNotedName()
"""Has the name that `NoteName` kept on this card."""
fell_in_battle = FellInBattle()
"""Came to where it is by being destroyed by battle, in whatever turn."""
