"""The grammar's verbs, and the words for each. A regular one is given by its base, and any other by its four forms."""

from collections.abc import Iterator

from ygo_fsm.scenario.sentences.lexicon.words import THEIR, Phrase

_SPELLINGS = {
    "has": "have/has/had/having, got/got/got/got, own, contain",
    "controls": "control/controls/controlled/controlling",
    "holds": "hold/holds/held/holding",
    "activate": "float, tag/tags/tagged/tagging, tag out/tags out/tagged out/tagging out, activate, use, fire,"
    " crack, spring/springs/sprang|sprung/springing, apply/applies/applied/applying",
    "play": "play, cast/casts/cast/casting",
    "chain": "chain",
    "respond": "respond, answer, react, reply/replies/replied/replying",
    "summon": "summon, bring out/brings out/brought out/bringing out",
    "normal_summon": "normal summon, tribute summon, ns, advance summon",
    "special_summon": "special summon, synchro summon, fusion summon, ritual summon, synchro, ss, contact fuse, fuse,"
    " synchro into/synchros into/synchroed into/synchroing into, make/makes/made/making, special",
    "flip_summon": "flip summon",
    "flip": "flip/flips/flipped/flipping",
    "set": "set/sets/set/setting, tribute set/tribute sets/tribute set/tribute setting",
    "change": "change, place, switch/switches/switched/switching, turn, put/puts/put/putting, move, shift",
    "attack": "attack, battle, swing/swings/swung/swinging, ram/rams/rammed/ramming, crash/crashes/crashed/crashing,"
    " hit/hits/hit/hitting, declare an attack/declares an attack/declared an attack/declaring an attack,"
    " run into/runs into/ran into/running into, declare attack/declares attack/declared attack/declaring attack",
    "block": "block",
    "equip": "equip/equips/equipped/equipping, attach/attaches/attached/attaching, enchant",
    "target": "target, aim, boost, pump, buff, power up/powers up/powered up/powering up, weaken, halve",
    "affect": "affect",
    "save": "save, protect",
    "choose": "choose/chooses/chose|chosen/choosing, pick, select, declare, name, call, reveal",
    "discard": "discard, pitch/pitches/pitched/pitching",
    "tribute": "tribute, sacrifice, sac/sacs/sacked/sacking, offer",
    "pay": "pay/pays/paid/paying, spend/spends/spent/spending",
    "tap": "tap/taps/tapped/tapping",
    "banish": "banish/banishes/banished/banishing, remove, exile,"
    " remove from play/removes from play/removed from play/removing from play",
    "destroy": "destroy, kill, nuke, wipe, blow up/blows up/blew up|blown up/blowing up,"
    " pop/pops/popped/popping, run over/runs over/ran over/running over",
    "negate": "negate, prevent, turn off/turns off/turned off/turning off,"
    " shut off/shuts off/shut off/shutting off, counter, stop/stops/stopped/stopping, cancel",
    "revive": "revive, bring back/brings back/brought back/bringing back, reborn, resurrect,"
    " bring/brings/brought/bringing",
    "search": "search/searches/searched/searching, search for/searches for/searched for/searching for, add,"
    " fetch/fetches/fetched/fetching, retrieve, grab/grabs/grabbed/grabbing,"
    " get back/gets back/got back/getting back, recover",
    "return": "return, bounce, shuffle, spin/spins/spun/spinning,"
    " come back/comes back/came back/coming back, go back/goes back/went back/going back",
    "send": "send/sends/sent/sending, mill, dump",
    "steal": "steal/steals/stole|stolen/stealing, absorb, take control/takes control/took control/taking control,"
    " take control of/takes control of/took control of/taking"
    " control of, get control of/gets control of/got control of/getting control of,"
    " gain control of/gains control of/gained control of/gaining control of",
    "give": "give/gives/gave|given/giving",
    "take": "take/takes/took|taken/taking, receive, suffer",
    "deal": "deal/deals/dealt/dealing, inflict, burn",
    "get": "get/gets/gotten/getting",
    "gain": "gain",
    "lose": "lose/loses/lost/losing",
    "win": "win/wins/won/winning",
    "draw": "draw/draws/drew|drawn/drawing",
    "keep": "keep/keeps/kept/keeping, keep control of/keeps control of/kept control of/keeping control of",
    "die": "die/dies/died/dying",
    "survive": "survive, stay, remain, live",
    "go": "go/goes/went/going, enter, proceed, end up/ends up/ended up/ending up",
    "leave": "leave the field/leaves the field/left the field/leaving the field",
    "trigger": "trigger, go off/goes off/went off/going off",
    "resolve": "resolve, work, go through/goes through/went through/going through, continue, succeed",
    "fizzle": "fizzle",
    "occur": "occur/occurs/occurred/occurring, happen, cause",
    "pierce": "pierce, trample",
    "miss": "miss the timing/misses the timing/missed the timing/missing the timing,"
    " miss timing/misses timing/missed timing/missing timing, miss its timing/misses its timing/missed its timing/-",
    "pass": "pass/passes/passed/passing, pass priority/passes priority/passed priority/passing priority",
    "decline": "decline",
}
_FORMS = ("base", "present", "past", "gerund")


