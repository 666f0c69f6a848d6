"""What a task or a handicap may ask of a word's letters."""

from enum import StrEnum
from typing import NamedTuple


class Test(StrEnum):
    BEGINS = "begins"
    ENDS = "ends"
    CONTAINS = "contains"
    DOUBLE = "double"
    LENGTH = "length"
    RHYMES = "rhymes"
    SAME_ENDS = "same_ends"
    COMPOUND = "compound"


VOWELS = tuple("aeiouäöü")
CONSONANTS = tuple("bcdfghjklmnpqrstvwxyz")
UMLAUTS = tuple("äöü")


class LetterRule(NamedTuple):
    test: Test
    options: tuple[str, ...] = ()  # any one of them will do
    least: int = 1  # letters, or times that the option occurs
    most: int | None = None
    negated: bool = False
    # "… beginnen können": the word may be written without the part that it can take.
    optional: bool = False
