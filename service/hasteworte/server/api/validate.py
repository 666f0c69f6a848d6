"""The routes about validity and the deck."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError

from hasteworte.schemas.common import MAX_TASK_LENGTH, MAX_WORDS, BookId, Lang, WordText
from hasteworte.schemas.validate import (
    AnswerPage,
    AnswersRequest,
    CategoryPage,
    HandicapList,
    Limit,
    Offset,
    TaskPage,
    ValidateReply,
    ValidateRequest,
)
from hasteworte.server.api.bodies import JsonRoute
from hasteworte.server.api.context import rulings_of
from hasteworte.server.api.limits import address_of
from hasteworte.server.api.problems import documented
from hasteworte.server.api.work import in_thread, json_response, reply
from hasteworte.validating.catalogue import default_catalogue
from hasteworte.validating.model.adviser import default_adviser
from hasteworte.validating.model.question import Question
from hasteworte.validating.validator import default_validator

router = APIRouter(route_class=JsonRoute, tags=["validate"], responses=documented(404, 503))
_Words = Annotated[list[WordText], Query(max_length=MAX_WORDS)]
_Search = Annotated[str, Query(max_length=MAX_TASK_LENGTH, description="Words to look for.")]
_Text = Annotated[str | None, Query(max_length=MAX_TASK_LENGTH)]


@router.post("/validate", response_model=ValidateReply)
async def validate(http: Request, request: ValidateRequest) -> Response:
    """Whether each word answers the task, and why."""
    rulings = await rulings_of(http, request.book)
    validator, adviser = default_validator(), default_adviser()
    if adviser is None:
        return await reply(lambda: validator.validate(request, rulings))

    def by_the_rules() -> tuple[ValidateReply, dict[int, Question]]:
        judged = validator.validate(request, rulings)
        return judged, validator.open_questions(request, judged)

    judged, questions = await in_thread(by_the_rules)
    caller = address_of(http.scope)
    return json_response(
        await adviser.complete_async(judged, questions, request.lang, request.wait, caller)
    )


@router.get("/validate", response_model=ValidateReply)
async def validate_by_link(
    http: Request,
    *,
    word: Annotated[list[WordText], Query(max_length=MAX_WORDS, examples=[["Brot"]])],
    task: _Text = None,
    task_id: _Text = None,
    handicap: _Text = None,
    handicap_id: _Text = None,
    answers: _Words = [],  # noqa: B006
    near: _Words = [],  # noqa: B006
    wait: Annotated[float, Query(ge=0, le=30)] = 5,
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
            answers=answers,
            near=near,
            wait=wait,
            book=book,
            lang=lang,
        )
    except ValidationError as error:
        raise RequestValidationError(
            [e | {"loc": ("query", *e["loc"])} for e in error.errors()]
        ) from None
    return await validate(http, request)


@router.get("/tasks", response_model=TaskPage)
async def list_tasks(q: _Search = "", offset: Offset = 0, limit: Limit = 50) -> Response:
    """The deck's tasks in the order of the cards, or those that match `q`, the best first."""
    return await reply(lambda: default_catalogue().tasks(q, offset, limit))


@router.get("/categories", response_model=CategoryPage)
async def list_categories(q: _Search = "", offset: Offset = 0, limit: Limit = 50) -> Response:
    """The categories by the alphabet, or those that match `q`, the best first."""
    return await reply(lambda: default_catalogue().categories(q, offset, limit))


@router.get("/answers", response_model=AnswerPage)
async def list_answers(request: Annotated[AnswersRequest, Query()]) -> Response:
    """A task's listed answers, the commonest first, for hints and bots."""
    return await reply(lambda: default_catalogue().answers(request))


@router.get("/handicaps")
async def list_handicaps() -> HandicapList:
    """The handicap cards."""
    return default_catalogue().handicaps()
