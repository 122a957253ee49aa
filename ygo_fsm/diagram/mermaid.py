"""Writes a picture as a Mermaid state diagram."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ygo_fsm.diagram.labels import MARK, colour_and_style
from ygo_fsm.diagram.picture import Arrow, Box, Fact, Picture
from ygo_fsm.diagram.wrapping import wrap

_BOX_EMS, _ARROW_EMS = 24, 9
_LEGEND = "<b>Bold: a player acts.</b> Other arrows are automatic. <i>Italics: a note, which only describes.</i>"


def to_mermaid(picture: Picture) -> str:
    return "\n".join(_lines(picture)) + "\n"


def _lines(picture: Picture) -> Iterator[str]:
    # Mermaid cannot join the insides of composite states, so a group's members stand alone and it becomes a note.
    nodes = picture.nodes()
    names = {node.id: f"s{index}" for index, node in enumerate(nodes)}
    first = {box.id: names[box.members[0].id] for box in picture.boxes if box.members}
    last = {box.id: names[box.members[-1].id] for box in picture.boxes if box.members}
    yield f"%%{{init: {json.dumps({'state': {'wrappingWidth': 480}, 'flowchart': {'wrappingWidth': 480}})}}}%%"
    yield "stateDiagram-v2"
    legend = [_LEGEND, mermaid_text(picture.key)] if picture.key else [_LEGEND]
    heading = f"{mermaid_text(picture.context)}<br><b>{mermaid_text(picture.title)}</b>"
    yield f'  state "{"<br>".join([heading, *_body(picture.note, picture.facts), *legend])}" as heading'
    for box in picture.boxes:
        for node in box.members or [box]:
            # It also draws the words of a loop over those of other arrows, so a loop becomes a row of its box.
            loops = tuple(_loop(arrow) for arrow in picture.arrows if arrow.source == arrow.target == node.id)
            yield from _state(replace(node, facts=node.facts + loops), names[node.id], box if box.members else None)
        if box.members and (body := _body(box.note, box.facts)):
            yield f"  note left of {first[box.id]}: <b>{mermaid_text(box.heading)}</b><br>{'<br>'.join(body)}"
    for arrow in picture.arrows:
        if arrow.source == arrow.target and arrow.source in names:
            continue
        words = mermaid_text(_words(arrow), _ARROW_EMS)
        label = words and (f": <b>{words}</b>" if arrow.by_player else f": {words}")
        yield f"  {(names | last)[arrow.source]} --> {(names | first)[arrow.target]}{label}"
    yield "  classDef aside fill:none,stroke-dasharray:4 3"
    yield f"  class {','.join(['heading', *(names[node.id] for node in nodes if node.role != 'state')])} aside"
    if marked := [names[node.id] for node in nodes if node.mark]:
        yield f"  classDef marked fill:{MARK},color:black,stroke-width:3px"
        yield f"  class {','.join(marked)} marked"


def _words(arrow: Arrow) -> str:
    return " ".join([f"({arrow.mark})", *arrow.phrases] if arrow.mark else arrow.phrases)


def _loop(arrow: Arrow) -> Fact:
    return Fact("player" if arrow.by_player else "automatic", "Repeats", _words(arrow))


def _state(box: Box, name: str, group: Box | None) -> Iterator[str]:
    yield f'  state "{mermaid_text(f"{group.heading} > {box.heading}" if group else box.heading)}" as {name}'
    if body := ([f"<b>{mermaid_text(box.mark)}</b>"] if box.mark else []) + _body(box.note, box.facts):
        yield f"  {name}: {'<br>'.join(body)}"


def _body(note: str, facts: Sequence[Fact]) -> list[str]:
    lines = [f"<i>{mermaid_text(note)}</i>"] if note else []
    for fact in facts:
        words, tag = mermaid_text(f"{fact.heading}: {fact.words}"), colour_and_style(fact.kind)[1].lower()
        lines.append(f"<{tag}>{words}</{tag}>" if tag else words)
    return lines


def mermaid_text(words: str, ems: float = _BOX_EMS) -> str:
    """Whatever Mermaid, its Markdown or HTML could read as syntax becomes an entity code."""
    # Mermaid takes any line with "direction" and a compass code in it for a statement.
    unsafe = r"[^\w ,.'()/?!-]|_|(?<=direction) "
    return "<br>".join(
        re.sub(unsafe, lambda found: f"#{ord(found[0])};", line, flags=re.I) for line in wrap(words, ems)
    )
