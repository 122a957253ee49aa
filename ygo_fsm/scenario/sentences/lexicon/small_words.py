"""Punctuation, players, prepositions, and the fillers that are passed over."""

from collections.abc import Iterator

from ygo_fsm.scenario.sentences.lexicon.words import PLAYERS, WHOSE, ZONE, Phrase, phrase_for_each

_FILLERS = (
    r"the|still|also|just|already|currently|legally|successfully|actually|really|even|ok|okay|so|please|own"
    r"|(?:in|during) (?:the|that|this) same battle|those|these|anyways|then again|obviously|btw|pls|hey"
    r"|(?:with|for|on) (?:its|his|her|a|the) second attack|wait (?:un)?till?|wait for"
    r"|left|remaining|copy of|copies of|exactly|at all|anyway|instead|here|ever|normally|first of all|question"
    r"|(?:tries|try|tried|trying|wants?|wanted|attempts?|attempted|decides?|decided|chooses?|proceeds?|going) to"
    r"|(?:would like|'d like) to|let 's say|say|suppose|assume|assuming|imagine|hi|hello|judge|thanks"
    r"|as (?:a |the |its )?(?:cost|tributes?|target)|for (?:the |its )cost|or not|as well|too|of them"
    r"|(?:in|at) (?:this|that) (?:case|situation|position)|in total|in the end|overall|as usual|manually|any ?more"
    r"|back|again(?= ,)|however|though|basically|quick question|for example|definitely|always|successful|in fact"
    r"|only(?= (?:have|has|had|got|controls?|holds?) )|(?:and|then) (?:nothing else happens|that 's it)"
    r"|both(?= (?:on|in|face|active|sent|be|get|gets|die|dies|activate|destroyed|resolve)| [.?])"
    r"|at the same time|simultaneously|automatically|properly(?! \w* ?summoned)|now that|for mana|for free|right"
    r"|together|only just|yet|either|correct|somehow|if so|in that case|by itself|on its own"
    r"|(?:is|are) (?:about|going) to|in order(?= to )|(?:go|goes|went) (?:ahead )?to(?= (?:activate|attack|summon) )"
)
_GROUNDS = (
    r"(?:, )?(?:even though|although|since|because|seeing as) (?:it|he|she) (?:is|'s) (?:just |only )?(?:an? )?"
    r"(?:unaffected|immune|vanilla|token|tuner|(?:normal|effect|flip|synchro|fusion|ritual|xyz|link)(?: monster)?"
    r"|(?:counter|continuous) trap|quick ?play)(?= [.,;?!]| $)"
)
"""Why the asker doubts, where that is only what a card is."""


def links() -> Iterator[Phrase]:
    yield Phrase(r"[,:]", "COMMA")
    yield Phrase(r"[.;?!]", "STOP")
    yield Phrase(r"and|&|plus|as well as|along with|but|so that|and also", "AND")
    yield Phrase(r"'s", "POSS")
    yield Phrase(r"of", "OF")
    yield Phrase(r"an?|any|some", "ARTICLE")
    yield Phrase(r"not|never|no longer", "NOT")


def players() -> Iterator[Phrase]:
    yield from phrase_for_each("PLAYER", "player", PLAYERS)
    yield Phrase(r"(?<=and )both(?: of them| monsters)?(?= (?:are|get|die) )", "PLAYER", {"player": "they"})
    yield Phrase(
        rf"(?!(?:his|her) (?:(?:flip )?(?:effect|atk|def|ability) |[.,;?!]|with |and |to |$)){WHOSE}(?! got )",
        "TRAIT",
        {"before": True},
    )
    yield Phrase(rf"{WHOSE} {ZONE}", "PILE")


def prepositions() -> Iterator[Phrase]:
    yield Phrase(r"(?:but|and) not with", "PREP", {"role": "beside"})
    yield Phrase(r"without", "PREP", {"role": "without"})
    yield Phrase(r"under|despite|in spite of|even with", "PREP", {"role": "under"})
    yield from phrase_for_each(
        "PREP",
        "role",
        {
            "with": "with|w|using|via|through|off|off of|thanks to|because of|due to",
            "by": "by",
            "to": "to",
            "for": "for",
        },
    )
    yield from phrase_for_each(
        "PREP", "role", {"on": "on|at|against|onto|into", "from": "from", "in": "in", "as": "as a"}
    )
    yield Phrase(r"in (?:response|reaction) to|as a response to", "PREP", {"role": "answering"})


def fillers() -> Iterator[Phrase]:
    yield Phrase(
        r"to (?:destroy|nuke|wipe|clear|blow up) (?:everything|the (?:whole |entire )?(?:field|board))", "FILLER"
    )
    yield Phrase(r"(?:by )?removing (?:a|its|the|one) (?:spell )?counter(?: from it)?", "FILLER")
    yield Phrase(_GROUNDS, "FILLER")
    yield Phrase(r"gets? to", "FILLER", {"if_wished": True})
    yield Phrase(_FILLERS, "FILLER")
    yield Phrase(r"[()\[\]\"*/]|(?:that|which) (?:is|are)", "FILLER")
