"""The routes of a game."""

from collections.abc import AsyncIterator
from contextlib import aclosing
from typing import Annotated

from fastapi import APIRouter, Body, Depends, Header, Path, Query, Request, Response
from fastapi.responses import StreamingResponse

from hasteworte.errors import RequestError
from hasteworte.schemas.common import Name
from hasteworte.schemas.events import GameEvent
from hasteworte.schemas.export import GameExport
from hasteworte.schemas.game import (
    MAX_SEATS,
    Action,
    CreatedGame,
    Draft,
    Joining,
    NewGame,
    SeatLink,
    SeatToken,
)
from hasteworte.schemas.view import CheckedDraft, GameView
from hasteworte.server.api.bodies import JsonRoute
from hasteworte.server.api.context import AnyToken, TheHosting, Token, service_of
from hasteworte.server.api.limits import address_of
from hasteworte.server.api.problems import documented
from hasteworte.server.api.qr import Svg, qr_code
from hasteworte.server.api.work import json_response, reply

router = APIRouter(
    prefix="/games",
    route_class=JsonRoute,
    tags=["games"],
    responses=documented(403, 404, 409, 503),
)
_MAX_EVENT_ID = 2**31 - 1
_STREAM = {"model": GameEvent, "content": {"text/event-stream": {"schema": {"type": "string"}}}}


class _EventStream(StreamingResponse):
    """FastAPI's EventSourceResponse encodes each listener's copy, and passes it through 3 tasks."""

    media_type = "text/event-stream"


async def _game_id(id: Annotated[str, Path(examples=["TOKAMIRU"])]) -> str:
    if not (id.isascii() and id.isalpha() and len(id) <= 32):
        raise RequestError(404, "unknown_game", "id: there is no such game")
    return id.upper()


GameId = Annotated[str, Depends(_game_id)]
Key = Annotated[
    str | None,
    Header(alias="Idempotency-Key", max_length=200, description="Sent again, it happens once."),
]
JoinKey = Annotated[
    str | None,
    Header(
        alias="Idempotency-Key",
        min_length=16,
        max_length=200,
        description="Sent again, it fetches the same token. So it must be random.",
    ),
]


@router.post("", status_code=201)
async def create_game(
    request: Request, hosting: TheHosting, new: NewGame | None = None
) -> CreatedGame:
    """A new game, and its host's token."""
    service_of(request).creations.spend(address_of(request.scope))
    return await hosting.games.create(new or NewGame())


@router.post("/{id}/players", status_code=201)
async def join_game(
    request: Request, hosting: TheHosting, game_id: GameId, joining: Joining, key: JoinKey = None
) -> SeatToken:
    """Takes the next seat, clockwise from 0. A latecomer plays from the next round."""
    service_of(request).joins.spend(address_of(request.scope))
    return await hosting.games.join(game_id, joining, key)


@router.post("/{id}/players/{seat}/token")
async def reissue_token(
    hosting: TheHosting,
    game_id: GameId,
    token: Token,
    seat: Annotated[int, Path(ge=0, lt=MAX_SEATS)],
    member: Annotated[Name | None, Query(description="Of a team; by default its writer.")] = None,
) -> SeatToken:
    """For the host: a new token for a player who lost theirs. The old one ends; all are told."""
    return await hosting.games.reissue(game_id, token, seat, member)


@router.post("/{id}/actions", response_model=GameView)
async def act(
    request: Request,
    hosting: TheHosting,
    game_id: GameId,
    token: Token,
    action: Annotated[Action, Body(discriminator="type", examples=[{"type": "start"}])],
    key: Key = None,
) -> Response:
    """Makes a move, and returns the caller's view."""
    if action.type == "rematch":
        service_of(request).creations.spend(address_of(request.scope))
    return json_response(await hosting.games.act(game_id, token, action, key))


@router.post("/{id}/check", response_model=CheckedDraft)
async def check_draft(hosting: TheHosting, game_id: GameId, token: Token, draft: Draft) -> Response:
    """Which of these words repeat an earlier one or break the caller's handicap. Stores nothing."""
    return await reply(await hosting.games.checking(game_id, token, draft.words))


@router.get("/{id}", response_model=GameView)
async def view_game(hosting: TheHosting, game_id: GameId, token: AnyToken) -> Response:
    """The caller's view; without a token, a spectator's."""
    response = json_response(await hosting.games.view(game_id, token))
    response.headers["Cache-Control"] = "no-store"
    return response


async def _events(
    request: Request,
    hosting: TheHosting,
    game_id: GameId,
    after: Annotated[int, Query(ge=0, le=_MAX_EVENT_ID, description="A view's event_id.")] = 0,
    last_event_id: Annotated[int | None, Header(ge=0, le=_MAX_EVENT_ID)] = None,
) -> AsyncIterator[AsyncIterator[bytes]]:
    """A dependency, so that the stream is closed however its response ends."""
    if hosting.live.listeners >= service_of(request).most_streams:
        raise RequestError(429, "too_many_listeners", "this worker has all the streams it can hold")
    missed = await hosting.moves.news(game_id, after if last_event_id is None else last_event_id)
    async with aclosing(hosting.live.stream(game_id, missed)) as events:
        yield events


@router.get("/{id}/events", response_class=_EventStream, responses={200: _STREAM})
async def game_events(events: Annotated[AsyncIterator[bytes], Depends(_events)]) -> Response:
    """Server-sent events, each named by its `type`. They hold no secrets and need no token."""
    return _EventStream(events, headers={"Cache-Control": "no-cache", "X-Accel-Buffering": "no"})


@router.get("/{id}/qr", response_class=Svg)
async def invitation(request: Request, hosting: TheHosting, game_id: GameId) -> Svg:
    """A QR code of the address at which one joins."""
    await hosting.games.view(game_id, None)
    return qr_code(request, f"play?game={game_id}")


@router.post("/{id}/qr", response_class=Svg)
async def seat_link(request: Request, hosting: TheHosting, game_id: GameId, link: SeatLink) -> Svg:
    """A QR code that carries tokens to another phone."""
    await hosting.games.view(game_id, link.tokens[0])
    # After the #, so that they reach no server's log.
    fragment = "&".join(f"token={token}" for token in link.tokens)
    return qr_code(request, f"play?game={game_id}#{fragment}")


@router.get("/{id}/export", response_model=GameExport)
async def export_game(hosting: TheHosting, game_id: GameId) -> Response:
    """A finished game, with all that the table saw."""
    return json_response(await hosting.games.export(game_id))
