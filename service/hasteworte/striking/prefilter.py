"""Finds, among the many pairs of a round, those about which the chain may have something to say."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from hasteworte.german.answer import Answer
from hasteworte.striking.rulings import Rulings


def candidates(
    read: Sequence[Answer], written: Sequence[Answer], rulings: Rulings | None = None
) -> Iterator[tuple[int, list[int]]]:
    """The place of each written answer, and those of the read ones to judge it by; all in order.

    A pair is left out only if both are analysed for certain, share no trace, and have no ruling.
    """
    by_trace: dict[str, list[int]] = defaultdict(list)
    for place, answer in enumerate(read):
        for trace in answer.traces:
            by_trace[trace].append(place)
    uncertain = [place for place, answer in enumerate(read) if not answer.certain]
    ruled_on = [place for place, answer in enumerate(read) if rulings and rulings.mentions(answer)]
    for own, answer in enumerate(written):
        places = {place for trace in answer.traces for place in by_trace.get(trace, ())}
        places.update(uncertain if answer.certain else range(len(read)))
        if rulings and rulings.mentions(answer):
            places.update(ruled_on)
        yield own, sorted(places)
