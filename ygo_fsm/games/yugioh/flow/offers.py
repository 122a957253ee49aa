"""The moves that are on offer at each window."""

from functools import lru_cache

from ygo_fsm.core.moves import Decision, Move
from ygo_fsm.games.yugioh.engine.characteristics import level, subkinds_of
from ygo_fsm.games.yugioh.engine.combat import due_fight
from ygo_fsm.games.yugioh.engine.grants import in_force
from ygo_fsm.games.yugioh.engine.triggering import gained_effects, is_in_place
from ygo_fsm.games.yugioh.flow.moves import (
    PASSES,
    activation_move,
    attack_move,
    card_move,
    delayed_move,
    go_move,
    set_as_spell_move,
    special_summon_move,
)
from ygo_fsm.games.yugioh.flow.table import TABLE
from ygo_fsm.games.yugioh.legality import attacking, summoning
from ygo_fsm.games.yugioh.legality.activation import attempt, may_activate, with_effect_at_once
from ygo_fsm.games.yugioh.legality.common import is_cut_short
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Delayed, Duel, Usable
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.model.spec import Spec
from ygo_fsm.games.yugioh.model.terms import PLAYERS
from ygo_fsm.games.yugioh.syntax.steps import first_impossible
from ygo_fsm.games.yugioh.vocabulary.materials import SynchroMaterials, takes_from_hand

_PROMPTS = {
    "open": "The game state is open.",
    "summoning": "A monster would be Summoned.",
    "tp_response": "You may respond.",
    "ntp_response": "You may respond.",
    "building": "You may add a chain link.",
    "passed": "The turn player has passed.",
}
_ONLY_PASS = {
    (player, window): Decision(player, (PASSES[player],), prompt, PASSES[player])
    for player in PLAYERS
    for window, prompt in _PROMPTS.items()
}
# `open_moves` sees to the moment and to where each card lies, once for all cards.
_SEEN_TO = (
    "ygo.timing.open_game_state",
    "ygo.summon.from_hand",
    "ygo.set.from_hand",
    "ygo.summon.flip",
    "ygo.position.face_up",
)
_NORMAL_SUMMON = summoning.NORMAL_SUMMON.without(*_SEEN_TO)
_SET_MONSTER = summoning.SET_MONSTER.without(*_SEEN_TO)
_SET_SPELL = summoning.SET_SPELL.without(*_SEEN_TO)
_FLIP_SUMMON = summoning.FLIP_SUMMON.without(*_SEEN_TO)
_CHANGE_POSITION = summoning.CHANGE_POSITION.without(*_SEEN_TO)


def usable(duel: Duel, player: str) -> tuple[Usable, Usable]:
    """All such effects, and the fast ones."""
    found = duel.usable[player]
    if found is None:
        zones = duel.zones[player]
        every = [
            (card.id, each)
            for zone in duel.usable_zones
            for card in zones[zone]
            if zone in card.spec.usable
            for each in card.spec.usable[zone]
        ]
        found = duel.usable[player] = (every, [each for each in every if each[1].speed > 1 or each[1].effect.also])
    return found


def borrowed(duel: Duel, player: str) -> list[Scope]:
    """The effects that a player has, and that are printed on none of their cards."""
    found = [scope for scope in gained_effects(duel) if scope.you == player]
    if in_force(duel, "can be_activated_from_hand"):
        traps = [card for card in duel.zones[player]["hand"] if card.kind == "trap"]
        found += [Scope(card, player, each) for card in traps for each in card.spec.effects if each.is_card_activation]
    if duel.has_shared_effects:
        theirs = [card for card in duel.field() if card.spec.is_shared and card.controller != player]
        found += [
            Scope(card, player, each) for card in theirs for each in card.spec.effects if each.effect.either_player
        ]
    return found


