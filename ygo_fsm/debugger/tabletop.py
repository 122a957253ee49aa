"""What the debugger may be told about one game. Every default works from the core alone."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Literal

from ygo_fsm.core.game import Game
from ygo_fsm.core.moves import Move
from ygo_fsm.core.registry import game_part
from ygo_fsm.core.ruleset import RuleSet, View
from ygo_fsm.scenario.schema import ZONES


@dataclass(frozen=True, slots=True)
class Field:
    """One key of a scenario file, as a control in the position editor. A blank control leaves the key out."""

    key: str
    """Dots reach into a mapping, as in `leader.square`."""
    label: str
    kind: Literal["text", "number", "flag", "choice", "card", "cards", "placed_card", "counters", "list"] = "text"
    """`card` is any card's name, `cards` a list of such, and `placed_card` the name of one on the field."""
    choices: Sequence[str | int | tuple[str | int, str]] = ()
    """Each is a value, or a value and its words."""
    placeholder: str = ""
    is_rare: bool = False
    """Whether only the cards for which `Tabletop.rare_fields` names it have this control."""


@dataclass(frozen=True, slots=True)
class Waiting:
    """Something that has yet to resolve or to be announced."""

    by: str
    card: str
    remark: str = ""


class Tabletop:
    """A game subclasses this as `TABLETOP` in `debugger/games/<game>.py`, and overrides what it needs."""

    pending_title: ClassVar[str] = "Waiting to resolve"
    life_title: ClassVar[str] = "Life"
    zones: ClassVar[Mapping[str, str]] = {zone: zone.title() for zone in ZONES}
    """The zones that the editor fills, with their titles."""
    empty_deck: ClassVar[str] = ""
    """What the editor says of a deck with no cards, if that can lose the game."""
    start_fields: ClassVar[Sequence[Field]] = ()
    duel_fields: ClassVar[Sequence[Field]] = ()
    """The choices that `RuleSet.deal` takes as keywords, for a whole game."""
    player_fields: ClassVar[Sequence[Field]] = ()
    card_fields: ClassVar[Mapping[str, Sequence[Field]]] = {}
    """By zone."""

    def board(self, game: Game, viewer: str | None) -> View:
        """What the page's board is drawn from. Add only what the viewer may know."""
        return game.view(viewer)

    def drawing(self, game: Game, viewer: str | None) -> list[str]:
        """Lines that the terminal shows above its list of the cards."""
        return []

    def move_details(self, game: Game, move: Move) -> dict[str, Any]:
        """JSON values that the board needs to offer a legal move, such as the square that it leads to."""
        return {}

    def is_worth_explaining(self, zone: str, card: Mapping[str, Any], move: Move) -> bool:
        """Whether anyone would ask why a card of the view, lying in that zone, may not make this move."""
        return True

    def pending(self, view: View) -> list[Waiting]:
        """First added first."""
        return [_waiting(each) for each in view.get("chain") or view.get("stack") or ()]

    def triggers(self, view: View) -> list[Waiting]:
        return [_waiting(each) for each in view.get("triggers") or ()]

    def rare_fields(self, rules: RuleSet[Any], card: str) -> list[str]:
        """The keys of the rare fields that this card has."""
        return []

    def entry(self, game: Game, zone: str, card: Mapping[str, Any]) -> dict[str, Any]:
        """A card of the judge's view, as the editor's keys. A `placed_card` is given as that card's key."""
        fields = [each.key for each in self.card_fields.get(zone, ()) if each.kind != "placed_card"]
        return {"card": card["card"]} | {key: card[key] for key in fields if card.get(key)}

    def standing(self, game: Game, player: str) -> dict[str, Any]:
        """The values of those `player_fields` that the view lacks."""
        return {}

    def setting(self, game: Game) -> dict[str, Any]:
        """The scenario's other keys that play may have changed. None takes a key out; a `start` adds to the usual."""
        return {}

    def not_carried_over(self, game: Game) -> list[str]:
        """A sentence for each card that `entry` cannot give as it stands."""
        return []

    def blank(self) -> dict[str, Any]:
        """The scenario with which the editor starts."""
        return {"players": {"A": {}, "B": {}}}


def tabletop_of(game: str) -> Tabletop:
    tabletop: Tabletop = game_part(game, "tabletop", "ygo_fsm.debugger.games") or Tabletop()
    return tabletop


def cards_in(view: View) -> Iterator[tuple[str, str, dict[str, Any]]]:
    """Each card of a view, with its player and zone."""
    for player, side in view["players"].items():
        for zone, held in side.items():
            for card in held if isinstance(held, list) else [held]:
                if isinstance(card, dict) and "card" in card:
                    yield player, zone, card


def _waiting(entry: Mapping[str, Any]) -> Waiting:
    targets = ", ".join(map(str, entry.get("targets") or ()))
    remarks = [targets and f"targeting {targets}", "negated" if entry.get("negated") else ""]
    return Waiting(str(entry.get("by", "")), str(entry.get("card", "")), "; ".join(filter(None, remarks)))
