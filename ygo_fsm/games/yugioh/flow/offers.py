"""The moves that are on offer at each window."""

from ygo_fsm.core.moves import Decision, Move
from ygo_fsm.games.yugioh.engine.combat import due_fight
from ygo_fsm.games.yugioh.engine.grants import in_force
from ygo_fsm.games.yugioh.engine.triggering import gained_effects, is_in_place
from ygo_fsm.games.yugioh.flow.candidates import Candidate, candidates, move_of, usable_now
from ygo_fsm.games.yugioh.flow.moves import (  # noqa: F401 (they were released here)
    GO,
    PASSES,
    activation_move,
    attack_move,
    card_move,
    delayed_move,
    go_move,
    ref,
)
from ygo_fsm.games.yugioh.flow.open_moves import open_moves
from ygo_fsm.games.yugioh.flow.table import TABLE
from ygo_fsm.games.yugioh.legality import attacking
from ygo_fsm.games.yugioh.legality.activation import attempt, may_activate
from ygo_fsm.games.yugioh.legality.common import is_cut_short
from ygo_fsm.games.yugioh.model.duel import Duel, Usable
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.model.terms import PLAYERS
from ygo_fsm.games.yugioh.model.under_way import Delayed
from ygo_fsm.games.yugioh.syntax.steps import first_impossible

_PROMPTS: dict[str | None, str] = {
    None: "The game state is open.",
    "open": "The game state is open.",
    "summoning": "A monster would be Summoned.",
    "tp_response": "You may respond.",
    "ntp_response": "You may respond.",
    "building": "You may add a chain link.",
    "passed": "The turn player has passed.",
}
_ONLY_PASS = {
    window: {player: Decision(player, (PASSES[player],), prompt, PASSES[player]) for player in PLAYERS}
    for window, prompt in _PROMPTS.items()
}


def usable(duel: Duel, player: str) -> Usable:
    """The effects whose cards are in a zone that they work from."""
    cards = (card for zone in duel.usable_zones for card in duel.zones[player][zone])
    return [(card.id, ability) for card in cards for ability in card.spec.usable.get(card.zone, ())]


def borrowed(duel: Duel, player: str) -> list[Scope]:
    """The effects that a player has, and that are printed on none of their cards."""
    found = [scope for scope in gained_effects(duel) if scope.you == player]
    if in_force(duel, "can be_activated_from_hand"):
        traps = [card for card in duel.zones[player]["hand"] if card.kind == "trap"]
        found += [Scope(card, player, each) for card in traps for each in card.spec.effects if each.is_card_activation]
    if duel.pool.is_shared:
        theirs = [card for card in duel.field() if card.spec.is_shared and card.controller != player]
        found += [
            Scope(card, player, each) for card in theirs for each in card.spec.effects if each.effect.either_player
        ]
    return found


def activations(duel: Duel, player: str) -> list[Scope]:
    every, fast = duel.candidates[player] or candidates(duel, player)
    own = usable_now(duel, player, every if player == duel.turn_player else fast)
    return [attempt(duel, each.scope) for each in own] + _borrowed_activations(duel, player)


def _borrowed_activations(duel: Duel, player: str) -> list[Scope]:
    others = (attempt(duel, scope) for scope in borrowed(duel, player) if not scope.ability.triggered)
    return [scope for scope in others if may_activate(duel, scope)]


def may_be_timely(duel: Duel) -> bool:
    """If not, neither player has a trigger of this phase."""
    for timing in duel.states[duel.state].phase_timings:
        if duel.watching(timing):
            return True
    return duel.has_borrowed_effects


def phase_effects(duel: Duel, player: str) -> list[Scope]:
    """Triggers of this phase. Each starts a chain of its own, or applies without one."""
    found = []
    for timing in duel.states[duel.state].phase_timings:
        for card_id, ability in duel.watching(timing):
            card = duel.cards[card_id]
            if card.controller == player and is_in_place(card, ability):
                found.append(attempt(duel, Scope(card, player, ability)))
    if duel.has_borrowed_effects:
        found += _borrowed_phase_effects(duel, player)
    return found if len(found) < 2 else _in_field_order(duel, found)


def _borrowed_phase_effects(duel: Duel, player: str) -> list[Scope]:
    timely = (scope for scope in borrowed(duel, player) if scope.ability.phase_timing in duel.here.phase_timings)
    return [scope for scope in timely if scope.ability.lingers or is_in_place(scope.card, scope.ability)]


