"""A game in play: the driver that fires the machine's events, with undo, clones, saves and listeners."""

import operator
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from copy import copy
from functools import partial
from itertools import repeat
from os import PathLike
from random import Random
from typing import Any, Self, TypeVar
from weakref import ref

from transitions.core import MachineError

from ygo_fsm.chart.display import board_of, described, drawn, graph_of
from ygo_fsm.chart.machine import STUCK, Driver, Handled, PlannedMachine, Transition
from ygo_fsm.chart.model import is_inside
from ygo_fsm.chart.parts import StateCallbacks
from ygo_fsm.chart.schema import AUTOMATIC
from ygo_fsm.core.decks import Deck, warn_of_illegal_decks
from ygo_fsm.core.events import Log, LogEntry, entries
from ygo_fsm.core.moves import ANSWER, CONCEDE, Decision, Move
from ygo_fsm.core.names import whole_name
from ygo_fsm.core.position import Position, Snapshot
from ygo_fsm.core.refusals import IllegalMove, Refusal
from ygo_fsm.core.registry import is_bundled, load_rules
from ygo_fsm.core.ruleset import RuleSet, View
from ygo_fsm.core.saves import read_save, write_save
from ygo_fsm.files.errors import InputError, folded, unknown

T = TypeVar("T")
TransitionListener = Callable[[Transition, Move | None], object]
EventListener = Callable[[LogEntry], object]
StateCallback = Callable[..., object]

MAX_FORCED_TRANSITIONS = 100_000
"""A turn takes about a hundred, so only an edited chart or a loop of mandatory effects comes this far."""

_READERS: list[Callable[["Game", Any], Sequence[Move | None]]] = []


def register_reader(reader: Callable[["Game", Any], Sequence[Move | None]]) -> None:
    """Lets a higher layer turn a sentence or a script line into a move for each transition."""
    _READERS.append(reader)


