"""Finds, among all the spellings that typos are corrected to, those a slip or two from a word."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

from rapidfuzz import process
from rapidfuzz.distance import OSA

from hasteworte.german.lexicon import records


class Neighbours:
    def __init__(self, spellings: Path, written: Iterable[str]) -> None:
        # By first letter and length. As separate strings they would take six times the memory.
        self._shelves: dict[tuple[str, int], str] = defaultdict(str)
        for line in chain(map(bytes.decode, records.read_spellings(spellings)), written):
            if words := line.strip():
                self._shelves[words[0], len(words.partition(" ")[0])] += f" {words}"

    def __contains__(self, word: str) -> bool:
        return f" {word}" in self._shelves.get((word[0], len(word)), "")

    def within(self, word: str, reach: int, *, anagrams: bool = False) -> Iterator[tuple[str, int]]:
        """Those with the same first letter, and their edit distances. Anagrams may be two away."""
        for length in range(len(word) - reach, len(word) + reach + 1):
            shelf = self._shelves.get((word[0], length), "").split()
            most = 2 if anagrams and length == len(word) else reach
            near = process.extract(word, shelf, scorer=OSA.distance, score_cutoff=most, limit=None)
            for meant, distance, _ in near:
                if meant.isascii() and (distance <= reach or sorted(word) == sorted(meant)):
                    yield meant, int(distance)
