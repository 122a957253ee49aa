"""Parses sentences into clauses: who does what, to which cards, and when."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from ygo_fsm.files.errors import InputError
from ygo_fsm.files.names import alike
from ygo_fsm.scenario.sentences import tagging
from ygo_fsm.scenario.sentences.errors import Span, Unreadable
from ygo_fsm.scenario.sentences.idiom import Idiom
from ygo_fsm.scenario.sentences.lexicon.words import ATTRIBUTES
from ygo_fsm.scenario.sentences.scanning import Scanner, Word

if TYPE_CHECKING:
    from lark import Lark, Tree

MAX_CHARACTERS = 2_000
MAX_PHRASES = 80
"""In one sentence."""
DESCRIBING = ("has", "controls", "holds", "be", None)
PLAIN_ANSWERS = ("Yes", "No", "Heads", "Tails")


@dataclass(eq=False)
class Thing:
    """A card as it is mentioned, or an `aspect` of one such as its effect."""

    span: Span
    name: str | None = None
    kind: str | None = None
    """What is said in place of a name: `monster`, `it`."""
    aspect: str | None = None
    traits: dict[str, Any] = field(default_factory=dict)

    @property
    def is_card(self) -> bool:
        return bool(self.name or self.kind)

    @property
    def is_a_copy(self) -> bool:
        """Whether it cannot be the card of that name which is already in play."""
        return "another" in self.traits or self.traits.get("zone") == "deck"

    def traits_but(self, *keys: str) -> dict[str, Any]:
        return {key: value for key, value in self.traits.items() if key not in keys}

    def without(self, *keys: str) -> "Thing":
        """A copy that lacks some traits."""
        return replace(self, traits=self.traits_but(*keys))


class Part(NamedTuple):
    role: str
    """The preposition or the verb that governs it; empty for the verb's own object."""
    thing: Thing | None = None
    player: str | None = None
    amount: Word | None = None


@dataclass(eq=False)
class Clause:
    span: Span
    join: str | None = None
    ask: str | None = None
    wh: str | None = None
    player: str | None = None
    subjects: list[Thing] = field(default_factory=list)
    verb: str | None = None
    passive: bool = False
    negated: bool = False
    parts: list[Part] = field(default_factory=list)
    purposes: list[str] = field(default_factory=list)
    when: dict[str, Any] = field(default_factory=dict)
    traits: dict[str, Any] = field(default_factory=dict)
    """What is said of no card in particular."""
    foreseen: list[Thing] = field(default_factory=list)
    """The cards of a clause that stands before this one in the text, and happens after it."""

    @property
    def is_question(self) -> bool:
        return bool(self.ask or self.wh)

    def things(self, *roles: str) -> list[Thing]:
        return [part.thing for part in self.parts if part.thing and (not roles or part.role in roles)]

    def drop(self, part: Part) -> None:
        """That very part, and no other that is equal to it."""
        self.parts = [each for each in self.parts if each is not part]


@cache
def _parser() -> "Lark":
    from lark import Lark

    return Lark(Path(__file__).with_name("grammar.lark").read_text("utf-8"), parser="earley", lexer="basic")


