"""Properties of the grammar: what is written reads back, and no text gets a traceback."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ygo_fsm import Unreadable, ask, load_rules
from ygo_fsm.games.nicknames import YUGIOH_TODAY
from ygo_fsm.judge.questions import MAX_CHARACTERS, ways
from ygo_fsm.judge.questions.case import Case
from ygo_fsm.scenario.sentences.idiom import idiom_of
from ygo_fsm.scenario.sentences.reading import Reading
from ygo_fsm.scenario.sentences.writing import sentences

IDIOM = idiom_of(load_rules("ygo-2010"))
NATURES = {name: IDIOM.nature(name) for name in IDIOM.rules.card_names() if IDIOM.rules.spec(name).clauses}
MONSTERS = sorted(
    name for name, each in NATURES.items() if each.fights and each.summoned_from == "hand" and "Token" not in name
)
TRAPS = sorted(name for name, each in NATURES.items() if not each.fights and not each.slow and not each.answers)
TARGETING = [name for name in TRAPS if NATURES[name].takes_monsters and NATURES[name].finds_in == "field"]
TARGETING = [name for name in TARGETING if not NATURES[name].modes]
HISTORY = [{}, {"new": True}, {"proper": False}, {"counters": {"spell": 2}}]


@st.composite
def scenarios(draw):
    monsters = draw(st.lists(st.sampled_from(MONSTERS), min_size=12, max_size=12, unique=True))
    traps = draw(st.lists(st.sampled_from(TARGETING), min_size=2, max_size=2, unique=True))
    players = {}
    for player, trap in zip("AB", traps, strict=True):
        position = draw(st.sampled_from(["attack", "defense", "set"]))
        monster = {"card": monsters.pop(), "position": position} | draw(st.sampled_from(HISTORY))
        side = {"field": [monster, {"card": trap, "position": "set"}], "hand": [monsters.pop()]}
        for zone in draw(st.sets(st.sampled_from(["deck", "graveyard", "banished"]))):
            side[zone] = [monsters.pop()] * draw(st.integers(1, 3))
        players[player] = side | ({"life": draw(st.integers(1, 20_000))} if draw(st.booleans()) else {})
    own, other = (players[each]["field"][0]["card"] for each in "AB")
    openings = [
        {"by": "A", "attack": own, "target": other},
        {"by": "A", "attack": own},
        {"by": "A", "summon": players["A"]["hand"][0]},
        {"by": "A", "set": players["A"]["hand"][0]},
    ]
    timings = st.sampled_from([{}, {"response": True}, {"link": 1}, {"at": "end_phase"}, {"link": 2}])
    script = [draw(st.sampled_from(openings))]
    for player in draw(st.permutations("AB"))[: draw(st.integers(0, 2))]:
        line = {"by": player, "activate": traps[player == "B"], "target": draw(st.sampled_from([own, other]))}
        script.append(line | draw(timings))
    return {"rules": "ygo-2010", "players": players, "script": script}


@settings(max_examples=40)
@given(scenarios())
def test_a_position_and_script_read_back_the_same(data):
    case = Case(Reading(" ".join(sentences(data, IDIOM)), IDIOM))
    assert case.data(case.scripts()[0][0]) == data


TODAY = idiom_of(load_rules("ygo-modern"))
NEWER = {name: TODAY.nature(name) for name in sorted(YUGIOH_TODAY.names() & TODAY.names.playable)}
XYZ, LINKS = ([name for name, each in NEWER.items() if each.method == method] for method in ("xyz", "link"))
PENDULUMS = [name for name, each in NEWER.items() if each.is_pendulum and each.summoned_from == "hand"]
LINKS.remove("Apollousa, Bow of the Goddess")  # of her materials only the number is written


@st.composite
def todays_scenarios(draw):
    def several(names, count):
        return draw(st.lists(st.sampled_from(names), min_size=count, max_size=count, unique=True))

    (xyz, made_xyz), (link, made_link) = several(XYZ, 2), several(LINKS, 2)
    left, right, waiting = several(PENDULUMS, 3)
    plain, other, *materials = several(["Gemini Elf", "Sangan", "Mystical Elf", "Zoodiac Whiptail", "Lady Debug"], 5)
    slots = several([1, 2, 3, 4, 5], 3)
    materials = materials[: draw(st.integers(0, 2))]
    field = [
        {"card": xyz, "slot": slots[0], "summoned": "xyz"} | ({"materials": materials} if materials else {}),
        {"card": link, "slot": draw(st.sampled_from(["extra_left", "extra_right"])), "summoned": "link"},
        *({"card": name, "slot": slot} for name, slot in zip((plain, other), slots[1:], strict=True)),
        *({"card": name, "position": "face_up"} for name in (left, right)),
    ]
    made, line = draw(
        st.sampled_from(
            [
                (made_xyz, {"special_summon": made_xyz, "target": [plain, other]}),
                (made_xyz, {"special_summon": made_xyz, "target": xyz, "slot": 3}),
                (made_link, {"special_summon": made_link, "target": [link, plain], "slot": "extra_right"}),
                (waiting, {"special_summon": left, "target": waiting}),
            ]
        )
    )
    side = {"field": field, "banished": [{"card": "Dark Hole", "position": "set"}], "extra": [made]}
    side |= {"special_summons": draw(st.integers(1, 9))} if draw(st.booleans()) else {}
    return {"rules": "ygo-modern", "players": {"A": side, "B": {}}, "script": [{"by": "A", **line}]}


@settings(max_examples=40)
@given(todays_scenarios())
def test_materials_zones_and_scales_read_back_the_same(data):
    case = Case(Reading(" ".join(sentences(data, TODAY)), TODAY))
    assert case.data(case.scripts()[0][0]) == data


WORDS = [
    *(
        "Ash",
        "Imperm",
        "Veilered",
        "Apo",
        "Drident",
        "Scout",
        "Nib",
        "IP",
        "Droplet",
        "Crossout",
        "Link Summon",
        "overlay",
    ),
    *(
        "Pendulum Summon",
        "detach",
        "materials",
        "as material",
        "using",
        "into",
        "on top of",
        "scales 1 and 8",
        "as scales",
    ),
    *(
        "in the EMZ",
        "in zone 3",
        "in the same column as",
        "that it points to",
        "co-linked",
        "summoned 5 monsters",
        "Link-2",
    ),
    "I",
    "my",
    "opponent",
    "A",
    "B",
    "he",
    "it",
    "its",
    "Sangan",
    "Jinzo",
    "MST",
    "Scapegoat",
    "BLS",
    "Relinquished",
    "Honest",
    "token",
    "monster",
    "trap",
    "has",
    "controls",
    "attacks",
    "activates",
    "chains",
    "summons",
    "sets",
    "tributes",
    "destroys",
    "negates",
    "equipped",
    "to",
    "with",
    "on",
    "in",
    "hand",
    "the",
    "graveyard",
    "face-down",
    "Set",
    "defense",
    "two",
    "3",
    "9999999",
    "LP",
    "can",
    "does",
    "is",
    "what",
    "when",
    "who",
    "happens",
    "ATK",
    "effect",
    "and",
    "then",
    "if",
    "not",
    "after",
    "that",
    "resolves",
    "Damage",
    "Step",
    "next",
    "turn",
    "again",
    "first",
    "without",
    "under",
    ",",
    ".",
    "?",
    "(",
    ")",
    "'s",
]
PHRASES = [
    *(
        "I have Sangan.",
        "B has Jinzo in hand.",
        "My opponent has two Set cards.",
        "I attack with it.",
        "He chains MST.",
    ),
    *("A activates Scapegoat.", "I Tribute it for Jinzo.", "B Summons BLS.", "It is B's End Phase.", "I end my turn."),
    *("I Link Summon Phoenix.", "B has Drident with 2 materials.", "I Ash it.", "It gets Veilered.", "I detach it."),
    *("I Pendulum Summon it.", "It is in the EMZ.", "Can I Nib?", "I have Scout as a scale.", "It is co-linked."),
    *("I flip it.", "B negates it.", "Can I attack?", "Can B respond?", "Is it destroyed?", "What is its ATK?"),
    *("Who controls it?", "Do I search?", "Do I have to use it?", "When does it activate?", "What happens?"),
]
TEXTS = st.one_of(
    st.text(max_size=80),
    st.lists(st.sampled_from(WORDS), max_size=14).map(" ".join),
    st.lists(st.sampled_from(PHRASES), max_size=5).map(" ".join),
)


def answered_or_pointed_at(text, rules):
    try:
        assert ask(text, rules).verdict
    except Unreadable as refusal:
        assert 0 <= refusal.span.start <= refusal.span.end <= len(text)
        assert "^" in str(refusal)


@settings(max_examples=80)
@given(TEXTS, st.sampled_from(["goat", "modern", "mtg"]))
def test_any_text_is_answered_or_pointed_at(text, rules):
    answered_or_pointed_at(text, rules)


@pytest.mark.sweep
@settings(max_examples=1500)
@given(TEXTS, st.sampled_from(["goat", "modern", "mtg"]))
def test_many_more_texts(text, rules):
    answered_or_pointed_at(text, rules)


@pytest.mark.parametrize("piece", ["Sangan and ", "A attacks. ", "a ", "(", "A has 20 Sangan in hand. "])
def test_the_longest_texts_take_a_bounded_number_of_runs(piece, monkeypatch):
    runs, play = [], ways.Runs.play
    monkeypatch.setattr(ways.Runs, "play", lambda *given: runs.append(1) or play(*given))
    answered_or_pointed_at((piece * MAX_CHARACTERS)[:MAX_CHARACTERS], "goat")
    assert len(runs) <= ways.MOST_RUNS
    with pytest.raises(Unreadable, match="up to 2,000"):
        ask(piece * (MAX_CHARACTERS + 1), "goat")
