"""One question about one card, which can be put at any moment of a game."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ygo_fsm.core.game import Game
from ygo_fsm.core.moves import Move, Ref
from ygo_fsm.core.names import names_of, whole_name
from ygo_fsm.core.refusals import Refusal
from ygo_fsm.files.errors import InputError, unknown
from ygo_fsm.files.names import forgiven
from ygo_fsm.files.spellings import same_word
from ygo_fsm.judge.answers import Use
from ygo_fsm.judge.desk import Named, desk_of
from ygo_fsm.judge.moments import is_window
from ygo_fsm.scenario import Scenario
from ygo_fsm.scenario.dialect import Identity, dialect_of


class Hearing(NamedTuple):
    """How a question stands at one moment, for the copy of the card that comes nearest to being usable."""

    game: Game
    uses: tuple[Use, ...]
    reasons: tuple[Refusal, ...]

    @property
    def distance(self) -> tuple[int, ...]:
        """Smaller is nearer to legal, and to the moment that someone asking has in mind."""
        asked = [use for use in self.uses if use.asked]
        return min((distance(self.game, use) for use in asked), default=(2,))

    def only(self, move: Move) -> "Hearing":
        uses = tuple(use._replace(asked=use.move == move) for use in self.uses)
        return Hearing(self.game, uses, tuple(reason for use in uses if use.asked for reason in use.reasons))


def distance(game: Game, use: Use) -> tuple[int, ...]:
    out_of_turn = game.decision is None or game.decision.player != use.move.player
    timing = sum(reason.about_timing for reason in use.reasons)
    return not use.legal, not is_window(game), out_of_turn, _is_misplaced(game, use), timing, len(use.reasons)


@dataclass(frozen=True)
class Question:
    name: str
    holder: str | None = None
    number: int | None = None
    """One piece of cardboard, wherever it goes."""
    verb: str | None = None
    target: str | None = None

    def is_about(self, game: Game, move: Move) -> bool:
        if move.card is None or move.card.name != self.name or self.holder not in (None, move.player):
            return False
        if self.number is None:
            return True
        identity = _identity(game, move.card)
        return identity is None or identity.number == self.number

    def hear(self, game: Game) -> Hearing:
        copies: dict[Ref | None, list[Move]] = {}
        options = game.decision.options if game.decision and is_window(game) else ()
        moves = desk_of(game.rules.chart.game).moves(game, self.target)
        for move in dict.fromkeys(move for move in (*moves, *options) if self.is_about(game, move)):
            copies.setdefault(move.card, []).append(move)
        hearings = [self._hear_copy(game, moves) for moves in copies.values()]
        return min(hearings, key=lambda each: each.distance, default=Hearing(game, (), self._no_move(game)))

    def is_legal(self, game: Game) -> bool:
        """As `hear`, but quick where the card is not among the options at all."""
        if game.decision is None or not is_window(game):
            return False
        offered = desk_of(game.rules.chart.game).may_be_offered(game, game.decision.options)
        return any(self.is_about(game, move) for move in offered) and not self.hear(game).reasons

    def _hear_copy(self, game: Game, moves: Sequence[Move]) -> Hearing:
        desk = desk_of(game.rules.chart.game)
        meant = desk.asked_about(game, moves)
        if self.verb or self.target:
            fitting = [move for move in moves if self.verb in (None, move.verb)]
            fitting = [move for move in fitting if self.target is None or desk.aims_at(game, move, self.target)]
            meant = [move for move in fitting if move in meant] or fitting
        uses = [Use(move, tuple(desk.against(game, move)), move in meant) for move in moves]
        if any(use.asked and not _is_misplaced(game, use) for use in uses):
            uses = [use._replace(asked=False) if _is_misplaced(game, use) else use for use in uses]
        asked = [use for use in uses if use.asked]
        if any(use.legal for use in asked):
            return Hearing(game, tuple(uses), ())
        reasons = tuple(dict.fromkeys(reason for use in asked for reason in use.reasons))
        return Hearing(game, tuple(uses), reasons or self._no_move(game))

    def _no_move(self, game: Game) -> tuple[Refusal, ...]:
        if game.over:
            return tuple(game.why_not(None))
        if self.target:
            return (Refusal("judge.no_target", f"No move of {self.name} can be aimed at {self.target} here."),)
        if self.verb:
            return (Refusal("judge.no_move", f"{self.name} has no move of the kind {self.verb!r}."),)
        whose = f"{self.holder} has no {self.name}" if self.holder else f"There is no {self.name}"
        return (Refusal("judge.no_move", f"{whose} here with a move to make."),)


def question_about(
    card: str | Ref, games: Sequence[Game], scenario: Scenario | None, verb: str | None, target: str | None
) -> Question:
    """`card` is a name, `B/NAME`, a scenario's id, or a `Ref` of the last of `games`."""
    game = games[-1]
    verbs = game.rules.table.events
    if verb is not None and verbs and verb not in verbs:
        if not (meant := same_word(verb, verbs, {})):
            raise unknown("move", verb, verbs)
        verb = meant
    names: set[str] = set()
    if isinstance(card, str) or target is not None:
        names = {name for each in {games[0], game} for name in _names_in_play(each)}
        names |= {name for entry in game.log for name in entry.event.card_names()}
    if target is not None:
        target = _target(target, names, game, scenario)
    if isinstance(card, Ref):
        identity = _identity(game, card)
        return Question(card.name, None, identity.number if identity else None, verb, target)
    if scenario and card in scenario.ids:
        written = scenario.placed[scenario.ids[card]].entry.card
        return Question(forgiven(written, names) or written, None, scenario.ids[card], verb, target)
    holder, slash, word = card.partition("/")
    if slash and len(holder) == 1 and holder.upper() not in game.players and card not in names:
        raise unknown("player", holder, game.players)
    if not (slash and holder.upper() in game.players):
        holder, word = "", card
    return Question(_name_in_play(word, names, game), holder.upper() or None, None, verb, target)


