"""How a settled duel stands for one player: the cards and life of both, and the battles that are likely to come."""

from collections.abc import Collection
from dataclasses import dataclass
from math import sqrt

from ygo_fsm.bots.games.yugioh_worth import body, worth_of
from ygo_fsm.games.yugioh.engine.characteristics import stat
from ygo_fsm.games.yugioh.engine.grants import all_in_force, granted
from ygo_fsm.games.yugioh.legality import attacking
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.terms import OTHER, PLAYERS
from ygo_fsm.games.yugioh.vocabulary.card_steps import Destroy, Relocation, ToHand
from ygo_fsm.games.yugioh.vocabulary.deck_steps import Draw
from ygo_fsm.games.yugioh.vocabulary.summon_steps import SpecialSummon

WIN = 100.0
LIFE = 9.0
"""What 8,000 Life Points are worth, in cards. The last of them count for the most."""
LETHAL = 4.0
THIS_TURN, NEXT_TURN, TURN_AFTER = 0.8, 0.45, 0.25
"""How far the battles of each are counted on."""
DRAWN, UNSEEN_IN_HAND, UNSEEN_SET, UNSEEN_MONSTER = 1.0, 0.9, 1.1, 1.35
UNSEEN_ATK, UNSEEN_DEF, NEWCOMER_ATK = 900, 1300, 1550
"""Of a face-down monster, and of the one that an opponent is taken to have in their hand."""
_BEFORE_BATTLE = ("draw", "standby", "main_1")
_BANS = ("cannot attack", "cannot declare_attack")


@dataclass(slots=True, eq=False)
class _Fighter:
    atk: int
    guard: int
    """What an attacker must beat."""
    is_exposed: bool
    """Whether a lost battle costs life too."""
    loss: float
    may_attack: bool
    is_direct: bool = False


def outlook(duel: Duel, player: str, seen: Collection[int], drawn: Collection[int]) -> float:
    """In cards. Of the opponent's face-down cards, only those whose keys are in `seen` are read.

    `drawn` holds the ids of cards that the player has only imagined drawing, and which count as average ones.
    """
    later, leaving = _after_this_turn(duel)
    total, armies = 0.0, {each: list[_Fighter]() for each in PLAYERS}
    now: dict[str, list[_Fighter]] = {each: [] for each in PLAYERS}
    battle_is_ahead, pairs = _battle_is_ahead(duel), []
    for side in PLAYERS:
        sign = 1 if side == player else -1
        total += sign * (
            _life(duel.life[side]) + _other_cards(duel, side, side == player, drawn) + _promised(duel, side)
        )
        for card in duel.monsters(side):
            is_known = side == player or card.position != "set" or card.key in seen
            worth, fighter = _monster(later, card, is_known)
            keeper = leaving.get(card.key, side)
            if keeper:
                total += worth if keeper == player else -worth
                armies[keeper].append(fighter)
            if battle_is_ahead:
                present = _monster(duel, card, is_known)[1]
                present.may_attack = side == duel.turn_player and present.may_attack and _is_ready(duel, card)
                now[side].append(present)
                pairs.append((present, fighter, keeper))
    life, attacker = dict(duel.life), duel.turn_player
    rival_has_cards = bool(duel.zones[OTHER[player]]["hand"])

    def raid(side: str, own: list[_Fighter], theirs: list[_Fighter], may_summon: bool) -> float:
        powers = [each for each in own if each.may_attack]
        if may_summon and side != player and rival_has_cards:
            powers.append(_Fighter(NEWCOMER_ATK, 0, True, 0.0, True))
        gain, damage = _attack(powers, theirs)
        before = life[OTHER[side]]
        life[OTHER[side]] = left = max(before - damage, 0)
        gain += _life(before) - _life(left) + LETHAL * (before > 0 and not left)
        return gain if side == player else -gain

    if battle_is_ahead:
        may_summon = duel.here.phase != "battle" and not duel.history.normal_summons
        total += THIS_TURN * raid(attacker, now[attacker], now[OTHER[attacker]], may_summon)
        standing = {id(each) for army in now.values() for each in army}
        fallen = {id(fighter) for present, fighter, _ in pairs if id(present) not in standing}
        armies = {side: [each for each in army if id(each) not in fallen] for side, army in armies.items()}
    for weight in (NEXT_TURN, TURN_AFTER):
        if not all(life.values()):
            break
        attacker = OTHER[attacker]
        total += weight * raid(attacker, armies[attacker], armies[OTHER[attacker]], True)
    return total


def _life(points: int) -> float:
    return LIFE * (sqrt(points / 8000 + 0.04) - 0.2)


