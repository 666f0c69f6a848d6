"""The model-labelled pairs in cases/. known_failures.tsv lists the regression cases that we get
wrong. The held-out ones are guarded by their figures alone, so that nobody has to read them.
"""

import csv
from collections import Counter
from pathlib import Path

import pytest

import hasteworte

CASES = Path(__file__).parent / "cases"
FAILURES = CASES / "known_failures.tsv"


def rows(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def is_right(row):
    reply = hasteworte.strike(row["read"], [row["written"]], task=row["task"] or None)
    return reply.results[0].strike == (row["expect"] == "strike")


@pytest.mark.parametrize(
    "path", sorted(CASES.glob("regression/*_pairs.tsv")), ids=lambda path: path.stem
)
def test_no_new_failure(path):
    known = rows(FAILURES)
    assert rows(path)
    assert [row for row in rows(path) if not is_right(row) and row not in known] == []


def test_known_failures_still_fail():
    assert [row for row in rows(FAILURES) if is_right(row)] == []


def test_the_known_failures_are_few_and_no_wrong_strikes():
    assert len(rows(FAILURES)) <= 15
    assert {row["expect"] for row in rows(FAILURES)} == {"strike"}


@pytest.mark.parametrize(
    ("name", "most_wrong_strikes", "most_missed"),
    [("hard", 0, 6), ("close", 2, 3), ("children", 0, 1), ("thumbs", 0, 4), ("adults", 0, 8)],
)
def test_the_held_out_figures_get_no_worse(name, most_wrong_strikes, most_missed):
    cases = rows(CASES / "held_out" / f"{name}_pairs.tsv")
    wrong = Counter(row["expect"] for row in cases if not is_right(row))
    count, wrong_strikes, missed = len(cases), wrong["keep"], wrong["strike"]
    assert count >= 250
    assert wrong_strikes <= most_wrong_strikes
    assert missed <= most_missed
