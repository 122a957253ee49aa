"""Finds zones that fit what a text says of columns and arrows."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ygo_fsm.games.yugioh.model.facts import all_facts
from ygo_fsm.games.yugioh.model.terms import ARROWS
from ygo_fsm.scenario.sentences.actions import Action
from ygo_fsm.scenario.sentences.clauses import Thing
from ygo_fsm.scenario.sentences.lexicon.today import EXTRA_ZONES, MAIN_ZONES, PLACING
from ygo_fsm.scenario.sentences.table import Piece, Table

Slot = int | str
Spot = tuple[int, int]
"""A column from A's left, and a row from -2 for A's Spells and Traps to 2 for B's."""
Layout = dict[Piece, Slot]
_EXTRA_COLUMNS = {"extra_left": 2, "extra_right": 4}
_MIDDLE_FIRST = (3, 2, 4, 1, 5)
_PARTNER = "Link Spider"
_MOST_TRIES = 20_000


class _Tie(NamedTuple):
    kind: str
    piece: Piece
    other: Piece


def place(table: Table, actions: Sequence[Action]) -> None:
    """Gives `slot` to the cards that start on the field, and `slots` to the moves that put one there."""
    ties = [tie for piece in list(table.pieces) for tie in _ties_of(table, piece)]
    ties += [each for each in _needed(table, actions) if not any({each.piece, each.other} <= set(t[1:]) for t in ties)]
    arrivals = {each.piece: each for each in reversed(actions) if each.piece and _arrives(each)}
    tied = {each for tie in ties for each in tie[1:] if isinstance(each, Piece)}
    told = [each for each in table.pieces if each in tied or PLACING & each.said.keys()]
    if stray := next((each for each in told if each.zone != "field" and each not in arrivals), None):
        raise table.text.refusal(f"say how {stray.name} comes to that zone", stray.span)
    standing = [each for each in table.pieces if each.zone == "field" and each.is_placed and _is_monster(each)]
    links = [each for each in standing if each.nature.method == "link"]
    pieces = list(dict.fromkeys([*(each for each in links if each in told), *told, *links]))
    pieces.sort(key=lambda each: each in arrivals)
    grid = _Grid(ties, arrivals)
    layout = next(grid.layouts(pieces, {}), None)
    if layout is None:
        raise table.text.refusal("the cards cannot lie in the zones that are told", (told or links)[-1].span)
    for piece in (each for each in standing if links and each not in layout):
        layout |= grid.out_of_the_way(piece, layout)
    for piece, slot in layout.items():
        if piece not in arrivals:
            piece.keys["slot"] = slot
        elif arrivals[piece] is actions[-1] or not any(piece in tie[1:] for tie in ties):
            others = {each: own for each, own in layout.items() if each is not piece}
            arrivals[piece].slots = tuple(each[piece] for each in grid.layouts([piece], others))
        else:
            arrivals[piece].slots = (slot,)
    if any(each not in told for each in standing if links):
        table.assume("Where no zone is told, a Link Monster takes an Extra Monster Zone, and points to nothing.")


def _arrives(action: Action) -> bool:
    return action.piece is not None and action.piece.zone != "field" and action.verb != "attack"


def _is_monster(piece: Piece) -> bool:
    return piece.is_monster and piece.keys.get("position") != "face_up" and "scale" not in piece.uses


def _ties_of(table: Table, piece: Piece) -> Iterator[_Tie]:
    said: list[tuple[str, Thing | None]] = [*piece.said.get("ties", ())]
    for kind, thing in said + ([(piece.said["tie"], None)] if "tie" in piece.said else []):
        other = _meant(table, piece, kind, thing)
        yield _Tie("points", other, piece) if kind == "pointed" else _Tie(kind, piece, other)


def _meant(table: Table, piece: Piece, kind: str, thing: Thing | None) -> Piece:
    """The other card of a tie. Without a name it is the one whose arrows or column matter."""
    if thing and thing.kind != "it":
        other = table.find(thing, None, lambda each: each is not piece)
        other.lean(piece.player, "field")
        return other
    others = [each for each in dict.fromkeys(reversed(table.mentions)) if each is not piece]
    if kind in ("column", "apart"):
        others = [each for each in others if each.nature.minds_column] or [e for e in others if not e.nature.fights]
    else:
        others = [each for each in others if each.nature.method == "link" or (kind == "points" and each.is_monster)]
        others = [each for each in others if "cost" not in each.uses] or others
    if not others and kind == "colinked" and piece.nature.method == "link":
        others = [table.unnamed({"card": _PARTNER}, piece.span)]
        others[0].lean(piece.player, "field", sure=True)
    if not others:
        raise table.text.refusal("say which card's column or arrow this is", piece.span)
    return others[0]