def _attack(attackers: list[_Fighter], defenders: list[_Fighter]) -> tuple[float, int]:
    """The worth destroyed and the damage dealt, if each defender meets the weakest that beats it. The beaten go."""
    left = sorted(attackers, key=lambda each: each.atk)
    gain, damage = 0.0, 0
    for defender in sorted(defenders, key=lambda each: -each.guard) if left else ():
        for place, attacker in enumerate(left):
            if attacker.atk > defender.guard:
                gain += defender.loss
                damage += (attacker.atk - defender.guard) * defender.is_exposed
                defenders.remove(defender)
                del left[place]
                break
    return gain, damage + sum(each.atk for each in left if each.is_direct or not defenders)


def _battle_is_ahead(duel: Duel) -> bool:
    here = duel.here
    if here.phase == "battle":
        return (
            here.window == "open"
            if "attack" in here.moves
            else not duel.history.attacks_declared and "start_step" in duel.state
        )
    return here.phase in _BEFORE_BATTLE and attacking.BATTLE_PHASE.allow(duel, None)


def _is_ready(duel: Duel, card: Card) -> bool:
    if card.position == "attack":
        return card.past.attacked != duel.turn
    # Its own player tries a change of position as a move, and so need not count on one.
    return False


def _monster(duel: Duel, card: Card, is_known: bool) -> tuple[float, _Fighter]:
    if not is_known:
        return UNSEEN_MONSTER, _Fighter(UNSEEN_ATK, UNSEEN_DEF, False, 0.7 * UNSEEN_MONSTER, False)
    atk, defense, known = stat(duel, card, "atk"), stat(duel, card, "defense"), worth_of(card.spec)
    size = body(atk, defense)
    if card.spec.is_token:
        worth = loss = size - 0.5
    elif card.position == "set":
        worth = size + known.face_down
        loss = size + known.face_up - known.parting - 0.4 * (known.face_down - known.face_up)
    else:
        worth = size + known.face_up + 0.2 * min(sum(card.counters.values()), 3)
        loss = worth - known.parting
    grants = all_in_force(duel)
    may_attack = atk > 0 and not any(ban in grants and granted(duel, ban, card, card.controller) for ban in _BANS)
    is_direct = "can attack_directly" in grants and granted(duel, "can attack_directly", card) is not None
    stands = card.position == "attack"
    return worth, _Fighter(atk, atk if stands else defense, stands, max(loss, 0.1), may_attack, is_direct)


def _other_cards(duel: Duel, side: str, is_own: bool, drawn: Collection[int]) -> float:
    zones = duel.zones[side]
    if is_own:
        held = [DRAWN if card.id in drawn else worth_of(card.spec).in_hand for card in zones["hand"]]
        held.sort(reverse=True)
        total = sum(held[:6]) + 0.6 * sum(held[6:])
    else:
        total = UNSEEN_IN_HAND * len(zones["hand"])
    for card in (*zones["spell"], *zones["field_spell"]):
        if card.position == "set":
            total += worth_of(card.spec).face_down if is_own else UNSEEN_SET
        else:  # what a card does for the monster that it is tied to is counted with that monster
            total += 0.25 if card.host is not None else worth_of(card.spec).face_up
    total -= 0.3 * (len(zones["spell"]) > 4)  # no room is left to play a Spell
    total += sum(worth_of(card.spec).in_graveyard for card in zones["graveyard"])
    return total - 0.04 * max(12 - len(zones["deck"]), 0) ** 2


def _promised(duel: Duel, side: str) -> float:
    """Cards that an effect will bring later."""
    steps = (step for each in duel.delayed if each.scope.you == side for step in each.steps)
    return 0.9 * sum(isinstance(step, ToHand | Draw | SpecialSummon) for step in steps)


def _after_this_turn(duel: Duel) -> tuple[Duel, dict[int, str]]:
    """The duel without the effects that end with this turn; and by key, who gets a monster then, or "" if nobody."""
    leaving: dict[int, str] = {}
    for each in duel.delayed:
        for step in each.steps if each.timing == "end_phase" else ():
            if isinstance(step, Destroy | Relocation) and not isinstance(step, ToHand):
                leaving |= {card.key: "" for card in step.what.cards(duel, each.scope)}
    kept = [each for each in duel.lasting if each.until == "always" or _outlasts(each.until, duel.turn)]
    if len(kept) == len(duel.lasting):
        return duel, leaving
    for passing in duel.lasting:
        is_loan = passing.grant.topic == "control" and not any(passing is each for each in kept)
        if is_loan and (card := duel.by_key(passing.subject)):
            leaving.setdefault(card.key, card.past.home or card.owner)
    later = duel.clone()
    later.set_lasting(kept)
    return later, leaving


def _outlasts(until: int | str, turn: int) -> bool:
    return isinstance(until, int) and until > turn