class Game(Driver):
    """Start one with `Game.new`, `Game.from_json` or a scenario's `start`."""

    def __init__(self, position: Position, history: bool = True) -> None:
        self.rules: RuleSet[Any] = position.rules
        self.position: Any = position
        """The game's plain data. Read it freely; only `play` and `step` may change it."""
        self.position.driver = ref(self)
        self._decision: Decision | None = self.rules.decision(position)
        self._keeps_history = history
        self._history: Snapshot | None = None
        """Of the position before the last `play` or `step`."""
        self._advancing = False
        self._transition_listeners: tuple[TransitionListener, ...] = ()
        self._event_listeners: tuple[EventListener, ...] = ()
        self._state_callbacks: StateCallbacks = {}

    @classmethod
    def new(
        cls,
        rules: "str | RuleSet[Any]",
        decks: Sequence[Deck],
        seed: int | None = 0,
        history: bool = True,
        *,
        check_decks: bool = True,
        **options: Any,
    ) -> Self:
        """Shuffles, deals, and plays on to the first real decision. `history=False` keeps no undo and no old log.

        `seed=None` draws a seed by lot, which `position.seed` then gives.
        A deck that breaks the rules of deck building is dealt with a `DeckWarning`, unless `check_decks` is false.
        """
        if strays := [deck for deck in decks if isinstance(deck, str | PathLike)]:
            raise InputError(f"{str(strays[0])!r} is only the name of a deck: pass `load_deck(...)` of it")
        seed = Random().getrandbits(48) if seed is None else operator.index(seed)
        game = cls(load_rules(rules).deal(decks, seed, **options), history)
        if check_decks:
            warn_of_illegal_decks(game.rules, decks)
        game._advancing = True
        try:
            game._run_on()
        except Handled as handled:
            raise handled.error from None  # there is no game to return
        game._advancing = False
        return game

    @classmethod
    def from_json(cls, text: str | bytes, rules: "RuleSet[Any] | None" = None) -> Self:
        """`rules` is needed only for a game that was played on edited charts."""
        return cls(read_save(text, rules))

    def to_json(self) -> str:
        """The position and the log. Listeners and the undo history are not saved."""
        return write_save(self.position)

    @property
    def decision(self) -> Decision | None:
        """The caller's own copy. None when the game is over, and between windows when it is advanced by `step`."""
        return None if self._decision is None else self._decision.copy()

    @property
    def state(self) -> str:
        state: str = self.position.state
        return state

    @property
    def machine(self) -> PlannedMachine:
        """The `HierarchicalMachine` that plays this game, and every other game of its rule set."""
        return self.rules.machine

    @property
    def turn(self) -> int:
        turn: int = self.position.turn
        return turn

    @property
    def winner(self) -> str | None:
        """A player, "draw", or None while the game lasts."""
        winner: str | None = self.position.winner
        return winner

    @property
    def over(self) -> bool:
        return self.position.winner is not None

    @property
    def players(self) -> Sequence[str]:
        return copy(self.rules.players(self.position))

    @property
    def log(self) -> list[LogEntry]:
        """Every event so far, hidden cards included. `told_to` gives one player's share."""
        return entries(self.position.log)

    def told_to(self, player: str) -> list[str]:
        """The log in words, as one player may know it."""
        self._require_player(player)
        return [entry.event.tell(player) for entry in self.log]

    def view(self, player: str | None = None) -> View:
        """What a player may know, as JSON values. Without a player, what a judge sees: everything."""
        if player is not None:
            self._require_player(player)
        position = self.position
        common = {"rules": self.rules.name, "turn": position.turn, "turn_player": position.turn_player}
        return common | {"state": position.state, "winner": position.winner} | self.rules.view(position, player)

    def board(self, player: str | None = None) -> Any:
        """This moment as `player` may know it. It prints as text, and has `svg()` and `png()`."""
        if player is not None:
            self._require_player(player)
        return board_of(self.clone(), player)

    def play(self, move: Move | str | Mapping[str, Any]) -> None:
        """Makes a move and plays on to the next decision that has more than one answer.

        For a sentence or a script line, everyone first passes on to where in this turn it is legal.
        """
        if type(move) is not Move and isinstance(move, str | Mapping):
            self._play_through(_READERS[-1](self, move))
            return
        if self._decision is None or move not in self._decision.options:
            raise IllegalMove(move, self.why_not(move))
        try:  # noqa: SIM105 (`suppress` would slow every move)
            self._advance(self._run_on, move)
        except Handled:
            pass

    def step(self, move: Move | None = None) -> Transition:
        """Takes exactly one transition. A decision needs its move, unless it has only one."""
        if move is None and self._decision is not None:
            if len(self._decision.options) > 1:
                raise ValueError(f"{self._decision.player} has a choice to make: give `step` one of the options")
            move = self._decision.options[0]
        if move is not None or self.over:
            self._require_legal(move)
        return self._advance_or_raise(move, run_on=False)

    def resume(self) -> None:
        """After `step`: plays on to the next decision that has more than one answer."""
        if self._is_forced():
            with suppress(Handled):
                self._advance(self._run_on, None)

    def concede(self, player: str, run_on: bool = True) -> Transition:
        """Any player may give up at any moment, so this is never among the options. `run_on=False` is one step."""
        self._require_player(player)
        move = _conceding(player)
        if self.over:
            raise IllegalMove(move, self.why_not(move))
        return self._advance_or_raise(move, run_on)

    def trigger(self, event: str, move: Move | None = None) -> bool:
        """`step` by an event's name. False if `on_exception` dealt with an error, and then nothing has changed."""
        self._require_rest()
        moves = self._moves_that_fire(event)
        if move is not None and move not in moves:
            raise IllegalMove(move, self.why_not(move) or [Refusal("game.other_event", f"It does not fire {event!r}.")])
        if not moves:
            raise MachineError(f"the rules allow no {event!r} in {self.state}")
        if move is None and len(moves) > 1:
            raise ValueError(f"{len(moves)} moves fire {event!r} here: give one of them")
        try:
            self._advance(partial(self._fire, event=event), move or moves[0])
        except Handled:
            return False
        return True

    def may(self, event: str) -> bool:
        """Whether an event can be fired now: a legal move has it as its verb, and the machine's conditions agree."""
        return any(self.machine.may_fire(self.position, event, move) for move in self._moves_that_fire(event))

    def is_in(self, state: str) -> bool:
        """Whether play is in a state or inside it. The end of a path will do, as in `damage_step`."""
        return any(is_inside(self.state, path) for path in self._paths(state))

    def get_graph(self, title: str | None = None, force_new: bool = True, show_roi: bool = False) -> Any:
        """A new pygraphviz graph of the chart with the present state marked; `show_roi` keeps only its neighbours."""
        return graph_of(self.rules, self.state, title, show_roi)

    def undo(self) -> None:
        """Takes back the last `play`, `step`, `resume` or `concede`."""
        self._require_rest()
        if self._history is None:
            raise IndexError("there is nothing to undo" if self._keeps_history else "this game keeps no history")
        self._restore(self._history)

    def forget(self) -> None:
        """Frees the positions that `undo` would go back to. The log stays."""
        self._history = None

    def clone(self) -> Self:
        """An independent game with the same past, and no listeners."""
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        twin.position = self.position.clone()
        twin.position.driver = ref(twin)
        twin._transition_listeners = twin._event_listeners = ()
        twin._state_callbacks = {}
        twin._advancing = False
        return twin

    def moves(self, card: str | None = None, verb: str | None = None) -> list[Move]:
        """The moves that one might try now, legal or not, by a card's name or a verb. This is a judge's list."""
        moves = self.rules.conceivable_moves(self.position)
        if card is not None:
            names = {move.card.name for move in moves if move.card}
            card = whole_name(card, self.rules, names)
            if folded(card) not in map(folded, names):
                raise unknown("card in play", card, sorted(names))
            moves = [move for move in moves if move.card and folded(move.card.name) == folded(card)]
        return [move for move in moves if verb in (None, move.verb)]

    def why_not(self, move: object) -> list[Refusal]:
        """Every rule that forbids a move now. It is empty exactly when the move is among the options."""
        decision = self._decision
        if self.over:
            return [Refusal("game.over", "The game is over.")]
        if not isinstance(move, Move):
            return [Refusal("game.not_a_move", f"{move!r} is not a move: take one from `decision.options`.")]
        if decision is None:
            where = self.rules.chart.states[self.state].title
            return [Refusal("game.no_window", f"Nobody may act here ({where}): play goes on by itself.", True)]
        if move in decision.options:
            return []
        if decision.is_question:
            return [Refusal("game.open_question", f"{decision.player} must first answer: {decision.prompt}", True)]
        if move.verb == ANSWER:
            return [Refusal("game.no_question", "No question is waiting for an answer.", True)]
        stale = Refusal("game.other_moment", "That move belongs to another moment; take it from `decision.options`.")
        return self.rules.refusals(self.position, move) or [stale]

    def on_transition(self, listener: TransitionListener) -> TransitionListener:
        """Calls `listener(transition, move)` after each transition. It may look at the game, but not play it."""
        self._transition_listeners += (listener,)
        return listener

    def on_event(self, listener: EventListener) -> EventListener:
        """Calls `listener(entry)` for each new entry of the log."""
        self._event_listeners += (listener,)
        return listener

    def on_enter(self, state: str, callback: StateCallback | None = None) -> StateCallback:
        """As `machine.on_enter`, but for this game only. Without a callback it is a decorator."""
        add = partial(self._add_state_callback, "enter", self._paths(state))
        return add if callback is None else add(callback)

    def on_exit(self, state: str, callback: StateCallback | None = None) -> StateCallback:
        """As `machine.on_exit`, but for this game only. Without a callback it is a decorator."""
        add = partial(self._add_state_callback, "exit", self._paths(state))
        return add if callback is None else add(callback)

    def remove_listener(self, listener: Callable[..., object]) -> None:
        kept = {key: [each for each in found if each != listener] for key, found in self._state_callbacks.items()}
        self._state_callbacks = {key: found for key, found in kept.items() if found}
        self._transition_listeners = tuple(each for each in self._transition_listeners if each != listener)
        self._event_listeners = tuple(each for each in self._event_listeners if each != listener)

    def __repr__(self) -> str:
        result = "drawn" if self.winner == "draw" else f"won by {self.winner}"
        return f"<Game {self.rules.name}, turn {self.turn}, {result if self.over else self.state}>"

    def __deepcopy__(self, memo: object) -> Self:
        return self.clone()

    __copy__ = clone
    _repr_mimebundle_ = drawn
    __str__ = described

    def __reduce__(self) -> tuple[Any, ...]:
        if not is_bundled(self.rules):
            raise TypeError("a game on edited charts cannot be pickled; use `to_json` and `from_json(text, rules)`")
        return type(self).from_json, (self.to_json(),), {"_keeps_history": self._keeps_history}

    def _paths(self, state: str) -> list[str]:
        chart = self.rules.chart
        return [state] if state in chart.states else chart.find_all(state)

    def _add_state_callback(self, way: str, paths: Sequence[str], callback: StateCallback) -> StateCallback:
        known = self._state_callbacks
        self._state_callbacks = {**known, **{(way, path): [*known.get((way, path), ()), callback] for path in paths}}
        return callback

    def _moves_that_fire(self, event: str) -> Sequence[Move | None]:
        """None stands for no move, which is what an automatic event takes, and one added to the machine by a user."""
        chart, decision = self.rules.chart, self._decision
        verbs = {*self.rules.table.events, *(each for edge in (*chart.edges, *chart.anywhere) for each in edge.events)}
        if event not in verbs and event not in self.machine.events:
            raise unknown("event", event, sorted({*verbs, *self.machine.events}))
        if self.over:
            return []
        if event == CONCEDE:
            return [_conceding(player) for player in self.players]
        if event == AUTOMATIC:
            return [] if decision else [None]
        if event not in verbs:
            return [] if decision and decision.is_question else [None]
        return [move for move in decision.options if move.verb == event] if decision else []

    def _is_forced(self) -> bool:
        return not self.over and (self._decision is None or len(self._decision.options) == 1)

    def _only_move(self) -> Move | None:
        return self._decision.options[0] if self._decision else None

    def _require_rest(self) -> None:
        if self._advancing:
            raise RuntimeError("a listener cannot play the game that it listens to; play a `clone`")

    def _require_player(self, player: str) -> None:
        if player not in self.players:
            raise InputError(f"there is no player {player!r}; the players are {', '.join(self.players)}")

    def _require_legal(self, move: Move | None) -> None:
        if self._decision is None or move not in self._decision.options:
            raise IllegalMove(move, self.why_not(move))

    def _play_through(self, moves: Sequence[Move | None]) -> None:
        """As one move, for `undo` and if it fails."""
        self._require_rest()
        before = self.position.snapshot(self._history)
        try:
            for move in moves:
                if move and move.verb == CONCEDE:
                    self.concede(move.player, run_on=False)
                else:
                    self.step(move)
            self.resume()
        except BaseException:
            self._restore(before)
            raise
        self._history = before if self._keeps_history else None

    def _advance_or_raise(self, move: Move | None, run_on: bool) -> Transition:
        def advance(move: Move | None) -> Transition:
            transition = self._fire(move)
            if run_on:
                self._run_on()
            return transition

        try:
            return self._advance(advance, move)
        except Handled as handled:
            raise handled.error from None  # there is no transition to return

    def _advance(self, advance: Callable[[Move | None], T], move: Move | None) -> T:
        """As one move, for `undo` and if it fails."""
        if self._advancing:
            self._require_rest()
        before = self.position.snapshot(self._history)
        if not self._keeps_history:
            self.position.log = None
        self._advancing = True
        try:
            result = advance(move)
        except BaseException:
            self._restore(before)
            raise
        finally:
            self._advancing = False
        if self._keeps_history:
            self._history = before
        return result

    def _restore(self, snapshot: Snapshot) -> None:
        self.position, self._history = self.position.restored(snapshot), snapshot[0]
        self.position.driver = ref(self)
        self._decision = self.rules.decision(self.position)

    def _fire(self, move: Move | None, event: str = AUTOMATIC) -> Transition:
        position, rules, log = self.position, self.rules, self.position.log
        try:
            transition = rules.machine.fire(position, move.verb if move else event, move, self._state_callbacks)
        except MachineError as error:  # an edited chart lacks a transition for a move that its rules allow
            raise InputError(error.value, rules.chart.states[position.state].origin) from None
        self._decision = rules.decision(position)
        if self._transition_listeners or self._event_listeners:
            self._tell_listeners(transition, move, log)
        return transition

    def _run_on(self, move: Move | None = None) -> None:
        """Makes the move, if there is one, and then takes the transitions that nobody has a choice about."""
        position, rules, allowance = self.position, self.rules, repeat(None, MAX_FORCED_TRANSITIONS)
        for _ in allowance:
            if move is None:
                if not self._is_forced():
                    return
                move = self._only_move()
            is_heard = self._transition_listeners or self._event_listeners or self._state_callbacks
            decision = STUCK if is_heard else rules.machine.run_on(position, move, rules, allowance)
            if decision is STUCK:
                self._fire(move)
            else:
                self._decision = decision
                if decision is not None and len(decision.options) > 1:
                    return
            move = None
        step = rules.chart.steps(position.state)[-1]
        raise InputError(f"play goes round through {step.path!r} without end, and nobody has a choice", step.origin)

    def _tell_listeners(self, transition: Transition, move: Move | None, log_before: Log) -> None:
        for on_transition in self._transition_listeners:
            on_transition(transition, move)
        for on_event in self._event_listeners:
            for entry in entries(self.position.log, since=log_before):
                on_event(entry)


def _conceding(player: str) -> Move:
    return Move(player, CONCEDE, "Concede")
