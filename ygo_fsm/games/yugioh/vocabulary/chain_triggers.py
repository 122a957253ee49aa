"""Words for the events of a chain, and for what a chain link would do."""

from collections.abc import Iterator, Sequence
from typing import Literal

from ygo_fsm.games.yugioh.model import events
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.model.spec import Spec
from ygo_fsm.games.yugioh.model.terms import EITHER, OPPONENT, OTHER, PLAYERS, YOU, Method, Phase, Who, Zone
from ygo_fsm.games.yugioh.model.word import Word
from ygo_fsm.games.yugioh.syntax.filters import ANY, SELF, Filter
from ygo_fsm.games.yugioh.syntax.steps import Reach, Step
from ygo_fsm.games.yugioh.syntax.triggers import Occasions, Trigger
from ygo_fsm.games.yugioh.syntax.values import Condition, Value
from ygo_fsm.games.yugioh.vocabulary.card_steps import Discard
from ygo_fsm.games.yugioh.vocabulary.choices import CardStep, Pick
from ygo_fsm.games.yugioh.vocabulary.control_steps import EachPlayer
from ygo_fsm.games.yugioh.vocabulary.deck_steps import Draw
from ygo_fsm.games.yugioh.vocabulary.declarations import Throw
from ygo_fsm.games.yugioh.vocabulary.filters import on_field
from ygo_fsm.games.yugioh.vocabulary.players import As
from ygo_fsm.games.yugioh.vocabulary.triggers import may_be


class Moving(Word):
    """Something that an effect may include: putting a card from one zone into another. None is any zone."""

    source: Zone | None = None
    to: Zone | None = None


