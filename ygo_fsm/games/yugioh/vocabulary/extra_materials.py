"""The materials of Xyz and Link Summons."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import ClassVar, Literal

from ygo_fsm.games.yugioh.engine import actions
from ygo_fsm.games.yugioh.engine.characteristics import level, name_of, types_of
from ygo_fsm.games.yugioh.engine.grants import granted
from ygo_fsm.games.yugioh.engine.uses import ON_TOP, is_used_by_name, note_use
from ygo_fsm.games.yugioh.engine.zones import monster_room, monster_slots_for
from ygo_fsm.games.yugioh.model.card import Card, Cause, ids_of
from ygo_fsm.games.yugioh.model.duel import Duel, InForce
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.model.terms import Zone
from ygo_fsm.games.yugioh.model.word import Word
from ygo_fsm.games.yugioh.syntax.filters import ANY, Filter
from ygo_fsm.games.yugioh.syntax.steps import Step
from ygo_fsm.games.yugioh.syntax.values import Condition
from ygo_fsm.games.yugioh.vocabulary.choices import CardStep, Combination

Group = tuple[Card, ...]
REQUIRED = "required"
"""The variable that holds the cards which an effect wants among the materials."""
_WHOLE = "can be_whole_link_material"


class FieldMaterials(Combination, abstract=True):
    """From `least` to `most` face-up monsters of yours that fit, and that leave this card a zone."""

    what: Filter = ANY
    least: int = 2
    most: int = 2
    including: Filter | None = None
    alike_in: Literal["type", "rank"] | None = None
    different_names: bool = False

    ban: ClassVar[str]

    def places(self) -> frozenset[Zone]:
        return frozenset({"monster"})

    def cards(self, duel: Duel, scope: Scope) -> list[Card]:
        return [card for card in duel.monsters(scope.you) if card.face_up and not granted(duel, self.ban, card)]

    def groups(self, duel: Duel, scope: Scope, pool: list[Card]) -> Iterator[Group]:
        """Whatever the zones."""
        fitting = self.what.narrow(duel, scope, pool)
        for size in range(self.least, min(self.most, len(fitting)) + 1):
            yield from (group for group in combinations(fitting, size) if self._go_together(duel, scope, group))

    def _go_together(self, duel: Duel, scope: Scope, group: Group) -> bool:
        if self.including and not self.including.narrow(duel, scope, group):
            return False
        if self.different_names and len({name_of(duel, card) for card in group}) < len(group):
            return False
        if self.alike_in == "type":
            return bool(set.intersection(*(set(types_of(duel, card)) for card in group)))
        return self.alike_in is None or len({card.facts.level for card in group}) == 1

    def _usable(self, duel: Duel, scope: Scope, pool: list[Card]) -> Iterator[Group]:
        required, spare = ids_of(scope.held(REQUIRED)), monster_room(duel, scope.you, True)
        for group in self.groups(duel, scope, pool):
            has_zone = spare + len(group) > 0 and monster_slots_for(duel, scope.card, scope.you, group)
            if has_zone and required <= ids_of(group):
                yield group

    def sets(self, duel: Duel, scope: Scope, pool: list[Card]) -> list[frozenset[int]]:
        return list(dict.fromkeys(ids_of(each) for each in self._usable(duel, scope, pool)))

    def can_be_made(self, duel: Duel, scope: Scope, pool: list[Card], room: int) -> bool:
        return any(self._usable(duel, scope, pool))


class OnTop(Word):
    """For `xyz`: one monster that fits will do as the whole material, and its own materials come along."""

    what: Filter
    when: Condition | None = None
    limit: Literal["turn_by_name"] | None = None
    cost: Sequence[Step] = ()


class XyzMaterials(FieldMaterials):
    """What `xyz` uses: monsters, and no tokens, whose Level is this card's Rank; unless they are `alike_in` Rank."""

    ban = "cannot be_xyz_material"
    on_top: OnTop | None = None

    def groups(self, duel: Duel, scope: Scope, pool: list[Card]) -> Iterator[Group]:
        pool, rank, top = [card for card in pool if not card.spec.is_token], scope.card.facts.level, self.on_top
        is_open = top and not (top.limit and is_used_by_name(duel, scope, ON_TOP))
        if top and is_open and (top.when is None or top.when.holds(duel, scope)):
            yield from ((card,) for card in top.what.narrow(duel, scope, pool))
        yield from super().groups(duel, scope, [c for c in pool if self.alike_in == "rank" or level(duel, c) == rank])


class LinkMaterials(FieldMaterials):
    """What `link` uses: monsters that add up to this card's rating. A Link Monster counts as one or as its own."""

    ban = "cannot be_link_material"

    def groups(self, duel: Duel, scope: Scope, pool: list[Card]) -> Iterator[Group]:
        rating = scope.card.facts.level
        yield from ((card,) for card in pool if _as_whole_material(duel, scope, card))
        if sum(card.facts.level if card.is_link else 1 for card in pool) >= rating:
            yield from (group for group in super().groups(duel, scope, pool) if rating in _totals(group))


def _totals(group: Group) -> set[int]:
    totals = {0}
    for card in group:
        totals = {each + worth for each in totals for worth in (1, card.facts.level if card.is_link else 1)}
    return totals


def _as_whole_material(duel: Duel, scope: Scope, card: Card) -> InForce | None:
    entry = granted(duel, _WHOLE, card) if card.is_link and name_of(duel, card) == scope.card.spec.known_as else None
    return entry if entry and not is_used_by_name(duel, entry.scope, _WHOLE) else None


class UseAsMaterials(CardStep):
    """Puts Xyz Materials under this card, or sends Link Materials to the Graveyard. They are `Var("materials")`."""

    relocates = True
    affects = False

    def destination(self) -> Zone:
        return "material" if isinstance(self.what, XyzMaterials) else "graveyard"

    def act(self, duel: Duel, scope: Scope, cards: list[Card]) -> Sequence[Card]:
        duel.bind("materials", tuple(cards))
        cause, what = Cause("summon", scope.you, scope.card), self.what
        if isinstance(what, XyzMaterials):
            top = what.on_top if len(cards) < what.least else None
            if top:
                note_use(duel, scope, ON_TOP)
                duel.push(*top.cost)
            return actions.attach_materials(duel, cards, scope.card, cause, with_theirs=top is not None)
        if len(cards) == 1 and (entry := _as_whole_material(duel, scope, cards[0])):
            note_use(duel, entry.scope, _WHOLE)
        return actions.move(duel, cards, "graveyard", "send", cause)
