"""The Pendulum Summon."""

from collections.abc import Sequence

from ygo_fsm.games.yugioh.engine.characteristics import level, scale
from ygo_fsm.games.yugioh.engine.grants import in_force
from ygo_fsm.games.yugioh.engine.zones import can_all_be_placed, monster_room, monster_slots_for
from ygo_fsm.games.yugioh.model.card import Card, ids_of
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.vocabulary.choices import Choice, Offer
from ygo_fsm.games.yugioh.vocabulary.summon_steps import SpecialSummon


def _scales(duel: Duel, player: str) -> list[int]:
    return sorted(scale(duel, card) for card in duel.zones[player]["spell"] if card.is_scale)


def _go_together(duel: Duel, card: Card, picked: Sequence[Card]) -> bool:
    if in_force(duel, "one of each type") and any(each.facts.type == card.facts.type for each in picked):
        return False
    aspects = [entry.grant.aspect for entry in in_force(duel, "one type")]
    return all(getattr(each.facts, aspect) == getattr(card.facts, aspect) for aspect in aspects for each in picked)


class BetweenScales(Choice):
    """What a Pendulum Summon takes: monsters of your hand, or face-up in your Extra Deck, that all find a zone."""

    def cards(self, duel: Duel, scope: Scope) -> list[Card]:
        zones, scales = duel.zones[scope.you], _scales(duel, scope.you)
        cards = (*zones["hand"], *(card for card in zones["extra"] if card.face_up))
        return [card for card in cards if scales[1:] and scales[0] < level(duel, card) < scales[1]]

    def can_be_made(self, duel: Duel, scope: Scope, pool: list[Card], room: int) -> bool:
        return bool(self.offer(duel, scope, pool, (), room)[0])

    def offer(self, duel: Duel, scope: Scope, pool: list[Card], picked: Sequence[Card], room: int) -> Offer:
        if len(picked) >= room:
            return [], True
        taken, ids = [monster_slots_for(duel, card, scope.you) for card in picked], ids_of(picked)
        left = [card for card in pool if card.id not in ids and _go_together(duel, card, picked)]
        return [c for c in left if can_all_be_placed([*taken, monster_slots_for(duel, c, scope.you)])], bool(picked)


class PendulumSummon(SpecialSummon):
    """The Summon that the rules give to a player with two scales. It starts no chain, and so may be negated."""

    def room(self, duel: Duel, scope: Scope) -> int:
        return monster_room(duel, scope.you, from_extra_deck=True)


PENDULUM_SUMMON = PendulumSummon(BetweenScales(), method="pendulum")
"""The whole of a Pendulum Summon, as a step."""
