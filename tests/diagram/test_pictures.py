import pytest

from ygo_fsm.diagram import Fact, level_names, picture_of
from ygo_fsm.files.errors import InputError


def boxes(picture):
    return {box.id: box for box in picture.all_boxes()}


def arrows(picture):
    return {arrow.id: " ".join(arrow.phrases) for arrow in picture.arrows}


def test_levels_are_the_turn_each_state_with_sub_steps_and_the_template(whist):
    assert level_names(whist().chart) == ["turn", "play", "follow", "timing"]


@pytest.mark.parametrize(
    ("name", "title"),
    [
        (None, "The turn"),
        ("turn", "The turn"),
        ("deal", "The turn"),
        ("play.follow", "2. Follow"),
        ("follow", "2. Follow"),
        ("count", "Play"),
        ("lead", "1. Lead"),
        ("timing", "Asking a player"),
        ("asking", "Asking a player"),
        ("ask", "Asking a player"),
    ],
)
def test_a_name_gives_its_inside_or_else_the_level_that_it_stands_on(whist, name, title):
    assert picture_of(whist(), name).title == title


@pytest.mark.parametrize(("name", "guess"), [("folow", "follow"), ("timng", "timing")])
def test_a_misspelt_level_gets_the_nearest_one(whist, name, guess):
    with pytest.raises(InputError, match=f"did you mean '{guess}'"):
        picture_of(whist(), name)


def test_every_level_keeps_a_name_when_a_state_is_called_timing_or_has_a_namesake(whist):
    rules = whist(("follow", "timing"))
    titles = [picture_of(rules, name).title for name in level_names(rules.chart)]
    assert titles == ["The turn", "Play", "2. Follow", "Asking a player"]
    rules = whist(("follow", "play"), ("from: deal, to: play", "from: deal, to: play.lead"))
    titles = [picture_of(rules, name).title for name in level_names(rules.chart)]
    assert titles == ["The turn", "Play", "2. Follow", "Asking a player"]


def test_a_short_run_of_sub_steps_is_drawn_inside_its_step_and_a_deeper_one_is_listed(whist):
    rules = whist()
    follow = boxes(picture_of(rules, "play"))["play.follow"]
    assert [member.heading for member in follow.members] == ["a. Follow suit", "b. Ruff"]
    play = boxes(picture_of(rules))["play"]
    assert not play.members
    assert Fact("rule", "Made up of", "1. Lead\n2. Follow\n3. Count") in play.facts


def test_a_box_tells_automatic_events_from_what_players_may_do(whist):
    found = boxes(picture_of(whist(), "play"))
    assert found["play.lead"].facts == (
        Fact("automatic", "Automatic", "The winner leads"),
        Fact("player", "May", "Lead any card"),
    )
    assert found["play.follow.ruff"].facts[-1] == Fact("automatic", "Automatic, last", "The highest card wins")
    assert found["play.lead"].players_act
    assert not found["play.count"].players_act


def test_an_inherited_declaration_is_said_once_and_again_where_it_changes(whist):
    picture = picture_of(whist(), "play")
    limits = {box.id: fact.words for box in picture.all_boxes() for fact in box.facts if fact.heading == "Limit"}
    assert picture.facts == (Fact("rule", "Limit", "One card"),)
    assert limits == {"play.follow": "Three cards", "play.follow.ruff": "One card"}


def test_a_level_s_title_has_what_the_levels_above_declare(whist):
    rules = whist()
    rules.declarations = lambda path: [("Always allowed", "talk")] if path == "play" else []
    assert picture_of(rules, "follow").facts == (Fact("player", "Always allowed", "Talk"),)


def test_examples_with_commas_in_their_names_stay_apart(whist):
    examples = boxes(picture_of(whist(), "follow"))["play.follow.suit"].facts[-1]
    assert examples.words.split() == ["Two", "of", "Clubs;", "Jack,", "the", "Knave"]


def test_arrows_say_in_which_order_their_guards_are_tried(whist):
    found = arrows(picture_of(whist(), "play"))
    assert found["play.count--to:score"] == "if the hands are empty"
    assert found["play.count--to:deal"] == "otherwise, if a player is void"
    assert found["play.count--play.lead"] == "otherwise: the winner leads"
    assert found["play.lead--to:score--player"] == "claims the rest"


