"""A judge of German words for the party game Haste Worte?

The package offers what is in `__all__`; its modules are internal.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from hasteworte.german.analyser import default_analyser
from hasteworte.rules.striking import strike_words
from hasteworte.schemas.common import Lang
from hasteworte.schemas.strike import HouseRules, StrikeReply, StrikeRequest, StrikeResult

__all__ = ["HouseRules", "StrikeReply", "StrikeResult", "strike"]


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
