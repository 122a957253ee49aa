"""What `why` and `when` answer with."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from ygo_fsm.chart.display import described
from ygo_fsm.chart.model import Chart
from ygo_fsm.core.events import LogEntry
from ygo_fsm.core.moves import Move
from ygo_fsm.core.refusals import Refusal


def _reasons_json(reasons: Iterable[Refusal]) -> list[dict[str, str]]:
    return [{"rule": reason.rule, "message": reason.message} for reason in reasons]


class Use(NamedTuple):
    """One thing that a card might do, and every rule against it."""

    move: Move
    reasons: tuple[Refusal, ...]
    asked: bool = True
    """Whether the verdict is about it. Setting a Trap is not what "may I use it?" asks."""

    @property
    def legal(self) -> bool:
        return not self.reasons

    def as_json(self) -> dict[str, Any]:
        move = {"move": str(self.move), "verb": self.move.verb, "by": self.move.player, "asked": self.asked}
        return move | {"legal": self.legal, "reasons": _reasons_json(self.reasons)}


class Chance(NamedTuple):
    """Another moment, at which the card may be used."""

    turn: int
    state: str
    words: str


class Note(NamedTuple):
    """Something that did or did not happen, explained."""

    kind: str
    """Such as `lost_trigger`, `no_effect`, `replay`, `chain_order` or `stats`."""
    message: str
    cards: tuple[str, ...] = ()
    """The names of the cards that it concerns."""
    rule: str | None = None

    def __str__(self) -> str:
        return f"{self.message} [{self.rule}]" if self.rule else self.message


class Happening(NamedTuple):
    """An event in terms that every game shares, such as `destroyed`, `activated` or `damaged`."""

    kind: str
    entry: LogEntry
    card: int | None = None
    """The card's number, as its `Identity` has it."""
    name: str = ""
    player: str | None = None
    amount: int = 0
    """Of damage, life or cards drawn; or the number of a link."""
    zone: str = ""
    """Where the card went."""
    by: str = ""
    """The card that did it, or `battle`."""
    purposes: frozenset[str] = frozenset()
    """Of an effect that is activated, as `Nature.purposes` has them."""


@dataclass(frozen=True)
class Verdict:
    card: str
    rules: str
    turn: int
    state: str
    where: str
    """The moment, in words."""
    reasons: tuple[Refusal, ...]
    """Empty exactly when one of the uses asked about is legal."""
    uses: tuple[Use, ...] = ()
    last_chance: Chance | None = None
    next_chance: Chance | None = None
    notes: tuple[Note, ...] = ()
    sources: Mapping[str, str] = field(default_factory=dict, repr=False, compare=False)
    """By rule id, where a player can look it up."""

    @property
    def legal(self) -> bool:
        return not self.reasons

    @property
    def headline(self) -> str:
        return f"Yes: {self.card} may be used." if self.legal else f"No: {self.card} cannot be used."

    def lines(self) -> list[str]:
        """Everything under the headline, indented."""
        lines = [self.where]
        asked = [use for use in self.uses if use.asked]
        for use in asked:
            lines += ["", f"{use.move}: {'allowed' if use.legal else 'not allowed'}."]
            lines += self._cited(use.reasons)
        if not asked:
            lines += ["", *self._cited(self.reasons)]
        after = [f"Allowed instead: {use.move}." for use in self.uses if use.legal and not (use.asked or self.legal)]
        after += [f"Last chance: {self.last_chance.words}"] if self.last_chance else []
        after += [f"Next chance: {self.next_chance.words}"] if self.next_chance else []
        lines += ["", *after] if after else []
        return lines + (["", "Also:", *self._cited(self.notes)] if self.notes else [])

    def _cited(self, reasons: Iterable[Refusal | Note]) -> list[str]:
        lines = []
        for each in reasons:
            source = self.sources.get(each.rule or "")
            lines += [f"  - {each}", *([f"    Source: {source}"] if source else [])]
        return lines

    def __str__(self) -> str:
        return "\n".join([self.headline, *self.lines()])

    def as_json(self) -> dict[str, Any]:
        return {
            "card": self.card,
            "legal": self.legal,
            "reasons": _reasons_json(self.reasons),
            "sources": dict(self.sources),
            "rules": self.rules,
            "turn": self.turn,
            "at": self.state,
            "where": self.where,
            "uses": [use.as_json() for use in self.uses],
            "last_chance": self.last_chance and self.last_chance._asdict(),
            "next_chance": self.next_chance and self.next_chance._asdict(),
            "notes": [note._asdict() for note in self.notes],
        }


Kind = Literal["activated", "trigger", "applies", "delayed", "continuous"]
KIND_WORDS: Mapping[Kind, str] = {
    "activated": "may be used",
    "trigger": "triggers",
    "applies": "applies by itself",
    "delayed": "happens later",
    "continuous": "begins to apply",
}


class Effect(NamedTuple):
    """One effect of a card under one rule set, and the states in which it works."""

    text: str
    kind: Kind
    states: tuple[str, ...]
    """Paths of the chart's innermost steps, in the order of a turn."""
    by_effect: tuple[str, ...] = ()
    """The further steps in which it triggers only if some card's effect brings its event about."""
    remark: str = ""


@dataclass(frozen=True)
class Windows:
    card: str
    effects: Mapping[str, tuple[Effect, ...]]
    """By rule set."""
    windows: Mapping[str, tuple[str, ...]]
    """By rule set, the `rulebook_steps` in which the card is used or triggers."""
    charts: Mapping[str, Chart]

    __str__ = described

    def as_json(self) -> dict[str, Any]:
        effects = {rules: [effect._asdict() for effect in own] for rules, own in self.effects.items()}
        return {"card": self.card, "windows": dict(self.windows), "effects": effects}
