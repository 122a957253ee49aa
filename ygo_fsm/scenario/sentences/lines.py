"""Sentences as script lines, where the position is given apart from them."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ygo_fsm.core.ruleset import RuleSet, View
from ygo_fsm.files.documents import locate
from ygo_fsm.files.errors import InputError, Origin
from ygo_fsm.scenario.dialect import dialect_of
from ygo_fsm.scenario.schema import ZONES, Start
from ygo_fsm.scenario.sentences.actions import Action, Choice
from ygo_fsm.scenario.sentences.errors import Span
from ygo_fsm.scenario.sentences.idiom import idiom_of
from ygo_fsm.scenario.sentences.reading import Known, Reading
from ygo_fsm.scenario.sentences.scripting import Calendar, Data, wordings
from ygo_fsm.scenario.sentences.table import Piece


class LineReader:
    """Reads one sentence after another, and keeps count of the turns."""

    def __init__(self, rules: RuleSet[Any], known: Iterable[Known], turn: int, player: str) -> None:
        self.idiom = idiom_of(rules)
        if not self.idiom.moments:
            raise InputError(f"sentences are not read for {rules.name}; write the move as a mapping")
        self.known = list(known)
        self.calendar = Calendar(self.idiom, turn, player, infers=False)
        self.before: Action | None = None
        self._turn = turn

    def read(self, text: str, player: str | None = None) -> list[list[Data]]:
        """For each move, the lines that it could be, likeliest first. `player` makes a move that names nobody."""
        player = player or self.calendar.player
        known = sorted(self.known, key=lambda each: each.player != player)
        reading = Reading(text, self.idiom, known, player)
        if not reading.actions:
            raise reading.text.refusal("this makes no move", Span(0, len(text)))
        found = []
        for action in reading.actions:
            self._complete(action, reading)
            action.turn = self.calendar.advance(action.when, action)
            before = self.before or Action(action.span, action.by, ("activate",), turn=self._turn)
            found.append([each.line for each in wordings(action, before, self._word)])
            self.before = action
        return found

    def _complete(self, action: Action, reading: Reading) -> None:
        """A Pendulum Summon is a move of a scale, and a zone that is told goes with the move."""
        if action.method == "pendulum":
            own = [each for each in reading.table.pieces if each.player == action.by and each.nature.is_pendulum]
            scales = [each for each in own if each not in action.aims]
            action.piece = min(scales, key=lambda each: each.zone != "field", default=None)
            if action.piece is None:
                raise reading.text.refusal(f"{action.by} has no scales", action.span)
        elif action.piece and (said := action.piece.said):
            if said.keys() & {"tie", "ties"}:
                raise reading.text.refusal("in a script, name the zone, as in `in zone 3`", action.span)
            action.slots = (said["slot"],) if "slot" in said else said.get("slots", ())

    def follow(self, line: Mapping[str, Any]) -> None:
        """Notes a line that is written as a mapping."""
        turn = line.get("turn")
        verbs = tuple(key for key in dialect_of(self.idiom.rules.chart.game).line_model.verbs if key in line)
        self.before = Action(Span(0, 0), str(line.get("by")), verbs)
        self.before.turn = self.calendar.advance({"turn": turn} if type(turn) is int else {})

    def _word(self, choice: Choice) -> int | str:
        if not isinstance(choice, Piece):
            return choice
        is_shared = len({each.player for each in self.known if each.word == choice.name}) > 1
        return f"{choice.player}/{choice.name}" if choice.is_owned and is_shared else choice.name


def read_script(data: dict[str, Any], rules: RuleSet[Any], origin: Origin) -> None:
    """Puts a mapping in the place of each sentence in a scenario's script."""
    start = data["start"] if isinstance(data.get("start"), Mapping) else {}
    turn, script = start.get("turn"), data["script"]
    player = "B" if start.get("player") == "B" else "A"
    reader, has_attacked = None, False
    for place, line in enumerate(script):
        try:
            reader = reader or LineReader(
                rules, _placed(data, rules), turn if type(turn) is int else Start().turn, player
            )
            if isinstance(line, str):
                first, *others = reader.read(line)
                if others:
                    raise InputError(f"a line makes one move, and this sentence makes {len(others) + 1}")
                script[place] = _likeliest(first, has_attacked and "turn" not in first[0])
            elif isinstance(line, Mapping):
                reader.follow(line)
        except InputError as error:
            raise error.at(locate(data, ["script", place], origin)) from None
        if isinstance(line := script[place], Mapping):
            has_attacked = "attack" in line or (has_attacked and "turn" not in line)


def _likeliest(lines: list[Data], has_attacked: bool) -> Data:
    """A script has no second try, so a card that has its own moment is not tied to the line before."""
    same = [each for each in lines if each.keys() - {"response"} == lines[0].keys() - {"response"}]
    same = [each for each in same if each.get("slot") == same[0].get("slot")]
    moment = (same[-1] if has_attacked and "main" in same[0].get("at", "") else same[0]).get("at")
    return [each for each in same if each.get("at") == moment][-1]


def _placed(data: Mapping[str, Any], rules: RuleSet[Any]) -> Iterator[Known]:
    """What has the wrong shape is left for validation to report."""
    playable = idiom_of(rules).names
    sides = data["players"] if isinstance(data.get("players"), Mapping) else {}
    for player, side in sides.items():
        for zone in ZONES if isinstance(side, Mapping) and player in ("A", "B") else ():
            for card in side[zone] if isinstance(side.get(zone), list) else ():
                entry = card if isinstance(card, Mapping) else {"card": card}
                word = str(entry.get("card"))
                name = None if "monster" in entry else playable.playable_named(word)
                words = [name or word, *([str(entry["id"])] if "id" in entry else [])]
                yield from (Known(each, name, player, zone) for each in words if name or "monster" in entry)


def seen_in(view: View, rules: RuleSet[Any]) -> Iterator[Known]:
    playable = idiom_of(rules).names
    yield from [
        Known(card["card"], playable.playable_named(card["card"]), player, zone)
        for zone in ("field", "hand", "graveyard", "extra", "banished", "deck")
        for player, side in view["players"].items()
        for card in side.get(zone, ())
        if card["card"] and player in ("A", "B")
    ]
