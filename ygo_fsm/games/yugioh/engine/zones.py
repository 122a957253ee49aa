"""The numbered zones of the field: which are free, and who could take a monster."""

from collections.abc import Iterable, Sequence, Set
from itertools import filterfalse
from operator import attrgetter

from ygo_fsm.games.yugioh.engine.arrows import completes_extra_link, link_monsters, pointed_spots, spot
from ygo_fsm.games.yugioh.engine.grants import all_in_force, applies, granted, in_force
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.terms import EXTRA_SLOTS, FIELD, NO_LIMIT, OTHER, Slot
from ygo_fsm.games.yugioh.syntax.values import amount

_SLOT, _SPELL_SLOT = attrgetter("slot"), attrgetter("past.spell_slot")


def free_monster_slots(duel: Duel, player: str, leaving: Sequence[Card] = ()) -> list[int]:
    """The Main Monster Zones. An effect that blocks some number of them takes those on the right."""
    taken = set(map(_SLOT, duel.zones[player]["monster"]))
    for card in leaving:
        if card.zone == "monster" and card.controller == player:
            taken.discard(card.slot)
    blocked = 0
    for entry in in_force(duel, "blocked_zones"):
        if entry.grant.count is None:
            taken.update(slot for whose, slot in entry.scope.card.past.chosen_zones if whose == player)
        elif entry.scope.includes(entry.grant.who, player):
            blocked += max(0, amount(entry.grant.count, duel, entry.scope))
    return _free(duel.options.monster_zones, taken, blocked)


def _free(count: int, taken: Set[Slot | None], blocked: int) -> list[int]:
    free = [*filterfalse(taken.__contains__, range(1, count + 1))]
    return free[: max(0, len(free) - blocked)] if blocked else free


def free_extra_slot(duel: Duel, player: str) -> Slot | None:
    """The two Extra Monster Zones are shared, and a player may use one of them."""
    if not duel.options.extra_monster_zone or any(card.slot in EXTRA_SLOTS for card in duel.monsters(player)):
        return None
    theirs = {EXTRA_SLOTS.get(card.slot or 0) for card in duel.monsters(OTHER[player])}
    return next((slot for slot in EXTRA_SLOTS if slot not in theirs), None)


def needs_linked_zone(duel: Duel, card: Card) -> bool:
    """Whether a monster can come only to an Extra Monster Zone, or to a zone that a Link Monster points to."""
    if card.zone != "extra" or not duel.options.extra_monster_zone:
        return False
    kinds = {"pendulum"} if card.face_up else card.spec.facts.subkinds - {"pendulum"}
    return not kinds.isdisjoint(duel.options.needs_linked_zone)


def monster_slots_for(duel: Duel, card: Card, player: str, leaving: Sequence[Card] = ()) -> list[Slot]:
    """The zones that a monster could come to from where it is, once some cards have left."""
    slots: list[Slot] = [*free_monster_slots(duel, player, leaving)]
    if card.zone != "extra" or not duel.options.extra_monster_zone:
        return slots
    links, gone = link_monsters(duel, leaving), {each.id for each in leaving}
    if needs_linked_zone(duel, card):
        linked = {each for link in links for each in pointed_spots(duel, link)}
        slots = [slot for slot in slots if spot(duel, player, slot) in linked]
    own, theirs = (
        [each.slot for each in duel.monsters(side) if each.slot in EXTRA_SLOTS and each.id not in gone]
        for side in (player, OTHER[player])
    )
    for slot, seen_by_them in EXTRA_SLOTS.items():
        if slot not in own and seen_by_them not in theirs:
            placed = card.but(zone="monster", controller=player, slot=slot)
            if not own or (duel.options.extra_link and completes_extra_link(duel, placed, links)):
                slots.append(slot)
    return slots


def can_all_be_placed(options: Sequence[Sequence[Slot]], taken: frozenset[Slot] = frozenset()) -> bool:
    """For monsters that come at once, each with the zones that it may take. Only one gets an Extra Monster Zone."""
    if not options:
        return True
    if len(options) > len({slot for each in options for slot in each} - taken):
        return False
    first, *rest = sorted(options, key=len)
    return any(can_all_be_placed(rest, with_slot(taken, slot)) for slot in first if slot not in taken)


def with_slot(taken: frozenset[Slot], slot: Slot) -> frozenset[Slot]:
    return taken.union(EXTRA_SLOTS if slot in EXTRA_SLOTS else (slot,))


