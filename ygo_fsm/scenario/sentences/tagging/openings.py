"""The words that may begin a clause or a question: "when", "which", "does", "then"."""

from dataclasses import replace
from itertools import takewhile

from ygo_fsm.scenario.sentences.scanning import Word
from ygo_fsm.scenario.sentences.tagging.cursor import NOUN_STARTS, Cursor, is_in_clause


class OpeningTagger(Cursor):
    def _join(self, word: Word) -> None:
        if word.text.lower() == "when" and self._at_start and self._next() in ("ASK", "DO", "BE"):
            self._keep(word, "WH", wh="when")
        else:
            self._keep(word)
        self.verb = None

    def _wh(self, word: Word) -> None:
        if word.text.lower() == "which" and self.done and self._next() in ("VERB", "BE", "DO"):
            return self._which(word)
        self.verb = None
        return self._keep(word)

    def _which(self, word: Word) -> None:
        self._begin_clause(word)
        self._keep(word, "IT")

    def _ask(self, word: Word) -> None:
        self.verb = None
        self._keep(word)
        if "who" in word.meaning:
            self._add(word, "PLAYER", player=word.meaning["who"])
        if "does" in word.meaning:
            self._add(word, "VERB", verb=word.meaning["does"], form="base")
        if word.meaning.get("priority"):
            self._add(word, "MOMENT", relation="priority")

    def _modal(self, word: Word) -> None:
        if "aimed" in word.meaning:
            self._keep(word)
            self._add(word, "VERB", verb="target", form="past", passive=True)
            self._add(word, "PREP", role="by")
            self.verb = "target"
        elif self._at_start and word.text.lower() == "must":
            self._ask(replace(word, kind="ASK"))
        else:
            self._keep(word)

    def _opens_a_question(self) -> bool:
        if self._asks() and any(word.kind == "WH" for word in self.done) and not self._at_start:
            return not any(word.kind == "ASK" for word in self.done[-4:])
        following = self._ahead(self._next() == "NOT")
        is_noun = following is not None and (following.kind in NOUN_STARTS or "the" in following.meaning)
        return self._at_start and is_noun and (self.is_question or not self.done)

    def _runs_on(self, word: Word) -> bool:
        """Whether a question begins with no comma before it, as in "if I chain MST does it resolve?"."""
        if not (self.is_question and self.verb) or any(
            each.kind in ("ASK", "WH") for each in (*self.done, *self.waiting)
        ):
            return False
        clause = list(takewhile(is_in_clause, reversed(self.waiting)))
        is_last = not any(each.kind in ("DO", "BE") and each.text.lower() != "be" for each in self.waiting)
        if is_last and self._next() in NOUN_STARTS and any(each.kind == "VERB" for each in clause):
            self._add(word, "COMMA")
            return True
        return False

    def _do(self, word: Word) -> None:
        if self._opens_a_question() or self._runs_on(word):
            self._ask(Word("ASK", word.text, word.span, {"ask": "does"}))

    def _moment(self, word: Word) -> None:
        if word.text.lower().startswith("on top of") and self.verb in ("summon", "special_summon"):
            self._add(word, "PREP", role="over")
            self._add(word, "IT")
            return
        following = self._ahead()
        if (
            word.meaning.get("relation") in ("then", "after", "later")
            and following
            and (following.kind in ("VERB", "PLAYER", "CARD") or following.text == "A")
        ):
            if self.verb and not self._at_start:
                self._add(word, "COMMA")
            if self._at_start:
                self.verb = None
        self._keep(word)
