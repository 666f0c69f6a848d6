"""How a word was understood."""

from typing import Literal

from pydantic import BaseModel, Field

from hasteworte.schemas.common import LexiconVersion

Source = Literal["known", "guessed", "mended", "unknown"]


class WordPart(BaseModel):
    text: str = Field(examples=["doktorin"])
    start: int = Field(description="In code points of the word as sent.", examples=[6])
    end: int = Field(examples=[14])
    lemma: str = Field(examples=["Doktorin"])
    stem: str = Field(description="The word at the root of its family.", examples=["Doktor"])


class WordReading(BaseModel):
    lemma: str = Field(examples=["Urwalddoktorin"])
    parts: list[WordPart]
    source: Source = Field(
        description="known: the lexicon has it. guessed: a new compound or derivation. "
        "mended: read as a misspelling. unknown: none of these.",
        examples=["guessed"],
    )


class AnalysisReply(BaseModel):
    word: str = Field(examples=["Urwalddoktorin"])
    lexicon: LexiconVersion
    readings: list[WordReading] = Field(description="The likeliest first; none for a blank.")