def monster_room(duel: Duel, player: str, from_extra_deck: bool = False, by_control: bool = False) -> int:
    """How many more monsters a player can hold."""
    grants = duel.grants or all_in_force(duel)
    if duel.options.extra_monster_zone or "blocked_zones" in grants:
        room = len(free_monster_slots(duel, player)) + (from_extra_deck and free_extra_slot(duel, player) is not None)
    else:
        room = duel.options.monster_zones - len(duel.zones[player]["monster"])
    return min(room, allowance(duel, player, for_monsters=not by_control)) if "card limit" in grants else room


def spell_room(duel: Duel, player: str) -> int:
    grants, room = duel.grants or all_in_force(duel), duel.spell_room(player)
    if "blocked spell zones" in grants:
        room -= _blocked_spell_zones(duel, player)
    return min(room, allowance(duel, player)) if "card limit" in grants else room


def _blocked_spell_zones(duel: Duel, player: str) -> int:
    blocks = in_force(duel, "blocked spell zones")
    return sum(each.grant.count for each in blocks if each.scope.includes(each.grant.who, player)) if blocks else 0


def has_room_for(duel: Duel, card: Card, player: str) -> bool:
    """For a Spell, a Trap or a Pendulum Scale. A Field Spell takes the place of the old one."""
    if "pendulum" in card.spec.facts.subkinds:
        return bool(spell_slots_for(duel, card, player)) and allowance(duel, player) > 0
    if "field" in card.spec.facts.subkinds:
        return bool(duel.zones[player]["field_spell"]) or allowance(duel, player) > 0
    return spell_room(duel, player) > 0


def allowance(duel: Duel, player: str, for_monsters: bool = False) -> int:
    """How many more cards the effects in force let a player put on the field. It may be below 0."""
    left = NO_LIMIT
    for entry in in_force(duel, "card limit"):
        if applies(duel, entry, None, player) and (for_monsters or not entry.grant.monsters_only):
            zones = FIELD[:1] if entry.grant.monsters_only else FIELD
            held = sum(len(duel.zones[player][zone]) for zone in zones)
            left = min(left, amount(entry.grant.count, duel, entry.scope) - held)
    return left


def room_without(
    duel: Duel, player: str, leaving: Iterable[Card], from_extra_deck: bool = False, by_control: bool = False
) -> int:
    """As `monster_room`, once some cards have left."""
    own = [card for card in leaving if card.zone == "monster" and card.controller == player]
    freed = sum(from_extra_deck or card.slot not in EXTRA_SLOTS for card in own)
    if freed and (blocks := in_force(duel, "blocked_zones")):
        closed = {zone for entry in blocks for zone in entry.scope.card.past.chosen_zones}
        freed -= sum((player, card.slot) in closed for card in own)
        # An effect that found too few zones to block takes the next that come free, unless its own card leaves.
        if not any(entry.scope.card.key == card.key for entry in blocks for card in own):
            freed = min(freed, len(free_monster_slots(duel, player, own)) + sum(c.slot in EXTRA_SLOTS for c in own))
    return monster_room(duel, player, from_extra_deck, by_control) + freed


def first_monster_slot(duel: Duel, player: str, from_extra_deck: bool = False) -> Slot | None:
    free = free_monster_slots(duel, player)
    return free[0] if free else free_extra_slot(duel, player) if from_extra_deck else None


def free_spell_slots(duel: Duel, player: str) -> list[int]:
    zones = duel.zones[player]
    taken = {*map(_SLOT, zones["spell"]), *map(_SPELL_SLOT, zones["monster"])}
    return _free(duel.options.spell_zones, taken, _blocked_spell_zones(duel, player))


def first_spell_slot(duel: Duel, player: str) -> int | None:
    return next(iter(free_spell_slots(duel, player)), None)


def pendulum_slots(duel: Duel) -> tuple[int, int]:
    return 1, duel.options.spell_zones


def spell_slots_for(duel: Duel, card: Card, player: str) -> list[int]:
    """The zones in which a card could be played as a Spell or Trap."""
    free = free_spell_slots(duel, player)
    return [slot for slot in free if slot in pendulum_slots(duel)] if "pendulum" in card.spec.facts.subkinds else free


def take_reserved(duel: Duel, card: Card) -> Slot | None:
    """The zone that was chosen for a card, if one was."""
    slot = next((slot for card_id, _, slot in duel.reserved if card_id == card.id), None)
    if slot:
        duel.reserved = tuple(each for each in duel.reserved if each[0] != card.id)
    return slot


def can_change_control(duel: Duel, card: Card) -> bool:
    """Apart from a free Monster Zone, which an exchange does not need."""
    if card.past.spell_slot and not free_spell_slots(duel, OTHER[card.controller]):
        return False
    return granted(duel, "cannot switch_control", card) is None
