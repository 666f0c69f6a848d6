"""A judge of German words for the party game Haste Worte?

The package offers what is in `__all__`; its modules are internal.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from hasteworte.german.analyser import default_analyser
from hasteworte.schemas.common import Lang
from hasteworte.schemas.strike import HouseRules, StrikeReply, StrikeRequest, StrikeResult
from hasteworte.schemas.validate import ValidateReply, ValidateRequest, ValidateResult
from hasteworte.striking.replies import strike_words

__all__ = [
    "HouseRules",
    "StrikeReply",
    "StrikeResult",
    "ValidateReply",
    "ValidateResult",
    "strike",
    "validate",
]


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
    return strike_words(default_analyser(), StrikeRequest.model_validate(request))


def validate(
    task: str, words: Iterable[str], *, handicap: str | None = None, lang: Lang = "de"
) -> ValidateReply:
    """Which of `words` answer `task`, and why. The first call loads the deck.

    Raises a ValueError where POST /validate answers 422.
    """
    from hasteworte.validating.validator import default_validator

    request = {"task": task, "words": words, "handicap": handicap, "lang": lang}
    return default_validator().validate(ValidateRequest.model_validate(request))
