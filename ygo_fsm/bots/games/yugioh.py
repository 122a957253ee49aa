"""The bots' knowledge of Yu-Gi-Oh!."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, ClassVar, get_args

from ygo_fsm.bots.chronicle import Chronicle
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
from ygo_fsm.games.yugioh.model.events import Activated, Applied, CardEvent, CardSet, Moved, SummonAttempted, Summoned
from ygo_fsm.games.yugioh.model.terms import ARROWS, ATTRIBUTES, EXTRA_SLOTS, FIELD, MONSTER_TYPES, Stance

if TYPE_CHECKING:
    from ygo_fsm.bots.observation import Encoder

_SUBKINDS = (
    *("normal", "effect", "ritual", "fusion", "synchro", "xyz", "pendulum", "link", "token", "special_summon"),
    *("flip", "gemini", "spirit", "toon", "tuner", "union", "continuous", "counter", "equip", "field", "quick_play"),
)
_USES = frozenset({Activated, Applied, CardSet, SummonAttempted, Summoned})


def _chain(view: View, viewer: str) -> Sequence[float]:
    chain = view["chain"]
    return len(chain), bool(chain) and chain[-1]["by"] == viewer, len(view["triggers"])


def _in_play(view: View) -> dict[str, int | None]:
    battle = view["battle"] or {}
    return {"attacker": battle.get("attacker"), "attacked": battle.get("target")}


class _Chronicle(Chronicle):
    ends: ClassVar[Mapping[str, str]] = {
        "the effect of": "effect",
        "no Life Points": "life",
        "cannot draw": "deck_out",
        "without end": "loop",
    }

    def note(self, move: Move) -> None:
        """Not by the move: a Trap that is only Set has not been used."""
        if self.game.position.log:
            self.read_log()

    def read_log(self) -> None:
        for event in self.events():
            if type(event) is Moved:
                if event.card.zone == "hand" and event.before.zone == "deck":
                    self.drawn[event.card.owner].add(event.card.name)
            elif type(event) in _USES and isinstance(event, CardEvent):
                card = event.card
                is_owners = getattr(event, "player", card.controller) == card.owner
                if is_owners and (type(event) is not CardSet or card.zone == "monster"):
                    self.used[card.owner].add(card.name)


class YugiohTactics(Tactics):
    chronicle = _Chronicle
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
        full_numbers=("materials", "face_up"),
        full_words={"slot": (1, 2, 3, 4, 5, *EXTRA_SLOTS)},
        fact_numbers=("level", "atk", "def", "scale"),
        fact_words={"kind": ("monster", "spell", "trap"), "type": MONSTER_TYPES, "attribute": ATTRIBUTES},
        fact_flags={"subkinds": _SUBKINDS, "arrows": tuple(ARROWS)},
        open_verbs=("summon", "special_summon", "flip", "change_position", "activate", "attack"),
    )

    def encoder(self) -> "type[Encoder]":
        from ygo_fsm.bots.games.yugioh_observation import DuelEncoder

        return DuelEncoder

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
