"""Backups, restores, outages and damage."""

import sqlite3
import time
from contextlib import closing

import pytest
from fastapi.testclient import TestClient

from hasteworte.errors import DataError
from hasteworte.server.api.app import create_app
from hasteworte.server.settings import Settings
from hasteworte.server.store import backups, idle
from hasteworte.server.store.database import Database
from players import HOST, Clock, Remote
from servers import run, serving
from test_api import assert_problem
from test_books import KEEP, Book
from test_durability import SAMPLES


def started(url, **settings):
    return TestClient(create_app(Settings(database_url=url, **settings)))


@pytest.fixture
def old(tmp_path):
    """A database of the first release, and the id of its game."""
    with closing(sqlite3.connect(tmp_path / "old.sqlite")) as connection:
        connection.executescript((SAMPLES / "format-1" / "database.sql").read_text("utf-8"))
        connection.execute("UPDATE games SET touched = ?", [time.time() - 400 * 86400])
        connection.commit()
        return tmp_path / "old.sqlite", connection.execute("SELECT id FROM games").fetchone()[0]


def damage(file):
    with closing(sqlite3.connect(file)) as connection:
        ((page,),) = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'events'")
        ((size,),) = connection.execute("PRAGMA page_size")
    with file.open("r+b") as opened:
        opened.seek((page - 1) * size)
        opened.write(b"\xff" * size)


def test_a_restore_after_kill_9_brings_back_the_backup(database_url, tmp_path):
    variables, file = (
        {"HASTEWORTE_DATABASE_URL": database_url},
        tmp_path / "Wozu? 100%41" / "Sicherung ü.db",
    )
    with serving(**variables) as (http, process):
        game, book = Remote(http, seconds=600), Book(http, KEEP)
        game.act(HOST, "start")
        game.act(0, "write", words=["Gnu"])
        status, out, _ = run("backup", file, **variables)
        assert (status, "1 game(s) and 1 book(s)" in out) == (0, True)
        game.act(0, "write", words=["Zebra"])
        later = Remote(http)
        process.kill()
    status, out, error = run("restore", file, **variables)
    assert (status, error) == (0, "")
    with started(database_url) as game.http:
        assert [entry["word"] for entry in game.view(0)["sheet"]] == ["Gnu"]
        assert len(game.http.get(book.path).json()["rulings"]) == 1
        assert_problem(game.http.get(later.path), 404, "unknown_game")
    replaced = out.splitlines()[1].removeprefix("What it held before is in ")
    assert "2 game(s)" in run("restore", replaced, **variables)[1]


def test_an_old_backup_keeps_its_games(old, database_url):
    with closing(Database(database_url)) as database:
        backups.restore(database, old[0])
    with started(database_url) as http:
        http.app.state.service.hosting.sweep()
        assert http.get(f"/games/{old[1]}").json()["phase"] == "finished"


def test_a_backup_does_not_migrate(old, tmp_path):
    backups.back_up(Database(f"sqlite:///{old[0]}"), tmp_path / "copy")
    for file in (old[0], tmp_path / "copy"):
        with closing(sqlite3.connect(file)) as connection:
            assert connection.execute("SELECT * FROM alembic_version").fetchall() == [("1",)]


def test_nothing_good_is_replaced_by_something_bad(old, tmp_path):
    url, good, text = f"sqlite:///{old[0]}", tmp_path / "good", tmp_path / "notes.txt"
    backups.back_up(Database(url), good)
    text.write_text("Hund")
    with started(url) as http:
        Remote(http)
    bad = tmp_path / "bad"
    bad.write_bytes(good.read_bytes())
    damage(bad)
    before = [each.read_bytes() for each in (old[0], good, text)]
    for command, database, file, cause in [
        (backups.restore, url, bad, "damaged"),
        (backups.restore, url, text, "not a database"),
        (backups.restore, url, tmp_path / "nowhere", "no such file"),
        (backups.back_up, url, old[0], "the database itself"),
        (backups.back_up, url, text, "no backup"),
        (backups.back_up, f"sqlite:///{bad}", good, "damaged"),
        (backups.back_up, f"sqlite:///{tmp_path}/nowhere", good, "no such file"),
    ]:
        with pytest.raises(DataError, match=cause):
            command(Database(database), file)
    assert [each.read_bytes() for each in (old[0], good, text)] == before


def test_a_running_service_is_not_restored_under(old, tmp_path):
    url = f"sqlite:///{tmp_path}/running"
    with started(url) as http:
        game = Remote(http)
        status, _, error = run("restore", old[0], HASTEWORTE_DATABASE_URL=url)
        assert (status, "stop the service" in error) == (2, True)
        assert game.act(HOST, "start")["phase"] == "writing"


def test_a_damaged_page_is_the_databases_fault_and_a_restore_mends_it(old, tmp_path):
    url, path = f"sqlite:///{old[0]}", f"/games/{old[1]}"
    backups.back_up(Database(url), tmp_path / "copy")
    damage(old[0])
    with started(url) as http:
        assert_problem(http.get(path), 503, "database_down")
    backups.restore(Database(url), tmp_path / "copy")
    with started(url) as http:
        assert http.get(path).status_code == 200


def test_games_expire_only_while_the_service_runs(database_url):
    app = create_app(Settings(database_url=database_url, idle_hours=1))
    hosting = app.state.service.hosting
    clock = hosting.moves.clock = Clock()

    def run_for(minutes):
        for _ in range(minutes):
            clock.now += idle.SWEEP_SECONDS
            hosting.sweep()

    with TestClient(app) as http:
        first = Remote(http)
        run_for(40)
        second = Remote(http)
        clock.now += 30 * 86400
        run_for(10)
        assert [http.get(game.path).status_code for game in (first, second)] == [200, 200]
        run_for(15)
        assert [http.get(game.path).status_code for game in (first, second)] == [404, 200]
