"""`when` against the rulings of the two Battle Phase articles, and against what the engine does in play."""

import pytest

from tests.playing import random_moves
from tests.test_duels import new_duel
from ygo_fsm import InputError, load_rules
from ygo_fsm.games.yugioh.model.events import Activated
from ygo_fsm.judge import rulebook_steps, usable_in, when
from ygo_fsm.judge.desk import Desk, desk_of
from ygo_fsm.judge.windows import in_words

ERAS = ("ygo-2005", "ygo-2010", "ygo-modern")
DAMAGE_STEP = "battle_phase.damage_step."
SUB_STEPS = ("start", "before_calculation", "calculation", "after_calculation", "resolve_effects", "end")
OUTSIDE = {
    *("draw_phase", "standby_phase", "main_phase_1", "main_phase_2", "end_phase"),
    *(f"battle_phase.{step}" for step in ("start_step", "end_step")),
    *(f"battle_phase.battle_step.{step}" for step in ("open", "attack_response", "before_damage_step")),
}
# The sub-steps in 2005, 2010 and today, numbered as in 2005.
RULINGS = [
    ("Sasuke Samurai; Paladin of White Dragon; Mystic Swordsman LV2; Mystic Swordsman LV4", "1", "1", "1"),
    ("Mystic Swordsman LV6", "1", "1", "1"),
    ("Jinzo; Goblin King; The Agent of Force - Mars", "2", "2", "2"),
    ("Reflect Bounder", "25", "24", "24"),
    ("Cross Counter", "2", "2", "3"),
    ("Kiseitai; Blast Sphere; Ancient Lamp; Drillroid; Ehren, Lightsworn Monk", "2", "2", "2"),
    ("Disc Fighter", "3", "2", "2"),
    ("Rush Recklessly; Limiter Removal; Mirror Wall; Micro Ray", "3", "12", "12"),
    # Sebek's Blessing is a Spell that they can answer in sub-step 4.
    # The articles know no Spell that is activated in the last sub-step. Reverse of Neos is one, and can be answered.
    ("Horus the Black Flame Dragon LV8; Maryokutai", "346", "1246", "12346"),
    ("Injection Fairy Lily; Sanga of the Thunder", "3", "3", "3"),
    ("Honest; Blackwing - Kalut the Moon Shadow", "3", "123", "12"),
    ("Spirit Reaper", "45", "45", "4"),
    ("Berserk Gorilla; Dark Ruler Ha Des", "5", "5", "4"),
    ("Don Zaloog; Airknight Parshath; Robbin' Goblin; Gorz the Emissary of Darkness; Tragoedia", "4", "4", "4"),
    ("Nutrient Z", "4", "4", "3"),
    ("Man-Eater Bug; Penguin Soldier; Hane-Hane; D.D. Warrior Lady; Wall of Illusion; Royal Keeper", "5", "5", "4"),
    # By a Goat ruling it works from the Graveyard when it was negated on the field.
    # Negated on the field, it still works from the Graveyard, by the rulings of both old eras.
    ("Slate Warrior", "56", "56", "46"),
    ("Legendary Jujitsu Master; Getsu Fuhma; Ryu Kokki; Spear Dragon", "6", "6", "6"),
    ("Mystic Tomato; Giant Rat; Witch of the Black Forest; Sangan", "6", "6", "6"),
    ("Magical Scientist; Blue-Eyes White Dragon; Labyrinth Wall; Final Attack Orders", "", "", ""),
]


def sub_steps(paths):
    inside = [path.removeprefix(DAMAGE_STEP).partition(".")[0] for path in paths if path.startswith(DAMAGE_STEP)]
    return "".join(str(SUB_STEPS.index(step) + 1) for step in inside)


@pytest.mark.parametrize(
    ("card", "expected"), [(card, steps) for cards, *steps in RULINGS for card in cards.split("; ")]
)
def test_the_sub_steps_are_those_of_the_articles(card, expected):
    assert [sub_steps(paths) for paths in when(card).windows.values()] == expected


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ("Call of the Haunted; Zero Gravity; Dust Tornado; Book of Moon; Enemy Controller; Waboku", OUTSIDE),
        (
            "Mirror Force; Sakuretsu Armor; Magic Cylinder; Magician's Circle",
            {"battle_phase.battle_step.attack_response"},
        ),
        ("Goblin Attack Force; Giant Orc", {"battle_phase.end_step"}),
        ("Pot of Greed; Magical Scientist; Cyber Dragon", {"main_phase_1", "main_phase_2"}),
    ],
)
def test_the_windows_outside_the_damage_step(cards, expected):
    for card in cards.split("; "):
        assert {era: set(paths) for era, paths in when(card).windows.items()} == dict.fromkeys(ERAS, expected), card


