"""What the engine does for any card, shown on made-up ones."""

import pytest

from tests.games.yugioh.card_scenarios import passes
from ygo_fsm import Game, load_scenario
from ygo_fsm.games.yugioh.declare import *

USE = {"by": "A", "activate": "Oddity"}


def plays(a, b, script, expect, **more):
    return passes({"players": {"A": a, "B": b}, "script": script, "expect": expect, **more})


def at(name, atk):
    return {"card": name, "atk": atk}


def test_a_bonus_may_depend_on_atk(invent):
    invent("Oddity", WhileFaceUp([Stats("added", 500, what=monster & (ATK <= 1500))]), atk=1600)
    field = ["Oddity", "Feral Imp", "Giant Rat", "Milus Radiant"]
    expected = [at("Oddity", 2100), at("Feral Imp", 1800), at("Giant Rat", 1900), at("Milus Radiant", 1300)]
    plays({"field": field}, {}, [], {"A": {"field": expected}})


def test_a_change_of_position_is_seen_at_once_and_after_a_save(invent):
    invent("Oddity", WhileFaceUp([Negate(what=monster & in_defense)]))
    script = [{"by": "A", "change_position": "Milus Radiant"}]
    expect = {"A": {"field": ["Milus Radiant", at("Giant Rat", 1400)]}}
    game = plays({"field": ["Milus Radiant", "Giant Rat"]}, {"field": ["Oddity"]}, script, expect).runner.game
    assert Game.from_json(game.to_json()).view() == game.view()


def test_a_later_layer_reads_an_earlier_one_whichever_came_first(invent):
    invent("Oddity", Ignition(do=[Give(one(other & monster & ~Named("Milus Radiant")), Becomes("attribute", "EARTH"))]))
    expected = ["Oddity", "Milus Radiant", at("Feral Imp", 1800)]
    plays({"field": ["Oddity", "Milus Radiant", "Feral Imp"]}, {}, [USE], {"A": {"field": expected}})


def test_a_trigger_reads_the_values_with_which_a_card_left(invent):
    invent("Oddity", Mandatory(on=Sent(other & monster, source=FIELD), do=[Burn(ATK_ON_FIELD(THAT))]))
    a = {"field": ["Oddity", "Milus Radiant", "Giant Rat"], "hand": ["Jinzo"]}
    plays(a, {}, [{"by": "A", "summon": "Jinzo", "choose": ["Giant Rat"]}], {"B": {"life": 6100}})


SMASH = [{"by": "A", "activate": "Smashing Ground"}]


def test_destruction_can_be_prevented_once_a_turn(invent):
    invent("Oddity", WhileFaceUp([Prevent(would_be_destroyed(), limit="turn")]))
    plays({"hand": ["Smashing Ground"]}, {"field": ["Oddity"]}, SMASH, {"B": {"field": ["Oddity"]}})
    plays({"hand": ["Smashing Ground"] * 2}, {"field": ["Oddity"]}, SMASH * 2, {"B": {"field": []}})


def test_a_replacement_happens_only_if_it_can(invent):
    invent("Oddity", WhileFaceUp([Instead(would_be_destroyed(), [Discard(one(your("hand")))])]))
    a = {"hand": ["Smashing Ground"]}
    plays(a, {"field": ["Oddity"], "hand": ["Waboku"]}, SMASH, {"B": {"graveyard": ["Waboku"]}})
    plays(a, {"field": ["Oddity"]}, SMASH, {"B": {"graveyard": ["Oddity"]}})


def test_a_replacement_does_not_replace_its_own_steps(invent):
    invent("Oddity", WhileFaceUp([Instead(LifeChange("gain"), [Gain(THAT_DAMAGE * 2)])]), Ignition(do=[Gain(300)]))
    plays({"field": ["Oddity"]}, {}, [USE], {"A": {"life": 8600}})


def test_damage_can_be_prevented(invent):
    invent("Oddity", WhileFaceUp([Prevent(Damage(YOU, battle=False))]))
    script = [{"by": "A", "activate": "Ring of Destruction", "target": "Gemini Elf"}]
    a = {"field": ["Oddity", "Ring of Destruction"]}
    plays(a, {"field": ["Gemini Elf"]}, script, {"A": {"life": 8000}, "B": {"life": 6100}})


