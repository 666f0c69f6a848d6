"""The routes about validity and the deck."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError

from hasteworte.schemas.common import MAX_TASK_LENGTH, MAX_WORDS, BookId, Lang, WordText
from hasteworte.schemas.validate import HandicapList, TaskPage, ValidateReply, ValidateRequest
from hasteworte.server.api.bodies import JsonRoute
from hasteworte.server.api.context import rulings_of
from hasteworte.server.api.problems import documented
from hasteworte.server.api.work import reply
from hasteworte.validating.catalogue import default_catalogue
from hasteworte.validating.validator import default_validator

router = APIRouter(route_class=JsonRoute, tags=["validate"], responses=documented(404, 503))
_Text = Annotated[str | None, Query(max_length=MAX_TASK_LENGTH)]


@router.post("/validate", response_model=ValidateReply)
async def validate(http: Request, request: ValidateRequest) -> Response:
    """Whether each word answers the task, and why."""
    rulings = await rulings_of(http, request.book)
    return await reply(lambda: default_validator().validate(request, rulings))


@router.get("/validate", response_model=ValidateReply)
async def validate_by_link(
    http: Request,
    *,
    word: Annotated[list[WordText], Query(max_length=MAX_WORDS, examples=[["Brot"]])],
    task: _Text = None,
    task_id: _Text = None,
    handicap: _Text = None,
    handicap_id: _Text = None,
    book: BookId | None = None,
    lang: Lang = "de",
) -> Response:
    """The same as POST /validate, for a link or curl. Repeat `word` for each answer."""
    try:
        request = ValidateRequest(
            task=task,
            task_id=task_id,
            words=word,
            handicap=handicap,
            handicap_id=handicap_id,
            book=book,
            lang=lang,
        )
    except ValidationError as error:
        raise RequestValidationError(
            [e | {"loc": ("query", *e["loc"])} for e in error.errors()]
        ) from None
    return await validate(http, request)


@router.get("/tasks")
def list_tasks(
    q: Annotated[str, Query(max_length=MAX_TASK_LENGTH, description="Words to look for.")] = "",
    offset: Annotated[int, Query(ge=0, le=1_000_000)] = 0,
    limit: Annotated[int, Query(ge=1, le=1000)] = 50,
) -> TaskPage:
    """The deck's tasks in the order of the cards, or those that match `q`, the best first."""
    return default_catalogue().tasks(q, offset, limit)


@router.get("/handicaps")
async def list_handicaps() -> HandicapList:
    """The handicap cards."""
    return default_catalogue().handicaps()
