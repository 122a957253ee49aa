"""Steps whose work outlasts the chain: modifiers, restrictions, control, and what is put off until later."""

from collections.abc import Sequence
from dataclasses import field, replace
from functools import cached_property
from typing import Any, Literal

from ygo_fsm.core.moves import ANSWER, Decision, Move, Ref
from ygo_fsm.core.nodes import changed
from ygo_fsm.games.yugioh.engine.characteristics import level, stat
from ygo_fsm.games.yugioh.engine.control import settle_control
from ygo_fsm.games.yugioh.engine.frames import LEAVE, Enter
from ygo_fsm.games.yugioh.engine.lasting import put_in_force
from ygo_fsm.games.yugioh.engine.siting import PickZones, slots_that_fit
from ygo_fsm.games.yugioh.engine.triggering import signal
from ygo_fsm.games.yugioh.engine.zones import can_change_control, free_monster_slots, monster_room, room_without
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.events import Imposed, LevelRaised, StatsChanged
from ygo_fsm.games.yugioh.model.scope import LAST_RESULT, Scope
from ygo_fsm.games.yugioh.model.terms import EITHER, NO_LIMIT, OPPONENT, YOU, Duration, Slot, Timing, Who
from ygo_fsm.games.yugioh.model.under_way import Delayed, Lasting
from ygo_fsm.games.yugioh.syntax.filters import Filter, Selection
from ygo_fsm.games.yugioh.syntax.grants import Grant, Interception
from ygo_fsm.games.yugioh.syntax.steps import Step
from ygo_fsm.games.yugioh.syntax.values import Amount, Value
from ygo_fsm.games.yugioh.vocabulary.card_steps import PutInZones
from ygo_fsm.games.yugioh.vocabulary.choices import CardStep, Picking, as_many_as, is_affected
from ygo_fsm.games.yugioh.vocabulary.filters import theirs
from ygo_fsm.games.yugioh.vocabulary.grants import Becomes, Control, HasEffectsOf, HasName, Stats
from ygo_fsm.games.yugioh.vocabulary.memories import Note
from ygo_fsm.games.yugioh.vocabulary.particulars import IT


class Impose(Step):
    """Puts a grant in force. As a cost it is a promise, which is lifted if the activation is negated.

    `nth` counts the turns that `until` names. A grant that `waits` begins only with the first of them.
    """

    grant: Grant
    until: Duration = "turn"
    nth: int = field(default=1, kw_only=True)
    waits: bool = field(default=False, kw_only=True)

    def run(self, duel: Duel) -> None:
        put_in_force(duel, duel.scope, self.grant, self.until, None, self.nth, self.waits)
        duel.record(Imposed(duel.scope.card, self.wording))


def _end_earlier_changes(duel: Duel, card: Card, fixing: Stats) -> None:
    """A value that "becomes" something loses its earlier one-off changes for good, even if it lasts only a while.

    A new original value ends only the earlier "becomes".
    """
    layers = ("added", "fixed", "base") if fixing.layer == "fixed" else ("fixed", "base")
    ended: dict[str, Any] = {name: None for name in ("atk", "defense") if getattr(fixing, name) is not None}

    def without_them(entry: Lasting) -> Lasting:
        grant = entry.grant
        is_ended = entry.subject == card.key and isinstance(grant, Stats) and grant.layer in layers
        return replace(entry, grant=replace(grant, **ended)) if is_ended else entry

    duel.set_lasting([without_them(entry) for entry in duel.lasting])


