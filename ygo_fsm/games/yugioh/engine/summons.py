"""What forbids a Summon, and what a successful one tells."""

from collections.abc import Sequence

from ygo_fsm.games.yugioh.engine.characteristics import level
from ygo_fsm.games.yugioh.engine.grants import all_in_force, applies
from ygo_fsm.games.yugioh.engine.triggering import happen
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel, InForce
from ygo_fsm.games.yugioh.model.events import Summoned
from ygo_fsm.games.yugioh.model.history import SummonMade
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.model.terms import Method
from ygo_fsm.games.yugioh.syntax.values import Condition

_BANS = {"normal": "cannot be_normal_summoned", "flip": "cannot be_flip_summoned"}


def tributes_by_level(duel: Duel, card: Card) -> int:
    stars = 0 if card.zone == "monster" else level(duel, card)
    return 2 if stars > 6 else 1 if stars > 4 else 0


def summon_ban(duel: Duel, scope: Scope, card: Card, method: Method) -> InForce | None:
    """What forbids this Summon. A promise that was a card's cost does not bind that card's own effect."""
    grants = all_in_force(duel)
    for topic in ("cannot be_summoned", _BANS.get(method, "cannot be_special_summoned")):
        for entry in grants.get(topic, ()):
            own_promise = entry.scope.paying and entry.scope.card.key == scope.card.key
            if not own_promise and applies(duel, entry, card, scope.you):
                return entry
    return None


def must_be_summoned_properly(card: Card, method: Method = "special") -> bool:
    """Whether the rules ask for the Summon that the card is made for, before any effect may Summon it."""
    facts = card.spec.facts
    if card.zone in ("graveyard", "banished"):
        return not card.proper and (facts.in_extra_deck or "ritual" in facts.subkinds)
    return "ritual" in facts.subkinds and card.zone in ("hand", "deck") and method != "ritual"


def unmet_condition(duel: Duel, player: str, card: Card, method: Method) -> Condition | None:
    """What the monster's own text asks before a Summon of this kind, if that is not so."""
    trait = card.spec.traits.get("summoned only if")
    if trait is None or (trait.methods and method not in trait.methods):
        return None
    return None if trait.condition.holds(duel, Scope(card, player)) else trait.condition


def keys_after_use(duel: Duel, materials: Sequence[Card]) -> tuple[int, ...]:
    return tuple(duel.cards[card.id].key for card in materials)


def lets_itself_be_summoned(duel: Duel, scope: Scope, card: Card, method: Method = "special") -> bool:
    """Whether the monster's own text and kind allow an effect to Special Summon it."""
    spec = card.spec
    if (
        spec.facts.kind != "monster"
        or card.facts.kind != "monster"
        or card.zone == "monster"
        or must_be_summoned_properly(card, method)
    ):
        return False
    if unmet_condition(duel, scope.you, card, method):
        return False
    limits = spec.traits.get("special summon")
    return limits is None or method in limits.or_by or bool(limits.condition.holds(duel, scope.binding("it", (card,))))


def can_be_special_summoned(duel: Duel, scope: Scope, card: Card, method: Method = "special") -> bool:
    """By an effect, as opposed to the monster's own procedure."""
    return lets_itself_be_summoned(duel, scope, card, method) and not summon_ban(duel, scope, card, method)


def count_summon(duel: Duel, player: str, method: Method) -> None:
    duel.note_history(summons=(*duel.history.summons, SummonMade(player, method)))


def arrive(duel: Duel, player: str, cards: Sequence[Card], method: Method, materials: tuple[Card, ...] = ()) -> None:
    """Monsters that have been placed are now successfully Summoned."""
    count_summon(duel, player, method)
    happen(duel, *(Summoned(card, player, method, materials) for card in cards))
