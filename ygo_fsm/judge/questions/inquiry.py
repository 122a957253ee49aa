"""Reads a question, plays each way that it could go, and puts the rulings together as one answer."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

from ygo_fsm.chart.rulebook import page_of
from ygo_fsm.core.english import listed
from ygo_fsm.core.game import Game
from ygo_fsm.core.names import names_of
from ygo_fsm.core.position import ForbiddenPosition
from ygo_fsm.core.registry import load_rules, rule_set_names
from ygo_fsm.core.ruleset import RuleSet
from ygo_fsm.files.errors import InputError
from ygo_fsm.judge.desk import desk_of
from ygo_fsm.judge.questions import rulings
from ygo_fsm.judge.questions.answer import Answer, Reason
from ygo_fsm.judge.questions.branches import Explorer
from ygo_fsm.judge.questions.case import Case, Script
from ygo_fsm.judge.questions.observation import card_seen
from ygo_fsm.judge.questions.owners import with_owners_settled
from ygo_fsm.judge.questions.rulings import Ruling, ruling_on
from ygo_fsm.judge.questions.ways import TooOpen, Way
from ygo_fsm.judge.windows import in_words, when
from ygo_fsm.scenario.citing import cited
from ygo_fsm.scenario.sentences.actions import Action
from ygo_fsm.scenario.sentences.clauses import MAX_CHARACTERS
from ygo_fsm.scenario.sentences.errors import Span, Unreadable
from ygo_fsm.scenario.sentences.idiom import idiom_of
from ygo_fsm.scenario.sentences.reading import Reading
from ygo_fsm.scenario.sentences.scanning import Scanner
from ygo_fsm.scenario.sentences.table import Table
from ygo_fsm.scenario.sentences.writing import sentences

USUAL_RULES = ("ygo-2005", "mtg")
"""Without `rules`, the first of these under which the question can be read."""
_MOST_WAYS_SHOWN = 8
_OF_THE_POSITION = frozenset(
    {"ygo.summon.procedure", "ygo.timing.trigger", "ygo.timing.answers"}
    | {f"ygo.activation.{each}" for each in ("feasible", "condition", "place")}
)
"""The rules that would yield to other cards or earlier moves."""
_VAGUE = ("script.target", "ygo.effect.choice")
"""These say only that something was not on offer."""
_MOST_WORDS_WEIGHED = 120


def ask(question: str, rules: "str | RuleSet[Any] | None" = None, machines: str | Path | None = None) -> Answer:
    """Answers a question such as "A attacks Sangan with Gemini Elf. What happens?". Raises Unreadable."""
    if not isinstance(question, str):
        raise InputError(f"a question is a text, not {type(question).__name__}")
    if rules is not None:
        return _under(question, load_rules(rules, machines))
    refusals = []
    for name in _likely_rules(question, machines):
        try:
            answer = _under(question, load_rules(name, machines))
        except Unreadable as refusal:
            refusals.append(refusal)
            continue
        return replace(answer, assumed=(*answer.assumed, f"No rule set is named, so it is {name}."))
    raise max(refusals, key=lambda each: each.span.start)


def _likely_rules(question: str, machines: str | Path | None) -> tuple[str, ...]:
    """A card or a word of today's game puts that game's rules in the place of the oldest."""
    usual = load_rules(USUAL_RULES[0], machines)
    today = names_of(usual).newcomers.rules
    if not today or today not in rule_set_names(machines) or len(question) > MAX_CHARACTERS:
        return USUAL_RULES
    idiom = idiom_of(load_rules(today, machines))
    words = list(islice(Scanner(question, idiom).scan(), _MOST_WORDS_WEIGHED))
    among = [word.meaning["name"] for word in words if "name" in word.meaning]
    cards = [word.meaning.get("name") or word.meaning["part"] for word in words if word.kind == "CARD"]
    is_today = any(word.meaning.get("today") for word in words) or any(idiom.names.is_newcomer(e, among) for e in cards)
    return (today, *USUAL_RULES[1:]) if is_today else USUAL_RULES


def _under(question: str, rules: RuleSet[Any]) -> Answer:
    def attempt(guesses: Mapping[str, str]) -> tuple[Answer, Table]:
        reading = _read(question, rules, guesses)
        return _answer(reading), reading.table

    return with_owners_settled(attempt)


def _read(question: str, rules: RuleSet[Any], guesses: Mapping[str, str]) -> Reading:
    idiom = idiom_of(rules)
    if not idiom.moments:
        raise InputError(f"questions in sentences are not read for {rules.name}; write a scenario, and use `why`")
    reading = Reading(question, idiom, guesses=guesses)
    if not (reading.actions or reading.points):
        cause = "this describes a position, and asks nothing" if reading.text.sentences else "there is no question"
        raise Unreadable(cause, question, Span(max(len(question) - 1, 0), len(question)), "What happens?")
    return reading


def _answer(reading: Reading) -> Answer:
    case, question = Case(reading), reading.text.text
    explorer = Explorer(case)
    try:
        found = [each for scripts in case.scripts() for each in _best_of(scripts, explorer)]
    except ForbiddenPosition as error:
        reason = _reason(case, "script.position", f"{error.cause[0].upper()}{error.cause[1:]}.")
        data = case.data(Script((), ()))
        return _blank(
            case,
            data,
            verdict="That cannot happen: the rules forbid this position.",
            legal=False,
            holds=False,
            reasons=(reason,),
        )
    except TooOpen as error:
        raise _too_open(case, error) from None
    except Unreadable:
        raise
    except InputError as error:
        raise Unreadable(error.cause, question, Span(0, len(question))) from None
    possible = [each for each in found if each.is_possible] or [max(found, key=lambda each: each.way.progress)]
    _refuse_if_misread(possible[0])
    explorer = Explorer(case)
    if reading.asks_must:
        possible = [rulings.on_duty(each) for each in possible]
    groups: dict[object, list[Ruling]] = {}
    for each in possible:
        groups.setdefault(each.words if each.holds is None or len(case.points) > 1 else each.holds, []).append(each)
    answers = [_of_ruling(group[0], explorer) for group in list(groups.values())[:_MOST_WAYS_SHOWN]]
    if len(groups) == 1:
        return _with_windows(case, answers[0])
    ways = [
        replace(answer, condition=_condition(group)) for answer, group in zip(answers, groups.values(), strict=False)
    ]
    more = len(groups) - len(ways)
    verdict = "It depends on a choice that the question leaves open."
    verdict += f" These are {len(ways)} of {len(groups)} outcomes; say what is chosen." if more else ""
    legal = {each.legal for each in possible}
    return replace(
        answers[0], verdict=verdict, legal=legal.pop() if len(legal) == 1 else None, holds=None, ways=tuple(ways)
    )


def _refuse_if_misread(ruling: Ruling) -> None:
    """A failure that comes of what the text left out is no ruling."""
    way, action = ruling.way, ruling.way.failed_action
    refusal = way.case.reading.text.refusal
    if action and action.is_implied:
        raise refusal(f"tell what leads up to this. {' '.join(each.message for each in way.reasons)}", action.span)
    is_bare = len(way.case.actions) == 1 and not (way.case.table.is_described or way.case.reading.asks_must)
    if action and is_bare and not action.when and [each.rule for each in way.reasons] == ["ygo.timing.trigger"]:
        raise refusal(f"tell what leads up to this. {way.reasons[0].message}", action.span)
    is_alone = all(each is action or _is_made_up(each, action) for each in way.case.actions)
    if (
        action
        and action.piece
        and action.piece.nature.is_newcomer
        and is_alone
        and not _tells_of_the_position(way.case.table)
    ):
        is_told = action.aims or action.answers or action.when.keys() - {"relation"} or action.piece.is_put
        if not (is_told or action.piece.said.keys() - {"owner", "purpose"}) and _OF_THE_POSITION.issuperset(
            each.rule for each in way.reasons
        ):
            raise refusal(f"tell what else is in play. {way.reasons[0].message}", action.span)
    if action and action.piece and way.case.reading.supposes and action.piece.nature.forbids:
        raise refusal(
            f"tell the position and the moves, since {action.piece.name} also works with no chain", action.span
        )
    is_untold = action and action.piece and action.piece.nature.minds_its_past and action.turn == way.games[0].turn
    if action and action.piece and is_untold and action.piece.uses == ["activate"] and not action.piece.keys.get("new"):
        for reason in way.reasons if {each.rule for each in way.reasons} == {"ygo.activation.condition"} else ():
            raise refusal(f"tell the moves since this card was played. {reason.message}", action.span)
    if action and any(each.rule == "script.no_card" for each in way.reasons):
        raise refusal(f"say whose card this is, and where. {way.reasons[0].message}", action.span)
    for piece in (each for each in way.case.places if not each.kind and each.zone == "field"):
        for key in piece.said.keys() & {"atk", "def"}:
            seen = (card_seen(way, game, way.number(piece)) for game in way.games)
            if all(each is None or each.card.get(key) != piece.said[key] for each in seen):
                raise refusal(f"tell how {piece.name} comes to have {piece.said[key]} {key.upper()}", piece.span)
    for each in way.runner.unused if way.failed is None else ():
        told = way.script.actions[each.line - 1]
        if told and each.answer in told.answers and each.answer != "defense":
            raise refusal(f"{each.answer} is not among the choices here; say what else is in play", told.span, "")


def _tells_of_the_position(table: Table) -> bool:
    return table.is_described or any(table.sides.values()) or bool(table.scales)


def _is_made_up(move: Action, asked: Action | None) -> bool:
    """Whether a move is there only to give another its moment."""
    return move.is_implied and bool(move.piece and asked and (move.piece.kind or move.piece is asked.piece))


def _best_of(scripts: Sequence[Script], explorer: Explorer) -> list[Ruling]:
    """The rulings on the first script that works, or else on the one that comes nearest."""
    best: list[Ruling] = []

    def merit(ruling: Ruling) -> tuple[object, ...]:
        is_allowed = bool(ruling.holds) or not (explorer.case.asked or explorer.case.looks_ahead)
        return ruling.is_possible, is_allowed, ruling.way.progress[:2], ruling.way.progress[3]

    for script in scripts:
        found = [ruling_on(way) for way in explorer.chained_or_not(script)]
        if not any(each.is_possible for each in found):
            found = [ruling_on(each.way, is_lenient=True) for each in found]
        is_a_last_resort = script.is_reordered or (explorer.case.looks_ahead and script.until)
        if best and is_a_last_resort and not any(each.holds for each in found):
            continue
        if not best or max(map(merit, found)) > max(map(merit, best)):
            best = found
        if any(merit(each)[:2] == (True, True) for each in best):
            break
    return _with_own_choices_made(best)


def _with_own_choices_made(found: list[Ruling]) -> list[Ruling]:
    """A player who asks whether a move can do something will make its choices so that it does."""
    works = [each for each in found if each.legal and any(action.claims for action in each.way.case.asked)]
    if works and all(each.way.failed is None for each in found):
        return works[:1]
    case = found[0].way.case
    if case.asked:
        asker, wished = case.asked[0].by, [each for each in found if each.legal]
    else:
        point = case.points[0]
        resolving = point.piece if point.topic == "resolves" else None
        asker = str(resolving.player if resolving else point.player)
        wished = [each for each in found if each.holds and (resolving or case.reading.asks_if_wished)]
    labels = [label for each in found for label in each.way.script.labels]
    is_own_choice = all(re.match(f"{asker} (?:uses|does not use|chooses to) ", each) for each in labels)
    if wished and len(wished) < len(found) and is_own_choice:
        case.table.assume(f"{listed(wished[0].way.script.labels) or 'No optional effect is used'}.")
        return wished[:1]
    return found


def _condition(group: Sequence[Ruling]) -> str:
    labels = [each.way.script.labels for each in group]
    shared = [label for label in labels[0] if all(label in each for each in labels)]
    ways = dict.fromkeys(listed(label for label in each if label not in shared) for each in labels)
    parts = [*shared, *([" or ".join(ways)] if all(ways) else [])]
    return f"If {listed(parts)}" if parts else "Otherwise"


def _too_open(case: Case, error: TooOpen) -> Unreadable:
    text, decision = case.reading.text.text, error.choice and error.choice.game.decision
    span = case.actions[-1].span if case.actions else Span(0, len(text))
    if not (decision and error.choice):
        return Unreadable("too much is left open; say where each card is", text, span)
    example = error.choice.moves[0]
    suggestion = (
        f"{decision.player} {'chooses' if decision.is_question else 'activates'} {example.card or example.value}."
    )
    return Unreadable(
        f"too many choices are left open, such as this of {decision.player}'s: {decision.prompt}",
        text,
        span,
        suggestion,
    )


def _reason(case: Case, rule: str, message: str, state: str | None = None) -> Reason:
    chart = case.rules.chart
    return Reason(rule, message, cited(rule, chart, state), page_of(rule, chart))


def _blank(case: Case, data: dict[str, Any], **fields: Any) -> Answer:
    reading = tuple(sentences(data, case.idiom))
    assumed = (*case.table.assumed, *fields.pop("assumed", ()))
    return Answer(case.reading.text.text, case.rules.name, understood=data, reading=reading, assumed=assumed, **fields)


def _of_ruling(ruling: Ruling, explorer: Explorer) -> Answer:
    way, case = ruling.way, ruling.way.case
    notes = rulings.explanations(ruling)
    state = None if way.failed is None else next(iter(way.scenario.line_states[way.failed]), None)
    reasons = [_reason(case, each.rule, each.message, state) for each in ruling.reasons]
    reasons += [_reason(case, each.rule, each.message) for each in notes if each.rule]
    remarks = [each.message for each in notes if not each.rule]
    if obstacles := [] if ruling.holds else rulings.obstacles(way):
        reasons = [each for each in reasons if each.rule not in _VAGUE]
        reasons += [_reason(case, str(each.rule), each.message) for each in obstacles]
    with suppress(TooOpen):
        remarks += rulings.other_chances(ruling, explorer)
    if ruling.holds and case.asked and (beat := way.beat_of(way.place_of(case.asked[0]))) is not None:
        move = way.runner.beats[beat].move
        grounds = desk_of(case.rules.chart.game).why_allowed(way.games[beat], move) if move else []
        remarks += [
            f"{each} Source: {cited(str(each.rule), case.rules.chart, way.games[beat].state)}" for each in grounds
        ]
    game = way.runner.game if way.failed is None else _before_failure(way)
    zones = [f"{player}'s {zone}" for player, zone in dict.fromkeys(way.script.supplies) if zone != "summons"]
    assumed = [f"Nothing is said of {listed(zones)}, so unnamed cards are put there."] if zones else []
    assumed += [f"{player} has Summoned enough this turn." for player, zone in way.script.supplies if zone == "summons"]
    return _blank(
        case,
        way.scenario.data,
        verdict=ruling.words,
        legal=ruling.legal,
        holds=ruling.holds,
        reasons=tuple(dict.fromkeys(reasons)),
        notes=tuple(remarks),
        story=tuple(
            str(entry) for entry in game.log if way.scenario.dialect.role(entry.event) != "chain_end" and str(entry)
        ),
        assumed=assumed,
        players=game.view()["players"],
        scenario=way.scenario,
        game=game,
    )


def _before_failure(way: Way) -> Game:
    """The position once the moves before an illegal one have been played out."""
    last = way.beat_of((way.failed or 0) - 1)
    later = way.games[0 if last is None else last + 1 :]
    return next((each for each in later if way.scenario.dialect.is_settled(each)), way.runner.game)


def _with_windows(case: Case, answer: Answer) -> Answer:
    """ "When can it be used?", of a card that no move has brought into play."""
    point = case.points[0] if case.points else None
    if not (point and point.topic == "when" and point.piece and not point.piece.kind):
        return answer
    if case.actions and not answer.verdict.endswith("does not activate here."):
        return answer
    windows, chart = when(point.piece.name, case.rules), case.rules.chart
    steps = windows.windows[case.rules.name]
    words = f"works in: {'; '.join(in_words(chart, steps))}" if steps else "has no effect that is used at any one time"
    notes = tuple(each.text for each in windows.effects[case.rules.name])
    return replace(answer, verdict=f"{point.piece.name} {words}.", notes=notes)
