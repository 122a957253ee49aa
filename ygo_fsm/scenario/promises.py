"""A `target` is a promise: a move is tried out on a copy of the game, to see whether it can pick what was named."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from ygo_fsm.core.events import entries
from ygo_fsm.core.game import Game
from ygo_fsm.core.moves import CONCEDE, Decision, Move
from ygo_fsm.core.refusals import Refusal
from ygo_fsm.scenario.answering import Answerer, Queue, Queued

_MOST_WAYS = 60
"""How many ways are tried of answering the questions that nobody has answered, such as costs."""
_MOST_TRANSITIONS = 500


class Outcome(NamedTuple):
    promises: Queue = ()
    """As they should be queued."""
    needless: Queue = ()
    """Those that the move acts on with no choice, and without targeting them."""
    refusals: Sequence[Refusal] = ()
    is_final: bool = False
    """Whether the move asks for its targets as it is made, so that nothing later can mend the refusals."""


class _Way(NamedTuple):
    """One way in which the move plays out."""

    game: Game
    queue: Queue
    asked: Game | None = None
    """The game at the question that came nearest to taking a promise."""
    aimed: bool = False
    """Whether a promise became a target."""
    spent: bool = False
    """Whether a promised card went to another question, such as a cost, before a target was asked for."""
    declined: bool = False
    """Whether an optional effect of the move's own card was passed up."""

    @property
    def is_targeting(self) -> bool:
        return bool(self.asked and self.asked.decision and self.asked.decision.is_targeting)


def rehearse(answerer: Answerer, game: Game, move: Move | None, promises: Queue, others: Queue = ()) -> Outcome:
    """`move` is None at an open question. The promises are queued ahead of the `others`."""
    start = game.clone()
    if move and move.verb != CONCEDE:
        start.step(move)
    zones = tuple(each for each in promises if answerer.dialect.is_a_zone(each.answer))
    cards = tuple(each for each in promises if each not in zones)
    outcome = _rehearse(answerer, game, start, move, cards, zones + others) if cards else Outcome()
    if outcome.refusals or not zones:
        return outcome
    trial = _Trial(answerer, game, move, zones, for_zones=True)
    ways = []
    for way in islice(trial.ways(_Way(start, outcome.promises + zones + others)), _MOST_WAYS):
        if not trial.left(way):
            return outcome._replace(promises=outcome.promises + zones)
        ways.append(way)
    return Outcome(refusals=trial.refusals(ways[0], zones[0]), is_final=ways[0].asked is not None)


def _rehearse(
    answerer: Answerer, game: Game, start: Game, move: Move | None, promises: Queue, others: Queue
) -> Outcome:
    # As targets if they can be; but a script may also give costs, or picks on resolution, as its `target`.
    as_targets = tuple(each._replace(is_target=True) for each in promises)
    failed: list[_Way] = []
    for queued in (as_targets, promises):
        trial = _Trial(answerer, game, move, queued)
        for way in islice(trial.ways(_Way(start.clone(), queued + others)), _MOST_WAYS):
            if not trial.left(way) and (way.aimed or not way.is_targeting):
                return Outcome(queued)
            failed.append(way)
    if targeting := [way for way in failed if way.is_targeting]:
        way = min(targeting, key=lambda way: (not way.aimed, way.spent))
        left = [each for each in way.queue if each._replace(is_target=False) in promises]
        return Outcome(refusals=trial.refusals(way, (left or promises)[0]), is_final=True)
    return trial.without_a_question(min(reversed(failed), key=lambda way: (len(trial.left(way)), not way.asked)))


