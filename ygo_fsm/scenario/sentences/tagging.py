"""Settles the words whose part in a sentence depends on their neighbours: "a", "set", "attack", "is", "to"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Any

from ygo_fsm.scenario.sentences.scanning import Word

_HEADS = ("CARD", "KIND", "IT", "ITS", "ASPECT", "SIZED")
_NOUN_STARTS = (*_HEADS, "TRAIT", "NUMBER", "ARTICLE", "PLAYER", "PILE")
_LINKS = ("COMMA", "AND", "JOIN")
_HAVING = ("has", "controls", "holds")
_HISTORY = frozenset({"normal_summoned", "nothing", "summons"})
_ZONES_IN_A_ROW = 5
_NOUNS = {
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


def sentences(words: Sequence[Word]) -> Iterator[list[Word]]:
    """Each sentence's words, without its fillers and its stop."""
    sentence: list[Word] = []
    follows_the = False
    for word in words:
        if word.kind == "STOP":
            if tagged := _Tagger(sentence, word.text == "?").run():
                yield tagged
            sentence = []
        elif word.kind != "FILLER":
            sentence.append(
                replace(word, meaning={**word.meaning, "the": True}) if follows_the and word.kind == "VERB" else word
            )
        follows_the = word.text.lower() == "the"
    if tagged := _Tagger(sentence, False).run():
        yield tagged


