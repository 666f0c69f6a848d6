"""The model as the last rule, in Python, the API and the command."""

import json
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from fastapi.testclient import TestClient

import hasteworte
from hasteworte.server.api.app import create_app
from hasteworte.validating.model.adviser import default_adviser
from hasteworte.validating.model.question import Question
from servers import run, serving
from stand_in import serving_model

TASK = "Was ein Klabautermann im Seesack hortet"
BELIEFS = {"Tabak": 0.99, "Leuchtturm": 0.001, "Socken": 0.4, "Bigfoot": 0.99}
WORDS = ["tabak", "Leuchtturm", "Socken"]


@pytest.fixture
def model():
    with serving_model(BELIEFS) as model:
        yield model


def post(client, words=WORDS, **fields):
    response = client.post("/validate", json={"task": TASK, "words": words, "wait": 30} | fields)
    assert response.status_code == 200
    return response.json()["results"]


def outline(results):
    return [(each["verdict"], each["rule"], each["pending"]) for each in results]


JUDGED = [("valid", "model", False), ("invalid", "model", False), ("unsure", "unknown", False)]


def test_the_api_gives_opinions_and_calls_them_so(client, model):
    results = post(client)
    assert outline(results) == JUDGED
    assert results[0]["word"] == "tabak"
    assert "Meinung eines Sprachmodells" in results[0]["explanation"]
    assert "opinion" in post(client, ["Leuchtturm"], lang="en")[0]["explanation"]
    by_link = client.get("/validate", params={"task": TASK, "word": WORDS, "wait": 0})
    assert by_link.json()["results"] == results
    assert len(model.asked) == 3


def test_python_gives_opinions(model):
    assert outline(hasteworte.validate(TASK, WORDS, wait=30).model_dump()["results"]) == JUDGED


def test_the_command_gives_opinions(model):
    status, output, _ = run("validate", TASK, *WORDS, "--json")
    assert (status, outline(json.loads(output)["results"])) == (0, JUDGED)


def test_the_command_outwaits_a_slow_model_unless_it_is_told_not_to(model):
    model.override = lambda _: time.sleep(2.5)
    _, output, errors = run("validate", TASK, "Tabak")
    assert ("Meinung" in output, "prüft noch: 1" in errors) == (True, True)
    model.gate.clear()
    _, output, _ = run("validate", TASK, "Tabak", "--wait", "0", "--json")
    assert json.loads(output)["results"][0]["pending"]


def test_a_ruling_comes_before_the_model(client, model):
    ruling = {"kind": "answer", "task": TASK, "word": "Tabak", "valid": False}
    book = client.post("/books", json={}).json()
    secret = {"Authorization": f"Bearer {book['token']}"}
    client.post(f"/books/{book['id']}/rulings", json=ruling, headers=secret)
    assert outline(post(client, ["Tabak"], book=book["id"])) == [("invalid", "ruling", False)]
    assert model.asked == []


def test_a_service_that_stops_answers_those_who_wait(model):
    model.gate.clear()
    with serving() as (http, process), ThreadPoolExecutor() as pool:
        reply = pool.submit(post, http, ["Tabak"])
        model.await_requests()
        process.terminate()
        assert reply.result()[0]["verdict"] == "unsure"


def test_without_an_address_the_client_library_is_not_needed(monkeypatch):
    monkeypatch.setitem(sys.modules, "openai", None)
    monkeypatch.delitem(sys.modules, "hasteworte.validating.model.client", raising=False)
    default_adviser.cache_clear()
    result = hasteworte.validate(TASK, ["Tabak"]).results[0]
    assert (result.verdict, result.pending) == ("unsure", False)
    monkeypatch.setenv("HASTEWORTE_MODEL_URL", "http://127.0.0.1/v1")
    default_adviser.cache_clear()
    with pytest.raises(ValueError, match=r"pip install '\.\[model\]'"):
        hasteworte.validate(TASK, ["Tabak"])


def test_lists_letters_and_handicaps_come_first_and_no_letters_are_asked_about(client, model):
    words = ["Bär", "Hund", "Bigfoot", "Bunyipe", "", "???"]
    results = post(client, words, task="Tiere mit B", handicap="ohne e")
    assert [each["rule"] == "model" for each in results] == [i == 2 for i in range(len(words))]
    assert model.asked == [("Tiere", "Bigfoot")]


def test_a_slow_word_is_pending_and_asking_again_fetches_it(client, model):
    model.gate.clear()
    assert outline(post(client, wait=0.05)) == [("unsure", "unknown", True)] * 3
    assert hasteworte.validate(TASK, WORDS, wait=0).results[0].pending
    model.gate.set()
    assert outline(post(client)) == JUDGED
    assert len(model.asked) == 3


def test_waiting_holds_no_thread(client, model, monkeypatch):
    model.gate.clear()
    beliefs = default_adviser().beliefs
    watching = beliefs.watching

    def counted(keys):
        model.arrivals.release()  # a request that begins to wait is counted like an arrival
        return watching(keys)

    monkeypatch.setattr(beliefs, "watching", counted)
    with ThreadPoolExecutor(8) as pool:
        replies = [pool.submit(post, client, ["Tabak"]) for _ in range(8)]
        model.await_requests(1 + 8)
        assert client.post("/strike", json={"read": "Hund", "words": ["Hunde"]}).status_code == 200
        assert post(client, ["Hund"], task="Tiere")[0]["verdict"] == "valid"
        assert not any(reply.done() for reply in replies)
        model.gate.set()
        assert [reply.result()[0]["rule"] for reply in replies] == ["model"] * 8


def test_a_model_that_is_down_leaves_words_unsure_and_is_counted(caplog):
    with serving_model(BELIEFS, key="sesame") as model, TestClient(create_app()) as client:
        post(client, ["Tabak"])
        model.override = lambda _: (401, {"error": {"message": "sesame is wrong"}})
        assert outline(post(client)) == [JUDGED[0], JUDGED[2], JUDGED[2]]
        metrics = client.get("/metrics").text
    for outcome in ("answered", "down"):
        assert f'hasteworte_model_seconds_count{{outcome="{outcome}"}} 1.0' in metrics
    assert "HASTEWORTE_MODEL_KEY" in caplog.text
    assert "sesame" not in caplog.text + metrics


def test_a_games_opinions_show_to_nobody_else(client, model):
    unsure = hasteworte.ValidateResult(
        word="Tabak", verdict="unsure", rule="unknown", explanation=""
    )
    adviser, question = default_adviser(), Question(TASK, "Tabak")
    assert adviser.advice(question, unsure, "de", game="ours") is None
    adviser.prepare([question, Question(TASK, "Socken")], game="ours")
    model.await_requests(2)
    assert adviser.advice(question, unsure, "de", game="ours").verdict == "valid"
    assert adviser.advice(question, unsure, "de", game="theirs") is None
    model.gate.clear()
    assert outline(post(client, ["Tabak"], wait=0)) == [("unsure", "unknown", True)]
