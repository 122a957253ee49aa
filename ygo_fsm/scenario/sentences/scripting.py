"""Turns the moves that a text tells into script lines: whose turn each is in, and the lines that it could be."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from ygo_fsm.scenario.dialect import dialect_of
from ygo_fsm.scenario.schema import Start
from ygo_fsm.scenario.sentences.actions import Action, Choice, Point, state_named
from ygo_fsm.scenario.sentences.idiom import Idiom
from ygo_fsm.scenario.sentences.table import OTHER, Piece

Data = dict[str, Any]
USING = ("activate", "cast")
_STARTS_NO_CHAIN = ("summon", "special_summon", "set", "flip", "change_position", "attack", "play", "go")


class Wording(NamedTuple):
    """One line that a move could be. Lines with a `label` are ways that the text leaves open."""

    line: Data
    label: str = ""


def needs_own_turn(action: Action) -> bool:
    is_slow = action.piece is not None and (action.piece.nature.slow or action.piece.uses == ["scale"])
    is_creature = action.verb == "cast" and action.piece is not None and action.piece.nature.stays
    return action.verb in _STARTS_NO_CHAIN or (action.verb in USING and is_slow) or is_creature


class Calendar:
    """Counts the turns as moves are told. A move goes into the next turn only if it must."""

    def __init__(self, idiom: Idiom, turn: int, player: str, infers: bool) -> None:
        """Unless it `infers`, only words such as "next turn" end one."""
        self.chart, self.turn, self.player, self.infers = idiom.rules.chart, turn, player, infers
        self._main = self._place(dialect_of(self.chart.game).first_state)
        self._reached = -1
        self._was_last_turn = False

    def advance(self, when: Mapping[str, Any], action: Action | None = None) -> int:
        """The turn of a move, or of a moment that is asked about."""
        place = self._place(state_named(when)) if "at" in when else None
        owner, is_bound = when.get("owner"), action is not None and needs_own_turn(action)
        is_reply = when.get("relation") in ("chain", "respond", "at_once", "meanwhile", "now") or when.get("same_turn")
        is_reply = is_reply and not self._was_last_turn
        if "turn" in when:
            self._go(max(when["turn"] - self.turn, 0))
        elif (
            when.get("next_turn")
            or (self._was_last_turn and not when.get("last_turn"))
            or (when.get("ends_turn") and action and (place is None or place <= self._main))
        ):
            self._go(1)
        elif place is not None and place < self._main <= self._reached and not is_reply:
            self._go(1)
            owner = owner or (action.by if action else None)
        elif when.get("next") and place is not None and place <= self._reached:
            self._go(1)
        if self.infers and action and is_bound and not owner and not is_reply:
            owner = action.by if action.verb in _STARTS_NO_CHAIN or not action.is_asked or self._reached < 0 else None
        if owner and owner != self.player:
            self._go(1)
        self._was_last_turn = bool(when.get("last_turn"))
        self._reached = max(self._reached, self._main if place is None else place)
        return self.turn

    def _go(self, turns: int) -> None:
        self.turn += turns
        self.player = OTHER[self.player] if turns % 2 else self.player
        self._reached = -1 if turns else self._reached

    def _place(self, state: str) -> int:
        return list(self.chart.states).index(self.chart.find_all(state)[0])


def first_player(actions: list[Action], points: list[Point]) -> str | None:
    """Whose turn a text must begin in, if anything in it shows that."""
    for action in actions:
        is_later = action.when.get("next_turn") or action.when.get("ends_turn")
        if ended_by := action.when.get("ended_by"):
            return str(ended_by)
        if "owner" in action.when:
            return OTHER[action.when["owner"]] if is_later else str(action.when["owner"])
        if is_later:
            break
        if needs_own_turn(action) and action.relation not in ("chain", "respond", "meanwhile"):
            return action.by
        if action.piece and action.verb in USING and (action.piece.nature.their_turn or _waits_for_summons(action)):
            return OTHER[action.by]
    if actions and actions[0].piece and not actions[0].relation:
        is_from_hand = actions[0].piece.zone == "hand" and not actions[0].piece.nature.fights
        if is_from_hand or actions[0].piece.nature.triggers or actions[0].piece.nature.has_ignition:
            return actions[0].by
    owners = [each.when.get("ended_by") or each.when.get("owner") for each in points if not actions]
    return next(filter(None, owners), None)


def _waits_for_summons(action: Action) -> bool:
    return bool(action.piece and action.piece.nature.counts_summons)


def start_of(idiom: Idiom, setting: Mapping[str, Any], first: Mapping[str, Any], player: str) -> Data:
    """A scenario's `start`, with only what differs from the usual. `first` is the first moment that is spoken of."""
    chart, dialect = idiom.rules.chart, dialect_of(idiom.rules.chart.game)
    start: Data = {"turn": setting.get("turn") or first.get("turn") or Start().turn, "player": player}
    order = list(chart.states)
    said = state_named(setting) or state_named(first) or dialect.first_state
    is_early = order.index(chart.find_all(said)[0]) < order.index(chart.find_all(dialect.first_state)[0])
    if is_early or ("at" in setting and said not in idiom.in_battle and said != dialect.first_state):
        start["at"] = said
    return {key: value for key, value in start.items() if value != getattr(Start(), key)}


