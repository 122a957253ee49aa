"""Rules of thumb for a duel: what cards are worth, and which move looks best.

They read declarations, never names, so they hold for a user's cards too. A move is rated only from what its player may
know. Passing is 0, and a rating of about 1 is worth a card.
"""

from collections.abc import Callable, Iterator, Sequence
from math import sqrt, tanh

from ygo_fsm.bots.games import yugioh_modern as modern
from ygo_fsm.core.moves import Decision, Move
from ygo_fsm.games.yugioh.engine.characteristics import stat
from ygo_fsm.games.yugioh.engine.siting import PickZones
from ygo_fsm.games.yugioh.engine.summons import tributes_by_level
from ygo_fsm.games.yugioh.flow.moves import scope_of
from ygo_fsm.games.yugioh.legality.activation import attempt
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.model.spec import Spec
from ygo_fsm.games.yugioh.model.terms import OTHER
from ygo_fsm.games.yugioh.syntax.filters import Filter
from ygo_fsm.games.yugioh.vocabulary.attaching import Equip
from ygo_fsm.games.yugioh.vocabulary.card_steps import Choose, Destroy, Relocation, ToDeck, ToHand
from ygo_fsm.games.yugioh.vocabulary.choices import Picking
from ygo_fsm.games.yugioh.vocabulary.effects import Effect
from ygo_fsm.games.yugioh.vocabulary.lasting_steps import Give
from ygo_fsm.games.yugioh.vocabulary.summon_steps import Positioning, SpecialSummon

UNSEEN_DEF = 1400
"""What a face-down monster is taken to have."""
_HARMFUL = (Destroy, Relocation)


def evaluate(duel: Duel, player: str) -> float:
    """From -1 to 1, seeing every card."""
    return tanh((_standing(duel, player) - _standing(duel, OTHER[player])) / 12)


def _standing(duel: Duel, player: str) -> float:
    zones, rival = duel.zones[player], _strongest(duel, OTHER[player])
    total = sqrt(duel.life[player] / 80) + min(len(zones["deck"]), 6) / 2 + min(len(zones["hand"]), 6) * 0.9
    for card in zones["monster"]:
        exposed = max(rival - stat(duel, card, "atk"), 0) / 4000 if card.position == "attack" else 0
        total += _worth(duel, card, None) - exposed
    return total + sum(_worth(duel, card, None) for card in (*zones["spell"], *zones["field_spell"]))


def _worth(duel: Duel, card: Card, viewer: str | None) -> float:
    if card.on_field and not card.known_to(viewer):
        return 1.2
    if card.kind != "monster":
        return 1.1 if card.position == "set" and _is_fast(card.spec) else 0.9
    if card.spec.is_token:
        return 0.35 + stat(duel, card, "atk") / 1600
    power = max(stat(duel, card, "atk"), 0.7 * stat(duel, card, "defense"))
    return 0.6 + power / 1800 + 0.4 * (card.position == "set" and _has_flip_effect(card.spec))


def _is_fast(spec: Spec) -> bool:
    return any(ability.speed > 1 for ability in spec.effects)


def _has_flip_effect(spec: Spec) -> bool:
    return "flipped" in spec.own_triggers


def _strongest(duel: Duel, player: str) -> int:
    return max((stat(duel, card, "atk") for card in duel.monsters(player) if card.face_up), default=0)


def rate_moves(duel: Duel, decision: Decision) -> list[float]:
    if decision.is_question:
        return _rate_answers(duel, decision)
    return [
        _RATERS[move.verb](duel, duel.card_of(move.card), move) if move.verb in _RATERS else -0.1 * (move.verb == "go")
        for move in decision.options
    ]


def _attack(duel: Duel, card: Card, move: Move) -> float:
    atk = stat(duel, card, "atk")
    if move.target is None:
        return 1 + atk / 2000 if atk else -0.1
    target = duel.card_of(move.target)
    if not target.face_up:
        return (atk - UNSEEN_DEF + 50) / 1000
    margin = atk - stat(duel, target, "atk" if target.position == "attack" else "defense")
    # The weakest attacker that wins goes first, and leaves the stronger ones for the rest.
    return 1 + _worth(duel, target, move.player) - atk / 10_000 if margin > 0 else margin / 1000 - 0.1


def _gain_by_summon(duel: Duel, card: Card) -> float:
    own = sorted(_worth(duel, each, card.controller) for each in duel.monsters(card.controller))
    return _worth(duel, card, card.controller) - sum(own[: tributes_by_level(duel, card)])


def _would_stand(duel: Duel, card: Card) -> bool:
    """Whether a monster is better in Attack Position."""
    atk, rival = stat(duel, card, "atk"), _strongest(duel, OTHER[card.controller])
    return atk >= rival and (atk >= 1400 or (atk > 0 and not duel.monsters(OTHER[card.controller])))


def _summon(duel: Duel, card: Card, move: Move) -> float:
    gain = _gain_by_summon(duel, card)
    return (
        gain
        if (_would_stand(duel, card) or modern.is_wanted_face_up(duel, card)) and not _has_flip_effect(card.spec)
        else min(gain, 0.05)
    )