def test_trap_jammer_has_the_whole_battle_phase_and_no_other():
    found = when("Trap Jammer")
    assert [in_words(found.charts[era], found.windows[era]) for era in ERAS] == [["Battle Phase"]] * 3


def test_each_effect_has_its_own_windows():
    def of(card, kind):
        return [[sub_steps(e.states) for e in own if e.kind == kind] for own in when(card).effects.values()]

    assert of("Reflect Bounder", "trigger") == [["2", "5"], ["2", "4"], ["2", "4"]]
    assert of("Cross Counter", "delayed") == [["5"], ["5"], ["6"]]
    assert of("Spirit Reaper", "applies") == [["5"], ["5"], ["4"]]
    assert of("Gorz", "trigger") == [["4", "", "4", ""]] * 3


def test_windows_are_put_briefly():
    found = when("Rush Recklessly", "ygo-2005")
    assert in_words(found.charts["ygo-2005"], found.windows["ygo-2005"]) == [
        "Anywhere outside the Damage Step",
        "Damage Step > 3. Calculate damage",
    ]


@pytest.mark.parametrize("era", ERAS)
def test_every_activation_in_random_duels_is_in_a_window_of_its_effect(era):
    seen = 0
    for seed in range(3):
        game = new_duel(era, seed)
        for move in random_moves(game, seed):
            game.play(move)
        for _, state, event in game.log:
            if isinstance(event, Activated):
                text = str(event.card.spec.effects[event.effect].effect)
                effects = [e for e in desk_of("yugioh").effects(game.rules, event.card.name) if e.text == text]
                assert game.rules.chart.steps(state)[-1].path in effects[0].states + effects[0].by_effect, event
                seen += 1
    assert seen > 25


def test_an_edited_chart_changes_the_answer(machines, edit):
    edit(
        machines / "ygo-2005.yaml",
        "rules: {triggers: [damage_step_end]}",
        "rules: {triggers: [damage_step_end], allows: [fast_effects]}",
    )
    assert sub_steps(when("Book of Moon", "ygo-2005", machines).windows["ygo-2005"]) == "6"


def test_the_reverse_agrees_with_each_cards_windows():
    then, later = usable_in("damage_step.calculation", "ygo-2005"), usable_in("calculation", "ygo-2010")
    assert {"Rush Recklessly", "Disc Fighter", "Injection Fairy Lily", "Maryokutai"} <= set(then)
    assert not {"Rush Recklessly", "Disc Fighter", "Maryokutai", "Book of Moon"} & set(later)
    assert "Nutrient Z" in usable_in("after_calculation", "ygo-2005")
    with pytest.raises(InputError, match="name the step"):
        usable_in("main_phase_1.building", "ygo-2005")


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("man eater bug", "Man-Eater Bug"),
        ("DD WARRIOR LADY", "D.D. Warrior Lady"),
        ("Rush Recklesly", "Rush Recklessly"),
        ("Jinso", "Jinzo"),
        ("mirorr force", "Mirror Force"),
        ("ehren", "Ehren, Lightsworn Monk"),
    ],
)
def test_names_are_forgiven(typed, name):
    assert when(typed, "ygo-2005").card == name


@pytest.mark.parametrize("typed", ["Mystic Swordsman LV8", "Mirror", "Dark Magician Boy", "", "zzzz"])
def test_another_card_is_not_taken_for_a_typo(typed):
    with pytest.raises(InputError, match=r"unknown|not implemented|write more of the name"):
        when(typed, "ygo-2005")


def test_a_game_without_a_desk_has_its_windows_found_by_passing():
    rules = load_rules("ygo-2005")
    found = {effect.text: effect.states for effect in Desk().effects(rules, "Pot of Greed")}
    assert found["Activate Pot of Greed from the hand"] == ("main_phase_1", "main_phase_2")
    assert type(desk_of("a game with no desk")) is Desk


def test_the_steps_are_those_of_the_scenario_format():
    assert set(rulebook_steps(load_rules("ygo-2010").chart)) == OUTSIDE | {DAMAGE_STEP + step for step in SUB_STEPS}
