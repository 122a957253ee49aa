import contextlib

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from ygo_fsm import InputError
from ygo_fsm.judge.puzzles import load_puzzle
from ygo_fsm.judge.solve import solve

SANGAN, JINZO, SNATCH_STEAL, BREAKER, MIRROR_FORCE = 26202165, 77585513, 45986603, 71413901, 44095762
PUZZLE = f"""--[[message
Win this turn.
]]
Debug.SetAIName("Nobody -- at all")
Debug.ReloadFieldBegin(DUEL_ATTACK_FIRST_TURN+DUEL_SIMPLE_AI,3)
Debug.SetPlayerInfo(0,100,0,0)
Debug.SetPlayerInfo(1,2400,0,0) -- the opponent
local stolen=Debug.AddCard({JINZO},1,0,LOCATION_MZONE,2,POS_FACEUP_ATTACK,true);
steal = Debug.AddCard({SNATCH_STEAL},0,0,LOCATION_SZONE,0,POS_FACEUP)
Debug.AddCard({MIRROR_FORCE},1,1,0x08,0,POS_FACEDOWN)
--[==[ Debug.AddCard({SANGAN},1,1,LOCATION_MZONE,0,POS_FACEUP_ATTACK) ]==]
Debug.AddCard({SANGAN},0,0,LOCATION_DECK,0,POS_FACEDOWN)
Debug.AddCard({JINZO},0,0,LOCATION_DECK,0,POS_FACEDOWN)
Debug.AddCard({BREAKER},0,0,LOCATION_DECK,1,POS_FACEDOWN)
Debug.ReloadFieldEnd()
Debug.PreEquip(steal,stolen)
aux.BeginPuzzle()
"""


@pytest.fixture
def read(tmp_path):
    def load(text, **terms):
        (tmp_path / "p.lua").write_text(text, "utf-8")
        return load_puzzle(tmp_path / "p.lua", **terms)

    return load


def test_a_puzzle_is_laid_out_and_solved(read):
    puzzle = read(PUZZLE)
    mine = puzzle.scenario.start().view()["players"]["A"]
    assert (puzzle.message, puzzle.notes, mine["life"]) == ("Win this turn.", [], 100)
    assert [card["card"] for card in mine["deck"]] == ["Jinzo", "Sangan", "Breaker the Magical Warrior"]
    assert (mine["field"][0]["owner"], mine["field"][1]["equipped_to"]) == ("B", "Jinzo")
    assert solve(puzzle.scenario).script == [{"by": "A", "attack": "Jinzo"}]


def test_the_first_turn_has_a_battle_phase_only_if_the_puzzle_says_so(read):
    assert solve(read(PUZZLE.replace("DUEL_ATTACK_FIRST_TURN+", "")).scenario).wins is False


def test_an_opening_hand_is_drawn_and_counters_are_placed(read):
    breaker = f"Debug.PreAddCounter(Debug.AddCard({BREAKER},0,0,LOCATION_MZONE,0,POS_FACEUP),0x1,1)"
    mine = read(PUZZLE.replace("(0,100,0,0)", "(0,100,1,0)") + breaker).scenario.start().view()["players"]["A"]
    assert ([card["card"] for card in mine["hand"]], mine["field"][1]["atk"]) == (["Jinzo"], 1900)


