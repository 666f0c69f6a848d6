import json
import logging
import os
import re
import resource
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from fastapi.testclient import TestClient
from pydantic import ValidationError
from sqlalchemy import exc, insert

from hasteworte.server.api.app import create_app
from hasteworte.server.logs import JsonFormatter
from hasteworte.server.settings import Settings
from hasteworte.server.store.tables import games
from players import Remote
from servers import run, serving
from test_api import assert_problem

STRIKE = "/strike?read=Geheimwort&word=Hund"


def test_api_keys_guard_all_but_the_pages_and_running_games():
    with TestClient(create_app(Settings(api_keys="one, two"))) as http:
        for path in (STRIKE, "/tasks", "/metrics"):
            assert_problem(http.get(path, headers={"X-API-Key": "three"}), 401, "api_key_needed")
            assert http.get(path, headers={"X-API-Key": "two"}).status_code == 200
        assert_problem(http.post("/games"), 401, "api_key_needed")
        game = http.post("/games", headers={"X-API-Key": "one"}).json()["id"]
        assert [http.get(p).status_code for p in ("/", "/health", f"/games/{game}")] == [200] * 3


@pytest.mark.parametrize(("trusted", "second"), [("", 429), ("127.0.0.1", 200)])
def test_forwarded_addresses_count_only_from_a_trusted_proxy(trusted, second):
    with serving(HASTEWORTE_REQUESTS_PER_MINUTE="1", HASTEWORTE_TRUSTED_PROXIES=trusted) as (
        http,
        _,
    ):
        # The last one has put a made-up address before the one that the proxy added.
        forwarded = ["192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.1"]
        statuses = [http.get(STRIKE, headers={"X-Forwarded-For": f}).status_code for f in forwarded]
    assert statuses == [200, second, 429]


def test_logs_are_json_with_request_ids_and_without_secrets(capfd):
    with serving("--workers", "2") as (http, _):
        game = Remote(http)
        game.act(0, "start")
        own_id = http.get(STRIKE).headers["X-Request-ID"]
        for _ in range(9):
            http.get(STRIKE, headers={"X-Request-ID": 'a"b', "Connection": "close"})
        game.view()
        metrics = http.get("/metrics").text
    log = capfd.readouterr().out
    lines = [json.loads(line) for line in log.splitlines()]
    assert [line["route"] for line in lines if line.get("request_id") == own_id] == ["/strike"]
    assert not [
        text for text in (*game.tokens.values(), game.id, "Geheimwort") if text in log + metrics
    ]
    assert f"{http.base_url}/play" in log
    assert f"kept in {os.environ['HASTEWORTE_DATABASE_URL'].removeprefix('sqlite:///')}" in log
    assert 'seconds_count{method="GET",route="/strike",status="200"} 10.0' in metrics


def test_slow_and_broken_clients_are_told_why():
    head = b"POST /strike HTTP/1.1\r\nHost: x\r\n"
    requests = {
        head: (408, "too_slow"),
        head + b"Content-Length: 9\r\n\r\n{": (408, "too_slow"),
        head + b"X: " + b"a" * 70_000: (431, "head_too_large"),
        b"\xff\xfe\r\n\r\n": (400, "bad_request"),
    }
    with serving() as (http, _):
        sockets = [
            socket.create_connection(("127.0.0.1", http.base_url.port), 60) for _ in requests
        ]
        for connection, request in zip(sockets, requests, strict=True):
            connection.sendall(request)
        for connection, expected in zip(sockets, requests.values(), strict=True):
            with connection, connection.makefile("rb") as answer:
                problem = json.loads(answer.read().partition(b"\r\n\r\n")[2])
            assert (problem["status"], problem["code"]) == expected


def test_an_offer_to_upgrade_is_ignored_and_loses_no_body():
    body = b'{"read": "Hund", "words": ["Hunde"]}'
    head = b"POST /strike HTTP/1.1\r\nHost: x\r\nUpgrade: h2c\r\nHTTP2-Settings: AAEAAEAA\r\n"
    sized = b"Connection: Upgrade, HTTP2-Settings\r\nContent-Length: %d\r\n\r\n" % len(body)
    chunked = b"Connection: Upgrade, close\r\nTransfer-Encoding: chunked\r\n\r\n%x\r\n" % len(body)
    with serving() as (http, _):
        with socket.create_connection(("127.0.0.1", http.base_url.port), 60) as connection:
            connection.sendall(head + sized + body + head + chunked)
            connection.sendall(body + b"\r\n0\r\n\r\n")
            with connection.makefile("rb") as answers:
                assert answers.read().count(b'"struck":["Hunde"]') == 2
        assert_problem(http.post("/strike", content=b" " * 2**21), 413, "body_too_large")


