"""The little grammar that the descriptions share. It knows nothing of cards."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

WHO = {"you": "you", "opponent": "your opponent", "either": "either player"}
WHOSE = {"you": "your", "opponent": "your opponent's", "either": "either"}
Auxiliary = Literal["is", "was", "can", "has", "has done", "does"]
_FORMS: dict[Auxiliary, tuple[str, str, str, str]] = {
    "is": ("is", "are", "is not", "are not"),
    "was": ("was", "were", "was not", "were not"),
    "can": ("can", "can", "cannot", "cannot"),
    "has": ("has", "have", "does not have", "do not have"),
    "has done": ("has", "have", "has not", "have not"),
    "does": ("", "", "does not", "do not"),
}
_POSSESSIVES = {"it": "its", "them": "their", "each of them": "their", "this card": "this card's"}
_PARTICIPLES = {"saw": "seen", "took": "taken", "drew": "drawn", "chose": "chosen", "gave": "given"}


class Predicate(NamedTuple):
    """What is said of a card, such as "is face-up"."""

    verb: Auxiliary
    rest: str
    is_denied: bool = False
    others: tuple["Predicate", ...] = ()
    joint: str = "and"

    def denied(self) -> "Predicate":
        others = tuple(each.denied() for each in self.others)
        return Predicate(self.verb, self.rest, not self.is_denied, others, "or" if self.joint == "and" else "and")

    def said(self, plural: bool = False) -> str:
        """A repeated verb is said once."""
        form, rest = _FORMS[self.verb][2 * self.is_denied + plural], self.rest
        if self.verb == "does" and not (self.is_denied or plural):
            rest = "{}s{}{}".format(*rest.partition(" "))
        words = [spaced(form, rest)]
        for before, each in pairwise((self, *self.others)):
            is_plain = not (each.is_denied or before.is_denied or each.others)
            words.append(
                each.rest if is_plain and each.verb == before.verb not in ("has done", "does") else each.said(plural)
            )
        return f" {self.joint} ".join(words)

    def __str__(self) -> str:
        return self.said()


def predicate_of(words: str) -> Predicate:
    """Reads words that the author of a card wrote, such as the name of a mark."""
    first, _, rest = words.partition(" ")
    for verb in _FORMS:
        if verb == first:
            return Predicate(verb, rest)
    if first.endswith("s"):
        return Predicate("does", spaced(first.removesuffix("s"), rest))
    return Predicate("has done", spaced(_PARTICIPLES.get(first, first), rest))


def joined(predicates: Sequence[Predicate], joint: str = "and") -> Predicate:
    first, *others = predicates
    if others and first.others and first.joint != joint:
        *others, first = *others, first  # the group with a joint of its own must stay whole
        first, others = others[0], [*others[1:], first]
    return first._replace(others=(*first.others, *others), joint=joint) if others else first


def with_article(article: str, words: str) -> str:
    if article != "a ":
        return article + words
    if words.startswith("other "):
        return f"an{words}"
    start = words.lstrip('"')
    return (
        "an "
        if start[0] in "AEIOaeio" or start.startswith(("Ul", "Um", "Unh", "Unf", "Uns", "X-", "XY", "XZ", "Xyz"))
        else "a "
    ) + words


def counted(count: int | str, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def ordinal(nth: int) -> str:
    return {1: "next", 2: "second", 3: "third"}.get(nth, f"{nth}th")


def bound(number: int, relation: str, more: str = "more", less: str = "less") -> str:
    """Such as "4 or more"."""
    forms = {"<": "{less} than {n}", "<=": "{n} or {less}", "=": "{n}", ">=": "{n} or {more}", ">": "{more} than {n}"}
    return forms[relation].format(n=number, more=more, less=less)


def belonging(thing: str, owner: str) -> str:
    """Such as "its ATK", or "the ATK of the target"."""
    return f"{_POSSESSIVES[owner]} {thing}" if owner in _POSSESSIVES else f"the {thing} of {owner}"


def acting(who: str, verb: str) -> str:
    """Such as "draw" for you, as an order, and "your opponent draws"."""
    return {"you": verb, "opponent": f"your opponent {verb}s", "either": f"both players {verb}"}[who]


def spaced(*words: object) -> str:
    """Those that are there."""
    return " ".join(str(each) for each in words if each)
