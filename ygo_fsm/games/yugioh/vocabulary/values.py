"""Words for numbers."""

from collections.abc import Iterable
from typing import Any, Literal

from ygo_fsm.games.yugioh.engine.characteristics import level, names_of, own_original, stat
from ygo_fsm.games.yugioh.engine.combat import battle_damage, calculate
from ygo_fsm.games.yugioh.engine.grants import in_force
from ygo_fsm.games.yugioh.engine.pipeline import foresee
from ygo_fsm.games.yugioh.engine.summons import tributes_by_level
from ygo_fsm.games.yugioh.engine.zones import monster_room, spell_room
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.events import Damaged, LifeChanged, Moved
from ygo_fsm.games.yugioh.model.facts import Facts
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.model.terms import OPPONENT, YOU, Method, Who
from ygo_fsm.games.yugioh.model.word import Word
from ygo_fsm.games.yugioh.syntax.filters import SELF, Filter
from ygo_fsm.games.yugioh.syntax.triggers import Trigger
from ygo_fsm.games.yugioh.syntax.values import RELATIONS, Amount, Relation, Value, amount
from ygo_fsm.games.yugioh.vocabulary.particulars import as_known


class Stat(Word):
    """The class of `ATK`, `DEF`, `LEVEL` and their like. `ATK <= 1500` is a filter, and `ATK(TARGET)` a number."""

    name: Literal["atk", "defense", "level", "rank", "link"]
    original: bool = False
    on_field: bool = False
    """For a monster that has just left the field, what it had there."""
    own: bool = False
    """What its own text makes it."""
    printed: bool = False

    def is_on(self, facts: Facts) -> bool:
        """An Xyz Monster has no Level, and a Link Monster neither Level nor DEF."""
        size = "link" if "link" in facts.subkinds else "rank" if "xyz" in facts.subkinds else "level"
        return self.name in ("atk", size) or (self.name == "defense" and size != "link")

    def read(self, duel: Duel, card: Card) -> int:
        if self.name in ("rank", "link"):
            return card.facts.level if self.is_on(card.facts) else 0
        if self.on_field and card.last and not card.on_field:
            card = card.but(key=card.last.key)
        if self.name == "level":
            return card.facts.stars if self.original else level(duel, card)
        if self.printed:
            return int(getattr(card.facts, self.name) or 0)
        return own_original(duel, card, self.name) if self.own else stat(duel, card, self.name, self.original)

    def __call__(self, what: Filter) -> Value:
        return Total(self, what)

    def __lt__(self, other: Amount) -> Filter:
        return HasStat(self, "<", other)

    def __le__(self, other: Amount) -> Filter:
        return HasStat(self, "<=", other)

    def __ge__(self, other: Amount) -> Filter:
        return HasStat(self, ">=", other)

    def __gt__(self, other: Amount) -> Filter:
        return HasStat(self, ">", other)

    def equals(self, other: Amount) -> Filter:
        return HasStat(self, "=", other)


class HasStat(Filter):
    """What comparing `ATK`, `DEF` or `LEVEL` makes. Off the field, a printed question mark fits no comparison."""

    stat: Stat
    relation: Relation
    value: Amount

    @property
    def is_printed(self) -> bool:
        return isinstance(self.value, int) and not self.stat.on_field

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return bool(self.narrow(duel, scope, (card,)))

    def narrow(self, duel: Duel, scope: Scope, cards: Iterable[Card]) -> list[Card]:
        stat, holds, bound, found = self.stat, RELATIONS[self.relation], amount(self.value, duel, scope), []
        varies_anywhere = stat.on_field or (stat.name == "level" and in_force(duel, "level"))
        printed, may_lack = "level" if stat.name in ("rank", "link") else stat.name, duel.options.newer_monsters
        for card in cards:
            facts = card.form or card.spec.facts
            if facts.kind == "monster" and (not may_lack or stat.is_on(facts)) and (zone := card.zone) != "spell":
                value = stat.read(duel, card) if zone == "monster" or varies_anywhere else getattr(facts, printed)
                if value is not None and holds(value, bound):
                    found.append(card)
        return found


class Total(Value):
    """What `ATK(...)` makes. Of particular cards that have moved on, it is what they had where they last were known."""

    stat: Stat
    what: Filter

    def of(self, duel: Duel, scope: Scope) -> int:
        total = 0
        for card in as_known(self.what, duel, scope):
            total += self.stat.read(duel, duel.latest(card))
        return total


class Highest(Value):
    """The highest ATK, DEF or Level among some cards."""

    stat: Stat
    what: Filter

    def _each(self, duel: Duel, scope: Scope) -> list[int]:
        return [self.stat.read(duel, card) for card in self.what.cards(duel, scope) if self.stat.is_on(card.facts)]

    def of(self, duel: Duel, scope: Scope) -> int:
        return max(self._each(duel, scope), default=0)


class Lowest(Highest):
    """The lowest ATK, DEF or Level among some cards."""

    def of(self, duel: Duel, scope: Scope) -> int:
        return min(self._each(duel, scope), default=0)


