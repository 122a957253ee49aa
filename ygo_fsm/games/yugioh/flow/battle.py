"""The Battle Step and the Damage Step."""

from ygo_fsm.core.moves import ANSWER, Decision, Move
from ygo_fsm.core.nodes import changed
from ygo_fsm.games.yugioh.engine import actions, combat
from ygo_fsm.games.yugioh.engine.costs import pay_tolls
from ygo_fsm.games.yugioh.engine.frames import DuelTask
from ygo_fsm.games.yugioh.engine.grants import granted, in_force
from ygo_fsm.games.yugioh.engine.lasting import lapse
from ygo_fsm.games.yugioh.engine.pipeline import allowed, propose
from ygo_fsm.games.yugioh.engine.rescues import Destruction
from ygo_fsm.games.yugioh.engine.settling import SETTLE, perform, self_destruct
from ygo_fsm.games.yugioh.engine.triggering import happen, signal
from ygo_fsm.games.yugioh.flow.moves import ref
from ygo_fsm.games.yugioh.flow.table import TABLE
from ygo_fsm.games.yugioh.legality.attacking import AIM
from ygo_fsm.games.yugioh.model import events
from ygo_fsm.games.yugioh.model.card import Card, Cause
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.history import AttackMade
from ygo_fsm.games.yugioh.model.terms import OTHER, PHASE_TIMINGS
from ygo_fsm.games.yugioh.model.under_way import Battle


def _battle(duel: Duel) -> Battle:
    assert duel.battle is not None
    return duel.battle


def _aim(duel: Duel, move: Move) -> Battle:
    attacker = duel.card_of(move.card)
    target = duel.card_of(move.target) if move.target else None
    duel.battle = Battle(attacker, target, combat.rivals(duel, attacker, target))
    return duel.battle


@TABLE.move("announce the attacker and its target")
def declare_attack(duel: Duel, move: Move) -> None:
    if pair := combat.due_fight(duel):
        duel.note_history(fight=None)
        combat.rush(duel, *pair)
        return
    attacker = _aim(duel, move).attacker
    duel.next_moment()
    if in_force(duel, "cost to attack") or in_force(duel, "can choose_attack_targets"):
        duel.push(DefenderAims(), AnnounceAttack())
        pay_tolls(duel, "attack", attacker)
    else:
        _announce_attack(duel)


class DefenderAims(DuelTask):
    """Where an effect lets the defender choose the target, the one that the attacker named is only the default."""

    def question(self, duel: Duel) -> Decision | None:
        battle = _battle(duel)
        attacker, player = battle.attacker, OTHER[battle.attacker.controller]
        if not granted(duel, "can choose_attack_targets", None, player):
            return None
        moves = {
            each and each.key: Move(player, ANSWER, "{card}", ref(each))
            if each
            else Move(player, ANSWER, "A direct attack", value=player)
            for each in (*duel.monsters(player), None)
            if AIM.allow(duel, (attacker, each))
        }
        named = moves.get(battle.target and battle.target.key)
        return (
            Decision(player, list(moves.values()), f"What does {attacker} attack?", named, is_question=True)
            if moves
            else None
        )

    def answer(self, duel: Duel, move: Move) -> None:
        duel.battle = changed(_battle(duel), target=duel.card_of(move.card) if move.card else None)


class AnnounceAttack(DuelTask):
    def run(self, duel: Duel) -> None:
        _announce_attack(duel)


def _announce_attack(duel: Duel) -> None:
    battle = _battle(duel)
    attacker = battle.attacker
    made = attacker.past.attacks if attacker.past.attacked == duel.turn else 0
    attacker = duel.note_past(attacker, attacked=duel.turn, attacks=made + 1)
    allowed = duel.history.next_attack
    kept = allowed if allowed and allowed.attacker == attacker.key else None
    duel.note_history(attacks_declared=duel.history.attacks_declared + 1, next_attack=kept)
    duel.last_act = "move"
    duel.push(SETTLE)
    declared = events.AttackDeclared(attacker, battle.target)
    happen(duel, declared)
    _tell_target(duel, battle)
    if isinstance(outcome := propose(duel, declared), events.Prevented):  # it has been declared all the same
        combat.stop_attack(duel, f"{outcome.card} negates it", is_negated=True)