class Text:
    """A text's sentences, each a list of clauses. Raises Unreadable."""

    def __init__(
        self,
        text: str,
        idiom: Idiom,
        at_hand: Sequence[str] = (),
        own_names: Sequence[str] = (),
        only_moves: bool = False,
    ) -> None:
        self.text, self.idiom, self.only_moves = text, idiom, only_moves
        self.words: list[Word] = []
        if len(text) > MAX_CHARACTERS:
            cause = f"{len(text):,} characters are too many; a question may have up to {MAX_CHARACTERS:,}"
            raise Unreadable(cause, text, Span(MAX_CHARACTERS, len(text)))
        for word in Scanner(text, idiom, own_names).scan():
            self.words.append(word)
            if sum(each.kind == "UNKNOWN" for each in self.words) > 3:
                break
        self._name_cards(at_hand)
        self._refuse_later_words()
        self._refuse_unknown_words()
        self._repeat_zones()
        self._repeat_cards()
        self.sentences = [self._clauses(words) for words in tagging.sentences(self.words)]

    def refusal(self, cause: str, span: Span, suggestion: str | None = None) -> Unreadable:
        """Without a `suggestion` it gives the nearest sentence, unless that is the refused one. "" gives none."""
        if suggestion is None and (suggestion := self._nearest(span)) and suggestion in self.text:
            suggestion = None
        return Unreadable(cause, self.text, span, suggestion or None)

    def _name_cards(self, at_hand: Sequence[str]) -> None:
        names, cards = self.idiom.names, [word for word in self.words if word.kind == "CARD"]
        among = [*at_hand, *(word.meaning["name"] for word in cards if "name" in word.meaning)]
        sure = (names.meanings(word.meaning["part"], among) for word in cards if "part" in word.meaning)
        among += [found[0] for found in sure if len(found) == 1]
        for word in cards:
            before = self.words[self.words.index(word) - 1]
            if before.meaning.get("count") == 0 and len(names.meanings(word.meaning.get("part", ""), among)) > 1:
                word.kind, word.meaning = "KIND", {"kind": "monster"}  # "no Archfiends"
                continue
            said = word.meaning.pop("part", None) or word.meaning["name"]
            if said not in at_hand and self.text[word.span.start - 1] != '"' and names.playable_named(said):
                said = names.shadowed_by(said) or said
            if said in at_hand or not names.meanings(said, among):
                word.meaning["name"] = said
                continue
            if len(known := self.idiom.of_its_time(names.meanings(said, among))) == 1:
                said = known[0]
            try:
                word.meaning["name"] = names.find(said, among)
            except InputError as error:
                raise Unreadable(error.cause, self.text, word.span) from None

    def _refuse_later_words(self) -> None:
        names = self.idiom.names
        for word in self.words:
            if word.meaning.pop("today", None) and names.is_older:
                cause = f"{word.text[:40]!r} came later, and {self.idiom.rules.name} has no rules for it"
                raise Unreadable(f"{cause}; use {names.newcomers.rules}", self.text, word.span)

    def _repeat_zones(self) -> None:
        """As in "I have Sangan in my Graveyard, and B has Jinzo in his"."""
        zone = None
        for word in self.words:
            if word.meaning.pop("same_zone", None):
                if zone is None:
                    raise self.refusal("name the place", word.span)
                word.meaning["zone"] = zone
            zone = word.meaning.get("zone", zone)

    def _repeat_cards(self) -> None:
        """As in "I have used Ash. Can I use a second one?"."""
        names: list[str] = []
        for word in self.words:
            if word.kind == "COPY":
                if not names:
                    raise self.refusal("name the card", word.span)
                meaning = {"name": names[-1] if "latest" in word.meaning else max(names, key=names.count)}
                word.kind, word.meaning = "CARD", meaning if "same" in word.meaning else {**meaning, "another": True}
            elif word.kind == "CARD":
                names.append(word.meaning["name"])

    def _refuse_unknown_words(self) -> None:
        place = next((n for n, word in enumerate(self.words) if word.kind == "UNKNOWN"), None)
        if place is None:
            return
        span = self.words[place].span
        if not self.words[place].text[0].isupper() or place == 0:
            raise self.refusal(f"the word {self.words[place].text[:40]!r} is not understood", span)
        for word in self.words[place + 1 :]:
            if word.kind not in ("UNKNOWN", "CARD") or not word.text[0].isupper():
                break
            span = Span(span.start, word.span.end)
        if self.words[place - 1].kind == "CARD":
            span = Span(self.words[place - 1].span.start, span.end)
        said = self.text[span.start : span.end]
        guesses = alike(said, sorted(self.idiom.names.playable), 0.7)
        start, end = self._sentence_around(span)
        mended = guesses and f"{self.text[start : span.start]}{guesses[0].name}{self.text[span.end : end]}".strip()
        raise self.refusal(f"{said[:60]!r} is no card or word that is known", span, mended or None)

    def _sentence_around(self, span: Span) -> Span:
        stops = [word.span.end for word in self.words if word.kind == "STOP"]
        start = max((stop for stop in stops if stop <= span.start), default=0)
        return Span(start, min((stop for stop in stops if stop >= span.end), default=len(self.text)))

    def _nearest(self, span: Span) -> str | None:
        """The example that is most like the sentence, with its cards."""
        start, end = self._sentence_around(span)
        named = [word for word in self.words if word.kind == "CARD" and start <= word.span.start < end]
        cards = [*(word.meaning.get("name", word.text) for word in named), *self.idiom.example_cards]
        said = self.text[start:end].strip()
        fitting = [each for each in self.idiom.examples if each.endswith("?") == said.endswith("?")]
        if self.only_moves:
            fitting = [each for each in self.idiom.examples if not re.search(r"\?| (?:has|controls|is) ", each)]
        found = alike(said, [each.format(*cards) for each in fitting], 0, 1)
        return found[0].name if found else None

    def _clauses(self, words: list[Word]) -> list[Clause]:
        from lark import Token, UnexpectedInput

        whole = Span(words[0].span.start, words[-1].span.end)
        if len(words) > MAX_PHRASES:
            raise Unreadable("this sentence is too long; split it in two", self.text, whole)
        try:
            tree = _parser().parse("\n".join(word.kind for word in words))
        except UnexpectedInput as error:
            if error.line < 1:
                raise self.refusal("this sentence breaks off", words[-1].span) from None
            word = words[error.line - 1]
            raise self.refusal(f"{word.text[:40]!r} is not understood in this place", word.span) from None
        join, clauses = None, list[Clause]()
        for child in tree.children:
            if isinstance(child, Token):
                join = _word(child, words).meaning.get("join", join)
                continue
            clause, join = self._clause(child, words, join), None
            if clauses and _is_half(clauses[-1]) and clause.ask and not clause.wh:
                _complete(clause, clauses.pop())
            clauses.append(clause)
        return clauses

    def _clause(self, tree: "Tree[Any]", words: list[Word], join: str | None) -> Clause:
        from lark import Token

        own = [_word(token, words) for token in tree.scan_values(lambda value: isinstance(value, Token))]
        clause = Clause(Span(own[0].span.start, own[-1].span.end), join)
        role, last = "", None
        for child in tree.children:
            if not isinstance(child, Token):
                last = _thing(child, words)
                if clause.verb is None and not role and not clause.player:
                    clause.subjects.append(last)
                else:
                    clause.parts.append(Part(role, last))
                continue
            word = _word(child, words)
            if word.kind == "POST":
                bearer = last or (clause.subjects[-1] if "new" in word.meaning and clause.subjects else None)
                bearer = clause.subjects[-1] if "of_subject" in word.meaning and clause.subjects else bearer
                traits = bearer.traits if bearer and bearer.is_card and "summons" not in word.meaning else clause.traits
                if "destination" in word.meaning and "zone" in traits and "destination" not in traits:
                    # Of "from my Deck to my hand", a move needs the first place and a question the second.
                    traits |= word.meaning if clause.ask in ("does", "is") else {}
                else:
                    self._describe(traits, word)
            elif word.kind in ("PREP", "ATTACHED", "PURPOSE"):
                role = word.meaning.get("role") or word.meaning["verb"]
                role = "with" if word.text.lower() == "using" else role
                if "arrives" in word.meaning:
                    clause.traits["arrives"] = True
                clause.purposes += [role] if word.kind == "PURPOSE" and role != "with" else []
            elif word.kind in ("AND", "COMMA"):
                role = "" if clause.verb in DESCRIBING else role
            elif word.kind in ("AMOUNT", "NUMBER"):
                clause.parts.append(Part(role, amount=word))
            elif word.kind == "PLAYER" and (clause.player or clause.verb or clause.subjects) and not clause.wh:
                clause.parts.append(Part(role, player=word.meaning["player"]))
            else:
                self._mark(clause, word)
                if word.kind in ("VERB", "ASK"):
                    role, last = "", None
        clause.passive |= clause.ask == "is" and any(word.meaning.get("form") == "past" for word in own)
        is_bare = join and not (clause.player or clause.subjects or clause.things(""))
        clause.passive |= bool(is_bare) and own[0].meaning.get("form") == "past"  # "when Tributed for Jinzo"
        return clause

    def _describe(self, traits: dict[str, Any], word: Word) -> None:
        for key, value in word.meaning.items():
            is_vaguer = (key, value) == ("position", "face_up") and key in traits
            if traits.get(key, value) != value and not (is_vaguer or traits[key] == "face_up"):
                raise self.refusal(f"{word.text!r} goes against what is said just before it", word.span)
            if not is_vaguer:
                traits[key] = value

    def _mark(self, clause: Clause, word: Word) -> None:
        meaning = word.meaning
        if word.kind == "MOMENT":
            if "at" in meaning and "at" in clause.when and "damage_step" not in (meaning["at"], clause.when["at"]):
                raise self.refusal("this names a second moment for one move", word.span)
            clause.when |= {
                key: value for key, value in meaning.items() if value != "damage_step" or key not in clause.when
            }
        elif word.kind == "PLAYER":
            clause.player = meaning["player"]
            clause.traits |= {"zone": meaning["zone"]} if "zone" in meaning else {}
        elif word.kind == "VERB":
            if clause.verb not in (None, "be", "has"):
                raise self.refusal(f"{word.text!r} is not understood in this place", word.span)
            clause.verb, clause.passive = meaning["verb"], meaning.get("passive", False)
            clause.traits |= {
                key: meaning[key]
                for key in (
                    "chance",
                    "called",
                    "there",
                    "anyone",
                    "by_battle",
                    "or_use",
                    "method",
                    "combines",
                    "has_tributes",
                )
                if key in meaning
            }
        elif word.kind == "NOT":
            clause.negated = True
        elif word.kind == "WH":
            clause.wh = meaning["wh"]
        else:
            clause.ask = meaning["ask"]