class Give(CardStep):
    """Gives cards a grant, its numbers fixed now. They lose it on leaving the field or on turning face-down.

    A card in the hand takes it onto the field.
    """

    grant: Grant
    until: Duration = "always"
    nth: int = field(default=1, kw_only=True)
    waits: bool = field(default=False, kw_only=True)

    def __post_init__(self) -> None:
        self.__dict__["changes_stats"] = isinstance(self.grant, Stats)

    def eligible(self, duel: Duel, scope: Scope, card: Card) -> bool:
        if isinstance(self.grant, Stats) and self.grant.atk is None and card.is_link:
            return False
        is_reached = card.on_field or card.zone == "hand" or self.grant.in_effect[0].topic == "effects"
        return is_reached and (card.face_up or not self.changes_stats)

    def act(self, duel: Duel, scope: Scope, cards: list[Card]) -> Sequence[Card]:
        grants = [self._fixed(duel, scope.binding("it", (card,))) for card in cards]
        for card, grant in zip(cards, grants, strict=True):
            if isinstance(grant, Stats) and grant.layer in ("fixed", "original"):
                _end_earlier_changes(duel, card, grant)
            stars = level(duel, card)
            put_in_force(duel, scope, grant, self.until, card, self.nth, self.waits)
            if grant.in_effect[0].topic == "level" and level(duel, card) > stars:
                signal(duel, LevelRaised(card))
            if self.changes_stats:
                duel.record(StatsChanged(card, stat(duel, card, "atk"), stat(duel, card, "defense")))
            else:
                duel.record(Imposed(scope.card, self._told if grant is self.grant else self._tell(grant), card))
        return cards

    def _fixed(self, duel: Duel, scope: Scope) -> Grant:
        if isinstance(self.grant, Interception):  # its numbers speak of an event that is still to come
            return self.grant
        numbers = {name: part.of(duel, scope) for name, part in self.grant.parts().items() if isinstance(part, Value)}
        return replace(self.grant, **numbers) if numbers else self.grant  # type: ignore[arg-type]

    def _tell(self, grant: Grant) -> str:
        return str(replace(self, what=IT, grant=grant))

    @cached_property
    def _told(self) -> str:
        return self._tell(self.grant)


def modify(
    what: Selection, atk: Amount | None = None, defense: Amount | None = None, until: Duration = "always"
) -> Give:
    """A gain or a loss of ATK or DEF. An amount may speak of each monster as `IT`."""
    return Give(what, Stats("added", atk, defense), until)


def fix(what: Selection, atk: Amount | None = None, defense: Amount | None = None, until: Duration = "always") -> Give:
    """ATK or DEF becomes a value, whatever had changed it before."""
    return Give(what, Stats("fixed", atk, defense), until)


class Copy(CardStep, tag="TakeName"):
    """A monster takes on the printed name, ATK, DEF or effects `of` another card."""

    of: Filter
    aspects: tuple[Literal["name", "atk", "defense", "effects", "one activation", "attribute", "level"], ...] = (
        "name",
    )
    until: Duration = "end_phase"
    despite_negation: bool = False

    def act(self, duel: Duel, scope: Scope, cards: list[Card]) -> Sequence[Card]:
        for model in self.of.cards(duel, scope):
            grants: dict[str, Grant] = {
                "name": HasName(model.name),
                "atk": Stats("original", model.facts.atk or 0),
                "defense": Stats("original", defense=model.facts.defense or 0),
                "effects": HasEffectsOf(model.name),
                "one activation": HasEffectsOf(model.name, once=True),
                "attribute": Becomes("attribute", model.facts.attribute),
                "level": Becomes("level", model.facts.stars),
            }
            for aspect in self.aspects:
                if aspect != "effects" or model.spec.clauses:
                    Give(self.what, grants[aspect], self.until).act(
                        duel, scope.but(paying=True) if self.despite_negation else scope, cards
                    )
        return cards


TakeName = Copy
"""The former name of `Copy`."""


class TakeControl(CardStep):
    """You take control of monsters. One that must go to a `zone` stays where it is if none that fits is free."""

    until: Duration = "always"
    zone: Filter | None = field(default=None, kw_only=True)

    def _slots(self, duel: Duel, scope: Scope, card: Card) -> tuple[Slot, ...]:
        return slots_that_fit(duel, scope, card, scope.you, free_monster_slots(duel, scope.you), self.zone)

    def eligible(self, duel: Duel, scope: Scope, card: Card) -> bool:
        if self.zone and not self._slots(duel, scope, card):
            return False
        return card.zone == "monster" and (card.controller == scope.you or can_change_control(duel, card))

    def room(self, duel: Duel, scope: Scope) -> int:
        """A target with nowhere to go is destroyed, so only an activation or a choice needs a free zone."""
        is_limited = scope.paying or not isinstance(self.what, Filter)
        return monster_room(duel, scope.you, by_control=True) + scope.freed if is_limited else NO_LIMIT

    def run(self, duel: Duel) -> None:
        room = monster_room(duel, duel.scope.you, by_control=True)
        if isinstance(self.what, Filter) and 0 < room < len(self.pool(duel, duel.scope)):
            rest = replace(self, what=self.what & theirs)
            duel.push(Picking(self, as_many_as(room, self.what)), rest)
        else:
            super().run(duel)

    def finish(self, duel: Duel, cards: list[Card]) -> None:
        scope = duel.scope
        if coming := tuple(card for card in cards if card.controller != scope.you and "monster" in duel.minded):
            asking = PickZones(
                scope.you, scope.you, "monster", coming, tuple(self._slots(duel, scope, c) for c in coming)
            )
            duel.push(asking, PutInZones(self, tuple(cards)))
        else:
            super().finish(duel, cards)

    def act(self, duel: Duel, scope: Scope, cards: list[Card]) -> Sequence[Card]:
        for card in cards:
            put_in_force(duel, scope, Control(who=YOU), self.until, card)
        settle_control(duel)
        return [now for card in cards if (now := duel.live(card))]


