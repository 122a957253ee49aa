"""Steps that act on Life Points, the chain and the battle."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal

from ygo_fsm.core.moves import Decision, Move, yes_or_no
from ygo_fsm.games.yugioh.engine import actions
from ygo_fsm.games.yugioh.engine.frames import LEAVE, Enter
from ygo_fsm.games.yugioh.engine.grants import granted, keeps_from_negation
from ygo_fsm.games.yugioh.engine.pipeline import foresee
from ygo_fsm.games.yugioh.engine.placing import being_summoned
from ygo_fsm.games.yugioh.engine.rescues import destructions
from ygo_fsm.games.yugioh.model import events
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel, InForce
from ygo_fsm.games.yugioh.model.scope import LAST_RESULT, Scope
from ygo_fsm.games.yugioh.model.terms import EITHER, FIELD, OPPONENT, YOU, Verb, Who
from ygo_fsm.games.yugioh.model.under_way import Link
from ygo_fsm.games.yugioh.syntax.filters import Filter
from ygo_fsm.games.yugioh.syntax.steps import Reach, Step
from ygo_fsm.games.yugioh.syntax.values import Amount, amount
from ygo_fsm.games.yugioh.vocabulary.card_steps import Destroying, Target
from ygo_fsm.games.yugioh.vocabulary.choices import is_affected


def _is_waived(duel: Duel, scope: Scope) -> bool:
    is_monster_effect = scope.card.kind == "monster" and scope.ability.starts_chain
    is_cost = scope.paying and (scope.ability.is_card_activation or is_monster_effect)
    return is_cost and granted(duel, "can be_activated_without_paying", scope.card, scope.you) is not None


class Pay(Step):
    """You pay Life Points."""

    points: Amount

    def possible(self, duel: Duel, scope: Scope) -> bool:
        left = duel.life[scope.you] - (0 if _is_waived(duel, scope) else amount(self.points, duel, scope))
        return left > 0 or (left == 0 and duel.options.may_pay_all_life)

    def _stand_in(self, duel: Duel) -> InForce | None:
        scope = duel.scope
        is_cost = scope.paying and scope.ability.starts_chain
        return granted(duel, "may replace payment", scope.card, scope.you) if is_cost else None

    def question(self, duel: Duel) -> Decision | None:
        entry = self._stand_in(duel)
        return yes_or_no(duel.scope.you, f"{entry.scope.card}: {entry.declared.wording}. Do so?") if entry else None

    def answer(self, duel: Duel, move: Move) -> None:
        if move.value == "yes" and (entry := self._stand_in(duel)):
            duel.report(True)
            duel.push(Enter(entry.scope), *entry.grant.steps, LEAVE)
        else:
            self.run(duel)

    def run(self, duel: Duel) -> None:
        scope = duel.scope
        duel.report(_is_waived(duel, scope) or actions.change_life(duel, scope.you, -amount(self.points, duel, scope)))


class PayHalf(Step):
    """You pay half your Life Points."""

    def run(self, duel: Duel) -> None:
        Pay(duel.life[duel.scope.you] // 2).run(duel)


class Gain(Step):
    """A player gains Life Points."""

    points: Amount
    who: Who = YOU

    def run(self, duel: Duel) -> None:
        points = amount(self.points, duel, duel.scope)
        gains = [actions.change_life(duel, player, points) for player in duel.scope.players(self.who)]
        duel.report(any(gains))


class Lose(Step):
    """A player loses Life Points, which is neither damage nor a payment."""

    points: Amount
    who: Who = YOU

    def run(self, duel: Duel) -> None:
        points = amount(self.points, duel, duel.scope)
        losses = [actions.change_life(duel, player, -points, is_loss=True) for player in duel.scope.players(self.who)]
        duel.report(any(losses))


class Burn(Step):
    """Effect damage. `EITHER` deals it to both players at once."""

    points: Amount
    to: Who = OPPONENT

    def damages(self, duel: Duel, scope: Scope) -> Sequence[str]:
        is_known = LAST_RESULT not in self.needs and scope.knows(self.needs)
        points = amount(self.points, duel, scope) if is_known else 1
        hits = (events.Damaged(each, points, duel.life[each], scope.cause) for each in scope.players(self.to))
        return [hit.player for hit in hits if points > 0 and foresee(duel, hit)]

    def run(self, duel: Duel) -> None:
        scope = duel.scope
        points = amount(self.points, duel, scope)
        dealt = [actions.damage(duel, player, points, scope.cause) for player in scope.players(self.to)]
        duel.bind(LAST_RESULT, max(dealt))


class SwapLife(Step):
    """The players exchange their Life Points."""

    def run(self, duel: Duel) -> None:
        gap = duel.life["B"] - duel.life["A"]
        duel.life = {"A": duel.life["B"], "B": duel.life["A"]}
        for player, change in (("A", gap), ("B", -gap)) if gap else ():
            duel.record(events.LifeChanged(player, change, duel.life[player], is_loss=True))


class SetLife(Step):
    """Life Points become a number, which is neither a gain nor damage."""

    points: Amount
    who: Who = YOU

    def run(self, duel: Duel) -> None:
        points = amount(self.points, duel, duel.scope)
        for player in duel.scope.players(self.who):
            if change := points - duel.life[player]:
                duel.life = {**duel.life, player: points}
                duel.record(events.LifeChanged(player, change, points, is_loss=True))


class Win(Step):
    """A player wins the duel. With `EITHER` it is a draw."""

    who: Who = YOU

    def run(self, duel: Duel) -> None:
        duel.end("draw" if self.who == EITHER else duel.scope.player(self.who), f"the effect of {duel.scope.card}")


def answered_link(duel: Duel, scope: Scope) -> Link | None:
    """The chain link that an effect answers, for a word of your own."""
    numbers = [event.link for event in scope.events if isinstance(event, events.Activated | events.Resolving)]
    return duel.chain[numbers[0] - 1] if numbers and numbers[0] <= len(duel.chain) else None


def _change_link(duel: Duel, link: Link, **changes: Any) -> None:
    duel.chain = tuple(replace(each, **changes) if each is link else each for each in duel.chain)


class Rewrite(Step):
    """The link that this effect answers does these steps in place of its own, as its own card's and player's."""

    steps: Sequence[Step]

    def run(self, duel: Duel) -> None:
        if link := answered_link(duel, duel.scope):
            _change_link(duel, link, rewritten=tuple(self.steps))
            duel.record(events.Imposed(duel.scope.card, self.wording, link.event.card))


class NegateLink(Step):
    """Negates the activation or the effect of the link that this effect answers. `THEM` is then that link's card."""

    negates = True
    part: Literal["activation", "effect"] = "activation"
    destroy: bool = True
    even_in_graveyard: bool = False
    """Whether a card that is there counts as destroyed anew."""
    spares_card: bool = False
    """Whether a card that stays on the field keeps its other effects, though this one is negated."""

    def possible(self, duel: Duel, scope: Scope) -> bool:
        link = answered_link(duel, scope)
        return link is None or "cannot be negated" not in link.scope.card.spec.traits

    def destroys(self, duel: Duel, scope: Scope) -> Reach:
        card = duel.live(link.event.card) if (link := answered_link(duel, scope)) else None
        return Reach([card], 1) if card and self.destroy else Reach()

    def run(self, duel: Duel) -> None:
        scope, link = duel.scope, answered_link(duel, duel.scope)
        guard = link and keeps_from_negation(duel, link, self.part)
        if link and guard:
            duel.record(events.Imposed(guard.scope.card, f"its {self.part} cannot be negated", link.event.card))
        if link and not guard and (own := duel.live(link.event.card)) and own.zone == "monster":
            link = link if is_affected(duel, own, scope) else None
        if link is None or guard or link.negated in ("activation", self.part) or not self.possible(duel, scope):
            duel.bind(LAST_RESULT, ())
            return
        answered = link.event
        duel.bind(LAST_RESULT, (answered.card,))
        _change_link(duel, link, negated=self.part, spares_card=self.spares_card, negator=scope.card)
        duel.record(events.Negated(answered.card, answered.link, self.part))
        card = duel.live(answered.card)
        if card and card.status == "activating" and self.part == "activation" and answered.ability.is_card_activation:
            card = duel.update(card.but(status="negated"))
        zones = (*FIELD, "hand", "graveyard") if self.even_in_graveyard else (*FIELD, "hand")
        if card and self.destroy and card.zone in zones and is_affected(duel, card, scope):
            Destroying(destructions([card], scope)).begin(duel)


