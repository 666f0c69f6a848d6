"""The deck's tasks and handicaps, as callers list and search them."""

from functools import cache, cached_property

from hasteworte.german.answer import Answer
from hasteworte.german.spelling import key
from hasteworte.schemas.validate import DeckTask, Handicap, HandicapList, TaskPage
from hasteworte.validating.validator import Validator, default_validator


class Catalogue:
    def __init__(self, validator: Validator) -> None:
        self.validator, deck = validator, validator.deck
        places = {
            task: (card, number)
            for card, tasks in enumerate(deck.card_tasks(), 1)
            for number, task in enumerate(tasks, 1)
        }
        self._tasks = []
        for task in dict.fromkeys([*places, *deck.tasks.values()]):
            card, number = places.get(task, (None, None))
            lists = validator.assessor.lists.defining(task)
            wordings = [key(text) for each in lists for text in each.wordings]
            self._tasks.append(
                (DeckTask(id=task.id, text=task.text, card=card, number=number), wordings)
            )

    def tasks(self, query: str, offset: int, limit: int) -> TaskPage:
        """In the order of the cards; for a query, the best match first."""
        words = [key(word) for word in query.split()]
        meant = self.validator.tasks.understand(query).task if words else None
        ranked = []
        for task, wordings in self._tasks:
            holding = [all(word in text for word in words) for text in wordings]
            if (is_meant := meant is not None and meant.id == task.id) or any(holding):
                ranked.append(((not is_meant, not holding[0]), task))
        found = [task for _, task in sorted(ranked, key=lambda item: item[0])]
        return TaskPage(total=len(found), tasks=found[offset : offset + limit])

    def with_number(self, number: int) -> list[DeckTask]:
        return [task for task, _ in self._tasks if task.number == number]

    @cached_property
    def _phrases(self) -> frozenset[str]:
        categories = self.validator.deck.categories.values()
        return frozenset(
            key(entry) for each in categories for entry in each.answers if " " in entry
        )

    def is_listed_phrase(self, answer: Answer) -> bool:
        return answer.key in self._phrases

    def handicaps(self) -> HandicapList:
        cards = self.validator.deck.handicaps.values()
        return HandicapList(
            handicaps=[Handicap(id=c.id, text=c.text, penalty=c.penalty) for c in cards]
        )


@cache
def default_catalogue() -> Catalogue:
    return Catalogue(default_validator())
