"""The model-labelled answers in cases/. No list was written for them."""

import pytest

import hasteworte
from test_strike_cases import CASES, rows


def outcomes(cases):
    """Whether each verdict that was given is right."""
    verdicts = [hasteworte.validate(c["task"], [c["word"]]).results[0].verdict for c in cases]
    return [got == c["expect"] for got, c in zip(verdicts, cases, strict=True) if got != "unsure"]


@pytest.mark.parametrize(("name", "least_decided"), [("deck", 0.85), ("invented_task", 0.70)])
def test_most_answers_are_decided_and_rightly(name, least_decided):
    cases = rows(CASES / "held_out" / f"{name}_answers.tsv")
    right = outcomes(cases)
    assert len(right) >= least_decided * len(cases)
    assert sum(right) >= 0.98 * len(right)


def test_tasks_that_invite_a_misreading_get_no_wrong_verdict():
    assert all(outcomes(rows(CASES / "regression" / "misread_answers.tsv")))


def test_box_tasks_get_hardly_a_wrong_verdict_and_word_play_is_decided():
    cases = rows(CASES / "regression" / "box_answers.tsv")
    assert outcomes(cases).count(False) <= 0.005 * len(cases)
    word_play = [case for case in cases if case["kind"] == "wordplay"]
    assert len(outcomes(word_play)) >= 0.9 * len(word_play)
