"""Reading a request: bounded in size, and with a clear error for anything that is no JSON."""

import asyncio
import codecs
from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import Request, Response
from fastapi.routing import APIRoute
from pydantic.alias_generators import to_camel
from pydantic_core import from_json
from starlette.requests import ClientDisconnect

from hasteworte.schemas.common import MAX_BODY_BYTES
from hasteworte.server.api.problems import ProblemError

PATIENCE_SECONDS = 10
_HANG_UP = {"Connection": "close"}


def _too_large() -> ProblemError:
    detail = f"body: larger than the limit of {MAX_BODY_BYTES:,} bytes"
    return ProblemError(413, "body_too_large", detail)


class _BoundedRequest(Request):
    _read: bytes | None = None

    async def body(self) -> bytes:
        if self._read is None:
            declared = self.headers.get("content-length", "")
            if declared.isdecimal() and int(declared[:20]) > MAX_BODY_BYTES:
                raise _too_large()
            read = bytearray()
            try:
                async with asyncio.timeout(PATIENCE_SECONDS):
                    async for chunk in self.stream():
                        read += chunk
                        if len(read) > MAX_BODY_BYTES:
                            raise _too_large()
            except TimeoutError:
                detail = f"body: did not arrive within {PATIENCE_SECONDS} s"
                raise ProblemError(408, "too_slow", detail, _HANG_UP) from None
            except ClientDisconnect:
                raise ProblemError(400, "body_cut_off", "body: the client hung up") from None
            self._read = bytes(read)
        return self._read

    async def json(self) -> Any:
        return parse_json(await self.body())


def parse_json(body: bytes) -> Any:
    body = body.removeprefix(codecs.BOM_UTF8)
    if b"\\u0000" in body and b"\\u0000" in body.replace(b"\\\\", b""):
        raise ProblemError(422, "invalid_json", "body: a string holds the character NUL")
    try:
        body.decode()
        return from_json(body, allow_inf_nan=False)
    except UnicodeDecodeError as error:
        cause = f"byte {error.start} is not valid UTF-8"
    except ValueError as error:
        cause = f"not valid JSON: {error}"
        cause += " (a lone surrogate is no character)" * ("hex escape" in cause)
    raise ProblemError(422, "invalid_json", f"body: {cause}")


class JsonRoute(APIRoute):
    """Takes any body as JSON, so that `curl -d` works without a header."""

    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        # The name of its method in a generated client.
        options["operation_id"] = to_camel(endpoint.__name__)
        super().__init__(path, endpoint, **options)

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handler(request: Request) -> Response:
            scope = request.scope
            if b"%00" in scope["query_string"]:
                raise ProblemError(422, "invalid_request", "query: holds the character NUL")
            others = [header for header in scope["headers"] if header[0] != b"content-type"]
            scope["headers"] = [*others, (b"content-type", b"application/json")]
            return await handle(_BoundedRequest(scope, request.receive))

        return handler
