"""A sentence or a script line as moves in a game that is under way."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, product
from typing import Any

from ygo_fsm.core.game import Game
from ygo_fsm.core.moves import Move
from ygo_fsm.core.refusals import IllegalMove, Refusal
from ygo_fsm.core.registry import game_part
from ygo_fsm.files.errors import InputError, Origin, folded
from ygo_fsm.scenario.checked import CheckedScenario
from ygo_fsm.scenario.limits import check_limits
from ygo_fsm.scenario.naming import with_whole_names
from ygo_fsm.scenario.runner import Runner
from ygo_fsm.scenario.schema import NEXT_TURN, ZONES
from ygo_fsm.scenario.tidying import tidied

Said = str | Mapping[str, Any]
_ORIGIN = Origin("move")
_MOST_TRIES = 12


class _Lines(CheckedScenario):
    """A script with no position of its own."""

    in_play: frozenset[str] = frozenset()

    def __init__(self, data: Any, game: Game, names: Sequence[str]) -> None:
        self.in_play = frozenset(map(folded, names))
        super().__init__(data, game.rules, _ORIGIN)

    def misspelling(self, word: int | str, origin: Origin) -> InputError | None:
        return None if folded(self.parse(word)[1]) in self.in_play else super().misspelling(word, origin)

    def _check_players(self) -> None:
        """A player who is not in the game is simply never asked."""


def moves_for(game: Game, said: Said, viewer: str | None = None) -> list[Move | None]:
    """One entry a transition, up to the move and the answers that go with it. Raises IllegalMove.

    Everyone passes on the way. With a `viewer`, only that player's moves and the cards that they know can be named.
    """
    if game.over:
        raise IllegalMove(said, game.why_not(None))
    if isinstance(said, str) and (option := _option(game, said)) and viewer in (None, option.player):
        return [option]
    if game_part(game.rules.chart.game, "dialect", "ygo_fsm.scenario.dialects") is None:
        raise IllegalMove(said, game.why_not(said))
    refusals: list[Sequence[Refusal]] = []
    try:
        with game.machine.unheard():
            for script in islice(_scripts(game, said, viewer), _MOST_TRIES):
                moves, reasons = _rehearse(game, script, viewer)
                if not reasons:
                    return moves
                refusals.append(reasons)
    except InputError as error:
        raise IllegalMove(said, [Refusal("game.not_a_move", str(error).removeprefix(f"{_ORIGIN}: "))]) from error
    raise IllegalMove(said, min(refusals, key=lambda reasons: any(each.rule.startswith("script.") for each in reasons)))


def _option(game: Game, text: str) -> Move | None:
    """The option that reads just so, or the answer that is just a card's name."""
    decision = game.decision
    options = decision.options if decision else ()
    names = (each for each in options if decision and decision.is_question and each.card)
    fitting = [(each, str(each)) for each in options] + [(each, str(each.card)) for each in names]
    fitting = [(move, words) for move, words in fitting if folded(words) == folded(text)]
    # Where punctuation is all that tells two cards apart, it counts.
    return min(fitting, key=lambda pair: pair[1].casefold() != text.casefold())[0] if fitting else None


def _scripts(game: Game, said: Said, viewer: str | None) -> Iterator[list[Any]]:
    decision = game.decision
    player = viewer or (decision.player if decision else game.position.turn_player)
    if isinstance(said, Mapping):
        players = [player, *(each for each in game.players if each != player)]
        has_player = any(str(key).lower() == "by" for key in said)
        yield from [[said]] if has_player else ([{"by": each, **said}] for each in players)
        return
    from ygo_fsm.scenario.sentences.lines import LineReader, seen_in

    reader = LineReader(game.rules, seen_in(game.view(viewer), game.rules), game.turn, game.position.turn_player)
    yield from map(list, product(*reader.read(said, player)))


def _rehearse(game: Game, script: list[Any], viewer: str | None) -> tuple[list[Move | None], Sequence[Refusal]]:
    sides = game.view()["players"].values()
    names = [card["card"] for side in sides for zone in ZONES for card in side.get(zone, ()) if card["card"]]
    data = {"start": {"turn": game.turn}, "script": script, "until": NEXT_TURN}
    check_limits(data, _ORIGIN)
    data = tidied(data, game.rules, thoroughly=True)
    with_whole_names(data, game.rules, _ORIGIN, names)
    lines = _Lines(data, game, names)
    if stranger := next((line.by for line in lines.script if viewer not in (None, line.by)), None):
        raise InputError(f"that would be a move of {stranger}'s, and you are seeing the game as {viewer}")
    runner = Runner(lines, Game(game.position.clone()))
    while runner.line is not None or (runner.queue and not lines.dialect.is_settled(runner.game)):
        if runner.step() is None:
            break
    while (decision := runner.game.decision) and decision.is_aside and runner.step():
        pass
    stop = runner.stop
    if stop and stop.status == "illegal":
        return [], stop.reasons
    if runner.line is not None:
        return [], [Refusal("game.open_question", str(stop and stop.message).removeprefix(f"{_ORIGIN}: "), True)]
    if runner.queue:
        return [], [Refusal("script.unused", f"No question takes the answer {runner.queue[0].answer}.")]
    return [beat.move for beat in runner.beats], ()
