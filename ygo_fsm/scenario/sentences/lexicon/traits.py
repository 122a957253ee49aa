"""The phrases that describe a card: where and how it lies, and what it has been through."""

from collections.abc import Iterator
from typing import Any

from ygo_fsm.scenario.sentences.lexicon.words import (
    ATTRIBUTES,
    ITS_TURN,
    NUMBER,
    ORDINALS,
    PAST_TURN,
    THE,
    THEIR,
    THIS_TURN,
    TYPES,
    WHO,
    ZONE,
    Phrase,
)

_WAS = r"(?:(?:that|which) )?(?:(?:was|were|is|are|has been|had been) )?"
_NOT_AN_EVENT = r"(?<!\bis )(?<!'s )(?<!\bbe )(?<!\bgets )(?<!\bget )(?<!\bare )"
_BROUGHT = r"(?:(?:normal |special )?summon(?:ed)?|cast|play(?:ed)?)"
_NOT_A_VERB = r"(?<!\bi )(?<!\bhe )(?<!\bshe )(?<!\bb )(?<!\bopponent )(?<!\bopp )(?<!\bhave )(?<!'ve )"
_TRAITS: list[tuple[str, dict[str, Any]]] = [
    (r"(?:in )?face ?down(?: (?:in )?(?:defen[sc]e|def)(?: position| mode)?)?|f/d|fd", {"position": "set"}),
    (r"(?:in|to|into) face ?down(?: defen[sc]e)?(?: position| mode)?", {"position": "set"}),
    (r"(?:in|to|into) (?:face ?up )?(?:attack|atk)(?: position| mode)?", {"position": "attack"}),
    (r"(?:face ?up )?(?:attack|atk) (?:position|mode)", {"position": "attack"}),
    (r"(?:in|to|into) (?:face ?up )?(?:defen[sc]e|def)(?: position| mode)?", {"position": "defense"}),
    (r"(?:face ?up )?(?:defen[sc]e|def) (?:position|mode)|defending", {"position": "defense"}),
    (r"face ?up|active|in effect|up", {"position": "face_up"}),
    (rf"(?:in|on|from|out of|inside) {THE}{ZONE}", {}),
    (rf"on (?:the )?top of {THE}{ZONE}", {"top": True}),
    (rf"(?:back )?(?:to|into|onto) (?:the top of |the bottom of )?{THE}{ZONE}", {"destination": True}),
    (r"out", {"zone": "field"}),
    (r"in (?:mine|his|hers|theirs|yours)(?= [.,;?!]| and | $)", {"same_zone": True}),
    (r"back to (?:him|her|me|them|its owner|(?:my|the) opponent|[ab])|to its (?:original )?owner", {"home": True}),
    (r"(?:a )?mandatory(?: trigger)?(?: effect)?|compulsory(?= [?])|forced(?! to)", {"forced": True}),
    (r"(?:an )?optional(?: trigger)?(?: effect)?", {"forced": False}),
    (rf"{ITS_TURN} (?:(?:a|{WHO}) set it|it (?:was|is) set)", {"new": True, "position": "set"}),
    (rf"{ITS_TURN} (?:(?:a|{WHO}) {_BROUGHT} it|it (?:was|is) {_BROUGHT})", {"new": True}),
    (rf"(?:a|{WHO}) just set(?= [.,;?!]| $)", {"new": True, "position": "set"}),
    (rf"(?:a|{WHO}) just {_BROUGHT}(?= [.,;?!]| $)", {"new": True}),
    (
        rf"{_NOT_A_VERB}{_WAS}(?:just|newly|freshly) (?:normal |special )?(?:summoned|cast|played)(?: this turn)?",
        {"new": True},
    ),
    (rf"{_WAS}(?:special summoned|summoned|cast|played) {THIS_TURN}|summoning sick", {"new": True}),
    (rf"(?:that |which )(?:a|{WHO}) (?:just )?(?:summoned|cast|played) {THIS_TURN}", {"new": True}),
    (rf"{_WAS}normal summoned {THIS_TURN}", {"new": True, "normal_summoned": True}),
    (rf"{_WAS}(?:just )?set {THIS_TURN}|(?:newly|freshly) set|was just set", {"new": True, "position": "set"}),
    (rf"(?:that |which )(?:a|{WHO}) (?:just )?set {THIS_TURN}", {"new": True, "position": "set"}),
    (rf"{_WAS}set {PAST_TURN}|(?:that |which )(?:a|{WHO}) set {PAST_TURN}", {"position": "set"}),
    (rf"{_WAS}(?:normal |special )?(?:summoned|cast|played) {PAST_TURN}", {"zone": "field"}),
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
        rf"(?:has |have |had )?(?:already )?(?:used (?:up )?{THEIR} normal summon|normal summoned(?: or set)?"
        rf"(?: a monster| once)?(?= [.,;?!]| and | but | this| already))(?: already)?(?: {THIS_TURN}| for the turn)?",
        {"normal_summoned": True},
    ),
    (
        rf"(?:has |have )not (?:yet )?(?:used {THEIR} normal summon|normal summoned|attacked)"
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
    (rf"owned by (?P<owned>a|{WHO})", {}),
]


def phrases() -> Iterator[Phrase]:
    yield from (Phrase(pattern, "TRAIT", meaning) for pattern, meaning in _TRAITS)
    yield Phrase(r"directly|direct|for game", "TRAIT", {"directly": True})
    yield Phrase(r"(?:by|in|through|as a result of) (?:battle|combat)", "TRAIT", {"by_battle": True})
    yield Phrase(r"(?:are|is) (?:all )?(?:full|occupied)", "FULL")
    yield Phrase(
        rf"(?:(?:that|which) )?(?:a|{WHO}) (?:took|stole|revived|brought back) (?:with|via|using)",
        "ATTACHED",
        {"role": "wearing"},
    )
    yield Phrase(rf"{_WAS}(?:equipped|attached|linked|bound) (?:to|on)|{_WAS}enchanting", "ATTACHED", {"role": "host"})
    yield Phrase(rf"{_WAS}(?:equipped|enchanted) (?:with|by)|wearing", "ATTACHED", {"role": "wearing"})
    yield Phrase(
        rf"(?:(?:that|which) (?:was )?)?(?<!\bwas )(?<!\bwere ){_NOT_AN_EVENT}"
        r"(?:revived|(?:special )?summoned|brought back|stolen|taken) (?:by|with|via|through|off)",
        "ATTACHED",
        {"role": "wearing"},
    )
    yield Phrase(r"(?:that|which) has(?= [^.,;?!]{1,70} (?:equipped|attached) )", "ATTACHED", {"role": "wearing"})
