"""Compares two versions of a deck on the same seeds, and says whether the difference is more than luck."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from math import erfc, sqrt
from pathlib import Path
from typing import Any, Self

from ygo_fsm.bots.matchup import Matchup, Outcome, playable_deck, rule_set_of, warning_once
from ygo_fsm.bots.players import Bot
from ygo_fsm.bots.simulation import simulate_all
from ygo_fsm.bots.tally import Z95, Rate, Tally, wilson
from ygo_fsm.core.decks import Deck
from ygo_fsm.files.errors import InputError

_HALVINGS = 40


@dataclass
class Pairs:
    """Games that both versions played to an end, from one seed and seat. A draw counts as not won."""

    both: int = 0
    only_old: int = 0
    only_new: int = 0
    neither: int = 0

    def add(self, old_won: bool, new_won: bool) -> None:
        self.both += old_won and new_won
        self.only_old += old_won and not new_won
        self.only_new += new_won and not old_won
        self.neither += not (old_won or new_won)

    @property
    def count(self) -> int:
        return self.both + self.only_old + self.only_new + self.neither

    @property
    def old(self) -> Rate:
        return wilson(self.both + self.only_old, self.count)

    @property
    def new(self) -> Rate:
        return wilson(self.both + self.only_new, self.count)

    @property
    def difference(self) -> Rate:
        """The new version's win rate less the old one's, with Tango's 95% score interval for paired shares."""
        if not self.count:
            return Rate(0.0, -1.0, 1.0)
        seen = (self.only_new - self.only_old) / self.count
        return Rate(seen, self._last_plausible(seen, -1.0), self._last_plausible(seen, 1.0))

    @property
    def p_value(self) -> float:
        """McNemar's test, two-sided. It is under 0.05 just when the interval leaves out 0."""
        apart = self.only_new + self.only_old
        return erfc(abs(self.only_new - self.only_old) / sqrt(2 * apart)) if apart else 1.0

    @property
    def verdict(self) -> str:
        """Of the new version: `better`, `worse` or `unclear`."""
        return "unclear" if self.p_value >= 0.05 else "better" if self.only_new > self.only_old else "worse"

    def as_json(self) -> dict[str, Any]:
        rates = {"old": self.old.as_json(), "new": self.new.as_json(), "difference": self.difference.as_json()}
        test = {"p_value": float(f"{self.p_value:.3g}"), "verdict": self.verdict}
        return {"pairs": self.count, "won_by": dict(vars(self))} | rates | test

    def _last_plausible(self, inside: float, outside: float) -> float:
        for _ in range(_HALVINGS):
            middle = (inside + outside) / 2
            inside, outside = (middle, outside) if self._is_plausible(middle) else (inside, middle)
        return inside

    def _is_plausible(self, gap: float) -> bool:
        count, gained, lost = self.count, self.only_new, self.only_old
        slope = (2 * count - gained + lost) * gap - gained - lost
        likeliest_loss = (sqrt(max(slope**2 + 8 * count * lost * gap * (1 - gap), 0)) - slope) / (4 * count)
        return (gained - lost - count * gap) ** 2 <= Z95**2 * count * (2 * likeliest_loss + gap * (1 - gap))


@dataclass
class Comparison:
    """Build one with `Comparison.of`, and `play` it."""

    matchups: list[tuple[Matchup, Matchup]]
    """For each opponent, the old version's and the new one's. The version is deck A."""
    total: Pairs = field(default_factory=Pairs)
    by_opponent: list[Pairs] = field(default_factory=list)
    tallies: list[Tally] = field(default_factory=list)
    """Against each opponent, the old version's and then the new one's."""

    @classmethod
    def of(
        cls,
        rules: str,
        old: Deck | str | Path,
        new: Deck | str | Path,
        opponents: Sequence[Deck | str | Path],
        players: Bot | Sequence[Bot] = "lookahead",
        seed: int = 0,
        **terms: Any,
    ) -> Self:
        """`players` is one for all, or the versions' and the opponents'. `terms` are fields of `Matchup`."""
        if not opponents:
            raise InputError("name at least one deck for the two versions to play against")
        rule_set = rule_set_of(rules, terms.get("machines"))
        first, second = aligned(playable_deck(old, rule_set), playable_deck(new, rule_set))
        rivals = [playable_deck(deck, rule_set) for deck in opponents]

        def against(deck: Deck, place: int) -> Matchup:
            return Matchup.of(rules, [deck, rivals[place]], players, seed=seed + place, alternate=True, **terms)

        with warning_once(rule_set, [first, second, *rivals]):
            return cls([(against(first, place), against(second, place)) for place in range(len(opponents))])

    def play(
        self, games: int, jobs: int = 1, scheduler: Any = None, on_game: Callable[[Outcome], object] | None = None
    ) -> Self:
        """Each version plays `games` games against each opponent. The rest is as for `simulate`."""
        self.total, self.by_opponent = Pairs(), [Pairs() for _ in self.matchups]
        waiting: dict[tuple[int, int], str | None] = {}

        def pair_off(series: int, outcome: Outcome) -> None:
            opponent, is_new = divmod(series, 2)
            if (key := (opponent, outcome.number)) not in waiting:
                waiting[key] = outcome.winner
            elif (other := waiting.pop(key)) and outcome.winner:
                old, new = (other, outcome.winner) if is_new else (outcome.winner, other)
                for pairs in (self.total, self.by_opponent[opponent]):
                    pairs.add(old == "A", new == "A")
            if on_game:
                on_game(outcome)

        every = [matchup for versions in self.matchups for matchup in versions]
        self.tallies = simulate_all(every, games, jobs, scheduler, pair_off)
        return self

    @property
    def changes(self) -> dict[str, int]:
        """How many more copies of each card the new version has; fewer is below 0."""
        old, new = (Counter([*each.decks[0].main, *each.decks[0].extra]) for each in self.matchups[0])
        return {name: new[name] - old[name] for name in sorted(old | new) if new[name] != old[name]}

    def as_json(self) -> dict[str, Any]:
        opponents = [
            {"deck": old.decks[1].name, "seed": old.seed} | pairs.as_json()
            for (old, _), pairs in zip(self.matchups, self.by_opponent, strict=True)
        ]
        return self.total.as_json() | {"changes": self.changes, "opponents": opponents}


def aligned(old: Deck, new: Deck) -> tuple[Deck, Deck]:
    """The cards that both hold come first and in one order, so that a seed shuffles them into the same places."""

    def in_step(deck: Deck) -> Deck:
        parts = {}
        for part in ("main", "extra"):
            shared = Counter(getattr(old, part)) & Counter(getattr(new, part))
            parts[part] = (*shared.elements(), *(Counter(getattr(deck, part)) - shared).elements())
        return replace(deck, main=parts["main"], extra=parts["extra"])

    return in_step(old), in_step(new)
