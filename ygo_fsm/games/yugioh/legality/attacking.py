"""May this monster attack that one, and may its player stop attacking?"""

from collections.abc import Iterator

from ygo_fsm.core.refusals import Reason, Rules
from ygo_fsm.games.yugioh.engine.combat import shield, stands_ready
from ygo_fsm.games.yugioh.engine.grants import applies, granted, in_force
from ygo_fsm.games.yugioh.legality.common import Lazily, banned_by, forbidden, not_open, toll_in_the_way, whereabouts
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.history import AttackMade
from ygo_fsm.games.yugioh.model.terms import OTHER
from ygo_fsm.games.yugioh.syntax.values import amount

Aim = tuple[Card, Card | None]
MOMENT: Rules[Duel, Card] = Rules()
ATTACKER: Rules[Duel, Card] = Rules()
AIM: Rules[Duel, Aim] = Rules()
BATTLE_PHASE: Rules[Duel, None] = Rules()


def attacks_made(duel: Duel, card: Card) -> int:
    """A replayed attack is not counted while its new target is chosen."""
    made = card.past.attacks if card.past.attacked == duel.turn else 0
    return made - 1 if made and duel.here.window == "replay" else made


@MOMENT.rule("ygo.timing.open_game_state", about_timing=True)
def may_attack_now(duel: Duel, card: Card) -> Reason:
    if duel.here.window == "replay" and duel.battle and duel.battle.attacker.key != card.key:
        return ("only {} may attack in its replay.", duel.battle.attacker)
    if duel.battle and duel.here.window != "replay":
        return ("the attack of {} is still under way.", duel.battle.attacker)
    return not_open(duel, card.controller, "attack", "attack")


@ATTACKER.rule("ygo.attack.position", decisive=True)
def stands_in_attack_position(duel: Duel, card: Card) -> Reason:
    if card.zone == "monster" and stands_ready(duel, card):
        return None
    return ("only a monster in face-up Attack Position can attack, and {} is {}.", card, Lazily(_standing, duel, card))


def _standing(duel: Duel, card: Card) -> str:
    entry = granted(duel, "position", card) if card.zone == "monster" and card.face_up else None
    return whereabouts(card) + (f", where {entry.scope.card} keeps it" if entry else "")


@ATTACKER.rule("ygo.attack.forbidden")
def attack_is_not_forbidden(duel: Duel, card: Card) -> Reason:
    if duel.here.window == "replay":
        return forbidden(duel, "attack", card, card.controller)
    return forbidden(duel, "attack", card, card.controller) or forbidden(duel, "declare_attack", card, card.controller)


@ATTACKER.rule("ygo.attack.forbidden")
def cost_can_be_paid(duel: Duel, card: Card) -> Reason:
    return None if duel.here.window == "replay" else toll_in_the_way(duel, "attack", card)


@AIM.rule("ygo.attack.once_a_turn")
def has_an_attack_left(duel: Duel, aim: Aim) -> Reason:
    card, target = aim
    made = attacks_made(duel, card)
    if not made:
        return None
    allowed, spent = duel.history.next_attack, duel.history.attacks
    extras = [each for each in in_force(duel, "extra attacks") if applies(duel, each, card)]
    if any(made <= amount(each.grant.count, duel, each.scope) for each in extras):
        return None
    if allowed and allowed.attacker == card.key:
        is_free = allowed.target is None or (target and target.key == allowed.target)
        return None if is_free else ("{} must attack the monster it turned.", card)
    if target and AttackMade(card.key) not in spent:
        if granted(duel, "can attack_all", card) and AttackMade(card.key, target.key) not in spent:
            return None
        if (several := granted(duel, "attacks", card)) and made < amount(several.grant.times, duel, several.scope):
            return None
    return ("{} has already attacked this turn.", card)


@AIM.rule("ygo.attack.target")
def target_can_be_attacked(duel: Duel, aim: Aim) -> Reason:
    card, target = aim
    defender = OTHER[card.controller]
    if target is None:
        is_barred = not all(granted(duel, "can be_passed_over", each) for each in duel.monsters(defender))
        if is_barred and not granted(duel, "can attack_directly", card):
            return ("{} cannot attack directly while {} controls a monster.", card, defender)
        return banned_by(shield(duel, None, card))
    if (target.zone, target.controller) != ("monster", defender):
        return ("{} is not one of {}'s monsters.", target, defender)
    return banned_by(shield(duel, target, card))


@BATTLE_PHASE.rule("ygo.turn.first_turn_battle")
def is_not_the_first_turn(duel: Duel, _: None) -> Reason:
    return None if duel.turn > 1 or duel.options.first_turn_battle else "There is no Battle Phase in the first turn."


@BATTLE_PHASE.rule("ygo.turn.battle_forbidden")
def battle_phase_is_not_forbidden(duel: Duel, _: None) -> Reason:
    return forbidden(duel, "battle_phase", None, duel.turn_player)


def aims(duel: Duel, card: Card) -> Iterator[Card | None]:
    """What a monster could attack, were it the moment. None is a direct attack."""
    if ATTACKER.allow(duel, card):
        for target in (*duel.monsters(OTHER[card.controller]), None):
            if AIM.allow(duel, (card, target)):
                yield target


def bound_to_attack(duel: Duel) -> Card | None:
    """A monster of the turn player's that must attack, and could."""
    if in_force(duel, "must_attack") and "battle" not in duel.history.ended and BATTLE_PHASE.allow(duel, None):
        for card in duel.monsters(duel.turn_player):
            if granted(duel, "must_attack", card) and list(aims(duel, card)):
                return card
    return None


def bound_to_battle(duel: Duel) -> Card | None:
    """A monster that must attack forces its player into the Battle Phase, even if an effect will stop it there."""
    if in_force(duel, "must_attack") and BATTLE_PHASE.allow(duel, None):
        for card in duel.monsters(duel.turn_player):
            if stands_ready(duel, card) and granted(duel, "must_attack", card):
                return card
    return None
