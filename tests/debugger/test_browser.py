"""The page, in a real browser."""

import json
import re
import secrets

import yaml

from ygo_fsm import load_scenario
from ygo_fsm.cli import main

MARKUP = "</script><img src=x onerror=alert(1)><b>&amp;"
WITH_MARKUP = {
    "title": MARKUP,
    "rules": "ygo-2005",
    "players": {"A": {"field": [{"card": MARKUP, "monster": {"atk": 100, "def": 0}}]}},
    "script": [{"by": "A", "attack": MARKUP}],
}


def highlighted(tab):
    return [each.get_attribute("data-state") for each in tab.page.locator(".state[aria-current=true]").all()]


def test_zero_gravity_forwards_and_back(visit):
    tab = visit(example=None)
    tab.page.locator(".example", has=tab.page.get_by_text("zero-gravity", exact=True)).click()
    tab.settle()
    opening = tab.text("#table")
    tab.click(re.compile("^One transition"))
    assert (tab.moment, highlighted(tab)) == (1, ["main_phase_1", "triggers"])
    tab.press(*"dddd")
    assert tab.text(".chain") == "1Zero Gravity by A"
    assert highlighted(tab) == ["battle_phase.battle_step.open", "building"]
    in_the_chain = tab.text("#table")
    tab.press("d", "Shift+D")
    assert tab.text("#table") == in_the_chain
    tab.press("c")
    assert tab.life("B") == 4700
    assert "as expected" in tab.text(".verdict")
    end = tab.moment
    tab.press("ArrowLeft")
    assert tab.moment == end - 1
    tab.page.get_by_label("Timeline").fill("0")
    tab.settle()
    assert (tab.life("B"), tab.text("#table")) == (8000, opening)


def test_a_question_is_asked_and_stepped_through_and_back_returns_to_its_answer(visit):
    tab = visit()
    tab.click("Ask", within="#bar")
    tab.page.get_by_label("Question").fill("A attacks directly with gemini e")
    tab.page.get_by_role("option", name="Gemini Elf", exact=True).wait_for()
    tab.press("Tab")
    tab.page.keyboard.insert_text(". What happens?")
    tab.press("Enter")
    verdict = tab.text(".answer h2")
    tab.click("Step through")
    tab.press("c")
    assert "6100" in verdict and tab.life("B") == 6100
    tab.page.go_back()
    assert tab.page.wait_for_selector(".answer h2").text_content() == verdict


def test_eras_that_agree_on_a_window_share_one_box(visit, address):
    tab = visit(url=f"{address}/#when=Honest&rules=ygo-2010")
    assert tab.texts(".eras h3") == ["In every era", "Yu-Gi-Oh! 2005", "Yu-Gi-Oh! 2010", "Yu-Gi-Oh! today"]


def test_a_breakpoint_is_set_by_clicking_a_state(visit):
    tab = visit()
    tab.click("Break at Resolving the chain")
    tab.press("c")
    assert tab.text(".notice") == "Breakpoint 1: Resolving the chain."
    first = tab.moment
    tab.press("c")
    assert tab.moment > first and tab.life("B") == 7700
    tab.press("Shift+C")
    assert tab.moment == first
    tab.click("Break at Resolving the chain")
    tab.press("c")
    assert tab.life("B") == 4700


def test_clicking_a_card_explains_it_or_branches(visit):
    tab = visit()
    tab.press(*"ddd")
    tab.click("Magical Scientist", within="#table")
    assert "Attack Position" in tab.text("dialog .refusals")
    tab.press("Escape")
    tab.click("Blue-Eyes White Dragon", within="#table")
    tab.click("Attack Labyrinth Wall", within="dialog")
    assert "new line" in tab.text(".notice")
    tab.click("Save")
    saved = yaml.safe_load(tab.download("As a scenario"))
    assert [line["attack"] for line in saved["script"] if "attack" in line] == ["Blue-Eyes White Dragon"]
    assert load_scenario(saved).run().passed
    tab.page.get_by_role("tab", name="Lines").click()
    tab.click("The script")
    tab.press("c")
    assert tab.life("B") == 4700 and len(tab.texts(".line-of-play")) == 2


def test_a_position_is_built_in_the_editor_saved_and_played(visit):
    tab = visit(example=None)
    tab.click("Set up a position")
    tab.page.get_by_label("Question").fill("Does the Bug bite?")
    for place, search in [("A's Field", "gemini elf"), ("A's Field", "mirror force"), ("B's Field", "man-eater b")]:
        tab.click(f"Add to {place}")
        tab.page.keyboard.insert_text(search)
        tab.press("Enter")
        if search == "mirror force":
            tab.page.get_by_label("Position").last.select_option("attack")
            tab.settle()
            assert "cannot lie on the field" in tab.text(".problem")
            tab.click("Remove Mirror Force")
    tab.page.locator(".zone-form select").first.select_option("set")
    tab.settle()
    tab.page.reload()
    tab.settle()
    assert yaml.safe_load(tab.download("Save as YAML")) == {
        "title": "Does the Bug bite?",
        "rules": "ygo-2005",
        "players": {
            "A": {"field": ["Gemini Elf"], "deck": ["Celtic Guardian"] * 3},
            "B": {"field": [{"card": "Man-Eater Bug", "position": "set"}], "deck": ["Celtic Guardian"] * 3},
        },
    }
    tab.click("Play from here")
    tab.press("p")
    tab.click("Attack", within=".present")
    assert "Man-Eater Bug is flipped face-up." in tab.texts(".events li")