def _needed(table: Table, actions: Sequence[Action]) -> Iterator[_Tie]:
    """A monster whose effect takes one that it points to is pointing to the one that is named."""
    for action in actions:
        link = action.piece
        if link and action.verb == "activate" and link.nature.points and not PLACING & link.said.keys():
            named = [each for each in (*action.answers, *action.aims) if isinstance(each, Piece) and each.is_monster]
            own = [each for each in table.pieces if each.player == link.player and each is not link and each.is_monster]
            for piece in [each for each in named or own if each.zone == "field"][:1]:
                if not PLACING & piece.said.keys():
                    table.assume(f"{link.name} points to {piece.name}.")
                    yield _Tie("points", link, piece)


class _Grid:
    def __init__(self, ties: Sequence[_Tie], arrivals: dict[Piece, Action]) -> None:
        self.ties, self.arrivals, self.tries = ties, arrivals, 0

    def layouts(self, pieces: Sequence[Piece], layout: Layout) -> Iterator[Layout]:
        if not pieces:
            yield layout
        for slot in self._options(pieces[0], layout) if pieces else ():
            self.tries += 1
            longer = layout | {pieces[0]: slot}
            if self.tries < _MOST_TRIES and all(self._holds(tie, longer) for tie in self.ties):
                yield from self.layouts(pieces[1:], longer)

    def out_of_the_way(self, piece: Piece, layout: Layout) -> Layout:
        """In a zone to which nothing points, if there is one."""
        pointed = {spot for each, slot in layout.items() for spot in _pointed(each, slot)}
        options = sorted(self._options(piece, layout), key=lambda slot: _spot(piece, slot) in pointed)
        return {piece: options[0]} if options else {}

    def _options(self, piece: Piece, layout: Layout) -> list[Slot]:
        said, others = piece.said, self._staying(layout) if piece in self.arrivals else list(layout.items())
        slots: Sequence[Slot] = (said["slot"],) if "slot" in said else said.get("slots", ())
        if piece in self.arrivals and slots and not any(piece in tie[1:] for tie in self.ties):
            return list(slots)  # whether it may go there is for the rules to say
        if not slots and piece.nature.method == "link":
            has_one = any(each.player == piece.player and slot in EXTRA_ZONES for each, slot in others)
            slots = _MIDDLE_FIRST if has_one else (*EXTRA_ZONES, *_MIDDLE_FIRST)
        elif not slots:
            is_scale = piece.nature.is_pendulum and not _is_monster(piece)
            slots = (1, 5) if is_scale else MAIN_ZONES if _is_monster(piece) else _MIDDLE_FIRST
        taken = {_spot(each, slot) for each, slot in others}
        return [slot for slot in slots if _spot(piece, slot) not in taken] or [
            slot for slot in slots if piece in self.arrivals
        ]

    def _staying(self, layout: Layout) -> list[tuple[Piece, Slot]]:
        """Materials leave their zones, and so does a Spell or Trap that has been used."""
        return [
            (each, slot)
            for each, slot in layout.items()
            if "cost" not in each.uses and (each.nature.fights or each.nature.stays or "activate" not in each.uses)
        ]

    def _holds(self, tie: _Tie, layout: Layout) -> bool:
        if tie.piece not in layout or tie.other not in layout:
            return True
        one, two = (_spot(each, layout[each]) for each in (tie.piece, tie.other))
        forth, back = two in _pointed(tie.piece, layout[tie.piece]), one in _pointed(tie.other, layout[tie.other])
        return {
            "column": one[0] == two[0],
            "apart": one[0] != two[0],
            "points": forth,
            "unpointed": not back,
            "colinked": forth and back,
        }[tie.kind]


def _spot(piece: Piece, slot: Slot) -> Spot:
    column = slot if isinstance(slot, int) else _EXTRA_COLUMNS[slot]
    row = 0 if slot in EXTRA_ZONES else 1 if _is_monster(piece) else 2
    return (column, -row) if piece.player == "A" else (len(MAIN_ZONES) + 1 - column, row)


def _pointed(piece: Piece, slot: Slot) -> set[Spot]:
    (column, row), sign = _spot(piece, slot), 1 if piece.player == "A" else -1
    arrows = all_facts()[piece.name].arrows if piece.nature.method == "link" else ()
    return {(column + sign * ARROWS[each][0], row + sign * ARROWS[each][1]) for each in arrows}
