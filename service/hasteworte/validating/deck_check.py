"""Every fault in a deck's files, by file and line."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from hasteworte import paths
from hasteworte.errors import DataError, NotUnderstoodError
from hasteworte.german.analyser import default_analyser
from hasteworte.german.spelling import strict_key
from hasteworte.validating.catalogue import Catalogue
from hasteworte.validating.deck.deck import AnswerList, names_in, read_deck
from hasteworte.validating.lists import Closeness
from hasteworte.validating.validator import Validator

MIN_ANSWERS = 60
MIN_NEAR_MISSES = 10
TASKS_A_CARD = 10


class Report(NamedTuple):
    faults: list[DataError]  # the deck is wrong
    warnings: list[DataError]  # it works, but will often be unsure


def check_deck(places: Sequence[Path]) -> Report:
    """Checks the given files and folders as additions to our deck; without any, our deck."""
    deck = read_deck([paths.DECK, *places])
    validator = Validator(default_analyser(), deck)
    checked = set(read_deck(places).files if places else deck.files)
    lists = [
        x for x in (*deck.categories.values(), *deck.tasks.values()) if x.source.path in checked
    ]
    faults = [*deck.faults, *_card_faults(validator)]
    for answers in lists:
        faults += _list_faults(validator, answers)
        faults += _wording_faults(validator, answers)
    catalogue = Catalogue(validator)
    warnings = [each for task in lists if task.is_task for each in _too_short(catalogue, task)]
    return Report(
        *(sorted(found, key=lambda e: (e.path, e.line or 0)) for found in (faults, warnings))
    )


def _card_faults(validator: Validator) -> Iterator[DataError]:
    seen: set[str] = set()
    for card in validator.deck.cards.values():
        ids = card.items("tasks")
        if len(ids) != TASKS_A_CARD:
            yield card.error(f"a card has {TASKS_A_CARD} tasks, not {len(ids)}", "tasks")
        for task_id in ids:
            if task_id in seen:
                yield card.error(f"{task_id!r} is on a card already", "tasks", task_id)
            seen.add(task_id)
    for handicap in validator.deck.handicaps.values():
        try:
            validator.handicap(handicap.text)
        except NotUnderstoodError as error:
            yield handicap.source.error(str(error), "text")


def _list_faults(validator: Validator, answers: AnswerList) -> Iterator[DataError]:
    source, deck = answers.source, validator.deck
    for name in ("answers", "near"):
        names = [each for entry in source.items(name) for each in names_in(entry)]
        entries = {strict_key(entry): entry for entry in names}
        for entry_key, count in Counter(map(strict_key, names)).items():
            if count > 1 or not entry_key:
                entry, fault = entries[entry_key], "listed twice" if entry_key else "no word"
                yield source.error(f"{entry!r} is {fault}", name, entry)
    for near in answers.near:
        hit = validator.lists.answers_of(answers).find(validator.analyser.analyse(near))
        # Under a list that has Fliege, "fliegen" may be a near miss; under one that has it, not.
        if hit and hit.closeness is Closeness.SPELLED_SO:
            yield source.error(f"{near!r} is a near miss and an answer", "near", near)
    below = deck.members(answers)
    if answers in deck.members(*deck.named(answers.include), *deck.children.get(answers, ())):
        yield source.error("the list includes itself", "in" if "in" in source.fields else "include")
    for category in deck.named(answers.exclude):
        if category in below:
            yield source.error(f"{category.id!r} is included and excluded", "exclude", category.id)


def _wording_faults(validator: Validator, answers: AnswerList) -> Iterator[DataError]:
    if answers.is_task:
        if unread := validator.tasks.of_task(answers).unread:
            yield answers.source.error(f"has no answers, and {unread!r} is no letter rule", "text")
            return
    for text in answers.wordings:
        understood = validator.tasks.understand(text)
        found = understood.task or next(iter(understood.lists), None)
        if found is None or answers not in validator.deck.defining(found):
            other = f"the task {found.id!r}" if found else "no task"
            name = "text" if text == answers.text else "also"
            yield answers.source.error(f"{text!r} is understood as {other}", name, text)


def _too_short(catalogue: Catalogue, task: AnswerList) -> Iterator[DataError]:
    understood, lists = catalogue.validator.tasks.of_task(task), catalogue.validator.lists
    if not understood.lists:
        return
    entries = catalogue.answers_to(understood) if understood.rules else list(lists.answers_of(task))
    if len(entries) < MIN_ANSWERS and not catalogue.validator.deck.is_closed(task):
        yield task.source.error(
            f"has {len(entries)} answers; {MIN_ANSWERS} or more are advised", "answers"
        )
    if (count := len(lists.near_of(task))) < MIN_NEAR_MISSES:
        yield task.source.error(
            f"has {count} near misses; {MIN_NEAR_MISSES} or more are advised", "near"
        )
