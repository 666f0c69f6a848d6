"""FastAPI routes that take and return the service's shapes, and do no work."""

from fastapi import FastAPI

from hasteworte.schemas.strike import StrikeReply, StrikeRequest, StrikeResult
from hasteworte.schemas.validate import (
    UnderstoodTask,
    ValidateReply,
    ValidateRequest,
    ValidateResult,
)

app = FastAPI()
_SENTENCE = "„Doktorhut“ ist ein anderes Wort als „Giraffe“."


@app.post("/strike")
async def strike(request: StrikeRequest) -> StrikeReply:
    results = [
        StrikeResult(
            word=word,
            strike=False,
            rule="unrelated",
            disputable=False,
            explanation=_SENTENCE,
            matches=[],
        )
        for word in request.words
    ]
    return StrikeReply(read=request.read, struck=[], lexicon="0", results=results)


@app.post("/validate")
async def validate(request: ValidateRequest) -> ValidateReply:
    results = [
        ValidateResult(word=word, verdict="unsure", rule="unknown", explanation=_SENTENCE)
        for word in request.words
    ]
    task = UnderstoodTask(
        text=request.task or "",
        id=None,
        understood_as=_SENTENCE,
        understood="whole",
        suggestions=[],
    )
    return ValidateReply(task=task, lexicon="0", results=results)
