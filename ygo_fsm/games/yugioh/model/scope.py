"""What an effect knows while it is checked, activated or resolved."""

from collections.abc import Mapping, Set
from dataclasses import field

from ygo_fsm.core.nodes import changed, record
from ygo_fsm.games.yugioh.model.card import Card, Cause
from ygo_fsm.games.yugioh.model.events import DuelEvent
from ygo_fsm.games.yugioh.model.spec import NO_ABILITY, Ability
from ygo_fsm.games.yugioh.model.terms import OTHER, SIDES, Who

Held = int | str | tuple[Card, ...]
LAST_RESULT = "them"
"""The name by which a word reads the last step's result, as it would a variable."""
EFFECT_OF = "effect of"
"""The variable that holds an effect's own player while the other one does some of its steps."""
COMPELLED = "compelled"
"""The variable that is set while an effect makes a player act, and does not itself act on the cards."""
LENDER = "lender"
"""The variable that holds the key of the material from which a monster has an effect."""
_BOUND_BY_THEIR_READER = frozenset({"it", "count"})


@record
class Result:
    """What the last step did."""

    done: bool
    cards: tuple[Card, ...] = ()
    """Those that it acted on, as they then were."""
    amount: int = 0
    """How many they were, or how much damage it dealt."""


@record
class Scope:
    """The card and player that an effect belongs to, what triggered it, and what its steps have done so far."""

    card: Card
    you: str
    ability: Ability = NO_ABILITY
    events: tuple[DuelEvent, ...] = ()
    """What triggered it, or what it answers."""
    variables: Mapping[str, Held] = field(default_factory=dict)
    paying: bool = False
    result: Result | None = None

    but = changed

    @property
    def index(self) -> int:
        return self.ability.index

    @property
    def counts_as(self) -> str:
        """The name under which the effect's uses are counted. Each material lends an effect of its own."""
        lender = self.variables.get(LENDER)
        return f"{self.ability.counts_as} of {lender}" if lender else self.ability.counts_as

    @property
    def cause(self) -> Cause:
        if self.paying:
            return Cause("cost", self.you, self.card)
        if self.variables.get(COMPELLED):
            return Cause("rule", self.you, self.card)
        # An effect that either player may activate is still that of its card's controller.
        player = self.card.controller if self.card.spec.is_shared else self.variables.get(EFFECT_OF, self.you)
        return Cause("effect", str(player), self.card)

    def done_by(self, player: str) -> "Scope":
        """The same effect, with a player as its "you"."""
        return self.but(you=player, variables={EFFECT_OF: self.you, **self.variables})

    @property
    def freed(self) -> int:
        """Before an activation: how many Monster Zones its cost is going to empty."""
        freed = self.variables.get("freed")
        return freed if isinstance(freed, int) else 0

    @property
    def leaving(self) -> tuple[Card, ...]:
        """Before an activation: the monsters that its cost is sure to take off the field."""
        return self.held("leaving")

    @property
    def succeeded(self) -> bool:
        return self.result is None or self.result.done

    def player(self, who: Who) -> str:
        return OTHER[self.you] if who == "opponent" else self.you

    def players(self, who: Who) -> tuple[str, ...]:
        return SIDES[who][self.you]

    def includes(self, who: Who, player: str | None) -> bool:
        return who == "either" or (player == self.you) == (who == "you")

    def knows(self, names: Set[str]) -> bool:
        for name in names:
            is_known = self.result is not None if name == LAST_RESULT else name in self.variables
            if not (is_known or name in _BOUND_BY_THEIR_READER):
                return False
        return True

    def held(self, name: str) -> tuple[Card, ...]:
        if name == LAST_RESULT:
            return self.result.cards if self.result else ()
        cards = self.variables.get(name)
        return cards if isinstance(cards, tuple) else ()

    def number(self, name: str) -> int:
        """A variable's number, or how many cards it holds."""
        if name == LAST_RESULT:
            return self.result.amount if self.result else 0
        held = self.variables.get(name, 0)
        return len(held) if isinstance(held, tuple) else int(held)

    def binding(self, name: str, value: Held) -> "Scope":
        variables, result = self.variables, self.result
        if name != LAST_RESULT:
            variables = {**variables, name: value}
        elif isinstance(value, tuple):
            result = Result(bool(value), value, len(value))
        else:
            result = Result(bool(value), self.held(name), value if isinstance(value, int) else 0)
        return Scope(self.card, self.you, self.ability, self.events, variables, self.paying, result)
