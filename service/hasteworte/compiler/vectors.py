"""Word vectors, as evidence that two words are near in meaning."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import srsly
from numpy.typing import NDArray
from spacy.strings import StringStore

Vector = NDArray[np.int32]
# Vectors are rounded to integers of this length, so that every machine gets the same sums.
LENGTH = 1000


class Vectors:
    def __init__(self, folder: Path, words: Iterable[tuple[str, str]]) -> None:
        """Takes the vector of each (word, word class) from the spaCy model under `folder`."""
        found = next(folder.rglob("key2row"), None)
        if found is None:
            raise FileNotFoundError(f"no spaCy model under {folder}; run `make lexicon`")
        rows = srsly.read_msgpack(found)
        table = np.load(found.with_name("vectors"), mmap_mode="r")
        strings = StringStore()
        by_class: dict[str, dict[str, int]] = defaultdict(dict)
        for word, word_class in words:
            if (row := rows.get(strings[word])) is not None:
                by_class[word_class][word] = row
        self._vectors: dict[str, Vector] = {}
        for members in by_class.values():
            block = unit(np.asarray(table[list(members.values())], dtype=np.float64))
            # Without its class's mean, a verb is nearer to its noun than to other verbs.
            block = unit(block - block.sum(axis=0) / max(len(block), 2))
            self._vectors.update(zip(members, block, strict=True))

    def get(self, word: str) -> Vector | None:
        return self._vectors.get(word)

    def similarity(self, first: str, second: str) -> float | None:
        if first not in self._vectors or second not in self._vectors:
            return None
        return int(self._vectors[first] @ self._vectors[second]) / LENGTH**2


def unit(block: NDArray[np.float64]) -> Vector:
    lengths = np.maximum(np.sqrt((block * block).sum(axis=1, keepdims=True)), 1e-9)
    return np.asarray(np.rint(block / lengths * LENGTH), dtype=np.int32)
