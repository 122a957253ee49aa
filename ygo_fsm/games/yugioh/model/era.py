"""What a Yu-Gi-Oh! chart may declare: an era's options, and the rules of each state."""

from sys import intern
from typing import Annotated, Literal, get_args

from pydantic import Field, NonNegativeInt, PositiveInt

from ygo_fsm.chart.model import Chart, State
from ygo_fsm.files.errors import InputError
from ygo_fsm.files.models import Model, validate
from ygo_fsm.games.yugioh.model.terms import (
    OPENING_HAND,
    PHASE_TIMINGS,
    STARTING_LIFE,
    ZONE_SIZE,
    Category,
    NewerKind,
    Phase,
    Timing,
)

Window = Literal["triggers", "open", "summoning", "tp_response", "ntp_response", "building", "passed", "replay"]
RuleCheck = Literal[
    "defeat", "attack", "immediate_effects", "negation", "equips", "control", "self_destruction", "positions"
]
LinkCheck = Literal["negated", "left_the_field", "card_negated", "condition", "prevented"]
ZoneCount = Annotated[int, Field(ge=1, le=10)]


class Options(Model):
    """An option that has a default may be missing from a chart that a user copied before there was one."""

    first_turn_draw: bool
    first_turn_battle: bool
    ignition_priority: tuple[Literal["summon", "chain"], ...]
    trigger_order: tuple[Literal["event", "mandatory", "turn_player"], ...]
    moved_card_triggers: Literal["always", "not_from_deck", "never"]
    replay_watches: Literal["possible_targets", "all_monsters"]
    zero_atk_destroys: bool
    field_spell_each: bool
    extra_monster_zone: bool
    silenced_effects_activate: bool
    trap_effect_on_activation: bool
    new_controller_may_reposition: bool
    may_pay_all_life: bool
    hand_limit: NonNegativeInt
    negated_phase_trigger_repeats: bool
    may_search_in_vain: bool
    negated_summon_counts: bool
    loop_limit: PositiveInt
    main_deck_least: NonNegativeInt
    main_deck_most: NonNegativeInt | None
    extra_deck_most: NonNegativeInt | None
    starting_life: PositiveInt = STARTING_LIFE
    opening_hand: NonNegativeInt = OPENING_HAND
    monster_zones: ZoneCount = ZONE_SIZE
    spell_zones: ZoneCount = ZONE_SIZE
    main_phase_2_without_battle: bool = False
    ignition_priority_over_triggers: bool = False
    hand_triggers_last: bool = False
    when_triggers_miss_timing: bool = True
    turned_attacker_stops: bool = True
    damage_step_follow_up: bool = True
    one_summon_from_hand_a_chain: bool = False
    trap_monster_keeps_zone: bool = True
    failed_equip_is_lost: bool = False
    newer_monsters: tuple[NewerKind, ...] = ()
    needs_linked_zone: tuple[Literal["fusion", "synchro", "xyz", "pendulum", "link"], ...] = ("pendulum", "link")
    extra_link: bool = True
    pendulum_summons: NonNegativeInt = 1
    pendulums_go_to_extra_deck: bool = True
    rule_checks: tuple[RuleCheck, ...] = get_args(RuleCheck)
    link_checks: tuple[LinkCheck, ...] = get_args(LinkCheck)


class _Declared(Model):
    phase: Phase | None = None
    window: Window | None = None
    moves: tuple[Literal["summon", "set", "change_position", "attack", "skip_battle"], ...] = ()
    allows: tuple[Category, ...] = ()
    always_allows: tuple[Category, ...] = ()
    triggers: tuple[Timing, ...] = ()
    chains: NonNegativeInt | Literal["any"] = "any"
    one_response: bool = False
    damage_step: bool = False
    self_destruction_waits: bool = False
    optional_triggers: bool = True


def _check_moves(chart: Chart, state: State) -> None:
    """Refuses a move that would be drawn in a state and could never be made there."""
    moves, origin = state.own_rules["moves"], state.origins.get("rules", state.origin)
    leaves = list(chart.leaves(state.path))
    if not any(chart.states[leaf].asks for leaf in leaves):
        raise InputError(f"{state.path!r} has `moves`, but no player acts there", origin)
    if "attack" in moves and not any("attack" in edge.events for leaf in leaves for edge in chart.edges_from(leaf)):
        raise InputError(f"{state.path!r} has `attack` in its `moves`, but no transition with `on: attack`", origin)


class StateRules:
    """A state's declarations, with those of its ancestors, in the form in which legality reads them."""

    def __init__(self, chart: Chart, state: State) -> None:
        declared = validate(_Declared, state.rules, state.origin)
        if state.own_rules.get("moves"):
            _check_moves(chart, state)
        self.phase = declared.phase
        self.window = declared.window
        self.moves = frozenset(declared.moves)
        self.allowed = tuple(dict.fromkeys((*declared.allows, *declared.always_allows)))
        self.allows = frozenset(self.allowed)
        self.triggers = declared.triggers
        self.phase_timings = tuple(each for each in declared.triggers if each in PHASE_TIMINGS)
        self.battle_timings = tuple(each for each in declared.triggers if each not in PHASE_TIMINGS)
        self.chains = None if declared.chains == "any" else declared.chains
        self.one_response = declared.one_response
        self.damage_step = declared.damage_step
        is_due = "apply_self_destruction" in chart.steps(state.path)[-1].does
        self.self_destruction_waits = declared.self_destruction_waits and not is_due
        self.optional_triggers = declared.optional_triggers
        self.is_unrestricted = self.chains is None and self.window in ("open", "tp_response", "ntp_response", "passed")
        """Whether the player with priority may start a chain here, as often as they like."""
        self.stage = intern(f"{self.phase}{', Damage Step' * self.damage_step}")
        self.may_start = frozenset() if self.window == "summoning" else self.allows
        """The categories of the effects that may be used here though they answer nothing."""
        self.offers_moves = bool(self.moves) and self.window in ("open", None)
        self.offers_phase_effects = bool(self.phase_timings) and self.window in ("open", "passed", None)
        self.may_be_slow = True
        """False where the rule set knows that no effect of Spell Speed 1 could ever be used."""
        self._chart, self._state = chart, state

    @property
    def where(self) -> str:
        """The step, in a rulebook's words."""
        steps = self._chart.steps(self._state.path)
        return " > ".join(step.title for step in (steps[1:] if len(steps) > 2 else steps))
