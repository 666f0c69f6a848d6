"""How surely a spelling that the lexicon has was meant as it stands: Hand was, Hunt hardly."""

from math import inf
from typing import NamedTuple

from hasteworte.german import weights
from hasteworte.german.inflection import verb_stem
from hasteworte.german.lexicon import entry
from hasteworte.german.lexicon.entry import Entry
from hasteworte.german.lexicon.lexicon import Lexicon
from hasteworte.german.speller import Speller
from hasteworte.german.spelling import key, loosen


class Doubt(NamedTuple):
    """How far a word may be taken for a misspelling of the read word."""

    leeway: float = 0  # the most that its mistakes may cost
    # For a spelling that is no ordinary word: its zipf, less what else speaks against it.
    standing: float = inf


NO_DOUBT = Doubt()


class Familiarity:
    def __init__(self, lexicon: Lexicon, speller: Speller) -> None:
        self._lexicon, self._speller = lexicon, speller

    def doubt(self, strict: str, lemmas: list[Entry]) -> Doubt:
        """The least that any of the spelling's lemmas leaves."""
        leeway, standing = inf, -inf
        for lemma in lemmas:
            doubt = self._of_word(strict, lemma) if lemma.common else self._of_name(strict, lemma)
            if doubt == NO_DOUBT:
                return NO_DOUBT
            leeway, standing = min(leeway, doubt.leeway), max(standing, doubt.standing)
        return Doubt(leeway, standing - weights.PER_LETTER * max(len(strict) - 4, 0))

    def _of_name(self, strict: str, lemma: Entry) -> Doubt:
        if lemma.lemma in self._lexicon.tables.words:
            return NO_DOUBT
        if strict in self._lexicon.tables.obscure:
            return _obscure(lemma)
        no_name = lemma.classes == entry.ATTESTED
        if lemma.lemma.isupper() or (lemma.zipf >= weights.FAMILIAR_NAME_ZIPF and not no_name):
            leeway = 0.0
        else:
            rare = lemma.zipf < weights.RARE_NAME_ZIPF
            leeway = weights.LEEWAY_OF_OBSCURE if rare else weights.LEEWAY_OF_RARE
        frequent = lemma.zipf >= weights.FREQUENT_NAME_ZIPF
        return Doubt(leeway, inf if frequent else lemma.zipf - weights.NO_NAME * no_name)

    def _of_word(self, strict: str, lemma: Entry) -> Doubt:
        word, lemma_key = loosen(strict), key(lemma.lemma)
        if strict in self._lexicon.tables.obscure or self._lexicon.is_obscure(lemma):
            return _obscure(lemma)
        if word == lemma_key or lemma.lemma[0].isupper():
            # Someone has used a compound if it has a count at all: Radschlag is not Ratschlag.
            familiar = lemma.zipf >= weights.FAMILIAR_ZIPF or bool(lemma.zipf and lemma.pieces[1:])
        elif not self._speller.is_in_use(word) or _is_archaic(word, lemma):
            return _obscure(lemma)
        else:
            # Nobody answers with a bare stem or a present participle: bet, wahrend.
            odd = entry.VERB in lemma.classes and word in (verb_stem(lemma_key), lemma_key + "d")
            familiar = lemma.zipf >= weights.FAMILIAR_VERB_ZIPF and not odd
        return NO_DOUBT if familiar else Doubt(weights.LEEWAY_OF_RARE)


def _obscure(lemma: Entry) -> Doubt:
    zipf = min(lemma.zipf, weights.OBSCURE_ZIPF)
    return Doubt(weights.LEEWAY_OF_OBSCURE, zipf - weights.NO_NAME)


def _is_archaic(word: str, lemma: Entry) -> bool:
    """A subjunctive such as packet or ballest."""
    stem = key(lemma.lemma).removesuffix("en")
    if entry.VERB not in lemma.classes or word not in (stem + "et", stem + "est"):
        return False
    return stem[-1] not in "dtmn"
