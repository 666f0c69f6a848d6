"""The deck, put together from its files."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from hasteworte.errors import DataError
from hasteworte.schemas.common import MAX_TASK_LENGTH, MAX_WORD_LENGTH
from hasteworte.validating.deck.sections import Section, read_sections

_LIST_FIELDS = (
    "text",
    "also",
    "answers",
    "near",
    "include",
    "exclude",
    "heads",
    "closed",
    "people",
)
_FIELDS = {
    "tasks": _LIST_FIELDS,
    "categories": (*_LIST_FIELDS, "in"),
    "cards": ("tasks",),
    "handicaps": ("text", "penalty"),
}


@dataclass(frozen=True, slots=True, eq=False)
class AnswerList:
    """A task or a category. Its entries are read anew each time, as all would fill 20 MB."""

    id: str
    is_task: bool
    text: str
    wordings: tuple[str, ...]
    include: tuple[str, ...]
    exclude: tuple[str, ...]
    heads: tuple[str, ...]
    closed: bool
    people: bool
    source: Section

    @property
    def has_answers(self) -> bool:
        return any(line.strip(" ,;") for _, line in self.source.fields.get("answers", ()))

    @property
    def answers(self) -> dict[str, str]:
        return usual_names(self.source.items("answers"))

    @property
    def near(self) -> dict[str, str]:
        return usual_names(self.source.items("near"))


def names_in(entry: str) -> list[str]:
    """`Myanmar = Burma` is two names of one thing; `E = mc²` is one."""
    names = [name.strip() for name in entry.split(" = ")]
    return names if all(len(name) > 1 for name in names) else [entry]


def usual_names(entries: Iterable[str]) -> dict[str, str]:
    """Each name, with the usual name of what it stands for."""
    return {name: names[0] for names in map(names_in, entries) for name in names}


@dataclass(frozen=True, slots=True)
class HandicapCard:
    id: str
    text: str
    penalty: int  # words that do not count; such a card has no rule about letters
    source: Section


@dataclass(slots=True)
class Deck:
    tasks: dict[str, AnswerList] = field(default_factory=dict)
    categories: dict[str, AnswerList] = field(default_factory=dict)
    cards: dict[str, Section] = field(default_factory=dict)
    handicaps: dict[str, HandicapCard] = field(default_factory=dict)
    children: dict[AnswerList, list[AnswerList]] = field(default_factory=lambda: defaultdict(list))
    files: list[Path] = field(default_factory=list)  # those that could be read
    faults: list[DataError] = field(default_factory=list)

    def named(self, ids: Iterable[str]) -> list[AnswerList]:
        return [self.categories[each] for each in ids if each in self.categories]

    def category_behind(self, answers: AnswerList) -> AnswerList:
        """The one category that a task merely includes; any other list itself."""
        only = answers.is_task and not answers.has_answers and len(answers.include) == 1
        return next(iter(self.named(answers.include)), answers) if only else answers

    def defining(self, answers: AnswerList) -> list[AnswerList]:
        """A task that is nothing but one category has that category's limits too."""
        return list(dict.fromkeys([answers, self.category_behind(answers)]))

    def is_closed(self, answers: AnswerList) -> bool:
        return answers.closed or self.category_behind(answers).closed

    def ancestors(self, category: AnswerList) -> list[AnswerList]:
        """The nearest first."""
        found = [category]
        for each in found:
            found += [
                parent for parent in self.named(each.source.items("in")) if parent not in found
            ]
        return found[1:]

    def names(self, answers: AnswerList) -> set[str]:
        return {name for each in self.members(answers) for name in each.answers}

    def members(self, *roots: AnswerList) -> list[AnswerList]:
        """These lists, and all whose answers count as theirs."""
        found = dict.fromkeys(roots)
        waiting = list(roots)
        while waiting:
            current = waiting.pop()
            for below in (*self.named(current.include), *self.children.get(current, ())):
                if below not in found:
                    found[below] = None
                    waiting.append(below)
        return list(found)

    def card_tasks(self) -> list[list[AnswerList]]:
        """An id that names no task is left out; it is among the faults."""
        cards = (card.items("tasks") for card in self.cards.values())
        return [[self.tasks[each] for each in ids if each in self.tasks] for ids in cards]


