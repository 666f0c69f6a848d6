"""Counts the syllables of the dictionary's pronunciations, and keeps what the rules miss."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping

from hasteworte.german.syllables import Count, by_rules

_VOWELS = "aeiouyæøœɐɑɒɔəɘɛɜɝɚɨɪɵʉʊʌʏɤɯ"
_GLIDE_MARK, _SYLLABIC_MARKS = "\u032f\u0311", "\u0329\u030d"
# Diphthongs are not always marked as such, least of all in English words.
_NUCLEUS = re.compile(
    f"(?:[aɔɛe]ɪ|[aɔoə]ʊ|ɔʏ|[{_VOWELS}])(?!\u0303?[{_GLIDE_MARK}])|[{_SYLLABIC_MARKS}]"
)
# An i that is spoken short before a vowel, and as a syllable by careful speakers: Familie.
_GLIDE = re.compile(f"(?<![{_VOWELS}ː])[iuyo][{_GLIDE_MARK}][ˈˌ]?(?=[{_VOWELS}])")
_WRITTEN_GLIDE = re.compile("[^aeiou]i[aeou]")  # the dictionary may give it as j
_WORD = re.compile("[A-ZÄÖÜa-zäöüé][a-zäöüßé]{2,}")


def spoken_syllables(pronunciation: str) -> Count:
    sounds = unicodedata.normalize("NFD", pronunciation)
    least = len(_NUCLEUS.findall(sounds))
    return least, least + len(_GLIDE.findall(sounds))


def syllable_exceptions(pronunciations: Mapping[str, str]) -> Iterator[tuple[str, bytes]]:
    counts: dict[str, set[int]] = defaultdict(set)
    for word, variants in pronunciations.items():
        if _WORD.fullmatch(word):
            spelling = word.lower()
            glides = _WRITTEN_GLIDE.search(spelling) and "j" not in spelling
            sounds = variants.replace("j", "i\u032f") if glides else variants
            usual, *others = map(spoken_syllables, sounds.split("|"))
            # The others are often another language's, or careless: gehen as "gehn".
            plain = usual == by_rules(spelling) and usual[0] == usual[1]
            counts[spelling].update(usual, *(() if plain else others))
    for spelling, found in counts.items():
        found.discard(0)
        if found and (count := (min(found), max(found))) != by_rules(spelling):
            yield spelling, bytes(count)
