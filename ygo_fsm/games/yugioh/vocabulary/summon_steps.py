"""Steps that Special Summon."""

from collections.abc import Mapping, Sequence
from dataclasses import field, replace
from functools import cached_property

from ygo_fsm.core.moves import Decision, Move, question
from ygo_fsm.games.yugioh.engine import actions
from ygo_fsm.games.yugioh.engine.characteristics import attributes_of, level, stat, types_of
from ygo_fsm.games.yugioh.engine.costs import pay_tolls, unpaid_toll
from ygo_fsm.games.yugioh.engine.frames import DuelTask
from ygo_fsm.games.yugioh.engine.grants import granted, in_force
from ygo_fsm.games.yugioh.engine.placing import attempt_together
from ygo_fsm.games.yugioh.engine.siting import PickZones, slots_that_fit
from ygo_fsm.games.yugioh.engine.summons import (
    arrive,
    can_be_special_summoned,
    lets_itself_be_summoned,
    summon_ban,
    summoned_past,
)
from ygo_fsm.games.yugioh.engine.zones import monster_room, monster_slots_for, needs_linked_zone
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.facts import Facts
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.model.terms import EITHER, EXTRA_SLOTS, NO_LIMIT, YOU, Method, Slot, Stance, Who, Zone
from ygo_fsm.games.yugioh.syntax.filters import ANY, Filter
from ygo_fsm.games.yugioh.syntax.steps import Step
from ygo_fsm.games.yugioh.syntax.values import Amount, amount
from ygo_fsm.games.yugioh.vocabulary.choices import CardStep

FACE_UP: tuple[Stance, ...] = ("attack", "defense")
"""The positions of a Summon: either face-up one."""
ATTACK: tuple[Stance, ...] = ("attack",)
"""Attack Position only."""
DEFENSE: tuple[Stance, ...] = ("defense",)
"""Face-up Defense Position only."""
FACE_DOWN: tuple[Stance, ...] = ("set",)
"""Face-down Defense Position only."""


class Summonable(Filter):
    """What `summonable` makes."""

    costly = True
    method: Method
    despite_effects: bool = False
    to: Who = YOU

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        if self.despite_effects:
            return lets_itself_be_summoned(duel, scope, card, self.method)
        return can_be_special_summoned(duel, scope, card, self.method, to=self.to)


def summonable(method: Method = "special", despite_effects: bool = False, to: Who = YOU) -> Filter:
    """An effect could Summon it in this way; `despite_effects`, were no other card forbidding that just now."""
    return Summonable(method, despite_effects, to)


def as_monster(
    type_: str, attribute: str, level: int, atk: int, defense: int, still_a_trap: bool = True, effect: bool = False
) -> Facts:
    """The Normal or `effect` Monster as which a Spell or Trap is Summoned, for the `form` of `SpecialSummon`."""
    subkinds = frozenset({"effect" if effect else "normal", *(["trap"] if still_a_trap else [])})
    return Facts("", None, "monster", subkinds, type_, attribute, level, atk, defense)


