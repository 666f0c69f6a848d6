"""Runs the rules for a route in a thread, so that they hold up no other request."""

import time
from collections.abc import Callable

from anyio import CapacityLimiter, to_thread
from anyio.lowlevel import RunVar
from fastapi import Response
from pydantic import BaseModel

from hasteworte import budget

_threads: RunVar[CapacityLimiter] = RunVar("threads")


def json_response(content: BaseModel) -> Response:
    return Response(content.model_dump_json(), media_type="application/json")


async def reply(work: Callable[[], BaseModel]) -> Response:
    # The wait for a thread counts too, or a queue of costly requests would grow without end.
    until = time.monotonic() + budget.SECONDS
    if _threads.get(None) is None:
        _threads.set(CapacityLimiter(4))
    return await to_thread.run_sync(
        lambda: json_response(budget.within(until, work)), limiter=_threads.get()
    )
