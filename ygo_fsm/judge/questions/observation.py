"""One run, looked at for one point: at the moment that it asks about, and at its card."""

from typing import Any, NamedTuple

from ygo_fsm.chart.model import is_inside
from ygo_fsm.core.game import Game
from ygo_fsm.core.moves import Ref
from ygo_fsm.judge.answers import Happening
from ygo_fsm.judge.questions.ways import Way
from ygo_fsm.scenario.schema import ZONES
from ygo_fsm.scenario.sentences.actions import Point
from ygo_fsm.scenario.sentences.table import Piece

_STANCES = {"attack": "in Attack Position", "defense": "in Defense Position", "set": "face-down", "face_up": "face-up"}
_STATS = {"atk": ("atk", "power"), "def": ("def", "toughness"), "level": ("level",)}


class Finding(NamedTuple):
    holds: bool | None
    """None unless the point is one of yes or no."""
    words: str


class Seen(NamedTuple):
    player: str
    zone: str
    card: dict[str, Any]


def cards_seen(way: Way, game: Game) -> dict[int, Seen]:
    """By number, every card that is in a zone."""
    identify = way.scenario.dialect.identify
    return {
        identify(game, Ref(card["key"], card["card"])).number: Seen(player, zone, card)
        for player, side in game.view()["players"].items()
        for zone in ZONES
        for card in side[zone]
    }


def card_seen(way: Way, game: Game, number: int | None) -> Seen | None:
    """A token that is never made has no number."""
    return None if number is None else cards_seen(way, game).get(number)


class Look:
    def __init__(self, way: Way, point: Point) -> None:
        self.way, self.point, self.idiom = way, point, way.case.idiom
        self.game, self.happenings = way.runner.game, way.happenings
        if "at" in point.when or point.when.get("next_turn"):
            self._narrow()
        self.name = self._called(point.piece) if point.piece else ""
        self.number = way.number(point.piece) if point.piece else None
        self.own = [each for each in self.happenings if each.card is not None and each.card == self.number]
        self.seen = self._seen_in(self.game)

    def _narrow(self) -> None:
        """To the moment that is asked about. "After" a step includes all that went before."""
        point, chart = self.point, self.game.rules.chart
        states = [path for name in point.when.get("at", "").split(" or ") if name for path in chart.find_all(name)]

        def is_then(turn: int, state: str) -> bool:
            return turn == point.turn and (not states or any(is_inside(state, each) for each in states))

        then = next((each for each in reversed(self.way.games) if is_then(each.turn, each.state)), None)
        if then is None and self.way.failed is None and not self.game.over:
            raise self.way.case.reading.text.refusal("play does not come to this moment", point.span)
        self.game = then or self.game
        self.happenings = [each for each in self.happenings if is_then(*each.entry[:2])]

    def _called(self, piece: Piece) -> str:
        rivals = [
            each for each in self.way.case.table.pieces if each.name == piece.name and each.player != piece.player
        ]
        return f"{piece.player}'s {piece.name}" if rivals else piece.name

    def _seen_in(self, game: Game) -> Seen | None:
        return card_seen(self.way, game, self.number)

    def _had(self, *kinds: str) -> list[Happening]:
        return [each for each in self.own if each.kind in kinds]

    def _place(self, seen: Seen | None) -> str:
        if seen is None:
            holders = [each for each in cards_seen(self.way, self.game).values() if "materials" in each.card]
            name = self.point.piece.name if self.point.piece else None
            return next((f"under {each.card['card']}" for each in holders if name in each.card["materials"]), "gone")
        if seen.zone == "field" and "scale" in seen.card:
            return f"in {seen.player}'s Pendulum Zone"
        if seen.zone != "field":
            lying = {("extra", True): ", face-up", ("banished", False): " face-down"}
            return (
                self.idiom.zone_words[seen.zone]
                .replace("in the", f"in {seen.player}'s")
                .replace("in hand", f"in {seen.player}'s hand")
            ) + lying.get((seen.zone, seen.card.get("face_up", seen.zone == "banished")), "")
        stance = _STANCES.get(seen.card.get("position", ""), "tapped" if seen.card.get("tapped") else "")
        return f"on {seen.player}'s field{f', {stance}' if stance else ''}"

    def _either(self, holds: object, yes: str, no: str) -> Finding:
        if holds:
            return Finding(True, f"{self.name} {yes}.")
        return Finding(False, f"{self.name} {no}; it is {self._place(self.seen)}.")

    def _stat(self, name: str, seen: Seen | None) -> tuple[str, int] | None:
        key = next((key for key in _STATS[name] if seen and seen.card.get(key) is not None), None)
        if seen and ((name != "atk" and "link" in seen.card) or (name == "level" and "rank" in seen.card)):
            return None
        return (key.upper() if len(key) == 3 else key, seen.card[key]) if key and seen else None
