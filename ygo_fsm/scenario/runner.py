"""Plays a script on a game, one transition at a time. It knows no game: the scenario's dialect does."""

import copy
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Literal, NamedTuple, Self

from ygo_fsm.chart.model import is_inside
from ygo_fsm.core.game import MAX_FORCED_TRANSITIONS, Game
from ygo_fsm.core.moves import CONCEDE, Decision, Move
from ygo_fsm.core.refusals import Refusal
from ygo_fsm.files.errors import InputError, Origin, nearest
from ygo_fsm.scenario.answering import Answerer, Queue, Queued
from ygo_fsm.scenario.blame import why_not_taken
from ygo_fsm.scenario.checked import CheckedScenario
from ygo_fsm.scenario.progress import Beat as Beat
from ygo_fsm.scenario.progress import Progress
from ygo_fsm.scenario.promises import rehearse
from ygo_fsm.scenario.schema import NEXT_DECISION, NEXT_TURN, OPTION, Line

_SHORT_RUN = 2_000
"""Transitions, which is some forty turns. A longer run can be undone only within its turn."""


class Stop(NamedTuple):
    status: Literal["ok", "illegal", "error"]
    line: int | None = None
    message: str | None = None
    reasons: tuple[Refusal, ...] = ()


class Runner(Progress):
    """Call `step` until `stop` is set, or `run`. `game` may be looked at or cloned at any point, but not played."""

    def __init__(self, scenario: CheckedScenario, game: Game) -> None:
        super().__init__(scenario, game)
        self.queue: Queue = ()
        self.stop: Stop | None = None
        self.opening: Game = game.clone()
        """The game before its first transition."""
        self._answerer = Answerer(scenario.dialect, scenario.means, scenario.ids)
        self._planned: tuple[tuple[Move, ...], ...] = ()
        """The moves that remain of the waiting line, and those of the lines that go with it."""
        self._promised: Queue | None = None
        """The waiting line's `target`, as it is to be queued, once it has been found good."""
        self._broken: Stop | None = None
        """Set if the waiting line would have been taken but for its `target`."""
        self._needless: Queue = ()
        self._passed_over: Mapping[Queued, str] = {}
        """Why a question that was answered without it did not take a queued answer."""
        self._looks_ahead = True

    @property
    def unused(self) -> Queue:
        """The answers that no question has taken."""
        return tuple(sorted(self._needless + self.queue, key=lambda each: each.line))

    def why_unused(self, answer: Queued) -> str | None:
        if answer in self._needless:
            return "The effect reaches that card without targeting it."
        return self._passed_over.get(answer)

    def warnings(self) -> list[str]:
        """What the scenario asked for and did not get, in a run that ended `ok`."""
        if self.stop is None or self.stop.status != "ok":
            return []
        found = [
            f"Unused: line {each.line} names {each.answer}, and no question took it. {self.why_unused(each) or ''}"
            for each in self.unused
        ]
        found += [f"Unused: `chance` has {each}, and nothing fell that way." for each in self.game.position.chance]
        if self.scenario.until_states and not self._has_arrived():
            found.append(f"The game ended before play came to `until: {self.scenario.file.until}`.")
        return [each.rstrip() for each in found]

    def run(self) -> Self:
        while self.step():
            pass
        return self

    def step(self) -> Beat | None:
        """Takes one transition; or sets `stop` and returns None."""
        self.stop = self.stop or self._reason_to_stop()
        if self.stop:
            return None
        game, taken = self.game, self.taken
        self._forget_old_turns()
        decision, turn, turn_player = game.decision, game.turn, game.position.turn_player
        try:
            move = None if decision is None else self._choose(decision)
            if decision is not None and move is None:
                self.stop = self._cannot_pass(decision)
                return None
            transition = game.concede(move.player, run_on=False) if move and move.verb == CONCEDE else game.step(move)
        except InputError as error:
            self.stop = Stop("error", None, str(error.at(self._where())))
            return None
        line = self.taken if self.taken > taken else None
        if line is not None:
            self._after_last_line = (game.turn, game.state, game.position.log)
        self.beats.append(Beat(turn, turn_player, decision, move, line, transition, game.position.log))
        return self.beats[-1]

    def clone(self) -> Self:
        """An independent run at the same point."""
        twin = copy.copy(self)
        twin.game, twin.beats = self.game.clone(), self.beats.copy()
        return twin

    def _forget_old_turns(self) -> None:
        """Blame goes back over one turn at most, and a long game's past positions would slow all that follows."""
        if len(self.beats) > _SHORT_RUN and self.beats[-1].turn < self.game.turn:
            self.game.forget()

    def _reason_to_stop(self) -> Stop | None:
        game = self.game
        if len(self.beats) >= MAX_FORCED_TRANSITIONS * 10:
            return Stop("error", None, f"{self._where()}: play goes on without end in {game.state}")
        if self.line is not None:
            return self._illegal() if game.over or game.turn > self.line_turn else None
        return self._finished() if game.over or self._has_arrived() else None

    def _has_arrived(self) -> bool:
        scenario = self.scenario
        if states := scenario.until_states:
            return bool(self.beats) and any(state in states for state in self.beats[-1].transition.entered)
        if scenario.file.until == NEXT_TURN:
            return self.game.turn > self._turn_of_last_line
        if scenario.file.until == NEXT_DECISION:
            return self.game.decision is not None and len(self.game.decision.options) > 1
        return scenario.dialect.is_settled(self.game)

    def _finished(self) -> Stop:
        return self._slip(self.queue) or Stop("ok")

    def _slip(self, answers: Queue) -> Stop | None:
        """A misspelt answer is bad input: it must not be dropped, nor get a ruling."""
        scenario = self.scenario
        names = [*scenario.ids, *(placed.entry.card for placed in scenario.placed)]
        for _, answer, line, _ in answers:
            is_name = isinstance(answer, str) and answer not in scenario.dialect.players
            if is_name and nearest(scenario.parse(answer)[1], names):
                key = "target" if answer in scenario.script[line - 1].target else "choose"
                if error := scenario.misspelling(answer, scenario.where("script", line - 1, key)):
                    return Stop("error", None, str(error))
        return None

    def _illegal(self, stuck: bool = False) -> Stop:
        if self.line and (slip := self._slip(self._answers_of(self.line)[: len(self.line.promises)])):
            return slip
        if self._broken or not self._looks_ahead:
            return self._broken or Stop("illegal", self.taken + 1)
        message, reasons = why_not_taken(self, stuck)
        return Stop("illegal", self.taken + 1, message, tuple(reasons))

    def _cannot_pass(self, decision: Decision) -> Stop:
        if self._broken or (self.line is not None and not decision.is_question):
            return self._illegal(stuck=True)
        words = list(dict.fromkeys(map(str, decision.options)))
        need = f"must answer ({decision.prompt})" if decision.is_question else "may not pass"
        place = self.game.rules.chart.where(self.game.state)
        cause = f"{decision.player} {need} in {place}, and no line says how; the options are: {'; '.join(words)}"
        if unused := [str(each.answer) for each in self.queue if each.player == decision.player]:
            cause += f". The answers given do not fit: {'; '.join(unused)}"
        elif other := next((each for each in self.queue if self.option_named(each.answer, decision)), None):
            cause += f". Line {other.line} answers for {other.player}; add a line with `by: {decision.player}`"
        return Stop("error", None, str(InputError(cause, self._where())))

    def _where(self) -> Origin:
        return self.scenario.where("script", max(self.taken - 1, 0))

    def _choose(self, decision: Decision) -> Move | None:
        line = self.line
        if line is not None and not self._planned and self._fits(line, decision):
            if line.verb is not None:
                self._planned = self._plan(line, decision)
            elif self._keeps_promises(line, None):
                self._take(line)
        if line is not None and self._planned:
            moves, self._planned = self._planned[0], self._planned[1:]
            if len(moves) > 1:
                self._planned = (moves[1:], *self._planned)
            else:
                self._take(line)
            return moves[0] if moves else self._choose(decision)
        if decision.is_question:
            return self._answer(decision)
        if line is None and len(decision.options) == 1 and self.scenario.file.until == NEXT_DECISION:
            return decision.options[0]
        return decision.default

    def _plan(self, line: Line, decision: Decision) -> tuple[tuple[Move, ...], ...]:
        """The moves of the waiting line and of those that go with it; none if it is not legal now."""
        scenario = self.scenario
        try:
            if plan := scenario.dialect.plan(scenario, self.game, self.lines_ahead):
                if line.promises and not plan.refusals:
                    self._break(line, [Refusal("script.target", f"`{line.verb}` takes no target.")])
                return () if plan.refusals or line.promises else tuple(map(tuple, plan.lines))
            meant = self.moves_meant(self.game, line, decision.options)
            if not meant and (forced := decision.default) and self.moves_meant(self.game, line, [forced], legal=False):
                self._break(line, self.objections(self.game, line, forced))
            return next((((move,),) for move in meant if self._keeps_promises(line, move)), ())
        except InputError as error:
            raise error.at(self.scenario.where("script", self.taken)) from None

    def _fits(self, line: Line, decision: Decision) -> bool:
        game = self.game
        if line.by != decision.player or game.turn != self.line_turn or not self.is_in_time(game, line):
            return False
        if line.verb != OPTION and decision.is_question != (line.verb is None):
            return False
        if decision.is_aside and line.verb is None and not any(self.option_named(a, decision) for a in line.answers):
            return False
        states = self.scenario.line_states[self.taken]
        if states and not any(is_inside(game.state, state) for state in states):
            return False
        return line.link is None or line.link == self.scenario.dialect.height(game) + (not decision.is_question)

    def _keeps_promises(self, line: Line, move: Move | None) -> bool:
        if not line.promises:
            return True
        own = self._answers_of(line)
        promised, others = own[: len(line.promises)], own[len(line.promises) :]
        if move and len(promised) == 1 and self.scenario.means(self.game, promised[0].answer, move.target):
            self._promised = ()
            return True
        outcome = rehearse(self._answerer, self.game, move, promised, self.queue + others)
        if not outcome.refusals:
            self._promised = outcome.promises
            self._needless += outcome.needless
        elif outcome.is_final or not self._taken_later(move, promised):
            self._break(line, outcome.refusals)
            return False
        return True

    def _break(self, line: Line, refusals: Sequence[Refusal]) -> None:
        if refusals and not self._broken:
            place = self.game.rules.chart.where(self.game.state)
            message = f"{line.as_written()} ({place}): {' '.join(map(str, refusals))}"
            self._broken = Stop("illegal", self.taken + 1, message, tuple(refusals))

    def _taken_later(self, move: Move | None, promised: Queue) -> bool:
        """Whether the lines that follow would let a pick be made before play settles, though passing would not."""
        if move is None or self.taken + 1 == len(self.scenario.script):
            return False
        twin = self._twin()
        twin._planned = ((move,),)
        while twin.step() and set(promised) & set(twin.queue) and not self.scenario.dialect.is_settled(twin.game):
            pass
        return twin.taken > self.taken and set(promised).isdisjoint(twin.queue)

    def _twin(self) -> Self:
        """A run that takes each answer at its word, to see what would come of it."""
        twin = copy.copy(self)
        twin.game, twin.beats, twin._looks_ahead = self.game.clone(), self.beats[-1:], False
        return twin

    def _answers_of(self, line: Line) -> Queue:
        return tuple(Queued(line.by, answer, self.taken + 1) for answer in line.answers)

    def _take(self, line: Line) -> None:
        own, count = self._answers_of(line), len(line.promises)
        # A target goes first, or an answer left over from an earlier line could take its place.
        self.queue = (own[:count] if self._promised is None else self._promised) + self.queue + own[count:]
        self.taken += 1
        self._turn_of_last_line = self.game.turn
        self._promised = self._broken = None

    def _answer(self, decision: Decision) -> Move | None:
        move, self.queue = self._answerer.take(self.game, decision, self.queue)
        if move is None and self._looks_ahead and any(option.card for option in decision.options):
            self._note_passed_over(decision)
        return move or self._implied_yes(decision) or self._answerer.unasked(self.game, decision)

    def _note_passed_over(self, question: Decision) -> None:
        dialect, means = self.scenario.dialect, partial(self.scenario.means, self.game)
        for each in self.queue:
            if each.player != question.player or self.scenario.misspelling(each.answer, self._where()):
                continue
            is_meant = question.is_targeting or dialect.lies_among(self.game, each.answer, means)
            if is_meant and (reasons := dialect.why_not_picked(self.game, each.answer, means)):
                self._passed_over = {**self._passed_over, each: " ".join(map(str, reasons))}

    def _implied_yes(self, decision: Decision) -> Move | None:
        """Naming a card for an optional choice means yes, unless a later question would take that answer."""
        yes = next((move for move in decision.options if move.value == "yes" and move.card is None), None)
        if yes is None or not self._looks_ahead:
            return None
        if not (wanted := self._answerer.taken_after(self.game, yes, self.queue)):
            return None
        twin = self._twin()
        while wanted in twin.queue and twin.step():
            pass
        return yes if wanted in twin.queue else None

    def option_named(self, answer: int | str, decision: Decision) -> Move | None:
        """The first of a question's options that an answer in a script means."""
        return self._answerer.option_named(self.game, decision, answer, self.queue)
