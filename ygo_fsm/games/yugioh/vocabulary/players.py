"""Words for a player whom the cards or the turn name, and for the steps that such a player does."""

from collections.abc import Iterable, Sequence

from ygo_fsm.games.yugioh.engine.frames import DuelTask
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.events import CardEvent, Moved, PositionChanged
from ygo_fsm.games.yugioh.model.scope import COMPELLED, Scope
from ygo_fsm.games.yugioh.model.terms import Who
from ygo_fsm.games.yugioh.model.word import Word
from ygo_fsm.games.yugioh.syntax.filters import SELF, Filter
from ygo_fsm.games.yugioh.syntax.steps import Reach, Step, first_impossible
from ygo_fsm.games.yugioh.syntax.values import Condition
from ygo_fsm.games.yugioh.vocabulary.control_steps import Remember
from ygo_fsm.games.yugioh.vocabulary.particulars import as_known


class Player(Word, abstract=True):
    """A player, for `As` and `IsYou`."""

    def seat(self, duel: Duel, scope: Scope) -> str | None:
        raise NotImplementedError


class TurnPlayer(Player):
    """The class of `TURN_PLAYER`."""

    def seat(self, duel: Duel, scope: Scope) -> str:
        return duel.turn_player


class ControllerOf(Player):
    """Who controls or holds a card; if it has just moved, who did so before."""

    what: Filter
    owner: bool = False

    def seat(self, duel: Duel, scope: Scope) -> str | None:
        card = next(iter(as_known(self.what, duel, scope)), scope.card if self.what == SELF else None)
        if card is None or self.owner:
            return card.owner if card else None
        moves = (each for each in scope.events if isinstance(each, Moved) and each.card.key == card.key)
        return next((each.before for each in moves), duel.latest(card)).controller


class Actor(Player):
    """The class of `THAT_PLAYER`."""

    def seat(self, duel: Duel, scope: Scope) -> str | None:
        for event in scope.events:
            if isinstance(event, Moved | PositionChanged):
                return event.cause.player
            if player := getattr(event, "player", None):
                return str(player)
            if isinstance(event, CardEvent):
                return event.card.controller
        return None


def owner_of(what: Filter) -> Player:
    """Who owns a card."""
    return ControllerOf(what, owner=True)


class IsYou(Condition):
    """A player is the effect's own."""

    player: Player

    def holds(self, duel: Duel, scope: Scope) -> bool:
        return self.player.seat(duel, scope) == scope.you


class As(Step):
    """A player does the steps as "you". It is still your effect, and what the steps keep in variables stays.

    If they are `compelled`, it is they who move the cards and not the effect, so that no immunity helps.
    """

    player: Who | Player
    steps: Sequence[Step]
    compelled: bool = False

    def _theirs(self, duel: Duel, scope: Scope) -> Scope | None:
        player = self.player
        seat = player.seat(duel, scope) if isinstance(player, Player) else scope.player(player)
        return scope.done_by(seat) if seat else None

    def _certain(self, duel: Duel, scope: Scope) -> list[tuple[Step, Scope]]:
        theirs = self._theirs(duel, scope)
        return [(each, theirs) for step in self.steps for each in step.certain_steps(duel, theirs)] if theirs else []

    def possible(self, duel: Duel, scope: Scope) -> bool:
        theirs = self._theirs(duel, scope)
        return theirs is not None and not first_impossible(duel, theirs, self.steps)

    def inner_steps(self) -> Sequence[Step]:
        return self.steps

    def sure_steps(self) -> Sequence[Step]:
        return [sure for step in self.steps for sure in step.sure_steps()]

    def certain_steps(self, duel: Duel, scope: Scope) -> Sequence[Step]:
        return (self,)

    def destroys(self, duel: Duel, scope: Scope) -> Reach:
        return _furthest(step.destroys(duel, theirs) for step, theirs in self._certain(duel, scope))

    def displaces(self, duel: Duel, scope: Scope) -> Reach:
        return _furthest(step.displaces(duel, theirs) for step, theirs in self._certain(duel, scope))

    def damages(self, duel: Duel, scope: Scope) -> Sequence[str]:
        return [player for step, theirs in self._certain(duel, scope) for player in step.damages(duel, theirs)]

    def run(self, duel: Duel) -> None:
        if theirs := self._theirs(duel, duel.scope):
            steps = [Remember(COMPELLED, 1), *self.steps, Remember(COMPELLED, 0)] if self.compelled else self.steps
            duel.push(ActAs(theirs.you), *steps, ActAs(duel.scope.you))
        else:
            duel.report(False)


def _furthest(reaches: Iterable[Reach]) -> Reach:
    return max(reaches, key=lambda reach: reach.sure, default=Reach())


class ActAs(DuelTask):
    player: str

    def run(self, duel: Duel) -> None:
        duel.scopes = (*duel.scopes[:-1], duel.scope.done_by(self.player))


TURN_PLAYER = TurnPlayer()
"""Whose turn it is."""
THAT_PLAYER = Actor()
"""Who Summoned, activated, attacked, moved or turned the card of the event; or whose Life Points it changed."""
