"""The English of numbers and conditions."""

import re
from dataclasses import replace

from ygo_fsm.games.yugioh.english.filters import (
    Order,
    is_plural,
    mention,
    part,
    phrase,
    predicate,
    says,
    subject_and_rest,
)
from ygo_fsm.games.yugioh.english.grammar import WHO, WHOSE, Predicate, belonging, bound, spaced, with_article
from ygo_fsm.games.yugioh.english.triggers import occurrence
from ygo_fsm.games.yugioh.model.terms import EITHER, YOU, counter_name
from ygo_fsm.games.yugioh.syntax.filters import Both, Filter
from ygo_fsm.games.yugioh.syntax.values import (
    Amount,
    Arithmetic,
    Comparison,
    Condition,
    Joined,
    Relation,
    Unless,
    Value,
)
from ygo_fsm.games.yugioh.vocabulary.chain_triggers import Negations
from ygo_fsm.games.yugioh.vocabulary.conditions import (
    MAIN_PHASE,
    AboutToSummon,
    Answers,
    Calculated,
    Calculating,
    CanDraw,
    Did,
    During,
    Endless,
    Exists,
    Happened,
    MayBanish,
    MaySpecialSummon,
    Moment,
    Never,
    Possible,
    Responding,
    Source,
    TurnOf,
)
from ygo_fsm.games.yugioh.vocabulary.declarations import WasDeclared
from ygo_fsm.games.yugioh.vocabulary.filters import In, Named
from ygo_fsm.games.yugioh.vocabulary.particulars import DEFENDER
from ygo_fsm.games.yugioh.vocabulary.players import IsYou
from ygo_fsm.games.yugioh.vocabulary.situations import played_from_hand
from ygo_fsm.games.yugioh.vocabulary.values import (
    AsDeclared,
    AttacksMade,
    ChainLength,
    Count,
    Counters,
    DamageDue,
    DamageTaken,
    DirectAttacksMade,
    EventCount,
    FoeAtkInCalculation,
    FreeZones,
    Highest,
    Life,
    Lowest,
    MaterialCount,
    MonsterZones,
    NormalSummonsMade,
    NoteOf,
    Number,
    PaidLastTurn,
    PayableLife,
    Stat,
    Times,
    Total,
    TributesNeeded,
    TurnsHere,
)

_RELATION_WORDS = {"<": "below", "<=": "at most", "=": "equal to", ">=": "at least", ">": "above"}
_OPPOSITES: dict[Relation, Relation] = {"<": ">=", "<=": ">", ">=": "<", ">": "<="}
_PLAIN_NUMBERS = {
    "declared": "the declared number",
    "count": "that number",
    "them": "that number",
    "lucky": "the number of winning tosses",
    "rolled": "the number rolled",
    "Level": "that Level",
    "ATK": "that ATK",
}
_DEEDS = {
    "summon": "Summoned a monster",
    "normal_summon": "Normal Summoned or Set a monster",
    "special_summon": "Special Summoned a monster",
    "attack": "declared an attack",
    "battle_phase": "entered the Battle Phase",
}
_MOMENTS = {
    "no chain": "there is no chain",
    "start of Main Phase 1": "it is the start of Main Phase 1",
    "defender held": "the defender's DEF was the higher",
    "name repeats": "two links of the chain have cards of one name",
    "upkeep": "it is for an unpaid maintenance cost",
    "first turn": "it is the first turn of the duel",
    "Battle Step": "it is the Battle Step",
    "End Step": "it is the end of the Battle Phase",
    "battle to come": "there can still be a battle this turn",
}
_PARTICIPLES = {"leave": "left", "deal": "dealt", "take": "taken", "pay": "paid"}
_TIMES = {"main_1": "Main Phase 1", "main_2": "Main Phase 2", "damage_step": "the Damage Step"}


class NumberMentioned(Value):
    """Stands for a variable in a description, and is never played. With `noun`, it is a number of those."""

    words: str
    noun: str = ""


ONE_CALL = NumberMentioned("", "right call")
_CALLS: dict[tuple[str, Amount], str] = {
    (">=", 1): "the call is right",
    ("=", 0): "the call is wrong",
    ("<", 1): "the call is wrong",
}


