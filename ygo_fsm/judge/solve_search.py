"""Searches one turn for a win against every defence.

The positions form a graph, in which transpositions are one node. The turn player needs one winning move at a node, and
must win after each of an opponent's. Those are opened one at a time, each once the one before is beaten, so a defence
that holds is the last to be looked at. When nothing is left to open, what is not proven cannot be: that also
settles loops, which win for nobody.
"""

import heapq
import math
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from hashlib import blake2b
from itertools import compress, count
from typing import NamedTuple, Self

from ygo_fsm.bots.tactics import tactics_of
from ygo_fsm.core.game import Game
from ygo_fsm.core.moves import Move
from ygo_fsm.judge.desk import desk_of

_DEPTH_A_POINT = 40
"""So many moves cost as much as one departure from the likeliest move, or an endless line would starve the others."""


@dataclass(slots=True, eq=False)
class Node:
    game: Game | None = None
    """Kept only while there are moves to open."""
    key: bytes = b""
    attacks: bool = True
    """Whether the turn player chooses here."""
    untried: list[tuple[int, int]] = field(default_factory=list)
    """Each move's cost and its place among the options, the next one last."""
    children: list["Edge"] = field(default_factory=list)
    parents: list["Node"] = field(default_factory=list)
    cost: int = 0
    depth: int = 0
    distance: int | None = None
    """Once the win is proven: in how many moves, against the longest defence."""
    best: "Edge | None" = None


class Edge(NamedTuple):
    choice: int
    child: Node
    move: Move


class OutOfBudget(Exception):
    """A win is proven, but the budget ran out before its line was found."""


