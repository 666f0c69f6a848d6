"""`hasteworte model check` and `hasteworte deck draft`."""

import pytest
from typer.testing import CliRunner

from hasteworte.commands.main import app
from hasteworte.validating.deck.deck import read_deck
from hasteworte.validating.model import prompt
from hasteworte.validating.model.draft import deck_file
from hasteworte.validating.model.failures import ModelError
from hasteworte.validating.model.question import Question
from hasteworte.validating.model.scoring import SAMPLE, Score, read_labelled
from servers import run
from stand_in import completion, serving_model

ROWS = read_labelled(SAMPLE)
TASK = "Was Oma im Nähkästchen hortet"


def invoke(*arguments):
    return CliRunner().invoke(app, arguments, catch_exceptions=False)


def believing(valid, invalid):
    labels = {"valid": valid, "invalid": invalid}
    return {
        prompt.as_asked(Question(row["task"], row["word"])).word: labels[row["expect"]]
        for row in ROWS
    }


def test_a_score_counts_each_share_of_its_own_whole():
    outcomes = [("valid", "valid")] * 3 + [("invalid", "valid"), ("unsure", "invalid")]
    assert Score.of(outcomes) == (4 / 5, 3 / 4, 1 / 4)


def test_check_passes_a_good_model():
    with serving_model(believing(0.999, 0.0001)) as model:
        result = invoke("model", "check")
    assert (result.exit_code, len(model.asked)) == (0, len(ROWS))
    assert "decided         100%\nright           100%" in result.stdout
    assert "seconds a word" in result.stdout
    assert "Warning" not in result.stderr


@pytest.mark.parametrize(
    ("valid", "invalid", "warning"),
    [
        (0.999, 0.999, "verdicts are right"),
        (0.5, 0.5, "decides less"),
        (1e-4, 1e-4, "rejects more"),
    ],
)
def test_check_warns_of_a_poor_model(valid, invalid, warning):
    with serving_model(believing(valid, invalid)):
        result = invoke("model", "check")
    assert result.exit_code == 1
    assert "too poor to use" in result.stderr
    assert warning in result.stderr


def test_check_names_a_thinking_model():
    with serving_model() as model:
        model.override = lambda _: (200, completion("<think>", {"<think>": 1}))
        assert "thinking model" in invoke("model", "check").stderr


def test_check_stops_at_once_without_logprobs():
    with serving_model() as model:
        model.override = lambda _: (200, completion("ja"))
        status, _, errors = run("model", "check")
    assert (status, len(model.asked)) == (2, 1)
    assert "hasteworte: the language model gives no logprobs" in errors


def test_without_a_model_the_commands_say_what_to_set():
    status, _, errors = run("deck", "draft", TASK)
    assert status == 2
    assert "set HASTEWORTE_MODEL_URL" in errors


def writing(answers, near):
    def reply(request):
        if request.get("logprobs"):
            return None
        wrong = "falsche" in request["messages"][3]["content"]
        return 200, completion(near if wrong else answers, finish_reason="length")

    return reply


def drafted(tmp_path, text):
    (path := tmp_path / "draft.txt").write_text(text, encoding="utf-8")
    deck = read_deck([path])
    assert deck.faults == []
    (task,) = deck.tasks.values()
    return task


def test_a_draft_is_a_deck_file_of_tidy_entries_that_the_model_stands_by(tmp_path):
    answers = "Hier die Liste:\n1. Garn\n- **Knopf** (rund), garn\nnear: x\n[Öse]\nWal\n\nFingerh"
    with serving_model({"Wal": 0.01, "Webstuhl": 0.01}) as model:
        model.override = writing(answers, "Webstuhl\nKnopf\nNadel\n")
        text = invoke("deck", "draft", TASK).stdout
    task = drafted(tmp_path, text)
    assert text.startswith("# Model-labelled: drafted by stand-in.")
    assert (task.id, task.text) == ("was-oma-im-naehkaestchen-hortet", TASK)
    assert list(task.answers) == ["Garn", "Knopf", "Öse"]
    assert list(task.near) == ["Webstuhl"]


def test_a_long_draft_keeps_its_entries_whole(tmp_path):
    entries = [f"rote Garn-Rolle {number}" for number in range(60)]
    task = drafted(tmp_path, deck_file("Was?\n[x]", "model\n[y]", entries, []))
    assert (list(task.answers), task.text) == (entries, "Was? [x]")


def test_a_draft_needs_no_logprobs(tmp_path):
    with serving_model() as model:
        model.override = lambda _: (200, completion("Garn\nKnopf\nÖse"))
        result = invoke("deck", "draft", TASK, "--answers", "2", "--near", "0")
    assert list(drafted(tmp_path, result.stdout).answers) == ["Garn", "Knopf"]
    assert "unchecked" in result.stderr


def test_an_empty_draft_is_an_error():
    with serving_model() as model:
        model.override = writing("", "")
        with pytest.raises(ModelError, match="no usable answers"):
            invoke("deck", "draft", TASK)


def test_a_letter_rule_is_not_drafted():
    with serving_model() as model, pytest.raises(ValueError, match="draft 'Tiere'"):
        invoke("deck", "draft", "Tiere mit B")
    assert model.requests == []
