"""Putting a monster down for a Summon that may yet be negated, and making that Summon succeed."""

from collections.abc import Mapping, Sequence
from dataclasses import field, replace

from ygo_fsm.core.moves import Decision, Move, question
from ygo_fsm.games.yugioh.engine import actions
from ygo_fsm.games.yugioh.engine.frames import DuelTask
from ygo_fsm.games.yugioh.engine.lasting import put_in_force
from ygo_fsm.games.yugioh.engine.settling import drop_loose_equips
from ygo_fsm.games.yugioh.engine.siting import PickZones
from ygo_fsm.games.yugioh.engine.summons import arrive, count_summon, counts_twice, summoned_past, tributes_by_level
from ygo_fsm.games.yugioh.engine.triggering import happen, signal
from ygo_fsm.games.yugioh.engine.uses import ON_TOP
from ygo_fsm.games.yugioh.engine.zones import monster_slots_for
from ygo_fsm.games.yugioh.model.card import Card, Cause
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.events import CardSet, Flipped, PositionChanged, SummonAttempted
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.model.terms import NORMAL_SUMMON, YOU, Method, Stance, Who
from ygo_fsm.games.yugioh.syntax.values import Amount, amount


class PutDown(DuelTask):
    method: Method
    positions: tuple[Stance, ...]
    to: Who = YOU
    notes: Mapping[str, Amount] = field(default_factory=dict)
    has_zone: bool = False

    def question(self, duel: Duel) -> Decision | None:
        if len(self.positions) == 1:
            return None
        return question(duel.scope.you, f"In which position is {duel.scope.card} Summoned?", self.positions, "attack")

    def answer(self, duel: Duel, move: Move) -> None:
        duel.push(replace(self, positions=tuple(each for each in self.positions if each == move.value)))

    def run(self, duel: Duel) -> None:
        scope = duel.scope
        materials, side = scope.held("materials"), scope.player(self.to)
        if materials and getattr(scope.card.spec.traits.get("tributes"), "either_side", False):
            side = materials[0].controller
        if "monster" in duel.minded and not self.has_zone:
            slots = tuple(monster_slots_for(duel, scope.card, side))
            duel.push(PickZones(scope.you, side, "monster", (scope.card,), (slots,)), replace(self, has_zone=True))
            return
        method: Method = "tribute" if self.method == "normal" and materials else self.method
        waiver = scope.card.spec.traits.get("without tribute") if self.method == "normal" else None
        is_waived = waiver and waiver.tributes == len(materials) != tributes_by_level(duel, scope.card)
        notes = {name: amount(value, duel, scope) for name, value in self.notes.items()}
        if materials and is_waived and len(materials) == 1 and counts_twice(duel, materials[0], scope.card):
            is_waived = False  # it has paid in full, which no player would refuse
        if materials:  # a Tribute that counted twice is noted as two
            is_doubled = self.method == "normal" and any(counts_twice(duel, each, scope.card) for each in materials)
            due = tributes_by_level(duel, scope.card) if is_doubled and not is_waived else 0
            notes["materials"] = max(due, len(materials))
        past = summoned_past(duel, method, materials)
        card = actions.place(duel, scope.card, side, "monster", self.positions[0], notes, past)
        card = card if side == scope.you else duel.note_past(card, placed_by=scope.you)
        for host in scope.held("bound"):
            card = duel.update(card.but(host=host.key))
        if is_waived and waiver and waiver.drawback:
            put_in_force(duel, Scope(card, scope.you), waiver.drawback, "always", card)
        if card.position == "set":
            if materials:  # their Equip Cards go with them, and so before the Set
                drop_loose_equips(duel)
            duel.next_moment()
            happen(duel, CardSet(card))
        else:
            attempt_summon(duel, card, method, materials, scope)


def attempt_summon(
    duel: Duel, card: Card, method: Method, materials: tuple[Card, ...], scope: Scope | None = None
) -> None:
    card = duel.update(card.but(status="summoning"))
    duel.summoning = SummonAttempted(
        card, scope.you if scope else card.controller, method, materials, scope.card if scope else None
    )
    duel.record(duel.summoning)


def attempt_together(duel: Duel, player: str, cards: Sequence[Card], method: Method, were: Sequence[Card]) -> None:
    """One Summon of several monsters, which `were` has as they were before."""
    first, *others = (
        SummonAttempted(duel.update(card.but(status="summoning")), player, method, before=before)
        for card, before in zip(cards, were, strict=True)
    )
    duel.summoning = replace(first, others=tuple(others))
    duel.record(duel.summoning)


def being_summoned(duel: Duel) -> list[Card]:
    attempts = (duel.summoning, *duel.summoning.others) if duel.summoning else ()
    return [card for attempt in attempts if (card := duel.live(attempt.card))]


def finish_summon(duel: Duel) -> None:
    cards, attempt, duel.summoning = being_summoned(duel), duel.summoning, None
    assert attempt is not None
    if not cards:
        uses = duel.history.uses
        duel.note_history(uses=tuple(use for use in uses if (use.card, use.effect) != (attempt.card.id, ON_TOP)))
        if duel.options.negated_summon_counts:
            count_summon(duel, attempt.player, attempt.method)
        return
    duel.next_moment()
    is_special = attempt.method not in (*NORMAL_SUMMON, "flip")
    if attempt.method in NORMAL_SUMMON:
        past = cards[0].past.but(summoned=duel.turn, normal_summoned=duel.turn)
        cards = [duel.update(cards[0].but(status="", since=duel.tick(), past=past))]
    else:
        cards = [
            duel.update(each.but(status="", since=duel.tick(), proper=each.proper or is_special)) for each in cards
        ]
    if attempt.method == "flip":
        happen(duel, Flipped(cards[0]))
        signal(duel, PositionChanged(cards[0], "set", Cause("summon", attempt.player)))
    were = [each.before for each in (attempt, *attempt.others) if each.before]
    arrive(duel, attempt.player, cards, attempt.method, attempt.materials, were)