class Times(Value):
    """How often an event has happened in this turn, or in the `last_turn`. Each card of it counts."""

    event: Trigger
    last_turn: bool = False

    @property
    def recalls(self) -> str:
        return f"{self.event.topic}, last turn" if self.last_turn else self.event.topic

    def of(self, duel: Duel, scope: Scope) -> int:
        trigger, events = self.event, duel.history.last_turn if self.last_turn else duel.history.events
        return sum(each.topic == trigger.topic and trigger.matches(duel, scope, each) for each in events)


class Count(Value):
    """How many cards fit."""

    what: Filter
    different_names: bool = False

    def of(self, duel: Duel, scope: Scope) -> int:
        cards = self.what.cards(duel, scope)
        if not self.different_names:
            return len(cards)
        names: set[str] = set()
        for card in cards:
            names.update(names_of(duel, card))
        return len(names)


def _before_moving(cards: Iterable[Card], scope: Scope) -> list[Card]:
    """Those that the effect's event moved are as they were before it."""
    left = {each.card.key: each.before for each in scope.events if isinstance(each, Moved)}
    return [left.get(card.key, card) for card in cards]


class Counters(Value):
    """How many counters of a kind are on some cards; or were, as the effect's event moved them."""

    counter: str
    what: Filter = SELF

    def of(self, duel: Duel, scope: Scope) -> int:
        return sum(card.counters.get(self.counter, 0) for card in _before_moving(self.what.cards(duel, scope), scope))


class Number(Value):
    """A number that a step put in a variable, or how many cards it put there."""

    name: str

    def of(self, duel: Duel, scope: Scope) -> int:
        return scope.number(self.name)

    def reads(self) -> str:
        return self.name


class AsDeclared(Value):
    """What a declaration put `into` a variable."""

    name: str = "declared"

    def of(self, duel: Duel, scope: Scope) -> Any:
        return scope.variables.get(self.name)

    def reads(self) -> str:
        return self.name


