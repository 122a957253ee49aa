"""Writes a page as the Markdown that a code host shows. There a picture cannot be clicked, so its words carry links."""

import re
from collections.abc import Iterator, Sequence
from urllib.parse import quote

from ygo_fsm.files.text import printable
from ygo_fsm.handbook.document import (
    INDEX,
    Address,
    Aside,
    Block,
    Figure,
    Heading,
    Items,
    Line,
    Link,
    Marked,
    Page,
    Panel,
    Paragraph,
    SideBySide,
    Table,
    Text,
    inlines,
    joined,
)

_SYNTAX = re.compile(r"[\\`*_\[\]<>|~$#&]|^[-+=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]|:(?=\S)")
_MOST_SPACED_COLUMNS = 8


def markdown_file(name: str) -> str:
    return "README.md" if name == INDEX else f"{name}.md"


def to_markdown(page: Page) -> str:
    return "\n\n".join(_Writer(page).paragraphs()) + "\n"


def _escaped(words: str) -> str:
    return _SYNTAX.sub(lambda found: f"\\{found[0]}", printable(words)).replace("\n", "<br>")


class _Writer:
    def __init__(self, page: Page) -> None:
        self.page = page

    def paragraphs(self) -> Iterator[str]:
        page = self.page
        if page.above:
            yield self.text(joined(page.above, " \N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK} "))
        yield f"# {_escaped(page.title)}"
        if page.beside:
            tabs = [link.words if link.target == page.name else link for link in page.beside]
            yield self.text(joined(tabs, " \N{MIDDLE DOT} "))
        for block in page.blocks:
            yield from self._block(block)

    def text(self, text: Text) -> str:
        parts = []
        for each in inlines(text):
            if isinstance(each, Link):
                address = quote(self.page.path_to(each.target if each.is_file else markdown_file(each.target)))
                parts.append(f"[{_escaped(each.words)}]({address})")
            elif isinstance(each, Address):
                parts.append(f"[{_escaped(each.words)}]({each.url})")
            elif isinstance(each, Marked):
                parts.append(f"<ins><b>{_escaped(each.words)}</b></ins>")
            else:
                parts.append(_escaped(each))
        return "".join(parts)

    def _block(self, block: Block) -> Iterator[str]:
        match block:
            case Heading(words):
                yield f"## {_escaped(words)}"
            case Paragraph(text):
                yield self.text(text)
            case Items(items) | Aside(_, items):
                yield "\n".join(f"- {self.text(item)}" for item in items)
            case Table(headings, rows):
                yield _table([[self.text(cell) for cell in row] for row in (headings, *rows)])
            case Figure(picture, panels):
                address = quote(self.page.path_to(f"{self.page.name}.svg"))
                yield from [_escaped(picture.note)] if picture.note else []
                yield f"![{_escaped(picture.title)}, which the rest of this page gives in words]({address})"
                for panel in panels:
                    yield from self._panel(panel, "##")
            case SideBySide(headings, rows, absent):
                cells = [[self._cell(panel) if panel else self.text(Marked(absent)) for panel in row] for row in rows]
                yield _table([[self.text(heading) for heading in headings], *cells])

    def _panel(self, panel: Panel, depth: str) -> Iterator[str]:
        yield f"{depth} {self.text(panel.title)}"
        yield from (f"<i>{self.text(line.text)}</i>" for line in panel.lines if not line.heading)
        if lines := [line for line in (*panel.lines, *panel.ways_out) if line.heading]:
            yield "\n".join(f"- {self._line(line)}" for line in lines)
        for member in panel.members:
            yield from self._panel(member, f"{depth}#")

    def _cell(self, panel: Panel) -> str:
        lines = "<br>".join([f"<b>{self.text(panel.title)}</b>", *map(self._line, panel.lines)])
        inside = "<br><br>".join([lines, *map(self._cell, panel.members)])
        return "<br>".join([inside, *map(self._line, panel.ways_out)])

    def _line(self, line: Line) -> str:
        return f"*{_escaped(line.heading)}:* {self.text(line.text)}" if line.heading else self.text(line.text)


def _table(rows: Sequence[Sequence[str]]) -> str:
    """A wide table is unreadable as text in any case, and spaces would be a third of it."""
    gap = " " if len(rows[0]) <= _MOST_SPACED_COLUMNS else ""
    lines = (rows[0], ["---"] * len(rows[0]), *rows[1:])
    return "\n".join("|" + "".join(f"{gap}{cell}{gap}|" for cell in line) for line in lines)
