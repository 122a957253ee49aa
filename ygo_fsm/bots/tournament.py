"""A round robin: every deck against every other."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from pathlib import Path
from typing import Any, NamedTuple, Self

from ygo_fsm.bots.matchup import Matchup, Outcome, one_for_each, playable_deck, rule_set_of, warning_once
from ygo_fsm.bots.players import Bot
from ygo_fsm.bots.simulation import simulate_all
from ygo_fsm.bots.tally import Rate, Tally, wilson
from ygo_fsm.core.decks import Deck
from ygo_fsm.files.errors import InputError

MOST_DECKS = 64


class Record(NamedTuple):
    """One deck's wins among its games that came to an end."""

    wins: int
    games: int

    @property
    def rate(self) -> Rate:
        return wilson(self.wins, self.games)

    def as_json(self) -> dict[str, Any]:
        return {"wins": self.wins, "games": self.games, "win_rate": self.rate.as_json()}


@dataclass
class Tournament:
    """Build one with `Tournament.of`, and `play` it. Decks go by their places in `names`."""

    names: list[str]
    matchups: dict[tuple[int, int], Matchup]
    """The earlier deck of a pair is its A."""
    tallies: dict[tuple[int, int], Tally] = field(default_factory=dict)

    @classmethod
    def of(
        cls,
        rules: str,
        decks: Sequence[Deck | str | Path],
        players: Bot | Sequence[Bot] = "lookahead",
        seed: int = 0,
        **terms: Any,
    ) -> Self:
        """`players` is one for all decks, or one each. `terms` are fields of `Matchup`."""
        if not 2 <= len(decks) <= MOST_DECKS:
            raise InputError(f"a tournament is for 2 to {MOST_DECKS} decks, not {len(decks)}")
        bots = one_for_each(players, len(decks))
        rule_set, matchups = rule_set_of(rules, terms.get("machines")), {}
        loaded = [playable_deck(deck, rule_set) for deck in decks]
        with warning_once(rule_set, loaded):
            # With one seed for all pairs, a deck would draw the same hands against every opponent.
            for own, (a, b) in enumerate(combinations(range(len(decks)), 2), seed):
                pair = [loaded[a], loaded[b]]
                matchups[a, b] = Matchup.of(rules, pair, [bots[a], bots[b]], seed=own, alternate=True, **terms)
        return cls(_told_apart([deck.name or "deck" for deck in loaded]), matchups)

    def play(
        self, games: int, jobs: int = 1, scheduler: Any = None, on_game: Callable[[Outcome], object] | None = None
    ) -> Self:
        """Each pair plays `games` games, going first in turn. The rest is as for `simulate`."""
        tell = (lambda _, outcome: on_game(outcome)) if on_game else None
        tallies = simulate_all(list(self.matchups.values()), games, jobs, scheduler, tell)
        self.tallies = dict(zip(self.matchups, tallies, strict=True))
        return self

    def record(self, deck: int, opponent: int | None = None) -> Record:
        """Against one opponent, or against all."""
        wins = games = 0
        for other in range(len(self.names)) if opponent is None else [opponent]:
            if tally := self.tallies.get((min(deck, other), max(deck, other))):
                wins, games = wins + tally.wins["A" if deck < other else "B"], games + tally.finished
        return Record(wins, games)

    def ranking(self) -> list[int]:
        """The best deck first."""
        return sorted(range(len(self.names)), key=lambda deck: -self.record(deck).rate.share)

    def as_json(self) -> dict[str, Any]:
        decks = range(len(self.names))
        records = [[self.record(deck, other) for other in decks] for deck in decks]
        return {
            "decks": self.names,
            "standings": [{"deck": self.names[deck]} | self.record(deck).as_json() for deck in self.ranking()],
            "matrix": [[round(each.rate.share, 4) if each.games else None for each in row] for row in records],
            "pairs": [
                {"A": self.names[a], "B": self.names[b], "seed": self.matchups[a, b].seed} | tally.as_json()
                for (a, b), tally in self.tallies.items()
            ],
        }


def _told_apart(names: list[str]) -> list[str]:
    return [f"{name} ({names[: n + 1].count(name)})" if names.count(name) > 1 else name for n, name in enumerate(names)]