def _tell_target(duel: Duel, battle: Battle) -> None:
    if battle.target:
        signal(duel, events.AttackTargeted(battle.target, battle.attacker))


@TABLE.guard("the attack has been stopped", "the attack goes on")
def attack_has_stopped(duel: Duel) -> bool:
    battle = _battle(duel)
    if battle.stopped or battle.is_forced:
        return battle.stopped
    return granted(duel, "cannot attack", duel.cards[battle.attacker.id], duel.turn_player) is not None


@TABLE.guard("the defender's monsters have changed", "the defender's monsters are the same")
def replay_occurs(duel: Duel) -> bool:
    return _battle(duel).replay


@TABLE.action("a replay occurs")
def announce_replay(duel: Duel) -> None:
    duel.record(events.Replay(_battle(duel).attacker))


@TABLE.action("a replay occurs, and the monster gets its attack back")
def take_attack_back(duel: Duel) -> None:
    announce_replay(duel)
    attacker = duel.cards[_battle(duel).attacker.id]
    duel.note_past(attacker, attacks=max(0, attacker.past.attacks - 1))
    _forget_battle(duel)


@TABLE.move("the attack goes on against the new target")
def renew_attack(duel: Duel, move: Move) -> None:
    battle = _aim(duel, move)
    duel.record(events.AttackDeclared(battle.attacker, battle.target, renewed=True))
    duel.next_moment()
    _tell_target(duel, battle)


@TABLE.action("the attack is over")
def end_attack(duel: Duel) -> None:
    battle = duel.battle
    if battle is None:
        return
    if not (battle.in_damage_step or battle.replay) and attack_has_stopped(duel):
        combat.stop_attack(duel, "it may no longer attack")
    if not battle.in_damage_step:
        _spend_attack(duel, battle)
    elif any(each.until == "its_next_battle" for each in duel.lasting):
        keys = {card.key for card in combat.battlers(duel)}
        duel.set_lasting([each for each in duel.lasting if each.until != "its_next_battle" or each.subject not in keys])
    _forget_battle(duel)
    duel.push(SETTLE)


def _forget_battle(duel: Duel) -> None:
    duel.battle = None
    lapse(duel, "damage_step", "calculation")
    duel.delayed = tuple(each for each in duel.delayed if each.timing in PHASE_TIMINGS or each.timing == "after_chain")


def _spend_attack(duel: Duel, battle: Battle) -> None:
    attack = AttackMade(battle.attacker.key, battle.target.key if battle.target else None)
    duel.note_history(attacks=(*duel.history.attacks, attack), next_attack=None)


@TABLE.action("from here on there is no replay")
def begin_damage_step(duel: Duel) -> None:
    battle = duel.battle
    if battle:
        target = duel.live(battle.target) if battle.target else None
        duel.battle = changed(battle, in_damage_step=True, stood=target.position if target else None)
        _spend_attack(duel, battle)
        if battle.target is None:
            duel.note_history(direct_attackers=(*duel.history.direct_attackers, battle.attacker.key))
        for card in combat.battlers(duel):
            duel.note_past(card, fought=duel.turn)


@TABLE.guard("both monsters are still there", "a monster has left, or the attack has been stopped")
def battle_goes_on(duel: Duel) -> bool:
    return combat.goes_on(duel)


@TABLE.action("a face-down target is flipped face-up")
def flip_target(duel: Duel) -> None:
    for card in combat.battlers(duel):
        if card.position == "set":
            flipped = actions.turn_face_up(duel, card, "attack" if card.past.lies_in_attack else "defense")
            duel.record(events.Flipped(flipped))
            duel.battle = changed(_battle(duel), flipped=flipped)


@TABLE.action("compare ATK and DEF")
def compare_atk_and_def(duel: Duel) -> None:
    """Battle damage is proposed here, since it is settled before it is dealt."""
    if outcome := combat.calculate(duel):
        attacker, *targets = combat.battlers(duel)
        target = targets[0] if targets else None
        duel.record(events.DamageCalculated(attacker, outcome.atk, target, outcome.against))
        if due := combat.battle_damage(duel, outcome):
            dealt = allowed(duel, due)
            outcome = changed(outcome, damaged=(dealt or due).player, damage=dealt.amount if dealt else 0)
        duel.battle = changed(_battle(duel), attacker=attacker, target=target, outcome=outcome)
    lapse(duel, "calculation")


