"""What a task asks for, apart from how it is worded."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from hasteworte.german.lexicon import entry
from hasteworte.german.lexicon.lexicon import Lexicon
from hasteworte.german.parts import Kind, Part
from hasteworte.german.spelling import key
from hasteworte.validating.tasks.terms import Term
from hasteworte.validating.tasks.vocabulary import Vocabulary

# Stands for "things": "Dinge im Auto" does not ask for cars.
THINGS = "*"
_RELATIONS = ("at", "with", "of")
_NARROW_VERBS = ("take along", "grow", "live", "wear", "need", "buy")
_QUESTIONS = ("who", "where", "means", "inside", "upon", "out of", "what for")
# Putzzeug is "Womit man putzt", but not "Was man putzen kann"; "Dinge zum Putzen" may be either.
_ASK_ALIKE = {
    *(frozenset({"", other}) for other in ("means", "inside", "upon")),
    *(frozenset({"purpose", other}) for other in ("", "means", "inside", "upon", "object")),
}
_KINDS = ("art", "sorte", "rasse")
_SAY_NOTHING = ("art", "sorte", "farben")  # at the end of a compound
_RELATIVES = ("denen", "dem", "der")
_DOERS = ("man", "du", "wir", "ich", "ihr", "sie", "wird", "werden")


class Signature(NamedTuple):
    concepts: frozenset[str]
    verbs: frozenset[str]  # those that only link: finden, brauchen
    relations: frozenset[str]  # at, with, of
    asks: str  # what the things are to the verb: subject, object, purpose, or one of _QUESTIONS
    narrowed: frozenset[str]  # what grows in a garden is not all that one finds there
    head: str  # the concept that names the answers, if one does: Obstkuchen are no Kuchenobst

    def fits(self, other: "Signature") -> bool:
        if self.head and other.head and self.head != other.head:
            return False
        # "Dinge aus Holz" are not "Dinge für Holz", but either may be "Holzsachen".
        if self.relations and other.relations and not self.relations & other.relations:
            # With a noun for the answers, "aus Star Wars" is "bei Star Wars".
            if THINGS in self.concepts or "with" in self.relations | other.relations:
                return False
        return self.asks == other.asks or frozenset({self.asks, other.asks}) in _ASK_ALIKE


@lru_cache(maxsize=256)
def _shared(names: frozenset[str]) -> frozenset[str]:
    """One object for equal sets: thousands of wordings have the same few verbs and relations."""
    return names


def names_a_kind(following: Term) -> bool:
    """In "Arten von Schuhen" and "Name eines Flusses", the first noun says nothing."""
    return not following.after_comma and following.key in ("von", "eines", "einer", "der", "des")


class Signer:
    def __init__(self, lexicon: Lexicon, vocabulary: Vocabulary) -> None:
        self._lexicon, self._vocabulary = lexicon, vocabulary

    def sign(self, terms: Sequence[Term]) -> Signature:
        concepts: set[str] = set()
        verbs: set[str] = set()
        relations: set[str] = set()
        for place, term in enumerate(terms):
            following = terms[place + 1] if place + 1 < len(terms) else None
            if term.key == "von" and place and "kind of" in terms[place - 1].roles:
                continue  # "Arten von Schuhen" are Schuhe
            if term.literal:
                concepts.update(self.concepts(term))
            elif relation := self._relation(term, following):
                relations.add(relation)
                concepts.update(THINGS * (not concepts))
            elif self._is_subject(term, following):
                concepts.update(THINGS * (not self._has_head(terms, term)))
            elif "link" in term.roles and "shifting" not in term.roles:
                verbs.add(key(term.parse.lemma))
            elif term.key == "typisch" and following and following is terms[-1]:
                concepts.update(THINGS * (not concepts))  # Typisch Frau asks for no women
            elif "kind of" in term.roles and following and names_a_kind(following):
                continue
            elif self.is_content(term):
                concepts.update(self.concepts(term))
        if THINGS not in concepts:
            # "Ein Sport, den man im Winter treibt" is a Wintersport.
            usual = self._vocabulary.usual_verbs
            concepts -= {verb for noun in concepts for verb in usual.get(noun, ())} - set(usual)
        asks, narrowed, head = "", frozenset[str](), ""
        if THINGS not in concepts and (noun := self.head(terms)) is not None:
            # In Disney-Filme and "Obst und Gemüse" the first noun is not the head.
            rest = terms[noun + 1 : noun + 2]
            if not any((t.noun and not t.roles) or t.key in ("und", "oder") for t in rest):
                head = [head, *self.concepts(terms[noun])][-1]
            head = head if head in concepts else ""
        if THINGS in concepts:
            asks = self._asks(terms)
            narrowed = frozenset(r for t in terms for r in t.roles if r in _NARROW_VERBS)
        return Signature(
            frozenset(concepts),
            _shared(frozenset(verbs)),
            _shared(frozenset(relations)),
            asks,
            _shared(narrowed),
            head,
        )

    def sort(self, terms: Sequence[Term]) -> str:
        """Berühmte Hunde are Lassie and Snoopy; Hunderassen are kinds."""
        if any(term.parse.parts[-1].line[-1] in _KINDS for term in terms):
            return "kinds"
        return "names" if any("famous" in term.roles for term in terms) else ""

    def head(self, terms: Sequence[Term]) -> int | None:
        """Where the first noun stands. In "deutsche Flüsse", that is not the first word."""
        content = [place for place, term in enumerate(terms) if self.is_content(term)]
        nouns = (place for place in content if terms[place].parse.lemma[0].isupper())
        return next((p for p in nouns if p == content[-1] or not terms[p].adjective), None)

    def _asks(self, terms: Sequence[Term]) -> str:
        for term in terms[: 1 + (terms[0].key in ("etwas", "dinge", "sachen"))]:
            if question := next((role for role in _QUESTIONS if role in term.roles), ""):
                return question
        pairs = list(pairwise(terms))
        if any(a.key == "mit" and a.after_comma and b.key in _RELATIVES for a, b in pairs):
            return "means"
        governed = [b for a, b in pairs if not a.roles.isdisjoint(_RELATIONS)]
        verbs = (t for t in terms if entry.VERB in t.parse.classes and t not in governed)
        if any(map(self.is_content, verbs)):
            return "object" if any(term.key in _DOERS for term in terms) else "subject"
        return "purpose" if pairs and pairs[-1][0].key in ("zu", "zum") else ""

    def is_content(self, term: Term) -> bool:
        if term.literal or not term.roles.isdisjoint(("telling", "shifting")):
            return True
        empty = ("things", "filler", "link", "article", "function", *_RELATIONS)
        return term.roles.isdisjoint(empty)

    def content(self, terms: Sequence[Term], but: Collection[str] = ()) -> list[Term]:
        """Those that say something, apart from any with one of these roles."""
        return [term for term in terms if self.is_content(term) and term.roles.isdisjoint(but)]

    def _relation(self, term: Term, following: Term | None) -> str | None:
        relation = next((name for name in _RELATIONS if name in term.roles), None)
        if following is None:
            return None  # the particle of a verb: Was nimmt man mit?
        place = entry.PLACE in following.parse.classes and not following.parse.everyday
        place |= following.parse.classes == entry.PLACE
        return "at" if relation == "of" and (place or "article" in following.roles) else relation

    def _is_subject(self, term: Term, following: Term | None) -> bool:
        if "things" not in term.roles:
            return False
        # "das" is the subject in "Das kauft man", and an article in "das Auto".
        return term.key != "das" or following is None or following.parse.lemma[0].islower()

    def _has_head(self, terms: Sequence[Term], subject: Term) -> bool:
        """Whether a noun names the answers: "Tiere, die es in Afrika gibt"."""
        if subject.parse.lemma[0].isupper():
            return False
        before = terms[: next(i for i, term in enumerate(terms) if term is subject)]
        return any(self.is_content(term) and term.parse.lemma[0].isupper() for term in before)

    def concepts(self, term: Term) -> Iterator[str]:
        """Küchengeräte are Geräte in der Küche, and afrikanisch is Afrika."""
        synonyms = self._vocabulary.synonyms
        for name in (term.key, key(term.parse.lemma)):
            if name in self._vocabulary.lower_case and term.noun and term.shown.istitle():
                yield name  # ein Unternehmen is not etwas unternehmen
                return
            if name in synonyms:
                yield synonyms[name]
                return
        parts = term.parse.parts
        for part in parts:
            name = self._concept(part, verb=entry.VERB in term.parse.classes)
            roles = self._vocabulary.roles(name) if len(parts) > 1 and part is parts[-1] else ()
            if "things" in roles:
                yield THINGS
            elif len(parts) > 1 and "telling" in self._vocabulary.roles(name):
                yield f"{name}-"  # Vorspeisen are nothing "vor Gericht"
            elif name not in _SAY_NOTHING or part is parts[0]:
                yield synonyms.get(name, name)

    def _concept(self, part: Part, *, verb: bool) -> str:
        stem = self._lexicon.entry(part.stem) if part.kind is Kind.WORD else None
        if stem and entry.PLACE in stem.classes and not stem.common:
            return key(stem.lemma)
        # An adjective used as a noun: Gelbes is gelb.
        if stem and part.own > 1 and not verb and entry.ADJECTIVE in stem.classes:
            return part.selves[0]
        return part.line[-1]
