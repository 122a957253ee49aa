"""Steps that act on the attack under way, and on the phases of the turn."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from ygo_fsm.games.yugioh.engine import actions
from ygo_fsm.games.yugioh.engine.combat import goes_on, rivals, rush, stands_ready, stop_attack
from ygo_fsm.games.yugioh.engine.grants import granted
from ygo_fsm.games.yugioh.engine.lasting import put_in_force
from ygo_fsm.games.yugioh.engine.triggering import signal
from ygo_fsm.games.yugioh.model import events
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.history import AttackMade, SpecialBattle
from ygo_fsm.games.yugioh.model.scope import LAST_RESULT, Scope
from ygo_fsm.games.yugioh.model.terms import YOU, Phase, Who
from ygo_fsm.games.yugioh.model.under_way import Lasting
from ygo_fsm.games.yugioh.syntax.filters import ANY, SELF, Filter
from ygo_fsm.games.yugioh.syntax.steps import Step
from ygo_fsm.games.yugioh.vocabulary.choices import is_affected
from ygo_fsm.games.yugioh.vocabulary.grants import Cannot, Forbidden
from ygo_fsm.games.yugioh.vocabulary.rule_grants import RepeatsBattlePhase


class NegateAttack(Step):
    """Negates the attack. `THEM` is then the attacker."""

    def run(self, duel: Duel) -> None:
        battle, scope = duel.battle, duel.scope
        attacker = duel.live(battle.attacker) if battle and not battle.stopped else None
        stopped = (attacker,) if attacker and is_affected(duel, attacker, scope) else ()
        if stopped:
            stop_attack(duel, f"{scope.card} negates it", is_negated=True)
        duel.bind(LAST_RESULT, stopped)


class Redirect(Step):
    """The attacker battles another monster instead, with no replay; or, with none named, attacks directly."""

    to: Filter | None = None

    def possible(self, duel: Duel, scope: Scope) -> bool:
        attacker = duel.live(duel.battle.attacker) if duel.battle else None
        return bool(
            self.to or not attacker or not granted(duel, "cannot attack_directly", attacker, attacker.controller)
        )

    def run(self, duel: Duel) -> None:
        battle = duel.battle
        targets: Sequence[Card | None] = self.to.cards(duel, duel.scope)[:1] if self.to else [None]
        attacker = duel.live(battle.attacker) if battle and not battle.stopped else None
        if not (battle and attacker and targets and self.possible(duel, duel.scope)) or (
            battle.in_damage_step and not goes_on(duel)
        ):
            duel.report(False)
            return
        target = targets[0]
        if not battle.in_damage_step:
            duel.battle = replace(battle, target=target, rivals=rivals(duel, attacker, target), replay=False)
        elif target:
            flipped = actions.turn_face_up(duel, target, "defense") if target.position == "set" else None
            duel.battle = replace(
                battle, target=flipped or target, stood=target.position, flipped=flipped or battle.flipped
            )
            if flipped:
                duel.record(events.Flipped(flipped))
        duel.record(events.AttackRedirected(attacker, target and duel.latest(target)))
        if target and not battle.in_damage_step:
            signal(duel, events.AttackTargeted(target, attacker))
        duel.report(True)


class ForceReplay(Step):
    """The attack under way is replayed."""

    def run(self, duel: Duel) -> None:
        if duel.battle and not duel.battle.in_damage_step:
            duel.battle = replace(duel.battle, replay=True)


class ReplaceAttacker(Step):
    """Another monster makes the attack under way, and keeps its own. That `spends` the first one's attack, or not."""

    by: Filter
    spends: bool = True

    def run(self, duel: Duel) -> None:
        battle, scope = duel.battle, duel.scope
        ready = [card for card in self.by.cards(duel, scope) if card.position == "attack"]
        if battle and ready and not battle.stopped and is_affected(duel, ready[0], scope):
            stop_attack(duel, f"{scope.card} has another monster make it")
            if not self.spends and (first := duel.live(battle.attacker)):
                duel.note_past(first, attacks=max(0, first.past.attacks - 1))
            attacker = ready[0]
            duel.battle = replace(
                battle, attacker=attacker, rivals=rivals(duel, attacker, battle.target), is_forced=True
            )
            duel.record(events.AttackRedirected(attacker, battle.target))


