"""The Special Summons by monsters' own procedures that are on offer."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from ygo_fsm.core.moves import Move
from ygo_fsm.games.yugioh.engine.characteristics import level, subkinds_of
from ygo_fsm.games.yugioh.engine.grants import all_in_force, granted
from ygo_fsm.games.yugioh.flow.moves import (
    special_summon_move,
)
from ygo_fsm.games.yugioh.legality import summoning
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.spec import Spec
from ygo_fsm.games.yugioh.syntax.filters import SELF
from ygo_fsm.games.yugioh.vocabulary.filters import Named
from ygo_fsm.games.yugioh.vocabulary.materials import FusionMaterials
from ygo_fsm.games.yugioh.vocabulary.synchro_materials import SynchroMaterials, takes_from_hand

_ANY_LEVEL = range(1, 13)


class _ExtraDeck(NamedTuple):
    """Those of its monsters that Summon themselves, each with its place in the pile."""

    pile: tuple[Card, ...]
    by_level: dict[int, list[tuple[int, Card]]]
    """Those that need a Tuner."""
    lacking: list[tuple[int, Card]]
    """Those that need a card which is not in this duel."""
    others: list[tuple[int, Card]]


_SPECIAL_SUMMON = summoning.SPECIAL_SUMMON.without("ygo.timing.open_game_state")
_UNHINDERED_SPECIAL_SUMMON = _SPECIAL_SUMMON.without("ygo.summon.forbidden")


def extra_deck_summons(duel: Duel, player: str) -> list[Move]:
    extra = duel.zones[player]["extra"]
    sorting = duel.extra_decks.get(player)
    if sorting is None or sorting.pile is not extra:
        sorting = duel.extra_decks[player] = _sort(duel, extra)
    totals = _synchro_totals(duel, player) if sorting.by_level else ()
    is_renamed = sorting.lacking and "name" in (duel.grants or all_in_force(duel))
    if not (totals or is_renamed or sorting.others):
        return []
    moves, cards = [], [*sorting.others, *(sorting.lacking if is_renamed else ())]
    for total in totals:
        cards += sorting.by_level.get(total, ())
    for _, card in sorted(cards):
        moves += special_summons(duel, card)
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
    return name in duel.pool.names or duel.pool.has_fusion_substitute or name.endswith("Token")


@lru_cache(maxsize=256)
def _needs_a_tuner(spec: Spec) -> bool:
    words = [word for each in spec.procedures for word in each.walk() if isinstance(word, SynchroMaterials)]
    return len(words) == len(spec.procedures) and not any(
        word.as_tuner or word.tuners_too or word.including for word in words
    )


def _synchro_totals(duel: Duel, player: str) -> Collection[int]:
    """Every Level that a Tuner and some face-up non-Tuners add up to."""
    grants, tuners, sums = duel.grants or all_in_force(duel), [], {0}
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


def special_summons(duel: Duel, card: Card) -> list[Move]:
    is_hindered = "summoned only if" in card.spec.traits or not summoning.HINDRANCES.isdisjoint(
        duel.grants or all_in_force(duel)
    )
    rules, moves = _SPECIAL_SUMMON if is_hindered else _UNHINDERED_SPECIAL_SUMMON, []
    for way, procedure in enumerate(card.spec.procedures):
        if rules.allow(duel, (card, procedure)):
            moves.append(special_summon_move(card, way))
    return moves
