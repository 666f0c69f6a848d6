"""A referee's rulings on answers, which hold for the task's other wordings too."""

from collections.abc import Hashable

from hasteworte.german.analyser import Analyser
from hasteworte.german.answer import Answer
from hasteworte.german.spelling import key
from hasteworte.schemas.books import AnswerRuling
from hasteworte.striking.rulings import Rulings, is_same_word
from hasteworte.validating.tasks.understanding import TaskReader


def ruling_on(
    answer: Answer, task: str, rulings: Rulings, analyser: Analyser, tasks: TaskReader
) -> AnswerRuling | None:
    for ruling in rulings.about(answer):
        if isinstance(ruling, AnswerRuling) and is_same_word(analyser.analyse(ruling.word), answer):
            if _meaning(ruling.task, tasks) == _meaning(task, tasks):
                return ruling
    return None


def _meaning(task: str, tasks: TaskReader) -> Hashable:
    understood = tasks.understand(task)
    if understood.unread:
        return key(task)
    return understood.task or (understood.answers, frozenset(understood.rules))
