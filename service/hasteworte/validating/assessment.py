"""What the rules of validity find about an answer."""

from typing import NamedTuple

from hasteworte.german.meanings import BroadKind
from hasteworte.schemas.validate import Validity
from hasteworte.validating.knowledge.fact import Fact
from hasteworte.validating.tasks.letter_rules import LetterRule


class Assessment(NamedTuple):
    verdict: Validity
    rule: str
    reason: str  # names the explanation
    entry: str = ""  # what the explanation names: the list's entry, or the mended spelling
    other: str = ""  # a category, a rival entry, or a ruling's note
    answer: str = ""  # the usual name of what the word was taken for
    rules: tuple[LetterRule, ...] = ()  # that were asked for
    instead: tuple[LetterRule, ...] = ()  # what the word does
    kind: BroadKind | None = None
    fact: Fact | None = None  # brings its own explanation
    misspelt: bool = False  # the word is a slip for the entry
    open: bool = False  # unsure only for want of knowledge about the world


def unsure(reason: str, entry: str = "", other: str = "") -> Assessment:
    return Assessment("unsure", "unknown", reason, entry, other)


def by_fact(fact: Fact | None) -> Assessment | None:
    if fact is None:
        return None
    verdict: Validity = "valid" if fact.holds else "invalid"
    return Assessment(verdict, "category", "fact", answer=fact.entry, fact=fact)
