"""The route that reads a file of sheets."""

from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from hasteworte.decoding import decode
from hasteworte.errors import RequestError
from hasteworte.files.sheets import parse_sheets
from hasteworte.schemas.common import MAX_WORD_LENGTH, MAX_WORDS
from hasteworte.schemas.sheets import SheetFile
from hasteworte.schemas.strike import MAX_SHEETS, Sheet
from hasteworte.server.api.bodies import JsonRoute
from hasteworte.server.api.problems import documented
from hasteworte.server.api.work import reply

router = APIRouter(route_class=JsonRoute, tags=["strike"], responses=documented(503))
_FILE = {"required": True, "content": {"text/plain": {"schema": {"type": "string"}}}}
_MAX_BYTES = 100_000
_MAX_ROWS = 20_000
_HEADER = "Whether the first of several columns' rows names the players. By default its words tell."


@router.post("/sheets", response_model=SheetFile, openapi_extra={"requestBody": _FILE})
async def read_sheets(
    request: Request,
    name: Annotated[str, Query(max_length=255, description="Says whether it is a CSV.")] = "body",
    header: Annotated[bool | None, Query(description=_HEADER)] = None,
) -> Response:
    """A word list, or the words of several players, as the sheets of /strike/round."""
    body = await request.body()
    if len(body) > _MAX_BYTES:
        raise _too_many(f"sheets take at most {_MAX_BYTES:,} bytes")
    return await reply(lambda: _read(body, Path(name), header))


def _read(body: bytes, path: Path, header: bool | None) -> SheetFile:
    try:
        text = decode(body)
        if text.rstrip().count("\n") >= _MAX_ROWS:
            raise _too_many(f"at most {_MAX_ROWS:,} rows")
        sheets, header = parse_sheets(text, path, header)
    except RequestError:
        raise
    except ValueError as error:
        raise RequestError(422, "unreadable_file", str(error)) from None
    if len(sheets) > MAX_SHEETS or any(len(sheet.words) > MAX_WORDS for sheet in sheets):
        raise _too_many(f"at most {MAX_SHEETS} sheets of {MAX_WORDS:,} words")
    found = [Sheet(name=(own or "")[:MAX_WORD_LENGTH], words=words) for own, words in sheets]
    return SheetFile(sheets=found, header=header)


def _too_many(limit: str) -> RequestError:
    return RequestError(413, "too_many_words", f"body: {limit}")
