"""The model-labelled pairs in cases/. known_failures.tsv lists the regression cases that we get
wrong. The held-out ones are guarded by their figures alone, so that nobody has to read them.
"""

import csv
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
