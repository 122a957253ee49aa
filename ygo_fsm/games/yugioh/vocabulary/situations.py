"""Filters on a card's situation: what other cards are doing to it, and what it could do."""

from collections.abc import Callable

from ygo_fsm.games.yugioh.engine import actions
from ygo_fsm.games.yugioh.engine.characteristics import stat
from ygo_fsm.games.yugioh.engine.combat import calculate, foe_of, shield, stands_ready
from ygo_fsm.games.yugioh.engine.grants import ban, granted, unaffected
from ygo_fsm.games.yugioh.engine.pipeline import foresee
from ygo_fsm.games.yugioh.model.card import Card, Cause
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.history import AttackMade
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.model.terms import OTHER
from ygo_fsm.games.yugioh.syntax.filters import ANY, Filter
from ygo_fsm.games.yugioh.vocabulary.chain_triggers import Activation
from ygo_fsm.games.yugioh.vocabulary.filters import Kind


class Situation(Filter):
    """The class of the filters below."""

    name: str

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return bool(_TESTS[self.name](duel, scope, card))


def _is_targeted(duel: Duel, scope: Scope, card: Card) -> bool:
    return bool(duel.chain) and any(each.key == card.key for each in duel.chain[-1].event.targets)


def _has_lost_its_monster(duel: Duel, scope: Scope, card: Card) -> bool:
    return card.host is not None and duel.by_key(card.host) is None


def _is_newly_set(duel: Duel, scope: Scope, card: Card) -> bool:
    return card.position == "set" and card.past.arrived >= duel.turn - (card.controller != duel.turn_player)


def _is_free_to_attack(duel: Duel, scope: Scope, card: Card) -> bool:
    bans = (granted(duel, f"cannot {act}", card, card.controller) for act in ("attack", "declare_attack"))
    return stands_ready(duel, card) and not any(bans)


def _can_be_attacked(duel: Duel, scope: Scope, card: Card) -> bool:
    if duel.battle:
        return not ban(duel, "be_attacked", card, duel.turn_player, duel.battle.attacker)
    return not granted(duel, "cannot be_attacked", card, duel.turn_player)


def _came_in_this_chain(duel: Duel, scope: Scope, card: Card) -> bool:
    first = duel.chain[0].since if duel.chain else None
    return first is not None and card.since > first and card.past.summoned == duel.turn


def _came_together(duel: Duel, scope: Scope, card: Card) -> bool:
    return card.past.batch != 0 and card.past.batch == duel.cards[scope.card.id].past.batch


def _is_losing(duel: Duel, scope: Scope, card: Card) -> bool:
    outcome = duel.battle.outcome if duel.battle else None
    outcome = outcome or (calculate(duel) if "during_calculation" in duel.here.battle_timings else None)
    if card.status == "destroyed" or outcome is None or card.key not in outcome.losers or outcome.dealer is None:
        return card.status == "destroyed"
    foe = foe_of(duel.battle, card) if duel.battle else None
    cause = Cause("battle", foe.controller if foe else None, foe)
    return foresee(duel, actions.proposed_move(card, "graveyard", "destroy", cause)) is not None


def _can_be_destroyed(duel: Duel, scope: Scope, card: Card) -> bool:
    proposal = actions.proposed_move(card, "graveyard", "destroy", Cause("effect", scope.you, scope.card))
    return not unaffected(duel, card, scope) and foresee(duel, proposal) is not None


def _can_attack_directly(duel: Duel, scope: Scope, card: Card) -> bool:
    is_clear = all(granted(duel, "can be_passed_over", each) for each in duel.monsters(OTHER[card.controller]))
    return bool(is_clear or granted(duel, "can attack_directly", card)) and not shield(duel, None, card)


def _has_prey(duel: Duel, scope: Scope, card: Card) -> bool:
    foes = [each for each in duel.monsters(OTHER[card.controller]) if not shield(duel, each, card)]
    return any(AttackMade(card.key, each.key) not in duel.history.attacks for each in foes)


def _is_drained(duel: Duel, scope: Scope, card: Card) -> bool:
    return card.zone == "monster" and stat(duel, card, "atk") == 0 < stat(duel, card, "atk", without=scope.card.key)


def _has_attacked_last(duel: Duel, scope: Scope, card: Card) -> bool:
    return any(each.attacker == card.key and each.target is not None for each in duel.history.attacks[-1:])


def _negates_traps(duel: Duel, scope: Scope, card: Card) -> bool:
    """By its text."""
    effects = [ability.effect for ability in card.spec.effects]
    answering = [each.on for each in effects if each.on and any(step.negates for step in each.sure_steps)]
    grants = [part for grant in card.spec.grants for part in grant.in_effect]
    aims = [getattr(each, "what", ANY) for each in answering] + [
        each.what for each in grants if each.topic == "negated"
    ]
    aims += [each.event.what for each in grants if each.topic == "would resolving"]
    kinds = [part.kinds for aim in aims for part in aim.conjuncts() if isinstance(part, Kind)]
    answers_anything = any(isinstance(each, Activation) and each.what == ANY and each.targeting for each in answering)
    return answers_anything or any("trap" in each for each in kinds)


