"""Play one scenario in every era of its game, or list the differences between two rule sets.

  ygo-fsm compare reflect-bounder          side by side, with where the eras part and the rule that parts them
  ygo-fsm compare cases/ --brief           only the scenarios on which the eras part
  ygo-fsm compare ygo-2005 ygo-2010        every rule and card text that differs

The exit status is 0 whether or not the eras agree, and 2 for bad input.
"""

import argparse
import os
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import groupby

from ygo_fsm.cli.options import add_json, add_machines
from ygo_fsm.cli.paragraphs import say_wrapped
from ygo_fsm.cli.terminal import complain, say, say_json, say_table
from ygo_fsm.core.english import counted
from ygo_fsm.core.registry import FORMATS, rule_set_names
from ygo_fsm.files.errors import InputError, folded
from ygo_fsm.judge import Comparison, Differences, Ruling, compare, differences
from ygo_fsm.judge.columns import table
from ygo_fsm.judge.traces import Trace, stopped_as
from ygo_fsm.scenario import read_documents

BAD_INPUT = 2


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("what", nargs="*", metavar="FILE", help="a scenario, a folder or an example; or two rule sets")
    parser.add_argument("--rules", nargs="+", action="extend", default=[], help="two rule sets, in place of a file")
    parser.add_argument("--brief", action="store_true", help="show only where the eras part")
    add_json(parser)
    add_machines(parser)


def run(arguments: argparse.Namespace) -> int:
    known = {*map(folded, rule_set_names(arguments.machines)), *FORMATS}
    words = [*arguments.what, *arguments.rules]
    if arguments.rules or any(folded(word) in known and not os.path.lexists(word) for word in words):
        if len(words) != 2 or (arguments.what and arguments.rules and folded(words[0]) not in known):
            raise InputError("name two rule sets and no file; a scenario is always played in every era of its game")
        _differences(differences(words[0], words[1], arguments.machines), arguments.json)
        return 0
    if not words:
        raise InputError("name a scenario, such as reflect-bounder, or two rule sets, such as ygo-2005 ygo-2010")
    status = count = parted = 0
    for document in (document for word in words for document in read_documents(word)):
        try:
            comparison = compare(document.scenario(machines=arguments.machines), arguments.machines)
        except InputError as error:
            complain(str(error.at(document.origin)))
            status = BAD_INPUT
            continue
        if arguments.json:
            say_json(comparison.as_json())
        elif not (arguments.brief and comparison.same):
            _comparison(comparison, arguments.brief, gap=(parted if arguments.brief else count) > 0)
        count, parted = count + 1, parted + (not comparison.same)
    if not arguments.json and (count > 1 or (arguments.brief and count)):
        gap = "\n" if parted or not arguments.brief else ""
        say(f"{gap}The eras part on {parted} of {count}.", "bold")
    return status


def _comparison(comparison: Comparison, brief: bool, gap: bool) -> None:
    scenario = comparison.scenario
    if gap:
        say()
    say_wrapped(scenario.title or scenario.id or str(scenario.origin), "bold")
    if len(comparison.traces) == 1:
        say_wrapped(f"{scenario.rules.name} is its game's only rule set, so there is nothing to compare.", "green")
    elif comparison.same:
        say_wrapped(f"The same under {', '.join(comparison.traces)}.", "green")
    for parting in comparison.partings:
        say()
        say_wrapped(parting.headline, "yellow")
        for name, words in parting.happens.items():
            say_wrapped(f"  {name}: {words}")
        for cause in parting.causes:
            _ruling(cause, "  Cause: ")
    for name, run in comparison.traces.items():
        for warning in run.result.warnings:
            say_wrapped(f"{name}: {warning}", "red")
    if not brief:
        _columns(list(comparison.traces.values()))


def _columns(runs: Sequence[Trace]) -> None:
    steps = [_by_step(run) for run in runs]
    rows = [[own.get(key, ()) for own in steps] for key in _merged([list(own) for own in steps])]
    say()
    say_table(table([run.chart.name for run in runs], rows, [list(_ending(run)) for run in runs]))


def _by_step(run: Trace) -> dict[tuple[int, str, int], list[str]]:
    """Each visit to a step in which something happens, under the step's heading."""
    visits: dict[tuple[int, str, int], list[str]] = {}
    for (turn, state), own in groupby(run.happenings, lambda each: (each.turn, each.state)):
        earlier = sum(key[:2] == (turn, state) for key in visits)
        visits[turn, state, earlier] = [f"[{run.chart.states[state].heading}]", *(each.text for each in own)]
    return visits


def _merged(orders: Sequence[list[tuple[int, str, int]]]) -> list[tuple[int, str, int]]:
    """One order that keeps each column's own."""
    merged = orders[0]
    for order in orders[1:]:
        pieces = SequenceMatcher(None, merged, order, autojunk=False).get_opcodes()
        merged = [key for _, a, b, c, d in pieces for key in dict.fromkeys([*merged[a:b], *order[c:d]])]
    return list(dict.fromkeys(merged))


def _ending(run: Trace) -> Iterator[str]:
    status, line = stopped_as(run.result)
    runner = run.result.runner
    if status == "ok":
        yield "Every move is legal."
    elif status == "error" and not runner:
        yield f"It is refused: {run.result.message}"
    else:
        yield "Play cannot go on." if status == "error" else f"Line {line} is illegal." if line else "It is forbidden."
    if runner:
        for heading, rows in runner.scenario.dialect.board(runner.game.view()):
            yield heading
            yield from (f"  {row}" for row in rows)


def _differences(found: Differences, as_json: bool) -> None:
    if as_json:
        say_json(found.as_json())
        return
    rules, cards = counted(len(found.rules), "rule"), counted(len(found.cards), "card")
    say(f"{' and '.join(found.rule_sets)} differ on {rules} and {cards}.", "bold")
    for name, only in found.only.items():
        say_wrapped(f"Only {name} can play {counted(len(only), 'card')}, such as {only[0]}; --json lists them.")
    for ruling in (*found.rules, *found.cards):
        say()
        _ruling(ruling)


def _ruling(ruling: Ruling, lead: str = "") -> None:
    say_wrapped(f"{lead}{ruling.title}", "cyan")
    indent = " " * (len(lead) - len(lead.lstrip()) + 2)
    for name, words in ruling.said.items():
        say_wrapped(f"{indent}{name}: {words}")
