"""Reads a task: first its letter rules, then what the rest of it asks for.

A task is wholly understood only if each of its content words went into a rule, a list or a fact.
"""

from functools import cache, lru_cache
from itertools import pairwise

from hasteworte.german.analyser import Analyser
from hasteworte.validating.deck.deck import AnswerList, Deck
from hasteworte.validating.knowledge.places import Places
from hasteworte.validating.tasks.frames import unframed
from hasteworte.validating.tasks.letter_parser import LetterParser, Parsed
from hasteworte.validating.tasks.letter_rules import WORD_CLASSES, LetterRule, Test
from hasteworte.validating.tasks.list_finder import ListFinder
from hasteworte.validating.tasks.signature import Signer
from hasteworte.validating.tasks.subjects import Subjects
from hasteworte.validating.tasks.terms import Term, TermReader, shown
from hasteworte.validating.tasks.understanding import Understanding
from hasteworte.validating.tasks.units import STRUCTURE
from hasteworte.validating.tasks.vocabulary import Vocabulary
from hasteworte.validating.tasks.wordings import Wordings

# Beside a letter rule, terms in these roles say nothing more.
_OF_THE_RULE = frozenset({"word", "contain", "character", "read", "only", "hidden"})
_PADDING = _OF_THE_RULE | {"padding"}
# Left over, these show that something about letters was not understood.
_ABOUT_LETTERS = STRUCTURE - {"word", "with", "not", "or", "name", "contain", "only"}
_WHOSE = ("deren", "dessen")
_SUGGESTIONS = 3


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
        self._finder = ListFinder(self._wordings, self._signer, self._has_rules)
        self._subjects = Subjects(deck, self._finder, places, self._terms, self._signer)
        self._letters = LetterParser(analyser.tokeniser, self._category_named)
        self.of_task = cache(self._read_task)
        self.understand = lru_cache(maxsize=2000)(self._understand)

    def handicap(self, text: str) -> Understanding:
        return self._rules_alone(self._letters.parse(self._terms.terms(text), handicap=True))

    def _understand(self, text: str) -> Understanding:
        terms = list(map(self._wordings.mended, self._terms.terms(text)))
        parsed = self._letters.parse(terms)
        found = self._with_rules(parsed)
        if found is None or found.unread:
            whole = self._subject(terms, unframed(text).strip())
            found = whole if found is None or not whole.unread else found
        if (found.unread or found.lists) and (exact := self._wordings.exactly(text)):
            found = Understanding(lists=(exact,), place=found.place, subject=exact.text)
        if found.unread:
            return found._replace(suggestions=self._suggestions(found, parsed.rest))
        return self._as_deck_task(found)

    def _read_task(self, task: AnswerList) -> Understanding:
        terms = self._terms.terms(task.text)
        parsed = Parsed((), terms) if task.has_answers else self._letters.parse(terms)
        if not (task.has_answers or task.include):
            found = self._rules_alone(parsed) if parsed.rules else Understanding(unread=task.text)
            return found._replace(task=task)
        subject = self._deck.category_behind(task).text if parsed.rules else task.text
        place = self._places.question(self._terms.terms(subject))
        return Understanding(task, (task,), place=place, rules=parsed.rules, subject=subject)

    def _rules_alone(self, parsed: Parsed) -> Understanding:
        left = filter(self._asks_for_more, _without_its_name(parsed.rest))
        return Understanding(rules=parsed.rules, unread=shown(left))

    def _asks_for_more(self, term: Term) -> bool:
        """Than any word that meets the rules. Liebe is no Gegenstand mit L."""
        thing = (
            "things" in term.roles
            and term.parse.lemma[0].isupper()
            and "function" not in term.roles
        )
        return (thing or self._signer.is_content(term)) and term.roles.isdisjoint(_PADDING)

    def _with_rules(self, parsed: Parsed) -> Understanding | None:
        """None without rules, or if what is left over puts them in doubt."""
        found, left = self._rules_alone(parsed), _without_its_name(parsed.rest)
        # In "Länder, deren Hauptstadt mit B beginnt", the rule is about another word.
        if not parsed.rules or (found.unread and any(term.key in _WHOSE for term in left)):
            return None
        if found.unread and any(rule.test in WORD_CLASSES for rule in parsed.rules):
            # "Adjektive fürs Wetter" are no kinds of weather, and "Namen für Hunde" not ours.
            rules = tuple(rule for rule in parsed.rules if rule.test not in WORD_CLASSES)
            if not rules:
                return None
            found = found._replace(rules=rules)
        elif found.unread:
            heads = [term for term in left[:2] if "word" in term.roles]
            rest = [term for term in left if term in heads or term.roles.isdisjoint(_OF_THE_RULE)]
            while not self._asks_for_more(rest[-1]) and "link" not in rest[-1].roles:
                rest.pop()
            found = self._subject(rest, shown(rest))._replace(rules=parsed.rules)
        doubts = _ABOUT_LETTERS | {"position"}
        doubt = any(term.roles & doubts or term.number or term.key == "oder" for term in left)
        if found.unread and (doubt or not parsed.evident):
            return None
        return (
            found._replace(rules=tuple(self._bare(r, found) for r in found.rules))
            if parsed.bare
            else found
        )

    def _bare(self, rule: LetterRule, found: Understanding) -> LetterRule:
        """No month begins with R, so "Monate mit R" hold one."""
        if rule.test is not Test.BEGINS:
            return rule
        kinds = [self._deck.category_behind(each) for each in found.lists]
        if kinds and all(kind.closed for kind in kinds) and not found.unread:
            names = (name.lower() for kind in kinds for name in self._deck.names(kind))
            if not any(name.startswith(rule.options) for name in names):
                return rule._replace(test=Test.CONTAINS)
        # Beside "ohne E", "mit A" may be its opposite.
        lacks = any(each.test is Test.CONTAINS and each.negated for each in found.rules)
        return rule._replace(supposed=not found.lists and (lacks or bool(found.unread)))

    def _subject(self, terms: list[Term], text: str) -> Understanding:
        found = self._subjects.read(terms, text)
        about_letters = found.unread and any(term.roles & _ABOUT_LETTERS for term in terms)
        return found if about_letters else found._replace(subject=text)

    def _suggestions(self, found: Understanding, terms: list[Term]) -> tuple[str, ...]:
        texts: dict[AnswerList, str] = {}
        for each in (*found.lists, *self._finder.suggest(terms)):
            texts.setdefault(self._deck.category_behind(each), each.text)
        return tuple(texts.values())[:_SUGGESTIONS]

    def _as_deck_task(self, found: Understanding) -> Understanding:
        """The deck's task that asks for the same, if there is one."""
        if found.within or len(found.lists) > 1 or (found.place and not found.lists):
            return found
        if not found.rules:
            return self.of_task(found.lists[0]) if found.lists[0].is_task else found
        wanted = tuple(self._deck.category_behind(each).id for each in found.lists)
        for task in self._deck.tasks.values():
            if task.include == wanted and not task.has_answers:
                if set(self.of_task(task).rules) == set(found.rules):
                    return self.of_task(task)._replace(rules=found.rules)
        return found

    def _has_rules(self, answers: AnswerList) -> bool:
        return answers.is_task and bool(self.of_task(answers).rules)

    def _category_named(self, term: Term) -> AnswerList | None:
        found = self._finder.match([term], widen=False)
        return found and self._deck.category_behind(found)


def _without_its_name(terms: list[Term]) -> list[Term]:
    """In "deren Name" and "im Namen", a task speaks of the answer as a word."""
    for place, (first, second) in enumerate(pairwise(terms)):
        if first.key in (*_WHOSE, "im") and "name" in second.roles:
            return [*terms[:place], *terms[place + 2 :]]
    return terms
