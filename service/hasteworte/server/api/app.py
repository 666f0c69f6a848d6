"""The service, put together."""

import asyncio
import logging
import signal
import sys
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from importlib import metadata
from typing import Any

from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

from hasteworte.german.analyser import default_analyser
from hasteworte.schemas.common import MAX_BODY_BYTES, Health, Problem
from hasteworte.server.api import books, games, metrics, pages, problems, sheets, strike, validate
from hasteworte.server.api.context import Service
from hasteworte.server.api.gate import Gate
from hasteworte.server.api.limits import MAX_STREAMS, RateLimit, make_room_for_streams
from hasteworte.server.hosting.hosting import Hosting
from hasteworte.server.settings import Settings
from hasteworte.validating.model.adviser import default_adviser
from hasteworte.validating.validator import default_validator

_log = logging.getLogger("hasteworte")


class _App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        # Problem has a media type of its own, so no route's model brings it in.
        description = super().openapi()
        schema = Problem.model_json_schema(ref_template="#/components/schemas/{model}")
        description["components"]["schemas"] |= schema.pop("$defs") | {"Problem": schema}
        return description


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    # Loads the lexicon, spaCy, the deck and the speller, so that no request has to wait.
    default_validator().analyser.analyse("Dokotr")
    sys.setswitchinterval(0.002)  # so that a long request in its thread lets small ones through
    hosting: Hosting = app.state.service.hosting
    _before_stopping(hosting.live.close)
    if adviser := default_adviser():
        adviser.beliefs.observe = metrics.observe_model
        _before_stopping(adviser.beliefs.rest)  # or a request could wait past the shutdown
    async with hosting.running():
        yield


def _before_stopping(close: Callable[[], None]) -> None:
    """Uvicorn waits for open responses before the lifespan ends, and a stream has no end."""
    if threading.current_thread() is not threading.main_thread():
        return
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        if callable(stop := signal.getsignal(number)):

            def handler(*arguments: Any, stop: Callable[..., Any] = stop) -> None:
                loop.call_soon_threadsafe(close)
                stop(*arguments)

            signal.signal(number, handler)


def create_app(settings: Settings | None = None) -> FastAPI:
    settings = settings or Settings()
    version = metadata.version("hasteworte")
    app = _App(
        title="hasteworte",
        summary="A judge of German words for the party game Haste Worte? (unofficial).",
        version=version,
        lifespan=_lifespan,
        docs_url=None,
        redoc_url=None,
        # Its spans would carry players' words, and looking for a collector slows every request.
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=MAX_BODY_BYTES)
    app.add_middleware(Gate, settings=settings)
    app.add_middleware(
        CORSMiddleware,
        allow_origins=[origin.rstrip("/") for origin in settings.cors_origins],
        expose_headers=["Retry-After", "X-Request-ID"],
        allow_methods=["*"],
        allow_headers=["*"],
    )
    if (most_streams := make_room_for_streams()) < MAX_STREAMS:
        _log.warning("the limit on open files leaves room for only %d event streams", most_streams)
    app.state.service = Service(
        settings,
        Hosting(settings),
        RateLimit(settings.creations_per_minute, "new games and books"),
        RateLimit(settings.joins_per_minute, "joins"),
        most_streams,
    )
    problems.install(app)
    for routes in (strike, sheets, validate, games, books):
        # Not `include_router`, whose wrapper matches every request twice.
        app.router.routes += routes.router.routes

    @app.head("/health", include_in_schema=False)
    @app.get("/health", operation_id="health", tags=["service"])
    async def health() -> Health:
        """Answers once the service can judge."""
        return Health(status="ok", version=version, lexicon=default_analyser().version)

    app.add_api_route("/metrics", metrics.report, include_in_schema=False)
    pages.install(app)
    return app
