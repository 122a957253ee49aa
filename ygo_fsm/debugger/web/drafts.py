"""The present moment as a position for the editor, and the editor's draft as a scenario again."""

import copy
from collections.abc import Iterator
from functools import lru_cache, reduce
from typing import Any

from ygo_fsm.core.game import Game
from ygo_fsm.core.ruleset import RuleSet
from ygo_fsm.debugger.debugger import Debugger
from ygo_fsm.debugger.tabletop import Tabletop, tabletop_of
from ygo_fsm.debugger.web.sketches import Json
from ygo_fsm.files.errors import InputError, Origin
from ygo_fsm.scenario import Scenario

HIDDEN = "A hidden card"
_KEPT = ("title", "seed", "map", "board")
_MADE_UP = "monster"


def draft_of(debugger: Debugger) -> Json:
    """`data` is a scenario's values, in which what the viewer may not see is only numbered, as `unseen`."""
    if debugger.viewer is None and debugger.index == 0 and not debugger.line.scenario.file.resume:
        return {"data": debugger.as_scenario(), "remark": ""}
    game = _settled(debugger)
    data = _position(debugger, game)
    for number, (zone, place, seen) in enumerate(_hidden(data, game, debugger.viewer)):
        public = {key: value for key, value in zone[place].items() if key in (*seen, "id") and key != "card"}
        zone[place] = {"card": HIDDEN, "unseen": number} | public
    where = game.rules.chart.where(data["start"]["at"])
    remark = f"The cards as they stand. Play begins again with {where}; lasting effects are not carried over."
    return {"data": data, "remark": " ".join([remark, *tabletop_of(game.rules.chart.game).not_carried_over(game)])}


def with_hidden_cards(position: Json, debugger: Debugger | None) -> Json:
    """A draft of `draft_of`, with the real cards in place of the unseen ones."""
    position, real = copy.deepcopy(position), []
    if debugger is not None and debugger.viewer is not None:
        game = _settled(debugger)
        real = [zone[place] for zone, place, _ in _hidden(_position(debugger, game), game, debugger.viewer)]
    for entry in _entries(position):
        if "unseen" in entry:
            if (number := entry.pop("unseen")) not in range(len(real)):
                raise InputError("the game that this draft's hidden cards came from is no longer open")
            entry |= real[number] | entry | {"card": real[number]["card"]}
    return position


@lru_cache(maxsize=16)
def first_steps(rules: RuleSet[Any]) -> list[str]:
    """The steps in which a position can start."""

    def can_start(path: str) -> bool:
        data = tabletop_of(rules.chart.game).blank() | {"start": {"at": path}}
        try:
            return bool(Scenario(data, rules, Origin("position")).runner())
        except InputError:
            return False

    return [path for path, state in rules.chart.states.items() if not state.part_of and can_start(path)]


def _settled(debugger: Debugger) -> Game:
    """The latest moment at which nothing waited to resolve, since a position cannot hold a chain."""
    tabletop = tabletop_of(debugger.rules.chart.game)
    games = (moment.game() for moment in debugger.line.moments[debugger.index :: -1])
    return next((game for game in games if not tabletop.pending(game.view())), debugger.game)


def _position(debugger: Debugger, game: Game) -> Json:
    written, tabletop = debugger.line.scenario.data, tabletop_of(game.rules.chart.game)
    allowed = first_steps(game.rules)
    steps = [step.path for step in game.rules.chart.steps(game.state)]
    setting = tabletop.setting(game)
    start = {**(written.get("start") or {}), **setting.pop("start", {}), "chances": game.position.chances_taken or None}
    start |= {"turn": game.turn, "player": game.position.turn_player}
    start["at"] = next((path for path in reversed(steps) if path in allowed), steps[0])
    data = {key: written[key] for key in _KEPT if key in written} | setting
    data |= {"rules": game.rules.name, "start": _given(start), "players": _players(game, tabletop)}
    made_up = {each["card"]: each[_MADE_UP] for each in _entries(written) if _MADE_UP in each}
    for entry in _entries(data):
        entry |= {_MADE_UP: made_up[entry["card"]]} if entry["card"] in made_up else {}
    return _given(data) | debugger.seating


def _players(game: Game, tabletop: Tabletop) -> Json:
    players: Json = {}
    by_key: dict[int, Json] = {}
    for player, side in game.view()["players"].items():
        own = players[player] = {}
        for *outer, key in (name.split(".") for name in ("life", *(each.key for each in tabletop.player_fields))):
            holder = reduce(lambda inner, name: inner.setdefault(name, {}), outer, own)
            if key in (seen := reduce(lambda inner, name: inner[name], outer, side)):
                holder[key] = seen[key]
        own |= tabletop.standing(game, player)
        for zone in tabletop.zones:
            own[zone] = [tabletop.entry(game, zone, card) for card in side.get(zone, ())]
            by_key |= {card.get("key"): entry for card, entry in zip(side.get(zone, ()), own[zone], strict=True)}
        for entry in own.get("field", ()):
            if entry.get("owner") == player:
                del entry["owner"]
    links = [each.key for each in tabletop.card_fields.get("field", ()) if each.kind == "placed_card"]
    attached = [(entry, key) for entry in by_key.values() for key in links if key in entry]
    for number, (entry, key) in enumerate(attached, 1):
        if host := by_key.get(entry.pop(key)):
            entry[key] = host.setdefault("id", f"host {number}")
    return players


def _hidden(data: Json, game: Game, viewer: str | None) -> Iterator[tuple[list[Json], int, Json]]:
    """For each card that the viewer does not know: its zone in `data`, its place there, and what is seen of it."""
    for player, side in game.view(viewer)["players"].items():
        for zone in tabletop_of(game.rules.chart.game).zones:
            for place, seen in enumerate(side.get(zone, ())):
                if seen["card"] is None:
                    yield data["players"][player][zone], place, seen


def _entries(data: Json) -> Iterator[Json]:
    """The cards that are written as mappings, in values that have not been checked yet."""
    players = data.get("players")
    for side in players.values() if isinstance(players, dict) else ():
        for zone in side.values() if isinstance(side, dict) else ():
            yield from (entry for entry in zone if isinstance(entry, dict)) if isinstance(zone, list) else ()


def _given(values: Json) -> Json:
    return {key: value for key, value in values.items() if value is not None}
