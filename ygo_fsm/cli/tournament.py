"""Play every deck against every other, and show the matrix of win rates.

  ygo-fsm tournament goat-beatdown goat-tombs goat-flip-control --rules ygo-2005 --games 20
  ygo-fsm tournament decks/*.ydk --rules ygo-2010 --games 200 -j 0 --out matrix.png

The decks of a pair go first in turn. The same seed gives the same result for any --jobs and on a cluster.
The exit status is 0, 1 if a game raised an error, 2 for bad input, and 130 after Ctrl-C.
"""

import argparse
import os
from pathlib import Path

from ygo_fsm.bots import Tournament
from ygo_fsm.bots.matrix import FORMATS, draw_matrix
from ygo_fsm.cli import series
from ygo_fsm.cli.options import add_json, add_machines
from ygo_fsm.cli.own_cards import add_own_cards
from ygo_fsm.cli.terminal import say, say_json
from ygo_fsm.files.errors import InputError
from ygo_fsm.files.text import write_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("decks", nargs="*", metavar="DECK", help="a file, a ydke:// link or a sample deck")
    series.add_series_options(parser, "how many games each pair plays", "lookahead", "one for all decks, or one each")
    parser.add_argument("--out", metavar="PATH", help=f"draw the matrix, as {', '.join(FORMATS)} by the suffix")
    add_own_cards(parser)
    add_json(parser, "print the standings, the matrix and each pair's counts as JSON")
    add_machines(parser)


def run(arguments: argparse.Namespace) -> int:
    if len(arguments.decks) < 2:
        raise InputError("name two decks or more; `ygo-fsm check --list` shows the sample decks")
    terms = series.series_terms(arguments)
    tournament = Tournament.of(arguments.rules, arguments.decks, **terms)
    format = arguments.out and _picture_format(arguments.out, tournament)
    wanted = arguments.games * len(tournament.matchups)
    with series.progress(wanted) as advance:
        tournament.play(arguments.games, arguments.jobs, arguments.scheduler, lambda _: advance())
    tallies = list(tournament.tallies.values())
    if arguments.json:
        say_json(series.totals(tallies) | tournament.as_json())
    else:
        say(f"Round robin of {arguments.rules}, seed {arguments.seed}: each row's win rate in percent", "bold")
        _print_matrix(tournament)
        say(f"  {series.totals_in_words(tallies)}", "dim")
    series.report_failures(list(tournament.matchups.values()), tallies, wanted)
    if format:
        write_file(arguments.out, draw_matrix(tournament, format))
    return series.exit_status(tallies)


def _picture_format(out: str, tournament: Tournament) -> str:
    """What would keep the picture from being written is found before the games, and not after."""
    format = Path(out).suffix.lower().removeprefix(".")
    if format not in FORMATS:
        raise InputError(f"cannot tell a format from {out!r}; end it in {', '.join(f'.{each}' for each in FORMATS)}")
    if os.path.isdir(out):
        raise InputError(f"{out} is a folder; name a file for the picture")
    draw_matrix(tournament, format)
    return format


def _print_matrix(tournament: Tournament) -> None:
    order, width = tournament.ranking(), max(map(len, tournament.names))
    ranks = "".join(f"{rank:5}" for rank in range(1, len(order) + 1))
    say(f"      {'':{width}}{ranks}     all  95% interval", "dim")
    for rank, deck in enumerate(order, 1):
        records = [tournament.record(deck, other) for other in order]
        cells = "".join(f"{100 * each.rate.share:5.0f}" if each.games else "    -" for each in records)
        share, low, high = tournament.record(deck).rate
        say(f"  {rank:2}  {tournament.names[deck]:{width}}{cells}  {share:6.1%}  {low:.1%} to {high:.1%}")
