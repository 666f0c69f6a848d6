import asyncio
import gc
import weakref

import pytest

from hasteworte.server.api.streams import EventStream
from hasteworte.server.hosting.live import Live


async def no_news(game_id, after):
    return after, []


async def listen(response, hangs_up):
    """What was sent. A listener who hangs up does so after the first chunk."""
    sent, heard = [], asyncio.Event()

    async def send(message):
        sent.append(message.get("body"))
        if hangs_up and message.get("body"):
            heard.set()

    async def receive():
        await heard.wait()
        return {"type": "http.disconnect"}

    await response({"type": "http"}, receive, send)
    return sent


def test_a_listener_who_hangs_up_is_freed_without_a_collection():
    async def run():
        live = Live(no_news)
        response = EventStream(live.stream("GAME", (0, [])))
        alive = weakref.ref(response)
        sent = await listen(response, hangs_up=True)
        del response
        for _ in range(10):
            await asyncio.sleep(0)
        return sent, live.listeners, alive()

    gc.disable()
    try:
        assert asyncio.run(run()) == ([None, b"retry: 1000\n\n"], 0, None)
    finally:
        gc.enable()


def test_a_stream_that_fails_is_not_passed_off_as_ended():
    async def failing():
        yield "first"
        raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        asyncio.run(listen(EventStream(failing()), hangs_up=False))