def _is_half(clause: Clause) -> bool:
    """Whether it is only the start of a question, as "how much damage" is."""
    return clause.wh in ("when", "what", "where", "why") and not (clause.ask or clause.verb)


def _complete(clause: Clause, start: Clause) -> None:
    clause.wh, clause.join, clause.span = start.wh, start.join, Span(start.span.start, clause.span.end)
    clause.parts += [*start.parts, *(Part("", each) for each in start.subjects)]
    clause.when = start.when | clause.when


def _word(token: Any, words: list[Word]) -> Word:
    word: Word = words[token.line - 1]
    return word


def _thing(tree: "Tree[Any]", words: list[Word]) -> Thing:
    own = [_word(child, words) for child in tree.children if isinstance(child, str)]
    inner = [_thing(child, words) for child in tree.children if not isinstance(child, str)]
    thing = inner[0] if inner else Thing(own[0].span)
    thing.span = Span(own[0].span.start, max(own[-1].span.end, thing.span.end))
    for word in own:
        meaning = dict(word.meaning)
        thing.name = meaning.pop("name", thing.name)
        thing.kind = "it" if word.kind == "IT" else meaning.pop("kind", thing.kind)
        thing.aspect = meaning.pop("aspect", thing.aspect)
        thing.traits |= {key: value for key, value in meaning.items() if key not in ("before", "join", "the")}
    return as_monster(thing) if thing.traits.keys() & {"owner", "count", "zone", "position"} else thing


def as_monster(thing: Thing) -> Thing:
    """A Type or an Attribute that stands for a monster: "my Dragon", "4 DARKs"."""
    word = thing.traits.get("word", "")
    if thing.kind != "word" or word in PLAIN_ANSWERS:
        return thing
    trait = {"attribute": word.upper()} if re.fullmatch(ATTRIBUTES, word.lower()) else {"type": word}
    return replace(thing, kind="monster", traits=thing.traits_but("word") | trait)
