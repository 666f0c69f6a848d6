"""Real processes on real databases."""

import json
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from threading import Barrier

from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from fastapi.testclient import TestClient

from hasteworte.server.api.app import create_app
from hasteworte.server.settings import Settings
from hasteworte.server.store.database import Database
from hasteworte.server.store.tables import metadata
from players import HOST, Remote, events_of, until
from servers import free_port, serving
from test_api import assert_problem

SAMPLES = Path(__file__).parent / "samples"


def test_kill_9_in_mid_round_loses_nothing(database_url):
    with serving(HASTEWORTE_DATABASE_URL=database_url) as (http, process):
        game = Remote(http, seconds=600)
        earliest = time.time()
        game.act(HOST, "start")
        latest = time.time()
        for count in range(1, 6):
            game.act(0, "write", words=[f"Gnu {n}" for n in range(count)], revision=count)
        process.kill()
    with serving(HASTEWORTE_DATABASE_URL=database_url) as (game.http, _):
        before, view, after = time.time(), game.view(0), time.time()
    assert (view["phase"], len(view["sheet"]), view["revision"]) == ("writing", 5, 5)
    assert earliest + 600 - after - 0.01 <= view["seconds_left"] <= latest + 600 - before + 0.01


def test_eight_bids_at_once_over_two_instances(database_url):
    with (
        serving(HASTEWORTE_DATABASE_URL=database_url) as (first, _),
        serving("--workers", "2", HASTEWORTE_DATABASE_URL=database_url) as (second, _),
    ):
        game = Remote(first, [f"P{n}" for n in range(8)], seconds=5)
        together = Barrier(8)

        def bid(seat):
            together.wait()
            return game.send(seat, "bid", http=(first, second)[seat % 2], cards=[seat % 6 + 1])

        with second.stream("GET", f"{game.path}/events") as response, ThreadPoolExecutor(8) as pool:
            stream = events_of(response)
            game.act(HOST, "start")
            until(stream, "bidding_started")  # nobody asks: the server's own clock ends the writing
            assert [each.status_code for each in pool.map(bid, range(8))] == [200] * 8
            seen = until(stream, "bids_revealed")
        assert sorted(data["seat"] for _, data in seen[:-1]) == list(range(8))
        assert seen[-1][1]["bids"] == [1, 2, 3, 4, 5, 6, 1, 2]
        resume = {"Last-Event-ID": str(seen[4][0])}
        with first.stream("GET", f"{game.path}/events", headers=resume) as response:
            assert until(events_of(response), "bids_revealed") == seen[5:]


def test_workers_that_start_together_migrate_once(database_url):
    def start(_):
        with serving(HASTEWORTE_DATABASE_URL=database_url) as (http, _):
            return http.post("/games").status_code

    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(start, range(3))) == [201] * 3
    with closing(Database(database_url)) as database, database.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_sigterm_ends_open_streams():
    with serving() as (http, process):
        game = Remote(http)
        with http.stream("GET", f"{game.path}/events") as response:
            stream = events_of(response)
            until(stream, "player_joined")
            process.terminate()
            assert [data["name"] for _, data in stream] == ["Benno"]
        assert process.wait(60) in (0, -15)


def test_words_are_judged_while_the_database_is_down():
    url = f"postgresql://nobody@127.0.0.1:{free_port()}/none"
    with TestClient(create_app(Settings(database_url=url))) as http:
        assert http.get("/strike?read=Hund&word=Hunde").json()["struck"] == ["Hunde"]
        assert http.get("/validate?task=Obst&word=Apfel").status_code == 200
        assert_problem(http.post("/games"), 503, "database_down")
        assert_problem(http.get("/strike?read=a&word=b&book=abc"), 503, "database_down")


def test_the_service_outlives_its_connections(postgres_url):
    with TestClient(create_app(Settings(database_url=postgres_url))) as http:
        game = Remote(http)
        with closing(Database(postgres_url)) as database, database.read() as connection:
            connection.exec_driver_sql(
                "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity "
                "WHERE datname = current_database() AND pid <> pg_backend_pid()"
            )
        assert game.act(HOST, "start")["phase"] == "writing"


def test_format_1_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.sqlite")) as connection:
        connection.executescript(
            (SAMPLES / "format-1" / "database.sql").read_text(encoding="utf-8")
        )
        ((book,),) = connection.execute("SELECT id FROM books")
        ((game,),) = connection.execute("SELECT id FROM games")
    settings = Settings(database_url=f"sqlite:///{tmp_path}/old.sqlite", idle_hours=1_000_000)
    with TestClient(create_app(settings)) as http:
        export = http.get(f"/games/{game}/export").json()
        log = http.app.state.service.hosting.moves.history(game, 0, export["game"]["event_id"])
        rulings = http.get(f"/books/{book}/export").json()
    assert holds(export["game"], sample("game.json")["game"])
    assert holds([event.model_dump(mode="json") for event in log], sample("game.json")["events"])
    assert holds(rulings, sample("book.json"))


def sample(name):
    return json.loads((SAMPLES / "format-1" / name).read_bytes())


def holds(new, old):
    """A later release may add fields, but keeps all that there were."""
    if isinstance(old, dict):
        return all(holds(new[name], value) for name, value in old.items())
    return (
        len(new) == len(old) and all(map(holds, new, old)) if isinstance(old, list) else new == old
    )
