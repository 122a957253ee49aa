"""The phrases for Xyz, Pendulum and Link Monsters, for zones and columns, and for counting Summons."""

from collections.abc import Iterator

from ygo_fsm.scenario.sentences.lexicon.words import NUMBER, OWNER, THIS_TURN, Phrase

MAIN_ZONES = (1, 2, 3, 4, 5)
EXTRA_ZONES = ("extra_left", "extra_right")
TIES = ("column", "apart", "points", "pointed", "unpointed", "colinked")
"""How the zone of one card may be told by that of another."""
PLACING = frozenset({"slot", "slots", "ties", "tie"})
"""The traits that tell a card's very zone."""

_THE = rf"(?:(?:the|an?|one of the|{OWNER}) )?"
_IN = r"(?:in|on|from|(?P<arrives>to|into))"
_ENDS = r"(?= [.,;?!)]| (?:and|but|with|using|to|for|is|gets) | $)"
_MATERIALS = r"(?:xyz |link )?(?:materials?|mats?)|overlay units?"
_AS_MATERIAL = rf"as (?:an? |the |its |one of the )?(?:{_MATERIALS})|(?:under|underneath|beneath) it|underneath{_ENDS}"
_POINTS = r"(?:points?|is pointing|pointed) (?:to|at)"
_POINTS_NOT = r"(?:does not point|is not pointing) (?:to|at)"
_EXTRA = r"(?:extra monster zone|emz)"
_A_ZONE = r"(?:an?|the|one of the) (?:main )?(?:monster )?zones?(?: that| which)?"
_AFTER_A_PLAYER = r"(?:(?<=\bi )|(?<=\bhe )|(?<=\bshe )|(?<=\bthey )|(?<=opponent )|(?<=\bi still ))"
_SUBKINDS = "synchro|fusion|ritual|effect"
_SEVERAL = r"[2-9]|1\d|two|three|four|five|six|seven|eight|nine|ten"
_COUNTED = rf"(?: or more)?(?: monsters?| times?)(?: already| so far)?(?: {THIS_TURN})?(?: already| so far)?"


def _up_to(words: str, without: str) -> str:
    """Looks ahead in the clause, past a card's name."""
    return rf"(?=(?:(?! (?:{without}) )(?:[^.;?!])){{2,70}}? (?:{words}))"


