"""EDOPro's puzzle files, read as scenarios. Player 0 is A."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from ygo_fsm.core.decks import Deck
from ygo_fsm.core.registry import load_rules
from ygo_fsm.core.ruleset import RuleSet
from ygo_fsm.files.errors import InputError, Origin, unknown
from ygo_fsm.files.text import read_text
from ygo_fsm.games.decks import require_playable
from ygo_fsm.games.yugioh.decks.files import known_passcodes
from ygo_fsm.games.yugioh.model.facts import Facts
from ygo_fsm.games.yugioh.model.terms import Slot
from ygo_fsm.judge import puzzles_constants as edo
from ygo_fsm.judge.puzzles_lua import ONLY_PLACING, message_of, read_calls
from ygo_fsm.scenario import Scenario

MAX_CARDS = 1000

_PILES = {edo.DECK: "deck", edo.HAND: "hand", edo.GRAVEYARD: "graveyard", edo.BANISHED: "banished"}
_PILES |= {edo.EXTRA_DECK: "extra"}
_SLOTS: dict[int, list[Slot | None]] = {
    edo.MONSTERS: [1, 2, 3, 4, 5, "extra_left", "extra_right"],
    edo.SPELLS: [1, 2, 3, 4, 5, None, 1, 5],
}
"""By index. After the Field Zone come the two Pendulum Zones that Master Rule 3 kept apart."""
_LEFT_SCALE = 6
_PARTS = {
    edo.MAIN_MONSTERS: (edo.MONSTERS, range(5)),
    edo.EXTRA_MONSTERS: (edo.MONSTERS, range(5, 7)),
    edo.MAIN_SPELLS: (edo.SPELLS, range(5)),
    edo.PENDULUM_ZONES: (edo.SPELLS, range(_LEFT_SCALE, _LEFT_SCALE + 2)),
}
"""Locations that count from the start of a part of a row."""
_USUAL_MASTER_RULE = 3
_MAY_ATTACK, _MAY_ATTACK_BIT = "DUEL_ATTACK_FIRST_TURN", 0x2
_ERAS = {"DUEL_MODE_GOAT": "ygo-2005", "DUEL_MODE_MR1": "ygo-2010"}
_HARMLESS_FLAGS = {_MAY_ATTACK, "DUEL_SIMPLE_AI", "DUEL_PSEUDO_SHUFFLE", *(f"DUEL_MODE_MR{n}" for n in range(2, 6))}
_OTHER_GAMES = {"DUEL_MODE_RUSH": "a Rush Duel", "DUEL_MODE_SPEED": "a Speed Duel"}
_NO_EFFECT = ("Debug.SetAIName", "Debug.ShowHint", "Debug.Message", "Debug.ReloadFieldEnd")
_PLAYERS = ("A", "B")


class Puzzle(NamedTuple):
    scenario: Scenario
    message: str
    """The author's description."""
    notes: list[str]
    """Where the scenario is not quite the puzzle, as `file:line: what`."""


@dataclass(eq=False)
class _Card:
    name: str
    facts: Facts | None
    owner: str
    player: str
    zone: str
    """Empty once it is a material."""
    origin: Origin
    entry: dict[str, Any] = field(default_factory=dict)

    def is_a(self, *subkinds: str) -> bool:
        return self.facts is not None and not self.facts.subkinds.isdisjoint(subkinds)


def load_puzzle(
    file: str | Path, rules: "str | RuleSet[Any] | None" = None, machines: str | Path | None = None
) -> Puzzle:
    """Without `rules`, the Goat mode is ygo-2005, Master Rule 1 is ygo-2010, and all else is ygo-modern."""
    source, table = read_text(file), _Table()
    read_calls(source, str(file), table.call, _constant)
    if not table.cards:
        raise InputError("places no cards; a puzzle does that with Debug.AddCard", Origin(str(file)))
    rule_set = load_rules(rules or table.era, machines)
    if rule_set.chart.game != "yugioh":
        raise InputError(f"an EDOPro puzzle cannot be played under {rule_set.name}", Origin(str(file)))
    table.require_playable(rule_set)
    table.make_room_for_scales()
    table.note_master_rule(rule_set)
    data = {"title": Path(file).stem, "rules": rule_set.name} | table.position(rule_set)
    return Puzzle(Scenario(data, rule_set, Origin(str(file))), message_of(source), table.notes)


