"""Ways onto and across the field that are no Summon."""

from collections.abc import Sequence
from dataclasses import replace

from ygo_fsm.core.moves import ANSWER, Decision, Move, Ref, yes_or_no
from ygo_fsm.core.position import Task
from ygo_fsm.games.yugioh.engine import actions
from ygo_fsm.games.yugioh.engine.frames import DuelTask
from ygo_fsm.games.yugioh.engine.grants import granted
from ygo_fsm.games.yugioh.engine.pipeline import foresee
from ygo_fsm.games.yugioh.engine.siting import PickZones
from ygo_fsm.games.yugioh.engine.triggering import happen
from ygo_fsm.games.yugioh.engine.zones import free_monster_slots, free_spell_slots, monster_room, take_reserved
from ygo_fsm.games.yugioh.model.card import Card, Past
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.events import Imposed, Moved
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.model.terms import Slot, slot_words
from ygo_fsm.games.yugioh.syntax.values import Amount, amount
from ygo_fsm.games.yugioh.vocabulary.card_steps import PutInZones
from ygo_fsm.games.yugioh.vocabulary.choices import CardStep
from ygo_fsm.games.yugioh.vocabulary.clauses import Trait

_KEPT_WHILE_AWAY = ("came_by", "came_from", "summoned", "summoned_by", "normal_summoned", "flipped", "won_battle")


class ReturnToField(CardStep):
    """Brings back a monster that was banished for a while, as the variable `was` holds it. It is no Summon.

    With no variable it comes to your field in Attack Position. If zones are short, its player picks which come.
    """

    was: str = ""

    def reads(self) -> str | None:
        return self.was or None

    def finish(self, duel: Duel, cards: list[Card]) -> None:
        scope = duel.scope
        fresh = [card.but(controller=scope.you, position="attack", past=Past(home=scope.you)) for card in cards]
        ids = [card.id for card in cards]
        were = tuple(each for each in (scope.held(self.was) if self.was else fresh) if each.id in ids)
        duel.push(Returning(were), Returned(self, were))


class Returning(DuelTask):
    """The cards are as they were when they left."""

    were: tuple[Card, ...]
    has_zone: bool = False

    def question(self, duel: Duel) -> Decision | None:
        rivals = [card for card in self.were if card.controller == self.were[0].controller]
        if self.has_zone or not (rivals and 0 < monster_room(duel, player := rivals[0].controller) < len(rivals)):
            return None
        moves = [Move(player, ANSWER, "{card}", Ref(duel.cards[card.id].key, card.name)) for card in rivals]
        return Decision(player, moves, "Which monster returns to the field?", is_question=True)

    def answer(self, duel: Duel, move: Move) -> None:
        chosen = duel.card_of(move.card).id
        Returning(tuple(sorted(self.were, key=lambda card: card.id != chosen))).run(duel)

    def run(self, duel: Duel) -> None:
        for before in self.were[:1]:
            card, player = duel.cards[before.id], before.controller
            if monster_room(duel, player) <= 0 or before.form:
                actions.move(duel, [card], "graveyard", "send" if before.form else "destroy")
            elif not self.has_zone:
                asking = PickZones(player, player, "monster", (card,), (tuple(free_monster_slots(duel, player)),))
                duel.push(asking, replace(self, has_zone=True))
                return
            else:
                past = Past(**{name: getattr(before.past, name) for name in _KEPT_WHILE_AWAY})
                card = actions.place(duel, card, player, "monster", before.position or "attack", past=past)
                duel.record(Imposed(duel.scope.card, "it returns to the field", card))
                was_given = before.past.placed_by not in ("", before.past.home)
                duel.note_past(card, home=before.past.home if was_given else before.owner, arrived=before.past.arrived)
            duel.push(Returning(self.were[1:]))


class Returned(DuelTask):
    step: CardStep
    cards: tuple[Card, ...]

    def run(self, duel: Duel) -> None:
        self.step.keep(duel, [duel.cards[card.id] for card in self.cards])


class ChangeZone(CardStep):
    """Moves a monster to another Main Monster Zone on its side, which you pick: any, or only an `adjacent` one."""

    minds = ("monster",)
    adjacent: bool = False
    to: Amount | None = None
    """The number of the zone, if that is settled already."""

    def _slots(self, duel: Duel, scope: Scope, card: Card) -> tuple[Slot, ...]:
        named = None if self.to is None else amount(self.to, duel, scope)
        free = [slot for slot in free_monster_slots(duel, card.controller) if named in (None, slot)]
        return tuple(slot for slot in free if not self.adjacent or card.slot in (slot - 1, slot + 1))

    def eligible(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return card.zone == "monster" and bool(self._slots(duel, scope, card))

    def finish(self, duel: Duel, cards: list[Card]) -> None:
        scope = duel.scope
        asking = [
            PickZones(scope.you, card.controller, "monster", (card,), (self._slots(duel, scope, card),))
            for card in cards
        ]
        duel.push(*asking, PutInZones(self, tuple(cards)))

    def act(self, duel: Duel, scope: Scope, cards: list[Card]) -> Sequence[Card]:
        moved = [duel.update(card.but(slot=slot)) for card in cards if (slot := take_reserved(duel, card))]
        for card in moved:
            duel.record(Imposed(scope.card, f"it moves to {slot_words('monster', card.slot or 0)}", card))
        return moved


class MayStayAsSpell(Trait):
    """Destroyed face-up in a Monster Zone, it may become a Continuous Spell there, unless its effects are negated.

    It counts as destroyed all the same.
    """

    key = "may stay as spell"

    def offer(self, duel: Duel, fate: Moved) -> bool:
        """If it could stay, the card is left where it is until its player has chosen."""
        card = fate.before
        is_lost = card.status == "summoning" or card.past.silenced or granted(duel, "negated", card)
        if is_lost or not (card.zone == "monster" and card.face_up and fate.card.zone == "graveyard"):
            return False
        has_room = free_spell_slots(duel, card.controller)
        if not has_room or not foresee(duel, fate, unstoppable=fate.cause.kind != "effect"):
            return False
        duel.update(card.but(status="destroyed"))
        duel.tasks = _after_others(duel, StayOrGo(fate))
        return True


def _after_others(duel: Duel, task: "StayOrGo") -> tuple[Task, ...]:
    waiting = next((place for place, each in enumerate(duel.tasks) if not isinstance(each, StayOrGo)), len(duel.tasks))
    return (*duel.tasks[:waiting], task, *duel.tasks[waiting:])


class StayOrGo(DuelTask):
    fate: Moved

    def question(self, duel: Duel) -> Decision | None:
        card = self.fate.before
        if not free_spell_slots(duel, card.controller):
            return None
        return yes_or_no(card.controller, f"{card} is destroyed. Keep it as a Continuous Spell?")

    def answer(self, duel: Duel, move: Move) -> None:
        if move.value == "yes":
            card = self.fate.before
            happen(duel, replace(self.fate, card=actions.place_spell(duel, card, card.controller, "face_up")))
        else:
            self.run(duel)

    def run(self, duel: Duel) -> None:
        actions.move(duel, [self.fate.before], "graveyard", "destroy", self.fate.cause, may_stay=False)
