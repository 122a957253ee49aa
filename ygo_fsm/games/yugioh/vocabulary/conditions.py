"""Words for what must be so."""

from typing import Literal

from ygo_fsm.games.yugioh.engine.grants import granted
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.model.terms import OPPONENT, SPECIAL_SUMMON, YOU, Phase, Who
from ygo_fsm.games.yugioh.syntax.filters import SELF, Filter
from ygo_fsm.games.yugioh.syntax.steps import Step
from ygo_fsm.games.yugioh.syntax.triggers import Trigger
from ygo_fsm.games.yugioh.syntax.values import Condition, TimeOfTurn


class Exists(Condition):
    """Some card fits."""

    what: Filter

    def holds(self, duel: Duel, scope: Scope) -> bool:
        return any(self.what.scan(duel, scope))

    def holds_at(self, time: TimeOfTurn) -> bool | None:
        needs_battle = any(part.needs_battle for part in self.what.conjuncts())
        return False if needs_battle and not time.during_attack else None


class Source(Condition):
    """The effect's own card fits, as it was when it was activated."""

    what: Filter

    def holds(self, duel: Duel, scope: Scope) -> bool:
        return self.what.test(duel, scope, scope.card)


class TurnOf(Condition):
    """The class of `YOUR_TURN` and `THEIR_TURN`."""

    whose: Who

    def holds(self, duel: Duel, scope: Scope) -> bool:
        return scope.includes(self.whose, duel.turn_player)


class During(Condition):
    """It is this phase, or the Damage Step."""

    phase: Phase | Literal["damage_step"]

    def holds(self, duel: Duel, scope: Scope) -> bool:
        return duel.here.damage_step if self.phase == "damage_step" else duel.here.phase == self.phase

    def holds_at(self, time: TimeOfTurn) -> bool:
        return time.damage_step if self.phase == "damage_step" else time.phase == self.phase


class Calculated(Condition):
    """The class of `CALCULATED`."""

    def holds(self, duel: Duel, scope: Scope) -> bool:
        return duel.battle is not None and duel.battle.outcome is not None

    def holds_at(self, time: TimeOfTurn) -> bool | None:
        return None if time.after_calculation else False


class Calculating(Condition):
    """The class of `CALCULATING`."""

    def holds(self, duel: Duel, scope: Scope) -> bool:
        return "during_calculation" in duel.here.battle_timings and not CALCULATED.holds(duel, scope)

    def holds_at(self, time: TimeOfTurn) -> bool | None:
        return None if time.damage_step else False


class Did(Condition):
    """The effect's player has done this in this turn. A Normal Set counts as `normal_summon`, and not as `summon`."""

    deed: Literal["summon", "normal_summon", "special_summon", "attack", "battle_phase"]

    def holds(self, duel: Duel, scope: Scope) -> bool:
        history = duel.history
        if self.deed in ("summon", "special_summon"):
            methods = [each.method for each in history.summons if each.player == scope.you]
            return any(self.deed == "summon" or method in SPECIAL_SUMMON for method in methods)
        counts = {"normal_summon": history.normal_summons, "attack": history.attacks_declared}
        return scope.you == duel.turn_player and counts.get(self.deed, history.battle_phases) > 0


class Happened(Condition):
    """An event has happened in this turn."""

    event: Trigger

    @property
    def recalls(self) -> str:
        return self.event.topic

    def holds(self, duel: Duel, scope: Scope) -> bool:
        trigger = self.event
        return any(each.topic == trigger.topic and trigger.matches(duel, scope, each) for each in duel.history.events)


class AboutToSummon(Condition):
    """The class of `ABOUT_TO_SUMMON`."""

    def holds(self, duel: Duel, scope: Scope) -> bool:
        return any(link.scope.you == scope.you and link.scope.ability.effect.summons for link in duel.chain)


class MaySpecialSummon(Condition):
    """The class of `CAN_SPECIAL_SUMMON`."""

    def holds(self, duel: Duel, scope: Scope) -> bool:
        return not any(
            granted(duel, f"cannot {act}", None, scope.you) for act in ("be_summoned", "be_special_summoned")
        )


class Possible(Condition):
    """A step could be done now."""

    step: Step

    def holds(self, duel: Duel, scope: Scope) -> bool:
        return self.step.possible(duel, scope)


class Never(Condition):
    """The class of `NEVER`."""

    def holds(self, duel: Duel, scope: Scope) -> bool:
        return False


def this(what: Filter) -> Condition:
    """This card is still where it was, and fits the filter."""
    return Exists(SELF & what)


YOUR_TURN = TurnOf(YOU)
"""It is the turn of the effect's player."""
THEIR_TURN = TurnOf(OPPONENT)
"""It is the opponent's turn."""
DAMAGE_STEP = During("damage_step")
"""It is the Damage Step."""
CALCULATING = Calculating()
"""It is damage calculation."""
CALCULATED = Calculated()
"""Damage has been calculated in this battle."""
ABOUT_TO_SUMMON = AboutToSummon()
"""An effect of yours that Summons is on the chain."""
CAN_SPECIAL_SUMMON = MaySpecialSummon()
"""No effect forbids you every Special Summon."""
NEVER = Never()
"""It never holds."""
