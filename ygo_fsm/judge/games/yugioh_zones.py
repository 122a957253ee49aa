"""Which answers to "which zone?" a search has to try."""

from collections.abc import Hashable, Sequence
from functools import lru_cache

from ygo_fsm.core.moves import Move
from ygo_fsm.games.yugioh.engine.arrows import column_of, link_monsters, pointed_spots, points_to, spot
from ygo_fsm.games.yugioh.engine.siting import PickZones
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.spec import Spec
from ygo_fsm.games.yugioh.model.terms import EXTRA_SLOTS, Slot, slot_answer
from ygo_fsm.games.yugioh.vocabulary.filters import InSlot
from ygo_fsm.games.yugioh.vocabulary.grants import BlocksZones
from ygo_fsm.games.yugioh.vocabulary.zone_filters import CoLinked, InColumn, PointedAt


def zone_kinds(duel: Duel, options: Sequence[Move], is_rough: bool) -> list[Hashable] | None:
    """For each zone, what tells it from the others. If `is_rough`, only what it does for the cards there are now."""
    task = duel.tasks[0] if duel.tasks else None
    if not isinstance(task, PickZones):
        return None
    slots = {slot_answer(slot): slot for slot in task.options[0]}
    return [_kind(duel, task, slots[str(move.value)], is_rough) for move in options]


def _kind(duel: Duel, task: PickZones, slot: Slot, is_rough: bool) -> Hashable:
    card = task.cards[0].but(zone=task.zone, controller=task.player, slot=slot)
    readers = {kind for each in duel.cards for kind in _reads(each.spec)}
    if task.zone != "monster":
        has_scales = any("pendulum" in each.spec.facts.subkinds for each in duel.cards)
        is_pendulum_zone = has_scales and slot in (1, duel.options.monster_zones)
        if InColumn not in readers:
            return is_pendulum_zone
        return (is_pendulum_zone, _in_its_column(duel, card)) if is_rough else slot
    if not (readers - {InColumn} or _arrows_may_matter(duel, card)):
        return slot in EXTRA_SLOTS
    return (slot in EXTRA_SLOTS, *_arrows_now(duel, card)) if is_rough else slot


@lru_cache(maxsize=1024)
def _reads(spec: Spec) -> frozenset[type]:
    words = (word for clause in spec.clauses for word in clause.walk())
    return frozenset(
        type(each) for each in words if isinstance(each, PointedAt | CoLinked | InColumn | InSlot | BlocksZones)
    )


def _arrows_may_matter(duel: Duel, card: Card) -> bool:
    """They do if a monster that needs a linked zone is still to come, and another may point to one."""
    links = {each.id for each in duel.cards if each.spec.facts.arrows}
    needy = [each for each in duel.cards if each.id != card.id and each.zone == "extra" and each.id in links]
    needy += [each for each in duel.cards if "pendulum" in each.spec.facts.subkinds]
    return any(links - {each.id} for each in needy)


def _arrows_now(duel: Duel, card: Card) -> tuple[Hashable, ...]:
    monsters = [each for each in duel.field() if each.zone == "monster"]
    own_row = {spot(duel, card.controller, slot) for slot in range(1, duel.options.monster_zones + 1)}
    return (
        frozenset(each.id for each in link_monsters(duel) if points_to(duel, each, card)),
        frozenset(each.id for each in monsters if points_to(duel, card, each)),
        len(pointed_spots(duel, card) & own_row),
    )


def _in_its_column(duel: Duel, card: Card) -> Hashable:
    others = (each for each in duel.field() if each.zone == "spell")
    return frozenset(each.id for each in others if column_of(duel, each) == column_of(duel, card))
