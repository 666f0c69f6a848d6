"""Finds the list that a task's words ask for, or the lists that come near."""

import math
from collections.abc import Callable, Sequence

from rapidfuzz import fuzz

from hasteworte.validating.deck.deck import AnswerList
from hasteworte.validating.tasks.signature import THINGS, Signature, Signer
from hasteworte.validating.tasks.terms import Term
from hasteworte.validating.tasks.wordings import Wording, Wordings

_ACTIVITY = "machen"  # the concept of Tätigkeiten, which are what one does
_NEAR_ENOUGH = 0.4  # 1 if all concepts are shared


class ListFinder:
    def __init__(
        self, wordings: Wordings, signer: Signer, has_rules: Callable[[AnswerList], bool]
    ) -> None:
        """A list that `has_rules` is never found here, but only by its letter rules."""
        self._wordings, self._signer, self._has_rules = wordings, signer, has_rules

    def match(self, terms: Sequence[Term], *, widen: bool = True) -> AnswerList | None:
        """The list with the very same concepts, that asks for the same of them."""
        if not terms:
            return None
        exact = self._wordings.exactly(" ".join(term.text for term in terms))
        if exact and not self._has_rules(exact):
            return exact
        asked = self._signer.sign(terms)
        own = asked.concepts - {THINGS}
        near = self._wordings.near(own or asked.verbs)
        offers = [offer for offer in near if offer.signature.concepts == asked.concepts]
        if not offers and widen:
            offers = self._widened(terms, asked, near)
        sort = self._signer.sort(terms)
        offers = [
            offer for offer in offers if self._fits(offer, asked) and self._is_of(offer, sort)
        ]
        offers = [offer for offer in offers if not self._has_rules(offer.answers)]
        if not own:
            offers = [offer for offer in offers if offer.signature.verbs == asked.verbs]
        text = " ".join(term.key for term in terms)
        best = max(
            offers,
            key=lambda offer: (
                len(offer.signature.verbs & asked.verbs),
                offer.signature.asks in (asked.asks, "means"),
                offer.signature.relations == asked.relations,
                offer.answers.is_task,
                fuzz.token_sort_ratio(offer.text, text),
            ),
            default=None,
        )
        return best.answers if best else None

    def is_title(self, terms: Sequence[Term], answers: AnswerList) -> bool:
        """Whether they say all that the list's own title says."""
        return self._wordings.of(answers)[0].signature.concepts <= self._signer.sign(terms).concepts

    def suggest(self, terms: Sequence[Term]) -> list[AnswerList]:
        """The lists that share most of its concepts. They decide nothing."""
        asked = self._signer.sign(terms).concepts - {THINGS}
        weigh = self._wordings.weight
        scores: dict[AnswerList, float] = {}
        for offer in self._wordings.near(asked):
            theirs = offer.signature.concepts - {THINGS}
            if shared := sum(map(weigh, asked & theirs)):
                score = shared / math.sqrt(sum(map(weigh, asked)) * sum(map(weigh, theirs)))
                scores[offer.answers] = max(score, scores.get(offer.answers, 0))
        near = (answers for answers, score in scores.items() if score >= _NEAR_ENOUGH)
        return sorted(
            (each for each in near if not self._has_rules(each)), key=lambda each: -scores[each]
        )

    def _is_of(self, offer: Wording, sort: str) -> bool:
        """Kinds are not names, unless the list has a wording that asks for them."""
        title = self._wordings.of(offer.answers)[0]
        return sort == offer.sort or {sort, title.sort} != {"kinds", "names"}

    def _fits(self, offer: Wording, asked: Signature) -> bool:
        """What one needs in summer is not all that belongs to it."""
        narrowings = (each.signature.narrowed for each in self._wordings.of(offer.answers))
        if asked.narrowed and not any(asked.narrowed <= each for each in narrowings):
            return False
        if offer.signature.narrowed - {"buy"} and asked.verbs and not asked.narrowed:
            return False
        # A widened offer has been compared already.
        return asked.concepts < offer.signature.concepts or offer.signature.fits(asked)

    def _widened(
        self, terms: Sequence[Term], asked: Signature, near: list[Wording]
    ) -> list[Wording]:
        """ "Schmeckt sauer" asks for things; "Wüste" alone asks for the Sahara, not for sand."""
        offers = [offer for offer in near if offer.signature.concepts == asked.concepts | {THINGS}]
        if _ACTIVITY in asked.concepts:
            return [offer for offer in offers if offer.signature.asks == "object"]
        nouns = any(
            term.parse.lemma[0].isupper() for term in terms if self._signer.is_content(term)
        )
        verb = bool(asked.verbs) and not terms[0].noun
        if nouns and not verb:
            return []
        wide = asked._replace(relations=asked.relations or frozenset({"at"}))
        return [offer for offer in offers if offer.signature.fits(wide)]
