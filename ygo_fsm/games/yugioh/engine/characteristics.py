"""What a card is now: its printed facts, changed by the grants in force, layer by layer.

Nothing is ever added and later taken off. While one grant's terms are read, only earlier layers count, and the older
grants of its own layer; so no reading can come back to itself.
"""

from collections.abc import Iterator, Set
from typing import Any, Literal

from ygo_fsm.games.yugioh.engine.grants import all_in_force, applies, granted, in_force
from ygo_fsm.games.yugioh.model.card import Card, Characteristics
from ygo_fsm.games.yugioh.model.duel import Duel, InForce
from ygo_fsm.games.yugioh.syntax.grants import LAYERS
from ygo_fsm.games.yugioh.syntax.values import Value

StatName = Literal["atk", "defense"]
_NORMAL_OR_EFFECT = frozenset({"normal", "effect"})
_STAT_WORDS = {
    "original": "original becomes {}",
    "added": "{:+}",
    "halved": "halved",
    "halved_now": "halved",
    "added_last": "{:+}",
    "at_most": "at most {}",
}
_LAST_LAYERS = ("added_last", "final", "at_most")


def changes(duel: Duel, card: Card, topic: str, field: str = "to") -> Iterator[tuple[InForce, Any]]:
    """The grants that change one characteristic of a card, oldest first, each with the value of its `field`."""
    if card.position == "set":
        return
    for entry in in_force(duel, topic):
        if entry.subject is not None and entry.subject != card.key:
            continue
        grant, horizon = entry.grant, duel.horizon
        value = getattr(grant, field)
        if value is None or entry.rank >= horizon:
            continue
        if not (card.position or entry.subject is not None or grant.what.names_a_place()):
            continue
        duel.horizon = entry.rank
        try:
            if not applies(duel, entry, card):
                continue
            if isinstance(value, Value):
                value = value.of(duel, entry.scope.binding("it", (card,)) if "it" in value.needs else entry.scope)
        finally:
            duel.horizon = horizon
        if value is not None:
            yield entry, value


def _left_with(card: Card) -> Characteristics | None:
    last = card.last
    return last if last and last.key == card.key else None


def _model(duel: Duel, card: Card) -> Card | None:
    """The monster that it `Mirrors`."""
    return duel.by_key(card.host) if card.zone == "monster" and granted(duel, "mirrors", card) else None


def name_of(duel: Duel, card: Card) -> str:
    if card.last and (last := _left_with(card)):
        return last.name
    name = card.spec.known_as
    if "name" in (duel.grants or all_in_force(duel)):
        for _, value in changes(duel, card, "name"):
            name = value
    return name


def names_of(duel: Duel, card: Card) -> tuple[str, ...]:
    name = name_of(duel, card)
    return (name, card.spec.also_named) if card.spec.also_named else (name,)


def subkinds_of(duel: Duel, card: Card) -> Set[str]:
    if card.last and (last := _left_with(card)):
        return frozenset(last.subkinds)
    subkinds = (card.form or card.spec.facts).subkinds
    if "subkind" in (duel.grants or all_in_force(duel)):
        for _, value in changes(duel, card, "subkind"):
            subkinds = (subkinds - _NORMAL_OR_EFFECT if value in _NORMAL_OR_EFFECT else subkinds) | {value}
    return subkinds


def _one_or_more(duel: Duel, card: Card, aspect: str, printed: str) -> tuple[str, ...]:
    if not printed or card.zone == "spell":
        return ()
    if card.host is not None and (model := _model(duel, card)):
        return _one_or_more(duel, model, aspect, getattr(model.facts, aspect))
    found: tuple[str, ...] = (printed,)
    if in_force(duel, aspect):
        for entry, value in changes(duel, card, aspect):
            found = (*found, value) if entry.grant.as_well else (value,)
    return found


def types_of(duel: Duel, card: Card) -> tuple[str, ...]:
    if card.last and (last := _left_with(card)):
        return last.types
    return _one_or_more(duel, card, "type", (card.form or card.spec.facts).type)


def attributes_of(duel: Duel, card: Card) -> tuple[str, ...]:
    if card.last and (last := _left_with(card)):
        return last.attributes
    return _one_or_more(duel, card, "attribute", (card.form or card.spec.facts).attribute)


