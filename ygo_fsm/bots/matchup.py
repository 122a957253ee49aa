"""One game of a series: everything about it follows from the series' seed and its number."""

import time
import traceback
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cache
from hashlib import blake2b
from pathlib import Path
from random import Random
from string import ascii_uppercase
from typing import Any, NamedTuple, Self

from ygo_fsm.bots.chronicle import Chronicle, Details
from ygo_fsm.bots.players import Bot, Player
from ygo_fsm.bots.tactics import tactics_of
from ygo_fsm.core.decks import Deck, DeckWarning, warn_of_illegal_decks
from ygo_fsm.core.game import Game
from ygo_fsm.core.moves import Move
from ygo_fsm.core.registry import load_rules
from ygo_fsm.core.ruleset import RuleSet
from ygo_fsm.files.errors import InputError
from ygo_fsm.games.decks import format_of, load_deck, require_playable

MAX_TURNS = 500
MAX_DECISIONS_A_TURN = 5000
"""Players who keep choosing a loop never end their turn, so a limit on turns alone would not stop them."""


class _Result(NamedTuple):
    number: int
    winner: str | None
    """The letter of the winning deck, "draw", or None for a game that was cut off or raised an error."""
    turns: int
    choices: tuple[int, ...]
    """Each move's place among its options, which is enough to replay the game."""
    cpu_seconds: float
    error: str | None = None


class Outcome(_Result):
    """One game's result. It unpacks as those six fields."""

    details: Details | None = None
    """Of a game that came to an end."""


