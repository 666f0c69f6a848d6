"""Strike requests to replies: one read word, a whole round, or everyone's answers."""

from collections import defaultdict
from collections.abc import Callable

from pydantic import TypeAdapter

from hasteworte import budget
from hasteworte.errors import RequestError
from hasteworte.german.analyser import Analyser
from hasteworte.german.answer import Answer, Outline
from hasteworte.german.spelling import plain_key
from hasteworte.schemas.common import MAX_PAIRS, MAX_RESULTS
from hasteworte.schemas.strike import (
    DuplicatesReply,
    DuplicatesRequest,
    RoundReply,
    RoundRequest,
    RoundResult,
    StrikeOptions,
    StrikeReply,
    StrikeRequest,
    StrikeResult,
)
from hasteworte.striking.chain import Verdict, judge
from hasteworte.striking.links import Rule
from hasteworte.striking.phrases import Finding
from hasteworte.striking.prefilter import candidates
from hasteworte.striking.resemblance import are_strangers, maybe_related
from hasteworte.striking.results import (
    UNRELATED,
    Fields,
    prebuilt,
    reason_of,
    result_of,
    same_word,
    sheet_results,
    unrelated,
)
from hasteworte.striking.rulings import Rulings
from hasteworte.striking.task_words import TaskWords

# As `model_validate`, without its passing on of options, which a one-word request feels.
_strike_reply: Callable[[Fields], StrikeReply] = TypeAdapter(StrikeReply).validator.validate_python


class _Striker:
    """Judges pairs under one request's task, house rules and rulings."""

    def __init__(self, analyser: Analyser, options: StrikeOptions, rulings: Rulings | None) -> None:
        self._task = TaskWords.of(analyser, options.task)
        self._rules, self._lang, self._rulings = options.rules, options.lang, rulings
        self._answers = analyser.answers
        self.is_ruled_on = rulings.mentions if rulings else None

    def judge(self, first: Outline, second: Outline) -> Verdict:
        budget.check()
        read, written = self._whole(first), self._whole(second)
        if self._rulings and (ruling := self._rulings.on_pair(read, written)):
            reason = "ruled_struck" if ruling.strike else "ruled_kept"
            finding = Finding(Rule.RULING, reason=reason, note=ruling.note)
            return Verdict(read, written, finding, ruling.strike)
        return judge(read, written, self._task, self._rules)

    def result(self, read: Outline, written: Outline) -> Fields:
        """A StrikeResult."""
        word = written.text
        # Most words that are struck are the read one, letter for letter, and need no analysis.
        if self._rulings is None and word.lower() == read.text.lower():
            if plain_key(word) and plain_key(read.text):
                return same_word(read.text, word, self._lang)
        return result_of(self.judge(read, written), self._lang)

    def _whole(self, outline: Outline) -> Answer:
        return outline if isinstance(outline, Answer) else self._answers[outline.text]


def strike_words(
    analyser: Analyser, request: StrikeRequest, rulings: Rulings | None = None
) -> StrikeReply:
    fields = strike_fields(analyser, request, rulings)
    fields["results"] = prebuilt(StrikeResult, fields["results"])
    return _strike_reply(fields)


def strike_fields(analyser: Analyser, request: StrikeRequest, rulings: Rulings | None) -> Fields:
    """A StrikeReply as plain values, which the route sends without building models."""
    words, struck, striker = request.words, [], None
    read = analyser.outline(request.read)
    results = unrelated(read.shown, words, request.lang)
    others = maybe_related(read, words, analyser.outlines) if rulings is None else range(len(words))
    for place in others:
        written = analyser.outline(word := words[place])
        if rulings is not None or written.shown != word or not are_strangers(read, written):
            striker = striker or _Striker(analyser, request, rulings)
            results[place] = striker.result(read, written)
            if results[place]["strike"]:
                struck.append(word)
    return {"read": request.read, "struck": struck, "lexicon": analyser.version, "results": results}


def strike_round(
    analyser: Analyser, request: RoundRequest, rulings: Rulings | None = None
) -> RoundReply:
    fields = round_fields(analyser, request, rulings)
    for sheet in fields["sheets"]:
        sheet["results"] = prebuilt(RoundResult, sheet["results"])
    return RoundReply.model_validate(fields)


def round_fields(analyser: Analyser, request: RoundRequest, rulings: Rulings | None) -> Fields:
    written = [word for sheet in request.sheets for word in sheet.words]
    _check_pairs("read × sheets", max(len(request.read), 1) * len(written))
    if len(written) > MAX_RESULTS:
        raise RequestError(413, "too_many_words", f"sheets: at most {MAX_RESULTS:,} words in all")
    outlines = {word: analyser.outline(word) for word in dict.fromkeys(request.read + written)}
    read = [outlines[word] for word in dict.fromkeys(request.read)]
    answers = [outlines[word] for word in dict.fromkeys(written)]
    striker = _Striker(analyser, request, rulings)
    told = {
        answers[own].text: result
        for own, places in candidates(read, answers, striker.is_ruled_on)
        if (result := _nearest(striker, [read[place] for place in places], answers[own]))
    }
    sheets = [
        {"name": sheet.name, "results": sheet_results(sheet.words, outlines, told, request.lang)}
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
    pairs: dict[tuple[int, int], Fields] = {}
    for own, others in candidates(answers, answers, striker.is_ruled_on):
        first = answers[own]
        for second in (answers[other] for other in others if other >= own):
            verdict = striker.judge(first, second)
            if verdict.finding.rule is Rule.PART_OF_READ or (rulings and not verdict.strike):
                verdict = max(striker.judge(second, first), verdict, key=lambda each: each.strike)
            if verdict.strike:
                reason = reason_of(verdict, request.lang)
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


def _nearest(striker: _Striker, read: list[Outline], written: Outline) -> Fields | None:
    """The result for the first word that strikes, or else for the one that comes nearest."""
    telling = []
    for each in read:
        result = striker.result(each, written)
        result["struck_by"], result["read"] = each.text if result["strike"] else None, each.text
        if result["strike"]:
            return result
        if result["rule"] != UNRELATED or result["disputable"]:
            telling.append(result)
    return min(telling, key=lambda result: not result["disputable"], default=None)
