"""What happens inside the chart's larger callbacks, stage by stage, worded from the options that the engine reads."""

from collections.abc import Iterator, Sequence
from itertools import product

from ygo_fsm.chart.model import Chart
from ygo_fsm.chart.procedures import Procedure, Stage
from ygo_fsm.games.yugioh.era_summons import summon_procedures
from ygo_fsm.games.yugioh.era_words import ORDER_WORDS, negated_phase_trigger, trigger_order
from ygo_fsm.games.yugioh.model.era import Options

_MOVED_CARDS = {
    "always": "still activates its own trigger, even from the hand or Deck",
    "not_from_deck": 'still activates its own trigger, but no "leaves the field" effect from the Main Deck',
    "never": "loses its trigger",
}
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


def procedures(chart: Chart, options: Options) -> list[Procedure]:
    return [_segoc(options), _link(options), _checks(options), *summon_procedures(chart, options)]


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
    order = trigger_order(options)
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
    inner = [f"{ORDER_WORDS[key]} first" for key in order[len(outer) :]]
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
        (("Afterwards", negated_phase_trigger(options)),),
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
