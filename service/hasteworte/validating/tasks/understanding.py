"""What a task asks for, and which of its words were not understood."""

from typing import NamedTuple

from hasteworte.schemas.validate import Understood
from hasteworte.validating.deck.deck import AnswerList
from hasteworte.validating.knowledge.place_questions import PlaceQuestion
from hasteworte.validating.tasks.letter_rules import LetterRule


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
