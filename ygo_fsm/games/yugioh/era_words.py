"""What a chart declares, in the words of its pictures. All are worded from the values that the engine reads."""

from collections.abc import Iterator, Sequence
from itertools import product

from ygo_fsm.chart.model import Chart, State
from ygo_fsm.chart.procedures import Declaration, Procedure, Stage
from ygo_fsm.core.english import listed
from ygo_fsm.games.yugioh.model.era import Options
from ygo_fsm.games.yugioh.model.terms import CATEGORY_WORDS, PHASE_WORDS, TIMING_WORDS

_TRIGGER_WORDS = {timing: f"effects {words}" for timing, words in TIMING_WORDS.items()} | {
    "flip_effects": "Flip Effects",
    "recoil": "a monster's trigger that destroys it, such as Reflect Bounder's",
}
_MOVE_WORDS = {
    "summon": "Summon",
    "set": "Set",
    "change_position": "change a position",
    "attack": "attack",
    "skip_battle": "skip the Battle Phase",
}
_LISTS = {
    "triggers": ("Triggers", _TRIGGER_WORDS),
    "moves": ("Turn player may", _MOVE_WORDS),
    "allows": ("May be activated", CATEGORY_WORDS),
    "always_allows": ("Always allowed", CATEGORY_WORDS),
}
_FLAGS = {
    "one_response": ("Ends", "after one chain, or once both pass", "once both pass in an open game state"),
    "damage_step": (
        "Optional triggers",
        "only about their own card, or naming this time",
        "as outside the Damage Step",
    ),
    "optional_triggers": ("Optional triggers", "activate", "are lost"),
    "self_destruction_waits": ("Self-destruction", "waits", "applies at once"),
}
_IGNITION_AFTER = {"summon": "a Summon", "chain": "any resolved chain"}
_MOVED_CARDS = {
    "always": "still activates its own trigger, even from the hand or Deck",
    "not_from_deck": 'still activates its own trigger, but no "leaves the field" effect from the Main Deck',
    "never": "loses its trigger",
}
_REPLAY_CAUSES = {
    "possible_targets": "a possible attack target has appeared or left",
    "all_monsters": "any of the defender's monsters has appeared or left",
}
_ORDER_WORDS = {"event": "earlier event", "mandatory": "mandatory", "turn_player": "turn player"}
_GROUPS = {"mandatory": ("mandatory", "optional"), "turn_player": ("Turn player's", "Opponent's")}

_AGAIN = ("if it acts: the checks begin again", "loop")
_RULE_CHECKS = {
    "defeat": Stage(
        "defeat",
        "Defeat",
        "a player with no Life Points, or who could not draw, loses; if both do, it is a draw",
        branch=("if someone loses", "over"),
    ),
    "attack": Stage(
        "attack", "The attack", "note what stops the attack or calls for a replay, even if it is undone later"
    ),
    "immediate_effects": Stage(
        "immediate_effects",
        "Immediate effects",
        "an effect that applies at once, with no chain, does so",
        branch=_AGAIN,
    ),
    "negation": Stage(
        "negation",
        "Negated monsters",
        "one loses for good what its own effects gave it, and a Trap Monster becomes a Trap again",
        branch=_AGAIN,
    ),
    "equips": Stage(
        "equips",
        "Equip Cards and materials",
        "an Equip Card with no face-up monster is destroyed; a material whose monster left goes to the Graveyard",
        branch=_AGAIN,
    ),
    "control": Stage(
        "control",
        "Control",
        "each monster goes to the player whom the newest effect names; with no free zone, it is destroyed",
        branch=_AGAIN,
    ),
    "self_destruction": Stage(
        "self_destruction",
        "Self-destruction",
        "a card whose continuous effect destroys it is destroyed, unless the step says that this waits",
        branch=_AGAIN,
    ),
    "positions": Stage(
        "positions", "Forced positions", "a monster takes the position that a continuous effect demands", branch=_AGAIN
    ),
}
_LINK_CHECKS = {
    "negated": ("Effect negated", "a later link has negated it, or its monster was negated as it activated"),
    "left_the_field": ("Card gone", "it is a Continuous, Equip or Field card that has left the field"),
    "card_negated": ("Card negated", "a continuous effect negates its card"),
    "condition": ("Condition", "a condition that must still hold no longer does"),
    "prevented": ("Prevented", "a continuous effect negates what it would do, or what it targets"),
}
"""A title, and what stops the link."""


def declarations(chart: Chart, options: Options, path: str) -> list[Declaration]:
    """What the state itself declares, and the options that bear on it."""
    state = chart.states[path]
    by_options = _window_options(state, options) if state.part_of else _step_options(chart, state, options)
    return [*_own_rules(chart, state), *by_options]


def procedures(options: Options) -> list[Procedure]:
    return [_segoc(options), _link(options), _checks(options)]


