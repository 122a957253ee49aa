"""Steps that hold other steps."""

from collections.abc import Sequence
from dataclasses import field, replace
from functools import cached_property

from ygo_fsm.core.moves import ANSWER, Decision, Move, yes_or_no
from ygo_fsm.games.yugioh.engine.frames import LEAVE, DuelTask, Enter
from ygo_fsm.games.yugioh.engine.settling import drop_loose_equips
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.scope import LAST_RESULT, Scope
from ygo_fsm.games.yugioh.model.terms import NO_LIMIT, OTHER
from ygo_fsm.games.yugioh.syntax.filters import Filter
from ygo_fsm.games.yugioh.syntax.steps import Step, first_impossible
from ygo_fsm.games.yugioh.syntax.values import Amount, Condition, amount


class Block(Step, abstract=True):
    """Holds steps, on which an activation does not depend."""

    steps: Sequence[Step]

    def inner_steps(self) -> Sequence[Step]:
        return self.steps

    def sure_steps(self) -> Sequence[Step]:
        return [sure for step in self.steps for sure in step.sure_steps()]

    def certain_steps(self, duel: Duel, scope: Scope) -> Sequence[Step]:
        return [each for step in self.steps for each in step.certain_steps(duel, scope)]


class Sequel(Block, abstract=True):
    """Steps that follow another. If they are `needed`, the effect can be activated only if they are possible too."""

    needed: bool = field(default=False, kw_only=True)

    @cached_property
    def needs(self) -> frozenset[str]:
        """Each step inside gets the benefit of the doubt by itself."""
        return frozenset() if self.needed else frozenset[str]().union(*(step.needs for step in self.steps))

    def possible(self, duel: Duel, scope: Scope) -> bool:
        return not (self.needed and first_impossible(duel, scope, self.steps))


class Afterwards(Sequel):
    """What follows is a later event, so that a "when" trigger of the earlier one misses its timing."""

    def run(self, duel: Duel) -> None:
        if "equips" in duel.options.rule_checks:
            drop_loose_equips(duel)  # they go with their monsters, and so are no part of what follows
        duel.next_moment()
        duel.push(*self.steps)


class Then(Afterwards):
    """As `Afterwards`, but only if the last step did something."""

    def run(self, duel: Duel) -> None:
        if duel.scope.succeeded:
            super().run(duel)


class IfDone(Sequel):
    """At the same moment, if the last step did something."""

    def run(self, duel: Duel) -> None:
        if duel.scope.succeeded:
            duel.push(*self.steps)


class IfAble(Block):
    """Steps that the activation does not depend on."""

    def run(self, duel: Duel) -> None:
        duel.push(*self.steps)


class EachPlayer(Block):
    """The turn player, and then the other, does the steps as "you"."""

    def run(self, duel: Duel) -> None:
        for player in (OTHER[duel.turn_player], duel.turn_player):
            duel.push(Enter(duel.scope.done_by(player).but(paying=False)), *self.steps, LEAVE)


class If(Step):
    """Steps that depend on a condition at that point of the effect."""

    condition: Condition
    steps: Sequence[Step]
    otherwise: Sequence[Step] = ()

    def run(self, duel: Duel) -> None:
        duel.push(*(self.steps if self.condition.holds(duel, duel.scope) else self.otherwise))

    def inner_steps(self) -> Sequence[Step]:
        return (*self.steps, *self.otherwise)

    def sure_steps(self) -> Sequence[Step]:
        return [sure for step in self.steps for sure in step.sure_steps()]

    def certain_steps(self, duel: Duel, scope: Scope) -> Sequence[Step]:
        if LAST_RESULT in self.condition.needs or not scope.knows(self.condition.needs):
            return ()
        steps = self.steps if self.condition.holds(duel, scope) else self.otherwise
        return [each for step in steps for each in step.certain_steps(duel, scope)]


class May(Step):
    """A yes-or-no question, asked only if the steps are possible. `later` makes them a later event."""

    steps: Sequence[Step]
    otherwise: Sequence[Step] = ()
    later: bool = False

    def inner_steps(self) -> Sequence[Step]:
        return (*self.steps, *self.otherwise)

    def question(self, duel: Duel) -> Decision | None:
        scope = duel.scope
        if first_impossible(duel, scope, self.steps):
            return None
        return yes_or_no(scope.you, f"{scope.card}: {IfAble(self.steps)}?")

    def answer(self, duel: Duel, move: Move) -> None:
        if move.value != "yes":
            self.run(duel)
            return
        if self.later:
            duel.next_moment()
        duel.report(True)
        duel.push(*self.steps)

    def run(self, duel: Duel) -> None:
        duel.report(False)
        duel.push(*self.otherwise)


class Repeat(Step):
    """Does steps so many times."""

    times: Amount
    steps: Sequence[Step]

    def inner_steps(self) -> Sequence[Step]:
        return self.steps

    def run(self, duel: Duel) -> None:
        duel.push(*list(self.steps) * amount(self.times, duel, duel.scope))


class Remember(Step):
    """Keeps a number for `Number(name)`."""

    name: str
    value: Amount

    def run(self, duel: Duel) -> None:
        duel.bind(self.name, amount(self.value, duel, duel.scope))


class Together(Block):
    """Several steps as one, for `OneOf`. It is possible only if they all are."""

    def possible(self, duel: Duel, scope: Scope) -> bool:
        return not first_impossible(duel, scope, self.steps)

    def run(self, duel: Duel) -> None:
        duel.push(*self.steps)


class OneOf(Step):
    """You choose, as the effect resolves, one of the steps that are possible. The answer is its number, from 1."""

    options: Sequence[Step]

    def inner_steps(self) -> Sequence[Step]:
        return self.options

    def _open(self, duel: Duel, scope: Scope) -> list[tuple[int, Step]]:
        return [
            (number, step) for number, step in enumerate(self.options, 1) if not first_impossible(duel, scope, [step])
        ]

    def possible(self, duel: Duel, scope: Scope) -> bool:
        return bool(self._open(duel, scope))

    def question(self, duel: Duel) -> Decision | None:
        scope = duel.scope
        moves = [
            Move(scope.you, ANSWER, "{value}: {detail}", value=number, detail=step.wording)
            for number, step in self._open(duel, scope)
        ]
        return Decision(scope.you, moves, f"{scope.card}: choose one.", is_question=True) if moves else None

    def answer(self, duel: Duel, move: Move) -> None:
        duel.push(self.options[int(move.value or 0) - 1])

    def run(self, duel: Duel) -> None:
        duel.report(False)


class ForEach(Step):
    """Does steps for each card that fits now, which is `EACH` meanwhile."""

    what: Filter
    steps: Sequence[Step]
    into = "each"

    def inner_steps(self) -> Sequence[Step]:
        return self.steps

    def run(self, duel: Duel) -> None:
        cards = self.what.cards(duel, duel.scope)
        duel.push(*(task for card in cards for task in (Consider(card), *self.steps)))


class Consider(DuelTask):
    card: Card

    def run(self, duel: Duel) -> None:
        duel.bind("each", (self.card,))


class Until(Block):
    """Does steps, and again until a condition holds after them. Chance must be able to meet it."""

    condition: Condition
    tries_left: int = field(default=NO_LIMIT, kw_only=True)

    def run(self, duel: Duel) -> None:
        again = [If(~self.condition, [replace(self, tries_left=self.tries_left - 1)])] if self.tries_left else []
        duel.push(*self.steps, *again)
