"""Finds the deck's wordings that a task may mean. Only those are analysed, as all would be slow."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from hasteworte.german.lexicon.lexicon import Lexicon
from hasteworte.german.spelling import bare_stem, key, plain_vowels
from hasteworte.validating.deck.deck import AnswerList
from hasteworte.validating.tasks.signature import THINGS, Signature, Signer
from hasteworte.validating.tasks.terms import TermReader
from hasteworte.validating.tasks.vocabulary import Vocabulary

_ROOT = 4  # letters, which a word's forms and compounds have in common


class Wording(NamedTuple):
    answers: AnswerList
    text: str
    signature: Signature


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
        self._all = [(each, text, key(text)) for each in lists for text in each.wordings]
        self._letters = [plain_vowels(text_key) for _, _, text_key in self._all]
        self._by_key = {text_key: each for each, _, text_key in reversed(self._all)}
        self._signed = cache(self._sign)

    def exactly(self, text_key: str) -> AnswerList | None:
        """Of two lists that are worded the same, the earlier."""
        return self._by_key.get(text_key)

    def texts(self) -> Iterator[str]:
        return (text for _, text, _ in self._all)

    def of(self, answers: AnswerList) -> list[Wording]:
        return [self._signed(answers, text) for text in answers.wordings]

    def sharing(self, concepts: Iterable[str]) -> list[Wording]:
        """Those in which one of the concepts shows."""
        roots = {root for each in concepts if each != THINGS for root in self._roots(each)}
        places = {n for root in roots for n, letters in enumerate(self._letters) if root in letters}
        return [self._signed(*self._all[place][:2]) for place in sorted(places)]

    def _roots(self, concept: str) -> Iterator[str]:
        tables = self._lexicon.tables
        for name in (concept, *(own for own, same in self._synonyms.items() if same == concept)):
            yield bare_stem(name)[:_ROOT]
            if verb := tables.strong_verbs.get(name):
                yield from (plain_vowels(key(form)) for form in verb.finite | verb.participles)

    def _sign(self, answers: AnswerList, text: str) -> Wording:
        terms = self._terms.terms(text)
        return Wording(answers, " ".join(term.key for term in terms), self._signer.sign(terms))
