"""A player's choice of cards, asked one card at a time, and what every step that acts on cards shares."""

from collections.abc import Sequence
from dataclasses import field
from functools import cached_property
from typing import ClassVar

from ygo_fsm.core.moves import ANSWER, Decision, Move, Ref
from ygo_fsm.games.yugioh.engine.actions import shuffle_deck
from ygo_fsm.games.yugioh.engine.frames import DuelTask
from ygo_fsm.games.yugioh.engine.grants import all_in_force, ban, in_force, unaffected
from ygo_fsm.games.yugioh.engine.zones import monster_room, room_without
from ygo_fsm.games.yugioh.model.card import Card, ids_of
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.events import Escaped, Revealed
from ygo_fsm.games.yugioh.model.scope import LAST_RESULT, Scope
from ygo_fsm.games.yugioh.model.terms import FIELD, NO_LIMIT, PLAYERS, YOU, ZONE_WORDS, Who, Zone
from ygo_fsm.games.yugioh.syntax.filters import Filter, Selection
from ygo_fsm.games.yugioh.syntax.steps import Reach, Step
from ygo_fsm.games.yugioh.syntax.values import Amount, Condition, amount
from ygo_fsm.games.yugioh.vocabulary.filters import In

Offer = tuple[list[Card], bool]
"""The cards that may be picked next, and whether the player may stop instead."""


class Choice(Selection, abstract=True):
    """A selection that a player makes."""

    def chooser(self, scope: Scope) -> str:
        return scope.you

    def offer(self, duel: Duel, scope: Scope, pool: list[Card], picked: Sequence[Card], room: int) -> Offer:
        """`pool` holds every card that the step could act on, and `room` is how many it could take."""
        raise NotImplementedError

    def can_be_made(self, duel: Duel, scope: Scope, pool: list[Card], room: int) -> bool:
        raise NotImplementedError

    def at_a_glance(self, duel: Duel, scope: Scope, step: "CardStep", room: int) -> bool | None:
        """What `can_be_made` would give, if that is plain without the step's whole pool."""
        return None


def _unpicked(pool: list[Card], picked: Sequence[Card]) -> list[Card]:
    taken = ids_of(picked)
    return [card for card in pool if card.id not in taken]


class Pick(Choice):
    """From `least` to `most` cards. With `fewer_will_do`, lacking `least` of them, it takes as many as there are."""

    among: Filter
    least: Amount = 1
    most: Amount = 1
    by: Who = YOU
    at_random: bool = False
    fewer_will_do: bool = False
    different_names: bool = False
    different_ranks: bool = False

    def cards(self, duel: Duel, scope: Scope) -> list[Card]:
        cards = [card for card in self.among.cards(duel, scope) if card.status != "destroyed"]
        return self._unbanned(duel, scope, cards) if in_force(duel, "cannot be_picked") else cards

    def _unbanned(self, duel: Duel, scope: Scope, cards: list[Card]) -> list[Card]:
        if (duel.scopes and not scope.paying) or self.among.places() - {"graveyard"}:
            return [card for card in cards if not ban(duel, "be_picked", card, scope.you, scope.card)]
        return cards

    def chooser(self, scope: Scope) -> str:
        return scope.player(self.by)

    def can_be_made(self, duel: Duel, scope: Scope, pool: list[Card], room: int) -> bool:
        least = amount(self.least, duel, scope)
        count = len({card.name for card in pool}) if self.different_names else len(pool)
        return min(count, room, amount(self.most, duel, scope)) >= (min(least, 1) if self.fewer_will_do else least)

    def offer(self, duel: Duel, scope: Scope, pool: list[Card], picked: Sequence[Card], room: int) -> Offer:
        least, most = amount(self.least, duel, scope), min(amount(self.most, duel, scope), room)
        if len(picked) >= most or (min(len(pool), room) < least and not self.fewer_will_do):
            return [], True
        left, all_are_needed = _unpicked(pool, picked) if picked else pool, len(pool) <= min(least, most)
        if self.different_names:
            left = [card for card in left if all(card.name != each.name for each in picked)]
        if self.different_ranks:
            left = [card for card in left if all(card.facts.level != each.facts.level for each in picked)]
        return left[:1] if all_are_needed else left, len(picked) >= least


