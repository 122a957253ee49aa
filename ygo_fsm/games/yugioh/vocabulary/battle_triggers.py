"""Words for the events of a battle, and for damage."""

from ygo_fsm.games.yugioh.engine.combat import foe_of
from ygo_fsm.games.yugioh.model import events
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.model.spec import Spec
from ygo_fsm.games.yugioh.model.terms import (
    YOU,
    Timing,
    Who,
)
from ygo_fsm.games.yugioh.syntax.filters import ANY, SELF, Filter
from ygo_fsm.games.yugioh.syntax.triggers import Occasions, Trigger


class Attack(Trigger):
    """A monster declares an attack: on one that fits `target`, or `directly`, if either is named."""

    topic = "attack"
    what: Filter = SELF
    target: Filter | None = None
    directly: bool = False

    def matches(self, duel: Duel, scope: Scope, event: events.AttackDeclared) -> bool:
        if self.target and not (event.target and self.target.test(duel, scope, event.target)):
            return False
        return not (self.directly and event.target) and self.what.test(duel, scope, event.card)

    def occasions(self, spec: Spec) -> Occasions:
        return Occasions(actions=("declare_attack",))


class Attacked(Trigger):
    """A monster is picked as an attack target, which a replay may do without a new declaration."""

    topic = "attacked"
    what: Filter = SELF
    by: Filter = ANY

    def matches(self, duel: Duel, scope: Scope, event: events.AttackTargeted) -> bool:
        return self.what.test(duel, scope, event.card) and self.by.test(duel, scope, event.attacker)

    def occasions(self, spec: Spec) -> Occasions:
        return Occasions(actions=("declare_attack", "renew_attack"))


class AttackNegated(Trigger):
    """A monster's attack is negated, and not just stopped."""

    topic = "attack stopped"
    what: Filter = SELF

    def matches(self, duel: Duel, scope: Scope, event: events.AttackStopped) -> bool:
        return event.is_negated and self.what.test(duel, scope, event.card)

    def occasions(self, spec: Spec) -> Occasions:
        return Occasions(by_effect=True)


class Damage(Trigger):
    """A player takes damage. `battle` is True for battle damage only, and False for effect damage only.

    `through` is the monster on the losing side of the battle.
    """

    topic = "damaged"
    fits_damage_step = True
    to: Who
    battle: bool | None = None
    dealer: Filter = ANY
    direct: bool = False
    through: Filter = ANY

    def matches(self, duel: Duel, scope: Scope, event: events.Damaged) -> bool:
        cause = event.cause
        if not scope.includes(self.to, event.player) or self.battle not in (None, cause.kind == "battle"):
            return False
        if (self.direct and not event.direct) or cause.card is None or not self.dealer.test(duel, scope, cause.card):
            return False
        if self.through == ANY:
            return True
        loser = foe_of(duel.battle, cause.card) if duel.battle and cause.kind == "battle" else None
        return loser is not None and self.through.test(duel, scope, duel.latest(loser))

    def occasions(self, spec: Spec) -> Occasions:
        actions = () if self.battle is False else ("inflict_battle_damage",)
        return Occasions(actions=actions, by_effect=not (self.battle or self.direct))


class BattlePhaseBegins(Trigger):
    """A player's Battle Phase begins. It is an event for `Immediate`."""

    topic = "battle phase"
    whose: Who = YOU

    def matches(self, duel: Duel, scope: Scope, event: events.BattlePhaseBegan) -> bool:
        return scope.includes(self.whose, event.player)

    def occasions(self, spec: Spec) -> Occasions:
        return Occasions()


class Battles(Trigger):
    """A time in the Damage Step of a battle that `what` is in. `foe=ANY` rules out a direct attack."""

    fits_damage_step = True
    timing: Timing
    what: Filter = SELF
    foe: Filter | None = None

    @property
    def topic(self) -> str:
        return self.timing

    def matches(self, duel: Duel, scope: Scope, event: events.BattleMoment) -> bool:
        if not self.what.test(duel, scope, event.card):
            return False
        foe = foe_of(duel.battle, event.card) if duel.battle else None
        return self.foe is None or (foe is not None and self.foe.test(duel, scope, duel.latest(foe)))

    def occasions(self, spec: Spec) -> Occasions:
        return Occasions(timings=(self.timing,))


DEALS_BATTLE_DAMAGE = Damage("opponent", battle=True, dealer=SELF)
"""This card deals battle damage to the opponent."""
