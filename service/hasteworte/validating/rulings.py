"""A referee's rulings on answers, which hold for the task's other wordings too."""

from collections.abc import Hashable
from typing import NamedTuple

from hasteworte.german.analyser import Analyser
from hasteworte.german.spelling import key
from hasteworte.schemas.books import AnswerRuling
from hasteworte.schemas.validate import Validity
from hasteworte.striking.rulings import Rulings, is_same_word
from hasteworte.validating.assessment import Assessment
from hasteworte.validating.deck.deck import Deck
from hasteworte.validating.tasks.reader import TaskReader
from hasteworte.validating.tasks.understanding import Understanding


class Ruled(NamedTuple):
    on_task: Assessment | None = None
    on_subject: Assessment | None = None  # on Tiere, where the task is "Tiere mit B"


class AnswerRulings:
    def __init__(self, analyser: Analyser, deck: Deck, tasks: TaskReader) -> None:
        self._analyse, self._deck, self._tasks = analyser.analyse, deck, tasks

    def on(self, word: str, text: str, task: Understanding, rulings: Rulings) -> Ruled:
        """The latest of each kind."""
        answer, on_subject = self._analyse(word), None
        for ruling in rulings.about(answer):
            if isinstance(ruling, AnswerRuling) and is_same_word(
                self._analyse(ruling.word), answer
            ):
                theirs = self._tasks.understand(ruling.task)
                if self._subject(theirs, ruling.task) != self._subject(task, text):
                    continue
                if set(theirs.rules) == set(task.rules):
                    return Ruled(_as_ruled(ruling), on_subject)
                if not theirs.rules:
                    on_subject = on_subject or _as_ruled(ruling)
        return Ruled(None, on_subject)

    def _subject(self, task: Understanding, text: str) -> Hashable:
        if task.unread:
            return key(task.subject or text)
        lists = frozenset(map(self._deck.category_behind, task.lists))
        return lists, task.within, None if lists else task.place


def _as_ruled(ruling: AnswerRuling) -> Assessment:
    verdict: Validity = "valid" if ruling.valid else "invalid"
    note = f" ({ruling.note})" if ruling.note else ""
    return Assessment(verdict, "ruling", f"ruled_{verdict}", other=note)
