from tests.browsing import PHONE


def test_the_battlefield_follows_a_combat_and_the_editor_attaches_an_aura(visit):
    tab = visit("mtg-nightfall")
    assert tab.text(".sun") == "Day"
    assert tab.texts(".near .laden .name") == ["Tavern Ruffian", "Rancor"]
    assert tab.texts(".phased .name") == ["Teferi's Imp"]
    while not tab.texts(".blocking"):
        tab.press("d")
    assert tab.text(".sun") == "Night"
    assert tab.texts(".attacking .name") == ["Tavern Smasher"]
    assert tab.text(".attacking .foot") == "8/5"
    assert tab.text(".steps [aria-current=true]") == "Declare blockers"

    tab.click("Edit", "#bar")
    tab.page.get_by_label("Search cards").fill("Pacifism")
    tab.press("Enter")
    tab.click("Add a token")
    tab.click("Beast Token")
    saved = tab.download("Save as YAML")
    assert "{card: Pacifism, attached_to: Teferi's Imp}" in saved and "Beast Token" in saved


def test_the_phases_stand_in_one_line_on_a_phone(visit):
    tab = visit("mtg-apnap", size=PHONE)
    assert len({each.bounding_box()["y"] for each in tab.page.locator(".phases button").all()}) == 1
