"""May this card or effect be activated now?"""

from collections.abc import Sequence
from typing import Any

from ygo_fsm.core.english import listed
from ygo_fsm.core.events import entries
from ygo_fsm.core.nodes import record
from ygo_fsm.core.refusals import Reason, Rules
from ygo_fsm.games.yugioh.engine.grants import all_in_force, granted, in_force
from ygo_fsm.games.yugioh.engine.uses import is_used_up
from ygo_fsm.games.yugioh.engine.zones import has_room_for
from ygo_fsm.games.yugioh.legality.common import (
    WINDOW_WORDS,
    Because,
    Lazily,
    banned_by,
    is_cut_short,
    owing_to,
    toll_in_the_way,
)
from ygo_fsm.games.yugioh.legality.feasibility import impossible_step, why_impossible
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.events import DuelEvent, Imposed, Summoned
from ygo_fsm.games.yugioh.model.facts import Facts
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.model.spec import Ability
from ygo_fsm.games.yugioh.model.terms import (
    CATEGORY_WORDS,
    LIMIT_WORDS,
    TIMING_WORDS,
    ZONE_WORDS,
)
from ygo_fsm.games.yugioh.syntax.filters import SELF
from ygo_fsm.games.yugioh.syntax.values import Comparison, Condition, Joined, Unless
from ygo_fsm.games.yugioh.vocabulary.conditions import Did, During, Exists, Source, TurnOf
from ygo_fsm.games.yugioh.vocabulary.summon_steps import SpecialSummon

TIMING: Rules[Duel, Scope] = Rules()
"""Whether this is the moment for an effect that a player chooses to use. A trigger's moment is its event."""
TERMS: Rules[Duel, Scope] = Rules()
"""What holds for every activation, a trigger's included."""


_MET_BY_ROUTINE = (
    *(
        "ygo.activation.place",
        "ygo.timing.step",
        "ygo.timing.priority",
        "ygo.timing.answers",
        "ygo.timing.chains_in_step",
    ),
    *("ygo.chain.spell_speed", "ygo.chain.no_response", "ygo.battle.counts_as_destroyed"),
)
_BANS_AND_TOLLS = frozenset(
    {"cannot be_activated", "cannot activate_effects", "cost to activate", "cost to play_from_hand"}
)
_WINDOW_BLIND = (Comparison, Did, During, Exists, Joined, Source, TurnOf, Unless)
_AS_A_SPELL = Facts("", kind="spell", subkinds=frozenset({"pendulum"}))


def attempt(duel: Duel, scope: Scope) -> Scope:
    """An effect's scope, with the events that it would answer."""
    ability = scope.ability
    if scope.card.past.declared is not None:
        scope = scope.binding("declared", scope.card.past.declared)
    if ability.triggered or (trigger := ability.effect.on) is None:
        return scope
    fitting: tuple[DuelEvent, ...] = ()
    for event in open_events(duel, ability):
        if event.topic == ability.topic and trigger.matches(duel, scope, event):
            fitting += (event,)
    return scope.but(events=fitting) if fitting else scope


def open_events(duel: Duel, ability: Ability) -> Sequence[DuelEvent]:
    """Those among which an effect may find one to answer."""
    if ability.topic == "activated":
        return (duel.chain[-1].event,) if duel.chain else ()
    if ability.topic == "summoning":
        return (duel.summoning,) if duel.summoning and not duel.chain else ()
    return duel.answerable_late if ability.effect.answers_late else duel.answerable


def with_effect_at_once(duel: Duel, scope: Scope) -> list[Scope]:
    """For flipping a Continuous Trap: the effects of it that could be used in the same chain link."""
    card = scope.card
    if not (card.spec.at_once and scope.ability.is_card_activation and duel.options.trap_effect_on_activation):
        return []
    found = []
    for ability in card.spec.at_once:
        if may_activate(duel, way := attempt(duel, Scope(card, scope.you, ability))):
            found.append(way)
    return found


