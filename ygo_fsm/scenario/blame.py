"""Why a line could not be taken: the rules against it at the moment that it aimed for."""

from typing import NamedTuple

from ygo_fsm.chart.machine import Transition
from ygo_fsm.chart.model import is_inside
from ygo_fsm.core.game import Game
from ygo_fsm.core.moves import Ref, passing
from ygo_fsm.core.refusals import Refusal
from ygo_fsm.scenario.progress import Progress
from ygo_fsm.scenario.schema import OPTION, Line


class _Moment(NamedTuple):
    game: Game
    left_by: Transition | None
    number: int
    """How many transitions lead to it."""


class _Attempt(NamedTuple):
    game: Game
    move: str
    reasons: list[Refusal]


def why_not_taken(runner: Progress, stuck: bool) -> tuple[str, list[Refusal]]:
    """A message and its rules for the waiting line. `stuck` says that play stopped because a player may not pass."""
    game, line = runner.game, runner.line
    assert line is not None
    moments = _moments(runner)
    states, aimed = _aim(runner, line, moments)
    if not aimed and line.response:
        nothing = Refusal("script.no_response", f"{line.by} gets no chance to respond to the move before.", True)
        return str(nothing), [nothing]
    best = _best(runner, line, aimed)
    # What is only a matter of timing might have come right, had play gone on.
    cut_short = best is None or all(reason.about_timing for reason in best.reasons)
    if stuck and cut_short and game.decision:
        player = game.decision.player
        fallback = Refusal("script.may_not_pass", f"{player} must move first.")
        best = _Attempt(game, f"{player} may not pass", game.why_not(passing(player)) or [fallback])
    elif game.over and cut_short and not (best and line.at):
        best = _Attempt(game, "", game.why_not(None))
    if best is None:
        reasons = _no_move(runner, line, aimed) if aimed else _never_there(runner, line, moments, states)
        return " ".join(map(str, reasons)), reasons
    best = _with_what_follows(runner, line, best, aimed)
    place = game.rules.chart.where(best.game.state)
    heading = f"{best.move} ({place}): " if best.move else ""
    return heading + " ".join(map(str, best.reasons)), best.reasons


def refused_at(runner: Progress) -> int:
    """After how many transitions the waiting line came nearest to being taken: the moment that is blamed."""
    line, moments = runner.line, _moments(runner)
    assert line is not None
    games = _aim(runner, line, moments)[1] or [each.game for each in moments]
    best = _best(runner, line, games)
    blamed = best.game if best else next(iter(games), None)
    return next((each.number for each in moments if each.game is blamed), len(runner.beats))


def _aim(runner: Progress, line: Line, moments: list[_Moment]) -> tuple[tuple[str, ...], list[Game]]:
    """The states that the line is meant for, if any, and the positions in them."""
    states = runner.scenario.line_states[runner.taken] or runner.scenario.states(runner.scenario.dialect.aim(line))
    games = [each.game for each in moments if not states or any(is_inside(each.game.state, s) for s in states)]
    return states, [game for game in games if runner.is_in_time(game, line)]


def _moments(runner: Progress) -> list[_Moment]:
    """The positions of the line's turn since the line before it was taken, oldest first."""
    game = runner.game.clone()
    moments = [_Moment(runner.game, None, len(runner.beats))]
    for beat in reversed(runner.beats):
        if beat.line is not None or beat.turn < runner.line_turn:
            break
        game.undo()
        moments.append(_Moment(game.clone(), beat.transition, moments[-1].number - 1))
    return [each for each in reversed(moments) if each.game.turn == runner.line_turn and not each.game.over]


def _best(runner: Progress, line: Line, games: list[Game]) -> _Attempt | None:
    """The attempt nearest to what the line's author had in mind. Of equals, the earliest."""

    def distance(attempt: _Attempt) -> tuple[int, ...]:
        decision, rules = attempt.game.decision, {reason.rule for reason in attempt.reasons}
        out_of_turn = decision is None or decision.player != line.by
        misplaced = not rules.isdisjoint(runner.scenario.dialect.misplaced)
        timing = sum(reason.about_timing for reason in attempt.reasons)
        return out_of_turn, "script.link" in rules, misplaced, timing, len(rules)

    return min((attempt for game in games for attempt in _attempts(runner, game, line)), key=distance, default=None)


def _with_what_follows(runner: Progress, line: Line, best: _Attempt, games: list[Game]) -> _Attempt:
    """Adds what is against the card's other effects there; or, if it was only too early, that the card then left."""
    misplaced = runner.scenario.dialect.misplaced
    if not any(game is best.game for game in games):
        return best

    def placed_well(attempts: list[_Attempt]) -> list[_Attempt]:
        return [each for each in attempts if not any(reason.rule in misplaced for reason in each.reasons)]

    others = placed_well(_attempts(runner, best.game, line))
    reasons = [*best.reasons, *(reason for each in others for reason in each.reasons if reason.rule != "script.effect")]
    if all(reason.about_timing for reason in reasons):
        last = next((found for game in reversed(games) if (found := _attempts(runner, game, line))), [])
        if last and not placed_well(last):
            gone = next(reason for reason in last[0].reasons if reason.rule in misplaced)
            reasons.append(gone._replace(message=f"Later: {gone.message}"))
    return best._replace(reasons=list(dict.fromkeys(reasons)))


