"""What the commands that play many games share: their options, the progress bar, and the report of failures."""

import argparse
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

from ygo_fsm.bots import Matchup, Tally, player_names
from ygo_fsm.bots.importing import import_own
from ygo_fsm.bots.matchup import MAX_TURNS
from ygo_fsm.bots.simulation import INTERRUPTED
from ygo_fsm.cli.own_cards import use_own_cards
from ygo_fsm.cli.terminal import complain
from ygo_fsm.core.registry import rule_set_names
from ygo_fsm.files.errors import InputError

MAX_JOBS = 256
FAILURES_SHOWN = 5
_BOUNDS = {"games": 10**12, "only": 10**12, "jobs": MAX_JOBS, "max_turns": 10**6, "life": 10**9}
_SUMMED = ("games", "unfinished", "errors", "turns", "decisions", "cpu_seconds")


def add_series_options(parser: argparse.ArgumentParser, games: str, player: str, players: str) -> None:
    """`games` and `players` say what those options mean, and `player` is the default one."""
    add = parser.add_argument
    add("--rules", help="the rule set, such as ygo-2005")
    add("--games", type=int, default=100, metavar="N", help=f"{games} (default: 100)")
    add("--seed", type=int, default=0, metavar="S", help="seeds the whole series (default: 0)")
    add("--jobs", "-j", type=int, default=1, metavar="J", help="how many processes (default: 1; 0 is one a core)")
    add("--scheduler", metavar="ADDRESS", help="play on a Dask cluster, such as tcp://HOST:8786")
    bots = f"{', '.join(player_names())}, lookahead:EFFORT, mcts:SIMULATIONS or module:function (default: {player})"
    add("--players", default=player, metavar="P[,P]", help=f"{players}: {bots}")
    add("--max-turns", type=int, default=MAX_TURNS, metavar="N", help="a longer game is unfinished (default: 500)")
    add("--life", type=int, metavar="N", help="the starting life")
    add("--map", metavar="NAME", help="the map, in a game that has one")


def series_terms(arguments: argparse.Namespace) -> dict[str, Any]:
    """Checks the options, and gives the keywords that `Matchup.of` and its like take after the decks."""
    if not arguments.rules:
        raise InputError(f"give --rules, one of: {', '.join(rule_set_names(arguments.machines))}")
    arguments.jobs = arguments.jobs or min(os.cpu_count() or 1, MAX_JOBS)
    for name, most in _BOUNDS.items():
        if (value := getattr(arguments, name, None)) is not None and not 1 <= value <= most:
            raise InputError(f"--{name.replace('_', '-')} must be from 1 to {most:,}, not {value}")
    use_own_cards(arguments)
    return {
        "players": [name.strip() for name in arguments.players.split(",")],
        "seed": arguments.seed,
        "max_turns": arguments.max_turns,
        "settings": {name: value for name in ("life", "map") if (value := getattr(arguments, name)) is not None},
        "machines": arguments.machines and os.path.abspath(arguments.machines),
        "preparations": tuple(partial(import_own, module) for module in arguments.cards),
    }


@contextmanager
def progress(total: int) -> Iterator[Callable[[], object]]:
    if not sys.stderr.isatty():
        yield lambda: None
        return
    from tqdm import tqdm

    tqdm.monitor_interval = 0  # its thread would be running when the workers are forked
    with tqdm(total=total, unit="game", leave=False, miniters=1) as bar:
        yield bar.update


def totals(tallies: Sequence[Tally]) -> dict[str, Any]:
    sums = {name: round(sum(getattr(tally, name) for tally in tallies), 4) for name in _SUMMED}
    return sums | {"stopped": tallies[0].stopped}


def totals_in_words(tallies: Sequence[Tally]) -> str:
    words = "{games:,} games, {unfinished:,} unfinished, {errors:,} with an error; {cpu_seconds:.1f} s of CPU"
    return words.format_map(totals(tallies))


def report_failures(matchups: Sequence[Matchup], tallies: Sequence[Tally], wanted: int) -> None:
    failures = [(matchup, each) for matchup, tally in zip(matchups, tallies, strict=True) for each in tally.failures]
    for matchup, failure in failures[:FAILURES_SHOWN]:
        decks = " against ".join(deck.name for deck in matchup.decks)
        complain(f"{decks}, game {failure.number} of seed {matchup.seed}: {failure.error}")
    if stopped := tallies[0].stopped:
        complain(f"{stopped}; these are {sum(tally.games for tally in tallies):,} of the {wanted:,} games")


def exit_status(tallies: Sequence[Tally]) -> int:
    return 130 if tallies[0].stopped == INTERRUPTED else int(any(each.errors or each.stopped for each in tallies))
