"""The parts of a clause that tells a move, and the card that makes it."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from ygo_fsm.scenario.sentences.actions import Action
from ygo_fsm.scenario.sentences.clauses import Clause, Part, Thing
from ygo_fsm.scenario.sentences.errors import Span, Unreadable
from ygo_fsm.scenario.sentences.table import OTHER, Fits, Piece, Table

SUMMONING = ("summon", "normal_summon", "special_summon")
CLAIMS = {
    "destroy": "destroyed",
    "negate": "negated",
    "banish": "banished",
    "steal": "taken",
    "return": "returned",
    "save": "survives",
    **dict.fromkeys(("revive", *SUMMONING), "summoned"),
}
"""What a card may be used in order to do, with the topic by which that is checked."""
PICKING = (*CLAIMS, "target", "search", "get", "take", "send", "equip", "flip", "change", "set", "tap", "give")
PAYING = ("discard", "tribute", "choose", "pay")
USING = ("activate", "play", "chain", "respond", "trigger")
AT_WHAT_IS_ANSWERED = ("on", "to", "for", "", "destroy", "banish")
MEANS = ("with", "by", "activate", "play", "chain")


def fights(piece: Piece) -> bool:
    return (piece.nature.fights or piece.is_monster) and piece.kind != "card"


def is_usable(piece: Piece) -> bool:
    return piece.nature.usable


class ClauseParts(ABC):
    """A reader takes each part off `parts` as it finds a meaning for it. None may be left."""

    def __init__(self, table: Table, actions: list[Action], clause: Clause, player: str | None, implies: bool) -> None:
        """`implies` says whether a move that is only responded to may be added to `actions`."""
        self.table, self.actions, self.clause, self.player, self.implies = table, actions, clause, player, implies
        self.parts = list(clause.parts)
        self.subjects = list(clause.subjects)
        if clause.passive:
            self.parts, self.subjects = [*(Part("", each) for each in self.subjects), *self.parts], []
            if agent := next((part for part in self.parts if part.role == "by" and part.player), None):
                self.parts.remove(agent)
                self.player = table.player(str(agent.player), clause.span)

    @abstractmethod
    def read(self) -> list[Action]: ...

    def _refusal(self, cause: str, span: Span) -> Unreadable:
        return self.table.text.refusal(cause, span)

    def _take(self, *roles: str, test: Callable[[Thing], object] = bool) -> list[Thing]:
        taken = [part for part in self.parts if part.role in roles and part.thing and test(part.thing)]
        self.parts = [part for part in self.parts if all(part is not each for each in taken)]
        return [part.thing for part in taken if part.thing]

    def _take_one(self, *roles: str, test: Callable[[Thing], object] = bool) -> Thing | None:
        part = next((part for part in self.parts if part.role in roles and part.thing and test(part.thing)), None)
        if part is None:
            return None
        self._drop(part)
        return part.thing

    def _drop(self, part: Part) -> None:
        self.parts = [each for each in self.parts if each is not part]

    def _subject(self) -> Thing | None:
        return self.subjects.pop(0) if self.subjects else None

    def _is_monster(self, thing: Thing) -> bool:
        if thing.name:
            return thing.aspect is None and self.table.nature(thing.name).fights
        return thing.aspect is None and thing.kind in (
            "monster",
            "token",
            "it",
            "all",
            "attacker",
            "attacked",
            "equipped",
        )

    def _action(self, thing: Thing, verb: str, fits: Fits = bool, prefer: Fits = bool) -> Action:
        """A move by the card that a mention means. Its player is the clause's, or else the card's."""

        def is_fresh(piece: Piece) -> bool:
            return bool(prefer(piece)) and (verb not in piece.uses or bool(self.clause.when.get("again")))

        piece = self.table.find(thing, self.player, fits, is_fresh if thing.name else prefer)
        is_reply = verb == "activate" and bool(piece.nature.answers) and bool(self.actions)
        by = self.player or piece.player or (OTHER[self.actions[-1].by] if is_reply else self._likely_player(piece))
        piece.lean(by, sure=True)
        return Action(
            self.clause.span, by, (verb,), piece, when=dict(self.clause.when), effect=thing.traits.get("effect")
        )

    def _likely_player(self, piece: Piece | None = None) -> str:
        is_reply = self.clause.verb in ("chain", "respond") or self.clause.when.get("relation") in ("chain", "respond")
        is_hostile = piece is not None and (piece.nature.is_newcomer or piece.nature.negates) and not piece.nature.helps
        sufferers = self.clause.subjects if self.clause.passive and is_hostile else []
        if owner := next(filter(None, map(self.table.owner_said, sufferers)), None):
            return OTHER[owner]
        aimed = [self.table.known(each) for each in (*sufferers, *self.clause.things()) if each.name]
        holder = next((each.player for each in aimed if each and each.player and each.zone != "graveyard"), None)
        owner = next(filter(None, map(self.table.owner_said, self.clause.things("", "on", "target"))), None)
        if owner and piece and not holder and self.clause.subjects and self.clause.verb in CLAIMS:
            holder = OTHER[owner] if piece.nature.helps else owner
        if self.actions and is_reply:
            return OTHER[self.actions[-1].by]
        return OTHER[holder] if holder else self.table.guess("user" if self.clause.is_question else "mover", piece)
