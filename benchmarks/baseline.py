"""The matcher to beat: spaCy's lookup lemma, a substring test, and rapidfuzz from 85."""

from functools import cache

import spacy
from rapidfuzz import fuzz


class Baseline:
    def __init__(self) -> None:
        nlp = spacy.blank("de")
        nlp.add_pipe("lemmatizer", config={"mode": "lookup"})
        nlp.initialize()
        self.lemma = cache(lambda text: " ".join(token.lemma_ for token in nlp(text)).lower())

    def strikes(self, read: str, written: str) -> bool:
        first, second = self.lemma(read), self.lemma(written)
        return first in second or fuzz.ratio(first, second) >= 85

    def all_strikes(self, read: list[str], written: list[str]) -> list[bool]:
        return [self.strikes(first, second) for first in read for second in written]
