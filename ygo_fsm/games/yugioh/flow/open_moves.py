"""The moves that start no chain, as they are offered in an open game state."""

from collections.abc import Set
from dataclasses import fields

from ygo_fsm.core.moves import Move
from ygo_fsm.core.nodes import record
from ygo_fsm.core.refusals import Rules
from ygo_fsm.games.yugioh.engine.grants import all_in_force, in_force
from ygo_fsm.games.yugioh.engine.zones import monster_room
from ygo_fsm.games.yugioh.flow.moves import (
    attack_move,
    named_move,
    set_as_spell_move,
    special_summon_move,
)
from ygo_fsm.games.yugioh.flow.special_summons import extra_deck_summons, special_summons
from ygo_fsm.games.yugioh.legality import attacking, summoning
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel

_ATTACKING = frozenset({"attack"})


@record
class _Checks:
    summon: Rules[Duel, Card]
    set_monster: Rules[Duel, Card]
    set_spell: Rules[Duel, Card]
    flip: Rules[Duel, Card]
    turn: Rules[Duel, Card]

    def without(self, *rule_ids: str) -> "_Checks":
        return _Checks(*(getattr(self, each.name).without(*rule_ids) for each in fields(self)))


# `open_moves` sees to the moment and to where each card lies, once for all cards.
_CHECKS = _Checks(
    summoning.NORMAL_SUMMON,
    summoning.SET_MONSTER,
    summoning.SET_SPELL,
    summoning.FLIP_SUMMON,
    summoning.CHANGE_POSITION,
).without(
    "ygo.timing.open_game_state", "ygo.summon.from_hand", "ygo.set.from_hand", "ygo.summon.flip", "ygo.position.face_up"
)
_UNHINDERED = _CHECKS.without("ygo.summon.forbidden", "ygo.set.forbidden")
_FIRST_SUMMON = _UNHINDERED.without("ygo.summon.once_a_turn")


def open_moves(duel: Duel, player: str) -> list[Move]:
    kinds, zones, moves = duel.states[duel.state].moves, duel.zones[player], []
    for card in zones["monster"] if "attack" in kinds and not duel.battle else ():
        if card.position != "set":
            for target in attacking.aims(duel, card):
                moves.append(attack_move(card, target))
    if player != duel.turn_player or kinds <= _ATTACKING:
        return moves
    is_hindered = not summoning.HINDRANCES.isdisjoint(duel.grants or all_in_force(duel))
    usual = _CHECKS if is_hindered else _UNHINDERED if duel.history.normal_summons else _FIRST_SUMMON
    if zones["hand"]:
        moves += _from_the_hand(duel, player, kinds, usual)
    if "summon" in kinds:
        for card in zones["spell"]:
            if card.past.as_spell and card.is_scale and summoning.PENDULUM.allow(duel, card):
                moves.append(special_summon_move(card))
        if player in duel.summoning_from_extra_deck:
            moves += extra_deck_summons(duel, player)
        for card_id in duel.summoning_elsewhere:
            if (card := duel.cards[card_id]).controller == player and card.zone not in ("hand", "extra"):
                moves += special_summons(duel, card)
    for card in zones["monster"]:
        spec = card.spec
        if card.position == "set":
            if "summon" in kinds and (_CHECKS if "summoned only if" in spec.traits else usual).flip.allow(duel, card):
                moves.append(named_move(player, "flip", card.key, spec.name))
            continue
        if "change_position" in kinds and "link" not in spec.facts.subkinds and usual.turn.allow(duel, card):
            moves.append(named_move(player, "change_position", card.key, spec.name))
        if "gemini" in spec.facts.subkinds and summoning.NORMAL_SUMMON.allow(duel, card):
            moves.append(named_move(player, "summon", card.key, spec.name))
    return moves


def _from_the_hand(duel: Duel, player: str, kinds: Set[str], usual: _Checks) -> list[Move]:
    may_summon, may_set, is_free, moves = "summon" in kinds, "set" in kinds, None, []
    is_left = not duel.history.normal_summons or in_force(duel, "extra_summon")
    for card in duel.zones[player]["hand"]:
        spec = card.spec
        if spec.facts.kind != "monster":
            if may_set and usual.set_spell.allow(duel, card):
                moves.append(named_move(player, "set", card.key, spec.name))
            continue
        if spec.procedures and may_summon:
            moves += special_summons(duel, card)
        if is_left:
            if is_free is None:
                is_free = usual is _FIRST_SUMMON and not in_force(duel, "level") and monster_room(duel, player) > 0
            is_sure = is_free and summoning.needs_only_a_zone(spec)
            checks = _CHECKS if "summoned only if" in spec.traits else usual
            if may_summon and (is_sure or checks.summon.allow(duel, card)):
                moves.append(named_move(player, "summon", card.key, spec.name))
            if may_set and (is_sure or checks.set_monster.allow(duel, card)):
                moves.append(named_move(player, "set", card.key, spec.name))
        if "sets as spell" in spec.traits and may_set and usual.set_spell.allow(duel, card):
            moves.append(set_as_spell_move(card))
    return moves
