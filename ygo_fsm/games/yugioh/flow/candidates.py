"""The effects that a player might choose to use, with what is known of each for as long as its card is unchanged."""

from ygo_fsm.core.moves import Move
from ygo_fsm.games.yugioh.flow.moves import activation_move
from ygo_fsm.games.yugioh.legality.activation import (
    attempt,
    checks_of,
    in_its_place,
    is_not_destroyed,
    may_activate,
    open_events,
    with_effect_at_once,
)
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.scope import Scope


class Candidate:
    __slots__ = ("ability", "is_played", "is_simple", "move", "routine", "scope", "terms", "timing")

    def __init__(self, scope: Scope, is_ready: bool) -> None:
        self.scope, self.ability = scope, scope.ability
        self.timing, self.routine, self.terms = checks_of(scope.ability)
        self.is_played = self.ability.is_card_activation and not scope.card.position
        """Whether it is a card's activation from the hand."""
        self.is_simple = (
            is_ready and not self.ability.topic and not (scope.card.spec.at_once and self.ability.is_card_activation)
        )
        """Whether it answers nothing, and brings no other effect of its card along."""
        self.move: Move | None = None


def candidates(duel: Duel, player: str) -> tuple[list[Candidate], list[Candidate]]:
    """All of a player's, and the fast ones."""
    zones, known, is_own_turn = duel.zones[player], duel.candidates_by_card, player == duel.turn_player
    every, fast = found = duel.candidates[player] = ([], [])
    for zone in duel.usable_zones:
        for card in zones[zone]:
            if zone in card.spec.usable:
                entry = known.get(card.id)
                if entry is None or entry[0] is not card:
                    entry = known[card.id] = _of_card(duel, card)
                if is_own_turn:
                    every += entry[1]
                    fast += entry[2]
                else:
                    fast += entry[3]
    return found


def _of_card(duel: Duel, card: Card) -> tuple[Card, list[Candidate], list[Candidate], list[Candidate]]:
    """With all of its candidates, the fast ones, and those of them that work in the other player's turn."""
    every, fast, anytime = [], [], []
    for ability in card.spec.usable[card.zone]:
        if card.position == "face_up" if ability.is_card_activation else (card.position == "set") != ability.face_down:
            continue
        scope = Scope(card, card.controller, ability)
        if card.past.declared is not None:
            scope = scope.binding("declared", card.past.declared)
        each = Candidate(scope, not (in_its_place(duel, scope) or is_not_destroyed(duel, scope)))
        every.append(each)
        if ability.speed > 1 or ability.effect.also:
            fast.append(each)
            if not each.is_played:
                anytime.append(each)
    return card, every, fast, anytime


def usable_now(duel: Duel, player: str, among: list[Candidate]) -> list[Candidate]:
    """The tests before the rules only spare them the effects that their first ones would refuse."""
    here, found = duel.states[duel.state], []
    for each in among:
        if not each.is_simple:
            if (
                each.ability.topic
                and not (duel.chain or duel.answerable or duel.answerable_late or duel.summoning)
                and not each.scope.card.spec.at_once
            ):
                continue
            if _is_usable(duel, each):
                found.append(each)
        elif here.window != "summoning" and not here.allows.isdisjoint(each.ability.categories):
            verdicts = duel.verdicts
            if verdicts is None or duel.verdicts_stage != here.stage:
                verdicts, duel.verdicts_stage = {}, here.stage
                duel.verdicts = verdicts
            verdict = verdicts.get(each)
            if verdict is False:
                continue
            is_routine = here.is_unrestricted and not (duel.chain or duel.battle or duel.history.ended)
            timing = each.routine if is_routine and player == duel.priority else each.timing
            if timing.allow(duel, each.scope):
                if verdict is None:
                    verdict = verdicts[each] = each.terms.allow(duel, each.scope)
                if verdict:
                    found.append(each)
    return found


def _is_usable(duel: Duel, each: Candidate) -> bool:
    scope, topic = each.scope, each.ability.topic
    if scope.card.spec.at_once and with_effect_at_once(duel, scope):
        return True
    if not topic:
        return may_activate(duel, scope)
    for event in open_events(duel, each.ability):
        if event.topic == topic:
            scope = attempt(duel, scope)
            return bool(scope.events) and may_activate(duel, scope)
    return False


def move_of(each: Candidate) -> Move:
    each.move = each.move or activation_move(each.scope)
    return each.move