@TIMING.rule("ygo.activation.place", decisive=True)
def in_its_place(duel: Duel, scope: Scope) -> Reason:
    card, ability = scope.card, scope.ability
    if ability.lingers:
        return None
    if card.zone not in ability.zones:
        if card.zone == "hand" and card.kind == "trap":
            if ability.is_card_activation and granted(duel, "can be_activated_from_hand", card, scope.you):
                return None
            return ("{} is a Trap, and must be Set before it can be activated{}.", card, Lazily(_unless, card))
        places = Lazily(listed, [ZONE_WORDS[zone] for zone in ability.zones], "or")
        return ("this effect of {} works from the {}, and the card is in the {}.", card, places, ZONE_WORDS[card.zone])
    if ability.is_card_activation:
        return ("{} is face-up: it has been activated already.", card) if card.face_up else None
    if card.past.absorbed:
        return ("{} has no effects while another card's effect keeps it equipped.", card)
    if ability.face_down:
        return ("this effect of {} works only while it is face-down.", card) if card.face_up else None
    if card.position == "set":
        return ("{} is face-down, and its effect needs it face-up.", card)
    if card.status == "summoning":
        return ("{} has not been Summoned yet.", card)
    if card.status == "activating" and not duel.options.trap_effect_on_activation:
        return ("the effect of {} cannot be used in the chain that flips it.", card)
    return None


def _unless(card: Card) -> str:
    terms = [grant.while_ for _, grant in card.spec.zone_grants if grant.topic == "can be_activated_from_hand"]
    return f", unless {terms[0]}" if terms and terms[0] else ""


@TIMING.rule("ygo.timing.trigger", about_timing=True, decisive=True, concerns=lambda ability: ability.triggered)
def has_been_triggered(duel: Duel, scope: Scope) -> Reason:
    ability = scope.ability
    trigger = ability.effect.on
    if not (ability.triggered and trigger):
        return None
    if not (ability.phase_timing and trigger.matches(duel, scope, None)):
        return ("this effect of {} activates only {}.", scope.card, trigger)
    if duel.here.window not in ("open", "passed"):
        return ("this effect of {} starts a chain of its own, and {}.", scope.card, WINDOW_WORDS[duel.here.window])
    if not (ability.mandatory or duel.here.optional_triggers):
        return ("only mandatory triggers activate in {}.", duel.here.where)
    return None


@TIMING.rule("ygo.timing.step", about_timing=True)
def allowed_in_this_step(duel: Duel, scope: Scope) -> Reason:
    here, ability = duel.states[duel.state], scope.ability
    if ability.triggered or ability.categories & here.allows:
        return None
    if here.damage_step and scope.events and ability.effect.answers_a_battle:
        return None
    if ability.effect.during:
        return ("{} is used only {}, and this is {}.", scope.card, TIMING_WORDS[ability.effect.during], here.where)
    if ability.speed == 1 and not here.damage_step:
        return ("{} has Spell Speed 1, so it needs its player's Main Phase, and this is {}.", scope.card, here.where)
    allowed = listed(["triggers", *(CATEGORY_WORDS[each] for each in here.allowed)])
    return ("{} cannot be activated in {}, which allows only {}.", scope.card, here.where, allowed)


@TIMING.rule("ygo.timing.priority", about_timing=True)
def has_priority(duel: Duel, scope: Scope) -> Reason:
    window = duel.states[duel.state].window
    if window in (None, "triggers", "replay"):
        return ("{} must wait: {}.", scope.card, WINDOW_WORDS[window])
    if not scope.ability.starts_chain and window not in ("open", "passed"):
        return (
            "this effect of {} makes no chain link, and cannot be applied while {}.",
            scope.card,
            WINDOW_WORDS[window],
        )
    if duel.history.ended and is_cut_short(duel):
        return "An effect has ended this phase."
    if (
        duel.battle
        and duel.battle.is_rushed
        and not (duel.chain or duel.battle.outcome or scope.ability.effect.during == "during_calculation")
    ):
        return "An effect has sent this battle straight to damage calculation."
    return None if scope.you == duel.priority else ("{} has priority, not {}.", duel.priority, scope.you)


