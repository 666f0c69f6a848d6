"""A referee's rulings, which come before every other rule and hold for a word's other forms."""

from collections.abc import Hashable, Sequence
from typing import TYPE_CHECKING

from hasteworte.german.answer import Answer, Outline
from hasteworte.german.spelling import strict_key, symbols
from hasteworte.schemas.books import AnswerRuling, Ruling, StrikeRuling
from hasteworte.striking import phrases
from hasteworte.striking.chain import relate
from hasteworte.striking.links import Rule
from hasteworte.striking.task_words import TaskWords

if TYPE_CHECKING:
    from hasteworte.validating.validator import Validator

_ONE_WAY = (Rule.CONTAINS, Rule.PART_OF_READ)


def subject(ruling: Ruling) -> tuple[str, ...]:
    """Equal for two rulings on the very same matter."""
    about = ruling.read if isinstance(ruling, StrikeRuling) else ruling.task
    return ruling.kind, *(strict_key(text) or symbols(text) for text in (about, ruling.word))


class Rulings:
    def __init__(self, rulings: Sequence[Ruling], validator: "Validator") -> None:
        self._rulings, self._validator = rulings, validator
        self._analyse = validator.analyser.analyse
        self._by_mark: dict[str, list[int]] = {}
        for place, ruling in enumerate(rulings):
            texts = (
                (ruling.word, ruling.read) if isinstance(ruling, StrikeRuling) else (ruling.word,)
            )
            for mark in {mark for text in texts for mark in self._analyse(text).marks}:
                self._by_mark.setdefault(mark, []).append(place)

    def __len__(self) -> int:
        return len(self._rulings)

    def _about(self, answer: Answer) -> list[Ruling]:
        """The latest first."""
        places = {place for mark in answer.marks for place in self._by_mark.get(mark, ())}
        return [self._rulings[place] for place in sorted(places, reverse=True)]

    def mentions(self, answer: Outline) -> bool:
        return not self._by_mark.keys().isdisjoint(answer.marks)

    def on_pair(self, read: Answer, written: Answer) -> StrikeRuling | None:
        turned = None
        for ruling in self._about(written) if self.mentions(read) else ():
            if not isinstance(ruling, StrikeRuling):
                continue
            first, second = self._analyse(ruling.read), self._analyse(ruling.word)
            # A ruling between two forms of one word is about those two forms alone.
            same = _same_spelling if _same_word(first, second) else _same_word
            if same(first, read) and same(second, written):
                return ruling
            if turned is None and same(first, written) and same(second, read):
                if relate(first, second, TaskWords(), typos=True).rule not in _ONE_WAY:
                    turned = ruling
        return turned

    def on_answer(self, task: str, answer: Answer) -> AnswerRuling | None:
        for ruling in self._about(answer):
            if isinstance(ruling, AnswerRuling) and _same_word(self._analyse(ruling.word), answer):
                if self._meaning(ruling.task) == self._meaning(task):
                    return ruling
        return None

    def _meaning(self, task: str) -> Hashable:
        understood = self._validator.tasks.understand(task)
        if understood.unread:
            return self._analyse(task).key
        return understood.task or (understood.answers, frozenset(understood.rules))


def _same_spelling(first: Answer, second: Answer) -> bool:
    return strict_key(first.text) == strict_key(second.text)


def _same_word(first: Answer, second: Answer) -> bool:
    found = phrases.same_answer(first, second, typos=True) if first.key and second.key else None
    return found is not None and (not found.disputable or first.key == second.key)
