"""Finds a player's answer on the deck's lists, by the analysis that striking uses."""

import re
from collections.abc import Collection, Iterator, Mapping
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from hasteworte import budget
from hasteworte.german.analyser import Analyser
from hasteworte.german.answer import Answer
from hasteworte.german.spelling import key, without_umlauts
from hasteworte.striking import links, phrases
from hasteworte.striking.finding import Rule
from hasteworte.striking.intent import meant_entry
from hasteworte.validating.deck.deck import AnswerList, Deck

_ENDINGS = re.compile("(?<=...)(?:(?:er)?in(?:nen)?|ern|en|er|es|em|um|us|[enas])$")
_SEPARATORS = re.compile("[ -]")
CACHED_LISTS = 100
_SLIP_FROM = 6  # letters


class Closeness(IntEnum):
    SPELLED_SO = 1
    SAME_WORD = 2  # or a form of it
    OTHER_NAME = 3  # a surname alone, a short form, a feminine
    MISSPELT = 4


class Hit(NamedTuple):
    closeness: Closeness
    entry: str
    usual: str  # the first of the names that the list has for the thing
    category: str  # through which the list has the entry; empty for a task's own


def _rough_stem(word_key: str) -> str:
    """Cheap enough for every entry of a list; the analysis has the last word."""
    return _ENDINGS.sub("", without_umlauts(word_key).replace("ph", "f"))


@lru_cache(maxsize=64)
def _stems_of(answer: Answer) -> set[str]:
    names = {answer.key}
    for word in (word for phrasing in answer.phrasings for word in phrasing.words):
        names.update((word.key, *(key(parse.lemma) for parse in word.parses)))
        names.add(key("".join(part.lemma for part in word.parses[-1].parts)))  # Schi fahren
    return {stem for name in names for stem in (name, _rough_stem(name))}


class Lists:
    def __init__(self, analyser: Analyser, deck: Deck) -> None:
        self._analyser, self._deck = analyser, deck
        self._answers = lru_cache(CACHED_LISTS)(self._read_answers)
        self.near_of = lru_cache(CACHED_LISTS)(self._read_near_misses)

    def answers_of(self, answers: AnswerList) -> "Entries":
        return self._answers(self._deck.category_behind(answers))

    def _read_answers(self, answers: AnswerList) -> "Entries":
        deck = self._deck
        members = {each: each.answers for each in deck.members(answers)}
        people = {name for each, own in members.items() if each.people for name in own}
        # Where one list knows two names as one thing, that holds for the others too.
        names = {name: name for own in members.values() for name in own}
        names |= {n: usual for own in members.values() for n, usual in own.items() if n != usual}
        # A task's own entries have no category; any other has the first that offers it.
        categories = dict.fromkeys(members[answers], "") if answers.is_task else {}
        for category in deck.named(answers.include) if answers.is_task else [answers]:
            for name in (name for each in deck.members(category) for name in members[each]):
                categories.setdefault(name, category.text)
        return Entries(self._analyser, names, people, categories)

    def _read_near_misses(self, answers: AnswerList) -> "Entries":
        lists = self._deck.defining(answers)
        near = {name: usual for each in lists for name, usual in each.near.items()}
        people = any(each.people for each in self._deck.members(answers))
        return Entries(self._analyser, near, near if people else ())


