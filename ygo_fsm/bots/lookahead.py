"""A player that tries its moves on clones, and so can use a card that it knows nothing about."""

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property
from heapq import heappop, heappush
from itertools import count
from statistics import fmean
from typing import NamedTuple

from ygo_fsm.bots.foresight import Foresight
from ygo_fsm.bots.players import by_rule_of_thumb
from ygo_fsm.bots.seat import Seat
from ygo_fsm.bots.tactics import tactics_of
from ygo_fsm.core.game import Game
from ygo_fsm.core.moves import Move

BREADTH = 4
"""Into how many lines the questions inside one move may split it."""
LONGEST_LINE = 1500
"""In transitions. Only a loop is longer."""
MOST_GUESSES = 4
MOST_THOUGHTS_A_TURN = 150
"""After these it takes the way out of the turn, in case each round of some loop looks like a gain."""


class _Line(NamedTuple):
    value: float
    game: Game


@dataclass
class Lookahead:
    """Follows each move until it has run its course, and then the moves that the best lines make possible."""

    effort: int = 12
    """How many such further moves it tries for one decision."""
    _turn: int = field(default=0, init=False)
    _thoughts: int = field(default=0, init=False)
    _known: Collection[Move] = field(default=(), init=False)
    """What it could do the last time that the game was settled, and so needs no other move first."""

    def __call__(self, seat: Seat) -> Move:
        moves = seat.shortlist()
        if len(moves) == 1:
            return moves[0]
        if seat.turn != self._turn:
            self._turn, self._thoughts, self._known = seat.turn, 0, ()
        self._thoughts += 1
        if self._thoughts > MOST_THOUGHTS_A_TURN:
            return seat.decision.default or seat.random.choice(moves)
        world = _world(seat, moves)
        if world is None:
            return by_rule_of_thumb(seat)
        sight = tactics_of(seat.rules.chart.game).foresight(world, seat.player)
        if sight.is_settled(world):
            self._known = seat.decision.options
        values = _Search(seat, sight, moves).values(world, self._known, self.effort)
        merits = [value - sight.reluctance(world, move) for move, value in zip(moves, values, strict=True)]
        merits[0] += sight.margin
        return moves[merits.index(max(merits))]


def _world(seat: Seat, moves: list[Move]) -> Game | None:
    """An imagined game that offers these moves. In some, a guessed card would give another player a say first."""
    for _ in range(MOST_GUESSES):
        world = seat.imagine()
        if (decision := world.decision) and all(move in decision.options for move in moves):
            return world
    return None


class _Search:
    def __init__(self, seat: Seat, sight: Foresight, moves: list[Move]) -> None:
        self.seat, self.sight, self.moves = seat, sight, moves

    @cached_property
    def other_worlds(self) -> list[Game]:
        worlds = (_world(self.seat, self.moves) for _ in range(self.sight.worlds - 1))
        return [world for world in worlds if world is not None]

    def values(self, world: Game, known: Collection[Move], effort: int) -> list[float]:
        sight, moves = self.sight, self.moves
        lines = [self.best_line(world, move, BREADTH) for move in moves]
        values = [self.expected(move, line) for move, line in zip(moves, lines, strict=True)]
        lessons = [
            sight.teaches(line.game) and value - sight.reluctance(world, move) > values[0] + sight.margin
            for move, line, value in zip(moves, lines, values, strict=True)
        ]
        if any(lessons) and sight.is_settled(world):  # the other moves can wait for what these bring
            return [value if teaches else values[0] for value, teaches in zip(values, lessons, strict=True)]
        self.deepen(lines, values, known, effort)
        return values

    def expected(self, move: Move, line: _Line) -> float:
        if self.sight.worlds < 2 or not self.sight.is_gamble(line.game):
            return line.value
        return fmean([line.value, *(self.best_line(world, move, 1).value for world in self.other_worlds)])

    def deepen(self, lines: list[_Line], values: list[float], known: Collection[Move], effort: int) -> None:
        """Raises each move's value to that of the best line which it opens. The best line so far is taken further."""
        sight, serial = self.sight, count()
        waiting: list[tuple[float, int, int, int, Game, frozenset[Move]]] = []

        def keep(line: _Line, first: int, depth: int, seen: frozenset[Move]) -> None:
            if not (line.game.over or sight.teaches(line.game) or sight.is_gamble(line.game)):
                heappush(waiting, (-line.value, next(serial), first, depth, line.game, seen))

        for first, line in enumerate(lines):
            keep(line, first, 1, frozenset(known))
        while waiting and effort > 0:
            _, _, first, depth, game, seen = heappop(waiting)
            offered = sight.follow_ups(game)
            # Moves that were possible before seldom care about the order, and get their own turn at the next decision.
            for move in [move for move in offered if move not in seen][:effort]:
                effort -= 1
                line = self.best_line(game, move, BREADTH // 2)
                if not sight.is_gamble(line.game):
                    values[first] = max(values[first], line.value - depth * sight.margin)
                keep(line, first, depth + 1, frozenset(offered))

    def best_line(self, start: Game, move: Move, breadth: int) -> _Line:
        """Where a move leads, if the player answers well on the way."""
        sight = self.sight
        if sight.changes_nothing(start, move):
            return _Line(sight.value(start), start)
        game = start.clone()
        game.step(move)
        for _ in range(LONGEST_LINE):
            if game.over or sight.is_settled(game):
                break
            decision = game.decision
            if decision is None or len(decision.options) == 1:
                game.step()
                continue
            answers = sight.on_the_way(game, decision)[: breadth if decision.player == sight.player else 1]
            if len(answers) > 1:
                lines = [self.best_line(game, answer, breadth // len(answers)) for answer in answers]
                return max(lines, key=lambda line: line.value)
            game.step(answers[0])
        return _Line(sight.value(game), game)