class Activation(Trigger):
    """A card or effect is activated. A player answers only the chain link directly below theirs.

    `of_card` asks for a Spell or Trap Card itself, and not an effect of one. `destroying`, `moving` and `damaging` ask
    what the link is sure to do as things stand; `including` asks whether its text has any of these at all.
    With `maybe`, what it only might do counts too. `destroying_one` asks for a text that destroys just one card,
    `discarding` for one that has its own player discard, and `only_drawing` for one that does nothing but draw.
    `in_graveyard` is where its card is activated, or where a monster's own cost has put it. `of_effect` rules out
    the activation of a Spell or Trap Card itself, and `card_or_monster` the effect of one. `summoning` asks for a text
    that includes such a Summon.
    """

    topic = "activated"
    what: Filter = ANY
    by: Who = EITHER
    of_card: bool = False
    targeting: Filter | None = None
    sole_target: bool = False
    destroying: Filter | None = None
    destroying_at_least: int = 1
    moving: Filter | None = None
    damaging: Who | None = None
    including: tuple[Moving, ...] = ()
    maybe: bool = False
    destroying_one: bool = False
    discarding: bool = False
    only_drawing: bool = False
    in_graveyard: bool = False
    of_effect: bool = False
    card_or_monster: bool = False
    summoning: Method | None = None
    phases: tuple[Phase, ...] = ()
    answering: Trigger | None = None
    """The link is a trigger of such an event."""
    chance: Literal["coin", "die"] | None = None
    """Its text has one thrown."""
    throws_once: bool = False
    """Whether that must be a single coin or die."""
    making_discard: Who | None = None
    """Its text could have that player discard."""

    def matches(self, duel: Duel, scope: Scope, event: events.Activated) -> bool:
        if (self.of_card and not event.ability.is_card_activation) or not scope.includes(self.by, event.player):
            return False
        if event.ability.effect.counts_as_continuous or not self._fits_text(duel, event):
            return False
        if not self.what.test(duel, scope, event.card) or (self.sole_target and len(event.targets) != 1):
            return False
        targets = [now for card in event.targets if (now := duel.live(card))]
        if self.targeting and not any(self.targeting.test(duel, scope, card) for card in targets):
            return False
        discarders = _discarders(event.ability.effect.do, event.player) if self.making_discard else ()
        if self.making_discard and not any(scope.includes(self.making_discard, each) for each in discarders):
            return False
        if self.including and not self._includes(duel, event):
            return False
        if not (self.destroying or self.moving or self.damaging or self.answering):
            return True
        theirs = next((link.scope for link in duel.chain if link.event == event), None)
        if theirs and (cause := self.answering):
            heard = theirs.events if theirs.ability.triggered else ()
            if not any(each.topic == cause.topic and cause.matches(duel, scope, each) for each in heard):
                return False
        return theirs is not None and self._is_sure(duel, scope.but(events=(event,)), theirs)

    def _includes(self, duel: Duel, event: events.Activated) -> bool:
        theirs = next((link.scope for link in duel.chain if link.event == event), None)

        def is_ruled_out(condition: Condition) -> bool:
            """By what was remembered as the effect was activated."""
            return bool(theirs and theirs.knows(condition.needs) and not condition.holds(duel, theirs))

        answered = [each.card for each in (theirs.events if theirs else ()) if isinstance(each, events.CardEvent)]
        known = {"target": {card.zone for card in event.targets}, "that": {card.zone for card in answered}}
        return any(event.ability.effect.includes(each.source, each.to, is_ruled_out, known) for each in self.including)

    def _fits_text(self, duel: Duel, event: events.Activated) -> bool:
        effect, card = event.ability.effect, event.card
        if (self.of_effect and event.ability.is_card_activation) or (self.phases and event.phase not in self.phases):
            return False
        if self.card_or_monster and not (event.ability.is_card_activation or card.kind == "monster"):
            return False
        if self.summoning and all(getattr(step, "method", None) != self.summoning for step in _own(effect.do)):
            return False
        if self.chance and all(getattr(step, "chance", None) != self.chance for step in effect.walk()):
            return False
        if self.throws_once and sum(step.count for step in effect.walk() if isinstance(step, Throw)) != 1:
            return False
        if self.discarding and not any(
            isinstance(step, Discard) and step.hand in (YOU, EITHER) for step in _own(effect.do)
        ):
            return False
        if self.only_drawing:
            moving = [step for step in effect.sure_steps if step.destination()]
            if not moving or not all(isinstance(step, Draw) for step in moving):
                return False
        is_buried = card.kind == "monster" and duel.cards[card.id].zone == "graveyard" and bool(effect.cost)
        return not self.in_graveyard or card.zone == "graveyard" or (is_buried and _pays_with_itself(effect.cost))

    def _is_sure(self, duel: Duel, scope: Scope, theirs: Scope) -> bool:
        steps = [each for step in theirs.ability.effect.do for each in step.certain_steps(duel, theirs)]
        if self.maybe:
            steps += _own(theirs.ability.effect.do)
        if self.destroying_one:
            steps = [step for step in steps if not isinstance(step, CardStep) or _takes_one(step, theirs)]

        def hits(reach: Reach, victims: Filter) -> int:
            return reach.sure - sum(not victims.test(duel, scope, card) for card in reach.cards)

        if self.destroying:
            victims = self.destroying & on_field
            steps = [step for step in steps if _may_share_a_kind(step, self.destroying)]
            if all(hits(step.destroys(duel, theirs), victims) < self.destroying_at_least for step in steps):
                return False
        if self.moving and all(hits(step.displaces(duel, theirs), self.moving) < 1 for step in steps):
            return False
        damaged = (player for step in steps for player in step.damages(duel, theirs))
        return self.damaging is None or any(scope.includes(self.damaging, player) for player in damaged)

    def occasions(self, spec: Spec) -> Occasions:
        return Occasions(by_effect=True)


def _own(steps: Sequence[Step]) -> list[Step]:
    """All the steps, however deep, that the effect's own player may come to do."""
    kept = [step for step in steps if not isinstance(step, As)]
    return [each for step in kept for each in (step, *_own(step.inner_steps()))]


def _discarders(steps: Sequence[Step], you: str) -> Iterator[str]:
    seats = {YOU: (you,), OPPONENT: (OTHER[you],)}
    for step in steps:
        if isinstance(step, Discard):
            yield from seats.get(step.hand or EITHER, PLAYERS)
        doer = step.player if isinstance(step, As) else EITHER if isinstance(step, EachPlayer) else YOU
        for player in seats.get(doer, PLAYERS) if isinstance(doer, str) else PLAYERS:
            yield from _discarders(step.inner_steps(), player)


