"""Counting the uses of effects that have a limit."""

from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.history import Use
from ygo_fsm.games.yugioh.model.scope import Scope

ON_TOP = "summon on top"
"""The name under which an Xyz Summon on top of one monster is counted."""


def note_use(duel: Duel, scope: Scope, effect: str) -> None:
    card, history = scope.card, duel.history
    when = duel.here.phase, history.battle_phases, history.attacks_declared
    duel.note_history(uses=(*history.uses, Use(scope.you, card.name, card.key, card.since, effect, *when, card.id)))


def uses_of(duel: Duel, scope: Scope, effect: str | None = None) -> list[Use]:
    """This turn's by the scope's very card: of one effect, or of all."""
    card = scope.card
    own = [use for use in duel.history.uses if use.key == card.key and use.since == card.since]
    return [use for use in own if use.player == scope.you and effect in (None, use.effect)]


def count_use(duel: Duel, scope: Scope) -> None:
    ability = scope.ability
    if ability.effect.limit == "face_up":
        duel.note_past(scope.card, used=(*duel.cards[scope.card.id].past.used, ability.counts_as))
    elif ability.effect.limit in ("duel_by_card", "duel_by_name"):
        duel.uses += (Use(scope.you, scope.card.name, scope.card.key, 0, ability.counts_as, card=scope.card.id),)
    elif ability.effect.limit or ability.phase_timing:
        note_use(duel, scope, scope.counts_as)
    if spent := scope.variables.get("once"):
        duel.set_lasting([each for each in duel.lasting if each.since != spent])


def take_use_back(duel: Duel, scope: Scope) -> None:
    """A card that was played from the hand has another key by now, so its `id` tells."""
    own = [use for use in duel.history.uses if (use.card, use.effect) == (scope.card.id, scope.counts_as)]
    for use in own[-1:]:
        duel.note_history(uses=tuple(each for each in duel.history.uses if each is not use))


def is_used_up(duel: Duel, scope: Scope) -> bool:
    """A phase's trigger with no limit of its own works once in each such phase."""
    ability, card, history = scope.ability, scope.card, duel.history
    limit, effect = ability.effect.limit, scope.counts_as
    if limit == "chain":
        return any((link.scope.card.key, link.scope.counts_as) == (card.key, effect) for link in duel.chain)
    if limit == "face_up":
        return effect in (duel.live(card) or card).past.used
    if limit == "chain_by_name":
        links = [link.scope for link in duel.chain if link.scope.you == scope.you]
        return any((each.card.name, each.ability.counts_as) == (card.name, effect) for each in links)
    if limit == "duel_by_card":
        return any((use.card, use.effect) == (card.id, effect) for use in duel.uses)
    if limit == "duel_by_name":
        return any((use.player, use.name, use.effect) == (scope.you, card.name, effect) for use in duel.uses)
    if not history.uses or limit == "unlimited":
        return False
    if limit == "turn_by_card":
        return any((use.card, use.effect) == (card.id, effect) for use in history.uses)
    if limit == "turn_by_name":
        return is_used_by_name(duel, scope, effect)
    if limit == "turn_on_field":
        return any((use.key, use.effect) == (card.key, effect) for use in history.uses)
    if limit in ("turn_shared", "turn_shared_by_name", "activation_by_name"):
        shared = {each.id for each in card.spec.effects if each.effect.limit == limit} | {effect}
        by_name = [use for use in history.uses if (use.player, use.name) == (scope.you, card.name)]
        return any(use.effect in shared for use in (uses_of(duel, scope) if limit == "turn_shared" else by_name))
    uses = uses_of(duel, scope, effect)
    if limit == "battle":
        return any(use.attack == history.attacks_declared for use in uses)
    if limit is None:
        return any((use.phase, use.battle_phase) == (duel.here.phase, history.battle_phases) for use in uses)
    return bool(uses)


def is_used_by_name(duel: Duel, scope: Scope, effect: str) -> bool:
    """Whether the scope's player has used this of any card of the same name in this turn."""
    return any((use.player, use.name, use.effect) == (scope.you, scope.card.name, effect) for use in duel.history.uses)
