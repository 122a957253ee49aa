"""Asking which zone a card is to take. The question comes up only in a duel with a card that minds the answer."""

from collections.abc import Sequence
from dataclasses import replace

from ygo_fsm.core.moves import ANSWER, Decision, Move
from ygo_fsm.games.yugioh.engine.frames import DuelTask
from ygo_fsm.games.yugioh.engine.zones import can_all_be_placed, spell_slots_for, with_slot
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.model.terms import ZONE_WORDS, Slot, Zone, slot_answer, slot_words
from ygo_fsm.games.yugioh.syntax.filters import Filter


class PickZones(DuelTask):
    """Reserves a zone for each of some cards that come at once, out of its `options`."""

    chooser: str
    player: str
    zone: Zone
    cards: tuple[Card, ...]
    options: tuple[tuple[Slot, ...], ...]

    def _open(self, duel: Duel) -> list[Slot]:
        """For the first card. Where it can, it leaves the others a zone."""
        taken = frozenset[Slot]()
        for _, player, slot in duel.reserved:
            taken = with_slot(taken, slot) if player == self.player else taken
        free = [slot for slot in self.options[0] if slot not in taken]
        return [slot for slot in free if can_all_be_placed(self.options[1:], with_slot(taken, slot))] or free

    def question(self, duel: Duel) -> Decision | None:
        if self.zone not in duel.minded or not (slots := self._open(duel)):
            return None
        moves = [
            Move(self.chooser, ANSWER, "{detail}", value=slot_answer(slot), detail=slot_words(self.zone, slot))
            for slot in slots
        ]
        whose = "" if self.player == self.chooser else f" of {self.player}'s"
        prompt = f"Which {ZONE_WORDS[self.zone]}{whose} does {self.cards[0].named_for(self.chooser)} take?"
        return Decision(self.chooser, moves, prompt, moves[0], is_question=True, is_aside=True)

    def answer(self, duel: Duel, move: Move) -> None:
        self._reserve(duel, [slot for slot in self._open(duel) if slot_answer(slot) == move.value])

    def run(self, duel: Duel) -> None:
        self._reserve(duel, self._open(duel)[:1])

    def _reserve(self, duel: Duel, slots: Sequence[Slot]) -> None:
        duel.reserved += tuple((self.cards[0].id, self.player, slot) for slot in slots)
        if self.cards[1:]:
            duel.push(replace(self, cards=self.cards[1:], options=self.options[1:]))


def picking_spell_zones(duel: Duel, cards: Sequence[Card], player: str) -> PickZones | None:
    """None if there is nothing to ask."""
    if "spell" not in duel.minded:
        return None
    coming = tuple(card for card in cards if card.zone != "spell" and "field" not in card.facts.subkinds)
    options = tuple(tuple(spell_slots_for(duel, card, player)) for card in coming)
    return PickZones(player, player, "spell", coming, options) if coming else None


def slots_that_fit(
    duel: Duel, scope: Scope, card: Card, player: str, slots: Sequence[Slot], demand: Filter | None
) -> tuple[Slot, ...]:
    """Those of a player's Monster Zones in which a card would fit a filter."""
    there = card.but(zone="monster", controller=player)
    return tuple(slot for slot in slots if demand is None or demand.test(duel, scope, there.but(slot=slot)))
