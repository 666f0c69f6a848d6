"""The readings of everyday words, worked out in advance: several times as fast to look up.

Like the outlines, they count only under the stamp with which they were stored. The file is a trie
from a strict key to its readings, as deflated JSON.
"""

import zlib
from collections.abc import Mapping
from pathlib import Path

import marisa_trie
from pydantic import TypeAdapter

from hasteworte.german.lexicon.lexicon import open_trie
from hasteworte.german.words import Parses as Readings

FILE = "readings.dat"
_STAMP_KEY = "#"  # no word's
_WINDOW = -10  # 1 KB, and no header
_JSON = TypeAdapter(Readings)


class StoredReadings:
    def __init__(self, models: Path, stamp: str) -> None:
        path = models / FILE
        trie = open_trie(path) if path.exists() else marisa_trie.BytesTrie()
        self._trie = trie if trie.get(_STAMP_KEY) == [stamp.encode()] else marisa_trie.BytesTrie()

    def get(self, strict: str) -> Readings:
        """Nothing for a word that is not stored."""
        if not (strict.isalpha() and (records := self._trie.get(strict))):
            return ()
        text = zlib.decompressobj(_WINDOW, _primer(strict)).decompress(records[0])
        readings: Readings = _JSON.validator.validate_json(text)
        return readings


def store_readings(models: Path, stamp: str, words: Mapping[str, Readings]) -> None:
    records = [(_STAMP_KEY, stamp.encode())]
    for strict, readings in words.items():
        packer = zlib.compressobj(9, wbits=_WINDOW, zdict=_primer(strict))
        records.append((strict, packer.compress(_JSON.dump_json(readings)) + packer.flush()))
    # A new file: a running service keeps the one that it has mapped.
    marisa_trie.BytesTrie(records).save(str(new := models / f"{FILE}.new"))
    new.replace(models / FILE)


def _primer(word: str) -> bytes:
    """What a word's record probably looks like. Only the difference is stored, a seventh of it."""
    lemma = word.capitalize()
    return (
        '"particle",false,false,false],[0,2,"ver","ver",["ver"],1,0,"prefix",false,false,false],'
        '[3,"V",true,false,false,false,false,false,false,[]],'
        f'["{word}",[[0,{len(word)},"{lemma}","{lemma}",["{word}"],1,0,"word",false,false,false]],'
        f'"{word}","N",true,false,false,false,false,false,true,[]]]'
    ).encode()
