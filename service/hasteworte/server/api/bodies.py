"""Reading a request, with a clear error for a body that is no JSON."""

import codecs
from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import Request, Response
from fastapi.routing import APIRoute
from pydantic.alias_generators import to_camel
from pydantic_core import from_json

from hasteworte.errors import RequestError


def parse_json(body: bytes) -> Any:
    body = body.removeprefix(codecs.BOM_UTF8)
    if b"\\u0000" in body and b"\\u0000" in body.replace(b"\\\\", b""):
        raise RequestError(422, "invalid_json", "body: a string holds the character NUL")
    try:
        return from_json(body.decode(), allow_inf_nan=False)
    except UnicodeDecodeError as error:
        cause = f"byte {error.start} is not valid UTF-8"
    except ValueError as error:
        cause = f"not valid JSON: {error}"
        cause += " (a lone surrogate is no character)" * ("hex escape" in cause)
    raise RequestError(422, "invalid_json", f"body: {cause}")


class _JsonRequest(Request):
    async def json(self) -> Any:
        return parse_json(await self.body())


class JsonRoute(APIRoute):
    """Takes any body as JSON, so that `curl -d` works without a header."""

    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        # The id is the name of the route's method in a generated client.
        options |= {"operation_id": to_camel(endpoint.__name__), "strict_content_type": False}
        super().__init__(path, endpoint, **options)

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handler(request: Request) -> Response:
            scope = request.scope
            if b"%00" in scope["query_string"]:
                raise RequestError(422, "invalid_request", "query: holds the character NUL")
            scope["headers"] = [each for each in scope["headers"] if each[0] != b"content-type"]
            return await handle(_JsonRequest(scope, request.receive))

        return handler
