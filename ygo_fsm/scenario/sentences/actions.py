"""What a text says is done, and what it asks."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from ygo_fsm.scenario.sentences.errors import Span
from ygo_fsm.scenario.sentences.table import Piece

Choice = Piece | str | int
_SAME_PURPOSE = {
    **dict.fromkeys(("gy", "grave", "floating"), "graveyard"),
    **dict.fromkeys(("summon", "summoning", "revive", "revival"), "special_summon"),
    "take": "steal",
    "triggered": "trigger",
    "negation": "negate",
    "destruction": "destroy",
}


@dataclass(eq=False)
class Point:
    """Something about the outcome, which a text claims or asks."""

    topic: str
    span: Span
    piece: Piece | None = None
    player: str | None = None
    value: Any = None
    when: dict[str, Any] = field(default_factory=dict)
    turn: int | None = None
    """That of `when`, once the turns have been counted."""


@dataclass(eq=False)
class Action:
    """One move. It becomes a line of the script."""

    span: Span
    by: str
    verbs: tuple[str, ...]
    """The script's verbs that it could be, likeliest first; none if it only answers a question."""
    piece: Piece | None = None
    aims: list[Choice] = field(default_factory=list)
    answers: list[Choice] = field(default_factory=list)
    claims: list[Point] = field(default_factory=list)
    when: dict[str, Any] = field(default_factory=dict)
    effect: int | None = None
    directly: bool = False
    is_asked: bool = False
    names_player: bool = False
    is_implied: bool = False
    """Whether no sentence tells it, and another move needs it."""
    turn: int | None = None
    method: str = ""
    """`xyz`, `link` or `pendulum`. The `aims` of such a Summon are its materials, or the monsters that it brings."""
    is_partial: bool = False
    """Whether those are only some of the materials."""
    has_tributes: bool = False
    """Whether it is said to be a Tribute Summon, so that there must be monsters for that."""
    slots: tuple[int | str, ...] = ()
    """The zones that its card may take, if the text minds which."""

    @property
    def verb(self) -> str | None:
        return next(iter(self.verbs), None)

    @property
    def relation(self) -> str | None:
        """How it follows the move before: `chain`, `respond`, `after`, `later`, `then` or `now`."""
        return self.when.get("relation")


def state_named(when: Mapping[str, Any]) -> str:
    """The first that a moment may mean, as "the Main Phase" means two; empty if it names none."""
    return str(when.get("at", "")).split(" or ")[0]


def narrow_effect(action: Action, words: Iterable[str]) -> None:
    """Holds a move to the effect that is meant by "its search effect" or "to draw", if the card has others too."""
    assert action.piece
    nature = action.piece.nature
    for word in (_SAME_PURPOSE.get(each, each) for each in words):
        numbers = [number for number, own in enumerate(nature.purposes, 1) if word in own]
        if not 0 < len(numbers) < len(nature.purposes):
            continue
        if not nature.modes:
            action.claims.append(Point("serves", action.span, action.piece, value=word))
        elif len(numbers) == 1:
            action.effect = action.effect or numbers[0]
        return
