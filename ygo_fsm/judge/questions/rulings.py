"""The verdict on one run of a question, with its reasons."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ygo_fsm.chart.model import is_inside
from ygo_fsm.core.english import listed
from ygo_fsm.core.moves import PASS
from ygo_fsm.core.refusals import Refusal
from ygo_fsm.judge.answers import Note
from ygo_fsm.judge.desk import desk_of
from ygo_fsm.judge.questions.branches import Explorer
from ygo_fsm.judge.questions.findings import finding
from ygo_fsm.judge.questions.ways import Runs, Way
from ygo_fsm.scenario.blame import refused_at
from ygo_fsm.scenario.schema import NEXT_TURN
from ygo_fsm.scenario.sentences.actions import Action
from ygo_fsm.scenario.sentences.scripting import USING, needs_own_turn
from ygo_fsm.scenario.sentences.table import Piece
from ygo_fsm.scenario.sentences.writing import zone_words

_VERBS = {
    "summon": "Normal Summon",
    "special_summon": "Special Summon",
    "set": "Set",
    "flip": "Flip Summon",
    "change_position": "change the position of",
    "pass": "respond",
    "go": "skip the Battle Phase",
}
_SUPPLIES = {
    "deck": "suitable cards in {}'s Deck",
    "hand": "a suitable card in {}'s hand",
    "extra": "a suitable monster in {}'s Extra Deck",
    "lands": "the mana for {} to pay",
    "graveyard": "a suitable card in {}'s Graveyard",
    "field": "a monster on {}'s field",
    "summons": "enough Summons by {} this turn",
}
_ANSWERS = "ygo.timing.answers"
_UNSPOKEN = ("answered", "serves")
_EITHERS = ("field", "hand", "summons")
"""The supplies that a verdict mentions, whichever player they go to."""
_OF_NUMBERS = {"happens", "atk", "def", "stats", "damage", "damaged", "life", "rises", "falls"}
_TIMING_KEYS = ("at", "link", "response")


class Ruling(NamedTuple):
    way: Way
    holds: bool | None
    words: str
    reasons: tuple[Refusal, ...] = ()
    legal: bool | None = None
    is_possible: bool = True
    """False if what the text tells cannot have happened this way."""


def ruling_on(way: Way, is_lenient: bool = False) -> Ruling:
    """If it `is_lenient`, a move that the other player answers need not do what it was meant to."""
    case, action = way.case, way.failed_action
    if way.failed is not None and not (action and action.is_asked):
        what = f"{action.by} cannot {move_words(way, action)}" if action else "that choice cannot be made"
        return Ruling(way, False, f"That cannot happen: {what}.", way.reasons, False, False)
    for each in (each for each in case.actions if not each.is_asked):
        is_answered = any(later.by != each.by for later in case.actions[case.actions.index(each) :])
        if failure := _failure(way, each, has_claims=not (is_lenient and is_answered)):
            return Ruling(way, False, f"That is not what happens: {failure}", (), None, False)
    first = _on_move(way, case.asked) if case.asked else None
    found = [] if first and not first.holds else [finding(way, point) for point in case.points]
    told = [_sentence(each.holds, each.words) for each in found]
    if first is None:
        answers = {each.holds for each in found} - {None}
        return Ruling(way, answers.pop() if len(answers) == 1 else None, " ".join(told))
    return first._replace(words=" ".join([first.words, *told]))


def _sentence(holds: bool | None, words: str) -> str:
    if holds is None:
        return words
    is_a_name = not words.startswith(
        ("The a", "The effect", "The Summon", "The cont", "An eff", "There ", "Nobody ", "It ")
    )
    return f"{'Yes' if holds else 'No'}: {words if is_a_name else words[0].lower() + words[1:]}"


def _failure(way: Way, action: Action, has_claims: bool = True) -> str | None:
    """What a text says of a move, and the run does not bear out."""
    place = way.place_of(action)
    if place >= way.runner.taken:
        return None
    said = [way.case.words[each] if isinstance(each, Piece) else each for each in action.answers]
    if unused := [each.answer for each in way.runner.unused if each.line == place + 1 and each.answer in said]:
        if unused == ["defense"] and action.piece:
            return f"{action.piece.name} would come out in Attack Position; to defend, it must be Set."
        return f"{action.piece.name if action.piece else action.by} makes no use of {listed(unused)}."
    claims = [each for each in action.claims if (has_claims and way.failed is None) or each.topic == "answered"]
    found = (finding(way, claim) for claim in claims)
    return next((each.words for each in found if each.holds is False), None)


def move_words(way: Way, action: Action) -> str:
    """As in "A cannot ..."."""
    line, name = way.script.lines[way.place_of(action)], action.piece.name if action.piece else ""
    verb = next((each for each in action.verbs if each in line), "choose that")
    aims = listed(each.name if isinstance(each, Piece) else each for each in action.aims)
    if verb in ("attack", "block"):
        return " ".join(filter(None, [verb, aims or ("directly" if action.directly else ""), "with", name]))
    if action.method == "pendulum":
        return f"Pendulum Summon {aims}"
    zone = f" into {zone_words(line['slot'])}" if "slot" in line else ""
    if verb == "special_summon" and (aims or action.method):
        return f"{action.method.title() or 'Special'} Summon {name}{f' using {aims}' if aims else ''}{zone}"
    verb = "chain" if action.relation == "chain" and verb == "activate" else _VERBS.get(verb, verb)
    return f"{verb} {name}{f' on {aims}' if aims else ''}{zone}".strip()


def _on_move(way: Way, asked: list[Action]) -> Ruling:
    case = way.case
    action = way.failed_action or asked[-1]
    name, what = action.piece.name if action.piece else "", move_words(way, action)
    if way.failed_action and (trigger := _trigger_for_the_step(way, action)):
        return Ruling(way, True, f"Yes: {name} may activate then, by this effect. {trigger}", (), True)
    if way.failed_action and _lacks_its_cause(way, action):
        if not (reasons := tuple(each for each in way.reasons if each.rule != _ANSWERS)):
            words = f"{action.by} can {what} then, given an activation that it can answer."
            return Ruling(way, True, f"Yes: {words}", (), True)
        return Ruling(way, False, f"No: {action.by} cannot {what}{_constraint(way, action)}.", reasons, False)
    if way.failed_action:
        words = (
            f"{name} does not activate"
            if case.asks_what_happens and not case.reading.supposes
            else f"{action.by} cannot {what}{_constraint(way, action)}"
        )
        return Ruling(way, False, f"No: {words}.", way.reasons, None if case.asks_what_happens else False)
    place = way.place_of(action)
    beat = way.beat_of(place)
    assert beat is not None
    game, by = way.games[beat], way.script.lines[place]["by"]
    if failure := next(filter(None, (_failure(way, each) for each in asked)), None):
        rule = Refusal("judge.outcome", f"{by} may {what}, but that does not do what is asked.")
        return Ruling(
            way,
            False,
            f"No: {failure}",
            () if case.asks_what_happens else (rule,),
            None if case.asks_what_happens else False,
        )
    if action.verb == PASS and action.relation and game.decision:
        return _on_responding(way, action, beat)
    link = way.scenario.dialect.height(game) + 1
    when = f"in {game.rules.chart.where(game.state)}" + (
        f", as link {link}" if link > 1 and action.verb in USING else ""
    )
    when += f", in turn {game.turn}" if game.turn != way.games[0].turn else ""
    supplies = [each for each in dict.fromkeys(way.script.supplies) if each[0] == by or each[1] in _EITHERS]
    given = listed(_SUPPLIES[zone].format(player) for player, zone in supplies if zone != "deck" or _needs_deck(action))
    proviso = f", given {given}" if given else ""
    if case.reading.supposes and any(each.topic != "serves" for each in action.claims):
        return Ruling(
            way,
            True,
            f"Yes: {' '.join(finding(way, claim).words for claim in action.claims if claim.topic not in _UNSPOKEN)}",
        )
    if case.asks_what_happens:
        is_forced = game.decision and game.decision.default and game.decision.default.verb != PASS
        return Ruling(
            way, True, f"Yes: {name} {'activates' if is_forced else 'can activate'} for {by}, {when}{proviso}."
        )
    lead, before = "Yes", way.script.actions[place - 1]
    if before and before.piece and _came_later(way, action, beat):
        lead += ", once the attack is over" if before.verb == "attack" else f", once {before.piece.name} has resolved"
    return Ruling(way, True, f"{lead}: {by} can {what}, {when}{proviso}.", (), True)


def _trigger_for_the_step(way: Way, action: Action) -> str | None:
    """ "Can Raye be used in the Damage Step?", of no battle in particular, is true if a trigger of hers can."""
    case, step = way.case, action.when.get("at")
    is_general = not (case.table.is_described or case.table.told_attackers or action.aims)
    is_general &= all(each is action or each.verb == "attack" for each in case.actions)
    if not (is_general and step in case.idiom.in_battle and action.piece and action.piece.nature.is_newcomer):
        return None
    if any(each.topic == "serves" and each.value in ("quick", "ignition") for each in action.claims):
        return None
    effects = desk_of(case.rules.chart.game).effects(case.rules, action.piece.name)
    paths = case.rules.chart.find_all(str(step))
    triggers = [each for each in effects if each.kind == "trigger"]
    fitting = (e for e in triggers if any(is_inside(own, path) for own in (*e.states, *e.by_effect) for path in paths))
    return next((each.text for each in fitting), None)


def _lacks_its_cause(way: Way, action: Action) -> bool:
    """ "Can I use Ghost Belle in the Damage Step?" is about the step, and tells of nothing for it to answer."""
    case, piece = way.case, action.piece
    is_in_battle = action.when.get("at") in case.idiom.in_battle
    is_alone = not any(each.verb in USING and each is not action for each in case.actions)
    is_a_reply = piece is not None and piece.nature.is_newcomer and bool(case.idiom.provocation(piece.name))
    return is_in_battle and is_alone and is_a_reply and any(each.rule == _ANSWERS for each in way.reasons)


def obstacles(way: Way) -> list[Note]:
    """What lies behind the rules against a move that fails."""
    action = way.failed_action
    if action is None or action.piece is None or way.runner.line is None:
        return []
    game = way.games[min(refused_at(way.runner), len(way.games) - 1)]
    desk = desk_of(game.rules.chart.game)
    if action.method != "pendulum" or all(each.about_timing for each in way.reasons):
        using = [way.number(each) for each in action.aims if action.method and isinstance(each, Piece)]
        return desk.obstacles(game, action.piece.name, way.reasons, [each for each in using if each is not None])
    reasons = [each._replace(rule="ygo.summon.pendulum") for each in way.reasons]
    names = [each.name for each in action.aims if isinstance(each, Piece)]
    return [note for name in names for note in desk.obstacles(game, name, reasons)]


def _needs_deck(action: Action) -> bool:
    return action.piece is not None and action.piece.nature.finds_in == "deck"


def _constraint(way: Way, action: Action) -> str:
    line = way.script.lines[way.place_of(action)]
    if not way.reasons or not all(each.about_timing for each in way.reasons):
        return ""
    return (
        " then"
        if "at" in line or "link" in line
        else " in response"
        if line.get("response") and action.relation != "chain"
        else ""
    )


def _came_later(way: Way, action: Action, beat: int) -> bool:
    """Whether a card that was asked about straight after a move could be used only once that was over."""
    place = way.place_of(action)
    before = way.script.actions[place - 1] if place else None
    if before is None or action.verb not in USING or action.when.keys() & {"at", "link"} or action.turn != before.turn:
        return False
    if action.relation in ("after", "later", "then") or (action.piece and action.piece.nature.waits):
        return False
    if before.verb in USING:
        return not way.is_chained(action)
    return before.verb == "attack" and way.scenario.dialect.is_settled(way.games[beat])


def _on_responding(way: Way, action: Action, beat: int) -> Ruling:
    """ "Can B respond?" with no card named."""
    place = way.place_of(action)
    own = [each for each in way.case.table.pieces if each.player == action.by and each.nature.usable and not each.uses]
    runs, usable, reasons = Runs(way.case), [], list[Refusal]()
    for piece in own:
        verb = way.case.idiom.verb("activate", piece.nature, piece.zone)
        tried = runs.play(way.script.changed(place, {"by": action.by, verb: way.case.words[piece], "response": True}))
        usable += [piece.name] if tried.failed is None else []
        reasons += tried.reasons
    if own and not usable:
        return Ruling(
            way, False, f"No: {action.by} gets the chance, but has nothing that can be used.", tuple(reasons), False
        )
    means = f", with {listed(usable, 'or')}" if usable else ""
    return Ruling(way, True, f"Yes: {action.by} can respond{means}.", (), True)


def on_duty(ruling: Ruling) -> Ruling:
    """ "Does A have to ...?", or its opposite, "Is it optional?"."""
    found = _must(ruling)
    if not ruling.way.case.reading.asks_if_optional or found.words == ruling.words:
        return found
    return found._replace(
        holds=not found.holds, words=f"{'No' if found.holds else 'Yes'}:{found.words.partition(':')[2]}"
    )


def _must(ruling: Ruling) -> Ruling:
    """A move is forced if it happens, or play cannot go on, when nobody chooses it."""
    way, action = ruling.way, ruling.way.case.asked[0]
    if not ruling.holds:
        duty = action.piece.nature.is_mandatory if action.piece and action.verb in USING else None
        if action.piece and duty is not None and len(way.case.actions) == 1:
            words = f"the triggered effect of {action.piece.name} is {'mandatory' if duty else 'optional'}."
            return Ruling(way, duty, f"{'Yes' if duty else 'No'}: {words}")
        return ruling._replace(legal=None)
    data = way.case.data(way.script.without(way.place_of(action))) | {"until": NEXT_TURN}
    runner = type(way.scenario)(data, way.case.rules, way.scenario.origin).runner().run()
    desk, game = desk_of(way.case.rules.chart.game), runner.game
    number = way.number(action.piece) if action.piece else None
    happens = any(each.kind == "activated" and each.card == number for each in desk.happenings(game.log))
    is_stuck = bool(runner.stop and runner.stop.status == "error" and game.decision and not game.decision.is_question)
    reasons = (
        game.why_not(next((each for each in game.moves() if each.verb == PASS and each.player == action.by), None))
        if is_stuck
        else []
    )
    if happens or is_stuck:
        return Ruling(way, True, f"Yes: {action.by} must {move_words(way, action)}.", tuple(reasons))
    return Ruling(way, False, f"No: {action.by} may {move_words(way, action)}, and need not.")


def explanations(ruling: Ruling) -> list[Note]:
    """What did not happen and how numbers add up, as far as that bears on the question."""
    way, case, games = ruling.way, ruling.way.case, ruling.way.games
    if way.failed is not None:
        after = range((way.beat_of(way.failed - 1) or 0) + 1, len(games))
        games = games[: next((n + 1 for n in after if way.scenario.dialect.is_settled(games[n])), None)]
    known = {each.rule for each in ruling.reasons}
    notes = [each for each in desk_of(case.rules.chart.game).notes(games) if each.rule not in known]
    if ruling.legal is not None and not case.points and "judge.outcome" not in known:
        claims = (claim for action in case.actions for claim in action.claims)
        names = {each.piece.name for each in case.asked if each.piece} | {e.piece.name for e in claims if e.piece}
        own = [each for each in notes if names & set(each.cards) and each.kind in ("lost_trigger", "prevented")]
        return [] if ruling.legal else own
    topics = {each.topic for each in case.points}
    unwanted = set() if "order" in topics else {"chain_order"}
    unwanted |= set() if topics & _OF_NUMBERS else {"stats", "battle"}
    return [each for each in notes if each.kind not in unwanted]


def other_chances(ruling: Ruling, explorer: Explorer) -> Iterator[str]:
    """For a move that is refused: when, or with what, it could be made."""
    way, action = ruling.way, ruling.way.failed_action
    if action is None or way.failed is None or way.case.asks_what_happens or not action.piece:
        return
    line, chart = way.script.lines[way.failed], way.case.rules.chart
    relaxed = {key: value for key, value in line.items() if key not in _TIMING_KEYS}
    turn = (action.turn or 0) + (1 if needs_own_turn(action) and way.games[0].position.turn_player != action.by else 0)
    tries = [relaxed] if relaxed != line else []
    tries += [relaxed | {"turn": turn}] if turn != action.turn else []
    script = replace(way.script, lines=way.script.lines[: way.failed + 1], actions=way.script.actions[: way.failed + 1])
    for each in tries:
        other = explorer.supplier.supplied(explorer.runs.play(script.changed(way.failed, each)), ("deck",))
        if (beat := other.beat_of(way.failed)) is not None:
            game = other.games[beat]
            after = (
                ", once the chain has resolved"
                if line.get("response")
                and not other.is_chained(action)
                and way.scenario.dialect.height(other.games[(other.beat_of(way.failed - 1) or 0) + 1])
                else ""
            )
            turn_words = f"turn {game.turn}, " if game.turn != action.turn else ""
            yield f"It could be done in {turn_words}{chart.where(game.state)}{after}."
            return
    other = explorer.supplier.supplied(way, ("graveyard", "field"))
    if other.failed is None:
        added = [each for each in other.script.supplies if each not in way.script.supplies]
        given = listed(_SUPPLIES[zone].format(player) for player, zone in added)
        yield f"It could be done given {given}, but none is mentioned."
