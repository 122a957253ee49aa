"""A loaded chart: every state by its full path, and every transition with its templates expanded."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from ygo_fsm.chart.display import drawn
from ygo_fsm.chart.schema import AUTOMATIC, Difference
from ygo_fsm.chart.sources import Citation, cite_all
from ygo_fsm.files.documents import Map
from ygo_fsm.files.errors import InputError, Origin, folded, nearest, unknown


@dataclass(frozen=True, slots=True)
class State:
    path: str
    title: str
    note: str
    number: str
    examples: tuple[str, ...]
    children: tuple[str, ...]
    runs: str | None
    """The template nested in this state."""
    part_of: str | None
    """The template that this state was copied from."""
    does: tuple[str, ...]
    ends_with: tuple[str, ...]
    on_enter: tuple[str, ...]
    on_exit: tuple[str, ...]
    asks: str | None
    final: bool
    own_rules: Map
    rules: Map
    """What the state declares for its game's rules to read, over what its ancestors declare."""
    origin: Origin
    origins: Mapping[str, Origin]
    """Where each of its keys was last written, which may be in a later era's file."""
    source: str = ""
    known_as: str = ""

    @property
    def key(self) -> str:
        return self.path.rpartition(".")[2]

    @property
    def parent(self) -> str:
        return self.path.rpartition(".")[0]

    @property
    def heading(self) -> str:
        return f"{self.number}. {self.title}" if self.number else self.title


@dataclass(frozen=True, slots=True)
class Edge:
    source: str
    target: str | None
    """None for a transition that stays where it is, with no exit and no entry."""
    events: tuple[str, ...]
    guard: str | None
    guard_must_be: bool
    actions: tuple[str, ...]
    label: str
    part_of: str | None
    origin: Origin

    @property
    def automatic(self) -> bool:
        return AUTOMATIC in self.events


@dataclass(frozen=True, eq=False)
class Chart:
    name: str
    title: str
    note: str
    game: str
    lineage: tuple[str, ...]
    """The rule sets that this one derives from, oldest first, then itself."""
    states: Mapping[str, State]
    edges: tuple[Edge, ...]
    anywhere: tuple[Edge, ...]
    templates: Mapping[str, tuple[str, str]]
    """Each template's title and note."""
    options: Map
    differences: Mapping[str, Difference]
    aliases: Mapping[str, str]

    _repr_mimebundle_ = drawn

    @property
    def top(self) -> tuple[str, ...]:
        return tuple(path for path in self.states if "." not in path)

    def first_leaf(self, path: str = "") -> str:
        """Where play stands once `path` (by default the whole chart) has been entered."""
        path = path or self.top[0]
        while children := self.states[path].children:
            path = children[0]
        return path

    def ancestry(self, path: str) -> list[State]:
        """The states that hold `path`, outermost first, and then that state."""
        parts = path.split(".")
        return [self.states[".".join(parts[: depth + 1])] for depth in range(len(parts))]

    def steps(self, path: str) -> list[State]:
        """`ancestry` without the states of a nested template: the phase and steps as a rulebook names them."""
        return [state for state in self.ancestry(path) if not state.part_of]

    def where(self, path: str) -> str:
        return " > ".join(state.heading for state in self.steps(path))

    def sources_of(self, path: str) -> tuple[Citation, ...]:
        """A state that names no source has that of the nearest state around it."""
        return cite_all(next((state.source for state in reversed(self.ancestry(path)) if state.source), ""))

    def leaves(self, path: str = "") -> Iterator[str]:
        return (leaf for leaf, state in self.states.items() if not state.children and is_inside(leaf, path))

    def find(self, name: str) -> str:
        """The one state that a dotted path, or an unambiguous run of its parts, names."""
        found = self.find_all(name)
        if len(found) > 1:
            raise InputError(f"the state name {name!r} is ambiguous: it could be {' or '.join(found[:3])}")
        return found[0]

    def find_all(self, name: str) -> list[str]:
        """As `find`, but a name inside a template (`building`) means that state in every step."""
        keys = {folded(key): key for key in (*self.aliases, *(state.key for state in self.states.values()))}
        parts = [keys.get(folded(part), part) for part in re.split(r"[.>/]", name)]
        ending = "." + ".".join(self.aliases.get(part, part) for part in parts)
        found = [state for path, state in self.states.items() if f".{path}".endswith(ending)]
        found = found or [s for s in self.states.values() if folded(s.title) == folded(name) and not s.part_of]
        if not found:
            steps = [state.path.split(".") for state in self.states.values() if not state.part_of]
            runs = [".".join(parts[start:]) for parts in steps for start in range(len(parts))]
            names = [*runs, *(state.key for state in self.states.values())]
            raise unknown("state", name, names if nearest(name, names) else self.top)
        own = [state.path for state in found if not state.part_of]
        if len(own) > 1:
            raise InputError(f"the state name {name!r} is ambiguous: it could be {' or '.join(own)}")
        return own or [state.path for state in found]

    def edges_from(self, leaf: str) -> list[Edge]:
        """The transitions that may leave a leaf, in the order in which they are tried."""
        return [edge for state in reversed(self.ancestry(leaf)) for edge in self._by_source.get(state.path, ())]

    def skips_step(self, edge: Edge) -> bool:
        """Whether it leaves a template's first state by a way of the chart's own, before anything has happened."""
        source = self.states[edge.source]
        return bool(source.part_of and not edge.part_of and self.steps(edge.source)[-1].children[0] == edge.source)

    def guards_leaving(self, path: str) -> set[str]:
        """Those of the transitions that are written as leaving this state."""
        sources = (path, *self.states[path].children) if self.states[path].runs else (path,)
        edges = (edge for source in sources for edge in self._by_source.get(source, ()))
        return {edge.guard for edge in edges if edge.guard and not edge.part_of}

    def is_escape(self, edge: Edge) -> bool:
        """Whether it is a template's way out to a fixed state, of which every step that runs it has a copy."""
        host = self.steps(edge.source)[-1].path
        return bool(edge.part_of and edge.target and not is_inside(self.states[edge.target].parent, host))

    def reachable(self, start: str, avoiding: str | None = None, escapes: bool = True) -> set[str]:
        """The leaves that play can come to from a leaf, whatever the guards say."""
        seen, frontier = {start}, [start]
        while frontier:
            for edge in self.edges_from(frontier.pop()):
                if not escapes and self.is_escape(edge):
                    continue
                if edge.target and (leaf := self.first_leaf(edge.target)) not in seen and leaf != avoiding:
                    seen.add(leaf)
                    frontier.append(leaf)
        return seen

    @cached_property
    def _by_source(self) -> dict[str, list[Edge]]:
        index: dict[str, list[Edge]] = {}
        for edge in self.edges:
            index.setdefault(edge.source, []).append(edge)
        return index


def is_inside(path: str, ancestor: str) -> bool:
    """Whether `path` is `ancestor` or nested in it. Everything is inside the empty path."""
    return not ancestor or path == ancestor or path.startswith(ancestor + ".")
