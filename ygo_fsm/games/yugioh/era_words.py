"""What a chart declares, in the words of its pictures. All are worded from the values that the engine reads."""

from collections.abc import Iterator

from ygo_fsm.chart.model import Chart, State
from ygo_fsm.chart.procedures import Declaration
from ygo_fsm.core.english import listed
from ygo_fsm.games.yugioh.model.era import Options
from ygo_fsm.games.yugioh.model.terms import CATEGORY_WORDS, NEWER_KINDS, PHASE_WORDS, TIMING_WORDS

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
_REPLAY_CAUSES = {
    "possible_targets": "a possible attack target has appeared or left",
    "all_monsters": "any of the defender's monsters has appeared or left",
}
LINKED_ZONE = "an Extra Monster Zone, or a zone that a Link Monster points to"
ORDER_WORDS = {"event": "earlier event", "mandatory": "mandatory", "turn_player": "turn player"}


def declarations(chart: Chart, options: Options, path: str) -> list[Declaration]:
    """What the state itself declares, and the options that bear on it."""
    state = chart.states[path]
    by_options = _window_options(state, options) if state.part_of else _step_options(chart, state, options)
    return [*_own_rules(chart, state), *by_options]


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
        yield from _newer_monsters(options)
    if "draw_for_turn" in does:
        yield "On turn 1", "there is a draw" if options.first_turn_draw else "there is no draw"
    if "enters_battle_phase" in guards:
        yield "On turn 1", f"{'a' if options.first_turn_battle else 'no'} Battle Phase can follow"
    if "change_position" in own.get("moves", ()):
        can = "can" if options.new_controller_may_reposition else "cannot"
        yield "A taken monster", f"{can} change position in the turn that the other player Summoned it"
    if "summon" in own.get("moves", ()) and "pendulum" in options.newer_monsters:
        yield "Pendulum Summons", pendulum_summons(options)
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
        yield "Negated activation", negated_phase_trigger(options)


def _window_options(state: State, options: Options) -> Iterator[Declaration]:
    match state.own_rules.get("window"):
        case "triggers":
            yield "Order", ", then ".join(ORDER_WORDS[key] for key in trigger_order(options))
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


def _newer_monsters(options: Options) -> Iterator[Declaration]:
    """The other options about them say nothing in an era that lacks the monsters, or the zones."""
    played = [kind.title() for kind in NEWER_KINDS if kind in options.newer_monsters]
    lacking = [kind.title() for kind in NEWER_KINDS if kind not in options.newer_monsters]
    told = [*([f"{listed(played)} Monsters"] if played else []), *([f"no {listed(lacking, 'or')}"] if lacking else [])]
    yield "Newer monsters", "; ".join(told)
    if options.extra_monster_zone:
        kinds = [
            "face-up Pendulum" if kind == "pendulum" else kind.title()
            for kind in sorted(set(options.needs_linked_zone), key=lambda kind: (kind == "pendulum", kind))
            if kind not in NEWER_KINDS or kind in options.newer_monsters
        ]
        needs = f"{listed(kinds)} Monsters need {LINKED_ZONE}"
        yield "From the Extra Deck", needs if kinds else "any free zone"
        yield "Both Extra Monster Zones", "only by an Extra Link" if has_extra_link(options) else "never for one player"
    if "pendulum" in options.newer_monsters:
        yield "A Pendulum Monster", f"from the field it goes {pendulum_fate(options)}"


def has_extra_link(options: Options) -> bool:
    return options.extra_link and "link" in options.newer_monsters


def pendulum_summons(options: Options) -> str:
    return f"{options.pendulum_summons} a turn" if options.pendulum_summons else "none"


def pendulum_fate(options: Options) -> str:
    if options.pendulums_go_to_extra_deck:
        return "face-up to the Extra Deck in place of the Graveyard"
    return "to the Graveyard like any card"


def _decks(options: Options) -> str:
    main = "or more" if options.main_deck_most is None else f"to {options.main_deck_most}"
    extra = "of any size" if options.extra_deck_most is None else f"of up to {options.extra_deck_most}"
    return f"a Main Deck of {options.main_deck_least} {main}; an Extra Deck {extra}"


def negated_phase_trigger(options: Options) -> str:
    again = "activates again" if options.negated_phase_trigger_repeats else "does not activate again"
    return f"a mandatory trigger of a phase {again}"


def trigger_order(options: Options) -> list[str]:
    """The engine settles what `trigger_order` leaves open by these two."""
    return list(dict.fromkeys((*options.trigger_order, "mandatory", "turn_player")))