@TIMING.rule("ygo.chain.spell_speed", about_timing=True)
def fast_enough(duel: Duel, scope: Scope) -> Reason:
    speed = scope.ability.speed
    if not duel.chain:
        return None
    last = duel.chain[-1].scope
    if speed < max(2, last.ability.speed) and not _ignition_follows_triggers(duel, scope):
        words = "{} (Spell Speed {}) is too slow to be chained to {} (Spell Speed {})."
        return (words, scope.card, speed, last.card, last.ability.speed)
    return None


@TIMING.rule("ygo.chain.no_response", concerns=lambda ability: ability.speed > 1)
def may_respond(duel: Duel, scope: Scope) -> Reason:
    for entry in in_force(duel, "no response") if duel.chain else ():
        grant, own, link = entry.grant, entry.scope, duel.chain[-1]
        is_its_own = (own.card.key, own.ability) == (link.scope.card.key, link.scope.ability)
        is_meant = grant.to.matches(duel, own, link.event) if grant.to else is_its_own
        if is_meant and own.includes(grant.who, scope.you) and grant.what.test(duel, own, scope.card):
            return ("{} cannot be chained to {}, because of {}.", scope.card, link.scope.card, Because(entry))
    return None


@TIMING.rule("ygo.timing.open_game_state", about_timing=True, concerns=lambda ability: ability.speed == 1)
def slow_effect_has_an_open_game_state(duel: Duel, scope: Scope) -> Reason:
    ability = scope.ability
    if ability.speed > 1 or ability.triggered or duel.chain:
        return None
    window = duel.states[duel.state].window
    if scope.you != duel.turn_player:
        return ("{} has Spell Speed 1, so it can be used only in its player's own turn.", scope.card)
    if window == "open" or (
        window == "tp_response" and not ability.is_card_activation and _ignition_priority(duel, scope)
    ):
        return None
    return ("{} has Spell Speed 1 and needs an open game state, but {}.", scope.card, WINDOW_WORDS[window])


def _ignition_priority(duel: Duel, scope: Scope) -> bool:
    after = duel.options.ignition_priority
    summoned = any(isinstance(event, Summoned) for event in duel.answerable)
    return scope.card.kind == "monster" and (
        ("summon" in after and summoned) or ("chain" in after and duel.last_act == "chain")
    )


def _ignition_follows_triggers(duel: Duel, scope: Scope) -> bool:
    ability = scope.ability
    if not duel.options.ignition_priority_over_triggers or ability.triggered or ability.is_card_activation:
        return False
    only_triggers = all(link.scope.ability.triggered for link in duel.chain)
    return only_triggers and scope.you == duel.turn_player and _ignition_priority(duel, scope)


@TIMING.rule("ygo.timing.answers", about_timing=True)
def has_something_to_answer(duel: Duel, scope: Scope) -> Reason:
    trigger = scope.ability.effect.on
    if trigger and not (scope.events or scope.ability.triggered):
        return ("{} can be used only {}. {}", scope.card, trigger, Lazily(_what_there_is, duel, trigger.topic))
    if duel.states[duel.state].window == "summoning" and not (trigger and trigger.topic == "summoning"):
        return ("only negating the Summon is allowed before it succeeds, and {} does not do that.", scope.card)
    return None


def _what_there_is(duel: Duel, topic: str) -> str:
    if topic == "activated":
        below = f"and that is {duel.chain[-1].scope.you}'s {duel.chain[-1].scope.card}" if duel.chain else ""
        return f"It must answer the chain link directly below it, {below or 'and there is no chain'}."
    if topic == "summoning":
        return "It must be chain link 1 against a Summon that starts no chain, before that Summon succeeds."
    if duel.answerable:
        return f"It must answer the last thing that happened, which does not fit: {duel.answerable[-1]}"
    return "It must be in the one chain that directly follows that event, and this is not that moment."


@TIMING.rule("ygo.timing.chains_in_step", about_timing=True)
def a_chain_is_left(duel: Duel, scope: Scope) -> Reason:
    here = duel.states[duel.state]
    if duel.chain or here.chains is None or duel.chains_in_step < here.chains or scope.ability.triggered:
        return None
    if here.chains == 0:
        return ("no player may start a chain in {}.", here.where)
    return ("players may start only {} in {}, and that has been used.", Lazily(_chains, here.chains), here.where)


