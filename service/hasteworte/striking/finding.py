"""What the rules find about a pair of answers."""

from dataclasses import dataclass
from enum import IntEnum, auto
from typing import NamedTuple

from hasteworte.german.answer import Answer, Word
from hasteworte.german.parts import Parts
from hasteworte.german.words import Parse


class Rule(IntEnum):
    """In the order in which they are tried."""

    RULING = auto()
    SAME_WORD = auto()
    INFLECTION = auto()
    ABBREVIATION = auto()
    TYPO = auto()
    OWN_SHEET = auto()
    TASK_WORD = auto()
    SAME_STEM = auto()
    CONTAINS = auto()
    PART_OF_READ = auto()
    SHARED_PART = auto()
    UNRELATED = auto()


RULE_NAMES = {rule: rule.name.lower() for rule in Rule}


class Side(NamedTuple):
    word: Word
    parse: Parse
    parts: Parts  # those that the link rests on


class Link(NamedTuple):
    """How one word of the read answer relates to one of the written answer."""

    rule: Rule
    read: Side
    written: Side
    disputable: bool

    def reversed(self) -> "Link":
        return self._replace(read=self.written, written=self.read)


class Finding(NamedTuple):
    rule: Rule
    links: tuple[Link, ...] = ()  # none where the answers match as wholes
    disputable: bool = False
    reason: str = ""  # names the explanation, where the rule alone does not
    note: str = ""  # a ruling's
    keeps: bool = False  # at any reach


@dataclass(slots=True)
class Verdict:
    read: Answer
    written: Answer
    finding: Finding
    strike: bool
