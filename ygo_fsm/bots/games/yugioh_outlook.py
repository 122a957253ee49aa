"""How a settled duel stands for one player: the cards and life of both, and the battles that are likely to come."""

from collections.abc import Collection
from math import sqrt
from typing import NamedTuple

from ygo_fsm.bots.games.yugioh_worth import body, worth_of
from ygo_fsm.games.yugioh.engine.characteristics import scale, stat
from ygo_fsm.games.yugioh.engine.grants import all_in_force, granted
from ygo_fsm.games.yugioh.legality import attacking
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.terms import OTHER, PLAYERS
from ygo_fsm.games.yugioh.syntax.filters import Filter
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
UNSEEN_ATK, UNSEEN_DEF = 900, 1300
THROUGH_A_SET_CARD = 0.8
"""The share of the player's attacks that is counted on, for each card that the opponent has Set."""
_BEFORE_BATTLE = ("draw", "standby", "main_1")
_BANS = ("cannot attack", "cannot declare_attack")


class _Fighter(NamedTuple):
    key: int
    atk: int
    guard: int
    """What an attacker must beat."""
    is_exposed: bool
    """Whether a lost battle costs life too."""
    loss: float
    may_attack: bool
    is_direct: bool = False


_Armies = dict[str, list[_Fighter]]
_NEWCOMER = _Fighter(-1, 1550, 1550, True, 0.0, True)
"""The monster that an opponent with cards in their hand is taken to Summon."""


def outlook(duel: Duel, player: str, seen: Collection[int], drawn: Collection[int]) -> float:
    """In cards. Of the opponent's face-down cards, only those whose keys are in `seen` are read.

    `drawn` holds the ids of cards that the player has only imagined drawing, and which count as average ones.
    """
    later, leaving = _after_this_turn(duel)
    battle_is_ahead, total = _battle_is_ahead(duel), 0.0
    today: _Armies = {side: [] for side in PLAYERS}
    tomorrow: _Armies = {side: [] for side in PLAYERS}
    for side in PLAYERS:
        is_own = side == player
        own = _life(duel.life[side]) + _other_cards(duel, side, is_own, drawn, leaving) + _promised(duel, side)
        own += _pendulums(duel, side) if "spell" in duel.minded else 0
        total += own if is_own else -own
        for card in duel.monsters(side):
            is_known = is_own or card.position != "set" or card.key in seen
            worth, fighter = _monster(later, card, is_known)
            if battle_is_ahead:
                present = fighter if later is duel else _monster(duel, card, is_known)[1]
                today[side].append(present._replace(may_attack=present.may_attack and _is_ready(duel, card, is_own)))
            keeper = leaving.get(card.key, side)
            if card.face_up and "spirit" in card.spec.facts.subkinds:
                worth, keeper = worth_of(card.spec).in_hand, card.owner
            elif keeper:
                tomorrow[keeper].append(fighter)
            total += worth if keeper == player else -worth if keeper else 0
    return total + _battles(duel, player, today if battle_is_ahead else None, tomorrow)


def _battles(duel: Duel, player: str, today: _Armies | None, tomorrow: _Armies) -> float:
    """What this turn's battles and those of the next two would gain the player, if no effect stepped in."""
    rival = duel.zones[OTHER[player]]
    daring = THROUGH_A_SET_CARD ** min(sum(card.position == "set" for card in rival["spell"]), 2)
    life, fallen, total, side = dict(duel.life), set[int](), 0.0, duel.turn_player
    has_summoned = duel.here.phase == "battle" or duel.history.normal_summons > 0
    for weight, armies in ((THIS_TURN, today), (NEXT_TURN, tomorrow), (TURN_AFTER, tomorrow)):
        victim = OTHER[side]
        if armies is not None:
            attackers = [each for each in armies[side] if each.may_attack and each.key not in fallen]
            if side != player and rival["hand"] and not (armies is today and has_summoned):
                attackers.append(_NEWCOMER)
            beaten, damage = _attack(attackers, [each for each in armies[victim] if each.key not in fallen])
            fallen.update(each.key for each in beaten)
            gain = sum(each.loss for each in beaten) + _life(life[victim]) - _life(max(life[victim] - damage, 0))
            life[victim] -= damage
            if life[victim] <= 0:  # what is to spare tells how little could still avert it
                gain += LETHAL + min(-life[victim], 4000) / 2000
            total += weight * gain * (daring if side == player else -1)
            if life[victim] <= 0:
                break
        side = victim
    return total


def _life(points: int) -> float:
    return LIFE * (sqrt(points / 8000 + 0.04) - 0.2)


