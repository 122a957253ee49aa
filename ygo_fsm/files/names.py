"""Names as people type them. `alike` is the one fuzzy match: `nearest` suggests by it, and `forgiven` accepts by it."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import SequenceMatcher, get_close_matches
from functools import lru_cache
from typing import NamedTuple

_LONGEST = 200
_WORTH_SUGGESTING = 0.6
_SAFE_TO_ACCEPT = 0.8
_MOST_LETTERS_OFF = 2


class Match(NamedTuple):
    name: str
    likeness: float
    """From 0 to 1, which is the same name."""
    letters_off: int


@lru_cache(maxsize=1 << 14)
def folded(name: str) -> str:
    """A name without its letter case, accents, spaces and punctuation."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFD", name.casefold()))


def alike(word: str, names: Iterable[str], least: float = _WORTH_SUGGESTING, most: int = 3) -> list[Match]:
    """The `most` names that are most like a word, best first, whatever their case and punctuation."""
    by_folded = {folded(name): name for name in names}
    wanted = folded(word)[:_LONGEST]

    def match(key: str) -> Match:
        matcher = SequenceMatcher(None, key, wanted)
        shared = sum(block.size for block in matcher.get_matching_blocks())
        return Match(by_folded[key], matcher.ratio(), max(len(key), len(wanted)) - shared)

    def rank(found: Match) -> tuple[float, bool, int]:
        """Of names that are equally alike, swapped letters come first, and then letters in the same places."""
        key = folded(found.name)
        return found.likeness, sorted(key) == sorted(wanted), sum(map(str.__eq__, key, wanted))

    return sorted(map(match, get_close_matches(wanted, by_folded, most, least)), key=rank, reverse=True)


def nearest(word: str, known: Iterable[str]) -> str | None:
    """A name to suggest: the one that is most alike, or else the shortest that holds the word."""
    names, wanted = list(known), folded(word)
    if found := alike(word, names):
        return found[0].name
    return min((name for name in names if len(wanted) > 2 and wanted in folded(name)), key=len, default=None)


def forgiven(word: str, names: Iterable[str], any_part: bool = False) -> str | None:
    """The one name that a word means despite case, punctuation or a small typo, or of which it is the first word.

    `any_part` accepts any piece of a name, which is safe only among a few names.
    """
    by_folded = {folded(name): name for name in sorted(names, key=word.__eq__)}  # the very spelling wins
    wanted = folded(word)
    if wanted in by_folded or len(wanted) < 3:
        return by_folded.get(wanted)
    partial = [name for key, name in by_folded.items() if wanted in key and (any_part or wanted in _beginnings(name))]
    if partial:
        return partial[0] if len(partial) == 1 else None
    near = [name for key, name in by_folded.items() if abs(len(key) - len(wanted)) <= _MOST_LETTERS_OFF]
    # A wrong number makes another card, such as LV4 for LV6, and not a typo.
    near = [name for name in near if _digits(name) == _digits(wanted)]
    close = [each for each in alike(word, near, _SAFE_TO_ACCEPT, most=2) if each.letters_off <= _MOST_LETTERS_OFF]
    is_clear = len(close) == 1 or (len(close) == 2 and close[0].likeness > close[1].likeness)
    return close[0].name if is_clear else None


def _beginnings(name: str) -> tuple[str, str]:
    return folded(name.split()[0]), folded(name.partition(",")[0])


def _digits(text: str) -> list[str]:
    return re.findall(r"\d", text)