class Search:
    """Likely lines come first: those with the fewest departures from passing and from the heuristic's best move.

    With `among`, the turn player makes no other moves than those, apart from passing and answering, and lines with the
    fewest moves come first. If it `is_rough`, they try only one of the answers that look alike for now, such as zones.
    """

    def __init__(
        self, game: Game, player: str, turn: int, among: Callable[[Move], bool] | None = None, is_rough: bool = False
    ) -> None:
        self.player, self.turn, self.among, self.is_rough = player, turn, among, is_rough
        self.has_skipped = False
        """Whether being rough has left out a move, so that finding no win proves nothing."""
        self._desk = desk_of(game.rules.chart.game)
        self.positions = self.merged = 0
        self._tactics = tactics_of(game.rules.chart.game)
        self._known: dict[bytes, Node] = {}
        self._queue: list[tuple[int, int, Node]] = []
        self._parked: list[Node] = []
        self._order = count(0, -1)
        self.root = self._reach(Game(game.position.clone(), history=False), 0, 0) or Node()

    def counting_on_from(self, other: "Search") -> Self:
        """Takes over another search's counts, so that the two share one budget."""
        self.positions, self.merged = other.positions, other.merged
        return self

    def run(self, positions: int, deadline: float) -> bool | None:
        """None if `positions` were played, or `time.monotonic` reached `deadline`, before the answer was found."""
        while self.root.distance is None and (node := self._next()):
            if self.positions >= positions or time.monotonic() >= deadline:
                return None
            self._open(node)
        return self.root.distance is not None

    def main_line(self, game: Game, positions: int = sys.maxsize, deadline: float = math.inf) -> list[Move]:
        """The winning moves from the position that was searched, against the longest defence.

        It may have to search again, within a budget as for `run`. Raises OutOfBudget.
        """
        line: list[Move] = []
        node, game = self.root, Game(game.position.clone(), history=False)
        while node.best:
            if not (followed := self._follow(game, node.best)):
                return line + self._line_afresh(game, positions, deadline)
            move, game = followed
            line.append(move)
            node = node.best.child
        return line

    def _line_afresh(self, game: Game, positions: int, deadline: float) -> list[Move]:
        """Two copies of a card may sort either way, so one move in equal positions can give unequal fingerprints."""
        search = Search(game, self.player, self.turn, self.among, self.is_rough).counting_on_from(self)
        try:
            wins = search.run(positions, deadline)
            if wins is None:
                raise OutOfBudget
            if not wins:
                raise RuntimeError(f"two different positions of {game.rules.name} have the same fingerprint")
            return search.main_line(game, positions, deadline)
        finally:
            self.counting_on_from(search)

    def _follow(self, game: Game, edge: Edge) -> tuple[Move, Game] | None:
        """The move along an edge. A transposition may list its moves in another order, so each is tried if need be."""
        choice, child, _ = edge
        assert game.decision is not None
        options = game.decision.options
        for move in (*options[choice : choice + 1], *options):
            after = game.clone()
            after.play(move)
            if self._is_at(after, child):
                return move, after
        return None

    def _is_at(self, game: Game, node: Node) -> bool:
        if game.decision is None or game.turn != self.turn:
            return node.distance == 0 and self._is_won(game)
        return node.key == self._key(game)

    def _is_won(self, game: Game) -> bool:
        return game.winner == self.player and game.turn == self.turn

    def _key(self, game: Game) -> bytes:
        return blake2b(self._tactics.fingerprint(game).encode(), digest_size=16).digest()

    def winning_moves(self) -> Iterator[Move]:
        """The turn player's moves against all defences, each as it read when it was first played."""
        waiting, seen = [self.root], {self.root}
        while waiting:
            node = waiting.pop()
            for _, child, move in [node.best] if node.attacks and node.best else node.children:
                if node.attacks:
                    yield move
                if child not in seen:
                    seen.add(child)
                    waiting.append(child)

    def _next(self) -> Node | None:
        while True:
            if not self._queue:
                # A position that had ceased to matter may since have been reached by another line.
                parked, self._parked = self._parked, []
                for node in parked:
                    (self._enqueue if self._matters(node) else self._parked.append)(node)
                if not self._queue:
                    return None
            node = heapq.heappop(self._queue)[2]
            if self._matters(node):
                return node
            if node.distance is None:
                self._parked.append(node)

    def _matters(self, node: Node) -> bool:
        """Whether it can be reached without passing a position that is won already."""
        waiting, seen = [node], {node}
        while waiting:
            node = waiting.pop()
            if node.distance is None:
                if node is self.root:
                    return True
                fresh = [parent for parent in reversed(node.parents) if parent not in seen]
                seen.update(fresh)
                waiting += fresh
        return False

    def _enqueue(self, node: Node) -> None:
        cost = node.cost + node.untried[-1][0] + node.depth // _DEPTH_A_POINT
        heapq.heappush(self._queue, (cost, next(self._order), node))

    def _open(self, node: Node) -> None:
        cost, choice = node.untried.pop()
        assert node.game is not None and node.game.decision is not None
        game = node.game.clone() if node.untried else node.game
        move = node.game.decision.options[choice]
        game.play(move)
        self.positions += 1
        if not node.untried:
            node.game = None
        elif node.attacks:
            self._enqueue(node)
        if child := self._reach(game, node.cost + cost, node.depth + 1):
            node.children.append(Edge(choice, child, move))
            child.parents.append(node)
            if child.distance is not None:
                self._report_win(node, child)

    def _reach(self, game: Game, cost: int, depth: int) -> Node | None:
        """None if the turn is over without a win."""
        decision = game.decision
        if decision is None or game.turn != self.turn:
            return Node(distance=0) if self._is_won(game) else None
        key = self._key(game)
        if known := self._known.get(key):
            self.merged += 1
            return known
        node = self._known[key] = Node(game, key, decision.player == self.player, cost=cost, depth=depth)
        node.untried = self._ordered(game, node.attacks)[::-1]
        if node.untried:
            self._enqueue(node)
        return node

    def _ordered(self, game: Game, attacks: bool) -> list[tuple[int, int]]:
        decision = game.decision
        assert decision is not None
        options, ratings = decision.options, self._tactics.rate_moves(game, decision)
        needed = compress(range(len(options)), self._tactics.worth_searching(game, decision))
        ranked = self._unlike(game, sorted(needed, key=lambda choice: -ratings[choice]), False)
        if attacks and self.is_rough:
            every, ranked = ranked, self._unlike(game, ranked, True)
            self.has_skipped |= len(ranked) < len(every)
        if not attacks:
            return [(0, choice) for choice in ranked]
        if self.among is None:
            costs = {choice: int(choice != ranked[0] and options[choice] != decision.default) for choice in ranked}
        elif decision.is_question:
            costs = dict.fromkeys(ranked, 0)
        else:
            acts = [choice for choice in ranked if options[choice] != decision.default]
            costs = {choice: 0 for choice in ranked if choice not in acts}
            costs |= {choice: 1 for choice in acts if self.among(options[choice])}
        return sorted(((cost, choice) for choice, cost in costs.items()), key=lambda each: each[0])

    def _unlike(self, game: Game, choices: list[int], is_rough: bool) -> list[int]:
        """The first of each kind."""
        kinds = self._desk.answer_kinds(game, is_rough)
        if kinds is None:
            return choices
        first = {kinds[choice]: choice for choice in reversed(choices)}
        return [choice for choice in choices if first[kinds[choice]] == choice]

    def _report_win(self, node: Node, child: Node) -> None:
        waiting = [(node, child)]
        while waiting:
            node, child = waiting.pop()
            if node.distance is not None:
                continue
            if not node.attacks and node.untried:
                self._enqueue(node)
                continue
            edges = [edge for edge in node.children if not node.attacks or edge.child is child]
            node.best = max(edges, key=lambda edge: edge.child.distance or 0)
            node.distance, node.game, node.untried = (node.best.child.distance or 0) + 1, None, []
            waiting += [(parent, node) for parent in node.parents]
