"""The service, put together."""

import gc
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import metadata
from typing import Any

from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware

from hasteworte.api import problems, strike, validate
from hasteworte.german.analyser import default_analyser
from hasteworte.rules.validation.validator import default_validator
from hasteworte.schemas.common import Health, Problem
from hasteworte.settings import Settings


class _Service(FastAPI):
    def openapi(self) -> dict[str, Any]:
        # Problem has a media type of its own, so no route's model brings it in.
        description = super().openapi()
        schema = Problem.model_json_schema(ref_template="#/components/schemas/{model}")
        description["components"]["schemas"] |= schema.pop("$defs") | {"Problem": schema}
        return description


@asynccontextmanager
async def _lifespan(_: FastAPI) -> AsyncIterator[None]:
    default_validator()  # loads the lexicon, spaCy and the deck, so that no request has to wait
    gc.freeze()  # or each full collection would walk through all of it, in mid-request
    yield


def create_app(settings: Settings | None = None) -> FastAPI:
    settings = settings or Settings()
    version = metadata.version("hasteworte")
    app = _Service(
        title="hasteworte",
        summary="A judge of German words for the party game Haste Worte? (unofficial).",
        version=version,
        lifespan=_lifespan,
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
    )
    app.add_middleware(
        CORSMiddleware,
        allow_origins=settings.cors_origins,
        allow_methods=["*"],
        allow_headers=["*"],
    )
    problems.install(app)
    app.include_router(strike.router)
    app.include_router(validate.router)

    @app.get("/health", tags=["service"])
    async def health() -> Health:
        """Answers once the service can judge."""
        return Health(status="ok", version=version, lexicon=default_analyser().version)

    return app
