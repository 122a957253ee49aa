"""Text in columns, for a terminal."""

import shutil
import textwrap
from collections.abc import Iterable, Sequence

from ygo_fsm.files.text import printable

_WIDEST = 120
_NARROWEST = 40
_GAP = 3

Row = Sequence[Sequence[str]]
"""Each cell is a list of paragraphs."""


def terminal_width() -> int:
    return max(_NARROWEST, min(shutil.get_terminal_size((100, 24)).columns, _WIDEST))


def wrapped(text: str, width: int, hanging: int = 2) -> list[str]:
    """A line's own indent is kept, and what runs over is set in further."""
    indent = " " * (len(text) - len(text.lstrip()) + hanging)
    is_broken = "://" not in text  # an address must stay whole to be followed
    lines = textwrap.wrap(text, width, subsequent_indent=indent, break_on_hyphens=False, break_long_words=is_broken)
    return lines or [""]


def table(headings: Sequence[str], rows: Iterable[Row], footer: Row = ()) -> list[str]:
    """The lines of a table as wide as the terminal. The first holds the headings, and a rule sets the footer apart."""
    return _laid_out(
        [[[heading] for heading in headings], *rows], equal_widths(len(headings), terminal_width()), footer
    )


def side_by_side(cells: Row, widths: Sequence[int]) -> list[str]:
    """One row of a table."""
    return _laid_out([cells], widths)


def _laid_out(rows: Iterable[Row], widths: Sequence[int], footer: Row = ()) -> list[str]:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    grid = Table.grid(padding=(0, _GAP, 0, 0))
    for width in widths:
        grid.add_column(width=width, overflow="fold")
    for row in [*rows, *([[["-" * width] for width in widths], footer] if footer else [])]:
        if any(row):
            # As `Text`, a user's brackets and colons are never markup or emoji.
            grid.add_row(*(Text(_paragraphs(cell, width)) for cell, width in zip(row, widths, strict=True)))
    console = Console(width=sum(widths) + _GAP * len(widths), legacy_windows=False)
    return ["".join(part.text for part in line).rstrip() for line in console.render_lines(grid)]


def _paragraphs(cell: Sequence[str], width: int) -> str:
    """rich has no hanging indent."""
    return "\n".join(line for text in cell for line in wrapped(printable(text), width))


def equal_widths(count: int, width: int) -> list[int]:
    return [max(8, (width - _GAP * (count - 1)) // count)] * count
