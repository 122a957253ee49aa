"""The counts of a series of games, and win rates with their confidence intervals."""

from collections import Counter
from dataclasses import dataclass, field
from math import sqrt
from statistics import NormalDist
from typing import Any, NamedTuple, Self

from ygo_fsm.bots.chronicle import Details
from ygo_fsm.bots.matchup import Matchup, Outcome

FAILURES_KEPT = 20
Z95 = NormalDist().inv_cdf(0.975)


class Rate(NamedTuple):
    share: float
    low: float
    high: float

    def as_json(self) -> dict[str, float]:
        return {key: round(value, 4) + 0.0 for key, value in self._asdict().items()}


def wilson(hits: int, trials: int) -> Rate:
    """A share with Wilson's 95% score interval, which stays sound near 0 and 1 and for few trials."""
    if not trials:
        return Rate(0.0, 0.0, 1.0)
    centre, scale = hits + Z95**2 / 2, trials + Z95**2
    spread = Z95 * sqrt(hits * (trials - hits) / trials + Z95**2 / 4)
    return Rate(hits / trials, max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale))


@dataclass
class CardCount:
    """One card of one deck, over the games that came to an end. Each count is of games, and not of copies."""

    copies: int
    drawn: int = 0
    """It was in the opening hand, or came there from the deck."""
    used: int = 0
    won_when_drawn: int = 0
    won_when_used: int = 0


@dataclass
class Tally:
    """`games` is the sum of `wins`, `draws`, `unfinished` and `errors`."""

    wins: dict[str, int]
    games: int = 0
    draws: int = 0
    unfinished: int = 0
    errors: int = 0
    turns: int = 0
    decisions: int = 0
    cpu_seconds: float = field(default=0.0, compare=False)
    failures: list[Outcome] = field(default_factory=list, compare=False)
    """The games with the lowest numbers among those that raised an error."""
    stopped: str | None = None
    """Why the series ended early, if it did."""
    ends: Counter[str] = field(default_factory=Counter)
    """How many games ended in each way, such as `life` or `deck_out`."""
    by_first: dict[str, Counter[str]] = field(default_factory=dict)
    """For each deck that went first, who won those games: a deck's letter, or `draw`."""
    cards: dict[str, dict[str, CardCount]] = field(default_factory=dict)
    """By deck and name."""

    @classmethod
    def of(cls, matchup: Matchup) -> Self:
        """Before the first game."""
        lists = {
            letter: Counter([*deck.main, *deck.extra])
            for letter, deck in zip(matchup.letters, matchup.decks, strict=True)
        }
        cards = {letter: {name: CardCount(names[name]) for name in sorted(names)} for letter, names in lists.items()}
        return cls(dict.fromkeys(matchup.letters, 0), cards=cards)

    @property
    def finished(self) -> int:
        return self.games - self.unfinished - self.errors

    def add(self, outcome: Outcome) -> None:
        self.games += 1
        self.turns += outcome.turns
        self.decisions += len(outcome.choices)
        self.cpu_seconds += outcome.cpu_seconds
        if outcome.error:
            self.errors += 1
            self.failures = sorted([*self.failures, outcome])[:FAILURES_KEPT]
        elif outcome.winner is None:
            self.unfinished += 1
        elif outcome.winner in self.wins:
            self.wins[outcome.winner] += 1
        else:
            self.draws += 1
        if outcome.details and outcome.winner:
            self._add_details(outcome.details, outcome.winner)

    def win_rate(self, player: str) -> Rate:
        """Among the games that came to an end, draws included."""
        return wilson(self.wins[player], self.finished)

    def first_player_rate(self) -> Rate:
        """How often the deck that went first won."""
        return wilson(sum(winners[first] for first, winners in self.by_first.items()), self.finished)

    def card_rates(self, player: str, name: str) -> dict[str, Rate | None]:
        """The deck's win rate when the card was `drawn`, `not_drawn` and `used`; None if it never was."""
        card = self.cards[player][name]
        counts = {
            "drawn": (card.won_when_drawn, card.drawn),
            "not_drawn": (self.wins[player] - card.won_when_drawn, self.finished - card.drawn),
            "used": (card.won_when_used, card.used),
        }
        return {case: wilson(wins, games) if games else None for case, (wins, games) in counts.items()}

    def as_json(self) -> dict[str, Any]:
        counts = ("games", "wins", "draws", "unfinished", "errors", "turns", "decisions")
        return {name: getattr(self, name) for name in counts} | {
            "cpu_seconds": round(self.cpu_seconds, 4),
            "win_rates": {player: self.win_rate(player).as_json() for player in self.wins},
            "failures": [{"game": each.number, "error": each.error} for each in self.failures],
            "stopped": self.stopped,
            "ends": dict(sorted(self.ends.items())),
            "by_first": {first: self._first_as_json(first) for first in sorted(self.by_first)},
            "first_player": self.first_player_rate().as_json(),
            "cards": {
                player: {name: self._card_as_json(player, name) for name in cards}
                for player, cards in self.cards.items()
            },
        }

    def _add_details(self, details: Details, winner: str) -> None:
        self.ends[details.end] += 1
        self.by_first.setdefault(details.first, Counter())[winner] += 1
        for player, cards in self.cards.items():
            for name in details.drawn[player] & cards.keys():
                cards[name].drawn += 1
                cards[name].won_when_drawn += player == winner
            for name in details.used[player] & cards.keys():
                cards[name].used += 1
                cards[name].won_when_used += player == winner

    def _first_as_json(self, first: str) -> dict[str, Any]:
        winners = self.by_first[first]
        wins = {player: winners[player] for player in self.wins}
        return {"games": winners.total(), "wins": wins, "draws": winners["draw"]}

    def _card_as_json(self, player: str, name: str) -> dict[str, Any]:
        rates = {case: rate and rate.as_json() for case, rate in self.card_rates(player, name).items()}
        return vars(self.cards[player][name]) | {"win_rates": rates}
