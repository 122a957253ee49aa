"""The HTML-like labels of Graphviz: boxes, headings and the legend. All text is escaped here."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from ygo_fsm.diagram.picture import Box, Fact, Picture
from ygo_fsm.diagram.wrapping import wrap

INK, MUTED, RULE = "#1b2330", "#4d5766", "#8a94a3"
PLAYER, AUTOMATIC, GROUP = "#17478f", "#e2e5ea", "#f4f7fc"
FADED, MARK = "#79828f", "#ffd84d"
FONT = "Helvetica,Arial,sans-serif"
NOTES = "Italics: a note. It only describes; the other rows and the arrows are what is played."
SIZE, SMALL = 13, 11.5
_PADDING = 4
_LEADING, _BOLD_WIDER = 1.17, 1.07
_SLACK = 1.04
"""Room for a viewer whose font is a little wider than the one that the layout measured."""


class Columns(NamedTuple):
    """A box's widths in points. With no column for headings, they run into the words."""

    heading: int
    words: int

    @property
    def total(self) -> int:
        return self.heading + self.words


class ArrowWords(NamedTuple):
    sentences: Sequence[str]
    by_player: bool
    mark: str = ""
    faded: bool = False


def text(words: str, points: float, size: float = SIZE, colour: str = INK, style: str = "") -> str:
    """Wrapped to a width in points. `style` is B, I or nothing."""
    lines = _lines(words, points, size, bold=style == "B")
    # Graphviz would read \N and the like as the names of its own objects.
    body = "<BR/>".join(escape(line).replace("\\", "\\\\") for line in lines) or " "
    styled = f"<{style}>{body}</{style}>" if style else body
    return f'<FONT POINT-SIZE="{size}" COLOR="{colour}">{styled}</FONT>'


def block(
    words: str,
    points: int,
    size: float = SIZE,
    colour: str = INK,
    style: str = "",
    fill: str = "",
    border: str = "",
    side: str = "LEFT",
    padding: int = _PADDING,
) -> str:
    """One piece of text in a box of its own."""
    frame = f'BORDER="1" COLOR="{border}"' if border else 'BORDER="0"'
    cell = _cell(words, points - 2, size, colour, style, f'BGCOLOR="{fill}"' if fill else "", padding, side)
    return _table([_row(cell)], frame)


def colour_and_style(kind: str) -> tuple[str, str]:
    """Of a fact's words."""
    return {"player": (PLAYER, "B"), "examples": (MUTED, "I"), "note": (INK, "I")}.get(kind, (INK, ""))


def state_label(box: Box, columns: Columns, least_height: int) -> str:
    colour, fill = (FADED, "white") if box.faded else ("white", PLAYER) if box.players_act else (INK, AUTOMATIC)
    rows = [_row(_cell(box.heading, columns.total, 15, colour, "B", f'COLSPAN="2" BGCOLOR="{fill}"'))]
    if box.mark:
        rows.append(_row(_cell(box.mark, columns.total, SIZE, INK, "B", f'COLSPAN="2" BGCOLOR="{MARK}"')))
    rows += _body(box.note, box.facts, columns)
    border = PLAYER if box.players_act and not box.faded else RULE
    return _table(rows, f'BORDER="1" COLOR="{border}" BGCOLOR="white" HEIGHT="{least_height}"')


def group_label(box: Box, columns: Columns, least_height: int) -> str:
    heading = _row(_cell(box.heading, columns.total, 16, PLAYER, "B", 'COLSPAN="2"'))
    return _table([heading, *_body(box.note, box.facts, columns)], f'BORDER="0" HEIGHT="{least_height}"')


def arrow_label(words: ArrowWords, points: int, fill_width: bool = False) -> str:
    colour, style = (PLAYER, "B") if words.by_player else (INK, "")
    layout = f'ALIGN="LEFT" BALIGN="LEFT" CELLPADDING="{_PADDING}" WIDTH="{points if fill_width else 1}"'
    room = points - 2 * _PADDING
    cells = [
        f"<TD {layout}>{text(sentence, room, SMALL, FADED if words.faded else colour, style)}</TD>"
        for sentence in words.sentences
    ]
    badge = [f'<TD {layout} BGCOLOR="{MARK}">{text(words.mark, room, SIZE, INK, "B")}</TD>'] if words.mark else []
    return _table([_row(each) for each in badge + cells])


