from pathlib import Path

import pytest

from ygo_fsm.scenario import read_documents
from ygo_fsm.scenario.story import story

HERE = Path(__file__).parent


def each_case_in(folder):
    return pytest.mark.parametrize("document", list(read_documents(HERE / folder)), ids=lambda each: each.text("id"))


def check(scenario):
    result = scenario.run()
    assert result.passed, "\n".join(map(str, story(result)))
    if result.status == "illegal" and result.line:  # a forbidden position has a message, but no line and no rule
        assert result.reasons and all(reason.rule in result.message for reason in result.reasons)


@each_case_in("articles")
def test_article(document):
    check(document.scenario())


@each_case_in("reports")
def test_report(document):
    check(document.scenario())


@each_case_in("modern-rulings")
def test_modern_ruling(document):
    check(document.scenario())


@each_case_in("modern-rules")
def test_modern_rule(document):
    check(document.scenario())
