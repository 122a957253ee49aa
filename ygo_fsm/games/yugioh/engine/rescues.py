"""Destruction that a player may choose to have replaced. They are asked before any of the cards goes."""

from collections.abc import Sequence
from dataclasses import replace

from ygo_fsm.core.moves import Decision, Move, yes_or_no
from ygo_fsm.games.yugioh.engine.actions import proposed_move
from ygo_fsm.games.yugioh.engine.frames import LEAVE, DuelTask, Enter
from ygo_fsm.games.yugioh.engine.grants import in_force
from ygo_fsm.games.yugioh.engine.pipeline import catching, foresee, spend
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel, InForce
from ygo_fsm.games.yugioh.model.events import Moved, Prevented
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.syntax.steps import first_impossible

OPTIONAL = "may replace moved"


class Destruction(DuelTask, abstract=True):
    """A subclass says in `carry_out` what becomes of the cards that nobody saves."""

    fates: tuple[Moved, ...]
    declined: tuple[int, ...] = ()
    """The keys of the cards whose effects their players have passed up."""

    def carry_out(self, duel: Duel, cards: list[Card]) -> None:
        raise NotImplementedError

    def begin(self, duel: Duel) -> None:
        if in_force(duel, OPTIONAL):
            duel.push(self)
        else:
            self.run(duel)

    def _offer(self, duel: Duel) -> tuple[InForce, Sequence[Moved]] | None:
        doomed = [fate for fate in self.fates if duel.live(fate.before) and foresee(duel, fate)]
        for entry in in_force(duel, OPTIONAL):
            saved = [fate for fate in doomed if any(each is entry for each in catching(duel, OPTIONAL, fate))]
            is_open = saved and entry.scope.card.key not in self.declined
            if is_open and not first_impossible(duel, self._scope(entry, saved), entry.grant.steps[:1]):
                return entry, saved
        return None

    def _scope(self, entry: InForce, saved: Sequence[Moved]) -> Scope:
        doomed = tuple(fate.before for fate in self.fates)
        return Scope(entry.scope.card, entry.scope.you, events=tuple(saved), variables={"doomed": doomed})

    def question(self, duel: Duel) -> Decision | None:
        if offer := self._offer(duel):
            scope = offer[0].scope
            return yes_or_no(scope.you, f"{scope.card}: {offer[0].declared.wording}. Do so?")
        return None

    def answer(self, duel: Duel, move: Move) -> None:
        offer = self._offer(duel)
        assert offer is not None
        entry, saved = offer
        card = entry.scope.card
        if move.value != "yes":
            duel.push(replace(self, declined=(*self.declined, card.key)))
            return
        spend(duel, entry)
        for fate in saved:
            duel.record(Prevented(card, fate, entry.declared.wording))
        rest = replace(self, fates=tuple(fate for fate in self.fates if fate not in saved))
        duel.push(Enter(self._scope(entry, saved)), *entry.grant.steps, LEAVE, rest)

    def run(self, duel: Duel) -> None:
        self.carry_out(duel, [now for fate in self.fates if (now := duel.live(fate.before))])


def destructions(cards: Sequence[Card], scope: Scope) -> tuple[Moved, ...]:
    """By the scope's effect, as they are proposed."""
    return tuple(proposed_move(card, "graveyard", "destroy", scope.cause) for card in cards)
