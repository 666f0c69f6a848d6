"""Which of everyone's answers count as one."""

from collections.abc import Mapping, Sequence

from hasteworte import budget
from hasteworte.german.answer import Answer
from hasteworte.striking.finding import Finding


def group(answers: Sequence[Answer], mutual: Mapping[tuple[int, int], Finding]) -> list[list[int]]:
    """The answers' places, given the pairs that strike each other, each with the lower place first.

    The surest pairs join first. No chain of pairs joins two real words that are no pair themselves:
    Oma/Opa goes with Oma or with Opa, and Hant with Hand or with Hund.
    """
    groups = [[place] for place in range(len(answers))]
    apart = set()  # the first places of two groups that cannot join, however they grow
    for first, second in sorted(
        mutual, key=lambda at: (mutual[at].disputable, mutual[at].rule, at)
    ):
        own, other = groups[first], groups[second]
        if own is other or (own[0], other[0]) in apart:
            continue
        budget.check()
        real = [[place for place in each if not answers[place].unknown] for each in (own, other)]
        if all((min(a, b), max(a, b)) in mutual for a in real[0] for b in real[1]):
            own += other
            for place in other:
                groups[place] = own
        else:
            apart.add((own[0], other[0]))
    return [sorted(each) for place, each in enumerate(groups) if each[0] == place]
