"""The outlines of common words, worked out in advance: most words then need no analysis at all.

They are what the analysis gave when they were stored, so they count only as long as the lexicon,
the tables and the code of this package are the same as then.

The file is a hash table, as a look-up in a trie takes three times as long: a stamp, the offsets of
the buckets, and a line for each word, with its key, rarity, stem, scraps and marks.
"""

import mmap
import sys
from array import array
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import accumulate
from os.path import commonprefix
from pathlib import Path
from zlib import crc32

from hasteworte.errors import DataError
from hasteworte.german.answer import FIRST_MARK, MARKS, Answer, Outline, mark
from hasteworte.german.inflection import unknown_stems
from hasteworte.german.spelling import loosen, plain_key, strict_key

FILE = "outlines.dat"
_STAMP_BYTES = 32
_BUCKETS = 1 << 16
_TABLE_BYTES = 4 * (_BUCKETS + 1)
_LINES_FROM = _STAMP_BYTES + _TABLE_BYTES
_ZERO = ord(" ")  # a small number is written as one character


class Outlines:
    def __init__(self, models: Path, stamp: str) -> None:
        self._data: bytes | mmap.mmap = b""
        self._offsets = array("I", bytes(_TABLE_BYTES))
        path = models / FILE
        with suppress(FileNotFoundError), path.open("rb") as file:
            if file.read(_STAMP_BYTES) == _header(stamp):
                self._offsets = array("I", file.read(_TABLE_BYTES).ljust(_TABLE_BYTES))
                self._data = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        self.current = bool(self._data)
        if self._offsets[-1] != len(self._data):
            raise DataError(path, None, "is damaged; restore models/")

    def rarity(self, word_key: str) -> float:
        """As the speller would work it out; 0 unless the word is usually read as it is spelled."""
        facts = self._facts(word_key)
        return (facts[0] - _ZERO) / 10 if facts else 0

    def of_slip(self, text: str, word_key: str, meant: list[str]) -> Outline | None:
        """That of a mere slip for these words. It may have more marks than the analysis."""
        first, *others = map(self._facts, meant)
        if not (first and first[0] > _ZERO and all(others)):
            return None
        outline = _unpack(text, meant[0], first)
        outline.key, outline.unknown = word_key, True
        outline.marks += "".join(map(mark, [word_key, *meant[1:], *unknown_stems(word_key)]))
        for facts in others:
            outline.marks += facts.rpartition(b"|")[2].decode()
        return outline

    def get(self, text: str) -> Outline | None:
        """That of a text which is one stored word and nothing else."""
        strict = plain_key(text)
        facts = self._facts(strict)
        return _unpack(text, loosen(strict), facts) if facts else None

    def keys_apart_from(self, marks: str, texts: Iterable[str]) -> list[str]:
        """The key of each stored word that has no scraps and none of these marks; else nothing.

        Nearly every word of a request ends here, so `_facts` and `mark` are written out.
        """
        data, offsets, keys = self._data, self._offsets, []
        shares_none, numbers = frozenset(marks).isdisjoint, {ord(m) - FIRST_MARK for m in marks}
        for text in texts:
            strict = text.lower() if text.isascii() and text.isalpha() else plain_key(text)
            code = crc32(raw := strict.encode())
            bucket = code % _BUCKETS
            line = data[offsets[bucket] : offsets[bucket + 1]].partition(b"\n%b\t" % raw)[2]
            _, no_scraps, theirs = line.partition(b"\n")[0].partition(b"||")
            apart = no_scraps and code % MARKS not in numbers and shares_none(theirs.decode())
            keys.append(strict if apart and strict.isascii() else "")
        return keys

    def _facts(self, strict: str) -> bytes:
        bucket = crc32(raw := strict.encode()) % _BUCKETS
        lines = self._data[self._offsets[bucket] : self._offsets[bucket + 1]]
        return lines.partition(b"\n%b\t" % raw)[2].partition(b"\n")[0]


def _unpack(text: str, whole: str, facts: bytes) -> Outline:
    stem, scraps, marks = facts[2:].decode().split("|")
    stem = whole[: facts[1] - _ZERO] + stem
    return Outline(text, whole, mark(whole) + marks, text, stem, tuple(scraps.split()))


def store_outlines(
    models: Path, stamp: str, answers: Iterable[Answer], rarity: Callable[[str], float]
) -> int:
    """Returns how many of them were plain enough to store."""
    lines = {
        strict_key(each.text): _facts_of(each, rarity)
        for each in answers
        if plain_key(each.text) and not (each.cut_off or each.unknown or each.guessed)
    }
    buckets = [b""] * _BUCKETS
    for strict, facts in sorted(lines.items()):
        buckets[crc32(strict.encode()) % _BUCKETS] += f"\n{strict}\t{facts}".encode()
    offsets = array("I", accumulate(map(len, buckets), initial=_LINES_FROM))
    # A new file: a running service keeps the one that it has mapped.
    (new := models / f"{FILE}.new").write_bytes(
        b"".join([_header(stamp), offsets.tobytes(), *buckets])
    )
    new.replace(models / FILE)
    return len(lines)


def _facts_of(answer: Answer, rarity: Callable[[str], float]) -> str:
    usual = answer.words[0].parses[0]
    tenths = 0 if usual.minor or usual.abbreviation else round(10 * rarity(strict_key(answer.text)))
    shared = len(commonprefix([answer.key, answer.stem]))
    stem = chr(_ZERO + shared) + answer.stem[shared:]
    marks = "".join(sorted(map(mark, answer.traces - {answer.key})))
    return f"{chr(_ZERO + tenths)}{stem}|{' '.join(answer.scraps)}|{marks}"


def _header(stamp: str) -> bytes:
    return f"{stamp} {sys.byteorder}".ljust(_STAMP_BYTES).encode()
