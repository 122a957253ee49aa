"""Draw a rule set's chart, one level at a time, or export all of it.

  ygo-fsm diagram ygo-2005 --out turn.svg                the whole turn
  ygo-fsm diagram ygo-2005 damage_step --out steps.pdf   the inside of a phase or step
  ygo-fsm diagram ygo-2010 timing --format mermaid       the timing chart that runs in every step
  ygo-fsm diagram ygo-2010 segoc --out segoc.png         the order of triggers; also `link`, `checks` and `xyz_summon`
  ygo-fsm diagram ygo-2010 --format xstate               the whole machine, to port: xstate or scxml

Without --out, all but png and pdf go to standard output. Graphviz need not be installed.
`ygo-fsm handbook` writes every level of every rule set.
"""

import argparse
import sys

from ygo_fsm.cli.options import add_machines
from ygo_fsm.core.registry import load_rules, rule_set_names
from ygo_fsm.diagram import CHART_FORMATS, FORMATS, draw
from ygo_fsm.diagram.formats import choose_format
from ygo_fsm.files.errors import InputError
from ygo_fsm.files.text import write_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("rules", nargs="?", metavar="RULES", help="a rule set, such as ygo-2005")
    parser.add_argument("state", nargs="?", metavar="STATE", help="a phase or step, or `timing` (default: the turn)")
    add_output(parser, FORMATS + CHART_FORMATS)
    add_machines(parser)


def run(arguments: argparse.Namespace) -> int:
    if not arguments.rules:
        raise InputError(f"name a rule set ({', '.join(rule_set_names(arguments.machines))})")
    format = choose_format(arguments.format, arguments.out, FORMATS + CHART_FORMATS)
    deliver(draw(load_rules(arguments.rules, arguments.machines), arguments.state, format), arguments.out)
    return 0


def add_output(parser: argparse.ArgumentParser, formats: tuple[str, ...]) -> None:
    choices = f"{', '.join(formats)} (default: by the suffix of --out, or mermaid)"
    parser.add_argument("--format", metavar="F", help=choices)
    parser.add_argument("--out", metavar="PATH", help="the file to write")


def deliver(content: bytes, out: str | None) -> None:
    if out:
        write_file(out, content)
    else:
        sys.stdout.buffer.write(content)
