"""A duel in play, as the keys of a scenario: the editor's controls, and the value that each has now."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, get_args

from ygo_fsm.debugger.tabletop import Field
from ygo_fsm.files.errors import InputError
from ygo_fsm.games.yugioh.engine.uses import is_used_up
from ygo_fsm.games.yugioh.legality.positions import takes_materials
from ygo_fsm.games.yugioh.model.card import Card
from ygo_fsm.games.yugioh.model.duel import Duel
from ygo_fsm.games.yugioh.model.events import Summoned
from ygo_fsm.games.yugioh.model.scope import Scope
from ygo_fsm.games.yugioh.model.spec import Spec
from ygo_fsm.games.yugioh.model.terms import PLAYERS, SPECIAL_SUMMON, Method
from ygo_fsm.games.yugioh.vocabulary.declarations import ChooseZones

_POSITIONS = ("attack", "defense", "set", ("face_up", "face-up, or a scale"))
_SLOTS = (1, 2, 3, 4, 5, ("extra_left", "Extra, its player's left"), ("extra_right", "Extra, its player's right"))
_USED = Field("used", "Used its effects", "flag", is_rare=True)
_PROPER = Field("proper", "Properly Summoned", "choice", ((False, "no"),), "yes", is_rare=True)
_SENT = Field("new", "Came this turn", "flag")
_OWN_METHODS = ("ritual", "fusion", "synchro", "xyz", "link")

PLAYER_FIELDS = (
    Field("special_summons", "Special Summons so far", "number", placeholder="0"),
    Field("normal_summoned", "Normal Summoned", "flag"),
)
CARD_FIELDS: Mapping[str, Sequence[Field]] = {
    "field": (
        Field("position", "Position", "choice", _POSITIONS, "as usual"),
        Field("slot", "Zone", "choice", _SLOTS, "the first free"),
        Field("materials", "Materials", "cards", is_rare=True),
        Field("summoned", "Summoned by", "choice", get_args(Method), "no matter", is_rare=True),
        Field("equipped_to", "Equipped to", "placed_card", placeholder="nothing"),
        Field("owner", "Owner", "choice", PLAYERS, "its controller"),
        Field("counters", "Counters", "counters", placeholder="spell: 1"),
        Field("declared", "Declared", is_rare=True),
        Field("zones", "Chosen zones", "list", placeholder="B 1, B 2", is_rare=True),
        _PROPER,
        Field("new", "Placed this turn", "flag"),
        Field("attacked", "Has attacked", "flag", is_rare=True),
        _USED,
        Field("as_spell", "Set as a Spell", "flag", is_rare=True),
        Field("made_of", "Made of", "cards", is_rare=True),
    ),
    "hand": (_USED,),
    "graveyard": (_SENT, _USED, _PROPER),
    "banished": (Field("position", "Lies", "choice", (("set", "face-down"),), "face-up"), _SENT, _USED, _PROPER),
    "extra": (Field("position", "Lies", "choice", (("face_up", "face-up"),), "as usual", is_rare=True),),
}


def rare_fields(spec: Spec) -> list[str]:
    has = dict.fromkeys(("summoned", "made_of", "attacked"), spec.facts.kind == "monster") | {
        "declared": spec.keeps_declaration,
        "zones": any(isinstance(word, ChooseZones) for clause in spec.clauses for word in clause.walk()),
        "materials": takes_materials(spec),
        "position": "pendulum" in spec.facts.subkinds,
        "as_spell": "sets as spell" in spec.traits,
        "used": any(ability.effect.limit for ability in spec.effects),
        "proper": _needs_own_summon(spec),
    }
    return [key for key, value in has.items() if value]


def standing(duel: Duel, player: str) -> dict[str, Any]:
    """A Summon of several monsters counts as that many where some card in the duel asks."""
    events = [event for event in duel.history.events if isinstance(event, Summoned)]
    summons = events if "summoned" in duel.recalled else duel.history.summons
    count = sum(each.player == player and each.method in SPECIAL_SUMMON for each in summons)
    has_summoned = player == duel.turn_player and duel.history.normal_summons > 0
    return _given({"special_summons": count, "normal_summoned": has_summoned})


def unseen_keys(duel: Duel, card: Card) -> dict[str, Any]:
    """Those that the view does not give as they are written."""
    if card.zone == "deck":
        return {}
    if card.zone == "extra":
        return {"position": "face_up"} if card.face_up else {}
    keys: dict[str, Any] = {"used": _used(duel, card), "new": card.zone != "hand" and card.past.arrived == duel.turn}
    if card.zone == "banished":
        keys["position"] = card.position == "set" and "set"
    if card.on_field:
        keys |= {"equipped_to": card.host, "as_spell": card.past.as_spell and not card.is_scale}
    if card.zone == "monster":
        keys |= _how_summoned(duel, card)
        is_after_battle = duel.here.phase in ("battle", "main_2", "end") and card.controller == duel.turn_player
        keys["attacked"] = is_after_battle and card.past.attacked == duel.turn
    is_improper = card.zone in ("monster", "graveyard", "banished") and _needs_own_summon(card.spec) and not card.proper
    return _given(keys) | ({"proper": False} if is_improper and card.status != "summoning" else {})


def losses(duel: Duel) -> Iterator[str]:
    for card in (card for player in PLAYERS for card in duel.monsters(player)):
        if card.form:
            yield f"{card} is Set again, since only its effect made it a monster."
        for each in (each for each in duel.materials(card) if each.owner != card.owner):
            yield f"The material {each} becomes {card.owner}'s card."
    if duel.history.pendulum_summons:
        yield f"{duel.turn_player} may Pendulum Summon again."


def _how_summoned(duel: Duel, card: Card) -> dict[str, Any]:
    """A position allows a monster that has a Summon of its own only that one, or a plain Special Summon."""
    method, subkinds = card.past.method or card.past.came_by, card.facts.subkinds
    if method is None:
        return {}
    own = [each for each in _OWN_METHODS if each in subkinds]
    if (own or method in _OWN_METHODS) and method not in own:
        method = "special"
    return {"summoned": method, "made_of": [each.name for each in card.past.made_of if _is_real(duel, each.name)]}


def _is_real(duel: Duel, name: str) -> bool:
    try:
        return bool(duel.rules.spec(name))
    except InputError:  # a monster that the scenario made up
        return False


def _used(duel: Duel, card: Card) -> bool | list[int]:
    limited = [ability for ability in card.spec.effects if ability.effect.limit]
    if not (card.past.used or any(use.card == card.id for use in (*duel.history.uses, *duel.uses))):
        return False
    numbers = [n for n, ability in enumerate(limited, 1) if is_used_up(duel, Scope(card, card.controller, ability))]
    return numbers if len(numbers) < len(limited) else bool(numbers)


def _needs_own_summon(spec: Spec) -> bool:
    facts = spec.facts
    return facts.kind == "monster" and (
        facts.in_extra_deck or not facts.subkinds.isdisjoint(("ritual", "special_summon"))
    )


def _given(keys: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in keys.items() if value}
