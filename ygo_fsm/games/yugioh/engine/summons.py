"""What forbids a Summon, and what a successful one tells."""

from collections.abc import Sequence
from functools import cache

from ygo_fsm.games.yugioh.engine.characteristics import level, subkinds_of
from ygo_fsm.games.yugioh.engine.crowding import crowded_out_by, has_other_type
from ygo_fsm.games.yugioh.engine.grants import all_in_force, applies, granted
from ygo_fsm.games.yugioh.engine.triggering import happen
from ygo_fsm.games.yugioh.model.card import Card, Past
from ygo_fsm.games.yugioh.model.duel import Duel, InForce
from ygo_fsm.games.yugioh.model.events import Summoned
from ygo_fsm.games.yugioh.model.history import SummonMade
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.model.terms import SPECIAL_SUMMON, YOU, Method, Who
from ygo_fsm.games.yugioh.syntax.steps import first_impossible
from ygo_fsm.games.yugioh.syntax.values import Condition

_BANS = {"normal": "cannot be_normal_summoned", "flip": "cannot be_flip_summoned"}
SUMMON_BANS = frozenset(
    {"cannot be_summoned", *_BANS.values(), "cannot be_special_summoned", "cannot be_fusion_summoned"}
    | {"summon limit", "one type", "only one", "one of each type"}
)
"""The topics of the grants that can forbid a Summon."""


def tributes_by_level(duel: Duel, card: Card, is_set: bool = False) -> int:
    if (trait := card.spec.traits.get("tributes")) and card.zone != "monster" and (trait.set_alike or not is_set):
        return int(trait.count)
    return 0 if card.zone == "monster" else tributes_for(level(duel, card))


def tributes_for(stars: int) -> int:
    return 2 if stars > 6 else 1 if stars > 4 else 0


def counts_twice(duel: Duel, card: Card, summoned: Card) -> bool:
    if (entry := granted(duel, "can count_as_two_tributes", card)) and entry.grant.for_.test(
        duel, entry.scope, summoned
    ):
        return True
    trait = card.spec.traits.get("two tributes")
    if trait is None or (card.face_up and granted(duel, "negated", card)):
        return False
    return bool(trait.what.test(duel, Scope(card, card.controller), summoned))


def summon_ban(
    duel: Duel, scope: Scope, card: Card, method: Method, face_down: bool = False, to: Who = YOU
) -> InForce | None:
    """What forbids this Summon. A promise that was a card's cost does not bind that card's own effect."""
    grants = all_in_force(duel)
    if SUMMON_BANS.isdisjoint(grants):
        return None
    for topic in ("cannot be_summoned", _BANS.get(method, "cannot be_special_summoned")):
        for entry in grants.get(topic, ()):
            own_promise = entry.scope.paying and entry.scope.card.key == scope.card.key
            if not own_promise and applies(duel, entry, card, scope.you):
                return entry
    if method == "fusion" and (ban := granted(duel, "cannot be_fusion_summoned", card, scope.you)):
        return ban
    for entry in grants.get("summon limit", ()):
        if applies(duel, entry, None, scope.you) and _is_reached(duel, entry, scope.you, method):
            return entry
    for entry in () if face_down else grants.get("one type", ()):
        if has_other_type(duel, scope.player(to), card, entry.grant.aspect):
            return entry
    return None if face_down else crowded_out_by(duel, scope.player(to), card)


def _is_reached(duel: Duel, limit: InForce, player: str, method: Method) -> bool:
    grant = limit.grant
    made = [each for each in duel.history.summons if each.player == player]
    made = [each for each in made if each.since > limit.since or not grant.from_now]
    made = [each for each in made if each.method in SPECIAL_SUMMON or not grant.special_only]
    return bool(len(made) >= grant.count and (method in SPECIAL_SUMMON or not grant.special_only))


def can_be_summoned_again(duel: Duel, card: Card) -> bool:
    """A Gemini monster can, while it is a face-up Normal Monster."""
    is_waiting = card.zone == "monster" and card.face_up and not card.past.summoned_again
    return is_waiting and "gemini" in card.spec.facts.subkinds and "normal" in subkinds_of(duel, card)


