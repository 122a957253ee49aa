"""Words for cards that are known already: targets, the cards of an event, and the two monsters of a battle."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Literal

from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.events import Activated, CardEvent, Damaged, Moved, PositionChanged, Resolved, Summoned
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.model.terms import YOU, Who, Zone
from ygo_fsm.games.yugioh.syntax.filters import SELF, Filter
from ygo_fsm.games.yugioh.syntax.values import Amount, amount
from ygo_fsm.games.yugioh.vocabulary.filters import Standing

_KEY = attrgetter("key")


class Particular(Filter, abstract=True):
    """Names cards that are known already. One that has changed zones since is no longer meant."""

    definite = True

    def known(self, duel: Duel, scope: Scope) -> tuple[Card, ...]:
        raise NotImplementedError

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return card.key in map(_KEY, self.known(duel, scope))

    def cards(self, duel: Duel, scope: Scope) -> list[Card]:
        return [now for card in self.known(duel, scope) if (now := duel.live(card))]


def as_known(what: Filter, duel: Duel, scope: Scope) -> Sequence[Card]:
    """For a word of your own: the cards that fit, with particular ones as they were known, even if they have moved."""
    return what.known(duel, scope) if isinstance(what, Particular) else what.cards(duel, scope)


class Var(Particular):
    """The cards that a step put `into` a variable."""

    name: str

    def known(self, duel: Duel, scope: Scope) -> tuple[Card, ...]:
        return scope.held(self.name)

    def reads(self) -> str:
        return self.name


class StayedFaceUp(Var, tag="Unturned"):
    """The cards of a variable that have been face-up ever since. Turning one face-down frees it for good."""

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return card.face_up and any((each.key, each.since) == (card.key, card.since) for each in scope.held(self.name))

    def cards(self, duel: Duel, scope: Scope) -> list[Card]:
        return [card for card in super().cards(duel, scope) if self.test(duel, scope, card)]


class SameCard(Var):
    """The cards of a variable, wherever they have gone since."""

    def known(self, duel: Duel, scope: Scope) -> tuple[Card, ...]:
        return tuple(duel.cards[card.id] for card in scope.held(self.name))


class That(Particular):
    """The class of `THAT`."""

    def known(self, duel: Duel, scope: Scope) -> tuple[Card, ...]:
        return tuple(event.card for event in scope.events if isinstance(event, CardEvent))


class ItsTargets(Particular):
    """The class of `ITS_TARGETS`."""

    def known(self, duel: Duel, scope: Scope) -> tuple[Card, ...]:
        return tuple(
            card for event in scope.events if isinstance(event, Activated | Resolved) for card in event.targets
        )


class Culprit(Particular):
    """The class of `CULPRIT`."""

    def known(self, duel: Duel, scope: Scope) -> tuple[Card, ...]:
        causes = [event.cause for event in scope.events if isinstance(event, Moved | Damaged | PositionChanged)]
        return tuple(cause.card for cause in causes if cause.card)


class ItsMaterials(Particular):
    """The class of `ITS_MATERIALS`."""

    def known(self, duel: Duel, scope: Scope) -> tuple[Card, ...]:
        return tuple(card for event in scope.events if isinstance(event, Summoned) for card in event.materials)


class TopOfDeck(Particular):
    """The top cards of a player's Deck. Picking among them does not shuffle it."""

    count: Amount = 1
    whose: Who = YOU

    def places(self) -> frozenset[Zone]:
        return frozenset({"deck"})

    def known(self, duel: Duel, scope: Scope) -> tuple[Card, ...]:
        count = amount(self.count, duel, scope)
        return tuple(card for player in scope.players(self.whose) for card in duel.zones[player]["deck"][:count])


class Oldest(Particular):
    """Of the cards that fit, the one that has been in its zone longest."""

    what: Filter

    def places(self) -> frozenset[Zone]:
        return self.what.places()

    def known(self, duel: Duel, scope: Scope) -> tuple[Card, ...]:
        return tuple(sorted(self.what.cards(duel, scope), key=_KEY)[:1])


class Newest(Oldest):
    """Of the cards that fit, the one that came to its zone last: the top of a Graveyard."""

    def known(self, duel: Duel, scope: Scope) -> tuple[Card, ...]:
        return tuple(sorted(self.what.cards(duel, scope), key=_KEY)[-1:])


