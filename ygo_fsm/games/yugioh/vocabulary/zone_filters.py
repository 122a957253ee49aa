"""Filters on the very zone that a card is in: columns, Link Arrows, and the special zones."""

from typing import Literal

from ygo_fsm.games.yugioh.engine.arrows import co_linked_with, column_of, link_monsters, points_to
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.model.terms import EXTRA_SLOTS
from ygo_fsm.games.yugioh.syntax.filters import SELF, Filter


class PointedAt(Filter):
    """Is in a Monster Zone to which a Link Monster that fits points."""

    by: Filter = SELF

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return any(points_to(duel, link, card) and self.by.test(duel, scope, link) for link in link_monsters(duel))


class CoLinked(Filter):
    """The class of `co_linked`."""

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return card.status != "summoning" and bool(co_linked_with(duel, card, link_monsters(duel)))


class InColumn(Filter):
    """The class of `in_this_column`."""

    minds = ("spell",)

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return card.slot is not None and column_of(duel, card) == column_of(duel, scope.card)


class SameColumn(Filter):
    """Is now in the column of a card that fits, on either side."""

    minds = ("monster", "spell")
    what: Filter = SELF

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        columns = [column_of(duel, each) for each in self.what.cards(duel, scope)]
        return card.slot is not None and column_of(duel, card) in columns


class InZoneOfKind(Filter):
    """The class of `in_main_zone`, `in_extra_zone` and `in_pendulum_zone`."""

    steady = True
    name: Literal["Main Monster Zone", "Extra Monster Zone", "Pendulum Zone"]

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        if self.name == "Pendulum Zone":
            return card.is_scale
        return card.zone == "monster" and (card.slot in EXTRA_SLOTS) == (self.name == "Extra Monster Zone")


co_linked = CoLinked()
"""Points to a Link Monster that points back."""
in_this_column = InColumn()
"""Is in the column in which this card was activated, on either side."""
in_main_zone = InZoneOfKind("Main Monster Zone")
"""Is in a Main Monster Zone."""
in_extra_zone = InZoneOfKind("Extra Monster Zone")
"""Is in an Extra Monster Zone."""
in_pendulum_zone = InZoneOfKind("Pendulum Zone")
"""Is a Pendulum Scale."""
