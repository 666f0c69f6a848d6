"""Whether two words rhyme."""

import re
from pathlib import Path

from hasteworte.german.lexicon import records
from hasteworte.german.lexicon.lexicon import open_trie
from hasteworte.german.spelling import sound

# From the last full vowel on: -aus, -ose, -andel.
_TAIL = re.compile("[aeiou]+[^aeiou]*(?:e[lnrmst]{0,2})?$")


class Rhymes:
    def __init__(self, models: Path) -> None:
        self._trie = open_trie(models / records.RHYMES)

    def rhyme(self, first: list[str], second: list[str]) -> bool | None:
        """Each word is its key, then that of its last part. None if spelling is all we have."""
        sounds = [self._rhymes_of(word) for word in (first, second)]
        if not sounds[0].isdisjoint(sounds[1]):
            return True
        tails = [match[0] if (match := _TAIL.search(sound(w[-1]))) else "" for w in (first, second)]
        # Fuß and Kuss do not rhyme, but some tables would let them pass.
        return None if tails[0] == tails[1] else False

    def _rhymes_of(self, keys: list[str]) -> set[bytes]:
        return {rhyme for word_key in keys for rhyme in self._trie.get(word_key, ())}
