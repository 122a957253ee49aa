"""What the bots need to know about one game. The defaults work for any game, from its `view` alone."""

import json
from collections.abc import Mapping
from math import tanh
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar

from ygo_fsm.bots.chronicle import Chronicle
from ygo_fsm.bots.foresight import Foresight
from ygo_fsm.bots.layout import Layout
from ygo_fsm.core.game import Game
from ygo_fsm.core.moves import Decision, Move
from ygo_fsm.core.nodes import dump
from ygo_fsm.core.position import Position
from ygo_fsm.core.registry import game_part
from ygo_fsm.files.errors import InputError

if TYPE_CHECKING:
    from ygo_fsm.bots.observation import Encoder

SHORTLIST = 4


class Tactics:
    """A game overrides what it can do better, as `TACTICS` in `bots/games/<game>.py`."""

    settings: ClassVar[frozenset[str]] = frozenset({"life"})
    """The keywords that the game's `deal` takes."""
    layout: ClassVar[Layout] = Layout()
    """How a `view` becomes the numbers of an observation."""
    chronicle: ClassVar[type[Chronicle]] = Chronicle
    """What notes a game's cards and its end, for the statistics of a series."""

    def encoder(self) -> "type[Encoder]":
        """What makes observations. It needs numpy, so it is imported only here."""
        from ygo_fsm.bots.observation import Encoder

        return Encoder

    def deal_options(self, settings: Mapping[str, Any], random: Random) -> dict[str, Any]:
        """The keywords of `Game.new` for one game of a series. A game may draw one by lot here."""
        return dict(settings)

    def sample_hidden(self, game: Game, viewer: str, random: Random) -> Position:
        """A copy of the position in which the cards that `viewer` cannot see are dealt afresh.

        The copy must give `viewer` the same `view` and the same options, and must not depend on where the hidden cards
        really are. The caller replaces its seed and drops its log.
        """
        raise InputError(f"hidden cards cannot be sampled in {game.rules.name}, so a player that searches cannot play")

    def rate_moves(self, game: Game, decision: Decision) -> list[float]:
        """A quick opinion of each option, the highest best, from what the deciding player may know.

        The heuristic player takes the best, and searches try it first. By default doing something beats doing nothing.
        """
        return [0.0 if move == decision.default else 1.0 for move in decision.options]

    def shortlist(self, game: Game, decision: Decision) -> list[Move]:
        """The options that `lookahead` tries, from what the deciding player may know. The first wins a tie."""
        rated = zip(self.rate_moves(game, decision), decision.options, strict=True)
        return [move for _, move in sorted(rated, key=lambda pair: -pair[0])[:SHORTLIST]]

    def foresight(self, start: Game, player: str) -> Foresight:
        """How `lookahead` follows and judges those options, in a game that the player has imagined."""
        return Foresight(self, start, player)

    def worth_searching(self, game: Game, decision: Decision) -> list[bool]:
        """For each option, False if it can achieve nothing that the others cannot, so that `solve` leaves it out."""
        return [True] * len(decision.options)

    def evaluate(self, game: Game, player: str) -> float:
        """How good an unfinished game is for a player, from -1 to 1. It may look at every card."""
        worth = {name: _worth(side) for name, side in game.view()["players"].items()}
        own, best_rival = worth.pop(player), max(worth.values(), default=0.0)
        return tanh(2 * (own - best_rival) / (own + best_rival or 1))

    def fingerprint(self, game: Game) -> str:
        """Equal only for positions from which play goes on alike, so that `solve` searches them once.

        The default is the whole saved position. A game merges more by leaving out counters that no rule reads.
        """
        return json.dumps(dump(game.position), sort_keys=True)


def _worth(side: dict[str, Any]) -> float:
    """Life, raised by a tenth for each card in play and half as much for each in the hand."""
    in_play = sum(len(side.get(zone) or ()) for zone in ("field", "battlefield", "board"))
    return max(float(side["life"]), 0.0) * (1 + 0.1 * in_play + 0.05 * len(side.get("hand") or ()))


def tactics_of(game: str) -> Tactics:
    tactics: Tactics = game_part(game, "tactics", "ygo_fsm.bots.games") or Tactics()
    return tactics
