"""The `ygo-fsm` command. Each subcommand is a module with `add_arguments` and `run`, imported only when used."""

import argparse
import atexit
import gc
import glob
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from ygo_fsm.cli import own_cards
from ygo_fsm.cli.terminal import complain, deck_warnings_shown
from ygo_fsm.files.errors import InputError, unknown
from ygo_fsm.files.text import printable

COMMANDS = {
    "ask": "ask a ruling in plain sentences",
    "run": "play scenarios and tell the story of each",
    "diagram": "draw a rule set's chart, or one level of it",
    "cards": "list the cards that can be played, or describe one",
    "why": "say whether a card may be used, and why not",
    "when": "show the windows in which a card works",
    "compare": "play one scenario in every era, or list two eras' differences",
    "picture": "draw the path that a scenario takes, or who had priority in it",
    "handbook": "write the handbook of diagrams and tables",
    "debug": "step through a scenario or a whole game",
    "site": "write the desk, debugger and handbook as a static site",
    "schema": "print the JSON Schema of scenario files",
    "check": "check a deck list",
    "simulate": "play many games between two decks",
    "tournament": "play every deck against every other",
    "tune": "compare two versions of a deck",
    "solve": "search a position for a win this turn",
}
_TAKE_OWN_CARDS = ("ask", "run", "diagram", "cards", "why", "when", "compare", "picture", "debug")
"""`check`, `solve` and the commands that play a series add these options themselves."""
_FILE_LISTS = ("files", "decks", "what")
_OBJECTS_BETWEEN_COLLECTIONS = 100_000
BAD_INPUT = 2
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    _replace_closed_streams()
    if argv is None:
        _collect_garbage_seldom()
    try:
        with deck_warnings_shown():
            return _dispatch(words)
    except InputError as error:
        complain(str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        _drop_output()
        return 0
    except OSError as error:
        print(printable(f"ygo-fsm: {error.filename or 'standard output'!s:.200}: {error.strerror}"), file=sys.stderr)
        if error.filename is None:
            _drop_output()
        return BAD_INPUT


def _collect_garbage_seldom() -> None:
    """Start-up makes many objects and little garbage, and what is left at the end needs no search."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)


def _replace_closed_streams() -> None:
    """After `>&-`, and under pythonw, a standard stream is None."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115 (open until the end)


def _expand_wildcards(arguments: argparse.Namespace) -> None:
    """The shells of Windows leave `*.yaml` to the program."""
    for key in _FILE_LISTS:
        if words := getattr(arguments, key, None):
            setattr(arguments, key, [file for word in words for file in _files_matching(word) or [word]])


def _files_matching(word: str) -> list[str]:
    is_pattern = ("*" in word or "?" in word) and not os.path.lexists(word)
    return sorted(glob.glob(word.replace("[", "[[]"), recursive=True)) if is_pattern else []


def _drop_output() -> None:
    """Or Python would fail again, as it flushes standard output on its way out."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _dispatch(words: list[str]) -> int:
    if words[:1] == ["--version"]:
        from importlib.metadata import version

        print("ygo-fsm", version("ygo-fsm"))
        return 0
    if words and not words[0].startswith("-") and words[0] not in COMMANDS:
        raise unknown("command", words[0], COMMANDS)
    parser = argparse.ArgumentParser(
        prog="ygo-fsm",
        description="An executable rulebook for card games.",
        epilog="To begin: ygo-fsm run zero-gravity",
    )
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    commands = parser.add_subparsers(metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, formatter_class=argparse.RawDescriptionHelpFormatter)
        if words[:1] == [name]:
            module = import_module(f"ygo_fsm.cli.{name}")
            command.description = module.__doc__
            module.add_arguments(command)
            if name in _TAKE_OWN_CARDS:
                own_cards.add_own_cards(command)
            arguments = command.parse_intermixed_args(words[1:])
            _expand_wildcards(arguments)
            if name in _TAKE_OWN_CARDS:
                own_cards.use_own_cards(arguments)
            status: int = module.run(arguments)
            sys.stdout.flush()
            return status
    parser.parse_args(words)
    parser.print_help()
    return 0