def _attack(attackers: list[_Fighter], defenders: list[_Fighter]) -> tuple[list[_Fighter], int]:
    """Who is destroyed and what damage is dealt, if each defender meets the weakest attacker that beats it."""
    left = sorted(attackers, key=lambda each: each.atk)
    beaten, damage = [], 0
    for defender in sorted(defenders, key=lambda each: -each.guard) if left else ():
        if attacker := next((each for each in left if each.atk > defender.guard), None):
            damage += (attacker.atk - defender.guard) * defender.is_exposed
            beaten.append(defender)
            left.remove(attacker)
    return beaten, damage + sum(each.atk for each in left if each.is_direct or len(beaten) == len(defenders))


def _battle_is_ahead(duel: Duel) -> bool:
    here = duel.here
    if here.phase == "battle":
        return (
            here.window == "open"
            if "attack" in here.moves
            else not duel.history.attacks_declared and "start_step" in duel.state
        )
    return here.phase in _BEFORE_BATTLE and attacking.BATTLE_PHASE.allow(duel, None)


def _is_ready(duel: Duel, card: Card, is_own: bool) -> bool:
    past = card.past
    if card.position == "attack":
        return past.attacked != duel.turn
    # The player tries a change of position as a move, and so need count only on the opponent's.
    return not is_own and duel.here.phase != "battle" and duel.turn not in (past.arrived, past.repositioned)


def _monster(duel: Duel, card: Card, is_known: bool) -> tuple[float, _Fighter]:
    if not is_known:
        return UNSEEN_MONSTER, _Fighter(card.key, UNSEEN_ATK, UNSEEN_DEF, False, 0.7 * UNSEEN_MONSTER, False)
    atk, defense, known = stat(duel, card, "atk"), stat(duel, card, "defense"), worth_of(card.spec)
    size = body(atk, defense)
    if card.spec.is_token:
        worth = loss = size - 0.5
    elif card.position == "set":
        worth = size + known.face_down
        loss = size + known.face_up - known.parting - 0.4 * (known.face_down - known.face_up)
    else:
        worth = size + known.face_up + 0.2 * min(sum(card.counters.values()) + _materials(duel, card), 3)
        loss = worth - known.parting
    grants = all_in_force(duel)
    may_attack = atk > 0 and not any(ban in grants and granted(duel, ban, card, card.controller) for ban in _BANS)
    is_direct = "can attack_directly" in grants and granted(duel, "can attack_directly", card) is not None
    stands = card.position == "attack"
    return worth, _Fighter(card.key, atk, atk if stands else defense, stands, max(loss, 0.1), may_attack, is_direct)


def _materials(duel: Duel, card: Card) -> int:
    return len(duel.materials(card)) if "xyz" in card.spec.facts.subkinds else 0


def _pendulums(duel: Duel, side: str) -> float:
    """Scales that make a Summon possible, and the monsters that wait for one."""
    zones = duel.zones[side]
    scales = [scale(duel, card) for card in zones["spell"] if card.is_scale]
    is_open = len(scales) == 2 and abs(scales[0] - scales[1]) > 1
    waiting = min(sum(card.face_up for card in zones["extra"]), 3)
    return 0.4 * is_open + (0.4 if is_open else 0.2) * waiting


def _other_cards(duel: Duel, side: str, is_own: bool, drawn: Collection[int], leaving: Collection[int]) -> float:
    zones = duel.zones[side]
    if is_own:
        held = [
            DRAWN if card.id in drawn else worth_of(card.spec).in_hand * (card.key not in leaving)
            for card in zones["hand"]
        ]
        held.sort(reverse=True)
        total = sum(held[:6]) + 0.6 * sum(held[6:])
    else:
        total = UNSEEN_IN_HAND * len(zones["hand"])
    for card in (*zones["spell"], *zones["field_spell"]):
        if card.past.as_spell and (is_own or card.face_up):
            total += worth_of(card.spec).as_spell
        elif card.position == "set":
            total += worth_of(card.spec).face_down if is_own else UNSEEN_SET
        else:  # what a card does for the monster that it is tied to is counted with that monster
            total += 0.25 if card.host is not None else worth_of(card.spec).face_up
    total -= 0.3 * (len(zones["spell"]) > 4)  # no room is left to play a Spell
    total += sum(worth_of(card.spec).in_graveyard for card in zones["graveyard"])
    return total - 0.04 * max(12 - len(zones["deck"]), 0) ** 2


def _promised(duel: Duel, side: str) -> float:
    """Cards that an effect will bring later."""
    steps = (step for each in duel.delayed if each.scope.you == side for step in each.steps)
    return DRAWN * sum(isinstance(step, ToHand | Draw | SpecialSummon) for step in steps)


def _after_this_turn(duel: Duel) -> tuple[Duel, dict[int, str]]:
    """The duel without the effects that end with this turn; and by key, who gets a card then, or "" if nobody."""
    leaving: dict[int, str] = {}
    for each in duel.delayed:
        for step in each.steps if each.timing == "end_phase" else ():
            if (
                isinstance(step, Destroy | Relocation)
                and not isinstance(step, ToHand)
                and isinstance(step.what, Filter)
            ):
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