class SwapControl(Step):
    """One monster of yours and one of the opponent's change sides, both or neither."""

    given: Filter
    taken: Filter
    until: Duration = "always"

    def run(self, duel: Duel) -> None:
        scope = duel.scope
        cards = self.given.cards(duel, scope) + self.taken.cards(duel, scope)
        has_zones = all(room_without(duel, card.controller, [card], by_control=True) > 0 for card in cards)
        if len(cards) != 2 or not has_zones or not all(is_affected(duel, card, scope) for card in cards):
            cards = []
        for card, taker in zip(cards, (OPPONENT, YOU), strict=False):
            put_in_force(duel, scope, Control(who=taker), self.until, card)
        settle_control(duel)
        duel.bind(LAST_RESULT, tuple(cards))


class Later(Step):
    """Puts steps off until a time, when they apply without a chain. They keep the effect's variables.

    With `whose`, it is the `nth` of that player's turns in which the time comes. To wait for an event, see `Lingering`.
    """

    timing: Timing
    steps: Sequence[Step]
    whose: Who = field(default=EITHER, kw_only=True)
    nth: int = field(default=1, kw_only=True)
    is_a_count: bool = field(default=False, kw_only=True)
    """Whether `AdvanceCount` can bring it nearer."""

    def run(self, duel: Duel) -> None:
        scope, turn = duel.scope, duel.turn
        is_past = self.timing == "standby_phase" and duel.here.phase != "draw"
        if self.whose == EITHER:
            turn += is_past + self.nth - 1
        else:
            turn += (1 if scope.player(self.whose) != duel.turn_player else 2 if is_past else 0) + 2 * (self.nth - 1)
        duel.delayed += (
            Delayed(duel.tick(), scope, tuple(self.steps), self.timing, self.whose, turn, self.is_a_count),
        )

    @property
    def needs(self) -> frozenset[str]:
        return frozenset()


class AdvanceCount(Step):
    """One count of turns goes on by one: that of a `Later`, a `Lingering`, or a card with a `Note` of its `turns`."""

    def _counts(self, duel: Duel) -> list[tuple[Scope, Delayed | Lasting | None]]:
        found: list[tuple[Scope, Delayed | Lasting | None]] = []
        found += [(each.scope, each) for each in duel.delayed if each.is_a_count]
        found += [(each.scope, each) for each in duel.lasting if getattr(each.grant, "is_a_count", False)]
        for card in (each for each in duel.field() if each.face_up):
            for ability in card.spec.effects:
                if any(isinstance(step, Note) and step.name == "turns" for step in ability.effect.do):
                    found.append((Scope(card, card.controller, ability), None))
        return found

    def possible(self, duel: Duel, scope: Scope) -> bool:
        return bool(self._counts(duel))

    def question(self, duel: Duel) -> Decision | None:
        you, cards = duel.scope.you, [scope.card for scope, _ in self._counts(duel)]
        moves = [
            Move(you, ANSWER, "{card} of {detail}", Ref(each.key, each.name), detail=each.controller) for each in cards
        ]
        return Decision(you, moves, f"{duel.scope.card}: {self}.", is_question=True) if moves else None

    def answer(self, duel: Duel, move: Move) -> None:
        scope, delayed = next(each for each in self._counts(duel) if move.card and each[0].card.key == move.card.key)
        duel.record(Imposed(duel.scope.card, "its count goes on by a turn", scope.card))
        if delayed is None:
            duel.push(Enter(scope), *scope.ability.effect.do, LEAVE)
            return
        if isinstance(delayed, Lasting):
            last = int(delayed.until) - 2
            kept = [each for each in duel.lasting if each is not delayed or last >= duel.turn]
            duel.set_lasting([changed(each, until=last) if each is delayed else each for each in kept])
            return
        due = delayed.not_before - (1 if delayed.whose == EITHER else 2)
        is_over = due < duel.turn or (
            due == duel.turn and delayed.timing == "standby_phase" and duel.here.phase != "draw"
        )
        others = tuple(each for each in duel.delayed if each is not delayed)
        duel.delayed = others if is_over else (*others, changed(delayed, not_before=due))
        if is_over:
            duel.push(Enter(scope), *delayed.steps, LEAVE)
