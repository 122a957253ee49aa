"""Verbs and prepositions. A verb may turn out to be a noun, an adjective or a purpose."""

from typing import Any

from ygo_fsm.scenario.sentences.lexicon.today import MAIN_ZONES
from ygo_fsm.scenario.sentences.scanning import Word
from ygo_fsm.scenario.sentences.tagging.cursor import HAVING, LINKS, NOUN_STARTS, NOUNS, as_adjective
from ygo_fsm.scenario.sentences.tagging.nouns import NounTagger
from ygo_fsm.scenario.sentences.tagging.openings import OpeningTagger


class Tagger(NounTagger, OpeningTagger):
    def _be(self, word: Word) -> None:
        if self._opens_a_question() or self._runs_on(word):
            return self._ask(Word("ASK", word.text, word.span, {"ask": "is"}))
        skip = next(n for n in range(len(self.waiting) + 1) if self._next(n) not in ("NOT", "BE", "MOMENT"))
        following = self._ahead(skip)
        if following and following.meaning.get("as_a_verb") == "past":
            return None
        if following and following.kind == "VERB":
            is_state = as_adjective(following) is not None and self._last != "ASK" and not self._asks()
            if following.meaning["verb"] == "banish" or not is_state:
                following.meaning |= {"passive": following.meaning["form"] != "gerund", "finite": True}
                return None
        elif following and following.kind == "MODAL":
            return None
        if self._next() == "NOT":
            self._keep(self.waiting.pop())
        self.verb = "has"
        return self._keep(word, "VERB", verb="be", form="base")

    def _poss(self, word: Word) -> None:
        if self._last == "WH":
            self._keep(word, "ASK", ask="is")
        elif self._last == "IT" and self._next() in ("VERB", "TRAIT", "ATTACHED") and not self._noun_follows():
            self._be(word)
        else:
            self._keep(word)

    def _linked(self, word: Word) -> None:
        """ "Sangan is chain link 1"."""
        self.verb = "activate"
        self._add(word, "VERB", verb="activate", form="base")
        self._keep(word, "MOMENT")

    def _full(self, word: Word) -> None:
        """ "My Monster Zones are full"."""
        is_back_row = bool(self.done) and "monster" not in self.done[-1].text.lower()
        self.verb = "has"
        self._add(word, "VERB", verb="has", form="base")
        self._add(word, "PRE", count=len(MAIN_ZONES))
        self._add(word, "KIND")
        self.done[-1].meaning["kind"] = "backrow" if is_back_row else "monster"

    def _prep(self, word: Word) -> None:
        following = self._ahead()
        if not self.done and word.meaning["role"] in ("with", "under", "answering"):
            self._add(word, "JOIN", join="when" if word.meaning["role"] == "answering" else "if")
            self.verb = "activate" if word.meaning["role"] == "answering" else "has"
            self._add(word, "VERB", verb=self.verb, form="base", there=True)
            if word.meaning["role"] == "under" and following and following.kind == "CARD":
                following.meaning["under"] = True
            return
        is_in_the_subject = not self.verb and self._last == "CARD" and (self._next(), self._next(1)) == ("CARD", "VERB")
        if word.text.lower() == "with" and is_in_the_subject:  # "Gemini Elf with Axe of Despair attacks"
            self._keep(word, "ATTACHED", role="wearing")
            return
        if following and following.kind == "VERB" and "the" not in following.meaning:
            form = following.meaning["form"]
            if (word.meaning["role"], form) in (("to", "base"), ("by", "gerund")) and (
                self._next(1) in NOUN_STARTS
                or following.meaning["verb"] not in NOUNS
                or not self.verb
                or self._next(1) == "VERB"
                or following.meaning["verb"] in ("attack", "negate")
            ):
                following.meaning["form"] = "gerund"
                return
        self._keep(word)

    def _verb(self, word: Word) -> None:
        verb, form = word.meaning["verb"], word.meaning["form"]
        is_marked = self.after_article or word.meaning.get("the") or self._last in ("POSS", "PRE")
        is_marked = is_marked or (
            self._last == "CARD"
            and self.verb
            and form == "base"
            and self._next() in ("", "PREP")
            and verb in NOUNS
            and "summon" in verb
        )
        following = self._ahead()
        if (adjective := as_adjective(word)) and not word.meaning.get("finite") and self._is_adjective(is_marked):
            return self._trait(Word("TRAIT", word.text, word.span, adjective))
        is_an_object = self._last == "CARD" and self.verb in ("get", "activate", "negate", "chain")
        if is_an_object and word.text.lower() in ("search", "draw") and self._next() in ("", *LINKS):
            return self._aspect(Word("ASPECT", word.text, word.span, {"aspect": "effect", "purpose": verb}))
        if is_marked and form in ("past", "gerund") and self._next() in ("CARD", "KIND"):
            return None  # "the attacking Gemini Elf"
        if verb in NOUNS and (is_marked or (self._last == "WH" and verb == "attack")) and form in ("base", "present"):
            return self._aspect(Word("ASPECT", word.text, word.span, {"aspect": NOUNS[verb], **_way_of(word)}))
        is_past = (
            following
            and (following.meaning.get("form") == "past" or following.text == "hit")
            and "the" not in following.meaning
        )
        if following and is_past and (verb == "get" or (verb == "has" and not as_adjective(following))):
            following.meaning |= {"passive": verb == "get" or word.text.lower() == "got", "finite": True}
            return None
        if verb == "get" and self._last == "AND" and following and following.meaning.get("as_a_verb") == "past":
            return self._add(word, "IT")  # "and get Ashed"
        if (verb == "has" and self._next() == "BE") or (
            verb in ("get", "has") and following and following.meaning.get("as_a_verb") == "past"
        ):
            return None
        if form == "gerund" and self.verb and not word.meaning.get("finite"):
            return self._keep(word, "PURPOSE")
        if self.verb and self._last not in (*LINKS, "MOMENT", "NOT") and self.verb in HAVING:
            self._split_list()
        self.verb = verb
        self._keep(word)
        return self._add(word, "IT") if word.meaning.get("of_it") else None

    def _split_list(self) -> None:
        """In "A has Jinzo that attacks", "that" begins a clause."""
        if self._last == "IT" and self.done[-1].text.lower() == "that":
            that = self.done.pop()
            self._add(that, "COMMA")
            self._keep(that)

    def _is_adjective(self, is_marked: object) -> bool:
        if is_marked or self._last in ("VERB", "PURPOSE", "PREP", "ATTACHED", "OF"):
            return True
        if self._last in ("CARD", "KIND", "POST"):
            return bool(self.verb) or self._next() in ("", "VERB", "BE", "COMMA", "AND", "TRAIT")
        return self._last in ("AND", "COMMA") and self.verb in HAVING


def _way_of(summon: Word) -> dict[str, Any]:
    """What "the Link Summon" says of its monster."""
    return {"method": summon.meaning.get("method", "")} if summon.meaning["verb"] == "special_summon" else {}