def activations(duel: Duel, player: str) -> list[Scope]:
    """The tests before `may_activate` only spare it the effects that its first rules would refuse."""
    here, found, is_own_turn = duel.states[duel.state], [], player == duel.turn_player
    every, fast = duel.usable[player] or usable(duel, player)
    candidates = every if is_own_turn and here.may_be_slow else fast
    is_calm = candidates and here.is_unrestricted and not (duel.chain or duel.history.ended or duel.battle)
    for card_id, ability in candidates:
        card, answers = duel.cards[card_id], ability.topic
        if not ability.is_card_activation:
            if (card.position == "set") != ability.face_down:
                continue
        elif card.position == "face_up" or not (card.position or is_own_turn):
            continue
        elif card.spec.at_once and with_effect_at_once(duel, Scope(card, player, ability)):
            found.append(Scope(card, player, ability))
            continue
        if answers:
            if not (duel.chain or duel.answerable or duel.answerable_late or here.window == "summoning"):
                continue
        elif here.window == "summoning" or here.allows.isdisjoint(ability.categories):
            continue
        scope = Scope(card, player, ability)
        if answers or card.past.declared is not None:
            scope = attempt(duel, scope)
        is_routine = bool(is_calm and not answers and ability.starts_chain and player == duel.priority)
        if (scope.events or not answers) and may_activate(duel, scope, is_routine):
            found.append(scope)
    if duel.has_borrowed_effects:
        others = (attempt(duel, scope) for scope in borrowed(duel, player) if not scope.ability.triggered)
        found += [scope for scope in others if may_activate(duel, scope)]
    return found


def phase_effects(duel: Duel, player: str) -> list[Scope]:
    """Triggers of this phase. Each starts a chain of its own, or applies without one."""
    found, timings = [], duel.states[duel.state].phase_timings
    for timing in timings:
        for card_id, ability in duel.watchers.get(timing, ()):
            card = duel.cards[card_id]
            if card.controller == player and card.zone in ability.zones and is_in_place(card, ability):
                found.append(attempt(duel, Scope(card, player, ability)))
    if duel.has_borrowed_effects:
        timely = (scope for scope in borrowed(duel, player) if scope.ability.phase_timing in timings)
        found += [scope for scope in timely if scope.ability.lingers or is_in_place(scope.card, scope.ability)]
    if len(found) < 2:
        return found
    order = {card.id: place for place, card in enumerate(duel.field())}
    return sorted(found, key=lambda scope: order.get(scope.card.id, len(order)))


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


def open_moves(duel: Duel, player: str) -> list[Move]:
    """The moves that start no chain, in an open game state."""
    kinds, zones, moves = duel.states[duel.state].moves, duel.zones[player], []
    if "attack" in kinds and not duel.battle:
        moves = [attack_move(card, target) for card in zones["monster"] for target in attacking.aims(duel, card)]
    if kinds == {"attack"} or player != duel.turn_player:
        return moves
    may_summon, may_set, is_first = "summon" in kinds, "set" in kinds, not duel.history.normal_summons
    is_left = is_first or in_force(duel, "extra_summon")
    for card in zones["hand"]:
        if card.spec.facts.kind != "monster":
            if may_set and _SET_SPELL.allow(duel, card):
                moves.append(card_move("set", card))
            continue
        if card.spec.procedures:
            moves += _special_summons(duel, card)
        if may_summon and is_left and _NORMAL_SUMMON.allow(duel, card):
            moves.append(card_move("summon", card))
        if may_set and is_left and _SET_MONSTER.allow(duel, card):
            moves.append(card_move("set", card))
        if may_set and "sets as spell" in card.spec.traits and _SET_SPELL.allow(duel, card):
            moves.append(set_as_spell_move(card))
    moves += [
        special_summon_move(each) for each in zones["spell"] if each.is_scale and summoning.PENDULUM.allow(duel, each)
    ]
    if extra := [card for card in zones["extra"] if card.spec.procedures]:
        totals = _synchro_totals(duel, player)
        for card in extra:
            if card.spec.facts.level in totals or not _needs_a_tuner(card.spec):
                moves += _special_summons(duel, card)
    for card_id in duel.summoning_elsewhere:
        if (card := duel.cards[card_id]).controller == player and card.zone not in ("hand", "extra"):
            moves += _special_summons(duel, card)
    for card in zones["monster"]:
        if card.position == "set":
            if may_summon and _FLIP_SUMMON.allow(duel, card):
                moves.append(card_move("flip", card))
            continue
        if "change_position" in kinds and not card.is_link and _CHANGE_POSITION.allow(duel, card):
            moves.append(card_move("change_position", card))
        if "gemini" in card.spec.facts.subkinds and summoning.NORMAL_SUMMON.allow(duel, card):
            moves.append(card_move("summon", card))
    return moves


