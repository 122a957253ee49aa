"""Words for what must be so."""

from typing import Literal

from ygo_fsm.games.yugioh.engine.characteristics import changes
from ygo_fsm.games.yugioh.engine.grants import granted, unaffected
from ygo_fsm.games.yugioh.engine.summons import summon_ban
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.facts import Facts
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.model.spec import Spec
from ygo_fsm.games.yugioh.model.terms import OPPONENT, PLAYERS, SPECIAL_SUMMON, YOU, Phase, Who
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


class Answers(Condition):
    """One of the events that the effect answers is of this kind."""

    event: Trigger

    def holds(self, duel: Duel, scope: Scope) -> bool:
        return any(each.topic == self.event.topic and self.event.matches(duel, scope, each) for each in scope.events)


class Responding(Condition):
    """The players are responding to such an event, or are building the chain that does."""

    event: Trigger

    @property
    def awaits(self) -> str:
        return self.event.topic

    def holds(self, duel: Duel, scope: Scope) -> bool:
        return Answers(self.event).holds(duel, scope.but(events=duel.answerable))


class Moment(Condition):
    """The class of `NO_CHAIN`, `START_OF_MAIN_PHASE_1`, `BATTLE_IS_TO_COME`, `END_STEP` and their like."""

    name: Literal[
        "no chain",
        "start of Main Phase 1",
        "battle to come",
        "defender held",
        "Battle Step",
        "End Step",
        "name repeats",
        "first turn",
        "upkeep",
    ]

    def holds(self, duel: Duel, scope: Scope) -> bool:
        phase = duel.here.phase
        if self.name == "defender held":
            battle = duel.battle
            is_defending = battle and battle.target and battle.target.position != "attack"
            return bool(is_defending and battle and battle.outcome and battle.outcome.against > battle.outcome.atk)
        if self.name == "Battle Step":
            return not duel.here.damage_step and (duel.battle is not None or "attack" in duel.here.moves)
        if self.name == "End Step":
            return "end_of_battle_phase" in duel.here.triggers
        if self.name == "name repeats":
            return len({link.scope.card.spec.known_as for link in duel.chain}) < len(duel.chain)
        if self.name == "upkeep":
            ability = duel.scope.ability if duel.scopes else None
            is_periodic = ability and ability.phase_timing and not ability.starts_chain
            return bool(ability and is_periodic and any(getattr(step, "otherwise", ()) for step in ability.effect.do))
        if self.name == "first turn":
            return duel.turn == 1
        if self.name == "no chain":
            return not duel.chain
        if self.name == "start of Main Phase 1":
            return phase == "main_1" and not duel.history.has_acted
        is_allowed = (duel.turn > 1 or duel.options.first_turn_battle) and not granted(
            duel, "cannot battle_phase", None, duel.turn_player
        )
        return is_allowed and phase not in ("main_2", "end")

    def holds_at(self, time: TimeOfTurn) -> bool | None:
        if self.name == "End Step":
            return time.end_step
        if self.name == "Battle Step":
            return False if time.phase != "battle" or time.damage_step or time.end_step else None
        return False if self.name == "start of Main Phase 1" and time.phase != "main_1" else None


class Endless(Condition):
    """The class of `ENDLESS`."""

    def holds(self, duel: Duel, scope: Scope) -> bool:
        monsters = [card for player in PLAYERS for card in duel.monsters(player)]
        changed = ((card, entry) for card in monsters for entry, _ in changes(duel, card, "stats", "atk"))
        shields = (unaffected(duel, card, entry.scope) for card, entry in changed if entry.subject is None)
        return any(shield and shield.scope.card.key == scope.card.key for shield in shields)


class AboutToSummon(Condition):
    """The class of `ABOUT_TO_SUMMON`."""

    def holds(self, duel: Duel, scope: Scope) -> bool:
        return any(link.scope.you == scope.you and link.scope.ability.effect.summons for link in duel.chain)


_SOME_MONSTER = Spec(Facts("", atk=None, defense=None))  # a ban that goes by ATK or DEF leaves others to Summon


class MaySpecialSummon(Condition):
    """The class of `CAN_SPECIAL_SUMMON` and `CAN_SPECIAL_SUMMON_TWICE`."""

    twice: bool = False

    def holds(self, duel: Duel, scope: Scope) -> bool:
        if self.twice and granted(duel, "cannot special_summon_twice", None, scope.you):
            return False
        return not summon_ban(duel, scope, Card(-1, -1, _SOME_MONSTER, scope.you, scope.you, "gone"), "special", True)


class CanDraw(Condition):
    """No effect forbids these players to draw."""

    who: Who = YOU
    for_turn: bool = False

    def holds(self, duel: Duel, scope: Scope) -> bool:
        topic = "cannot normal_draw" if self.for_turn else "cannot draw"
        return not any(granted(duel, topic, None, player) for player in scope.players(self.who))


class MayBanish(Condition):
    """The class of `CAN_BANISH`."""

    def holds(self, duel: Duel, scope: Scope) -> bool:
        return not granted(duel, "cannot be_banished", None, scope.you)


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
CAN_SPECIAL_SUMMON_TWICE = MaySpecialSummon(twice=True)
"""No effect keeps you from two Special Summons in a row."""
CAN_BANISH = MayBanish()
"""No effect forbids you all banishing."""
NO_CHAIN = Moment("no chain")
"""No chain is being built."""
NAME_REPEATS_IN_CHAIN = Moment("name repeats")
"""Two links of the chain are those of cards with one name."""
UPKEEP = Moment("upkeep")
"""A maintenance cost is being paid, or its card destroyed for want of that."""
FIRST_TURN = Moment("first turn")
"""It is the first turn of the duel."""
START_OF_MAIN_PHASE_1 = Moment("start of Main Phase 1")
"""It is Main Phase 1, and nobody has done anything in it."""
BATTLE_IS_TO_COME = Moment("battle to come")
"""The turn player is in the Battle Phase, or may still enter it."""
BATTLE_STEP = Moment("Battle Step")
"""Attacks may be declared, or one is under way and has not reached the Damage Step."""
END_STEP = Moment("End Step")
"""It is the end of the Battle Phase."""
MAIN_PHASE = During("main_1") | During("main_2")
"""It is either Main Phase."""
DEFENDER_HELD = Moment("defender held")
"""As damage was calculated, the attacked monster's DEF was above the attacker's ATK."""
ENDLESS = Endless()
"""This card shields a monster from the very effect whose ATK makes it shield that monster."""
NEVER = Never()
"""It never holds."""
