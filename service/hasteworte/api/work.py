"""Runs the rules for a route, without holding up other requests."""

from collections.abc import Callable, Iterable

from fastapi import Response
from pydantic import BaseModel
from starlette.concurrency import run_in_threadpool

# Below this many characters, handing over to a thread costs more than the work.
_SMALL = 400


def json_response(model: BaseModel) -> Response:
    """Spares FastAPI checking a model that is valid by construction."""
    return Response(model.model_dump_json(), media_type="application/json")


async def reply(work: Callable[[], BaseModel], texts: Iterable[str]) -> Response:
    def render() -> Response:
        return json_response(work())

    small = sum(len(text) + 1 for text in texts) <= _SMALL
    return render() if small else await run_in_threadpool(render)