class Host(Particular):
    """The class of `HOST`."""

    steady = True

    def known(self, duel: Duel, scope: Scope) -> tuple[Card, ...]:
        host = duel.by_key(self._key(duel, scope))
        return (host,) if host else ()

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return card.key == self._key(duel, scope) and duel.live(card) is not None

    def _key(self, duel: Duel, scope: Scope) -> int | None:
        key = (duel.live(scope.card) or scope.card).host
        for event in scope.events:
            if isinstance(event, Moved) and event.card.id == scope.card.id:
                key = event.before.host
        return key


class FormerHost(Particular):
    """The class of `FORMER_HOST`."""

    recalls = "moved"

    def known(self, duel: Duel, scope: Scope) -> tuple[Card, ...]:
        hosts = [each.before.host for each in scope.events if isinstance(each, Moved)]
        return tuple(each.card for each in duel.history.events if isinstance(each, Moved) and each.before.key in hosts)


class ItsSubjects(Particular):
    """The class of `ITS_SUBJECTS`."""

    def known(self, duel: Duel, scope: Scope) -> tuple[Card, ...]:
        links = [link for link in duel.chain if link.event in scope.events]
        return tuple(each.card for link in links for each in link.scope.events if isinstance(each, Moved))


class Battler(Particular):
    """The class of `ATTACKER`, `DEFENDER` and `BATTLING`."""

    needs_battle = True
    role: Literal["attacker", "target", "either"]

    def known(self, duel: Duel, scope: Scope) -> tuple[Card, ...]:
        battle = duel.battle
        if battle is None:
            return ()
        attacker, target = (battle.attacker,), (battle.target,) if battle.target else ()
        return {"attacker": attacker, "target": target, "either": attacker + target}[self.role]


class FoeOf(Particular):
    """The monster that battles one which fits."""

    needs_battle = True
    what: Filter

    def known(self, duel: Duel, scope: Scope) -> tuple[Card, ...]:
        battle = duel.battle
        if battle is None or battle.target is None:
            return ()
        pairs = ((battle.attacker, battle.target), (battle.target, battle.attacker))
        return tuple(
            foe
            for one, foe in pairs
            if self.what.test(duel, scope, duel.cards[one.id]) or (one.key == scope.card.key and self.what == SELF)
        )


class Stood(Filter):
    """Is the attack target, and stood so as the Damage Step began."""

    needs_battle = True
    standing: Standing

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        battle = duel.battle
        if battle is None or battle.target is None or battle.target.id != card.id:
            return False
        return (battle.stood or card.position) in self.standing.positions


class LostTheBattle(Filter, tag="Beaten"):
    """The class of `destroyed_by_battle`."""

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return card.status == "destroyed"


class Attacking(Filter):
    """The class of `attacking`."""

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return duel.battle is not None and not duel.battle.stopped and duel.battle.attacker.key == card.key


TARGET = Var("target")
"""What the effect targets."""
THEM = Var("them")
"""The cards that the last step acted on, as they now are."""
IT = Var("it")
"""The card that a `Such` tests, or that a grant's number is worked out for."""
EACH = Var("each")
"""The card that `ForEach` has come to."""
ITS_MATERIALS = ItsMaterials()
"""The Tributes or materials of the Summon that the effect answers, as they were before it."""
THAT = That()
"""The card of the event that the effect answers."""
ITS_TARGETS = ItsTargets()
"""The targets of the chain link that the effect answers."""
CULPRIT = Culprit()
"""The card whose battle or effect brought the event about."""
HOST = Host()
"""The monster that this card is equipped or bound to."""
FORMER_HOST = FormerHost()
"""For an Equip Card that has just been lost: its monster, where that went."""
ITS_SUBJECTS = ItsSubjects()
"""The cards whose move triggered the chain link that the effect answers."""
ATTACKER = Battler("attacker")
"""The attacking monster."""
DEFENDER = Battler("target")
"""The attack target."""
BATTLING = Battler("either")
"""The attacker and its target."""
FOE = FoeOf(SELF)
"""The monster that this card battles."""
attacking = Attacking()
"""Is the attacker, and its attack has not been stopped."""
destroyed_by_battle = LostTheBattle()
"""Has lost its battle, and is still on the field until the Damage Step ends."""
beaten = destroyed_by_battle
"""The former name of `destroyed_by_battle`."""
Unturned = StayedFaceUp
"""The former name of `StayedFaceUp`."""
