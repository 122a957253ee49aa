"""The bots' knowledge of The Duelists of the Roses."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import Any, get_args

from ygo_fsm.bots.chronicle import Chronicle
from ygo_fsm.bots.games import roses_heuristic as heuristic
from ygo_fsm.bots.games import roses_hidden as hidden
from ygo_fsm.bots.layout import Layout, SeenCard, cards_of_players
from ygo_fsm.bots.tactics import Tactics
from ygo_fsm.core.game import Game
from ygo_fsm.core.moves import Decision, Move
from ygo_fsm.core.position import Position
from ygo_fsm.core.ruleset import View
from ygo_fsm.games.roses.engine.stats import own_strength
from ygo_fsm.games.roses.flow.play import NOTHING
from ygo_fsm.games.roses.legality.moves import Manner
from ygo_fsm.games.roses.model.card import Card
from ygo_fsm.games.roses.model.duel import Duel
from ygo_fsm.games.roses.model.events import Drew, Played
from ygo_fsm.games.roses.model.squares import NAMES
from ygo_fsm.games.roses.model.tables import maps
from ygo_fsm.games.roses.model.terms import BEATS, RANKS, Kind, Stance
from ygo_fsm.games.roses.model.terrain import TERRAINS, from_rows
from ygo_fsm.games.roses.setup import map_named

_BY_LOT = "random"
_ENDLESS_COUNT = 99
_TYPES = (
    *("Aqua", "Beast", "Beast-Warrior", "Dinosaur", "Dragon", "Fairy", "Fiend", "Fish", "Immortal", "Insect"),
    *("Machine", "Plant", "Pyro", "Reptile", "Rock", "Sea Serpent", "Spellcaster", "Thunder", "Warrior"),
    *("Winged Beast", "Zombie"),
)
_LETTERS = tuple(TERRAINS)


def _cards_in(view: View, zone: str) -> Iterator[tuple[str, SeenCard]]:
    if zone == "leader":
        return ((player, side["leader"]) for player, side in view["players"].items())
    cards = cards_of_players(view, zone)
    if zone == "field" or view["chosen"]:
        return ((player, _with_numbers(card, view["chosen"])) for player, card in cards)
    return cards


def _with_numbers(card: SeenCard, chosen: Sequence[int]) -> SeenCard:
    count = _ENDLESS_COUNT if card.get("spellbound") == "forever" else card.get("spellbound")
    return {**card, "spellbound": count, "chosen": card.get("key") in chosen and chosen.index(card["key"]) + 1}


def _board(view: View, viewer: str) -> Sequence[float]:
    return [view["play_spent"], *_terrain_codes(*view["board"])]


@lru_cache(maxsize=64)
def _terrain_codes(*rows: str) -> Sequence[int]:
    return [_LETTERS.index(letter) for letter in from_rows(rows)]


def _manner(move: Move) -> float:
    """1 if the card turns face-up, plus twice the middle square's place among the squares, counted from 1."""
    manner = move.detail
    if not isinstance(manner, Manner):
        return 0
    return manner.face_up + 2 * (NAMES.index(manner.via) + 1 if manner.via else 0)


class _Chronicle(Chronicle):
    def note(self, move: Move) -> None:
        """Not by the move: a card may be chosen and then put back."""
        self.read_log()

    def read_log(self) -> None:
        for event in self.events():
            if isinstance(event, Drew | Played):
                names = self.drawn if isinstance(event, Drew) else self.used
                names[event.player].update(card.name for card in event.cards)

    def way_of_ending(self) -> str:
        return str(self.game.position.won_by)


class RosesTactics(Tactics):
    chronicle = _Chronicle
    settings = frozenset({"life", "map"})
    layout = Layout(
        zones=("leader", "field", "hand", "graveyard"),
        counted=("field", "hand", "graveyard", "deck"),
        cards_in=_cards_in,
        numbers=("atk", "def", "face_down", "spellbound", "acted", "chosen"),
        words={"square": NAMES, "position": get_args(Stance), "kind": get_args(Kind), "rank": RANKS},
        player_numbers=("life", "summoning_points"),
        values=(*NAMES, NOTHING),
        more=_board,
        more_names=("play spent", *(f"terrain of {name}" for name in NAMES)),
        move_number=_manner,
        rows_a_player=64,
        fact_numbers=("level", "atk", "def", "deck_cost"),
        fact_words={"kind": get_args(Kind), "type": _TYPES, "attribute": sorted(BEATS)},
        deck_of=lambda game, player: [card.name for card in game.position.pile(player, "deck")],
    )

    def deal_options(self, settings: Mapping[str, Any], random: Random) -> dict[str, Any]:
        options = dict(settings)
        if "map" in options:
            names, wanted = list(maps()), options["map"]
            options["map"] = names[int(random.random() * len(names))] if wanted == _BY_LOT else map_named(wanted)
        return options

    def sample_hidden(self, game: Game, viewer: str, random: Random) -> Position:
        return hidden.sample_hidden(game.position, viewer, random)

    def rate_moves(self, game: Game, decision: Decision) -> list[float]:
        return heuristic.rate_moves(game.position, decision)

    def evaluate(self, game: Game, player: str) -> float:
        return heuristic.evaluate(game.position, player)

    def fingerprint(self, game: Game) -> str:
        """Without keys and the order of graveyards, so that actions taken in another order come to the same."""
        duel: Duel = game.position
        chosen = duel.play.chosen if duel.play else ()
        sides = [
            (side.life, side.points, _card(duel, duel.leader(player)), [card.name for card in side.deck])
            for player, side in duel.sides.items()
        ]
        piles = [
            (sorted(card.name for card in side.graveyard), side.destiny and side.destiny.name, side.destiny_used)
            for side in duel.sides.values()
        ]
        hands = [
            [(card.name, card.key in chosen and chosen.index(card.key) + 1) for card in side.hand]
            for side in duel.sides.values()
        ]
        moment = (
            duel.state,
            duel.turn,
            duel.winner,
            duel.turns_lost,
            duel.chances_taken,
            duel.chance,
            duel.hand_opened,
            duel.play_spent,
            duel.play and duel.play.may_decline,
        )
        board = [_card(duel, card) for card in duel.cards()]
        return repr((moment, duel.terrain, sides, piles, hands, board, duel.action, duel.tasks))


def _card(duel: Duel, card: Card) -> tuple[object, ...]:
    spellbind = (card.bound, card.bound_on == duel.turn, card.held)
    stance = (card.square, card.face_up, card.position, card.sprung, card.acted_on == duel.turn)
    history = (card.taken_from, card.lent, card.new_type, card.new_attribute, card.gifts, card.countdown)
    return card.name, card.owner, *stance, *spellbind, *history, *own_strength(card)[:2]


TACTICS = RosesTactics()
