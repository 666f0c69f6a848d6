import json
import socket

import pytest
from fastapi.testclient import TestClient

from hasteworte import budget
from hasteworte.server.api.app import create_app
from hasteworte.server.settings import Settings
from players import Remote
from servers import serving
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


def test_a_request_beyond_the_time_budget_is_refused(client, monkeypatch):
    monkeypatch.setattr(budget, "SECONDS", -1)
    words = [f"Wort Nummer {n}" for n in range(50)]
    for path, fields in (("/strike", {"read": "Hund"}), ("/validate", {"task": "Obst"})):
        assert_problem(client.post(path, json=fields | {"words": words}), 413, "too_costly")
