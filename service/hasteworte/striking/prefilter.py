"""Finds, among many answers, the few pairs that could be related."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from hasteworte import budget
from hasteworte.german.answer import Outline
from hasteworte.striking.resemblance import are_strangers, lookalikes


def candidates(
    read: Sequence[Outline],
    written: Sequence[Outline],
    is_ruled_on: Callable[[Outline], bool] | None = None,
) -> Iterator[tuple[int, list[int]]]:
    """The place of a written answer, and those of the read ones to judge it by; all in order.

    A ruling can tie any two answers for which `is_ruled_on` holds.
    """
    by_mark: dict[str, list[int]] = defaultdict(list)
    for place, answer in enumerate(read):
        for mark in answer.marks:
            by_mark[mark].append(place)
    ruled_on = [place for place, answer in enumerate(read) if is_ruled_on and is_ruled_on(answer)]
    alike = defaultdict(list, _alike(written, read))
    for place, others in _alike(read, written):
        for other in others:
            alike[other].append(place)
    shares_none = frozenset(by_mark).isdisjoint
    for own, answer in enumerate(written):
        if answer.key and (ruled_on or own in alike or not shares_none(answer.marks)):
            budget.check()
            places = {place for mark in answer.marks for place in by_mark.get(mark, ())}
            if is_ruled_on and is_ruled_on(answer):
                places.update(ruled_on)
            for place in set(alike[own]) - places:
                if not are_strangers(read[place], answer):
                    places.add(place)
            if found := [place for place in sorted(places) if read[place].key]:
                yield own, found


def _alike(
    answers: Sequence[Outline], others: Sequence[Outline]
) -> Iterator[tuple[int, list[int]]]:
    """Two answers that share no mark are unrelated beyond dispute, unless one of them is odd."""
    keys = [each.key for each in others]
    for place, answer in enumerate(answers):
        if answer.unknown or answer.guessed or answer.cut_off or answer.scraps:
            budget.check()
            if places := lookalikes(answer, others, keys):
                yield place, places
