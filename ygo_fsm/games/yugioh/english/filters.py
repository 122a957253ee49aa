"""Cards in English: each filter is a part with its place in a noun phrase, and says something of a card."""

from collections.abc import Callable, Mapping, Sequence
from enum import IntEnum, auto
from functools import partial, singledispatch
from string import Formatter
from typing import Any, NamedTuple

from ygo_fsm.files.errors import InputError, unknown
from ygo_fsm.games.yugioh.english.grammar import WHO, Predicate, joined, predicate_of, with_article
from ygo_fsm.games.yugioh.model.word import Word, describe
from ygo_fsm.games.yugioh.syntax.filters import ANY, Either, Filter, Selection
from ygo_fsm.games.yugioh.vocabulary.choices import Pick
from ygo_fsm.games.yugioh.vocabulary.filters import monster
from ygo_fsm.games.yugioh.vocabulary.particulars import BATTLING, ITS_MATERIALS, ITS_TARGETS, TopOfDeck


class Order(IntEnum):
    """Where a filter's words stand in a phrase, from first to last."""

    REMARK = auto()
    STANDING = auto()
    LEVEL = auto()
    QUALITY = auto()
    FAMILY = auto()
    SUBKIND = auto()
    NOUN = auto()
    SIDE = auto()
    DETAIL = auto()
    EXCEPTION = auto()
    PILE = auto()
    CLAUSE = auto()


class Part(NamedTuple):
    order: Order
    words: str
    predicate: Predicate
    is_monster: bool = False
    """Whether the noun that goes with it is "monster" and not "card"."""
    plural: str = ""
    taken: str = ""
    """Its words beside a plural noun, and for cards that are taken from their place, where those differ."""


def adjective(order: Order, words: str, is_monster: bool = False) -> Part:
    return Part(order, words, Predicate("is", words), is_monster)


def having(words: str, is_monster: bool = False) -> Part:
    return Part(Order.DETAIL, f"with {words}", Predicate("has", words), is_monster)


def relative(predicate: Predicate, order: Order = Order.CLAUSE, is_monster: bool = False) -> Part:
    return Part(order, f"that {predicate}", predicate, is_monster, f"that {predicate.said(plural=True)}")


def noun(words: str, plural: str, is_monster: bool = False) -> Part:
    return Part(Order.NOUN, words, Predicate("is", with_article("a ", words)), is_monster, plural)


class Mentioned(Filter):
    """Stands for a variable in a description, and is never played."""

    definite = True
    words: str
    many: bool = False


def part_from(words: str) -> Part:
    """For words that the author of a card wrote, which begin with "that", with "with", or as they please."""
    opening, _, rest = words.partition(" ")
    if opening == "that":
        return relative(predicate_of(rest), Order.DETAIL)
    return having(rest) if opening == "with" else adjective(Order.DETAIL, words)


@singledispatch
def _part(what: Filter) -> Part:
    return part_from(str(what))


def part(what: Filter) -> Part:
    return _part.dispatch(Filter if what.says else type(what))(what)


def parts(table: Mapping[Any, Part | Callable[[Any], Part]]) -> None:
    """Gives classes of filter their English."""
    for kind, entry in table.items():
        make = (lambda _, entry=entry: entry) if isinstance(entry, Part) else entry
        _part.register(kind, make)
        describe.register(kind, lambda what: part(what).words)


def subject_and_rest(what: Filter) -> tuple[Filter | None, list[Filter]]:
    """The part that names particular cards, if any does, and the other parts."""
    subject = next((each for each in what.conjuncts() if each.definite), None)
    return subject, [each for each in what.conjuncts() if each is not subject and each != ANY]


def is_plural(what: Selection) -> bool:
    if not isinstance(what, Filter):
        return not isinstance(what, Pick) or what.most != 1
    subject, _ = subject_and_rest(what)
    if isinstance(subject, Mentioned):
        return subject.many
    if isinstance(subject, TopOfDeck):
        return subject.count != 1 or subject.whose == "either"
    return subject is None or subject in (BATTLING, ITS_TARGETS, ITS_MATERIALS) or isinstance(subject, Either)


def is_monster(what: Selection) -> bool:
    among = what.among if isinstance(what, Pick) else what
    return isinstance(among, Filter) and any(part(each).is_monster for each in among.conjuncts())


