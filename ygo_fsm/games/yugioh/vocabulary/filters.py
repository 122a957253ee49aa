"""Filters on what a card is, how it lies and where it is."""

from collections.abc import Iterable, Sequence
from typing import Literal

from ygo_fsm.games.yugioh.engine.characteristics import attributes_of, level, name_of, names_of, subkinds_of, types_of
from ygo_fsm.games.yugioh.engine.grants import granted, in_force
from ygo_fsm.games.yugioh.engine.zones import can_change_control
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.events import CardEvent, Moved
from ygo_fsm.games.yugioh.model.facts import in_archetype
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.model.terms import EITHER, FIELD, OPPONENT, OTHER, SIDES, YOU, Stance, Who, Zone
from ygo_fsm.games.yugioh.syntax.filters import SELF, Filter
from ygo_fsm.games.yugioh.syntax.values import Amount, Condition, amount


class Kind(Filter):
    """Monsters, Spells or Traps. A monster that is an Equip Card is a Spell, and a Trap Monster is both."""

    steady = is_printed = True
    kinds: tuple[Literal["monster", "spell", "trap"], ...]

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        if not card.form and card.zone != "spell":
            return card.spec.facts.kind in self.kinds
        return card.kind in self.kinds or (card.is_trap_monster and "trap" in self.kinds)

    def narrow(self, duel: Duel, scope: Scope, cards: Iterable[Card]) -> list[Card]:
        kinds, found = self.kinds, []
        for card in cards:
            if self.test(duel, scope, card) if card.form or card.zone == "spell" else card.spec.facts.kind in kinds:
                found.append(card)
        return found

    def merged_into(self, source: Filter | None) -> Filter | None:
        if self.kinds != ("monster",):
            return None
        if source is None:
            return _Monsters()
        return In(("monster",), source.whose) if isinstance(source, In) and source.zones == FIELD else None


class _Monsters(Filter, abstract=True):
    """Those on the field, the turn player's first."""

    def cards(self, duel: Duel, scope: Scope) -> list[Card]:
        found = [*duel.zones[duel.turn_player]["monster"], *duel.zones[OTHER[duel.turn_player]]["monster"]]
        return [card for card in found if card.status != "summoning"] if duel.summoning else found


class Quality(Filter, abstract=True):
    """A characteristic, as it now is, that is one of several."""

    steady = is_printed = True
    among: tuple[str, ...]


class Subkind(Quality):
    """What `subkind` makes."""

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        if card.past.as_spell:
            return card.face_up and ("pendulum" if card.is_scale else "continuous") in self.among
        if card.zone == "spell" and card.facts.kind == "monster":
            return "equip" in self.among or ("token" in self.among and card.spec.is_token)
        if card.host is not None and card.is_equip and "equip" in self.among:
            return True
        if card.is_trap_monster and "continuous" in self.among:
            return True
        return not subkinds_of(duel, card).isdisjoint(self.among)

    def narrow(self, duel: Duel, scope: Scope, cards: Iterable[Card]) -> list[Card]:
        among, may_vary, found = self.among, in_force(duel, "subkind"), []
        for card in cards:
            if may_vary or card.form or card.last or card.zone == "spell" or card.past.as_spell:
                if self.test(duel, scope, card):
                    found.append(card)
            elif not card.spec.facts.subkinds.isdisjoint(among):
                found.append(card)
        return found


class OfType(Quality):
    """What `of_type` makes."""

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        types = types_of(duel, card)
        return types[0] in self.among if len(types) == 1 else any(each in self.among for each in types)

    def narrow(self, duel: Duel, scope: Scope, cards: Iterable[Card]) -> list[Card]:
        if in_force(duel, "type"):
            return super().narrow(duel, scope, cards)
        return [card for card in cards if (card.form or card.spec.facts).type in self.among and card.zone != "spell"]


class OfAttribute(Quality):
    """What `attribute` makes."""

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        found = attributes_of(duel, card)
        return found[0] in self.among if len(found) == 1 else any(each in self.among for each in found)

    def narrow(self, duel: Duel, scope: Scope, cards: Iterable[Card]) -> list[Card]:
        if in_force(duel, "attribute"):
            return super().narrow(duel, scope, cards)
        return [
            card for card in cards if (card.form or card.spec.facts).attribute in self.among and card.zone != "spell"
        ]


class NonAttribute(Filter):
    """A monster with several Attributes fits if any of them is another, which `~attribute(...)` would not allow."""

    name: str

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return any(each != self.name for each in attributes_of(duel, card))


class Named(Filter):
    """Has this name now."""

    steady = is_printed = True
    name: str

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return self.name in (name_of(duel, card), card.spec.also_named)

    def narrow(self, duel: Duel, scope: Scope, cards: Iterable[Card]) -> list[Card]:
        if in_force(duel, "name"):
            return super().narrow(duel, scope, cards)
        return [card for card in cards if self.name in (card.spec.known_as, card.spec.also_named)]


