"""The effects that a player might choose to use, with what is known of each for as long as its card is unchanged."""

from ygo_fsm.core.moves import Move
from ygo_fsm.core.nodes import record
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
    """One effect of one record of a card."""

    __slots__ = ("ability", "categories", "checks", "is_answer", "is_simple", "is_slow", "move", "scope")

    def __init__(self, scope: Scope, is_in_place: bool) -> None:
        ability = scope.ability
        self.scope, self.ability, self.categories, self.checks = scope, ability, ability.categories, checks_of(ability)
        is_alone = not (ability.is_card_activation and scope.card.spec.at_once)
        self.is_simple = is_alone and is_in_place and not ability.topic
        """Whether it needs no event, and brings no other effect of its card along."""
        self.is_answer = is_alone and bool(ability.topic)
        self.is_slow = ability.speed == 1
        self.move: Move | None = None


@record
class _OfCard:
    card: Card
    every: list[Candidate]
    fast: list[Candidate]
    in_either_turn: list[Candidate]


def candidates(duel: Duel, player: str) -> tuple[list[Candidate], list[Candidate]]:
    """All that a player could use in this turn, and the fast ones. In the other's turn only those are listed."""
    zones, known, is_own_turn = duel.zones[player], duel.candidates_by_card, player == duel.turn_player
    every, fast = found = duel.candidates[player] = ([], [])
    for zone in duel.usable_zones if is_own_turn else duel.zones_of_fast_effects:
        for card in zones[zone]:
            if zone in card.spec.usable:
                entry = known.get(card.id)
                if entry is None or entry.card is not card:
                    entry = known[card.id] = _of_card(duel, card)
                if is_own_turn:
                    every += entry.every
                    fast += entry.fast
                else:
                    fast += entry.in_either_turn
    return found


def _of_card(duel: Duel, card: Card) -> _OfCard:
    every, fast, anytime = [], [], []
    for ability in card.spec.usable[card.zone]:
        if card.position == "face_up" if ability.is_card_activation else (card.position == "set") != ability.face_down:
            continue
        scope = Scope(card, card.controller, ability)
        if card.past.declared is not None:
            scope = scope.binding("declared", card.past.declared)
        each = Candidate(scope, not (in_its_place(duel, scope) or is_not_destroyed(duel, scope)))
        every.append(each)
        if ability.is_fast:
            fast.append(each)
            if card.position or not ability.is_card_activation:
                anytime.append(each)
    return _OfCard(card, every, fast, anytime)


def usable_now(duel: Duel, player: str, among: list[Candidate]) -> list[Candidate]:
    """The tests before the rules only spare them the effects that their first ones would refuse."""
    here, found, verdicts = duel.states[duel.state], [], duel.verdicts
    if verdicts is None or duel.verdicts_stage is not here.stage:
        duel.verdicts = verdicts = {}
        duel.verdicts_stage = here.stage
    for each in among:
        if not each.is_simple:
            may_answer = duel.chain or duel.answerable or duel.answerable_late or duel.summoning
            if (may_answer or not each.is_answer) and _is_usable(duel, each):
                found.append(each)
            continue
        verdict = verdicts.get(each)
        if verdict is False or here.may_start.isdisjoint(each.categories):
            continue
        if not here.is_unrestricted or duel.chain or duel.battle or duel.history.ended or player != duel.priority:
            is_timely = each.checks.timing.allow(duel, each.scope)
        elif not each.is_slow or here.window == "open":
            if not (is_timely := each.checks.at_will.allow(duel, each.scope)) and each.checks.ignore_the_window:
                verdicts[each] = False
        else:
            is_timely = not each.ability.is_card_activation and each.checks.routine.allow(duel, each.scope)
        if is_timely:
            if verdict is None:
                verdict = verdicts[each] = each.checks.terms.allow(duel, each.scope)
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
    """For one that has no `move` yet."""
    each.move = activation_move(each.scope)
    return each.move