def phrases() -> Iterator[Phrase]:
    """Each has `today` in its meaning if only today's game has a use for it."""
    for each in (*_summons(), *_materials(), *_extra_zones(), *_arrows(), *_scales()):
        yield each._replace(meaning={"today": True, **each.meaning})
    yield from (*_counts(), *_zones(), *_columns())
    yield Phrase(r"on top of(?! (?:the |my |his |her |their )?(?:deck|library|chain|that) )", "PREP", {"role": "over"})
    yield Phrase(r"over", "PREP", {"role": "over"})
    yield Phrase(r"(?P<subkind>xyz|link|pendulum)(?= monsters? )", "TRAIT", {"today": True})
    yield Phrase(_AS_MATERIAL, "TRAIT", {"material": True})
    yield Phrase(rf"(?P<subkind>{_SUBKINDS})(?= monsters? )", "TRAIT")
    yield Phrase(r"(?:normal|vanilla|non effect)(?= monsters? )", "TRAIT", {"subkind": "normal"})
    yield Phrase(r"(?:(?<=with )|(?<=using ))just", "TRAIT", {"only": True, "before": True})
    yield Phrase(r"(?:(?<=use )|(?<=activate )|(?<=chain ))(?:another|(?:a|the|my) second) (?:one|copy)(?! of)", "COPY")
    yield Phrase(
        r"(?:(?<=have )|(?<=has )|(?<=and )|(?<=with ))another(?: one| copy)?(?= (?:in|on) )", "COPY", {"latest": True}
    )
    joins = _up_to("(?:into|for) (?!(?:face|att|atk|def))", "can")
    yield from _verb(
        rf"(?:synchro{{0}}|contact fuse{{0}}|sync{{0}}|tun(?:e|(?=ing)){{0}})(?! summon| monster| into){joins}",
        combines=True,
    )
    yield Phrase(r"(?:my|the|his|her|their) second(?: copy of)?(?! effect| attack| main| turn)", "TRAIT", _ANOTHER)
    how = r"(?P<came_by>special|normal|tribute|link|xyz|pendulum) summoned"
    yield Phrase(rf"(?:that|which) was {how}{_ENDS}|(?<=\ba )(?:{how.replace('came_by', 'came')})", "TRAIT")
    yield Phrase(r"(?:is|are|goes on|goes as) (?:chain link|cl) ?(?P<link>[1-9])", "LINKED")
    yield Phrase(r"(?:as|at|on) (?:chain link|link|cl) ?(?P<link>\d{1,2})", "MOMENT")
    declaring = "|".join(f"(?<={verb} )" for stem in ("declar", "nam") for verb in (f"{stem}{e}" for e in _ENDINGS))
    declaring += "|(?<=call )|(?<=calls )|(?<=called )|(?<=calling )"
    yield Phrase(
        rf"(?:{declaring})(?P<word>ritual|fusion|synchro|xyz|pendulum)s?(?: monsters?)?", "KIND", {"kind": "word"}
    )
    yield Phrase(
        r"not (?:co ?linked|reincarnated)|(?:, )?(?:that |which )?(?:has|was) (?:not|never) (?:been )?gemini summoned",
        "TRAIT",
        {"nothing": True},
    )
    yield Phrase(r"all (?:five|5)(?: of)?(?= (?:my|their|his|her) (?:main )?(?:monster|spell|s/t) )", "FILLER")
    yield Phrase(r"all(?: of)?(?= (?:my|their|his|her|the|\d|five) )", "FILLER")
    yield Phrase(rf"(?:look at|see|rip(?: a card from)?) {_THE}hand", "VERB", {"verb": "look", "form": "base"})
    yield Phrase(r"(?<='s )cost", "ASPECT", {"aspect": "effect"})
    yield Phrase(r"the (?:first one|one(?= (?:in|on) ))", "COPY", {"same": True})
    yield Phrase(
        r"(?:(?<='s )|(?<=its )|(?<=her )|(?<=get the ))search", "ASPECT", {"aspect": "effect", "purpose": "search"}
    )
    yield Phrase(r"(?:(?<='s )|(?<=its ))burn(?! effect)", "ASPECT", {"aspect": "effect"})
    yield Phrase(r"all (?P<count>two|three|four|five|[2-5])(?: of them)?(?= [.?!]| with )", "KIND", {"kind": "card"})
    yield Phrase(r"(?<!material )as a monster", "FILLER")
    yield Phrase(r"her(?= search )", "ITS")
    yield Phrase(r"earlier(?= [.,;?!]| and )", "MOMENT", {"same_turn": True})
    yield Phrase(r"all of them|them all|all (?:three|four|five)(?= (?:to|as|for|into) )", "KIND", {"kind": "all"})
    yield Phrase(r"chain ?block(?:s|ed)?", "VERB", {"verb": "chain_block", "form": "base"})


_ENDINGS = ("e", "es", "ed", "ing")
_ANOTHER = {"another": True, "before": True}


def _verb(stems: str, **meaning: object) -> Iterator[Phrase]:
    for form, ending in (("base", ""), ("present", "e?s"), ("past", "e?d"), ("gerund", "ing")):
        yield Phrase(stems.replace("{0}", ending), "VERB", {"verb": "special_summon", "form": form, **meaning})


