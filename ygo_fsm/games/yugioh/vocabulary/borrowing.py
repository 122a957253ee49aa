"""Steps that carry out the effect of another card, with no chain link of its own."""

from collections.abc import Sequence
from dataclasses import replace

from ygo_fsm.core.moves import Decision, Move, question
from ygo_fsm.games.yugioh.engine import actions
from ygo_fsm.games.yugioh.engine.frames import LEAVE, DuelTask, Enter
from ygo_fsm.games.yugioh.engine.grants import granted
from ygo_fsm.games.yugioh.engine.triggering import signal
from ygo_fsm.games.yugioh.engine.zones import spell_room
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.events import Applied, NoEffect, Resolved
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.syntax.filters import SELF, Filter
from ygo_fsm.games.yugioh.syntax.steps import Reach, Step, first_impossible
from ygo_fsm.games.yugioh.syntax.values import Condition, Joined, Unless
from ygo_fsm.games.yugioh.vocabulary.attaching import Equip
from ygo_fsm.games.yugioh.vocabulary.card_steps import Target
from ygo_fsm.games.yugioh.vocabulary.choices import CardStep
from ygo_fsm.games.yugioh.vocabulary.conditions import During, Moment, TurnOf
from ygo_fsm.games.yugioh.vocabulary.control_steps import If, Remember
from ygo_fsm.games.yugioh.vocabulary.declarations import Declaration
from ygo_fsm.games.yugioh.vocabulary.play_steps import answered_link

_BORROWED = "borrowed"


def _usable(duel: Duel, card: Card, player: str) -> list[Scope]:
    """The ways to play a Spell or Trap that answer nothing, and whose terms are met."""
    found = []
    for ability in card.spec.effects:
        effect, scope = ability.effect, Scope(card, player, ability)
        if not ability.is_card_activation or effect.on or effect.during:
            continue
        is_timely = all(condition.holds(duel, scope) for condition in (effect.when, effect.still) if condition)
        if is_timely and not first_impossible(duel, scope.but(paying=True), effect.activation):
            found += [] if first_impossible(duel, scope, effect.do) else [scope]
    return found


class CarryOut(DuelTask):
    """Asks which way a card is played, if it has several; then pays for that, and resolves it."""

    ways: tuple[Scope, ...]
    is_activation: bool

    def question(self, duel: Duel) -> Decision | None:
        first = self.ways[0]
        numbers = [way.ability.mode or place for place, way in enumerate(self.ways, 1)]
        return question(first.you, f"Which effect of {first.card}?", numbers) if self.ways[1:] else None

    def answer(self, duel: Duel, move: Move) -> None:
        way = next(way for place, way in enumerate(self.ways, 1) if move.value == (way.ability.mode or place))
        duel.push(replace(self, ways=(way,)))

    def run(self, duel: Duel) -> None:
        scope = self.ways[0]
        scope = scope.but(card=duel.cards[scope.card.id], paying=True)
        duel.record(Applied(scope.card))
        duel.push(Enter(scope), *scope.ability.effect.activation, Paid(), LEAVE, Done(scope, self.is_activation))


class Paid(DuelTask):
    def run(self, duel: Duel) -> None:
        scope = duel.scope.but(paying=False)
        duel.scopes = (*duel.scopes[:-1], scope)
        if entry := granted(duel, "negated", scope.card) if scope.card.on_field else None:
            duel.record(NoEffect(scope.card, f"its effect is negated by {entry.scope.card}"))
        else:
            duel.push(*scope.ability.effect.do)


class Done(DuelTask):
    scope: Scope
    was_activation: bool

    def run(self, duel: Duel) -> None:
        scope = self.scope
        if (card := duel.live(scope.card)) and card.on_field and card.spec.stays:
            actions.oust_field_spell(duel, duel.update(card.but(status="", since=duel.tick())))
        if self.was_activation:
            signal(duel, Resolved(scope.card, ability=scope.ability))


def _begin(duel: Duel, card: Card) -> None:
    duel.spent += (duel.update(card.but(position="face_up", status="activating")),)


