"""The phrases of the grammar. Each is a pattern over lower-case words, with its kind and its meaning.

The longest match wins, and of equals the first. A named group's text joins the meaning.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from ygo_fsm.scenario.sentences.verbs import verb_forms

NUMBER_WORDS = {
    word: n
    for n, word in enumerate(["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"])
}
ORDINALS = {"first": 1, "1st": 1, "second": 2, "2nd": 2, "third": 3, "3rd": 3, "fourth": 4, "4th": 4}
LATER_ORDINALS = {"fifth": 5, "5th": 5, "sixth": 6, "6th": 6}
PLAYERS = {
    "A": r"player (?:a|1|one)|p1|alice",
    "B": r"(?:player )?b|player (?:2|two)|p2|bob",
    "me": r"i|me|myself|you",
    "opponent": r"(?:my|your) (?:opponent|opp|oppo|friend)",
    "other": r"(?:the |his |her |their |an )?(?:opponent|opp|other player|defending player|defender)",
    "turn player": r"(?:the )?(?:turn|active|attacking) player",
    "other than turn player": r"(?:the )?non ?(?:turn|active) player",
    "they": r"he|she|they|him",
    "both": r"both players|each player|we(?: both| each)?|either player|any ?(?:one|body)"
    r"|(?:my opponent and i|a and b)(?: both| each)?",
}
OWNERS = {"my": "me", "your": "me", "his": "they", "her": "they", "their": "they", "a": "A"}
ZONES = {
    "hand": r"hands?",
    "graveyard": r"grave ?yards?|grave|gy|yard",
    "extra": r"(?:extra|fusion) deck|extra",
    "deck": r"(?:main )?deck|library",
    "field": r"side of the (?:field|board)|field|board|battlefield|play|side|back ?row"
    r"|(?:(?:main )?monster|spell(?:/| and | & )trap|s/t)(?: card)? zones?",
    "scales": r"pendulum zones?|(?:pendulum )?scales|p ?zones?",
    "banished": r"exile|banished (?:zone|pile)|rfg(?: zone| pile)?",
}
ATTRIBUTES = "light|dark|earth|water|fire|wind"
TYPES = (
    "aqua|beast warrior|winged beast|beast|dinosaur|dragon|fairy|fiend|fish|insect|machine|plant|psychic|pyro|reptile"
    "|rock|sea serpent|spellcaster|thunder|warrior|zombie|cyberse|wyrm"
)

_WHO = "|".join(PLAYERS.values())
OWNER = rf"(?:a|{_WHO}) 's|my|your|his|her|their|(?:my |the )?opponents"
_WHOSE = rf"(?P<owner>{OWNER})(?: own)?"
_THE = rf"(?:(?:the|its owner 's|the owner 's|{_WHOSE}) )?"
NUMBER = rf"\d{{1,7}}|{'|'.join(NUMBER_WORDS)}"
_ZONE = f"(?P<zone>{'|'.join(ZONES.values())})"
_LIFE = r"lp|life ?points?|life(?: total)?"
_WAS = r"(?:(?:that|which) )?(?:(?:was|were|is|are|has been|had been) )?"
THIS_TURN = r"(?:earlier )?(?:(?:in|during) )?(?:this|that|(?:the|this|that) same) turn"
_PAST_TURN = r"(?:since |from |on |in |during )?(?:(?:the|my|his|her|their|an?) )?(?:last|previous|earlier) turn"
_NOT_AN_EVENT = r"(?<!\bis )(?<!'s )(?<!\bbe )(?<!\bgets )(?<!\bget )(?<!\bare )"
_ITS_TURN = r"(?:(?:in|on|during) )?the (?:same )?turn(?: that)?"
_BROUGHT = r"(?:(?:normal |special )?summon(?:ed)?|cast|play(?:ed)?)"
_NOT_A_VERB = r"(?<!\bi )(?<!\bhe )(?<!\bshe )(?<!\bb )(?<!\bopponent )(?<!\bopp )(?<!\bhave )(?<!'ve )"
_THEIR = r"(?:my|his|her|their|its|the|a)"


class Phrase(NamedTuple):
    pattern: str
    kind: str
    meaning: Mapping[str, Any] = {}


def _each(kind: str, key: str, patterns: Mapping[Any, str]) -> Iterator[Phrase]:
    return (Phrase(pattern, kind, {key: value}) for value, pattern in patterns.items())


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
_TRAITS: list[tuple[str, dict[str, Any]]] = [
    (r"(?:in )?face ?down(?: (?:in )?(?:defen[sc]e|def)(?: position| mode)?)?|f/d|fd", {"position": "set"}),
    (r"(?:in|to|into) face ?down(?: defen[sc]e)?(?: position| mode)?", {"position": "set"}),
    (r"(?:in|to|into) (?:face ?up )?(?:attack|atk)(?: position| mode)?", {"position": "attack"}),
    (r"(?:face ?up )?(?:attack|atk) (?:position|mode)", {"position": "attack"}),
    (r"(?:in|to|into) (?:face ?up )?(?:defen[sc]e|def)(?: position| mode)?", {"position": "defense"}),
    (r"(?:face ?up )?(?:defen[sc]e|def) (?:position|mode)|defending", {"position": "defense"}),
    (r"face ?up|active|in effect|up", {"position": "face_up"}),
    (rf"(?:in|on|from|out of|inside) {_THE}{_ZONE}", {}),
    (rf"on (?:the )?top of {_THE}{_ZONE}", {"top": True}),
    (rf"(?:back )?(?:to|into|onto) (?:the top of |the bottom of )?{_THE}{_ZONE}", {"destination": True}),
    (r"out", {"zone": "field"}),
    (r"in (?:mine|his|hers|theirs|yours)(?= [.,;?!]| and | $)", {"same_zone": True}),
    (r"back to (?:him|her|me|them|its owner|(?:my|the) opponent|[ab])|to its (?:original )?owner", {"home": True}),
    (r"(?:a )?mandatory(?: trigger)?(?: effect)?|compulsory(?= [?])|forced(?! to)", {"forced": True}),
    (r"(?:an )?optional(?: trigger)?(?: effect)?", {"forced": False}),
    (rf"{_ITS_TURN} (?:(?:a|{_WHO}) set it|it (?:was|is) set)", {"new": True, "position": "set"}),
    (rf"{_ITS_TURN} (?:(?:a|{_WHO}) {_BROUGHT} it|it (?:was|is) {_BROUGHT})", {"new": True}),
    (rf"(?:a|{_WHO}) just set(?= [.,;?!]| $)", {"new": True, "position": "set"}),
    (rf"(?:a|{_WHO}) just {_BROUGHT}(?= [.,;?!]| $)", {"new": True}),
    (
        rf"{_NOT_A_VERB}{_WAS}(?:just|newly|freshly) (?:normal |special )?(?:summoned|cast|played)(?: this turn)?",
        {"new": True},
    ),
    (rf"{_WAS}(?:special summoned|summoned|cast|played) {THIS_TURN}|summoning sick", {"new": True}),
    (rf"(?:that |which )(?:a|{_WHO}) (?:just )?(?:summoned|cast|played) {THIS_TURN}", {"new": True}),
    (rf"{_WAS}normal summoned {THIS_TURN}", {"new": True, "normal_summoned": True}),
    (rf"{_WAS}(?:just )?set {THIS_TURN}|(?:newly|freshly) set|was just set", {"new": True, "position": "set"}),
    (rf"(?:that |which )(?:a|{_WHO}) (?:just )?set {THIS_TURN}", {"new": True, "position": "set"}),
    (rf"{_WAS}set {_PAST_TURN}|(?:that |which )(?:a|{_WHO}) set {_PAST_TURN}", {"position": "set"}),
    (rf"{_WAS}(?:normal |special )?(?:summoned|cast|played) {_PAST_TURN}", {"zone": "field"}),
    (
        rf"{_WAS}(?:properly|correctly) (?:special |synchro |fusion |ritual )?summoned(?: first| before| earlier)?",
        {"proper": True},
    ),
    (rf"{_WAS}(?:special |synchro |fusion |ritual )?summoned properly", {"proper": True}),
    (
        rf"{_WAS}(?:(?:not|never) (?:been )?properly |improperly )(?:special |synchro |fusion |ritual )?summoned"
        rf"|{_WAS}(?:not|never) (?:special )?summoned properly|(?:that |which )?was never (?:special )?summoned",
        {"proper": False},
    ),
    (
        rf"(?:(?:that|which) )?(?:(?:has |had )?already attacked(?: {THIS_TURN})?|(?:has |had )?attacked "
        rf"(?:already|{THIS_TURN})|has attacked)(?= [.,;?!)]| and | but | $)",
        {"attacked": True},
    ),
    (
        rf"(?:(?:that|which) )?(?:has |had )?(?:already )?used its (?:(?P<used>{'|'.join(ORDINALS)}) )?effect"
        rf"(?: already)?(?: {THIS_TURN})?(?= [.,;?!)]| and | but | $)",
        {"used": "first"},
    ),
    (
        rf"(?:whose|with its|'s) (?:(?P<used>{'|'.join(ORDINALS)}) )?effect (?:was |has been |has already been |is )?"
        rf"(?:already )?used(?: already)?(?: {THIS_TURN})?(?= [.,;?!)]| and | but | $)",
        {"used": "first"},
    ),
    (
        rf"(?:has |have |had )?(?:already )?(?:used (?:up )?{_THEIR} normal summon|normal summoned(?: or set)?"
        rf"(?: a monster| once)?(?= [.,;?!]| and | but | this| already))(?: already)?(?: {THIS_TURN}| for the turn)?",
        {"normal_summoned": True},
    ),
    (
        rf"(?:has |have )not (?:yet )?(?:used {_THEIR} normal summon|normal summoned|attacked)"
        rf"(?: yet)?(?: {THIS_TURN})?",
        {"nothing": True},
    ),
    (
        rf"(?:with|that has|which has|holding) (?P<counters>an?|its|no|{NUMBER}) "
        r"(?:(?P<counter>\S+) )?counters?(?: on it)?",
        {},
    ),
    (r"without (?:a |its |any )?(?:\S+ )?counters?", {"counters": "no"}),
    (r"(?:with |of )?(?P<atk>\d{1,5}) (?:atk|attack)(?: points)?(?: and (?P<def>\d{1,5}) (?:def|defen[sc]e))?", {}),
    (r"(?:with |of )?(?P<def>\d{1,5}) (?:def|defen[sc]e)(?: points)?", {}),
    (r"(?:with )?(?P<atk>\d{1,5})/(?P<def>\d{1,5})", {}),
    (r"(?:level|lv) (?P<level>\d{1,2})|(?P<stars>\d{1,2}) star", {}),
    (rf"(?P<attribute>{ATTRIBUTES})(?: attribute)?(?= (?:and|or|monsters?|in|{TYPES}|[.,]) )", {}),
    (rf"(?P<type>{TYPES})(?: type)?(?= monsters? )|(?P<typed>{TYPES}) type", {}),
    (r"tuner(?= monster)", {"tuner": True}),
    (r"normal(?= monster)|vanilla(?= monster)|non tuner", {"nothing": True}),
    (
        r"both(?: of)?(?! (?:on|in|face|active|be|gets?|die|destroyed|sent|activate|resolve|[.?]) )",
        {"count": 2, "before": True},
    ),
    (r"with(?:out| no) (?:a |any )?(?:tributes?|tributing|sacrifices?)(?: anything| a monster)?", {"no_tribute": True}),
    (r"(?:while|when) (?:it is |it 's )?(?:face ?down|set)(?= [.,;?!]| $)", {"position": "set", "of_subject": True}),
    (r"untapped", {"tapped": False}),
    (r"another|a second|a new|other|more(?! than)", {"another": True}),
    (r"only(?! (?:have|has|had|got|controls?|holds?) )|alone|lone|sole|and nothing else", {"only": True}),
    (rf"owned by (?P<owned>a|{_WHO})", {}),
]
_RELATIONS = {
    "respond": r"in response(?: to (?:that|this|it))?|as a response",
    "priority": r"(?:with|using|by|calling|retaining|claiming) (?:\w+ )?priority"
    r"|(?:call|retain|keep|use|hold|claim)(?:s|d|ed)? priority"
    rf"(?: to| and)?|before (?:a|{_WHO}) (?:can |could |(?:gets|has) (?:a |the )?(?:chance )?to )?"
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
_ASPECTS = {
    "effect": r"(?:(?P<purpose>flip|ignition|trigger|triggered|quick|activated|monster|draw|search|discard|banish"
    r"|removal|negation|negate|destruction|burn|summoning|revival|graveyard|gy|grave|floating) )?(?:effects?|ability)",
    "activation": r"activation",
    "atk": r"(?:current |final )?(?:atk|attack (?:points|value|power)|power)",
    "def": r"(?:current |final )?(?:def|defen[sc]e(?: points)?|toughness)",
    "stats": r"stats|size|atk(?:/| and )def|power and toughness",
    "level": r"level",
    "speed": r"(?:spell )?speed",
    "position": r"(?:battle )?positions?",
    "life": _LIFE,
    "damage": r"(?:battle |combat |effect |piercing )?damage",
    "counters": r"(?:spell |\+1/\+1 |loyalty )counters?|counters(?= (?:does|do|are|is|on|will) )|loyalty"
    r"|(?<=\ba )counter(?! trap)|(?<=its )counter|(?<=the )counter(?! trap)",
    "replay": r"(?:attack |battle )?replay",
    "control": r"control(?= of )",
}
_KINDS = {
    "monster": r"monsters?|creatures?|vanilla|beater|guys?",
    "spell": r"(?:spell|magic)(?: cards?)?|spells",
    "quick_play": r"quick ?plays?(?: spells?)?(?: cards?)?",
    "normal_spell": r"normal spells?(?: cards?)?",
    "trap": r"(?:normal )?traps?(?: cards?)?",
    "backrow": r"(?:spells?(?:/| or | and )traps?|s/t)(?: cards?)?|back ?rows?",
    "card": r"cards?|something|anything",
    "token": r"tokens?|goats?(?! tokens?)",
    "land": r"lands?",
    "attacker": r"attacker|attacking (?:monster|creature)",
    "attacked": r"attack target|(?:attacked|defending) monster|blocker",
    "equipped": r"(?:equipped|stolen|revived|summoned|targeted|enchanted) (?:monster|creature)",
}


def phrases(moments: Mapping[str, str]) -> Iterator[Phrase]:
    """`moments` are a game's own: from the states that it means to a pattern."""
    yield Phrase(r"[,:]", "COMMA")
    yield Phrase(r"[.;?!]", "STOP")
    yield Phrase(r"and|&|plus|as well as|along with|but|so that|and also", "AND")
    yield Phrase(r"'s", "POSS")
    yield Phrase(r"of", "OF")
    yield Phrase(r"an?|any|some", "ARTICLE")
    yield Phrase(r"not|never|no longer", "NOT")
    yield from _each("PLAYER", "player", PLAYERS)
    yield Phrase(r"(?<=and )both(?: of them| monsters)?(?= (?:are|get|die) )", "PLAYER", {"player": "they"})
    yield Phrase(
        rf"(?!(?:his|her) (?:(?:flip )?(?:effect|atk|def|ability) |[.,;?!]|with |and |to |$)){_WHOSE}(?! got )",
        "TRAIT",
        {"before": True},
    )
    yield Phrase(rf"{_WHOSE} {_ZONE}", "PILE")
    yield from _each("MOMENT", "relation", _RELATIONS)
    yield from _moments(moments)
    yield from _each("WH", "wh", _QUESTIONS)
    yield Phrase(r"(?:what|how) about", "WH", {"wh": "happens"})
    yield from _each("JOIN", "join", {"when": "when|whenever|as soon as|as|upon", "after": "after|once"})
    yield from _each(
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
    yield Phrase(rf"can (?:a|{_WHO}) do (?:that|this|so)|does (?:that|this) work", "ASK", {"ask": "that"})
    yield Phrase(
        r"(?:allowed|able|permitted) to|(?:a )?(?:legal|valid) target (?:for|of)(?P<aimed>)", "MODAL", {"ask": "can"}
    )
    yield Phrase(r"must|(?:have|has|need|needs|forced|required|obliged) to", "MODAL", {"ask": "must"})
    yield Phrase(r"do|does|did|will|would|should|'ll", "DO")
    yield Phrase(r"is|are|am|be|been|being|'m|'re", "BE")
    yield Phrase(r"was|were", "BE", {"past": True})
    yield Phrase(rf"(?:do|does) (?P<who>a|{_WHO}) (?:have|get) priority to", "ASK", {"ask": "can", "priority": True})
    yield Phrase(
        r"(?:i|a) (?:go|goes|went|(?:am|'m|is) going) first|going first",
        "MOMENT",
        {"turn": "1", "setting": True, "by_me": True},
    )
    yield Phrase(
        rf"(?:do|does) (?P<who>a|{_WHO}) (?:still )?get (?:a chance )?to(?= (?:use|activate|attack|respond|chain) )",
        "ASK",
        {"ask": "can"},
    )
    yield Phrase(
        rf"(?:do|does) (?P<who>a|{_WHO}) (?:still )?(?:get|have) "
        rf"(?:another|a second|{_THEIR}) normal summon(?: back| left)?",
        "ASK",
        {"ask": "can", "does": "normal_summon"},
    )
    yield Phrase(
        rf"(?:do|does) (?P<who>a|{_WHO}) (?:still )?have (?:enough )?(?:room|space) for",
        "ASK",
        {"ask": "can", "does": "play"},
    )
    yield Phrase(rf"{_ITS_TURN}(?: in which)?(?= (?:a|{_WHO}) )", "JOIN", {"join": "after"})
    link = r"(?:chain link|cl) ?{}(?: is| :)?"
    yield Phrase(link.format(1), "VERB", {"verb": "activate", "form": "base", "anyone": True})
    yield Phrase(link.format("[2-9]"), "VERB", {"verb": "chain", "form": "base", "anyone": True})
    yield Phrase(
        r"to (?:destroy|nuke|wipe|clear|blow up) (?:everything|the (?:whole |entire )?(?:field|board))", "FILLER"
    )
    yield Phrase(r"(?:are|is) (?:all )?(?:full|occupied)", "FULL")
    yield Phrase(
        r"the other one|the other(?= [.,;?!]| with )|one of (?:them|those)",
        "KIND",
        {"kind": "monster", "another": True, "indefinite": True},
    )
    yield Phrase(
        rf"(?:(?:that|which) )?(?:a|{_WHO}) (?:took|stole|revived|brought back) (?:with|via|using)",
        "ATTACHED",
        {"role": "wearing"},
    )
    yield Phrase(r"there (?:is|are|'s)", "VERB", {"verb": "has", "form": "present", "there": True})
    yield Phrase(r"(?:is|will) there(?: be)?", "ASK", {"ask": "does", "there": True})
    yield Phrase(r"'ve(?: got)?|'s got|(?:has|have) got", "VERB", {"verb": "has", "form": "present"})
    yield Phrase(
        rf"(?:ends?|ended|ending|pass(?:es|ed)?|finish(?:es)?) (?:{_THEIR} )?turn|(?:the )?turn (?:ends|passes)",
        "VERB",
        {"verb": "end_turn", "form": "base"},
    )
    yield Phrase(
        r"(?:starts?|uses?|creates?|makes?) (?:a|the) chain(?: link)?|go(?:es)? on the chain(?= [?])",
        "VERB",
        {"verb": "start_chain", "form": "base"},
    )
    yield Phrase(r"do (?:it|that|this|so)(?= again )", "VERB", {"verb": "activate", "form": "base", "of_it": True})
    yield Phrase(rf"skips? (?:{_THEIR} )?battle phase", "VERB", {"verb": "skip_battle", "form": "base"})
    yield Phrase(
        r"(?:does|do|did) (?:nothing|not (?:respond|chain|react|block)(?: anything)?)|(?:has|have) no responses?"
        r"|chains? nothing|(?:no|without a) response|nobody responds"
        r"|no one responds|lets? (?:it|that) resolve|allows? it",
        "VERB",
        {"verb": "allow", "form": "base"},
    )
    spends = rf"(?:removes?|removed|uses?|used|spends?) (?:{_THEIR}|one) (?:spell )?counter"
    yield Phrase(f"{spends} from", "VERB", {"verb": "activate", "form": "base"})
    yield Phrase(spends, "VERB", {"verb": "activate", "form": "base", "of_it": True})
    wins = r"(?:attacks?|attacked) (?:and|&) (?:destroys?|destroyed|kills?|killed|runs? over)|(?:beats?|attacks?) over"
    wins += r"|(?:runs?|ran) over"
    yield Phrase(wins, "VERB", {"verb": "destroy", "form": "base", "by_battle": True})
    yield Phrase(
        r"(?:choose|pick|select|declare|attack) (?:another|a new|a different) (?:attack )?target"
        r"|re ?declare(?: \w+ attack)?|(?:cancel|take back|call off) (?:his|her|my|their) attack",
        "VERB",
        {"verb": "replay", "form": "base"},
    )
    for toss, called, result in (
        ("heads", "right|correctly", "wins?|won"),
        ("tails", "wrong|incorrectly", "loses?|lost"),
    ):
        words = rf"(?:calls?|called|guess(?:es|ed)?)(?: it| the coin)? (?:{called})"
        words += rf"|(?:{result}) the (?:coin )?(?:toss|flip)"
        yield Phrase(words, "VERB", {"verb": "chance", "form": "base", "chance": toss, "called": True})
    yield Phrase(r"(?:equipped|attached)(?: to it)?(?= [.,;?!)]| and | $)|on it(?P<it>)", "WORN")
    yield Phrase(r"(?:by )?removing (?:a|its|the|one) (?:spell )?counter(?: from it)?", "FILLER")
    yield Phrase(
        r"(?:the )?(?:coin|toss|die|roll) (?:is|shows|lands(?: on)?|comes up) (?P<chance>heads|tails|[1-6])",
        "VERB",
        {"verb": "chance", "form": "base"},
    )
    for form, ending in (("base", ""), ("present", "s")):
        yield Phrase(f"tribute summon{ending}", "VERB", {"verb": "normal_summon", "form": form, "has_tributes": True})
    yield from (Phrase(words, "VERB", {"verb": verb, "form": form}) for verb, form, words in verb_forms())
    for form, word in (("base", "drop"), ("present", "drops"), ("past", "dropped"), ("gerund", "dropping")):
        yield Phrase(word, "VERB", {"verb": "summon", "form": form, "or_use": True})
    yield from (Phrase(pattern, "TRAIT", meaning) for pattern, meaning in _TRAITS)
    yield Phrase(rf"{_WAS}(?:equipped|attached|linked|bound) (?:to|on)|{_WAS}enchanting", "ATTACHED", {"role": "host"})
    yield Phrase(rf"{_WAS}(?:equipped|enchanted) (?:with|by)|wearing", "ATTACHED", {"role": "wearing"})
    yield Phrase(
        rf"(?:(?:that|which) (?:was )?)?(?<!\bwas )(?<!\bwere ){_NOT_AN_EVENT}"
        r"(?:revived|(?:special )?summoned|brought back|stolen|taken) (?:by|with|via|through|off)",
        "ATTACHED",
        {"role": "wearing"},
    )
    yield Phrase(r"(?:that|which) has(?= [^.,;?!]{1,70} (?:equipped|attached) )", "ATTACHED", {"role": "wearing"})
    yield Phrase(r"mine|yours", "KIND", {"kind": "monster", "owner": "my"})
    yield Phrase(r"(?:his|hers|theirs)(?= [.,;?!]| $)", "KIND", {"kind": "monster", "owner": "his"})
    yield Phrase(r"(?:but|and) not with", "PREP", {"role": "beside"})
    yield Phrase(r"without", "PREP", {"role": "without"})
    yield Phrase(r"under|despite|in spite of|even with", "PREP", {"role": "under"})
    yield from _each("ASPECT", "aspect", _ASPECTS)
    yield Phrase(rf"(?P<effect>{'|'.join(ORDINALS)}) (?:effect|ability|mode|option)", "ASPECT", {"aspect": "effect"})
    yield Phrase(r"(?:effect|ability|mode) (?P<effect>[1-9])", "ASPECT", {"aspect": "effect"})
    yield from _each("KIND", "kind", _KINDS)
    yield Phrase(rf"(?:no|an empty|empty) {_ZONE}|nothing(?: else)?|empty", "KIND", {"kind": "card", "count": 0})
    yield Phrase(r"no field spells?(?: cards?)?(?: (?:up|out|active|on the field))?", "TRAIT", {"nothing": True})
    yield Phrase(r"no(?: other| more)?", "TRAIT", {"count": 0, "before": True})
    yield Phrase(
        r"it|that|this|them|her(?= [.,;?!]| $| with | and | to )|(?:that|this|the same) (?:card|monster|creature|one)",
        "IT",
    )
    yield Phrase(r"new (?:one|monster|creature)", "IT")
    yield Phrase(r"itself|herself|himself", "IT", {"itself": True})
    yield Phrase(r"its(?: own)?|(?:his|her)(?= (?:flip )?(?:effect|atk|def|ability) )", "ITS")
    yield Phrase(r"which|who", "WHICH")
    yield Phrase(rf"(?:at |on |down to |with )?(?P<amount>{NUMBER}) (?:{_LIFE})", "AMOUNT", {"aspect": "life"})
    yield Phrase(r"(?:at|on|down to) (?P<amount>\d{1,7})(?= [.,;?!]| and | $)", "AMOUNT", {"aspect": "life"})
    yield Phrase(
        rf"(?P<amount>{NUMBER}) (?:points of )?(?:battle |combat |effect )?damage", "AMOUNT", {"aspect": "damage"}
    )
    yield Phrase(rf"half (?:of )?(?:{_THEIR} )?(?:{_LIFE})", "AMOUNT", {"aspect": "life"})
    yield Phrase(rf"(?P<count>{NUMBER})(?: x)?|(?P<times>\d{{1,2}})x", "NUMBER")
    yield Phrase(r"directly|direct|for game", "TRAIT", {"directly": True})
    yield Phrase(r"again|(?:for )?a (?:second|third) time|once more|one more time", "MOMENT", {"again": True})
    times = r"(?:twice|more than once|(?:multiple|several|two|2) times)(?: (?:per|a|each|in (?:one|a|the same)) turn)?"
    yield Phrase(times, "MOMENT", {"again": True, "twice": True})
    yield Phrase(r"(?:by|in|through|as a result of) (?:battle|combat)", "TRAIT", {"by_battle": True})
    yield Phrase(rf"(?P<word>yes|no(?= [.,]| and )|heads|tails|{TYPES}|{ATTRIBUTES})s?", "KIND", {"kind": "word"})
    yield from _each(
        "PREP",
        "role",
        {
            "with": "with|w|using|via|through|off|off of|thanks to|because of|due to",
            "by": "by",
            "to": "to",
            "for": "for",
        },
    )
    yield from _each("PREP", "role", {"on": "on|at|against|onto|into", "from": "from", "in": "in", "as": "as a"})
    yield Phrase(r"in (?:response|reaction) to|as a response to", "PREP", {"role": "answering"})
    yield Phrase(_GROUNDS, "FILLER")
    yield Phrase(r"gets? to", "FILLER", {"if_wished": True})
    yield Phrase(_FILLERS, "FILLER")
    yield Phrase(r"[()\[\]\"*/]|(?:that|which) (?:is|are)", "FILLER")


def _moments(moments: Mapping[str, str]) -> Iterator[Phrase]:
    lead = r"(?:(?P<setting>it is|it 's|its|we are|we 're)(?: now| currently| still)? )?(?:(?:in|during|at|on|for) )?"
    which = rf"(?:(?:the|this|that|{_WHOSE}) )?(?:same )?(?P<next>next |following )?"
    of_turn = rf"(?: of (?:the|this|that|(?P<whose_turn>{OWNER})) (?P<next_turn>next |following )?turn)?"
    for states, pattern in moments.items():
        yield Phrase(f"{lead}{which}(?:{pattern}){of_turn}", "MOMENT", {"at": states})
    yield Phrase(rf"{lead}(?:{_WHOSE} )(?P<next_turn>next |following )?turn", "MOMENT")
    yield Phrase(rf"{lead}(?P<next_turn>(?:the )?(?:next|following) turn|the turn after|a turn later)", "MOMENT")
    yield Phrase(rf"{lead}(?:{THIS_TURN}|the same turn)", "MOMENT", {"same_turn": True})
    yield Phrase(_PAST_TURN, "MOMENT", {"last_turn": True})
    yield Phrase(rf"{lead}turn (?P<turn>\d{{1,3}}|one|two)", "MOMENT")
    yield Phrase(rf"{lead}{which}(?:very )?first turn(?: of the (?:duel|game))?", "MOMENT", {"turn": "1"})
    yield Phrase(r"(?:at|in) (?P<at>[a-z0-9.]+_[a-z0-9_.]+)", "MOMENT")


def word_for(text: str, patterns: Mapping[str, str]) -> str:
    """The key whose pattern some matched text is."""
    return next(key for key, pattern in patterns.items() if re.fullmatch(pattern, text))
