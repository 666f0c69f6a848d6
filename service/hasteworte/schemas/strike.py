"""Requests and replies about striking."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from hasteworte.schemas.common import (
    BookId,
    Lang,
    LexiconVersion,
    Request,
    TaskText,
    WordList,
    WordText,
)

MAX_SHEETS = 100

Reach = Literal["word", "stem", "contains", "parts", "shared"]
RuleName = Annotated[
    str,
    Field(
        description="The first rule that applies: ruling, same_word, inflection, abbreviation, "
        "typo, "
        "task_word, same_stem, contains, part_of_read, shared_part or unrelated. An open set.",
        examples=["contains"],
    ),
]


class HouseRules(Request):
    """How strictly a table strikes."""

    model_config = ConfigDict(frozen=True)

    reach: Reach = Field(
        default="contains",
        description="word: only the same word. stem: also its stem, but no compound. "
        "contains: also what contains it. "
        "parts: also the parts of the read word. shared: also any shared part.",
    )
    typos: bool = Field(default=True, description="Whether a misspelling counts as its word.")


class StrikeOptions(Request):
    task: TaskText | None = Field(default=None, description="Its words may be used again.")
    rules: HouseRules = HouseRules()
    book: BookId | None = Field(default=None, description="A book of rulings, which come first.")
    lang: Lang = Field(default="de", description="The language of the explanations.")


class StrikeRequest(StrikeOptions):
    model_config = ConfigDict(
        json_schema_extra={"examples": [{"read": "Doktor", "words": ["Doktorhut", "Dr.", "Arzt"]}]}
    )

    read: WordText = Field(description="The word that was read aloud.")
    words: WordList = Field(description="The words on the sheets.")


class Span(BaseModel):
    """A stretch of a string as it was sent, in code points."""

    text: str = Field(examples=["Doktor"])
    start: int = Field(examples=[0])
    end: int = Field(examples=[6])


class Match(BaseModel):
    read: Span
    written: Span


class StrikeResult(BaseModel):
    word: str = Field(description="Exactly as sent.", examples=["Doktorhut"])
    strike: bool
    rule: RuleName
    disputable: bool = Field(description="Referees might differ; offer a vote.", examples=[False])
    explanation: str = Field(examples=["„Doktorhut“ enthält „Doktor“ (Doktor + Hut)."])
    matches: list[Match] = Field(description="What the two words have in common.")


class StrikeReply(BaseModel):
    read: str = Field(examples=["Doktor"])
    struck: list[str] = Field(examples=[["Doktorhut"]])
    lexicon: LexiconVersion
    results: list[StrikeResult] = Field(description="One for each word, in order.")


class Sheet(Request):
    name: WordText
    words: WordList


class RoundRequest(StrikeOptions):
    model_config = ConfigDict(
        json_schema_extra={
            "examples": [
                {
                    "read": ["Löwe", "Hund"],
                    "sheets": [{"name": "Lisa", "words": ["Löwin", "Zebra", "Wildhund"]}],
                }
            ]
        }
    )

    read: WordList = Field(description="The words read so far, in order.")
    sheets: list[Sheet] = Field(max_length=MAX_SHEETS)


class RoundResult(StrikeResult):
    struck_by: str | None = Field(
        description="The first read word that strikes this one.", examples=["Doktor"]
    )
    read: str | None = Field(
        description="The read word that rule and matches speak of: the one that struck, or the "
        "one that came nearest.",
        examples=["Doktor"],
    )


class SheetResults(BaseModel):
    name: str = Field(examples=["Lisa"])
    results: list[RoundResult]


class RoundReply(BaseModel):
    lexicon: LexiconVersion
    sheets: list[SheetResults]


class DuplicatesRequest(StrikeOptions):
    model_config = ConfigDict(
        json_schema_extra={"examples": [{"words": ["Apfel", "Birne", "Äpfel"]}]}
    )

    words: WordList = Field(description="Everyone's answers.")


class DuplicatePair(BaseModel):
    first: int = Field(description="An index into words.", examples=[0])
    second: int = Field(description="A later index.", examples=[2])
    rule: RuleName
    disputable: bool = Field(examples=[False])
    explanation: str = Field(examples=["„Äpfel“ und „Apfel“ sind Formen desselben Wortes."])


class DuplicatesReply(BaseModel):
    lexicon: LexiconVersion
    pairs: list[DuplicatePair]
    groups: list[list[int]] = Field(
        description="The indexes of the words that count as one answer. Each word is in exactly "
        "one group, in order of first appearance. Only rules that strike both ways join a group.",
        examples=[[[0, 2], [1]]],
    )
