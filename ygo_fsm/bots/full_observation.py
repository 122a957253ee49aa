"""What the `full` encoding adds: each card's facts, one's own remaining deck, recent moves, and the open question."""

from collections import deque
from collections.abc import Iterable, Sequence
from struct import Struct
from typing import Any

import numpy as np

from ygo_fsm.bots.layout import Asking
from ygo_fsm.bots.observation import HIDDEN, UNLISTED, Array, Encoder, as_number, code_of, stable_code
from ygo_fsm.core.game import Game
from ygo_fsm.core.moves import ANSWER, PASS, Decision, Move

RECENT_MOVES = 16
RECENT_COLUMNS = ("player", "turns ago", "verb", "card", "target", "word", "number")
QUESTION_NAMES = ("is question", "is targeting", "may decline", "topic", "card", "effect", "is cost", "picked")
_RECENT_ROW = Struct(f"{len(RECENT_COLUMNS)}f")


class Recollection:
    """The last moves of a game, as each player may know them."""

    def __init__(self, players: Iterable[str]) -> None:
        self.rows = {player: deque[bytes](maxlen=RECENT_MOVES) for player in players}

    def note(self, move: Move, turn: int, encoder: Encoder) -> None:
        verb, card, _, target, _, word, number = encoder.option_row(move, {})
        for viewer, rows in self.rows.items():
            seat = encoder.seats[viewer][move.player]
            if viewer == move.player:
                row = seat, turn, verb, card, target, word, number
            elif move.verb in (PASS, ANSWER):
                continue  # that a player was asked at all would tell what they hold
            elif move.verb in encoder.layout.open_verbs:
                row = seat, turn, verb, card, HIDDEN if target == UNLISTED else target, word, number
            else:
                row = seat, turn, verb, card and HIDDEN, target and HIDDEN, 0, 0
            rows.appendleft(_RECENT_ROW.pack(*row))

    def table(self, viewer: str, turn: int) -> Array:
        rows = self.rows[viewer]
        table = np.zeros((RECENT_MOVES, len(RECENT_COLUMNS)), np.float32)
        if rows:
            table.data.cast("B")[: len(rows) * len(rows[0])] = b"".join(rows)
            ages = table[: len(rows), 1]
            np.subtract(turn, ages, out=ages)
        return table


class Extras:
    """The further keys of a `full` observation, and the names of their columns."""

    recent_columns, question_names = RECENT_COLUMNS, QUESTION_NAMES

    def __init__(self, encoder: Encoder) -> None:
        self.encoder, layout = encoder, encoder.layout
        flags = [f"{name}: {word}" for name, words in layout.fact_flags.items() for word in words]
        self.fact_columns = (*layout.fact_numbers, *layout.fact_words, *flags)
        self.shapes = {
            "facts": (encoder.rows, len(self.fact_columns)),
            "deck": (layout.rows_a_player,),
            "recent": (RECENT_MOVES, len(RECENT_COLUMNS)),
            "question": (len(QUESTION_NAMES),),
        }
        # A card's file is loaded when it is first met, so the table fills as the games go by.
        self._facts = np.zeros((len(encoder.card_names), len(self.fact_columns)), np.float32)
        self._met = set(range(UNLISTED + 1))
        self._id_column = slice(len(encoder.summary_names), None, len(encoder.card_columns))
        self._shown: dict[str, bytes] = {}
        self._decks: dict[str, tuple[Sequence[Any], Array]] = {}

    def card_facts(self) -> Array:
        """The facts of every card, a row for each id."""
        self._meet(self.encoder.card_id(name) for name in self.encoder.rules.card_names())
        return self._facts.copy()

    def observe(
        self, game: Game, viewer: str, decision: Decision | None, observation: Array, recollection: Recollection
    ) -> dict[str, Array]:
        """`decision` is None unless it is the viewer's."""
        ids = observation[self._id_column].astype(np.intp)
        if (shown := ids.tobytes()) != self._shown.get(viewer):  # at most steps no card has moved
            self._meet(ids.tolist())
            self._shown[viewer] = shown
        return {
            "facts": self._facts.take(ids, axis=0),
            "deck": self._deck(game, viewer),
            "recent": recollection.table(viewer, game.turn),
            "question": self._question(game, decision),
        }

    def _meet(self, ids: Iterable[int]) -> None:
        layout = self.encoder.layout
        for card in set(ids) - self._met:
            facts = layout.facts_of(self.encoder.rules.card_info(self.encoder.card_names[card]).facts)
            numbers = [as_number(facts.get(name)) for name in layout.fact_numbers]
            words = [code_of(facts.get(name), known) for name, known in layout.fact_words.items()]
            flags = [word in (facts.get(name) or ()) for name, known in layout.fact_flags.items() for word in known]
            self._facts[card] = [*numbers, *words, *flags]
            self._met.add(card)

    def _deck(self, game: Game, viewer: str) -> Array:
        """In the order of the ids, which gives no draw away."""
        cards = self.encoder.deck_of(game, viewer)
        if viewer not in self._decks or self._decks[viewer][0] is not cards:
            ids = sorted([self.encoder.card_id(str(card)) for card in cards])[: self.shapes["deck"][0]]
            array = np.zeros(self.shapes["deck"], np.float32)
            array[: len(ids)] = ids
            self._decks[viewer] = cards, array
        return self._decks[viewer][1].copy()

    def _question(self, game: Game, decision: Decision | None) -> Array:
        if decision is None or not decision.is_question:
            return np.zeros(len(QUESTION_NAMES), np.float32)
        asking: Asking = self.encoder.asking(game, decision)
        kind = True, decision.is_targeting, decision.default is not None, stable_code(asking.topic)
        card = 0 if asking.card == "" else self.encoder.card_id(asking.card)
        return np.array([*kind, card, asking.effect, asking.is_cost, asking.picked], np.float32)
