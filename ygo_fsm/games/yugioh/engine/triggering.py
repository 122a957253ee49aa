"""The last part of every change: the cards that watch for it are told."""

from collections.abc import Iterator

from ygo_fsm.games.yugioh.engine.grants import granted, in_force
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.events import CardEvent, DuelEvent, Moved, Suppressed
from ygo_fsm.games.yugioh.model.scope import LENDER, Scope
from ygo_fsm.games.yugioh.model.spec import Ability
from ygo_fsm.games.yugioh.model.terms import OTHER
from ygo_fsm.games.yugioh.model.under_way import Triggered


def happen(duel: Duel, *events: DuelEvent) -> None:
    """The events are simultaneous: no card hears of one before all have happened."""
    for event in events:
        duel.record(event)
        if event.topic in duel.kept:
            _keep(duel, event)
    for event in events:
        notify(duel, event, event.topic)


def signal(duel: Duel, event: DuelEvent) -> None:
    """As `happen`, for an event that is left out of the log."""
    if event.topic in duel.kept:
        _keep(duel, event)
    notify(duel, event, event.topic)


def _keep(duel: Duel, event: DuelEvent) -> None:
    topic = event.topic
    if topic in duel.answered:
        duel.recent += (event,)
    if topic in duel.recalled:
        duel.note_history(events=(*duel.history.events, event))


def notify(duel: Duel, event: DuelEvent, topic: str) -> None:
    if isinstance(event, CardEvent) and topic in event.card.spec.own_triggers and event.card.position != "set":
        card = event.card
        for ability in card.spec.own_triggers[topic]:
            if topic in ("moved", "flipped") or (card.zone in ability.zones and not card.past.absorbed):
                _offer_to_its_players(duel, card, ability, event)
    if topic in duel.watchers:
        for card_id, ability in duel.watching(topic):
            card = duel.cards[card_id]
            if is_in_place(card, ability):
                _offer_to_its_players(duel, card, ability, event)
    if duel.has_borrowed_effects:
        for scope in gained_effects(duel):
            if scope.ability.triggered and scope.ability.topic == topic:
                _offer(duel, scope.but(events=(event,)))


def gained_effects(duel: Duel) -> Iterator[Scope]:
    """The effects that are printed on no card here: those that linger, and those given to or copied by a monster."""
    for entry in in_force(duel, "effects"):
        grant, scope = entry.grant, entry.scope
        if grant.while_ and not grant.while_.holds(duel, scope):
            continue
        variables = {**scope.variables, "once": entry.since} if grant.once else scope.variables
        if entry.subject is None:
            yield from (Scope(scope.card, scope.you, each, (), variables) for each in grant.abilities(duel))
        elif card := duel.by_key(entry.subject):
            abilities = [each for each in grant.abilities(duel) if each.lingers or is_in_place(card, each)]
            kept = variables if LENDER in variables or grant.once else {}
            yield from (
                Scope(card, card.controller, each, (), variables if each.lingers else kept) for each in abilities
            )


def is_in_place(card: Card, ability: Ability) -> bool:
    """Whether a card is where an effect of its own works from."""
    is_ready = card.position != "set" and card.status in ("", "destroyed")
    return is_ready and card.zone in ability.zones and not card.past.absorbed


def _negator(duel: Duel, card: Card, event: DuelEvent) -> str | None:
    """A card that leaves the field is judged as it was there."""
    if isinstance(event, Moved) and event.card is card and event.was_negated:
        return event.negated_by or "another card"
    entry = granted(duel, "negated", card)
    return entry.scope.card.name if entry else None


def _offer_to_its_players(duel: Duel, card: Card, ability: Ability, event: DuelEvent) -> None:
    _offer(duel, Scope(card, card.controller, ability, (event,)))
    if ability.effect.either_player:
        _offer(duel, Scope(card, OTHER[card.controller], ability, (event,)))


def _offer(duel: Duel, scope: Scope) -> None:
    card, ability, (event,) = scope.card, scope.ability, scope.events
    effect = ability.effect
    if card.past.declared is not None:
        scope = scope.binding("declared", card.past.declared)
    if not effect.on.matches(duel, scope, event) or (effect.when and not effect.when.holds(duel, scope)):
        return
    if not ability.starts_chain:
        if not (ability.lingers or effect.despite_negation) and (negator := _negator(duel, card, event)):
            duel.record(Suppressed(card, negator, ability=ability))
        else:
            _queue(duel, scope)
        return
    for place, waiting in enumerate(duel.pending):
        same = waiting.scope
        is_same_effect = (same.card.key, same.you, same.ability) == (card.key, scope.you, ability)
        if (
            is_same_effect
            and same.counts_as == scope.counts_as
            and (waiting.moment == duel.moment or "once" in scope.variables)
        ):
            merged = Triggered(scope.but(events=(*same.events, event)), waiting.moment)
            duel.pending = (*duel.pending[:place], merged, *duel.pending[place + 1 :])
            return
    duel.pending += (Triggered(scope, duel.moment),)


def _queue(duel: Duel, scope: Scope) -> None:
    queue = duel.immediate_effects
    if scope.ability.effect.together:
        scope = scope.binding("moment", duel.moment)
    for place, same in enumerate(queue if scope.ability.effect.together else ()):
        is_same = (same.card.key, same.you, same.ability) == (scope.card.key, scope.you, scope.ability)
        if is_same and same.number("moment") == duel.moment:
            merged = scope.but(events=(*same.events, *scope.events))
            duel.immediate_effects = (*queue[:place], merged, *queue[place + 1 :])
            return
    duel.immediate_effects += (scope,)