def arrow_label_height(words: ArrowWords, points: int) -> float:
    height = sum(text_height(sentence, points, SMALL, words.by_player) for sentence in words.sentences)
    return height + (text_height(words.mark, points, SIZE, bold=True) if words.mark else 0)


def text_height(words: str, points: float, size: float, bold: bool = False, padding: int = _PADDING) -> float:
    """An estimate for a cell of that width, which no font can change."""
    return len(_lines(words, points - 2 * padding, size, bold)) * size * _LEADING + 2 * padding


def title_label(picture: Picture, columns: Columns) -> str:
    rows = [
        _row(_cell(picture.context, columns.total, SIZE, MUTED, "", 'COLSPAN="2"')),
        _row(_cell(picture.title, columns.total, 24, INK, "B", 'COLSPAN="2"')),
    ]
    parts = [_table(rows + _body(picture.note, picture.facts, columns)), _legend()]
    if picture.key:
        swatch = f'<TD BGCOLOR="{MARK}" WIDTH="24"></TD>'
        parts.append(_table([_row('<TD HEIGHT="4"></TD>'), _row(swatch, _cell(picture.key, 469, SMALL, padding=2))]))
    return _table([*(_row(f"<TD>{part}</TD>") for part in parts), _row('<TD HEIGHT="10"></TD>')])


def _lines(words: str, points: float, size: float, bold: bool) -> list[str]:
    return wrap(words, points / size / _SLACK / (_BOLD_WIDER if bold else 1))


def _legend() -> str:
    automatic = f'<TD BGCOLOR="{AUTOMATIC}" WIDTH="24"></TD>'
    player = f'<TD BGCOLOR="{PLAYER}" WIDTH="24"></TD>'
    cells = [
        automatic,
        _cell("Shaded, or a dashed arrow: automatic", 230, SMALL, MUTED, padding=2),
        player,
        _cell("Bold, or a solid arrow: players act", 215, SMALL, PLAYER, "B", padding=2),
    ]
    notes = _cell(NOTES, 469, SMALL, MUTED, "I", 'COLSPAN="4"', padding=2)
    return _table([_row('<TD HEIGHT="6"></TD>'), _row(*cells), _row(notes)])


def _body(note: str, facts: Sequence[Fact], columns: Columns) -> list[str]:
    rows = [_row(_cell(note, columns.total, SIZE, INK, "I", 'COLSPAN="2"'))] if note else []
    return rows + [_fact(fact, columns) for fact in facts]


def _fact(fact: Fact, columns: Columns) -> str:
    fill = f'BGCOLOR="{AUTOMATIC}"' if fact.kind == "automatic" else ""
    colour, style = colour_and_style(fact.kind)
    if not columns.heading:
        return _row(_cell(fact.sentence, columns.words, 12, colour, style, f'COLSPAN="2" {fill}'))
    heading = (PLAYER, "B") if fact.kind == "player" else (MUTED, "")
    return _row(
        _cell(fact.heading, columns.heading, 12, *heading, fill),
        _cell(fact.words, columns.words, 12, colour, style, fill),
    )


def _cell(
    words: str,
    points: int,
    size: float = SIZE,
    colour: str = INK,
    style: str = "",
    attributes: str = "",
    padding: int = _PADDING,
    side: str = "LEFT",
) -> str:
    content = text(words, points - 2 * padding, size, colour, style)
    layout = f'ALIGN="{side}" BALIGN="{side}" VALIGN="TOP" WIDTH="{points}" CELLPADDING="{padding}" {attributes}'
    return f"<TD {layout.strip()}>{content}</TD>"


def _row(*cells: str) -> str:
    return f"<TR>{''.join(cells)}</TR>"


def _table(rows: Sequence[str], attributes: str = 'BORDER="0"') -> str:
    return "\n      ".join([f'<TABLE {attributes} CELLBORDER="0" CELLSPACING="0" CELLPADDING="0">', *rows, "</TABLE>"])
