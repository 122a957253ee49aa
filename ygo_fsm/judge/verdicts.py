"""`why`: may this card be used, and if not, what is in the way?"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from typing import Any

from ygo_fsm.chart.model import is_inside
from ygo_fsm.core.game import Game
from ygo_fsm.core.moves import Move, Ref
from ygo_fsm.core.refusals import Refusal
from ygo_fsm.core.ruleset import RuleSet
from ygo_fsm.files.errors import InputError
from ygo_fsm.judge.answers import Chance, Note, Use, Verdict
from ygo_fsm.judge.asking import Hearing, Question, distance, question_about
from ygo_fsm.judge.desk import desk_of
from ygo_fsm.judge.moments import Moment, described, earlier, is_window, passing_on, play_through
from ygo_fsm.judge.windows import in_words
from ygo_fsm.scenario import Runner, Scenario, load_scenario
from ygo_fsm.scenario.chaining import chained_unasked
from ygo_fsm.scenario.citing import cited
from ygo_fsm.scenario.schema import Line

Source = Game | Scenario | str | Path | Mapping[str, Any]
_TURNS_AHEAD = 2
_FEW_WINDOWS = 4


def why(
    source: Source,
    card: str | Ref,
    at: str | None = None,
    *,
    turn: int | None = None,
    after: int | None = None,
    verb: str | None = None,
    target: str | None = None,
    brief: bool = False,
) -> Verdict:
    """Whether a card may be used in a game right now, or in a scenario where its script ends.

    `card` is a name, `B/NAME`, a scenario's id or a move's `card`. In a scenario, `at`, `turn` and `after` (a line's
    number) pick another moment. `verb` and `target` ask about one kind of move. `brief` leaves out the other chances
    and the notes, which take most of the time. The game is not changed.
    """
    if isinstance(source, Game):
        if (at, turn, after) != (None, None, None):
            raise InputError("`at`, `turn` and `after` pick a moment of a scenario; a game is asked about as it stands")
        question = question_about(card, [source], None, verb, target)
        games = [source] if brief else [*earlier(source, source.turn - 1), source]
        return _verdict(question, question.hear(source), games, len(games) - 1, brief)
    return _Inquiry(_scenario(source), card, verb, target).verdict(at, turn, after, brief)


def explain(source: Source) -> list[Note]:
    """What did not happen in a game or scenario, why each chain has its order, and how the numbers add up."""
    if isinstance(source, Game):
        return desk_of(source.rules.chart.game).notes([*earlier(source, source.turn - 1), source])
    runner, moments = _played(_scenario(source))
    notes = desk_of(runner.game.rules.chart.game).notes([each.game for each in moments])
    chained = [Note("chained", str(each), (each.card, each.below)) for each in chained_unasked(runner)]
    return [*notes, *chained, *_illegal_line(runner)]


def _scenario(source: Scenario | str | Path | Mapping[str, Any]) -> Scenario:
    return source if isinstance(source, Scenario) else load_scenario(source)


def _played(scenario: Scenario) -> tuple[Runner, list[Moment]]:
    runner, moments = play_through(scenario)
    if runner.stop and runner.stop.status == "error":
        raise InputError(str(runner.stop.message))
    return runner, moments


def _illegal_line(runner: Runner) -> list[Note]:
    stop = runner.stop
    if stop is None or stop.status != "illegal":
        return [Note("warning", warning) for warning in runner.warnings()]
    return [Note("illegal_line", f"Line {stop.line} of the script is illegal. {stop.message}")]


class _Inquiry:
    """A scenario's moments, then those that passing would bring, and the ways to pick among them."""

    def __init__(self, scenario: Scenario, card: str | Ref, verb: str | None, target: str | None) -> None:
        self.scenario = scenario
        self.runner, self.moments = _played(scenario)
        self.played = len(self.moments)
        last = self.moments[-1]
        self.question = question_about(card, [each.game for each in self.moments], scenario, verb, target)
        prolong = desk_of(scenario.rules.chart.game).prolong
        self.moments += [Moment(game, last.lines_taken) for game in passing_on(last.game, last.game.turn + 1, prolong)]
        self.games = [each.game for each in self.moments]

    def verdict(self, at: str | None, turn: int | None, after: int | None, brief: bool) -> Verdict:
        is_at_end = (at, turn, after) == (None, None, None)
        if is_at_end and self.runner.line is not None:
            return self._at_illegal_line(self.runner.line, brief)
        places = self._at_end() if is_at_end else self._picked(at, turn, after)
        if not places:
            return self._never_there(at, turn)
        place, hearing = self._best(places)
        verdict = _verdict(self.question, hearing, self.games[: max(self.played, place + 1)], place, brief)
        if place >= self.played and not is_at_end:
            verdict = replace(verdict, where=f"{verdict.where} The script has ended, and everyone has passed since.")
        return replace(verdict, notes=(*verdict.notes, *_illegal_line(self.runner)))

    def _best(self, places: Sequence[int]) -> tuple[int, Hearing]:
        """The first moment at which it is legal. Of equal refusals, the latest knows most of what has happened."""
        hearings = [(place, self.question.hear(self.games[place])) for place in places]
        return min(hearings, key=lambda pair: (pair[1].distance, -pair[0] if pair[1].reasons else pair[0]))

    def _at_end(self) -> list[int]:
        end = self.played - 1
        if states := self.scenario.until_states:
            inside = list(takewhile(lambda n: self._is_in(n, states), range(end, len(self.games))))
            if any(is_window(self.games[n]) for n in inside):
                return inside
        return self._same_moment(end)

    def _same_moment(self, start: int) -> list[int]:
        """The next window, and those that follow while priority only changes hands."""
        first = next((n for n in range(start, len(self.games)) if is_window(self.games[n])), start)
        steps, log = self.scenario.rules.chart.steps, self.games[first].position.log
        step = steps(self.games[first].state)[-1]

        def is_same(place: int) -> bool:
            game = self.games[place]
            return game.position.log is log and steps(game.state)[-1] is step

        return list(takewhile(is_same, range(first, len(self.games))))

    def _picked(self, at: str | None, turn: int | None, after: int | None) -> list[int]:
        states = tuple(self.scenario.rules.chart.find_all(at)) if at is not None else ()
        if turn is not None and turn < 0:
            raise InputError(f"there is no turn {turn}")
        if after is not None and not 0 <= after <= self.runner.taken:
            raise InputError(f"there is no moment after line {after}: the script takes {self.runner.taken}")
        places = [
            n
            for n, (game, taken) in enumerate(self.moments)
            if turn in (None, game.turn) and after in (None, taken) and (not states or self._is_in(n, states))
        ]
        if not places:
            return []
        if after is not None and not states:
            return self._same_moment(places[0])
        # The script may end inside the state; a later visit counts only if the script makes none.
        on_the_way = [n for n in places if n < self.played]
        start = on_the_way[-1] + 1 if on_the_way else places[0]
        return on_the_way + list(takewhile(set(places).__contains__, range(start, len(self.games))))

    def _at_illegal_line(self, line: Line, brief: bool) -> Verdict:
        """A script that breaks off ends at the moment that its illegal line aims for."""
        runner, question = self.runner, self.question
        place, move, is_reached = self._aimed_for(line)
        game, games = self.games[place], self.games[: self.played]
        lead = f"Line {runner.taken + 1} of the script, which is illegal,"
        remark = f"{lead} aims for this moment." if is_reached else f"{lead} is waiting."
        if question.verb or question.target or not self._names_the_card(line, game):
            place, hearing = self._best(self._same_moment(place))
            verdict = _verdict(question, hearing, self.games[: max(self.played, place + 1)], place, brief)
            return replace(verdict, where=f"{verdict.where} {remark}", notes=(*verdict.notes, *_illegal_line(runner)))
        target = move.target.name if move and move.target else None
        question = replace(question, holder=line.by, verb=line.verb, target=target)
        hearing = question.hear(game)
        if move and not hearing.reasons:  # another of its moves is legal, but not the line's
            hearing = hearing.only(move)
        if runner.stop and not (move and is_reached and hearing.reasons):
            hearing = Hearing(game, (), runner.stop.reasons)
        verdict = _verdict(question, hearing, games, place, brief)
        return replace(verdict, where=f"{verdict.where} {remark}")

    def _names_the_card(self, line: Line, game: Game) -> bool:
        own = [move for move in game.moves() if self.question.is_about(game, move) and move.player == line.by]
        words = list(line.cards_named().values())[:1]
        return any(self.scenario.means(game, word, move.card) for word in words for move in own)

    def _aimed_for(self, line: Line) -> tuple[int, Move | None, bool]:
        """Where an illegal line comes nearest to legal, its move there, and whether that is in the state it names."""
        runner, scenario, dialect = self.runner, self.scenario, self.scenario.dialect
        states = scenario.line_states[runner.taken] or scenario.states(dialect.aim(line))
        waiting = [n for n in range(self.played) if self.moments[n].lines_taken == runner.taken]
        windows = [n for n in waiting if is_window(self.games[n]) and self.games[n].turn == runner.line_turn]
        aimed = [n for n in windows if not states or self._is_in(n, states)]
        against, tries = desk_of(scenario.rules.chart.game).against, []
        for place in aimed if line.verb else ():
            game = self.games[place]
            wrong_link = line.link not in (None, dialect.height(game) + 1)
            for move in runner.moves_meant(game, line, game.moves(), legal=False):
                _, _, out_of_turn, *rest = distance(game, Use(move, tuple(against(game, move))))
                tries.append(((out_of_turn, wrong_link, *rest), place, move))
        if not tries:
            return (aimed or windows or waiting)[0], None, bool(aimed)
        _, place, move = min(tries, key=lambda each: each[:2])
        return place, move, True

    def _is_in(self, place: int, states: Sequence[str]) -> bool:
        return any(is_inside(self.games[place].state, state) for state in states)

    def _never_there(self, at: str | None, turn: int | None) -> Verdict:
        chart, end = self.scenario.rules.chart, self.played - 1
        place = chart.where(chart.find_all(at)[0]) if at else f"turn {turn}"
        place += f" in turn {turn}" if at and turn is not None else ""
        reason = Refusal("script.not_reached", f"Play does not come to {place} in this scenario.", True)
        verdict = _verdict(self.question, Hearing(self.games[end], (), (reason,)), self.games[: end + 1], end, True)
        notes = (*_notes(self.question, self.games[: end + 1]), *_illegal_line(self.runner))
        return replace(verdict, where=f"The script ends at {described(self.games[end])}.", notes=notes)