@dataclass(frozen=True)
class Matchup:
    """Build one with `Matchup.of`. Its decks are called A, B, ... in their order, wherever they sit in a game."""

    rules: str
    decks: tuple[Deck, ...]
    players: tuple[Bot, ...]
    seed: int = 0
    alternate: bool = False
    """Whether the decks take turns to go first. Otherwise A always does."""
    max_turns: int = MAX_TURNS
    settings: Mapping[str, Any] = field(default_factory=dict)
    machines: str | None = None
    preparations: tuple[Callable[[], object], ...] = ()
    """What another process must call before it plays, such as declaring a user's cards."""

    @classmethod
    def of(
        cls, rules: str, decks: Sequence[Deck | str | Path], players: Bot | Sequence[Bot] = "random", **terms: Any
    ) -> Self:
        """Raises InputError for anything that would make every game fail. `terms` are the other fields."""
        rule_set = rule_set_of(rules, terms.get("machines"))
        loaded = tuple(playable_deck(deck, rule_set) for deck in decks)
        bots = one_for_each(players, len(decks))
        matchup = cls(rules, loaded, bots, **terms)
        for bot in bots:
            Player(bot)  # one that cannot be found or made fails here, and not in every game
        require_settings(rule_set, matchup.settings)
        rule_set.deal(loaded, 0, **matchup.deal_options(1))
        warn_of_illegal_decks(rule_set, loaded)
        own = format_of(rule_set.chart.game).preparation(loaded)
        return replace(matchup, preparations=(*matchup.preparations, *([own] if own else [])))

    @property
    def rule_set(self) -> RuleSet[Any]:
        return rule_set_of(self.rules, self.machines)

    @property
    def letters(self) -> str:
        return ascii_uppercase[: len(self.decks)]

    def seed_of(self, number: int) -> int:
        return int.from_bytes(blake2b(f"{self.seed}/{number}".encode(), digest_size=6).digest())

    def seating(self, number: int) -> list[int]:
        """The index of the deck in each seat."""
        count = len(self.decks)
        return [(seat + (number - 1) * self.alternate) % count for seat in range(count)]

    def deal_options(self, number: int) -> dict[str, Any]:
        return tactics_of(self.rule_set.chart.game).deal_options(self.settings, Random(f"{self.seed_of(number)}/deal"))

    def start(self, number: int) -> Game:
        decks = [self.decks[index] for index in self.seating(number)]
        options = self.deal_options(number)
        return Game.new(self.rule_set, decks, self.seed_of(number), history=False, check_decks=False, **options)

    def play(self, number: int) -> Outcome:
        """Games count from 1. An error in the engine, a card or a bot ends only this game."""
        began, choices = time.thread_time(), list[int]()
        game = winner = error = details = None
        try:
            game = self.start(number)
            seats = dict(zip(game.players, self.seating(number), strict=True))
            bots = {seat: Player(self.players[n], f"{self.seed_of(number)}/{seat}") for seat, n in seats.items()}
            chronicle = tactics_of(game.rules.chart.game).chronicle(game)
            self._play_out(game, bots, choices, chronicle)
            details = self._details(chronicle, seats) if game.over else None
            winner = self.letters[seats[game.winner]] if game.winner in seats else game.winner
        except (Exception, SystemExit) as fault:
            frame = traceback.extract_tb(fault.__traceback__)[-1]
            error = f"{type(fault).__name__}: {fault} ({Path(frame.filename).name}:{frame.lineno})"
        turns = min(game.turn, self.max_turns) if game else 0
        outcome = Outcome(number, winner, turns, tuple(choices), time.thread_time() - began, error)
        outcome.details = details
        return outcome

    def play_all(self, numbers: Sequence[int]) -> list[Outcome]:
        """What a worker is asked to do."""
        for prepare in self.preparations:
            prepare()
        return [self.play(number) for number in numbers]

    def scenario(self, outcome: Outcome) -> dict[str, Any]:
        """A scenario's values that replay a game exactly, up to and including a move on which the engine failed."""
        from ygo_fsm.scenario import record_new_game

        number, seating = outcome.number, self.seating(outcome.number)
        decks, moves = [self.decks[index] for index in seating], self._moves(outcome)
        data = record_new_game(self.rule_set, decks, self.seed_of(number), moves, **self.deal_options(number))
        title = f"Game {number} of seed {self.seed}: {' against '.join(deck.name or 'a deck' for deck in decks)}"
        ending = {}
        if outcome.winner:
            seats = dict(zip((self.letters[index] for index in seating), self.start(number).players, strict=True))
            ending = {"expect": {"winner": seats.get(outcome.winner, outcome.winner)}}
        return {"title": title} | data | ending

    def _play_out(self, game: Game, bots: Mapping[str, Player], choices: list[int], chronicle: Chronicle) -> None:
        turn, limit = -1, 0
        while (decision := game._decision) is not None:
            if game.position.turn != turn:
                turn, limit = game.turn, len(choices) + MAX_DECISIONS_A_TURN
            if turn > self.max_turns or len(choices) >= limit:
                return
            choices.append(bots[decision.player].pick(game))
            game.play(move := decision.options[choices[-1]])
            chronicle.note(move)

    def _details(self, chronicle: Chronicle, seats: Mapping[str, int]) -> Details:
        letters = {seat: self.letters[index] for seat, index in seats.items()}
        drawn = {letter: frozenset(chronicle.drawn[seat]) for seat, letter in letters.items()}
        used = {letter: frozenset(chronicle.used[seat]) for seat, letter in letters.items()}
        return Details(letters[chronicle.first], chronicle.way_of_ending(), drawn, used)

    def _moves(self, outcome: Outcome) -> list[Move]:
        game, moves = self.start(outcome.number), list[Move]()
        for choice in outcome.choices:
            if moves:  # the last move is never played here, for it may be the one that fails
                game.play(moves[-1])
            assert game.decision is not None
            moves.append(game.decision.options[choice])
        return moves


def one_for_each(players: Bot | Sequence[Bot], decks: int) -> tuple[Bot, ...]:
    bots: tuple[Any, ...] = tuple(players) if isinstance(players, list | tuple) else (players,)
    if len(bots) not in (1, decks):
        raise InputError(f"{decks} decks need one player for all or one each, not {len(bots)}")
    return bots * decks if len(bots) == 1 else bots


def require_settings(rules: RuleSet[Any], settings: Mapping[str, Any]) -> None:
    for name in settings:
        if name not in tactics_of(rules.chart.game).settings:
            raise InputError(f"{rules.name} has no choice of {name}")


@contextmanager
def warning_once(rules: RuleSet[Any], decks: Sequence[Deck]) -> Iterator[None]:
    """Around the building of many matchups, each of which would warn of the same illegal deck."""
    with warnings.catch_warnings(action="ignore", category=DeckWarning):
        yield
    warn_of_illegal_decks(rules, decks)


def playable_deck(source: Deck | str | Path, rules: RuleSet[Any]) -> Deck:
    deck = source if isinstance(source, Deck) else load_deck(source, rules)
    require_playable(deck, rules)
    return deck


@cache
def rule_set_of(name: str, machines: str | None) -> RuleSet[Any]:
    return load_rules(name, machines)
