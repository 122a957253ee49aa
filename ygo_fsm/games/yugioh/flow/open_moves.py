"""The moves that start no chain, as they are offered in an open game state."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from ygo_fsm.core.moves import Move
from ygo_fsm.core.refusals import Rules
from ygo_fsm.games.yugioh.engine.characteristics import level, subkinds_of
from ygo_fsm.games.yugioh.engine.grants import all_in_force, granted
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
from ygo_fsm.games.yugioh.syntax.filters import SELF
from ygo_fsm.games.yugioh.vocabulary.filters import Named
from ygo_fsm.games.yugioh.vocabulary.materials import FusionMaterials, SynchroMaterials, takes_from_hand

_ANY_LEVEL = range(1, 13)


class _ExtraDeck(NamedTuple):
    """Those of its monsters that Summon themselves, each with its place in the pile."""

    pile: tuple[Card, ...]
    by_level: dict[int, list[tuple[int, Card]]]
    """Those that need a Tuner."""
    lacking: list[tuple[int, Card]]
    """Those that need a card which is not in this duel."""
    others: list[tuple[int, Card]]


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


_SPECIAL_SUMMON = summoning.SPECIAL_SUMMON.without("ygo.timing.open_game_state")
_UNHINDERED_SPECIAL_SUMMON = _SPECIAL_SUMMON.without("ygo.summon.forbidden")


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
        if spec.procedures and may_summon:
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
    if player in duel.summoning_from_extra_deck and may_summon:
        moves += _extra_deck_summons(duel, player)
    for card_id in duel.summoning_elsewhere if may_summon else ():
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
    extra = duel.zones[player]["extra"]
    sorting = duel.extra_decks.get(player)
    if sorting is None or sorting.pile is not extra:
        sorting = duel.extra_decks[player] = _sort(duel, extra)
    totals = _synchro_totals(duel, player) if sorting.by_level else ()
    is_renamed = sorting.lacking and "name" in all_in_force(duel)
    if not (totals or is_renamed or sorting.others):
        return []
    moves, cards = [], [*sorting.others, *(sorting.lacking if is_renamed else ())]
    for total in totals:
        cards += sorting.by_level.get(total, ())
    for _, card in sorted(cards):
        moves += _special_summons(duel, card)
    return moves


def _sort(duel: Duel, extra: tuple[Card, ...]) -> _ExtraDeck:
    sorting = _ExtraDeck(extra, {}, [], [])
    for place, card in enumerate(extra):
        if not card.spec.procedures:
            continue
        if _needs_a_tuner(card.spec):
            sorting.by_level.setdefault(card.spec.facts.level, []).append((place, card))
        elif (name := _named_material(card.spec)) and not _is_in_the_duel(duel, name):
            sorting.lacking.append((place, card))
        else:
            sorting.others.append((place, card))
    return sorting


@lru_cache(maxsize=256)
def _named_material(spec: Spec) -> str | None:
    """A card that its only way to Summon itself needs."""
    recipe, (procedure, *others) = spec.traits.get("fusion"), spec.procedures
    words = [word for word in procedure.walk() if isinstance(word, FusionMaterials) and word.fusion == SELF]
    if others or not (recipe and words and type(recipe.materials[0]) is Named):
        return None
    return recipe.materials[0].name


def _is_in_the_duel(duel: Duel, name: str) -> bool:
    """Or a card that could stand in for it. A token may yet be made."""
    specs = {card.spec for card in duel.cards}
    is_dealt = any(name in (spec.known_as, spec.also_named) or "fusion substitute" in spec.traits for spec in specs)
    return is_dealt or name.endswith("Token")


@lru_cache(maxsize=256)
def _needs_a_tuner(spec: Spec) -> bool:
    words = [word for each in spec.procedures for word in each.walk() if isinstance(word, SynchroMaterials)]
    return len(words) == len(spec.procedures) and not any(
        word.as_tuner or word.tuners_too or word.including for word in words
    )


def _synchro_totals(duel: Duel, player: str) -> Collection[int]:
    """Every Level that a Tuner and some face-up non-Tuners add up to."""
    grants, tuners, sums = all_in_force(duel), [], {0}
    if "synchro level" in grants or "other level" in grants:
        return _ANY_LEVEL
    monsters = duel.zones[player]["monster"]
    for card in monsters:
        if card.position == "set":
            continue
        if "as tuner" in card.spec.traits and takes_from_hand(card):
            return _ANY_LEVEL
        if (
            len(monsters) > 1
            and "tuner" in subkinds_of(duel, card)
            and not granted(duel, "cannot be_synchro_material", card)
        ):
            tuners.append(card)
    if not tuners:
        return ()
    for card in monsters:
        if card.position != "set" and "tuner" not in subkinds_of(duel, card):
            sums |= {*map(max(1, level(duel, card)).__add__, sums)}
    return {max(1, level(duel, tuner)) + others for tuner in tuners for others in sums if others}


def _special_summons(duel: Duel, card: Card) -> list[Move]:
    is_hindered = "summoned only if" in card.spec.traits or not summoning.HINDRANCES.isdisjoint(all_in_force(duel))
    rules, moves = _SPECIAL_SUMMON if is_hindered else _UNHINDERED_SPECIAL_SUMMON, []
    for way, procedure in enumerate(card.spec.procedures):
        if rules.allow(duel, (card, procedure)):
            moves.append(special_summon_move(card, way))
    return moves
