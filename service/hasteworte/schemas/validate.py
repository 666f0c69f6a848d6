"""Requests and replies about validity, and the deck as callers see it."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from hasteworte.schemas.common import BookId, Lang, LexiconVersion, Request, TaskText, WordList

Validity = Literal["valid", "invalid", "unsure"]
DeckId = Annotated[str, Field(min_length=1, max_length=80)]


class ValidateRequest(Request):
    model_config = ConfigDict(
        json_schema_extra={
            "examples": [{"task": "Beim Bäcker bekommt man", "words": ["Brot", "Bohrmaschine"]}]
        }
    )

    task: TaskText | None = Field(default=None, description="Free text, as typed from a card.")
    task_id: DeckId | None = Field(default=None, description="A deck task, instead of `task`.")
    words: WordList
    handicap: TaskText | None = Field(default=None, description="A letter rule as free text.")
    handicap_id: DeckId | None = Field(default=None, description="A card, instead of `handicap`.")
    book: BookId | None = Field(default=None, description="A book of rulings, which come first.")
    lang: Lang = Field(default="de", description="The language of the explanations.")

    @model_validator(mode="after")
    def _one_task_and_at_most_one_handicap(self) -> Self:
        if bool(self.task and self.task.strip()) == bool(self.task_id):
            raise ValueError("give either task or task_id")
        if self.handicap and self.handicap_id:
            raise ValueError("give either handicap or handicap_id, not both")
        return self


class UnderstoodTask(BaseModel):
    text: str = Field(description="As sent, or the deck's.", examples=["beim bäcker gibt es"])
    id: str | None = Field(description="The deck's task, if it is one.", examples=["beim-baecker"])
    understood_as: str = Field(examples=["Aufgabe „Beim Bäcker bekommt man“"])


class ValidateResult(BaseModel):
    word: str = Field(description="Exactly as sent.", examples=["Brot"])
    verdict: Validity = Field(description="An unsure word stands unless someone objects.")
    rule: str = Field(
        description="ruling, listed, category, letters, near_miss, unrelated, not_a_word, "
        "handicap or unknown. An open set.",
        examples=["listed"],
    )
    explanation: str = Field(examples=["„Brot“ ist eine typische Antwort auf diese Aufgabe."])


class ValidateReply(BaseModel):
    task: UnderstoodTask
    lexicon: LexiconVersion
    results: list[ValidateResult] = Field(description="One for each word, in order.")


class DeckTask(BaseModel):
    id: str = Field(examples=["beim-baecker"])
    text: str = Field(examples=["Beim Bäcker bekommt man"])
    card: int | None = Field(description="None for a task that is on no card.", examples=[2])
    number: int | None = Field(description="Its place on the card, from 1.", examples=[4])


class TaskPage(BaseModel):
    total: int = Field(description="How many tasks match, on all pages.", examples=[1])
    tasks: list[DeckTask]


class Handicap(BaseModel):
    id: str = Field(examples=["ohne-e"])
    text: str = Field(examples=["Kein Wort darf ein „e“ enthalten."])
    penalty: int = Field(description="Fields that the player moves less.", examples=[0])


class HandicapList(BaseModel):
    handicaps: list[Handicap]
