"""Strike requests to replies: one read word, a whole round, or everyone's answers."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from hasteworte import budget
from hasteworte.errors import RequestError
from hasteworte.german.analyser import Analyser
from hasteworte.german.answer import Answer, Outline, Span
from hasteworte.rules.explanations import explain, matched_spans
from hasteworte.rules.index import AnswerIndex
from hasteworte.rules.links import Rule
from hasteworte.rules.phrases import Finding
from hasteworte.rules.resemblance import are_strangers
from hasteworte.rules.rulings import Rulings
from hasteworte.rules.strike import Verdict, judge
from hasteworte.rules.strike_messages import MESSAGES
from hasteworte.rules.task_words import TaskWords
from hasteworte.schemas.common import MAX_PAIRS, MAX_RESULTS, Lang
from hasteworte.schemas.strike import (
    DuplicatesReply,
    DuplicatesRequest,
    RoundReply,
    RoundRequest,
    StrikeOptions,
    StrikeReply,
    StrikeRequest,
)

Fields = dict[str, Any]
_UNRELATED: Fields = {
    "word": "",
    "strike": False,
    "rule": Rule.UNRELATED.name.lower(),
    "disputable": False,
    "explanation": "",
    "matches": (),
}


class _Striker:
    """Judges pairs under one request's task, house rules and rulings."""

    def __init__(self, analyser: Analyser, options: StrikeOptions, rulings: Rulings | None) -> None:
        self._task = TaskWords.of(analyser, options.task)
        self._rules, self._rulings = options.rules, rulings
        self._answers = analyser.answers

    def judge(self, first: Outline, second: Outline) -> Verdict:
        budget.check()
        read, written = self._whole(first), self._whole(second)
        if self._rulings and (ruling := self._rulings.on_pair(read, written)):
            reason = "ruled_struck" if ruling.strike else "ruled_kept"
            finding = Finding(Rule.RULING, reason=reason, note=ruling.note)
            return Verdict(read, written, finding, ruling.strike)
        return judge(read, written, self._task, self._rules)

    def _whole(self, outline: Outline) -> Answer:
        return outline if isinstance(outline, Answer) else self._answers[outline.text]

    def index(self, answers: Sequence[Outline]) -> AnswerIndex:
        return AnswerIndex(answers, self._rulings.mentions if self._rulings else None)


def strike_words(
    analyser: Analyser, request: StrikeRequest, rulings: Rulings | None = None
) -> StrikeReply:
    return StrikeReply.model_validate(strike_fields(analyser, request, rulings))


def strike_fields(analyser: Analyser, request: StrikeRequest, rulings: Rulings | None) -> Fields:
    """A StrikeReply as plain values, which the route sends without building models."""
    stored, answers, lang = analyser.outlines.get, analyser.answers, request.lang
    read, striker = analyser.outline(request.read), _Striker(analyser, request, rulings)
    # Nearly all words have nothing to do with the read one, and share one sentence.
    before, _, after = MESSAGES["unrelated"][lang].partition("{written}")
    after = after.format(read=read.shown)
    results, struck = [], []
    for word in request.words:
        written = stored(word) or answers[word]
        if rulings is None and are_strangers(read, written):
            results.append(result := _UNRELATED.copy())
            result["word"], result["explanation"] = word, f"{before}{written.shown}{after}"
            continue
        verdict = striker.judge(read, written)
        results.append(_result(verdict, lang))
        if verdict.strike:
            struck.append(word)
    return {"read": request.read, "struck": struck, "lexicon": analyser.version, "results": results}


def strike_round(
    analyser: Analyser, request: RoundRequest, rulings: Rulings | None = None
) -> RoundReply:
    return RoundReply.model_validate(round_fields(analyser, request, rulings))


