"""The field as a grid: columns, and where Link Arrows point."""

from collections.abc import Iterable, Sequence

from ygo_fsm.games.yugioh.model.card import Card, ids_of
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.terms import ARROWS, EXTRA_SLOTS, PLAYERS, Slot

Spot = tuple[int, int]
"""A column from A's left, and a row: -1 for A's Main Monster Zones, 0 for the Extra Monster Zones and 1 for B's."""


def spot(duel: Duel, player: str, slot: Slot) -> Spot:
    width, towards = duel.options.monster_zones, 1 if player == "A" else -1
    column = slot if isinstance(slot, int) else 2 if slot == "extra_left" else width - 1
    return column if player == "A" else width + 1 - column, 0 if slot in EXTRA_SLOTS else -towards


def column_of(duel: Duel, card: Card) -> int | None:
    return None if card.slot is None else spot(duel, card.controller, card.slot)[0]


def link_monsters(duel: Duel, leaving: Iterable[Card] = ()) -> list[Card]:
    """One whose Summon may yet be negated points nowhere."""
    gone = ids_of(leaving)
    monsters = (card for player in PLAYERS for card in duel.zones[player]["monster"])
    return [card for card in monsters if card.spec.facts.arrows and card.status != "summoning" and card.id not in gone]


def pointed_spots(duel: Duel, card: Card) -> set[Spot]:
    if card.zone != "monster" or card.slot is None:
        return set()
    (column, row), sign = spot(duel, card.controller, card.slot), 1 if card.controller == "A" else -1
    return {(column + sign * ARROWS[each][0], row + sign * ARROWS[each][1]) for each in card.spec.facts.arrows}


def points_to(duel: Duel, link: Card, card: Card) -> bool:
    if card.zone != "monster" or card.slot is None:
        return False
    return spot(duel, card.controller, card.slot) in pointed_spots(duel, link)


def co_linked_with(duel: Duel, card: Card, links: Sequence[Card]) -> list[Card]:
    return [each for each in links if points_to(duel, card, each) and points_to(duel, each, card)]


def completes_extra_link(duel: Duel, card: Card, links: Sequence[Card]) -> bool:
    """Whether co-linked monsters would lead from a card in one Extra Monster Zone to one in the other."""
    reached, left = [card], list(links)
    for each in reached:
        found = co_linked_with(duel, each, left)
        reached += found
        left = [other for other in left if all(other is not one for one in found)]
    return any(each.slot in EXTRA_SLOTS for each in reached[1:])
