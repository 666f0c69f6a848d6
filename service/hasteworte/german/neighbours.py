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

    def within(self, word: str, edits: int) -> Iterator[str]:
        """Those with the same first letter."""
        for length in range(len(word) - edits, len(word) + edits + 1):
            shelf = self._shelves.get((word[0], length), "").split()
            near = process.extract(word, shelf, scorer=OSA.distance, score_cutoff=edits, limit=None)
            yield from (meant for meant, _, _ in near if meant.isascii())