def _attempts(runner: Progress, game: Game, line: Line) -> list[_Attempt]:
    if game.decision is None or game.decision.is_question or line.verb is None:
        return []
    scenario = runner.scenario
    if plan := scenario.dialect.plan(scenario, game, runner.lines_ahead):
        return [_Attempt(game, line.as_written(), list(plan.refusals))] if plan.refusals else []
    link = scenario.dialect.height(game) + 1
    wrong_link = Refusal("script.link", f"It would be link {link} here, and the line asks for link {line.link}.", True)
    attempts = []
    for move in runner.moves_meant(game, line, game.moves(), legal=False):
        reasons = game.why_not(move) + runner.objections(game, line, move)
        if line.link not in (None, link):
            reasons.append(wrong_link)
        unavailable = Refusal("script.effect", "The card has no effect of that number that it could activate.")
        attempts.append(_Attempt(game, line.as_written(), reasons or [unavailable]))
    return attempts


def _no_move(runner: Progress, line: Line, games: list[Game]) -> list[Refusal]:
    """The line's state was reached, but nothing there resembles its move."""
    if line.verb is None:
        words = f"{line.by} is asked no question that this line could answer."
        if card := next((card for game in games for card in _optional_triggers(runner, game, line.by)), None):
            words += f" The effect of {card} is optional, so the line must say `activate: {card}`."
        return [Refusal("script.no_question", words)]
    if line.verb == OPTION:
        return [Refusal("script.no_option", f"{line.by} has no decision with {line.option} options.")]
    windows = [game for game in games if game.decision and not game.decision.is_question]
    if not windows or not line.cards_named():
        place = runner.game.rules.chart.where(games[0].state)
        no_chance = Refusal("script.no_window", f"{line.by} has no chance to make that move ({place}).", True)
        return [no_chance, *runner.scenario.dialect.why_no_window(games[0])]
    return [_missing_card(runner, line, windows[0])]


def _optional_triggers(runner: Progress, game: Game, player: str) -> list[Ref]:
    decision, state = game.decision, game.rules.chart.states[game.state]
    if not decision or decision.player != player or runner.scenario.dialect.gives_priority(state):
        return []
    may_decline = decision.default is not None and decision.default.card is None
    return [move.card for move in decision.options if may_decline and move.card and move.verb == "activate"]


def _missing_card(runner: Progress, line: Line, game: Game) -> Refusal:
    means, own = runner.scenario.means, [move for move in game.moves() if move.player == line.by]
    card, *targets = line.cards_named().values()
    moves = [move for move in own if means(game, card, move.card)]
    if not moves:
        return Refusal("script.no_card", f"{line.by} neither controls nor holds {card}.")
    if targets and any(move.verb == line.verb for move in moves):
        fates = [entry.event for entry in game.log if targets[0] in entry.event.card_names()]
        fate = f" The last that happened to it: {fates[-1]}" if fates else ""
        return Refusal("script.no_target", f"{targets[0]} is not there for {card} to {line.verb}.{fate}")
    return Refusal("script.no_move", runner.scenario.dialect.no_such_move(line, card))


def _never_there(runner: Progress, line: Line, moments: list[_Moment], states: tuple[str, ...]) -> list[Refusal]:
    """The line's state was not reached: blames the guard that turned play away from it."""
    rules, chart = runner.game.rules, runner.game.rules.chart
    if not states:
        return [Refusal("script.no_turn", f"Turn {runner.line_turn} is not played.", True)]
    wanted = {leaf for state in states for leaf in chart.leaves(state)}
    next_turn = runner.game.state

    def leads_there(leaf: str) -> bool:
        return leaf != next_turn and not wanted.isdisjoint(chart.reachable(leaf, avoiding=next_turn, escapes=False))

    title = chart.steps(states[0])[-1].title
    missed = Refusal("script.not_reached", f"Play does not come to {title} in the rest of this turn.", True)
    best = _best(runner, line, [moment.game for moment in moments])
    against = [reason for reason in best.reasons if reason.rule != "script.effect"] if best else []
    if standing := [reason for reason in against if not reason.about_timing]:
        return [*standing, missed]
    for game, transition, _ in moments:
        for edge in transition.refused if transition else ():
            if transition and edge.target and not edge.part_of:
                leaf = chart.first_leaf(edge.target)
                holds_it = any(is_inside(state, edge.target) for state in states)
                if holds_it or leaf in wanted or (leads_there(leaf) and not leads_there(transition.target)):
                    return [*rules.why_not_taken(game.position, edge), missed]
    return [*against, missed]
