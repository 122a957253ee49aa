"""The numbered zones of the field: which are free, and who could take a monster."""

from collections.abc import Iterable

from ygo_fsm.games.yugioh.engine.grants import applies, granted, in_force
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.terms import EXTRA_SLOTS, FIELD, NO_LIMIT, OTHER, Slot
from ygo_fsm.games.yugioh.syntax.values import amount


def free_monster_slots(duel: Duel, player: str) -> list[int]:
    """The Main Monster Zones. An effect that blocks some number of them takes those on the right."""
    taken: set[Slot | None] = {card.slot for card in duel.zones[player]["monster"]}
    blocked = 0
    for entry in in_force(duel, "blocked_zones"):
        if entry.grant.count is None:
            taken.update(slot for whose, slot in entry.scope.card.past.chosen_zones if whose == player)
        elif entry.scope.includes(entry.grant.who, player):
            blocked += max(0, amount(entry.grant.count, duel, entry.scope))
    free = [slot for slot in range(1, duel.options.monster_zones + 1) if slot not in taken]
    return free[: max(0, len(free) - blocked)]


def free_extra_slot(duel: Duel, player: str) -> Slot | None:
    """The two Extra Monster Zones are shared, and a player may use one of them."""
    if not duel.options.extra_monster_zone or any(card.slot in EXTRA_SLOTS for card in duel.monsters(player)):
        return None
    theirs = {EXTRA_SLOTS.get(card.slot or 0) for card in duel.monsters(OTHER[player])}
    return next(slot for slot in EXTRA_SLOTS if slot not in theirs)


def monster_room(duel: Duel, player: str, from_extra_deck: bool = False, by_control: bool = False) -> int:
    """How many more monsters a player can hold."""
    if duel.options.extra_monster_zone or in_force(duel, "blocked_zones"):
        room = len(free_monster_slots(duel, player)) + (from_extra_deck and free_extra_slot(duel, player) is not None)
    else:
        room = duel.options.monster_zones - len(duel.zones[player]["monster"])
    return min(room, allowance(duel, player, for_monsters=not by_control)) if in_force(duel, "card limit") else room


def spell_room(duel: Duel, player: str) -> int:
    return min(duel.spell_room(player), allowance(duel, player))


def has_room_for(duel: Duel, card: Card, player: str) -> bool:
    """For a Spell or Trap. A Field Spell takes the place of the old one."""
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
    return monster_room(duel, player, from_extra_deck, by_control) + freed


def first_monster_slot(duel: Duel, player: str, from_extra_deck: bool = False) -> Slot | None:
    free = free_monster_slots(duel, player)
    return free[0] if free else free_extra_slot(duel, player) if from_extra_deck else None


def first_spell_slot(duel: Duel, player: str) -> int | None:
    zones = duel.zones[player]
    taken = {card.slot for card in zones["spell"]} | {card.past.spell_slot for card in zones["monster"]}
    return next((slot for slot in range(1, duel.options.spell_zones + 1) if slot not in taken), None)


def can_change_control(duel: Duel, card: Card) -> bool:
    """Apart from a free Monster Zone, which an exchange does not need."""
    if card.past.spell_slot and duel.spell_room(OTHER[card.controller]) <= 0:
        return False
    return granted(duel, "cannot switch_control", card) is None
