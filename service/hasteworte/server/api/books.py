"""The routes of books of rulings."""

from typing import Annotated, Literal

from fastapi import APIRouter, Body, Depends, Path, Request, Response
from pydantic import ValidationError

from hasteworte.decoding import decode
from hasteworte.errors import RequestError
from hasteworte.files.rulings import from_csv, to_csv
from hasteworte.schemas.books import (
    AnswerRuling,
    Book,
    BookFile,
    CreatedBook,
    NewBook,
    Ruling,
    StrikeRuling,
)
from hasteworte.server.api.bodies import JsonRoute, parse_json
from hasteworte.server.api.context import TheHosting, Token, service_of
from hasteworte.server.api.limits import address_of
from hasteworte.server.api.problems import documented, invalid
from hasteworte.server.api.qr import Svg, qr_code
from hasteworte.server.api.work import in_thread, json_response

router = APIRouter(
    prefix="/books",
    route_class=JsonRoute,
    tags=["books"],
    responses=documented(403, 404, 409, 503),
)
_CSV = {"text/csv": {"schema": {"type": "string"}}}
_JSON = {"application/json": {"schema": {"$ref": "#/components/schemas/BookFile"}}}
_FILE = {"required": True, "content": _JSON | _CSV}


async def _book_id(id: str) -> str:
    if not (id.isascii() and id.isalnum() and len(id) <= 32):
        raise RequestError(404, "unknown_book", "id: there is no such book of rulings")
    return id


BookInPath = Annotated[str, Depends(_book_id)]


@router.post("", status_code=201)
async def create_book(
    request: Request, hosting: TheHosting, new: NewBook | None = None
) -> CreatedBook:
    """A new book: an id to read by, and a secret to write with."""
    service_of(request).creations.spend(address_of(request.scope))
    return await hosting.call(hosting.books.create, new.name if new else "")


@router.get("/{id}")
async def read_book(hosting: TheHosting, book_id: BookInPath) -> Book:
    """All its rulings."""
    return await hosting.call(hosting.books.read, book_id)


@router.delete("/{id}", status_code=204)
async def delete_book(hosting: TheHosting, book_id: BookInPath, token: Token) -> None:
    """Deletes the book and its rulings for good."""
    await hosting.call(hosting.books.delete, book_id, token)


@router.post("/{id}/rulings", status_code=201)
async def add_ruling(
    hosting: TheHosting,
    book_id: BookInPath,
    token: Token,
    ruling: Annotated[StrikeRuling | AnswerRuling, Body(discriminator="kind")],
) -> Book:
    """Overrules a pair, or an answer to a task."""
    return await hosting.call(hosting.books.add, book_id, token, [ruling])


@router.delete("/{id}/rulings/{ruling_id}")
async def undo_ruling(
    hosting: TheHosting,
    book_id: BookInPath,
    token: Token,
    ruling_id: Annotated[int, Path(ge=1, lt=2**31)],
) -> Book:
    """Takes a ruling back; an earlier one on the same matter holds again."""
    return await hosting.call(hosting.books.undo, book_id, token, ruling_id)


@router.get("/{id}/qr", response_class=Svg)
async def hand_over_book(
    request: Request, hosting: TheHosting, book_id: BookInPath, token: Token
) -> Svg:
    """A QR code that brings the book, with its secret, to the desk on another device."""
    await hosting.call(hosting.books.check_secret, book_id, token)
    return qr_code(request, f"#book={book_id}&secret={token}")


@router.get("/{id}/export", response_model=BookFile, responses={200: {"content": _CSV}})
async def export_book(
    hosting: TheHosting, book_id: BookInPath, format: Literal["json", "csv"] = "json"
) -> Response:
    """The book as a file."""
    book = await hosting.call(hosting.books.read, book_id)
    rulings = [each.ruling for each in book.rulings]
    if format == "csv":
        response = Response(to_csv(rulings), media_type="text/csv")
    else:
        response = json_response(BookFile(name=book.name, rulings=rulings))
    response.headers["Content-Disposition"] = f'attachment; filename="rulings-{book_id}.{format}"'
    return response


@router.post("/{id}/import", response_model=Book, openapi_extra={"requestBody": _FILE})
async def import_rulings(
    request: Request, hosting: TheHosting, book_id: BookInPath, token: Token
) -> Book | Response:
    """Adds the rulings of an exported file, JSON or CSV: all of them, or none."""
    body = await request.body()
    try:
        rulings = await in_thread(lambda: _rulings_in(body))
    except ValidationError as error:
        return invalid(error.errors())
    except RequestError:
        raise
    except ValueError as error:
        raise RequestError(422, "unreadable_file", f"body: {error}") from None
    return await hosting.call(hosting.books.add, book_id, token, rulings)


def _rulings_in(file: bytes) -> list[Ruling]:
    text = decode(file)
    if text.lstrip().startswith(("{", "[")):
        return BookFile.model_validate(parse_json(text.encode())).rulings
    return from_csv(text)
