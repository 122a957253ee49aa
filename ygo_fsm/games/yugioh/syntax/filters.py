"""Words that say which cards are meant."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property, partial
from typing import ClassVar, NamedTuple

from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.model.terms import FIELD, OTHER, YOU, Who, Zone
from ygo_fsm.games.yugioh.model.word import Word

_CHANGING = frozenset({"subkind", "name", "type", "attribute", "level"})
"""The topics of the grants that can change a card off the field."""


class Selection(Word, abstract=True):
    """The cards that a step acts on: all that fit a filter, or a player's choice among them."""

    def cards(self, duel: Duel, scope: Scope) -> list[Card]:
        """Every card that could be selected."""
        raise NotImplementedError

    def places(self) -> frozenset[Zone]:
        """The zones that it looks in, as far as its words tell."""
        inner = [part for part in self.parts().values() if isinstance(part, Selection)]
        return frozenset[Zone]().union(*(part.places() for part in inner))


class Filter(Selection, abstract=True):
    """Says which cards are meant. Combine with `&`, `|` and `~`. One that names no place looks at the field."""

    costly: ClassVar[bool] = False
    """Whether its test is best left until the others have thinned the cards."""
    definite: ClassVar[bool] = False
    """Whether it names particular cards, such as "this card"."""
    needs_battle: ClassVar[bool] = False
    """Whether nothing fits it unless an attack is under way."""

    @property
    def is_printed(self) -> bool:
        """Whether it reads only what is printed on a card off the field, while no effect changes that."""
        return False

    def merged_into(self, source: Filter | None) -> Filter | None:
        """A quicker way to the cards of `source`, or of the field, that pass this one."""
        return None

    def pile(self) -> tuple[Who, Zone] | None:
        """One player's zone off the field, if it means just the cards there."""
        return None

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        raise NotImplementedError

    def narrow(self, duel: Duel, scope: Scope, cards: Iterable[Card]) -> list[Card]:
        """Those that pass `test`. A subclass may do it faster."""
        found = []
        for card in cards:
            if self.test(duel, scope, card):
                found.append(card)
        return found

    def scan(self, duel: Duel, scope: Scope) -> Iterable[Card]:
        """As `cards`, for a caller that may stop at the first."""
        return self.cards(duel, scope)

    def names_a_place(self) -> bool:
        """Whether `cards` knows where to look."""
        return self.definite

    def places(self) -> frozenset[Zone]:
        return frozenset(() if self.definite else FIELD)

    def cards(self, duel: Duel, scope: Scope) -> list[Card]:
        return self.narrow(duel, scope, duel.field())

    def conjuncts(self) -> Sequence[Filter]:
        return (self,)

    def __and__(self, other: Filter) -> Filter:
        return Both((*self.conjuncts(), *other.conjuncts())) if isinstance(other, Filter) else NotImplemented

    def __or__(self, other: Filter) -> Filter:
        return Either(self, other)

    def __invert__(self) -> Filter:
        return Except(self)


class _Sifting(NamedTuple):
    """How a `Both` goes through a pile."""

    whose: Who
    zone: Zone
    printed: list[Filter]
    others: list[Filter]
    last: dict[str, tuple[tuple[Card, ...], list[Card]]]
    """By player, the pile that it last saw, and what the `printed` parts left of that."""


class Both(Filter):
    """What `&` makes of filters."""

    steady = True
    of: tuple[Filter, ...]

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        for part in self.of:  # noqa: SIM110 (a generator is measurably slower here)
            if not part.test(duel, scope, card):
                return False
        return True

    @cached_property
    def _plan(self) -> tuple[Filter | None, list[Filter]]:
        places = sorted((part for part in self.of if part.names_a_place()), key=lambda part: not part.definite)
        source = places[0] if places else None
        rest = sorted((part for part in self.of if part is not source), key=lambda part: part.costly)
        for part in rest:
            if merged := part.merged_into(source):
                return merged, [each for each in rest if each is not part]
        return source, rest

    @cached_property
    def _sifting(self) -> _Sifting | None:
        source, rest = self._plan
        pile, printed = source.pile() if source else None, [part for part in rest if part.is_printed]
        return (
            _Sifting(*pile, printed, [part for part in rest if not part.is_printed], {}) if pile and printed else None
        )

    def _start(self, duel: Duel, scope: Scope) -> tuple[list[Card], list[Filter]]:
        """The cards to narrow, and the parts that are still to do so."""
        source, rest = self._plan
        if source is None:
            return duel.field(), rest
        if not self._sifting or duel.grants is None or not _CHANGING.isdisjoint(duel.grants):
            return source.cards(duel, scope), rest
        whose, zone, printed, rest, sifted = self._sifting
        pile = duel.zones[scope.you if whose == YOU else OTHER[scope.you]][zone]
        last = sifted.get(scope.you)
        if last is None or last[0] is not pile:
            found = list(pile)
            for part in printed:
                found = part.narrow(duel, scope, found)
            last = sifted[scope.you] = pile, found
        return last[1].copy(), rest

    def names_a_place(self) -> bool:
        return any(part.names_a_place() for part in self.of)

    def places(self) -> frozenset[Zone]:
        named = [zones for part in self.of if part.names_a_place() and (zones := part.places())]
        return frozenset.intersection(*named) if named else frozenset(() if self.names_a_place() else FIELD)

    def cards(self, duel: Duel, scope: Scope) -> list[Card]:
        found, rest = self._start(duel, scope)
        for part in rest:
            found = found and part.narrow(duel, scope, found)
        return found

    def scan(self, duel: Duel, scope: Scope) -> Iterable[Card]:
        found: Iterable[Card]
        found, rest = self._start(duel, scope)
        for part in rest:
            if not found:
                break
            is_lazy = part.costly or type(part).narrow is Filter.narrow
            found = filter(partial(part.test, duel, scope), found) if is_lazy else part.narrow(duel, scope, found)
        return found

    def conjuncts(self) -> Sequence[Filter]:
        return self.of


class Either(Filter):
    """What `|` makes of filters."""

    steady = True
    first: Filter
    second: Filter

    def __post_init__(self) -> None:
        self.__dict__["definite"] = all(getattr(side, "definite", False) for side in (self.first, self.second))

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return self.first.test(duel, scope, card) or self.second.test(duel, scope, card)

    def names_a_place(self) -> bool:
        return self.first.names_a_place() or self.second.names_a_place()

    def places(self) -> frozenset[Zone]:
        return self.first.places() | self.second.places()

    def cards(self, duel: Duel, scope: Scope) -> list[Card]:
        found = self.first.cards(duel, scope) + self.second.cards(duel, scope)
        return list({card.id: card for card in found}.values())


class Except(Filter):
    """What `~` makes of a filter."""

    steady = True
    what: Filter

    @property
    def is_printed(self) -> bool:
        return self.what.is_printed

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return card.key != scope.card.key if self.what is SELF else not self.what.test(duel, scope, card)


class ThisCard(Filter):
    """The class of `SELF`."""

    definite = steady = True

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return card.key == scope.card.key

    def cards(self, duel: Duel, scope: Scope) -> list[Card]:
        card = duel.cards[scope.card.id]
        return [card] if card.key == scope.card.key else []


class Anything(Filter):
    """The class of `ANY`."""

    steady = True

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return True


SELF = ThisCard()
"""The card whose effect it is, until it changes zones."""
ANY = Anything()
"""Every card. As the `what` of a grant it also means the players themselves."""