def _verdict(question: Question, hearing: Hearing, games: Sequence[Game], place: int, brief: bool) -> Verdict:
    """`games` are the moments that are known to happen, and `place` is the hearing's among them."""
    game, words = hearing.game, described(hearing.game)
    where = f"{words[0].upper()}{words[1:]}."
    verdict = Verdict(question.name, game.rules.name, game.turn, game.state, where, hearing.reasons, hearing.uses)
    notes = () if brief else _notes(question, games[: place + 1])
    notes = (*desk_of(game.rules.chart.game).obstacles(game, question.name, hearing.reasons), *notes)
    rules = [each.rule for each in (*hearing.reasons, *(reason for use in hearing.uses for reason in use.reasons))]
    rules += [each.rule for each in notes if each.rule]
    verdict = replace(verdict, notes=notes, sources={rule: cited(rule, game.rules.chart, game.state) for rule in rules})
    if brief or verdict.legal:
        return verdict
    last = next((each for each in reversed(games[:place]) if question.is_legal(each)), None)
    verdict = replace(
        verdict, last_chance=_chance(last) if last else None, next_chance=_next_chance(question, games[place:])
    )
    if verdict.next_chance or game.over or (question.target and any(use.legal for use in hearing.uses)):
        return verdict
    notes = (_no_chance(question.name, game.rules), *verdict.notes)
    return replace(verdict, notes=tuple(sorted(notes, key=lambda each: each.kind != "obstacle")))


