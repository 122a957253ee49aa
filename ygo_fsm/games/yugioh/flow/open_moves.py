"""The moves that start no chain, as they are offered in an open game state."""

from functools import lru_cache
from typing import NamedTuple

from ygo_fsm.core.moves import Move
from ygo_fsm.core.refusals import Rules
from ygo_fsm.games.yugioh.engine.characteristics import level, subkinds_of
from ygo_fsm.games.yugioh.engine.grants import all_in_force, in_force
from ygo_fsm.games.yugioh.engine.zones import monster_room
from ygo_fsm.games.yugioh.flow.moves import (
    attack_move,
    named_move,
    set_as_spell_move,
    special_summon_move,
)
from ygo_fsm.games.yugioh.legality import attacking, summoning
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.spec import Spec
from ygo_fsm.games.yugioh.vocabulary.materials import SynchroMaterials, takes_from_hand


class _Checks(NamedTuple):
    summon: Rules[Duel, Card]
    set_monster: Rules[Duel, Card]
    set_spell: Rules[Duel, Card]
    flip: Rules[Duel, Card]
    turn: Rules[Duel, Card]

    def without(self, *rule_ids: str) -> "_Checks":
        return _Checks(*(rules.without(*rule_ids) for rules in self))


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
    if "attack" in kinds and not duel.battle:
        for card in zones["monster"]:
            if card.position != "set":
                for target in attacking.aims(duel, card):
                    moves.append(attack_move(card, target))
    if player != duel.turn_player or (len(kinds) == 1 and "attack" in kinds):
        return moves
    grants, is_first = all_in_force(duel), not duel.history.normal_summons
    usual = _CHECKS if not summoning.HINDRANCES.isdisjoint(grants) else _FIRST_SUMMON if is_first else _UNHINDERED
    may_summon, may_set, is_left = "summon" in kinds, "set" in kinds, is_first or "extra_summon" in grants
    is_free = usual is _FIRST_SUMMON and "level" not in grants and monster_room(duel, player) > 0
    for card in zones["hand"]:
        spec = card.spec
        if spec.facts.kind != "monster":
            if may_set and usual.set_spell.allow(duel, card):
                moves.append(named_move(player, "set", card.key, spec.name))
            continue
        if spec.procedures:
            moves += _special_summons(duel, card)
        if is_left:
            is_sure = is_free and summoning.needs_only_a_zone(spec)
            checks = _CHECKS if "summoned only if" in spec.traits else usual
            if may_summon and (is_sure or checks.summon.allow(duel, card)):
                moves.append(named_move(player, "summon", card.key, spec.name))
            if may_set and (is_sure or checks.set_monster.allow(duel, card)):
                moves.append(named_move(player, "set", card.key, spec.name))
        if "sets as spell" in spec.traits and may_set and usual.set_spell.allow(duel, card):
            moves.append(set_as_spell_move(card))
    for card in zones["spell"]:
        if card.past.as_spell and card.is_scale and summoning.PENDULUM.allow(duel, card):
            moves.append(special_summon_move(card))
    if player in duel.summoning_from_extra_deck:
        moves += _extra_deck_summons(duel, player)
    for card_id in duel.summoning_elsewhere:
        if (card := duel.cards[card_id]).controller == player and card.zone not in ("hand", "extra"):
            moves += _special_summons(duel, card)
    for card in zones["monster"]:
        spec = card.spec
        if card.position == "set":
            if may_summon and (_CHECKS if "summoned only if" in spec.traits else usual).flip.allow(duel, card):
                moves.append(named_move(player, "flip", card.key, spec.name))
            continue
        if "change_position" in kinds and "link" not in spec.facts.subkinds and usual.turn.allow(duel, card):
            moves.append(named_move(player, "change_position", card.key, spec.name))
        if "gemini" in spec.facts.subkinds and summoning.NORMAL_SUMMON.allow(duel, card):
            moves.append(named_move(player, "summon", card.key, spec.name))
    return moves


def _extra_deck_summons(duel: Duel, player: str) -> list[Move]:
    moves, totals = [], None
    for card in duel.zones[player]["extra"]:
        if not card.spec.procedures:
            continue
        if _needs_a_tuner(card.spec):
            totals = _synchro_totals(duel, player) if totals is None else totals
            if card.spec.facts.level not in totals:
                continue
        moves += _special_summons(duel, card)
    return moves


@lru_cache(maxsize=256)
def _needs_a_tuner(spec: Spec) -> bool:
    words = [word for each in spec.procedures for word in each.walk() if isinstance(word, SynchroMaterials)]
    return len(words) == len(spec.procedures) and not any(word.as_tuner for word in words)


def _synchro_totals(duel: Duel, player: str) -> set[int]:
    """Every Level that a Tuner and some other face-up monsters add up to."""
    totals = set[int]()
    monsters = [card for card in duel.zones[player]["monster"] if card.position != "set"]
    if any(map(takes_from_hand, monsters)) or in_force(duel, "synchro level") or in_force(duel, "other level"):
        return set(range(1, 13))
    for tuner in monsters if len(monsters) > 1 else ():
        if "tuner" in subkinds_of(duel, tuner):
            sums = {level(duel, tuner)}
            for stars in [level(duel, card) for card in monsters if card is not tuner]:
                sums |= {each + stars for each in sums}
            totals |= sums
    return totals


def _special_summons(duel: Duel, card: Card) -> list[Move]:
    moves = []
    for way, procedure in enumerate(card.spec.procedures):
        if summoning.SPECIAL_SUMMON.allow(duel, (card, procedure)):
            moves.append(special_summon_move(card, way))
    return moves
