"""Say whether a card may be used, with every rule against it.

  ygo-fsm why mirror-force-too-late Mirror Force          where the script ends, or at its illegal line
  ygo-fsm why rush-recklessly Rush --at before_calculation   at a state on the way
  ygo-fsm why ruling.yaml B/Sangan --move attack          one player's copy, and one kind of move
  ygo-fsm why ruling.yaml                                 what did not happen, chain orders and ATK sums

The exit status is 0 for both yes and no, and 2 for bad input.
"""

import argparse

from ygo_fsm.cli.options import add_json, add_machines
from ygo_fsm.cli.paragraphs import say_wrapped
from ygo_fsm.cli.terminal import say, say_json
from ygo_fsm.files.errors import InputError
from ygo_fsm.judge import explain, why
from ygo_fsm.scenario import Scenario
from ygo_fsm.scenario.citing import cited
from ygo_fsm.scenario.loading import one_document


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a scenario, or the name of an example")
    parser.add_argument("card", nargs="*", metavar="CARD", help="a name, B/NAME or an id; quotes are optional")
    parser.add_argument("--at", metavar="STATE", help="ask about this state, such as damage_step.calculation")
    parser.add_argument("--turn", type=int, metavar="N", help="ask about this turn")
    parser.add_argument("--after", type=int, metavar="LINE", help="ask after this line of the script; 0 is the start")
    parser.add_argument("--move", metavar="VERB", help="ask about one kind of move, such as activate, attack or set")
    parser.add_argument("--target", "--square", metavar="WHAT", help="ask about moves at this card, player or square")
    parser.add_argument("--id", help="the scenario to ask about, in a file that holds several")
    parser.add_argument("--rules", help="play under this rule set, whatever the file says")
    add_json(parser, "print one JSON object")
    add_machines(parser)


def run(arguments: argparse.Namespace) -> int:
    scenario = one_document(arguments.file, arguments.id).scenario(arguments.rules, arguments.machines)
    if not arguments.card:
        return _explain(scenario, arguments)
    narrowed = {"turn": arguments.turn, "after": arguments.after, "verb": arguments.move, "target": arguments.target}
    verdict = why(scenario, " ".join(arguments.card), arguments.at, **narrowed)
    if arguments.json:
        say_json(verdict.as_json())
    else:
        say(f"{verdict.headline} ({verdict.rules})", "green" if verdict.legal else "red")
        _print(verdict.lines())
    return 0


def _explain(scenario: Scenario, arguments: argparse.Namespace) -> int:
    for option in ("at", "turn", "after", "move", "target"):
        if getattr(arguments, option) is not None:
            raise InputError(f"--{option} needs a card to ask about")
    notes = explain(scenario)
    sourced = [(note, note.rule and cited(note.rule, scenario.rules.chart)) for note in notes]
    if arguments.json:
        sources = {note.rule: source for note, source in sourced if source}
        say_json({"rules": scenario.rules.name, "notes": [note._asdict() for note in notes], "sources": sources})
        return 0
    for note, source in sourced:
        _print([f"- {note}", *([f"  Source: {source}"] if source else [])])
    if not notes:
        say("Nothing needs explaining. Name a card to ask if it may be used.")
    return 0


def _print(lines: list[str]) -> None:
    for line in lines:
        say_wrapped(line)
