"""Which moves of a duel `lookahead` tries, and how far it follows them. The opponent is taken not to respond."""

from itertools import takewhile

from ygo_fsm.bots.foresight import Foresight
from ygo_fsm.bots.games import yugioh_heuristic as heuristic
from ygo_fsm.bots.games.yugioh_outlook import WIN, outlook
from ygo_fsm.bots.games.yugioh_worth import draws, worth_of
from ygo_fsm.bots.tactics import Tactics
from ygo_fsm.core.game import Game
from ygo_fsm.core.moves import PASS, Decision, Move
from ygo_fsm.games.yugioh.flow.moves import scope_of
from ygo_fsm.games.yugioh.legality import attacking
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.terms import OTHER

MOST_ANSWERS = 14
_PATIENCE = 0.3
"""A fast card that is kept can still be used when the opponent attacks it or its player."""
_MAIN_PHASES = ("main_1", "main_2")
_SMALL_ENOUGH_HAND = 6


def shortlist(duel: Duel, decision: Decision) -> list[Move]:
    """Doing nothing comes first, and of a question's answers the heuristic's."""
    if decision.is_question:
        ratings = heuristic.rate_moves(duel, decision)
        ranked = sorted(zip(ratings, decision.options, strict=True), key=lambda pair: -pair[0])
        if decision.is_aside:  # the zone seldom changes what a position is worth, and would multiply the lines
            return [ranked[0][1]]
        moves = _distinct(duel, [move for _, move in ranked])[:MOST_ANSWERS]
        stop = decision.default
        return moves if stop is None or stop in moves else [*moves, stop]
    has_duty = decision.default is not None and decision.default.verb != PASS
    moves = [move for move in decision.options if (not has_duty if move.verb == PASS else _is_timely(duel, move))]
    return _distinct(duel, sorted(moves, key=lambda move: move.verb != PASS)) or list(decision.options)


def _distinct(duel: Duel, moves: list[Move]) -> list[Move]:
    """One copy of a card stands for all that are in the same pile, and one token for its like."""
    kept: dict[object, Move] = {}
    for move in moves:
        likeness = move.verb, move.value, _likeness(duel, move, "card"), _likeness(duel, move, "target")
        kept.setdefault(likeness, move)
    return list(kept.values())


def _likeness(duel: Duel, move: Move, part: str) -> object:
    ref = getattr(move, part)
    card = ref and duel.last_known(ref.key)
    if not card or (card.on_field and not (card.face_up and card.spec.is_token)):
        return ref
    return ref.name, card.controller, card.zone, card.position, card.host


def _is_timely(duel: Duel, move: Move) -> bool:
    if move.verb == "go":  # a Battle Phase without an attack costs nothing
        return False
    if move.verb == "set" and (card := duel.card_of(move.card)).kind != "monster":
        is_crowded = len(duel.zones[move.player]["hand"]) > _SMALL_ENOUGH_HAND
        return (worth_of(card.spec).is_fast or is_crowded) and not _will_battle(duel)
    scope = scope_of(duel, move)
    if scope is None or scope.ability.triggered or scope.ability.mandatory:
        return True
    if duel.chain:
        return duel.chain[-1].scope.you != move.player or bool(duel.battle)
    return bool(scope.ability.topic or scope.ability.speed == 1 or duel.battle) or _is_a_moment_to_act(duel, move)


def _will_battle(duel: Duel) -> bool:
    """Whether there will be a Main Phase 2, in which cards are Set with less risk."""
    has_attacker = any(card.position == "attack" for card in duel.monsters(duel.turn_player))
    return duel.here.phase == "main_1" and has_attacker and attacking.BATTLE_PHASE.allow(duel, None)


def _is_a_moment_to_act(duel: Duel, move: Move) -> bool:
    """For a fast effect that answers nothing. It is on offer in every window, and most are like the one before."""
    here = duel.here
    if move.player == duel.turn_player:
        return here.window == "open" and (here.phase in _MAIN_PHASES or "attack" in here.moves)
    return here.phase in (("main_1", "end") if here.window == "passed" else _MAIN_PHASES)


class DuelForesight(Foresight):
    margin = 0.02
    worlds = 4

    def __init__(self, tactics: Tactics, start: Game, player: str) -> None:
        super().__init__(tactics, start, player)
        duel: Duel = start.position
        theirs = duel.monsters(OTHER[player])
        self._seen = {card.key for card in theirs if card.face_up}
        self._hidden = [card for card in theirs if not card.face_up]
        self._deck = duel.zones[player]["deck"]

    def is_settled(self, game: Game) -> bool:
        duel: Duel = game.position
        return duel.here.window in ("open", "passed") and not (duel.battle or duel.tasks or duel.chain)

    def changes_nothing(self, game: Game, move: Move) -> bool:
        return move.verb == PASS and game.position.here.window == "passed" and self.is_settled(game)

    def reluctance(self, game: Game, move: Move) -> float:
        duel: Duel = game.position
        scope = scope_of(duel, move)
        if scope is None or duel.battle or duel.here.phase == "end":
            return 0.0
        ability = scope.ability
        can_wait = ability.speed > 1 and not (ability.topic or draws(ability) or ability.effect.includes("hand", None))
        return _PATIENCE * (can_wait and ability.is_card_activation)

    def on_the_way(self, game: Game, decision: Decision) -> list[Move]:
        duel: Duel = game.position
        if decision.is_question:
            return shortlist(duel, decision)
        triggers = [move for move in decision.options if (scope := scope_of(duel, move)) and scope.ability.triggered]
        if triggers:
            return triggers[:1]
        if decision.player == self.player and duel.here.damage_step and not duel.chain:
            return shortlist(duel, decision)  # an attack may count on a card that raises ATK
        return [decision.default or decision.options[0]]

    def follow_ups(self, game: Game) -> list[Move]:
        duel: Duel = game.position
        is_free = duel.turn_player == self.player and duel.here.window == "open" and duel.here.phase in _MAIN_PHASES
        if not is_free or (decision := game.decision) is None:
            return []
        return [move for move in shortlist(duel, decision) if move.verb not in (PASS, "set", "change_position")]

    def is_gamble(self, game: Game) -> bool:
        cards = game.position.cards
        return any(cards[card.id].face_up or self._fell_in_battle(game, card.id) for card in self._hidden)

    def _fell_in_battle(self, game: Game, card_id: int) -> bool:
        duel: Duel = game.position
        return duel.here.phase == "battle" and duel.cards[card_id].zone != "monster"

    def teaches(self, game: Game) -> bool:
        return any(game.position.cards[card_id].zone == "hand" for card_id in self._taken_from_top(game))

    def _taken_from_top(self, game: Game) -> list[int]:
        cards = game.position.cards
        return [card.id for card in takewhile(lambda card: cards[card.id].zone != "deck", self._deck)]

    def value(self, game: Game) -> float:
        if game.over:
            return {self.player: WIN, "draw": -2.0}.get(str(game.winner), -WIN)
        return outlook(game.position, self.player, self._seen, self._taken_from_top(game))