class Counted(Choice):
    """Any number of cards for which the condition holds. It speaks of that number as `Number("count")`."""

    among: Filter
    condition: Condition

    def cards(self, duel: Duel, scope: Scope) -> list[Card]:
        return self.among.cards(duel, scope)

    def _counts(self, duel: Duel, scope: Scope, most: int) -> list[int]:
        return [count for count in range(1, most + 1) if self.condition.holds(duel, scope.binding("count", count))]

    def can_be_made(self, duel: Duel, scope: Scope, pool: list[Card], room: int) -> bool:
        return bool(self._counts(duel, scope, len(pool)))

    def offer(self, duel: Duel, scope: Scope, pool: list[Card], picked: Sequence[Card], room: int) -> Offer:
        counts = [count for count in self._counts(duel, scope, len(pool)) if count >= len(picked)]
        if max(counts, default=0) <= len(picked):
            return [], True
        left = _unpicked(pool, picked)
        return left[:1] if counts == [len(pool)] else left, len(picked) in counts


class Combination(Choice, abstract=True):
    """A choice of one among several whole sets of cards, such as the materials of a Summon."""

    def sets(self, duel: Duel, scope: Scope, pool: list[Card]) -> list[frozenset[int]]:
        """Each set holds ids."""
        raise NotImplementedError

    def can_be_made(self, duel: Duel, scope: Scope, pool: list[Card], room: int) -> bool:
        return bool(self.sets(duel, scope, pool))

    def offer(self, duel: Duel, scope: Scope, pool: list[Card], picked: Sequence[Card], room: int) -> Offer:
        taken = ids_of(picked)
        open_sets = [each for each in self.sets(duel, scope, pool) if taken <= each]
        wanted = frozenset[int]().union(*open_sets) - taken
        left = [card for card in pool if card.id in wanted]
        return left[:1] if len(open_sets) == 1 else left, taken in open_sets


def one(among: Filter, by: Who = YOU) -> Pick:
    """One card, picked `by` a player."""
    return Pick(among, by=by)


def exactly(count: Amount, among: Filter, by: Who = YOU) -> Pick:
    """So many cards, or none if there are too few."""
    return Pick(among, count, count, by)


def up_to(count: Amount, among: Filter, least: int = 1) -> Pick:
    """From `least` to so many cards."""
    return Pick(among, least, count)


def any_number(among: Filter) -> Pick:
    """One card or more."""
    return Pick(among, 1, NO_LIMIT)


def as_many_as(count: Amount, among: Filter, by: Who = YOU) -> Pick:
    """So many cards, or all if there are too few."""
    return Pick(among, count, count, by, fewer_will_do=True)


def at_random(among: Filter, count: Amount = 1) -> Pick:
    """Cards that chance picks."""
    return Pick(among, count, count, at_random=True)


_SPECIAL_PICKS = frozenset({"cannot be_picked", "can be_tributed_by_opponent", "can be_banished_as_if_in_graveyard"})
"""With none of these in force, a step's filter alone says what it can take."""


