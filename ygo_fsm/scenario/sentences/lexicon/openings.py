"""The phrases that open a question or join two clauses, and the auxiliary verbs."""

from collections.abc import Iterator

from ygo_fsm.scenario.sentences.lexicon.words import ITS_TURN, THEIR, WHO, Phrase, phrase_for_each

_QUESTIONS = {
    "happens": r"what (?:happens|happened|will happen|would happen|occurs|is the (?:result|outcome|ruling))"
    r"(?: next| now| then)?"
    r"|how (?:does|do|will|would) (?:this|that|it|the chain|the stack|the battle|they|everything) (?:all )?"
    r"(?:resolve|work|play out|go|end|turn out)|what now|then what"
    r"|who wins (?:the|this|that) (?:battle|fight)|what does the (?:board|field) look like",
    "order": r"(?:in )?(?:what|which) (?:is the )?(?:chain )?order(?: of the chain| (?:do|does|will) "
    r"(?:they|the effects|the triggers|the chain|these) (?:resolve|activate|go on the (?:chain|stack)))?"
    r"|(?:which|what|whose)(?: effect| one| card| trigger)? (?:resolves|goes|activates|is chain link 1)(?: first)?"
    r"|who (?:searches|summons|resolves|goes) first"
    r"|how is the chain (?:built|ordered|formed)",
    "winner": r"who (?:wins|won|loses|will win)(?: the (?:duel|game))?",
    "tie": r"(?:is (?:it|this|that|the (?:duel|game))|does (?:it|the duel|the game) end in) a (?:draw|tie)",
    "controller": r"who (?:controls|keeps|gets|has|will control|ends up with)(?: control of)?|whose side",
    "priority": r"who (?:has|gets|holds) priority|(?:does|do) (?:anyone|anybody|players) (?:get|have) priority"
    r"|who (?:may|can|gets to) (?:act|respond) first",
    "who": r"who|which player",
    "where": r"where",
    "why": r"why",
    "strength": r"how (?:big|strong)(?= (?:is|'s) (?![^.;?!]*(?:atk|def|attack|damage)\b))",
    "what": r"what|how (?:much|many|high|big|strong)|which",
}


def phrases() -> Iterator[Phrase]:
    yield from phrase_for_each("WH", "wh", _QUESTIONS)
    yield Phrase(r"(?:what|how) about", "WH", {"wh": "happens"})
    yield from phrase_for_each("JOIN", "join", {"when": "when|whenever|as soon as|as|upon", "after": "after|once"})
    yield from phrase_for_each(
        "JOIN",
        "join",
        {
            "if": "if|what if|while|whilst|where(?= (?:i|my) )|since|because|given|although|even though|even if",
            "before": "before",
        },
    )
    yield Phrase(r"can|may|could|is it (?:legal|possible|allowed|ok|okay)(?: for)?", "ASK", {"ask": "can"})
    yield Phrase(
        r"is (?:that|this|it) (?:legal|allowed|possible|ok|okay|a legal (?:play|move))(?= [.?!]| $)",
        "ASK",
        {"ask": "that"},
    )
    yield Phrase(rf"can (?:a|{WHO}) do (?:that|this|so)|does (?:that|this) work", "ASK", {"ask": "that"})
    yield Phrase(
        r"(?:allowed|able|permitted) to|(?:a )?(?:legal|valid) target (?:for|of)(?P<aimed>)", "MODAL", {"ask": "can"}
    )
    yield Phrase(r"must|(?:have|has|need|needs|forced|required|obliged) to", "MODAL", {"ask": "must"})
    yield Phrase(r"do|does|did|will|would|should|'ll", "DO")
    yield Phrase(r"is|are|am|be|been|being|'m|'re", "BE")
    yield Phrase(r"was|were", "BE", {"past": True})
    yield Phrase(rf"(?:do|does) (?P<who>a|{WHO}) (?:have|get) priority to", "ASK", {"ask": "can", "priority": True})
    yield Phrase(
        rf"(?:do|does) (?P<who>a|{WHO}) (?:still )?get (?:a chance )?to(?= (?:use|activate|attack|respond|chain) )",
        "ASK",
        {"ask": "can"},
    )
    yield Phrase(
        rf"(?:do|does) (?P<who>a|{WHO}) (?:still )?(?:get|have) "
        rf"(?:another|a second|{THEIR}) normal summon(?: back| left)?",
        "ASK",
        {"ask": "can", "does": "normal_summon"},
    )
    yield Phrase(
        rf"(?:do|does) (?P<who>a|{WHO}) (?:still )?have (?:enough )?(?:room|space) for",
        "ASK",
        {"ask": "can", "does": "play"},
    )
    yield Phrase(r"(?:is|will) there(?: be)?", "ASK", {"ask": "does", "there": True})
    yield Phrase(rf"{ITS_TURN}(?: in which)?(?= (?:a|{WHO}) )", "JOIN", {"join": "after"})
