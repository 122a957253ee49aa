"""The duel mat, in a real browser. These are slow, so only `pytest -m sweep` runs them."""

from pathlib import Path

import pytest
import yaml

from tests.browsing import IS_IN_SIGHT, LAPTOP, PHONE
from ygo_fsm.debugger.web.links import to_link

pytestmark = pytest.mark.sweep

ZONES = "slots => slots.map((slot) => (slot.querySelector('.name') ?? slot).textContent)"
TODAY = yaml.safe_load(Path(__file__).with_name("todays_board.yaml").read_text("utf-8"))["players"]
POINTED_AT = """(card) => [...card.querySelectorAll(".arrow")].map((arrow) => {
    const [own, zone, mark] = [card, card.parentElement, arrow].map((each) => each.getBoundingClientRect());
    const way = (from, size) => Math.round((2 * (mark[from] + mark[size] / 2 - own[from])) / own[size] - 1);
    const x = zone.left + zone.width * (0.5 + way("left", "width"));
    const y = zone.top + zone.height * (0.5 + way("top", "height"));
    const slot = document.elementFromPoint(x, y).closest(".slot");
    return (slot.querySelector(".name") ?? slot).textContent;
})"""


def at_position(visit, size=None, rules="ygo-2005", **players):
    tab = visit(size=size)
    tab.go("line=" + to_link({"rules": rules, "players": players}))
    return tab


def row(tab, selector):
    return tab.page.locator(f"{selector} .slot").evaluate_all(ZONES)


def resolve(tab):
    while "Open game state" not in tab.text(".place"):
        tab.press("p")


def test_zones_are_chosen_on_the_board_and_stay_closed_in_the_editor(visit):
    tab = at_position(visit, A={"hand": ["Ground Collapse"]}, B={"field": [{"card": "Gemini Elf", "slot": 2}]})
    tab.click("Activate Ground Collapse")
    tab.click("Monster Zone 1 of B", within="#table")
    tab.click("Monster Zone 4 of B", within="#table")
    resolve(tab)
    from_their_right = ["Monster 5", "Cannot be used", "Monster 3", "Gemini Elf", "Cannot be used"]
    assert row(tab, ".far .monster") == from_their_right
    tab.click("Edit")
    assert row(tab, ".far .monster") == from_their_right
    tab.click("Gemini Elf", within="#editor")
    assert tab.page.get_by_label("Chosen zones").count() == 0
    tab.choose("Zone", "3")
    tab.click("Ground Collapse", within="#editor")
    tab.page.get_by_label("Chosen zones").fill("B 1, B 2")
    players = yaml.safe_load(tab.download("Save as YAML"))["players"]
    assert (players["A"]["field"][0]["zones"], players["B"]["field"][0]["slot"]) == (["B 1", "B 2"], 3)


def test_on_a_phone_a_question_is_in_sight_and_a_name_is_typed_whole(visit):
    tab = at_position(visit, PHONE, A={"hand": ["Prohibition"]})
    tab.click("Activate Prohibition")
    tab.click("declare the name of a card", within="#transport")
    box = tab.page.get_by_label("Name to declare")
    assert box.evaluate(IS_IN_SIGHT)
    box.fill("dark magican")
    tab.press("Enter")
    assert "did you mean 'Dark Magician'" in tab.text("#toast")
    box.fill("blue eyes white dragon")
    tab.press("Enter")
    assert tab.page.locator(".near .spell .text").inner_text() == "Declared: Blue-Eyes White Dragon"


def test_a_trap_monster_takes_two_zones_and_a_union_shows_its_host(visit):
    field = ["X-Head Cannon", {"card": "Embodiment of Apophis", "slot": 3}]
    tab = at_position(visit, A={"field": [*field, {"card": "Y-Dragon Head", "equipped_to": "X-Head Cannon"}]})
    tab.click("Activate Embodiment of Apophis")
    while "Embodiment of Apophis" not in row(tab, ".near .monster"):
        tab.press("1")
    resolve(tab)
    assert tab.texts(".near .foot") == ["2200/1900", "1600/1800"]
    assert tab.texts(".near .spell .line") == ["→ X-Head Cannon"]
    assert row(tab, ".near .spell")[2] == "Taken by Embodiment of Apophis"
    tab.click("Edit")
    assert "Set again" in tab.text(".actions") and row(tab, ".near .spell")[2] == "Embodiment of Apophis"


