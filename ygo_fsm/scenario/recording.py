"""Writes a game down as a scenario that replays it exactly."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any

import yaml

from ygo_fsm.chart.model import Chart
from ygo_fsm.core.decks import Deck
from ygo_fsm.core.game import Game
from ygo_fsm.core.moves import PASS, Move, Ref
from ygo_fsm.core.refusals import IllegalMove
from ygo_fsm.core.registry import load_rules
from ygo_fsm.core.ruleset import RuleSet
from ygo_fsm.files.errors import InputError, Origin
from ygo_fsm.scenario.dialect import dialect_of
from ygo_fsm.scenario.runner import Runner
from ygo_fsm.scenario.scenario import Scenario
from ygo_fsm.scenario.schema import NEXT_DECISION, OPTION

Data = dict[str, Any]


def record(scenario: Scenario, moves: Iterable[Move]) -> Data:
    """A scenario's position with a new script, which makes `moves` and stops where the last of them left the game.

    `moves` are those given to `play` since `scenario.start()`: one for each decision with more than one answer.
    If the engine fails on the last one, the script fails in the same way.
    """
    return _Recorder(scenario).record(_choices(scenario.start(), moves))


def record_new_game(
    rules: "str | RuleSet[Any]", decks: Sequence[Deck], seed: int, moves: Iterable[Move], **options: Any
) -> Data:
    """As `record`, for a game that began with `Game.new(rules, decks, seed, **options)`."""
    rule_set = load_rules(rules)
    dealt = rule_set.deal(decks, seed, **options)
    start = {"turn": dealt.turn, "player": dealt.turn_player, "at": dealt.state, "chances": dealt.chances_taken}
    dialect = dialect_of(rule_set.chart.game)
    setting = dialect.setting_dealt(dealt)
    data = {"seed": seed, **setting, "start": start | setting.get("start", {}), "players": dialect.players_dealt(dealt)}
    choices = _choices(Game.new(rule_set, decks, seed, history=False, check_decks=False, **options), moves)
    return _Recorder(Scenario(data, rule_set, Origin("new game"))).record(choices)


def without_script(scenario: Scenario, data: Data) -> Data:
    """The position in a scenario's values, set to play under another script as it does under its own."""
    kept = {key: value for key, value in data.items() if key not in ("rules", "script", "until", "expect")}
    return {"rules": scenario.rules.name} | kept | scenario.dialect.setting_of_script(scenario)


def _choices(game: Game, moves: Iterable[Move]) -> list[int]:
    """Each move's place among its options, which holds even where a scenario numbers the cards differently."""
    choices: list[int] = []
    for move in moves:
        if choices and game.decision:
            game.play(game.decision.options[choices[-1]])
            game.forget()
        if game.decision is None or move not in game.decision.options:
            raise IllegalMove(move, game.why_not(move))
        choices.append(game.decision.options.index(move))
    return choices


def to_yaml(data: Data) -> str:
    """A scenario's values as a file, with a move to a line."""

    def dump(value: Any, flow: bool | None) -> str:
        return yaml.safe_dump(value, sort_keys=False, allow_unicode=True, default_flow_style=flow, width=1000)

    plain = json.loads(json.dumps(data))
    script = plain.pop("script", None)
    ending = {key: plain.pop(key) for key in ("until", "expect") if key in plain}
    parts = [dump({key: value}, None if isinstance(value, dict) else False) for key, value in plain.items()]
    parts += ["script:\n", *(f"  - {dump(line, True)}" for line in script)] if script else []
    parts += [dump({key: value}, None if isinstance(value, dict) else False) for key, value in ending.items()]
    return "".join(parts)


