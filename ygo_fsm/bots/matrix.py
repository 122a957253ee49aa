"""Draws a tournament as a matrix of win rates."""

import re
import textwrap
from html import escape

from ygo_fsm.bots.tournament import Record, Tournament
from ygo_fsm.diagram.labels import FONT, INK, MUTED
from ygo_fsm.diagram.rendering import graphviz, tidy_svg
from ygo_fsm.files.errors import unknown
from ygo_fsm.files.text import printable

FORMATS = ("svg", "png", "pdf", "dot")
_WINNING, _EVEN, _LOSING = (0x5B, 0xA3, 0xD9), (0xF6, 0xF6, 0xF4), (0xF0, 0x95, 0x4A)
"""Blue and orange, which colour-blind readers can tell apart too."""
_FULL_COLOUR = 0.35
_LONGEST_NAME, _HEADING_WIDTH = 40, 13
_PNG_DPI = "144"
_SUMS = ("<B>against all</B>", "95% interval")


def draw_matrix(tournament: Tournament, format: str = "svg") -> bytes:
    """The content of a file in one of `FORMATS`."""
    if format not in FORMATS:
        raise unknown("format", format, FORMATS)
    source = _source(tournament)
    if format == "dot":
        return source.encode()
    with graphviz(format) as read:
        graph = read(string=source)
        if format == "png":
            graph.graph_attr["dpi"] = _PNG_DPI
        drawn = bytes(graph.draw(format=format, prog="dot"))
    return tidy_svg(drawn, "Win rates of a round robin", source) if format == "svg" else drawn


def _source(tournament: Tournament) -> str:
    order, across = tournament.ranking(), len(tournament.names) + 5
    short = _without_common_start(tournament.names)
    headings = [_cell(_heading(rank, short[deck]), 'VALIGN="BOTTOM"') for rank, deck in enumerate(order, 1)]
    rows = [
        [_cell(_text("<B>Win rate of each row's deck against each column's</B>", 15), _wide(across))],
        [_cell(_text(_safe(_terms(tournament)), 11, MUTED), _wide(across))],
        [
            _cell("", 'COLSPAN="2"'),
            *headings,
            _cell("", 'WIDTH="4"'),
            *(_cell(_text(each, 10), 'VALIGN="BOTTOM"') for each in _SUMS),
        ],
    ]
    for rank, deck in enumerate(order, 1):
        place = _cell(_text(str(rank), 12, MUTED), 'ALIGN="RIGHT"')
        name = _cell(_text(_safe(tournament.names[deck][:_LONGEST_NAME]), 12), 'ALIGN="LEFT"')
        total = tournament.record(deck)
        interval = _text(f"{total.rate.low:.0%} to {total.rate.high:.0%}", 10, MUTED)
        rates = [_rate(tournament.record(deck, other)) for other in order]
        rows.append([place, name, *rates, _cell(""), _rate(total), _cell(interval)])
    key = "Blue wins and orange loses. A figure is bold where its 95% interval leaves out 50%."
    rows.append([_cell(_text(key, 10, MUTED), _wide(across))])
    table = "\n".join(f"<TR>{''.join(row)}</TR>" for row in rows)
    label = f'<TABLE BORDER="0" CELLSPACING="2" CELLPADDING="3">\n{table}\n</TABLE>'
    return f'digraph {{\ngraph [bgcolor=white pad=0.2]\nmatrix [shape=plain fontname="{FONT}" label=<{label}>]\n}}\n'


def _terms(tournament: Tournament) -> str:
    matchups = list(tournament.matchups.values())
    players = dict.fromkeys(str(getattr(bot, "__name__", bot)) for each in matchups for bot in each.players)
    counts = sorted({tally.finished for tally in tournament.tallies.values()}) or [0]
    games = f"{counts[0]:,}" if len(counts) == 1 else f"{counts[0]:,} to {counts[-1]:,}"
    return f"{matchups[0].rules}, played by {', '.join(players)}; games a pair: {games}; seed {matchups[0].seed}"


def _rate(record: Record) -> str:
    size = 'WIDTH="62" HEIGHT="32"'
    if not record.games:
        return _cell("", size)
    share, low, high = record.rate
    figure = f"{share:.0%}" if low <= 0.5 <= high else f"<B>{share:.0%}</B>"
    weight, end = min(abs(share - 0.5) / _FULL_COLOUR, 1), _WINNING if share > 0.5 else _LOSING
    colour = "".join(f"{round(even + weight * (far - even)):02x}" for even, far in zip(_EVEN, end, strict=True))
    return _cell(_text(figure, 12), f'{size} BGCOLOR="#{colour}"')


def _heading(rank: int, name: str) -> str:
    lines = textwrap.wrap(name, _HEADING_WIDTH, max_lines=3, placeholder="…")
    return _text("<BR/>".join([*map(_safe, lines), f"<B>{rank}</B>"]), 9)


def _without_common_start(names: list[str]) -> list[str]:
    """A column is narrow, and `goat-` before every name tells nothing."""
    start = re.match(r".+?[-_]", names[0])
    if start is None or not all(name.startswith(start[0]) for name in names):
        return names
    return [name[start.end() :] or name for name in names]


def _safe(words: str) -> str:
    return escape(printable(words)).replace("\\", "&#92;&#92;")


def _text(markup: str, size: int, colour: str = INK) -> str:
    return f'<FONT POINT-SIZE="{size}" COLOR="{colour}">{markup}</FONT>'


def _wide(columns: int) -> str:
    return f'COLSPAN="{columns}" ALIGN="LEFT"'


def _cell(content: str, attributes: str = "") -> str:
    return f"<TD {attributes}>{content}</TD>"