class Fight(Step):
    """Two monsters go straight to damage calculation, in place of any attack under way, negated or not.

    The attacker's own attack is not used up.
    """

    attacker: Filter
    target: Filter

    def run(self, duel: Duel) -> None:
        old, scope = duel.battle, duel.scope
        pair = [card for side in (self.attacker, self.target) for card in side.cards(duel, scope)[:1]]
        is_ready = len(pair) == 2 and all(card.zone == "monster" for card in pair) and stands_ready(duel, pair[0])
        duel.report(is_ready)
        if not is_ready or (old and old.in_damage_step):
            return
        attacker, target = pair
        if old is None:
            duel.note_history(fight=AttackMade(attacker.key, target.key))
            return
        if old.attacker.key != attacker.key:
            spent = AttackMade(old.attacker.key, old.target.key if old.target else None)
            duel.note_history(attacks=(*duel.history.attacks, spent))
        rush(duel, attacker, target)


class AttackAgain(Step):
    """This card may make a second attack, as the very next of the turn: `on` a certain monster, if one is named."""

    on: Filter | None = None
    again_and_again: bool = False
    """Whether a third and later attacks may be gained too."""
    by: Filter = SELF

    def possible(self, duel: Duel, scope: Scope) -> bool:
        return self.again_and_again or all(card.past.attacks < 2 for card in self.by.cards(duel, scope))

    def run(self, duel: Duel) -> None:
        if not self.possible(duel, duel.scope):
            return
        targets = self.on.cards(duel, duel.scope) if self.on else []
        for card in self.by.cards(duel, duel.scope):
            duel.note_history(next_attack=AttackMade(card.key, targets[0].key if targets else None))


_PHASES: tuple[Phase, ...] = ("draw", "standby", "main_1", "battle", "main_2", "end")
_PHASE_OF: dict[str, Phase] = {
    "normal_draw": "draw",
    "draw_phase": "draw",
    "standby_phase": "standby",
    "main_phase_1": "main_1",
    "battle_phase": "battle",
    "turn": "draw",
}


class SkipNext(Step):
    """A player skips the next such phase of theirs that has not begun, or the next few. Two such skips overlap."""

    what: Literal["normal_draw", "draw_phase", "standby_phase", "main_phase_1", "battle_phase", "turn"]
    who: Who = YOU
    times: int = 1

    def run(self, duel: Duel) -> None:
        scope = duel.scope
        is_to_come = _PHASES.index(duel.here.phase or "draw") < _PHASES.index(_PHASE_OF[self.what])
        first = duel.turn + (1 if scope.player(self.who) != duel.turn_player else 0 if is_to_come else 2)
        grant = Cannot(self.what, what=ANY, who=self.who)
        duel.set_lasting([*duel.lasting, Lasting(grant, scope, duel.tick(), None, first + 2 * (self.times - 1), first)])
        duel.record(events.Imposed(scope.card, self.wording))


class RepeatNextBattlePhase(Step):
    """A player must conduct twice the next Battle Phase of theirs that has not begun, whenever that comes."""

    who: Who = YOU

    def run(self, duel: Duel) -> None:
        scope, first = duel.scope, duel.turn + bool(duel.history.battle_phases)
        grant = RepeatsBattlePhase(who=self.who)
        duel.set_lasting([*duel.lasting, Lasting(grant, scope, duel.tick(), None, "always", first)])
        duel.record(events.Imposed(scope.card, self.wording))


class CutShort(Step):
    """Ends the Battle Phase, or the turn but for its End Phase, once the chain and any Damage Step are over."""

    what: Literal["battle_phase", "turn"]

    def run(self, duel: Duel) -> None:
        scope = duel.scope
        if duel.battle and not duel.battle.in_damage_step:
            stop_attack(duel, f"{scope.card} ends the Battle Phase")
        if self.what == "turn":
            skipped: tuple[Forbidden, ...] = ("standby_phase", "main_phase_1", "battle_phase", "main_phase_2")
            for phase in skipped:
                put_in_force(duel, scope, Cannot(phase, what=ANY), "turn")
        duel.note_history(ended=_PHASES[:-1] if self.what == "turn" else ("battle",))
        duel.record(events.Imposed(scope.card, self.wording))


class BattleNow(Step):
    """A Battle Phase interrupts the turn, in which only the turn player's monster attacks the other, and must.

    It deals no battle damage, and does not use up the turn's own Battle Phase.
    """

    attacker: Filter
    target: Filter

    def run(self, duel: Duel) -> None:
        scope, player = duel.scope, duel.turn_player
        attackers = [card for card in self.attacker.cards(duel, scope) if card.controller == player]
        targets = [card for card in self.target.cards(duel, scope) if card.controller != player]
        if attackers and targets and not granted(duel, "cannot battle_phase", None, player):
            duel.note_history(special_battle=SpecialBattle(attackers[0].key, targets[0].key, scope.card))
