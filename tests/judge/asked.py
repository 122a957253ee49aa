"""Marks `ask` on the batches in questions/. `python -m tests.judge.asked FILE` prints each miss and the figures."""

import csv
import re
import sys
from collections import Counter
from pathlib import Path

from ygo_fsm import Unreadable, ask

BATCHES = sorted(Path(__file__).with_name("questions").glob("batch-*.tsv"))


def rows(path):
    return list(csv.DictReader(Path(path).read_text("utf-8").splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE))


def _says(expected, verdict):
    verdict = re.sub(r"\bno (?=materials|damage|counters)", "0 ", verdict)
    return re.search(rf"(?<!\w){re.escape(expected)}(?!\w)", verdict) is not None


def mark(row):
    """`right`, `wrong`, or `unanswered` for a refusal or an "it depends"; and what was said."""
    try:
        answer = ask(row["question"], row["rules"])
    except Unreadable as refusal:
        return "unanswered", str(refusal)
    expected = {"yes": True, "no": False}.get(row["expected"])
    said = "\n".join([answer.verdict, *map(str, answer.reasons), " ".join(answer.reading)])
    if answer.ways or answer.verdict.startswith("That ") or (expected is not None and answer.holds is None):
        return "unanswered", said
    is_right = _says(row["expected"], answer.verdict) if expected is None else answer.holds is expected
    return "right" if is_right else "wrong", said


if __name__ == "__main__":
    marks = Counter()
    for row in rows(sys.argv[1]):
        result, said = mark(row)
        marks[result] += 1
        if result != "right" or "-v" in sys.argv:
            print(f"{result.upper()} ({row['expected']}): {row['question']}\n  {said}")
    print(dict(marks))
