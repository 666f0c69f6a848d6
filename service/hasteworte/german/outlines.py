"""The outlines of common words, worked out in advance: most words then need no analysis at all.

They are what the analysis gave when they were stored, so they count only as long as the lexicon,
the tables and the code of this package are the same as then.
"""

import mmap
import re
import struct
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

import marisa_trie

from hasteworte.errors import DataError
from hasteworte.german.answer import Outline
from hasteworte.german.spelling import loosen, strict_key
from hasteworte.german.versions import analysis_version

FOLDER = "outlines"
_WORDS = "words.marisa"  # numbers the strict keys
_FACTS = "facts.marisa"  # numbers the stems, scraps and traces, which a word's forms share
_NUMBERS = "numbers.dat"  # for each word's number, that of its facts
_STAMP = "stamp.txt"
_GERMAN_WORD = re.compile("[A-Za-zäöüÄÖÜß]+")
_NUMBER = struct.Struct("<I")


class Outlines:
    def __init__(self, models: Path, tables: Path) -> None:
        folder = models / FOLDER
        stamp = folder / _STAMP
        version = analysis_version(models, tables).encode()
        self.current = stamp.is_file() and stamp.read_bytes().strip() == version
        self._words, self._facts = marisa_trie.Trie(), marisa_trie.Trie()
        self.get = lru_cache(maxsize=25_000)(self._read)
        if self.current:
            try:
                self._words.mmap(str(folder / _WORDS))
                self._facts.mmap(str(folder / _FACTS))
                with (folder / _NUMBERS).open("rb") as file:
                    self._numbers = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            except (RuntimeError, OSError, ValueError):
                raise DataError(folder, None, "is damaged; restore models/") from None

    def _read(self, text: str) -> Outline | None:
        """That of a text which is one stored word and nothing else."""
        if text.isascii():
            strict = whole = text.lower()
        elif _GERMAN_WORD.fullmatch(text):
            whole = loosen(strict := strict_key(text))
        else:
            return None
        number = self._words.get(strict) if self.current and text.isalpha() else None
        if number is None:
            return None
        facts = self._facts.restore_key(_NUMBER.unpack_from(self._numbers, 4 * number)[0])
        stem, scraps, traces = facts.split(",")
        return Outline(
            text, whole, frozenset((whole + traces).split()), text, stem, tuple(scraps.split())
        )


def store_outlines(models: Path, tables: Path, outlines: Iterable[Outline]) -> int:
    """Returns how many of them were plain enough to store."""
    facts = {
        strict_key(each.text): ",".join(
            [each.stem, " ".join(each.scraps), " ".join(["", *sorted(each.traces - {each.key})])]
        )
        for each in outlines
        if not (each.cut_off or each.unknown or each.guessed)
        and all(name.isalnum() for name in each.traces)
    }
    words, texts = marisa_trie.Trie(sorted(facts)), marisa_trie.Trie(sorted(set(facts.values())))
    numbers = (texts[facts[words.restore_key(number)]] for number in range(len(words)))
    folder = models / FOLDER
    folder.mkdir(exist_ok=True)
    # Each is a new file: a running service keeps those that it has mapped.
    for name in (_STAMP, _WORDS, _FACTS, _NUMBERS):
        (folder / name).unlink(missing_ok=True)
    words.save(str(folder / _WORDS))
    texts.save(str(folder / _FACTS))
    (folder / _NUMBERS).write_bytes(b"".join(map(_NUMBER.pack, numbers)))
    (folder / _STAMP).write_bytes(f"{analysis_version(models, tables)}\n".encode())
    return len(words)
