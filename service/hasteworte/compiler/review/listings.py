"""The lexicon laid out for reading, one finding a line."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from hasteworte import paths
from hasteworte.german.analyser import Analyser
from hasteworte.german.lexicon import entry
from hasteworte.german.lexicon.entry import Entry, format_formation
from hasteworte.german.parts import Kind
from hasteworte.german.spelling import key, strict_key
from hasteworte.striking.chain import Context, judge
from hasteworte.striking.finding import Rule
from hasteworte.striking.phrases import same_answer
from hasteworte.striking.prefilter import candidates
from hasteworte.striking.task_words import task_words
from hasteworte.validating.deck.deck import read_deck

_SHORT = 5  # letters


class Listings:
    def __init__(self, analyser: Analyser, frequent: int) -> None:
        self._analyser, self._lexicon, self._frequent = analyser, analyser.lexicon, frequent

    @cached_property
    def content_words(self) -> list[Entry]:
        """Nouns, verbs and adjectives, the most frequent first."""
        small = self._lexicon.tables.small_words
        return [
            lemma
            for lemma in self._lexicon.all_entries()
            if lemma.common and len(lemma.lemma) > 1 and key(lemma.lemma) not in small
        ]

    @property
    def _frequent_words(self) -> list[str]:
        return [lemma.lemma for lemma in self.content_words[: self._frequent]]

    def words(self, start: int, end: int) -> Iterator[str]:
        """Each word's formation, in the notation of the corrections; in alphabetical order."""
        for lemma in sorted(self.content_words[start:end], key=lambda each: key(each.lemma)):
            yield f"{lemma.lemma}\t{format_formation(self._lexicon.formation(lemma))}"

    def homographs(self, start: int, end: int) -> Iterator[str]:
        """The words that are also read as another lemma; a minor reading is in brackets."""
        for word in sorted({lemma.lemma.lower() for lemma in self.content_words[start:end]}):
            forms = self._lexicon.forms(strict_key(word))
            stems = {self._analyser.parser.structure.parts(form.entry)[-1].stem for form in forms}
            if len(stems) > 1 and any(key(form.entry.lemma) != key(word) for form in forms):
                names = (f"({lemma.lemma})" if minor else lemma.lemma for lemma, minor in forms)
                yield f"{word}\tform of {', '.join(names)}"

    def strikes(self, start: int, end: int) -> Iterator[str]:
        """For short nouns: the frequent words they strike, and those that only hold the letters."""
        nouns = [
            lemma.lemma
            for lemma in self.content_words
            if entry.NOUN in lemma.classes and len(lemma.lemma) <= _SHORT
        ]
        answers = [self._analyser.analyse(word) for word in self._frequent_words]
        chosen = [self._analyser.analyse(noun) for noun in nouns[start:end]]
        for own, others in candidates(answers, chosen):
            read, near = chosen[own], (answers[place] for place in others)
            struck = [
                each.text
                for each in near
                if each.key != read.key and judge(read, each, Context()).strike
            ]
            holding = (each.text for each in answers if read.key in each.key != read.key)
            kept = [word for word in holding if word not in struck]
            yield f"{read.text}\tstrikes: {' '.join(struck)}\tkeeps: {' '.join(kept)}"

    def families(self, start: int, end: int) -> Iterator[str]:
        """The stem families, the largest first, without their compounds."""
        members: dict[str, list[str]] = defaultdict(list)
        for lemma in self.content_words[: 3 * self._frequent]:
            *fronts, last = self._analyser.parser.structure.parts(lemma)
            if all(part.kind is Kind.PREFIX for part in fronts):
                members[last.stem].append(lemma.lemma)
        for stem in sorted(members, key=lambda stem: (-len(members[stem]), stem))[start:end]:
            yield f"{stem}\t{' '.join(members[stem])}"

    def short_and_misspelt(self, start: int, end: int) -> Iterator[str]:
        """The pairs of frequent words and names that count as a typo or an abbreviation."""
        words = [lemma.lemma for lemma in self._lexicon.all_entries()[: 2 * self._frequent]]
        answers = [self._analyser.analyse(word) for word in words]
        for own, others in candidates(answers, answers[start:end]):
            read = answers[start + own]
            for other in others:
                if other > start + own and (found := same_answer(read, answers[other], typos=True)):
                    if found.rule in (Rule.TYPO, Rule.ABBREVIATION):
                        yield f"{read.text}\t{answers[other].text}\t{found.rule.name.lower()}"

    def deck(self, start: int, end: int) -> Iterator[str]:
        """Every strike among the answers to one deck task, by the word read."""
        deck = read_deck([paths.DECK])
        struck: dict[str, set[str]] = defaultdict(set)
        for task in list(deck.tasks.values())[start:end]:
            words = {word for each in deck.members(task) for word in each.answers}
            answers = [self._analyser.analyse(word) for word in sorted(words)]
            free = Context(task_words(self._analyser, task.text))
            for own, others in candidates(answers, answers):
                read = answers[own]
                for written in (answers[place] for place in others):
                    if written is not read and judge(read, written, free).strike:
                        struck[read.text].add(written.text)
        for word in sorted(struck, key=key):
            yield f"{word}\t{', '.join(sorted(struck[word]))}"
