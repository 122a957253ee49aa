"""Continuous effects that prevent, replace or alter an event, and short words for the common ones."""

from collections.abc import Sequence
from dataclasses import replace

from ygo_fsm.games.yugioh.engine.grants import granted
from ygo_fsm.games.yugioh.engine.rescues import OPTIONAL
from ygo_fsm.games.yugioh.model import events
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.model.terms import FIELD, Who, Zone
from ygo_fsm.games.yugioh.syntax.filters import ANY, SELF, Filter
from ygo_fsm.games.yugioh.syntax.grants import Grant, Interception
from ygo_fsm.games.yugioh.syntax.steps import Step
from ygo_fsm.games.yugioh.syntax.values import Amount, amount
from ygo_fsm.games.yugioh.vocabulary.battle_triggers import Attack, Damage
from ygo_fsm.games.yugioh.vocabulary.card_steps import Destroy
from ygo_fsm.games.yugioh.vocabulary.chain_triggers import WouldResolve
from ygo_fsm.games.yugioh.vocabulary.choices import one
from ygo_fsm.games.yugioh.vocabulary.filters import In, anyones
from ygo_fsm.games.yugioh.vocabulary.particulars import ITS_SUBJECTS, ITS_TARGETS, THAT
from ygo_fsm.games.yugioh.vocabulary.situations import affected
from ygo_fsm.games.yugioh.vocabulary.triggers import Sent
from ygo_fsm.games.yugioh.vocabulary.values import THAT_DAMAGE


class Prevent(Interception):
    """An event does not happen. A cost and a move by the rules cannot be prevented.

    `limit` is `once`, `turn` or `turn_by_name`; or once a turn for each card, `turn_for_each`; or once a turn for all
    that would go at one moment, `turn_together`.
    """


class Instead(Interception):
    """An event does not happen, and steps are done in its place, if the first of them can be. Its card is `THAT`."""

    steps: Sequence[Step]

    @property
    def replacement(self) -> Sequence[Step]:
        return self.steps


class MayInstead(Instead):
    """As `Instead`, for destruction, if its player wishes. The steps are done once for all cards that go together.

    Those that it would save are `THAT`, and all that were to go are `Var("doomed")`.
    """

    topic = OPTIONAL


class Before(Interception):
    """Steps are done, without a chain, just before a link `WouldResolve` or a player `WouldDraw`."""

    stops = False
    steps: Sequence[Step]

    @property
    def topic(self) -> str:
        return f"before {self.event.topic}"


class Divert(Interception):
    """A card that would be `Sent` somewhere goes elsewhere. It still counts as destroyed, discarded or Tributed."""

    stops = False
    event: Sent
    to: Zone
    on_top: bool = False
    """Of the Deck, which is otherwise shuffled."""

    def altered(self, duel: Duel, scope: Scope, event: events.Moved) -> events.Moved:
        if self.to == "banished" and granted(duel, "cannot be_banished", None, event.before.controller):
            return event
        return replace(event, card=event.card.but(zone=self.to), on_top=self.on_top)


class AlterDamage(Interception):
    """`Damage` becomes another amount, which may speak of `THAT_DAMAGE`, or is dealt `to` another player."""

    stops = False
    event: Damage
    becomes: Amount = THAT_DAMAGE
    to: Who | None = None

    def altered(self, duel: Duel, scope: Scope, event: events.Damaged) -> events.Damaged:
        player = scope.player(self.to) if self.to else event.player
        return replace(event, player=player, amount=amount(self.becomes, duel, scope))


def would_lose_battle(what: Filter = SELF) -> Sent:
    """A monster would be destroyed by battle."""
    return Sent(what, to=None, destroyed=True, cause="battle")


def would_be_destroyed(what: Filter = SELF) -> Sent:
    """A card on the field would be destroyed, by battle or by an effect."""
    return Sent(what, source=FIELD, to=None, destroyed=True, was=None if what is SELF else ANY)


class BanishedOnLeaving(Grant):
    """It is banished when it leaves the field."""

    def stands_for(self) -> Sequence[Grant]:
        return [Divert(Sent(self.what, source=FIELD, to=None, was=ANY), "banished", while_=self.while_)]


class DoubledBattleDamage(Grant):
    """Battle damage to `who` is doubled."""

    def stands_for(self) -> Sequence[Grant]:
        return [
            AlterDamage(
                Damage(self.who, battle=True, through=self.what), THAT_DAMAGE * 2, while_=self.while_, group="doubled"
            )
        ]


class Substitute(Grant):
    """If it would be destroyed by battle, another card is destroyed instead."""

    instead: Filter

    def stands_for(self) -> Sequence[Grant]:
        return [Instead(would_lose_battle(self.what), [Destroy(one(self.instead))], while_=self.while_)]


class SparesOnce(Grant):
    """Once a turn, one monster survives a battle that would destroy it."""

    def stands_for(self) -> Sequence[Grant]:
        return [Prevent(would_lose_battle(self.what), limit="turn", while_=self.while_)]


class NegatesNextAttack(Grant):
    """The next attack by `who` is negated."""

    def stands_for(self) -> Sequence[Grant]:
        return [Prevent(Attack(In(FIELD, self.who)), limit="once", while_=self.while_)]


class IgnoresSeals(Filter):
    """Is a card with the clause `IgnoresSealedGraveyard`."""

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return "ignores sealed graveyard" in card.spec.traits


class SealsGraveyard(Grant):
    """An effect that would move a card in a Graveyard is negated; with `spares_itself`, unless it is its own."""

    only_targeting: bool = False
    """Whether it is instead an effect that targets such a card, whatever it would do with it."""
    spares_itself: bool = False

    def stands_for(self) -> Sequence[Grant]:
        moved = anyones("graveyard") & affected
        if self.only_targeting:
            return [Prevent(WouldResolve(~IgnoresSeals(), targeting=moved), while_=self.while_)]
        if self.spares_itself:
            moved &= ~THAT & ~(ITS_SUBJECTS & ~ITS_TARGETS)
        return [Prevent(WouldResolve(~IgnoresSeals(), moving=moved), while_=self.while_)]