def test_era_and_viewer_are_switched(visit):
    tab = visit()
    tab.click("See as B")
    assert "Zero Gravity" not in tab.text("main") and len(tab.texts(".far .card.unseen")) == 2
    tab.click("See as the judge")
    tab.page.get_by_label("Era").select_option("ygo-modern")
    tab.settle()
    tab.click("On to a breakpoint")
    assert tab.life("B") == 4700 and "line 2" in tab.text(".counter")


def test_tabs_keep_apart_and_a_reload_loses_nothing(visit):
    first = visit()
    first.click("Break at Triggers")
    first.press("d", "d", "2")
    shown = first.text("body")
    # A window that a page opens inherits its session storage, as a duplicated tab does.
    with first.page.expect_popup() as popup:
        first.page.evaluate("void open(location.href)")
    second = type(first)(popup.value)
    assert second.moment == first.moment > 0
    second.press("Home")
    first.page.reload()
    first.settle()
    assert (second.moment, first.text("body")) == (0, shown)


def test_the_exported_page_steps_from_disk(visit, tmp_path):
    page = tmp_path / "ruling.html"
    assert main(["run", "zero-gravity", "--brief", "--html", str(page)]) == 0
    tab = visit(url=page.as_uri())
    tab.press(*"dddd")
    assert tab.text(".chain") == "1Zero Gravity by A"
    tab.click("The full diagram of Fast effect timing")
    assert "Building a chain" in tab.text("dialog .here")
    tab.press("Escape", "c")
    assert tab.life("B") == 4700
    tab.press("Shift+O", "Shift+C")
    assert (tab.moment, tab.life("B")) == (0, 8000)


def test_markup_in_a_title_or_a_card_name_shows_as_text(visit, tmp_path):
    file, page = tmp_path / "markup.json", tmp_path / "markup.html"
    file.write_text(json.dumps(WITH_MARKUP))
    assert main(["run", str(file), "--brief", "--html", str(page)]) == 0
    served = visit(example=None)
    served.page.locator("input[type=file]").set_input_files(file)
    served.page.wait_for_selector("dialog", state="detached")
    for tab in (served, visit(url=page.as_uri())):
        tab.press("c")
        tab.page.get_by_role("tab", name="Story").click()
        tab.page.locator("#table .card").click()
        assert tab.text("h1") == tab.text("#table .name") == tab.text("dialog h2") == MARKUP
        assert MARKUP in tab.text(".story") and tab.page.title().startswith(MARKUP)
        assert tab.page.locator("img").count() == 0


def test_the_page_fits_a_phone_and_follows_the_theme(visit):
    tab = visit()
    tab.page.set_viewport_size({"width": 360, "height": 740})
    tab.click("To the next decision")
    overflow = "Math.max(document.documentElement.scrollWidth - innerWidth, table.scrollWidth - table.clientWidth)"
    assert tab.page.evaluate(f"() => {overflow}") == 0
    colour = "() => getComputedStyle(document.body).backgroundColor"
    light = tab.page.evaluate(colour)
    tab.page.emulate_media(color_scheme="dark")
    assert tab.page.evaluate(colour) != light
    tab.click("Light or dark")
    assert tab.page.evaluate(colour) == light


def test_a_file_is_read_as_the_commands_read_it(visit, tmp_path):
    text = "```\ntitle: Case #1\nrules: YGO-2005\nplayers:\n  A:\n    field:\n    - Darkfire Soldier #1\n```"
    (tmp_path / "typed.yaml").write_text(text, "utf-16", newline="\r\n")
    tab = visit(example=None)
    tab.page.locator("input[type=file]").set_input_files(tmp_path / "typed.yaml")
    tab.page.wait_for_selector("dialog", state="detached")
    assert (tab.text("h1"), tab.text("#table .name")) == ("Case #1", "Darkfire Soldier #1")


def test_a_session_whose_random_id_begins_with_a_hyphen_opens(visit, monkeypatch):
    """Browsers refuse a lock of such a name."""
    random_id = secrets.token_urlsafe
    monkeypatch.setattr(secrets, "token_urlsafe", lambda size: "-" + random_id(size)[1:])
    assert visit().life("B") == 8000
