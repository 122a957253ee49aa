"""What the judge's desk needs to know about one game. Every method has a default that knows no game."""

from collections.abc import Hashable, Sequence
from typing import Any

from ygo_fsm.chart.model import Chart
from ygo_fsm.core.events import Event, LogEntry
from ygo_fsm.core.game import Game
from ygo_fsm.core.moves import Move, Ref
from ygo_fsm.core.names import names_of
from ygo_fsm.core.refusals import Refusal
from ygo_fsm.core.registry import game_part
from ygo_fsm.core.ruleset import RuleSet
from ygo_fsm.files.errors import folded
from ygo_fsm.judge.answers import Effect, Happening, Note
from ygo_fsm.judge.probing import probe
from ygo_fsm.scenario.answering import Answerer, Queued
from ygo_fsm.scenario.dialect import dialect_of
from ygo_fsm.scenario.promises import rehearse


class Named(str):
    """The name in `why --target`, which may mean one player's copy of a card, or one piece of cardboard."""

    holder: str | None = None
    number: int | None = None


class Aimed(str):
    """A move's `detail` that also says which target the question has in mind, though the game asks for it later."""

    move: Move
    target: str


def aimed(move: Move, target: str) -> Move:
    detail = Aimed(f"{move}, targeting {target}")
    detail.move, detail.target = move, target
    return move._replace(wording="{detail}", detail=detail)


def is_named(game: Game, target: int | str, card: Ref | None) -> bool:
    """Whether a target means this card. A face-down card goes by its own name too."""
    if card is None:
        return False
    identity = dialect_of(game.rules.chart.game).identify(game, card)
    if isinstance(target, Named):
        if target.number is not None:
            return target.number == identity.number
        if target.holder not in (None, identity.holder):
            return False
    own = [name for name in (card.name, identity.name, *identity.other_names) if folded(name) == folded(str(target))]
    return any(names_of(game.rules).same(str(target), name) for name in own)


def against_its_target(game: Game, move: Move, target: str) -> list[Refusal]:
    """Why a move that is legal could not pick a target."""
    answerer = Answerer(dialect_of(game.rules.chart.game), is_named)
    return list(rehearse(answerer, game, move, (Queued(move.player, target, 0),)).refusals)


class Desk:
    """Subclass it in `judge/games/<game>.py`, override what the game does better, and name an instance `DESK`.

    The reasons themselves come from `RuleSet.conceivable_moves` and `RuleSet.refusals`: a rule's number belongs in
    its `Refusal`.
    """

    def moves(self, game: Game, target: str | None) -> Sequence[Move]:
        """`why`: the moves that could be asked about. It may raise InputError for a `target` that cannot exist."""
        return game.moves()

    def against(self, game: Game, move: Move) -> list[Refusal]:
        """`why`: every rule against one of `moves`, which may stand for several decisions in a row."""
        return game.why_not(move)

    def may_be_offered(self, game: Game, options: Sequence[Move]) -> Sequence[Move]:
        """`why`: the moves that could be legal at a window with these options. Other cards are not looked at."""
        return options

    def asked_about(self, game: Game, moves: Sequence[Move]) -> Sequence[Move]:
        """`why`: of one card's conceivable moves, those that "may it be used?" means."""
        return moves

    def aims_at(self, game: Game, move: Move, target: str) -> bool:
        """`why --target`: whether a move is aimed at this card, player or square."""
        words = [move.target.name if move.target else None, move.value]
        return folded(target) in [folded(str(word)) for word in words if word is not None]

    def is_target(self, game: Game, word: str) -> bool:
        """`why --target`: whether a word that is no card's or player's name can mean something, such as a square."""
        return "/" in word or any(map(str.isdigit, word))

    def notes(self, games: Sequence[Game]) -> list[Note]:
        """`why`: what did not happen, and how numbers add up. `games` are the moments so far, oldest first."""
        return []

    def obstacles(self, game: Game, card: str, reasons: Sequence[Refusal], using: Sequence[int] = ()) -> list[Note]:
        """`why` and `ask`: what lies behind the rules against a card. `using` are its materials, by number."""
        return []

    def negator(self, game: Game, number: int) -> str | None:
        """`ask`: the card that is negating the effects of the card with this number."""
        return None

    def happenings(self, log: Sequence[LogEntry]) -> list[Happening]:
        """`ask`: a log in the terms that questions are put in."""
        return []

    def is_trigger(self, game: Game, move: Move) -> bool:
        """`ask`: whether an option is a triggered effect, which a player who says nothing of it might still use."""
        return False

    def why_allowed(self, game: Game, move: Move) -> list[Note]:
        """`ask`: the rules by which a legal move has its moment."""
        return []

    def answer_kinds(self, game: Game, is_rough: bool) -> Sequence[Hashable] | None:
        """`solve`: for each option of a question, a key that is equal where they come to the same, or roughly so."""
        return None

    def prolong(self, game: Game) -> None:
        """`why`: changes a throwaway clone so that passing for two more turns does not end it, as by an empty deck."""

    def effects(self, rules: RuleSet[Any], card: str) -> list[Effect]:
        """`when`: each effect of a card, with its windows. By default they are found by passing through two turns."""
        return probe(rules, card)

    def rulebook_step(self, chart: Chart, path: str) -> str:
        """`when` and `compare`: the step that a rulebook would name for a state."""
        return chart.steps(path)[-1].path

    def is_compared(self, event: Event) -> bool:
        """`compare`: whether runs part at an event that one has and the other lacks. Mere bookkeeping does not."""
        return True


def desk_of(game: str) -> Desk:
    desk: Desk = game_part(game, "desk", "ygo_fsm.judge.games") or Desk()
    return desk
