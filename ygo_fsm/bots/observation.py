"""Turns what one player may know into arrays of a fixed shape."""

from collections.abc import Mapping, Sequence
from math import prod
from operator import itemgetter
from struct import Struct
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
OPTION_ROW = Struct(f"{len(OPTION_COLUMNS)}f")
_OTHER_WORDS = 1000
_ONLY_NAMED = frozenset({"card", "key"})

Array = NDArray[np.float32]


class Blank:
    """Makes arrays of one shape from packed numbers, which costs a fraction of filling them through numpy."""

    def __init__(self, *shape: int, dtype: type[np.generic] = np.float32) -> None:
        self.shape, self._dtype = shape, np.dtype(dtype)
        self._size = prod(shape) * self._dtype.itemsize

    def filled(self, start: bytes) -> NDArray[Any]:
        """A new array, with zeros after `start`."""
        return np.ndarray(self.shape, self._dtype, bytearray(start).ljust(self._size, b"\0"))


class CardIds(dict[str, int]):
    """Ids by name. It holds only the cards that have been asked for, which tells whose facts are needed."""

    def __init__(self, card_names: Sequence[str]) -> None:
        self._all = {name: number for number, name in enumerate(card_names) if number > UNLISTED}

    def __missing__(self, name: str) -> int:
        return self.setdefault(name, self._all.get(name, UNLISTED))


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
        self.ids = CardIds(self.card_names)
        self.state_codes, self._verb_codes = codes_of(self.states), codes_of(self.verbs)
        self.word_codes = {name: codes_of(words) for name, words in layout.words.items()}
        self._value_codes = codes_of(layout.values)
        self._blank_columns = (0,) * (len(layout.numbers) + len(layout.words))
        self.seats = {
            viewer: {player: (place - first) % len(players) for place, player in enumerate(players)}
            for first, viewer in enumerate(players)
        }
        """For each viewer, the players' numbers."""
        self.prepare()

    def prepare(self) -> None:
        """For a subclass to set itself up."""

    def observe(self, game: Game, viewer: str, options: Sequence[Move], is_question: bool) -> tuple[Array, bytes]:
        """`encode` of the player's view, with the options packed. A game may have a quicker way to the same numbers."""
        observation, table = self.encode(game.view(viewer), viewer, options, is_question)
        return observation, table.tobytes()

    def deck_ids(self, game: Game, player: str) -> Sequence[int]:
        """The cards left in a player's deck, in the order of their ids, which gives no draw away."""
        return sorted(map(self.ids.__getitem__, self.layout.deck_of(game, player)))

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
        zones = {zone: list(layout.cards_in(view, zone)) for zone in {*layout.zones, *self._counted}}
        cards = [
            (place, seats.get(player, -1), card)
            for place, zone in enumerate(layout.zones, 1)
            for player, card in zones[zone]
            if card.get("card") or card.get("key") is not None  # the counts say all that is known of the others
        ]
        cards = sorted(cards, key=itemgetter(0, 1))[: self.rows]
        keys = [card.get("key") for _, _, card in cards]
        numbers: list[float] = [view["turn"], self.state_codes.get(view["state"], 0), seats[view["turn_player"]]]
        numbers += bool(options), is_question, len(options)
        holders = [[player for player, _ in zones[zone]] for zone in self._counted]
        for player in sorted(self.players, key=seats.__getitem__):
            numbers += map(as_number, map(view["players"].get(player, {}).get, layout.player_numbers))
            numbers += [each.count(player) for each in holders]
        waiting = [self.card_id(name) for name in layout.named(view)[:WAITING_CARDS]]
        numbers += waiting + [0] * (WAITING_CARDS - len(waiting))
        numbers += [row_of(key, keys) for key in map(layout.marks(view).get, layout.mark_names)]
        numbers += layout.more(view, viewer)
        for place, seat, card in cards:
            numbers += self.card_row(card, seat, place)
        observation = np.zeros(self.size, np.float32)
        observation[: len(numbers)] = numbers
        table = Blank(len(options), len(OPTION_COLUMNS)).filled(self.option_rows(options, keys))
        return observation.clip(-LARGEST, LARGEST), table

    def option_rows(self, options: Sequence[Move], keys: Sequence[int | None]) -> bytes:
        """Packed. `keys` are those of the table's cards, in order."""
        ids, verbs, number_of, pack, rows = self.ids, self._verb_codes, self.layout.move_number, OPTION_ROW.pack, b""
        for move in options:
            _, verb, _, card, target, value, _ = move
            card_id = card_row = target_id = target_row = word = 0
            if card:
                card_id, card_row = ids[card.name], keys.index(card.key) + 1 if card.key in keys else 0
            if target:
                target_id, target_row = ids[target.name], row_of(target.key, keys)
            if isinstance(value, str):
                word = self._value_codes.get(value) or len(self.layout.values) + stable_code(value)
            if number := number_of(move):
                number = max(-LARGEST, min(number, LARGEST))
            rows += pack(verbs.get(verb, 0), card_id, card_row, target_id, target_row, word, number)
        return rows

    def card_id(self, name: str | None) -> int:
        return HIDDEN if name is None else self.ids[name]

    def card_row(self, card: SeenCard, seat: int, place: int) -> list[float]:
        if card.keys() == _ONLY_NAMED:
            return [self.card_id(card["card"]), seat, place, *self._blank_columns]
        numbers = map(as_number, map(card.get, self.layout.numbers))
        words = [codes.get(card.get(name), 0) for name, codes in self.word_codes.items()]
        return [self.card_id(card.get("card")), seat, place, *numbers, *words]


def row_of(key: int | None, keys: Sequence[int | None]) -> int:
    return keys.index(key) + 1 if key in keys and key is not None else 0


def stable_code(word: str) -> int:
    """For a word that is in no list: from 1 to 1,000, and the same in every release."""
    return 1 + crc32(word.encode()) % _OTHER_WORDS


def codes_of(words: Sequence[Any]) -> dict[Any, int]:
    return {word: words.index(word) + 1 for word in words}


def as_number(value: object) -> float:
    if not value:
        return 0
    if isinstance(value, (int, float)):
        return value
    if isinstance(value, Mapping):
        return sum(map(as_number, value.values()))
    return len(value) if isinstance(value, list | tuple) else 1
