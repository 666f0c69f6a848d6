"""What a task or a handicap may ask of a word's letters, word play included."""

from enum import StrEnum
from typing import NamedTuple

from hasteworte.validating.deck.deck import AnswerList


class Test(StrEnum):
    BEGINS = "begins"
    ENDS = "ends"
    CONTAINS = "contains"
    DOUBLE = "double"
    LENGTH = "length"
    RHYMES = "rhymes"
    SAME_ENDS = "same_ends"
    COMPOUND = "compound"
    SYLLABLES = "syllables"
    VOWELS = "vowels"  # how many
    ONE_VOWEL = "one_vowel"  # the wording leaves open whether it may come twice
    ONLY_VOWEL = "only_vowel"  # no other than one of the options, however often
    PALINDROME = "palindrome"
    NOUN = "noun"
    VERB = "verb"
    ADJECTIVE = "adjective"
    NAME = "name"
    HIDES = "hides"  # a member of the category
    HIDES_AT_START = "hides_at_start"
    HIDES_AT_END = "hides_at_end"
    GOES_BEFORE = "goes_before"  # in a compound with one of the options
    GOES_AFTER = "goes_after"
    # These only tell what a word does.
    JOINED = "joined"
    BACKWARDS = "backwards"


WORD_CLASSES = (Test.NOUN, Test.VERB, Test.ADJECTIVE, Test.NAME)
VOWELS = tuple("aeiouäöü")
CONSONANTS = tuple("bcdfghjklmnpqrstvwxyz")
UMLAUTS = tuple("äöü")


class LetterRule(NamedTuple):
    test: Test
    options: tuple[str, ...] = ()  # any one of them will do
    least: int = 1  # letters, syllables, vowels, or times that the option occurs
    most: int | None = None
    negated: bool = False
    # "… beginnen können": the word may be written without the part that it can take.
    optional: bool = False
    category: AnswerList | None = None
    # The wording may mean something else: "Wörter mit Gefühl", "Tonarten mit B".
    supposed: bool = False


class Check(NamedTuple):
    holds: bool | None  # None where players would differ, or we do not know
    instead: LetterRule | None = None  # what the word does, if there is more to say than yes or no
