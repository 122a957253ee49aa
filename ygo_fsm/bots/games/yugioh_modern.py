"""The heuristic's rules of thumb for Xyz, Link and Pendulum Monsters and for zones. No older card reaches them."""

from collections.abc import Callable

from ygo_fsm.core.moves import Decision
from ygo_fsm.games.yugioh.engine.arrows import link_monsters, pointed_spots, spot
from ygo_fsm.games.yugioh.engine.characteristics import scale
from ygo_fsm.games.yugioh.engine.siting import PickZones
from ygo_fsm.games.yugioh.engine.zones import free_monster_slots
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.model.terms import EXTRA_SLOTS, Slot, slot_answer
from ygo_fsm.games.yugioh.vocabulary.extra_materials import FieldMaterials

_FOR_EFFECTS = 0.6
"""Such a monster is Summoned for what it does, which its ATK does not show."""
_FOR_A_MATERIAL = 0.2


def is_xyz_or_link(card: Card) -> bool:
    return card.is_link or "xyz" in card.spec.facts.subkinds


def is_wanted_face_up(duel: Duel, card: Card) -> bool:
    """Whether a small monster is Summoned as material, and not Set. One that works from the hand is better kept."""
    is_kept = any(ability.speed > 1 for ability in card.spec.usable.get("hand", ())) and not _acts_on_arrival(card)
    return not is_kept and any(map(is_xyz_or_link, duel.zones[card.controller]["extra"]))


def gain_by_materials(duel: Duel, card: Card, worth: Callable[[Card], float]) -> float:
    """Of an Xyz or Link Summon with the materials that are missed the least."""

    def whole(each: Card) -> float:
        return worth(each) + _FOR_EFFECTS * (is_xyz_or_link(each) and bool(each.spec.effects))

    def price(material: Card) -> float:
        if card.is_link:
            return whole(material) + _FOR_A_MATERIAL * len(duel.materials(material))
        return whole(material) - _FOR_A_MATERIAL

    scope, prices = Scope(card, card.controller), list[float]()
    for step in (step for procedure in card.spec.procedures for step in procedure.cost):
        if isinstance(materials := getattr(step, "what", None), FieldMaterials):
            groups = materials.sets(duel, scope, step.pool(duel, scope))
            prices += [sum(price(duel.cards[each]) for each in group) for group in groups]
    is_news = _acts_on_arrival(card) and all(each.name != card.name for each in duel.monsters(card.controller))
    return whole(card) + _FOR_EFFECTS * is_news - min(prices, default=0.0)


def _acts_on_arrival(card: Card) -> bool:
    return "summoned" in card.spec.own_triggers


def rate_scale(duel: Duel, card: Card) -> float:
    """A Pendulum Monster is made a scale for an effect that it has there, or on the way to a Pendulum Summon."""
    zones = duel.zones[card.controller]
    if any(not ability.is_card_activation for ability in card.spec.usable.get("spell", ())):
        return 2.0
    hand = [each for each in zones["hand"] if each.id != card.id]
    placed = [each for each in zones["spell"] if each.is_scale]
    for partner in placed or [each for each in hand if "pendulum" in each.facts.subkinds]:
        low, high = sorted((card.facts.scale, scale(duel, partner)))
        waiting = (*hand, *(each for each in zones["extra"] if each.face_up))
        if any(low < each.facts.stars < high for each in waiting if each.id != partner.id):
            return 2.5
    return -0.5


def rate_zones(duel: Duel, task: PickZones, decision: Decision) -> list[float]:
    slots = {slot_answer(slot): slot for slot in task.options[0]}
    sign = 1 if task.player == task.chooser else -1
    return [sign * _rate_zone(duel, task, slots[str(move.value)]) for move in decision.options]


def _rate_zone(duel: Duel, task: PickZones, slot: Slot) -> float:
    """Leaves free the zones that only some cards can take, and points a Link Monster at its player's empty ones."""
    card, player = task.cards[0], task.player
    if task.zone != "monster":
        return -float(slot in (1, duel.options.spell_zones))
    if card.known_to(task.chooser) and card.is_link:
        empty = {spot(duel, player, each) for each in free_monster_slots(duel, player)}
        opened = pointed_spots(duel, card.but(zone="monster", controller=player, slot=slot)) & empty
        return len(opened) + 0.5 * (slot in EXTRA_SLOTS)
    is_pointed_at = any(spot(duel, player, slot) in pointed_spots(duel, link) for link in link_monsters(duel))
    is_below_extra_zone = slot in (2, duel.options.monster_zones - 1)
    return -2.0 * (slot in EXTRA_SLOTS) - is_pointed_at - 0.5 * is_below_extra_zone