@lru_cache(maxsize=256)
def _needs_a_tuner(spec: Spec) -> bool:
    words = [word for each in spec.procedures for word in each.walk() if isinstance(word, SynchroMaterials)]
    return len(words) == len(spec.procedures) and not any(word.as_tuner for word in words)


def _synchro_totals(duel: Duel, player: str) -> set[int]:
    """Every Level that a Tuner and some other face-up monsters add up to."""
    totals = set[int]()
    monsters = [card for card in duel.zones[player]["monster"] if card.position != "set"]
    if any(map(takes_from_hand, monsters)) or in_force(duel, "synchro level") or in_force(duel, "other level"):
        return set(range(1, 13))
    for tuner in monsters if len(monsters) > 1 else ():
        if "tuner" in subkinds_of(duel, tuner):
            sums = {level(duel, tuner)}
            for stars in [level(duel, card) for card in monsters if card is not tuner]:
                sums |= {each + stars for each in sums}
            totals |= sums
    return totals


def _special_summons(duel: Duel, card: Card) -> list[Move]:
    ways = enumerate(card.spec.procedures)
    return [special_summon_move(card, way) for way, each in ways if summoning.SPECIAL_SUMMON.allow(duel, (card, each))]


@TABLE.asker("the player with priority acts or passes")
def player_with_priority(duel: Duel) -> Decision:
    here, player = duel.states[duel.state], duel.priority
    window = here.window or "open"
    if duel.history.ended and is_cut_short(duel):
        return _ONLY_PASS[player, window]
    if duel.history.fight and here.phase == "battle" and (pair := due_fight(duel)) and not duel.chain:
        move = attack_move(*pair)
        is_next = window == "open" and "attack" in here.moves
        return (
            Decision(player, [move], "An effect has these two battle.", move) if is_next else _ONLY_PASS[player, window]
        )
    scopes = activations(duel, player)
    is_due = here.phase_timings and window in ("open", "passed")
    if not (scopes or is_due or (here.moves and window == "open")):
        return _ONLY_PASS[player, window]
    if duel.chain and (forced := [scope for scope in scopes if scope.ability.mandatory]):
        moves = [activation_move(scope) for scope in forced]
        return Decision(player, moves, "A mandatory effect must be chained.", moves[0])
    moves = [*map(activation_move, scopes)]
    default: Move | None = PASSES[player]
    may_pass = True
    if is_due and ((triggered := phase_effects(duel, player)) or duel.delayed):
        effects = [scope for scope in triggered if may_activate(duel, scope)]
        duties = [activation_move(scope) for scope in effects if scope.ability.mandatory]
        duties += [delayed_move(each) for each in due(duel, player)]
        moves += duties + [activation_move(scope) for scope in effects if not scope.ability.mandatory]
        if duties:
            default, may_pass = duties[0], not duel.may_not_pass
    if here.moves and window == "open":
        moves += open_moves(duel, player)
        if "skip_battle" in here.moves and not attacking.bound_to_battle(duel):
            moves.append(go_move(duel, player))
        if "attack" in here.moves and not duel.battle and attacking.bound_to_attack(duel):
            default, may_pass = None, False
    if not moves:
        return _ONLY_PASS[player, window]
    return Decision(player, [PASSES[player], *moves] if may_pass else moves, _PROMPTS[window], default)


@TABLE.asker("the turn player picks a new target or gives up the attack")
def new_attack_target(duel: Duel) -> Decision:
    assert duel.battle is not None
    attacker, player = duel.cards[duel.battle.attacker.id], duel.turn_player
    moves = [attack_move(attacker, target) for target in attacking.aims(duel, attacker) if "attack" in duel.here.moves]
    return Decision(player, [PASSES[player], *moves], f"Replay: {attacker} may attack again.", PASSES[player])