class ForceActivation(CardStep):
    """A Set Trap is played by its controller, who must pay for it. If this is not its moment, it is destroyed."""

    def eligible(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return card.position == "set" and card.kind == "trap"

    def destroys(self, duel: Duel, scope: Scope) -> Reach:
        return self.reach(duel, scope, self.what.cards(duel, scope))

    def act(self, duel: Duel, scope: Scope, cards: list[Card]) -> Sequence[Card]:
        for card in cards:
            if card.past.arrived != duel.turn and (ways := _usable(duel, card, card.controller)):
                _begin(duel, card)
                duel.push(CarryOut(tuple(ways), is_activation=True))
            else:
                actions.destroy(duel, [duel.update(card.but(position="face_up", status="negated"))], scope.cause)
        return cards


class UseAsOwn(CardStep):
    """You pay for a Spell that is off the field, and resolve it. One that stays on the field is put on yours."""

    relocates = True
    activating: bool = False
    """Whether that is to activate it, which an effect may forbid."""

    def eligible(self, duel: Duel, scope: Scope, card: Card) -> bool:
        if self.activating and granted(duel, "cannot be_activated", card, scope.you):
            return False
        if any(isinstance(word, UseAsOwn) for clause in card.spec.clauses for word in clause.walk()):
            return False  # it would only lead on to another card
        needed = 1 + (scope.card.zone == "hand") if card.spec.stays and "field" not in card.facts.subkinds else 0
        return spell_room(duel, scope.you) >= needed and bool(_usable(duel, card, scope.you))

    def act(self, duel: Duel, scope: Scope, cards: list[Card]) -> Sequence[Card]:
        for card in cards:
            duel.push(CarryOut(tuple(_usable(duel, card, scope.you)), is_activation=False))
            if card.spec.stays:
                _begin(duel, actions.place_spell(duel, card, scope.you, "face_up"))
        return cards


class CopyLink(Step):
    """In a cost, picks targets as the answered link did. In `do`, does what that link does. Its cost is not paid."""

    def _steps(self, duel: Duel, scope: Scope) -> Sequence[Step]:
        link = answered_link(duel, scope)
        if link is None:
            return ()
        effect = link.scope.ability.effect
        if scope.paying:
            return [step for step in effect.activation if isinstance(step, Target)]
        return [If(effect.still, effect.do)] if effect.still else effect.do

    def run(self, duel: Duel) -> None:
        duel.push(*self._steps(duel, duel.scope))


class UseEffectOf(Step):
    """As `CopyLink`, for a Spell or Trap that is off the field. In a cost, it also picks among that card's effects.

    One that answers an event needs that event now. Its `when` must hold, or if it is `ignoring_terms`, only the parts
    of that which name a time.
    """

    what: Filter
    ignoring_terms: bool = False
    targets_late: bool = False
    """Whether the targets are picked only as it resolves."""

    def _ways(self, duel: Duel, scope: Scope, is_begun: bool = False) -> dict[int, Scope]:
        """An activation that `is_begun` had its time checked before, and may itself have ended that time."""
        found: dict[int, Scope] = {}
        answerable = (*duel.answerable, *(link.event for link in duel.chain[-1:]))
        for card in self.what.cards(duel, scope)[:1]:
            for ability in (each for each in card.spec.effects if each.is_card_activation):
                effect, own = ability.effect, scope.but(paying=False, variables={}, result=None)
                if any(isinstance(word, UseEffectOf) for word in effect.walk()):
                    continue  # it would only lead on to another card
                heard = [each for each in answerable if effect.on and each.topic == effect.on.topic]
                own = own.but(events=tuple(each for each in heard if effect.on.matches(duel, own, each)))
                is_timely = (own.events or not effect.on) and (not effect.during or effect.during in duel.here.allows)
                if any(isinstance(step, Equip) and step.what == SELF for step in effect.sure_steps):
                    continue  # the borrower cannot become an Equip Card
                terms = [effect.when] if not self.ignoring_terms else [] if is_begun else _times(effect.when)
                if not (is_timely and all(each.holds(duel, own) for each in (*terms, effect.still) if each)):
                    continue
                if not first_impossible(duel, own.but(paying=True), _unpaid(effect.activation)):
                    found |= {} if first_impossible(duel, own, effect.do) else {ability.index: own}
        return found

    def possible(self, duel: Duel, scope: Scope) -> bool:
        return _BORROWED in scope.variables or bool(self._ways(duel, scope))

    def question(self, duel: Duel) -> Decision | None:
        scope = duel.scope
        ways = self._ways(duel, scope, is_begun=True) if scope.paying else {}
        return question(scope.you, f"{scope.card}: which effect?", [each + 1 for each in ways]) if ways else None

    def answer(self, duel: Duel, move: Move) -> None:
        scope, index = duel.scope, int(move.value or 0) - 1
        card, events = self.what.cards(duel, scope)[0], self._ways(duel, scope, is_begun=True)[index].events
        duel.scopes = (*duel.scopes[:-1], scope.but(events=events))
        duel.bind(_BORROWED, (card,))
        duel.bind(f"{_BORROWED} effect", index)
        if not self.targets_late:
            duel.push(*_unpaid(card.spec.effects[index].effect.activation))

    def run(self, duel: Duel) -> None:
        for card in duel.scope.held(_BORROWED):
            effect = card.spec.effects[duel.scope.number(f"{_BORROWED} effect")].effect
            aiming = [*_unpaid(effect.activation), NoteTargets()] if self.targets_late else []
            duel.push(*aiming, *([If(effect.still, effect.do)] if effect.still else effect.do))


class NoteTargets(DuelTask):
    """Those that the last link has picked as it resolves are its targets too."""

    def run(self, duel: Duel) -> None:
        link = duel.chain[-1]
        duel.chain = (*duel.chain[:-1], replace(link, event=replace(link.event, targets=duel.scope.held("targets"))))


def _times(condition: Condition | None) -> list[Condition | None]:
    if isinstance(condition, Joined) and condition.joint == "and":
        return [*_times(condition.first), *_times(condition.second)]
    words = condition.walk() if condition else ()
    return [condition] if all(isinstance(word, During | Moment | TurnOf | Joined | Unless) for word in words) else []


def _unpaid(activation: Sequence[Step]) -> list[Step]:
    return [step for step in activation if isinstance(step, Target | Declaration | Remember)]
