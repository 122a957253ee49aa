"""Search a position for a win this turn, against every defence.

  ygo-fsm solve position.yaml                    a scenario's position; its script is left aside
  ygo-fsm solve puzzle.lua --out solved.yaml     an EDOPro puzzle, written out as a scenario with its solution
  ygo-fsm solve big.yaml --nodes 1000000 --seconds 600

The search sees every card, as a judge does. Shuffles, coins and dice fall as the scenario's seed has them.
The exit status is 0 whatever the answer, and 2 for bad input.
"""

import argparse
import sys

from ygo_fsm.cli.options import add_json, add_machines
from ygo_fsm.cli.own_cards import add_own_cards, use_own_cards
from ygo_fsm.cli.terminal import say, say_json
from ygo_fsm.files.errors import InputError, Origin
from ygo_fsm.files.text import write_file
from ygo_fsm.judge.solve import NODES, SECONDS, Solution, solve
from ygo_fsm.scenario import Scenario, read_documents, to_yaml
from ygo_fsm.scenario.schema import OPTION


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="a scenario, an example's name, or an EDOPro puzzle (.lua)")
    add("--rules", help="play under this rule set, whatever the file says")
    add("--nodes", type=int, default=NODES, metavar="N", help=f"play at most so many moves (default: {NODES})")
    add("--seconds", type=float, default=SECONDS, metavar="S", help=f"search at most so long (default: {SECONDS:g})")
    add("--after-script", action="store_true", help="play the file's script first, and search from there")
    add("--out", metavar="FILE", help="write the position and the winning script as a scenario")
    add_own_cards(parser)
    add_json(parser, "print the answer as JSON")
    add_machines(parser)


def run(arguments: argparse.Namespace) -> int:
    for name in ("nodes", "seconds"):
        if not getattr(arguments, name) > 0:
            raise InputError(f"--{name} must be more than 0")
    use_own_cards(arguments)
    scenario = _scenario(arguments)
    solution = solve(scenario, arguments.nodes, arguments.seconds, arguments.after_script)
    for note in _notes(scenario, arguments.after_script):
        say(f"note: {note}", "yellow", sys.stderr)
    if arguments.json:
        say_json(solution.as_json())
    else:
        _print(solution, scenario, arguments.nodes)
    if arguments.out and solution.scenario:
        write_file(arguments.out, to_yaml(solution.scenario))
    if arguments.out:
        say(f"Wrote {arguments.out}" if solution.scenario else "There is no script to write.", "dim", sys.stderr)
    return 0


def _notes(scenario: Scenario, after_script: bool) -> list[str]:
    if after_script:
        return scenario.run().warnings
    return ["the file's script was not played; --after-script searches from where it ends"] if scenario.script else []


def _scenario(arguments: argparse.Namespace) -> Scenario:
    if arguments.file.lower().endswith(".lua"):
        from ygo_fsm.judge.puzzles import load_puzzle

        puzzle = load_puzzle(arguments.file, arguments.rules, arguments.machines)
        for note in puzzle.notes:
            say(f"note: {note}", "yellow", sys.stderr)
        return puzzle.scenario
    first, *others = read_documents(arguments.file)
    if others:
        raise InputError(f"holds {len(others) + 1} scenarios; `solve` takes one", Origin(arguments.file))
    return first.scenario(arguments.rules, arguments.machines)


def _print(solution: Solution, scenario: Scenario, nodes: int) -> None:
    """All but the script and what it needs is a comment, so that the output can be pasted into a scenario."""
    player = solution.player
    if solution.wins is None:
        option = "--nodes" if solution.nodes >= nodes else "--seconds"
        say(f"# The budget ran out before a win for {player} was found or ruled out; raise {option}.", "yellow")
    elif solution.wins:
        say(f"# {player} wins this turn against every defence. This line meets the longest one.", "green")
        for key, value in scenario.dialect.setting_of_script(scenario).items():
            if key not in scenario.data:
                say(to_yaml({key: value}).rstrip())
        say(_script(solution))
    else:
        say(f"# {player} has no sure win this turn.", "red")
    if solution.uses_chance:
        say("# The line has a shuffle, a coin or a die, and may fail with another seed.", "yellow")
    say(f"# Searched {solution.nodes:,} moves ({solution.merged:,} transpositions) in {solution.seconds:.1f} s.", "dim")


def _script(solution: Solution) -> str:
    """A move that only its number can tell from another is followed by its words."""
    lines = to_yaml({"script": solution.script}).splitlines() or ["script: []"]
    for number, (line, move) in enumerate(zip(solution.script or (), solution.words, strict=True), 1):
        if OPTION in line:
            lines[number] += f"  # {' '.join(move.split())}"
    return "\n".join(lines)
