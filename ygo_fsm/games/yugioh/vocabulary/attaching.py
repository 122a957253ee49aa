"""Steps that put something on a card: an Equip Card, a bond, a material or counters."""

from collections.abc import Sequence
from dataclasses import field, replace

from ygo_fsm.core.moves import Decision, Move, question, yes_or_no
from ygo_fsm.games.yugioh.engine import actions
from ygo_fsm.games.yugioh.engine.grants import granted, in_force
from ygo_fsm.games.yugioh.engine.uses import note_use, uses_of
from ygo_fsm.games.yugioh.engine.zones import spell_room
from ygo_fsm.games.yugioh.model.card import NO_PAST, Card, Past
from ygo_fsm.games.yugioh.model.duel import Duel, InForce
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.model.terms import NO_LIMIT, Zone
from ygo_fsm.games.yugioh.syntax.filters import ANY, SELF, Filter
from ygo_fsm.games.yugioh.syntax.values import Amount, amount
from ygo_fsm.games.yugioh.vocabulary.choices import CardStep, exactly, is_affected, one
from ygo_fsm.games.yugioh.vocabulary.filters import MaterialOf


class Equip(CardStep):
    """Equips cards `to` a face-up monster. A monster is then marked: it `equipped itself`, or it `was absorbed`.

    A card that equips itself is destroyed by the rules once its monster no longer fits `only_on`.
    """

    to: Filter
    only_on: Filter = ANY
    as_its_own: bool = False
    """Whether a monster counts as equipped by its own effect."""

    def destination(self) -> Zone:
        return "spell"

    def eligible(self, duel: Duel, scope: Scope, card: Card) -> bool:
        if card.zone == "monster" and card.controller != scope.you and granted(duel, "cannot switch_control", card):
            return False
        return card.zone == "spell" or spell_room(duel, scope.you) > 0

    def act(self, duel: Duel, scope: Scope, cards: list[Card]) -> Sequence[Card]:
        hosts = [card for card in self.to.cards(duel, scope) if card.zone == "monster" and card.face_up]
        hosts = hosts if scope.card.kind != "monster" else self.only_on.narrow(duel, scope, hosts)
        if not hosts:
            lost = [card for card in cards if card.key == scope.card.key or duel.options.failed_equip_is_lost]
            actions.move(duel, [card for card in lost if card.on_field], "graveyard", "send")
            return ()
        fitting = (card for card in cards if self.eligible(duel, scope, card))
        return [now for card in fitting if (now := self._equip(duel, scope, card, hosts[0]))]

    def _equip(self, duel: Duel, scope: Scope, card: Card, host: Card) -> Card | None:
        past = NO_PAST
        if card.facts.kind == "monster":
            past = (
                Past(equipped_itself=duel.turn)
                if card.id == scope.card.id or self.as_its_own
                else Past(absorbed=duel.turn)
            )
        return actions.equip(duel, card, host, scope.you, past.but(materials=card.past.materials))


class Bind(CardStep):
    """Ties a card to a monster without equipping it, which makes that monster its `HOST`."""

    affects = False
    to: Filter
    even_face_down: bool = False
    """Whether the tie outlasts the monster's being turned face-down."""

    def act(self, duel: Duel, scope: Scope, cards: list[Card]) -> Sequence[Card]:
        return [duel.update(card.but(host=host.key)) for host in self.to.cards(duel, scope) for card in cards]


class AttachAsMaterial(CardStep):
    """Puts cards under a monster. They go to the Graveyard when it leaves the field."""

    relocates = True
    to: Filter = SELF

    def destination(self) -> Zone:
        return "material"

    def eligible(self, duel: Duel, scope: Scope, card: Card) -> bool:
        is_theirs = card.zone == "monster" and card.controller != scope.you
        return not (card.spec.is_token or (is_theirs and granted(duel, "cannot switch_control", card)))

    def act(self, duel: Duel, scope: Scope, cards: list[Card]) -> Sequence[Card]:
        holder = next((card for card in self.to.cards(duel, scope) if card.zone == "monster"), None)
        if holder is None or not holder.face_up or not is_affected(duel, holder, scope):
            return ()
        return actions.attach_materials(duel, [card for card in cards if card.id != holder.id], holder, scope.cause)


class Detach(CardStep):
    """Takes materials off a monster. They go to the Graveyard, but as a cost they need not get there."""

    relocates = True

    def destination(self) -> Zone:
        return "graveyard"

    def act(self, duel: Duel, scope: Scope, cards: list[Card]) -> Sequence[Card]:
        return actions.move(duel, cards, "graveyard", "detach", scope.cause)