class _Recorder:
    def __init__(self, scenario: Scenario) -> None:
        self._original = scenario
        self._ids = [placed.entry.id or _fresh_id(scenario, n) for n, placed in enumerate(scenario.placed)]
        self._scenario = Scenario(self._position(set(self._ids)), scenario.rules, scenario.origin)
        self._runner: Runner = self._scenario.runner()
        self._script: list[Data] = []
        self._turn = self._runner.game.turn
        self._skipped: list[tuple[tuple[int, str, str], Data]] = []
        """The default moves since the last line, each with its moment and the line that would make it."""

    def record(self, choices: list[int]) -> Data:
        game = self._runner.game
        for number, choice in enumerate(choices, 1):
            while not game.over and (game.decision is None or len(game.decision.options) == 1):
                if game.decision:
                    self._write(game, game.decision.options[0], last=False)
                game.step()
            assert game.decision is not None
            move = game.decision.options[choice]
            self._write(game, move, last=number == len(choices))
            if number < len(choices):
                game.step(move)
                game.forget()
        words = {str(word) for line in self._script for v in line.values() for word in (v if type(v) is list else [v])}
        return self._position(words) | {"script": self._script, "until": NEXT_DECISION}

    def _position(self, ids_wanted: set[str]) -> Data:
        data: Data = json.loads(json.dumps(self._original.data))
        for placed, name in zip(self._original.placed, self._ids, strict=True):
            if name in ids_wanted:
                zone = data["players"][placed.player][placed.zone]
                entry = zone[placed.place]
                zone[placed.place] = (entry if isinstance(entry, dict) else {"card": entry}) | {"id": name}
        return without_script(self._original, data)

    def _write(self, game: Game, move: Move, last: bool) -> None:
        decision = game.decision
        assert decision is not None
        moment = (game.turn, game.state, move.player)
        line = {"by": move.player, **self._keys(game, move), "at": _short_name(game.rules.chart, game.state)}
        if self._skipped and self._skipped[-1][0][0] < game.turn:
            self._skipped = []
        if move == decision.default and not last:
            self._skipped.append((moment, line))
            return
        # A line is taken at the first moment that it fits, so earlier moments of the same name need lines too.
        for each in [*(skipped for when, skipped in self._skipped if when == moment), line]:
            self._script.append(each if game.turn == self._turn else each | {"turn": game.turn})
            self._turn = game.turn
        self._skipped = []

    def _keys(self, game: Game, move: Move) -> Data:
        """The plainest way to write a move that the runner would not take for another."""
        decision, runner = game.decision, self._runner
        assert decision is not None
        if move.verb == PASS:
            return {PASS: True}
        for name in self._namings(game):
            if decision.is_question:
                answer = name(move.card) if move.card else move.value
                if answer is not None and runner.option_named(answer, decision) == move:
                    return {"choose": [answer]}
            elif keys := self._scenario.dialect.line_for(game, move, name):
                line = self._scenario.dialect.line_model.model_validate({"by": move.player, **keys})
                try:
                    if runner.moves_meant(game, line, decision.options)[:1] == [move]:
                        return keys
                except InputError:  # this naming is ambiguous
                    continue
        return {OPTION: decision.options.index(move) + 1}

    def _namings(self, game: Game) -> Iterator[Callable[[Ref], str]]:
        identify, ids = self._scenario.dialect.identify, self._ids
        yield lambda card: identify(game, card).name
        yield lambda card: f"{identify(game, card).holder}/{identify(game, card).name}"
        yield lambda card: ids[n] if (n := identify(game, card).number) < len(ids) else identify(game, card).name


def _fresh_id(scenario: Scenario, number: int) -> str:
    name = f"{scenario.placed[number].entry.card} ({number + 1})"
    while name in scenario.ids:
        name += "'"
    return name


@lru_cache(maxsize=1024)
def _short_name(chart: Chart, leaf: str) -> str:
    """A leaf's path without its phase, where the step's name already says which phase it is."""
    rest = leaf.partition(".")[2]
    is_unique = [path for path in chart.states if path.endswith(f".{rest}")] == [leaf]
    return rest if is_unique and len(chart.steps(leaf)) > 1 else leaf
