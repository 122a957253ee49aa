import doctest
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.package_picture import PICTURE, picture_as_it_should_be

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def prose(page):
    return re.sub(r"(?s)```.*?```", "", page.read_text("utf-8"))


@pytest.mark.parametrize("page", [str(page.relative_to(ROOT)) for page in PAGES if "\n>>> " in page.read_text("utf-8")])
def test_the_python_sessions_run_as_shown(page):
    text = (ROOT / page).read_text("utf-8").replace("\n```", "\n\n```")
    session = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(session)
    assert attempted and not failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:)([^)#\s]+)[^)]*\)", prose(page))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_headings(page):
    def anchors(file):
        headings = re.findall(r"(?m)^#+ (.*)", prose(file))
        return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}

    links = re.findall(r"\]\((?!https?:)([^)#\s]*)#([^)]+)\)", prose(page))
    assert [(file, name) for file, name in links if name not in anchors(page.parent / (file or page.name))] == []


def test_nothing_says_to_install_the_project_by_name():
    """It is not on PyPI."""
    files = [*PAGES, *(ROOT / "diagrams").rglob("*.md"), *(ROOT / "ygo_fsm").rglob("*.py")]
    by_name = re.compile(r"""pip3? install\s+(-\S+\s+)*[\\'"]*ygo[-_]fsm""")
    assert [file.name for file in files if by_name.search(file.read_text("utf-8"))] == []


def test_the_counts_of_cards_are_fresh():
    """In a process of its own, since other tests declare cards."""
    program = "from tests.counts import *; raise SystemExit(page_as_it_should_be() != PAGE.read_text('utf-8'))"
    assert subprocess.run([sys.executable, "-c", program], cwd=ROOT).returncode == 0, "run `python -m tests.counts`"


def test_the_picture_of_the_packages_is_fresh():
    assert PICTURE.read_text("utf-8") == picture_as_it_should_be(), "run `python -m tests.package_picture`"


def test_the_readmes_figures_are_those_of_their_page():
    def numbers(text):
        return set(re.findall(r"\d+(?:[.,]\d+)*", text))

    headlines = (ROOT / "README.md").read_text("utf-8").partition("## Figures")[2].partition("\n## ")[0]
    assert set() < numbers(headlines) <= numbers((ROOT / "docs" / "figures.md").read_text("utf-8"))
