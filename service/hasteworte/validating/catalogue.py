"""The deck's tasks, categories, answers and handicaps, as callers list and search them."""

import math
from collections.abc import Iterable
from functools import cache, lru_cache

from hasteworte import budget
from hasteworte.german.spelling import key
from hasteworte.schemas.validate import (
    AnswerPage,
    AnswersRequest,
    Category,
    CategoryPage,
    DeckTask,
    Handicap,
    HandicapList,
    TaskPage,
)
from hasteworte.validating.deck.deck import AnswerList
from hasteworte.validating.spelled import spell
from hasteworte.validating.tasks.understanding import Understanding
from hasteworte.validating.validator import Validator, default_validator


class Catalogue:
    def __init__(self, validator: Validator) -> None:
        self.validator, self._deck = validator, validator.deck
        places = {
            task: (card, number)
            for card, tasks in enumerate(self._deck.card_tasks(), 1)
            for number, task in enumerate(tasks, 1)
        }
        self._tasks: dict[AnswerList, DeckTask] = {}
        for task in dict.fromkeys([*places, *self._deck.tasks.values()]):
            card, number = places.get(task, (None, None))
            self._tasks[task] = DeckTask(id=task.id, text=task.text, card=card, number=number)
        self._wordings = cache(self._read_wordings)
        self.answers_to = lru_cache(16)(self._find_answers)

    def tasks(self, query: str, offset: int, limit: int) -> TaskPage:
        """In the order of the cards; for a query, the best match first."""
        found = self._search(self._tasks, query)
        page = [self._tasks[task] for task in found[offset : offset + limit]]
        return TaskPage(total=len(found), tasks=page)

    def categories(self, query: str, offset: int, limit: int) -> CategoryPage:
        """In the order of the alphabet; for a query, the best match first."""
        everything = sorted(
            self._deck.categories.values(), key=lambda each: self._wordings(each)[0]
        )
        found = self._search(everything, query)
        page = [
            Category(id=each.id, text=each.text, parents=each.source.items("in"))
            for each in found[offset : offset + limit]
        ]
        return CategoryPage(total=len(found), categories=page)

    def answers(self, request: AnswersRequest) -> AnswerPage:
        task = self.validator.understand(request.task, request.task_id)
        found = [] if task.unread else self.answers_to(task)
        return AnswerPage(
            task=self.validator.describe(task, request.task, request.lang),
            total=len(found),
            answers=found[request.offset : request.offset + request.limit],
        )

    def _search(self, lists: Iterable[AnswerList], query: str) -> list[AnswerList]:
        words = [key(word) for word in query.split()]
        task = self.validator.understand(query, None)
        meant = [] if task.unread else [task.task, *map(self._deck.category_behind, task.lists)]
        ranks = {}
        for each in lists:
            holding = [all(word in text for word in words) for text in self._wordings(each)]
            if each in meant or any(holding):
                ranks[each] = each not in meant, not holding[0]
        return sorted(ranks, key=ranks.__getitem__)

    def _read_wordings(self, answers: AnswerList) -> list[str]:
        return [key(text) for each in self._deck.defining(answers) for text in each.wordings]

    def _find_answers(self, task: Understanding) -> list[str]:
        """The commonest first: by a word's frequency, and by how early its list names it."""
        validator, scores = self.validator, dict[str, float]()
        allowed = self._deck.names(task.within) if task.within else None
        near = {name for each in task.lists for name in validator.lists.near_of(each)}
        for each in self._deck.members(*task.lists):
            for place, (name, usual) in enumerate(each.answers.items(), 1):
                budget.check()
                if name == usual and name not in near and (allowed is None or name in allowed):
                    lemma = validator.analyser.lexicon.entry(name) if key(name) else None
                    score = (lemma.zipf if lemma else 0) - math.log10(place)
                    scores[name] = max(score, scores.get(name, score))
        names = sorted(scores, key=lambda name: -scores[name])
        return [name for name in names if self._meets_rules(name, task)]

    def _meets_rules(self, name: str, task: Understanding) -> bool:
        if not task.rules:
            return True
        spelled, check = spell(self.validator.analyser.analyse(name)), self.validator.letters.check
        return bool(spelled.words) and all(check(rule, spelled).holds for rule in task.rules)

    def with_number(self, number: int) -> list[DeckTask]:
        return [task for task in self._tasks.values() if task.number == number]

    def handicaps(self) -> HandicapList:
        cards = self._deck.handicaps.values()
        return HandicapList(
            handicaps=[Handicap(id=c.id, text=c.text, penalty=c.penalty) for c in cards]
        )


@cache
def default_catalogue() -> Catalogue:
    return Catalogue(default_validator())
