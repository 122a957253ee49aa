"""Which card a player means by a nickname or a part of its name."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from ygo_fsm.core.english import listed
from ygo_fsm.core.ruleset import RuleSet
from ygo_fsm.files.errors import InputError, unknown
from ygo_fsm.files.names import folded, forgiven

_SHORTEST_PART = 3
_MOST_LISTED = 5
_SMALL_WORDS = frozenset({"the", "and", "for", "from", "with"})

Others = Callable[[], Iterable[str]]


class Newcomers(NamedTuple):
    """The cards that came after a game's older rule sets, and the rule set that they belong to."""

    rules: str = ""
    nicknames: Mapping[str, str] = {}
    names: Callable[[], frozenset[str]] = frozenset


_NO_NEWCOMERS = Newcomers()
_KNOWN: dict[str, tuple[Others, Mapping[str, str], Newcomers]] = {}


class Names:
    """`others` are real cards that cannot be played. They count as meanings, so that none is mistaken for another."""

    def __init__(
        self,
        playable: Iterable[str],
        others: Others = tuple,
        nicknames: Mapping[str, str] | None = None,
        newcomers: Newcomers = _NO_NEWCOMERS,
        is_older: bool = False,
        info: Callable[[str], object] = str,
    ) -> None:
        """If the rule set `is_older` than the newcomers, a word means one of them only if it means nothing else.

        `info` raises the reason for which a card cannot be played.
        """
        self._playable: dict[str, list[str]] = {}
        """By folded name. Only a hyphen tells Rai-Mei from Raimei."""
        for name in playable:
            self._playable.setdefault(folded(name), []).append(name)
        self.playable = frozenset(name for alike in self._playable.values() for name in alike)
        self._others = others
        self.newcomers, self.is_older, self._info = newcomers, is_older, info
        self._usual = {folded(nickname): name for nickname, name in (nicknames or {}).items()}
        self._new = {folded(nickname): name for nickname, name in newcomers.nicknames.items()}
        self._nicknames = self._usual if is_older else self._usual | self._new

    def playable_named(self, word: str, spelled: str = "") -> str | None:
        """The playable card whose whole name a word is. `spelled` is the text that a folded word came from."""
        alike, spelling = self._playable.get(folded(word), []), (spelled or word).casefold()
        return min(alike, key=lambda name: not spelling.startswith(name.casefold()), default=None)

    def is_lookalike(self, word: str) -> bool:
        """Whether two cards have this name, but for punctuation."""
        return len(self._playable.get(folded(word), ())) > 1

    def same(self, word: str, name: str) -> bool:
        """Whether two spellings are of one name."""
        if word == name or folded(word) != folded(name):
            return word == name
        return self.playable_named(word) == self.playable_named(name)

    @cached_property
    def _by_folded(self) -> dict[str, str]:
        return {folded(name): name for name in (*self._others(), *(alike[0] for alike in self._playable.values()))}

    def find(self, word: str, among: Iterable[str] = ()) -> str:
        """The playable card that a word means. `among` are the cards at hand, which a part of a name means first."""
        meanings = self.meanings(word, among)
        if len(meanings) > 1:
            shown = sorted(meanings, key=lambda name: (name not in self.playable, len(name), name))
            more = [f"{len(shown) - _MOST_LISTED} more"] if len(shown) > _MOST_LISTED else []
            raise InputError(
                f"{word!r} could be {listed([*shown[:_MOST_LISTED], *more], 'or')}; write more of the name"
            )
        if not meanings:
            raise unknown("or unimplemented card", word, sorted(self.playable))
        if meanings[0] not in self.playable:
            if meanings[0] in self.newcomers.names():
                self._info(meanings[0])
            raise InputError(f"the card {meanings[0]!r} is not implemented")
        return meanings[0]

    def meanings(self, word: str, among: Iterable[str] = ()) -> list[str]:
        """A whole name; else a part of a name at hand; else a nickname; else a part of any name."""
        key = folded(word)
        if key in self._by_folded:
            return [self.playable_named(word) or self._by_folded[key]]
        nicknamed = self._nicknames.get(key)
        at_hand = [name for name in dict.fromkeys(among) if name == nicknamed or _is_part(word, name)]
        if nicknamed and (nicknamed in at_hand or len(at_hand) != 1):
            return [nicknamed]
        if at_hand:
            return at_hand
        longest = max(_words(word), key=len, default=key)
        found = [name for each, name in self._by_folded.items() if longest in each and _is_part(word, name)]
        if self.is_older and (older := [name for name in found if name not in self.newcomers.names()]):
            return older
        return [self._new[key]] if key in self._new else found

    def is_newcomer(self, word: str, among: Iterable[str] = ()) -> bool:
        """Whether a word is taken for a newcomer where no rule set is named."""
        meanings = [] if folded(word) in self._usual else self.meanings(word, among)
        return bool(meanings) and self.newcomers.names().issuperset(meanings)

    def whole(self, key: str) -> str | None:
        """The card whose folded name this is."""
        return self._by_folded.get(key)

    def shadowed_by(self, name: str) -> str | None:
        """The newcomer that players now mean by an older card's whole name."""
        return None if self.is_older else self._new.get(folded(name))

    def is_nickname(self, key: str) -> bool:
        return key in self._nicknames or key in self._new

    def despite_typo(self, word: str) -> str | None:
        """The one card whose whole name is a letter or two away, and begins alike."""
        return forgiven(word, self._by_initial.get(folded(word)[:1], ()))

    @cached_property
    def _by_initial(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for key, name in self._by_folded.items():
            found.setdefault(key[:1], []).append(name)
        return found


def register_names(
    game: str, nicknames: Mapping[str, str], others: Others = tuple, newcomers: Newcomers = _NO_NEWCOMERS
) -> None:
    _KNOWN[game] = others, nicknames, newcomers
    _names.cache_clear()


def names_of(rules: RuleSet[Any]) -> Names:
    return _names(tuple(rules.card_names()), rules)


@lru_cache(maxsize=8)
def _names(playable: tuple[str, ...], rules: RuleSet[Any]) -> Names:
    others, nicknames, newcomers = _KNOWN.get(rules.chart.game, (tuple, {}, _NO_NEWCOMERS))
    is_older = bool(newcomers.rules) and newcomers.rules not in rules.chart.lineage
    return Names(playable, others, nicknames, newcomers, is_older, rules.card_info)


def whole_name(word: str, rules: RuleSet[Any], among: Iterable[str] = ()) -> str:
    """The card that a nickname or a part of a name means; any other word as it is. One of several is an error."""
    names, at_hand = names_of(rules), list(among)
    if names.is_lookalike(word):
        return names.find(word)
    if names.playable_named(word) or folded(word) in map(folded, at_hand):
        return word
    meanings = names.meanings(word, at_hand)
    if len(meanings) == 1 and meanings[0] in at_hand:
        return meanings[0]
    try:
        return rules.card_info(word).name if meanings else word  # such as a card's other face
    except InputError:
        return names.find(word, at_hand)


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", name.casefold())


def _is_part(word: str, name: str) -> bool:
    """Whether it is whole words of the name: in a run (`maneater`), or in their order (`Horus LV6`)."""
    key, words = folded(word), _words(name)
    if len(key) < _SHORTEST_PART or key in _SMALL_WORDS:
        return False
    if any("".join(words[start:end]) == key for end in range(len(words) + 1) for start in range(end)):
        return True
    left = iter(words)
    return all(each in left for each in _words(word))