def _constant(name: str, origin: Origin) -> Any:
    if name in edo.CONSTANTS:
        return edo.CONSTANTS[name]
    if name.startswith(("LOCATION_", "POS_")):
        raise unknown("constant", name, edo.CONSTANTS, origin)
    return frozenset({name})


class _Table:
    """What the calls have laid out so far."""

    def __init__(self) -> None:
        self.cards: list[_Card] = []
        self.era, self.may_attack, self.skips_to_main_phase = "ygo-modern", False, False
        self.players: dict[str, tuple[int, int, int]] = {}
        self.notes: list[str] = []
        self.master_rule, self.begun_at = _USUAL_MASTER_RULE, Origin("puzzle")
        self._taken: dict[tuple[str, int, int], _Card] = {}

    def call(self, name: str, arguments: list[Any], origin: Origin) -> Any:
        card, flags = _Card, frozenset | int | None
        calls: dict[str, tuple[Any, tuple[Any, ...]]] = {
            "Debug.ReloadFieldBegin": (self.begin, (flags, int | None)),
            "Debug.SetPlayerInfo": (self.set_player, (int, int, int, int)),
            "Debug.AddCard": (self.add_card, (int, int, int, int, int, int, int | None)),
            "Debug.PreEquip": (self.attach, (card, card)),
            "Debug.PreSetTarget": (self.attach, (card, card)),
            "Debug.PreAddCounter": (self.add_counters, (card, object, int)),
            "Debug.PreSummon": (self.note_summon, (card, object)),
            "Duel.Overlay": (self.overlay, (card, card | list)),
        }
        if name in ("aux.BeginPuzzle", "Auxiliary.BeginPuzzle"):
            self.skips_to_main_phase = True
        elif name == "Group.FromCards" and all(isinstance(each, card) for each in arguments):
            return arguments
        elif name in calls:
            function, kinds = calls[name]
            given = [*arguments, *[None] * len(kinds)][: len(kinds)]
            for place, (value, kind) in enumerate(zip(given, kinds, strict=True), 1):
                if not isinstance(value, kind):
                    wanted = (
                        "a card that Debug.AddCard gave"
                        if kind in (card, card | list)
                        else "a number or a known constant"
                    )
                    raise InputError(f"argument {place} of {name} must be {wanted}", origin)
            return function(origin, *given)
        elif name not in _NO_EFFECT:
            raise InputError(f"{name[:60]} is Lua code that would have to run; {ONLY_PLACING}", origin)
        return None

    def begin(self, origin: Origin, flags: frozenset[str] | int | None, master_rule: int | None) -> None:
        if not isinstance(flags, frozenset):
            flags = frozenset([_MAY_ATTACK] if (flags or 0) & _MAY_ATTACK_BIT else [])
        for flag in sorted(flags - _HARMLESS_FLAGS - set(_ERAS)):
            if flag in _OTHER_GAMES:
                raise InputError(f"this puzzle is {_OTHER_GAMES[flag]}, whose rules are not implemented", origin)
            self.notes.append(f"{origin}: {flag} is left to the rule set")
        self.may_attack = _MAY_ATTACK in flags
        named = [era for flag, era in _ERAS.items() if flag in flags or (flag[-3:], master_rule) == ("MR1", 1)]
        self.era = named[0] if named else self.era
        by_flag = (number for number in range(1, 6) if f"DUEL_MODE_MR{number}" in flags)
        self.master_rule, self.begun_at = master_rule or next(by_flag, _USUAL_MASTER_RULE), origin

    def set_player(self, origin: Origin, player: int, life: int, hand: int, draws: int) -> None:
        self.players[_player(player, origin)] = life, hand, draws

    def add_card(self, origin: Origin, passcode: int, *place: Any) -> _Card:
        owner, controller, location, index, position, is_proper = place
        location, index = _place(location, index, origin)
        if len(self.cards) >= MAX_CARDS:
            raise InputError(f"a puzzle may place up to {MAX_CARDS} cards", origin)
        facts = known_passcodes([passcode]).get(passcode)
        name, zone = facts.name if facts else f"{passcode:08}", _PILES.get(location, "field")
        card = _Card(name, facts, _player(owner, origin), _player(controller, origin), zone, origin)
        if location not in _SLOTS:
            _lay_in_pile(card, bool(position & edo.FACE_UP))
        elif (host := self._taken.setdefault((card.player, location, index), card)) is not card:
            self.overlay(origin, host, card)
        else:
            card.entry["position"] = _position(location, position, origin)
            card.entry |= {"slot": slot} if (slot := _SLOTS[location][index]) else {}
            card.entry |= {"owner": card.owner} if owner != controller else {}
            if location == edo.SPELLS and facts and facts.kind == "monster" and not card.is_a("pendulum"):
                card.entry["as_spell"] = True
        needs_own_summon = (facts and facts.in_extra_deck) or card.is_a("ritual", "special_summon")
        if needs_own_summon and not is_proper and (location == edo.MONSTERS or zone in ("graveyard", "banished")):
            card.entry["proper"] = False
        self.cards.insert(0 if card.zone == "deck" and index != 1 else len(self.cards), card)
        return card

    def overlay(self, origin: Origin, host: _Card, materials: _Card | list[_Card]) -> None:
        for card in materials if isinstance(materials, list) else [materials]:
            if host.zone != "field" or card is host or not card.zone or "materials" in card.entry:
                raise InputError(f"{card.name} cannot become a material of {host.name}", origin)
            if host.facts and not host.is_a("xyz"):
                cause = f"{card.name} would be a material of {host.name}, which is no Xyz Monster"
                raise InputError(f"{cause}; the first card in a zone is the one on top", origin)
            if card.owner != host.owner:
                self.notes.append(f"{origin}: the material {card.name} counts as {host.owner}'s card")
            host.entry.setdefault("materials", []).append(card.name)
            card.zone = ""
            self._taken = {place: each for place, each in self._taken.items() if each is not card}

    def attach(self, origin: Origin, card: _Card, host: _Card) -> None:
        if card.entry.get("position") in ("attack", "defense"):
            self.notes.append(f"{origin}: what {card.name} has targeted is not kept")
            return
        card.entry.pop("as_spell", None)
        card.entry["equipped_to"] = host.entry.setdefault("id", f"host {self.cards.index(host) + 1}")

    def add_counters(self, origin: Origin, card: _Card, number: object, count: int) -> None:
        if not (isinstance(number, int) and number in edo.COUNTERS):
            raise InputError("only Spell Counters (0x1) and Kaiju Counters (0x37) can be placed", origin)
        counters = card.entry.setdefault("counters", {})
        counters[edo.COUNTERS[number]] = count + counters.get(edo.COUNTERS[number], 0)

    def note_summon(self, origin: Origin, card: _Card, method: object) -> None:
        if card.zone == "field" and isinstance(method, int) and method in edo.METHODS:
            card.entry["summoned"] = edo.METHODS[method]
        else:
            self.notes.append(f"{origin}: how this monster was Summoned is not kept")

    def require_playable(self, rules: RuleSet[Any]) -> None:
        origins = dict[str, Origin]()
        for card in sorted(self.cards, key=lambda each: each.origin.line or 0):
            if not card.is_a("token"):
                origins.setdefault(card.name, card.origin)
        require_playable(Deck(list(origins), origins=origins), rules)

    def make_room_for_scales(self) -> None:
        """A Pendulum Zone is now an outer Spell & Trap Zone, so another card that lies there has to give way."""
        for player in _PLAYERS:
            row = {index: card for (*whose, index), card in self._taken.items() if whose == [player, edo.SPELLS]}
            for scale in (row[index] for index in sorted(row) if index >= _LEFT_SCALE):
                if other := row.get(int(scale.entry["slot"]) - 1):
                    used = {card.entry.get("slot") for card in row.values()}
                    if not (free := [slot for slot in (2, 3, 4, 1, 5) if slot not in used]):
                        cause = f"a scale takes a Spell & Trap Zone today, and {player} has none left for {scale.name}"
                        raise InputError(cause, scale.origin)
                    other.entry["slot"] = free[0]
                    self.notes.append(f"{other.origin}: {other.name} moves to zone {free[0]}, to make room for a scale")

    def note_master_rule(self, rules: Any) -> None:
        has_extra = any(card.zone == "extra" or card.is_a("pendulum") for card in self.cards)
        if has_extra and self.master_rule in (2, 3, 4) and rules.options.extra_monster_zone:
            self.notes.append(
                f"{self.begun_at}: the zones are today's, and not those of Master Rule {self.master_rule}"
            )

    def position(self, rules: Any) -> dict[str, Any]:
        players: dict[str, dict[str, Any]] = {}
        for name in _PLAYERS:
            life, hand, draws = self.players.get(name, (8000, 5, 1))
            if name == "A" and not self.skips_to_main_phase and rules.options.first_turn_draw:
                hand += draws
            zones: dict[str, list[Any]] = {zone: [] for zone in ("field", *_PILES.values())}
            for card in self.cards:
                if card.player == name and card.zone:
                    zones[card.zone].append({"card": card.name} | card.entry if card.entry else card.name)
            zones |= {"hand": zones["hand"] + zones["deck"][:hand], "deck": zones["deck"][hand:]}
            players[name] = {"life": life} | {zone: cards for zone, cards in zones.items() if cards}
        start: dict[str, Any] = {} if self.may_attack else {"turn": 1}
        start |= {} if self.skips_to_main_phase else {"at": "standby_phase"}
        return ({"start": start} if start else {}) | {"players": players}


