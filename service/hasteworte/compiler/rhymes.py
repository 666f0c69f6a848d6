"""Sorts forms into rhymes, by their sound from the last stressed vowel on."""

import re
from collections import Counter
from collections.abc import Iterator

from hasteworte.compiler.lemmas import is_word
from hasteworte.compiler.source_data import Sources
from hasteworte.german.spelling import key

_FROM_VOWEL = re.compile("[aeiouyɛɪɔʊʏøœɑæ].*")
_NOISE = re.compile("[\u0300-\u036fʔ‿ .]|ə(?=[nlm])")
# What German verse counts as one sound.
_SAME = (("ɛː", "eː"), ("ɐ", "ʁ"), ("r", "ʁ"), ("ʀ", "ʁ"))


def rhymes(sources: Sources) -> Iterator[tuple[str, bytes]]:
    found = {
        (key(word), _rhyme(sound))
        for word, sounds in sources.pronunciations.items()
        if is_word(word) and key(word) in sources.frequency
        for sound in sounds.split("|")
    }
    sizes = Counter(rhyme for _, rhyme in found if rhyme)
    ranked = sorted((rhyme for rhyme in sizes if sizes[rhyme] > 1), key=lambda r: (-sizes[r], r))
    numbers = {rhyme: number for number, rhyme in enumerate(ranked)}
    for word, rhyme in found:
        if rhyme in numbers:
            yield word, str(numbers[rhyme]).encode()


def _rhyme(sound: str) -> str:
    match = _FROM_VOWEL.search(_NOISE.sub("", re.split("[ˈˌ]", sound)[-1]))
    rhyme = match[0] if match else ""
    for pattern, same in _SAME:
        rhyme = rhyme.replace(pattern, same)
    return re.sub("(?<=[kɡ])ŋ$", "n", rhyme)