@pytest.mark.parametrize(
    ("mode", "given", "rules"),
    [
        (",3", None, "ygo-modern"),
        (",1", None, "ygo-2010"),
        ("|DUEL_MODE_GOAT", None, "ygo-2005"),
        (",1", "ygo-2005", "ygo-2005"),
    ],
)
def test_the_master_rule_picks_the_era(read, mode, given, rules):
    assert read(PUZZLE.replace("AI,3", f"AI{mode}"), rules=given).scenario.rules.name == rules


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("os.execute('touch x')", "os.execute is Lua code"),
        ("for i=1,3 do end", "'for' is Lua code"),
        ("stolen:RegisterEffect(e)", "':' is Lua code"),
        ("Debug.AddCard(1234567,0,0,LOCATION_HAND,0,POS_FACEUP)", "no known card has the passcode 1234567"),
        (f"Debug.AddCard({SANGAN},0,0,LOCATION_HNAD,0,POS_FACEUP)", "did you mean 'LOCATION_HAND'"),
        (f"Debug.AddCard({SANGAN},0,0,LOCATION_MZONE,2,POS_FACEUP)", "material of Jinzo, which is no Xyz Monster"),
        (f"Debug.AddCard({SANGAN},0,0,LOCATION_MZONE,7,POS_FACEUP)", "no zone 7"),
        (f"Debug.AddCard({SANGAN},0,0,LOCATION_PZONE,2,POS_FACEUP)", "no zone 2"),
        ("Duel.Overlay(stolen,stolen)", "cannot become a material"),
        ("Duel.Overlay(stolen,3)", "must be a card"),
        (f"Debug.AddCard({SANGAN},0,2,LOCATION_HAND,0,POS_FACEUP)", "the players are 0 and 1"),
        (f"Debug.AddCard({SANGAN},0,0)", "argument 4"),
        ("Debug.PreEquip(steal,nobody)", "must be a card"),
        ("Debug.ReloadFieldBegin(DUEL_MODE_RUSH)", "a Rush Duel"),
        ("Debug.AddCard(1,", "ends in the middle"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_line(read, line, cause):
    with pytest.raises(InputError, match=rf"p\.lua:18: .*{cause}"):
        read(PUZZLE + line)


@settings(max_examples=30, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.integers(0, len(PUZZLE)), st.integers(0, 12), st.text("()[]=,+-.'\"0x9 \nf", max_size=4))
def test_a_damaged_puzzle_is_played_or_refused(read, start, length, patch):
    with contextlib.suppress(InputError):
        assert read(PUZZLE[:start] + patch + PUZZLE[start + length :]).scenario.start().turn >= 1


UTOPIA, SPIDER, SCOUT, CARRIER, Z_ARC, REBORN = 84013237, 98978921, 65518099, 91907707, 13331639, 83764718


def add(passcode, location, index=0, position="FACEUP", player=0, more=""):
    return f"Debug.AddCard({passcode},{player},{player},LOCATION_{location},{index},POS_{position}{more})"


def laid_out(*calls, rule=5):
    begin = [
        f"Debug.ReloadFieldBegin(DUEL_ATTACK_FIRST_TURN,{rule})",
        *(f"Debug.SetPlayerInfo({n},1,0,0)" for n in "01"),
    ]
    return "\n".join([*begin, *calls, "aux.BeginPuzzle()"])


def seen(puzzle, zone, *keys, player="A"):
    return [tuple(map(card.get, keys)) for card in puzzle.scenario.start().view()["players"][player][zone]]


@pytest.mark.parametrize(
    "calls",
    [
        [add(SANGAN, "MZONE", 2), add(JINZO, "MMZONE", 2, "FACEDOWN_ATTACK")],
        [f"Duel.Overlay(x,{add(SANGAN, 'GRAVE')})", f"Duel.Overlay(x,{add(JINZO, 'MZONE', 0)})"],
        [f"Duel.Overlay(x,Group.FromCards({add(SANGAN, 'GRAVE')},{add(JINZO, 'HAND')}))"],
    ],
)
def test_materials_lie_under_the_first_card_of_a_zone(read, calls):
    puzzle = read(laid_out(f"x={add(UTOPIA, 'MZONE', 2)}", *calls))
    assert seen(puzzle, "field", "card", "slot", "materials") == [("Number 39: Utopia", 3, ["Sangan", "Jinzo"])]
    assert seen(puzzle, "graveyard") == seen(puzzle, "hand") == puzzle.notes == []


@pytest.mark.parametrize(("location", "index"), [("MZONE", 5), ("EMZONE", 0)])
def test_each_player_counts_the_extra_monster_zones_from_their_own_left(read, location, index):
    puzzle = read(laid_out(*(add(SPIDER, location, index, player=player) for player in (0, 1))))
    assert [seen(puzzle, "field", "slot", player=player) for player in "AB"] == [[("extra_left",)]] * 2


@pytest.mark.parametrize(
    ("rule", "location", "left", "right"),
    [(3, "SZONE", 6, 7), (3, "PZONE", 0, 1), (4, "SZONE", 0, 4), (5, "PZONE", 0, 1), (5, "STZONE", 0, 4)],
)
def test_scales_are_read_by_every_master_rule(read, rule, location, left, right):
    puzzle = read(laid_out(add(SCOUT, location, right), add(CARRIER, location, left), rule=rule))
    assert sorted(seen(puzzle, "field", "slot", "scale")) == [(1, 1), (5, 9)]
    assert [f"Master Rule {rule}" in note for note in puzzle.notes] == [True] * (rule < 5)


def test_a_card_gives_way_to_a_scale_that_had_a_zone_of_its_own(read):
    traps = [add(MIRROR_FORCE, "SZONE", index, "FACEDOWN") for index in range(5)]
    puzzle = read(laid_out(*traps[:2], add(SCOUT, "SZONE", 6), rule=3))
    assert seen(puzzle, "field", "slot") == [(3,), (2,), (1,)] and "moves to zone 3" in puzzle.notes[0]
    with pytest.raises(InputError, match=r"lua:9: .*none left for Qliphort Scout"):
        read(laid_out(*traps, add(SCOUT, "SZONE", 6), rule=3))


def test_cards_lie_face_up_in_the_extra_deck_and_face_down_in_banishment(read):
    extra = [add(card, "EXTRA", 0, position) for card in (SCOUT, Z_ARC) for position in ("FACEUP", "FACEDOWN")]
    puzzle = read(laid_out(*extra, add(UTOPIA, "HAND"), add(SANGAN, "REMOVED", 0, "FACEDOWN"), add(JINZO, "REMOVED")))
    assert seen(puzzle, "extra", "face_up") == [(True,), (True,), (None,), (None,)]
    assert (seen(puzzle, "deck", "card"), seen(puzzle, "hand")) == ([("Qliphort Scout",)], [])
    assert [card["card"] for card in puzzle.scenario.start().view("B")["players"]["A"]["banished"]] == [None, "Jinzo"]


@pytest.mark.parametrize(("more", "wins"), [("", False), (",true", True)])
def test_only_a_properly_summoned_monster_comes_back(read, more, wins):
    assert solve(read(laid_out(add(UTOPIA, "GRAVE", more=more), add(REBORN, "HAND"))).scenario).wins is wins


def test_how_a_monster_was_summoned_is_kept(read):
    puzzle = read(laid_out(f"Debug.PreSummon({add(CARRIER, 'MZONE')},SUMMON_TYPE_SPECIAL,LOCATION_HAND)"))
    assert seen(puzzle, "field", "level", "atk") == [(4, 1800)]


def test_an_older_master_rule_refuses_a_newer_monster_with_its_line(read):
    with pytest.raises(InputError, match=r"lua:4: Number 39: Utopia is an Xyz Monster"):
        read(laid_out(add(UTOPIA, "MZONE"), rule=1))


def test_a_monster_in_the_back_row_never_plays_as_a_monster(read):
    lancea = read(laid_out(add(34267821, "SZONE", 1, "FACEDOWN")))
    assert seen(lancea, "field", "card", "zone", "slot") == [("Artifact Lancea", "spell", 2)]
    with pytest.raises(InputError, match="Sangan is no monster that can be played as a Spell"):
        read(laid_out(add(SANGAN, "SZONE"))).scenario.start()
