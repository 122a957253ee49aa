"""Play two versions of a deck against the same opponents, and say whether the difference is more than luck.

  ygo-fsm tune old.ydk new.ydk goat-tombs --rules ygo-2005 --games 200
  ygo-fsm tune old.ydk new.ydk field/*.ydk --rules ygo-2010 -j 0

Both versions play each game from the same seed and seat, with the cards that they share shuffled alike.
The exit status is 0, 1 if a game raised an error, 2 for bad input, and 130 after Ctrl-C.
"""

import argparse

from ygo_fsm.bots import Comparison
from ygo_fsm.bots.tuning import Pairs
from ygo_fsm.cli import series
from ygo_fsm.cli.options import add_json, add_machines
from ygo_fsm.cli.own_cards import add_own_cards
from ygo_fsm.cli.terminal import say, say_json
from ygo_fsm.files.errors import InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("decks", nargs="*", metavar="DECK", help="the old version, the new one, and their opponents")
    games = "how many games each version plays against each opponent"
    series.add_series_options(parser, games, "lookahead", "one for all, or the versions' and the opponents'")
    add_own_cards(parser)
    add_json(parser, "print the win rates, their difference and the verdict as JSON")
    add_machines(parser)


def run(arguments: argparse.Namespace) -> int:
    if len(arguments.decks) < 3:
        raise InputError("name the old version of a deck, the new one, and at least one opponent")
    terms, (old, new, *opponents) = series.series_terms(arguments), arguments.decks
    comparison = Comparison.of(arguments.rules, old, new, opponents, **terms)
    wanted = 2 * arguments.games * len(opponents)
    with series.progress(wanted) as advance:
        comparison.play(arguments.games, arguments.jobs, arguments.scheduler, lambda _: advance())
    if arguments.json:
        say_json(series.totals(comparison.tallies) | comparison.as_json())
    else:
        _print(comparison)
    series.report_failures([each for pair in comparison.matchups for each in pair], comparison.tallies, wanted)
    return series.exit_status(comparison.tallies)


def _print(comparison: Comparison) -> None:
    old, new = comparison.matchups[0]
    say(f"From {old.decks[0].name} to {new.decks[0].name}, under {old.rules}, seed {old.seed}", "bold")
    say(f"  {'; '.join(f'{count:+} {name}' for name, count in comparison.changes.items()) or 'no card differs'}")
    rows = [
        (each.decks[1].name, pairs)
        for (each, _), pairs in zip(comparison.matchups, comparison.by_opponent, strict=True)
    ]
    rows += [("all", comparison.total)] if len(rows) > 1 else []
    width = max(len("against"), *(len(name) for name, _ in rows))
    say(f"  {'against':{width}}     old     new  change  95% interval", "dim")
    for name, pairs in rows:
        gap, low, high = (100 * each for each in pairs.difference)
        say(f"  {name:{width}}  {pairs.old.share:6.1%}  {pairs.new.share:6.1%}  {gap:+6.1f}  {low:+.1f} to {high:+.1f}")
    total = comparison.total
    say(f"  Of {total.count:,} deals, only the old won {total.only_old:,} and only the new {total.only_new:,}.")
    say(f"  {_verdict(total)}", "bold")
    say(f"  {series.totals_in_words(comparison.tallies)}", "dim")


def _verdict(pairs: Pairs) -> str:
    chance = "p < 0.001" if pairs.p_value < 0.001 else f"p = {pairs.p_value:.3f}"
    if pairs.verdict == "unclear":
        return f"The difference may be luck ({chance}). Four times the games would halve the interval."
    return f"The new version is {pairs.verdict}, by more than luck explains ({chance})."
