"""A duel as one player, or the judge, may see it."""

from typing import Any

from ygo_fsm.games.yugioh.engine import grants
from ygo_fsm.games.yugioh.engine.characteristics import attributes_of, level, name_of, scale, stat, types_of
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.terms import FIELD, PLAYERS


def view(duel: Duel, viewer: str | None) -> dict[str, Any]:
    battle = duel.battle
    chain = [
        {
            "link": link.event.link,
            "by": link.scope.you,
            "card": link.scope.card.name,
            "targets": [card.named_for(viewer) for card in link.event.targets],
            "negated": link.negated or None,
        }
        for link in duel.chain
    ]
    waiting = [each.scope for each in (*duel.triggers, *duel.pending)]
    return {
        "priority": duel.priority if duel.here.window else None,
        "players": {player: _side(duel, player, viewer) for player in PLAYERS},
        "chain": chain,
        "triggers": [{"by": each.you, "card": each.card.name} for each in waiting if each.card.known_to(viewer)],
        "battle": battle and {"attacker": battle.attacker.key, "target": battle.target and battle.target.key},
    }


def _side(duel: Duel, player: str, viewer: str | None) -> dict[str, Any]:
    zones = duel.zones[player]
    shown = {zone: zones[zone] for zone in ("hand", "deck", "graveyard", "banished", "extra")}
    shown["field"] = tuple(card for zone in FIELD for card in zones[zone])
    return {"life": duel.life[player]} | {
        zone: [_card(duel, c, viewer) for c in cards] for zone, cards in shown.items()
    }


def _card(duel: Duel, card: Card, viewer: str | None) -> dict[str, Any]:
    is_known = grants.is_known(duel, card, viewer)
    seen: dict[str, Any] = {"card": card.name if is_known else None}
    if is_known or card.on_field:
        seen["key"] = card.key
    if not card.on_field:
        if card.zone in ("hand", "deck") and grants.granted(duel, "shown", card):
            seen["shown"] = True
        return seen | {"face_up": card.face_up} if card.position else seen
    seen |= {"zone": card.zone, "position": card.position, "owner": card.owner}
    if card.past.lies_in_attack:
        seen["in_attack"] = True
    if card.slot is not None:
        seen["slot"] = card.slot
    if is_known and card.zone == "monster":
        seen |= {"atk": stat(duel, card, "atk"), "def": stat(duel, card, "defense")}
        seen["level"] = level(duel, card)
        seen |= _changed(duel, card)
        if "xyz" in card.facts.subkinds:
            seen["rank"] = card.facts.level
        if card.is_link:
            seen |= {"link": card.facts.level, "arrows": list(card.facts.arrows)}
    elif card.is_scale:
        seen["scale"] = scale(duel, card)
    elif is_known and card.spec.known_as != card.name:
        seen["name"] = card.spec.known_as
    if card.zone == "monster" and (materials := duel.materials(card)):
        seen["materials"] = [each.name for each in materials]
    if card.face_up and card.past.declared is not None:
        seen["declared"] = card.past.declared
    if card.past.chosen_zones:
        seen["zones"] = [f"{player} {slot}" for player, slot in card.past.chosen_zones]
    if card.counters:
        seen["counters"] = dict(card.counters)
    if card.host is not None and (host := duel.by_key(card.host)):
        seen["equipped_to" if card.is_equip else "attached_to"] = host.named_for(viewer)
    if card.status:
        seen["status"] = "doomed" if card.status == "destroyed" else card.status  # as it was released
    return seen


def _changed(duel: Duel, card: Card) -> dict[str, Any]:
    """The name, Type and Attribute of a monster, where they are not as printed."""
    facts = card.spec.facts
    now = {"name": name_of(duel, card), "type": "/".join(types_of(duel, card))}
    now["attribute"] = "/".join(attributes_of(duel, card))
    return {aspect: value for aspect, value in now.items() if value != getattr(facts, aspect)}
