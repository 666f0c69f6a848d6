"""Free text to the lists, facts and letter rules that it asks for, and the words that are left.

A task is wholly understood only if each of its content words went into one of those.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from hasteworte.german.analyser import Analyser
from hasteworte.schemas.validate import Understood
from hasteworte.validating.deck.deck import AnswerList, Deck
from hasteworte.validating.knowledge.places import PlaceQuestion, Places
from hasteworte.validating.tasks.frames import unframed
from hasteworte.validating.tasks.letter_parser import LetterParser, Parsed
from hasteworte.validating.tasks.letter_rules import WORD_CLASSES, LetterRule
from hasteworte.validating.tasks.list_finder import Subjects
from hasteworte.validating.tasks.signature import THINGS, Signer
from hasteworte.validating.tasks.terms import Term, TermReader
from hasteworte.validating.tasks.units import STRUCTURE
from hasteworte.validating.tasks.vocabulary import Vocabulary
from hasteworte.validating.tasks.wordings import Wordings

_RULE_PADDING = frozenset({"word", "padding", "contain", "character", "read", "only", "hidden"})
# Left over beside a letter rule, these may change what it means.
_ABOUT_LETTERS = STRUCTURE - {"word", "with", "not", "or", "name", "contain"} | {"position"}
_JOINERS = ("und", "oder", "bzw")
_IS = ("ist", "sind")
_TYPO_FROM = 6  # letters
_MAX_STRETCHES = 12
_COMMON_ANSWERS = 4  # two lists with fewer do not speak of the same things


class Understanding(NamedTuple):
    task: AnswerList | None = None  # the deck's task
    lists: tuple[AnswerList, ...] = ()  # any one of them accepts
    within: AnswerList | None = None  # a second list that must have the answer too
    place: PlaceQuestion | None = None
    rules: tuple[LetterRule, ...] = ()
    unread: str = ""  # what was not understood
    narrows: bool = False  # every right answer is of the lists' kind, whatever is unread
    widens: bool = False  # what is unread only allows further answers
    subject: str = ""  # the task without its letter rules; empty if it is about letters alone
    suggestions: tuple[str, ...] = ()

    @property
    def understood(self) -> Understood:
        if not self.unread:
            return "whole"
        return "part" if self.lists or self.place or self.rules else "none"


class TaskReader:
    def __init__(
        self, analyser: Analyser, deck: Deck, vocabulary: Vocabulary, places: Places
    ) -> None:
        self._deck, self._places = deck, places
        self._terms = TermReader(analyser, vocabulary)
        self._signer = Signer(analyser.lexicon, vocabulary)
        # A task comes before the category that is worded the same.
        lists = [task for task in deck.tasks.values() if task.has_answers or task.include]
        lists += deck.categories.values()
        self._wordings = Wordings(lists, self._terms, self._signer, vocabulary, analyser.lexicon)
        self._subjects = Subjects(deck, self._wordings, self._signer)
        self._letters = LetterParser(analyser.tokeniser, self._category_named)
        self.of_task = cache(self._read_task)
        self.understand = lru_cache(maxsize=2000)(self._understand)

    def handicap(self, text: str) -> Understanding:
        rules, rest, _ = self._letters.parse(self._terms.terms(text), handicap=True)
        return Understanding(rules=rules, unread=_shown(self._content(rest, _RULE_PADDING)))

    def _read_task(self, task: AnswerList) -> Understanding:
        terms = self._terms.terms(task.text)
        rules, rest, _ = Parsed((), terms) if task.has_answers else self._letters.parse(terms)
        if task.has_answers or task.include:
            subject = self._deck.category_behind(task).text if rules else task.text
            place = self._places.question(self._terms.terms(subject))
            return Understanding(task, (task,), None, place, rules, subject=subject)
        unread = _shown(self._content(rest, _RULE_PADDING)) if rules else task.text
        return Understanding(task, rules=rules, unread=unread)

    def _understand(self, text: str) -> Understanding:
        terms = self._mend(self._terms.terms(text))
        parsed = self._letters.parse(terms)
        only_rules = parsed.rules and not self._content(parsed.rest, _RULE_PADDING)
        if not only_rules and (exact := self._wordings.exactly(text)):
            place = self._places.question(terms)
            return self._as_deck_task(
                Understanding(None, (exact,), None, place, subject=exact.text)
            )
        found = self._with_rules(parsed) if parsed.rules else None
        if found is None or (found.unread and all(r.test in WORD_CLASSES for r in found.rules)):
            plain = self._subject(terms, unframed(text).strip())
            found = plain if found is None or not plain.unread else found
        if not found.unread:
            return self._as_deck_task(found)
        near = [*found.lists, *self._subjects.suggest(parsed.rest)]
        texts = {self._deck.category_behind(each): each.text for each in reversed(near)}
        texts = {each: text for each, text in texts.items() if not self.understand(text).rules}
        first = dict.fromkeys(map(self._deck.category_behind, near))
        return found._replace(suggestions=tuple(texts[e] for e in first if e in texts)[:3])

    def _with_rules(self, parsed: Parsed) -> Understanding | None:
        """None if what is left over puts the rules in doubt."""
        left = _without_its_name(parsed.rest)
        content = self._content(left, _RULE_PADDING)
        if not content:
            return Understanding(rules=parsed.rules)
        rest = [term for term in left if term.roles.isdisjoint(_RULE_PADDING - {"padding"})]
        while not self._signer.is_content(rest[-1]) and "link" not in rest[-1].roles:
            rest.pop()
        if any(rule.test in WORD_CLASSES for rule in parsed.rules):
            found = Understanding(unread=_shown(content))  # "Adjektive fürs Wetter" are no weather
        else:
            found = self._subject(rest, _shown(rest))
        # In "Länder, deren Hauptstadt mit B beginnt", the rule is about another word.
        if any(term.key in ("deren", "dessen") for term in left):
            return None
        doubt = any(t.roles & _ABOUT_LETTERS or t.number or t.key == "oder" for t in left)
        if found.unread and (doubt or not parsed.evident):
            return None
        return found._replace(rules=parsed.rules)

    def _as_deck_task(self, found: Understanding) -> Understanding:
        if found.within or len(found.lists) > 1 or (found.place and not found.lists):
            return found
        own = next(iter(found.lists), None)
        if own and not found.rules:
            return self.of_task(own) if self._deck.is_task(own) else found
        wanted = [self._deck.category_behind(own).id] if own else []
        for task in self._deck.tasks.values():
            if list(task.include) == wanted and not task.has_answers:
                if set(self.of_task(task).rules) == set(found.rules):
                    return self.of_task(task)._replace(rules=found.rules)
        return found

    def _subject(self, terms: list[Term], text: str) -> Understanding:
        """What is asked for, apart from letter rules."""
        place = self._places.question(terms)
        whole = self._match(terms)
        if whole or place:
            return Understanding(lists=(whole,) if whole else (), place=place, subject=text)
        found = self._either(terms) or self._narrowed(terms) or Understanding(unread=text)
        about_letters = any(term.roles & _ABOUT_LETTERS - {"only", "position"} for term in terms)
        return found._replace(subject="" if about_letters and found.unread else text)

    def _match(self, terms: Sequence[Term], *, widen: bool = True) -> AnswerList | None:
        """Never a deck task with a letter rule, which only its rule can find."""
        found = self._subjects.match(terms, widen=widen) if terms else None
        return None if found and self._deck.is_task(found) and self.of_task(found).rules else found

    def _category_named(self, term: Term) -> AnswerList | None:
        found = self._subjects.match([term], widen=False)
        return found and self._deck.category_behind(found)

    def _either(self, terms: list[Term]) -> Understanding | None:
        """ "Fluss/Gewässer", "Tiere und Pflanzen": bare nouns, each of which is a task."""
        words = [term for term in terms if self._signer.is_content(term) or term.key in _JOINERS]
        nouns = [term for term in words if term.key not in _JOINERS]
        listed = all(
            a.key in _JOINERS or b.key in _JOINERS or b.after_comma for a, b in pairwise(words)
        )
        small = all(t in words or t.roles & {"article", "filler"} for t in terms)
        if len(nouns) < 2 or not (listed and small) or any(term.literal for term in nouns):
            return None
        famous = [term for term in terms if "famous" in term.roles]
        found = {term: self._match([*famous, term], widen=False) for term in nouns}
        lists = tuple(dict.fromkeys(each for each in found.values() if each))
        unread = _shown([term for term, each in found.items() if each is None])
        return Understanding(lists=lists, unread=unread, widens=True) if lists else None

    def _narrowed(self, terms: list[Term]) -> Understanding | None:
        """The longest stretch around the head noun that is a task by itself, and the rest."""
        head = self._signer.head(terms)
        if head is None or THINGS in self._signer.sign(terms[: head + 1]).concepts:
            return None
        content = [
            n for n, t in enumerate(terms) if self._signer.is_content(t) or "famous" in t.roles
        ]
        stretches = [(a, b + 1) for a in content for b in content if a <= head <= b]
        for start, end in sorted(stretches, key=lambda s: s[0] - s[1])[-_MAX_STRETCHES:]:
            stretch = terms[start:end]
            # Half a clause says something else: "Obst, das man mit Schale" is not Schalenobst.
            cut = any(term.after_comma for term in stretch[1:]) and end <= content[-1]
            cut |= any("famous" in term.roles for term in terms[:start])
            found = None if cut else self._match(stretch, widen=False)
            if found and THINGS not in self._signer.sign(stretch).concepts:
                return self._with_rest(found, terms[:start], terms[end:])
        return None

    def _with_rest(self, kind: AnswerList, before: list[Term], after: list[Term]) -> Understanding:
        if not self._content([*before, *after]):
            return Understanding(lists=(kind,))
        narrows = _narrows(before, after)
        purpose = bool(after) and after[0].key in ("zu", "zum", "zur", "fuer", "fuers")
        if narrows and not purpose and (within := self._property(kind, before, after)):
            return Understanding(lists=(kind,), within=within, narrows=True)
        while before and not self._signer.is_content(before[0]):
            before = before[1:]
        return Understanding(lists=(kind,), unread=_shown([*before, *after]), narrows=narrows)

    def _property(
        self, kind: AnswerList, before: list[Term], after: list[Term]
    ) -> AnswerList | None:
        """ "Raubtiere in Afrika" are among the Tiere in Afrika, "rotes Gemüse" among red things."""
        deck = self._deck
        wider = [each.text for each in deck.ancestors(deck.category_behind(kind))]
        for head in (*wider, "Dinge", ""):
            terms = [*before, *self._terms.terms(head), *after] if head else after
            if not head and (
                before or after[0].key not in ("die", "der", "das") or after[-1].key not in _IS
            ):
                continue  # only "Elemente, die Metalle sind" names a second kind
            if other := self._match(terms if head else self._content(after), widen=False):
                if len(deck.names(kind) & deck.names(other)) >= _COMMON_ANSWERS:
                    return other
        return None

    def _content(self, terms: Sequence[Term], padding: frozenset[str] = frozenset()) -> list[Term]:
        return [t for t in terms if self._signer.is_content(t) and t.roles.isdisjoint(padding)]

    def _mend(self, terms: list[Term]) -> list[Term]:
        """An unknown word that is one slip from a word of the deck's tasks is that word."""
        mended = []
        for term in terms:
            unknown = term.parse.unknown or term.parse.typo
            if unknown and not term.literal and len(term.key) >= _TYPO_FROM - term.parse.typo * 2:
                words = self._wordings.words
                near = process.extractOne(term.key, words, scorer=OSA.distance, score_cutoff=1)
                if near and near[1]:
                    term = self._terms.terms(near[0])[0]._replace(shown=term.shown)
            mended.append(term)
        return mended


def _without_its_name(terms: list[Term]) -> list[Term]:
    """ "deren Name" and "im Namen" speak of the answer as a word."""
    pairs = (
        p for p in pairwise(terms) if p[0].key in ("deren", "dessen", "im") and "name" in p[1].roles
    )
    dropped = next(pairs, ())
    return [term for term in terms if not any(term is each for each in dropped)]


def _narrows(before: list[Term], after: list[Term]) -> bool:
    """Former capitals are no capitals, and "Hunde von Promis" asks for no breeds."""
    if any(term.roles & {"shifting", "not"} for term in (*before, *after)):
        return False
    if any(term.key in _JOINERS or not (term.adjective or term.roles) for term in before):
        return False
    if not after:
        return True
    first = after[0]
    opens_clause = first.after_comma and bool(first.roles)
    of_another = first.key in (*_JOINERS, "von", "vom") or "article" in first.roles or first.noun
    return opens_clause or not (of_another or first.key in ("ihres", "seines", "ihrer", "seiner"))


def _shown(terms: Sequence[Term]) -> str:
    return "".join(", " * t.after_comma + " " * (not t.after_comma) + t.shown for t in terms).strip(
        ", "
    )