def has_attribute(duel: Duel, card: Card, attribute: str) -> bool:
    return attribute in attributes_of(duel, card)


def level(duel: Duel, card: Card) -> int:
    if card.last and (last := _left_with(card)):
        return last.level
    if card.host is not None and (model := _model(duel, card)):
        return level(duel, model)
    stars = (card.form or card.spec.facts).stars
    if stars and "level" in (duel.grants or all_in_force(duel)):
        for entry, value in changes(duel, card, "level"):
            stars = max(1, stars + value if entry.grant.as_well else value)
    return stars


def scale(duel: Duel, card: Card) -> int:
    found: int = next((value for _, value in reversed([*changes(duel, card, "scale")])), card.facts.scale)
    return found


def stat(
    duel: Duel,
    card: Card,
    name: StatName,
    original: bool = False,
    parts: list[str] | None = None,
    without: int | None = None,
) -> int:
    """ATK or DEF. `parts` collects how it adds up. It may be read `without` the effects of the card of a key."""
    if card.last and (last := _left_with(card)):
        return int(getattr(last, f"original_{name}" if original else name))
    if card.host is not None and (model := _model(duel, card)):
        return stat(duel, model, name, original, parts)
    base: int = getattr(card.form or card.spec.facts, name) or 0
    if parts is not None:
        parts.append(f"{base} printed")
    if card.zone != "monster" or not in_force(duel, "stats") or (name == "defense" and card.is_link):
        return base
    start, fixed, bonus, halvings, late = None, None, 0, 0, []
    for entry, value in changes(duel, card, "stats", name):
        layer = entry.grant.layer
        if without is not None and entry.scope.card.key == without:
            continue
        if layer == "original":
            base, fixed, start = value, None, None if entry.subject is None else start
        elif original:
            continue
        elif layer == "added":
            value = -value if in_force(duel, "reversed") else value
            bonus += value
        elif layer == "fixed":
            fixed, bonus = value, 0
        elif layer == "halved_now":
            fixed, bonus = _half(_first(fixed, start, base) + bonus), 0
        elif layer == "base":
            start = value
        elif layer == "halved":
            halvings += 1
        else:
            late.append((_LAST_LAYERS.index(layer), value))
        if parts is not None:
            parts.append(f"{_STAT_WORDS.get(layer, 'becomes {}').format(value)} by {entry.scope.card}")
    total = max(0, _first(fixed, start, base) + bonus)
    for _ in range(halvings):
        total = _half(total)
    for place, value in sorted(late, key=lambda each: each[0]) if late else ():
        total = (total + value, value, min(total, value))[place]
    return max(0, total)


def _first(fixed: int | None, start: int | None, base: int) -> int:
    return fixed if fixed is not None else base if start is None else start


def _half(value: int) -> int:
    return -(-max(0, value) // 2)


def own_original(duel: Duel, card: Card, name: StatName) -> int:
    """Its original ATK or DEF as no other card had changed it."""
    found = changes(duel, card, "stats", name) if card.zone == "monster" else ()
    own = [value for each, value in found if each.grant.layer == "original" and each.scope.card.key == card.key]
    return int(own[-1] if own else getattr(card.facts, name) or 0)


def last_known(duel: Duel, card: Card) -> Characteristics | None:
    """For a monster that is about to leave the field; None if it is as printed anyway."""
    if card.zone != "monster" or card.position == "set":
        return None
    for topic in all_in_force(duel):
        if topic in LAYERS and _is_changed(duel, card, topic):
            return _as_it_is(duel, card)
    return _as_it_is(duel, card) if card.form else None


def _as_it_is(duel: Duel, card: Card) -> Characteristics:
    stats = [stat(duel, card, name, original) for original in (False, True) for name in _STAT_NAMES]
    kinds = tuple(sorted(subkinds_of(duel, card))), types_of(duel, card), attributes_of(duel, card)
    return Characteristics(card.key, name_of(duel, card), *kinds, level(duel, card), *stats)


_STAT_NAMES: tuple[StatName, ...] = ("atk", "defense")


def _is_changed(duel: Duel, card: Card, topic: str) -> bool:
    return any(any(changes(duel, card, topic, field)) for field in (_STAT_NAMES if topic == "stats" else ("to",)))