def _forms() -> Iterator[tuple[str, str, str]]:
    """Each verb in each form, with the pattern of its words."""
    for verb, spellings in _SPELLINGS.items():
        rows = []
        for word in spellings.split(", "):
            stem = word.removesuffix("e")
            rows.append(word.split("/") if "/" in word else [word, f"{word}s", f"{stem}ed", f"{stem}ing"])
        for form, words in zip(_FORMS, zip(*rows, strict=True), strict=True):
            yield verb, form, "|".join(words)


def phrases() -> Iterator[Phrase]:
    link = r"(?:chain link|cl) ?{}(?: is| :)?"
    yield Phrase(link.format(1), "VERB", {"verb": "activate", "form": "base", "anyone": True})
    yield Phrase(link.format("[2-9]"), "VERB", {"verb": "chain", "form": "base", "anyone": True})
    yield Phrase(r"there (?:is|are|'s)", "VERB", {"verb": "has", "form": "present", "there": True})
    yield Phrase(r"'ve(?: got)?|'s got|(?:has|have) got", "VERB", {"verb": "has", "form": "present"})
    yield Phrase(
        rf"(?:ends?|ended|ending|pass(?:es|ed)?|finish(?:es)?) (?:{THEIR} )?turn|(?:the )?turn (?:ends|passes)",
        "VERB",
        {"verb": "end_turn", "form": "base"},
    )
    yield Phrase(
        r"(?:starts?|uses?|creates?|makes?) (?:a|the) chain(?: link)?|go(?:es)? on the chain(?= [?])",
        "VERB",
        {"verb": "start_chain", "form": "base"},
    )
    yield Phrase(r"do (?:it|that|this|so)(?= again )", "VERB", {"verb": "activate", "form": "base", "of_it": True})
    yield Phrase(rf"skips? (?:{THEIR} )?battle phase", "VERB", {"verb": "skip_battle", "form": "base"})
    yield Phrase(
        r"(?:does|do|did) (?:nothing|not (?:respond|chain|react|block)(?: anything)?)|(?:has|have) no responses?"
        r"|chains? nothing|(?:no|without a) response|nobody responds"
        r"|no one responds|lets? (?:it|that) resolve|allows? it",
        "VERB",
        {"verb": "allow", "form": "base"},
    )
    spends = rf"(?:removes?|removed|uses?|used|spends?) (?:{THEIR}|one) (?:spell )?counter"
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
    yield Phrase(
        r"(?:the )?(?:coin|toss|die|roll) (?:is|shows|lands(?: on)?|comes up) (?P<chance>heads|tails|[1-6])",
        "VERB",
        {"verb": "chance", "form": "base"},
    )
    for form, ending in (("base", ""), ("present", "s")):
        yield Phrase(f"tribute summon{ending}", "VERB", {"verb": "normal_summon", "form": form, "has_tributes": True})
    # Where its clause ends, "equipped" is no verb.
    yield Phrase(r"(?:equipped|attached)(?: to it)?(?= [.,;?!)]| and | $)|on it(?P<it>)", "WORN")
    yield from (Phrase(words, "VERB", {"verb": verb, "form": form}) for verb, form, words in _forms())
    for form, word in (("base", "drop"), ("present", "drops"), ("past", "dropped"), ("gerund", "dropping")):
        yield Phrase(word, "VERB", {"verb": "summon", "form": form, "or_use": True})
