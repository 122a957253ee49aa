"""What a phrase is, and the patterns that phrases of several kinds are made of."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

NUMBER_WORDS = {
    word: n
    for n, word in enumerate(["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"])
}
ORDINALS = {"first": 1, "1st": 1, "second": 2, "2nd": 2, "third": 3, "3rd": 3, "fourth": 4, "4th": 4}
LATER_ORDINALS = {"fifth": 5, "5th": 5, "sixth": 6, "6th": 6}
PLAYERS = {
    "A": r"player (?:a|1|one)|p1|alice",
    "B": r"(?:player )?b|player (?:2|two)|p2|bob",
    "me": r"i|me|myself|you",
    "opponent": r"(?:my|your) (?:opponent|opp|oppo|friend)",
    "other": r"(?:the |his |her |their |an )?(?:opponent|opp|other player|defending player|defender)",
    "turn player": r"(?:the )?(?:turn|active|attacking) player",
    "other than turn player": r"(?:the )?non ?(?:turn|active) player",
    "they": r"he|she|they|him",
    "both": r"both players|each player|we(?: both| each)?|either player|any ?(?:one|body)"
    r"|(?:my opponent and i|a and b)(?: both| each)?",
}
OWNERS = {"my": "me", "your": "me", "his": "they", "her": "they", "their": "they", "a": "A"}
ZONES = {
    "hand": r"hands?",
    "graveyard": r"grave ?yards?|grave|gy|yard",
    "extra": r"(?:extra|fusion) deck|extra",
    "deck": r"(?:main )?deck|library",
    "field": r"side of the (?:field|board)|field|board|battlefield|play|side|back ?row"
    r"|(?:(?:main )?monster|spell(?:/| and | & )trap|s/t)(?: card)? zones?",
    "scales": r"pendulum zones?|(?:pendulum )?scales|p ?zones?",
    "banished": r"exile|banished (?:zone|pile)|rfg(?: zone| pile)?",
}
ATTRIBUTES = "light|dark|earth|water|fire|wind"
TYPES = (
    "aqua|beast warrior|winged beast|beast|dinosaur|dragon|fairy|fiend|fish|insect|machine|plant|psychic|pyro|reptile"
    "|rock|sea serpent|spellcaster|thunder|warrior|zombie|cyberse|wyrm"
)

WHO = "|".join(PLAYERS.values())
OWNER = rf"(?:a|{WHO}) 's|my|your|his|her|their|(?:my |the )?opponents"
WHOSE = rf"(?P<owner>{OWNER})(?: own)?"
THE = rf"(?:(?:the|its owner 's|the owner 's|{WHOSE}) )?"
NUMBER = rf"\d{{1,7}}|{'|'.join(NUMBER_WORDS)}"
ZONE = f"(?P<zone>{'|'.join(ZONES.values())})"
LIFE = r"lp|life ?points?|life(?: total)?"
THIS_TURN = r"(?:earlier )?(?:(?:in|during) )?(?:this|that|(?:the|this|that) same) turn"
PAST_TURN = r"(?:since |from |on |in |during )?(?:(?:the|my|his|her|their|an?) )?(?:last|previous|earlier) turn"
ITS_TURN = r"(?:(?:in|on|during) )?the (?:same )?turn(?: that)?"
THEIR = r"(?:my|his|her|their|its|the|a)"


class Phrase(NamedTuple):
    pattern: str
    kind: str
    meaning: Mapping[str, Any] = {}


def phrase_for_each(kind: str, key: str, patterns: Mapping[Any, str]) -> Iterator[Phrase]:
    return (Phrase(pattern, kind, {key: value}) for value, pattern in patterns.items())


def word_for(text: str, patterns: Mapping[str, str]) -> str:
    """The key whose pattern some matched text is."""
    return next(key for key, pattern in patterns.items() if re.fullmatch(pattern, text))