class _Tagger:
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
        return self.done if any(word.kind not in _LINKS for word in self.done) else []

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
        return before in _LINKS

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
            if word.kind not in ("TRAIT", "NUMBER") and _adjective(word) is None:
                is_noun = word.meaning.get("verb") in _NOUNS and word.meaning["form"] == "base"
                return word.kind in _HEADS or is_noun or word.text.lower() == "counters"
        return False

    def _article(self, word: Word) -> None:
        following = self._ahead()
        is_noun = following is not None and (following.kind in _NOUN_STARTS or _adjective(following) is not None)
        if following and not _HISTORY.isdisjoint(following.meaning) and "new" not in following.meaning:
            is_noun = self._next(1) in _HEADS
        if word.text == "A":
            is_player = (
                not (self._at_start and is_noun and following and following.kind != "VERB") or self._is_verb_card()
            )
        else:
            is_player = word.text == "a" and not is_noun and not self._is_noun_after_article()
        if is_player:
            self._player(Word("PLAYER", word.text, word.span, {"player": "A"}))
        else:
            self.after_article = True
            if following and following.kind in ("KIND", "TRAIT"):
                following.meaning["indefinite"] = True

    def _is_noun_after_article(self) -> bool:
        word = self._ahead()
        return bool(self.verb and word and word.meaning.get("verb") in _NOUNS and word.meaning["form"] == "base")

    def _is_verb_card(self) -> bool:
        """As in "B MSTs it"."""
        return (
            self._next() == "CARD"
            and self._next(1) in ("CARD", "IT", "TRAIT", "ARTICLE", "KIND", "COMMA", "MOMENT", "")
            and not self.verb
            and not any(word.kind in ("VERB", "BE") for word in takewhile(_is_in_clause, self.waiting[:-5:-1]))
        )

    def _player(self, word: Word) -> None:
        following = self._ahead()
        if following and (
            following.kind in ("DO", "BE") or (following.kind == "VERB" and following.meaning["form"] != "gerund")
        ):
            if self._last not in ("ASK", "WH") and not self._asks():
                self._begin_clause(word)
        elif self._at_start and following and following.kind != "AND":
            self.verb = None
        is_verb_card = self._is_verb_card() or (
            self._next() == "CARD" and (_is_subject(word) or self._is_used_as_a_verb())
        )
        self._keep(word)
        if is_verb_card:
            self._use_card(self.waiting.pop())

    def _is_used_as_a_verb(self) -> bool:
        """As in "Can my opponent Ash it?", where no other verb follows."""
        card = self._ahead()
        if card and "as_a_verb" in card.meaning:
            return True
        clause = takewhile(_is_in_clause, reversed(self.waiting))
        verbs = [each for each in clause if each.kind in ("VERB", "BE") and "the" not in each.meaning]
        verbs = [each for each in verbs if each.meaning.get("form") != "gerund" and _adjective(each) is None]
        if card and card.text.endswith("s"):  # "Strikes my Link Summon"
            verbs = [each for each in verbs if each.meaning.get("verb") not in _NOUNS or each.meaning["form"] != "base"]
        return not (verbs or self.verb) and (self._last == "ASK" or self._at_start)

    def _use_card(self, card: Word) -> None:
        self._add(card, "VERB", verb="activate", form="base")
        self.verb = "activate"
        self._keep(card)
        following = self._ahead()
        if following and (following.kind in _NOUN_STARTS or "the" in following.meaning):
            self._add(card, "PREP", role="on")

    def _sized(self, word: Word) -> None:
        """ "A Link-2", "a Rank 4" or "an Xyz"."""
        subkind = word.meaning.get("subkind") or ("xyz" if word.text.lower().startswith("rank") else "link")
        meaning = {"kind": "monster", "subkind": subkind, "indefinite": self.after_article}
        self._keep(replace(word, meaning=word.meaning | meaning), "KIND")

    def _linked(self, word: Word) -> None:
        """ "Sangan is chain link 1"."""
        self.verb = "activate"
        self._add(word, "VERB", verb="activate", form="base")
        self._keep(word, "MOMENT")

    def _suffered(self, card: Word) -> None:
        """ "It gets Ashed"."""
        self.verb = "target"
        self._add(card, "VERB", verb="target", form="past", passive=True)
        self._add(card, "PREP", role="by")
        self._keep(card)

    def _card(self, word: Word) -> None:
        if word.meaning.get("as_a_verb") == "past" and self._last in ("CARD", "IT", "KIND", "ASPECT", "POST"):
            return self._suffered(word)
        is_next_move = self._at_start or (self._last == "MOMENT" and "relation" in self.done[-1].meaning)
        follows_before = self._last == "JOIN" and self._next() in ("", "COMMA")
        is_a_verb = is_next_move and "as_a_verb" in word.meaning
        if self.done and ((is_next_move and self._next() == "IT") or follows_before or is_a_verb):
            self._begin_clause(word)
            return self._use_card(word)
        return self._keep(word)

    def _full(self, word: Word) -> None:
        """ "My Monster Zones are full"."""
        is_back_row = bool(self.done) and "monster" not in self.done[-1].text.lower()
        self.verb = "has"
        self._add(word, "VERB", verb="has", form="base")
        self._add(word, "PRE", count=_ZONES_IN_A_ROW)
        self._add(word, "KIND")
        self.done[-1].meaning["kind"] = "backrow" if is_back_row else "monster"

    def _asks(self) -> bool:
        clause = self.done[max((n for n, word in enumerate(self.done) if word.kind in _LINKS), default=0) :]
        return any(word.kind in ("WH", "ASK") for word in clause) and not self.verb

    def _pile(self, word: Word) -> None:
        if self._at_start or self._last == "ASK":
            self.verb = None
            self._keep(word, "PLAYER", player=word.meaning["owner"])
        else:
            self._keep(word, "POST")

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
        self._keep(word, "IT", nearest=True)

    def _ask(self, word: Word) -> None:
        self.verb = None
        self._keep(word)
        if "who" in word.meaning:
            self._add(word, "PLAYER", player=word.meaning["who"])
        if word.meaning.get("summons"):
            self._add(word, "VERB", verb="normal_summon", form="base")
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
        is_noun = following is not None and (following.kind in _NOUN_STARTS or "the" in following.meaning)
        return self._at_start and is_noun and (self.is_question or not self.done)

    def _runs_on(self, word: Word) -> bool:
        """Whether a question begins with no comma before it, as in "if I chain MST does it resolve?"."""
        if not (self.is_question and self.verb) or any(
            each.kind in ("ASK", "WH") for each in (*self.done, *self.waiting)
        ):
            return False
        clause = list(takewhile(_is_in_clause, reversed(self.waiting)))
        is_last = not any(each.kind in ("DO", "BE") and each.text.lower() != "be" for each in self.waiting)
        if is_last and self._next() in _NOUN_STARTS and any(each.kind == "VERB" for each in clause):
            self._add(word, "COMMA")
            return True
        return False

    def _do(self, word: Word) -> None:
        if self._opens_a_question() or self._runs_on(word):
            self._ask(Word("ASK", word.text, word.span, {"ask": "does"}))

    def _be(self, word: Word) -> None:
        if self._opens_a_question() or self._runs_on(word):
            return self._ask(Word("ASK", word.text, word.span, {"ask": "is"}))
        skip = next(n for n in range(len(self.waiting) + 1) if self._next(n) not in ("NOT", "BE", "MOMENT"))
        following = self._ahead(skip)
        if following and following.meaning.get("as_a_verb") == "past":
            return None
        if following and following.kind == "VERB":
            is_state = _adjective(following) is not None and self._last != "ASK" and not self._asks()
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

    def _its(self, word: Word) -> None:
        self._keep(word, "IT", possessive=True)
        self._add(word, "POSS")

    def _it(self, word: Word) -> None:
        if word.meaning.get("itself") and self._last == "CARD" and self.verb:
            return  # "targets Tsukuyomi herself"
        if word.text.lower() not in ("that", "this") or self._next() not in ("CARD", "ASPECT"):
            following = self._ahead()
            if word.text.lower() in ("that", "this") and following and following.meaning.get("verb") in _NOUNS:
                following.meaning["the"] = following.meaning["form"] == "base"
                if following.meaning["the"]:
                    return
            self._keep(word)

    def _aspect(self, word: Word) -> None:
        if self._last == "CARD":
            self._add(word, "POSS")
        self._keep(word)

    def _kind(self, word: Word) -> None:
        if self._last != "CARD" or word.meaning["kind"] not in ("card", "monster"):
            self._keep(word)

    def _number(self, word: Word) -> None:
        if word.text.lower() == "one" and not self._noun_follows():
            self._keep(Word("KIND", word.text, word.span, {"kind": "monster", "indefinite": True}))
        else:
            self._keep(word, "PRE" if self._noun_follows() else "NUMBER")

    def _trait(self, word: Word) -> None:
        if word.text.lower() == "both" and [self._next(n) for n in range(3)] == ["CARD", "AND", "CARD"]:
            return None
        follows_noun = self._last in (*_HEADS, "POST") and not self.after_article
        is_before = word.meaning.get("before") or (self._noun_follows() and not follows_noun)
        if "zone" in word.meaning and word.meaning["zone"] != "banished":
            is_before = False
        if not is_before and "attribute" in word.meaning:
            return self._keep(replace(word, meaning=word.meaning | {"kind": "monster"}), "KIND")
        if not is_before and self._last == "COMMA" and len(self.done) > 1 and not self.verb:
            self.done.pop()
        ends_clause = self._last in ("CARD", "IT") and self._next() in ("", "COMMA", "JOIN")
        if ends_clause and not (is_before or self.verb or self._asks()):
            self._add(word, "VERB", verb="be", form="base")
        return self._keep(word, "PRE" if is_before else "POST")

    def _worn(self, word: Word) -> None:
        if self.verb in _HAVING:
            self._keep(word, "POST", worn=True)
        elif "it" in word.meaning:
            self._add(word, "PREP", role="on")
            self._add(word, "IT")
        else:
            self._keep(word, "POST", worn=True)

    def _attached(self, word: Word) -> None:
        is_said = word.text.lower().startswith(("is ", "are "))
        is_finite = self.verb and self._last == "CARD" and is_said
        rest = takewhile(_is_in_clause, self.waiting[:-4:-1])
        is_verb = not self.verb and not any(each.kind == "VERB" for each in (rest if is_said else self.waiting[-3:]))
        if (is_finite or is_verb) and not self._asks():
            self._add(word, "VERB", verb="be", form="base")
            self.verb = "has"
        self._keep(word)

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

    def _prep(self, word: Word) -> None:
        following = self._ahead()
        if not self.done and word.meaning["role"] in ("with", "under", "answering"):
            self._add(word, "JOIN", join="when" if word.meaning["role"] == "answering" else "if")
            self.verb = "activate" if word.meaning["role"] == "answering" else "has"
            self._add(word, "VERB", verb=self.verb, form="base", there=True)
            if word.meaning["role"] == "under" and following and following.kind == "CARD":
                following.meaning["under"] = True
            return
        if following and following.kind == "VERB" and "the" not in following.meaning:
            form = following.meaning["form"]
            if (word.meaning["role"], form) in (("to", "base"), ("by", "gerund")) and (
                self._next(1) in _NOUN_STARTS
                or following.meaning["verb"] not in _NOUNS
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
            and verb in _NOUNS
            and "summon" in verb
        )
        following = self._ahead()
        if (adjective := _adjective(word)) and not word.meaning.get("finite") and self._is_adjective(is_marked):
            return self._trait(Word("TRAIT", word.text, word.span, adjective))
        if is_marked and form in ("past", "gerund") and self._next() in ("CARD", "KIND"):
            return None  # "the attacking Gemini Elf"
        if verb in _NOUNS and (is_marked or (self._last == "WH" and verb == "attack")) and form in ("base", "present"):
            return self._aspect(Word("ASPECT", word.text, word.span, {"aspect": _NOUNS[verb], **_way_of(word)}))
        is_past = (
            following
            and (following.meaning.get("form") == "past" or following.text == "hit")
            and "the" not in following.meaning
        )
        if following and is_past and (verb == "get" or (verb == "has" and not _adjective(following))):
            following.meaning |= {"passive": verb == "get" or word.text.lower() == "got", "finite": True}
            return None
        if (verb == "has" and self._next() == "BE") or (
            verb in ("get", "has") and following and following.meaning.get("as_a_verb") == "past"
        ):
            return None
        if form == "gerund" and self.verb and not word.meaning.get("finite"):
            return self._keep(word, "PURPOSE")
        if self.verb and self._last not in (*_LINKS, "MOMENT", "NOT") and self.verb in _HAVING:
            self._split_list()
        self.verb = verb
        self._keep(word)
        return self._add(word, "IT") if word.meaning.get("of_it") else None

    def _split_list(self) -> None:
        """In "A has Jinzo that attacks", "that" begins a clause."""
        if self._last == "IT" and self.done[-1].text.lower() == "that":
            that = self.done.pop()
            self._add(that, "COMMA")
            self._keep(that, nearest=True)

    def _is_adjective(self, is_marked: object) -> bool:
        if is_marked or self._last in ("VERB", "PURPOSE", "PREP", "ATTACHED", "OF"):
            return True
        if self._last in ("CARD", "KIND", "POST"):
            return bool(self.verb) or self._next() in ("", "VERB", "BE", "COMMA", "AND", "TRAIT")
        return self._last in ("AND", "COMMA") and self.verb in _HAVING


def _is_subject(player: Word) -> bool:
    """ "My opponent" before a name may only lack its apostrophe."""
    return player.text.lower() in ("i", "he", "she", "they", "b")


def _way_of(summon: Word) -> dict[str, Any]:
    """What "the Link Summon" says of its monster."""
    return {"method": summon.meaning.get("method", "")} if summon.meaning["verb"] == "special_summon" else {}


def _is_in_clause(word: Word) -> bool:
    return word.kind not in _LINKS


def _adjective(word: Word) -> dict[str, Any] | None:
    is_participle = word.kind == "VERB" and (word.meaning["form"] == "past" or word.text.lower() == "set")
    return dict(_ADJECTIVES[word.meaning["verb"]]) if is_participle and word.meaning["verb"] in _ADJECTIVES else None
