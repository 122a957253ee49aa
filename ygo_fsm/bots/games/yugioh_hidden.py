"""Deals afresh the cards that one player cannot see, for a bot that searches.

The player knows their own deck list, and so which cards are left in their Deck. They do not know the opponent's: its
unseen cards are guessed from those that it has shown, from the player's own list, and from the format's staples.
"""

import dataclasses
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import Any

from ygo_fsm.core.moves import Decision
from ygo_fsm.games.yugioh.engine.grants import is_known
from ygo_fsm.games.yugioh.model.card import Card, Past
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.facts import Facts
from ygo_fsm.games.yugioh.model.spec import Spec
from ygo_fsm.games.yugioh.model.terms import OTHER, ZONES
from ygo_fsm.games.yugioh.model.word import Word

_STAPLES = (
    *("Gemini Elf", "Mystical Elf", "Sangan", "Man-Eater Bug", "Mystic Tomato", "Summoned Skull", "Book of Moon"),
    *("Mystical Space Typhoon", "Smashing Ground", "Mirror Force", "Sakuretsu Armor", "Necrovalley", "Flame Swordsman"),
)
"""Enough kinds of card to fill any hidden place, however little has been seen."""
_MOST_COPIES = 3


def sample_hidden(duel: Duel, decision: Decision | None, viewer: str, random: Random) -> Duel:
    shown = _being_shown(duel, decision if decision and decision.player == viewer else None)
    # By place alone: a card's id, like its name, would tell what it is.
    unseen = [
        card
        for player in (viewer, OTHER[viewer])
        for zone in ZONES
        for card in duel.zones[player][zone]
        if not (is_known(duel, card, viewer) or card.key in shown or (player == viewer and zone == "deck"))
    ]
    guesses = _guesses(duel, viewer, unseen, random)
    # A trigger of an unseen card is as unseen as the card.
    waiting = {name: getattr(duel, name) for name in ("pending", "triggers")}
    kept: dict[str, Any] = {
        name: tuple(each for each in triggers if each.scope.card.key not in guesses)
        for name, triggers in waiting.items()
    }
    fields = {each.name: getattr(duel, each.name) for each in dataclasses.fields(duel) if each.init} | kept
    twin = Duel(**{name: _rewritten(value, guesses) for name, value in fields.items()})
    twin.zones = {player: dict(zones) for player, zones in twin.zones.items()}
    twin.zones[viewer]["deck"] = _reshuffled(duel.zones[viewer]["deck"], _excavated(duel), random)
    twin.attach(duel.rules)
    twin.minded = duel.minded  # zones are asked for as in the real duel, whichever cards were guessed
    return twin


def _excavated(duel: Duel) -> set[int]:
    return {card.key for scope in duel.scopes for card in scope.held("excavated")}


def _being_shown(duel: Duel, decision: Decision | None) -> set[int]:
    """The keys of cards in hidden places that the player can see just now."""
    shown = _excavated(duel) | {link.scope.card.key for link in duel.chain} | {each.card.key for each in duel.scopes}
    if decision and decision.is_question:
        offered = {move.card.key for move in decision.options if move.card}
        for zones in duel.zones.values():
            for zone in ("hand", "deck", "extra"):
                keys = {card.key for card in zones[zone]}
                if keys & (offered - shown):  # whoever picks from such a place looks through all of it
                    shown |= keys
    return shown


def _guesses(duel: Duel, viewer: str, unseen: Sequence[Card], random: Random) -> dict[int, Spec]:
    """A card for each unseen key."""
    keys = {card.key for card in unseen}
    seen = [card for card in duel.cards if card.key not in keys and not card.spec.is_token]
    specs = {name: duel.rules.spec(name) for name in _STAPLES} | {card.name: card.spec for card in seen}
    theirs = Counter(card.name for card in seen if card.owner != viewer)
    likely = Counter(_STAPLES) | Counter(card.name for card in seen if card.owner == viewer)
    likely |= Counter({name: min(count + 1, _MOST_COPIES) for name, count in theirs.items()})
    bag = [specs[name] for name in sorted((likely - theirs).elements())]
    random.shuffle(bag)
    guesses = {}
    for card in sorted(unseen, key=lambda each: not each.on_field):
        place = next((n for n, spec in enumerate(bag) if _fits(spec, card)), None)
        if place is None:
            guesses[card.key] = random.choice([specs[name] for name in sorted(likely) if _fits(specs[name], card)])
        else:
            guesses[card.key] = bag.pop(place)
    return guesses


def _fits(spec: Spec, place: Card) -> bool:
    facts = spec.facts
    if facts.in_extra_deck != (place.zone == "extra"):
        return False
    if place.form and place.on_field:
        return facts.kind != "monster"
    if place.zone == "monster" or (place.zone == "spell" and place.host is not None):
        return facts.kind == "monster"
    if place.on_field:
        return facts.kind != "monster" and ("field" in facts.subkinds) == (place.zone == "field_spell")
    return True


def _reshuffled(deck: Sequence[Card], fixed: Collection[int], random: Random) -> tuple[Card, ...]:
    """Copies of one card keep their order among themselves, so that a search of the Deck offers the same moves."""
    loose = [card for card in deck if card.key not in fixed]
    names = sorted(card.name for card in loose)
    random.shuffle(names)
    copies: dict[str, list[Card]] = {}
    for card in reversed(loose):
        copies.setdefault(card.name, []).append(card)
    return tuple(card if card.key in fixed else copies[names.pop()].pop() for card in deck)


def _rewritten(value: Any, guesses: Mapping[int, Spec]) -> Any:
    """A part of the position with every record of an unseen card changed, those in targets and events included."""
    if isinstance(value, Card):
        if value.key not in guesses:
            return value
        # That a Set card is really a monster is as hidden as its name.
        past = value.past.but(as_spell=False) if value.past.as_spell else value.past
        return value.but(spec=guesses[value.key], past=past)
    if type(value) is tuple:
        return tuple([_rewritten(item, guesses) for item in value])
    if type(value) is dict:
        return {name: _rewritten(item, guesses) for name, item in value.items()}
    if isinstance(value, Word | Facts | Past) or not hasattr(value, "__dataclass_fields__"):
        return value
    parts = {
        each.name: _rewritten(getattr(value, each.name), guesses) for each in dataclasses.fields(value) if each.init
    }
    return type(value)(**parts)
