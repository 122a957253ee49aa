"""Splits a text into the lexicon's phrases and cards' names."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from ygo_fsm.files.names import folded
from ygo_fsm.scenario.sentences import lexicon
from ygo_fsm.scenario.sentences.errors import Span
from ygo_fsm.scenario.sentences.idiom import Idiom
from ygo_fsm.scenario.sentences.lexicon.words import (
    LATER_ORDINALS,
    NUMBER_WORDS,
    ORDINALS,
    OWNERS,
    PLAYERS,
    ZONES,
    Phrase,
    word_for,
)

_WORD = re.compile(
    r"(?:[A-Za-z]\.){2,}|[a-z0-9.]+_[a-z0-9_.]*[a-z0-9]|\d{1,3}(?:,\d{3})+\b|[+-]\d/[+-]\d|\d+/\d+|\b[a-z]/[a-z]\b"
    r"|(?i:can(?=not\b|'t\b)|[^\W_]+?(?=n't\b)|n?'t\b|'(?:s|m|re|ve|ll|d)\b)|[^\W_]+|[^\s'\-\u2013\u2014#_]|\n"
)
_SPELLED_OUT = {"n't": "not", "'t": "not", "wo": "will", "\n": ";"}
_QUOTES = str.maketrans("\u2018\u2019\u201c\u201d`", "''\"\"'")
_ORDINARY = frozenset({"all", "first", "second", "third", "last", "one", "end", "only", "same", "new", "next", "the"})
"""In small letters, these are never a part of a name."""
_LONGEST_NAME = 12
_LONGEST_PART = 5
_NUMBERS = (
    *("count", "times", "amount", "atk", "def", "level", "stars", "turn", "link", "counters", "effect", "used"),
    *("materials", "slot", "size", "low", "high", "summons", "nth"),
)
_AS_A_VERB = {"es": "present", "ed": "past", "d": "past", "ing": "gerund"}
"""The endings of a nickname that is used as a verb, as in "it gets Ashed"."""
_SAME_KEY = {"times": "count", "stars": "level", "typed": "type", "whose_turn": "owner", "came": "came_by"}


@dataclass
class Word:
    """One phrase of the text. `kind` is a terminal of the grammar, once `tagging` has seen to it."""

    kind: str
    text: str
    span: Span
    meaning: dict[str, Any] = field(default_factory=dict)


@cache
def _patterns(moments: tuple[tuple[str, str], ...]) -> list[tuple[re.Pattern[str], Phrase]]:
    phrases = lexicon.phrases(dict(moments))
    return [(re.compile(f"(?:{_longest_first(each.pattern)})(?= )"), each) for each in phrases]


def _longest_first(pattern: str) -> str:
    """A pattern takes its first choice that fits, so plain lists of words are put in order."""
    return pattern if "(" in pattern else "|".join(sorted(pattern.split("|"), key=len, reverse=True))


class Scanner:
    def __init__(self, text: str, idiom: Idiom, own_names: Sequence[str] = ()) -> None:
        """`own_names` are a scenario's ids and made-up cards."""
        self.text, self.names, self.patterns = text, idiom.names, _patterns(tuple(idiom.moments.items()))
        self.families = idiom.families
        self.own = {folded(name): name for name in own_names}
        found = list(_WORD.finditer(text.translate(_QUOTES)))
        # A line break ends a sentence only where the next begins like one.
        found = [each for each in found if each[0] != "\n" or re.match(r"\s*(?:[AB] |Can |What )", text[each.end() :])]
        self.spans = [Span(*each.span()) for each in found]
        self.words = [_SPELLED_OUT.get(word := each[0].lower(), word) for each in found]
        self.words = [word.replace(",", "") if word[0].isdigit() else word for word in self.words]
        self.line = " ".join(self.words) + " "
        self.offsets = [0]
        for word in self.words:
            self.offsets.append(self.offsets[-1] + len(word) + 1)
        self._phrases: dict[int, tuple[int, str, dict[str, Any]]] = {}

    def scan(self) -> Iterator[Word]:
        place = 0
        while place < len(self.words):
            length, kind, meaning = self._phrase(place)
            length = self._short_of_a_name(place, length)
            if length != self._phrase(place)[0]:
                length, kind, meaning = self._phrase(place, length)
            if (card := self._card(place, length) or self._as_a_verb(place, length)) is not None:
                length, kind, meaning = self._with_its_dot(place, card[0], card[1]), "CARD", card[1]
            span = Span(self.spans[place].start, self.spans[place + max(length, 1) - 1].end)
            yield Word(kind, self.text[span.start : span.end], span, dict(meaning))
            place += max(length, 1)

    def _phrase(self, place: int, most: int | None = None) -> tuple[int, str, dict[str, Any]]:
        """The longest phrase that starts at a word: its length in words, its kind and its meaning."""
        if most is None and place in self._phrases:
            return self._phrases[place]
        start, end = self.offsets[place], len(self.line) if most is None else self.offsets[place + most]
        matches = [(match, phrase) for each, phrase in self.patterns if (match := each.match(self.line, start, end))]
        found: tuple[int, str, dict[str, Any]] = (0, "UNKNOWN", {})
        if matches:
            match, phrase = max(matches, key=lambda pair: pair[0].end())
            said = {key: text for key, text in match.groupdict().items() if text is not None}
            found = match[0].count(" ") + 1, phrase.kind, _meaning({**phrase.meaning, **said})
        return found if most is not None else self._phrases.setdefault(place, found)

    def _with_its_dot(self, place: int, length: int, meaning: dict[str, Any]) -> int:
        """The dot of "Lord of D." ends no sentence if that goes on."""
        end = place + length
        name = meaning.get("name") or next(iter(self.names.meanings(meaning["part"])), "")
        has_dot = name[-1:] in ".!" and self.words[end : end + 1] == [name[-1:]]
        return length + (has_dot and end + 1 < len(self.words) and not self._is_capital(end + 1))

    def _as_a_verb(self, place: int, taken: int) -> tuple[int, dict[str, Any]] | None:
        for ending, form in () if taken else _AS_A_VERB.items():
            stem = self.words[place].removesuffix(ending)
            stems = (stem, stem[:-1] if stem[-1:] == stem[-2:-1] else f"{stem}e")  # "Nibbed", "Ogring"
            if stem != self.words[place] and (name := next(filter(self.names.is_nickname, stems), None)):
                return 1, {"part": name, "as_a_verb": form}
        return None

    def _short_of_a_name(self, place: int, length: int) -> int:
        """A phrase gives up its last words to a name that runs on past it: "to Hand Destruction"."""

        def begins_a_name(n: int) -> bool:
            rest = length - n
            return bool(self._whole(place + n, rest) or (rest > 1 and self._capitalised(place + n, rest)))

        return next(filter(begins_a_name, range(1, length)), length)

    def _whole(self, place: int, beyond: int) -> tuple[int, dict[str, Any]] | None:
        """The longest whole name or nickname of more than `beyond` words that starts here."""
        key, found = "", None
        if place >= len(self.words) or not self.words[place][0].isalnum():
            return None
        for count, word in enumerate(self.words[place : place + _LONGEST_NAME], 1):
            key += folded(word)
            if count <= beyond or not folded(word):
                continue
            singulars = () if word == "s" else (key.removesuffix("s"), re.sub("ves$", "f", key))  # as in "Sangan. S:P"
            for each in (key, *singulars) if word != "'s" else ():
                name = self.own.get(each) or self.names.playable_named(each, self._said(place, count))
                # Among thousands of other cards are Last Turn and Negate Attack.
                if name := name or (self.names.whole(each) if self._is_title(place, count) else None):
                    found = count, {"name": name}
                    break
                if self.names.is_nickname(each) and "." not in self.words[place : place + count]:
                    found = count, {"part": each}
                    break
        return found

    def _card(self, place: int, taken: int) -> tuple[int, dict[str, Any]] | None:
        """A name that is longer than the phrase here. A part is left for when all the cards at hand are known."""
        whole = self._whole(place, taken) or self._capitalised(place, taken)
        if member := None if whole else self._of_a_family(place):
            return member
        if whole and taken and not self._is_capital(place) and self._whole(place + taken, whole[0] - taken):
            return None  # "chain Burst Breath" has no Chain Burst in it
        if whole and self.words[place] == "chain" and not self._is_capital(place) and self._whole(place + 1, 0):
            return None  # nor "chain Strike" a Chain Strike
        least = max(taken, whole[0] if whole else 0)
        for count in range(min(_LONGEST_PART, len(self.words) - place), least, -1):
            words = self.words[place : place + count]
            if not all(word[0].isalnum() or word == "'s" for word in words) or not self._may_end(place + count - 1):
                continue
            if taken and not (
                count > 1 and self._phrase(place)[1] in ("KIND", "TRAIT", "VERB") and self._is_capital(place)
            ):
                continue
            said = self._said(place, count)
            if part := next((each for each in (said, said.removesuffix("s")) if self._is_part(each, place)), None):
                return self._typo(place, count) or (count, {"part": part})
        return self._typo(place, least) or whole if whole or not taken else None

    def _of_a_family(self, place: int) -> tuple[int, dict[str, Any]] | None:
        """As in "D-Hero Defender"."""
        for start in (place + 1, place + 2):
            family = self.families.get("".join(self.words[place:start]))
            for end in range(min(start + _LONGEST_PART, len(self.words)), start, -1) if family else ():
                rest = self.words[start:end]
                if all(map(str.isalnum, rest)) and self.names.meanings(part := f"{family} {' '.join(rest)}"):
                    return end - place, {"part": part}
        return None

    def _capitalised(self, place: int, taken: int) -> tuple[int, dict[str, Any]] | None:
        """A name or nickname that is also a phrase of the grammar, such as Last Turn, is a card if written as one."""
        name = self.names.playable_named("".join(self.words[place : place + taken]))
        start, is_first = self.spans[place].start, not place or self.words[place - 1] in (".", "?", "!")
        is_quoted = self.text[max(start - 1, 0) : start].translate(_QUOTES) == '"'
        is_subject = self.words[place + taken : place + taken + 1] in (["is"], ["was"], ["'s"])
        is_titled = all(map(self._is_capital, range(place, place + taken))) and (
            taken > 1 or is_subject or not is_first
        )
        if name and (is_quoted or is_titled):
            return taken, {"name": name}
        is_one = taken == 1 and self._is_capital(place) and self.names.is_nickname(self.words[place])
        return (1, {"part": self.words[place]}) if is_one else None

    def _said(self, place: int, count: int) -> str:
        return self.text[self.spans[place].start : self.spans[place + count - 1].end]

    def _is_capital(self, place: int) -> bool:
        return self.text[self.spans[place].start].isupper()

    def _is_part(self, said: str, place: int) -> bool:
        """Nearly every word is in the name of some card that cannot be played."""
        meanings = self.names.meanings(said)
        is_ordinary = _ORDINARY.issuperset(said.split())
        return (
            bool(meanings)
            and not is_ordinary
            and (self._is_capital(place) or not self.names.playable.isdisjoint(meanings))
        )

    def _is_title(self, place: int, count: int) -> bool:
        is_strange = any(self._phrase(place + n)[1] == "UNKNOWN" for n in range(count))
        return is_strange or (self._is_capital(place) and self._is_capital(place + count - 1))

    def _may_end(self, place: int) -> bool:
        kind = self._phrase(place)[1]
        return kind == "UNKNOWN" or (kind in ("KIND", "NUMBER") and self._is_capital(place))

    def _typo(self, place: int, known: int) -> tuple[int, dict[str, Any]] | None:
        """A whole name with a slip in a word after the first `known`, which are understood without it."""
        for count in range(min(_LONGEST_PART, len(self.words) - place), known, -1):
            words = self.words[place : place + count]
            strange = any(self._phrase(place + n)[1] == "UNKNOWN" for n in range(known, count))
            if strange and all(word[0].isalnum() for word in words) and self._may_end(place + count - 1):
                name = self.names.despite_typo(" ".join(words))
                if name and abs(len(folded(name)) - len(folded("".join(words)))) <= 2:
                    is_a_verb = words[-1].endswith("ed") and folded("".join(words))[:-2] == folded(name)
                    return count, {"name": name} | ({"as_a_verb": "past"} if is_a_verb else {})
        return None


def _meaning(said: dict[str, Any]) -> dict[str, Any]:
    """Turns matched words into the values that they stand for."""
    meaning = {}
    for key, value in said.items():
        if key in _NUMBERS and isinstance(value, str):
            numbers = NUMBER_WORDS | ORDINALS | LATER_ORDINALS | {"no": 0}
            value = int(value) if value.isdecimal() else numbers.get(value, 1)
        elif key in ("owner", "whose_turn", "owned", "who"):
            who = value.removesuffix(" 's").replace("opponents", "opponent")
            value = OWNERS.get(who) or word_for(who, PLAYERS)
        elif key == "zone":
            value = value if value in ZONES else word_for(value, ZONES)
        elif key in ("arrives", "normal_summoned"):
            value = True
        elif key == "attribute":
            value = value.upper()
        elif key in ("type", "typed", "word"):
            value = value.title().replace("Beast Warrior", "Beast-Warrior")
        meaning[_SAME_KEY.get(key, key)] = value
    return meaning