def _set(duel: Duel, card: Card, move: Move) -> float:
    if card.kind == "monster":
        return 0.6 * _gain_by_summon(duel, card) + 0.3 * _has_flip_effect(card.spec)
    return 0.3 if _is_fast(card.spec) and duel.spell_room(move.player) > 1 else -0.5


def _flip(duel: Duel, card: Card, move: Move) -> float:
    return 1.5 if _has_flip_effect(card.spec) or _would_stand(duel, card) else -0.5


def _change_position(duel: Duel, card: Card, move: Move) -> float:
    if card.position == "defense":
        return 0.2 if _would_stand(duel, card) else -0.5
    return 0.1 if stat(duel, card, "atk") < _strongest(duel, OTHER[move.player]) else -0.5


def _special_summon(duel: Duel, card: Card, move: Move) -> float:
    if card.zone == "extra" and modern.is_xyz_or_link(card):
        return modern.gain_by_materials(duel, card, lambda each: _worth(duel, each, move.player))
    return _worth(duel, card, move.player) - (1.5 if card.zone == "extra" else 0.3)


def _activate(duel: Duel, card: Card, move: Move) -> float:
    scope = scope_of(duel, move)
    assert scope is not None
    ability, you = scope.ability, move.player
    effect = ability.effect
    if ability.triggered:
        return 1.0
    if ability.is_card_activation and "pendulum" in card.facts.subkinds:
        return modern.rate_scale(duel, card)
    if duel.chain and duel.chain[-1].scope.you == you:
        return -1.0
    if duel.summoning and duel.summoning.player == you:
        return -1.0
    if balance := sum(_sweeps(duel, attempt(duel, scope))):
        return balance - 0.8 - 0.5 * len(effect.cost)
    # A fast effect that waits for no event is kept for the opponent's attack.
    if ability.speed > 1 and effect.on is None and not effect.summons:
        return 0.4 if duel.battle and duel.turn_player != you else -0.2
    return 2.0 if not effect.cost else 0.5


def _sweeps(duel: Duel, scope: Scope) -> Iterator[float]:
    """What an effect would take from the field: the opponent's cards count for it, and its player's against it."""
    card, you, effect = scope.card, scope.you, scope.ability.effect

    def swings(cards: Sequence[Card]) -> list[float]:
        others = [each for each in cards if each.on_field and each.key != card.key]
        return [_worth(duel, each, you) * (-1 if each.controller == you else 1) for each in others]

    if effect.target is not None and _harms(effect) and (aims := swings(effect.target.cards(duel, scope))):
        yield max(aims)
    for step in effect.sure_steps:
        if isinstance(step, _HARMFUL) and not step.needs and (taken := swings(step.what.cards(duel, scope))):
            yield sum(taken) if isinstance(step.what, Filter) else max(taken)


def _harms(effect: Effect) -> bool:
    """Whether it is bad for a card on the field to be this effect's target."""
    steps = effect.sure_steps
    takes_control = any(grant.topic == "control" for step in steps if (grant := getattr(step, "grant", None)))
    boosts = any(isinstance(step, Give) and _is_boost(step) for step in steps)
    return takes_control or not (boosts or any(isinstance(step, Equip) for step in steps))


def _is_boost(step: Give) -> bool:
    change = getattr(step.grant, "atk", None)
    return getattr(step.grant, "layer", "") == "added" and not (isinstance(change, int) and change < 0)


def _rate_answers(duel: Duel, decision: Decision) -> list[float]:
    task = duel.tasks[0] if duel.tasks else None
    if isinstance(task, PickZones):
        return modern.rate_zones(duel, task, decision)
    if isinstance(task, Picking):
        return [
            _pick(duel, task, duel.card_of(move.card), move.player) if move.card else 0 for move in decision.options
        ]
    coming = task.cards[len(task.chosen)] if isinstance(task, Positioning) else duel.scope.card if duel.scopes else None
    stance = "attack" if coming is None or stat(duel, coming, "atk") >= stat(duel, coming, "defense") else "defense"
    return [float(move.value in ("yes", stance)) for move in decision.options]


def _pick(duel: Duel, task: Picking, card: Card, player: str) -> float:
    step, scope = task.step, duel.scope
    worth, is_own = _worth(duel, card, player), card.controller == player
    if not is_own:
        return worth
    if isinstance(step, SpecialSummon) or card.zone in ("deck", "extra", "graveyard", "banished"):
        is_spent = isinstance(step, _HARMFUL) and not isinstance(step, ToHand | ToDeck)
        return 1 / worth if is_spent else worth
    is_target = isinstance(step, Choose) and scope.ability.effect is not None and card.on_field
    return worth + 3 if is_target and not _harms(scope.ability.effect) else -worth


_RATERS: dict[str, Callable[[Duel, Card, Move], float]] = {
    "attack": _attack,
    "summon": _summon,
    "set": _set,
    "flip": _flip,
    "change_position": _change_position,
    "special_summon": _special_summon,
    "activate": _activate,
}