def _chains(count: int) -> str:
    return "one chain" if count == 1 else f"{count} chains"


@TIMING.rule("ygo.activation.set_this_turn", concerns=lambda ability: ability.speed != 1)
def was_not_just_set(duel: Duel, scope: Scope) -> Reason:
    card, ability = scope.card, scope.ability
    if not ability.is_card_activation or ability.speed == 1:
        return None
    if card.zone != "hand":
        is_new = card.past.arrived == duel.turn and not granted(duel, "can be_activated_when_just_set", card, scope.you)
        return ("{} was Set this turn, and must wait for the next.", card) if is_new else None
    if scope.you != duel.turn_player and card.kind != "trap":
        return ("{} can be played from the hand only in its player's own turn; otherwise it must be Set.", card)
    return None


@TIMING.rule("ygo.zones.spell_room", concerns=lambda ability: ability.is_card_activation)
def has_a_zone(duel: Duel, scope: Scope) -> Reason:
    card = scope.card
    if card.zone == "hand" and scope.ability.is_card_activation and not has_room_for(duel, card, scope.you):
        zone = "Pendulum Zone" if card.kind == "monster" else "Spell & Trap Zone"
        return ("{} has no free {}.", scope.you, zone)
    return None


@TIMING.rule("ygo.battle.counts_as_destroyed")
def is_not_destroyed(duel: Duel, scope: Scope) -> Reason:
    return ("{} already counts as destroyed by battle.", scope.card) if scope.card.status == "destroyed" else None


def _unmet(duel: Duel, scope: Scope, condition: Condition) -> str:
    """Of several conditions, the first that fails: a later one may make no sense without it."""
    if isinstance(condition, Joined) and condition.joint == "and":
        if condition.first.holds(duel, scope):
            return _unmet(duel, scope, condition.second)
        return _unmet(duel, scope, condition.first)
    return str(condition)


def _only_if(duel: Duel, scope: Scope, condition: Condition) -> str:
    cause = owing_to(duel, lambda twin: condition.holds(twin, scope))
    return f"{scope.card} can be used only if {_unmet(duel, scope, condition)}.{cause}"


@TIMING.rule("ygo.activation.condition", concerns=lambda ability: ability.effect.when)
def condition_holds(duel: Duel, scope: Scope) -> Reason:
    condition = scope.ability.effect.when
    return ("{}", Lazily(_only_if, duel, scope, condition)) if condition and not condition.holds(duel, scope) else None


@TERMS.rule("ygo.activation.condition", concerns=lambda ability: ability.effect.still)
def condition_still_holds(duel: Duel, scope: Scope) -> Reason:
    condition = scope.ability.effect.still
    return ("{}", Lazily(_only_if, duel, scope, condition)) if condition and not condition.holds(duel, scope) else None


@TERMS.rule("ygo.activation.limit", concerns=lambda ability: ability.effect.limit or ability.phase_timing)
def within_its_limit(duel: Duel, scope: Scope) -> Reason:
    limit = scope.ability.effect.limit
    is_first = not duel.history.uses and limit in (None, "turn")
    if (limit or scope.ability.phase_timing) and not is_first and is_used_up(duel, scope):
        return ("this effect of {} has been used, and works {}.", scope.card, _LIMITS[limit])
    return None


_LIMITS: dict[Any, str] = {
    None: "once in each such phase",
    **LIMIT_WORDS,
    "turn_shared": "once a turn, counting its other effect",
    "turn_shared_by_name": "once a turn for all cards of this name, counting its other effect",
    "activation_by_name": "once a turn for all cards of this name",
    "face_up": "once while the card is face-up",
}


@TERMS.rule("ygo.trigger.summon_from_hand", concerns=lambda ability: ability.triggered)
def is_the_only_summon_from_the_hand(duel: Duel, scope: Scope) -> Reason:
    if not (duel.chain and duel.options.one_summon_from_hand_a_chain and _summons_itself_from_the_hand(scope)):
        return None
    for link in duel.chain:
        if link.scope.you == scope.you and _summons_itself_from_the_hand(link.scope):
            words = "only one trigger in a chain may Summon its own monster from a player's hand, and {} has."
            return (words, link.scope.card)
    return None


