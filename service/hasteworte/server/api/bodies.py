"""Reading a request, with a clear error for a body that is no JSON or a stray parameter."""

import codecs
from collections.abc import Callable, Coroutine, Iterator
from typing import Any, get_args, get_origin

from fastapi import Request, Response
from fastapi.dependencies.models import Dependant
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from pydantic import BaseModel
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
        handle, repeatable = super().get_route_handler(), dict(_parameters(self.dependant))

        async def handler(request: Request) -> Response:
            scope = request.scope
            if scope["query_string"]:
                _check_query(request, repeatable)
            scope["headers"] = [each for each in scope["headers"] if each[0] != b"content-type"]
            return await handle(_JsonRequest(scope, request.receive))

        return handler


def _parameters(dependant: Dependant) -> Iterator[tuple[str, bool]]:
    """The names in a route's query, and whether each takes a list."""
    for field in dependant.query_params:
        kind = field.field_info.annotation
        if isinstance(kind, type) and issubclass(kind, BaseModel):
            yield from (
                (name, _is_list(each.annotation)) for name, each in kind.model_fields.items()
            )
        else:
            yield field.alias, _is_list(kind)
    for each in dependant.dependencies:
        yield from _parameters(each)


def _is_list(kind: object) -> bool:
    return get_origin(kind) is list or any(map(_is_list, get_args(kind)))


def _check_query(request: Request, repeatable: dict[str, bool]) -> None:
    """FastAPI ignores a misspelt parameter, and takes the last of two."""
    if b"%00" in request.scope["query_string"]:
        raise RequestError(422, "invalid_request", "query: holds the character NUL")
    seen = set()
    for name, _ in request.query_params.multi_items():
        if name not in repeatable:
            cause = f"is unknown; this route takes {', '.join(repeatable) or 'no parameters'}"
        elif name in seen and not repeatable[name]:
            cause = "is given more than once"
        else:
            seen.add(name)
            continue
        raise RequestValidationError([{"loc": ("query", name), "msg": cause}])