@pytest.mark.parametrize(
    ("event", "line", "triggers"),
    [
        (PositionChange(ANY), {"change_position": "Feral Imp"}, True),
        (ControlChange(ANY), {"activate": "Snatch Steal"}, True),
        (Equipping(to=ANY), {"activate": "Snatch Steal"}, True),
        (LifeChange("pay"), {"activate": "Toon World"}, True),
        (LifeChange("gain"), {"activate": "Toon World"}, False),
        (Sent(ANY, how="discard"), {"activate": "Thunder Dragon"}, True),
        (Sent(ANY, how="tribute"), {"activate": "Thunder Dragon"}, False),
        (Sent(ANY, how="tribute"), {"summon": "Thunder Dragon", "choose": ["Feral Imp"]}, True),
        (Setting(), {"set": "Toon World"}, True),
    ],
)
def test_any_event_can_trigger(invent, event, line, triggers):
    invent("Oddity", Mandatory(on=event, do=[Burn(100)]))
    a = {"field": ["Oddity", "Feral Imp"], "hand": ["Snatch Steal", "Toon World", "Thunder Dragon"]}
    a["deck"] = ["Thunder Dragon"]
    plays(a, {"field": ["Gemini Elf"]}, [{"by": "A", **line}], {"B": {"life": 7900 if triggers else 8000}})


def test_a_step_that_moves_no_card_still_succeeds(invent):
    invent("Oddity", Ignition(do=[Gain(500), IfDone([Burn(1000)])]))
    plays({"field": ["Oddity"]}, {}, [USE], {"A": {"life": 8500}, "B": {"life": 7000}})


@pytest.mark.parametrize(("way", "expect"), [(1, {"life": 7000, "hand": ["Waboku"]}), (2, {"life": 8000, "hand": []})])
def test_a_monster_may_have_several_ways_to_summon_itself(invent, way, expect):
    invent("Oddity", SummonsItself(cost=[Pay(1000)]), SummonsItself(cost=[Discard(one(your("hand") & other))]))
    script = [{"by": "A", "special_summon": "Oddity", "effect": way}]
    plays({"hand": ["Oddity", "Waboku"]}, {}, script, {"A": {"field": ["Oddity"], **expect}})


def test_a_card_takes_the_first_free_slot():
    field = [{"card": "Feral Imp", "slot": 1}, {"card": "Sangan", "slot": 3}]
    expect = {"A": {"field": [*field, {"card": "Gemini Elf", "slot": 2}]}}
    plays({"field": field, "hand": ["Gemini Elf"]}, {}, [{"by": "A", "summon": "Gemini Elf"}], expect)


def test_two_cards_cannot_share_a_slot():
    plays({"field": [{"card": name, "slot": 1} for name in ("Feral Imp", "Sangan")]}, {}, [], {"illegal": 0})


def test_materials_stay_under_their_monster_until_it_leaves(invent):
    invent("Oddity", Ignition(do=[AttachAsMaterial(one(theirs & monster))]))
    b = {"field": ["Feral Imp", "Sakuretsu Armor"]}
    expect = {"A": {"field": [{"card": "Oddity", "materials": ["Feral Imp"]}]}, "B": {"graveyard": []}}
    plays({"field": ["Oddity"]}, b, [USE], expect)
    script = [USE, {"by": "A", "attack": "Oddity"}, {"by": "B", "activate": "Sakuretsu Armor"}]
    plays({"field": ["Oddity"]}, b, script, {"B": {"graveyard": ["Feral Imp", "Sakuretsu Armor"]}})


def test_a_position_may_have_materials_where_a_card_takes_them(invent):
    invent("Oddity", Ignition(cost=[Send(one(MaterialOf()))], do=[Burn(100)]), subkinds=frozenset({"xyz", "effect"}))
    a = {"field": [{"card": "Oddity", "materials": ["Feral Imp"]}]}
    plays(a, {}, [USE, USE], {"illegal": 2, "A": {"graveyard": ["Feral Imp"]}, "B": {"life": 7900}}, rules="ygo-modern")
    plays({"field": [{"card": "Sangan", "materials": ["Feral Imp"]}]}, {}, [], {"illegal": 0})


def test_a_declared_name_is_a_short_run_of_choices():
    game = load_scenario({"rules": "ygo-2005", "players": {"A": {"hand": ["Prohibition"]}}}).start()
    game.play(game.moves("Prohibition", "activate")[0])
    while game.decision.is_question:
        assert len(game.decision.options) <= 40
        game.play(game.decision.options[-1])
    assert game.view()["players"]["A"]["field"][0]["declared"].startswith("Z")
