"""Players, cards and what describes them. A card's name may turn out to be a verb."""

from dataclasses import replace
from itertools import takewhile

from ygo_fsm.scenario.sentences.scanning import Word
from ygo_fsm.scenario.sentences.tagging.cursor import (
    HAVING,
    HEADS,
    NOUN_STARTS,
    NOUNS,
    Cursor,
    as_adjective,
    is_in_clause,
)

_HISTORY = frozenset({"normal_summoned", "nothing", "summons"})


class NounTagger(Cursor):
    def _article(self, word: Word) -> None:
        following = self._ahead()
        is_noun = following is not None and (following.kind in NOUN_STARTS or as_adjective(following) is not None)
        if following and not _HISTORY.isdisjoint(following.meaning) and "new" not in following.meaning:
            is_noun = self._next(1) in HEADS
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
        return bool(self.verb and word and word.meaning.get("verb") in NOUNS and word.meaning["form"] == "base")

    def _is_verb_card(self) -> bool:
        """As in "B MSTs it"."""
        return (
            self._next() == "CARD"
            and self._next(1) in ("CARD", "IT", "TRAIT", "ARTICLE", "KIND", "COMMA", "MOMENT", "")
            and not self.verb
            and not any(word.kind in ("VERB", "BE") for word in takewhile(is_in_clause, self.waiting[:-5:-1]))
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
        clause = takewhile(is_in_clause, reversed(self.waiting))
        verbs = [each for each in clause if each.kind in ("VERB", "BE") and "the" not in each.meaning]
        verbs = [each for each in verbs if each.meaning.get("form") != "gerund" and as_adjective(each) is None]
        if card and card.text.endswith("s"):  # "Strikes my Link Summon"
            verbs = [each for each in verbs if each.meaning.get("verb") not in NOUNS or each.meaning["form"] != "base"]
        return not (verbs or self.verb) and (self._last == "ASK" or self._at_start)

    def _use_card(self, card: Word) -> None:
        self._add(card, "VERB", verb="activate", form="base")
        self.verb = "activate"
        self._keep(card)
        following = self._ahead()
        if following and (following.kind in NOUN_STARTS or "the" in following.meaning):
            self._add(card, "PREP", role="on")

    def _sized(self, word: Word) -> None:
        """ "A Link-2", "a Rank 4" or "an Xyz"."""
        subkind = word.meaning.get("subkind") or ("xyz" if word.text.lower().startswith("rank") else "link")
        meaning = {"kind": "monster", "subkind": subkind, "indefinite": self.after_article}
        self._keep(replace(word, meaning=word.meaning | meaning), "KIND")

    def _suffered(self, card: Word) -> None:
        """ "It gets Ashed"."""
        self.verb = "target"
        self._add(card, "VERB", verb="target", form="past", passive=True)
        self._add(card, "PREP", role="by")
        self._keep(card)

    def _card(self, word: Word) -> None:
        if word.meaning.get("as_a_verb") == "past" and self.done and self.done[-1].text.lower() == "she":
            self.done[-1] = replace(self.done[-1], kind="IT", meaning={})
        if word.meaning.get("as_a_verb") == "past" and self._last in ("CARD", "IT", "KIND", "ASPECT", "POST"):
            return self._suffered(word)
        is_next_move = self._at_start or (self._last == "MOMENT" and "relation" in self.done[-1].meaning)
        follows_before = self._last == "JOIN" and self._next() in ("", "COMMA")
        following = self._ahead()
        has_an_object = self._last == "AND" and following and following.meaning.keys() == {"before", "owner"}
        is_a_verb = is_next_move and ("as_a_verb" in word.meaning or has_an_object)
        if self.done and ((is_next_move and self._next() == "IT") or follows_before or is_a_verb):
            self._begin_clause(word)
            return self._use_card(word)
        return self._keep(word)

    def _pile(self, word: Word) -> None:
        if self._at_start or self._last == "ASK":
            self.verb = None
            self._keep(word, "PLAYER", player=word.meaning["owner"])
        else:
            self._keep(word, "POST")

    def _its(self, word: Word) -> None:
        self._keep(word, "IT", possessive=True)
        self._add(word, "POSS")

    def _it(self, word: Word) -> None:
        if word.meaning.get("itself") and self._last == "CARD" and self.verb:
            return  # "targets Tsukuyomi herself"
        if word.text.lower() not in ("that", "this") or self._next() not in ("CARD", "ASPECT"):
            following = self._ahead()
            if word.text.lower() in ("that", "this") and following and following.meaning.get("verb") in NOUNS:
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
        follows_noun = self._last in (*HEADS, "POST") and not self.after_article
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
        if self.verb in HAVING:
            self._keep(word, "POST", worn=True)
        elif "it" in word.meaning:
            self._add(word, "PREP", role="on")
            self._add(word, "IT")
        else:
            self._keep(word, "POST", worn=True)

    def _attached(self, word: Word) -> None:
        is_said = word.text.lower().startswith(("is ", "are "))
        is_finite = self.verb and self._last == "CARD" and is_said
        rest = takewhile(is_in_clause, self.waiting[:-4:-1])
        is_verb = not self.verb and not any(each.kind == "VERB" for each in (rest if is_said else self.waiting[-3:]))
        if (is_finite or is_verb) and not self._asks():
            self._add(word, "VERB", verb="be", form="base")
            self.verb = "has"
        self._keep(word)


def _is_subject(player: Word) -> bool:
    """ "My opponent" before a name may only lack its apostrophe."""
    return player.text.lower() in ("i", "he", "she", "they", "b")
