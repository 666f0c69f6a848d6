"""Finds the deck's wordings that a task may mean. Only those are analysed, as all would be slow."""

import math
import re
from bisect import bisect
from collections.abc import Iterable, Iterator
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from hasteworte.german.lexicon.lexicon import Lexicon
from hasteworte.german.spelling import bare_stem, key
from hasteworte.validating.deck.deck import AnswerList
from hasteworte.validating.tasks.signature import Signature, Signer
from hasteworte.validating.tasks.terms import Term, TermReader
from hasteworte.validating.tasks.vocabulary import Vocabulary

_TYPO_FROM = 6  # letters
_EMPTY = ("wort", "kein", "wie")
_ROOT = 4  # letters, which a word's forms and compounds have in common
_FEW = 300  # wordings, which take a tenth of a second to analyse
_NO_LETTER = re.compile(r"[^\w\n]+")


class Wording(NamedTuple):
    answers: AnswerList
    text: str
    signature: Signature
    sort: str


def _tidy(text: str) -> str:
    return _NO_LETTER.sub(" ", text.lower())


def _rough(text: str) -> str:
    """Without what an umlaut changes, in whichever way it is spelled."""
    for umlaut, plain in zip("äöüé", "aoue", strict=True):
        text = text.replace(umlaut, plain).replace(f"{plain}e", plain)
    return text.replace("ß", "ss").replace("aa", "a").replace("oo", "o")


class Wordings:
    def __init__(
        self,
        lists: Iterable[AnswerList],
        terms: TermReader,
        signer: Signer,
        vocabulary: Vocabulary,
        lexicon: Lexicon,
    ) -> None:
        self._terms, self._signer = terms, signer
        self._synonyms, self._lexicon = vocabulary.synonyms, lexicon
        self._all = [(each, text) for each in lists for text in each.wordings]
        tidied = _tidy("\n".join(f" {text} " for _, text in self._all))
        self._rough = _rough(tidied)
        self._line_ends = [match.start() for match in re.finditer("\n", self._rough)]
        # Of two lists that are worded the same, the earlier holds.
        owners = zip(tidied.split("\n"), (each for each, _ in self._all), strict=True)
        self._by_text = dict(reversed(list(owners)))
        self._signed = cache(self._sign)
        self._showing = lru_cache(1_000)(self._find_showing)

    def exactly(self, text: str) -> AnswerList | None:
        return self._by_text.get(_tidy(f" {text} "))

    def mended(self, term: Term) -> Term:
        """An unknown word that is one slip from a word of the deck's tasks is that word."""
        unknown = (term.parse.unknown or term.parse.typo) and not term.literal
        if unknown and len(term.key) >= _TYPO_FROM - term.parse.typo * 2:
            near = process.extractOne(term.key, self._words, scorer=OSA.distance, score_cutoff=1)
            if near and near[1]:
                return self._terms.terms(near[0])[0]._replace(shown=term.shown)
        return term

    @cached_property
    def _words(self) -> list[str]:
        return sorted(set(map(key, set(" ".join(self._by_text).split()))))

    def of(self, answers: AnswerList) -> list[Wording]:
        return [self._signed(answers, text) for text in answers.wordings]

    def near(self, concepts: Iterable[str]) -> list[Wording]:
        """Those that show the rarest of the concepts, and any other that few of them show."""
        rarest, *others = sorted(filter(None, map(self._showing, concepts)), key=len) or [[]]
        places = {*rarest, *(place for each in others if len(each) <= _FEW for place in each)}
        return [self._signed(*self._all[place]) for place in sorted(places)]

    def weight(self, concept: str) -> float:
        """The fewer wordings show it, the more it says. A prefix or a letter says nothing."""
        name = concept.rstrip("-")
        if concept in _EMPTY or len(name) < 2 or name in self._lexicon.tables.affixes.prefixes:
            return 0
        return math.log((1 + len(self._all)) / (1 + len(self._showing(concept))))

    def _find_showing(self, concept: str) -> list[int]:
        # Two letters are in every other word, so they must begin one; a single one must be one.
        roots = {
            root if len(root) > 2 else f" {root}" if len(root) == 2 else f" {root} "
            for root in self._roots(concept)
        }
        found = re.finditer("|".join(map(re.escape, roots)), self._rough)
        return sorted({bisect(self._line_ends, match.start()) for match in found})

    def _roots(self, concept: str) -> Iterator[str]:
        for name in (concept, *(own for own, same in self._synonyms.items() if same == concept)):
            whole = name.rstrip("-")
            stem = _rough(bare_stem(whole))
            yield (stem if len(stem) > 1 else _rough(whole))[:_ROOT]
            if verb := self._lexicon.tables.strong_verbs.get(name):
                yield from map(_rough, verb.finite | verb.participles)

    def _sign(self, answers: AnswerList, text: str) -> Wording:
        terms = self._terms.terms(text)
        keys = " ".join(term.key for term in terms)
        return Wording(answers, keys, self._signer.sign(terms), self._signer.sort(terms))
