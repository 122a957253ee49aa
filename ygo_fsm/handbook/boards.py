"""A game's board as a picture, for a chat or a page."""

import textwrap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from typing import Any, NamedTuple

from ygo_fsm.core.english import counted
from ygo_fsm.core.game import Game
from ygo_fsm.core.ruleset import View
from ygo_fsm.diagram.labels import FONT, INK, MUTED
from ygo_fsm.diagram.rendering import graphviz, tidy_svg
from ygo_fsm.files.errors import unknown
from ygo_fsm.files.text import printable
from ygo_fsm.judge.texts import game_text, moment_of

Seen = Mapping[str, Any]
FORMATS = ("svg", "png")
_PNG_DPI = 120
_LETTERS = 15
"""In one line of a card."""
_IN_A_ROW = 6
_PILE_LINES = 3
_EMPTY, _FACE_DOWN, _MONSTER, _OTHER = "#f1f3f6", "#d9d2c5", "#fdebc2", "#d3ede4"
_WALL, _GAP, _ARROW, _FAINT = "#cfd4dc", "#ffffff", "#c81e1e", "#6b7480"
_FRAMES = {"link": "#d3e2f8", "rank": "#d9d9df"}
_SIDES = {"A": "#d7e6fb", "B": "#fbdcd7"}
_STANCES = {"attack": "Attack", "defense": "Defense", "set": "Set"}
_PILES = {"hand": "Hand", "graveyard": "Graveyard", "banished": "Banished"}


class Cell(NamedTuple):
    name: str = ""
    facts: Sequence[str] = ()
    fill: str = _EMPTY
    title: str = ""
    """The zone's."""
    arrows: Mapping[tuple[int, int], str] = {}
    """Signs for its edges and corners, by columns to the right and rows up."""


Row = str | Sequence[Cell]
"""A line of text across the board, or zones side by side."""


@dataclass(frozen=True)
class Board:
    """One moment of a game, as `viewer` may know it. None is the judge, who sees every card."""

    game: Game
    viewer: str | None = None

    def __str__(self) -> str:
        """With a drawing of the zones, in a duel that has a card which minds them."""
        moment, *rest = game_text(self.game, self.viewer).split("\n")
        if self.game.rules.chart.game == "yugioh" and self.game.position.minded:
            from ygo_fsm.games.yugioh import mat

            rest[:0] = mat.as_text(self.game.view(self.viewer), self.game.position.options, self.viewer or "A")
        return "\n".join([moment, *rest])

    def svg(self) -> str:
        return self.draw("svg").decode()

    def png(self) -> bytes:
        return self.draw("png")

    def draw(self, format: str = "svg") -> bytes:
        if format not in FORMATS:
            raise unknown("format", format, FORMATS)
        title, view = f"{self.game.rules.chart.title}. {moment_of(self.game)}", self.game.view(self.viewer)
        if (game := self.game.rules.chart.game) == "yugioh":
            rows = _duel(view, self.viewer, self.game.position.options)
        else:
            rows = (_squares if game == "roses" else _battlefield)(view, self.viewer)
        source = _dot([f"*{title}", *rows], _PNG_DPI if format == "png" else 72)
        with graphviz(format) as read:
            drawn = bytes(read(string=source).draw(format=format, prog="dot"))
        return tidy_svg(drawn, title, source) if format == "svg" else drawn

    def _repr_svg_(self) -> str:
        return self.svg()


def _far_first(view: View, viewer: str | None) -> list[str]:
    near = viewer or next(iter(view["players"]))
    return [*(each for each in view["players"] if each != near), near]


def _summary(player: str, side: Seen, unit: str) -> Iterator[str]:
    yield f"*{player}: {side['life']} {unit}, {counted(len(side.get('deck', ())), 'card')} in the deck"
    for zone, title in _PILES.items():
        names = [card["card"] for card in side.get(zone, ())]
        if names:
            yield f"{title}: {counted(len(names), 'card') if None in names else '; '.join(names)}"