_TESTS: dict[str, Callable[[Duel, Scope, Card], object]] = {
    "is negated": lambda duel, scope, card: granted(duel, "negated", card),
    "is affected by this": lambda duel, scope, card: not unaffected(duel, card, scope),
    "is targeted by that effect": _is_targeted,
    "is an Equip Card": lambda duel, scope, card: card.is_equip and card.host is not None,
    "has lost its monster": _has_lost_its_monster,
    "was Set in or since its player's last turn": _is_newly_set,
    "is free to attack": _is_free_to_attack,
    "can be attacked": _can_be_attacked,
    "is not the first to attack in this Battle Phase": lambda duel, scope, card: any(
        each.attacker != card.key for each in duel.history.attacks
    ),
    "was Summoned in this chain": _came_in_this_chain,
    "has an effect that negates Traps": _negates_traps,
    "is losing its battle": _is_losing,
    "has made the last attack, on a monster": _has_attacked_last,
    "came here together with this card": _came_together,
    "was used as Fusion Material": lambda duel, scope, card: card.past.fused,
    "is not forbidden to attack directly": lambda duel, scope, card: not granted(duel, "cannot attack_directly", card),
    "was activated from the hand": lambda duel, scope, card: card.past.from_hand,
    "has an extra attack": lambda duel, scope, card: granted(duel, "extra attacks", card),
    "can be destroyed": _can_be_destroyed,
    "is shown": lambda duel, scope, card: granted(duel, "shown", card),
    "can attack directly": _can_attack_directly,
    "has attacked directly in this Battle Phase": lambda duel, scope, card: card.key in duel.history.direct_attackers,
    "has a monster left to attack": _has_prey,
    "has been brought to 0 ATK by this card": _is_drained,
    "can reach the Graveyard": lambda duel, scope, card: actions.would_reach(
        duel, card, "graveyard", "send", scope.cause
    ),
    "is made only of its exact materials": lambda duel, scope, card: (
        not getattr(card.spec.traits.get("fusion"), "substitutes", True)
    ),
    "is in play": lambda duel, scope, card: card.face_up and card.status in ("", "destroyed"),
}

negated = Situation("is negated")
"""Has its effects negated."""
affected = Situation("is affected by this")
"""Is not shielded from this card's effect."""
targeted = Situation("is targeted by that effect")
"""Is a target of the last chain link, which is the one that resolves."""
equip_card = Situation("is an Equip Card")
"""Is equipped to a monster, and not just bound to it."""
lost_its_monster = Situation("has lost its monster")
"""Is bound to a monster that has left its Monster Zone."""
newly_set = Situation("was Set in or since its player's last turn")
"""Was Set, and its controller's next turn has not begun."""
free_to_attack = Situation("is free to attack")
"""Is in a position to attack, and no effect forbids it."""
can_be_attacked = Situation("can be attacked")
"""No effect keeps the attacker from it."""
after_another_attacker = Situation("is not the first to attack in this Battle Phase")
"""Another monster has attacked in this Battle Phase."""
summoned_in_this_chain = Situation("was Summoned in this chain")
"""Was Summoned while the present chain resolved."""
negates_traps = Situation("has an effect that negates Traps")
"""Has, by its text, an effect that negates Traps."""
losing = Situation("is losing its battle")
"""Is going to be destroyed by the battle that is or has been calculated, or counts as that already."""
attacked_last = Situation("has made the last attack, on a monster")
"""Made the last attack of this Battle Phase, and on a monster."""
free_to_attack_directly = Situation("is not forbidden to attack directly")
"""No effect forbids it a direct attack."""
in_play = Situation("is in play")
"""Is face-up, and its activation or Summon is over."""
moved_with_this = Situation("came here together with this card")
"""Left the field at the same moment as this card, and has not moved since."""
used_for_fusion = Situation("was used as Fusion Material")
"""Came to where it is as the material of a Fusion Summon."""
played_from_hand = Situation("was activated from the hand")
"""Is a Spell or Trap that was activated without having been Set."""
can_be_destroyed = Situation("can be destroyed")
"""Would be destroyed, were this effect to try."""
shown = Situation("is shown")
"""An effect keeps it on show."""
may_attack_directly = Situation("can attack directly")
"""Nothing stands between it and a direct attack."""
attacked_directly = Situation("has attacked directly in this Battle Phase")
"""Has made a direct attack in this Battle Phase, which reached the Damage Step."""
has_extra_attack = Situation("has an extra attack")
"""An effect lets it attack more than once in each Battle Phase."""
has_prey = Situation("has a monster left to attack")
"""The opponent has a monster that it could attack, and has not attacked in this Battle Phase."""
drained = Situation("has been brought to 0 ATK by this card")
"""Has 0 ATK, and would have more but for this card's effects."""
reaches_graveyard = Situation("can reach the Graveyard")
"""No effect would divert it, were it sent there. A cost asks that by itself."""
takes_no_substitutes = Situation("is made only of its exact materials")
"""Is a Fusion Monster that can be Fusion Summoned only with the materials that it lists."""
