"""The last rule: a model's opinion takes the place of `unsure`.

The rules in validating/ never call this. They name their open questions; `Beliefs` has `Client` put
each to the model, and two thresholds turn the probability of "ja" into a verdict or into none.
"""

import asyncio
from collections.abc import Iterable, Mapping
from concurrent import futures
from functools import lru_cache

from hasteworte.schemas.common import Lang
from hasteworte.schemas.validate import ValidateReply, ValidateRequest, ValidateResult, Validity
from hasteworte.validating.model.beliefs import Beliefs, Key
from hasteworte.validating.model.prompt import as_asked
from hasteworte.validating.model.question import Question
from hasteworte.validating.model.settings import ModelSettings
from hasteworte.validating.validator import default_validator

_MESSAGES = {
    "valid": {
        "de": "Nach Meinung eines Sprachmodells passt „{word}“ zu „{subject}“. Es kann irren.",
        "en": "In a language model's opinion, “{word}” fits “{subject}”. It can be wrong.",
    },
    "invalid": {
        "de": "Nach Meinung eines Sprachmodells passt „{word}“ nicht zu „{subject}“. "
        "Es kann irren.",
        "en": "In a language model's opinion, “{word}” does not fit “{subject}”. It can be wrong.",
    },
}


def verdict_of(belief: float | None, settings: ModelSettings) -> Validity:
    if belief is not None and belief > settings.model_accept:
        return "valid"
    if belief is not None and belief < settings.model_reject:
        return "invalid"
    return "unsure"


class Adviser:
    def __init__(self, settings: ModelSettings) -> None:
        from hasteworte.validating.model.client import Client  # slow to import, and an extra

        self.settings = settings
        self.beliefs = Beliefs(Client(settings).belief, settings.model_parallel)

    def complete(
        self,
        reply: ValidateReply,
        questions: Mapping[int, Question],
        lang: Lang,
        wait: float | None,
    ) -> ValidateReply:
        """The reply with the opinions that arrive within `wait` seconds, or with all of them."""
        keys = _keys(questions)
        self.beliefs.request(keys.values(), caller="")
        with self.beliefs.watching(keys.values()) as done:
            futures.wait([done], wait)
        return self._with_opinions(reply, keys, lang)

    async def complete_async(
        self,
        reply: ValidateReply,
        questions: Mapping[int, Question],
        lang: Lang,
        wait: float,
        caller: str,
    ) -> ValidateReply:
        """The same without holding a thread. Callers take turns."""
        keys = _keys(questions)
        self.beliefs.request(keys.values(), caller)
        with self.beliefs.watching(keys.values()) as done:
            if wait and not done.done():
                await asyncio.wait([asyncio.wrap_future(done)], timeout=wait)
        return self._with_opinions(reply, keys, lang)

    def prepare(self, questions: Iterable[Question], *, game: str) -> None:
        """Has a game's questions asked whenever no caller's are waiting."""
        self.beliefs.prepare(_keys(dict(enumerate(questions)), game).values(), game)

    def advice(
        self, question: Question, result: ValidateResult, lang: Lang, *, game: str
    ) -> ValidateResult | None:
        """The model's verdict on a prepared question, if it has one by now."""
        asked = as_asked(question)
        return self._opinion(self.beliefs.get(Key(asked, game)), asked.subject, result, lang)

    def _with_opinions(
        self, reply: ValidateReply, keys: Mapping[int, Key], lang: Lang
    ) -> ValidateReply:
        known, under_way = self.beliefs.look_up(keys.values())
        results = list(reply.results)
        for index, key in keys.items():
            if opinion := self._opinion(known.get(key), key.question.subject, results[index], lang):
                results[index] = opinion
            elif key in under_way:
                results[index] = results[index].model_copy(update={"pending": True})
        return reply.model_copy(update={"results": results})

    def _opinion(
        self, belief: float | None, subject: str, result: ValidateResult, lang: Lang
    ) -> ValidateResult | None:
        verdict = verdict_of(belief, self.settings)
        if verdict == "unsure" or result.verdict != "unsure":
            return None
        why = _MESSAGES[verdict][lang].format(word=result.word.strip(), subject=subject)
        return result.model_copy(update={"verdict": verdict, "rule": "model", "explanation": why})


def _keys(questions: Mapping[int, Question], game: str | None = None) -> dict[int, Key]:
    asked = {index: as_asked(question) for index, question in questions.items()}
    return {index: Key(each, game) for index, each in asked.items() if each.subject and each.word}


@lru_cache(maxsize=1)
def default_adviser() -> Adviser | None:
    """The one of the HASTEWORTE_MODEL* variables, or None while they name no address."""
    settings = ModelSettings()
    return Adviser(settings) if settings.model_url else None


def validate_and_advise(request: ValidateRequest, wait: float | None) -> ValidateReply:
    """The rules, and then the model if there is one, for callers that may block."""
    adviser, validator = default_adviser(), default_validator()
    reply = validator.validate(request)
    if adviser is None:
        return reply
    return adviser.complete(reply, validator.open_questions(request, reply), request.lang, wait)