def detach(count: int = 1) -> Detach:
    """So many materials of this card."""
    return Detach(exactly(count, MaterialOf()))


class AddCounters(CardStep):
    """Puts counters on face-up cards. Only a card that `HoldsCounters` takes Spell Counters."""

    counter: str
    count: Amount = 1

    def _space(self, duel: Duel, card: Card) -> int:
        holds = card.spec.traits.get(f"holds {self.counter}")
        if holds is None:
            holds = 0 if self.counter == "spell" else NO_LIMIT
        elif not card.status and granted(duel, "negated", card):
            holds = 0
        return int(holds) - card.counters.get(self.counter, 0)

    def eligible(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return card.face_up and self._space(duel, card) > 0

    def act(self, duel: Duel, scope: Scope, cards: list[Card]) -> Sequence[Card]:
        count = amount(self.count, duel, scope)
        totals = [card.counters.get(self.counter, 0) + min(count, self._space(duel, card)) for card in cards]
        return [actions.set_counters(duel, card, self.counter, n) for card, n in zip(cards, totals, strict=True)]


class RemoveCounters(CardStep):
    """Takes so many counters off each card, or `in_all` off cards of your choice; with no count, all of them."""

    counter: str
    count: Amount | None = None
    in_all: bool = False
    is_final: bool = field(default=False, kw_only=True)
    """Whether `LendsCounters` has no say in it."""

    def _lender(self, duel: Duel, scope: Scope) -> InForce | None:
        is_lendable = scope.paying and scope.ability.starts_chain and not self.is_final and self.count is not None
        if not (is_lendable and in_force(duel, "lends counters")):
            return None
        lenders = (each for each in in_force(duel, "lends counters") if each.grant.counter == self.counter)
        unused = (each for each in lenders if each.scope.you == scope.you and not uses_of(duel, each.scope, "lending"))
        needed = self._least(duel, scope)
        return next((e for e in unused if duel.cards[e.scope.card.id].counters.get(self.counter, 0) >= needed), None)

    def question(self, duel: Duel) -> Decision | None:
        scope = duel.scope
        if lender := self._lender(duel, scope):
            prompt = f"Take the counters from {lender.scope.card}?"
            has_own = replace(self, is_final=True).possible(duel, scope)
            return yes_or_no(scope.you, prompt) if has_own else question(scope.you, prompt, ["yes"])
        return None

    def answer(self, duel: Duel, move: Move) -> None:
        if move.value == "yes" and (lender := self._lender(duel, duel.scope)):
            note_use(duel, lender.scope, "lending")
            self.finish(duel, [lender.scope.card])
        else:
            self.run(duel)

    def _least(self, duel: Duel, scope: Scope) -> int:
        return 1 if self.count is None else amount(self.count, duel, scope)

    def eligible(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return card.counters.get(self.counter, 0) >= (1 if self.in_all else max(1, self._least(duel, scope)))

    def possible(self, duel: Duel, scope: Scope) -> bool:
        if self._lender(duel, scope):
            return True
        if not self.in_all:
            return super().possible(duel, scope)
        return sum(card.counters[self.counter] for card in self.pool(duel, scope)) >= self._least(duel, scope)

    def run(self, duel: Duel) -> None:
        if not (self.in_all and isinstance(self.what, Filter)):
            super().run(duel)
        elif sum(card.counters[self.counter] for card in self.pool(duel, duel.scope)) == self._least(duel, duel.scope):
            duel.push(RemoveCounters(self.what, self.counter))
        else:
            duel.push(*[RemoveCounters(one(self.what), self.counter, 1, is_final=True)] * self._least(duel, duel.scope))

    def act(self, duel: Duel, scope: Scope, cards: list[Card]) -> Sequence[Card]:
        totals = [0 if self.count is None else card.counters[self.counter] - self._least(duel, scope) for card in cards]
        return [actions.set_counters(duel, card, self.counter, n) for card, n in zip(cards, totals, strict=True)]


class ClearCounters(CardStep):
    """Takes all counters, of whatever kind, off cards."""

    def eligible(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return bool(card.counters)

    def act(self, duel: Duel, scope: Scope, cards: list[Card]) -> Sequence[Card]:
        for card in cards:
            for kind in card.counters:
                actions.set_counters(duel, duel.cards[card.id], kind, 0)
        return [duel.cards[card.id] for card in cards]
