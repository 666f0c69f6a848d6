"""Cleaned text to words, by spaCy's German tokeniser with our lemmatiser behind it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from threading import RLock
from typing import TYPE_CHECKING, NamedTuple

from hasteworte.german.lexicon import Lexicon
from hasteworte.german.spelling import strict_key

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

_PIECE = re.compile(r"\d+(?:[.,]\d+)+|\d+|[^\W\d_]+")
_PUNCTUATION_RUN = re.compile("(?<=[.,-])[.,-]")


class Token(NamedTuple):
    start: int  # in the cleaned text
    end: int
    text: str
    dotted: bool = False
    hyphen_before: bool = False
    comma_before: bool = False


class Tokeniser:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._lock = RLock()

    @cached_property
    def nlp(self) -> "Language":
        # Imported here, as it takes a second or more and a lone word does without it.
        import spacy
        from spacy.language import Language

        nlp = spacy.blank("de")
        name = f"hasteworte_lemmatiser_{id(self)}"
        Language.component(name, func=lambda doc: self._lemmatise(doc))
        nlp.add_pipe(name, name="lemmatiser")
        return nlp

    def _lemmatise(self, doc: "Doc") -> "Doc":
        for token in doc:
            forms = self._lexicon.forms(strict_key(token.text))
            token.lemma_ = forms[0].entry.lemma.lower() if forms else token.text
        return doc

    @contextmanager
    def parse(self, text: str) -> Iterator["Doc"]:
        """The document lives only inside the block: spaCy would keep every string for ever."""
        with self._lock, self.nlp.memory_zone():
            yield self.nlp(text)

    def tokens(self, text: str) -> list[Token]:
        word = text.strip()
        if word.isalpha():
            start = text.index(word)
            return [Token(start, start + len(word), word)]
        if not word:
            return []
        # Runs of punctuation mean nothing here, and take spaCy quadratic time.
        with self._lock, self.nlp.memory_zone():
            doc = self.nlp.make_doc(_PUNCTUATION_RUN.sub(" ", text))
            spans = [(token.idx, token.idx + len(token)) for token in doc]
        found: list[Token] = []
        for start, end in spans:
            # spaCy keeps "z.b." and "fußball-wm" whole; their pieces are compared one by one.
            for piece in _PIECE.finditer(text, start, end):
                gap = text[found[-1].end : piece.start()] if found else ""
                dotted = text[piece.end() : piece.end() + 1] == "."
                found.append(Token(*piece.span(), piece[0], dotted, gap == "-", "," in gap))
        return found
