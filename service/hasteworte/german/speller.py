"""The words that a spelling may have been meant as, by the slip's cost and the word's rarity."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from math import inf
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

from hasteworte.german import mistakes, weights
from hasteworte.german.inflection import verb_stem
from hasteworte.german.lexicon import entry, records
from hasteworte.german.lexicon.entry import Entry
from hasteworte.german.lexicon.lexicon import Lexicon, open_trie
from hasteworte.german.neighbours import Neighbours
from hasteworte.german.slips import MAX_LENGTH, slip_cost
from hasteworte.german.spelling import key, loosen, sound, without_umlauts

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

    def _corrections(self, word: str, most: float = inf) -> list[Correction]:
        """The best and its rivals, in order, by slips that cost no more than `most`."""
        if not (3 <= len(word) <= MAX_LENGTH and word.isascii() and word.isalpha()):
            return []
        offers = set(self._sounding_alike(word))
        if most > mistakes.AUDIBLE and len(word) > 3:
            offers.update(self._neighbours.within(word, 1), self._with_other_start(word))
        found = self._weighed(word, offers, most)
        if most > mistakes.AUDIBLE and len(word) >= _TWO_EDITS_FROM:
            if not found or found[0].cost > weights.LIKELY:
                found = self._weighed(word, offers.union(self._neighbours.within(word, 2)), most)
        return found

    def leeway(self, strict: str) -> float:
        """Of a spelling that the lexicon has: the more surely it is meant, the less."""
        return min(self._leeway(strict, form.entry) for form in self._lexicon.forms(strict))

    def standing(self, strict: str) -> float:
        """The zipf of a spelling that is no ordinary word, less what else speaks against it."""
        lemmas = [form.entry for form in self._lexicon.forms(strict)]
        for each in lemmas:
            ordinary = each.common and self._leeway(strict, each) < weights.LEEWAY_OF_OBSCURE
            if ordinary or (each.lemma in self._lexicon.tables.words and not each.common):
                return inf
        zipf = max(min(e.zipf, weights.OBSCURE_ZIPF) if e.common else e.zipf for e in lemmas)
        if zipf >= weights.FREQUENT_NAME_ZIPF:
            return inf
        name = any(not each.common and each.classes != entry.ATTESTED for each in lemmas)
        return zipf - weights.NO_NAME * (not name) - weights.PER_LETTER * max(len(strict) - 4, 0)

    def _leeway(self, strict: str, lemma: Entry) -> float:
        word, lemma_key = loosen(strict), key(lemma.lemma)
        if strict in self._lexicon.tables.obscure or self._lexicon.is_obscure(lemma):
            return weights.LEEWAY_OF_OBSCURE
        if not lemma.common:
            if lemma.lemma in self._lexicon.tables.words or lemma.lemma.isupper():
                return 0
            if lemma.zipf < weights.RARE_NAME_ZIPF:
                return weights.LEEWAY_OF_OBSCURE
            familiar = lemma.zipf >= weights.FAMILIAR_NAME_ZIPF and lemma.classes != entry.ATTESTED
        elif word == lemma_key or lemma.lemma[0].isupper():
            # Someone has used a compound if it has a count at all: Radschlag is not Ratschlag.
            familiar = lemma.zipf >= weights.FAMILIAR_ZIPF or bool(lemma.zipf and lemma.pieces[1:])
        elif not self._is_in_use(word) or _is_archaic(word, lemma):
            return weights.LEEWAY_OF_OBSCURE
        else:
            # Nobody answers with a bare stem or a present participle: bet, wahrend.
            odd = entry.VERB in lemma.classes and word in (verb_stem(lemma_key), lemma_key + "d")
            familiar = lemma.zipf >= weights.FAMILIAR_VERB_ZIPF and not odd
        return 0 if familiar else weights.LEEWAY_OF_RARE

    def _is_in_use(self, word: str) -> bool:
        """Rules give a verb many forms that nobody writes."""
        return len(word) < 3 or word in self._with_sound(sound(word))

    def _weighed(self, word: str, offers: Iterable[str], most: float) -> list[Correction]:
        found = [
            Correction(round(slip + rarity, 1), meant, slip)
            for meant in offers
            if meant != word
            and (slip := slip_cost(word, meant, most)) < inf
            and (rarity := self._rarity(meant)) < inf
        ]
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
        for spoken in {sound(word), sound(restored)}:
            yield from self._with_sound(spoken)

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


def _is_archaic(word: str, lemma: Entry) -> bool:
    """A subjunctive such as packet or ballest."""
    stem = key(lemma.lemma).removesuffix("en")
    if entry.VERB not in lemma.classes or word not in (stem + "et", stem + "est"):
        return False
    return stem[-1] not in "dtmn"