def _links(title: str, links: Sequence[Seen]) -> list[str]:
    told = "; ".join(f"{link['link']}. {link['by']}'s {link['card']}" for link in links)
    return [f"{title}: {told}"] if links else []


def _marks(card: Seen) -> list[str]:
    marks = [counted(count, f"{kind} counter") for kind, count in (card.get("counters") or {}).items()]
    host = card.get("equipped_to") or card.get("attached_to")
    return [*marks, *([f"on {host}"] if host else [])]


def _duel(view: View, viewer: str | None, options: Any) -> Iterator[Row]:
    from ygo_fsm.games.yugioh import mat
    from ygo_fsm.games.yugioh.model.terms import slot_words

    battle = view["battle"] or {}

    def cell(place: mat.Place | None) -> Cell:
        if place is None or (card := place.card) is None:
            return Cell(title=place.title) if place else Cell(fill=_GAP)
        facts = mat.figures(card)
        if card["card"] and card["position"] in _STANCES and "link" not in card:
            facts.append(_STANCES[card["position"]])
        facts += [
            word for key, word in (("attacker", "attacking"), ("target", "attacked")) if battle.get(key) == card["key"]
        ]
        fill = _FACE_DOWN if card["position"] == "set" else _MONSTER if card["zone"] == "monster" else _OTHER
        fill = next((own for key, own in _FRAMES.items() if key in card), fill)
        arrows = {way: mat.GLYPHS[way] for way in place.arrows}
        return Cell(card["card"] or "Face-down", [*facts, *_marks(card)], fill, place.title, arrows)

    def field_spell(player: str) -> list[mat.Place]:
        return [mat.Place("Field", card) for card in view["players"][player]["field"] if card["zone"] == "field_spell"]

    def summary(player: str) -> Iterator[str]:
        side = view["players"][player]
        yield next(_summary(player, side, "LP"))
        yield from (f"{title}: {mat.pile_words(side[zone])}" for zone, title in _PILES.items() if side[zone])
        if face_up := [card for card in side["extra"] if card.get("face_up")]:
            yield f"Face-up in the Extra Deck: {mat.pile_words(face_up)}"
        for host in (card for card in side["field"] if "materials" in card):
            yield f"Materials in {slot_words('monster', host['slot'])}: {'; '.join(host['materials'])}"

    far, near = _far_first(view, viewer)
    first, *middle, last = mat.rows(view, options, near)
    zones: list[Row] = [
        list(map(cell, row)) for row in ([*first, *field_spell(far)], *middle, [*last, *field_spell(near)])
    ]
    chain = _links("Chain", view["chain"])
    # Nothing may come between rows that arrows point across.
    halves = [*zones, *chain] if options.extra_monster_zone else [*zones[:2], *(chain or [""]), *zones[2:]]
    yield from (*summary(far), *halves, *summary(near))


def _battlefield(view: View, viewer: str | None) -> Iterator[Row]:
    def cell(card: Seen) -> Cell:
        is_creature = card.get("power") is not None
        facts = [f"{card['power']}/{card['toughness']}"] if is_creature else []
        facts += [key.replace("_", " ") for key in ("tapped", "phased_out", "attacking", "blocking") if card.get(key)]
        facts += [f"{card['damage']} damage"] if card.get("damage") else []
        return Cell(card["card"] or "Face-down", [*facts, *_marks(card)], _MONSTER if is_creature else _OTHER)

    for player in _far_first(view, viewer):
        side = view["players"][player]
        cells = [cell(card) for card in sorted(side["field"], key=lambda card: "land" in card.get("types", ()))]
        yield from _summary(player, side, "life")
        yield from (cells[start : start + _IN_A_ROW] for start in range(0, len(cells), _IN_A_ROW))
    yield from _links("Stack", view.get("stack", ()))