def round_fields(analyser: Analyser, request: RoundRequest, rulings: Rulings | None) -> Fields:
    written = [word for sheet in request.sheets for word in sheet.words]
    _check_pairs("read × sheets", max(len(request.read), 1) * len(written))
    if len(written) > MAX_RESULTS:
        raise RequestError(413, "too_many_words", f"sheets: at most {MAX_RESULTS:,} words in all")
    read = [analyser.outline(word) for word in dict.fromkeys(request.read)]
    striker = _Striker(analyser, request, rulings)
    index = striker.index(read)
    results: dict[str, Fields] = {}
    for word in dict.fromkeys(written):
        answer = analyser.outline(word)
        near = []
        for place in index.candidates(answer):
            near.append(striker.judge(read[place], answer))
            if near[-1].strike:
                break
        results[word] = _round_result(answer, near, request.lang)
    sheets = [
        {"name": sheet.name, "results": [results[word] for word in sheet.words]}
        for sheet in request.sheets
    ]
    return {"lexicon": analyser.version, "sheets": sheets}


def find_duplicates(
    analyser: Analyser, request: DuplicatesRequest, rulings: Rulings | None = None
) -> DuplicatesReply:
    count = len(request.words)
    _check_pairs("words", count * (count - 1) // 2)
    places: dict[str, list[int]] = defaultdict(list)
    for place, word in enumerate(request.words):
        places[word].append(place)
    answers = [analyser.outline(word) for word in places]
    striker = _Striker(analyser, request, rulings)
    index = striker.index(answers)
    pairs: dict[tuple[int, int], Fields] = {}
    for own, first in enumerate(answers):
        for second in (answers[other] for other in index.candidates(first) if other >= own):
            verdict = striker.judge(first, second)
            if verdict.finding.rule is Rule.PART_OF_READ or (rulings and not verdict.strike):
                verdict = max(striker.judge(second, first), verdict, key=lambda each: each.strike)
            if verdict.strike:
                reason = _reason(verdict, request.lang)
                for a in places[first.text]:
                    pairs.update(((min(a, b), max(a, b)), reason) for b in places[second.text])
                    if len(pairs) > MAX_RESULTS + count:
                        detail = f"words: more than {MAX_RESULTS:,} of their pairs are duplicates"
                        raise RequestError(413, "too_many_pairs", detail)
    found = [{"first": a, "second": b, **pairs[a, b]} for a, b in sorted(pairs) if a != b]
    return DuplicatesReply.model_validate({"lexicon": analyser.version, "pairs": found})


def _check_pairs(field: str, pairs: int) -> None:
    if pairs > MAX_PAIRS:
        raise RequestError(
            413, "too_many_pairs", f"{field}: {pairs:,} pairs to compare, at most {MAX_PAIRS:,}"
        )


def _reason(verdict: Verdict, lang: Lang) -> Fields:
    return {
        "rule": verdict.finding.rule.name.lower(),
        "disputable": verdict.finding.disputable,
        "explanation": explain(verdict, lang),
    }


def _result(verdict: Verdict, lang: Lang) -> Fields:
    matches = [
        {"read": _span(verdict.read, read), "written": _span(verdict.written, written)}
        for read, written in matched_spans(verdict)
    ]
    word = verdict.written.text
    return {"word": word, "strike": verdict.strike, "matches": matches, **_reason(verdict, lang)}


def _span(answer: Answer, span: Span) -> Fields:
    return {"text": answer.text[span[0] : span[1]], "start": span[0], "end": span[1]}


def _round_result(answer: Outline, near: list[Verdict], lang: Lang) -> Fields:
    telling = [v for v in near if v.finding.rule is not Rule.UNRELATED or v.finding.disputable]
    if telling:
        verdict = min(telling, key=lambda v: (not v.strike, not v.finding.disputable))
        read = verdict.read.text
        return _result(verdict, lang) | {
            "read": read,
            "struck_by": read if verdict.strike else None,
        }
    template = MESSAGES["none_read" if answer.key else "blank"][lang]
    return _UNRELATED | {
        "word": answer.text,
        "explanation": template.format(written=answer.shown),
        "read": None,
        "struck_by": None,
    }
