"""What a request's own work may cost, and what waiting for others does."""

import time
from concurrent.futures import ThreadPoolExecutor
from threading import Event, Semaphore

import pytest

from hasteworte import budget
from hasteworte.errors import BusyError
from hasteworte.server.api import work
from hasteworte.server.hosting import library
from players import HOST, Remote
from test_api import assert_problem
from test_books import KEEP, Book

WORDS = [f"Wort Nummer {n}" for n in range(50)]


def test_a_request_beyond_the_time_budget_is_refused(client, monkeypatch):
    monkeypatch.setattr(budget, "SECONDS", -1)
    for path, fields in (("/strike", {"read": "Hund"}), ("/validate", {"task": "Obst"})):
        assert_problem(client.post(path, json=fields | {"words": WORDS}), 413, "too_costly")


def test_waiting_is_no_work(monkeypatch):
    monkeypatch.setattr(budget, "SECONDS", 0.1)
    assert budget.within(lambda: time.sleep(0.2) or budget.check() or "done") == "done"


def test_a_request_that_waited_too_long_is_told_to_come_again(client, monkeypatch):
    monkeypatch.setattr(work, "WAIT_SECONDS", -1)
    response = client.post("/strike", json={"read": "Hund", "words": WORDS})
    assert_problem(response, 503, "busy")
    assert response.headers["Retry-After"] == "2"


def test_long_requests_leave_room_for_quick_ones(client, monkeypatch):
    begun, done = Semaphore(0), Event()

    def long():
        budget.check()
        begun.release()
        done.wait(60)

    with monkeypatch.context() as patch:
        patch.setattr(budget, "QUICK_SECONDS", -1)
        running = [
            client.portal.start_task_soon(work.in_thread, long) for _ in range(budget.LONG_AT_ONCE)
        ]
        assert all(begun.acquire(timeout=60) for _ in running)
        with pytest.raises(BusyError):
            budget.within(long)
    assert client.get("/strike?read=Hund&word=Hunde").status_code == 200
    done.set()
    assert [each.result() for each in running] == [None] * budget.LONG_AT_ONCE
    monkeypatch.setattr(budget, "QUICK_SECONDS", -1)
    assert client.get("/strike?read=Hund&word=Hunde").status_code == 200


def test_a_large_book_that_is_being_analysed_holds_up_no_game(client, monkeypatch):
    begun, done, analyse = Event(), Event(), library.Rulings

    def slowly(*arguments):
        begun.set()
        assert done.wait(60)
        return analyse(*arguments)

    book, game = Book(client, *(KEEP | {"word": word} for word in (*WORDS, "Ei"))), Remote(client)
    monkeypatch.setattr(library, "Rulings", slowly)
    with ThreadPoolExecutor(8) as pool:
        path = f"/strike?read=Brot&word=Ei&book={book.id}"
        asking = [pool.submit(client.get, path) for _ in range(8)]
        assert begun.wait(60)
        assert game.act(HOST, "start")["phase"] == game.view()["phase"] == "writing"
        assert not any(each.done() for each in asking)
        done.set()
        assert [each.result().json()["results"][0]["rule"] for each in asking] == ["ruling"] * 8
