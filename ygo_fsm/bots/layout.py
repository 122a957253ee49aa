"""Which parts of a game's `view` go into an observation."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, repeat
from typing import Any, NamedTuple

from ygo_fsm.core.game import Game
from ygo_fsm.core.moves import Move
from ygo_fsm.core.ruleset import View

SeenCard = Mapping[str, Any]


def cards_of_players(view: View, zone: str) -> Iterator[tuple[str, SeenCard]]:
    return chain.from_iterable([zip(repeat(player), side.get(zone) or ()) for player, side in view["players"].items()])


def deck_in_view(game: Game, player: str) -> Iterable[str]:
    return [card["card"] for card in game.view()["players"][player].get("deck") or ()]


def nothing_more(view: View, viewer: str) -> Sequence[float]:
    return ()


class Asking(NamedTuple):
    """What a question is about."""

    topic: str
    card: str | None = ""
    """The name of the card that asks; None if the player may not see it, and "" if no card does."""
    effect: int = 0
    """The effect's place on that card, counted from 1."""
    is_cost: bool = False
    picked: int = 0


@dataclass(frozen=True)
class Layout:
    zones: Sequence[str] = ("field", "hand", "graveyard", "banished", "extra", "deck")
    """When there are more cards than rows, those of the last zones are left out."""
    counted: Sequence[str] = ()
    """The zones whose sizes are given; by default, `zones`."""
    cards_in: Callable[[View, str], Iterator[tuple[str, SeenCard]]] = cards_of_players
    """Each card of a zone with its player. A card has its name, or None, under `card`, and may have a `key`."""
    numbers: Sequence[str] = ()
    """A card's properties that are numbers or flags. A list or a mapping of numbers counts as its size or sum."""
    words: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """A card's properties that are words, each with the words that it can be."""
    player_numbers: Sequence[str] = ("life",)
    values: Sequence[str] = ("no", "yes")
    """The words that a move can have as its `value`."""
    move_number: Callable[[Move], float] = lambda move: move.value if isinstance(move.value, int) else 0
    """What else tells two options apart."""
    more: Callable[[View, str], Sequence[float]] = nothing_more
    """Whatever else a player sees: always one number for each of `more_names`."""
    more_names: Sequence[str] = ()
    marks: Callable[[View], Mapping[str, int | None]] = lambda view: {}
    """For each of `mark_names`, the key of a card that plays a part just now, such as an attacker."""
    mark_names: Sequence[str] = ()
    named: Callable[[View], Sequence[str | None]] = lambda view: ()
    """The names of the cards that are waiting to resolve, the next one first."""
    rows_a_player: int = 80

    # Only the `full` encoding reads the rest.
    full_numbers: Sequence[str] = ()
    full_words: Mapping[str, Sequence[Any]] = field(default_factory=dict)
    """Further `numbers` and `words`."""
    facts_of: Callable[[Mapping[str, Any]], Mapping[str, Any]] = lambda facts: facts
    """From the `facts` of a card's `card_info` to what the next three name."""
    fact_numbers: Sequence[str] = ()
    fact_words: Mapping[str, Sequence[str]] = field(default_factory=dict)
    fact_flags: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Facts that are lists of words. Each word gets a column."""
    open_verbs: Sequence[str] = ()
    """Those of the moves whose cards every player sees."""
    deck_of: Callable[[Game, str], Iterable[str]] = deck_in_view
    """The names of the cards left in a player's deck."""

    def in_full(self) -> "Layout":
        return replace(self, numbers=(*self.numbers, *self.full_numbers), words={**self.words, **self.full_words})