class CardStep(Step, abstract=True):
    """Acts on cards. Those that it did act on are then `THEM`, and also `Var(into)`. A subclass has an `act`."""

    what: Selection
    into: str = field(default="", kw_only=True)
    relocates: ClassVar[bool] = False
    speaks_for_its_card: ClassVar[bool] = True
    affects: ClassVar[bool] = True
    """Whether a card that is unaffected by the effect escapes this step."""
    is_targeting: ClassVar[bool] = False

    def eligible(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return True

    def room(self, duel: Duel, scope: Scope) -> int:
        return NO_LIMIT

    def act(self, duel: Duel, scope: Scope, cards: list[Card]) -> Sequence[Card]:
        raise NotImplementedError

    def stand_ins(self, duel: Duel, scope: Scope) -> list[Card]:
        """Cards that an effect lets it take as if they were elsewhere, each as it would be there."""
        return []

    def pool(self, duel: Duel, scope: Scope) -> list[Card]:
        if stand_ins := self.stand_ins(duel, scope):
            return self._pool_with(duel, scope, stand_ins)
        found = []
        for card in self.what.cards(duel, scope):
            if self.eligible(duel, scope, card):
                found.append(card)
        return found

    def _pool_with(self, duel: Duel, scope: Scope, stand_ins: list[Card]) -> list[Card]:
        twin = duel.clone()
        for card in stand_ins:
            twin.relocate(card)
        cards = [card for card in self.what.cards(twin, scope) if self.eligible(duel, scope, duel.cards[card.id])]
        return [duel.cards[card.id] for card in cards] if isinstance(self.what, Combination) else cards

    def owed(self, duel: Duel, scope: Scope, card: Card) -> bool:
        """Whether a card must be among those that are picked, if it can be."""
        return False

    @cached_property
    def needs(self) -> frozenset[str]:
        """Whether it can be done depends on its cards, and not on what it gives them or ties them to."""
        return self.what.needs

    def origins(self) -> frozenset[Zone]:
        return self.what.places()

    @cached_property
    def searches(self) -> bool:
        """Whether it picks out of its player's Deck."""
        parts = self.what.among.conjuncts() if isinstance(self.what, Pick) else ()
        return any(isinstance(part, In) and part.whose == YOU and "deck" in part.zones for part in parts)

    def possible(self, duel: Duel, scope: Scope) -> bool:
        what, room = self.what, self.room(duel, scope)
        if not scope.paying and self.searches and duel.options.may_search_in_vain and duel.zones[scope.you]["deck"]:
            return room >= (what.least if isinstance(what, Pick) and isinstance(what.least, int) and what.least else 1)
        among = self._one_suffices_of
        is_usual = _SPECIAL_PICKS.isdisjoint(duel.grants or all_in_force(duel))
        if among is None or not is_usual:
            if (
                is_usual
                and isinstance(what, Choice)
                and (seen := what.at_a_glance(duel, scope, self, room)) is not None
            ):
                return seen
            pool = self.pool(duel, scope)
            return what.can_be_made(duel, scope, pool, room) if isinstance(what, Choice) else bool(pool) and room > 0
        for card in among.scan(duel, scope) if room > 0 else ():
            if (among is what or card.status != "destroyed") and self.eligible(duel, scope, card):
                return True
        return False

    @cached_property
    def _one_suffices_of(self) -> Filter | None:
        what = self.what
        if isinstance(what, Pick):
            return what.among if what.least == 1 and isinstance(what.most, int) and what.most >= 1 else None
        return what if isinstance(what, Filter) else None

    def reach(self, duel: Duel, scope: Scope, cards: Sequence[Card]) -> Reach:
        what = self.what
        least = (
            amount(what.least, duel, scope) if isinstance(what, Pick) else 1 if isinstance(what, Choice) else NO_LIMIT
        )
        return Reach(cards, min(len(cards), least))

    def displaces(self, duel: Duel, scope: Scope) -> Reach:
        return self.reach(duel, scope, self.what.cards(duel, scope)) if self.relocates else Reach()

    def frees(self, duel: Duel, scope: Scope) -> int:
        cards, sure = self.displaces(duel, scope)
        return min(sure, room_without(duel, scope.you, cards) - monster_room(duel, scope.you)) if cards else 0

    def run(self, duel: Duel) -> None:
        scope, what = duel.scope, self.what
        if isinstance(what, Filter):
            pool, room = self.pool(duel, scope), self.room(duel, scope)
            if len(pool) > room:
                duel.push(Picking(self, as_many_as(max(room, 0), what)))
            else:
                self.finish(duel, pool)
        elif isinstance(what, Pick) and what.at_random:
            self.finish(duel, duel.pick_at_random(self.pool(duel, scope), amount(what.most, duel, scope)))
        elif isinstance(what, Choice):
            duel.push(Picking(self, what))

    def finish(self, duel: Duel, cards: list[Card]) -> None:
        scope, cards = duel.scope, [duel.cards[card.id] for card in cards]
        if self.affects and not scope.paying and in_force(duel, "unaffected"):
            cards = [card for card in cards if is_affected(duel, card, scope)]
        self.keep(duel, self.act(duel, scope, cards) if cards else ())

    def keep(self, duel: Duel, cards: Sequence[Card]) -> None:
        duel.bind(LAST_RESULT, tuple(cards))
        if self.into:
            duel.bind(self.into, tuple(cards))


def is_affected(duel: Duel, card: Card, scope: Scope) -> bool:
    """For a step that is about to act on a card. If it is not, the log says why."""
    shield = unaffected(duel, card, scope)
    if shield:
        duel.record(Escaped(card, scope.card, shield.scope.card))
    return shield is None


class Picking(DuelTask):
    step: CardStep
    choice: Choice
    picked: tuple[Card, ...] = ()

    def question(self, duel: Duel) -> Decision | None:
        if isinstance(self.choice, Pick) and self.choice.most == len(self.picked):
            return None
        scope, step = duel.scope, self.step
        cards, may_stop = self.choice.offer(duel, scope, step.pool(duel, scope), self.picked, step.room(duel, scope))
        if not cards:
            return None
        if type(step).owed is not CardStep.owed and (owed := [card for card in cards if step.owed(duel, scope, card)]):
            cards, may_stop = owed if self.picked or not may_stop else cards, may_stop and not self.picked
        player = self.choice.chooser(scope)
        done = Move(player, ANSWER, "Pick no more", value="done") if may_stop else None
        options = [*([done] if done else []), *_answers(duel, player, cards)]
        asking = scope.card.named_for(player) if step.speaks_for_its_card else player
        return Decision(
            player, options, f"{asking}: {step.wording}.", done, is_question=True, is_targeting=step.is_targeting
        )

    def answer(self, duel: Duel, move: Move) -> None:
        if move.card is None:
            self.run(duel)
        else:
            duel.push(Picking(self.step, self.choice, (*self.picked, duel.card_of(move.card))))

    def run(self, duel: Duel) -> None:
        if searched := {card.controller for card in self.picked if card.zone == "deck"}:
            parts = self.choice.among.conjuncts() if isinstance(self.choice, Pick) else ()
            if not any(each.definite for each in parts):
                duel.push(*map(Shuffling, sorted(searched)))
        if not self.picked and duel.options.may_search_in_vain:
            self._prove_search_was_vain(duel)
        self.step.finish(duel, list(self.picked))

    def _prove_search_was_vain(self, duel: Duel) -> None:
        """The Deck is shown in the order of its names, which gives no draw away."""
        scope = duel.scope
        parts = self.choice.among.conjuncts() if isinstance(self.choice, Pick) else ()
        searched = [part.whose for part in parts if isinstance(part, In) and "deck" in part.zones]
        deck = duel.zones[scope.player(searched[0])]["deck"] if searched else ()
        if deck and not self.step.pool(duel, scope):
            duel.record(Revealed(tuple(sorted(deck, key=lambda card: (card.name, card.id)))))


class Shuffling(DuelTask):
    player: str

    def run(self, duel: Duel) -> None:
        shuffle_deck(duel, self.player)


_PLACES = {player: {zone: f"{player}'s {words}" for zone, words in ZONE_WORDS.items()} for player in PLAYERS}


def _answers(duel: Duel, player: str, cards: list[Card]) -> list[Move]:
    """A Deck is offered by name and not in order, with one copy standing for all."""
    listed, in_deck, moves = [], {}, []
    seen: dict[tuple[str, str, Zone], int] = {}
    for each in cards:
        card = duel.cards[each.id]
        if card.zone == "deck":
            in_deck[card.spec.name, card.controller] = card
        else:
            listed.append(card)
    if in_deck:
        listed += map(in_deck.__getitem__, sorted(in_deck))
    for card in listed:
        name = card.named_for(player) if card.zone in FIELD else card.spec.name
        alike = name, card.controller, card.zone
        number = seen[alike] = seen.get(alike, 0) + 1
        place = _PLACES[card.controller][card.zone]
        detail = f"{place}, no. {number}" if number > 1 else place
        moves.append(Move(player, ANSWER, "{card} ({detail})", Ref(card.key, name), None, None, detail))
    return moves
