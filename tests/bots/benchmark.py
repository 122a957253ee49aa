"""Measures the players and the environment. All times are CPU time.

python -m tests.bots.benchmark mirrors RULES DECK... [--games 20] [--players lookahead,heuristic]
python -m tests.bots.benchmark environment RULES DECK DECK [--games 10]
"""

import argparse
from random import Random
from statistics import median
from time import process_time

from ygo_fsm import Game
from ygo_fsm.bots import Matchup, simulate
from ygo_fsm.bots.tally import wilson

ROUNDS = 9


def mirrors(options):
    """Each deck against itself, with the first player's wins counted."""
    players, wins, games, seconds = options.players.split(","), 0, 0, 0.0
    for seed, deck in enumerate(options.decks, options.seed):
        matchup = Matchup.of(options.rules, [deck, deck], players, seed=seed, alternate=True)
        tally = simulate(matchup, options.games)
        wins, games, seconds = wins + tally.wins["A"], games + tally.games, seconds + tally.cpu_seconds
        odd = f"{tally.unfinished} unfinished, {tally.errors} errors"
        print(f"{matchup.decks[0].name}: {tally.wins['A']} won, {tally.cpu_seconds / tally.games:.2f} s a game, {odd}")
    share, low, high = wilson(wins, games)
    print(f"{players[0]} won {wins} of {games}: {share:.1%} ({low:.1%} to {high:.1%}), {seconds / games:.2f} s a game")


def engine_seconds(table, seeds):
    began = process_time()
    for seed in seeds:
        game, chance = Game.new(table.rules, table.decks, seed, history=False), Random(seed)
        while decision := game.decision:
            game.play(decision.options[int(chance.random() * len(decision.options))])
    return process_time() - began


def environment_seconds(table, seeds):
    """The same games, with an observation at every step."""
    from numpy import count_nonzero

    began = process_time()
    for seed in seeds:
        chance = Random(seed)
        table.reset(seed=seed)
        for _ in table.agent_iter():
            seen, _, terminated, truncated, _ = table.last()
            table.step(None if terminated or truncated else int(chance.random() * count_nonzero(seen["action_mask"])))
    return process_time() - began


def environment(options):
    from ygo_fsm.bots.environment import ENCODINGS, env

    for encoding in ENCODINGS:
        table = env(options.rules, options.decks, encoding=encoding)
        environment_seconds(table, range(2))  # loads the cards
        rounds = [range(number * options.games, (number + 1) * options.games) for number in range(1, ROUNDS + 1)]
        ratios = [engine_seconds(table, seeds) / environment_seconds(table, seeds) for seeds in rounds]
        print(f"{encoding}: {median(ratios):.0%} of the engine's rate, from {min(ratios):.0%} to {max(ratios):.0%}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("what", choices=["mirrors", "environment"])
    parser.add_argument("rules")
    parser.add_argument("decks", nargs="+")
    parser.add_argument("--games", type=int, default=10, help="for each deck, or in each round")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--players", default="lookahead,heuristic")
    options = parser.parse_args()
    (mirrors if options.what == "mirrors" else environment)(options)


if __name__ == "__main__":
    main()
