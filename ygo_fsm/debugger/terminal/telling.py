"""A stop as lines of text."""

from collections.abc import Container, Iterable, Iterator
from itertools import groupby
from typing import Literal

from ygo_fsm.debugger.debugger import Debugger
from ygo_fsm.debugger.stops import Choice, Stop, Taken, verdict_of
from ygo_fsm.debugger.tabletop import Waiting, tabletop_of
from ygo_fsm.debugger.timeline import happenings, script_lines

Style = Literal["plain", "bold", "dim", "red", "green", "yellow", "cyan"]
Lines = Iterator[tuple[str, Style]]
_MOST_EVENTS = 30


def stop_lines(debugger: Debugger, stop: Stop, in_detail: bool) -> Lines:
    """`in_detail` adds the transition, which says little after a long run."""
    if len(stop.events) > _MOST_EVENTS:
        yield f"  ({len(stop.events) - _MOST_EVENTS} earlier events: see `log`)", "dim"
    yield from ((f"  {event}", "yellow") for event in stop.events[-_MOST_EVENTS:])
    if stop.notice:
        yield stop.notice, "red" if stop.notice.startswith("Breakpoint") else "dim"
    path = " > ".join(place.title for place in stop.places)
    yield f"[{stop.index}/{stop.last}] Turn {stop.turn} ({stop.turn_player}), {path}", "bold"
    if stop.places[-1].note:
        yield f"  {stop.places[-1].note}", "dim"
    if in_detail and stop.taken:
        yield from _transition(stop.taken)
    yield from _labelled("changed", stop.changes[-_MOST_EVENTS:])
    yield from waiting_lines(debugger, stop)
    if stop.verdict:
        yield stop.verdict.heading, "green" if stop.verdict.passed else "red"
        yield from ((f"  {text}", "plain") for text in stop.verdict.message.splitlines())
    if stop.winner:
        yield "The game is drawn." if stop.winner == "draw" else f"{stop.winner} has won.", "green"
    if stop.choice:
        yield from choice_lines(stop, stop.choice)


def choice_lines(stop: Stop, choice: Choice) -> Lines:
    role = "has priority" if stop.priority else "must answer" if choice.is_question else "decides"
    yield f"  {choice.player} {role}. {choice.prompt}".rstrip(), "cyan"
    for option in choice.options:
        yield f"  {'->' if option.is_next else '':2}{option.number:2}. {option.text}", "plain"


def waiting_lines(debugger: Debugger, stop: Stop) -> Lines:
    def told(each: Waiting) -> str:
        return f"{each.card} by {each.by}{f', {each.remark}' if each.remark else ''}"

    title = tabletop_of(debugger.rules.chart.game).pending_title.split()[0].lower()
    yield from _labelled(title, (f"{number}. {told(each)}" for number, each in enumerate(stop.pending, 1)))
    yield from _labelled("triggers", map(told, stop.triggers))


def where_lines(stop: Stop) -> Lines:
    yield stop.state, "cyan"
    for depth, place in enumerate(stop.places):
        yield f"{'  ' * depth}{place.title}", "bold"
        told = [place.note, *(f"{heading}: {'; '.join(text.splitlines())}" for heading, text in place.declares)]
        yield from ((f"{'  ' * depth}  {text}", "plain") for text in told if text)


def refusal_lines(stop: Stop, cards: Container[int | None] | None = None) -> Lines:
    if stop.barred:
        yield str(stop.barred), "plain"
    for each in (each for each in stop.refused if cards is None or each.card in cards):
        yield f"{each.player}: {each.text}", "bold"
        yield from ((f"  - {reason}", "plain") for reason in each.reasons)


def board_lines(debugger: Debugger, stop: Stop) -> Lines:
    drawing = tabletop_of(debugger.rules.chart.game).drawing(debugger.game, debugger.viewer)
    yield from ((line, "plain") for line in drawing)
    for heading, rows in debugger.line.scenario.dialect.board(_with_stand_ins(stop.board)):
        yield heading, "bold"
        yield from ((f"  {row}", "plain") for row in rows)


def log_lines(debugger: Debugger) -> Lines:
    story = [each for each in happenings(debugger.line, debugger.viewer) if each.moment <= debugger.index]
    for (turn, where), group in groupby(story, lambda each: (each.turn, each.where)):
        yield f"Turn {turn}, {where}", "bold"
        yield from ((f"  [{each.moment}] {each.text}", "plain") for each in group)
    if not story:
        yield "Nothing has happened yet.", "dim"


def script_listing(debugger: Debugger) -> Lines:
    script = script_lines(debugger.line)
    ahead = [number for number, each in enumerate(script) if each.moment is None or each.moment > debugger.index]
    for number, (text, moment) in enumerate(script):
        fate = "not taken" if moment is None else f"moment {moment}"
        yield f"{'->' if [number] == ahead[:1] else '':2}{number + 1:2}. {text}  ({fate})", "plain"
    if not script:
        yield "This game has no script.", "dim"


def lines_listing(debugger: Debugger) -> Lines:
    for number, line in enumerate(debugger.lines, 1):
        verdict, mark = verdict_of(line), "->" if line is debugger.line else ""
        told = f"{line.label_for(debugger.viewer)} ({line.scenario.rules.name}, to moment {line.last})"
        yield f"{mark:2}{number:2}. {told}{f': {verdict.heading}' if verdict else ''}", "plain"


def _transition(taken: Taken) -> Lines:
    fired = f"{taken.move} (on {taken.event})" if taken.move else "automatic"
    yield from _labelled("from", [taken.source], "dim")
    yield from _labelled("by", [fired + (f", since {taken.condition}" if taken.condition else "")], "dim")
    yield from _labelled("refused", (f"{guard}: {way}" for guard, way in taken.refused), "dim")
    yield from _labelled("ran", (f"{name}: {words}" for name, words in taken.callbacks), "dim")


def _labelled(label: str, texts: Iterable[str], style: Style = "plain") -> Lines:
    for number, text in enumerate(texts):
        yield f"  {'' if number else label:9}{text}", style


def _with_stand_ins(view: dict[str, object]) -> dict[str, object]:
    """A dialect prints the judge's view, in which every card has a name."""

    def named(value: object) -> object:
        if isinstance(value, dict):
            if value.get("face_up") is False:  # those that are banished face-down are only counted
                return value
            return {key: "(hidden)" if key == "card" and part is None else named(part) for key, part in value.items()}
        return [named(part) for part in value] if isinstance(value, list) else value

    return {key: named(value) for key, value in view.items()}