def test_an_arrow_whose_rivals_are_not_drawn_gives_its_whole_condition(whist):
    assert arrows(picture_of(whist()))["play--deal"] == "if cards remain and a player is void"


def test_the_template_is_drawn_without_what_its_first_host_adds(whist):
    picture = picture_of(whist(), "timing")
    assert list(boxes(picture)) == ["from:", "begin", "ask", "done"]
    assert boxes(picture)["begin"].facts == ()
    assert boxes(picture)["ask"].facts == (Fact("player", "Player", "Sort hand: shuffle the cards"),)
    assert list(arrows(picture)) == ["from:--begin", "begin--ask", "ask--ask--player", "ask--done--player"]


def test_the_template_inside_one_step_has_that_step_s_events_and_ways_out(whist):
    picture = picture_of(whist(), "lead")
    assert boxes(picture)["play.lead.begin"].facts == (Fact("automatic", "Automatic", "The winner leads"),)
    assert arrows(picture)["play.lead.ask--to:score--player"] == "claims the rest"


def test_a_live_state_finds_its_box_on_every_level(whist):
    rules, state = whist(), "play.follow.ruff.ask"
    found = {level: picture_of(rules, level).box_ids[state] for level in level_names(rules.chart)}
    assert found == {"turn": "play", "play": "play.follow.ruff", "follow": "play.follow.ruff", "timing": "ask"}
    assert "deal" not in picture_of(rules, "play").box_ids


def test_boxes_name_the_level_that_they_open(whist):
    opens = {box.id: box.opens for box in picture_of(whist(), "play").all_boxes()}
    assert opens["play.follow"] == "follow"
    assert opens["play.lead"] == "timing"
    assert opens["to:score"] == "turn"
    assert opens["play.count"] == ""


def test_a_third_guard_says_its_place(whist):
    third = "      - {from: count, to: deal, if: void}\n"
    rules = whist((third, third + "      - {from: count, to: follow, if: revoked}\n"))
    assert arrows(picture_of(rules, "play"))["play.count--play.follow"] == "otherwise (test 3), if a player revoked"


def test_a_way_out_with_no_condition_does_not_borrow_another_s(whist):
    always = "      - {from: count, to: deal, if: void}\n      - {from: count, to: lead, do: name_leader}\n"
    rules = whist(
        ("      - {from: count, to: score, if: last_trick}\n" + always, "      - {from: count, to: score}\n"),
        (
            "      - {from: lead, to: follow}",
            "      - {from: lead, to: score, if: void}\n      - {from: lead, to: follow}",
        ),
    )
    ways = [" ".join(arrow.phrases) for arrow in picture_of(rules).arrows if arrow.id == "play--score"]
    assert ways == [""]


def test_a_template_s_way_out_is_drawn_once_where_it_arrives():
    ending, combat = picture_of("mtg", "ending_phase"), picture_of("mtg", "combat_phase")
    [escape] = [arrow for arrow in ending.arrows if "ended the turn" in arrow.condition]
    assert (boxes(ending)[escape.source].title, escape.target) == ("From any step", "ending_phase.cleanup")
    assert [words for words in arrows(combat).values() if "ended the turn" in words] == []
    assert [words for words in arrows(picture_of("mtg", "timing")).values() if "ended the turn" in words]


def test_a_state_that_an_era_adds_is_drawn_where_it_is_played():
    titles = [box.title for box in picture_of("mtg-classic", "declare_blockers").boxes if box.role == "state"]
    assert titles == ["Blockers are declared", "Blockers are ordered", "After blockers"]


def test_a_template_s_way_out_leaves_it_even_if_the_copy_that_is_drawn_is_where_it_leads():
    timing = picture_of("ygo-2005", "timing")
    [escape] = [arrow for arrow in timing.arrows if "special Battle Phase" in arrow.condition]
    assert (escape.source, boxes(timing)[escape.target].title) == ("triggers", "To Battle Phase")


def test_the_usual_way_out_comes_first():
    exits = [box.title for box in picture_of("ygo-2005", "battle_phase").boxes if box.role == "exit"]
    assert exits == ["To Main Phase 2", "To Draw Phase"]
