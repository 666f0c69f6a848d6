import json

import pytest

import hasteworte
from servers import run, serving


def test_strike_prints_a_line_for_each_word():
    status, out, _ = run("strike", "Doktor", "Doktorhut", "Arzt\x1b[2J")
    assert status == 0
    assert [line.split()[0] for line in out.splitlines()] == ["gestrichen", "bleibt"]
    assert "(Doktor + Hut)" in out
    assert "\x1b" not in out


def test_json_is_the_routes_reply_and_stdin_is_a_file():
    _, out, _ = run("strike", "Löwe", "Zebra", "--file", "-", "--json", stdin=b"- L\xf6wen\r\n")
    assert json.loads(out) == hasteworte.strike("Löwe", ["Zebra", "Löwen"]).model_dump()


def test_categories_and_answers():
    assert "Greifvögel" in run("categories", "vögel")[1].splitlines()
    lines = run("answers", "Obst mit B", "--limit", "3")[1].splitlines()
    assert lines[1:] == hasteworte.answers("Obst mit B", limit=3).answers
    assert len(lines) == 4


def test_validate_without_a_task():
    own = ["--answer", "Axt", "--answer", "Hobel", "--near", "Yacht", "--handicap", "ohne e"]
    _, out, _ = run("validate", "-", "Axt", "Hobel", "Yacht", *own, "--json")
    assert [r["rule"] for r in json.loads(out)["results"]] == ["listed", "handicap", "near_miss"]


def test_a_file_may_be_longer_than_a_request(tmp_path):
    (tmp_path / "s.csv").write_text("Anna;Max\n" + "Hunde;Katze\n" * 1500, encoding="utf-8")
    anna, max_ = json.loads(run("strike", "Hund", "--file", tmp_path / "s.csv", "--json")[1])[
        "sheets"
    ]
    assert [r["struck_by"] for r in anna["results"]] == ["Hund"] * 1500
    assert (max_["name"], len(max_["results"])) == ("Max", 1500)


@pytest.mark.parametrize(
    ("arguments", "variables", "cause"),
    [
        (["strike", "Hund"], {}, "at least one WORD"),
        (["strike", "x" * 201, "Hund"], {}, "read: String should have at most 200"),
        (["strike", "Hund", "--file", "nowhere.txt"], {}, "nowhere.txt: No such file"),
        (["serve"], {"HASTEWORTE_PORT": "eighty"}, "HASTEWORTE_PORT"),
    ],
)
def test_bad_input_gets_a_clear_error(arguments, variables, cause):
    status, _, error = run(*arguments, **variables)
    assert status == 2
    assert cause in error
    assert "Traceback" not in error


def test_serve():
    with serving("--workers", "2") as (http, _):
        reply = http.post("/strike", json={"read": "Doktor", "words": ["Dr.", "Arzt"]})
    assert reply.json()["struck"] == ["Dr."]
