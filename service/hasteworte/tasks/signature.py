"""What a task asks for, apart from how it is worded."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hasteworte.german import entry
from hasteworte.german.lexicon import Lexicon
from hasteworte.german.parts import Kind, Part
from hasteworte.german.spelling import key
from hasteworte.tasks.terms import Term
from hasteworte.tasks.vocabulary import Vocabulary

# Stands for "things": "Dinge im Auto" does not ask for cars.
THINGS = "*"
_RELATIONS = ("at", "with", "of")
_TELLING_PREPOSITIONS = ("gegen", "unter", "unterm", "ueber", "vor", "nach", "hinter")


class Signature(NamedTuple):
    concepts: frozenset[str]
    links: frozenset[str]  # finden, brauchen
    relations: frozenset[str]  # at, with, of

    def fits(self, other: "Signature") -> bool:
        """ "Dinge aus Holz" are not "Dinge für Holz", but either may be "Holzsachen"."""
        return not self.relations or not other.relations or bool(self.relations & other.relations)


class Signer:
    def __init__(self, lexicon: Lexicon, vocabulary: Vocabulary) -> None:
        self._lexicon, self._vocabulary = lexicon, vocabulary

    def sign(self, terms: Sequence[Term]) -> Signature:
        concepts: set[str] = set()
        links: set[str] = set()
        relations: set[str] = set()
        for place, term in enumerate(terms):
            following = terms[place + 1] if place + 1 < len(terms) else None
            if term.key == "von" and place and "filler" in terms[place - 1].roles:
                continue  # "Arten von Schuhen" are Schuhe
            if term.literal:
                concepts.update(self.concepts(term))
            elif relation := self._relation(term, following):
                relations.add(relation)
                concepts.update(THINGS * (not concepts))
            elif self._is_subject(term, following):
                concepts.update(THINGS * (not self._has_head(terms, term)))
            elif "link" in term.roles:
                links.add(key(term.reading.lemma))
            elif self.is_content(term):
                concepts.update(self.concepts(term))
        return Signature(frozenset(concepts), frozenset(links), frozenset(relations))

    def is_content(self, term: Term) -> bool:
        if term.key in _TELLING_PREPOSITIONS or term.literal:
            return True
        empty = ("things", "filler", "link", "article", "function", *_RELATIONS)
        return term.roles.isdisjoint(empty)

    def _relation(self, term: Term, following: Term | None) -> str | None:
        relation = next((name for name in _RELATIONS if name in term.roles), None)
        if following is None:
            return None  # the particle of a verb: Was nimmt man mit?
        place = entry.PLACE in following.reading.classes and not following.reading.everyday
        place |= following.reading.classes == entry.PLACE
        return "at" if relation == "of" and (place or "article" in following.roles) else relation

    def _is_subject(self, term: Term, following: Term | None) -> bool:
        if "things" not in term.roles:
            return False
        # "das" is the subject in "Das kauft man", and an article in "das Auto".
        return term.key != "das" or following is None or following.reading.lemma[0].islower()

    def _has_head(self, terms: Sequence[Term], subject: Term) -> bool:
        """Whether a noun names the answers: "Tiere, die es in Afrika gibt"."""
        if subject.reading.lemma[0].isupper():
            return False
        before = terms[: next(i for i, term in enumerate(terms) if term is subject)]
        return any(self.is_content(term) and term.reading.lemma[0].isupper() for term in before)

    def concepts(self, term: Term) -> Iterator[str]:
        """Küchengeräte are Geräte in der Küche, and afrikanisch is Afrika."""
        synonyms = self._vocabulary.synonyms
        if same := synonyms.get(term.key) or synonyms.get(key(term.reading.lemma)):
            yield same
            return
        parts = term.reading.parts
        for part in parts:
            name = self._concept(part)
            roles = self._vocabulary.roles(name) if len(parts) > 1 and part is parts[-1] else ()
            if "things" in roles:
                yield THINGS
            elif name not in ("art", "sorte", "farben") or len(parts) == 1:
                yield synonyms.get(name, name)

    def _concept(self, part: Part) -> str:
        stem = self._lexicon.entry(part.stem) if part.kind is Kind.WORD else None
        if stem and entry.PLACE in stem.classes and not stem.common:
            return key(stem.lemma)
        # An adjective used as a noun: Gelbes is gelb.
        if stem and part.own > 1 and entry.ADJECTIVE in stem.classes:
            return part.selves[0]
        return part.line[-1]
