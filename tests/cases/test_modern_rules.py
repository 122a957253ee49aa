"""What a scenario's `expect` cannot say about today's rules: who sees what, older eras, and replays."""

import json
from itertools import islice
from pathlib import Path

import pytest

from tests.playing import choose, random_moves
from ygo_fsm import Game, InputError, load_rules, load_scenario
from ygo_fsm.scenario import read_documents, record, to_yaml

OLDER_ERAS = ("ygo-2005", "ygo-2010")
NEWER_MONSTERS = [
    ("Number 39: Utopia", "extra", "Xyz Monsters came in 2011"),
    ("Odd-Eyes Pendulum Dragon", "hand", "Pendulum Monsters came in 2014"),
    ("Decode Talker", "extra", "Link Monsters came in 2017"),
]
WITH_ZONES = [
    document
    for document in read_documents(Path(__file__).parent / "modern-rules")
    if "illegal" not in document.data["expect"] and any("slot" in line for line in document.data.get("script", ()))
]
SIDE = {
    "hand": ["Gemini Elf", "Battle Ox", "Lady Debug", "Archfiend Eccentrick", "Infinite Impermanence", "Mind Control"],
    "field": [
        "Skull Servant",
        *({"card": f"{each}gazer Magician", "position": "face_up"} for each in ("Star", "Time")),
    ],
    "deck": ["Feral Imp", "Monster Reborn", "Scapegoat", "Odd-Eyes Pendulum Dragon"] * 3,
    "extra": ["Linkuriboh", "Link Spider", "Knightmare Phoenix", "Decode Talker", "Number 39: Utopia"],
}


def duel(a, b=None, *script):
    return load_scenario({"rules": "ygo-modern", "players": {"A": a, "B": b or {}}, "script": list(script)})


def played(scenario):
    runner = scenario.runner()
    while runner.step():
        pass
    assert runner.stop.status == "ok"
    return runner.game


def names(game, viewer, player, zone):
    return [card["card"] for card in game.view(viewer)["players"][player][zone]]


def test_only_its_owner_sees_a_card_banished_face_down():
    a = {"hand": ["Pot of Desires"], "deck": ["Gemini Elf"] * 10 + ["Feral Imp"] * 2, "banished": ["Battle Ox"]}
    game = played(duel(a, None, {"by": "A", "activate": "Pot of Desires"}))
    assert names(game, "B", "A", "banished") == ["Battle Ox", *[None] * 10]
    assert "Gemini Elf" not in json.dumps(game.view("B"))
    assert names(game, "A", "A", "banished") == ["Battle Ox", *["Gemini Elf"] * 10]


def test_evenly_matched_does_not_show_a_set_card():
    line = {"by": "B", "activate": "Evenly Matched", "at": "end_step"}
    a, b = {"field": ["Gemini Elf", "Mirror Force"]}, {"hand": ["Evenly Matched"]}
    game = played(duel(a, b, line, {"by": "A", "choose": ["Mirror Force"]}))
    assert names(game, None, "A", "banished") == ["Mirror Force"]
    assert "Mirror Force" not in json.dumps(game.view("B"))


def test_the_opponent_sees_only_the_face_up_cards_of_an_extra_deck():
    game = duel({"extra": ["Decode Talker", "Odd-Eyes Pendulum Dragon"]}).start()
    assert names(game, "B", "A", "extra") == [None, "Odd-Eyes Pendulum Dragon"]


def test_the_opponent_sees_the_materials_of_a_face_down_monster_but_not_its_rank():
    game = duel({"field": [{"card": "Number 39: Utopia", "position": "set", "materials": ["Gemini Elf"]}]}).start()
    (seen,) = game.view("B")["players"]["A"]["field"]
    assert (seen["card"], seen["materials"]) == (None, ["Gemini Elf"])
    assert "rank" not in seen


@pytest.mark.parametrize("era", OLDER_ERAS)
@pytest.mark.parametrize(("name", "zone", "reason"), NEWER_MONSTERS)
def test_an_older_era_has_no_newer_monsters(era, name, zone, reason):
    rules = load_rules(era)
    assert name not in rules.card_names()
    with pytest.raises(InputError, match=f"{reason}, and {era} has no rules for them"):
        rules.spec(name)
    with pytest.raises(InputError, match=name):
        load_scenario({"rules": era, "players": {"A": {zone: [name]}}}).run()


def test_a_game_saved_at_the_question_of_a_zone_goes_on_from_there():
    game = duel({"hand": ["Gemini Elf"], "extra": ["Link Spider"]}).start()
    game.play(next(move for move in game.decision.options if move.verb == "summon"))
    restored = Game.from_json(game.to_json())
    assert restored.decision.is_aside
    choose(restored, "Monster Zone 4")
    assert [card["slot"] for card in restored.view()["players"]["A"]["field"]] == [4]


@pytest.mark.parametrize("document", WITH_ZONES, ids=lambda each: each.text("id"))
def test_a_save_keeps_the_zones_that_a_script_chose(document):
    game = played(document.scenario())
    assert Game.from_json(game.to_json()).view() == game.view()


@pytest.mark.parametrize("seed", range(5))
def test_a_random_game_with_choices_of_zone_replays_from_its_record(seed, tmp_path):
    scenario = duel(SIDE, SIDE)
    game, moves, zones_chosen = scenario.start(), [], 0
    for move in islice(random_moves(game, seed), 150):
        zones_chosen += game.decision.is_aside
        game.play(move)
        moves.append(move)
    assert zones_chosen >= 5
    (tmp_path / "game.yaml").write_text(to_yaml(record(scenario, moves)), "utf-8")
    assert played(load_scenario(tmp_path / "game.yaml")).view()["players"] == game.view()["players"]


@pytest.mark.parametrize("seed", range(5))
def test_a_game_saved_at_any_choice_of_zone_goes_on_alike(seed):
    game = duel(SIDE, SIDE).start()
    for move in islice(random_moves(game, seed), 150):
        restored = Game.from_json(game.to_json()) if game.decision.is_aside else None
        game.play(move)
        if restored:
            restored.play(move)
            assert restored.view() == game.view()
