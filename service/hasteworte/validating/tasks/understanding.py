"""Free text to the deck task, category and letter rules that it means."""

from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from hasteworte.german.analyser import Analyser
from hasteworte.german.spelling import clean, key
from hasteworte.validating.deck.deck import AnswerList, Deck
from hasteworte.validating.tasks.letter_parser import LetterParser
from hasteworte.validating.tasks.letter_rules import LetterRule
from hasteworte.validating.tasks.signature import THINGS, Signature, Signer
from hasteworte.validating.tasks.terms import Term, TermReader
from hasteworte.validating.tasks.vocabulary import Vocabulary
from hasteworte.validating.tasks.wordings import Wording, Wordings

_RULE_PADDING = frozenset({"word", "padding", "contain", "letter"})
_TYPO_FROM = 6  # letters
_NARROWING = ("und", "oder")
_ACTIVITY = "machen"  # the concept of Tätigkeiten, which are what one does


class Understanding(NamedTuple):
    task: AnswerList | None = None  # the deck's task
    answers: AnswerList | None = None  # the list that accepts: that task's, or a category's
    rules: tuple[LetterRule, ...] = ()
    unread: str = ""  # what was not understood


class TaskReader:
    def __init__(self, analyser: Analyser, deck: Deck, vocabulary: Vocabulary) -> None:
        self._deck = deck
        self._terms = TermReader(analyser, vocabulary)
        self._letters = LetterParser(analyser.tokeniser)
        self._signer = Signer(analyser.lexicon, vocabulary)
        self.of_task = cache(self._read_task)
        self._tasks = frozenset(deck.tasks.values())
        # A task comes before the category that is worded the same.
        lists = [task for task in deck.tasks.values() if task.answers or task.include]
        lists = [task for task in lists if not self.of_task(task).rules]
        self._wordings = Wordings(
            [*lists, *deck.categories.values()],
            self._terms,
            self._signer,
            vocabulary,
            analyser.lexicon,
        )
        self._by_rules = {
            (next(iter(deck.named(task.include)), None), frozenset(self.of_task(task).rules)): task
            for task in reversed(deck.tasks.values())
            if not task.answers and len(task.include) < 2
        }
        self.understand = lru_cache(maxsize=2000)(self._understand)

    def handicap(self, text: str) -> Understanding:
        rules, rest = self._letters.parse(self._terms.terms(text))
        return Understanding(rules=rules, unread=_shown(self._content(rest, about_words=True)))

    def _read_task(self, task: AnswerList) -> Understanding:
        if task.answers:
            return Understanding(task, task)
        rules, rest = self._letters.parse(self._terms.terms(task.text))
        if task.include:
            return Understanding(task, task, rules)
        unread = _shown(self._content(rest, about_words=True)) if rules else task.text
        return Understanding(task, None, rules, unread)

    @cached_property
    def _words(self) -> list[str]:
        text = clean(" ".join(self._wordings.texts())).text
        return sorted(set(map(key, text.replace("-", " ").split())))

    def _understand(self, text: str) -> Understanding:
        terms = self._mend(self._terms.terms(text))
        rules: tuple[LetterRule, ...] = ()
        answers = self._wordings.exactly(key(_plain(terms)))
        unread: Sequence[Term] = ()
        if answers is None:
            rules, rest = self._letters.parse(terms)
            if rules:
                rest = [term for term in rest if term.roles.isdisjoint(_RULE_PADDING - {"padding"})]
            if not rules or self._content(rest, about_words=True):
                answers, unread = self._find(rest)
        if not rules and answers in self._tasks and not unread:
            return self.of_task(answers)
        task = self._by_rules.get((self._category(answers), frozenset(rules)))
        if task and not unread and (rules or answers):
            return self.of_task(task)._replace(rules=rules)
        return Understanding(
            None, answers, rules, _shown(unread) or text * (not answers and not rules)
        )

    def _category(self, answers: AnswerList | None) -> AnswerList | None:
        """The category that a task merely includes."""
        if answers and answers in self._tasks and not answers.answers and len(answers.include) == 1:
            return self._deck.categories[answers.include[0]]
        return answers

    def _content(self, terms: Sequence[Term], *, about_words: bool) -> list[Term]:
        padding = _RULE_PADDING if about_words else ()
        return [t for t in terms if self._signer.is_content(t) and t.roles.isdisjoint(padding)]

    def _mend(self, terms: list[Term]) -> list[Term]:
        """An unknown word that is one slip from a word of the deck's tasks is that word."""
        mended = []
        for term in terms:
            unknown = not term.parse.classes or term.parse.typo
            if unknown and not term.literal and len(term.key) >= _TYPO_FROM - term.parse.typo * 2:
                near = process.extractOne(
                    term.key, self._words, scorer=OSA.distance, score_cutoff=1
                )
                plausible = not term.parse.typo and not term.parse.unknown
                if near and near[1] and not plausible:
                    term = self._terms.terms(near[0])[0]._replace(shown=term.shown)
            mended.append(term)
        return mended

    def _find(self, terms: list[Term]) -> tuple[AnswerList | None, Sequence[Term]]:
        """The list that the terms mean; or else the one that they narrow, and by which terms."""
        if whole := self._match(terms):
            return whole, ()
        content = [place for place, term in enumerate(terms) if self._signer.is_content(term)]
        head = self._signer.head(terms)
        if head is None or any(t.key in _NARROWING for t in terms[head + 1 : head + 2]):
            return None, [terms[place] for place in content]
        before = self._signer.sign(terms[: head + 1])
        if THINGS in before.concepts or "kein" in before.concepts:
            return None, [terms[place] for place in content]
        # The longest stretch around the head noun that is a task by itself.
        stretches = [
            (start, end + 1) for start in content for end in content if start <= head <= end
        ]
        for start, end in sorted(stretches, key=lambda s: s[0] - s[1])[:40]:
            found = self._match(terms[start:end], widen=False)
            if found and THINGS not in self._signer.sign(terms[start:end]).concepts:
                outside = [*terms[:start], *terms[end:]]
                return found, outside if self._content(outside, about_words=False) else terms[:0]
        return None, [terms[place] for place in content]

    def _match(self, terms: Sequence[Term], *, widen: bool = True) -> AnswerList | None:
        text, signature = _plain(terms), self._signer.sign(terms)
        if exact := self._wordings.exactly(key(text)):
            return exact
        if not signature.concepts - {THINGS} and not signature.links:
            return None
        near = self._wordings.sharing(signature.concepts - {THINGS} or signature.links)
        offers = [offer for offer in near if offer.signature.concepts == signature.concepts]
        if not offers and widen:
            offers = self._widened(terms, signature, near)
        else:
            offers = [offer for offer in offers if self._fits(offer, signature)]
        if not signature.concepts - {THINGS}:
            offers = [offer for offer in offers if offer.signature.links == signature.links]
        best = max(
            offers,
            key=lambda offer: (
                len(offer.signature.links & signature.links),
                offer.signature.asks in (signature.asks, "means"),
                offer.signature.relations == signature.relations,
                offer.answers in self._tasks,
                fuzz.token_sort_ratio(offer.text, text),
            ),
            default=None,
        )
        return best.answers if best else None

    def _fits(self, offer: Wording, asked: Signature) -> bool:
        narrowings = (each.signature.narrowed for each in self._wordings.of(offer.answers))
        if asked.narrowed and asked.narrowed not in narrowings:
            return False
        if offer.signature.narrowed and asked.links and not asked.narrowed:
            return False
        return offer.signature.fits(asked)

    def _widened(
        self, terms: Sequence[Term], asked: Signature, near: list[Wording]
    ) -> list[Wording]:
        """ "Küche" alone asks for the things in it; "Küchen" and "Küchenarten" do not."""
        head = self._signer.head(terms)
        kinds = head is not None and (
            not terms[head].parse.base
            or terms[head].key.endswith(("art", "sorte"))
            or any("filler" in term.roles for term in terms[:head])
        )
        offers = [offer for offer in near if offer.signature.concepts == asked.concepts | {THINGS}]
        if _ACTIVITY in asked.concepts:
            return [offer for offer in offers if offer.signature.asks == "object"]
        if kinds and not any(term.key.startswith("typisch") for term in terms):
            return []
        wide = asked._replace(relations=asked.relations or frozenset({"at"}))
        return [offer for offer in offers if offer.signature.fits(wide)]


def _plain(terms: Sequence[Term]) -> str:
    return " ".join(term.key for term in terms)


def _shown(terms: Sequence[Term]) -> str:
    return " ".join(term.shown for term in terms)