def _notes(question: Question, games: Sequence[Game]) -> tuple[Note, ...]:
    notes = desk_of(games[-1].rules.chart.game).notes(games)
    return tuple(note for note in notes if question.name in note.cards)


def _chance(game: Game, proviso: str = "") -> Chance:
    return Chance(game.turn, game.state, f"{described(game)}{proviso}.")


def _next_chance(question: Question, games: Sequence[Game]) -> Chance | None:
    if scripted := next((each for each in games[1:] if question.is_legal(each)), None):
        return _chance(scripted)
    prolong = desk_of(games[0].rules.chart.game).prolong
    ahead = passing_on(games[-1], games[0].turn + _TURNS_AHEAD, prolong)
    found = next((each for each in ahead if question.is_legal(each)), None)
    return _chance(found, ", if nothing else is done") if found else None


def _no_chance(card: str, rules: RuleSet[Any]) -> Note:
    """Passing brings no attack and no Summon, so a card that waits for one is told where to expect it."""
    message = "Passing brings no further chance in this turn or the next two."
    if card in rules.card_names():
        effects = desk_of(rules.chart.game).effects(rules, card)
        states = [state for each in effects if each.kind in ("activated", "trigger") for state in each.states]
        if 0 < len(words := in_words(rules.chart, states)) <= _FEW_WINDOWS:
            message += f" Its effects work in: {'; '.join(words)}."
    return Note("no_chance", message, (card,))