def _player(number: int, origin: Origin) -> str:
    if number not in (0, 1):
        raise InputError(f"the players are 0 and 1, not {number}", origin)
    return _PLAYERS[number]


def _place(location: int, index: int, origin: Origin) -> tuple[int, int]:
    """A pile, or a whole row and an index in it."""
    if location == edo.FIELD_ZONE:
        return edo.SPELLS, _SLOTS[edo.SPELLS].index(None)
    if location in _PILES:
        return location, index
    row, indices = _PARTS.get(location, (location, range(len(_SLOTS.get(location, ())))))
    if index >= len(indices):
        raise InputError(f"there is no zone {index} in the location {location:#x}", origin)
    return row, indices[index]


def _lay_in_pile(card: _Card, is_face_up: bool) -> None:
    """As in EDOPro, a card that cannot lie in the one Deck goes to the other."""
    if card.zone == "extra" and is_face_up and card.is_a("pendulum"):
        card.entry["position"] = "face_up"
    elif card.zone == "banished" and not is_face_up:
        card.entry["position"] = "set"
    elif card.facts and card.zone in ("hand", "deck", "extra") and card.facts.in_extra_deck != (card.zone == "extra"):
        card.zone = "extra" if card.facts.in_extra_deck else "deck"


def _position(location: int, bits: int, origin: Origin) -> str:
    if location == edo.SPELLS:
        return "face_up" if bits & edo.FACE_UP else "set"
    for bit, position in ((edo.UP_ATTACK, "attack"), (edo.UP_DEFENSE, "defense"), (edo.DOWN_DEFENSE, "set")):
        if bits & bit:
            return position
    raise InputError("a monster in face-down Attack Position is not implemented", origin)
