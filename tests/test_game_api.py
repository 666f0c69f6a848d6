import json
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from fastapi.testclient import TestClient
from sqlalchemy import select

from hasteworte.server.api.app import create_app
from hasteworte.server.hosting import judge
from hasteworte.server.settings import Settings
from hasteworte.server.store.tables import metadata
from players import HOST, Remote
from test_api import assert_problem


def hosting_of(service):
    return service.app.state.service.hosting


def to_the_reading(service, **settings):
    game = Remote(service, **settings)
    game.act(HOST, "start")
    game.act(0, "write", words=["Löwe", "Erdferkel"])
    game.act(1, "write", words=["Löwenmähne", "Okapi"])
    service.clock.now += 60
    game.act(0, "bid", cards=[1])
    return game


def test_no_view_event_error_or_export_gives_a_secret_away(service):
    game = to_the_reading(service, tasks=["Tiere", "Omas Geheimaufgabe"])

    def visible_to_anna():
        views = [game.view(seat) for seat in (0, HOST, None)]
        errors = [game.send(0, "read", word="x").json(), service.get(f"{game.path}/export").json()]
        return json.dumps(
            [views, errors, service.portal.call(hosting_of(service).moves.news, game.id, 0)],
            ensure_ascii=False,
        )

    assert [(p["bid"], p["cards_laid"]) for p in game.view(1)["players"]] == [(None, 1), (None, 0)]
    assert '\\"cards\\"' not in visible_to_anna()
    game.act(1, "bid", cards=[1, 2])
    game.act(0, "read", word="Löwe")
    assert game.view(1)["sheet"][0]["state"] == "struck"
    assert not [word for word in ("mähne", "Okapi", "Geheim") if word in visible_to_anna()]
    for _ in range(2):
        service.clock.now += 100
        game.view()
    assert "Löwenmähne" in visible_to_anna()


def test_a_reload_gets_the_same_sheet_and_a_late_word_is_refused(service):
    game = to_the_reading(service)
    service.clock.now += 2.1
    assert_problem(game.send(1, "write", words=["Gnu"]), 409, "time_up", "Sanduhr")
    assert [entry["word"] for entry in game.view(1)["sheet"]] == ["Löwenmähne", "Okapi"]


def test_a_repeated_join_or_action_happens_once(service):
    game = Remote(service, announce_seconds=8, tasks=["Obst", "Gemüse", "Tiere"])
    join = {"json": {"name": "Leo"}, "headers": {"Idempotency-Key": "k"}}
    first, second = (service.post(f"{game.path}/players", **join).json() for _ in range(2))
    assert first == second
    game.act(HOST, "start")
    views = [game.act(0, "veto", key="k") for _ in range(2)]
    assert [(view["task"], len(view["players"])) for view in views] == [("Gemüse", 3)] * 2
    assert_problem(game.send(0, "double", key="k"), 422, "idempotency_key_reused")


def test_tokens(service):
    game, other = Remote(service), Remote(service)
    assert_problem(game.send(None, "start"), 401, "token_missing")
    assert_problem(game.send(HOST, "bid", cards=[1]), 403, "wrong_role")
    assert_problem(service.get(game.path, headers=other.headers(0)), 401, "wrong_token")
    reissue = f"{game.path}/players/1/token"
    assert_problem(service.post(reissue, headers=game.headers(0)), 403, "wrong_role")
    new = service.post(reissue, headers=game.headers(HOST)).json()["token"]
    assert_problem(game.send(1, "start"), 401, "wrong_token")
    game.tokens[1] = new
    assert game.view(1)["seat"] == 1
    with hosting_of(service).database.read() as connection:
        stored = str([connection.execute(select(table)).all() for table in metadata.sorted_tables])
    assert game.id in stored
    assert not [token for token in game.tokens.values() if token in stored]


def test_a_team_member_sees_the_sheet_but_only_its_writer_plays(service):
    game = Remote(service, ["Rot", "Blau"], teams=True)
    joined = service.post(f"{game.path.lower()}/players", json={"name": "Ida", "team": "Rot"})
    game.tokens["Ida"] = joined.json()["token"]
    game.act(HOST, "start")
    game.act(0, "write", words=["Gnu"])
    assert game.view("Ida")["sheet"][0]["word"] == "Gnu"
    assert_problem(game.send("Ida", "write", words=[]), 403, "wrong_role")


@pytest.mark.parametrize(
    ("action", "field"),
    [
        ({"type": "dance"}, "type"),
        ({"type": "bid", "cards": [2, 2]}, "cards"),
        ({"type": "bid", "cards": [7]}, "cards"),
        ({"type": "write", "words": ["a"] * 101}, "words"),
    ],
)
def test_a_malformed_action_names_its_field(client, action, field):
    game = Remote(client)
    response = client.post(f"{game.path}/actions", json=action, headers=game.headers(0))
    assert_problem(response, 422, "invalid_request", field)


def test_a_finished_game_is_exported(service):
    game = to_the_reading(service, max_rounds=1)
    for _ in range(5):
        service.clock.now += 100
        game.view()
    export = service.get(f"{game.path}/export").json()
    assert (export["format"], export["game"]["winner"]) == (1, 0)
    assert ["Löwe", "Erdferkel"] in [event.get("words") for event in export["events"]]


def test_creating_and_joining_are_rate_limited():
    with TestClient(create_app(Settings(creations_per_minute=1, joins_per_minute=2))) as http:
        game = Remote(http)
        for response in (
            http.post("/games"),
            http.post(f"{game.path}/players", json={"name": "C"}),
        ):
            assert_problem(response, 429, "rate_limited")
            assert int(response.headers["Retry-After"]) > 0


def test_slow_judging_holds_up_no_other_game(service, monkeypatch):
    game, other = to_the_reading(service), Remote(service)
    game.act(1, "bid", cards=[2])
    strike_words, outside, go_on = judge.strike_words, Event(), Event()

    def slow(*arguments):
        outside.set()
        assert go_on.wait(30)
        return strike_words(*arguments)

    monkeypatch.setattr(judge, "strike_words", slow)
    with ThreadPoolExecutor(1) as pool:
        reading = pool.submit(game.act, 0, "read", word="Löwe", key="once")
        assert outside.wait(30)
        assert other.act(HOST, "start")["phase"] == "writing"
        assert game.view()["read"] == []
        go_on.set()
        assert [each["word"] for each in reading.result()["read"]] == ["Löwe"]
    assert [entry["state"] for entry in game.view(1)["sheet"]] == ["struck", "open"]
