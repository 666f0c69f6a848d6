"""Strike requests to replies: one read word, a whole round, or everyone's answers."""

from collections import defaultdict
from collections.abc import Iterable

from hasteworte import budget
from hasteworte.errors import RequestError
from hasteworte.german.analyser import Analyser
from hasteworte.german.answer import Answer
from hasteworte.schemas.common import MAX_PAIRS, MAX_RESULTS, Lang
from hasteworte.schemas.strike import (
    DuplicatePair,
    DuplicatesReply,
    DuplicatesRequest,
    RoundReply,
    RoundRequest,
    RoundResult,
    SheetResults,
    StrikeOptions,
    StrikeReply,
    StrikeRequest,
    StrikeResult,
)
from hasteworte.striking.chain import Context, judge
from hasteworte.striking.explanations import explain, matches
from hasteworte.striking.finding import RULE_NAMES, Finding, Rule, Verdict
from hasteworte.striking.groups import group
from hasteworte.striking.own_sheet import OwnSheet
from hasteworte.striking.prefilter import candidates
from hasteworte.striking.rulings import Rulings
from hasteworte.striking.task_words import task_words


def strike_words(
    analyser: Analyser,
    request: StrikeRequest,
    rulings: Rulings | None = None,
    own_sheet: OwnSheet | None = None,
) -> StrikeReply:
    context, read = _context(analyser, request, rulings, own_sheet), analyser.analyse(request.read)
    lang, is_own = request.lang, own_sheet is not None
    results = [
        _result(judge(read, answer, context), lang, own_sheet=is_own)
        for answer in map(analyser.analyse, request.words)
    ]
    struck = [result.word for result in results if result.strike]
    return StrikeReply(read=request.read, struck=struck, lexicon=analyser.version, results=results)


def strike_round(
    analyser: Analyser, request: RoundRequest, rulings: Rulings | None = None
) -> RoundReply:
    words = [word for sheet in request.sheets for word in sheet.words]
    _check_pairs("read × sheets", max(len(request.read), 1) * len(words))
    if len(words) > MAX_RESULTS:
        raise RequestError(413, "too_many_words", f"sheets: at most {MAX_RESULTS:,} words in all")
    context = _context(analyser, request, rulings)
    read = [answer for answer in _analysed(analyser, request.read) if answer.key]
    written = _analysed(analyser, words)
    nearest = {
        written[own].text: _nearest([read[place] for place in places], written[own], context)
        for own, places in candidates(read, written, rulings)
    }
    sheets = [
        SheetResults(
            name=sheet.name,
            results=[_round_result(nearest[word], request.lang) for word in sheet.words],
        )
        for sheet in request.sheets
    ]
    return RoundReply(lexicon=analyser.version, sheets=sheets)


def find_duplicates(
    analyser: Analyser, request: DuplicatesRequest, rulings: Rulings | None = None
) -> DuplicatesReply:
    count = len(request.words)
    _check_pairs("words", count * (count - 1) // 2)
    places: dict[str, list[int]] = defaultdict(list)
    for place, word in enumerate(request.words):
        places[word].append(place)
    context, answers = _context(analyser, request, rulings), _analysed(analyser, places)
    found: dict[tuple[int, int], Verdict] = {}
    mutual: dict[tuple[int, int], Finding] = {}
    for own, others in candidates(answers, answers, rulings):
        for other in (other for other in others if other >= own):
            first, second = answers[own], answers[other]
            if verdict := _either_strikes(first, second, context):
                if _strikes_both_ways(verdict, context):
                    mutual[own, other] = verdict.finding
                for a in places[first.text]:
                    found.update(((min(a, b), max(a, b)), verdict) for b in places[second.text])
                    if len(found) > MAX_RESULTS + count:
                        detail = f"words: more than {MAX_RESULTS:,} of their pairs are duplicates"
                        raise RequestError(413, "too_many_pairs", detail)
    pairs = [_pair(a, b, found[a, b], request.lang) for a, b in sorted(found) if a != b]
    groups = []
    for members in group(answers, mutual):
        indexes = sorted(place for member in members for place in places[answers[member].text])
        # A word that does not strike itself, such as a blank, is alone each time.
        alone = len(members) == 1 and (members[0], members[0]) not in mutual
        groups += [[index] for index in indexes] if alone else [indexes]
    return DuplicatesReply(lexicon=analyser.version, pairs=pairs, groups=sorted(groups))


def _context(
    analyser: Analyser,
    options: StrikeOptions,
    rulings: Rulings | None,
    own_sheet: OwnSheet | None = None,
) -> Context:
    task = task_words(analyser, options.task or "")
    return Context(task, options.rules.reach, options.rules.typos, rulings, own_sheet)


def _analysed(analyser: Analyser, words: Iterable[str]) -> list[Answer]:
    return [analyser.analyse(word) for word in dict.fromkeys(words)]


def _check_pairs(field: str, pairs: int) -> None:
    if pairs > MAX_PAIRS:
        raise RequestError(
            413, "too_many_pairs", f"{field}: {pairs:,} pairs to compare, at most {MAX_PAIRS:,}"
        )


def _nearest(read: list[Answer], written: Answer, context: Context) -> Verdict:
    """The verdict of the first word that strikes, or else of the one that comes nearest."""
    telling = []
    for each in read:
        budget.check()
        verdict = judge(each, written, context)
        if verdict.strike:
            return verdict
        if verdict.finding.rule is not Rule.UNRELATED or verdict.finding.disputable:
            telling.append(verdict)
    nothing = Finding(Rule.UNRELATED, reason="none_read" if written.key else "blank")
    untouched = Verdict(written, written, nothing, False)
    return min(telling, key=lambda each: not each.finding.disputable, default=untouched)


def _either_strikes(first: Answer, second: Answer, context: Context) -> Verdict | None:
    budget.check()
    forth = judge(first, second, context)
    # The other rules find the same in both directions.
    one_way = context.rulings or first.choices or second.choices
    if forth.finding.rule is Rule.PART_OF_READ or (one_way and not forth.strike):
        if (back := judge(second, first, context)).strike:
            return back
    return forth if forth.strike else None


def _strikes_both_ways(verdict: Verdict, context: Context) -> bool:
    if context.rulings and not judge(verdict.written, verdict.read, context).strike:
        return False
    # Hundehütte and Seehund are two answers, even where a shared part strikes.
    return verdict.finding.rule <= Rule.SAME_STEM


def _result(verdict: Verdict, lang: Lang, *, own_sheet: bool = False) -> StrikeResult:
    return StrikeResult(
        word=verdict.written.text,
        strike=verdict.strike,
        rule=RULE_NAMES[verdict.finding.rule],
        disputable=verdict.finding.disputable,
        explanation=explain(verdict, lang, own_sheet=own_sheet),
        matches=matches(verdict),
    )


def _round_result(verdict: Verdict, lang: Lang) -> RoundResult:
    read = None if verdict.finding.reason in ("none_read", "blank") else verdict.read.text
    struck_by = read if verdict.strike else None
    return RoundResult(**vars(_result(verdict, lang)), read=read, struck_by=struck_by)


def _pair(first: int, second: int, verdict: Verdict, lang: Lang) -> DuplicatePair:
    return DuplicatePair(
        first=first,
        second=second,
        rule=RULE_NAMES[verdict.finding.rule],
        disputable=verdict.finding.disputable,
        explanation=explain(verdict, lang),
    )
