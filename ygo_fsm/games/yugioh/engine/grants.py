"""The continuous effects in force, and which of them negate which."""

from collections.abc import Iterable, Sequence
from itertools import product, starmap
from operator import attrgetter
from typing import Any

from ygo_fsm.games.yugioh.model.card import NOTHING, Card
from ygo_fsm.games.yugioh.model.duel import ALL_RANKS, Duel, Grants, InForce
from ygo_fsm.games.yugioh.model.scope import COMPELLED, LENDER, Scope
from ygo_fsm.games.yugioh.model.spec import NO_ABILITY
from ygo_fsm.games.yugioh.model.terms import EITHER, FIELD
from ygo_fsm.games.yugioh.model.under_way import Link
from ygo_fsm.games.yugioh.syntax.filters import SELF, Anything

NO_GRANTS: Grants = {"": []}
"""It is true, so that where a call would be felt, `duel.grants or all_in_force(duel)` spares it."""
_LAYER_SIZE = 1 << 32
_AGE = attrgetter("since")
_EXEMPTIONS = frozenset({"unaffected", "cannot be_negated"})


def all_in_force(duel: Duel) -> Grants:
    grants = duel.grants
    return _derive(duel) if grants is None else grants


def in_force(duel: Duel, topic: str) -> Sequence[InForce]:
    """Oldest first."""
    return (duel.grants or all_in_force(duel)).get(topic, ())


def granted(duel: Duel, topic: str, card: Card | None, player: str | None = None) -> InForce | None:
    """The newest grant on a topic that applies to this card and player."""
    grants = duel.grants or all_in_force(duel)
    if topic in grants:
        for entry in reversed(grants[topic]):
            if applies(duel, entry, card, player):
                return entry
    return None


def ban(duel: Duel, act: str, card: Card, player: str, by: Card) -> InForce | None:
    """What forbids a player to do something to a card with another."""
    for entry in in_force(duel, "cannot " + act):
        if applies(duel, entry, card, player) and (not entry.grant.by or entry.grant.by.test(duel, entry.scope, by)):
            return entry
    return None


def is_known(duel: Duel, card: Card, viewer: str | None) -> bool:
    """As `Card.known_to`, counting the effects that keep cards on show."""
    return card.known_to(viewer) or granted(duel, "shown", card) is not None


def applies(duel: Duel, entry: InForce, card: Card | None, player: str | None = None) -> bool:
    grant, scope = entry.grant, entry.scope
    if player is not None and grant.who != EITHER and not scope.includes(grant.who, player):
        return False
    if card is None:
        if entry.subject is not None or not isinstance(grant.what, Anything):
            return False
    elif entry.subject is not None:
        if entry.subject != card.key:
            return False
    elif not grant.what.test(duel, scope, card) or _is_exempt(duel, entry, card):
        return False
    condition = grant.while_
    if condition is None:
        return True
    return bool(condition.holds(duel, scope.binding("it", (card,)) if card and "it" in condition.needs else scope))


def _is_exempt(duel: Duel, entry: InForce, card: Card) -> bool:
    """A player's promise binds them all the same."""
    if _EXEMPTIONS.isdisjoint(duel.grants or all_in_force(duel)):
        return False
    if not (entry.scope.paying or entry.grant.ignores_immunity) and unaffected(duel, card, entry.scope):
        return True
    return entry.grant.topic == "negated" and granted(duel, "cannot be_negated", card) is not None


def concerned(duel: Duel, entries: Sequence[InForce]) -> list[Card]:
    """The cards on the field, without those that none of these grants could be about."""
    keys = set()
    for entry in entries:
        if entry.subject is None and entry.grant.what is not SELF:
            return duel.field()
        keys.add(entry.scope.card.key if entry.subject is None else entry.subject)
    return [card for card in duel.field() if card.key in keys]


def unaffected(duel: Duel, card: Card, by: Scope) -> InForce | None:
    """What shields a card from another card's effect. Off the field, the grant must name the place."""
    grants = duel.grants
    for entry in (_derive(duel) if grants is None else grants).get("unaffected", ()):
        is_reached = card.on_field or bool(entry.grant.what.places() - set(FIELD))
        if is_reached and _wards_off(duel, entry, by) and applies(duel, entry, card):
            return entry
    return None


def _wards_off(duel: Duel, entry: InForce, effect: Scope) -> bool:
    grant = entry.grant
    if (grant.activated and not effect.ability.starts_chain) or effect.variables.get(COMPELLED):
        return False
    return entry.scope.includes(grant.whose, effect.cause.player) and bool(
        grant.by.test(duel, entry.scope, effect.card)
    )


def keeps_from_negation(duel: Duel, link: Link, part: str) -> InForce | None:
    """What keeps the activation or the effect of a chain link from being negated."""
    for entry in in_force(duel, "unnegatable"):
        if (part == "activation" or entry.grant.effect_too) and entry.grant.link.matches(duel, entry.scope, link.event):
            return entry
    return None


def own_scope(card: Card) -> Scope:
    """That of a card's continuous effects, which know what was declared for it."""
    declared = card.past.declared
    return Scope(card, card.controller, NO_ABILITY, (), NOTHING if declared is None else {"declared": declared})


