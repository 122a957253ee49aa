"""Plays a case's scripts, and every way in which the choices that they leave open could go."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import combinations, product
from typing import NamedTuple

from ygo_fsm.core.events import entries
from ygo_fsm.core.game import Game
from ygo_fsm.core.moves import PASS, Decision, Move
from ygo_fsm.core.position import ForbiddenPosition
from ygo_fsm.core.refusals import Refusal
from ygo_fsm.files.errors import InputError, Origin
from ygo_fsm.judge.answers import Happening
from ygo_fsm.judge.desk import desk_of
from ygo_fsm.judge.questions.case import Case, Script
from ygo_fsm.scenario import Runner, Scenario
from ygo_fsm.scenario.answering import Answerer
from ygo_fsm.scenario.sentences.actions import Action
from ygo_fsm.scenario.sentences.scripting import USING
from ygo_fsm.scenario.sentences.table import OTHER, Piece

MOST_RUNS = 160
_MOST_RUNS_TO_SUPPLY = 120
HIDDEN = ("deck", "hand", "lands", "extra")
_HELPINGS = {"hand": 2, "field": 2}
"""How many times over a zone may be given cards."""
_FATES_OF_A_LINK = ("resolved", "acted", "negated", "lost")
_PUBLIC = ("graveyard", "field")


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


def _idle(way: Way) -> set[int | None]:
    """The cards that triggered in vain, or resolved unhindered and did nothing."""
    cards = {kind: {each.card for each in way.happenings if each.kind == kind} for kind in _FATES_OF_A_LINK}
    return cards["lost"] | (cards["resolved"] - cards["acted"] - cards["negated"])


class Explorer:
    def __init__(self, case: Case) -> None:
        self.case, self.runs = case, 0
        self._desk = desk_of(case.rules.chart.game)
        self._last_choice: Open | None = None

    def play(self, script: Script) -> Way:
        self.runs += 1
        if self.runs > MOST_RUNS:
            raise TooOpen(self._last_choice)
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

    def explore(self, script: Script, since: int = 0, may_supply: bool = True) -> list[Way]:
        """`since` is the first beat whose choice has not been looked at."""
        way = self.play(script)
        if may_supply and (way.failed is not None or way.is_decked):
            way = self.supplied(way)
        return self._branch(self._with_hidden_cards(way) if may_supply else way, since)

    def _with_hidden_cards(self, way: Way) -> Way:
        """A card must not seem to fail only because the text says nothing of a Deck or a hand."""
        for player, zone in product(OTHER, ("deck", "hand")):
            if (player, zone) in self.case.table.closed or (player, zone) in way.script.supplies:
                continue
            is_needed = zone == "deck" and self._searches_in_vain(way, player)
            idle = _idle(way) if way.failed is None and self.runs < _MOST_RUNS_TO_SUPPLY else set()
            if (is_needed or idle) and (other := self._with(way, [(player, zone)])):
                does_more = other.failed is None and (_idle(other) < idle or len(other.open) > len(way.open))
                way = other if is_needed or does_more else way
        return way

    def _searches_in_vain(self, way: Way, player: str) -> bool:
        searchers = {each.name for each in self.case.table.pieces if each.nature.finds_in == "deck"}
        used = {each.name for each in way.happenings if each.kind == "activated" and each.player == player}
        return bool(searchers & used) and not self.case.players[player].get("deck")

    def _branch(self, way: Way, since: int) -> list[Way]:
        choice = next((each for each in way.open if each.beat >= since), None)
        if choice is None:
            return [way]
        self._last_choice, case = choice, self.case
        asked = [way.place_of(each) for each in case.asked]
        is_settled = (
            bool(asked) and choice.taken > max(asked) and not (case.points or any(e.claims for e in case.actions))
        )
        if is_settled and choice.made:
            return self._branch(way, choice.beat + 1)
        found = []
        if choice.made:
            script = way.script.labelled(self._label(choice, choice.made))
            found += self._branch(replace(way, script=script), choice.beat + 1)
        for move in choice.moves:
            script = self._making(way, choice, move)
            is_only = is_settled or (len(choice.moves) == 1 and not choice.made)
            ways = self.explore(script.labelled("" if is_only else self._label(choice, move)), choice.beat + 1)
            if is_settled and any(each.failed is None for each in ways):
                return ways  # any choice that keeps the move's promises will do
            found += [] if is_settled and found else ways
        return found

    def _making(self, way: Way, choice: Open, move: Move) -> Script:
        script, game, place = way.script, choice.game, choice.taken
        assert game.decision
        if not game.decision.is_question:
            line = way.scenario.dialect.line_for(
                game, move, lambda card: self._word(way, game, move._replace(card=card))
            )
            line = {"by": move.player, **(line or {"option": game.decision.options.index(move) + 1})}
            line["at"] = game.rules.chart.steps(game.state)[-1].path
            turn = max((each["turn"] for each in script.lines[:place] if "turn" in each), default=way.games[0].turn)
            return script.with_line(place, line | ({"turn": game.turn} if game.turn != turn else {}))
        word = self._word(way, game, move)
        last = script.lines[place - 1] if place else {}
        if last.get("by") == move.player:
            return script.changed(place - 1, last | {"choose": [*last.get("choose", ()), word]})
        turn = max((each["turn"] for each in script.lines[:place] if "turn" in each), default=way.games[0].turn)
        return script.with_line(
            place, {"by": move.player, "choose": [word], **({"turn": game.turn} if game.turn != turn else {})}
        )

    def _word(self, way: Way, game: Game, move: Move) -> str:
        if move.card is None:
            return str(move.value)
        identity, placed = way.scenario.dialect.identify(game, move.card), way.scenario.placed
        if identity.number < len(placed) and placed[identity.number].entry.id:
            return str(placed[identity.number].entry.id)
        is_shared = len({each.player for each in placed if each.entry.card == identity.name}) > 1
        return f"{identity.holder}/{identity.name}" if is_shared else identity.name

    def _label(self, choice: Open, move: Move) -> str:
        decision = choice.game.decision
        assert decision
        if not decision.is_question:
            cards = " or ".join(dict.fromkeys(str(each.card) for each in choice.moves))
            return f"{move.player} does not use {cards}" if move is choice.made else f"{move.player} uses {move.card}"
        if move.card:
            return f"{move.player} picks {move}"
        if bullet := re.fullmatch(r"\d+: (.*)", str(move)):
            return f"{move.player} chooses to {bullet[1]}"
        return f'{move.player} answers {str(move).lower()} to "{decision.prompt}"'

    def chained_or_not(self, script: Script, start: int = 1) -> list[Way]:
        """A move that is chained only because nothing says otherwise is also tried after that chain."""
        ways = self.explore(script)
        for place in range(start, len(script.lines)):
            action, before, line = script.actions[place], script.actions[place - 1], script.lines[place]
            if not (action and before and action.piece and before.piece and {action.verb, before.verb} <= set(USING)):
                continue
            if action.piece.nature.silences and before.piece in action.aims:
                continue  # that is the point of it
            is_free = line.keys().isdisjoint({"link", "response"}) and action.relation in (None, "then", "now")
            if (
                is_free
                and not (action.is_asked or action.piece.nature.triggers)
                and any(e.is_chained(action) for e in ways)
            ):
                name, other = action.piece.name, before.piece.name
                chained = script.changed(place, line | {"response": True}).labelled(f"{name} is chained to {other}")
                apart = script.changed(place, line | {"link": 1}).labelled(f"{name} is used after {other} resolves")
                return [*self.chained_or_not(chained, place + 1), *self.chained_or_not(apart, place + 1)]
        return ways

    def supplied(self, way: Way, zones: tuple[str, ...] | None = None) -> Way:
        """With unnamed cards in zones of which the text says nothing, as far as that lets play go on."""
        while way.failed is not None or way.is_decked:
            if not way.is_decked and all(each.about_timing for each in way.reasons) and not self._waits(way):
                break
            given = way.script.supplies
            spare = [each for each in self._spare(way, zones) if given.count(each) < _HELPINGS.get(each[1], 1)]
            twice = [(each, each) for each in spare if each[1] in _HELPINGS and each not in given]
            tries = [*([each] for each in spare), *twice, *combinations(spare[:5], 2)]
            if all(each.about_timing for each in way.reasons) and not way.is_decked:
                tries = tries[: len(spare)]
            tried = (self._with(way, each) for each in tries if self.runs < _MOST_RUNS_TO_SUPPLY)
            better = next((each for each in tried if each and each.is_better_than(way)), None)
            better = better or self._with_the_fewest(way, spare)
            if better is None:
                break
            way = better
        return self._with_piles(way) if zones is None else way

    def _with_the_fewest(self, way: Way, spare: list[tuple[str, str]]) -> Way | None:
        """For a card that needs several things at once: all that could be supplied, less what turns out idle."""
        action = way.failed_action
        if not (action and any(each.nature.is_newcomer for each in self.case.table.pieces)):
            return None
        if self.runs + 2 * len(spare) > _MOST_RUNS_TO_SUPPLY:
            return None
        for kept in (spare, [each for each in spare if each != (action.by, "field")]):
            best = self._with(way, kept)
            if best and best.progress[:3] > way.progress[:3]:
                for each in reversed(kept):
                    fewer = [other for other in kept if other != each]
                    if (tried := self._with(way, fewer)) and tried.progress[:3] >= best.progress[:3]:
                        best, kept = tried, fewer
                return best
        return None

    def _with_piles(self, way: Way) -> Way:
        """A Deck or Graveyard of which nothing is said is never the reason for a no, if another lies behind it."""
        piles = (
            [each for each in self._spare(way, None) if each not in way.script.supplies] if way.failed_action else []
        )
        for zone in ("deck", "graveyard"):
            if any(zone.title() in each.message for each in way.reasons):
                other = self._with(way, [each for each in piles if each[1] == zone])
                way = (
                    other if other and other.reasons != way.reasons and other.progress[:3] >= way.progress[:3] else way
                )
        return way

    def _with(self, way: Way, more: Sequence[tuple[str, str]]) -> Way | None:
        try:
            return self.play(replace(way.script, supplies=(*way.script.supplies, *more)))
        except ForbiddenPosition:
            return None

    def _waits(self, way: Way) -> bool:
        """Whether the failed move is a trigger, which is never offered if it would find nothing."""
        return bool(way.failed_action and way.failed_action.piece and way.failed_action.piece.nature.waits)

    def _spare(self, way: Way, zones: tuple[str, ...] | None) -> Iterator[tuple[str, str]]:
        table, action = self.case.table, way.failed_action
        if way.is_decked:
            yield from ((each, "deck") for each in OTHER if (each, "deck") not in table.closed)
            return
        if action is None:
            return
        if zones is None and self.case.summons_wanted(OTHER[action.by]):
            yield OTHER[action.by], "summons"
        is_open = not (action.is_asked and table.is_described)
        # Those who speak of A and B list a whole position. Others seldom mention a Graveyard.
        public = _PUBLIC if is_open else () if table.names_players else ("graveyard",)
        # Nor do they list a field of which they say nothing at all, where today's cards are concerned.
        is_terse = action.piece and action.piece.nature.is_newcomer and not (is_open or table.names_players or zones)
        seen = {each.player for each in table.pieces if each.zone == "field" and each.is_monster}
        for zone in zones or (*HIDDEN, *public, *(("field",) if is_terse else ())):
            for player in (action.by, OTHER[action.by]):
                if zone == "field" and is_terse and player in seen:
                    continue
                has_lands = any(
                    each.nature.play == "play" and each.zone == "field" and each.player == player
                    for each in table.pieces
                )
                is_closed = (player, zone) in table.closed or (zone == "lands" and (has_lands or player != action.by))
                is_summon = zone == "field" and action.is_asked and not (action.verb in USING or action.has_tributes)
                if not (is_closed or is_summon) and self.case.supply(player, zone):
                    yield player, zone
