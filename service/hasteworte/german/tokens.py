"""Cleaned text to tokens, by spaCy's tokeniser. Answers and tasks all pass through it."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from threading import Lock
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from spacy.tokenizer import Tokenizer
    from spacy.tokens import Doc

# Dots and commas part words, but not the digits of 2,5. Digits part from letters: 3 in 3er.
_INFIX = re.compile(r"[.,-]{2,}|-|(?<!\d)[.,]|[.,](?!\d)|(?<=\d)(?=[^\W\d])|(?<=[^\W\d])(?=\d)")
_PREFIX = re.compile("^[.,-]+")


class Token(NamedTuple):
    start: int  # in the cleaned text
    end: int
    text: str
    dotted: bool = False
    hyphen_before: bool = False
    comma_before: bool = False


class Tokeniser:
    def __init__(self, short_forms: Iterable[str]) -> None:
        # The exceptions: a short form with a digit in it, such as 3D or F1, is one word.
        self._whole = [each for each in short_forms if not each.isalpha()]
        self._lock = Lock()

    @cached_property
    def spacy(self) -> "Tokenizer":
        # Imported here, as it takes a second and a lone word does without it.
        from spacy.tokenizer import Tokenizer
        from spacy.vocab import Vocab

        special_cases = {text: [{"ORTH": text}] for text in self._whole}
        return Tokenizer(Vocab(), special_cases, _PREFIX.search, infix_finditer=_INFIX.finditer)

    @contextmanager
    def document(self, text: str) -> Iterator["Doc"]:
        """spaCy would keep every string for ever; it forgets these when the block ends."""
        with self._lock, self.spacy.vocab.memory_zone():
            yield self.spacy(text)

    def tokens(self, text: str) -> list[Token]:
        if not text:
            return []
        if text.isalpha():
            return [Token(0, len(text), text)]
        with self.document(text) as document:
            words = [(each.idx, each.text) for each in document if each.text[0] not in " .,-"]
        found: list[Token] = []
        for start, word in words:
            gap, end = text[found[-1].end : start] if found else "", start + len(word)
            found.append(Token(start, end, word, text.startswith(".", end), gap == "-", "," in gap))
        return found