class Archetype(Filter):
    """Belongs, by its present name, to an archetype of `data/archetypes.tsv`; or has these words in its name."""

    steady = is_printed = True
    name: str

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return in_archetype(name_of(duel, card), self.name)

    def narrow(self, duel: Duel, scope: Scope, cards: Iterable[Card]) -> list[Card]:
        if in_force(duel, "name"):
            return super().narrow(duel, scope, cards)
        return [card for card in cards if in_archetype(name_of(duel, card) if card.last else card.spec.name, self.name)]


class Like(Filter):
    """Shares a characteristic with the cards of a variable or `that` of the event, or has the declared one."""

    aspect: Literal["name", "type", "kind", "subkind", "attribute", "level", "series"]
    """A `series` is a name without its "LV" and number."""
    variable: str
    as_printed: bool = False
    """Whether those cards count as they are printed."""

    def _of(self, duel: Duel, card: Card) -> Sequence[int | str]:
        if self.aspect in ("type", "attribute"):
            return types_of(duel, card) if self.aspect == "type" else attributes_of(duel, card)
        if self.aspect == "level":
            return (level(duel, card),) if card.kind == "monster" and card.facts.stars else ()
        if self.aspect == "series":
            return (name_of(duel, card).partition(" LV")[0],)
        if self.aspect == "subkind":
            return [each.title() for each in subkinds_of(duel, card)]
        return names_of(duel, card) if self.aspect == "name" else (card.kind,)

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        models = scope.held(self.variable)
        if self.variable == "that":
            models = tuple(event.card for event in scope.events if isinstance(event, CardEvent))
        read = map(_as_printed if self.as_printed else duel.latest, models)
        wanted: list[object] = [each for one in read for each in self._of(duel, one)]
        wanted = wanted or [scope.variables.get(self.variable)]
        return any(each in wanted for each in self._of(duel, card))

    def reads(self) -> str | None:
        return None if self.variable == "that" else self.variable


class Printed(Filter):
    """Fits a filter as it is printed, whatever effects have made of it."""

    what: Filter

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return self.what.test(duel, scope, _as_printed(card))


def _as_printed(card: Card) -> Card:
    return Card(card.id, -1, card.spec, card.owner, card.controller, "gone")


class Titled(Named):
    """Has this name printed on it, though it is `AlwaysNamed` another."""

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return card.spec.name == self.name

    def narrow(self, duel: Duel, scope: Scope, cards: Iterable[Card]) -> list[Card]:
        return [card for card in cards if self.test(duel, scope, card)]


class NamedAfter(Filter):
    """Has within its name that of a card of a variable."""

    variable: str

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return any(each.name in name_of(duel, card) for each in scope.held(self.variable))

    def reads(self) -> str:
        return self.variable


class Standing(Filter):
    """The class of `face_up`, `face_down`, `in_attack` and `in_defense`."""

    steady = True
    positions: tuple[Stance, ...]
    words: str

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        if card.past.lies_in_attack and self.positions != ("set",):
            return "attack" in self.positions and "defense" not in self.positions
        return card.position in self.positions

    def narrow(self, duel: Duel, scope: Scope, cards: Iterable[Card]) -> list[Card]:
        positions, found = self.positions, []
        for card in cards:
            if self.test(duel, scope, card) if card.past.lies_in_attack else card.position in positions:
                found.append(card)
        return found


class In(Filter):
    """Is in one of these zones. `your`, `opponents` and `anyones` are shorter."""

    steady = True
    zones: tuple[Zone, ...]
    whose: Who = EITHER

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return card.zone in self.zones and scope.includes(self.whose, card.controller)

    def names_a_place(self) -> bool:
        return True

    def places(self) -> frozenset[Zone]:
        return frozenset(self.zones)

    def pile(self) -> tuple[Who, Zone] | None:
        is_one = len(self.zones) == 1 and self.whose != EITHER and self.zones[0] not in FIELD
        return (self.whose, self.zones[0]) if is_one else None

    def cards(self, duel: Duel, scope: Scope) -> list[Card]:
        found: list[Card] = []
        for player in SIDES[self.whose][scope.you]:
            zones = duel.zones[player]
            for zone in self.zones:
                found += zones[zone]
        return [card for card in found if card.status != "summoning"] if duel.summoning else found


class OnTheirSide(Filter):
    """The class of `their_side`."""

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return card.controller != scope.you


class OwnedBy(Filter):
    """Is owned by a player, whoever has it now."""

    steady = True
    who: Who

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return scope.includes(self.who, card.owner)


class InSlot(Filter):
    """Is in the zone of a number, from its controller's left."""

    number: Amount

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return card.slot == amount(self.number, duel, scope)


class Labelled(Filter):
    """A `Label` of this name applies to it."""

    name: str

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return granted(duel, f"label {self.name}", card) is not None


