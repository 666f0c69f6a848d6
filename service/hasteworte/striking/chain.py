"""The strike rules, in order."""

from typing import NamedTuple

from hasteworte.german.answer import Answer
from hasteworte.german.parts import Kind
from hasteworte.german.spelling import key
from hasteworte.schemas.strike import HouseRules
from hasteworte.striking import phrases
from hasteworte.striking.links import Rule
from hasteworte.striking.phrases import Finding
from hasteworte.striking.resemblance import cut_short, resemblance
from hasteworte.striking.task_words import TaskWords

# The last rule that strikes at each reach.
_REACH = {
    "word": Rule.TYPO,
    "contains": Rule.CONTAINS,
    "parts": Rule.PART_OF_READ,
    "shared": Rule.SHARED_PART,
}


class Verdict(NamedTuple):
    read: Answer
    written: Answer
    finding: Finding
    strike: bool


def judge(read: Answer, written: Answer, task: TaskWords, rules: HouseRules) -> Verdict:
    finding = relate(read, written, task, typos=rules.typos)
    strike = finding.rule <= _REACH[rules.reach] and finding.rule is not Rule.TASK_WORD
    return Verdict(read, written, finding, strike)


def relate(read: Answer, written: Answer, task: TaskWords, *, typos: bool) -> Finding:
    """The first rule that applies."""
    if not read.key or not written.key or read.traces.isdisjoint(written.traces):
        return resemblance(read, written, typos)
    if same := phrases.same_answer(read, written, typos) or cut_short(read, written):
        return same
    finding = None
    if _may_lie_in(read, written) or _may_lie_in(written, read):
        finding = (
            phrases.same_stems(read, written, typos)
            or phrases.containment(read, written, typos)
            or _part_of_read(read, written, typos)
        )
    finding = finding or _shared_part(read, written, task, typos)
    if finding and all(map(task.explain, finding.links)):
        return Finding(Rule.TASK_WORD, finding.links)
    return finding or resemblance(read, written, typos)


def _may_lie_in(inner: Answer, outer: Answer) -> bool:
    """A short cut: most related words are compounds that each have a part which the other lacks."""
    lacks = outer.traces.isdisjoint
    for word in (word for phrasing in inner.phrasings for word in phrasing.words):
        for parse in word.parses:
            own = [part for part in parse.parts if part.kind is Kind.WORD and lacks(part.line)]
            if not own or key(parse.lemma) in outer.traces:
                return True
    return False


def _part_of_read(read: Answer, written: Answer, typos: bool) -> Finding | None:
    part = phrases.containment(written, read, typos)
    return part and Finding(Rule.PART_OF_READ, tuple(each.reversed() for each in part.links), True)


def _shared_part(read: Answer, written: Answer, task: TaskWords, typos: bool) -> Finding | None:
    shared = phrases.shared_parts(read, written, typos)
    beyond_task = [link for link in shared if not task.explain(link)]
    return Finding(Rule.SHARED_PART, tuple(beyond_task or shared), True) if shared else None
