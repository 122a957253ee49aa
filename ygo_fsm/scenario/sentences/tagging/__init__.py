"""Settles the words whose part in a sentence depends on their neighbours: "a", "set", "attack", "is", "to"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ygo_fsm.scenario.sentences.scanning import Word
from ygo_fsm.scenario.sentences.tagging.verbs import Tagger


def sentences(words: Sequence[Word]) -> Iterator[list[Word]]:
    """Each sentence's words, without its fillers and its stop."""
    sentence: list[Word] = []
    follows_the = False
    for word in words:
        if word.kind == "STOP":
            if tagged := Tagger(sentence, word.text == "?").run():
                yield tagged
            sentence = []
        elif word.kind != "FILLER":
            sentence.append(
                replace(word, meaning={**word.meaning, "the": True}) if follows_the and word.kind == "VERB" else word
            )
        follows_the = word.text.lower() == "the"
    if tagged := Tagger(sentence, False).run():
        yield tagged
