"""The words that an unknown spelling may have been meant as."""

import re
from collections.abc import Iterator
from functools import cached_property, lru_cache
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

from rapidfuzz.distance import OSA

from hasteworte.german import weights
from hasteworte.german.lexicon import records
from hasteworte.german.lexicon.lexicon import Lexicon, open_trie
from hasteworte.german.neighbours import Neighbours
from hasteworte.german.spelling import sound, without_umlauts

_MAX_LENGTH = 45
# From these lengths on.
_TWO_LETTERS_FROM = 6
_LONG = 7
_TWO_SLIPS_FROM = 9
# Costs are on the scale of the joints': a factor of ten in likelihood is 1.
SOUNDS_ALIKE = 1.5
_SLIP = 3.0
_KEPT_WITHIN = 1.6
_COMMON = 4.5  # the rarity of a word that is used once in three million
LIKELY = 7.5  # no far-fetched parse is looked for beside a correction that costs so little
_UMLAUT = re.compile("([aou])e")


class Correction(NamedTuple):
    cost: float  # of the mistake and the word's rarity together
    key: str
    slip: float  # the cost of the mistake

    @property
    def is_everyday(self) -> bool:
        return self.slip <= _SLIP and self.cost - self.slip <= _COMMON


class Speller:
    def __init__(self, lexicon: Lexicon, models: Path) -> None:
        self._lexicon = lexicon
        self._spellings = models / records.SPELLINGS
        self._sounds = open_trie(models / records.SOUNDS)
        self.nearest = lru_cache(maxsize=256)(self._nearest)

    def corrections(self, word: str) -> list[Correction]:
        """The likeliest few, the best first."""
        nearest = self.nearest(word)
        if (nearest and nearest[0].cost <= LIKELY) or len(word) < _TWO_LETTERS_FROM:
            return nearest
        return self._search(word, 2, 1 + (len(word) >= _TWO_SLIPS_FROM))

    def of_part(self, text: str) -> list[Correction]:
        """For one slip in a part of a compound."""
        # Two letters even so, as an umlaut typed as another vowel is two of a key.
        return self.nearest(text) if len(text) < _TWO_LETTERS_FROM else self._search(text, 2, 1)

    def _nearest(self, word: str) -> list[Correction]:
        """Among those that sound the same or differ by a letter."""
        slips = int(len(word) > 3)
        return self._search(word, slips, slips)

    def rarity(self, meant: str) -> float:
        """What it costs that this is the word that was meant. 0 if it is no word."""
        forms = self._lexicon.forms(meant)
        if not forms:
            return 0
        lemma = forms[0].entry
        inflected = 0.8 * (len(lemma.lemma) < len(without_umlauts(meant)))
        return round(weights.rarity(lemma.zipf) + inflected + (not lemma.common), 1)

    def _search(self, word: str, reach: int, most_slips: int) -> list[Correction]:
        if not (3 <= len(word) <= _MAX_LENGTH and word.isascii() and word.isalpha()):
            return []
        spoken, tried, found = sound(word), {word}, []
        most = _SLIP * most_slips + SOUNDS_ALIKE * (most_slips < 2)
        # The commonest kind of slip first.
        for offers in (self._sounding_alike, self._near, self._with_other_start):
            for meant, slip in offers(word, spoken, reach):
                if meant not in tried and slip <= most:
                    if rarity := self.rarity(meant):
                        found.append(Correction(slip + rarity, meant, slip))
                tried.add(meant)
            found.sort()
            # A long word is seldom near two common ones by chance.
            if found and len(word) >= _LONG and found[0].is_everyday:
                break
        return [each for each in found[:6] if each.cost <= found[0].cost + _KEPT_WITHIN]

    def _sounding_alike(self, word: str, spoken: str, reach: int) -> Iterator[tuple[str, float]]:
        for record in self._sounds.get(spoken, ()):
            meant = records.unpack_link(spoken, record)[0]
            if (distance := OSA.distance(word, meant)) <= 1 + len(word) // 3:
                yield meant, SOUNDS_ALIKE + 0.4 * (distance - 1)

    def _near(self, word: str, spoken: str, reach: int) -> Iterator[tuple[str, float]]:
        if reach:
            anagrams = len(word) >= _TWO_LETTERS_FROM
            for meant, distance in self._neighbours.within(word, reach, anagrams=anagrams):
                yield meant, _slip_cost(word, spoken, meant, distance)

    def _with_other_start(self, word: str, spoken: str, reach: int) -> Iterator[tuple[str, float]]:
        """The first letter may be one too many, swapped, missing or wrong."""
        offers = [(word[1], word[2:]), (word[1], word[0] + word[2:])] if reach else []
        if len(word) > 4:
            offers += (ascii_lowercase, word), (ascii_lowercase, word[1:])
        for allowed, rest in offers:
            for meant in (first + rest for first in allowed):
                if self._lexicon.knows(meant) and meant in self._neighbours:
                    yield meant, _slip_cost(word, spoken, meant, 1)

    @cached_property
    def _neighbours(self) -> Neighbours:
        return Neighbours(self._spellings, self._lexicon.written_forms())


def _slip_cost(word: str, spoken: str, meant: str, distance: int) -> float:
    if without_umlauts(word) == without_umlauts(meant):
        return SOUNDS_ALIKE + 0.3
    if distance == 1:
        swapped = len(word) == len(meant) and sorted(word) == sorted(meant)
        return _SLIP - 0.7 * swapped - 0.4 * (len(meant) > len(word)) + 0.7 * (word[0] != meant[0])
    if sorted(word) == sorted(meant) and len(word) > 5:
        return _SLIP + 0.5  # one letter in the wrong place
    if OSA.distance(*(_UMLAUT.sub(lambda found: found[1].upper(), w) for w in (word, meant))) == 1:
        return _SLIP + 0.3  # an umlaut is one key
    if OSA.distance(spoken, sound(meant)) <= 1:
        return _SLIP + SOUNDS_ALIKE - 0.3
    return 2 * _SLIP
