"""The names besides its words that `from ygo_fsm.games.yugioh.declare import *` gave, for a word's own code."""

# ruff: noqa: F401 (they are imported to be passed on)
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import field, replace
from functools import cached_property
from importlib import import_module as _import_module
from typing import Any, ClassVar, Literal

from ygo_fsm.core.english import listed
from ygo_fsm.core.moves import ANSWER, Decision, Move, Ref, question, yes_or_no
from ygo_fsm.core.nodes import Node
from ygo_fsm.core.position import Task
from ygo_fsm.files.errors import InputError, folded, unknown
from ygo_fsm.games.yugioh.engine import combat as _combat
from ygo_fsm.games.yugioh.engine import summons as _summons
from ygo_fsm.games.yugioh.engine.actions import proposed_move as _proposed_move
from ygo_fsm.games.yugioh.engine.actions import shuffle_deck
from ygo_fsm.games.yugioh.engine.characteristics import level, stat
from ygo_fsm.games.yugioh.engine.combat import goes_on, stop_attack
from ygo_fsm.games.yugioh.engine.control import settle_control
from ygo_fsm.games.yugioh.engine.frames import LEAVE, DuelTask, Enter
from ygo_fsm.games.yugioh.engine.grants import applies, granted, in_force, unaffected
from ygo_fsm.games.yugioh.engine.lasting import Lapse, put_in_force
from ygo_fsm.games.yugioh.engine.pipeline import foresee as _foresee
from ygo_fsm.games.yugioh.engine.summons import arrive, can_be_special_summoned
from ygo_fsm.games.yugioh.engine.triggering import happen
from ygo_fsm.games.yugioh.engine.zones import monster_room
from ygo_fsm.games.yugioh.english.conditions import presence, quantity
from ygo_fsm.games.yugioh.english.filters import Order as Slot
from ygo_fsm.games.yugioh.english.filters import noun_phrase, predicate, worded
from ygo_fsm.games.yugioh.english.grammar import WHO as WHO_WORDS
from ygo_fsm.games.yugioh.english.grammar import belonging, bound, counted, ordinal
from ygo_fsm.games.yugioh.english.narration import narrated
from ygo_fsm.games.yugioh.english.sentences import sentence
from ygo_fsm.games.yugioh.former import members as _members
from ygo_fsm.games.yugioh.library import build_spec, declared_names, proper_name
from ygo_fsm.games.yugioh.model.card import Card, Cause, Notes
from ygo_fsm.games.yugioh.model.duel import Duel, InForce
from ygo_fsm.games.yugioh.model.events import (
    CardEvent,
    CardSet,
    CoinTossed,
    Damaged,
    Declared,
    Imposed,
    Moved,
    Revealed,
    StatsChanged,
)
from ygo_fsm.games.yugioh.model.facts import all_facts
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.model.spec import Spec
from ygo_fsm.games.yugioh.model.terms import (
    CATEGORY_WORDS,
    LIMIT_WORDS,
    OPENING_HAND,
    PHASE_TIMINGS,
    STANCE_WORDS,
    STARTING_LIFE,
    TIMING_WORDS,
    ZONE_SIZE,
    ZONE_WORDS,
    ZONES,
    Verb,
)
from ygo_fsm.games.yugioh.model.under_way import Delayed, Lasting, Outcome
from ygo_fsm.games.yugioh.syntax.values import RELATIONS, Relation, Value
from ygo_fsm.games.yugioh.vocabulary.choices import Offer, Picking, Shuffling
from ygo_fsm.games.yugioh.vocabulary.particulars import LostTheBattle as Beaten
from ygo_fsm.games.yugioh.vocabulary.summon_steps import Positioning

continuous = _import_module("ygo_fsm.games.yugioh.continuous")


class Tally(Value, abstract=True):
    """A number of things."""

    def things(self, article: str = "", plural: bool = False) -> str:
        raise NotImplementedError

    def __str__(self) -> str:
        return f"the number of {self.things(plural=True)}"


def summon_ban(duel: Duel, scope: Scope, card: Card, special: bool) -> InForce | None:
    return _summons.summon_ban(duel, scope, card, "special" if special else "normal")


def turn_of_standby_phase(duel: Duel, player: str) -> int:
    """The turn in which a player's next one comes."""
    if player != duel.turn_player:
        return duel.turn + 1
    return duel.turn if duel.here.phase == "draw" else duel.turn + 2


def forecast(duel: Duel) -> Outcome | None:
    """What damage calculation gave, or would give now."""
    if duel.battle and duel.battle.outcome:
        return duel.battle.outcome
    outcome = _combat.calculate(duel)
    if outcome is None:
        return None
    proposal = _combat.battle_damage(duel, outcome)
    damage = _foresee(duel, proposal) if proposal else None
    losers = [card.key for card in _combat.battlers(duel) if card.key in outcome.losers and _would_fall(duel, card)]
    return replace(outcome, losers=tuple(losers), damage=damage.amount if damage else 0)


def _would_fall(duel: Duel, card: Card) -> bool:
    foe = next(each for each in _combat.battlers(duel) if each.key != card.key)
    cause = Cause("battle", foe.controller, foe)
    return _foresee(duel, _proposed_move(card, "graveyard", "destroy", cause)) is not None


__all__ = [name for name in vars() if not name.startswith("_")]