class ConditionMentioned(Condition):
    """Stands for a test of a variable in a description, and is never played."""

    words: str


class SameAmount(Value):
    """Stands for the damage that the last step dealt."""


def things(value: Amount, article: str = "", plural: bool = False) -> str | None:
    """What a number counts, if it counts something."""
    ending = "s" if plural else ""
    match value:
        case Count(what=what) if what.definite:
            return f"{article}card{ending} still there among {what}"
        case Count(what=what):
            return phrase(what, f"{article}differently named " if value.different_names else article, plural)
        case Counters():
            return f"{with_article(article, counter_name(value.counter))}{ending} on {phrase(value.what, plural=True)}"
        case EventCount():
            return f"{article}such card{ending}"
        case Times():
            return f"{article}time{ending} {'last' if value.last_turn else 'this'} turn that {occurrence(value.event)}"
        case Number(name="materials"):
            return f"{article}material{ending} used"
        case Number(name=name) if name not in _PLAIN_NUMBERS:
            return f"{article}card{ending} {name}"
        case FreeZones():
            zone = "Spell & Trap Zone" if value.for_spells else "Monster Zone"
            return f"{article}free {zone}{ending} on {'your' if value.whose == YOU else 'the other'} side"
        case NumberMentioned(noun=noun) if noun:
            return f"{article}{noun}{ending}"
    return None


def quantity(value: Amount, unit: str, singular: str = "") -> str:
    """Such as "500 ATK", "300 ATK for each card in your hand", or "damage equal to its ATK"."""
    if isinstance(value, int):
        return f"{value} {singular if singular and value == 1 else unit}"
    if isinstance(value, SameAmount):
        return f"the same {unit}"
    is_multiple = isinstance(value, Arithmetic) and value.sign == "x" and isinstance(value.right, int)
    each, times = (value.left, value.right) if isinstance(value, Arithmetic) and is_multiple else (value, 1)
    if counted_things := things(each, "each "):
        return f"{quantity(times, unit, singular)} for {counted_things}"
    return f"{unit} equal to {value}"


def presence(what: Filter, article: str, plural: bool) -> str:
    """Such as "you control a monster", or "there are no cards in your hand"."""
    for each in what.conjuncts():
        if isinstance(each, In) and part(each).order == Order.SIDE and each.whose != EITHER:
            rest = Both(tuple(other for other in what.conjuncts() if other is not each))
            return f"{each} {phrase(rest, article, plural)}"
    return f"there {'are' if plural else 'is'} {phrase(what, article, plural)}"


def _exists(what: Filter, denied: bool = False) -> str:
    subject, rest = subject_and_rest(what)
    if subject is None or (rest and is_plural(subject)):
        return presence(what, "no " if denied else "a ", plural=denied)
    return f"{subject} {predicate(rest, denied) if rest else Predicate('is', 'still there', denied)}"


def _comparison(word: Comparison) -> str:
    left, relation, right = word.left, word.relation, word.right
    if left in (Number("lucky"), ONE_CALL) and (relation, right) in _CALLS:
        return _CALLS[relation, right]
    if not (isinstance(right, int) and things(left)):
        return f"{left} is {_RELATION_WORDS[relation]} {right}"
    if isinstance(left, Times) and (relation, right) not in ((">=", 1), ("<=", 1)):
        turn = "in the last turn" if left.last_turn else "this turn"
        return f"it has happened {bound(right, relation, less='fewer')} times {turn} that {occurrence(left.event)}"
    if isinstance(left, Times) and (relation, right) == (">=", 1):
        words = str(Happened(left.event))
        return words.replace("this turn", "in the last turn") if left.last_turn else words
    if isinstance(left, Times) and (relation, right) == ("<=", 1):
        return f"it is the first time this turn that {occurrence(left.event)}"
    if (relation, right) == ("=", 1):
        return (
            presence(left.what, "exactly one ", False)
            if isinstance(left, Count) and not left.what.definite
            else f"there is {things(left, 'exactly one ')}"
        )
    plural = (relation, right) != (">=", 1)
    article = spaced(relation == "=" and "exactly", bound(right, relation, less="fewer")) + " " if plural else "a "
    if isinstance(left, Count) and not left.what.definite:
        return presence(left.what, f"{article}differently named " if left.different_names else article, plural)
    if isinstance(left, Counters) and not is_plural(left.what):
        return f"{left.what} has {with_article(article, counter_name(left.counter))}{'s' if plural else ''}"
    return f"there {'are' if plural else 'is'} {things(left, article, plural)}"


