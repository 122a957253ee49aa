"""Show the windows in which a card works, or the cards that work in a window.

  ygo-fsm when Rush Recklessly                      each effect, side by side for every era
  ygo-fsm when gorz --rules ygo-2010                one era; case, punctuation and small typos are forgiven
  ygo-fsm when --at damage_step.calculation         the reverse: what may be used there

The windows are computed from the charts and the card's declaration. Whether a card may be used in one position, with
its costs, targets and the other cards on the field, is a question for `why`.
"""

import argparse

from ygo_fsm.chart.model import is_inside
from ygo_fsm.cli.options import add_json, add_machines
from ygo_fsm.cli.paragraphs import say_wrapped
from ygo_fsm.cli.terminal import say, say_json, say_table
from ygo_fsm.core.registry import load_rules
from ygo_fsm.files.errors import InputError, folded
from ygo_fsm.judge import Windows, rulebook_steps, usable_in, when
from ygo_fsm.judge.answers import KIND_WORDS as KIND_WORDS
from ygo_fsm.judge.columns import table
from ygo_fsm.judge.eras import families
from ygo_fsm.judge.window_rows import rows_of

_HEADINGS = {
    "activated": "May be used",
    "trigger": "Triggers",
    "applies": "Applies by itself",
    "delayed": "Left by an earlier effect",
    "continuous": "Begins to apply if flipped",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("card", nargs="*", metavar="CARD", help="a card; quotes are optional")
    parser.add_argument("--at", metavar="STATE", help="list the cards that work in this state")
    parser.add_argument("--rules", action="append", help="only this rule set; may be given more than once")
    add_json(parser, "print one JSON object")
    add_machines(parser)


def run(arguments: argparse.Namespace) -> int:
    if bool(arguments.card) == (arguments.at is not None):
        raise InputError("name either a card, such as `when Mirror Force`, or a state, as in `when --at end_step`")
    if arguments.at is not None:
        _state(arguments)
        return 0
    typed = " ".join(arguments.card)
    found = when(typed, arguments.rules, arguments.machines)
    if arguments.json:
        say_json(found.as_json())
    else:
        say(found.card + ("" if folded(typed) == folded(found.card) else f' (for "{typed}")'), "bold")
        _card(found)
    return 0


def _card(found: Windows) -> None:
    rows = list(rows_of(found))
    if not rows:
        say("It has no effect.")
    for row in rows:
        say()
        for text in row.texts:
            say_wrapped(text, "cyan")
        for remark in row.remarks:
            say_wrapped(remark, "dim")
        if row.cells:
            say_table(table(list(row.cells), [list(row.cells.values())]))
        if row.differs:
            say("The eras differ.", "yellow")


def _state(arguments: argparse.Namespace) -> None:
    names = arguments.rules or _eras_with(arguments.at, arguments.machines)
    rule_sets = [load_rules(name, arguments.machines) for name in names]
    found = {rules.name: usable_in(arguments.at, rules) for rules in rule_sets}
    paths = {rules.name: rules.chart.find(arguments.at) for rules in rule_sets}
    if arguments.json:
        cards = {era: {card: [each._asdict() for each in own] for card, own in by.items()} for era, by in found.items()}
        say_json({"states": paths, "cards": cards})
        return
    for rules in rule_sets:
        path = paths[rules.name]
        say(f"{rules.name}: {rules.chart.where(path)}", "bold")
        inner = [step for step in rulebook_steps(rules.chart) if is_inside(step, path)]
        for heading, words in rules.declarations(path) if len(inner) < 2 else ():
            say_wrapped(f"  {heading}: {words}.", "dim")
        for kind, heading in _HEADINGS.items():
            if own := [card for card, effects in found[rules.name].items() if any(e.kind == kind for e in effects)]:
                say(f"  {heading} ({len(own)})", "cyan")
                say_wrapped(f"    {'; '.join(own)}", hanging=0)
        if not found[rules.name]:
            say("  No card works here.")
        if rules is not rule_sets[-1]:
            say()


def _eras_with(state: str, machines: str | None) -> list[str]:
    """Those that have the state, of the first game in which any does."""
    errors = []
    for family in families(machines):
        found = []
        for name in family:
            chart = load_rules(name, machines).chart
            try:
                chart.find(state)
                found.append(name)
            except InputError as error:
                errors.append(error)
        if found:
            return found
    raise next((error for error in errors if "did you mean" in error.cause), errors[0])
