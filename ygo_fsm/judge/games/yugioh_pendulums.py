"""A Pendulum Summon is a move of the left scale, but a judge asks about the monster, or about either scale."""

from collections.abc import Iterator

from ygo_fsm.core.moves import Move, Ref
from ygo_fsm.core.refusals import Refusal, worded
from ygo_fsm.games.yugioh.engine.characteristics import level, scale
from ygo_fsm.games.yugioh.engine.summons import can_be_special_summoned, summon_ban
from ygo_fsm.games.yugioh.engine.zones import monster_slots_for, needs_linked_zone
from ygo_fsm.games.yugioh.legality.common import banned_by
from ygo_fsm.games.yugioh.legality.summoning import PENDULUM
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.model.terms import PLAYERS

BY_SCALES = "pendulum"
"""The `value` of such a move."""
_RULE = "ygo.summon.pendulum"


def _scales(duel: Duel, player: str) -> list[Card]:
    return sorted((card for card in duel.zones[player]["spell"] if card.is_scale), key=lambda card: card.slot != 1)


def pendulum_moves(duel: Duel) -> Iterator[Move]:
    for player in PLAYERS:
        zones, scales = duel.zones[player], _scales(duel, player)
        waiting = [*zones["hand"], *(card for card in zones["extra"] if card.face_up)] if scales else []
        for card in (*(each for each in waiting if each.facts.kind == "monster"), *scales[1:]):
            words = "Pendulum Summon with {card}" if card.is_scale else "Pendulum Summon {card}"
            yield Move(player, "special_summon", words, card=Ref(card.key, card.name), value=BY_SCALES)


def against_pendulum_summon(duel: Duel, card: Card) -> list[Refusal]:
    scales = _scales(duel, card.controller)
    general = PENDULUM.refusals(duel, scales[0])
    own = "" if card.is_scale else flaw(duel, card)
    if not own:
        return general
    return [*(each for each in general if each.about_timing), Refusal(_RULE, own)]


def flaw(duel: Duel, card: Card) -> str:
    """Why two scales do not let this monster through."""
    scales = _scales(duel, card.controller)
    if len(scales) < 2 or card.on_field:
        return ""
    (low, high), scope = sorted(scale(duel, each) for each in scales), Scope(scales[0], card.controller, paying=True)
    if card.zone != "hand" and not (card.zone == "extra" and card.face_up):
        return f"{card} is neither in the hand nor face-up in the Extra Deck."
    if not low < level(duel, card) < high:
        return f"{card} is Level {level(duel, card)}, and the scales allow only a Level above {low} and below {high}."
    if not can_be_special_summoned(duel, scope, card, "pendulum"):
        ban = banned_by(summon_ban(duel, scope, card, "pendulum"))
        return worded(ban) if ban else f"The text of {card} does not let it be Pendulum Summoned."
    if monster_slots_for(duel, card, card.controller):
        return ""
    if needs_linked_zone(duel, card):
        return f"From the Extra Deck, {card} needs a free Extra Monster Zone or a zone that a Link Monster points to."
    return f"{card.controller} has no free Monster Zone."