def _derive(duel: Duel) -> Grants:
    duel.is_tidy = False
    if duel.passing_grants and duel.passing_grants[0] == _circumstances(duel):
        return duel.passing_grants[1]
    entries = _declared(duel)
    entries.sort(key=_AGE)
    index = _index(entries)
    negations, materials = index.get("negated"), duel.zones["A"]["material"] + duel.zones["B"]["material"]
    is_disputed = negations is not None and any(starmap(_could_negate, product(negations, entries)))
    has_lenders = bool(materials) and any(card.spec.has_grants for card in materials)
    duel.is_contested, duel.passing_grants = is_disputed or has_lenders or "effects" in index, None
    if not is_disputed:
        duel.grants = index
        return index
    horizon, duel.horizon = duel.horizon, ALL_RANKS  # what is in force does not depend on who asks
    try:
        grants = _settle_negation(duel, entries, index["negated"])
    finally:
        duel.horizon, duel.grants = horizon, None
    deciding = (
        each.grant
        for each in entries
        if each.rank or each.grant.topic in ("negated", "unaffected", "cannot be_negated")
    )
    if all(_is_steady(grant) for grant in deciding):
        duel.grants = grants
    else:
        duel.passing_grants = (_circumstances(duel), grants)
    return grants


def _could_negate(negation: InForce, entry: InForce) -> bool:
    """A card's own negation spares its other continuous effects."""
    key = entry.scope.card.key
    is_own = negation.can_be_negated and negation.scope.card.key == key
    return entry.can_be_negated and not is_own and negation.subject in (None, key)


def _is_steady(grant: Any) -> bool:
    """A steady negation reads no Level, ATK or DEF, so how those are changed cannot matter to it."""
    return bool(grant.topic in ("level", "stats") or grant.looks_only_at_cards)


def _circumstances(duel: Duel) -> object:
    """All but the cards and the lasting effects, whose changes drop what was worked out."""
    return duel.state, duel.turn, duel.life, duel.history, duel.battle, duel.chain, duel.summoning, duel.recent


def _add(found: list[InForce], declared: Any, scope: Scope, since: int, subject: int | None, negatable: bool) -> None:
    for grant in declared.in_effect:
        layer = grant.layer_number
        found.append(InForce(grant, declared, scope, since, subject, layer and layer * _LAYER_SIZE + since, negatable))


def _declared(duel: Duel) -> list[InForce]:
    """Every grant that would apply if none were negated."""
    found: list[InForce] = []
    for lasting in duel.lasting:
        if lasting.not_before > duel.turn:
            continue
        _add(found, lasting.grant, lasting.scope, lasting.since, lasting.subject, False)
        if (name := getattr(lasting.grant, "copies", None)) and (card := duel.by_key(lasting.subject)):
            for grant in () if card.status or lasting.grant.once else duel.rules.spec(name).grants:
                _add(found, grant, own_scope(card), lasting.since, None, True)
    for zones in duel.zones.values():
        for card in zones["monster"] + zones["spell"] + zones["field_spell"]:
            if card.spec.has_grants and not card.status and card.position != "set":
                scope = own_scope(card)
                for grant in _face_up_grants(card):
                    _add(found, grant, scope, card.since, None, "cannot be negated" not in card.spec.traits)
    for card_id in duel.granting_elsewhere:
        card = duel.cards[card_id]
        if card.zone == "material":
            _add_lent(found, duel, card)
            continue
        for places, grant in card.spec.zone_grants:
            if ("set" in places and card.zone == "monster") if card.position == "set" else card.zone in places:
                since = 0 if grant.in_effect[0].layer_number else card.since  # what a card is by itself comes first
                _add(found, grant, own_scope(card), since, None, False)
    return found


def _add_lent(found: list[InForce], duel: Duel, material: Card) -> None:
    """They are the effects of the monster that holds it, and are negated with that."""
    terms, holder = material.spec.traits.get("as material"), duel.by_key(material.host)
    if terms and holder and holder.face_up and holder.status != "summoning" and _suits(duel, terms, holder):
        scope = Scope(holder, holder.controller, variables={LENDER: material.key})
        for places, grant in material.spec.zone_grants:
            if "material" in places:
                _add(found, grant, scope, material.key, holder.key, grant.topic != "effects")


def _suits(duel: Duel, terms: Any, holder: Card) -> bool:
    """As it is printed: the grants that could change it are just being worked out."""
    duel.grants = {}
    try:
        return bool(terms.holder.test(duel, own_scope(holder), holder))
    finally:
        duel.grants = None


def _face_up_grants(card: Card) -> Sequence[Any]:
    if card.past.absorbed or (card.form and not card.is_trap_monster):
        return ()
    return card.spec.equip_grants if card.zone == "spell" and card.spec.facts.kind == "monster" else card.spec.grants


def _index(entries: Iterable[InForce]) -> Grants:
    index: dict[str, list[InForce]] = {}
    for entry in entries:
        index.setdefault(entry.grant.filed_under, []).append(entry)
    return index or NO_GRANTS


def _settle_negation(duel: Duel, entries: list[InForce], negations: list[InForce]) -> Grants:
    """The oldest negation that is not itself negated takes hold, and ends those that it negates; and so on.

    So Jinzo under Skill Drain does nothing, until a Royal Decree negates Skill Drain: then Jinzo negates both.
    """
    holding: list[InForce] = []
    others = [entry for entry in entries if entry.grant.topic != "negated"]

    def is_negated(entry: InForce) -> bool:
        return any(_could_negate(each, entry) and applies(duel, each, entry.scope.card) for each in holding)

    duel.grants = _index(others)
    for _ in range(len(negations) ** 2 + 1):  # a bound for cards that would take turns without end
        taken = set(map(id, holding))
        newcomer = next((each for each in negations if id(each) not in taken and not is_negated(each)), None)
        if newcomer is None:
            break
        holding.append(newcomer)
        holding = [each for each in holding if each is newcomer or not is_negated(each)]
        duel.grants = _index(others)  # a card keeps its immunity against the very effect that would negate it
        duel.grants = _index([each for each in others if not is_negated(each)])
    return {**duel.grants, "negated": sorted(holding, key=_AGE)}
