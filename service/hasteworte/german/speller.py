"""The words that a spelling may have been meant as, by the slip's cost and the word's rarity."""

import re
from collections.abc import Iterator
from functools import cached_property, lru_cache
from math import inf
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

from rapidfuzz.distance import OSA

from hasteworte.german import mistakes, weights
from hasteworte.german.lexicon import entry, records
from hasteworte.german.lexicon.lexicon import Lexicon, open_trie
from hasteworte.german.neighbours import Neighbours
from hasteworte.german.slips import MAX_LENGTH, slip_cost
from hasteworte.german.spelling import key, sound, without_umlauts

_TWO_EDITS_FROM = 6  # letters


class Correction(NamedTuple):
    cost: float  # of the slip and the word's rarity together
    key: str
    slip: float


class Speller:
    def __init__(self, lexicon: Lexicon, models: Path) -> None:
        self._lexicon = lexicon
        self._spellings = models / records.SPELLINGS
        self._sounds = open_trie(models / records.SOUNDS)
        self.corrections = lru_cache(maxsize=256)(self._corrections)

    def _corrections(self, word: str, most: float = inf, part: bool = False) -> list[Correction]:
        """The best and its rivals, in order, by slips that cost no more than `most`.

        A `part` of a compound is searched less far, as many are tried.
        """
        if not (3 <= len(word) <= MAX_LENGTH and word.isascii() and word.isalpha()):
            return []
        offers = set(self._sounding_alike(word))
        if most > mistakes.SWAPPED and len(word) > 3:
            offers.update(self._neighbours.within(word, 1))
            offers.update(() if part else self._with_other_start(word))
        found = self._weighed(word, offers, most)
        if not part and most > mistakes.OTHER_LETTER and len(word) >= _TWO_EDITS_FROM:
            if not found or found[0].cost > weights.LIKELY:
                found = self._weighed(word, offers.union(self._neighbours.within(word, 2)), most)
        return found

    def is_in_use(self, word: str) -> bool:
        """Rules give a verb many forms that nobody writes."""
        return len(word) < 3 or word in self._with_sound(sound(word))

    def _weighed(self, word: str, offers: set[str], most: float) -> list[Correction]:
        found = []
        for meant in sorted(offers - {word}, key=lambda each: (OSA.distance(word, each), each)):
            slip = slip_cost(word, meant, most)
            if slip < inf and (cost := round(slip + self._rarity(meant), 1)) < inf:
                found.append(Correction(cost, meant, slip))
                most = min(most, round(cost + weights.RIVAL - weights.rarity(inf), 1))
        found.sort()
        return [each for each in found if each.cost <= found[0].cost + weights.RIVAL]

    def _rarity(self, meant: str) -> float:
        forms = self._lexicon.forms(meant)
        if not forms or meant in self._lexicon.tables.obscure:
            return inf
        lemma = forms[0].entry
        inflected = without_umlauts(key(lemma.lemma)) != without_umlauts(meant)
        cost = weights.rarity(lemma.zipf) + weights.MEANT_INFLECTED * inflected
        cost += weights.MEANT_CONJUGATED * (inflected and entry.VERB in lemma.classes)
        return cost + weights.MEANT_NAME * (not lemma.common)

    def _sounding_alike(self, word: str) -> Iterator[str]:
        restored = word
        for written, spelled in mistakes.RESTORED:
            restored = re.sub(written, spelled, restored)
        spoken = sound(word)
        near = {
            spoken[:place] + other + spoken[place + 1 :]
            for place, letter in enumerate(spoken)
            for other in mistakes.NEAR_SOUNDS.get(letter, ())
        }
        for each in {spoken, sound(restored), *near}:
            yield from self._with_sound(each)

    def _with_sound(self, spoken: str) -> list[str]:
        return [records.unpack_pointer(spoken, each)[0] for each in self._sounds.get(spoken, ())]

    def _with_other_start(self, word: str) -> Iterator[str]:
        """The first letter may be one too many, swapped, missing or wrong."""
        offers = [word[1:], word[1] + word[0] + word[2:]]
        offers += (first + rest for first in ascii_lowercase for rest in (word, word[1:]))
        return (each for each in offers if self._lexicon.knows(each) and each in self._neighbours)

    @cached_property
    def _neighbours(self) -> Neighbours:
        return Neighbours(self._spellings, self._lexicon.written_forms())
