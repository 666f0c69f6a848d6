"""What a noun is broadly about: its kinds (animal, food, tool, …) and its nearest topics."""

import struct
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from hasteworte.german.lexicon import records
from hasteworte.german.lexicon.lexicon import open_trie
from hasteworte.german.lexicon.rows import items, read_rows

TOPICS_A_WORD = 8
_TOPICS = struct.Struct(f"{TOPICS_A_WORD}H")


class BroadKind(NamedTuple):
    name: str
    labels: dict[str, str]  # by language
    neighbours: list[str]
    categories: list[str]
    defining_nouns: list[str]


class Meaning(NamedTuple):
    kinds: tuple[int, ...]  # places in the table of kinds, the likeliest first
    topics: tuple[int, ...]  # the nearest first; none for a word without a vector

    def pack(self) -> bytes:
        topics = _TOPICS.pack(*self.topics) if self.topics else b""
        return bytes([len(self.kinds), *self.kinds]) + topics

    @classmethod
    def unpack(cls, record: bytes) -> "Meaning":
        kinds, topics = record[1 : record[0] + 1], record[record[0] + 1 :]
        return cls(tuple(kinds), _TOPICS.unpack(topics) if topics else ())


def read_kinds(folder: Path) -> list[BroadKind]:
    columns = ("kind", "German", "English", "neighbours", "categories", "defining nouns")
    rows = list(read_rows(folder / "kinds.tsv", *columns))
    kinds = []
    for row in rows:
        name, german, english, *lists = row.cells
        kinds.append(BroadKind(name, {"de": german, "en": english}, *map(items, lists)))
        if unknown := set(kinds[-1].neighbours) - {other.cells[0] for other in rows}:
            raise row.error(f"{min(unknown)!r} is no kind")
    return kinds


class Meanings:
    def __init__(self, models: Path, tables: Path) -> None:
        self.kinds = read_kinds(tables)
        self._trie = open_trie(models / records.MEANINGS)
        self.of_key = lru_cache(maxsize=8_000)(self._read)

    def _read(self, lemma_key: str) -> Meaning | None:
        found = self._trie.get(lemma_key)
        return Meaning.unpack(found[0]) if found else None
