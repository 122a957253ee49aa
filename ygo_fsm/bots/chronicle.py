"""What a series notes of each game for its statistics: the cards that were drawn and used, and how it ended."""

import re
from collections.abc import Iterator, Mapping
from typing import ClassVar, NamedTuple

from ygo_fsm.core.events import GameEnded
from ygo_fsm.core.game import Game
from ygo_fsm.core.moves import ANSWER, Move


class Details(NamedTuple):
    """Of one finished game. Decks go by their letters, and cards by their names."""

    first: str
    end: str
    drawn: Mapping[str, frozenset[str]]
    used: Mapping[str, frozenset[str]]


class Chronicle:
    """Follows one game that keeps no history, so that its log holds only what the last move led to."""

    ends: ClassVar[Mapping[str, str]] = {}
    """The name of each way to end, by words of the reason that the log gives."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.first = game.players[0]
        self.drawn = {player: set[str]() for player in game.players}
        self.used = {player: set[str]() for player in game.players}
        self._note_hands()
        self.read_log()

    def note(self, move: Move) -> None:
        """Called once the move has been played."""
        if move.card and move.verb != ANSWER:
            self.used[move.player].add(move.card.name)
        self.read_log()

    def read_log(self) -> None:
        """A game that knows its events reads them here, which is quicker and misses no card."""
        self._note_hands()

    def events(self) -> Iterator[object]:
        """The newest first."""
        log = self.game.position.log
        while log is not None:
            _, _, event, log = log
            yield event

    def way_of_ending(self) -> str:
        reason = next((event.reason for event in self.events() if isinstance(event, GameEnded)), "other")
        players = "|".join(map(re.escape, self.game.players))
        known = (name for words, name in self.ends.items() if words in reason)
        return next(known, re.sub(rf"\b({players})\b", "a player", reason))

    def _note_hands(self) -> None:
        for player, side in self.game.view().get("players", {}).items():
            self.drawn[player].update(card["card"] for card in side.get("hand") or ())
