"""The bounds on what is asked, and what follows a failure."""

import time

import pytest

from hasteworte.validating.model import beliefs as module
from hasteworte.validating.model.adviser import default_adviser
from hasteworte.validating.model.beliefs import Key
from hasteworte.validating.model.question import Question
from hasteworte.validating.model.turns import Turns
from stand_in import completion, serving_model


def keys(*words, game=None):
    return [Key(Question("Kram", word), game) for word in words]


def finish(*words):
    """Asks, and gives those of the words that get a belief."""
    beliefs = default_adviser().beliefs
    beliefs.request(keys(*words), "last")
    with beliefs.watching(keys(*words)) as done:
        done.result(60)
    known, under_way = beliefs.look_up(keys(*words))
    assert not under_way
    return sorted(key.question.word for key in known)


def words_asked(model):
    return [word for _, word in model.asked]


@pytest.fixture
def model():
    with serving_model() as model:
        yield model


@pytest.fixture
def busy(model):
    """Beliefs whose one request in flight hangs."""
    beliefs = default_adviser().beliefs
    model.gate.clear()
    beliefs.request(keys("First"), "first")
    model.await_requests()
    return beliefs


@pytest.mark.parametrize("referee", ["flooder", "another"])
def test_one_word_passes_a_thousand_even_from_the_same_address(referee):
    turns = Turns(2000)
    turns.add("flooder", range(1000))
    turns.add(referee, ["word"])
    assert "word" in (turns.take(), turns.take())


def test_a_thousand_single_words_are_one_callers_turn():
    turns = Turns(2000)
    for number in range(1000):
        turns.add("flooder", [number])
    turns.add("referee", ["word", 999])
    assert [turns.take() for _ in range(4)] == [0, "word", 1, 999]
    assert 999 not in turns


def test_a_full_queue_drops_the_end_of_its_longest_lane():
    turns = Turns(4)
    assert turns.add("flooder", range(5)) == [4]
    assert turns.add("referee", ["word"]) == [3]
    assert list(iter(turns.take, None)) == [0, "word", 1, 2]


def test_a_question_is_asked_once_whether_queued_in_flight_or_known(model, busy):
    for caller in ("one", "other"):
        busy.request(keys("First", "Second", "Second"), caller)
    model.gate.set()
    assert finish("First", "Second") == finish("Second", "First") == ["First", "Second"]
    assert words_asked(model) == ["First", "Second"]


def test_games_wait_for_callers(model, busy):
    busy.prepare(keys("Sheet", game="g"), "g")
    busy.request(keys("A", "B"), "caller")
    model.gate.set()
    model.await_requests(3)
    assert words_asked(model) == ["First", "A", "B", "Sheet"]


def test_requests_in_flight_are_limited():
    with serving_model(parallel=3) as model:
        model.gate.clear()
        default_adviser().beliefs.request(keys(*"ABCDE"), "caller")
        model.await_requests(3)
        assert not model.arrivals.acquire(timeout=0.2)
        model.gate.set()
        assert finish(*"ABCDE") == list("ABCDE")


def test_the_queue_and_the_cache_are_limited(model, monkeypatch):
    monkeypatch.setattr(module, "QUEUED", 3)
    monkeypatch.setattr(module, "KEPT", 2)
    assert finish(*"ABCDE") == ["B", "C"]
    assert words_asked(model) == ["A", "B", "C"]


def test_an_outage_empties_the_queue_and_the_model_is_left_alone(model, caplog):
    model.override = lambda _: (401, {})
    assert finish("A", "B") == finish("C") == []
    assert words_asked(model) == ["A"]
    assert len(caplog.records) == 1


def test_the_model_is_tried_again_and_each_outage_is_logged(model, caplog, monkeypatch):
    monkeypatch.setattr(module, "REST_SECONDS", 0)
    model.override = lambda _: (401, {}) if model.asked[-1][1] == "Down" else None
    assert [finish(word) for word in ("Down", "Down", "Up", "Down")] == [[], [], ["Up"], []]
    assert len(caplog.records) == 2


def test_a_long_retry_after_is_the_length_of_the_rest(model, monkeypatch):
    monkeypatch.setattr(module, "REST_SECONDS", 0)
    model.override = lambda _: (429, {}, {"Retry-After": "600"})
    assert finish("A") == finish("B") == []
    model.override, now = lambda _: None, time.monotonic
    monkeypatch.setattr(time, "monotonic", lambda: now() + 601)
    assert finish("C") == ["C"]
    assert words_asked(model) == ["A", "C"]


def test_a_server_without_logprobs_is_reported_once(model, caplog, monkeypatch):
    monkeypatch.setattr(module, "REST_SECONDS", 0)
    model.override = lambda _: (200, completion("ja"))
    assert finish("A") == finish("B") == []
    assert ["logprobs" in record.message for record in caplog.records] == [True]


def test_nonsense_costs_only_its_own_word_and_is_not_asked_for_again_soon(model, monkeypatch):
    model.override = lambda _: (200, completion("")) if model.asked[-1][1] == "A" else None
    assert finish("A", "B") == finish("A", "B") == ["B"]
    assert words_asked(model) == ["A", "B"]
    model.override, now = lambda _: None, time.monotonic
    monkeypatch.setattr(time, "monotonic", lambda: now() + module.GIVEN_UP_SECONDS)
    assert finish("A") == ["A"]


def test_an_unforeseen_error_lets_callers_go_and_its_text_is_not_logged(caplog):
    def ask(_):
        raise OSError("sesame")

    beliefs = module.Beliefs(ask, 1)
    beliefs.request(keys("A"), "caller")
    with beliefs.watching(keys("A")) as done:
        done.result(60)
    assert "OSError" in caplog.text
    assert "sesame" not in caplog.text
