"""A position is played as it was meant, or refused."""

import pytest

from tests.scenario.scripts import play, scenario
from ygo_fsm import InputError, load_scenario
from ygo_fsm.scenario.story import story

BREAKER = "Breaker the Magical Warrior"


@pytest.mark.parametrize("kind", ["spell", "spell counter", "Spell Counters", "spell_counter"])
def test_a_counter_may_be_called_a_counter(kind):
    result = play({"field": [{"card": BREAKER, "counters": {kind: 1}}]})
    assert result.outcome["players"]["A"]["field"][0]["atk"] == 1900


def test_so_may_one_in_magic():
    result = play({"field": [{"card": "Grizzly Bears", "counters": {"+1/+1 counter": 2}}]}, rules="mtg")
    assert result.outcome["players"]["A"]["field"][0]["power"] == 4


@pytest.mark.parametrize(
    ("rules", "card", "kind", "hint"),
    [("ygo-2005", BREAKER, "spel", "spell"), ("mtg", "Grizzly Bears", "+1+1", r"\+1/\+1")],
)
def test_an_unknown_counter_is_refused(rules, card, kind, hint):
    with pytest.raises(InputError, match=f"kind of counter.*{hint}"):
        scenario({"field": [{"card": card, "counters": {kind: 1}}]}, rules=rules).start()


def on_elf(card, **keys):
    return {"field": ["Gemini Elf", {"card": card, "equipped_to": "Gemini Elf", **keys}]}


@pytest.mark.parametrize(
    ("side", "start", "words"),
    [
        (on_elf("Mirror Force"), {}, "no effect equips or attaches Mirror Force"),
        (on_elf("Sangan"), {}, "no effect equips or attaches Sangan"),
        (on_elf("Premature Burial", position="set"), {}, "Premature Burial is Set"),
        (on_elf("Call of the Haunted", position="set"), {}, "Call of the Haunted is Set"),
        ({"field": [{"card": BREAKER, "counters": {"spell": 2}}]}, {}, "at most 1 Spell Counter"),
        ({"field": [{"card": BREAKER, "position": "set", "counters": {"spell": 1}}]}, {}, "face-down"),
        ({"hand": [{"card": BREAKER, "counters": {"spell": 1}}]}, {}, "off the field"),
        ({}, {"turn": 0, "at": "battle_phase"}, "counted from 1"),
    ],
)
def test_a_position_that_the_rules_forbid(side, start, words):
    result = play(side, start=start)
    assert (result.status, result.line) == ("illegal", 0)
    assert words in result.message


@pytest.mark.parametrize(
    "side",
    [
        on_elf("Premature Burial"),
        on_elf("Call of the Haunted"),
        on_elf("Kiseitai"),
        {"field": ["Thousand-Eyes Restrict", {"card": "Sangan", "equipped_to": "Thousand-Eyes Restrict"}]},
    ],
)
def test_what_an_effect_could_have_attached(side):
    assert play(side).status == "ok"


def test_no_life_is_blamed_on_its_line_and_player(tmp_path):
    file = tmp_path / "dead.yaml"
    file.write_text("rules: ygo-2005\nplayers:\n  A:\n    life: 100\n  B:\n    hand: []\n    life: 0\n")
    assert "dead.yaml:7: B has no Life Points" in load_scenario(file).run().message


@pytest.mark.parametrize("rules", ["mtg", "dotr"])
def test_where_no_life_is_a_loss_at_once_the_story_names_the_loser(rules):
    result = load_scenario({"rules": rules, "players": {"A": {}, "B": {"life": 0}}}).run()
    assert "A wins: B has" in "\n".join(story(result))


@pytest.mark.parametrize(("normal_summoned", "status"), [(False, "ok"), (True, "illegal")])
def test_a_normal_summon_before_the_start_is_a_summon_of_this_turn(normal_summoned, status):
    gateway = {"hand": ["Gateway to Dark World"], "graveyard": ["Gren, Tactician of Dark World"]}
    limited = {"hand": ["Monster Reborn"], "graveyard": ["Sangan"], "special_summons": 1}
    limited["field"] = [{"card": "Summon Limit", "position": "face_up"}]
    for side in (gateway, limited):
        players = {"A": side | {"normal_summoned": normal_summoned}}
        script = [{"by": "A", "activate": side["hand"][0]}]
        assert load_scenario({"rules": "ygo-2010", "players": players, "script": script}).run().status == status
