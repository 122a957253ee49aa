"""What is true of the attack under way."""

from ygo_fsm.core.nodes import changed
from ygo_fsm.games.yugioh.engine.characteristics import stat
from ygo_fsm.games.yugioh.engine.grants import NO_GRANTS, all_in_force, applies, ban, granted, in_force
from ygo_fsm.games.yugioh.engine.triggering import happen
from ygo_fsm.games.yugioh.model.card import Card, Cause
from ygo_fsm.games.yugioh.model.duel import Duel, InForce
from ygo_fsm.games.yugioh.model.events import AttackRedirected, AttackStopped, Damaged
from ygo_fsm.games.yugioh.model.terms import OTHER
from ygo_fsm.games.yugioh.model.under_way import Battle, Outcome


def battlers(duel: Duel) -> list[Card]:
    """The attacker and its target, as far as they are still there."""
    battle, found = duel.battle, []
    for card in (battle.attacker, battle.target) if battle else ():
        if card and (now := duel.live(card)):
            found.append(now)
    return found


def goes_on(duel: Duel) -> bool:
    battle = duel.battle
    if battle is None or battle.stopped or not duel.live(battle.attacker):
        return False
    target = battle.target and duel.live(battle.target)
    return battle.target is None or (target is not None and target.controller == battle.target.controller)


_PAST_THEM, _ONCE_MORE = -1, -2


def rivals(duel: Duel, attacker: Card, target: Card | None = None) -> tuple[int, ...]:
    """What the attack was declared in view of: the defender's monsters, and what the attacker's effects allow."""
    monsters = duel.monsters(OTHER[attacker.controller])
    if all_in_force(duel) is NO_GRANTS:
        return tuple(card.key for card in monsters)
    allowances = [_PAST_THEM] if monsters and granted(duel, "can attack_directly", attacker) else []
    may_go_on = granted(duel, "extra attacks", attacker) or granted(duel, "can attack_all", attacker)
    if may_go_on and any(each.attacker == attacker.key for each in duel.history.attacks):
        allowances.append(_ONCE_MORE)
    if duel.options.replay_watches == "possible_targets":
        monsters = tuple(
            card for card in monsters if (target and target.key == card.key) or not shield(duel, card, attacker)
        )
    return (*(card.key for card in monsters), *allowances)


def shield(duel: Duel, target: Card | None, attacker: Card) -> InForce | None:
    """The effect that keeps an attacker from a monster; or, with none, from a direct attack."""
    if in_force(duel, "draws attacks"):
        return _shield_among_lures(duel, target, attacker)
    if target is None:
        return granted(duel, "cannot attack_directly", attacker, attacker.controller)
    return ban(duel, "be_attacked", target, attacker.controller, attacker)


def _shield_among_lures(duel: Duel, target: Card | None, attacker: Card) -> InForce | None:
    player = attacker.controller
    lures = [
        (each, card)
        for each in in_force(duel, "draws attacks")
        for card in duel.monsters(OTHER[player])
        if applies(duel, each, card)
    ]
    if strong := [(each, card) for each, card in lures if each.grant.overrides]:
        lures = strong
    if lures and lures[-1][0].grant.replaces:
        lures = lures[-1:]
    if lures and not any(target and card.key == target.key for _, card in lures):
        return lures[0][0]
    if target is None:
        return granted(duel, "cannot attack_directly", attacker, player)
    is_open = strong and not all(
        ban(duel, "be_attacked", card, player, attacker) for card in duel.monsters(OTHER[player])
    )
    return (
        None
        if is_open or (strong and granted(duel, "can attack_directly", attacker))
        else ban(duel, "be_attacked", target, player, attacker)
    )


def stands_ready(duel: Duel, card: Card) -> bool:
    """Whether it is in a position to attack."""
    return card.position == "attack" or (
        card.position == "defense" and bool(granted(duel, "can attack_in_defense", card))
    )


def stop_attack(duel: Duel, reason: str, is_negated: bool = False) -> None:
    if duel.battle and not duel.battle.stopped:
        duel.battle = changed(duel.battle, stopped=True)
        happen(duel, AttackStopped(duel.battle.attacker, reason, is_negated))


def rush(duel: Duel, attacker: Card, target: Card) -> None:
    """Begins a battle that is not declared."""
    duel.battle = Battle(attacker, target, rivals(duel, attacker, target), is_forced=True, is_rushed=True)
    duel.record(AttackRedirected(attacker, target))


def due_fight(duel: Duel) -> tuple[Card, Card] | None:
    """The two monsters that an effect has sent into battle, if both are still there."""
    fight = duel.history.fight
    attacker, target = (duel.by_key(fight.attacker), duel.by_key(fight.target)) if fight else (None, None)
    return (attacker, target) if attacker and target else None


def watch_battle(duel: Duel, battle: Battle) -> None:
    """Notices what stops or replays an attack as it happens: it counts even if it is undone later."""
    attacker = duel.live(battle.attacker)
    if battle.stopped or battle.outcome:
        return
    if attacker is None:
        stop_attack(duel, "it has left the Monster Zone")
    elif not stands_ready(duel, attacker) and duel.options.turned_attacker_stops:
        stop_attack(duel, "it is no longer in Attack Position")
    elif attacker.controller != battle.attacker.controller:
        stop_attack(duel, "its controller has changed")
    elif (
        not (battle.in_damage_step or battle.replay or battle.is_rushed)
        and rivals(duel, attacker, battle.target) != battle.rivals
    ):
        duel.battle = changed(battle, replay=True)


def calculate(duel: Duel) -> Outcome | None:
    """What the numbers give now, before any effect prevents or alters it."""
    if not goes_on(duel):
        return None
    attacker, *targets = battlers(duel)
    atk = stat(duel, attacker, "atk")
    if not targets:
        return Outcome(atk, 0, (), OTHER[attacker.controller], atk, attacker)
    target = targets[0]
    against = stat(duel, target, "atk" if target.position == "attack" else "defense")
    stronger, weaker = (attacker, target) if atk > against else (target, attacker)
    points, victim = abs(atk - against), weaker.controller
    if target.position != "attack":
        losers = [target] if atk > against else []
        if atk > against:
            piercing = granted(duel, "can pierce", attacker)
            # An Equip Card hurts its own controller's opponent, whoever has the monster.
            victim = OTHER[piercing.scope.you if piercing and piercing.scope.card.is_equip else attacker.controller]
            points = points if piercing else 0
    elif points:
        losers = [weaker]
    else:
        losers = [attacker, target] if atk or duel.options.zero_atk_destroys else []
    return Outcome(atk, against, tuple(card.key for card in losers), victim, points, stronger)


def battle_damage(duel: Duel, outcome: Outcome) -> Damaged | None:
    """As an event to propose or apply."""
    if not (duel.battle and outcome.damage and outcome.damaged and outcome.dealer):
        return None
    is_effect = outcome.damaged != outcome.dealer.controller and granted(duel, "can deal_effect_damage", outcome.dealer)
    cause = Cause("effect" if is_effect else "battle", outcome.dealer.controller, outcome.dealer)
    return Damaged(outcome.damaged, outcome.damage, duel.life[outcome.damaged], cause, duel.battle.target is None)


def foe_of(battle: Battle, card: Card) -> Card | None:
    return battle.target if card.id == battle.attacker.id else battle.attacker


def note_battle_line(duel: Duel) -> None:
    if "battle line" in duel.recalled:
        duel.note_history(battle_line=(*duel.monsters("A"), *duel.monsters("B")))