def may_follow_tributes(duel: Duel, scope: Scope, method: Method, tributes: Sequence[Card], to: Who = YOU) -> bool:
    """Whether the scope's monster could be Summoned once these, and their Equip Cards, had gone."""
    card = scope.card
    if crowded_out_by(duel, scope.player(to), card):
        return False  # by their rulings, such limits are looked at before the Tributes go
    if "summoned only if" not in card.spec.traits and not summon_ban(duel, scope, card, method, to=to):
        return True
    twin, gone = duel.clone(), {each.key for each in tributes}
    for each in duel.field():
        if each.key in gone or (each.host in gone and each.is_equip):
            twin.relocate(each.but(zone="gone", position=None))
    return not (summon_ban(twin, scope, card, method, to=to) or unmet_condition(twin, scope.you, card, method))


def must_be_summoned_properly(card: Card, method: Method = "special") -> bool:
    """Whether the rules ask for the Summon that the card is made for, before any effect may Summon it."""
    facts = card.spec.facts
    if card.zone in ("graveyard", "banished") or (card.zone == "extra" and card.face_up):
        return not card.proper and (facts.in_extra_deck or "ritual" in facts.subkinds)
    return "ritual" in facts.subkinds and card.zone in ("hand", "deck") and method != "ritual"


def unmet_condition(duel: Duel, player: str, card: Card, method: Method) -> Condition | None:
    """What the monster's own text asks before a Summon of this kind, if that is not so."""
    trait = card.spec.traits.get("summoned only if")
    if trait is None or (trait.methods and method not in trait.methods):
        return None
    return None if trait.condition.holds(duel, Scope(card, player)) else trait.condition


def summoned_past(duel: Duel, method: Method, materials: Sequence[Card]) -> Past:
    """What a monster remembers of its Summon, once the materials have been used."""
    if not materials:
        return _summoned_plainly(method)
    keys = tuple(duel.cards[card.id].key for card in materials)
    kept = materials if "materials" in duel.recalled else ()
    made_of, ids = tuple(card.facts for card in kept), tuple(card.id for card in kept)
    return Past(method=method, came_by=method, materials=keys, made_of=made_of, made_from=ids)


@cache
def _summoned_plainly(method: Method) -> Past:
    return Past(method=method, came_by=method)


def lets_itself_be_summoned(
    duel: Duel, scope: Scope, card: Card, method: Method = "special", face_down: bool = False
) -> bool:
    """Whether the monster's own text and kind allow an effect to Special Summon it."""
    spec = card.spec
    if (
        spec.facts.kind != "monster"
        or card.facts.kind != "monster"
        or card.zone == "monster"
        or must_be_summoned_properly(card, method)
    ):
        return False
    if unmet_condition(duel, scope.you, card, method) and not (
        face_down and spec.traits["summoned only if"].face_up_only
    ):
        return False
    limits = spec.traits.get("special summon")
    if limits and limits.from_graveyard:
        return card.zone != "graveyard" or not first_impossible(duel, scope, limits.from_graveyard)
    return limits is None or method in limits.or_by or bool(limits.condition.holds(duel, scope.binding("it", (card,))))


def can_be_special_summoned(
    duel: Duel, scope: Scope, card: Card, method: Method = "special", face_down: bool = False, to: Who = YOU
) -> bool:
    """By an effect, as opposed to the monster's own procedure."""
    is_willing = lets_itself_be_summoned(duel, scope, card, method, face_down)
    return is_willing and not summon_ban(duel, scope, card, method, face_down, to)


def count_summon(duel: Duel, player: str, method: Method) -> None:
    duel.note_history(
        summons=(
            *duel.history.summons,
            SummonMade(player, method, duel.clock if "summon limit" in duel.recalled else 0),
        )
    )


def arrive(
    duel: Duel,
    player: str,
    cards: Sequence[Card],
    method: Method,
    materials: tuple[Card, ...] = (),
    were: Sequence[Card] = (),
    source: Card | None = None,
) -> None:
    """Monsters that have been placed are now successfully Summoned. `were` has them as they were before."""
    count_summon(duel, player, method)
    before, events = {card.id: card for card in were} if were else {}, []
    for card in cards:
        now = duel.cards[card.id]
        now = now if now.past.summoned == duel.turn else duel.note_past(now, summoned=duel.turn)
        events.append(Summoned(now, player, method, materials, before.get(card.id), source))
    happen(duel, *events)