def wordings(action: Action, before: Action | None, word: Callable[[Choice], int | str]) -> list[Wording]:
    """The lines that a move could be, likeliest first."""
    line: Data = {"by": action.by}
    found = []
    for verb in action.verbs or (None,):
        move = {verb: word(action.piece) if action.piece else "end_phase" if verb == "go" else True} if verb else {}
        choices = _choices(action, word) | ({"effect": action.effect} if action.effect and verb == "activate" else {})
        for at in action.when.get("at", "").split(" or "):
            moment = {"at": at} if at else {}
            moment |= {"turn": action.turn} if action.turn and action.turn != (before.turn if before else None) else {}
            found += [Wording(line | move | choices | moment | each) for each in _timings(action, before, verb)]
    return [Wording(each.line | {"slot": slot}) for each in found for slot in action.slots] or found


def _choices(action: Action, word: Callable[[Choice], int | str]) -> Data:
    aims = [word(each) for each in action.aims]
    found: Data = {"target": aims[0] if len(aims) == 1 else aims} if aims else {}
    return found | ({"choose": [word(each) for each in action.answers]} if action.answers else {})


def _timings(action: Action, before: Action | None, verb: str | None) -> list[Data]:
    """The keys that say how a line follows the one before. Where there are two, either will do."""
    if "link" in action.when:
        return [{"link": action.when["link"]}]
    relation, follows_a_link = action.relation, before is None or before.verb in USING
    if relation == "at_once":
        relation = None if needs_own_turn(action) and (follows_a_link or verb not in USING) else "respond"
    if verb is None or verb in ("block", "go") or (before and before.turn != action.turn):
        return [{}]
    if relation in ("after", "later") or (relation == "then" and before and before.by == action.by and follows_a_link):
        if verb not in USING:
            return [{}]
        return [{"response": False}] if relation == "later" else [{"link": 1}]
    if relation not in ("chain", "respond", "meanwhile"):
        return [{}]
    if "at" in action.when and not (relation == "chain" and follows_a_link):
        return [{}]
    nature = action.piece.nature if action.piece else None
    has_own_moment = nature is not None and (nature.waits or bool(nature.answers))
    is_strict = relation == "chain" and follows_a_link and not (nature and "activate" in nature.answers)
    return [{"response": True}, {}] if has_own_moment and not is_strict else [{"response": True}]


def named_by(words: Mapping[Piece, str]) -> Callable[[Choice], int | str]:
    return lambda choice: words[choice] if isinstance(choice, Piece) else choice