def _squares(view: View, viewer: str | None) -> Iterator[Row]:
    from ygo_fsm.games.roses.model.squares import COLUMNS
    from ygo_fsm.games.roses.model.terrain import TERRAINS

    held = {}
    for player, side in view["players"].items():
        held[side["leader"]["square"]] = Cell(side["leader"]["card"], [f"{player}'s leader"], _SIDES[player])
        for card in side["field"]:
            facts = [f"{card['atk']}/{card['def']}"] if "atk" in card else []
            facts += ["face-down"] if card["face_down"] and card["card"] else []
            facts += ["defense"] if card["position"] == "defense" else []
            facts += ["spellbound"] if card.get("spellbound") else []
            held[card["square"]] = Cell(
                card["card"] or "Face-down", [" ".join([f"{player}'s", *facts[:1]]), *facts[1:]], _SIDES[player]
            )
    yield from _summary("B", view["players"]["B"], "life")
    for row, letters in zip(range(len(view["board"]), 0, -1), view["board"], strict=True):
        squares = [(f"{column}{row}", TERRAINS[letter].name) for column, letter in zip(COLUMNS, letters, strict=True)]
        cells = [held.get(square, Cell(fill=_WALL if name == "labyrinth" else _EMPTY)) for square, name in squares]
        yield [
            each._replace(facts=[*each.facts, " ".join(square)]) for each, square in zip(cells, squares, strict=True)
        ]
    yield from _summary("A", view["players"]["A"], "life")


def _lines(text: str, letters: int, most: int) -> list[str]:
    return [
        escape(line)
        for line in textwrap.wrap(printable(text).replace("\\", "/"), letters, max_lines=most, placeholder=" ...")
    ]


def _dot(rows: Sequence[Row], dpi: int) -> str:
    """A text that begins with `*` is a heading."""
    width = max([5, *(len(row) for row in rows if not isinstance(row, str))])
    parts = []
    for row in rows:
        if isinstance(row, str):
            lines = _lines(row.removeprefix("*"), width * (_LETTERS + 1), _PILE_LINES)
            words = "".join(f'{f"<B>{line}</B>" if row.startswith("*") else line}<BR ALIGN="LEFT"/>' for line in lines)
            parts.append(f'<TD COLSPAN="{width}" ALIGN="LEFT">{words}</TD>')
        else:
            parts.append("".join(map(_cell, row)))
    table = f'<TABLE BORDER="0" CELLSPACING="4">{"".join(f"<TR>{each}</TR>" for each in parts)}</TABLE>'
    node = f'board [shape=plain fontname="{FONT}" fontsize=12 fontcolor="{INK}" label=<{table}>]'
    return f"digraph {{ bgcolor=white pad=0.15 dpi={dpi} {node} }}"


def _cell(cell: Cell) -> str:
    name = [f"<B>{line}</B>" for line in _lines(cell.name, _LETTERS, 4)]
    facts = [line for fact in cell.facts for line in _lines(fact, _LETTERS + 3, 3)]
    words = "<BR/>".join([*name, *(f'<FONT POINT-SIZE="11" COLOR="{MUTED}">{line}</FONT>' for line in facts)])
    if cell.title:
        title = f'<FONT POINT-SIZE="9" COLOR="{_FAINT}">{escape(cell.title)}</FONT>'
        words = f"{title}<BR/>{words}" if words else title
    if cell.arrows:
        return f'<TD WIDTH="116" HEIGHT="72" BGCOLOR="{cell.fill}" CELLPADDING="0">{_among_arrows(words, cell)}</TD>'
    return f'<TD WIDTH="116" HEIGHT="72" BGCOLOR="{cell.fill}" CELLPADDING="4">{words}</TD>'


def _among_arrows(words: str, cell: Cell) -> str:
    def part(right: int, up: int) -> str:
        if (right, up) == (0, 0):
            return f"<TD>{words}</TD>"
        sign = cell.arrows.get((right, up))
        inside = f'<FONT POINT-SIZE="15" COLOR="{_ARROW}"><B>{sign}</B></FONT>' if sign else ""
        return f'<TD WIDTH="14" HEIGHT="14">{inside}</TD>'

    lines = "".join(f"<TR>{''.join(part(right, up) for right in (-1, 0, 1))}</TR>" for up in (1, 0, -1))
    return f'<TABLE BORDER="0" CELLSPACING="0" CELLPADDING="0">{lines}</TABLE>'
