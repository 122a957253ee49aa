"""A card's windows in any game, found by holding it while both players pass."""

from collections.abc import Iterator
from typing import Any

from ygo_fsm.core.game import Game
from ygo_fsm.core.ruleset import RuleSet
from ygo_fsm.files.errors import InputError
from ygo_fsm.judge.answers import Effect
from ygo_fsm.judge.moments import is_window, passing_on
from ygo_fsm.scenario import load_scenario
from ygo_fsm.scenario.dialect import dialect_of

_TURNS = 2
_REMARK = "Steps that play reaches only after some move, such as an attack, are not looked at."


def probe(rules: RuleSet[Any], card: str) -> list[Effect]:
    """A step counts if no rule of timing is against the move there. Costs and targets are taken for granted."""
    misplaced = dialect_of(rules.chart.game).misplaced
    steps: dict[str, set[str]] = {}
    for game in _windows(rules, card):
        for move in game.moves():
            if move.card and move.card.name == card:
                reasons = game.why_not(move)
                if not any(reason.about_timing or reason.rule in misplaced for reason in reasons):
                    steps.setdefault(str(move), set()).add(rules.chart.steps(game.state)[-1].path)
    order = list(rules.chart.states)
    return [
        Effect(text, "activated", tuple(sorted(own, key=order.index)), remark=_REMARK) for text, own in steps.items()
    ]


def _windows(rules: RuleSet[Any], card: str) -> Iterator[Game]:
    players = dialect_of(rules.chart.game).players[:2]
    for zone in ("hand", "field"):
        sides = {player: {"deck": [card] * (_TURNS + 1)} for player in players}
        sides[players[0]][zone] = [card]
        try:
            start = load_scenario({"rules": rules.name, "players": sides}, rules).runner().game
        except InputError:  # the card cannot be there
            continue
        for game in (start, *passing_on(start, start.turn + _TURNS)):
            if is_window(game):
                yield game