@pytest.mark.parametrize("size", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_each_arrow_points_at_its_zone_from_either_seat(visit, size):
    tab = at_position(visit, size, "ygo-modern", **TODAY)
    for seat in "AB":
        tab.click(f"See as {seat}")
        talker, apollousa = (tab.page.locator(f".card[title^={name}]") for name in ("Decode", "Apollousa"))
        talker.evaluate("(card) => card.scrollIntoView({ block: 'center' })")
        assert [name[:9] for name in talker.evaluate(POINTED_AT)] == ["Number 41", "Number 39", "Monster 3"]
        behind = ["Sky Striker Ace - Kagari", "Monster 2linked", "Monster 3linked"]
        assert apollousa.evaluate(POINTED_AT) == ["Knightmare Phoenix", *behind]


def test_a_card_shows_its_rating_rank_scale_and_materials(visit):
    tab = at_position(visit, None, "ygo-modern", **TODAY)
    assert tab.texts(".near .monster .line")[:2] == ["Rank 4 LIGHT", "Link-2 FIRE"]
    assert tab.texts(".near .zones .foot")[1:] == ["1900/LINK-2", "0/0", "Scale 1", "Scale 8"]
    assert (tab.texts(".near .materials"), tab.texts(".near .remark")) == (["2"], ["1 face-up", "2 face-down"])
    assert tab.texts("#table .badge") == []
    tab.click("Number 39: Utopia", within="#table")
    assert "Material: Jain, Lightsworn Paladin" in tab.texts(".chips li")


def test_on_a_phone_each_kind_of_zone_is_tapped(visit):
    own = {"field": ["Gemini Elf"], "hand": ["Infinite Impermanence"], "extra": ["Link Spider"]}
    tab = at_position(visit, PHONE, "ygo-modern", A=own)
    tab.click("Set Infinite Impermanence", within="#inspector")
    tab.click("Zone 4", within="#table")
    resolve(tab)
    tab.click("Link Summon Link Spider", within="#inspector")
    assert tab.page.locator("#table .slot.usable").count() == 2
    tab.click("Right Extra Monster Zone", within="#table")
    assert (row(tab, ".extra-zones"), row(tab, ".near .spell")[3]) == (
        ["Extra", "Link Spider"],
        "Infinite Impermanence",
    )


def test_the_editor_sets_what_todays_positions_hold(visit):
    tab = at_position(visit, None, "ygo-modern", A={})
    tab.click("Edit")

    def add(name, zone="field"):
        tab.choose("Add to", f"A {zone}", within=".finder .labelled")
        tab.page.get_by_label("Search cards").fill(name)
        tab.press("Enter")

    def list_under(label, *names):
        for name in names:
            tab.page.get_by_role("combobox", name=label).fill(name)
            tab.press("Enter")

    add("Number 39: Utopia")
    tab.choose("Zone", "extra_right")
    list_under("Materials", "Sangan", "Jain, Lightsworn Paladin", "Jinzo")
    tab.click("Take Sangan out of Materials")
    add("Apollousa")
    tab.choose("Summoned by", "link")
    list_under("Made of", "Sangan", "Jinzo")
    add("Qliphort Scout")
    tab.choose("Position", "face_up")
    add("Supreme King Z-ARC", "extra")
    tab.choose("Lies", "face_up")
    add("Link Spider", "banished")
    tab.choose("Lies", "set")
    tab.choose("Properly Summoned", "false")
    tab.page.get_by_label("Special Summons so far").first.fill("4")
    tab.page.get_by_label("Normal Summoned").first.check()
    assert yaml.safe_load(tab.download("Save as YAML"))["players"]["A"] == {
        "life": 8000,
        "field": [
            {"card": "Number 39: Utopia", "slot": "extra_right", "materials": ["Jain, Lightsworn Paladin", "Jinzo"]},
            {"card": "Apollousa, Bow of the Goddess", "summoned": "link", "made_of": ["Sangan", "Jinzo"]},
            {"card": "Qliphort Scout", "position": "face_up"},
        ],
        "extra": [{"card": "Supreme King Z-ARC", "position": "face_up"}],
        "banished": [{"card": "Link Spider", "position": "set", "proper": False}],
        "special_summons": 4,
        "normal_summoned": True,
    }
    assert tab.texts(".near .zones .foot") == ["1600/LINK-4", "Scale 9"]
