"""The materials of a Synchro Summon."""

from collections.abc import Iterator
from itertools import combinations, product
from typing import Any

from ygo_fsm.games.yugioh.engine.characteristics import level
from ygo_fsm.games.yugioh.engine.grants import all_in_force, granted, in_force
from ygo_fsm.games.yugioh.model.card import Card, ids_of
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.model.terms import NO_LIMIT
from ygo_fsm.games.yugioh.syntax.filters import ANY, Filter
from ygo_fsm.games.yugioh.vocabulary.choices import Combination
from ygo_fsm.games.yugioh.vocabulary.extra_materials import REQUIRED
from ygo_fsm.games.yugioh.vocabulary.filters import Named, subkind

_OTHER_LEVELS = frozenset({"synchro level", "other level"})
_TUNER = subkind("tuner")


def _synchro_level(duel: Duel, card: Card, summoned: Card) -> int:
    entry = granted(duel, "synchro level", card)
    is_lower = entry and entry.grant.for_.test(duel, entry.scope, summoned)
    return max(1, level(duel, card) - (entry.grant.levels if entry and is_lower else 0))


def takes_from_hand(tuner: Card) -> bool:
    return bool(getattr(tuner.spec.traits.get("as tuner"), "other_in_hand", False))


def _synchro_levels(duel: Duel, card: Card, summoned: Card) -> tuple[int, ...]:
    if _OTHER_LEVELS.isdisjoint(all_in_force(duel)):
        return (max(1, level(duel, card)),)
    entry, own = granted(duel, "other level", card), _synchro_level(duel, card, summoned)
    return (own, entry.grant.level) if entry else (own,)


class SynchroMaterials(Combination):
    """What `synchro` uses: a Tuner and non-Tuners whose Levels add up to this card's."""

    tuner: Filter = ANY
    others: Filter = ANY
    at_least: int = 1
    as_tuner: Filter | None = None
    at_most: int = NO_LIMIT
    including: Filter | None = None
    tuners_too: bool = False

    def cards(self, duel: Duel, scope: Scope) -> list[Card]:
        monsters = [card for card in duel.monsters(scope.you) if card.position != "set" and card.facts.stars]
        if any(map(takes_from_hand, monsters)):
            monsters += [card for card in duel.zones[scope.you]["hand"] if card.kind == "monster"]
        if not in_force(duel, "cannot be_synchro_material"):
            return monsters
        return [card for card in monsters if not granted(duel, "cannot be_synchro_material", card)]

    def sets(self, duel: Duel, scope: Scope, pool: list[Card]) -> list[frozenset[int]]:
        return list(self._sets(duel, scope, pool))

    def can_be_made(self, duel: Duel, scope: Scope, pool: list[Card], room: int) -> bool:
        return any(self._sets(duel, scope, pool))

    def _sets(self, duel: Duel, scope: Scope, pool: list[Card]) -> Iterator[frozenset[int]]:
        required, tuners = ids_of(scope.held(REQUIRED)), ids_of(_TUNER.narrow(duel, scope, pool))
        named = ids_of(self.including.narrow(duel, scope, pool)) if self.including else None
        for tuner in pool:
            is_tuner = tuner.id in tuners or (self.as_tuner and self.as_tuner.test(duel, scope, tuner))
            if not (is_tuner and tuner.on_field and self._accepts(duel, scope, tuner)):
                continue
            demands: Any = tuner.spec.traits.get("as tuner")
            from_hand, rest = takes_from_hand(tuner), []
            for card in pool:
                may_join = self.tuners_too or card.id not in tuners or (named and card.id in named)
                if may_join and card is not tuner and card.on_field != from_hand:
                    rest.append(card)
            rest = (self.others & demands.others if demands else self.others).narrow(duel, scope, rest)
            missing = scope.card.spec.facts.level - _synchro_level(duel, tuner, scope.card)
            levels = {card.id: _synchro_levels(duel, card, scope.card) for card in rest} if missing > 0 else {}
            for size in range(self.at_least, min(len(levels), 1 if from_hand else self.at_most) + 1):
                for ids in combinations(levels, size):
                    fits = missing in map(sum, product(*map(levels.__getitem__, ids)))
                    if fits and (named is None or not named.isdisjoint(ids)) and required <= {tuner.id, *ids}:
                        yield frozenset((tuner.id, *ids))

    def _accepts(self, duel: Duel, scope: Scope, tuner: Card) -> bool:
        demands: Any = tuner.spec.traits.get("as tuner")
        if demands and demands.stands_in_for:
            return isinstance(self.tuner, Named) and demands.stands_in_for in self.tuner.name
        return self.tuner.test(duel, scope, tuner) and (not demands or demands.only_for.test(duel, scope, scope.card))
