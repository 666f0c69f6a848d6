"""The routes about striking."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from hasteworte.german.analyser import default_analyser
from hasteworte.schemas.analysis import AnalysisReply
from hasteworte.schemas.common import (
    MAX_TASK_LENGTH,
    MAX_WORD_LENGTH,
    MAX_WORDS,
    BookId,
    Lang,
    WordText,
)
from hasteworte.schemas.strike import (
    DuplicatesReply,
    DuplicatesRequest,
    HouseRules,
    Reach,
    RoundReply,
    RoundRequest,
    StrikeReply,
    StrikeRequest,
)
from hasteworte.server.api.bodies import JsonRoute
from hasteworte.server.api.context import rulings_of
from hasteworte.server.api.problems import documented
from hasteworte.server.api.work import reply
from hasteworte.striking.analysis import analyse_word
from hasteworte.striking.replies import find_duplicates, strike_round, strike_words

router = APIRouter(route_class=JsonRoute, tags=["strike"], responses=documented(404, 503))


@router.post("/strike", response_model=StrikeReply)
async def strike(http: Request, request: StrikeRequest) -> Response:
    """Which of the written words the read word strikes, and why."""
    rulings = await rulings_of(http, request.book)
    return await reply(lambda: strike_words(default_analyser(), request, rulings))


@router.get("/strike", response_model=StrikeReply)
async def strike_by_link(
    http: Request,
    *,
    read: Annotated[str, Query(max_length=MAX_WORD_LENGTH, examples=["Doktor"])],
    word: Annotated[list[WordText], Query(max_length=MAX_WORDS, examples=[["Dr.", "Arzt"]])],
    task: Annotated[str | None, Query(max_length=MAX_TASK_LENGTH)] = None,
    reach: Reach = "contains",
    typos: bool = True,
    book: BookId | None = None,
    lang: Lang = "de",
) -> Response:
    """The same as POST /strike, for a link or curl. Repeat `word` for each written word."""
    rules = HouseRules(reach=reach, typos=typos)
    return await strike(
        http, StrikeRequest(read=read, words=word, task=task, rules=rules, book=book, lang=lang)
    )


@router.post("/strike/round", response_model=RoundReply)
async def strike_sheets(http: Request, request: RoundRequest) -> Response:
    """All sheets against all the words read so far."""
    rulings = await rulings_of(http, request.book)
    return await reply(lambda: strike_round(default_analyser(), request, rulings))


@router.post("/strike/duplicates", response_model=DuplicatesReply)
async def duplicates(http: Request, request: DuplicatesRequest) -> Response:
    """The pairs among everyone's answers in which either word strikes the other."""
    rulings = await rulings_of(http, request.book)
    return await reply(lambda: find_duplicates(default_analyser(), request, rulings))


@router.get("/analyze", response_model=AnalysisReply)
async def analyze(
    word: Annotated[str, Query(max_length=MAX_WORD_LENGTH, examples=["Urwalddoktorin"])],
) -> Response:
    """A word's lemma, parts and stems, as the rules see them."""
    return await reply(lambda: analyse_word(default_analyser(), word))