def _arithmetic(word: Arithmetic) -> str:
    forms = {"+": "{0} plus {1}", "-": "{0} minus {1}", "x": "{1} times {0}", "/": "{0} divided by {1}"}
    forms["//"] = "{0} divided by {1}, rounded down"
    if word.right == 2:
        forms |= {"x": "twice {0}", "/": "half {0}"}
    return forms.get(word.sign, "{0} (at most {1})").format(word.left, word.right)


def _stat(word: Stat) -> str:
    name = {"atk": "ATK", "defense": "DEF", "level": "Level", "rank": "Rank", "link": "Link Rating"}[word.name]
    return spaced(
        word.printed and "printed", word.own and "own", word.original and "original", word.on_field and "last", name
    )


def _total(word: Total) -> str:
    name = spaced(is_plural(word.what) and "total", word.stat)
    subject, rest = subject_and_rest(word.what) if isinstance(word.what, Filter) else (None, [])
    if subject and rest and not is_plural(subject):
        return f"{belonging(name, str(subject))} (if it {predicate(rest)})"
    return belonging(name, mention(word.what))


def _happened(event: str) -> str:
    is_passive = event.count(" is ") == 1
    return f"{event.replace(' is ', ' was ')} this turn" if is_passive else _in_the_past(event)


def _in_the_past(event: str, is_denied: bool = False) -> str:
    """Such as "your opponent has activated a card this turn"."""
    if found := re.fullmatch(r"(.*?)\b(activate|declare|battle|leave|destroy|deal|take|gain|pay)(s?)\b(.*)", event):
        subject, verb, ending, rest = found.groups()
        have = spaced("has" if ending else "have", is_denied and "not")
        return f"{subject}{have} {_PARTICIPLES.get(verb, verb.removesuffix('e') + 'ed')}{rest} this turn"
    return f"it has {'not ' * is_denied}happened this turn that {event}"


def _time(word: During) -> str:
    return _TIMES.get(word.phase, f"the {word.phase.title()} Phase")


def _source(word: Source) -> str:
    if isinstance(word.what, Named):
        return f"the effect is that of {word.what}"
    if word.what == played_from_hand:
        return f"this card {predicate([word.what])}"
    return f"this card, as it was activated, {predicate(word.what.conjuncts())}"


def denial(condition: Condition) -> str:
    match condition:
        case Exists() if condition.what == DEFENDER:
            return "no monster is being attacked"
        case Exists():
            return _exists(condition.what, denied=True)
        case TurnOf():
            return f"it is not {WHOSE[condition.whose]} turn"
        case During():
            return f"it is not {_time(condition)}"
        case Calculated():
            return "damage has not been calculated yet"
        case Did():
            return f"you have not {_DEEDS[condition.deed]} this turn"
        case Happened():
            event = occurrence(condition.event)
            is_passive = event.count(" is ") == 1 and event.startswith(("a ", "an "))
            return f"no {_happened(event).partition(' ')[2]}" if is_passive else _in_the_past(event, is_denied=True)
        case Calculating():
            return "it is not damage calculation"
        case AboutToSummon():
            return "no effect of yours that Summons is on the chain"
        case Possible():
            return f"you could not {condition.step}"
        case Moment(name="no chain"):
            return "a chain is being built"
        case Moment(name="upkeep"):
            return "no maintenance cost is being settled"
        case Moment(name="name repeats"):
            return "no two links of the chain have cards of one name"
        case WasDeclared():
            return f"{condition.word} was not declared"
        case IsYou():
            return f"you are not {condition.player}"
        case Answers() if " is " in occurrence(condition.event):
            return occurrence(condition.event).replace(" is ", " is not ", 1)
        case Comparison(relation="=") if not things(condition.left):
            return f"{condition.left} differs from {condition.right}"
        case Comparison() if condition.relation != "=":
            return str(replace(condition, relation=_OPPOSITES[condition.relation]))
        case Moment(name="End Step"):
            return "it is not the end of the Battle Phase"
        case Unless():
            return str(condition.condition)
        case Joined():
            return f"{denial(condition.first)} {'or' if condition.joint == 'and' else 'and'} {denial(condition.second)}"
    return f"it is not so that {condition}"