class SpecialSummon(CardStep):
    """Special Summons monsters to your field, all at once; or Spells and Traps, in the `form` of a monster.

    `notes` are numbers that the monster remembers, and `as_if_by` names the card that counts as its summoner.
    They may go `to` the opponent's field, and be Summoned `ignoring_conditions` of their own text. Each must
    come to a `zone` in which it would fit that filter.
    """

    relocates = summons = True
    affects = False
    positions: tuple[Stance, ...] = FACE_UP
    method: Method = field(default="special", kw_only=True)
    notes: Mapping[str, Amount] = field(default_factory=dict, kw_only=True)
    as_if_by: str = field(default="", kw_only=True)
    form: Facts | None = field(default=None, kw_only=True)
    to: Who = field(default=YOU, kw_only=True)
    ignoring_conditions: bool = field(default=False, kw_only=True)
    zone: Filter | None = field(default=None, kw_only=True)

    def destination(self) -> Zone:
        return "monster"

    def slots(self, duel: Duel, scope: Scope, card: Card) -> tuple[Slot, ...]:
        side = scope.player(self.to)
        return slots_that_fit(duel, scope, card, side, monster_slots_for(duel, card, side, scope.leaving), self.zone)

    def eligible(self, duel: Duel, scope: Scope, card: Card) -> bool:
        if card.is_link and "attack" not in self.positions:
            return False
        ban = granted(duel, "cannot be_face_down", card, scope.you) if self.positions == FACE_DOWN else None
        if ban and ban.grant.who != EITHER:  # a ban on the cards, and not on a player, has them come face-up
            return False
        if (
            card.zone == "hand"
            and in_force(duel, "cost to summon_from_hand")
            and unpaid_toll(duel, "summon_from_hand", card)
        ):
            return False
        if (self.zone or needs_linked_zone(duel, card)) and not self.slots(duel, scope, card):
            return False
        if self.ignoring_conditions:
            return card.kind == "monster" and card.zone != "monster" and not summon_ban(duel, scope, card, self.method)
        if self.form is None:
            return can_be_special_summoned(duel, scope, card, self.method, "set" in self.positions, self.to)
        return card.zone != "monster" and not summon_ban(
            duel, scope, card.but(zone="gone", form=self.form), "special", "set" in self.positions
        )

    def room(self, duel: Duel, scope: Scope) -> int:
        held = (card.zone for name in self.what.needs for card in scope.held(name))
        from_extra_deck = duel.options.extra_monster_zone and ("extra" in self.origins() or "extra" in held)
        room = monster_room(duel, scope.player(self.to), from_extra_deck) + (scope.freed if self.to == YOU else 0)
        return room + (from_extra_deck and any(card.slot in EXTRA_SLOTS for card in scope.leaving))

    def frees(self, duel: Duel, scope: Scope) -> int:
        return 0

    def finish(self, duel: Duel, cards: list[Card]) -> None:
        buried = (card.spec.traits.get("special summon") for card in cards if card.zone == "graveyard")
        dues = [step for limits in buried if limits and not self.ignoring_conditions for step in limits.from_graveyard]
        duel.push(*dues, Positioning(self, tuple(cards)))
        for card in (each for each in cards if each.zone == "hand"):
            pay_tolls(duel, "summon_from_hand", card)

    def conclude(self, duel: Duel, placed: Sequence[Card], were: Sequence[Card]) -> None:
        scope = duel.scope
        if self.method == "pendulum":  # it starts no chain, and so may be negated
            attempt_together(duel, scope.you, placed, self.method, were)
        else:
            arrive(duel, scope.you, placed, self.method, scope.held("materials"), were, scope.card)


