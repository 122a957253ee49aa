"""The table of cards, as it is reached and searched from disk."""

from pathlib import Path

import pytest

from tests.browsing import PHONE
from tests.debugger.conftest import chromium  # noqa: F401 (a fixture)

DIAGRAMS = Path(__file__).parents[2] / "diagrams"


@pytest.fixture
def page(chromium):  # noqa: F811
    with chromium.new_page() as opened:
        yield opened


def shown(page):
    page.wait_for_selector(".search")
    headings = page.locator("thead th:visible").all_text_contents()
    return page.input_value("input"), page.locator("tbody th:visible").all_text_contents(), headings[1:]


def test_the_search_survives_another_era_and_the_way_back(page):
    page.goto((DIAGRAMS / "ygo-2005" / "damage_step.html").as_uri())
    page.get_by_role("link", name="Cards that work here").click()
    _, cards, steps = shown(page)
    assert "Rush Recklessly" in cards and "Pot of Greed" not in cards and "Main Phase 1" not in steps

    page.fill("input", "rush reck")
    page.get_by_role("link", name="Yu-Gi-Oh! 2010").click()
    page.wait_for_url("**/ygo-2010/*")
    words, cards, steps = shown(page)
    assert (words, cards, steps[0]) == ("rush reck", ["Rush Recklessly"], "Damage Step: a. Start of the Damage Step")

    page.fill("input", "sangan")
    page.go_back()
    assert shown(page)[:2] == ("rush reck", ["Rush Recklessly"])


def test_the_last_step_lists_only_its_own_cards(page):
    page.goto((DIAGRAMS / "ygo-2005" / "cards.html").as_uri() + "?in=end_phase")
    _, cards, steps = shown(page)
    assert steps == ["End Phase"] and "Book of Moon" in cards and "Pot of Greed" not in cards


def test_a_phone_gives_one_line_to_steps_that_say_the_same(page):
    def lines():
        return [each.get_attribute("data-heading") for each in page.locator("td:visible").all()]

    page.set_viewport_size(PHONE)
    page.goto((DIAGRAMS / "ygo-2005" / "cards.html").as_uri() + "?q=book+of+moon")
    assert lines() == [
        "Draw Phase through Battle Step: 3. Before the Damage Step",
        "Battle Phase: End Step through End Phase",
    ]
    page.select_option("select", "main_phase_2")
    assert lines() == ["Main Phase 2"]