def test_a_logged_exception_quotes_no_data(service):
    game = Remote(service)
    with (
        pytest.raises(exc.IntegrityError) as caught,
        service.app.state.service.hosting.database.write() as connection,
    ):
        connection.execute(insert(games), {"id": game.id, "format": 1, "event_id": 0, "touched": 0})
    failure = (caught.type, caught.value, caught.tb)
    line = JsonFormatter().format(
        logging.makeLogRecord({"levelname": "ERROR", "exc_info": failure})
    )
    assert "IntegrityError" in line
    assert "test_operations.py" in line
    assert game.id not in line


@pytest.mark.parametrize(
    ("place", "cause"),
    [("", "it is a folder"), ("file/db", "File exists"), ("file", "not a database")],
)
def test_a_database_that_cannot_be_opened_names_the_cause(tmp_path, caplog, place, cause):
    (tmp_path / "file").write_text("Hund\n" * 100)
    with TestClient(create_app(Settings(database_url=f"sqlite:///{tmp_path / place}"))) as http:
        assert_problem(http.post("/games"), 503, "database_down")
    (line,) = [record.message for record in caplog.records if record.levelname == "ERROR"]
    assert str(tmp_path / place) in line
    assert cause in line


@pytest.mark.parametrize(
    ("variable", "meant"),
    [
        ("HASTEWORTE_API_KEY", "API_KEYS"),
        ("HASTEWORTE_APIKEYS", "API_KEYS"),
        ("HASTEWORT_API_KEYS", "API_KEYS"),
        ("HASTEWORTE_KEYS", "API_KEYS"),
        ("HASTEWORTE_DB_URL", "DATABASE_URL"),
        ("HASTEWORTE_DECK", "DECKS"),
    ],
)
def test_a_misspelt_variable_is_refused(monkeypatch, variable, meant):
    monkeypatch.setenv(variable, "geheim")
    with pytest.raises(ValidationError, match=f"{variable} is no setting.*HASTEWORTE_{meant}"):
        Settings()


def test_a_misspelt_variable_stops_the_start():
    status, out, error = run("serve", HASTEWORTE_API_KEY="geheim")
    assert (status, out) == (2, "")
    assert error.startswith("hasteworte: HASTEWORTE_API_KEY is no setting")
    assert "geheim" not in error


def test_the_variables_of_kubernetes_do_no_harm(monkeypatch, caplog):
    for service in ("HASTEWORTE", "HASTEWORTE_DATABASE", "HASTEWORTE_MODEL"):
        for name, value in {
            "SERVICE_HOST": "10.0.0.1",
            "SERVICE_PORT": "80",
            "SERVICE_PORT_HTTP": "80",
            "PORT": "tcp://10.0.0.1:80",
            "PORT_80_TCP": "tcp://10.0.0.1:80",
            "PORT_80_TCP_PORT": "80",
            "PORT_80_TCP_PROTO": "tcp",
            "PORT_80_TCP_ADDR": "10.0.0.1",
        }.items():
            monkeypatch.setenv(f"{service}_{name}", value)
    monkeypatch.setenv("HASTEWORTE_IMAGE_TAG", "1")
    assert Settings().port == 8000
    assert caplog.messages == ["HASTEWORTE_IMAGE_TAG is no setting, and is ignored"]


def test_every_documented_variable_is_known(monkeypatch, caplog):
    page = (Path(__file__).parent.parent / "docs" / "operations.md").read_text(encoding="utf-8")
    cells = re.findall(r"^\| (`[A-Z_]+`[^|]*)\|", page, re.MULTILINE)
    names = re.findall("`([A-Z_]+)`", " ".join(cells))
    assert {name.upper() for name in Settings.model_fields} < set(names)
    for name in names:
        monkeypatch.setenv(f"HASTEWORTE_{name}", "sqlite:///db" if name == "DATABASE_URL" else "1")
    Settings()
    assert caplog.messages == []


@pytest.mark.parametrize(("hard", "streams"), [(1024, 784), (2048, 1808)])
def test_streams_get_the_open_files_that_there_are(hard, streams):
    program = "from hasteworte.server.api.limits import make_room_for_streams as m; print(m())"
    printed = subprocess.check_output(
        [sys.executable, "-c", program],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (1024, hard)),
    )
    assert int(printed) == streams
