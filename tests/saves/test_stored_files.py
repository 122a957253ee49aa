"""What users stored with a release opens in every later one. Add fixtures for a new format; never change these."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.playing import play_out
from ygo_fsm import Game, InputError, load_scenario
from ygo_fsm.core.saves import VERSION

HERE = Path(__file__).parent
SAVES = sorted(HERE.glob("format-*/*.save.json"))
each_save = pytest.mark.parametrize("file", SAVES, ids=lambda file: f"{file.parent.name}/{file.name}")


def test_the_current_format_has_a_save_of_every_game():
    games = {Game.from_json(file.read_bytes()).rules.chart.game for file in HERE.glob(f"format-{VERSION}/*.save.json")}
    assert games == {"yugioh", "magic", "roses"}


def holds_all_of(saved, stored):
    """A word may have gained a field with a default since."""
    if isinstance(stored, dict):
        return all(key in saved and holds_all_of(saved[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return len(saved) == len(stored) and all(map(holds_all_of, saved, stored))
    return saved == stored


@each_save
def test_a_stored_game_opens_whole_and_plays_on(file):
    stored = json.loads(file.read_text("utf-8"))
    game = Game.from_json(file.read_bytes())
    assert (game.turn, game.state, len(game.log)) == (
        stored["position"]["turn"],
        stored["position"]["state"],
        len(stored["log"]),
    )
    assert all(str(entry) for entry in game.log) and len(game.decision.options) > 1
    if stored["version"] == VERSION:
        del stored["checksum"]
        assert holds_all_of(json.loads(game.to_json()), stored)
    assert play_out(game, seed=1).over


@pytest.mark.parametrize("file", sorted(HERE.glob("format-*/*.yaml")), ids=lambda file: file.name)
def test_a_stored_scenario_gives_its_result(file):
    scenario = load_scenario(file)
    assert scenario.file.expect and scenario.run().passed


@each_save
def test_a_newer_format_is_refused(file):
    newer = json.loads(file.read_text("utf-8")) | {"version": VERSION + 1, "unheard of": 1}
    with pytest.raises(InputError, match=f"format {VERSION + 1}.*upgrade"):
        Game.from_json(json.dumps(newer))


@each_save
@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(
    where=st.floats(0, 1), length=st.integers(0, 8), scrap=st.sampled_from(["", "0", "null", '"x"', "-1", "[]", "}"])
)
def test_a_damaged_save_is_refused_or_unharmed(file, where, length, scrap):
    text = file.read_text("utf-8")
    place = int(where * text.index('"checksum"'))
    damaged = text[:place] + scrap + text[place + length :]
    try:
        game = Game.from_json(damaged)
    except InputError as error:
        assert str(error).startswith("saved game")
    else:
        assert game.view() == Game.from_json(text).view()