def _own_rules(chart: Chart, state: State) -> Iterator[Declaration]:
    own = state.own_rules
    above = chart.states[state.parent].rules if state.parent else {}
    # A phase or window goes without saying while it is the one that the state is named for.
    if "phase" in own and (title := PHASE_WORDS.get(own["phase"], "no phase")) != state.title:
        yield "Counts as", title
    if "window" in own and own["window"] != state.key:
        yield "Window", str(own["window"] or "none")
    for key, (heading, words) in _LISTS.items():
        if key in own and (own[key] or above.get(key)):
            yield heading, "; ".join(words[each] for each in own[key]) or "nothing"
    if state.rules.get("one_response") and state.rules.get("moves") and own.keys() & {"one_response", "moves"}:
        yield "No moves", "while there is something to respond to, as after an attack is declared"
    if "chains" in own:
        yield "Chains", {"any": "any number", 0: "only for triggers", 1: "one"}.get(own["chains"], str(own["chains"]))
    for key, (heading, if_so, if_not) in _FLAGS.items():
        if key in own and not (key == "self_destruction_waits" and "apply_self_destruction" in state.does):
            yield heading, if_so if own[key] else if_not


def _step_options(chart: Chart, state: State, options: Options) -> Iterator[Declaration]:
    """An option is shown in whichever step has the callback, guard or declaration that reads it."""
    own = state.own_rules
    does = {*state.on_enter, *state.does, *state.ends_with, *state.on_exit}
    guards = chart.guards_leaving(state.path)
    if "deal_opening_hands" in does:
        yield "Each player", f"{options.starting_life} Life Points; a hand of {options.opening_hand}"
        yield "Zones", _zones(options)
        kept = "a Spell & Trap Zone as well as" if options.trap_monster_keeps_zone else "only"
        yield "A Trap Monster", f"takes up {kept} a Monster Zone"
        yield "Decks", _decks(options)
    if "draw_for_turn" in does:
        yield "On turn 1", "there is a draw" if options.first_turn_draw else "there is no draw"
    if "enters_battle_phase" in guards:
        yield "On turn 1", f"{'a' if options.first_turn_battle else 'no'} Battle Phase can follow"
    if "change_position" in own.get("moves", ()):
        can = "can" if options.new_controller_may_reposition else "cannot"
        yield "A taken monster", f"{can} change position in the turn that the other player Summoned it"
    if "replay_occurs" in guards:
        yield "Replay", f"if {_REPLAY_CAUSES[options.replay_watches]}"
    if "attack_has_stopped" in guards:
        turned = ["leaves Attack Position"] if options.turned_attacker_stops else []
        causes = listed([*turned, "leaves the field", "changes sides", "may no longer attack"], "or")
        yield "Attack stops", f"if the attacker {causes}"
    if own.get("damage_step"):
        follows = "a further chain in that sub-step" if options.damage_step_follow_up else "to wait for the next one"
        yield "New triggers", f"those that a sub-step's chain raises have {follows}"
    if "compare_atk_and_def" in does:
        yield "0 ATK against 0", "both are destroyed" if options.zero_atk_destroys else "neither is destroyed"
    if "silence_victims" in does:
        fate = "activate, and are negated" if options.silenced_effects_activate else "cannot be activated"
        yield "Lost effects", f"they {fate}"
    if "discard_to_hand_limit" in does:
        yield "Hand limit", str(options.hand_limit)
    if "end_phase" in own.get("triggers", ()) and own.get("chains") != 0:
        yield "Negated activation", _negated_phase_trigger(options)


def _window_options(state: State, options: Options) -> Iterator[Declaration]:
    match state.own_rules.get("window"):
        case "triggers":
            yield "Order", ", then ".join(_ORDER_WORDS[key] for key in _order(options))
        case "summoning":
            counts = "still counts" if options.negated_summon_counts else "does not count"
            yield "If negated", f'it {counts} against "you cannot Summon this turn"'
        case "tp_response":
            after = listed([_IGNITION_AFTER[each] for each in options.ignition_priority], "or")
            if after:
                yield "Allowed by ignition priority", f"an Ignition Effect, in a Main Phase, after {after}"
            else:
                yield "Ignition priority", "none"
        case "building":
            if options.ignition_priority:
                holds = "it holds even" if options.ignition_priority_over_triggers else "none,"
                yield "Ignition priority", f"{holds} once a trigger has started the chain"
            flipped = "can" if options.trap_effect_on_activation else "cannot"
            yield "Continuous Trap", f"its effect {flipped} be used in the chain that flips it"
        case "open":
            yield "The last Life Points", f"they {'can' if options.may_pay_all_life else 'cannot'} be paid as a cost"
            in_vain = "can be activated" if options.may_search_in_vain else "activates only if it is mandatory"
            yield "A search with nothing to find", f"it {in_vain}"


def _zones(options: Options) -> str:
    extra = ["an Extra Monster Zone"] if options.extra_monster_zone else []
    fields = "a face-up Field Spell each" if options.field_spell_each else "one face-up Field Spell in the duel"
    return "; ".join(
        [f"{options.monster_zones} for monsters", *extra, f"{options.spell_zones} for Spells and Traps", fields]
    )


