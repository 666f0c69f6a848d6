"""The route that reads a file of sheets."""

from functools import partial
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Query, Request
from starlette.concurrency import run_in_threadpool

from hasteworte.decoding import decode
from hasteworte.errors import RequestError
from hasteworte.files.name_row import names_players
from hasteworte.files.sheets import parse_sheets
from hasteworte.german.analyser import default_analyser
from hasteworte.schemas.common import MAX_WORD_LENGTH, MAX_WORDS
from hasteworte.schemas.strike import MAX_SHEETS, Sheet, SheetFile
from hasteworte.server.api.bodies import JsonRoute
from hasteworte.server.api.problems import documented

router = APIRouter(route_class=JsonRoute, tags=["strike"], responses=documented())
_FILE = {"required": True, "content": {"text/plain": {"schema": {"type": "string"}}}}
_MAX_BYTES = 100_000


@router.post("/sheets", openapi_extra={"requestBody": _FILE})
async def read_sheets(
    request: Request,
    name: Annotated[str, Query(max_length=255, description="Says whether it is a CSV.")] = "body",
) -> SheetFile:
    """A word list, or a CSV with a column for each player, as the sheets of /strike/round."""
    body = await request.body()
    if len(body) > _MAX_BYTES:
        raise RequestError(413, "too_many_words", f"body: sheets take at most {_MAX_BYTES:,} bytes")
    is_header = partial(names_players, default_analyser())
    try:
        sheets = await run_in_threadpool(parse_sheets, decode(body), Path(name), is_header)
    except ValueError as error:
        raise RequestError(422, "unreadable_file", str(error)) from None
    if len(sheets) > MAX_SHEETS or any(len(sheet.words) > MAX_WORDS for sheet in sheets):
        detail = f"body: at most {MAX_SHEETS} sheets of {MAX_WORDS:,} words"
        raise RequestError(413, "too_many_words", detail)
    found = [Sheet(name=(own or "")[:MAX_WORD_LENGTH], words=words) for own, words in sheets]
    return SheetFile(sheets=found)