def read_deck(places: Iterable[Path]) -> Deck:
    """Each place is a deck file or a folder of them. What is broken ends up in `faults`."""
    deck = Deck()
    for path in dict.fromkeys(path for place in places for path in _files(place, deck)):
        kind = "categories" if path.parent.name == "categories" else path.stem
        kind = kind if kind in _FIELDS else "tasks"
        if sections := read_sections(path, _FIELDS[kind], deck.faults):
            deck.files.append(path)
        for section in sections:
            _add(deck, kind, section)
    for each in (*deck.tasks.values(), *deck.categories.values()):
        for name in ("include", "exclude", "in"):
            _check_references(deck, each.source, name, deck.categories, "category")
        for parent in deck.named(each.source.items("in")):
            deck.children[parent].append(each)
    for card in deck.cards.values():
        _check_references(deck, card, "tasks", deck.tasks, "task")
    return deck


def _files(place: Path, deck: Deck) -> Iterator[Path]:
    if not place.is_dir():
        yield place.resolve()
        return
    found = sorted(path for path in place.resolve().rglob("*.txt") if path.name[0] != ".")
    if not found:
        deck.faults.append(DataError(place, None, "holds no deck file (*.txt)"))
    yield from found


def _add(deck: Deck, kind: str, section: Section) -> None:
    text = section.text("text")
    if section.id in getattr(deck, kind):
        deck.faults.append(section.error(f"the id {section.id!r} is taken"))
    elif kind == "cards":
        deck.cards[section.id] = section
    elif not 0 < len(text) <= MAX_TASK_LENGTH:
        deck.faults.append(
            section.error(f"needs a `text` of 1 to {MAX_TASK_LENGTH} characters", "text")
        )
    elif kind == "handicaps":
        penalty = section.text("penalty") or "0"
        if penalty not in ("0", "1", "2", "3", "4", "5"):
            deck.faults.append(section.error("a penalty is a number from 0 to 5", "penalty"))
        else:
            deck.handicaps[section.id] = HandicapCard(section.id, text, int(penalty), section)
    else:
        getattr(deck, kind)[section.id] = _answer_list(section, kind, deck.faults)


def _answer_list(section: Section, kind: str, faults: list[DataError]) -> AnswerList:
    def flag(name: str) -> bool:
        if section.text(name).lower() not in ("", "yes", "no"):
            faults.append(section.error(f"`{name}` is yes or no", name))
        return section.text(name).lower() == "yes"

    for name in ("answers", "near", "heads"):
        long = [line for _, line in section.fields.get(name, ()) if len(line) > MAX_WORD_LENGTH]
        if long and len(longest := max(section.items(name) or [""], key=len)) > MAX_WORD_LENGTH:
            cause = f"an entry is longer than {MAX_WORD_LENGTH} characters"
            faults.append(section.error(cause, name, longest))
    also = (wording.strip() for wording in section.text("also").split("|"))
    return AnswerList(
        id=section.id,
        is_task=kind == "tasks",
        text=section.text("text"),
        wordings=(section.text("text"), *filter(None, also)),
        include=tuple(section.items("include")),
        exclude=tuple(section.items("exclude")),
        heads=tuple(section.items("heads")),
        closed=flag("closed"),
        people=flag("people"),
        source=section,
    )


def _check_references(
    deck: Deck, section: Section, name: str, known: Iterable[str], what: str
) -> None:
    for each in section.items(name):
        if each not in known:
            deck.faults.append(section.error(f"there is no {what} {each!r}", name, each))
