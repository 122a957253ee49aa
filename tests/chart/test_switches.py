"""The chart is the whole rule: change anything that it declares, and both a ruling and a picture change."""

from functools import cache

import pytest

from tests.chart.switches import Change, Era, play
from ygo_fsm import load_rules, load_scenario
from ygo_fsm.diagram import draw, picture_of
from ygo_fsm.games.yugioh.model.era import Options

ERAS = ["ygo-2005", "ygo-2010", "ygo-modern"]
DAMAGE_STEP = "battle_phase.damage_step"

NOTES = {
    "ygo-2005": {
        "after_replay",
        "renewed_attack",
        "damage_step_sub_steps",
        "damage_step_chains",
        "atk_def_cards",
        "atk_def_monsters",
        "recoil",
        "negating_spells_and_traps",
    },
    "ygo-2010": {"negating_spells_and_traps"},
    "ygo-modern": set(),
}
"""The differences that only describe. Each names what a state declares, and is a switch in a later era."""

BEFORE_THEIR_TIME = {
    *(f"needs_linked_zone with {kind}" for kind in ("fusion", "synchro", "xyz", "pendulum", "link")),
    "extra_link flipped",
    "pendulum_summons changed",
    "pendulums_go_to_extra_deck flipped",
}
"""These wait for an Extra Monster Zone, or for the monsters that they are about."""

DORMANT = {
    "ygo-2005": {f"{DAMAGE_STEP}.resolve_effects: self_destruction_waits flipped", *BEFORE_THEIR_TIME},
    "ygo-2010": {f"{DAMAGE_STEP}.resolve_effects: self_destruction_waits flipped", *BEFORE_THEIR_TIME},
    "ygo-modern": {
        f"{DAMAGE_STEP}.after_calculation: self_destruction_waits flipped",
        "ignition_priority_over_triggers flipped",
    },
}
"""Neither ruled nor drawn until something else changes: `apply_self_destruction` goes, or ignition priority comes."""


@pytest.fixture(scope="module")
def era_named(made_up_cards):
    return cache(Era)


def faults(era, changes, folder):
    found = []
    for number, change in enumerate(changes):
        rules = era.changed(change, folder / str(number))
        seen = bool(era.is_ruled_otherwise(change, rules)), bool(era.is_redrawn(change, rules))
        if seen != (change.name not in DORMANT[era.name],) * 2:
            found.append(f"{change.name}: a ruling changes: {seen[0]}; a picture changes: {seen[1]}")
    return found


def with_patch(era, folder, **difference):
    return era.changed(Change("", "rule", era.adding(**difference)), folder)


@pytest.mark.sweep
@pytest.mark.parametrize("name", ERAS)
def test_every_change_shows_in_a_ruling_and_in_a_picture(era_named, name, tmp_path):
    era = era_named(name)
    assert faults(era, era.changes(), tmp_path) == []


def test_a_sample_of_the_changes(era_named, tmp_path):
    era = era_named("ygo-2010")
    sample = era.changes()[::32]
    assert len(sample) > 5 and faults(era, sample, tmp_path) == []


@pytest.mark.parametrize("name", ["ygo-2010", "ygo-modern"])
def test_the_options_of_the_newer_monsters_are_switches(era_named, name, tmp_path):
    era = era_named(name)
    own = ("newer_monsters", "needs_linked_zone", "extra_link", "pendulum_summons", "pendulums_go_to_extra_deck")
    changes = [change for change in era.changes() if change.name.startswith(own)]
    assert len(changes) == 11 and faults(era, changes, tmp_path) == []


def test_a_change_of_what_only_describes_shows_in_neither(era_named, tmp_path):
    era = era_named("ygo-2005")
    words = {"note": "Other words.", "examples": ["Sangan"], "known_as": "Another name", "source": "Hearsay"}
    change = Change("words", "rule", era.adding(states={f"{DAMAGE_STEP}.start": words}))
    rules = era.changed(change, tmp_path)
    assert not era.is_ruled_otherwise(change, rules) and not era.is_redrawn(change, rules)
    assert b"<i>Other words.</i>" in draw(rules, "damage_step", "mermaid")


@pytest.mark.parametrize("name", ERAS)
def test_the_differences_that_only_describe_are_listed_and_drawn_as_notes(name):
    chart = load_rules(name).chart
    assert {key for key, difference in chart.differences.items() if difference.is_note} == NOTES[name]
    pictures = [picture_of(name, level) for level in ("battle_step", "damage_step")]
    facts = [fact for picture in pictures for holder in (picture, *picture.all_boxes()) for fact in holder.facts]
    drawn = {fact.words for fact in facts if (fact.kind, fact.heading) == ("note", "Note")}
    assert drawn == {f"{chart.differences[key].title}: {chart.differences[key].note}" for key in NOTES[name]}


def test_the_first_era_sets_every_option():
    assert load_rules("ygo-2005").chart.options.keys() == Options.model_fields.keys()


@pytest.mark.parametrize("name", ERAS)
def test_every_transition_is_taken_by_a_witness(era_named, name):
    def written(edge):
        return edge.origin, edge.source.rpartition(".")[2] if edge.part_of else edge.source

    era = era_named(name)
    taken = {written(beat.transition.edge) for runner in era.runs.values() if runner for beat in runner.beats}
    dealt = {edge for edge in era.chart.edges if edge.source == "opening"}
    assert {written(edge) for edge in era.chart.edges if edge not in dealt} - taken == set()


def test_a_move_that_a_step_gains_is_offered_there(era_named, tmp_path):
    era = era_named("ygo-2005")
    rules = with_patch(era, tmp_path, states={"battle_phase.battle_step.open": {"rules": {"moves": ["attack", "set"]}}})
    data = {"rules": era.name, "players": {"A": {"hand": ["Waboku"]}}}
    data["script"] = [{"by": "A", "set": "Waboku", "at": "battle_step"}]
    assert [load_scenario(data, each).run().status for each in (era.rules, rules)] == ["illegal", "ok"]


def test_spirit_reaper_dies_where_the_chart_says(era_named, tmp_path):
    def dies_in(rules):
        log = play(rules, "Spirit Reaper targeted at once").game.log
        fate = next(entry for entry in log if "Spirit Reaper is destroyed" in str(entry.event))
        return rules.chart.steps(fate.state)[-1].key

    era, step = era_named("ygo-2005"), f"{DAMAGE_STEP}.resolve_effects"
    later = with_patch(era, tmp_path / "later", states={step: {"does": ["mark_losers"]}})
    patch = {"does": ["mark_losers"], "rules": {"self_destruction_waits": False}}
    at_once = with_patch(era, tmp_path / "at_once", states={step: patch})
    assert list(map(dies_in, (era.rules, later, at_once))) == ["resolve_effects", "end", "resolve_effects"]


def test_each_era_s_timing_chart_has_its_own_ignition_priority():
    def said(name):
        [box] = [box for box in picture_of(name, "timing").boxes if box.id == "tp_response"]
        return next(fact.words for fact in box.facts if "ignition priority" in fact.heading.lower())

    after = "An Ignition Effect, in a Main Phase, after a Summon"
    assert list(map(said, ERAS)) == [f"{after} or any resolved chain", after, "None"]
