"""The moves of a duel, and their wording."""

from functools import lru_cache

from ygo_fsm.core.moves import Move, Ref, passing
from ygo_fsm.games.yugioh.engine.triggering import gained_effects
from ygo_fsm.games.yugioh.english.gist import gist
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.scope import LENDER, Scope
from ygo_fsm.games.yugioh.model.spec import Ability
from ygo_fsm.games.yugioh.model.terms import FIELD, PLAYERS, ZONE_WORDS
from ygo_fsm.games.yugioh.model.under_way import Delayed

PASSES = {player: passing(player) for player in PLAYERS}
GO = {player: Move(player, "go", "Go to the End Phase, without a Battle Phase") for player in PLAYERS}
_GO_ON = {player: Move(player, "go", "Go on, without a Battle Phase") for player in PLAYERS}
_WORDINGS = {
    "summon": "Normal Summon {card}",
    "set": "Set {card}",
    "flip": "Flip Summon {card}",
    "change_position": "Change the position of {card}",
}


def ref(card: Card) -> Ref:
    return Ref(card.key, card.spec.name)


def card_move(verb: str, card: Card) -> Move:
    return named_move(card.controller, verb, card.key, card.spec.name)


@lru_cache(maxsize=32)  # the same moves are offered again at every open game state
def named_move(player: str, verb: str, key: int, name: str) -> Move:
    return Move(player, verb, _WORDINGS[verb], Ref(key, name))


def set_as_spell_move(card: Card) -> Move:
    return Move(card.controller, "set", "Set {card} as a Spell", ref(card), value=1)


def special_summon_move(card: Card, way: int = 0) -> Move:
    """A card's first procedure has no `value`; a later one has its place among them."""
    if card.is_scale:
        return Move(card.controller, "special_summon", "Pendulum Summon, with {card} as the left scale", ref(card))
    procedures = card.spec.procedures
    method = procedures[way].method if procedures else "special"
    wording = f"{method.title()} Summon {{card}}"
    if len(procedures) < 2:
        return Move(card.controller, "special_summon", wording, ref(card))
    terms = procedures[way].wording.removesuffix(".")
    return Move(card.controller, "special_summon", wording + " ({detail})", ref(card), None, way or None, terms)


def go_move(duel: Duel, player: str) -> Move:
    return (_GO_ON if duel.options.main_phase_2_without_battle else GO)[player]


def effect_value(scope: Scope) -> int | str:
    """The `value` of a move that uses an effect: its place on its card, or its id if it is not printed there."""
    ability = scope.ability
    if LENDER in scope.variables:
        return f"{ability.name}: {scope.counts_as}"
    return ability.index if ability.name == scope.card.name else f"{ability.name or 'lingering'}: {ability.id}"


def activation_move(scope: Scope) -> Move:
    card, ability = scope.card, scope.ability
    verb, wording = ("activate", "Activate {card}") if ability.starts_chain else ("apply", "Apply the effect of {card}")
    if ability.is_card_activation and card.facts.kind == "monster":
        return Move(scope.you, verb, "Activate {card} as a Pendulum Scale", ref(card), None, effect_value(scope))
    if card.zone not in FIELD and not ability.lingers:
        wording += f" from the {ZONE_WORDS[card.zone]}"
    value, detail = effect_value(scope), ""
    if isinstance(value, str) or len(card.spec.effects) > 1:
        shown = card.spec.effects[value] if isinstance(value, int) else ability
        wording, detail = wording + " ({detail})", _gist(shown)
    return Move(scope.you, verb, wording, ref(card), None, value, detail)


def _gist(ability: Ability) -> str:
    ability.gist = ability.gist or gist(ability.effect)
    return ability.gist


def scope_of(duel: Duel, move: Move) -> Scope | None:
    """The effect that a move would use, apart from what triggered it. None if there is no such effect."""
    card = duel.last_known(move.card.key) if move.card else None
    if card is None or move.verb not in ("activate", "apply"):
        return None
    if isinstance(move.value, int):
        effects = card.spec.effects
        return Scope(card, move.player, effects[move.value]) if 0 <= move.value < len(effects) else None
    for scope in (*[each.scope for each in duel.triggers], *gained_effects(duel)):
        if scope.card.key == card.key and effect_value(scope) == move.value:
            return scope
    return None


def attack_move(card: Card, target: Card | None) -> Move:
    if target is None:
        return Move(card.controller, "attack", "Attack directly with {card}", ref(card))
    aim = Ref(target.key, target.named_for(card.controller))
    return Move(card.controller, "attack", "Attack {target} with {card}", ref(card), aim)


def delayed_move(delayed: Delayed) -> Move:
    scope = delayed.scope
    return Move(scope.you, "apply", "Apply the delayed effect of {card}", ref(scope.card), value=-delayed.serial)
