"""Every move that one might try, and why it is not allowed."""

from collections.abc import Iterator

from ygo_fsm.core.moves import PASS, Move
from ygo_fsm.core.refusals import Refusal, Rules, worded
from ygo_fsm.games.yugioh.flow import offers
from ygo_fsm.games.yugioh.flow.moves import (
    PASSES,
    activation_move,
    attack_move,
    card_move,
    delayed_move,
    go_move,
    scope_of,
    set_as_spell_move,
    special_summon_move,
)
from ygo_fsm.games.yugioh.legality import activation, attacking, summoning
from ygo_fsm.games.yugioh.legality.common import not_open
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.events import TriggerLost
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.model.spec import Ability
from ygo_fsm.games.yugioh.model.terms import OTHER, PLAYERS

_CARD_RULES: dict[str, Rules[Duel, Card]] = {
    "summon": summoning.NORMAL_SUMMON,
    "flip": summoning.FLIP_SUMMON,
    "change_position": summoning.CHANGE_POSITION,
}


def conceivable_moves(duel: Duel) -> list[Move]:
    moves = [move for player in PLAYERS for move in (PASSES[player], go_move(duel, player))]
    moves += [activation_move(waiting.scope) for waiting in duel.triggers]
    moves += [delayed_move(each) for player in PLAYERS for each in offers.due(duel, player)]
    moves += [activation_move(scope) for player in PLAYERS for scope in offers.borrowed(duel, player)]
    moves += [move for card in duel.cards for move in _moves_of(duel, card)]
    decision = None if duel.winner else duel.rules.decision(duel)
    return list(dict.fromkeys([*moves, *(decision.options if decision and not decision.is_question else ())]))


def _moves_of(duel: Duel, card: Card) -> Iterator[Move]:
    if card.zone == "gone":
        return
    for ability in card.spec.effects:
        if not ability.effect.is_bookkeeping:
            yield activation_move(Scope(card, card.controller, ability))
    yield card_move("set", card)
    if "sets as spell" in card.spec.traits:
        yield set_as_spell_move(card)
    if card.facts.kind == "monster":
        yield from (card_move(verb, card) for verb in ("summon", "flip"))
        yield from (special_summon_move(card, way) for way in range(len(card.spec.procedures) or 1))
        yield card_move("change_position", card)
        targets = duel.monsters(OTHER[card.controller]) if card.zone not in ("deck", "extra") else ()
        yield from (attack_move(card, target) for target in (*targets, None))


def refusals(duel: Duel, move: Move) -> list[Refusal]:
    if move.verb in (PASS, "go"):
        return _why_not_move_on(duel, move)
    if scope := scope_of(duel, move):
        is_theirs = scope.card.controller == move.player or scope.ability.effect.either_player or scope.ability.lingers
        return _why_not_activate(duel, scope) if is_theirs else []
    card = duel.last_known(move.card.key) if move.card else None
    if card is None or card.controller != move.player:
        return []
    if move.verb == "special_summon" and card.is_scale:
        return summoning.PENDULUM.refusals(duel, card)
    if move.verb == "special_summon":
        way, procedures = move.value if isinstance(move.value, int) else 0, card.spec.procedures
        return summoning.SPECIAL_SUMMON.refusals(duel, (card, procedures[way] if way < len(procedures) else None))
    if move.verb == "attack":
        return _why_not_attack(duel, card, duel.by_key(move.target.key) if move.target else None)
    if move.verb == "set":
        is_monster = card.kind == "monster" and not move.value
        return (summoning.SET_MONSTER if is_monster else summoning.SET_SPELL).refusals(duel, card)
    return _CARD_RULES[move.verb].refusals(duel, card) if move.verb in _CARD_RULES else []


def _why_not_attack(duel: Duel, card: Card, target: Card | None) -> list[Refusal]:
    found = attacking.ATTACKER.refusals(duel, card) + attacking.AIM.refusals(duel, (card, target))
    if duel.here.phase != "battle":
        found += attacking.BATTLE_PHASE.refusals(duel, None)
    return found + attacking.MOMENT.refusals(duel, card)


def _why_not_activate(duel: Duel, scope: Scope) -> list[Refusal]:
    card, ability = scope.card, scope.ability
    for waiting in duel.triggers:
        if (waiting.scope.card.id, waiting.scope.ability) == (card.id, ability):
            order = "Other triggers come before it in the order of simultaneous effects."
            return activation.TERMS.refusals(duel, waiting.scope) or [Refusal("ygo.trigger.order", order, True)]
    if ability.triggered and not ability.phase_timing:
        words = f"This effect of {card} is a trigger: it activates only {ability.effect.on}"
        words += f", if {ability.effect.when}." if ability.effect.when else "."
        words += " It is not waiting to go on a chain now."
        return _lost_this_turn(duel, card, ability) or [Refusal("ygo.timing.trigger", words, True)]
    scope = activation.attempt(duel, scope)
    found = activation.TIMING.refusals(duel, scope)
    is_hopeless = found and found[-1].rule in ("ygo.activation.place", "ygo.timing.trigger")
    if not is_hopeless:
        is_answering = scope.events or ability.effect.on is None or ability.triggered
        terms = activation.TERMS.refusals(duel, scope)
        if ability.effect.limit == "battle" and duel.battle is None:  # the battle in which it was used is over
            terms = [each for each in terms if each.rule != "ygo.activation.limit"]
        found += [each for each in terms if is_answering or each.rule != "ygo.activation.feasible"]
    if not (found or ability.mandatory) and any(each.ability.mandatory for each in offers.activations(duel, scope.you)):
        return [Refusal("ygo.chain.mandatory_first", "A mandatory effect must be chained first.", True)]
    return found


def _lost_this_turn(duel: Duel, card: Card, ability: Ability) -> list[Refusal]:
    log = duel.log
    while log is not None and log[0] == duel.turn:
        event = log[2]
        if isinstance(event, TriggerLost) and (event.card.id, event.ability) == (card.id, ability):
            return [Refusal(event.rule, f"{card} triggered, and did not activate. {event.reason}")]
        log = log[3]
    return []


def _why_not_move_on(duel: Duel, move: Move) -> list[Refusal]:
    if move.verb == "go" and (reason := not_open(duel, move.player, "skip_battle", "skip the Battle Phase")):
        return [Refusal("ygo.timing.open_game_state", worded(reason), True)]
    decision = duel.rules.decision(duel)
    if decision.player != move.player:
        return [Refusal("ygo.timing.priority", f"It is {decision.player} who must decide now.", True)]
    if move.verb == "go" and (card := attacking.bound_to_battle(duel)):
        return [Refusal("ygo.attack.must", f"{card} must attack if it can, so its player must enter the Battle Phase.")]
    if duel.here.window == "open" and duel.here.moves and (card := attacking.bound_to_attack(duel)):
        return [Refusal("ygo.attack.must", f"{card} must attack if it can, and it can.")]
    if decision.default and decision.default.verb != PASS:
        return [Refusal("ygo.trigger.mandatory", f"A mandatory effect of {decision.default.card} comes first.")]
    return []
