"""A game as one player sits at it."""

from random import Random

from ygo_fsm.bots.tactics import tactics_of
from ygo_fsm.core.game import Game
from ygo_fsm.core.moves import Decision, Move
from ygo_fsm.core.ruleset import View


class Seat:
    """What a bot is given when it must choose: all that the deciding player may know, and no more."""

    def __init__(self, game: Game, random: Random) -> None:
        decision = game.decision
        if decision is None:
            raise ValueError("nobody has a choice to make in this game")
        self._game = game
        self.decision: Decision = decision
        """The bot's own copy, which it may sort or prune."""
        self.player = decision.player
        self.rules = game.rules
        self.random = random
        """The bot's own seeded generator. A bot that takes all its chances from it replays exactly."""

    @property
    def turn(self) -> int:
        return self._game.turn

    @property
    def state(self) -> str:
        return self._game.state

    def view(self) -> View:
        return self._game.view(self.player)

    def ratings(self) -> list[float]:
        """The heuristic player's opinion of each option; the highest is best."""
        return tactics_of(self.rules.chart.game).rate_moves(self._game, self.decision)

    def shortlist(self) -> list[Move]:
        """The options that are worth trying out."""
        return tactics_of(self.rules.chart.game).shortlist(self._game, self.decision)

    def imagine(self) -> Game:
        """A game to try moves in: it looks the same from this seat, with hidden cards and luck drawn afresh."""
        position = tactics_of(self.rules.chart.game).sample_hidden(self._game, self.player, self.random)
        position.seed, position.log = self.random.getrandbits(63), None
        return Game(position, history=False)
