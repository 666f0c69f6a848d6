"""Two instances, of which one moves between the other's reading and its storing."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from fastapi.testclient import TestClient

from hasteworte.server.api.app import create_app
from hasteworte.server.hosting.moves import Moves
from hasteworte.server.settings import Settings
from hasteworte.server.store.database import Database
from players import HOST, Remote
from test_api import assert_problem


@pytest.fixture
def race(database_url, monkeypatch):
    """A game on one instance, the other instance, and a way to let a move in first."""
    store, meanwhile = Moves._commit, []

    def late_store(*arguments, **options):
        if meanwhile:
            meanwhile.pop()()
        return store(*arguments, **options)

    monkeypatch.setattr(Moves, "_commit", late_store)
    apps = [create_app(Settings(database_url=database_url)) for _ in range(2)]
    with TestClient(apps[0]) as first, TestClient(apps[1]) as second:
        game = Remote(first, seconds=600)
        game.act(HOST, "start")
        yield game, second, meanwhile.append
    assert not meanwhile


def sheet(game, seat):
    return [entry["word"] for entry in game.view(seat)["sheet"]]


def test_an_overtaken_move_is_made_again(race):
    game, other, first = race
    first(lambda: game.send(1, "write", http=other, words=["Okapi"]))
    game.act(0, "write", words=["Gnu"])
    assert (sheet(game, 0), sheet(game, 1)) == (["Gnu"], ["Okapi"])


@pytest.mark.parametrize(("words", "events"), [(["Gnu"], 1), ([], 0)])
def test_a_request_sent_to_both_happens_once(race, words, events):
    game, other, first = race
    before = game.view()["event_id"]
    first(lambda: game.send(0, "write", http=other, words=words, key="k"))
    assert game.act(0, "write", words=words, key="k")["event_id"] == before + events


def test_a_token_that_was_revoked_meanwhile_moves_nothing(race):
    game, other, first = race

    def reissue():
        reply = other.post(f"{game.path}/players/0/token", headers=game.headers(HOST))
        game.tokens[0] = reply.json()["token"]

    first(reissue)
    assert_problem(game.send(0, "write", words=["Gnu"]), 401, "wrong_token")
    assert sheet(game, 0) == []


def test_an_instance_catches_up_with_the_others_moves(race):
    game, other, _ = race
    for revision, word in enumerate(["Gnu", "Okapi", "Zebra"]):
        game.send(0, "write", http=other, words=[word], revision=revision)
    assert sheet(game, 0) == ["Zebra"]


def test_a_game_that_another_instance_holds_keeps_no_other_waiting(postgres_url):
    app = create_app(Settings(database_url=postgres_url))
    with TestClient(app) as http, closing(Database(postgres_url)) as database:
        held, free = Remote(http), Remote(http)
        with ThreadPoolExecutor(1) as pool:
            with database.write() as connection:
                connection.exec_driver_sql(f"SELECT FROM games WHERE id = '{held.id}' FOR UPDATE")
                waiting = pool.submit(held.act, HOST, "start")
                for _ in range(10):
                    free.act(HOST, "start", key="k")
                free.act(0, "write", words=["Gnu"])
                assert not waiting.done()
            assert waiting.result()["phase"] == "writing"


def test_many_games_at_once_each_get_their_own(service):
    played = [Remote(service, seconds=600) for _ in range(12)]
    for game in played:
        game.act(HOST, "start")
    seats = [(game, seat) for game in played for seat in (0, 1)]
    with ThreadPoolExecutor(len(seats)) as pool:
        for game, seat in seats:
            pool.submit(game.act, seat, "write", words=[f"{game.id}{seat}"], key="same")
    assert [sheet(*each) for each in seats] == [[f"{game.id}{seat}"] for game, seat in seats]
