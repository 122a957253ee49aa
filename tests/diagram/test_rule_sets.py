import pytest

from ygo_fsm.core.registry import load_rules, rule_set_names
from ygo_fsm.diagram import picture_names, picture_of


@pytest.mark.parametrize("name", rule_set_names())
def test_no_picture_shows_an_identifier(name):
    rules = load_rules(name)
    for level in picture_names(rules):
        picture = picture_of(rules, level)
        facts = [*picture.facts, *(fact for box in picture.all_boxes() for fact in box.facts)]
        shown = [f"{fact.heading} {fact.words}" for fact in facts]
        shown += [phrase for arrow in picture.arrows for phrase in arrow.phrases]
        assert [words for words in shown if "_" in words] == []


@pytest.mark.parametrize(
    ("name", "level", "numbers"),
    [
        ("ygo-2005", "battle_step", ["1-2", "3", "3"]),
        ("ygo-2005", "damage_step", list("123456")),
        ("ygo-2010", "damage_step", list("abcdef")),
        ("ygo-modern", "damage_step", list("12345")),
    ],
)
def test_sub_steps_are_numbered_as_in_each_era(name, level, numbers):
    assert [box.number for box in picture_of(name, level).boxes if box.role == "state"] == numbers


SUMMONS = ["xyz_summon", "link_summon", "pendulum_summon"]


def rows(picture, box_id):
    [box] = [box for box in picture.boxes if box.id == box_id]
    return {fact.heading: fact.words for fact in box.facts}


def test_only_an_era_that_has_a_kind_of_monster_draws_its_summon():
    assert [name for name in picture_names(load_rules("ygo-modern")) if name in SUMMONS] == SUMMONS
    assert set(SUMMONS).isdisjoint(picture_names(load_rules("ygo-2010")))
    assert rows(picture_of("ygo-modern", "timing"), "summoning")["Drawn apart"].split("; ")[1] == "Link Summon"


@pytest.mark.parametrize("level", SUMMONS)
def test_a_summon_says_where_it_runs(level):
    picture = picture_of("ygo-modern", level)
    assert (picture.boxes[0].opens, picture.boxes[0].title[-28:]) == ("timing", "Main Phase 1 or Main Phase 2")
    assert "Open game state" in picture.facts[0].words


def test_a_summon_is_worded_from_the_options(tmp_path):
    options = "{needs_linked_zone: [xyz], extra_link: false, pendulum_summons: 2}"
    difference = f"{{id: own, title: Own, note: Own, options: {options}}}"
    text = f"name: house\ntitle: House\nparent: ygo-modern\ndifferences: [{difference}]\n"
    (tmp_path / "house.yaml").write_text(text)

    def said(rules):
        xyz, link, pendulum = (picture_of(rules, level) for level in SUMMONS)
        zones = ["points to" in rows(each, "place")["Zone"] for each in (xyz, link)]
        second = rows(link, "place")["A second Extra Monster Zone"]
        return [*zones, second == "Never", rows(pendulum, "scales")["Pendulum Summons"][0]]

    assert said("ygo-modern") == [False, True, False, "1"]
    assert said(load_rules("house", tmp_path)) == [True, False, True, "2"]
