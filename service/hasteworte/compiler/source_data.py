"""What the compiler takes from its sources, as plain values."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Noun:
    lemma: str
    marks: frozenset[str]
    genders: frozenset[str]
    has_singular: bool
    plurals: tuple[str, ...]
    other_forms: frozenset[str]


@dataclass(frozen=True, slots=True)
class Sources:
    definitions: dict[str, str]
    pronunciations: dict[str, str]
    nouns: list[Noun]
    lemma_of: dict[str, list[str]]  # form → lemmas
    frequency: dict[str, float]  # key → uses in a billion words
    spelling: dict[str, str]  # key → its most frequent spelling
    english_frequency: dict[str, float]
    lower_case_share: dict[str, float]  # key → share of its uses that begin in lower case
    first_names: set[str]
    surnames: set[str]
    places: set[str]
