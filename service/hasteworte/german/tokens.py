"""Cleaned text to words, by spaCy's German tokeniser."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from threading import RLock
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

_PIECE = re.compile(r"\d+(?:[.,]\d+)+|\d+|[^\W\d_]+")
_NEEDS_SPACY = re.compile(r"[\d.-]")
_PUNCTUATION_RUN = re.compile("(?<=[.,-])[.,-]")


class Token(NamedTuple):
    start: int  # in the cleaned text
    end: int
    text: str
    dotted: bool = False
    hyphen_before: bool = False
    comma_before: bool = False


class Tokeniser:
    def __init__(self) -> None:
        self._lock = RLock()
        self._in_batch = False

    @cached_property
    def nlp(self) -> "Language":
        # Imported here, as it takes a second or more and a lone word does without it.
        from spacy.lang.de import German

        return German()

    @contextmanager
    def batch(self) -> Iterator[None]:
        """spaCy would keep every string for ever; it forgets them when the outermost batch ends."""
        with self._lock:
            if self._in_batch:
                yield
                return
            self._in_batch = True
            try:
                with self.nlp.memory_zone():
                    yield
            finally:
                self._in_batch = False

    @contextmanager
    def document(self, words: list[str]) -> Iterator["Doc"]:
        from spacy.tokens import Doc

        with self.batch():
            yield Doc(self.nlp.vocab, words)

    def tokens(self, text: str) -> list[Token]:
        if text.isalpha():
            return [Token(0, len(text), text)]
        spans = [(0, len(text))]
        # Runs of letters are tokens already. Runs of punctuation take spaCy quadratic time.
        if _NEEDS_SPACY.search(text):
            with self.batch():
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
