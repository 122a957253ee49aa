"""What `print` shows for a game, a result, a card's windows and a comparison."""

from collections.abc import Iterator

from ygo_fsm.core.game import Game
from ygo_fsm.files.errors import InputError
from ygo_fsm.judge.answers import Windows
from ygo_fsm.judge.comparing import Comparison
from ygo_fsm.judge.window_rows import rows_of
from ygo_fsm.scenario import Result
from ygo_fsm.scenario.dialect import dialect_of
from ygo_fsm.scenario.story import story

_MOST_OPTIONS = 30


def text_of(thing: object) -> str:
    match thing:
        case Game():
            return game_text(thing)
        case Result():
            return "\n".join(story(thing))
        case Windows():
            return "\n".join(_windows(thing))
        case Comparison():
            return "\n".join(_comparison(thing))
    return repr(thing)


def moment_of(game: Game) -> str:
    if game.over:
        return f"Turn {game.turn}: {'it is a draw' if game.winner == 'draw' else f'{game.winner} has won'}"
    return f"Turn {game.turn} ({game.position.turn_player}'s), {game.rules.chart.where(game.state)}"


def game_text(game: Game, viewer: str | None = None) -> str:
    """The board and the open decision, as one player may know them. None is the judge."""
    lines, decision, view = [f"{moment_of(game)} ({game.rules.name})"], game.decision, game.view(viewer)
    try:
        board = dialect_of(game.rules.chart.game).board(view)
    except InputError:  # a game that has no scenarios
        board = []
    for heading, rows in board:
        lines += [heading, *(f"  {row}" for row in rows)]
    if decision and viewer in (None, decision.player):
        lines.append(f"{decision.player} decides: {decision.prompt}")
        lines += [f"  {place}. {move}" for place, move in enumerate(decision.options[:_MOST_OPTIONS])]
        more = len(decision.options) - _MOST_OPTIONS
        lines += [f"  and {more} more"] if more > 0 else []
    return "\n".join(lines)


def _windows(found: Windows) -> Iterator[str]:
    rows = list(rows_of(found))
    yield found.card if rows else f"{found.card} has no effect."
    for row in rows:
        yield from (*row.texts, *row.remarks)
        yield from (f"  {name}: {cell[0]} {'; '.join(cell[1:])}".rstrip() for name, cell in row.cells.items() if cell)


def _comparison(found: Comparison) -> Iterator[str]:
    if found.same:
        yield f"The same under {', '.join(found.traces)}."
    for parting in found.partings:
        yield parting.headline
        yield from (f"  {name}: {words}" for name, words in parting.happens.items())
        yield from (f"  Cause: {cause.title}" for cause in parting.causes)
