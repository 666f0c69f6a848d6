"""Runs the rules for a route in a thread, so that they hold up no other request."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from fastapi import Response
from pydantic import BaseModel
from pydantic_core import to_json

from hasteworte import budget
from hasteworte.errors import BusyError

Result = TypeVar("Result")
WAIT_SECONDS = 5.0
_threads = ThreadPoolExecutor(budget.LONG_AT_ONCE + 2, "judging")


def json_response(content: BaseModel) -> Response:
    return Response(to_json(content), media_type="application/json")


async def in_thread(work: Callable[[], Result]) -> Result:
    """Within the budget. Raises BusyError after a long wait, so that no queue grows without end."""
    latest = time.monotonic() + WAIT_SECONDS

    def begin() -> Result:
        if time.monotonic() > latest:
            raise BusyError
        return budget.within(work)

    return await asyncio.get_running_loop().run_in_executor(_threads, begin)


async def reply(work: Callable[[], BaseModel]) -> Response:
    return await in_thread(lambda: json_response(work()))
