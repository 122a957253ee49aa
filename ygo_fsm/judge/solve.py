"""Whether the turn player can win this turn, whatever the others do."""

import time
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

from ygo_fsm.core.game import Game
from ygo_fsm.core.moves import Move
from ygo_fsm.files.errors import InputError
from ygo_fsm.judge.solve_script import Line, script_for, with_script
from ygo_fsm.judge.solve_search import OutOfBudget, Search
from ygo_fsm.scenario import Scenario

NODES = 100_000
SECONDS = 60.0
_SHORTENING_NODES = 3000
_TIDYING_SECONDS = 10.0


@dataclass(frozen=True)
class Solution:
    wins: bool | None
    """None if the budget ran out first."""
    player: str
    nodes: int
    """How many moves the search played."""
    merged: int
    """How many of them led to a position that it had met before."""
    seconds: float
    script: list[Line] | None = None
    """The winning line against the longest defence."""
    scenario: dict[str, Any] | None = None
    """The position with that script and the expected winner, for `to_yaml` or `load_scenario`."""
    uses_chance: bool = False
    """Whether that line has a shuffle, a coin or a die, which fall as the scenario's seed has them."""
    words: tuple[str, ...] = ()
    """The move of each line of the script, in English."""

    def as_json(self) -> dict[str, Any]:
        figures = {"nodes": self.nodes, "merged": self.merged, "seconds": round(self.seconds, 3)}
        return {
            "wins": self.wins,
            "script": self.script,
            "player": self.player,
            "uses_chance": self.uses_chance,
        } | figures


def solve(scenario: Scenario, nodes: int = NODES, seconds: float = SECONDS, after_script: bool = False) -> Solution:
    """Searches from the scenario's position, or from where its script ends. It sees every card, as a judge does."""
    began = time.monotonic()
    deadline = began + seconds
    game, earlier = _opening(scenario, after_script)
    player, turn = game.position.turn_player, game.turn
    game.resume()
    search = Search(game, player, turn, is_rough=True)
    wins = search.run(nodes, deadline)
    if wins is False and search.has_skipped:
        search = Search(game, player, turn).counting_on_from(search)
        wins = search.run(nodes, deadline)
    if not wins:
        return Solution(wins, player, search.positions, search.merged, time.monotonic() - began)
    search = _shortened(search, game, nodes, deadline)
    try:
        line = search.main_line(game, nodes, deadline)
    except OutOfBudget:
        return Solution(None, player, search.positions, search.merged, time.monotonic() - began)
    chances = game.position.chances_taken
    for move in line:
        game.play(move)
    script = script_for(scenario, [*earlier, *line], time.monotonic() + min(seconds, _TIDYING_SECONDS))
    solved = with_script(scenario, script) | {"expect": {"winner": player}}
    beats = Scenario(solved, scenario.rules, scenario.origin).runner().run().beats
    return Solution(
        True,
        player,
        search.positions,
        search.merged,
        time.monotonic() - began,
        script,
        solved,
        game.position.chances_taken > chances,
        tuple(str(beat.move) for beat in beats if beat.line),
    )


def _shortened(search: Search, game: Game, nodes: int, deadline: float) -> Search:
    """The first win that is found may hold moves that it does not need, so its own are searched again."""
    used = {_kind(move) for move in search.winning_moves()}
    shorter = Search(game, search.player, search.turn, lambda move: _kind(move) in used, search.is_rough)
    allowance = _SHORTENING_NODES + search.positions
    if shorter.counting_on_from(search).run(min(search.positions + allowance, nodes), deadline):
        return shorter
    return search.counting_on_from(shorter)


def _opening(scenario: Scenario, after_script: bool) -> tuple[Game, list[Move]]:
    runner = scenario.runner()
    if after_script and (stop := runner.run().stop) and stop.status != "ok":
        cause = stop.message if stop.status == "error" else f"line {stop.line} of the script is illegal: {stop.message}"
        raise InputError(str(cause), None if stop.status == "error" else scenario.where("script", (stop.line or 1) - 1))
    choices = [beat.move for beat in runner.beats if beat.move and beat.decision and len(beat.decision.options) > 1]
    return runner.game.clone(), choices


def _kind(move: Move) -> Hashable:
    return move.verb, move.card and move.card.name