def _may_share_a_kind(step: Step, victims: Filter) -> bool:
    """What destroys Traps does not destroy monsters, though a Trap Monster is both."""
    what = getattr(step, "what", ANY)
    what = what.among if isinstance(what, Pick) else what
    return not isinstance(what, Filter) or any(
        may_be(what, kind) and may_be(victims, kind) for kind in ("monster", "spell", "trap")
    )


def _pays_with_itself(cost: Sequence[Step]) -> bool:
    return any(isinstance(step, CardStep) and step.relocates and step.what == SELF for step in cost)


def _takes_one(step: CardStep, scope: Scope) -> bool:
    what = step.what
    if isinstance(what, Pick):
        return what.most == 1
    named = [part for part in what.conjuncts() if part.definite] if isinstance(what, Filter) else []
    return bool(named) and all(len(scope.held(name)) <= 1 for name in named[0].needs)


class WouldResolve(Activation):
    """A chain link is about to resolve. To `Prevent` that is to negate its effect, without a chain."""

    topic = "resolving"
    even_in_vain: bool = False
    """Whether a link counts whose effect is negated, or comes to nothing."""
    witnessed: bool = False
    """Whether this card must have been in force as that link was activated."""

    def matches(self, duel: Duel, scope: Scope, event: events.Resolving) -> bool:  # type: ignore[override]
        link = duel.chain[event.link - 1]
        if self.witnessed and link.since is not None and scope.card.since > link.since:
            return False
        return (self.even_in_vain or not event.in_vain) and super().matches(duel, scope, link.event)


class Resolution(Trigger):
    """A chain link has resolved, even if its effect was negated. Only a card that saw the activation hears it."""

    topic = "resolved"
    source: Filter = ANY
    by: Who = EITHER
    of_card: bool = False
    targeting: Filter | None = None

    def matches(self, duel: Duel, scope: Scope, event: events.Resolved) -> bool:
        if self.of_card and not event.ability.is_card_activation:
            return False
        if event.since is not None and scope.card.since > event.since and not scope.ability.lingers:
            return False
        if self.targeting and not any(self.targeting.test(duel, scope, card) for card in event.targets):
            return False
        return scope.includes(self.by, event.card.controller) and self.source.test(duel, scope, event.card)

    def occasions(self, spec: Spec) -> Occasions:
        return Occasions(by_effect=True)


class ChainEnds(Trigger):
    """A chain of `at_least` so many links is over, negated ones included.

    It may have to be `including` a card whose link was not negated. If `witnessed`, this card must have seen it begin.
    """

    topic = recalls = "chain ended"

    at_least: int = 1
    different_names: bool = False
    including: Filter | None = None
    witnessed: bool = True

    def matches(self, duel: Duel, scope: Scope, event: events.ChainEnded) -> bool:
        links = event.links
        if len(links) < self.at_least or (self.witnessed and scope.card.since > links[-1].since):
            return False
        if self.different_names and len({each.activation.card.spec.known_as for each in links}) < len(links):
            return False
        resolved = [each.activation.card for each in links if not each.negated]
        return self.including is None or any(self.including.test(duel, scope, card) for card in resolved)

    def occasions(self, spec: Spec) -> Occasions:
        return Occasions(by_effect=True)


class Negations(Value):
    """For an effect that answers `ChainEnds`: how many such activations were negated `by` a card that fits.

    If several such cards negated one, only the last to resolve counts.
    """

    of_links: Activation
    by: Filter

    def of(self, duel: Duel, scope: Scope) -> int:
        links = [link for event in scope.events if isinstance(event, events.ChainEnded) for link in event.links]
        negators = [link.negator for link in links if link.negator and self.by.test(duel, scope, link.negator)]
        stopped = [link for link in links if link.negated == "activation" and link.negator in negators[-1:]]
        return sum(self.of_links.matches(duel, scope, link.activation) for link in stopped)