class FitsOn(Filter):
    """Is a card that could, by its own text, be equipped to a monster that fits."""

    costly = True
    what: Filter
    another: bool = False
    """Whether its present monster does not count."""

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        hosts = card.spec.traits.get("hosts")
        if hosts is None or card.past.absorbed:
            return False
        own = Scope(card, card.controller if card.on_field else scope.you)
        others = (host for host in self.what.cards(duel, scope) if not (self.another and host.key == card.host))
        return any(host.face_up and hosts.test(duel, own, host) for host in others)


class AttachedTo(Filter):
    """Is equipped or bound to a monster that fits."""

    steady = True
    what: Filter

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        host = duel.by_key(card.host) if card.host is not None and card.on_field else None
        return host is not None and self.what.test(duel, scope, host)


class Attached(Filter):
    """The class of `attached`."""

    steady = True

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return card.host == scope.card.key and card.on_field


class BoundToThat(Filter):
    """The class of `bound_to_that`."""

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return any(isinstance(event, Moved) and event.before.key == card.host for event in scope.events)


class Absorbed(Filter):
    """The class of `absorbed`."""

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return card.host == scope.card.key and bool(card.past.absorbed)


class MaterialOf(Filter):
    """Is attached to a monster as its material."""

    what: Filter = SELF

    def names_a_place(self) -> bool:
        return True

    def places(self) -> frozenset[Zone]:
        return frozenset({"material"})

    def cards(self, duel: Duel, scope: Scope) -> list[Card]:
        return [card for holder in self.what.cards(duel, scope) for card in duel.materials(holder)]

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return card.zone == "material" and any(each.key == card.key for each in self.cards(duel, scope))


class NormalSummonable(Filter):
    """The class of `can_be_normal_summoned`."""

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        facts, limit = card.spec.facts, card.spec.traits.get("no normal summon")
        is_special = facts.in_extra_deck or not facts.subkinds.isdisjoint(("special_summon", "ritual", "token"))
        return facts.kind == "monster" and not is_special and (limit is None or limit.may_be_set)


class CanChangeSides(Filter):
    """The class of `can_change_sides`."""

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return can_change_control(duel, card)


class Called(Filter):
    """A filter under a few words of its own, where its parts would read badly: one adjective, or a phrase."""

    steady = True
    what: Filter
    words: str

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return self.what.test(duel, scope, card)


class Such(Filter):
    """Makes a condition true, which speaks of the card as `IT`."""

    costly = True
    condition: Condition

    def test(self, duel: Duel, scope: Scope, card: Card) -> bool:
        return self.condition.holds(duel, scope.binding("it", (card,)))


class Suitable(Such):
    """As `Such`, to rule out a choice with which the effect could not go on. It reads as just "suitable"."""


def subkind(*among: str) -> Filter:
    """Is now one of these, such as `effect`, `flip`, `tuner`, `fusion`, `equip` or `counter`."""
    return Subkind(among)


def of_type(*among: str) -> Filter:
    """Is a monster that now has one of these Types."""
    return OfType(among)


def attribute(*among: str) -> Filter:
    """Is a monster that now has one of these Attributes."""
    return OfAttribute(among)


def your(*zones: Zone) -> Filter:
    """Is in one of these zones of the effect's player. Zones side by side are one place."""
    return In(zones, YOU)


def opponents(*zones: Zone) -> Filter:
    """Is in one of these zones of the opponent."""
    return In(zones, OPPONENT)


def anyones(*zones: Zone) -> Filter:
    """Is in one of these zones of either player."""
    return In(zones)


monster = Kind(("monster",))
"""Is a monster."""
spell = Kind(("spell",))
"""Is a Spell."""
trap = Kind(("trap",))
"""Is a Trap."""
spell_or_trap = Kind(("spell", "trap"))
"""Is a Spell or a Trap."""
face_up = Standing(("attack", "defense", "face_up"), "face-up")
"""Is face-up on the field."""
face_down = Standing(("set",), "face-down")
"""Is face-down on the field."""
in_attack = Standing(("attack",), "Attack Position")
"""Is in Attack Position."""
in_defense = Standing(("defense", "set"), "Defense Position")
"""Is in Defense Position, face-up or face-down."""
on_field = anyones(*FIELD)
"""Is on either side of the field."""
yours = your(*FIELD)
"""Is on the field of the effect's player."""
theirs = opponents(*FIELD)
"""Is on the opponent's field."""
their_side = OnTheirSide()
"""Is the opponent's, wherever it is."""
other = ~SELF
"""Is not this card."""
attached = Attached()
"""Is equipped or bound to this card."""
bound_to_that = BoundToThat()
"""Was equipped or bound to the card that has just moved."""
absorbed = Absorbed()
"""Is a monster that an effect other than its own has equipped to this card."""
can_be_normal_summoned = NormalSummonable()
"""Is a monster that can be Normal Summoned or Set."""
can_change_sides = CanChangeSides()
"""Is a monster whose control can change."""
