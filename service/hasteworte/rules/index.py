"""Finds, among many answers, the few that one answer could be related to."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from hasteworte import budget
from hasteworte.german.answer import Outline
from hasteworte.rules.resemblance import are_strangers


class AnswerIndex:
    def __init__(
        self, answers: Sequence[Outline], is_ruled_on: Callable[[Outline], bool] | None = None
    ) -> None:
        """A ruling can tie any two answers for which `is_ruled_on` holds."""
        self._is_ruled_on = is_ruled_on
        self._ruled_on = [p for p, each in enumerate(answers) if is_ruled_on and is_ruled_on(each)]
        self._all = [(place, answer) for place, answer in enumerate(answers) if answer.key]
        self._odd = [(place, answer) for place, answer in self._all if _is_odd(answer)]
        self._by_mark: dict[str, list[int]] = defaultdict(list)
        for place, answer in self._all:
            for mark in answer.marks:
                self._by_mark[mark].append(place)

    def candidates(self, answer: Outline) -> list[int]:
        """Their places, in order."""
        if not answer.key:
            return []
        places = []
        for mark in answer.marks:
            if mark in self._by_mark:
                places += self._by_mark[mark]
        if len(others := self._all if _is_odd(answer) else self._odd) > 10:
            budget.check()
        for place, other in others:
            if not are_strangers(other, answer):
                places.append(place)
        if self._is_ruled_on and self._is_ruled_on(answer):
            places += self._ruled_on
        return sorted(set(places)) if places else places


def _is_odd(answer: Outline) -> bool:
    """Two answers that are not, and share no mark, are unrelated beyond dispute."""
    return answer.unknown or answer.guessed or answer.cut_off or bool(answer.scraps)
