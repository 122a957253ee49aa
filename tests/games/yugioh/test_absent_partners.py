"""Effects that need a card which is not among the playable ones, and so are tested with a made-up one."""

import pytest

from tests.games.yugioh.card_scenarios import passes

HALQIFIBRAX, WINDA = "Crystron Halqifibrax", "El Shaddoll Winda"
TAGS_OUT = {"by": "B", "activate": HALQIFIBRAX}


@pytest.fixture
def against_halqifibrax(invent):
    """B has two of them, and two Tuner Synchro Monsters beside one that is no Tuner."""
    invent("Tuning Fork", subkinds=frozenset({"synchro", "tuner"}))
    side = {"field": [HALQIFIBRAX] * 2, "extra": ["Tuning Fork", "Tuning Fork", "Stardust Dragon"]}

    def play(script, expect, **more):
        players = {"A": {"hand": ["Dark Hole"]}, "B": side | more.pop("B", {})}
        passes({"rules": "ygo-modern", "players": players, "script": script, "expect": expect, **more})

    return play


@pytest.mark.parametrize("phase", ["main_phase_1", "battle_phase", "main_phase_2"])
def test_halqifibrax_banishes_itself_for_a_tuner_synchro_monster(against_halqifibrax, phase):
    after = {"field": [HALQIFIBRAX, "Tuning Fork"], "banished": [HALQIFIBRAX]}
    against_halqifibrax([TAGS_OUT | {"at": phase}], {"B": after})


@pytest.mark.parametrize(
    ("start", "phase"),
    [({"at": "standby_phase"}, "standby_phase"), ({}, "end_phase"), ({"player": "B"}, "main_phase_1")],
)
def test_halqifibrax_waits_for_the_opponents_main_or_battle_phase(against_halqifibrax, start, phase):
    against_halqifibrax([TAGS_OUT | {"at": phase}], {"illegal": 1}, start=start)


def test_only_one_halqifibrax_does_so_in_a_turn(against_halqifibrax):
    against_halqifibrax([TAGS_OUT, TAGS_OUT], {"illegal": 2})


def test_what_halqifibrax_brings_is_properly_summoned(against_halqifibrax):
    revives = {"by": "B", "activate": "Call of the Haunted", "target": "Tuning Fork", "link": 1}
    against_halqifibrax(
        [TAGS_OUT, {"by": "A", "activate": "Dark Hole"}, revives],
        {"B": {"field": ["Call of the Haunted", "Tuning Fork"]}},
        B={"field": [HALQIFIBRAX, "Call of the Haunted"]},
    )


def test_winda_takes_back_a_shaddoll_spell(invent):
    invent("Shaddoll Strings", kind="spell")
    passes(
        {
            "rules": "ygo-modern",
            "players": {"A": {"field": [WINDA], "hand": ["Dark Hole"], "graveyard": ["Shaddoll Strings"]}},
            "script": [{"by": "A", "activate": "Dark Hole"}, {"by": "A", "activate": WINDA}],
            "expect": {"A": {"hand": ["Shaddoll Strings"], "graveyard": ["Dark Hole", WINDA]}},
        }
    )