@TABLE.action("battle damage is dealt")
def inflict_battle_damage(duel: Duel) -> None:
    outcome = duel.battle.outcome if duel.battle else None
    if outcome and (damage := combat.battle_damage(duel, outcome)):
        actions.inflict(duel, damage.player, damage.amount, damage.cause, damage.direct)
        duel.push(SETTLE)


def _foe(duel: Duel, card: Card) -> Card:
    return combat.foe_of(_battle(duel), card) or card


def _by_battle(duel: Duel, loser: Card) -> Cause:
    foe = _foe(duel, loser)
    return Cause("battle", foe.controller, foe)


@TABLE.action("the losers now count as destroyed")
def mark_losers(duel: Duel) -> None:
    outcome = duel.battle.outcome if duel.battle else None
    losers = [card for card in combat.battlers(duel) if outcome and card.key in outcome.losers]
    if losers:
        fates = (actions.proposed_move(card, "graveyard", "destroy", _by_battle(duel, card)) for card in losers)
        Losing(tuple(fates)).begin(duel)


class Losing(Destruction):
    def carry_out(self, duel: Duel, cards: list[Card]) -> None:
        for card in [fate.before for fate in self.fates if duel.live(fate.before) and allowed(duel, fate)]:
            duel.record(events.DestroyedByBattle(duel.update(duel.cards[card.id].but(status="destroyed"))))
            if winner := duel.live(_foe(duel, card)):
                duel.note_past(winner, won_battle=duel.turn)


@TABLE.action("a monster destroyed by one that negates its victims loses its effects")
def silence_victims(duel: Duel) -> None:
    for card in combat.battlers(duel):
        entry = granted(duel, "silences", _foe(duel, card)) if card.status == "destroyed" else None
        if entry and entry.grant.victims.test(duel, entry.scope, card):
            duel.note_past(card, silenced=True)
            duel.record(events.Imposed(entry.scope.card, "its effects are lost", card))


@TABLE.action("monsters that destroy themselves do so")
def apply_self_destruction(duel: Duel) -> None:
    """A step that `does` this stops waiting, and the checks see to it. Named anywhere else, it acts just once."""
    if duel.here.self_destruction_waits or "self_destruction" not in duel.options.rule_checks:
        for _ in duel.field():
            self_destruct(duel, is_due=True)
    duel.push(SETTLE)


@TABLE.action("the losers go to the Graveyard")
def bury_losers(duel: Duel) -> None:
    losers = [card for card in combat.battlers(duel) if card.status == "destroyed"]
    if not losers:
        return
    causes = [_by_battle(duel, card) for card in losers]
    battle = _battle(duel)
    for card in actions.move(duel, losers, "graveyard", "destroy", causes):
        battle = changed(battle, attacker=card) if card.id == battle.attacker.id else changed(battle, target=card)
    duel.battle = battle


class Announce(DuelTask):
    """A time of the Damage Step has come. What was put off until then applies before anything triggers."""

    timing: str

    def run(self, duel: Duel) -> None:
        battle, timing = duel.battle, self.timing
        if battle is None or (battle.is_rushed and timing in ("damage_step_start", "before_calculation")):
            return
        if delayed := next((each for each in duel.delayed if each.timing == timing), None):
            duel.delayed = tuple(each for each in duel.delayed if each is not delayed)
            duel.record(events.Applied(delayed.scope.card))
            duel.push(self)
            perform(duel, delayed.scope, delayed.steps)
        elif timing != "flip_effects":
            is_heard = timing in duel.watchers or timing in duel.answered or timing in duel.recalled
            is_heard = is_heard or duel.has_borrowed_effects or bool(duel.lasting)
            for card in filter(None, (battle.attacker, battle.target)):
                if is_heard or timing in card.spec.own_triggers:
                    signal(duel, events.BattleMoment(duel.cards[card.id], timing))
        elif battle.flipped:
            duel.battle = changed(battle, flipped=None)
            signal(duel, events.Flipped(duel.live(battle.flipped) or battle.flipped))