class _Trial(NamedTuple):
    answerer: Answerer
    game: Game
    move: Move | None
    promises: Queue
    for_zones: bool = False

    def left(self, way: _Way) -> list[Queued]:
        return [each for each in way.queue if each._replace(is_target=self.promises[0].is_target) in self.promises]

    def ways(self, way: _Way) -> Iterator[_Way]:
        """Everyone passes. Where the promising player has a question and no answer, each option is tried."""
        game, answerer, player = way.game, self.answerer, self.promises[0].player
        for _ in range(_MOST_TRANSITIONS):
            decision = game.decision
            if game.over or game.turn > self.game.turn:
                break
            if decision is None or not decision.is_question:
                if decision and (way.is_targeting or not self.left(way) or self._is_over(game)):
                    break
                way = way._replace(declined=way.declined or bool(decision and self._declines(game, decision)))
                game.step((decision.default or decision.options[0]) if decision else None)
                continue
            move, queue = answerer.take(game, decision, way.queue)
            if decision.player != player:
                move = move or decision.default or decision.options[0]
            elif self._comes_nearer(way, decision):
                is_promised = len(self.left(way._replace(queue=queue))) < len(self.left(way))
                way = way._replace(asked=game.clone(), aimed=way.aimed or (is_promised and decision.is_targeting))
            way = way._replace(queue=queue)
            if move is None:
                default = decision.default
                *others, move = [default] if default and default.value != "no" else answerer.choices(game, decision)
                for other in others:
                    branch = game.clone()
                    branch.step(other)
                    yield from self.ways(self._after(way, decision, other)._replace(game=branch))
            way = self._after(way, decision, move)
            game.step(move)
        yield way

    def _comes_nearer(self, way: _Way, question: Decision) -> bool:
        """Whether the promises were more likely meant for this question than for any before it."""
        if self.for_zones:
            return question.is_aside
        if question.is_targeting or way.is_targeting or not any(each.card for each in question.options):
            return question.is_targeting
        dialect, means = self.answerer.dialect, partial(self.answerer.means, way.game)
        return way.asked is None or any(dialect.lies_among(way.game, each.answer, means) for each in self.left(way))

    def _after(self, way: _Way, question: Decision, move: Move) -> _Way:
        is_promised = any(self.answerer.means(way.game, each.answer, move.card) for each in self.promises)
        return way._replace(spent=way.spent or (is_promised and not question.is_targeting))

    def _declines(self, game: Game, decision: Decision) -> bool:
        dialect, card = self.answerer.dialect, self.move and self.move.card
        if not card or dialect.gives_priority(game.rules.chart.states[game.state]):
            return False
        return any(move.card and move.card.name == card.name and move != decision.default for move in decision.options)

    def _is_over(self, game: Game) -> bool:
        """Whether the move has resolved. One that makes no link may still set off a trigger."""
        dialect = self.answerer.dialect
        height = dialect.height(self.game)
        return dialect.is_settled(game) or (height > 0 and dialect.height(game) <= height)

    def without_a_question(self, way: _Way) -> Outcome:
        """An effect that has no choice to make may take the card all the same."""
        dialect, means = self.answerer.dialect, partial(self.answerer.means, self.game)
        reached: dict[Queued, bool] = {}
        for _, _, event in entries(way.game.position.log, since=self.game.position.log):
            cards = [card for card in dialect.cards_reached(self.game, event) if card != (self.move and self.move.card)]
            for each in self.left(way):
                if any(means(each.answer, card) for card in cards):
                    reached.setdefault(each._replace(is_target=False), dialect.role(event) == "link")
            if dialect.role(event) == "chain_end":
                break
        for each in self.left(way):
            if each._replace(is_target=False) not in reached:
                return Outcome(refusals=self.refusals(way, each))
        kept = tuple(each for each in self.promises if each not in reached)
        return Outcome(kept, tuple(each for each, is_target in reached.items() if not is_target))

    def refusals(self, way: _Way, promise: Queued) -> list[Refusal]:
        word, asked, answerer = promise.answer, way.asked, self.answerer
        subject = self.move.card if self.move and self.move.card else "This move"
        if way.declined and not way.is_targeting:
            advice = f"Its effect is optional, so it needs a line of its own: `activate: {subject}, target: {word}`."
            return [Refusal("script.target", f"This move of {subject} does not target {word}. {advice}")]
        if asked is None and self.move and self.move.target:
            return [Refusal("script.target", f"{word} is not the target of this move: {self.move}.")]
        if asked is None or asked.decision is None:
            return [Refusal("script.target", f"{subject} does not target or pick {word}: it offers no such choice.")]
        if answerer.option_named(asked, asked.decision, word):
            return [Refusal("script.target", f"{subject} takes no further target, and so cannot take {word}.")]
        if way.spent and way.is_targeting:
            return [Refusal("script.target", f"{subject} cannot target {word}, which would be used up as its cost.")]
        options = "; ".join(dict.fromkeys(map(str, asked.decision.options)))
        plain = Refusal("script.target", f"{subject} cannot pick {word}. {asked.decision.prompt} It offers: {options}.")
        return answerer.dialect.why_not_picked(asked, word, partial(answerer.means, asked)) or [plain]