def _summons() -> Iterator[Phrase]:
    for method, word in (("xyz", "xyz"), ("link", "link"), ("pendulum", "(?:pendulum|pend)")):
        yield from _verb(f"{word} summon{{0}}", method=method)
    yield from _verb(r"(?:link|xyz|overlay|climb|rank){0}(?: up| off| away)? into", method="")
    joins = _up_to("(?:into|for|to) ", "can")
    yield from _verb(
        rf"(?:link{{0}}(?: off| away)?|xyz{{0}}|overlay{{0}}|rank{{0}} up)(?! \d| monster){joins}", combines=True
    )
    becomes = _up_to("into (?!(?:face|att|atk|def))", "can|i|he|she|opponent|and")
    yield Phrase(
        rf"{_AFTER_A_PLAYER}turns?{becomes}", "VERB", {"verb": "special_summon", "form": "base", "combines": True}
    )
    yield from _verb(rf"(?:slap|overlay|xyz){{0}}(?! monster){_up_to('(?:on|over|onto) ', 'can')}", method="xyz")
    yield Phrase(r"(?:link |rank )(?P<size>\d{1,2})(?! is| :)(?: monsters?)?", "SIZED")
    yield Phrase(r"(?:(?<=\ba )|(?<=\ban )|(?<=my )|(?<=their ))(?P<subkind>xyz|link)(?! summon| monster)", "SIZED")


def _materials() -> Iterator[Phrase]:
    having = r"(?:(?:that |which )?(?:was )?made )?(?:with|using|of|from)|that has|which has|holding"
    left = r"(?: left| attached(?: to it)?| on it| under it)?"
    yield Phrase(rf"(?:{having}) (?:only |just )?(?P<materials>an?|no|{NUMBER}) (?:{_MATERIALS}){left}", "TRAIT")
    yield Phrase(rf"(?:that |which )?(?:was )?made (?:with|using|of|from) (?P<materials>{NUMBER}) monsters", "TRAIT")
    yield Phrase(rf"(?P<materials>{NUMBER}) (?:material|mat)(?= [^.,;?!])(?! (?:from|to|and|off|on|left) )", "TRAIT")
    yield Phrase(rf"without (?:any )?(?:{_MATERIALS})", "TRAIT", {"materials": 0})
    yield Phrase(rf"(?:{_MATERIALS}){left}", "ASPECT", {"aspect": "materials"})
    lies_under = _up_to(rf"(?:{_AS_MATERIAL}|attached(?! to (?!it)))", "with|to|using|can")
    yield Phrase(rf"(?:with|that has|which has){lies_under}", "ATTACHED", {"role": "wearing", "today": False})
    yield Phrase(r"(?:that was )?(?:reincarnated|relinked)", "TRAIT", {"reincarnated": True})
    yield from _verb("detach{0}", verb="detach")


def _zones() -> Iterator[Phrase]:
    zone = r"(?:(?:main )?monster |spell (?:/|&|and) trap |s/t )?(?:zone|column)"
    yield Phrase(rf"{_IN} {_THE}{zone} (?P<slot>[1-5])", "TRAIT")
    for slot, words in (
        (1, "(?:far left|left ?most)"),
        (3, "(?:middle|center|centre)"),
        (5, "(?:far right|right ?most)"),
    ):
        yield Phrase(rf"{_IN} {_THE}{words} {zone}", "TRAIT", {"slot": slot})


def _extra_zones() -> Iterator[Phrase]:
    yield Phrase(rf"{_IN} {_THE}(?:(?:other|second|free) )?{_EXTRA}", "TRAIT", {"slots": EXTRA_ZONES})
    yield Phrase(rf"(?:but|and) {_THE}{_EXTRA} is (?:still )?(?:free|empty|open)", "FILLER")
    for side in ("left", "right"):
        yield Phrase(rf"{_IN} {_THE}{side} {_EXTRA}", "TRAIT", {"slots": (f"extra_{side}",)})
    yield Phrase(rf"{_IN} {_THE}(?:main monster zones?|mmz|main zone)", "TRAIT", {"slots": MAIN_ZONES})


def _columns() -> Iterator[Phrase]:
    same, other = r"in (?:the same|that|its|this) column", r"in (?:a different|another) column"
    yield Phrase(same, "TRAIT", {"tie": "column"})
    yield Phrase(other, "TRAIT", {"tie": "apart"})
    yield Phrase(rf"{same} as|in the column of|(?:opposite|across from|in front of)", "ATTACHED", {"role": "column"})
    yield Phrase(rf"{other} (?:from|than|to)", "ATTACHED", {"role": "apart"})
    yield Phrase("in" + _up_to("column(?! [1-5])", "in|same|different|another"), "ATTACHED", {"role": "column"})
    yield Phrase(r"(?:'s )?column", "FILLER")