class Entries:
    """A list of answers, ready to be searched."""

    def __init__(
        self,
        analyser: Analyser,
        names: Mapping[str, str],
        people: Collection[str] = (),
        categories: Mapping[str, str] | None = None,
    ) -> None:
        self._analyser, self._usual, self._people = analyser, names, people
        self._categories = categories or {}
        self._by_key: dict[str, str] = {}
        self._by_stem: dict[str, tuple[str, ...]] = {}
        tables = analyser.lexicon.tables
        for entry in names:
            budget.check()
            words = [key(word) for word in _SEPARATORS.split(entry)]
            whole = "".join(word for word in words if word not in ("und", "and"))
            self._by_key.setdefault(whole, entry)
            if entry in people and len(words) > 1:
                self._by_key.setdefault(words[-1], entry)
            stems = {whole, *(word for word in words if word not in tables.small_words)}
            stems.update(key(each.long) for each in tables.expansions.get(whole, ()))
            stems.add(key(tables.usual_spelling.get(entry, "")))
            for stem in {_rough_stem(name) for name in stems if name}:
                self._by_stem[stem] = (*self._by_stem.get(stem, ()), entry)

    def __len__(self) -> int:
        return len(self._usual)

    def __iter__(self) -> Iterator[str]:
        return iter(self._usual)

    def hit(self, closeness: Closeness, entry: str) -> Hit:
        return Hit(closeness, entry, self._usual[entry], self._categories.get(entry, ""))

    def candidates(self, answer: Answer) -> list[Answer]:
        """The entries that share a word with the answer."""
        stems = _stems_of(answer)
        entries = {entry for stem in stems for entry in self._by_stem.get(stem, ())}
        return [self._analyser.analyse(entry) for entry in sorted(entries)]

    def find(self, answer: Answer) -> Hit | None:
        """With a remark in brackets or slashes, by the closest of the ways to take it."""
        ways = filter(None, (answer.in_full, answer, *answer.choices))
        return min(filter(None, map(self._find, ways)), default=None)

    def _find(self, answer: Answer) -> Hit | None:
        exact = self._by_key.get(answer.key)
        if exact and key(exact) == answer.key and "ss" not in answer.key:
            return self.hit(Closeness.SPELLED_SO, exact)
        hits = [
            self.hit(closeness, entry.text)
            for entry in self.candidates(answer)
            if (closeness := self._compare(entry, answer))
        ]
        if exact and key(exact) != answer.key:
            hits.append(self.hit(Closeness.OTHER_NAME, exact))
        return min(hits, default=None) or self._misspelt(answer)

    def _compare(self, entry: Answer, answer: Answer) -> Closeness | None:
        found = phrases.same_answer(entry, answer, typos=True)
        if found is None:
            return Closeness.OTHER_NAME if _is_other_gender(entry, answer) else None
        if any(link.read.parse.typo or link.read.parse.minor for link in found.links):
            return None  # an entry means what it says
        if found.reason == "person" and entry.person is None and entry.text not in self._people:
            return None  # Peter Löwe is no animal
        if found.rule is Rule.TYPO:
            return Closeness.MISSPELT
        if found.reason == "person" or found.rule is Rule.ABBREVIATION:
            return Closeness.OTHER_NAME
        return Closeness.SPELLED_SO if entry.key == answer.key else Closeness.SAME_WORD

    def nearest(self, answer: Answer) -> str | None:
        """An entry that differs by a letter, even if the answer is a word of its own."""
        near = process.extractOne(
            answer.key, self._by_key.keys(), scorer=OSA.distance, score_cutoff=1
        )
        return self._by_key[near[0]] if near and len(answer.key) >= _SLIP_FROM else None

    def _misspelt(self, answer: Answer) -> Hit | None:
        meant = meant_entry(self._analyser, answer, self._by_key)
        return self.hit(Closeness.MISSPELT, meant) if meant else None


def _is_other_gender(entry: Answer, answer: Answer) -> bool:
    if not len(entry.words) == len(answer.words) == 1:
        return False
    link = links.same_stem(entry.words[0], answer.words[0], True)
    if link is None or len(link.read.parse.parts) != len(link.written.parse.parts):
        return False
    sides = (link.read, link.written)
    nouns = all(side.parse.lemma[0].isupper() for side in sides)
    feminine = any(side.parse.lemma.endswith(("in", "euse")) for side in sides)
    return (
        nouns
        and feminine
        and not set(sides[0].parts[-1].selves).isdisjoint(sides[1].parts[-1].selves)
    )
