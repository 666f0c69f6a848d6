"""The words that an unknown spelling may have been meant as."""

from functools import cached_property
from pathlib import Path
from string import ascii_lowercase
from typing import TYPE_CHECKING, NamedTuple

from rapidfuzz.distance import OSA

from hasteworte.german import records
from hasteworte.german.lexicon import Lexicon, open_trie
from hasteworte.german.spelling import sound, without_umlauts

if TYPE_CHECKING:
    from hasteworte.german.neighbours import Neighbours

_MAX_LENGTH = 45
_TWO_SLIPS_FROM = 9  # letters
# Costs are on the scale of the joints': a factor of ten in likelihood is 1.
SOUNDS_ALIKE = 1.5
_SLIP = 3.0
_KEPT_WITHIN = 1.6


class Correction(NamedTuple):
    key: str
    slip: float  # the cost of the mistake
    cost: float  # and of the word's rarity with it


class Speller:
    def __init__(self, lexicon: Lexicon, models: Path) -> None:
        self._lexicon = lexicon
        self._spellings = models / records.SPELLINGS
        self._sounds = open_trie(models / records.SOUNDS)

    def corrections(self, word: str, *, max_slips: int = 2) -> list[Correction]:
        """The likeliest few, the best first."""
        if not (3 <= len(word) <= _MAX_LENGTH and word.isascii() and word.isalpha()):
            return []
        spoken = sound(word)
        slips = {
            meant: SOUNDS_ALIKE + 0.4 * (distance - 1)
            for record in self._sounds.get(spoken, ())
            if (distance := OSA.distance(word, meant := records.unpack_link(spoken, record)[0]))
            <= 1 + len(word) // 3
        }
        limit = min(max_slips, 1 + (len(word) >= _TWO_SLIPS_FROM)) if len(word) > 3 else 0
        for meant, distance in self._near(word, limit):
            slips.setdefault(meant, _slip_cost(word, spoken, meant, distance))
        found = []
        for meant, slip in slips.items():
            forms = self._lexicon.forms(meant)
            if forms and meant != word and slip <= _SLIP * limit + SOUNDS_ALIKE * (limit < 2):
                lemma = forms[0].entry
                inflected = 0.8 * (len(lemma.lemma) < len(without_umlauts(meant)))
                rarity = 7 - min(lemma.zipf, 5) + inflected + (not lemma.common)
                found.append(Correction(meant, slip, slip + rarity))
        found.sort(key=lambda correction: (correction.cost, correction.key))
        return [each for each in found[:6] if each.cost <= found[0].cost + _KEPT_WITHIN]

    def _near(self, word: str, limit: int) -> list[tuple[str, int]]:
        if not limit:
            return []
        # One more than the limit, as an umlaut typed as another vowel is two letters of a key.
        reach = min(limit + (len(word) > 5), 2)
        near = list(self.neighbours.within(word, reach))
        # Those keep the first letter, so slips in that one are tried one by one.
        starts = {word[1:], word[1] + word[0] + word[2:]}
        if len(word) > 4:
            starts |= {letter + rest for letter in ascii_lowercase for rest in (word, word[1:])}
        return near + [(meant, 1) for meant in sorted(starts) if self._lexicon.knows(meant)]

    @cached_property
    def neighbours(self) -> "Neighbours":
        # Imported here, as numpy takes a while and known words do without it.
        from hasteworte.german.neighbours import Neighbours

        return Neighbours(self._spellings, self._lexicon.written_forms())


def _slip_cost(word: str, spoken: str, meant: str, distance: int) -> float:
    if without_umlauts(word) == without_umlauts(meant):
        return SOUNDS_ALIKE + 0.3
    if distance == 1:
        swapped = sorted(word) == sorted(meant)
        return _SLIP - 0.7 * swapped - 0.4 * (len(meant) > len(word)) + 0.7 * (word[0] != meant[0])
    if sorted(word) == sorted(meant) and len(word) > 5:
        return _SLIP + 0.5  # one letter in the wrong place
    if OSA.distance(spoken, sound(meant)) <= 1:
        return _SLIP + SOUNDS_ALIKE - 0.3
    return 2 * _SLIP
