"""What is true of the attack under way."""

from ygo_fsm.core.nodes import changed
from ygo_fsm.games.yugioh.engine.characteristics import stat
from ygo_fsm.games.yugioh.engine.grants import ban, granted
from ygo_fsm.games.yugioh.model.card import Card, Cause
from ygo_fsm.games.yugioh.model.duel import Battle, Duel, Outcome
from ygo_fsm.games.yugioh.model.events import AttackStopped, Damaged
from ygo_fsm.games.yugioh.model.terms import OTHER


def battlers(duel: Duel) -> list[Card]:
    """The attacker and its target, as far as they are still there."""
    battle = duel.battle
    if battle is None:
        return []
    return [now for card in (battle.attacker, battle.target) if card and (now := duel.live(card))]


def goes_on(duel: Duel) -> bool:
    battle = duel.battle
    if battle is None or battle.stopped or not duel.live(battle.attacker):
        return False
    return battle.target is None or duel.live(battle.target) is not None


def rivals(duel: Duel, attacker: Card) -> tuple[int, ...]:
    monsters = duel.monsters(OTHER[attacker.controller])
    if duel.options.replay_watches == "possible_targets":
        return tuple(card.key for card in monsters if not ban(duel, "be_attacked", card, attacker.controller, attacker))
    return tuple(card.key for card in monsters)


def stands_ready(duel: Duel, card: Card) -> bool:
    """Whether it is in a position to attack."""
    return card.position == "attack" or (
        card.position == "defense" and bool(granted(duel, "can attack_in_defense", card))
    )


def stop_attack(duel: Duel, reason: str) -> None:
    if duel.battle and not duel.battle.stopped:
        duel.battle = changed(duel.battle, stopped=True)
        duel.record(AttackStopped(duel.battle.attacker, reason))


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
    elif not (battle.in_damage_step or battle.replay) and rivals(duel, attacker) != battle.rivals:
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
            victim = OTHER[attacker.controller]  # even if the attack was turned on its own side
            points = points if granted(duel, "can pierce", attacker) else 0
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
