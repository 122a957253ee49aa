"""Continuous effects that change a rule of the duel, and not a card."""

from collections.abc import Sequence
from dataclasses import field
from functools import cached_property
from typing import Literal

from ygo_fsm.games.yugioh.model.terms import EITHER
from ygo_fsm.games.yugioh.syntax.filters import ANY, Filter
from ygo_fsm.games.yugioh.syntax.grants import Grant
from ygo_fsm.games.yugioh.syntax.steps import Step
from ygo_fsm.games.yugioh.syntax.values import Amount
from ygo_fsm.games.yugioh.vocabulary.particulars import TopOfDeck


class Costs(Grant):
    """`who` must do the steps, as a cost, to do something with such a card, which is `IT`."""

    act: Literal["attack", "play_from_hand", "activate", "summon_from_hand"]
    steps: Sequence[Step]

    @cached_property
    def topic(self) -> str:
        return f"cost to {self.act}"


class MayPayInstead(Grant):
    """Where the effect of such a card costs `who` Life Points, which they could pay, they may do the steps instead."""

    topic = "may replace payment"
    steps: Sequence[Step]


class FusesFrom(Grant):
    """`who` may take Fusion Materials from `among` other cards, unless the effect takes them from the Deck alone.

    If they do, all the materials are banished, and are `Noted("was banished as Fusion Material")`.
    """

    topic = "fuses from"
    among: Filter
    what: Filter = field(default=ANY, kw_only=True)


class RepeatsBattlePhase(Grant):
    """What `RepeatNextBattlePhase` puts in force."""

    topic = "repeats battle phase"
    what: Filter = field(default=ANY, kw_only=True)


class HandLimit(Grant):
    """`who` may keep so many cards at the end of the turn. The newest such effect decides."""

    topic = "hand limit"
    count: int
    what: Filter = field(default=ANY, kw_only=True)


class Shown(Grant):
    """Both players see it, though it is in a hand or a Deck."""

    topic = "shown"


class Wins(Grant):
    """You win the duel as soon as `while_` holds between moves and chain links. If both players do, it is a draw."""

    topic = "wins"


class GainsReversed(Grant):
    """What would add to ATK or DEF takes from it, and the other way round."""

    topic = "reversed"


class Label(Grant):
    """Does nothing itself, but makes a card fit `Labelled(name)` in another declaration. The name reads as "it ..."."""

    name: str

    @cached_property
    def topic(self) -> str:
        return f"label {self.name}"


class CardLimit(Grant):
    """`who` may have so many cards on the field, and gives up any more; or may play `monsters_only` up to so many."""

    topic = "card limit"
    count: Amount
    monsters_only: bool = False
    what: Filter = field(default=ANY, kw_only=True)


class OneType(Grant):
    """Each player's face-up monsters must be of one Type, or of one Attribute."""

    topic = "one type"
    aspect: Literal["type", "attribute"] = "type"
    what: Filter = field(default=ANY, kw_only=True)


class OneOfEachType(Grant):
    """Each player may have only one face-up monster of each Type, and sends any more to the Graveyard."""

    topic = "one of each type"
    what: Filter = field(default=ANY, kw_only=True)


class OnlyOne(Grant):
    """You can control only one face-up monster that fits. A second cannot be Summoned, and is destroyed if it comes."""

    topic = "only one"
    on_both_sides: bool = False


class SummonLimit(Grant):
    """`who` may make so many Summons a turn. With `from_now`, those before this card took effect do not count."""

    topic = recalls = "summon limit"
    count: int
    special_only: bool = False
    from_now: bool = False
    what: Filter = field(default=ANY, kw_only=True)


class LendsCounters(Grant):
    """Once a turn, the counters that a cost of yours removes may all come from this card instead."""

    topic = "lends counters"
    counter: str


class DrawsForTurn(Grant):
    """`who` draws so many cards as their draw for the turn."""

    topic = "draws for turn"
    count: Amount
    what: Filter = field(default=ANY, kw_only=True)


class OwnersControl(Grant):
    """It goes back to its owner, and whatever kept it away has ended."""

    topic = "owners control"


class Turned(Grant):
    """The class that `DecksTurnedOver` stands for."""

    topic = "decks turned"


class DecksTurnedOver(Grant):
    """Both Decks lie upside down, so that their order is reversed and their top cards show."""

    def stands_for(self) -> Sequence[Grant]:
        return [Turned(), Shown(what=TopOfDeck(1, EITHER))]


class Retry(Grant):
    """You may have the coins or dice of `who` thrown again."""

    chance: Literal["coin", "die"]
    limit: Literal["turn", "turn_by_name", "once"]
    what: Filter = field(default=ANY, kw_only=True)

    @cached_property
    def topic(self) -> str:
        return f"retry {self.chance}"