def _decks(options: Options) -> str:
    main = "or more" if options.main_deck_most is None else f"to {options.main_deck_most}"
    extra = "of any size" if options.extra_deck_most is None else f"of up to {options.extra_deck_most}"
    return f"a Main Deck of {options.main_deck_least} {main}; an Extra Deck {extra}"


def _negated_phase_trigger(options: Options) -> str:
    again = "activates again" if options.negated_phase_trigger_repeats else "does not activate again"
    return f"a mandatory trigger of a phase {again}"


def _order(options: Options) -> list[str]:
    """The engine settles what `trigger_order` leaves open by these two."""
    return list(dict.fromkeys((*options.trigger_order, "mandatory", "turn_player")))


def _segoc(options: Options) -> Procedure:
    missed = "is lost unless its event was the last thing to happen" if options.when_triggers_miss_timing else "is kept"
    hand = "wait for the end" if options.hand_triggers_last else "take their ordinary place"
    collect = Stage(
        "collect",
        "Collect the triggers",
        "take everything that has triggered since they were last collected",
        (
            ("Missing the timing", f'an optional "when" trigger {missed}'),
            ("A card moved since", _MOVED_CARDS[options.moved_card_triggers]),
            ("Triggers in the hand", hand),
            (
                "Summons from the hand",
                f"{'one for each player' if options.one_summon_from_hand_a_chain else 'any number'} in a chain",
            ),
        ),
    )
    order = _order(options)
    if order[0] == "event":
        *groups, last = _groups(order[1:])
        earliest = Stage("event", "The earliest event", "take the triggers of the earliest event that has any left")
        stages = [collect, earliest, *groups, last._replace(branch=("if a later event has triggers", "event"))]
    else:
        stages = [collect, *_groups(order)]
    if options.hand_triggers_last:
        stages.append(Stage("hand", "Triggers in the hand", "", (("Order", "as above"),), players_act=True))
    return Procedure(
        "segoc",
        "Simultaneous triggers (SEGOC)",
        "They go on one chain in this order, so the first resolves last.",
        "collect_triggers",
        "Something has happened, and no chain is resolving",
        tuple(stages),
        {"on": "Players may respond"},
        (
            "trigger_order",
            "hand_triggers_last",
            "moved_card_triggers",
            "when_triggers_miss_timing",
            "one_summon_from_hand_a_chain",
        ),
    )


def _groups(order: Sequence[str]) -> Iterator[Stage]:
    """One stage for each group that is settled before the order of events is looked at."""
    outer = order[: order.index("event")] if "event" in order else order
    inner = [f"{_ORDER_WORDS[key]} first" for key in order[len(outer) :]]
    within = ", then ".join([*inner, "as their player likes"])
    for number, names in enumerate(product(*(_GROUPS[key] for key in outer)), 1):
        title = " ".join(sorted(names, key=str.islower))
        title = f"{title[0].upper()}{title[1:]} triggers"
        yield Stage(f"group_{number}", title, "", (("Order", within),), players_act=True)


def _link(options: Options) -> Procedure:
    negated = Stage(
        "activation",
        "Activation negated",
        "a Spell or Trap whose activation was negated goes to the Graveyard",
        (("Afterwards", _negated_phase_trigger(options)),),
        branch=("if its activation was negated", "nothing"),
    )
    field = Stage("field_spell", "A Field Spell", "if it is one, it destroys the opponent's face-up Field Spell")
    checks = [
        Stage(name, title, "", (("Stops the link", f"if {cause}"),), branch=("if so", "nothing"))
        for name, (title, cause) in ((name, _LINK_CHECKS[name]) for name in dict.fromkeys(options.link_checks))
    ]
    fate = "goes to the Graveyard" if options.failed_equip_is_lost else "stays where it is"
    unequipped = (("A failed equip", f"a card that it was to equip to a monster that is no longer face-up {fate}"),)
    effect = Stage("effect", "The effect", "it is carried out as far as it can be; what it triggers waits", unequipped)
    return Procedure(
        "link",
        "Resolving a link",
        "Costs were paid and targets chosen on activation, and nothing is refunded.",
        "resolve_last_link",
        "The last link of the chain",
        (negated, *([] if options.field_spell_each else [field]), *checks, effect),
        {"checks": "The rules' own checks, then the next link", "nothing": "No effect; the checks, then the next link"},
        ("link_checks", "field_spell_each", "negated_phase_trigger_repeats", "failed_equip_is_lost"),
    )


def _checks(options: Options) -> Procedure:
    loop = Stage(
        "loop",
        "A loop",
        f"after {options.loop_limit} mandatory effects in a row, with no move between them, the duel is a draw",
        branch=("if so", "over"),
    )
    return Procedure(
        "checks",
        "The rules' own checks",
        "They make no chain, and nobody may respond to them.",
        "",
        "After every move, chain link and automatic event",
        (loop, *(_RULE_CHECKS[name] for name in dict.fromkeys(options.rule_checks))),
        {"on": "Play goes on", "over": "The duel is over"},
        ("rule_checks", "loop_limit"),
    )