def _needs_brackets(side: Condition, word: Joined) -> bool:
    return isinstance(side, Joined) and side.joint != word.joint and side != MAIN_PHASE


def _joined(word: Joined) -> str:
    if word == MAIN_PHASE:
        return "it is a Main Phase"
    sides = (word.first, word.second)
    first, second = (f"({each})" if _needs_brackets(each, word) else each for each in sides)
    return f"{first} {word.joint} {second}"


def _number_of(value: Value) -> str:
    return f"the number of {things(value, plural=True)}"


says(
    {
        Stat: _stat,
        Total: _total,
        Highest: "the highest {stat} of {what}",
        Lowest: "the lowest {stat} of {what}",
        Times: _number_of,
        Calculating: "it is damage calculation",
        Count: _number_of,
        Counters: _number_of,
        FreeZones: _number_of,
        Number: lambda word: _PLAIN_NUMBERS.get(word.name) or _number_of(word),
        NumberMentioned: lambda word: word.words or _number_of(word),
        ConditionMentioned: "{words}",
        SameAmount: "the same amount",
        AsDeclared: lambda word: "what was declared" if word.name == "declared" else f"the {word.name} declaration",
        WasDeclared: "{word} was declared",
        Negations: lambda word: f"the number of times that {phrase(word.by, 'a ')} negated it {word.of_links}",
        MaterialCount: "the number of materials used for {what}",
        TurnsHere: lambda word: f"the number of your turns since {phrase(word.what, 'a ')} was played",
        CanDraw: lambda word: f"no effect forbids {WHO[word.who]} to draw{' for the turn' * word.for_turn}",
        AttacksMade: "the number of attacks that {what} has made",
        EventCount: _number_of,
        PaidLastTurn: "the LP that you paid in your last turn",
        Answers: lambda word: occurrence(word.event),
        Responding: lambda word: f"the players are responding as {occurrence(word.event)}",
        Moment: lambda word: _MOMENTS[word.name],
        Endless: "that would switch a change of ATK on and off without end",
        NoteOf: lambda word: f"the noted {'number of ' if word.name.endswith('s') else ''}{word.name}",
        ChainLength: "the number of chain links",
        NormalSummonsMade: "the number of Normal Summons in this turn",
        DirectAttacksMade: "the number of direct attacks made in this Battle Phase",
        TributesNeeded: "the number of Tributes that {what} needs",
        MonsterZones: "the number of Monster Zones",
        Life: lambda word: f"{WHOSE[word.whose]} LP",
        DamageTaken: "that amount",
        DamageDue: "the battle damage that you take",
        FoeAtkInCalculation: "the ATK of the opposing monster in damage calculation",
        PayableLife: "the LP that you can pay",
        Arithmetic: _arithmetic,
        Comparison: _comparison,
        Joined: _joined,
        Unless: lambda word: denial(word.condition),
        Exists: lambda word: _exists(word.what),
        Source: _source,
        TurnOf: lambda word: f"it is {WHOSE[word.whose]} turn",
        During: lambda word: f"it is {_time(word)}",
        Calculated: "damage has been calculated",
        Did: lambda word: f"you have {_DEEDS[word.deed]} this turn",
        Happened: lambda word: _happened(occurrence(word.event)),
        AboutToSummon: "an effect of yours that Summons is on the chain",
        MaySpecialSummon: lambda word: spaced("you may Special Summon", word.twice and "twice"),
        MayBanish: "you may banish cards",
        Possible: "you could {step}",
        Never: "never",
    }
)
