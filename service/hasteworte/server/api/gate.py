"""What every request passes: an id, the API key, the rate limit, a log line and the metrics."""

import logging
import random
import re
import time
from hmac import compare_digest

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hasteworte.errors import RequestError
from hasteworte.schemas.common import MAX_BODY_BYTES
from hasteworte.server.api import metrics
from hasteworte.server.api.limits import RateLimit, address_of
from hasteworte.server.api.problems import problem, refusal
from hasteworte.server.logs import request_id
from hasteworte.server.settings import Settings

_SAFE_ID = re.compile(rb"[A-Za-z0-9_.-]{1,64}")
# Whoever has a game's code or a book's id was let in by someone with a key.
_KEYLESS = ("/games/", "/books/")
_OPEN_PATHS = frozenset({"/", "/play", "/docs", "/openapi.json", "/health"})
_OPEN_FOLDERS = ("/web/", "/swagger/")
_METHODS = frozenset({"GET", "POST", "DELETE", "HEAD", "OPTIONS"})
_PLAIN_TEXT = (b"content-type", b"text/plain; charset=utf-8")
_TOO_LARGE = problem(413, "body_too_large", f"body: takes at most {MAX_BODY_BYTES:,} bytes")
_log = logging.getLogger("hasteworte.access")


class Gate:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app, self._logs = app, settings.access_log
        self._keys = [key.get_secret_value().encode() for key in settings.api_keys]
        self._limit = RateLimit(settings.requests_per_minute, "requests")
        self._guards = bool(self._keys or settings.requests_per_minute)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        began, status, too_large = time.perf_counter(), 500, False
        headers = dict(scope["headers"])
        given = headers.get(b"x-request-id", b"")
        own_id = given.decode() if _SAFE_ID.fullmatch(given) else random.randbytes(8).hex()
        request_id.set(own_id)

        async def send_with_id(message: Message) -> None:
            nonlocal status, too_large
            if message["type"] == "http.response.start":
                status = message["status"]
                # Starlette's limit on a body answers in plain text, and cannot be told otherwise.
                too_large = status == 413 and _PLAIN_TEXT in message["headers"]
                sent = _TOO_LARGE.raw_headers if too_large else message["headers"]
                message["headers"] = [*sent, (b"x-request-id", own_id.encode())]
            elif too_large:
                message["body"] = _TOO_LARGE.body
            await send(message)

        app = self._app
        if self._guards:
            try:
                self._admit(scope, headers.get(b"x-api-key", b""))
            except RequestError as error:
                app = refusal(error)
        try:
            await app(scope, receive, send_with_id)
        finally:
            self._record(scope, status, time.perf_counter() - began)

    def _admit(self, scope: Scope, given: bytes) -> None:
        path = scope["path"].removeprefix(scope.get("root_path", ""))
        if path in _OPEN_PATHS or path.startswith(_OPEN_FOLDERS):
            return
        number = next((n for n, key in enumerate(self._keys) if compare_digest(key, given)), None)
        self._limit.spend(address_of(scope) if number is None else f"key {number}")
        if self._keys and number is None and not path.startswith(_KEYLESS):
            raise RequestError(401, "api_key_needed", "X-API-Key: this service needs a valid key")

    def _record(self, scope: Scope, status: int, seconds: float) -> None:
        # The route's pattern, never the address: that holds players' words and games' codes.
        route = getattr(scope.get("route"), "path", "other")
        method = scope["method"] if scope["method"] in _METHODS else "OTHER"
        metrics.series(method, route, status).observe(seconds)
        if self._logs and _log.isEnabledFor(logging.INFO):
            # Not `info`, whose search for the calling line is a third of its cost.
            record = logging.LogRecord(_log.name, logging.INFO, "", 0, "request", None, None)
            ms = round(seconds * 1000, 2)
            record.fields = {"method": method, "route": route, "status": status, "ms": ms}
            _log.handle(record)