def noun_phrase(filters: Sequence[Filter], article: str = "", plural: bool = False, taken: bool = False) -> str:
    """`taken` cards come "from" their place, and others are "in" it."""
    said = sorted((each for each in map(part, filters) if each.words), key=lambda each: each.order)
    head = noun("monster", "monsters") if any(each.is_monster for each in said) else noun("card", "cards")
    head = next((each for each in reversed(said) if each.order == Order.NOUN), head)

    def words(each: Part) -> str:
        return (taken and each.taken) or (plural and each.plural) or each.words

    before = [words(each) for each in said if each.order < Order.NOUN]
    name = words(head).replace(" or ", " and ") if article == "all " else words(head)
    after = [words(each) for each in said if Order.NOUN < each.order < Order.EXCEPTION]
    if exceptions := [each.predicate.rest for each in said if each.order == Order.EXCEPTION]:
        after.append(f"other than {' or '.join(exceptions)}")
    after += [words(each) for each in said if each.order == Order.PILE]
    if clauses := [each for each in said if each.order == Order.CLAUSE]:
        after.append(
            f"that {joined([each.predicate for each in clauses]).said(plural)}" if clauses[1:] else words(clauses[0])
        )
    return with_article(article, " ".join([*before, name, *after]))


def predicates(filters: Sequence[Filter]) -> list[Predicate]:
    """What is said of a card that fits them all."""
    said = sorted(map(part, filters), key=lambda each: each.order)
    if any(each.order in (Order.NOUN, Order.LEVEL, Order.SUBKIND, Order.FAMILY) for each in said):
        return [Predicate("is", noun_phrase(filters, "a "))]
    return [each.predicate for each in said]


def predicate(filters: Sequence[Filter], denied: bool = False) -> str:
    """Such as "is face-up and has 500 or more ATK"."""
    said = joined(predicates(filters))
    return str(said.denied() if denied else said)


def phrase(what: Filter, article: str = "", plural: bool = False, taken: bool = False) -> str:
    """Such as "a face-up monster you control"."""
    subject, rest = subject_and_rest(what)
    if subject is None:
        return noun_phrase(rest, article, plural, taken)
    if rest and subject == BATTLING:
        return noun_phrase(rest, f"{article}battling ", plural)
    if rest and is_plural(subject):
        return f"{noun_phrase(rest, article, plural)} among {subject}"
    return f"{subject} (if it {predicate(rest)})" if rest else str(subject)


def a_monster(what: Filter) -> str:
    return phrase(what if subject_and_rest(what)[0] else monster & what, "a ")


def singly(what: Selection, article: str) -> str:
    """Such as "a monster" or "one monster", whether it is a filter or a choice."""
    return phrase(what, article) if isinstance(what, Filter) else mention(what)


def one_by_one(what: Selection) -> str:
    """As the subject of a verb in the singular."""
    if not isinstance(what, Filter):
        return mention(what)
    return f"each of {what}" if what.definite and is_plural(what) else phrase(what, "each ")


@singledispatch
def mention(what: Selection, taken: bool = False) -> str:
    """As the object of a verb."""
    return phrase(what, "all ", plural=True, taken=taken) if isinstance(what, Filter) else str(what)


def worded(value: Any) -> str:
    if isinstance(value, list | tuple):
        return ", ".join(filter(None, map(worded, value)))
    if isinstance(value, Selection):
        return mention(value)
    return WHO.get(value, value) if isinstance(value, str) else str(value)


def filled(template: str, word: Word, **given: str) -> str:
    """A template over a word's fields."""
    names = {name for _, name, _, _ in Formatter().parse(template) if name} - given.keys()
    fields = {name: worded(value) for name, value in word.parts().items() if name in names}
    try:
        return template.format(**fields, **given)
    except KeyError as error:
        cause = unknown("field", error.args[0], word.parts()).cause
        raise InputError(f"`says` of {type(word).__name__}: {cause}") from None


def says(table: Mapping[Any, str | Callable[[Any], str]]) -> None:
    """Gives classes of word their English: a template over their fields, or a function."""
    for kind, entry in table.items():
        describe.register(kind, partial(filled, entry) if isinstance(entry, str) else entry)


says({Word: lambda word: filled(word.says, word)})
