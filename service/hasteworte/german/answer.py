"""An answer as the rules compare it: its words, their parses, and where they stand."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from hasteworte.german import weights
from hasteworte.german.parts import Kind, Part
from hasteworte.german.spelling import key
from hasteworte.german.words import Parses

Span = tuple[int, int]


class Word(NamedTuple):
    key: str
    parses: Parses
    # For each letter of the key, where it begins and ends in the text as sent.
    starts: Sequence[int]
    ends: Sequence[int]
    dotted: bool
    traces: frozenset[str]  # two words that share none of these have nothing in common

    @classmethod
    def of(
        cls, word_key: str, parses: Parses, starts: Sequence[int], ends: Sequence[int],
        *, dotted: bool = False,
    ) -> "Word":  # fmt: skip
        traces = {word_key}
        for parse in parses:
            traces.update((key(parse.lemma), parse.spoken or word_key))
            traces.update(map(key, parse.maybe))
            # Two words are never related by their prefixes alone.
            stems = [part for part in parse.parts if part.kind is Kind.WORD]
            for part in stems or parse.parts:
                traces.update(part.line)
        return cls(word_key, parses, starts, ends, dotted, frozenset(traces))

    @property
    def span(self) -> Span:
        return min(self.starts), max(self.ends)

    @property
    def unknown(self) -> bool:
        """No dictionary has it as it is spelled, and it is no plausible compound."""
        return any(parse.unknown for parse in self.parses) or all(
            parse.typo for parse in self.parses
        )

    @property
    def numeral(self) -> bool:
        """Written in digits or as a Roman numeral."""
        return self.parses[-1].lemma.isdecimal()

    @property
    def leeway(self) -> float:
        """The most that its mistakes may cost, for it to be taken for any other word."""
        doubt = self.parses[0].doubt
        return max(doubt.leeway, weights.FREQUENT_ZIPF - doubt.standing)

    def span_of(self, first: Part, last: Part) -> Span:
        """Where a run of parts stands in the text as sent."""
        start = min(first.start, len(self.starts) - 1)
        letters = slice(start, max(last.end, start + 1))
        return min(self.starts[letters]), max(self.ends[letters])


class Phrasing(NamedTuple):
    """One way to take an answer as content words."""

    words: tuple[Word, ...]
    joined: bool = False  # several typed words taken as one: Kartoffel Salat
    abbreviation: bool = False  # spelled out from a short form: z. B.


class Person(NamedTuple):
    first_names: tuple[Word, ...]  # or initials
    surname: tuple[Word, ...]  # two for a double name


@dataclass(slots=True, eq=False)
class Answer:
    text: str
    key: str  # of all its words but a leading article; empty for a blank answer
    shown: str  # the text, with its spaces tidied
    traces: frozenset[str]  # those of all its words
    phrasings: tuple[Phrasing, ...] = ()  # the first is the answer as typed
    person: Person | None = None
    stem: str = ""  # of a single word: its lemma without ending and umlauts
    # The roots among its parts that are too rare for anyone to have checked that they are roots.
    scraps: tuple[str, ...] = ()
    cut_off: bool = False  # it ends in a dot that is no full stop after an everyday word
    unknown: bool = False  # one of its words is
    guessed: bool = False  # no dictionary has one of its words
    leeway: float = 0  # the greatest of its words'
    typed: tuple[Word, ...] = ()  # all its words, the small ones too
    # The small words of "sehr gut" or "bis morgen", without which its one word says something else.
    bound_to: frozenset[str] = frozenset()
    # With brackets, all of the above is about what stands outside them.
    remark: "Answer | None" = None
    in_full: "Answer | None" = None  # the remark's words included
    choices: tuple["Answer", ...] = ()  # Oma and Opa, of Oma/Opa
    guesswork: bool = field(init=False)  # its parts may not be all that it holds
    certain: bool = field(init=False)  # its traces tell all that it may have to do with another

    def __post_init__(self) -> None:
        self.guesswork = bool(self.unknown or self.guessed or self.cut_off or self.scraps)
        self.certain = not (self.guesswork or self.leeway or self.in_full or self.choices)

    @property
    def words(self) -> tuple[Word, ...]:
        return self.phrasings[0].words if self.phrasings else ()

    @property
    def span(self) -> Span:
        spans = [word.span for word in self.words]
        if not spans:
            return len(self.text) - len(self.text.lstrip()), len(self.text.rstrip())
        return min(start for start, _ in spans), max(end for _, end in spans)
