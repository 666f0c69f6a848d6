"""Finds, among all the spellings that typos are corrected to, those a slip or two from a word."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate, chain
from pathlib import Path
from string import ascii_lowercase

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import OSA

from hasteworte.german.lexicon import records

_LENGTHS = 64  # longer words are never corrected
_SLOTS = 524_269  # a prime

# A word's print has a bit for each letter that it holds, one for each that it holds twice, and
# twelve for its length, of which one flips with each letter more. A slip flips two at most.
_LETTER_BITS = [1 << (code - ord("a")) % 26 for code in range(256)]
_LENGTH_BITS = [((0xFFF << n % 24) >> 12 & 0xFFF) << 52 for n in range(_LENGTHS)]
_BITS = np.array(_LETTER_BITS, np.uint32)
_WEIGHTS = np.array([pow(256, n, _SLOTS) for n in range(_LENGTHS)], np.int64)
_FLIPS = [np.uint8(2 * reach) for reach in range(3)]


class Neighbours:
    def __init__(self, spellings: Path, written: Iterable[str]) -> None:
        # By first letter and then by length, so that a word's neighbours lie side by side.
        buckets: dict[int, bytes] = defaultdict(bytes)
        for line in chain(records.read_spellings(spellings), map(str.encode, written)):
            if not line.isascii():
                line = b" ".join(word for word in line.split() if word.isascii())
            if 0 < (length := len(line.partition(b" ")[0])) < _LENGTHS:
                buckets[line[0] * _LENGTHS + length] += line.replace(b" ", b"")
        self._texts = [buckets.pop(place, b"").decode() for place in range(129 * _LENGTHS)]
        counts = (len(text) // (place % _LENGTHS or 1) for place, text in enumerate(self._texts))
        self._bounds = list(accumulate(counts, initial=0))
        self._prints = np.empty(self._bounds[-1], np.uint64)
        # For the rest of a word, the letters that may stand before it.
        openers = np.zeros(_SLOTS, np.uint32)
        for place, text in enumerate(self._texts):
            if text:
                rows = np.frombuffer(text.encode(), np.uint8).reshape(-1, place % _LENGTHS)
                self._prints[self._bounds[place] : self._bounds[place + 1]] = _prints(rows)
                openers[_slots(rows[:, 1:])] |= _LETTER_BITS[place // _LENGTHS]
        self._openers = openers.data

    def within(self, word: str, reach: int, *, anagrams: bool = False) -> list[tuple[str, int]]:
        """Those with the same first letter, and their edit distances. Anagrams may be two away."""
        once = twice = 0
        for code in word.encode():
            twice |= once & (bit := _LETTER_BITS[code])
            once |= bit
        own = once | twice << 26 | _LENGTH_BITS[len(word)]
        place = ord(word[0]) * _LENGTHS + len(word)
        start, stop = self._bounds[place - reach], self._bounds[place + reach + 1]
        close = (np.bitwise_count(self._prints[start:stop] ^ own) <= _FLIPS[reach]).nonzero()[0]
        place, bounds, found = place - reach, self._bounds, []
        for number in close.tolist():
            while start + number >= bounds[place + 1]:
                place += 1
            length = place % _LENGTHS
            at = (start + number - bounds[place]) * length
            distance = OSA.distance(word, meant := self._texts[place][at : at + length])
            if distance <= reach or (distance == 2 and anagrams and sorted(word) == sorted(meant)):
                found.append((meant, distance))
        return found

    def before(self, rest: str) -> str:
        """The letters that make a spelling of `rest`, and by chance some that do not."""
        return _letters(self._openers[int.from_bytes(rest.encode(), "little") % _SLOTS])


@lru_cache(maxsize=2_000)
def _letters(bits: int) -> str:
    return "".join(letter for n, letter in enumerate(ascii_lowercase) if bits >> n & 1)


def _prints(words: NDArray[np.uint8]) -> NDArray[np.uint64]:
    bits = _BITS[words]
    seen = np.bitwise_or.accumulate(bits, axis=1)
    twice = np.bitwise_or.reduce(bits[:, 1:] & seen[:, :-1], axis=1).astype(np.uint64)
    return np.asarray(twice << 26 | seen[:, -1] | _LENGTH_BITS[words.shape[1]], np.uint64)


def _slots(words: NDArray[np.uint8]) -> NDArray[np.int64]:
    """Each word as a number, its first letter the lowest digit, modulo the slots."""
    slots: NDArray[np.int64] = words @ _WEIGHTS[: words.shape[1]] % _SLOTS
    return slots
