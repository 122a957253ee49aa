"""Ask a ruling in the sentences that players write.

  ygo-fsm ask "A has Gemini Elf. B has a Set Man-Eater Bug. A attacks it. What happens?"
  ygo-fsm ask --rules edison "I attack with Shura. Can my opponent use Book of Moon in the Damage Step?"
  ygo-fsm ask "My opponent activates Engage. Can I Ash it?"
  ygo-fsm ask --rules mtg "A casts Grizzly Bears. Can it attack?"
  ygo-fsm ask "..." --save ruling.yaml --picture board.png

The exit status is 0 for any answer, and 2 for a question that cannot be read.
"""

import argparse
import sys
from pathlib import Path

from ygo_fsm.cli.options import add_json, add_machines
from ygo_fsm.cli.paragraphs import say_wrapped
from ygo_fsm.cli.terminal import Style, say, say_json
from ygo_fsm.files.errors import InputError
from ygo_fsm.files.text import write_file
from ygo_fsm.judge.questions import Answer, Unreadable, ask
from ygo_fsm.scenario.sentences.clauses import MAX_CHARACTERS

_STYLES: dict[bool | None, Style] = {True: "green", False: "red", None: "bold"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("question", nargs="+", metavar="QUESTION", help="`-` reads it from standard input")
    parser.add_argument(
        "--rules", help="goat, edison, modern, mtg or any other rule set (default: goat, or modern for its cards)"
    )
    parser.add_argument("--save", metavar="FILE", help="write what was understood as a scenario")
    parser.add_argument("--picture", metavar="FILE", help="draw the board, as .svg or .png")
    parser.add_argument("--debug", action="store_true", help="then open it in the debugger")
    parser.add_argument("--web", action="store_true", help="then open it in the debugger, in a browser")
    add_json(parser, "print one JSON object")
    add_machines(parser)


def run(arguments: argparse.Namespace) -> int:
    question = sys.stdin.read(MAX_CHARACTERS + 1) if arguments.question == ["-"] else " ".join(arguments.question)
    format = Path(arguments.picture).suffix.lower().removeprefix(".") if arguments.picture else None
    if format not in (None, "svg", "png"):
        raise InputError(f"the name after --picture must end in .svg or .png, and {arguments.picture!r} does not")
    try:
        answer = ask(question, arguments.rules, arguments.machines)
    except Unreadable as refusal:
        if arguments.json:
            say_json(refusal.as_json())
        raise
    if arguments.json:
        say_json(answer.as_json())
    else:
        _print(answer)
    if arguments.save:
        write_file(arguments.save, answer.to_yaml())
    if format:
        write_file(arguments.picture, answer.board().draw(format))
    return _debug(answer, arguments) if arguments.debug or arguments.web else 0


def _print(answer: Answer) -> None:
    say_wrapped(f"{answer.verdict} ({answer.rules})", _STYLES[answer.holds], hanging=0)
    for line in answer.lines():
        say_wrapped(line)


def _debug(answer: Answer, arguments: argparse.Namespace) -> int:
    from ygo_fsm.cli.debug import open_debugger
    from ygo_fsm.debugger import Debugger

    if answer.scenario is None:
        raise InputError("a position that the rules forbid cannot be stepped through")
    say()
    options = argparse.Namespace(web=arguments.web, machines=arguments.machines, port=None, no_browser=False)
    return open_debugger(Debugger(answer.scenario), options)
