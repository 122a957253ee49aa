"""A Monte Carlo tree search over what one player knows (single-observer information-set MCTS)."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from math import exp, inf, sqrt
from random import Random

from ygo_fsm.bots.seat import Seat
from ygo_fsm.bots.tactics import Tactics, tactics_of
from ygo_fsm.core.game import Game
from ygo_fsm.core.moves import Decision, Move

EXPLORATION = 1.5
UNTRIED = 1e6
LONGEST_ROLLOUT = 120


@dataclass(slots=True)
class _Node:
    """A run of moves. It stands for every deal of the hidden cards in which that run can be played."""

    visits: int = 0
    total: float = 0.0
    """For the searching player."""
    children: dict[Hashable, "_Node"] = field(default_factory=dict)


@dataclass
class TreeSearch:
    """Each simulation deals the hidden cards afresh, walks the tree, and plays on by the heuristic to the horizon."""

    simulations: int = 40
    turns: int = 1
    """The horizon: 1 is the end of this turn, 2 that of the next."""

    def __call__(self, seat: Seat) -> Move:
        search = _Search(seat.player, seat.turn + self.turns, tactics_of(seat.rules.chart.game), seat.random)
        options, ratings = seat.decision.options, seat.ratings()
        # Few options are told apart sooner.
        for _ in range(max(1, self.simulations * min(len(options), 6) // 6)):
            search.simulate(seat.imagine())

        def merit(index: int) -> tuple[int, float, float]:
            node = search.root.children.get(_name(options[index]))
            return (node.visits, node.total, ratings[index]) if node else (0, 0.0, ratings[index])

        return options[max(range(len(options)), key=merit)]


class _Search:
    def __init__(self, player: str, horizon: int, tactics: Tactics, random: Random) -> None:
        self.player, self.horizon, self.tactics, self.random = player, horizon, tactics, random
        self.root = _Node()
        self.lowest, self.highest = inf, -inf
        """Of the values seen. One turn moves an evaluation little, so values are compared on this scale."""

    def simulate(self, game: Game) -> None:
        path = [self.root]
        while (decision := self._open(game)) and (path[-1].visits or len(path) == 1):
            move = self._select(path[-1], game, decision)
            path.append(path[-1].children.setdefault(_name(move), _Node()))
            game.play(move)
        value = self._roll_out(game)
        self.lowest, self.highest = min(self.lowest, value), max(self.highest, value)
        for node in path:
            node.visits += 1
            node.total += value

    def _open(self, game: Game) -> Decision | None:
        return game.decision if game.turn < self.horizon else None

    def _select(self, node: _Node, game: Game, decision: Decision) -> Move:
        """PUCT, with the heuristic's ratings as the prior. All other players are taken to be against the searcher."""
        ratings = self.tactics.rate_moves(game, decision)
        top, width = max(ratings), (max(ratings) - min(ratings)) or 1.0
        weights = [exp(2 * (rating - top) / width) for rating in ratings]
        pull = EXPLORATION * sqrt(node.visits + 1) / sum(weights)

        def score(index: int) -> float:
            child = node.children.get(_name(decision.options[index]))
            if child is None and node is self.root:  # the heuristic may be wrong, so each option gets one try
                return UNTRIED + weights[index]
            worth = self._scaled(child or node)
            own = worth if decision.player == self.player else 1 - worth
            return own + pull * weights[index] / (1 + (child.visits if child else 0))

        return decision.options[max(range(len(ratings)), key=score)]

    def _scaled(self, node: _Node) -> float:
        if not node.visits or self.highest <= self.lowest:
            return 0.5
        return (node.total / node.visits - self.lowest) / (self.highest - self.lowest)

    def _roll_out(self, game: Game) -> float:
        for _ in range(LONGEST_ROLLOUT):
            if not (decision := self._open(game)):
                break
            ratings = self.tactics.rate_moves(game, decision)
            game.play(decision.options[max(range(len(ratings)), key=lambda n: (ratings[n], self.random.random()))])
        if game.over:
            return {self.player: 1.0, "draw": 0.0}.get(str(game.winner), -1.0)
        return self.tactics.evaluate(game, self.player)


def _name(move: Move) -> Hashable:
    """The same in every deal. Two moves may differ only in their detail, as a step face-up and face-down do."""
    return move._replace(detail=str(move.detail))
