"""Step through a scenario or a whole game, forwards and back.

  ygo-fsm debug zero-gravity                       in the terminal; `help` lists the commands
  ygo-fsm debug --web [FILE]                       in a browser, with the examples and a position editor
  ygo-fsm debug a.ydk b.ydk --rules ygo-2005       a whole duel, playing both seats
  ygo-fsm debug a.ydk b.ydk --rules ygo-2005 --bot lookahead
  printf 'b calculation\\nc\\nwhy\\n' | ygo-fsm debug ruling.yaml

With commands from a pipe, the exit status is 2 if any of them was bad.
"""

import argparse
import io
import sys
from collections.abc import Iterator
from contextlib import suppress
from os.path import exists
from random import Random

from ygo_fsm.cli.options import add_machines
from ygo_fsm.cli.terminal import complain, say
from ygo_fsm.core.refusals import IllegalMove
from ygo_fsm.core.registry import load_rules, rule_set_names
from ygo_fsm.debugger import Debugger
from ygo_fsm.files.errors import InputError
from ygo_fsm.scenario import Scenario
from ygo_fsm.scenario.loading import one_document

PROMPT = "(ygo) "
USUAL_PORT = 8642


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", metavar="FILE", help="a scenario or an example; or a deck for each player")
    parser.add_argument("--rules", help="the rule set: needed for decks, and overrides a scenario's own")
    parser.add_argument("--id", help="the scenario to open, in a file that holds several")
    parser.add_argument("--seed", type=int, help="shuffles the decks (default: 0)")
    parser.add_argument("--map", help="the board on which decks are dealt, in a game that has several")
    parser.add_argument(
        "--bot", help="plays every seat but yours: random, heuristic, lookahead, mcts or module:function"
    )
    parser.add_argument(
        "--as", dest="seat", metavar="PLAYER", help="see as this player, or `judge`; with --bot, your seat"
    )
    parser.add_argument("--web", action="store_true", help="open the debugger in a browser")
    parser.add_argument("--port", type=int, help=f"on 127.0.0.1 (default: {USUAL_PORT}, or any that is free)")
    parser.add_argument("--no-browser", action="store_true", help="only print the page's address")
    add_machines(parser)


def run(arguments: argparse.Namespace) -> int:
    if not arguments.web and (arguments.port is not None or arguments.no_browser):
        raise InputError("--port and --no-browser go with --web")
    if not arguments.files:
        if not arguments.web:
            raise InputError("name a scenario or an example, such as zero-gravity, or two decks; or give --web")
        if any(getattr(arguments, name) is not None for name in ("rules", "id", "seed", "map", "bot", "seat")):
            raise InputError("--rules, --id, --seed, --map, --bot and --as need a scenario or decks to apply to")
    return open_debugger(_debugger(arguments) if arguments.files else None, arguments)


def open_debugger(debugger: Debugger | None, arguments: argparse.Namespace) -> int:
    return _serve(debugger, arguments) if arguments.web or debugger is None else _converse(debugger, arguments)


def _debugger(arguments: argparse.Namespace) -> Debugger:
    is_judge = str(arguments.seat).lower() == "judge"
    seat = arguments.seat.upper() if arguments.seat and not is_judge else None
    if len(arguments.files) > 1:
        from ygo_fsm.bots.tactics import tactics_of
        from ygo_fsm.games.decks import load_deck

        if arguments.id is not None:
            raise InputError("--id picks a scenario, and several files are taken to be decks")
        if not arguments.rules:
            raise InputError(f"decks need --rules, one of: {', '.join(rule_set_names(arguments.machines))}")
        rules = load_rules(arguments.rules, arguments.machines)
        decks = [load_deck(file, rules) for file in arguments.files]
        seed, settings = arguments.seed or 0, {"map": arguments.map.lower()} if arguments.map else {}
        options = tactics_of(rules.chart.game).deal_options(settings, Random(seed))
        debugger = Debugger.duel(rules, decks, seed, arguments.bot, seat, options)
    elif arguments.seed is not None or arguments.map:
        raise InputError("--seed and --map go with decks; a scenario gives its own")
    elif arguments.bot:
        debugger = Debugger.against(arguments.bot, _scenario(arguments), seat)
    else:
        debugger = Debugger(_scenario(arguments))
    if arguments.seat:
        debugger.see_as(seat)
    return debugger


def _scenario(arguments: argparse.Namespace) -> Scenario:
    file = arguments.files[0]
    if _is_deck(file):
        raise InputError("that is one deck; give one for each player, and --rules")
    return one_document(file, arguments.id).scenario(arguments.rules, arguments.machines)


def _is_deck(name: str) -> bool:
    from ygo_fsm.games.deck_format import is_link
    from ygo_fsm.games.decks import sample_decks

    return name.lower().endswith(".ydk") or is_link(name) or (name in sample_decks() and not exists(name))


def _converse(debugger: Debugger, arguments: argparse.Namespace) -> int:
    from ygo_fsm.debugger.terminal.commands import Shell

    shell, status = Shell(debugger, arguments.machines), 0
    for text, style in shell.opening():
        say(text, style)
    is_typed = sys.stdin.isatty() and sys.stdout.isatty()
    if is_typed:
        from ygo_fsm.debugger.terminal.prompt import typed_lines

        say("s steps, n steps over, c continues, back goes back, and help lists the rest.", "dim")
    for number, command in enumerate(typed_lines(shell, PROMPT) if is_typed else _piped_lines(), 1):
        try:
            for text, style in shell.obey(command):
                say(text, style)
        except (InputError, IllegalMove) as error:
            complain(str(error) if is_typed else f"command {number}: {error}")
            status = 0 if is_typed else 2
        except KeyboardInterrupt:
            if not is_typed:
                raise
            say("Interrupted.", "dim")
        sys.stdout.flush()
        if shell.has_quit:
            break
    return status


def _piped_lines() -> Iterator[str]:
    """Each is echoed, so that the output reads as a session."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    sys.stdout.flush()
    for line in sys.stdin:
        say(f"{PROMPT}{line.strip()}", "cyan")
        yield line.removeprefix("\ufeff")


def _serve(debugger: Debugger | None, arguments: argparse.Namespace) -> int:
    import threading
    import webbrowser

    from ygo_fsm.debugger.web.server import LOOPBACK, build_app, collect_garbage_rarely, listen, server_for

    server = server_for(build_app(debugger, arguments.machines))
    try:
        listener = listen(USUAL_PORT if arguments.port is None else arguments.port)
    except InputError:
        if arguments.port is not None:
            raise
        listener = listen(0)
    with listener, suppress(KeyboardInterrupt):
        address = f"http://{LOOPBACK}:{listener.getsockname()[1]}/"
        say(f"The debugger is at {address} (Ctrl-C stops it)")
        sys.stdout.flush()
        if not arguments.no_browser:  # a text-mode browser would not return until it was closed
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        collect_garbage_rarely()
        server.run(sockets=[listener])
    return 0