def _target(word: str, names: set[str], game: Game, scenario: Scenario | None) -> str:
    """A word that names nothing is a slip, and must not be answered with a no."""
    number = scenario.ids.get(word) if scenario else None
    holder, slash, rest = word.partition("/")
    is_held = bool(slash) and holder.upper() in game.players
    written = scenario.placed[number].entry.card if scenario and number is not None else rest if is_held else word
    if not desk_of(game.rules.chart.game).is_target(game, written):
        written = whole_name(written, game.rules, names)
    if word.upper() not in game.players and (name := forgiven(written, names)):
        named = Named(name)
        named.holder, named.number = holder.upper() if is_held else None, number
        return named
    if word.upper() in game.players or (not is_held and desk_of(game.rules.chart.game).is_target(game, word)):
        return word
    try:
        return game.rules.card_info(written).name
    except InputError:
        raise unknown("target", word, [*game.players, *sorted(names)]) from None


def _name_in_play(word: str, names: set[str], game: Game) -> str:
    word, same = whole_name(word, game.rules, names), names_of(game.rules).same
    if exact := next((name for name in names if same(word, name)), None):
        return exact
    try:
        absent = game.rules.card_info(word).name
    except InputError:
        if name := forgiven(word, names, any_part=True):
            return name
        raise unknown("card", word, sorted(names)) from None
    raise InputError(f"{absent} is not in this game: give it to a player, or ask `when` about it")


def _names_in_play(game: Game) -> Iterator[str]:
    yield from (move.card.name for move in game.moves() if move.card)
    for side in game.view()["players"].values():
        for zone in side.values():
            if isinstance(zone, list):
                yield from (card["card"] for card in zone if isinstance(card, Mapping) and card.get("card"))


def _identity(game: Game, card: Ref) -> Identity | None:
    try:
        return dialect_of(game.rules.chart.game).identify(game, card)
    except LookupError:  # a trigger whose card has moved on since
        return None


def _is_misplaced(game: Game, use: Use) -> bool:
    misplaced = dialect_of(game.rules.chart.game).misplaced
    return any(reason.rule in misplaced for reason in use.reasons)
