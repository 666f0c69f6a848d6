"""Every error as application/problem+json (RFC 9457)."""

from collections.abc import Iterable, Mapping, Sequence
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from hasteworte.errors import DatabaseDownError, RequestError, field_problems
from hasteworte.game.engine import NotAllowedError
from hasteworte.game.move import RefusedError
from hasteworte.schemas.common import FieldProblem, Problem

MEDIA_TYPE = "application/problem+json"
_ANYWHERE = (400, 401, 408, 413, 422, 429, 431)


def problem(
    status: int,
    code: str,
    detail: str,
    errors: Sequence[FieldProblem] = (),
    headers: Mapping[str, str] | None = None,
) -> Response:
    title = HTTPStatus(status).phrase
    body = Problem(title=title, status=status, code=code, detail=detail, errors=list(errors))
    return Response(body.model_dump_json(), status, headers, MEDIA_TYPE)


def refusal(error: RequestError) -> Response:
    headers = {"WWW-Authenticate": "Bearer"} if error.status == 401 else error.headers
    return problem(error.status, error.code, str(error), headers=headers)


def invalid(errors: Iterable[Mapping[str, Any]]) -> Response:
    fields = field_problems(errors)
    detail = "; ".join(f"{each.field}: {each.message}" for each in fields)
    return problem(422, "invalid_request", detail, fields)


def documented(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """The `responses` of a route that can fail so."""
    content = {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}}
    return {
        s: {"description": HTTPStatus(s).phrase, "content": content}
        for s in sorted({*_ANYWHERE, *statuses})
    }


def install(app: FastAPI) -> None:
    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> Response:
        # The first step of a location only says body or query.
        return invalid({**e, "loc": e["loc"][1:] or e["loc"]} for e in error.errors())

    @app.exception_handler(RequestError)
    async def not_met(_: Request, error: RequestError) -> Response:
        return refusal(error)

    @app.exception_handler(RefusedError)
    async def against_the_rules(_: Request, error: RefusedError) -> Response:
        return problem(409, error.code, str(error))

    @app.exception_handler(NotAllowedError)
    async def not_allowed(_: Request, error: NotAllowedError) -> Response:
        return problem(403, "wrong_role", str(error))

    @app.exception_handler(DatabaseDownError)
    async def database_down(_: Request, __: DatabaseDownError) -> Response:
        detail = "the database cannot be reached; games and books wait until it is back"
        return problem(503, "database_down", detail, headers={"Retry-After": "2"})

    @app.exception_handler(HTTPException)
    async def refused(request: Request, error: HTTPException) -> Response:
        if isinstance(error.__cause__, RequestError):  # FastAPI wraps what reading a body raises
            return refusal(error.__cause__)
        code = HTTPStatus(error.status_code).name.lower()
        detail = f"{request.method} {request.scope['path'][:100]}: {error.detail}"
        return problem(error.status_code, code, detail, headers=error.headers)

    @app.exception_handler(ClientDisconnect)
    async def hung_up(_: Request, __: ClientDisconnect) -> Response:
        return problem(400, "bad_request", "body: the client hung up")

    @app.exception_handler(Exception)
    async def failed(_: Request, __: Exception) -> Response:
        return problem(500, "internal_error", "The service failed; its log has the cause.")
