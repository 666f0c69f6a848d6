"""What the routes take from the service and from a request's headers."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPBearer

from hasteworte.errors import RequestError
from hasteworte.server.api.limits import RateLimit
from hasteworte.server.hosting.hosting import Hosting
from hasteworte.server.settings import Settings
from hasteworte.striking.rulings import Rulings


@dataclass(frozen=True, slots=True)
class Service:
    settings: Settings
    hosting: Hosting
    creations: RateLimit
    joins: RateLimit
    most_streams: int


def service_of(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


async def rulings_of(request: Request, book: str | None) -> Rulings | None:
    return None if book is None else await service_of(request).hosting.books.rulings(book)


async def _hosting(request: Request) -> Hosting:
    return service_of(request).hosting


class _Bearer(HTTPBearer):
    """Gives the token itself: each further dependency takes time on every move."""

    def __init__(self, *, required: bool) -> None:
        description = "A game's token, or a book's secret."
        super().__init__(scheme_name="HTTPBearer", description=description, auto_error=False)
        self._required = required

    async def __call__(self, request: Request) -> str | None:  # type: ignore[override]
        given = await super().__call__(request)
        if given is None and self._required:
            raise RequestError(401, "token_missing", "Authorization: send `Bearer <token>`")
        return given.credentials if given else None


TheHosting = Annotated[Hosting, Depends(_hosting)]
AnyToken = Annotated[str | None, Depends(_Bearer(required=False))]
Token = Annotated[str, Depends(_Bearer(required=True))]
