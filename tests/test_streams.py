import asyncio
from contextlib import aclosing
from dataclasses import replace

from hasteworte.server.hosting.live import Live
from players import Remote, events_of, until
from servers import serving
from test_api import assert_problem


def test_a_listener_far_behind_misses_nothing_and_is_forgotten_on_leaving():
    log = [(number, b"%d," % number) for number in range(1, 301)]

    async def news(game_id, after):
        return len(log), log[after:]

    async def run():
        live = Live(news)
        stream = live.stream("GAME", (1, log[:1]))
        assert await anext(stream) == b"retry: 1000\n\n"
        heard = await anext(stream)
        await asyncio.sleep(0)  # the channel runs ahead, past what it keeps
        heard += await anext(stream)
        listening = live.listeners
        await stream.aclose()
        return heard, listening, live.watched

    assert asyncio.run(run()) == (b"".join(sent for _, sent in log), 1, [])


def test_a_quiet_game_is_pinged_for_every_listener(monkeypatch):
    monkeypatch.setattr("hasteworte.server.hosting.live._QUIET_SECONDS", 0.01)

    async def news(game_id, after):
        return 1, []

    async def hear(live):
        async with aclosing(live.stream("GAME", (1, []))) as stream:
            return [await anext(stream) for _ in range(3)][1:]

    async def run():
        live = Live(news)
        return await asyncio.gather(hear(live), hear(live))

    assert asyncio.run(run()) == [[b": ping\n\n"] * 2] * 2


def test_a_stream_resumes_and_an_unknown_game_has_none():
    with serving() as (http, _):
        game = Remote(http)
        assert_problem(http.get("/games/NOSUCH/events"), 404, "unknown_game")
        with http.stream("GET", f"{game.path}/events?after=2") as response:
            assert response.headers["X-Accel-Buffering"] == "no"
            ((event_id, joined),) = until(events_of(response), "player_joined")
    assert (event_id, joined["name"]) == (3, "Benno")


def test_a_worker_that_is_full_refuses_a_stream(client, monkeypatch):
    full = replace(client.app.state.service, most_streams=0)
    monkeypatch.setattr(client.app.state, "service", full)
    assert_problem(client.get(f"{Remote(client).path}/events"), 429, "too_many_listeners")
