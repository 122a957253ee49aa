"""Handing monsters to the player whom the effects in force name."""

from ygo_fsm.games.yugioh.engine import actions
from ygo_fsm.games.yugioh.engine.grants import granted, in_force
from ygo_fsm.games.yugioh.engine.pipeline import foresee, is_watched
from ygo_fsm.games.yugioh.engine.triggering import happen
from ygo_fsm.games.yugioh.engine.zones import (
    first_monster_slot,
    first_spell_slot,
    free_spell_slots,
    room_without,
    take_reserved,
)
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.events import ControlChanged
from ygo_fsm.games.yugioh.model.terms import OTHER, PLAYERS


def settle_control(duel: Duel) -> bool:
    """The newest effect decides. A monster with no zone to go to is destroyed."""
    leaving, is_contested = [], in_force(duel, "control")
    for player in PLAYERS:
        for card in duel.zones[player]["monster"]:
            if not is_contested and card.past.home == player:
                continue
            entry = granted(duel, "control", card) if is_contested else None
            due = (
                entry.scope.player(entry.grant.who)
                if entry and entry.since > card.past.freed
                else card.past.home or player
            )
            if due != player and not card.status and _may_go(duel, card):
                leaving.append(card)
    if not leaving:
        return bool(in_force(duel, "owners control")) and _send_home(duel)
    _change_sides(duel, leaving)
    return True


def _change_sides(duel: Duel, leaving: list[Card]) -> None:
    room, going = {player: room_without(duel, player, leaving, by_control=True) for player in PLAYERS}, []
    for card in leaving:
        taker = OTHER[card.controller]
        if room[taker] > 0 and not (card.past.spell_slot and not free_spell_slots(duel, taker)):
            room[taker] -= 1
            going.append(duel.update(card.but(slot=None)))  # in an exchange, each takes the zone that the other left
        else:
            actions.destroy(duel, [card])
    claimants = [_claimant(duel, card) for card in going]
    happen(duel, *[ControlChanged(_hand_over(duel, card), by) for card, by in zip(going, claimants, strict=True)])


def _claimant(duel: Duel, card: Card) -> str:
    entry = granted(duel, "control", card)
    return entry.scope.you if entry and entry.since > card.past.freed else ""


def _send_home(duel: Duel) -> bool:
    """Whatever kept these monsters from their owners has ended for good."""
    away = [card for player in PLAYERS for card in duel.monsters(player) if card.owner != player and not card.status]
    away = [card for card in away if granted(duel, "owners control", card) and _may_go(duel, card)]
    for card in away:
        duel.note_past(card, home=card.owner, freed=duel.tick())
    return bool(away) and settle_control(duel)


def _may_go(duel: Duel, card: Card) -> bool:
    if granted(duel, "cannot switch_control", card):
        return False
    taken = card.but(controller=OTHER[card.controller])
    return not is_watched(duel, "control") or foresee(duel, ControlChanged(taken)) is not None


def _hand_over(duel: Duel, card: Card) -> Card:
    taker, past = OTHER[card.controller], card.past
    if past.spell_slot:
        past = past.but(spell_slot=first_spell_slot(duel, taker))
    slot = take_reserved(duel, card) or first_monster_slot(duel, taker)
    return duel.relocate(card.but(controller=taker, slot=slot, past=past))