def _arrows() -> Iterator[Phrase]:
    for tie, points in (("pointed", _POINTS), ("unpointed", _POINTS_NOT)):
        lead = rf"(?P<arrives>(?:in|to|into) {_A_ZONE})"
        yield Phrase(rf"(?:{lead} |that |which )?(?:it|she|he) {points}{_ENDS}", "TRAIT", {"tie": tie})
        ahead = _up_to(points + _ENDS, "that|which|can")
        yield Phrase(rf"(?:{lead}|that|which|where){ahead}", "ATTACHED", {"role": tie})
        yield Phrase(points + _ENDS, "FILLER")
    yield Phrase(rf"(?:that |which |is )?pointing (?:to|at)|(?:that |which )?{_POINTS}", "ATTACHED", {"role": "points"})
    yield Phrase(rf"(?:that |which )?{_POINTS} it", "TRAIT", {"tie": "points"})
    yield Phrase(r"(?:is )?co ?linked (?:with|to)", "ATTACHED", {"role": "colinked"})
    yield Phrase(r"co ?linked", "TRAIT", {"tie": "colinked"})


def _scales() -> Iterator[Phrase]:
    pair = r"(?P<low>\d{1,2}) (?:and |& |to |/ )?(?:(?:a )?scale )?(?P<high>\d{1,2})"
    lead = r"(?:(?:a )?(?:pendulum )?scales? (?:of |at |set at )?|(?<=scales are ))"
    yield Phrase(lead + pair, "AMOUNT", {"aspect": "scales"})
    yield Phrase(rf"as {_THE}(?:pendulum )?scales?|in {_THE}scale|scaled", "TRAIT", {"zone": "scales"})
    for slot, side in ((1, "left"), (5, "right")):
        yield Phrase(rf"(?:in|as) {_THE}{side} (?:pendulum zone|scale)", "TRAIT", {"zone": "scales", "slot": slot})
    yield Phrase(
        r"(?:(?:both|my|two) )?(?:pendulum )?scales (?:set up|ready|up)|both scales", "TRAIT", {"nothing": True}
    )
    yield Phrase(rf"{_AFTER_A_PLAYER}scales?|scales?(?= it )", "VERB", {"verb": "activate", "form": "base"})
    yield Phrase(r"(?:pendulum|scale) effect", "ASPECT", {"aspect": "effect", "as_scale": True})
    yield Phrase(r"(?:pendulum )?scale", "ASPECT", {"aspect": "scale"})
    yield Phrase(r"rank", "ASPECT", {"aspect": "rank"})


def _counts() -> Iterator[Phrase]:
    has = r"(?:has |have |had |'ve )(?:already |only )?"
    normal = r"(?P<normal_summoned>normal summon(?:ed|s)?(?: once| (?:a|1|one) monster| 1| one)? and )?"
    summon = rf"(?:already |only )?{normal}(?:special )?summon(?:ed|s)?(?: only)?"
    yield Phrase(rf"(?:{has})?{summon} (?P<summons>{_SEVERAL}){_COUNTED}", "TRAIT")
    yield Phrase(rf"{has}{summon} (?P<summons>1|one|a){_COUNTED}", "TRAIT")
    for count, words in ((1, "once|a monster"), (2, "twice")):
        told = rf"(?:{has}|already )special summoned (?:{words})|special summoned (?:{words.partition('|')[0]})"
        yield Phrase(rf"(?:{told})(?: already)?(?: {THIS_TURN})?(?: already)?{_ENDS}", "TRAIT", {"summons": count})
    yield Phrase(rf"(?:{has})?(?:did|does|done|made|makes|is on|are on) (?P<summons>{_SEVERAL}) summons", "TRAIT")
    nth = r"(?P<nth>third|3rd|fourth|4th|fifth|5th|sixth|6th)"
    yield Phrase(rf"(?:as|for|on|after|at) {_THE}{nth} summon(?: {THIS_TURN}| of the turn)?", "MOMENT")
