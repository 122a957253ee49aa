"""The phrases of the grammar. Each is a pattern over lower-case words, with its kind and its meaning.

The longest match wins, and of equals the first. A named group's text joins the meaning.
"""

from collections.abc import Iterator, Mapping

from ygo_fsm.scenario.sentences.lexicon import moments, nouns, openings, small_words, today, traits, verbs
from ygo_fsm.scenario.sentences.lexicon.words import Phrase


def phrases(own_moments: Mapping[str, str]) -> Iterator[Phrase]:
    """`own_moments` are a game's: from the states that it means to a pattern."""
    yield from today.phrases()
    yield from small_words.links()
    yield from small_words.players()
    yield from moments.phrases(own_moments)
    yield from openings.phrases()
    yield from verbs.phrases()
    yield from traits.phrases()
    yield from nouns.phrases()
    yield from small_words.prepositions()
    yield from small_words.fillers()
