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
        _, events = service.portal.call(hosting_of(service).moves.news, game.id, 0)
        stream = b"".join(sent for _, sent in events).decode()
        return json.dumps([views, errors], ensure_ascii=False) + stream

    assert [(p["bid"], p["cards_laid"]) for p in game.view(1)["players"]] == [(None, 1), (None, 0)]
    assert "event: bidding_started" in visible_to_anna()
    assert '"cards"' not in visible_to_anna()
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
    join = {"json": {"name": "Leo"}, "headers": {"Idempotency-Key": "sixteen-at-least"}}
    first, second = (service.post(f"{game.path}/players", **join).json() for _ in range(2))
    assert first == second
    guessable = service.post(f"{game.path}/players", **join | {"headers": {"Idempotency-Key": "1"}})
    assert_problem(guessable, 422, "invalid_request", "Idempotency-Key")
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


def play_out(service, game):
    while game.view()["phase"] != "finished":
        service.clock.now += 100


def test_an_export_holds_only_what_the_table_saw(service):
    game = Remote(service, tasks=["Tiere", "Omas Geheimaufgabe"], max_rounds=1)
    game.act(HOST, "start")
    for words in (["Peinlich"], ["Löwe", "Erdferkel"]):
        game.act(0, "write", words=words)
    play_out(service, game)
    response = service.get(f"{game.path}/export")
    (ended,) = (event for event in response.json()["events"] if event["type"] == "round_ended")
    assert [entry["word"] for entry in ended["sheets"][0]] == ["Löwe", "Erdferkel"]
    assert not [secret for secret in ("Peinlich", "Geheim", '"age"') if secret in response.text]
    stored = str(
        service.app.state.service.hosting.moves.history(game.id, 0, game.view()["event_id"])
    )
    assert ("Peinlich" in stored, "Geheim" in stored) == (True, True)


def test_a_rematch_takes_the_tokens_along(service):
    game = Remote(service, ["Anna", "Benno", "Leo"], max_rounds=1, seconds=30)
    game.act(HOST, "start")
    game.act(0, "leave")
    play_out(service, game)
    (new,) = {game.act(who, "rematch")["next_game"] for who in (1, 2, HOST)}
    old, game.path = game.view(), f"/games/{new}"
    assert (old["next_game"], game.view()["settings"]) == (new, old["settings"])
    assert [(game.view(who)["seat"], game.view(who)["name"]) for who in (1, 2)] == [
        (0, "Benno"),
        (1, "Leo"),
    ]
    service.post(f"{game.path}/players", json={"name": "Neu"})
    assert_problem(game.send(0, "start"), 401, "wrong_token")
    assert game.act(HOST, "start")["round"] == 1


def test_a_token_follows_its_player_when_seats_move_up(service):
    game = Remote(service, ["Anna", "Benno"])
    assert [game.act(0, "leave", key="k")["role"] for _ in range(2)] == ["spectator"] * 2
    service.post(f"{game.path}/players", json={"name": "Leo"})
    assert (game.view(0)["code"], game.view(1)["seat"]) == ("wrong_token", 0)


def test_any_member_can_get_a_new_token_and_the_table_is_told(service):
    game = Remote(service, ["Rot", "Blau"], teams=True)
    joined = service.post(f"{game.path}/players", json={"name": "Ida", "team": "Rot"})
    game.tokens["old"] = joined.json()["token"]
    reissue = f"{game.path}/players/0/token?member="
    assert_problem(
        service.post(reissue + "Blau", headers=game.headers(HOST)), 409, "no_such_member"
    )
    game.tokens["Ida"] = service.post(reissue + "ida", headers=game.headers(HOST)).json()["token"]
    assert (game.view("old")["code"], game.view(0)["role"]) == ("wrong_token", "player")
    for _ in range(6):
        assert [game.act(who, "take_over")["role"] for who in ("Ida", 0)] == ["player"] * 2
    assert ("token_reissued", "Ida") in [(n["kind"], n["name"]) for n in game.view()["notices"]]


def test_a_game_that_is_full_ends_and_stops_growing(service, monkeypatch):
    monkeypatch.setattr("hasteworte.server.hosting.moves.MAX_GAME_BYTES", 10_000)
    game = Remote(service)
    game.act(HOST, "start")
    # Requests that change nothing still leave their keys.
    moves = next(n for n in range(99) if game.act(0, "resume", key=f"k{n}")["winner"] is not None)
    assert 20 < moves < 40
    assert_problem(game.send(0, "resume", key="more"), 409, "game_too_large")
    assert service.get(f"{game.path}/export").status_code == 200
    assert game.act(0, "rematch")["next_game"]


def test_only_a_player_has_a_draft_checked_and_only_a_token_gets_its_qr_code(client):
    game = Remote(client)
    game.act(HOST, "start")
    check = {"url": f"{game.path}/check", "json": {"words": ["Gnu", "Gnus"]}}
    assert client.post(**check, headers=game.headers(0)).json()["flaws"][0]["index"] == 1
    assert_problem(client.post(**check, headers=game.headers(HOST)), 403, "wrong_role")
    qr = f"{game.path}/qr"
    own = client.post(qr, json={"tokens": [game.tokens[0]]})
    assert (own.status_code, len(own.text) > len(client.get(qr).text)) == (200, True)
    assert_problem(client.post(qr, json={"tokens": ["guess"]}), 401, "wrong_token")


def test_creating_and_joining_are_rate_limited():
    with TestClient(create_app(Settings(creations_per_minute=1, joins_per_minute=2))) as http:
        game = Remote(http)
        for response in (
            http.post("/games"),
            http.post(f"{game.path}/players", json={"name": "C"}),
        ):
            assert_problem(response, 429, "rate_limited")
            assert int(response.headers["Retry-After"]) > 0


def test_slow_judging_holds_up_no_other_game_and_no_check(service, monkeypatch):
    game, other = to_the_reading(service), Remote(service)
    game.act(1, "bid", cards=[2])
    strike_words, outside, go_on = judge.strike_words, Event(), Event()

    def slow(analyser, request, *arguments):
        if request.read == "Löwe":
            outside.set()
            assert go_on.wait(30)
        return strike_words(analyser, request, *arguments)

    monkeypatch.setattr(judge, "strike_words", slow)
    with ThreadPoolExecutor(1) as pool:
        reading = pool.submit(game.act, 0, "read", word="Löwe", key="once")
        assert outside.wait(30)
        assert other.act(HOST, "start")["phase"] == "writing"
        assert game.view()["read"] == []
        check = {"json": {"words": ["Gnu", "Gnus"]}, "headers": game.headers(1)}
        assert service.post(f"{game.path}/check", **check).json()["flaws"][0]["index"] == 1
        go_on.set()
        assert [each["word"] for each in reading.result()["read"]] == ["Löwe"]
    assert [entry["state"] for entry in game.view(1)["sheet"]] == ["struck", "open"]