def _summons_itself_from_the_hand(scope: Scope) -> bool:
    if scope.card.zone != "hand" or not scope.ability.triggered or scope.ability.mandatory:
        return False
    if getattr(scope.ability.effect.on, "how", None) == "draw":
        return False  # by a ruling, copies that are drawn together may all activate
    return any(isinstance(step, SpecialSummon) and step.what == SELF for step in scope.ability.effect.sure_steps)


@TERMS.rule("ygo.activation.forbidden")
def is_not_forbidden(duel: Duel, scope: Scope) -> Reason:
    if scope.ability.lingers or _BANS_AND_TOLLS.isdisjoint(duel.grants or all_in_force(duel)):
        return None
    topic = "cannot be_activated" if scope.ability.is_card_activation else "cannot activate_effects"
    is_scale = scope.ability.is_card_activation and scope.card.kind == "monster"
    card = scope.card.but(form=_AS_A_SPELL) if is_scale else scope.card
    entry = granted(duel, topic, card, scope.you)
    if entry and (scope.ability.starts_chain or not scope.ability.triggered):
        return banned_by(entry)
    if scope.ability.is_card_activation and (reason := toll_in_the_way(duel, "activate", scope.card)):
        return reason
    is_played = scope.card.zone == "hand" and not scope.ability.triggered
    return toll_in_the_way(duel, "play_from_hand", scope.card) if is_played else None


@TERMS.rule("ygo.activation.silenced", concerns=lambda ability: not ability.is_card_activation)
def is_not_silenced(duel: Duel, scope: Scope) -> Reason:
    card = duel.live(scope.card) or scope.card
    if card.past.silenced and not duel.options.silenced_effects_activate:
        return ("{} was destroyed by battle, and lost its effects to {}.", card, Lazily(_silencer, duel, card))
    makes_no_link = not (scope.ability.starts_chain or scope.ability.lingers or scope.ability.effect.despite_negation)
    if makes_no_link and card.on_field and (entry := granted(duel, "negated", card)):
        return ("the effects of {} are negated by {}.", card, entry.scope.card)
    return None


def _silencer(duel: Duel, card: Card) -> str:
    for _, _, event in reversed(entries(duel.log)):
        if (
            isinstance(event, Imposed)
            and event.subject
            and (event.subject.id, event.subject.status) == (card.id, "destroyed")
        ):
            return event.card.name
    return "the monster that destroyed it"


@TERMS.rule("ygo.activation.feasible")
def can_be_carried_out(duel: Duel, scope: Scope) -> Reason:
    """A mandatory trigger makes its link even with nothing to affect."""
    if scope.ability.mandatory or not (found := impossible_step(duel, scope)):
        return None
    return ("{}", Lazily(why_impossible, duel, scope, found[0], found[1]))


@record
class Checks:
    """The rules that concern one effect."""

    timing: Rules[Duel, Scope]
    routine: Rules[Duel, Scope]
    """Those of `timing` that are left where the card is in its place, and its player may start a chain at will."""
    at_will: Rules[Duel, Scope]
    """Those that are left of these in an open game state."""
    ignore_the_window: bool
    """Whether what `at_will` refuses stays refused for as long as players only pass in one phase."""
    terms: Rules[Duel, Scope]


def checks_of(ability: Ability) -> Checks:
    if ability.checks is None:
        timing, when = TIMING.narrowed(ability), ability.effect.when
        routine = timing.without(*_MET_BY_ROUTINE) if ability.starts_chain else timing
        conditions = [word for word in when.walk() if isinstance(word, Condition)] if when else []
        lasts = ability.starts_chain and all(isinstance(word, _WINDOW_BLIND) for word in conditions)
        ability.checks = Checks(
            timing, routine, routine.without("ygo.timing.open_game_state"), lasts, TERMS.narrowed(ability)
        )
    checks: Checks = ability.checks
    return checks


def may_activate(duel: Duel, scope: Scope) -> bool:
    checks = checks_of(scope.ability)
    return checks.timing.allow(duel, scope) and checks.terms.allow(duel, scope)
