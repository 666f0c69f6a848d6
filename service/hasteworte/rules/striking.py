"""Strike requests to replies: one read word, a whole round, or everyone's answers."""

from collections import defaultdict
from typing import Any

from hasteworte.errors import TooManyPairsError
from hasteworte.german.analyser import Analyser
from hasteworte.german.answer import Answer, Span
from hasteworte.rules.explanations import explain, matched_spans, shown
from hasteworte.rules.index import AnswerIndex
from hasteworte.rules.links import Rule
from hasteworte.rules.strike import Verdict, judge
from hasteworte.rules.strike_messages import MESSAGES
from hasteworte.rules.task_words import TaskWords
from hasteworte.schemas.common import MAX_PAIRS, Lang
from hasteworte.schemas.strike import (
    DuplicatesReply,
    DuplicatesRequest,
    RoundReply,
    RoundRequest,
    StrikeReply,
    StrikeRequest,
)

Fields = dict[str, Any]


def strike_words(analyser: Analyser, request: StrikeRequest) -> StrikeReply:
    read, task = analyser.analyse(request.read), TaskWords.of(analyser, request.task)
    results = [
        _result(judge(read, analyser.analyse(word), task, request.rules), request.lang)
        for word in request.words
    ]
    struck = [result["word"] for result in results if result["strike"]]
    return StrikeReply.model_validate(
        {"read": request.read, "struck": struck, "lexicon": analyser.version, "results": results}
    )


def strike_round(analyser: Analyser, request: RoundRequest) -> RoundReply:
    written = [word for sheet in request.sheets for word in sheet.words]
    _check_pairs("read × sheets", max(len(request.read), 1) * len(written))
    read = [analyser.analyse(word) for word in dict.fromkeys(request.read)]
    index, task = AnswerIndex(read), TaskWords.of(analyser, request.task)
    results: dict[str, Fields] = {}
    for word in dict.fromkeys(written):
        answer = analyser.analyse(word)
        near = []
        for place in index.candidates(answer):
            near.append(judge(read[place], answer, task, request.rules))
            if near[-1].strike:
                break
        results[word] = _round_result(answer, near, request.lang)
    sheets = [
        {"name": sheet.name, "results": [results[word] for word in sheet.words]}
        for sheet in request.sheets
    ]
    return RoundReply.model_validate({"lexicon": analyser.version, "sheets": sheets})


def find_duplicates(analyser: Analyser, request: DuplicatesRequest) -> DuplicatesReply:
    count = len(request.words)
    _check_pairs("words", count * (count - 1) // 2)
    places: dict[str, list[int]] = defaultdict(list)
    for place, word in enumerate(request.words):
        places[word].append(place)
    answers = [analyser.analyse(word) for word in places]
    index, task = AnswerIndex(answers), TaskWords.of(analyser, request.task)
    pairs: dict[tuple[int, int], Fields] = {}
    for own, first in enumerate(answers):
        for second in (answers[other] for other in index.candidates(first) if other >= own):
            verdict = judge(first, second, task, request.rules)
            if verdict.finding.rule is Rule.PART_OF_READ:
                verdict = judge(second, first, task, request.rules)
            if verdict.strike:
                reason = _reason(verdict, request.lang)
                for a in places[first.text]:
                    pairs.update(((min(a, b), max(a, b)), reason) for b in places[second.text])
    found = [{"first": a, "second": b, **pairs[a, b]} for a, b in sorted(pairs) if a != b]
    return DuplicatesReply.model_validate({"lexicon": analyser.version, "pairs": found})


def _check_pairs(field: str, pairs: int) -> None:
    if pairs > MAX_PAIRS:
        raise TooManyPairsError(f"{field}: {pairs:,} pairs to compare, at most {MAX_PAIRS:,}")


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


def _round_result(answer: Answer, near: list[Verdict], lang: Lang) -> Fields:
    telling = [v for v in near if v.finding.rule is not Rule.UNRELATED or v.finding.disputable]
    if telling:
        verdict = min(telling, key=lambda v: (not v.strike, not v.finding.disputable))
        read = verdict.read.text
        return _result(verdict, lang) | {
            "read": read,
            "struck_by": read if verdict.strike else None,
        }
    template = MESSAGES["none_read" if answer.key else "blank"][lang]
    return {
        "word": answer.text,
        "strike": False,
        "rule": Rule.UNRELATED.name.lower(),
        "disputable": False,
        "explanation": template.format(written=shown(answer)),
        "matches": [],
        "read": None,
        "struck_by": None,
    }
