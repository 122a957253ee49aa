"""What a player may do, and the moment at which they choose."""

from collections.abc import Sequence
from typing import NamedTuple

from ygo_fsm.core.nodes import record

PASS = "pass"
ANSWER = "answer"
CONCEDE = "concede"
SPELLING = "…"
"""Ends an answer that gives only the first letters of a name, and leads to a further question."""


class Ref(NamedTuple):
    """A card as the deciding player sees it. `key` changes when the card changes zones, so it gives nothing away."""

    key: int
    name: str

    def __str__(self) -> str:
        return self.name


class Move(NamedTuple):
    """`verb` is the event that the move fires in the chart. `str(move)` reads as English."""

    player: str
    verb: str
    wording: str
    """A template over the other fields. It never holds a user's text."""
    card: Ref | None = None
    target: Ref | None = None
    value: int | str | None = None
    detail: object = ""
    """More words, or anything that prints as them."""

    def __str__(self) -> str:
        return self.wording.format(card=self.card, target=self.target, value=self.value, detail=self.detail)

    def __repr__(self) -> str:
        return f"<Move by {self.player}: {self}>"


@record
class Decision:
    player: str
    options: Sequence[Move]
    prompt: str
    default: Move | None = None
    """What a player does who wants nothing: pass, decline, or get on with what is mandatory."""
    is_question: bool = False
    """Whether this is a choice inside a move or an effect, such as a cost or a target."""
    is_targeting: bool = False
    """Whether the answer becomes a target, in the rules' own sense of the word."""
    is_aside: bool = False
    """Whether a script passes over it, unless it names one of its answers. The choice of a zone is such a question."""

    def copy(self) -> "Decision":
        return Decision(
            self.player, [*self.options], self.prompt, self.default, self.is_question, self.is_targeting, self.is_aside
        )


def passing(player: str, wording: str = "Pass") -> Move:
    return Move(player, PASS, wording)


def question(player: str, prompt: str, answers: Sequence[int | str], default: int | str | None = None) -> Decision:
    """A choice among words or numbers."""
    options = [Move(player, ANSWER, "{value}", value=answer) for answer in answers]
    chosen = next((move for move in options if move.value == default), None)
    return Decision(player, options, prompt, chosen, is_question=True)


def yes_or_no(player: str, prompt: str, may_agree: bool = True) -> Decision:
    return question(player, prompt, ["no", "yes"] if may_agree else ["no"], default="no")
