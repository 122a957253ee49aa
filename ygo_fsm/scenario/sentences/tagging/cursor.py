"""A place in a sentence: the words that are settled, and those that wait."""

from dataclasses import replace
from typing import Any

from ygo_fsm.scenario.sentences.scanning import Word

HEADS = ("CARD", "KIND", "IT", "ITS", "ASPECT", "SIZED")
NOUN_STARTS = (*HEADS, "TRAIT", "NUMBER", "ARTICLE", "PLAYER", "PILE")
LINKS = ("COMMA", "AND", "JOIN")
HAVING = ("has", "controls", "holds")
NOUNS = {
    **dict.fromkeys(("summon", "normal_summon", "special_summon", "flip_summon"), "summon"),
    "attack": "attack",
    "trigger": "effect",
    "chain": "chain",
    "negate": "counters",
    "target": "target",
}
_ADJECTIVES: dict[str, dict[str, Any]] = {
    "set": {"position": "set"},
    "tap": {"tapped": True},
    "banish": {"zone": "banished"},
}


class Cursor:
    """A word is handed to the method that is named after its kind, if there is one."""

    def __init__(self, words: list[Word], is_question: bool) -> None:
        self.waiting, self.is_question = words[::-1], is_question
        self.done: list[Word] = []
        self.verb: str | None = None
        """That of the clause so far."""
        self.after_article = False

    def run(self) -> list[Word]:
        while self.waiting:
            word = self.waiting.pop()
            getattr(self, f"_{word.kind.lower()}", self._keep)(word)
        return self.done if any(word.kind not in LINKS for word in self.done) else []

    def _ahead(self, skip: int = 0) -> Word | None:
        return self.waiting[-1 - skip] if len(self.waiting) > skip else None

    def _next(self, skip: int = 0) -> str:
        return word.kind if (word := self._ahead(skip)) else ""

    @property
    def _last(self) -> str:
        return self.done[-1].kind if self.done else ""

    @property
    def _at_start(self) -> bool:
        before = next((word.kind for word in reversed(self.done) if word.kind != "MOMENT"), "COMMA")
        return before in LINKS

    def _keep(self, word: Word, kind: str | None = None, **meaning: Any) -> None:
        self.done.append(replace(word, kind=kind or word.kind, meaning=word.meaning | meaning))
        self.after_article = False

    def _add(self, beside: Word, kind: str, **meaning: Any) -> None:
        self._keep(Word(kind, beside.text, beside.span, meaning))

    def _begin_clause(self, word: Word) -> None:
        if self.verb and not self._at_start:
            self._add(word, "COMMA")
        self.verb = None

    def _noun_follows(self) -> bool:
        for word in reversed(self.waiting):
            if word.kind not in ("TRAIT", "NUMBER") and as_adjective(word) is None:
                is_noun = word.meaning.get("verb") in NOUNS and word.meaning["form"] == "base"
                return word.kind in HEADS or is_noun or word.text.lower() == "counters"
        return False

    def _asks(self) -> bool:
        clause = self.done[max((n for n, word in enumerate(self.done) if word.kind in LINKS), default=0) :]
        return any(word.kind in ("WH", "ASK") for word in clause) and not self.verb


def is_in_clause(word: Word) -> bool:
    return word.kind not in LINKS


def as_adjective(word: Word) -> dict[str, Any] | None:
    is_participle = word.kind == "VERB" and (word.meaning["form"] == "past" or word.text.lower() == "set")
    return dict(_ADJECTIVES[word.meaning["verb"]]) if is_participle and word.meaning["verb"] in _ADJECTIVES else None
