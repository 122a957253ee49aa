"""Measures speed and memory on whole games of uniformly random play, through `Game.new` and `play` as they come.

    python tests/benchmark.py ygo-2005 FIRST.ydk SECOND.ydk [--games 450] [--reference DRIVER] [--memory]

All times are CPU time. A decision counts only if it has more than one answer, as all that `play` stops at do.
"""

import argparse
import gc
import json
import subprocess
import sys
import tracemalloc
from random import Random
from statistics import median
from time import process_time

from ygo_fsm import Game, load_deck, load_rules

ROUNDS = 9


def play(game, chance, decisions=None):
    made = 0
    while not game.over and made != decisions:
        game.play(chance.choice(game.decision.options))
        made += 1
    return made


def speed(rules, decks, games, seed, history=True):
    chance, turns, decisions = Random(seed), 0, 0
    began = process_time()
    for number in range(games):
        game = Game.new(rules, chance.sample(decks, 2), seed=seed * games + number, history=history)
        decisions += play(game, chance)
        turns += game.turn
    seconds = process_time() - began
    return {"turns/s": turns / seconds, "decisions/s": decisions / seconds}


def reference_speed(driver, rules, files, games, seed):
    command = [sys.executable, driver, "bench", *files, "--rules", rules, "--duels", str(games), "--seed", str(seed)]
    figures = json.loads(subprocess.run(command, capture_output=True, check=True, text=True).stdout)
    return {
        "turns/s": figures["turns"] / figures["cpu_seconds"],
        "decisions/s": figures["decisions_per_second"],
        "decisions/s in its C++ and Lua alone": figures["decisions_per_core_second"],
    }


def mid_game(rules, decks, seed, history=True):
    game = Game.new(rules, decks, seed=seed, history=history)
    play(game, Random(seed), decisions=60)
    return game


def clone_microseconds(rules, decks, times=20_000):
    game = mid_game(rules, decks, 1)
    began = process_time()
    for _ in range(times):
        game.clone()
    return (process_time() - began) / times * 1e6


def live_kilobytes(rules, decks, games=50):
    gc.collect()
    tracemalloc.start()
    kept = [mid_game(rules, decks, seed, history=False) for seed in range(games)]
    gc.collect()
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return held / len(kept) / 1000


def growth(rules, decks, games):
    """Memory blocks after a tenth of the games and after all, and the cost of a decision early and late in a game."""
    chance, blocks, seconds, counts = Random(0), [], [0.0, 0.0], [0, 0]
    for number in range(1, games + 1):
        game = Game.new(rules, decks, seed=number)
        for late, decisions in enumerate((100, None)):
            began = process_time()
            counts[late] += play(game, chance, decisions)
            seconds[late] += process_time() - began
        if number in (games // 10, games):
            del game
            gc.collect()
            blocks.append(sys.getallocatedblocks())
    early, late = (1e6 * each / max(1, count) for each, count in zip(seconds, counts, strict=True))
    return {
        f"memory blocks after {games // 10} games": blocks[0],
        f"after {games}": blocks[1],
        "microseconds for each of a game's first 100 decisions": early,
        "for each later one": late,
    }


def callback_costs(rules, decks, games):
    """Decisions a second in the same games, in alternate rounds, with an empty callback in two places."""
    machine, rounds = load_rules(rules).machine, []
    places = {
        "with no callback": [],
        "on entering the End Phase": machine.get_state("end_phase").on_enter,
        "after every transition": machine.after_state_change,
    }
    for seed in range(1, ROUNDS + 1):
        rounds.append({})
        for place, callbacks in places.items():
            callbacks.append(lambda event: None)
            rounds[-1][place] = speed(rules, decks, games, seed)["decisions/s"]
            callbacks.pop()
    return medians(rounds)


def show(name, figures):
    print(f"{name}: " + ", ".join(f"{key} {value:,.0f}" for key, value in figures.items()))


def medians(rounds):
    return {key: median(each[key] for each in rounds) for key in rounds[0]}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("rules")
    parser.add_argument("decks", nargs=2)
    parser.add_argument("--games", type=int, default=450, help=f"split into {ROUNDS} rounds, whose median is shown")
    parser.add_argument("--reference", metavar="DRIVER", help="a driver of the EDOPro core, run in alternate rounds")
    parser.add_argument("--memory", action="store_true", help="look for growth over the games instead")
    parser.add_argument("--callbacks", action="store_true", help="compare play with and without a callback instead")
    options = parser.parse_args()
    rules, decks = options.rules, [load_deck(each) for each in options.decks]
    speed(rules, decks, 20, seed=0)  # loads the charts and cards, and makes the plans
    if options.memory:
        show("ygo-fsm", growth(rules, decks, options.games))
        return
    ours, theirs, games = {"ygo-fsm": [], "with history=False": []}, [], max(1, options.games // ROUNDS)
    if options.callbacks:
        show("decisions/s", callback_costs(rules, decks, games))
        return
    for seed in range(1, ROUNDS + 1):
        for rounds, history in zip(ours.values(), (True, False), strict=True):
            rounds.append(speed(rules, decks, games, seed, history))
        if options.reference:
            theirs.append(reference_speed(options.reference, rules, options.decks, games, seed))
    sizes = {"microseconds a clone": clone_microseconds(rules, decks), "kB a live game": live_kilobytes(rules, decks)}
    show("sizes", sizes)
    if theirs:
        show("reference", medians(theirs))
    for name, rounds in ours.items():
        show(name, medians(rounds))
        for rate in rounds[0] if theirs else ():
            ratios = [one[rate] / other[rate] for one, other in zip(rounds, theirs, strict=True)]
            print(f"  {rate}: {median(ratios):.2f} times the reference's, from {min(ratios):.2f} to {max(ratios):.2f}")


if __name__ == "__main__":
    main()
