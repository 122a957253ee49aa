"""What the `full` encoding adds: each card's facts, one's own remaining deck, recent moves, and the open question."""

from array import array
from collections.abc import Iterable, Sequence
from struct import Struct

import numpy as np

from ygo_fsm.bots.observation import (
    HIDDEN,
    OPTION_ROW,
    UNLISTED,
    Array,
    Blank,
    Encoder,
    as_number,
    codes_of,
    stable_code,
)
from ygo_fsm.core.game import Game
from ygo_fsm.core.moves import ANSWER, PASS, Decision, Move

RECENT_MOVES = 16
RECENT_COLUMNS = ("player", "turns ago", "verb", "card", "target", "word", "number")
QUESTION_NAMES = ("is question", "is targeting", "may decline", "topic", "card", "effect", "is cost", "picked")
_RECENT_ROW, _QUESTION = Struct(f"{len(RECENT_COLUMNS)}f"), Struct(f"{len(QUESTION_NAMES)}f")
_AGES = slice(RECENT_COLUMNS.index("turns ago"), None, len(RECENT_COLUMNS))


class Recollection:
    """The last moves of a game, as each player may know them."""

    def __init__(self, players: Iterable[str]) -> None:
        self._rows = dict.fromkeys(players, b"")
        self._turn = 0

    def note(self, move: Move, turn: int, encoder: Encoder) -> None:
        if turn != self._turn:
            self._age_to(turn)
        verb, card, _, target, _, word, number = OPTION_ROW.unpack(encoder.option_rows((move,), ()))
        for viewer, older in self._rows.items():
            seat = encoder.seats[viewer][move.player]
            if viewer == move.player:
                row = _RECENT_ROW.pack(seat, 0, verb, card, target, word, number)
            elif move.verb in (PASS, ANSWER):
                continue  # that a player was asked at all would tell what they hold
            elif move.verb in encoder.layout.open_verbs:
                row = _RECENT_ROW.pack(seat, 0, verb, card, HIDDEN if target == UNLISTED else target, word, number)
            else:
                row = _RECENT_ROW.pack(seat, 0, verb, card and HIDDEN, target and HIDDEN, 0, 0)
            self._rows[viewer] = row + older[: (RECENT_MOVES - 1) * _RECENT_ROW.size]

    def rows(self, viewer: str, turn: int) -> bytes:
        """Packed, newest first."""
        if turn != self._turn:
            self._age_to(turn)
        return self._rows[viewer]

    def _age_to(self, turn: int) -> None:
        turns, self._turn = turn - self._turn, turn
        for viewer, rows in self._rows.items():
            numbers = array("f", rows)
            numbers[_AGES] = array("f", [age + turns for age in numbers[_AGES]])
            self._rows[viewer] = numbers.tobytes()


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
        self._met = 0
        self._id_column = slice(len(encoder.summary_names), None, len(encoder.card_columns))
        self._deck, self._recent, self._question = (Blank(*self.shapes[key]) for key in ("deck", "recent", "question"))
        self._decks: dict[str, tuple[Sequence[int], bytes]] = {}

    def card_facts(self) -> Array:
        """The facts of every card, a row for each id."""
        for name in self.encoder.rules.card_names():
            self.encoder.card_id(name)
        self._meet_new_cards()
        return self._facts.copy()

    def observe(
        self, game: Game, viewer: str, decision: Decision | None, observation: Array, recollection: Recollection
    ) -> dict[str, Array]:
        """`decision` is None unless it is the viewer's."""
        if self._met < len(self.encoder.ids):
            self._meet_new_cards()
        ids, last = self.encoder.deck_ids(game, viewer), self._decks.get(viewer)
        if last is None or last[0] is not ids:
            last = self._decks[viewer] = ids, array("f", ids[: self._deck.shape[0]]).tobytes()
        return {
            "facts": self._facts.take(observation[self._id_column].astype(np.intp), 0),
            "deck": self._deck.filled(last[1]),
            "recent": self._recent.filled(recollection.rows(viewer, game.turn)),
            "question": self._question.filled(
                self._asked(game, decision) if decision and decision.is_question else b""
            ),
        }

    def _meet_new_cards(self) -> None:
        layout, ids = self.encoder.layout, self.encoder.ids
        for name, card in list(ids.items())[self._met :]:
            if card != UNLISTED:
                facts = layout.facts_of(self.encoder.rules.card_info(name).facts)
                numbers = [as_number(facts.get(fact)) for fact in layout.fact_numbers]
                words = [codes_of(known).get(facts.get(fact), 0) for fact, known in layout.fact_words.items()]
                flags = [word in (facts.get(fact) or ()) for fact, known in layout.fact_flags.items() for word in known]
                self._facts[card] = [*numbers, *words, *flags]
        self._met = len(ids)

    def _asked(self, game: Game, decision: Decision) -> bytes:
        asking = self.encoder.asking(game, decision)
        kind = True, decision.is_targeting, decision.default is not None, stable_code(asking.topic)
        card = 0 if asking.card == "" else self.encoder.card_id(asking.card)
        return _QUESTION.pack(*kind, card, asking.effect, asking.is_cost, asking.picked)