class Positioning(DuelTask):
    """Asks each monster's position, and then Summons them all at once."""

    saves_defaults = True
    step: SpecialSummon
    cards: tuple[Card, ...]
    chosen: tuple[Stance, ...] = ()
    has_zones: bool = False

    def question(self, duel: Duel) -> Decision | None:
        positions = self.step.positions
        if len(positions) == 1 or len(self.chosen) == len(self.cards):
            return None
        card = self.cards[len(self.chosen)]
        prompt = f"In which position is {card} Summoned?"
        return question(duel.scope.you, prompt, ATTACK if card.is_link else positions, "attack")

    def answer(self, duel: Duel, move: Move) -> None:
        chosen = next(each for each in self.step.positions if each == move.value)
        duel.push(Positioning(self.step, self.cards, (*self.chosen, chosen)))

    def run(self, duel: Duel) -> None:
        step, scope = self.step, duel.scope
        if "monster" in duel.minded and self.cards and not self.has_zones:
            options = tuple(step.slots(duel, scope, card) for card in self.cards)
            asking = PickZones(scope.you, scope.player(step.to), "monster", self.cards, options)
            duel.push(asking, replace(self, has_zones=True))
            return
        summoner = step.as_if_by or (scope.card.name if scope.card.kind == "monster" else "")
        notes = {name: amount(value, duel, scope) for name, value in step.notes.items()}
        past = summoned_past(duel, step.method, scope.held("materials")).but(summoned_by=summoner)
        past = past.but(brought_by=scope.card.name) if "summoner" in duel.recalled else past
        notes |= {"materials": scope.number("materials")} if step.method == "ritual" else {}
        placed, arrivals = [], list(zip(self.cards, self.chosen or step.positions * NO_LIMIT, strict=False))
        if sum(position == "set" for _, position in arrivals) > 1:
            arrivals = duel.shuffled(arrivals)  # or their order would tell the opponent which is which
        for card, position in arrivals:
            if position == "set" and granted(duel, "cannot be_face_down", card.but(form=step.form), scope.you):
                position = "defense"
            has_zone = not self.has_zones or any(each[0] == card.id for each in duel.reserved)
            if has_zone and monster_room(duel, scope.player(step.to), card.zone == "extra") > 0:
                is_proper = step.method not in ("special", "pendulum") or (
                    card.spec.traits.get("special summon") and not step.ignoring_conditions
                )
                own = past.but(came_from=card.zone) if "origin" in duel.recalled else past
                card = actions.place(duel, card, scope.player(step.to), "monster", position, notes, own, step.form)
                card = card if step.to == YOU else duel.note_past(card, placed_by=scope.you)
                placed.append(duel.update(card.but(proper=True)) if is_proper else card)
        duel.reserved = ()
        if placed:
            step.conclude(duel, placed, [card for each in placed for card in self.cards if card.id == each.id])
        step.keep(duel, [duel.latest(card) for card in placed])


class Tokens(Step):
    """Special Summons tokens of a name: all of them, or none. They may be `like` a monster in Level, Type and so on."""

    summons = True
    name: str
    count: Amount = 1
    positions: tuple[Stance, ...] = DEFENSE
    to: Who = field(default=YOU, kw_only=True)
    like: Filter | None = field(default=None, kw_only=True)
    originally: bool = field(default=False, kw_only=True)
    """Whether they are like that monster's printed and original values."""

    @cached_property
    def needs(self) -> frozenset[str]:
        """Whether there is room for them does not depend on what they are like."""
        return frozenset()

    def destination(self) -> Zone:
        return "monster"

    def possible(self, duel: Duel, scope: Scope) -> bool:
        room = monster_room(duel, scope.player(self.to)) + (scope.freed if self.to == YOU else 0)
        if room < amount(self.count, duel, scope):
            return False
        token = Card(-1, -1, duel.rules.spec(self.name), scope.you, scope.you, "gone")
        return not summon_ban(duel, scope, token, "special", to=self.to)

    def run(self, duel: Duel) -> None:
        scope = duel.scope
        models = self.like.cards(duel, scope) if self.like else []
        count = amount(self.count, duel, scope) if self.possible(duel, scope) and (models or not self.like) else 0
        form = _token_like(duel, models[0], self.originally) if models else None
        tokens = actions.new_tokens(duel, duel.rules.spec(self.name), scope.you, count)
        duel.push(Positioning(SpecialSummon(ANY, self.positions, to=self.to, form=form), tokens))


def _token_like(duel: Duel, card: Card, originally: bool) -> Facts:
    kinds = next(iter(types_of(duel, card)), ""), next(iter(attributes_of(duel, card)), "")
    kinds, stars = (
        ((card.facts.type, card.facts.attribute), card.facts.stars) if originally else (kinds, level(duel, card))
    )
    numbers = stars, stat(duel, card, "atk", originally), stat(duel, card, "defense", originally)
    return Facts("", None, "monster", frozenset({"normal", "token"}), *kinds, *numbers)
