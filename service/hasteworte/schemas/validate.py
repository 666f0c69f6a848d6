"""Requests and replies about validity, and the deck as callers see it."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from hasteworte.schemas.common import BookId, Lang, LexiconVersion, Request, TaskText, WordList

Validity = Literal["valid", "invalid", "unsure"]
Understood = Literal["whole", "part", "none"]
Offset = Annotated[int, Field(ge=0, le=1_000_000)]
Limit = Annotated[int, Field(ge=1, le=1000)]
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
    answers: WordList = Field(default=[], description="Right answers of the caller's own.")
    near: WordList = Field(default=[], description="Near misses of the caller's own.")
    wait: float = Field(default=5, ge=0, le=30, description="Seconds to wait for a language model.")
    handicap: TaskText | None = Field(default=None, description="A letter rule as free text.")
    handicap_id: DeckId | None = Field(default=None, description="A card, instead of `handicap`.")
    book: BookId | None = Field(default=None, description="A book of rulings, which come first.")
    lang: Lang = Field(default="de", description="The language of the explanations.")

    @model_validator(mode="after")
    def _something_to_judge_by(self) -> Self:
        task, handicap = (text and text.strip() for text in (self.task, self.handicap))
        if task and self.task_id:
            raise ValueError("give either task or task_id, not both")
        if not (task or self.task_id or handicap or self.handicap_id or self.answers):
            raise ValueError("give a task, a handicap or answers")
        if self.handicap and self.handicap_id:
            raise ValueError("give either handicap or handicap_id, not both")
        return self


class UnderstoodTask(BaseModel):
    text: str = Field(description="As sent, or the deck's.", examples=["beim bäcker gibt es"])
    id: str | None = Field(description="The deck's task, if it is one.", examples=["beim-baecker"])
    understood_as: str = Field(examples=["Aufgabe „Beim Bäcker bekommt man“"])
    understood: Understood = Field(description="whole: every content word is accounted for.")
    suggestions: list[str] = Field(description="Up to three known tasks that come near.")


class ValidateResult(BaseModel):
    word: str = Field(description="Exactly as sent.", examples=["Brot"])
    verdict: Validity = Field(description="An unsure word stands unless someone objects.")
    rule: str = Field(
        description="ruling, listed, category, letters, near_miss, unrelated, not_a_word, "
        "handicap, model or unknown. An open set.",
        examples=["listed"],
    )
    answer: str | None = Field(
        default=None,
        description="The list's entry or the mended spelling; the same for two names of one thing.",
        examples=["Brot"],
    )
    pending: bool = Field(default=False, description="A language model is still at it; ask again.")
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


class Category(BaseModel):
    id: str = Field(examples=["greifvoegel"])
    text: str = Field(description="To send as `task`.", examples=["Greifvögel"])
    parents: list[str] = Field(
        description="The ids of those that it lies in.", examples=[["voegel"]]
    )


class CategoryPage(BaseModel):
    total: int = Field(description="How many categories match, on all pages.", examples=[1])
    categories: list[Category]


class AnswersRequest(Request):
    task: TaskText | None = Field(default=None, examples=["Obst mit B"])
    task_id: DeckId | None = Field(default=None, description="A deck task, instead of `task`.")
    offset: Offset = 0
    limit: Limit = 50
    lang: Lang = "de"

    @model_validator(mode="after")
    def _one_task(self) -> Self:
        if bool(self.task and self.task.strip()) == bool(self.task_id):
            raise ValueError("give either task or task_id")
        return self


class AnswerPage(BaseModel):
    task: UnderstoodTask
    total: int = Field(description="0 unless a list serves the whole task.", examples=[2])
    answers: list[str] = Field(description="The commonest first.", examples=[["Banane", "Birne"]])


class Handicap(BaseModel):
    id: str = Field(examples=["ohne-e"])
    text: str = Field(examples=["Kein Wort darf ein „e“ enthalten."])
    penalty: int = Field(description="Fields that the player moves less.", examples=[0])


class HandicapList(BaseModel):
    handicaps: list[Handicap]