class NegateChain(Step):
    """Negates each Spell or Trap Card and monster effect below this link, and destroys those cards."""

    negates = True

    def run(self, duel: Duel) -> None:
        scope = duel.scope
        for event in (link.event for link in duel.chain[:-1]):
            is_card = event.ability.is_card_activation or event.card.kind == "monster"
            if is_card and not event.ability.effect.counts_as_continuous:
                duel.push(Enter(scope.but(events=(event,))), NegateLink(), LEAVE)


class OtherTarget(Filter):
    """The class of `other_target`."""

    costly = True

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        link = answered_link(duel, scope)
        if link is None or any(each.key == card.key for each in link.event.targets):
            return False
        theirs = link.scope.but(paying=True)
        steps = [step for step in theirs.ability.effect.activation if isinstance(step, Target)]
        return any(each.key == card.key for step in steps for each in step.pool(duel, theirs))


def _swapped(held: Any, keys: set[int], card: Card) -> Any:
    return tuple(card if each.key in keys else each for each in held) if isinstance(held, tuple) else held


class Retarget(Step):
    """The link that this effect answers now targets another card: in place of its one target, or of that which fits."""

    to: Filter
    instead_of: Filter | None = None

    def run(self, duel: Duel) -> None:
        link, cards = answered_link(duel, duel.scope), tuple(self.to.cards(duel, duel.scope)[:1])
        duel.bind(LAST_RESULT, cards)
        if link and cards:
            old, scope = link.event.targets, link.scope
            variables = {name: cards if held == old else held for name, held in scope.variables.items()}
            if self.instead_of:
                gone = {each.key for each in old if self.instead_of.test(duel, duel.scope, each)}
                variables = {name: _swapped(held, gone, cards[0]) for name, held in scope.variables.items()}
                cards = (*cards, *(each for each in old if each.key not in gone))
            _change_link(duel, link, scope=scope.but(variables=variables), event=replace(link.event, targets=cards))
            duel.record(events.Retargeted(scope.card, cards[0]))


class NegateSummon(Step):
    """Negates the Summon that this effect answers, and destroys the monster; or sends it `to` another place."""

    to: Literal["hand", "banished", "deck"] | None = None

    def run(self, duel: Duel) -> None:
        cards = being_summoned(duel)
        for card in cards:
            duel.record(events.SummonNegated(card))
        verb: Verb = "destroy" if self.to is None else "banish" if self.to == "banished" else "return"
        moved = actions.move(duel, cards, self.to or "graveyard", verb, duel.scope.cause)
        for player in sorted({card.owner for card in moved if card.zone == self.to == "deck"}):
            actions.shuffle_deck(duel, player)
        duel.bind(LAST_RESULT, tuple(moved))


other_target = OtherTarget()
"""Is a card that the answered link could have targeted, and did not."""
