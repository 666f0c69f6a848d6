"""Finds, among many answers, the few that one answer could be related to."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

from hasteworte.german.answer import Outline
from hasteworte.rules.resemblance import MAX_DISTANCE


class AnswerIndex:
    def __init__(
        self, answers: Sequence[Outline], is_ruled_on: Callable[[Outline], bool] | None = None
    ) -> None:
        """A ruling can tie any two answers for which `is_ruled_on` holds."""
        self._is_ruled_on = is_ruled_on
        self._ruled_on = [p for p, each in enumerate(answers) if is_ruled_on and is_ruled_on(each)]
        self._keys = {place: answer.key for place, answer in enumerate(answers) if answer.key}
        self._unknown = {p: key for p, key in self._keys.items() if answers[p].unknown}
        self._cut_off = {p: key for p, key in self._keys.items() if answers[p].cut_off}
        self._by_trace: dict[str, list[int]] = defaultdict(list)
        for place in self._keys:
            for trace in answers[place].traces:
                self._by_trace[trace].append(place)

    def candidates(self, answer: Outline) -> list[int]:
        """Their places, in order."""
        places = {place for trace in answer.traces for place in self._by_trace.get(trace, ())}
        if keys := self._keys if answer.unknown else self._unknown:
            near = process.extract(
                answer.key, keys, scorer=OSA.distance, score_cutoff=MAX_DISTANCE, limit=None
            )
            places.update(place for _, _, place in near)
        places.update(p for p, key in self._cut_off.items() if answer.key[:1] == key[0])
        if answer.cut_off:
            places.update(p for p, key in self._keys.items() if key[0] == answer.key[0])
        if self._is_ruled_on and self._is_ruled_on(answer):
            places.update(self._ruled_on)
        return sorted(places)
