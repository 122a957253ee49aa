"""Tells when two duels are the same position, though they were reached by moves in a different order.

Keys, timestamps and serial numbers all come from the duel's clock, and the rules only compare them. So they are
renumbered in a fixed order of the cards, and only the order of the continuous effects is kept. A number that this
module does not know to be a stamp is left as it is, which may keep two equal positions apart.
"""

import dataclasses
import re
from typing import Any

from ygo_fsm.games.yugioh.engine.grants import in_force
from ygo_fsm.games.yugioh.model.card import NO_PAST, Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.facts import Facts
from ygo_fsm.games.yugioh.model.scope import LENDER
from ygo_fsm.games.yugioh.model.terms import EXTRA_SLOTS, PLAYERS, ZONES
from ygo_fsm.games.yugioh.model.word import Word

_STAMP_FIELDS = frozenset(
    {
        "key",
        "since",
        "host",
        "subject",
        "serial",
        "rivals",
        "losers",
        "attacker",
        "target",
        "tagged_by",
        "materials",
        "batch",
        "freed",
    }
)
_LENT = re.compile(r"(.*) of (\d+)")
"""The name under which an effect is counted that a material lends. It ends in that card's key."""
_APART = frozenset({"zones", "clock", "moment", "chains_in_step", "seed"})
_FIELDS = [each.name for each in dataclasses.fields(Duel) if each.name not in _APART]


def fingerprint(duel: Duel) -> str:
    return repr(_Renumbering(duel).position())


class _Renumbering:
    def __init__(self, duel: Duel) -> None:
        self.duel = duel
        self.stamps = {0: 0}
        self.slots_matter = bool(duel.minded or in_force(duel, "blocked_zones"))

    def position(self) -> list[Any]:
        duel = self.duel
        piles = [
            cards if zone == "deck" or len(cards) < 2 else sorted(cards, key=self.order)
            for player in PLAYERS
            for zone in ZONES
            if zone != "gone"
            for cards in [duel.zones[player][zone]]
        ]
        self.stamps |= {card.key: n for n, card in enumerate((card for pile in piles for card in pile), 1)}
        cards = [
            [
                self.card(each)
                if each.position or each.host or each.notes or each.proper or each.past != NO_PAST
                else each.spec.name
                for each in pile
            ]
            for pile in piles
        ]
        granting = [card.since for card in duel.field() if card.spec.has_grants]
        rest = [self.value(getattr(duel, name)) for name in _FIELDS]
        order = [self.stamp(since) for since in sorted([*granting, *(each.since for each in duel.lasting)])]
        return [cards, rest, order, duel.here.chains is not None and duel.chains_in_step]

    def slot(self, card: Card) -> str:
        return str(card.slot) if self.slots_matter or card.slot in EXTRA_SLOTS else ""

    def order(self, card: Card) -> tuple[object, ...]:
        past, place = card.past, (card.position or "", self.slot(card))
        return card.spec.name, place, len(card.notes), past.attacked + past.arrived, card.proper

    def stamp(self, number: int) -> int:
        return self.stamps.setdefault(number, len(self.stamps))

    def card(self, card: Card) -> tuple[Any, ...]:
        stamps = self.stamp(card.key), self.stamp(card.since), self.stamp(card.host or 0)
        place = card.owner, card.controller, card.zone, card.position, self.slot(card)
        return (
            card.spec.name,
            stamps,
            place,
            card.status,
            card.proper,
            self.value(card.notes),
            self.value(card.counters),
            self.value(card.past),
            self.value(card.last),
            card.form and card.form.atk,
        )

    def value(self, value: Any) -> Any:
        if not value or isinstance(value, int | str):
            return value
        if isinstance(value, Card):
            return self.stamp(self.duel.cards[value.id].key), self.card(value)
        if isinstance(value, tuple | list):
            return [self.value(item) for item in value]
        if isinstance(value, dict):
            return sorted((name, (self.stamp if name == LENDER else self.value)(item)) for name, item in value.items())
        if isinstance(value, Facts):
            return value.name
        if not dataclasses.is_dataclass(value) or (isinstance(value, Word) and not hasattr(value, "since")):
            return repr(value)
        parts = [self.field(each.name, getattr(value, each.name)) for each in dataclasses.fields(value)]
        return type(value).__name__, parts

    def field(self, name: str, value: Any) -> Any:
        if name == "moment":
            return self.duel.moment - value
        if name in _STAMP_FIELDS and isinstance(value, int):
            return self.stamp(value)
        if name in _STAMP_FIELDS and isinstance(value, tuple):
            return [self.field(name, item) for item in value]
        if name == "effect" and isinstance(value, str) and (lent := _LENT.fullmatch(value)):
            return lent[1], self.stamp(int(lent[2]))
        if name in ("summons", "attacks", "uses") and isinstance(value, tuple):  # their order decides nothing
            return sorted(repr(self.value(item)) for item in value)
        return self.value(value)
