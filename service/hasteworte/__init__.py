"""A judge of German words for the party game Haste Worte?

The package offers what is in `__all__`; its modules are internal.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from pydantic import TypeAdapter

from hasteworte.german.analyser import default_analyser
from hasteworte.schemas.analysis import AnalysisReply
from hasteworte.schemas.common import Lang, TaskText, WordText
from hasteworte.schemas.strike import (
    DuplicatePair,
    DuplicatesReply,
    DuplicatesRequest,
    HouseRules,
    RoundReply,
    RoundRequest,
    RoundResult,
    Sheet,
    StrikeReply,
    StrikeRequest,
    StrikeResult,
)
from hasteworte.schemas.validate import (
    AnswerPage,
    AnswersRequest,
    CategoryPage,
    Limit,
    Offset,
    ValidateReply,
    ValidateRequest,
    ValidateResult,
)
from hasteworte.striking import replies
from hasteworte.striking.analysis import analyse_word

__all__ = [
    "AnalysisReply",
    "AnswerPage",
    "CategoryPage",
    "DuplicatePair",
    "DuplicatesReply",
    "HouseRules",
    "RoundReply",
    "RoundResult",
    "Sheet",
    "StrikeReply",
    "StrikeResult",
    "ValidateReply",
    "ValidateResult",
    "analyze",
    "answers",
    "categories",
    "duplicates",
    "load",
    "strike",
    "strike_round",
    "validate",
]
_WORD: TypeAdapter[str] = TypeAdapter(WordText)
_SEARCH: TypeAdapter[tuple[str, int, int]] = TypeAdapter(tuple[TaskText, Offset, Limit])


def strike(
    read: str,
    words: Iterable[str],
    *,
    task: str | None = None,
    rules: HouseRules | Mapping[str, Any] | None = None,
    lang: Lang = "de",
) -> StrikeReply:
    """Which of `words` the word `read` strikes, and why.

    Raises pydantic's ValidationError, a ValueError, where POST /strike answers 422.
    """
    request = {"read": read, "words": words, "task": task, "rules": rules or {}, "lang": lang}
    return replies.strike_words(default_analyser(), StrikeRequest.model_validate(request))


def strike_round(
    read: Iterable[str],
    sheets: Mapping[str, Iterable[str]] | Iterable[Sheet | Mapping[str, Any]],
    *,
    task: str | None = None,
    rules: HouseRules | Mapping[str, Any] | None = None,
    lang: Lang = "de",
) -> RoundReply:
    """All `sheets` against all the words `read` so far, like POST /strike/round.

    `sheets` are as in that route, or simply each player's words by name.
    """
    if isinstance(sheets, Mapping):
        sheets = [{"name": name, "words": words} for name, words in sheets.items()]
    request = {"read": read, "sheets": sheets, "task": task, "rules": rules or {}, "lang": lang}
    return replies.strike_round(default_analyser(), RoundRequest.model_validate(request))


def duplicates(
    words: Iterable[str],
    *,
    task: str | None = None,
    rules: HouseRules | Mapping[str, Any] | None = None,
    lang: Lang = "de",
) -> DuplicatesReply:
    """Which of everyone's answers strike each other, like POST /strike/duplicates."""
    request = {"words": words, "task": task, "rules": rules or {}, "lang": lang}
    return replies.find_duplicates(default_analyser(), DuplicatesRequest.model_validate(request))


def analyze(word: str) -> AnalysisReply:
    """A word's lemma, parts and stems as the rules see them, like GET /analyze."""
    return analyse_word(default_analyser(), _WORD.validate_python(word))


def load() -> None:
    """Loads the lexicon, spaCy and the deck now, so that no later call has to wait for them."""
    validate("Obst", [])
    analyze("Dokotr")  # misspelt, so that the speller loads too


def validate(
    task: str | None,
    words: Iterable[str],
    *,
    handicap: str | None = None,
    answers: Iterable[str] = (),
    near: Iterable[str] = (),
    wait: float = 5,
    lang: Lang = "de",
) -> ValidateReply:
    """Which of `words` answer `task`, and why. The first call loads the deck.

    `answers` and `near` are the caller's own list. With it or a handicap, the task may be None.
    Raises a ValueError where POST /validate answers 422.
    """
    from hasteworte.validating.model.adviser import validate_and_advise

    request = {"task": task, "words": words, "handicap": handicap, "wait": wait, "lang": lang}
    checked = ValidateRequest.model_validate({**request, "answers": answers, "near": near})
    return validate_and_advise(checked, checked.wait)


def categories(query: str = "", *, offset: int = 0, limit: int = 50) -> CategoryPage:
    """The known categories, or those that match `query`, like GET /categories."""
    from hasteworte.validating.catalogue import default_catalogue

    return default_catalogue().categories(*_SEARCH.validate_python((query, offset, limit)))


def answers(task: str, *, offset: int = 0, limit: int = 50, lang: Lang = "de") -> AnswerPage:
    """The known answers to `task`, the commonest first, like GET /answers."""
    from hasteworte.validating.catalogue import default_catalogue

    request = AnswersRequest(task=task, offset=offset, limit=limit, lang=lang)
    return default_catalogue().answers(request)
