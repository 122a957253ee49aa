"""The phrases for a card that is not named, for an aspect of one, and for an amount."""

from collections.abc import Iterator

from ygo_fsm.scenario.sentences.lexicon.words import (
    ATTRIBUTES,
    LIFE,
    NUMBER,
    ORDINALS,
    THEIR,
    TYPES,
    ZONE,
    Phrase,
    phrase_for_each,
)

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
    "life": LIFE,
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


def phrases() -> Iterator[Phrase]:
    yield Phrase(
        r"the other one|the other(?= [.,;?!]| with )|one of (?:them|those)",
        "KIND",
        {"kind": "monster", "another": True, "indefinite": True},
    )
    yield Phrase(r"mine|yours", "KIND", {"kind": "monster", "owner": "my"})
    yield Phrase(r"(?:his|hers|theirs)(?= [.,;?!]| $)", "KIND", {"kind": "monster", "owner": "his"})
    yield from phrase_for_each("ASPECT", "aspect", _ASPECTS)
    yield Phrase(rf"(?P<effect>{'|'.join(ORDINALS)}) (?:effect|ability|mode|option)", "ASPECT", {"aspect": "effect"})
    yield Phrase(r"(?:effect|ability|mode) (?P<effect>[1-9])", "ASPECT", {"aspect": "effect"})
    yield from phrase_for_each("KIND", "kind", _KINDS)
    yield Phrase(rf"(?:no|an empty|empty) {ZONE}|nothing(?: else)?|empty", "KIND", {"kind": "card", "count": 0})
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
    yield Phrase(rf"(?:at |on |down to |with )?(?P<amount>{NUMBER}) (?:{LIFE})", "AMOUNT", {"aspect": "life"})
    yield Phrase(r"(?:at|on|down to) (?P<amount>\d{1,7})(?= [.,;?!]| and | $)", "AMOUNT", {"aspect": "life"})
    yield Phrase(
        rf"(?P<amount>{NUMBER}) (?:points of )?(?:battle |combat |effect )?damage", "AMOUNT", {"aspect": "damage"}
    )
    yield Phrase(rf"half (?:of )?(?:{THEIR} )?(?:{LIFE})", "AMOUNT", {"aspect": "life"})
    yield Phrase(rf"(?P<count>{NUMBER})(?: x)?|(?P<times>\d{{1,2}})x", "NUMBER")
    yield Phrase(rf"(?P<word>yes|no(?= [.,]| and )|heads|tails|{TYPES}|{ATTRIBUTES})s?", "KIND", {"kind": "word"})
