"""Finds, among all the spellings that typos are corrected to, those a slip or two from a word."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from string import ascii_lowercase

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import OSA

from hasteworte.german import records

_LENGTHS = 64  # longer words are never corrected
_SLOTS = 524_269  # a prime

# A word's print has a bit for each letter that it holds, one for each that it holds twice, and
# twelve for its length, of which one flips with each letter more. A slip flips two at most.
_LETTER_BITS = [1 << (code - ord("a")) % 26 for code in range(256)]
_LENGTH_BITS = [((0xFFF << n % 24) >> 12 & 0xFFF) << 52 for n in range(_LENGTHS)]
_FLIPS = [np.uint8(2 * reach) for reach in range(3)]


class Neighbours:
    def __init__(self, spellings: Path, written: Iterable[str]) -> None:
        by_length: dict[int, list[bytes]] = defaultdict(list)
        for line in records.read_spellings(spellings):
            if line.isascii():
                by_length[line.index(b" ")].append(line.replace(b" ", b""))
            else:
                written = [*written, *line.decode().split()]
        for word in filter(str.isascii, written):
            by_length[len(word)].append(word.encode())
        texts = {n: b"".join(each) for n, each in by_length.items() if n < _LENGTHS}
        rows = [np.frombuffer(text, np.uint8).reshape(-1, n) for n, text in texts.items()]
        self._text = b"".join(texts.values()).decode()
        lengths = np.repeat(np.array(list(texts), np.uint8), [len(each) for each in rows])
        firsts = np.concatenate([each[:, 0] for each in rows])
        # By first letter and then by length, so that a word's neighbours lie side by side.
        places = firsts.astype(np.uint16) * _LENGTHS + lengths
        order = places.argsort(kind="stable")
        self._bounds = places[order].searchsorted(np.arange(129 * _LENGTHS)).tolist()
        self._prints = np.concatenate([_prints(each) for each in rows])[order]
        self._ends = lengths.cumsum(dtype=np.uint32)[order].data
        self._lengths = lengths[order].data
        # For the rest of a word, the letters that may stand before it.
        openers = np.zeros(_SLOTS, np.uint32)
        slots = np.concatenate([_slots(each[:, 1:]) for each in rows])
        np.bitwise_or.at(openers, slots, np.array(_LETTER_BITS, np.uint32)[firsts])
        self._openers = openers.data

    def within(self, word: str, reach: int, *, anagrams: bool = False) -> list[tuple[str, int]]:
        """Those with the same first letter, and their edit distances. Anagrams may be two away."""
        once = twice = 0
        for code in word.encode():
            twice |= once & (bit := _LETTER_BITS[code])
            once |= bit
        own = np.uint64(once | twice << 26 | _LENGTH_BITS[len(word)])
        place = ord(word[0]) * _LENGTHS + len(word)
        start, stop = self._bounds[place - reach], self._bounds[place + reach + 1]
        close = (np.bitwise_count(self._prints[start:stop] ^ own) <= _FLIPS[reach]).nonzero()[0]
        text, ends, lengths, found = self._text, self._ends, self._lengths, []
        for number in close.tolist():
            end = ends[start + number]
            distance = OSA.distance(word, meant := text[end - lengths[start + number] : end])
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
    once, twice = np.zeros((2, len(words)), np.uint64)
    for bits in np.array(_LETTER_BITS, np.uint64)[words.T]:
        twice |= once & bits
        once |= bits
    return np.asarray(once | twice << 26 | _LENGTH_BITS[words.shape[1]], np.uint64)


def _slots(words: NDArray[np.uint8]) -> NDArray[np.int64]:
    """Each word as a number, its first letter the lowest digit, modulo the slots."""
    weights = np.array([pow(256, n, _SLOTS) for n in range(words.shape[1])], np.int64)
    slots: NDArray[np.int64] = words @ weights % _SLOTS
    return slots
