"""What the routes take from the service and from a request's headers."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from hasteworte.api.limits import RateLimit
from hasteworte.errors import RequestError
from hasteworte.hosting.host import Host
from hasteworte.rules.rulings import Rulings
from hasteworte.settings import Settings

_bearer = HTTPBearer(auto_error=False, description="A game's token, or a book's secret.")


@dataclass(frozen=True, slots=True)
class Service:
    settings: Settings
    host: Host
    creations: RateLimit
    joins: RateLimit


def service_of(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


async def rulings_of(request: Request, book: str | None) -> Rulings | None:
    if book is None:
        return None
    host = service_of(request).host
    return await host.call(host.books.rulings, book)


async def _host(request: Request) -> Host:
    return service_of(request).host


async def _token(
    given: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)],
) -> str | None:
    return given.credentials if given else None


async def _required_token(token: Annotated[str | None, Depends(_token)]) -> str:
    if token is None:
        raise RequestError(401, "token_missing", "Authorization: send `Bearer <token>`")
    return token


TheHost = Annotated[Host, Depends(_host)]
AnyToken = Annotated[str | None, Depends(_token)]
Token = Annotated[str, Depends(_required_token)]
