"""Players and simulations. The environments, in `environment` and `solo`, need the extra `pettingzoo`."""

from ygo_fsm.bots.lookahead import Lookahead
from ygo_fsm.bots.matchup import Matchup, Outcome
from ygo_fsm.bots.mcts import TreeSearch
from ygo_fsm.bots.players import Player, player_names
from ygo_fsm.bots.seat import Seat
from ygo_fsm.bots.simulation import simulate
from ygo_fsm.bots.tally import Tally
from ygo_fsm.bots.tournament import Tournament
from ygo_fsm.bots.tuning import Comparison

__all__ = [
    "Comparison",
    "Lookahead",
    "Matchup",
    "Outcome",
    "Player",
    "Seat",
    "Tally",
    "Tournament",
    "TreeSearch",
    "player_names",
    "simulate",
]
