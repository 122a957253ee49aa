"""Turns one level of a rule set's chart into a picture."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Any

from ygo_fsm.chart.model import Edge, State, is_inside
from ygo_fsm.core.ruleset import RuleSet
from ygo_fsm.diagram.levels import TOP_TITLE, Level, in_order_of_play, level_inside, sub_steps
from ygo_fsm.diagram.picture import PARTS, Arrow, Box, Fact, Picture, Role
from ygo_fsm.diagram.procedures import procedures_of
from ygo_fsm.diagram.words import arrow_for, example_facts, note_facts, state_facts

MOST_MEMBERS = 4
"""A state with more sub-steps than this lists them, and leaves the drawing of them to its own picture."""
ANY_STEP = "From any step"
START = Box("from:", "Start", role="entry")


def build_picture(rules: RuleSet[Any], level: Level) -> Picture:
    return _Builder(rules, level).picture()


class _Builder:
    def __init__(self, rules: RuleSet[Any], level: Level) -> None:
        self.rules, self.chart, self.level = rules, rules.chart, level
        self.host = self.chart.states.get(level.path)
        # A template is read from a copy of it, which also holds the actions of the state that runs it.
        self.hosts_actions = self.host.does + self.host.ends_with if self.host and level.template else ()
        self.facts = state_facts(rules, self.host, inherited=True) if self.host and not level.template else []
        self.procedures = procedures_of(rules).values()
        self.reached_by = {
            callback: {edge.target for edge in self.chart.edges if callback in edge.actions}
            for callback in {each.callback for each in self.procedures}
        }
        self.ids: dict[str, str] = {}
        self.outside: dict[str, Box] = {}

    def picture(self) -> Picture:
        paths = in_order_of_play(self.chart, self.host.children if self.host else self.chart.top)
        states = [self._box(self.chart.states[path], self.facts) for path in paths]
        arrows = [arrow for edge in self.chart.edges if (arrow := self._arrow(edge))]
        states, arrows = _with_shared_effects(states, arrows)
        if self.level.template or is_inside(self.chart.first_leaf(), self.level.path):
            self.outside[START.id] = START
            arrows.insert(0, Arrow(START.id, states[0].id))
        # The usual way in is written first and the usual way out leaves last; each stands next to the states.
        rows = {box_id: row for row, box_id in enumerate(self.ids.values())}
        left_from = {arrow.target: rows.get(arrow.source, 0) for arrow in arrows}
        entries = [box for box in reversed(self.outside.values()) if box.role == "entry"]
        entries.sort(key=lambda box: box.title != ANY_STEP)
        earlier = {f"to:{path}" for path in takewhile(lambda path: path != self.level.path, self.chart.states)}
        exits = [box for box in self.outside.values() if box.role == "exit"]
        exits.sort(key=lambda box: (-left_from[box.id], box.id in earlier))
        title, above, note = self._heading()
        context = " > ".join([self.chart.title, *above])
        boxes = (*entries, *states, *exits)
        facts = (*self.facts, *self._asides())
        return Picture(title, context, note, facts, boxes, _without_repeats(arrows), self._box_ids())

    def _asides(self) -> list[Fact]:
        if self.level.template:
            throughout = (each for each in self.procedures if not each.callback)
            return [Fact("automatic", each.title, each.start) for each in throughout]
        return note_facts(self.chart, self.host) if self.host else []

    def _box_ids(self) -> dict[str, str]:
        ids = {}
        for path, state in self.chart.states.items():
            twin = path
            if self.level.template:
                if state.part_of != self.level.template:
                    continue
                twin = self.level.path + path.removeprefix(self.chart.steps(path)[-1].path)
            if holder := self._holder(twin):
                ids[path] = self.ids[holder]
        return ids

    def _heading(self) -> tuple[str, list[str], str]:
        if self.host is None:
            return TOP_TITLE, [], self.chart.note
        if self.level.template:
            title, note = self.chart.templates[self.level.template]
            return title, [], note
        above = [state.heading for state in self.chart.ancestry(self.host.path)[:-1]]
        return self.host.heading, above, self.host.note

    def _box(self, state: State, said_above: Sequence[Fact]) -> Box:
        self.ids[state.path] = state.path.removeprefix(f"{self.level.path}.") if self.level.template else state.path
        facts = state_facts(self.rules, state, self.hosts_actions)
        in_force = {fact.heading: fact for fact in said_above}
        facts = [fact for fact in facts if fact.kind == "automatic" or fact != in_force.get(fact.heading)]
        inner = sub_steps(self.chart, state)
        members: tuple[Box, ...] = ()
        if len(inner) <= MOST_MEMBERS and not any(sub_steps(self.chart, step) for step in inner):
            members = tuple(self._box(step, [*said_above, *facts]) for step in inner)
        else:
            facts.append(Fact("rule", PARTS, "\n".join(step.heading for step in inner)))
        if members or not inner:  # a step that lists its sub-steps has its notes in its own picture
            facts += note_facts(self.chart, state)
        details = (each.name for each in self.procedures if each.callback in state.on_enter)
        if leading := [each.title for each in self.procedures if state.path in self.reached_by[each.callback]]:
            facts.append(Fact("note", "Drawn apart", "; ".join(leading)))
        if not any(self.chart.states[box].examples for box in state.children if members):
            facts += example_facts(state)
        players_act = any(self.chart.states[leaf].asks for leaf in self.chart.leaves(state.path))
        return Box(
            id=self.ids[state.path],
            title=state.title,
            number=state.number,
            note=state.note,
            facts=tuple(facts),
            players_act=players_act,
            members=members,
            opens=level_inside(self.chart, state.path) or next(details, ""),
        )

    def _arrow(self, edge: Edge) -> Arrow | None:
        if edge.target is None or (self.level.template and not edge.part_of):
            return None
        landing = edge.target if self._holder(edge.target) else self.chart.first_leaf(edge.target)
        source, target = self._holder(edge.source), self._holder(landing)
        if target and landing != edge.target:  # it enters this level, or one above, at the beginning
            target = self.chart.states[self.level.path].children[0]
        host = self.chart.steps(edge.source)[-1].path
        if self.chart.is_escape(edge):
            if self.level.template:
                target = None  # the copy that is drawn may be the very step that it leads to
            if host != self.level.path:
                return self._escape(edge, host, target) if target else None
        from_anywhere = is_inside(self.level.path, edge.source)
        if not (source or target or from_anywhere):
            return None
        if source == target and source and source not in (edge.source, edge.target):
            return None  # it stays within a box whose inside is not drawn
        return arrow_for(
            self.rules,
            edge,
            self.ids[source] if source else self._elsewhere("entry", edge.source, from_anywhere),
            self.ids[target] if target else self._elsewhere("exit", edge.target),
            alone=source not in (edge.source, host),
        )

    def _escape(self, edge: Edge, host: str, target: str) -> Arrow:
        """A template's way out to a fixed state. Every step has a copy, so it is drawn once, where it arrives."""
        box = Box(f"from:{edge.part_of}", ANY_STEP, role="entry", opens=level_inside(self.chart, host))
        self.outside.setdefault(box.id, box)
        return arrow_for(self.rules, edge, box.id, self.ids[target], alone=True)

    def _holder(self, path: str) -> str | None:
        """The innermost drawn state that holds `path`."""
        return next((state.path for state in reversed(self.chart.ancestry(path)) if state.path in self.ids), None)

    def _elsewhere(self, role: Role, path: str, anywhere: bool = False) -> str:
        steps = self.chart.steps(path)
        names = [step.title for step in steps if not is_inside(self.level.path, step.path)] or [steps[-1].title]
        prefix, word = ("from", "Anywhere in" if anywhere else "From") if role == "entry" else ("to", "To")
        opens = level_inside(self.chart, steps[-1].parent)
        box = Box(f"{prefix}:{steps[-1].path}", f"{word} {' > '.join(names)}", role=role, opens=opens)
        return self.outside.setdefault(box.id, box).id


def _with_shared_effects(boxes: Sequence[Box], arrows: list[Arrow]) -> tuple[list[Box], list[Arrow]]:
    """What all of several moves into a box do is said once, in that box."""
    found = []
    for box in boxes:
        moves = [arrow for arrow in arrows if arrow.by_player and arrow.target == box.id]
        if len(moves) > 1 and moves[0].effect and all(arrow.effect == moves[0].effect for arrow in moves):
            box = replace(box, facts=(Fact("player", "A move that leads here", moves[0].effect), *box.facts))
            arrows = [replace(arrow, effect="") if arrow in moves else arrow for arrow in arrows]
        found.append(box)
    return found, arrows


def _without_repeats(arrows: Sequence[Arrow]) -> tuple[Arrow, ...]:
    """Where play always goes on from one box to another, its short cuts to the same place go unsaid."""
    always = {arrow.id: arrow for arrow in arrows if not arrow.phrases}
    edges: dict[Arrow, tuple[Edge, ...]] = {}
    for arrow in arrows:
        looks = replace(always.get(arrow.id, arrow), edges=())
        edges[looks] = edges.get(looks, ()) + arrow.edges
    return tuple(replace(looks, edges=behind) for looks, behind in edges.items())
