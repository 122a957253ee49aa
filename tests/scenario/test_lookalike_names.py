"""Only a hyphen tells the monster Rai-Mei from the Spell Raimei."""

import pytest

from ygo_fsm import InputError, ask, load_scenario, when, why

BOTH = ["Raimei", "Rai-Mei"]
each_name = pytest.mark.parametrize("name", BOTH)


def position(hand, *script, **keys):
    return load_scenario({"rules": "goat", "players": {"A": {"hand": hand}}, "script": list(script), **keys})


def on_the_field(game):
    return [card["card"] for card in game.view()["players"]["A"]["field"]]


@each_name
@pytest.mark.parametrize("hand", [BOTH, BOTH[::-1], ["raimei", "rai-mei"]])
def test_a_line_means_the_card_that_it_spells(name, hand):
    for line in ({"by": "A", "set": name}, {"by": "A", "set": name.lower()}, f"A sets {name}"):
        assert on_the_field(position(hand, line).run().runner.game) == [name]
        game = position(hand).start()
        game.play(line)
        assert on_the_field(game) == [name]


def test_an_expectation_is_not_met_by_the_other():
    assert position(["Raimei"], expect={"A": {"hand": ["Rai-Mei"]}}).run().status == "failed"


@each_name
def test_the_judge_answers_about_the_card_that_is_spelled(name):
    assert why(position(BOTH), name.lower()).card == when(name.lower()).card == name
    with pytest.raises(InputError, match="not in this game"):
        why(position([each for each in BOTH if each != name]), name)
    for said, count in ((name, 1), (f"two {name}s", 2)):
        answer = ask(f"A has {said} in hand. What happens?", "goat")
        assert answer.understood["players"]["A"]["hand"] == [name] * count
