"""What the deck tools need to know about one game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from ygo_fsm.core.decks import Deck, deck_of
from ygo_fsm.core.ruleset import RuleSet
from ygo_fsm.files.errors import InputError, Origin
from ygo_fsm.games.typed_lists import MAX_COPIES as MAX_COPIES
from ygo_fsm.games.typed_lists import Lines as Lines
from ygo_fsm.games.typed_lists import counted as counted
from ygo_fsm.games.typed_lists import is_comment as is_comment
from ygo_fsm.games.typed_lists import read_typed as read_typed

LINK = "ydke://"
AROUND_A_LINK = " \t\r\n'\"`<>\u2018\u2019\u201c\u201d"
"""Windows' command prompt hands single quotes on to the program, and chat programs add marks of their own."""


class Finding(NamedTuple):
    rule: str
    message: str
    origin: Origin | None = None


@dataclass
class Report:
    """What `check_deck` found. A deck is fit to play if it has no `problems`; `notes` do not count against it."""

    figures: dict[str, int | str] = field(default_factory=dict)
    """Sizes and the like, in the order in which they are shown."""
    problems: list[Finding] = field(default_factory=list)
    notes: list[Finding] = field(default_factory=list)


class BanList(NamedTuple):
    """A file of limits on cards, and which of its lists is meant. Without a file, a bundled list's name, or "none"."""

    file: str | Path | None = None
    name: str | None = None


class DeckFormat:
    """A game overrides what it needs, as `FORMAT` in `games/<game>/decks/format.py`.

    That module is imported to recognise any game's file, so it must be quick to import. The game's sample decks are the
    files `games/<game>/data/decks/NAME.txt`; a first line that is a comment describes the deck.
    """

    usual_rules: ClassVar[str] = ""
    """The rule set by which a deck is checked if none is given."""

    def recognises(self, lines: Lines) -> bool:
        """Whether a list is surely this game's. It is asked when no rule set is given."""
        return False

    def read(self, lines: Lines, name: str) -> Deck:
        """Raises InputError for a damaged file, but keeps cards that it does not know, so that all can be reported."""
        return deck_of(read_typed(lines), name)

    def require_named(self, deck: Deck) -> None:
        """Raises InputError if `read` could not put a name to a card that would be dealt."""

    def why_unplayable(self, name: str, rules: RuleSet[Any]) -> str | None:
        try:
            rules.card_info(name)
        except InputError as error:
            return error.cause
        return None

    def is_of_its_time(self, deck: Deck, rules: RuleSet[Any]) -> bool:
        """False if a sample deck has kinds of card that the rule set lacks. It is then not offered."""
        return True

    def check(self, deck: Deck, rules: RuleSet[Any], ban_list: BanList | None) -> Report:
        """The deck's figures, and the rules of deck building that it breaks. The caller adds the unplayable cards."""
        if ban_list:
            raise InputError(f"{rules.name} has no lists of forbidden cards")
        return Report({"main": len(deck.main), "side": len(deck.side)})

    def preparation(self, decks: Sequence[Deck]) -> Callable[[], object] | None:
        """What another process must call before it can deal these decks. It is pickled, and may be called often."""
        return None


def is_link(text: str) -> bool:
    return text.lstrip(AROUND_A_LINK).lower().startswith(LINK)
