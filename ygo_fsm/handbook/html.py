"""Writes a page as HTML that needs no server and no network."""

import json
from collections.abc import Iterator, Sequence
from html import escape
from itertools import zip_longest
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
    plain,
)

STYLE, SCRIPT = "handbook.css", "handbook.js"
_MOST_LEVEL_HEADINGS = 8
"""A table with more columns than this has their headings turned on end."""


def to_html(page: Page, svg: str = "") -> str:
    """`svg` is the drawing of the page's figure."""
    return "\n".join(_Writer(page, svg).lines()) + "\n"


def as_text(words: str) -> str:
    return escape(printable(words)).replace("\n", "<br>")


class _Writer:
    def __init__(self, page: Page, svg: str) -> None:
        self.page, self.svg = page, svg

    def lines(self) -> Iterator[str]:
        page = self.page
        yield '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">'
        yield '<meta name="viewport" content="width=device-width, initial-scale=1">'
        yield f"<title>{as_text(' - '.join([page.title, *(link.words for link in page.above[1:2])]))}</title>"
        yield f'<link rel="stylesheet" href="{page.path_to(STYLE)}">'
        yield f'<script defer src="{page.path_to(SCRIPT)}"></script>'
        if page.name != INDEX:
            yield f'<nav aria-label="Levels above">{" &rsaquo; ".join(map(self.text, page.above))}</nav>'
        yield f"<main>\n<h1>{as_text(page.title)}</h1>"
        if page.beside:
            yield f'<nav class="beside" aria-label="Other eras">{" ".join(map(self._tab, page.beside))}</nav>'
        for block in page.blocks:
            yield from self._block(block)
        yield "</main>\n</html>"

    def text(self, text: Text) -> str:
        parts = []
        for each in inlines(text):
            if isinstance(each, Link):
                address = quote(self.page.path_to(each.target if each.is_file else f"{each.target}.html"))
                address += f"?in={quote(each.step)}" if each.step else ""
                parts.append(f'<a href="{address}">{as_text(each.words)}</a>')
            elif isinstance(each, Address):
                parts.append(f'<a href="{escape(each.url)}">{as_text(each.words)}</a>')
            else:
                parts.append(f"<mark>{as_text(each.words)}</mark>" if isinstance(each, Marked) else as_text(each))
        return "".join(parts)

    def _tab(self, link: Link) -> str:
        return f'<b aria-current="page">{as_text(link.words)}</b>' if link.target == self.page.name else self.text(link)

    def _block(self, block: Block) -> Iterator[str]:
        match block:
            case Heading(words):
                yield f"<h2>{as_text(words)}</h2>"
            case Paragraph(text):
                yield f"<p>{self.text(text)}</p>"
            case Items(items):
                yield from ("<ul>", *(f"<li>{self.text(item)}</li>" for item in items), "</ul>")
            case Aside(summary, items):
                yield f"<details><summary>{as_text(summary)}</summary>"
                yield from (*self._block(Items(items)), "</details>")
            case Table():
                yield from self._table(block)
            case Figure(picture, panels):
                yield '<div class="level">\n<div class="words">'
                yield from [f'<p class="note"><span>{as_text(picture.note)}</span></p>'] if picture.note else []
                yield from map(self._panel, panels)
                yield f"</div>\n<figure>{self.svg}</figure>\n</div>"
            case SideBySide():
                yield from self._side_by_side(block)

    def _table(self, table: Table) -> Iterator[str]:
        kind = "grid" if len(table.headings) > _MOST_LEVEL_HEADINGS else "plain"
        searchable = " data-searchable" if table.searchable else ""
        steps = f' data-steps="{escape(json.dumps(table.steps))}"' if table.steps else ""
        yield f'<table class="{kind}"{searchable}{steps}>'
        marks = ["", *(f' data-step="{escape(path)}"' for path in table.column_steps)]
        headings = "".join(
            f'<th scope="col"{mark}><span>{as_text(words)}</span></th>'
            for words, mark in zip_longest(table.headings, marks, fillvalue="")
        )
        yield f"<thead><tr>{headings}</tr></thead>\n<tbody>"
        for name, *cells in table.rows:
            # End tags of cells would be most of the table of cards. The row's keeps the line end out of its last cell.
            yield f'<tr><th scope="row">{self.text(name)}{"".join(f"<td>{self.text(cell)}" for cell in cells)}</tr>'
        yield "</tbody>\n</table>"

    def _side_by_side(self, block: SideBySide) -> Iterator[str]:
        yield f'<div class="eras" style="--eras: {len(block.headings)}">'
        yield f'<div class="row heads">{"".join(f"<h2>{self.text(each)}</h2>" for each in block.headings)}</div>'
        for row in block.rows:
            yield '<div class="row">'
            for heading, panel in zip(block.headings, row, strict=True):
                absent = f'<p class="absent"><mark>{as_text(block.absent)}</mark></p>'
                yield f'<div data-era="{as_text(plain(heading))}">{self._panel(panel) if panel else absent}</div>'
            yield "</div>"
        yield "</div>"

    def _panel(self, panel: Panel) -> str:
        kind = "group" if panel.members else "acts" if panel.players_act else "passes"
        inside = self._lines(panel.lines) + "".join(map(self._panel, panel.members)) + self._lines(panel.ways_out)
        return f'<section class="{kind}"><h3>{self.text(panel.title)}</h3>{inside}</section>'

    def _lines(self, lines: Sequence[Line]) -> str:
        return "".join(
            f'\n<p class="{line.kind}">{line.heading and f"<b>{as_text(line.heading)}</b> "}'
            f"<span>{self.text(line.text)}</span></p>"
            for line in lines
        )
