"""Turns what one player may know into arrays of a fixed shape."""

from collections.abc import Mapping, Sequence
from typing import Any
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from ygo_fsm.bots.layout import Asking, Layout, SeenCard
from ygo_fsm.core.game import Game
from ygo_fsm.core.moves import Decision, Move
from ygo_fsm.core.ruleset import RuleSet, View

LARGEST = 1_000_000
"""Every number is cut to this size."""
HIDDEN, UNLISTED = 1, 2
"""Card ids: 0 is no card, then a card that may not be seen, then one outside `card_names`, such as a token."""
RESERVED = ("", "(hidden)", "(unlisted)")
WAITING_CARDS = 4
OPTION_COLUMNS = ("verb", "card", "card row", "target", "target row", "word", "number")
_OTHER_WORDS = 1000

Array = NDArray[np.float32]


class Encoder:
    """The names and columns are fixed when it is built. A word is coded as its place in its list, counted from 1."""

    def __init__(
        self, rules: RuleSet[Any], layout: Layout, players: Sequence[str], names: Sequence[str] | None = None
    ) -> None:
        """`names` are the cards in the order of their ids; by default, that of the alphabet."""
        self.rules, self.layout, self.players = rules, layout, tuple(players)
        self.card_names = (*RESERVED, *(sorted(rules.card_names()) if names is None else names))
        """By card id."""
        self.states = tuple(rules.chart.leaves())
        self.verbs = tuple(sorted({event for edge in rules.chart.edges for event in edge.events}))
        self._counted = layout.counted or layout.zones
        a_player = (*layout.player_numbers, *(f"cards in {zone}" for zone in self._counted))
        self.summary_names = (
            *("turn", "state", "turn player", "must decide", "is question", "options"),
            *(f"player {seat}: {name}" for seat in range(len(players)) for name in a_player),
            *(f"waiting card {place + 1}" for place in range(WAITING_CARDS)),
            *(f"{name} row" for name in layout.mark_names),
            *layout.more_names,
        )
        self.card_columns = ("card", "player", "place", *layout.numbers, *layout.words)
        self.rows = layout.rows_a_player * len(players)
        self.size = len(self.summary_names) + self.rows * len(self.card_columns)
        self._ids = {name: number for number, name in enumerate(self.card_names) if number > UNLISTED}
        self.state_codes = {state: code for code, state in enumerate(self.states, 1)}
        self._verb_codes = {verb: code for code, verb in enumerate(self.verbs, 1)}
        self.seats = {
            viewer: {player: (place - first) % len(players) for place, player in enumerate(players)}
            for first, viewer in enumerate(players)
        }
        """For each viewer, the players' numbers."""
        self.prepare()

    def prepare(self) -> None:
        """For a subclass to set itself up."""

    def observe(self, game: Game, viewer: str, options: Sequence[Move], is_question: bool) -> tuple[Array, Array]:
        """`encode` of the player's view. A game may have a quicker way to the same numbers."""
        return self.encode(game.view(viewer), viewer, options, is_question)

    def deck_of(self, game: Game, player: str) -> Sequence[Any]:
        """The cards left in a player's deck, each of which prints as its name."""
        return [card["card"] for holder, card in self.layout.cards_in(game.view(), "deck") if holder == player]

    def asking(self, game: Game, decision: Decision) -> Asking:
        tasks = game.position.tasks
        return Asking(tasks[0].tag() if tasks else game.state)

    def split(self, observation: Array) -> tuple[Array, Array]:
        """The summary, and the cards as a table with a row for each."""
        cut = len(self.summary_names)
        return observation[:cut], observation[cut:].reshape(self.rows, len(self.card_columns))

    def encode(self, view: View, viewer: str, options: Sequence[Move], is_question: bool) -> tuple[Array, Array]:
        """The observation, and a row for each of `options`, which are empty unless the viewer must decide."""
        layout, seats = self.layout, self.seats[viewer]
        cards = [
            (place, seats.get(player, -1), card)
            for place, zone in enumerate(layout.zones, 1)
            for player, card in layout.cards_in(view, zone)
            if card.get("card") or card.get("key") is not None  # the counts say all that is known of the others
        ]
        cards = sorted(cards, key=lambda each: each[:2])[: self.rows]
        rows = {card["key"]: row for row, (_, _, card) in enumerate(cards, 1) if card.get("key") is not None}
        summary: list[float] = [view["turn"], code_of(view["state"], self.states), seats[view["turn_player"]]]
        summary += [bool(options), is_question, len(options)]
        for player in sorted(self.players, key=seats.__getitem__):
            summary += self._player(view, player)
        waiting = [self.card_id(name) for name in layout.named(view)[:WAITING_CARDS]]
        marks = layout.marks(view)
        summary += [*waiting, *[0] * (WAITING_CARDS - len(waiting))]
        summary += [*(rows.get(marks.get(name), 0) for name in layout.mark_names), *layout.more(view, viewer)]
        numbers = summary + [number for place, seat, card in cards for number in self.card_row(card, seat, place)]
        observation = np.zeros(self.size, np.float32)
        observation[: len(numbers)] = numbers
        return observation.clip(-LARGEST, LARGEST), self.option_table(options, rows)

    def option_table(self, options: Sequence[Move], rows: Mapping[int, int]) -> Array:
        """`rows` gives each card's row by its key."""
        numbers: list[float] = []
        for move in options:
            numbers += self.option_row(move, rows)
        return np.array(numbers, np.float32).reshape(-1, len(OPTION_COLUMNS))

    def card_id(self, name: str | None) -> int:
        return HIDDEN if name is None else self._ids.get(name, UNLISTED)

    def _player(self, view: View, player: str) -> list[float]:
        side = view["players"].get(player, {})
        counts = [sum(holder == player for holder, _ in self.layout.cards_in(view, zone)) for zone in self._counted]
        return [*(as_number(side.get(name)) for name in self.layout.player_numbers), *counts]

    def card_row(self, card: SeenCard, seat: int, place: int) -> list[float]:
        numbers = [as_number(card.get(name)) for name in self.layout.numbers]
        words = [code_of(card.get(name), known) for name, known in self.layout.words.items()]
        return [self.card_id(card.get("card")), seat, place, *numbers, *words]

    def option_row(self, move: Move, rows: Mapping[int, int]) -> list[float]:
        card, target, value, ids = move.card, move.target, move.value, self._ids
        row: list[float] = [self._verb_codes.get(move.verb, 0), 0, 0, 0, 0, 0, 0]
        if card:
            row[1], row[2] = ids.get(card.name, UNLISTED), rows.get(card.key, 0)
        if target:
            row[3], row[4] = ids.get(target.name, UNLISTED), rows.get(target.key, 0)
        if isinstance(value, str):
            row[5] = code_of(value, self.layout.values) or len(self.layout.values) + stable_code(value)
        if number := self.layout.move_number(move):
            row[6] = max(-LARGEST, min(number, LARGEST))
        return row


def stable_code(word: str) -> int:
    """For a word that is in no list: from 1 to 1,000, and the same in every release."""
    return 1 + crc32(word.encode()) % _OTHER_WORDS


def code_of(word: object, known: Sequence[Any]) -> int:
    return known.index(word) + 1 if word in known else 0


def as_number(value: object) -> float:
    if isinstance(value, Mapping):
        return sum(map(as_number, value.values()))
    if isinstance(value, list | tuple):
        return len(value)
    return float(value) if isinstance(value, int | float) else float(bool(value))
