"""Finds, among all the spellings that typos are corrected to, those a slip or two from a word."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import OSA

from hasteworte.caching import Memo
from hasteworte.german import records

_MOST_OF_A_LENGTH = 40
_CACHED_BUCKETS = 2_000  # more than the lexicon has


class _Bucket(NamedTuple):
    """The spellings of one first letter and length."""

    text: str  # one after the other
    letters: NDArray[np.uint32]  # for each, a bit for every letter in it


class Neighbours:
    def __init__(self, spellings: Path, written: Iterable[str]) -> None:
        self._texts: dict[str, str] = defaultdict(str)
        with spellings.open(encoding="utf-8") as lines:
            self._texts.update((line[:3], "".join(line[4:].split())) for line in lines)
        for word in written:
            self._texts[records.bucket(word[0], len(word))] += word
        self._buckets = Memo(self._read_bucket, _CACHED_BUCKETS)

    def within(self, word: str, reach: int) -> Iterator[tuple[str, int]]:
        """Those with the same first letter, and their edit distances."""
        own = _letters(word, len(word))[0]
        for longer_by in range(-reach, reach + 1):
            length = len(word) + longer_by
            text, letters = self._buckets[word[0], length]
            # Each letter that only one of two words has takes an edit, and so does their length.
            possible = np.bitwise_count(own & ~letters) <= reach - max(longer_by, 0)
            possible &= np.bitwise_count(letters & ~own) <= reach + min(longer_by, 0)
            offers = [text[n * length : (n + 1) * length] for n in possible.nonzero()[0].tolist()]
            for meant, distance, _ in process.extract(
                word, offers, scorer=OSA.distance, score_cutoff=reach, limit=_MOST_OF_A_LENGTH
            ):
                yield meant, int(distance)

    def _read_bucket(self, name: tuple[str, int]) -> _Bucket:
        text = self._texts.get(records.bucket(*name), "")
        return _Bucket(text, _letters(text, name[1]))


def _letters(text: str, length: int) -> NDArray[np.uint32]:
    codes = np.frombuffer(text.encode("utf-32-le"), "<u4").reshape(-1, length)
    bits: NDArray[np.uint32] = np.bitwise_or.reduce(np.uint32(1) << (codes & 31), axis=1)
    return bits
