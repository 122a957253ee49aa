"""The bots' knowledge of Yu-Gi-Oh!."""

from collections.abc import Sequence
from random import Random
from typing import get_args

from ygo_fsm.bots.foresight import Foresight
from ygo_fsm.bots.games import yugioh_fingerprint as fingerprint
from ygo_fsm.bots.games import yugioh_foresight as foresight
from ygo_fsm.bots.games import yugioh_heuristic as heuristic
from ygo_fsm.bots.games import yugioh_hidden as hidden
from ygo_fsm.bots.layout import Layout
from ygo_fsm.bots.tactics import Tactics
from ygo_fsm.core.game import Game
from ygo_fsm.core.moves import Decision, Move
from ygo_fsm.core.position import Position
from ygo_fsm.core.ruleset import View
from ygo_fsm.games.yugioh.model.terms import FIELD, Stance


def _chain(view: View, viewer: str) -> Sequence[float]:
    chain = view["chain"]
    return len(chain), bool(chain) and chain[-1]["by"] == viewer, len(view["triggers"])


def _in_play(view: View) -> dict[str, int | None]:
    battle = view["battle"] or {}
    return {"attacker": battle.get("attacker"), "attacked": battle.get("target")}


class YugiohTactics(Tactics):
    layout = Layout(
        zones=("field", "hand", "graveyard", "banished", "extra"),
        counted=("field", "hand", "graveyard", "banished", "extra", "deck"),
        numbers=("atk", "def", "level", "counters"),
        words={"zone": FIELD, "position": get_args(Stance), "status": ("summoning", "activating", "doomed")},
        values=("no", "yes", "done", *get_args(Stance), "heads", "tails", "monster", "spell", "trap"),
        more=_chain,
        more_names=("chain links", "own last link", "triggers waiting"),
        marks=_in_play,
        mark_names=("attacker", "attacked"),
        named=lambda view: [link["card"] for link in reversed(view["chain"])],
    )

    def sample_hidden(self, game: Game, viewer: str, random: Random) -> Position:
        return hidden.sample_hidden(game.position, game.decision, viewer, random)

    def rate_moves(self, game: Game, decision: Decision) -> list[float]:
        return heuristic.rate_moves(game.position, decision)

    def shortlist(self, game: Game, decision: Decision) -> list[Move]:
        return foresight.shortlist(game.position, decision)

    def foresight(self, start: Game, player: str) -> Foresight:
        return foresight.DuelForesight(self, start, player)

    def evaluate(self, game: Game, player: str) -> float:
        return heuristic.evaluate(game.position, player)

    def fingerprint(self, game: Game) -> str:
        return fingerprint.fingerprint(game.position)


TACTICS = YugiohTactics()
