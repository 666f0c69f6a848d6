"""The strike rules, in order. Every route, command, Python call and game judges a pair here.

A step gives a finding if its rule applies. The first finding holds, and the house rule's reach says
whether it strikes. To add a rule, name it in `Rule`, write its step, and put that into `CHAIN`.
"""

from collections.abc import Callable
from dataclasses import dataclass

from hasteworte.german.answer import Answer
from hasteworte.schemas.strike import Reach
from hasteworte.striking import choices, intent, phrases
from hasteworte.striking.finding import Finding, Rule, Verdict
from hasteworte.striking.own_sheet import OwnSheet
from hasteworte.striking.resemblance import resemblance
from hasteworte.striking.rulings import Rulings
from hasteworte.striking.task_words import NO_TASK, TaskWords

_LAST_TO_STRIKE: dict[Reach, Rule] = {
    "word": Rule.TYPO,
    "stem": Rule.SAME_STEM,
    "contains": Rule.CONTAINS,
    "parts": Rule.PART_OF_READ,
    "shared": Rule.SHARED_PART,
}


@dataclass(frozen=True, slots=True)
class Context:
    """All that a verdict depends on, besides the two answers."""

    task: TaskWords = NO_TASK
    reach: Reach = "contains"
    typos: bool = True
    rulings: Rulings | None = None
    own_sheet: OwnSheet | None = None  # if the written word is on the reader's own sheet


@dataclass(slots=True)
class Pair:
    read: Answer
    written: Answer
    context: Context
    akin: bool  # they share a trace, without which no word of one links to a word of the other


Step = Callable[[Pair], Finding | None]


def judge(read: Answer, written: Answer, context: Context) -> Verdict:
    if not (read.in_full or read.choices or written.in_full or written.choices):
        return _first_finding(read, written, context)
    wholes = [_first_finding(*each, context) for each in choices.as_wholes(read, written)]
    verdicts = [each for each in wholes if each.finding.rule <= Rule.TYPO]
    if verdicts and verdicts[0].finding.rule is Rule.RULING:
        return verdicts[0]
    verdicts += [_first_finding(*each, context) for each in choices.compared(read, written)]
    return min(verdicts, key=lambda v: (not v.strike, v.finding.rule, v.finding.disputable))


def _first_finding(read: Answer, written: Answer, context: Context) -> Verdict:
    pair = Pair(read, written, context, not read.traces.isdisjoint(written.traces))
    for step in CHAIN:
        if finding := step(pair):
            last = _LAST_TO_STRIKE[context.reach]
            if context.own_sheet:
                last = max(last, Rule.PART_OF_READ)
            return Verdict(read, written, finding, finding.rule <= last and not finding.keeps)
    return Verdict(read, written, resemblance(read, written, pair.akin), False)


def _ruling(pair: Pair) -> Finding | None:
    if pair.context.rulings and (ruling := pair.context.rulings.on_pair(pair.read, pair.written)):
        reason = "ruled_struck" if ruling.strike else "ruled_kept"
        return Finding(Rule.RULING, reason=reason, note=ruling.note, keeps=not ruling.strike)
    return None


def _same_word(pair: Pair) -> Finding | None:
    """Also an inflection, an abbreviation or a typo that the analysis has found."""
    return phrases.same_answer(pair.read, pair.written, pair.context.typos) if pair.akin else None


def _new_abbreviation(pair: Pair) -> Finding | None:
    read, written = pair.read, pair.written
    if read.cut_off or written.cut_off:
        if intent.is_cut_short(read, written) or intent.is_cut_short(written, read):
            return Finding(Rule.ABBREVIATION, disputable=True)
    if pair.akin and (intent.is_initialled(read, written) or intent.is_initialled(written, read)):
        return Finding(Rule.ABBREVIATION, disputable=True)
    return None


def _new_typo(pair: Pair) -> Finding | None:
    if (pair.read.leeway or pair.written.leeway) and pair.context.typos:
        return intent.misspelling(pair.read, pair.written)
    return None


def _own_sheet(pair: Pair) -> Finding | None:
    own_sheet = pair.context.own_sheet
    if own_sheet and own_sheet.counts_once(pair.read, pair.written, pair.context.typos):
        return Finding(Rule.OWN_SHEET, disputable=True)
    return None


def _task_word(pair: Pair) -> Finding | None:
    """Applies where the next rule that would apply rests on the task's words alone."""
    if pair.akin and pair.context.task.names:
        for step in CHAIN[CHAIN.index(_task_word) + 1 :]:
            if found := step(pair):
                free = found.links and all(map(pair.context.task.explain, found.links))
                return Finding(Rule.TASK_WORD, found.links, keeps=True) if free else None
    return None


def _same_stem(pair: Pair) -> Finding | None:
    return phrases.same_stems(pair.read, pair.written, pair.context.typos) if pair.akin else None


def _contains(pair: Pair) -> Finding | None:
    return phrases.containment(pair.read, pair.written, pair.context.typos) if pair.akin else None


def _part_of_read(pair: Pair) -> Finding | None:
    if pair.akin and (part := phrases.containment(pair.written, pair.read, pair.context.typos)):
        return Finding(Rule.PART_OF_READ, tuple(link.reversed() for link in part.links), True)
    return None


def _shared_part(pair: Pair) -> Finding | None:
    if pair.akin and (shared := phrases.shared_parts(pair.read, pair.written, pair.context.typos)):
        found = [link for link in shared if not pair.context.task.explain(link)] or shared
        # The house rule settles it, unless that strikes and the part itself is in doubt.
        doubted = pair.context.reach == "shared" and all(link.disputable for link in found)
        return Finding(Rule.SHARED_PART, tuple(found), doubted)
    return None


CHAIN: tuple[Step, ...] = (
    _ruling,
    _same_word,
    _new_abbreviation,
    _new_typo,
    _own_sheet,
    _task_word,
    _same_stem,
    _contains,
    _part_of_read,
    _shared_part,
)
