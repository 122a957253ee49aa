"""Whatever a card would have done and did not is put down to a rule or a card, with a source."""

import re
from pathlib import Path

import pytest

import ygo_fsm
from ygo_fsm import ask, load_rules, load_scenario, rule_set_names, why
from ygo_fsm.chart.rulebook import rule_entries, source_of
from ygo_fsm.chart.sources import known_sources
from ygo_fsm.judge import explain
from ygo_fsm.scenario.citing import cited


def scenario(a, b, *script, rules="goat", **keys):
    return load_scenario({"rules": rules, "players": {"A": a, "B": b}, "script": list(script), **keys})


def notes(played):
    return {note.rule or note.kind: note.message for note in explain(played)}


def test_jinzo_keeps_call_of_the_haunted_from_destroying_it():
    call = {"card": "Call of the Haunted", "position": "face_up", "equipped_to": "Jinzo"}
    played = scenario({"field": ["Jinzo", call]}, {"field": ["MST"]}, "B activates MST on Call of the Haunted")
    assert "Jinzo negates it" in notes(played)["ygo.effect.negated"]
    assert "Jinzo negates it" in str(played.run())


def test_a_negated_continuous_trap_names_its_negator():
    played = scenario({"field": ["Jinzo"]}, {"field": [{"card": "Gravity Bind", "position": "face_up"}]})
    assert notes(played) == {
        "ygo.effect.negated": "The continuous effects of Gravity Bind do not apply: Jinzo negates them."
    }


def test_a_link_that_can_no_longer_be_carried_out_says_why():
    a, b = {"hand": ["Creature Swap"], "field": ["Sangan"]}, {"field": ["Gemini Elf", "Ring of Destruction"]}
    played = scenario(a, b, "A activates Creature Swap", "B chains Ring of Destruction on Gemini Elf")
    assert "Creature Swap resolved without effect" in notes(played)["ygo.effect.impossible"]


def test_stardust_from_starlight_road_was_not_properly_summoned():
    played = scenario(
        {"hand": ["Heavy Storm", "Smashing Ground"]},
        {"field": ["Starlight Road", "Mirror Force"], "extra": ["Stardust Dragon"]},
        *("A activates Heavy Storm", {"by": "B", "activate": "Starlight Road", "choose": ["yes"]}),
        *("A activates Smashing Ground", "B chains Stardust", "B activates Stardust in the End Phase"),
        rules="edison",
    )
    result = played.run()
    assert (result.line, "not properly Summoned" in result.message) == (5, True)
    assert "Source of ygo.activation.feasible: Upper Deck" in str(result)


@pytest.mark.parametrize(("keys", "is_told"), [({}, True), ({"response": True}, False), ({"link": 1}, False)])
def test_a_line_that_was_chained_unasked_is_pointed_out(keys, is_told):
    played = scenario(
        {"hand": ["Snatch Steal", "Book of Moon"]},
        {"field": ["Airknight Parshath"]},
        {"by": "A", "activate": "Snatch Steal", "target": "Airknight Parshath"},
        {"by": "A", "activate": "Book of Moon", "target": "Airknight Parshath"} | keys,
    )
    assert ("chained" in notes(played)) is is_told
    assert ("give that line `link: 1`" in str(played.run())) is is_told


@pytest.mark.parametrize(
    ("side", "line", "start", "rule"),
    [
        ({"hand": ["Sangan"], "normal_summoned": True}, "A summons Sangan", "main_phase_1", "summon.once_a_turn"),
        (
            {"field": [{"card": "Jinzo", "attacked": True}]},
            "A attacks Sangan with Jinzo",
            "battle_step",
            "attack.once_a_turn",
        ),
        (
            {"field": [{"card": "Chaos Sorcerer", "used": True}]},
            "A uses Chaos Sorcerer on Sangan",
            "main_phase_1",
            "activation.limit",
        ),
        (
            {"hand": ["Premature Burial"], "graveyard": [{"card": "Chaos Sorcerer", "proper": False}]},
            "A activates Premature Burial",
            "main_phase_1",
            "activation.feasible",
        ),
    ],
)
def test_a_position_states_its_history(side, line, start, rule):
    def forgotten(value):
        if isinstance(value, list):
            return [each["card"] if isinstance(each, dict) else each for each in value]
        return False

    result = scenario(side, {"field": ["Sangan"]}, line, start={"at": start}).run()
    assert [each.rule for each in result.reasons] == [f"ygo.{rule}"]
    plain = {key: forgotten(value) for key, value in side.items()}
    assert scenario(plain, {"field": ["Sangan"]}, line, start={"at": start}).run().status == "ok"


def test_only_the_turn_player_has_normal_summoned():
    assert "it is not B's turn" in scenario({}, {"normal_summoned": True}).run().message


def test_every_rule_id_in_the_code_has_an_entry_with_known_sources():
    code = "".join(path.read_text("utf-8") for path in Path(ygo_fsm.__file__).parent.rglob("*.py"))
    used = set(re.findall(r'"((?:ygo|mtg|dotr|script|game|judge|deck)\.[a-z_.]*[a-z])"', code))
    used -= {"ygo.event", "ygo.task", "judge.questions", "judge.solve"}  # tags in saves, and modules
    entries = [rule_entries(load_rules(name).chart) for name in rule_set_names()]
    assert used - {rule for table in entries for rule in table} == set()
    cited = {citation.source.title for table in entries for each in table.values() for citation in each.citations}
    assert cited <= {source.title for source in known_sources().values()}


def test_a_source_is_that_of_the_era():
    goat, modern = (source_of("ygo.trigger.order", load_rules(name).chart) for name in ("goat", "modern"))
    assert "Rulebook 10" in modern
    assert "Rulebook 10" not in goat
    assert source_of("my.own.rule", load_rules("goat").chart) == "Unconfirmed"
    assert "Source: Upper Deck" in str(why("mirror-force-too-late", "Mirror Force"))


@pytest.mark.parametrize(("rules", "is_marked"), [("goat", False), ("edison", True), ("modern", True)])
def test_a_source_of_another_era_is_marked(rules, is_marked):
    played = scenario({"hand": ["Smashing Ground"]}, {"field": ["Jinzo", "Waboku"]}, "B activates Waboku", rules=rules)
    (reason,) = ask("B has Jinzo and a Set Waboku. Can B activate Waboku?", rules).reasons
    for source in (reason.source, why(played, "Waboku").sources[reason.rule], played.run().sources[reason.rule]):
        assert source.startswith("Upper Deck")
        assert source.endswith("(written for ygo-2005)") is is_marked


def test_the_sources_of_the_era_come_first():
    for chart in (load_rules(name).chart for name in rule_set_names()):
        for rule in rule_entries(chart):
            is_foreign = ["(written for" in each for each in cited(rule, chart).split("; ")]
            assert is_foreign == sorted(is_foreign)
            assert len(is_foreign) == len(source_of(rule, chart).split("; "))
