"""What a task asks for apart from letter rules: a list, places, either list, or a narrower kind."""

from itertools import pairwise

from hasteworte.validating.deck.deck import AnswerList, Deck
from hasteworte.validating.knowledge.places import Places
from hasteworte.validating.tasks.list_finder import ListFinder
from hasteworte.validating.tasks.signature import THINGS, Signer
from hasteworte.validating.tasks.terms import Term, TermReader, shown
from hasteworte.validating.tasks.understanding import Understanding

_JOINERS = ("und", "oder", "bzw")
_PURPOSES = ("zu", "zum", "zur", "fuer", "fuers")
_OF_ANOTHER = ("von", "vom", "ihres", "ihrer", "seines", "seiner")
_MAX_STRETCHES = 12
_COMMON_ANSWERS = 4  # two lists with fewer do not speak of the same things


class Subjects:
    def __init__(
        self, deck: Deck, finder: ListFinder, places: Places, terms: TermReader, signer: Signer
    ) -> None:
        self._deck, self._finder, self._places = deck, finder, places
        self._terms, self._signer = terms, signer

    def read(self, terms: list[Term], text: str) -> Understanding:
        place, whole = self._places.question(terms), self._finder.match(terms)
        if whole or place:
            return Understanding(lists=(whole,) if whole else (), place=place)
        return self._either(terms) or self._narrowed(terms) or Understanding(unread=text)

    def _either(self, terms: list[Term]) -> Understanding | None:
        """Bare nouns, each of which is a task: Fluss/Gewässer, Tiere und Pflanzen."""
        words = [term for term in terms if self._signer.is_content(term) or term.key in _JOINERS]
        nouns = [term for term in words if term.key not in _JOINERS]
        joined = all(a not in nouns or b not in nouns or b.after_comma for a, b in pairwise(words))
        bare = all(term in words or term.roles & {"article", "filler"} for term in terms)
        if len(nouns) < 2 or not (joined and bare) or any(term.literal for term in nouns):
            return None
        famous = [term for term in terms if "famous" in term.roles]
        found = {term: self._finder.match([*famous, term], widen=False) for term in nouns}
        lists = tuple(dict.fromkeys(each for each in found.values() if each))
        unread = shown(term for term, each in found.items() if each is None)
        return Understanding(lists=lists, unread=unread, widens=True) if lists else None

    def _narrowed(self, terms: list[Term]) -> Understanding | None:
        """The longest stretch around the head noun that is a task by itself, and the rest."""
        signer = self._signer
        head = signer.head(terms)
        if head is None or THINGS in signer.sign(terms[: head + 1]).concepts:
            return None
        bounds = [n for n, t in enumerate(terms) if signer.is_content(t) or "famous" in t.roles]
        stretches = [(a, b + 1) for a in bounds for b in bounds if a <= head <= b]
        for start, end in sorted(stretches, key=lambda s: s[0] - s[1])[-_MAX_STRETCHES:]:
            before, stretch, after = terms[:start], terms[start:end], terms[end:]
            # Half a clause says something else: "Obst, das man mit Schale" is not Schalenobst.
            cuts_clause = any(term.after_comma for term in stretch[1:]) and end <= bounds[-1]
            if cuts_clause or any("famous" in term.roles for term in before):
                continue
            kind = self._finder.match(stretch, widen=False)
            if kind and THINGS not in signer.sign(stretch).concepts:
                return self._with_rest(kind, before, stretch, after)
        return None

    def _with_rest(
        self, kind: AnswerList, before: list[Term], stretch: list[Term], after: list[Term]
    ) -> Understanding:
        if not self._signer.content([*before, *after]):
            return Understanding(lists=(kind,))
        # Instrumente alone are for music, but those of a dentist are not.
        narrows = _narrows(before, after) and self._finder.is_title(stretch, kind)
        if _narrows(before, after) and (within := self._second_list(kind, before, after)):
            return Understanding(lists=(kind,), within=within, narrows=narrows)
        unread = shown([*self._signer.content(before), *after])
        return Understanding(lists=(kind,), unread=unread, narrows=narrows)

    def _second_list(
        self, kind: AnswerList, before: list[Term], after: list[Term]
    ) -> AnswerList | None:
        """Raubtiere in Afrika are among the Tiere in Afrika, and rotes Gemüse among red things."""
        language = len(after) == 2 and after[0].key == "auf" and after[1].adjective
        if language or (after and after[0].key in _PURPOSES):
            return None  # Beilagen zum Braten are not things to fry
        deck, names = self._deck, self._deck.names(kind)
        heads = [*(each.text for each in deck.ancestors(deck.category_behind(kind))), "Dinge"]
        for head in heads:
            other = self._finder.match([*before, *self._terms.terms(head), *after], widen=False)
            if other and len(names & deck.names(other)) >= _COMMON_ANSWERS:
                return other
        return None


def _narrows(before: list[Term], after: list[Term]) -> bool:
    """Former capitals are no capitals, and "Hunde von Promis" asks for no breeds."""
    if any(term.roles & {"shifting", "not"} for term in (*before, *after)):
        return False
    if any(term.key in _JOINERS or not (term.adjective or term.roles) for term in before):
        return False
    if not after or (after[0].after_comma and after[0].roles):
        return True  # a relative clause
    first = after[0]
    return not (first.key in (*_JOINERS, *_OF_ANOTHER) or "article" in first.roles or first.noun)
