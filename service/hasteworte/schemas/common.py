"""Limits and field types that all requests share."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

MAX_WORD_LENGTH = 200
MAX_TASK_LENGTH = 500
MAX_WORDS = 1_000
MAX_PAIRS = 250_000
MAX_RESULTS = 20_000
MAX_BODY_BYTES = 1024 * 1024


def filled(text: str) -> str:
    if not any(character.isprintable() and not character.isspace() for character in text):
        raise ValueError("must not be blank")
    return text


def _tidy_name(name: str) -> str:
    # Control and direction marks would let one name pass for another, or upset a line.
    kept = (c for c in " ".join(name.split()) if c.isprintable() or c == "\u200d")
    return filled("".join(kept).strip())


Name = Annotated[str, Field(min_length=1, max_length=40), AfterValidator(_tidy_name)]
BookId = Annotated[str, Field(pattern="^[0-9a-zA-Z]{1,32}$")]
Lang = Literal["de", "en"]
WordText = Annotated[str, Field(max_length=MAX_WORD_LENGTH)]
WordList = Annotated[list[WordText], Field(max_length=MAX_WORDS, fail_fast=True)]
TaskText = Annotated[str, Field(max_length=MAX_TASK_LENGTH)]
LexiconVersion = Annotated[
    str, Field(description="Changes whenever the lexicon does, and with it perhaps a verdict.")
]


class Request(BaseModel):
    # A misspelt option must not be ignored in silence.
    model_config = ConfigDict(extra="forbid")


class FieldProblem(BaseModel):
    field: str = Field(examples=["words.2"])
    message: str


class Problem(BaseModel):
    """An error, after RFC 9457."""

    type: str = "about:blank"
    title: str = Field(examples=["Unprocessable Content"])
    status: int = Field(examples=[422])
    code: str = Field(description="Stable; an open set.", examples=["invalid_request"])
    detail: str = Field(examples=["words.2: String should have at most 200 characters"])
    errors: list[FieldProblem] = []


class Health(BaseModel):
    status: Literal["ok"]
    version: str = Field(examples=["0.1.0"])
    lexicon: LexiconVersion
