"""One way in which a question plays out, with the choices that its script leaves open."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from ygo_fsm.core.events import entries
from ygo_fsm.core.game import Game
from ygo_fsm.core.moves import PASS, Decision, Move
from ygo_fsm.core.refusals import Refusal
from ygo_fsm.files.errors import InputError, Origin
from ygo_fsm.judge.answers import Happening
from ygo_fsm.judge.desk import desk_of
from ygo_fsm.judge.questions.case import Case, Script
from ygo_fsm.scenario import Runner, Scenario
from ygo_fsm.scenario.answering import Answerer
from ygo_fsm.scenario.sentences.actions import Action
from ygo_fsm.scenario.sentences.scripting import USING
from ygo_fsm.scenario.sentences.table import Piece

MOST_RUNS = 160


class Open(NamedTuple):
    """A choice that the script did not make."""

    beat: int
    taken: int
    game: Game
    moves: list[Move]
    made: Move | None
    """What was done for want of a line; None if the run stopped there."""


class TooOpen(Exception):
    def __init__(self, choice: Open | None) -> None:
        self.choice = choice


@dataclass(eq=False)
class Way:
    case: Case
    script: Script
    scenario: Scenario
    runner: Runner
    games: list[Game] = field(default_factory=list)
    """The position before each transition, and after the last."""
    open: list[Open] = field(default_factory=list)

    @property
    def failed(self) -> int | None:
        """The place of the line that could not be taken."""
        stop = self.runner.stop
        return stop.line - 1 if stop and stop.status == "illegal" and stop.line else None

    @property
    def failed_action(self) -> Action | None:
        return None if self.failed is None else self.script.actions[self.failed]

    @property
    def reasons(self) -> tuple[Refusal, ...]:
        return self.runner.stop.reasons if self.runner.stop else ()

    @cached_property
    def happenings(self) -> list[Happening]:
        return desk_of(self.case.rules.chart.game).happenings(self.runner.game.log)

    def number(self, piece: Piece) -> int | None:
        """A card's number in the scenario. One that is made in play has that of the first of its name."""
        if piece in self.case.places:
            return [each[1:] for each in self.scenario.placed].index(self.case.places[piece])
        made = [each for each in self.happenings if each.name == piece.name and each.kind != "summoned"]
        return next((each.card for each in made or self.happenings if each.name == piece.name), None)

    def place_of(self, action: Action) -> int:
        return next(place for place, each in enumerate(self.script.actions) if each is action)

    def beat_of(self, place: int) -> int | None:
        return next((n for n, beat in enumerate(self.runner.beats) if beat.line == place + 1), None)

    def is_chained(self, action: Action) -> bool:
        """Whether a move was made directly on top of the line before it."""
        beat, before = self.beat_of(self.place_of(action)), self.beat_of(self.place_of(action) - 1)
        if beat is None or before is None:
            return False
        dialect, game = self.scenario.dialect, self.games[beat]
        since = entries(game.position.log, since=self.games[before].position.log)
        return dialect.height(game) > 0 and all(dialect.role(entry.event) != "resolving" for entry in since)

    @property
    def progress(self) -> tuple[int, ...]:
        """Greater for a run that gets further, or is nearer to going on."""
        done = sum(each is not None for each in self.script.actions[: self.runner.taken])
        is_vague = any(each.rule.startswith("script.") for each in self.reasons)
        lacks = sum(not each.about_timing for each in self.reasons)
        return done, self.failed is None, not self.is_decked, not is_vague, -lacks, -len(self.reasons)

    def is_better_than(self, other: "Way") -> bool:
        """Whether it gets further, or has only some of the same rules against it."""
        own, theirs = ({each.rule for each in way.reasons} for way in (self, other))
        return self.progress[:3] > other.progress[:3] or (self.progress[:3] == other.progress[:3] and own < theirs)

    @property
    def is_decked(self) -> bool:
        game = self.runner.game
        sides = game.view()["players"] if game.over else {}
        return any(not side["deck"] and side["life"] > 0 and game.winner != player for player, side in sides.items())


class Runs:
    """Plays a case's scripts, up to `MOST_RUNS` of them."""

    def __init__(self, case: Case) -> None:
        self.case, self.count = case, 0
        self.last_choice: Open | None = None
        """The one to blame if the runs are used up."""
        self._desk = desk_of(case.rules.chart.game)

    def play(self, script: Script) -> Way:
        self.count += 1
        if self.count > MOST_RUNS:
            raise TooOpen(self.last_choice)
        scenario = Scenario(self.case.data(script), self.case.rules, Origin("question"))
        runner = scenario.runner()
        way, offered = Way(self.case, script, scenario, runner), set[object]()
        while True:
            game, taken, waiting = runner.game.clone(), runner.taken, len(runner.queue)
            way.games.append(game)
            beat = runner.step()
            if game.decision and (beat or (runner.stop and runner.stop.status == "error")):
                queued = waiting + sum(len(line.answers) for line in scenario.script[taken : runner.taken])
                made = beat.move if beat else None
                moves = self._left_open(way, game, game.decision, made, len(runner.queue) < queued, offered)
                way.open += [Open(len(way.games) - 1, taken, game, moves, made)] if moves else []
            if beat is None:
                break
        if runner.stop and runner.stop.status == "error" and not (way.open and way.open[-1].made is None):
            raise InputError(str(runner.stop.message).removeprefix("question: "))
        return way

    def _left_open(
        self, way: Way, game: Game, decision: Decision, made: Move | None, is_answered: bool, offered: set[object]
    ) -> list[Move]:
        if decision.is_question:
            if is_answered or made not in (None, decision.default):
                return []
            last = way.script.actions[way.runner.taken - 1] if way.runner.taken else None
            if decision.is_aside or (made and made.card is None and last and last.method and last.aims):
                return []  # a zone that the text does not mind, or more materials than it names
            choices = Answerer(way.scenario.dialect, way.scenario.means).choices(game, decision)
            choices = self._sparing(way, game, choices)
            is_idle = made is not None and made.card is None and made.value != "no" and not any(e.card for e in choices)
            return [] if is_idle else [each for each in choices if each != made]
        if made is None:
            return list(decision.options) if len(decision.options) == 1 else []
        told = [
            way.number(each.piece)
            for each in self.case.actions
            if each.piece and each.verb in USING and each.piece.is_placed
        ]
        told += [way.number(each) for each in self.case.reading.declined]
        found = []
        for move in decision.options if made.verb == PASS else ():
            if move.card and self._desk.is_trigger(game, move) and (game.turn, move) not in offered:
                offered.add((game.turn, move))
                found += [] if way.scenario.dialect.identify(game, move.card).number in told else [move]
        return found

    def _sparing(self, way: Way, game: Game, choices: list[Move]) -> list[Move]:
        """Nobody pays with a card that they are about to use."""
        later = [
            each.piece
            for each in way.script.actions[way.runner.taken :]
            if each and each.piece and each.piece.zone == "hand"
        ]
        needed = {way.number(each) for each in later if each.is_placed}
        identify = way.scenario.dialect.identify
        return [each for each in choices if not each.card or identify(game, each.card).number not in needed] or choices
