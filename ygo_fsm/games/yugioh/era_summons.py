"""The Xyz, Link and Pendulum Summons as procedures, for an era that has those monsters."""

from collections.abc import Iterator, Sequence

from ygo_fsm.chart.model import Chart
from ygo_fsm.chart.procedures import Declaration, Procedure, Stage
from ygo_fsm.core.english import listed
from ygo_fsm.games.yugioh.era_words import LINKED_ZONE, has_extra_link, pendulum_fate, pendulum_summons
from ygo_fsm.games.yugioh.model.era import Options
from ygo_fsm.games.yugioh.model.terms import NewerKind

_CALLBACK = "begin_summon"
_OPTIONS = ("newer_monsters", "extra_monster_zone", "needs_linked_zone", "extra_link", "negated_summon_counts")
_NO_MATERIALS = ("if none fit, or it would have no zone", "refused")
_ANY_POSITION = ("Position", "face-up, in Attack or Defense Position")


def summon_procedures(chart: Chart, options: Options) -> Iterator[Procedure]:
    """None where no step lets a player Summon."""
    steps = [state.title for state in chart.states.values() if "summon" in state.own_rules.get("moves", ())]
    start = f"It is declared in {listed(steps, 'or')}"
    ways = {"xyz": _xyz, "link": _link, "pendulum": _pendulum}
    for kind in (kind for kind in ways if steps and kind in options.newer_monsters):
        yield Procedure(
            f"{kind}_summon",
            f"{kind.title()} Summon",
            "It makes no chain link, and nobody may act before the monsters are put down.",
            _CALLBACK,
            start,
            ways[kind](options),
            {"on": "It succeeds; its triggers follow", "negated": "No Summon", "refused": "It cannot be declared"},
            (*_OPTIONS, "pendulum_summons") if kind == "pendulum" else _OPTIONS,
        )


def _xyz(options: Options) -> tuple[Stage, ...]:
    needs = (
        ("Materials", "your face-up monsters, as its text asks, each with a Level equal to its Rank; no tokens"),
        ("If its text says so", "Xyz Monsters, or one monster that it is put on top of"),
    )
    attach = "they go under it, and are no longer on the field; one that it is put on top of brings its own materials"
    return (
        Stage("materials", "Choose the materials", "", needs, players_act=True, branch=_NO_MATERIALS),
        Stage("attach", "Attach them", attach),
        _placing("Put it down", [_ANY_POSITION, *_zones(options, "xyz")]),
        _negation(options, "its materials go to the Graveyard"),
    )


def _link(options: Options) -> tuple[Stage, ...]:
    needs = (
        ("Materials", "your face-up monsters, as its text asks, that add up to its Link Rating"),
        ("Each counts as", "one; a Link Monster as one or as its own Link Rating"),
    )
    fate = [("A Pendulum Monster", f"it goes {pendulum_fate(options)}")] if "pendulum" in options.newer_monsters else []
    sent = "they go to the Graveyard, so their zones are free and their arrows no longer count"
    return (
        Stage("materials", "Choose the materials", "", needs, players_act=True, branch=_NO_MATERIALS),
        Stage("send", "Send them away", sent, tuple(fate)),
        _placing("Put it down", [("Position", "always face-up Attack Position"), *_zones(options, "link")]),
        _negation(options, "its materials stay where they went"),
    )


def _pendulum(options: Options) -> tuple[Stage, ...]:
    needs = (
        ("Scales", f"one in each Pendulum Zone; those are Spell & Trap Zones 1 and {options.spell_zones}"),
        ("Pendulum Summons", f"{pendulum_summons(options)}, even if negated" if options.pendulum_summons else "none"),
    )
    monsters = (
        ("Monsters", "one or more from your hand, or face-up in your Extra Deck, that all find a zone"),
        ("Levels", "above the lower scale and below the higher"),
    )
    from_hand = ("From the hand", f"any free {'Main ' if options.extra_monster_zone else ''}Monster Zone")
    return (
        Stage("scales", "Two scales", "", needs, branch=("if a scale is missing, or no Summon is left", "refused")),
        Stage("monsters", "Choose the monsters", "", monsters, players_act=True, branch=("if none fits", "refused")),
        _placing(
            "Put them down, all at once",
            [_ANY_POSITION, from_hand, *_zones(options, "pendulum", "From the Extra Deck")],
        ),
        _negation(options, "the monsters were never on the field, so none that is destroyed goes to the Extra Deck"),
    )


def _zones(options: Options, kind: NewerKind, heading: str = "Zone") -> Iterator[Declaration]:
    if not options.extra_monster_zone:
        yield heading, "any free Monster Zone"
        return
    is_bound = kind in options.needs_linked_zone
    yield heading, LINKED_ZONE if is_bound else "an Extra Monster Zone, or any free Main Monster Zone"
    extra_link = "only if co-linked monsters would then join the two (an Extra Link)"
    yield "A second Extra Monster Zone", extra_link if kind == "link" and has_extra_link(options) else "never"


def _placing(title: str, choices: Sequence[Declaration]) -> Stage:
    return Stage("place", title, "", tuple(choices), players_act=True)


def _negation(options: Options, aftermath: str) -> Stage:
    counts = "still counts" if options.negated_summon_counts else "does not count"
    rows = (
        ("Players may", "negate the Summon, the turn player first"),
        ("If negated", f'{aftermath}; it {counts} against "you cannot Summon this turn"'),
    )
    return Stage("negation", "It would be Summoned", "", rows, players_act=True, branch=("if it is negated", "negated"))
