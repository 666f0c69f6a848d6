"""The model-labelled answers in cases/held_out, written without sight of the lists."""

import pytest

import hasteworte
from test_strike_cases import CASES, rows


@pytest.mark.parametrize(("name", "least_decided"), [("deck", 0.85), ("invented_task", 0.70)])
def test_most_answers_are_decided_and_rightly(name, least_decided):
    cases = rows(CASES / "held_out" / f"{name}_answers.tsv")
    verdicts = [hasteworte.validate(c["task"], [c["word"]]).results[0].verdict for c in cases]
    right = [got == c["expect"] for got, c in zip(verdicts, cases, strict=True) if got != "unsure"]
    assert len(right) >= least_decided * len(cases)
    assert sum(right) >= 0.98 * len(right)