class TurnsHere(Value):
    """How many of your turns have begun since a card came to its zone; the most, if several fit.

    One that a starting position does not call `new` came in the turn before.
    """

    what: Filter

    def of(self, duel: Duel, scope: Scope) -> int:
        last = duel.turn if scope.you == duel.turn_player else duel.turn - 1
        arrivals = [card.past.arrived or duel.first_turn - 1 for card in self.what.cards(duel, scope)]
        return max(((last - turn + 1) // 2 for turn in arrivals), default=0)


class AttacksMade(Value):
    """How many attacks a monster has made in this Battle Phase."""

    what: Filter

    def of(self, duel: Duel, scope: Scope) -> int:
        return sum(card.past.attacks for card in self.what.cards(duel, scope) if card.past.attacked == duel.turn)


class MaterialCount(Value):
    """How many materials a monster that an effect knows was Summoned with, if that was by this `method`."""

    what: Filter
    method: Method = "fusion"

    def of(self, duel: Duel, scope: Scope) -> int:
        cards = as_known(self.what, duel, scope)
        return sum(len(card.past.materials) for card in cards if card.past.came_by == self.method)


class EventCount(Value):
    """The class of `HOW_MANY`."""

    def of(self, duel: Duel, scope: Scope) -> int:
        return len(scope.events)


class PaidLastTurn(Value):
    """The class of `PAID_LAST_TURN`."""

    recalls = "life"

    def of(self, duel: Duel, scope: Scope) -> int:
        return duel.paid.get(scope.you, 0)


class NoteOf(Value):
    """A number that `Note` kept on a card. The rules note how many `materials` its Summon used."""

    name: str
    on: Filter = SELF
    before_moving: bool = False
    """Whether it is what the card had as the effect's event moved it."""

    @property
    def note(self) -> str:
        return self.name

    def of(self, duel: Duel, scope: Scope) -> int:
        cards = [duel.live(scope.card) or scope.card] if self.on == SELF else self.on.cards(duel, scope)
        if self.before_moving:
            cards = _before_moving(cards, scope)
        return sum(int(card.notes.get(self.name, 0)) for card in cards)


class ChainLength(Value):
    """The class of `CHAIN_LENGTH`."""

    def of(self, duel: Duel, scope: Scope) -> int:
        return len(duel.chain)


class NormalSummonsMade(Value):
    """The class of `NORMAL_SUMMONS_MADE`."""

    def of(self, duel: Duel, scope: Scope) -> int:
        return duel.history.normal_summons


class DirectAttacksMade(Value):
    """The class of `DIRECT_ATTACKS_MADE`."""

    def of(self, duel: Duel, scope: Scope) -> int:
        return len(duel.history.direct_attackers)


class TributesNeeded(Value):
    """How many Tributes the Levels of some monsters ask for."""

    what: Filter

    def of(self, duel: Duel, scope: Scope) -> int:
        return sum(tributes_by_level(duel, card) for card in self.what.cards(duel, scope))


class MonsterZones(Value):
    """How many Main Monster Zones each player has."""

    def of(self, duel: Duel, scope: Scope) -> int:
        return duel.options.monster_zones


class Life(Value):
    """A player's Life Points."""

    whose: Who

    def of(self, duel: Duel, scope: Scope) -> int:
        return duel.life[scope.player(self.whose)]


class DamageTaken(Value):
    """The class of `THAT_DAMAGE`."""

    def of(self, duel: Duel, scope: Scope) -> int:
        return sum(abs(event.amount) for event in scope.events if isinstance(event, Damaged | LifeChanged))


class DamageDue(Value):
    """The class of `DAMAGE_DUE`. It may be read `before_effects` prevent, change or redirect it."""

    before_effects: bool = False

    def of(self, duel: Duel, scope: Scope) -> int:
        settled = duel.battle.outcome if duel.battle else None
        outcome = settled or calculate(duel)
        damage = battle_damage(duel, outcome) if outcome else None
        if damage and not (settled or self.before_effects):
            damage = foresee(duel, damage)
        return damage.amount if damage and damage.player == scope.you else 0


class FoeAtkInCalculation(Value):
    """The class of `FOE_ATK_IN_CALCULATION`."""

    def of(self, duel: Duel, scope: Scope) -> int:
        battle = duel.battle
        if not battle or not battle.target or not (outcome := battle.outcome or calculate(duel)):
            return 0
        return outcome.against if scope.card.id == battle.attacker.id else outcome.atk


class FreeZones(Value):
    """The class of `FREE_ZONES`."""

    whose: Who
    for_spells: bool = False

    def of(self, duel: Duel, scope: Scope) -> int:
        if self.for_spells:
            return max(0, spell_room(duel, scope.player(self.whose)))
        return max(0, monster_room(duel, scope.player(self.whose), by_control=True))


class PayableLife(Value):
    """The class of `PAYABLE_LIFE`."""

    def of(self, duel: Duel, scope: Scope) -> int:
        return duel.life[scope.you] - (0 if duel.options.may_pay_all_life else 1)


ATK = Stat("atk")
"""A monster's ATK: `ATK <= 1500` is a filter, and `ATK(TARGET)` a number."""
DEF = Stat("defense")
"""A monster's DEF, used as `ATK` is."""
LEVEL = Stat("level")
"""A monster's Level, used as `ATK` is."""
RANK = Stat("rank")
"""An Xyz Monster's Rank, used as `ATK` is."""
LINK_RATING = Stat("link")
"""A Link Monster's rating, used as `ATK` is."""
ORIGINAL_ATK = Stat("atk", original=True)
"""Its ATK before gains and losses."""
ORIGINAL_DEF = Stat("defense", original=True)
"""Its DEF before gains and losses."""
OWN_ORIGINAL_ATK = Stat("atk", original=True, own=True)
"""Its original ATK as its own text makes it, whatever other cards have done."""
PRINTED_ATK = Stat("atk", printed=True)
"""The ATK on the card, a question mark being 0."""
ORIGINAL_LEVEL = Stat("level", original=True)
"""Its printed Level."""
ATK_ON_FIELD = Stat("atk", on_field=True)
"""For a monster that has just left the field, the ATK that it had there."""
YOUR_LIFE = Life(YOU)
"""The Life Points of the effect's player."""
THEIR_LIFE = Life(OPPONENT)
"""The opponent's Life Points."""
THAT_MANY = Number("them")
"""How many cards the last step acted on, or how much damage it dealt."""
AS_DECLARED = AsDeclared()
"""The Type, Attribute, name or Level that was declared, for `Becomes`."""
HOW_MANY = EventCount()
"""How many events the effect answers at once: one for each card."""
PAID_LAST_TURN = PaidLastTurn()
"""The Life Points that you paid in your last turn."""
THAT_DAMAGE = DamageTaken()
"""The amount of the damage, or of the change in Life Points, that the effect answers."""
DAMAGE_DUE = DamageDue()
"""The battle damage that you take from this battle, as things stand."""
FOE_ATK_IN_CALCULATION = FoeAtkInCalculation()
"""The ATK that this card's foe had as damage was calculated, or would have now; its DEF, if it defends with that."""
FREE_ZONES = FreeZones(YOU)
"""How many of your Main Monster Zones are free."""
THEIR_FREE_ZONES = FreeZones(OPPONENT)
"""How many of the opponent's are free."""
FREE_SPELL_ZONES = FreeZones(YOU, for_spells=True)
"""How many of your Spell & Trap Zones are free."""
DIRECT_ATTACKS_MADE = DirectAttacksMade()
"""How many direct attacks have reached the Damage Step in this Battle Phase."""
PAYABLE_LIFE = PayableLife()
"""The most Life Points that this era lets you pay."""
CHAIN_LENGTH = ChainLength()
"""How many links the chain has: as an effect resolves, its own number, and before it is activated, one less."""
NORMAL_SUMMONS_MADE = NormalSummonsMade()
"""How many Normal Summons and Sets the turn player has used in this turn."""
