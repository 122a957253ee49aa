"""The phrases that say when a move is made."""

from collections.abc import Iterator, Mapping

from ygo_fsm.scenario.sentences.lexicon.words import (
    OWNER,
    PAST_TURN,
    THIS_TURN,
    WHO,
    WHOSE,
    Phrase,
    phrase_for_each,
)

_RELATIONS = {
    "respond": r"in response(?: to (?:that|this|it))?|as a response",
    "priority": r"(?:with|using|by|calling|retaining|claiming) (?:\w+ )?priority"
    r"|(?:call|retain|keep|use|hold|claim)(?:s|d|ed)? priority"
    rf"(?: to| and)?|before (?:a|{WHO}) (?:can |could |(?:gets|has) (?:a |the )?(?:chance )?to )?"
    r"(?:responds?|do(?:es)? anything|reacts?)",
    "first": r"first(?= [.,?!]| $| with | before )",
    "at_once": r"right away|immediately|straight away|at once",
    "chain": r"in (?:the same |that |the )?chain|before (?:it|that|this|the chain) resolves|on top(?: of (?:it|that))?",
    "after": r"(?:after|once|when) (?:that|this|it|the chain|that chain|everything|all that|they|both) "
    r"(?:has |have |is )?"
    r"(?:resolve[sd]?|finishe[sd]|done|over)|afterwards?"
    r"|after (?:that|this|resolution|the chain)|in a (?:new|separate) chain|on resolution",
    "later": r"later(?: on)?(?: (?:in )?(?:this|that|the|the same) turn)?",
    "then": r"then|next(?! turn)|subsequently",
    "now": r"now|right now|at (?:this|that) (?:point|moment|time)",
}


def phrases(moments: Mapping[str, str]) -> Iterator[Phrase]:
    yield from phrase_for_each("MOMENT", "relation", _RELATIONS)
    lead = r"(?:(?P<setting>it is|it 's|its|we are|we 're)(?: now| currently| still)? )?(?:(?:in|during|at|on|for) )?"
    which = rf"(?:(?:the|this|that|{WHOSE}) )?(?:same )?(?P<next>next |following )?"
    of_turn = rf"(?: of (?:the|this|that|(?P<whose_turn>{OWNER})) (?P<next_turn>next |following )?turn)?"
    for states, pattern in moments.items():
        yield Phrase(f"{lead}{which}(?:{pattern}){of_turn}", "MOMENT", {"at": states})
    yield Phrase(rf"{lead}(?:{WHOSE} )(?P<next_turn>next |following )?turn", "MOMENT")
    yield Phrase(rf"{lead}(?P<next_turn>(?:the )?(?:next|following) turn|the turn after|a turn later)", "MOMENT")
    yield Phrase(rf"{lead}(?:{THIS_TURN}|the same turn)", "MOMENT", {"same_turn": True})
    yield Phrase(PAST_TURN, "MOMENT", {"last_turn": True})
    yield Phrase(rf"{lead}turn (?P<turn>\d{{1,3}}|one|two)", "MOMENT")
    yield Phrase(rf"{lead}{which}(?:very )?first turn(?: of the (?:duel|game))?", "MOMENT", {"turn": "1"})
    yield Phrase(r"(?:at|in) (?P<at>[a-z0-9.]+_[a-z0-9_.]+)", "MOMENT")
    yield Phrase(
        r"(?:i|a) (?:go|goes|went|(?:am|'m|is) going) first|going first",
        "MOMENT",
        {"turn": "1", "setting": True, "by_me": True},
    )
    yield Phrase(r"again|(?:for )?a (?:second|third) time|once more|one more time", "MOMENT", {"again": True})
    times = r"(?:twice|more than once|(?:multiple|several|two|2) times)(?: (?:per|a|each|in (?:one|a|the same)) turn)?"
    yield Phrase(times, "MOMENT", {"again": True, "twice": True})
