"""Players by name or import path."""

import re
import sys
from collections.abc import Callable, Sequence
from inspect import isclass
from random import Random
from typing import Any

from ygo_fsm.bots.importing import import_own
from ygo_fsm.bots.seat import Seat
from ygo_fsm.core.game import Game
from ygo_fsm.core.moves import Move
from ygo_fsm.core.refusals import IllegalMove
from ygo_fsm.files.errors import InputError, unknown

Policy = Callable[[Seat], Move]
"""A bot: any function from a seat to one of its options."""
Bot = str | Policy | type[Any]
"""A name, `module:name`, a policy, or a class whose instances are policies and of which each game makes one."""


def at_random(seat: Seat) -> Move:
    options = seat.decision.options
    return options[_any_place(options, seat.random)]


def _any_place(options: Sequence[Move], random: Random) -> int:
    return int(random.random() * len(options))


def by_rule_of_thumb(seat: Seat) -> Move:
    ratings = seat.ratings()
    top = max(ratings)
    best = [move for move, rating in zip(seat.decision.options, ratings, strict=True) if rating == top]
    return best[int(seat.random.random() * len(best))]


_BUNDLED = {
    "random": f"{__name__}:at_random",
    "heuristic": f"{__name__}:by_rule_of_thumb",
    "lookahead": "ygo_fsm.bots.lookahead:Lookahead",
    "mcts": "ygo_fsm.bots.mcts:TreeSearch",
}
_WITH_BUDGET = re.compile(r"(mcts|lookahead):([1-9][0-9]{0,6})")


class Player:
    """A bot with its own seeded generator, for one seat of one game."""

    def __init__(self, policy: Bot = "random", seed: int | str = 0) -> None:
        found: Any = _find(policy) if isinstance(policy, str) else policy
        self.name = policy if isinstance(policy, str) else getattr(policy, "__name__", type(policy).__name__)
        try:
            self._policy: Any = found() if isclass(found) else found
        except (Exception, SystemExit) as error:
            raise InputError(f"the player {self.name!r} cannot be made: {type(error).__name__}: {error}") from error
        if not callable(self._policy):
            raise InputError(f"the player {self.name!r} is neither a function of a seat nor a class with `__call__`")
        self._random = Random(seed)

    def choose(self, game: Game) -> Move:
        """The move that it would make at the game's decision. The game is left as it is."""
        place = self.pick(game)
        assert game._decision is not None
        return game._decision.options[place]

    def pick(self, game: Game) -> int:
        """As `choose`, but gives the move's place among the options."""
        if game._decision is None:
            raise ValueError("nobody has a choice to make in this game")
        options = game._decision.options
        if len(options) == 1:
            return 0
        if self._policy is at_random:  # which needs no seat
            return _any_place(options, self._random)
        try:
            move: Move = self._policy(Seat(game, self._random))
        except SystemExit as error:
            raise RuntimeError(f"the player {self.name!r} tried to end the program") from error
        if move not in options:
            raise IllegalMove(move, game.why_not(move))
        return options.index(move)


def player_names() -> list[str]:
    return list(_BUNDLED)


def _find(name: str) -> Any:
    if budget := _WITH_BUDGET.fullmatch(name):
        return _find(budget[1])(int(budget[2]))
    path = _BUNDLED.get(name, name)
    module_name, _, attribute = path.rpartition(":" if ":" in path else ".")
    if not (module_name and attribute.isidentifier()) or attribute == "py":
        raise InputError(f"{unknown('player', name, _BUNDLED)} (a bot of your own is named as module:function)")
    module = sys.modules.get(module_name) or import_own(module_name)
    if not hasattr(module, attribute):
        raise unknown(f"player in {module_name}:", attribute, (each for each in vars(module) if each[0] != "_"))
    return getattr(module, attribute)
