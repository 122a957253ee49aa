"""Every level of a rule set on a few sheets of paper."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from io import BytesIO
from typing import NamedTuple

from ygo_fsm.diagram import Box, Picture
from ygo_fsm.diagram.labels import AUTOMATIC, FONT, INK, PLAYER, RULE, block, colour_and_style, text_height
from ygo_fsm.diagram.picture import PARTS
from ygo_fsm.diagram.rendering import measure, render_placed, stamp
from ygo_fsm.handbook.document import Line, Panel, plain
from ygo_fsm.handbook.panels import ARROW, AT_ONCE, FROM, panels_of

PAGE, MARGIN = (842, 595), 24
"""A4 on its side, in points. US Letter shrinks it by 6%."""
KEY = (
    "Dark title: players act there. Shaded row: automatic. Bold row: what a player may do. Italics: a note. "
    f"Play goes on to the next box, unless {ARROW} sends it elsewhere."
)
_DOWN = "\N{DOWNWARDS ARROW}"
_ROOM = PAGE[0] - 2 * MARGIN, PAGE[1] - 2 * MARGIN
_SIZE, _PADDING, _GUTTER, _HEADER, _INSET = 12, 2, 14, 56, 12
_COLUMNS, _ZOOM = 3, 0.84
"""Pages are laid out larger and then scaled, so that the smallest type is 9 points."""
_WHOLE = int(_ROOM[0] / _ZOOM)
_WIDTH = (_WHOLE + _GUTTER) // _COLUMNS - _GUTTER
_TABLE = 'CELLBORDER="0" CELLSPACING="0" CELLPADDING="0"'


class _Piece(NamedTuple):
    """What a column may not be broken inside."""

    label: str
    height: float


class Sheet:
    def __init__(self, title: str, note: str, levels: Mapping[str, Picture]) -> None:
        self._title, self._note = title, note
        drawn_inside = {box.id for picture in levels.values() for box in picture.boxes if box.members}
        kept = {level: picture for level, picture in levels.items() if _holder(picture) not in drawn_inside}
        self._levels = [(picture, panels_of(_without_repeats(picture, kept), "")) for picture in kept.values()]
        columns = _filled(list(self._pieces(_WIDTH)), _ROOM[1] / _ZOOM - _HEADER)
        pages = [columns[first : first + _COLUMNS] for first in range(0, len(columns), _COLUMNS)]
        self._pages = [self._parts(page, f"{number} of {len(pages)}") for number, page in enumerate(pages, 1)]
        self.stamp = stamp("\n".join(part for page in self._pages for part in page))

    def pdf(self) -> bytes:
        from pypdf import PdfWriter

        book, written = PdfWriter(), BytesIO()
        for page in self._pages:
            book.append(BytesIO(_page_pdf(page)))
        book.write(written)
        body, end, rest = written.getvalue().rpartition(b"startxref")
        return body + f"% {self.stamp}\n".encode() + end + rest  # after all that the file has offsets to

    def _parts(self, columns: Sequence[Sequence[_Piece]], number: str) -> list[str]:
        title = block(f"{self._title} ({number})", _WHOLE, 20, INK, "B", padding=0)
        labels = [
            _stack([title, block(f"{self._note} {KEY}", _WHOLE, _SIZE - 1)]),
            *(_together(column).label for column in columns),
        ]
        return [f'shape=plain fontname="{FONT}" label=<{label}>' for label in labels]

    def _pieces(self, width: int) -> Iterator[_Piece]:
        for picture, panels in self._levels:
            opening = [_gap(4), _text(picture.title, width, 17, INK, "B")]
            opening += [_text(picture.note, width, style="I")] if picture.note and picture.note != self._note else []
            if panels and not panels[0].id:
                opening += [_line(line, width) for line in (*panels[0].lines, *panels[0].ways_out)]
                panels = panels[1:]
            for panel, following in zip(panels, [*panels[1:], None], strict=True):
                yield _together([*opening, _panel(panel, following, width)])
                opening = []


def _page_pdf(parts: Sequence[str]) -> bytes:
    """A heading over columns. It is scaled further only if the fonts at hand are larger than was reckoned."""
    (heading_width, top), *sizes = [measure(_graph([part]), "pdf") for part in parts]
    centres, left = [(heading_width / 2, -top / 2)], 0.0
    for width, height in sizes:
        centres.append((left + width / 2, -top - height / 2))
        left += width + _GUTTER
    width, height = max(left - _GUTTER, heading_width), top + max(height for _, height in sizes)
    zoom = min(_ZOOM, _ROOM[0] / width, _ROOM[1] / height)
    placed = [f'{part} pos="{x:.1f},{y + height:.1f}"' for part, (x, y) in zip(parts, centres, strict=True)]
    viewport = f"{PAGE[0]},{PAGE[1]},{zoom:.4f},{width / 2:.1f},{height - _ROOM[1] / zoom / 2:.1f}"
    return render_placed(_graph(placed, f'viewport="{viewport}" dpi=72 margin=0'), "pdf")


def _holder(picture: Picture) -> str:
    return next(box.id for box in picture.boxes if box.role == "state").rpartition(".")[0]


def _without_repeats(picture: Picture, levels: Mapping[str, Picture]) -> Picture:
    """A step whose sub-steps have a heading of their own on the sheet says the rest there."""

    def short(box: Box) -> Box:
        is_listed = box.opens in levels and any(fact.heading == PARTS for fact in box.facts)
        return replace(box, note="See its own heading.", facts=()) if is_listed else box

    return replace(picture, boxes=tuple(map(short, picture.boxes)))


def _graph(nodes: Sequence[str], attributes: str = "") -> str:
    lines = (f"n{index} [{node}]" for index, node in enumerate(nodes))
    return "\n".join(["digraph sheet {", f"graph [pad=0 {attributes}]", *lines, "}"])


def _panel(panel: Panel, following: Panel | None, width: int) -> _Piece:
    colour, fill = ("white", PLAYER) if panel.players_act else (INK, AUTOMATIC)
    inner = width - 2
    rows = [_text(plain(panel.title), inner, 13, colour, "B", fill)]
    rows += [_line(line, inner) for line in panel.lines if line.heading != FROM]
    for member, after in zip(panel.members, [*panel.members[1:], following], strict=False):
        rows.append(_inset(_panel(member, after, inner - _INSET)))
    box = _together(rows, f'BORDER="1" COLOR="{PLAYER if panel.players_act else RULE}"')
    ways = [_way(line, following, width) for line in panel.ways_out if not _goes_without_saying(line, following)]
    return _together([box._replace(height=box.height + 2), *map(_inset, ways), _gap(4)])


def _goes_without_saying(line: Line, following: Panel | None) -> bool:
    return following is not None and line.leads_to == following.id and plain(line.text).startswith(ARROW)


def _inset(piece: _Piece) -> _Piece:
    cells = f'<TD WIDTH="{_INSET}"></TD><TD>{piece.label}</TD>'
    return piece._replace(label=f'<TABLE BORDER="0" {_TABLE}><TR>{cells}</TR></TABLE>')


def _way(line: Line, following: Panel | None, width: int) -> _Piece:
    words = plain(line.text)
    if following and line.leads_to == following.id and line.heading != AT_ONCE:
        words = f"{_DOWN} {words.partition(ARROW)[0]}"
    colour, style = (PLAYER, "B") if line.kind == "move" else (INK, "")
    return _text(words, width - _INSET, _SIZE - 1, colour, style, padding=1)


def _line(line: Line, width: int) -> _Piece:
    colour, style = colour_and_style(line.kind)
    heading = f"{line.heading}: " if line.heading not in ("", "Automatic", "Player", "For example") else ""
    fill = AUTOMATIC if line.kind == "automatic" else ""
    return _text(heading + plain(line.text), width, _SIZE, colour, style, fill, padding=1)


def _text(
    words: str,
    width: int,
    size: float = _SIZE,
    colour: str = INK,
    style: str = "",
    fill: str = "",
    padding: int = _PADDING,
) -> _Piece:
    label = block(words, width, size, colour, style, fill, padding=padding)
    return _Piece(label, text_height(words, width - 2, size, style == "B", padding))


def _gap(height: int) -> _Piece:
    return _Piece(f'<TABLE BORDER="0" {_TABLE}><TR><TD HEIGHT="{height}"></TD></TR></TABLE>', height)


def _together(pieces: Sequence[_Piece], frame: str = 'BORDER="0"') -> _Piece:
    return _Piece(_stack([piece.label for piece in pieces], frame), sum(piece.height for piece in pieces))


def _stack(labels: Sequence[str], frame: str = 'BORDER="0"') -> str:
    rows = "".join(f"<TR><TD>{label}</TD></TR>\n" for label in labels)
    return f"<TABLE {frame} {_TABLE}>{rows}</TABLE>"


def _filled(pieces: Sequence[_Piece], height: float) -> list[list[_Piece]]:
    columns: list[list[_Piece]] = [[]]
    for piece in pieces:
        if columns[-1] and sum(each.height for each in columns[-1]) + piece.height > height:
            columns.append([])
        columns[-1].append(piece)
    return columns
