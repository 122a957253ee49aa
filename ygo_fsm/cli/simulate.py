"""Play many seeded games between decks, and report the win rates.

  ygo-fsm simulate goat-beatdown goat-tombs --rules ygo-2005 --games 200         random play between sample decks
  ygo-fsm simulate a.ydk b.ydk --rules ygo-2010 --players lookahead -j 4         a better player, four processes
  ygo-fsm simulate a.ydk b.ydk --rules ygo-2010 --players lookahead --by-card    what each card did
  ygo-fsm simulate a.ydk b.ydk --rules ygo-2005 --only 17 --save games/          game 17, as a scenario

The same seed gives the same result for any --jobs and on a cluster. Ctrl-C reports the games so far.
The exit status is 0, 1 if a game raised an error, 2 for bad input, and 130 after Ctrl-C.
"""

import argparse
import os
import sys
from pathlib import Path

from ygo_fsm.bots import Matchup, Outcome, Tally, simulate
from ygo_fsm.cli import series
from ygo_fsm.cli.options import add_json, add_machines
from ygo_fsm.cli.own_cards import add_own_cards
from ygo_fsm.cli.series import MAX_JOBS as MAX_JOBS
from ygo_fsm.cli.terminal import complain, say, say_json
from ygo_fsm.core.english import counted
from ygo_fsm.files.errors import InputError
from ygo_fsm.files.text import write_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("decks", nargs="*", metavar="DECK", help="a file, a ydke:// link or a sample deck; the first is A's")
    series.add_series_options(parser, "how many games", "random", "one for all decks, or one each")
    add("--alternate", action="store_true", help="the decks take turns to go first; otherwise A always does")
    add("--by-card", action="store_true", help="show how often each card was drawn and used, and the win rate then")
    add("--only", type=int, metavar="N", help="play only game N of the series")
    add(
        "--save",
        metavar="FOLDER",
        help="write as scenarios the games that failed or were unfinished, or the --only one",
    )
    add("--save-all", metavar="FOLDER", help="write every game as a scenario")
    add_own_cards(parser)
    add_json(parser, "print the counts as JSON")
    add_machines(parser)


def run(arguments: argparse.Namespace) -> int:
    matchup = _matchup(arguments)
    numbers = range(arguments.only, arguments.only + 1) if arguments.only else range(1, arguments.games + 1)
    folder, saved = arguments.save_all or arguments.save, list[Path]()
    if folder and os.path.isfile(folder):
        raise InputError(f"{folder} is a file; games are saved into a folder")

    with series.progress(len(numbers)) as advance:

        def on_game(outcome: Outcome) -> None:
            advance()
            if folder and (arguments.save_all or arguments.only or outcome.winner is None):
                saved.extend(_save(matchup, outcome, Path(folder)))

        tally = simulate(matchup, numbers, arguments.jobs, arguments.scheduler, on_game)
    if arguments.json:
        say_json(tally.as_json())
    else:
        _print(matchup, tally)
        for letter in matchup.letters if arguments.by_card else "":
            _print_cards(letter, tally)
    _warn(tally, len(numbers), saved)
    return series.exit_status([tally])


def _matchup(arguments: argparse.Namespace) -> Matchup:
    if len(arguments.decks) < 2:
        raise InputError("name a deck for each player; `ygo-fsm check --list` shows the sample decks")
    terms = series.series_terms(arguments)
    return Matchup.of(arguments.rules, arguments.decks, alternate=arguments.alternate, **terms)


def _save(matchup: Matchup, outcome: Outcome, folder: Path) -> list[Path]:
    from ygo_fsm.scenario import to_yaml

    try:
        text = to_yaml(matchup.scenario(outcome))
    except Exception as error:  # the series goes on: its other games are still wanted
        complain(f"game {outcome.number} cannot be written as a scenario: {type(error).__name__}: {error}")
        return []
    file = folder / f"seed-{matchup.seed}-game-{outcome.number}.yaml"
    write_file(file, text)
    return [file]


def _print(matchup: Matchup, tally: Tally) -> None:
    first = "going first in turn" if matchup.alternate else "A going first"
    say(f"{counted(tally.games, 'game')} of {matchup.rules}, seed {matchup.seed}, {first}", "bold")
    names = [f"{deck.name} ({bot})" for deck, bot in zip(matchup.decks, matchup.players, strict=True)]
    width, digits = max(map(len, names)), len(f"{tally.games:,}")
    for letter, name in zip(matchup.letters, names, strict=True):
        share, low, high = tally.win_rate(letter)
        wins = f"{tally.wins[letter]:{digits},} won"
        say(f"  {letter}  {name:{width}}  {wins}  {share:6.1%}  (95% interval {low:.1%} to {high:.1%})")
    say(f"  {tally.draws:,} drawn, {tally.unfinished:,} unfinished, {tally.errors:,} with an error")
    if tally.finished:
        ends = ", ".join(f"{way.replace('_', ' ')} {count:,}" for way, count in sorted(tally.ends.items()))
        first = f"; going first won {tally.first_player_rate().share:.1%}" if matchup.alternate else ""
        say(f"  ended by {ends}{first}")
    if tally.games:
        length = f"{tally.turns / tally.games:.1f} turns and {tally.decisions / tally.games:.0f} decisions a game"
        say(f"  {length}; {tally.cpu_seconds:.1f} s of CPU", "dim")


def _print_cards(letter: str, tally: Tally) -> None:
    cards = tally.cards[letter]
    rates = {name: tally.card_rates(letter, name) for name in cards}
    width = max([len("card"), *map(len, cards)])
    say(f"\n{f'Deck {letter}':{width + 5}}  {'games in which':>14}  {'win rate when':>26}", "bold")
    say(f"     {'card':{width}}    drawn   used    drawn  not drawn    used", "dim")
    for name in sorted(cards, key=lambda name: -(rate.share if (rate := rates[name]["drawn"]) else -1)):
        drawn, undrawn, used = (f"{rate.share:.1%}" if rate else "-" for rate in rates[name].values())
        card = cards[name]
        say(f"  {card.copies:2} {name:{width}}  {card.drawn:7,}{card.used:7,}  {drawn:>7}{undrawn:>11}{used:>8}")


def _warn(tally: Tally, wanted: int, saved: list[Path]) -> None:
    for failure in tally.failures[: series.FAILURES_SHOWN]:
        complain(f"game {failure.number}: {failure.error}")
    if tally.failures and not saved:
        complain(f"add `--only {tally.failures[0].number} --save FOLDER` to write that game as a scenario")
    if saved:
        what = saved[0] if len(saved) == 1 else f"{counted(len(saved), 'scenario')} into {saved[0].parent}"
        say(f"Wrote {what}", "dim", sys.stderr)
    if tally.stopped:
        complain(f"{tally.stopped}; these are {tally.games:,} of the {wanted:,} games")
