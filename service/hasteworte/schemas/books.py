"""Books of rulings."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from hasteworte.schemas.common import Request, TaskText, WordText, filled

MAX_RULINGS = 2_000

_Word = Annotated[WordText, AfterValidator(filled)]
_Note = Annotated[str, Field(max_length=200, description="Shown in the explanation.")]


class StrikeRuling(Request):
    model_config = ConfigDict(frozen=True)

    kind: Literal["strike"]
    read: _Word = Field(examples=["Brot"])
    word: _Word = Field(examples=["Brötchen"])
    strike: bool = Field(examples=[False])
    note: _Note = ""


class AnswerRuling(Request):
    model_config = ConfigDict(frozen=True)

    kind: Literal["answer"]
    task: Annotated[TaskText, AfterValidator(filled)] = Field(examples=["Beim Bäcker bekommt man"])
    word: _Word = Field(examples=["Leberwurst"])
    valid: bool
    note: _Note = ""


Ruling = Annotated[StrikeRuling | AnswerRuling, Field(discriminator="kind")]


class NumberedRuling(BaseModel):
    id: int
    ruling: Ruling


class NewBook(Request):
    name: str = Field(default="", max_length=100, examples=["Freitagsrunde"])


class CreatedBook(BaseModel):
    id: str = Field(description="To read by.")
    token: str = Field(description="The secret to write with.")


class Book(BaseModel):
    id: str
    name: str
    rulings: list[NumberedRuling] = Field(description="The oldest first; a later one prevails.")


class BookFile(Request):
    """A book as it is exported and imported."""

    format: Literal[1] = 1
    name: str = Field(default="", max_length=100)
    rulings: list[Ruling] = Field(max_length=MAX_RULINGS, fail_fast=True)
