"""Choices of Tributes and materials, which must add up as a whole."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations
from typing import Any, Literal

from ygo_fsm.core.moves import Decision, Move, yes_or_no
from ygo_fsm.games.yugioh.engine import actions
from ygo_fsm.games.yugioh.engine.characteristics import level
from ygo_fsm.games.yugioh.engine.frames import DuelTask
from ygo_fsm.games.yugioh.engine.grants import all_in_force, applies, ban, granted, in_force, unaffected
from ygo_fsm.games.yugioh.engine.summons import SUMMON_BANS, counts_twice, may_follow_tributes, tributes_by_level
from ygo_fsm.games.yugioh.engine.zones import monster_room, room_without
from ygo_fsm.games.yugioh.model.card import Card, Cause, ids_of
from ygo_fsm.games.yugioh.model.duel import Duel, InForce
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.model.terms import EITHER, OPPONENT, YOU, Method, Who, Zone
from ygo_fsm.games.yugioh.syntax.filters import Filter
from ygo_fsm.games.yugioh.syntax.values import Amount, amount
from ygo_fsm.games.yugioh.vocabulary.card_steps import Tributing, may_be_tributed
from ygo_fsm.games.yugioh.vocabulary.choices import CardStep, Choice, Combination, Offer
from ygo_fsm.games.yugioh.vocabulary.filters import Named
from ygo_fsm.games.yugioh.vocabulary.synchro_materials import SynchroMaterials  # noqa: F401 (it was released here)

_WIDENED = "banishes materials"
_TRIBUTE_OBSTACLES = (
    SUMMON_BANS
    | {"blocked_zones", "card limit"}
    | {f"cannot be_tributed{when}" for when in ("", "_except_for_summon", "_for_summon", "_for_face_up_summon")}
)
"""The topics of the grants that can keep a player from Tributing some of their monsters for a Summon."""


class UseForSummon(Tributing):
    """Sends the materials of a Summon to the Graveyard, or Tributes them. They are `Var("materials")`."""

    relocates = True
    affects = False
    tribute: bool = False
    to: Literal["graveyard", "banished"] = "graveyard"
    banishing: Filter | None = None
    """Those that are banished all the same."""

    def _banishes(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return (
            self.to == "banished"
            or card.zone == "graveyard"
            or bool(self.banishing and self.banishing.test(duel, scope, card))
        )

    def origins(self) -> frozenset[Zone]:
        return self.banishing.places() if self.banishing else super().origins()

    def destination(self) -> Zone:
        return "banished" if self.banishing else self.to

    def lent(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return self.tribute and super().lent(duel, scope, card)

    def eligible(self, duel: Duel, scope: Scope, card: Card) -> bool:
        if not scope.paying and unaffected(duel, card, scope):
            return False
        if self._banishes(duel, scope, card):
            return not granted(duel, "cannot be_banished", card, scope.you)
        if card.zone == "deck":
            return not granted(duel, "cannot be_sent_from_deck", card, scope.you)
        is_normal = isinstance(self.what, Tributes) and self.what.method != "special"
        return not self.tribute or may_be_tributed(duel, card, scope.you, is_normal)

    def finish(self, duel: Duel, cards: list[Card]) -> None:
        if cards and isinstance(self.what, FusionMaterials) and in_force(duel, "fuses from"):
            own, wider = self.what.sources(duel, duel.scope)
            if ids_of(cards) <= ids_of(wider):
                duel.push(BanishingMaterials(self, tuple(cards), is_free=ids_of(cards) <= ids_of(own)))
                return
        super().finish(duel, cards)

    def act(self, duel: Duel, scope: Scope, cards: list[Card]) -> Sequence[Card]:
        duel.bind("materials", (*scope.held("materials"), *cards))
        cause = Cause("summon", scope.you, scope.card)
        is_widened = bool(scope.number(_WIDENED))
        banished = [card for card in cards if is_widened or self._banishes(duel, scope, card)]
        moved = actions.move(duel, _without(cards, banished), "graveyard", "tribute" if self.tribute else "send", cause)
        is_tribute = self.tribute and all(card.zone != "graveyard" for card in banished)
        moved += actions.move(duel, banished, "banished", "tribute" if is_tribute else "banish", cause)
        moved = [duel.mark(card, "was banished as Fusion Material") for card in moved] if is_widened else moved
        is_fusion = isinstance(self.what, FusionMaterials) and not self.tribute
        return [duel.note_past(card, fused=True) for card in moved] if is_fusion else moved


class BanishingMaterials(DuelTask):
    """Under `FusesFrom`. Its player `is_free` to do without it if the materials would have been open to them anyway."""

    step: UseForSummon
    cards: tuple[Card, ...]
    is_free: bool

    def question(self, duel: Duel) -> Decision | None:
        is_asked = self.is_free and self.step.to != "banished"
        return yes_or_no(duel.scope.you, "Banish the Fusion Materials instead?") if is_asked else None

    def answer(self, duel: Duel, move: Move) -> None:
        replace(self, is_free=move.value != "yes").run(duel)

    def run(self, duel: Duel) -> None:
        duel.bind(_WIDENED, int(not self.is_free))
        Tributing.finish(self.step, duel, list(self.cards))


class OneOfEach(Choice):
    """A different card for each filter."""

    kinds: tuple[Filter, ...]

    def places(self) -> frozenset[Zone]:
        return frozenset[Zone]().union(*(kind.places() for kind in self.kinds))

    def cards(self, duel: Duel, scope: Scope) -> list[Card]:
        found: dict[int, Card] = {}
        for kind in self.kinds:
            if not (cards := kind.cards(duel, scope)):
                return []
            found |= {card.id: card for card in cards}
        return list(found.values())

    def can_be_made(self, duel: Duel, scope: Scope, pool: list[Card], room: int) -> bool:
        return room >= len(self.kinds) and _fills(duel, scope, self.kinds, [], pool, more=False)

    def at_a_glance(self, duel: Duel, scope: Scope, step: CardStep, room: int) -> bool | None:
        taken = []
        for kind in self.kinds:
            if not (cards := kind.cards(duel, scope)):
                return False
            if cards[0].id in taken or not step.eligible(duel, scope, cards[0]):
                return None
            taken.append(cards[0].id)
        return room >= len(taken)

    def offer(self, duel: Duel, scope: Scope, pool: list[Card], picked: Sequence[Card], room: int) -> Offer:
        if len(picked) == len(self.kinds):
            return [], True
        kind, later = self.kinds[len(picked)], self.kinds[len(picked) + 1 :]
        left = [card for card in pool if card.id not in ids_of(picked)]

        def leaves_enough(card: Card) -> bool:
            return not later or _fills(duel, scope, later, [], [each for each in left if each is not card], False)

        return [card for card in left if kind.test(duel, scope, card) and leaves_enough(card)], False


class Tributes(Combination):
    """For a Summon of this card by a `method`, or a Set: any one of these numbers of Tributes, or what its Level asks.

    They leave it a zone on `whose` field, and may take with them what forbids the Summon.
    """

    counts: tuple[int, ...] = ()
    method: Method | None = None
    whose: Who = YOU

    def cards(self, duel: Duel, scope: Scope) -> list[Card]:
        cards = [card for player in scope.players(self.whose) for card in duel.monsters(player)]
        if self.method == "special":
            return cards
        for way in other_ways(duel, scope.card, self.method is None):
            cards += [
                card for card in way.grant.among.cards(duel, way.scope) if card.zone != "monster" and _is_named(way)
            ]
        acts = ("be_tributed_for_summon", "be_tributed_for_face_up_summon")[: 2 if self.method else 1]
        return [card for card in cards if not any(ban(duel, act, card, scope.you, scope.card) for act in acts)]

    def at_a_glance(self, duel: Duel, scope: Scope, step: CardStep, room: int) -> bool | None:
        """Where any monsters will do, only their number matters."""
        is_usual = self.counts and self.whose == YOU and "summoned only if" not in scope.card.spec.traits
        if not (
            is_usual and scope.paying and type(step) is UseForSummon and step.to == "graveyard" and not step.banishing
        ):
            return None
        monsters, grants = duel.zones[scope.you]["monster"], all_in_force(duel)
        if "other tributes" in grants:
            return None
        if min(self.counts) > len(monsters):
            return None if any(counts_twice(duel, card, scope.card) for card in monsters) else False
        if duel.options.extra_monster_zone or not _TRIBUTE_OBSTACLES.isdisjoint(grants):
            return None
        return True if min(self.counts) or len(monsters) < duel.options.monster_zones else None

    def sets(self, duel: Duel, scope: Scope, pool: list[Card]) -> list[frozenset[int]]:
        if self.whose == EITHER:
            sides = [
                (side, [card for card in pool if scope.includes(side, card.controller)]) for side in (YOU, OPPONENT)
            ]
            return [each for side, own in sides for each in replace(self, whose=side).sets(duel, scope, own)]
        counts, player = self.counts or (tributes_by_level(duel, scope.card),), scope.player(self.whose)
        groups: list[tuple[Card, ...]] = []
        for way in () if self.method == "special" else other_ways(duel, scope.card, self.method is None):
            fitting = [
                card
                for card in way.grant.among.narrow(duel, way.scope, pool)
                if card.zone == "monster" or _is_named(way)
            ]
            groups += [group for count in way.grant.counts for group in combinations(fitting, count)]
            if way.grant.only:
                counts = tuple(count for count in counts if count != tributes_by_level(duel, scope.card))
        pool = [card for card in pool if card.zone == "monster"]
        groups += [group for count in counts for group in combinations(pool, count)]
        for double in (card for card in pool if self.method != "special" and counts_twice(duel, card, scope.card)):
            others = [card for card in pool if card is not double]
            groups += [(double, *rest) for count in counts if count > 1 for rest in combinations(others, count - 2)]
        if monster_room(duel, player) <= 0:
            groups = [group for group in groups if room_without(duel, player, group) > 0]
        method = self.method
        allowed = (each for each in groups if not method or may_follow_tributes(duel, scope, method, each, self.whose))
        return list(dict.fromkeys(map(ids_of, allowed)))


def other_ways(duel: Duel, card: Card, is_set: bool) -> list[InForce]:
    """The effects that let a monster be Normal Summoned with other Tributes than its Level asks for."""
    found = []
    for entry in in_force(duel, "other tributes"):
        if (entry.grant.may_be_set or not is_set) and applies(duel, entry, card, card.controller):
            found.append(entry)
    return found


def _is_named(way: InForce) -> bool:
    return any(part.definite for part in way.grant.among.conjuncts())


class RitualTributes(Combination):
    """Monsters from your hand or field whose Levels reach that of a Ritual Monster, with none to spare.

    They may have to match it `exactly`, or come from `among` other cards.
    """

    monster: Filter
    exactly: bool = False
    among: Filter | None = None

    def cards(self, duel: Duel, scope: Scope) -> list[Card]:
        own = (*duel.zones[scope.you]["hand"], *duel.monsters(scope.you))
        if in_force(duel, "can be_banished_for_ritual"):
            buried = duel.zones[scope.you]["graveyard"]
            own += tuple(card for card in buried if granted(duel, "can be_banished_for_ritual", card))
        cards = self.among.cards(duel, scope) if self.among else own
        return [
            card
            for card in cards
            if card.kind == "monster" and card.facts.stars and not self.monster.test(duel, scope, card)
        ]

    def sets(self, duel: Duel, scope: Scope, pool: list[Card]) -> list[frozenset[int]]:
        needed = sum(card.facts.level for card in self.monster.cards(duel, scope))
        highest_first = sorted(((level(duel, card), card) for card in pool), key=lambda each: -each[0])
        groups = [*_reaching(highest_first, needed, self.exactly)] if needed else []
        groups += [(card,) for card in pool if self._is_enough(duel, scope, card) and (card,) not in groups]
        return [ids_of(group) for group in groups if room_without(duel, scope.you, group) > 0]

    def _is_enough(self, duel: Duel, scope: Scope, card: Card) -> bool:
        trait = card.spec.traits.get("whole ritual tribute")
        if trait is None or (card.face_up and granted(duel, "negated", card)):
            return False
        return bool(trait.what.narrow(duel, scope, self.monster.cards(duel, scope)))


def _reaching(cards: Sequence[tuple[int, Card]], needed: int, exactly: bool) -> Iterator[tuple[Card, ...]]:
    """The groups whose worth reaches a sum only with their last card."""
    for place, (worth, card) in enumerate(cards):
        if worth < needed:
            yield from ((card, *rest) for rest in _reaching(cards[place + 1 :], needed - worth, exactly))
        elif worth == needed or not exactly:
            yield (card,)


class Summing(Combination):
    """Cards whose Levels add up to a total: `exactly`, or else at least, with none to spare."""

    among: Filter
    total: Amount
    exactly: bool = True

    def places(self) -> frozenset[Zone]:
        return self.among.places()

    def cards(self, duel: Duel, scope: Scope) -> list[Card]:
        return [card for card in self.among.cards(duel, scope) if card.kind == "monster" and card.facts.stars]

    def sets(self, duel: Duel, scope: Scope, pool: list[Card]) -> list[frozenset[int]]:
        highest_first = sorted(((level(duel, card), card) for card in pool), key=lambda each: -each[0])
        return [ids_of(group) for group in _reaching(highest_first, amount(self.total, duel, scope), self.exactly)]


class FusionMaterials(Choice):
    """The materials that a Fusion Monster lists, taken from among some cards, and `including` certain ones."""

    fusion: Filter
    among: Filter
    including: Filter | None = None

    def _recipe(self, duel: Duel, scope: Scope) -> Any:
        return next((card.spec.traits.get("fusion") for card in self.fusion.cards(duel, scope)), None)

    def cards(self, duel: Duel, scope: Scope) -> list[Card]:
        recipe = self._recipe(duel, scope)
        own, wider = self.sources(duel, scope)
        cards = own + _without(wider, own) if wider else own
        cards = [card for card in cards if "no fusion material" not in card.spec.traits]
        if in_force(duel, "cannot be_fusion_material"):
            cards = [card for card in cards if not granted(duel, "cannot be_fusion_material", card)]
        fitting = {card.id for card in cards if _is_substitute(duel, card)}
        if recipe is None or not (fitting or recipe.materials[0].narrow(duel, scope, cards)):
            return []
        fitting |= {card.id for part in recipe.materials for card in part.narrow(duel, scope, cards)}
        return [card for card in cards if card.id in fitting]

    def sources(self, duel: Duel, scope: Scope) -> tuple[list[Card], list[Card]]:
        """Its own cards, and those of a `FusesFrom`. The materials must all be of the one or all of the other."""
        own, entry = self.among.cards(duel, scope), granted(duel, "fuses from", None, scope.you)
        wider = entry.grant.among.cards(duel, entry.scope) if entry and self.among.places() != {"deck"} else []
        return own, [card for card in wider if not granted(duel, "cannot be_banished", card, scope.you)]

    def _can_complete(self, duel: Duel, scope: Scope, picked: Sequence[Card], spare: list[Card]) -> bool:
        if not in_force(duel, "fuses from"):
            return self._completes(duel, scope, picked, spare)
        return any(
            ids_of(picked) <= ids and self._completes(duel, scope, picked, [card for card in spare if card.id in ids])
            for ids in map(ids_of, self.sources(duel, scope))
        )

    def _completes(self, duel: Duel, scope: Scope, picked: Sequence[Card], spare: list[Card]) -> bool:
        """Whether the picked cards, with some of the spare ones, are the materials, and leave the monster a zone."""
        recipe = self._recipe(duel, scope)
        needed = (
            [each for each in self.including.cards(duel, scope) if each.id not in ids_of(picked)]
            if self.including
            else []
        )
        if recipe is None or not ids_of(needed) <= ids_of(spare):
            return False
        taken, spare = [*picked, *needed], _without(spare, needed)
        if room_without(duel, scope.you, taken, from_extra_deck=True) <= 0:
            leaving = (card for card in spare if card.zone == "monster" and card.controller == scope.you)
            return any(self._completes(duel, scope, [*taken, card], _without(spare, [card])) for card in leaving)
        slots = list(recipe.materials)
        ways = [(slots, taken, spare)]
        for card in (each for each in (*taken, *spare) if recipe.substitutes and _is_substitute(duel, each)):
            named = [place for place, slot in enumerate(slots) if isinstance(slot, Named)]
            ways += [(slots[:at] + slots[at + 1 :], _without(taken, [card]), _without(spare, [card])) for at in named]
        return any(_fills(duel, scope, *way, recipe.more) for way in ways)

    def can_be_made(self, duel: Duel, scope: Scope, pool: list[Card], room: int) -> bool:
        return bool(pool) and self._can_complete(duel, scope, [], pool)

    def offer(self, duel: Duel, scope: Scope, pool: list[Card], picked: Sequence[Card], room: int) -> Offer:
        recipe, left = self._recipe(duel, scope), _without(pool, picked)
        if recipe is None:
            return [], True
        offered = [card for card in left if self._can_complete(duel, scope, [*picked, card], _without(left, [card]))]
        all_are_needed = len(picked) + len(offered) == len(recipe.materials)
        return offered[:1] if all_are_needed else offered, self._completes(duel, scope, picked, [])


def _without(cards: Sequence[Card], some: Sequence[Card]) -> list[Card]:
    ids = ids_of(some)
    return [card for card in cards if card.id not in ids]


def _is_substitute(duel: Duel, card: Card) -> bool:
    if "fusion substitute" not in card.spec.traits or card.zone == "deck":
        return False
    return not ((card.face_up and granted(duel, "negated", card)) or granted(duel, "cannot activate_effects", card))


def _fills(duel: Duel, scope: Scope, slots: Sequence[Filter], taken: list[Card], spare: list[Card], more: bool) -> bool:
    """Whether all the taken cards, and some spare ones, fill the slots. With `more`, the last slot takes any number."""
    if len(slots) == 1:
        if taken:
            return (more or len(taken) == 1) and all(slots[0].test(duel, scope, card) for card in taken)
        return any(map(partial(slots[0].test, duel, scope), spare))
    for card in (*taken, *spare):
        if slots[0].test(duel, scope, card):
            rest_taken, rest_spare = ([each for each in cards if each is not card] for cards in (taken, spare))
            if _fills(duel, scope, slots[1:], rest_taken, rest_spare, more):
                return True
    return False


class ListedOn(Filter):
    """Is named as a material of a Fusion Monster."""

    fusion: Filter

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        recipes = [each.spec.traits.get("fusion") for each in self.fusion.cards(duel, scope)]
        return any(recipe and Named(card.name) in recipe.materials for recipe in recipes)


class Lists(Filter):
    """Is a Fusion Monster that names this material."""

    name: str

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        recipe = card.spec.traits.get("fusion")
        return recipe is not None and Named(self.name) in recipe.materials
