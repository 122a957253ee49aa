"""The bots' knowledge of Magic."""

import re
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, ClassVar

from ygo_fsm.bots.chronicle import Chronicle
from ygo_fsm.bots.games import magic_heuristic as heuristic
from ygo_fsm.bots.games import magic_hidden as hidden
from ygo_fsm.bots.layout import Layout
from ygo_fsm.bots.tactics import Tactics
from ygo_fsm.core.game import Game
from ygo_fsm.core.moves import Decision
from ygo_fsm.core.position import Position
from ygo_fsm.core.ruleset import View
from ygo_fsm.games.magic import fingerprint, pruning
from ygo_fsm.games.magic.model.events import Drew
from ygo_fsm.games.magic.model.terms import MANA, SEATS

_TYPES = ("Land", "Creature", "Artifact", "Enchantment", "Planeswalker", "Instant", "Sorcery", "Legendary")


def _table(view: View, viewer: str) -> Sequence[float]:
    stack, pool = view["stack"], view["players"][viewer]["mana"]
    return (
        *(len(stack), bool(stack) and stack[-1]["by"] == viewer, len(view["triggers"])),
        *(view["day_night"] == "day", view["day_night"] == "night", view["lands_played"], view["spells_cast"]),
        *map(pool.count, MANA),
    )


def _facts(facts: Mapping[str, Any]) -> Mapping[str, Any]:
    symbols = re.findall(r"\{(\w+)\}", facts["mana_cost"])
    cost = sum(int(symbol) if symbol.isdigit() else symbol != "X" for symbol in symbols)
    stats = re.fullmatch(r"(\d+)/(\d+)", facts["stats"])
    return {**facts, "mana value": cost, "power": stats and int(stats[1]), "toughness": stats and int(stats[2])}


class _Chronicle(Chronicle):
    ends: ClassVar[Mapping[str, str]] = {"CR 704.5a": "life", "CR 704.5b": "deck_out"}

    def read_log(self) -> None:
        for event in self.events():
            if isinstance(event, Drew):
                self.drawn[event.player].update(card.name for card in event.cards)


class MagicTactics(Tactics):
    chronicle = _Chronicle
    settings = frozenset({"life", "defenders", "mana"})
    layout = Layout(
        zones=("field", "hand", "graveyard", "banished"),
        counted=("field", "hand", "graveyard", "banished", "deck"),
        numbers=("power", "toughness", "damage", "counters", "tapped", "phased_out", "summoning_sick", "blocked"),
        words={"combat": ("attacking", "blocking")},
        values=("no", "yes", *SEATS),
        more=_table,
        more_names=(
            *("stack height", "own top object", "triggers waiting", "day", "night", "lands played", "spells cast"),
            *(f"{kind} mana" for kind in MANA),
        ),
        named=lambda view: [item["card"] for item in reversed(view["stack"])],
        facts_of=_facts,
        fact_numbers=("mana value", "power", "toughness"),
        fact_flags={"colors": ("white", "blue", "black", "red", "green"), "type_line": _TYPES},
        open_verbs=("play", "cast", "activate", "attack", "block"),
        deck_of=lambda game, player: [card.name for card in game.position.pile(player, "deck") if not card.is_token],
    )

    def sample_hidden(self, game: Game, viewer: str, random: Random) -> Position:
        return hidden.sample_hidden(game.position, viewer, random)

    def rate_moves(self, game: Game, decision: Decision) -> list[float]:
        return heuristic.rate_moves(game.position, decision)

    def worth_searching(self, game: Game, decision: Decision) -> list[bool]:
        return pruning.worth_searching(game.position, decision)

    def evaluate(self, game: Game, player: str) -> float:
        return heuristic.evaluate(game.position, player)

    def fingerprint(self, game: Game) -> str:
        return fingerprint.fingerprint(game.position)


TACTICS = MagicTactics()
