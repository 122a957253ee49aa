"""What `lookahead` asks of a game: how far to follow a move, and what it has come to."""

from typing import Protocol

from ygo_fsm.core.game import Game
from ygo_fsm.core.moves import Decision, Move


class RulesOfThumb(Protocol):
    """The part of a game's `Tactics` that is used here."""

    def rate_moves(self, game: Game, decision: Decision) -> list[float]: ...

    def evaluate(self, game: Game, player: str) -> float: ...


class Foresight:
    """One player's judgement during one decision. Every game that it is shown is an imagined one.

    By default everyone plays on by the heuristic to the end of the turn, and `Tactics.evaluate` judges the result.
    """

    margin = 0.002
    """What a move must gain over one that is listed before it. It keeps a player out of loops that gain nothing."""
    worlds = 1
    """Over how many deals of the hidden cards a gamble is averaged."""

    def __init__(self, tactics: RulesOfThumb, start: Game, player: str) -> None:
        self.tactics, self.player, self.turn = tactics, player, start.turn

    def is_settled(self, game: Game) -> bool:
        """Whether a move has run its course, so that `value` can be trusted."""
        return game.turn != self.turn

    def changes_nothing(self, game: Game, move: Move) -> bool:
        """Whether a move is best judged by the position as it stands."""
        return False

    def reluctance(self, game: Game, move: Move) -> float:
        """What is lost by making a move now that could as well be made later."""
        return 0.0

    def on_the_way(self, game: Game, decision: Decision) -> list[Move]:
        """What is tried, the likeliest first, at a decision inside a line. Of another player's, only the first is."""
        ratings = self.tactics.rate_moves(game, decision)
        return [decision.options[ratings.index(max(ratings))]]

    def follow_ups(self, game: Game) -> list[Move]:
        """The player's moves in a settled game with which a line may go on."""
        return []

    def is_gamble(self, game: Game) -> bool:
        """Whether the way to this game turned on luck or on a card that the player could not see."""
        return False

    def teaches(self, game: Game) -> bool:
        """Whether the player has new cards by now. Such a line goes first, and nothing is planned beyond it."""
        return False

    def value(self, game: Game) -> float:
        """The higher, the better for the player."""
        if game.over:
            return {self.player: 2.0, "draw": 0.0}.get(str(game.winner), -2.0)
        return self.tactics.evaluate(game, self.player)