def _in_field_order(duel: Duel, scopes: list[Scope]) -> list[Scope]:
    order = {card.id: place for place, card in enumerate(duel.field())}
    return sorted(scopes, key=lambda scope: order.get(scope.card.id, len(order)))


def due(duel: Duel, player: str) -> list[Delayed]:
    if not duel.delayed:
        return []
    timings = duel.here.phase_timings
    return [
        each
        for each in duel.delayed
        if each.timing in timings
        and each.scope.you == player
        and each.not_before <= duel.turn
        and each.scope.includes(each.whose, duel.turn_player)
        and not first_impossible(duel, each.scope, each.steps[:1])
    ]


@TABLE.asker("the player with priority acts or passes")
def player_with_priority(duel: Duel) -> Decision:
    here, player = duel.states[duel.state], duel.priority
    every, found = duel.candidates[player] or candidates(duel, player)
    if every and here.may_be_slow:
        found = every
    if (found and (found := usable_now(duel, player, found))) or here.offers_moves or duel.has_borrowed_effects:
        return _choice(duel, player, found)
    if here.offers_phase_effects and (duel.delayed or may_be_timely(duel)):
        return _choice(duel, player, found)
    return _ONLY_PASS[here.window][player]


def _choice(duel: Duel, player: str, found: list[Candidate]) -> Decision:
    here, moves, duties, is_bound = duel.states[duel.state], [], None, False
    if (duel.history.ended or duel.history.fight) and (imposed := _imposed(duel, player, here.window or "open")):
        return imposed
    for each in found:
        moves.append(each.move or move_of(each))
    others = _borrowed_activations(duel, player) if duel.has_borrowed_effects else ()
    if others:
        moves += map(activation_move, others)
    if duel.chain and moves:
        scopes = (*[each.scope for each in found], *others)
        if forced := [activation_move(scope) for scope in scopes if scope.ability.mandatory]:
            return Decision(player, forced, "A mandatory effect must be chained.", forced[0])
    if here.offers_phase_effects and ((triggered := phase_effects(duel, player)) or duel.delayed):
        duties, optional = _phase_moves(duel, player, triggered)
        moves += duties + optional
    if here.offers_moves:
        moves += open_moves(duel, player)
        if "skip_battle" in here.moves and not attacking.bound_to_battle(duel):
            moves.append(go_move(duel, player))
        is_bound = "attack" in here.moves and not duel.battle and attacking.bound_to_attack(duel) is not None
    only_pass = _ONLY_PASS[here.window][player]
    if not moves:
        return only_pass
    if is_bound:
        return Decision(player, moves, only_pass.prompt)
    if not (duties and duel.may_not_pass):
        moves.insert(0, PASSES[player])
    return Decision(player, moves, only_pass.prompt, duties[0] if duties else moves[0])


def _imposed(duel: Duel, player: str, window: str) -> Decision | None:
    """Where an effect has ended the phase, or has sent two monsters into battle."""
    if is_cut_short(duel):
        return _ONLY_PASS[window][player]
    if duel.here.phase != "battle" or duel.chain or not (pair := due_fight(duel)):
        return None
    if window != "open" or "attack" not in duel.here.moves:
        return _ONLY_PASS[window][player]
    move = attack_move(*pair)
    return Decision(player, [move], "An effect has these two battle.", move)


def _phase_moves(duel: Duel, player: str, triggered: list[Scope]) -> tuple[list[Move], list[Move]]:
    """Those that must be made in this phase, and those that may."""
    duties: list[Move] = []
    optional: list[Move] = []
    for scope in triggered:
        if may_activate(duel, scope):
            (duties if scope.ability.mandatory else optional).append(activation_move(scope))
    if duel.delayed:
        duties += map(delayed_move, due(duel, player))
    return duties, optional


@TABLE.asker("the turn player picks a new target or gives up the attack")
def new_attack_target(duel: Duel) -> Decision:
    assert duel.battle is not None
    attacker, player = duel.cards[duel.battle.attacker.id], duel.turn_player
    moves = [attack_move(attacker, target) for target in attacking.aims(duel, attacker) if "attack" in duel.here.moves]
    return Decision(player, [PASSES[player], *moves], f"Replay: {attacker} may attack again.", PASSES[player])
