"""Steps on the top of a Deck."""

from ygo_fsm.games.yugioh.engine import actions
from ygo_fsm.games.yugioh.engine.grants import granted
from ygo_fsm.games.yugioh.engine.pipeline import is_watched
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.events import Imposed, Revealed
from ygo_fsm.games.yugioh.model.scope import LAST_RESULT, Scope
from ygo_fsm.games.yugioh.model.terms import EITHER, NO_LIMIT, PLAYERS, YOU, Who, Zone
from ygo_fsm.games.yugioh.syntax.filters import Filter
from ygo_fsm.games.yugioh.syntax.steps import Reach, Step
from ygo_fsm.games.yugioh.syntax.values import Amount, amount


class DeckStep(Step, abstract=True):
    """Takes so many cards from the top of a player's Deck."""

    count: Amount
    who: Who = YOU

    def origins(self) -> frozenset[Zone]:
        return frozenset({"deck"})

    def possible(self, duel: Duel, scope: Scope) -> bool:
        count = amount(self.count, duel, scope)
        return all(len(duel.zones[player]["deck"]) >= count for player in scope.players(self.who))


class Draw(DeckStep):
    """A player draws. One who cannot, loses."""

    def destination(self) -> Zone:
        return "hand"

    def _drawers(self, duel: Duel, scope: Scope) -> list[str]:
        return [player for player in scope.players(self.who) if not granted(duel, "cannot draw", None, player)]

    def possible(self, duel: Duel, scope: Scope) -> bool:
        return len(self._drawers(duel, scope)) == len(scope.players(self.who)) and super().possible(duel, scope)

    def run(self, duel: Duel) -> None:
        scope = duel.scope
        count = max(0, amount(self.count, duel, scope))
        drawn = [card for each in self._drawers(duel, scope) for card in actions.draw(duel, each, count, scope.cause)]
        duel.bind(LAST_RESULT, tuple(drawn))


class Mill(DeckStep):
    """Sends cards from the top of a Deck to the Graveyard."""

    def destination(self) -> Zone:
        return "graveyard"

    def _top(self, duel: Duel, scope: Scope) -> list[Card]:
        count = amount(self.count, duel, scope)
        top = [card for player in scope.players(self.who) for card in duel.zones[player]["deck"][:count]]
        return [card for card in top if not granted(duel, "cannot be_sent_from_deck", card, scope.you)]

    def possible(self, duel: Duel, scope: Scope) -> bool:
        """Nobody knows the top cards, so a cost needs every card of the Deck to be able to get there."""
        deck = duel.zones[scope.player(self.who)]["deck"]
        if deck and granted(duel, "cannot be_sent_from_deck", deck[0], scope.you):
            return False
        doubtful = deck if scope.paying and is_watched(duel, "moved") else ()
        arrive = all(actions.would_reach(duel, card, "graveyard", "send", scope.cause) for card in doubtful)
        return arrive and (not scope.knows(getattr(self.count, "needs", frozenset())) or super().possible(duel, scope))

    @property
    def needs(self) -> frozenset[str]:
        """What rules it out need not wait for its count."""
        return frozenset()

    def run(self, duel: Duel) -> None:
        scope = duel.scope
        duel.bind(LAST_RESULT, tuple(actions.move(duel, self._top(duel, scope), "graveyard", "send", scope.cause)))


class ShuffleDecks(Step):
    """Shuffles one Deck, or both."""

    whose: Who = EITHER

    def run(self, duel: Duel) -> None:
        for player in PLAYERS:
            if duel.scope.includes(self.whose, player):
                actions.shuffle_deck(duel, player)


class SwapDeckAndGraveyard(Step):
    """Each player's two piles change places, and the Decks are shuffled. No card counts as sent."""

    def displaces(self, duel: Duel, scope: Scope) -> Reach:
        cards = [card for player in PLAYERS for card in duel.zones[player]["graveyard"]]
        return Reach(cards, len(cards))

    def run(self, duel: Duel) -> None:
        for player in PLAYERS:
            zones = duel.zones[player]
            for card in (*zones["graveyard"], *zones["deck"]):
                zone: Zone = "graveyard" if card.zone == "deck" else "extra" if card.facts.in_extra_deck else "deck"
                duel.relocate(Card(card.id, duel.tick(), card.spec, card.owner, card.owner, zone))
            actions.shuffle_deck(duel, player)
        duel.record(Imposed(duel.scope.card, self.wording))
        for buried in filter(None, (duel.zones[player]["graveyard"] for player in PLAYERS)):
            duel.record(Revealed(buried))


class Excavate(Step):
    """Shows the top of your Deck as `Var("excavated")`: so many cards, or until it `finds` so many that fit `until`."""

    count: int = NO_LIMIT
    until: Filter | None = None
    finds: Amount = 1
    to_send: bool = False
    """Whether the effect is to send some to the Graveyard, and so shows none while that is forbidden."""

    def possible(self, duel: Duel, scope: Scope) -> bool:
        top = duel.zones[scope.you]["deck"][:1] if self.to_send else ()
        return not any(granted(duel, "cannot be_sent_from_deck", card, scope.you) for card in top)

    def origins(self) -> frozenset[Zone]:
        return frozenset({"deck"})

    def run(self, duel: Duel) -> None:
        scope = duel.scope
        top = duel.zones[scope.you]["deck"][: self.count] if self.possible(duel, scope) else ()
        found = [place for place, card in enumerate(top) if self.until and self.until.test(duel, scope, card)]
        wanted = amount(self.finds, duel, scope)
        shown = top if len(found) < wanted else top[: found[wanted - 1] + 1] if wanted else ()
        if shown:
            duel.record(Revealed(shown))
        duel.bind("excavated", shown)
        duel.report(bool(found if self.until else shown))
