"""Verdicts as the plain values of a reply, which a route sends without building models."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from itertools import repeat
from typing import Any, TypeVar

from pydantic import BaseModel

from hasteworte.german.answer import Outline, Span
from hasteworte.schemas.common import Lang
from hasteworte.schemas.strike import StrikeResult
from hasteworte.striking.chain import Verdict
from hasteworte.striking.explanations import explain, matched_spans
from hasteworte.striking.links import Rule
from hasteworte.striking.messages import MESSAGES

Fields = dict[str, Any]
Result = TypeVar("Result", bound=StrikeResult)

UNRELATED = Rule.UNRELATED.name.lower()
_MANY = 4  # results, from which building them all at once pays
_STATE = ("__dict__", "__pydantic_fields_set__", "__pydantic_extra__", "__pydantic_private__")
_SETTERS: list[Callable[[Any, Any], None]] = [vars(BaseModel)[name].__set__ for name in _STATE]


def reason_of(verdict: Verdict, lang: Lang) -> Fields:
    return {
        "rule": verdict.finding.rule.name.lower(),
        "disputable": verdict.finding.disputable,
        "explanation": explain(verdict, lang),
    }


def result_of(verdict: Verdict, lang: Lang) -> Fields:
    read, word = verdict.read.text, verdict.written.text
    matches = [_match(read, first, word, second) for first, second in matched_spans(verdict)]
    return {"word": word, "strike": verdict.strike, **reason_of(verdict, lang), "matches": matches}


def unrelated(read: str, words: Iterable[str], lang: Lang) -> list[Fields]:
    """Nearly all words have nothing to do with the read one, and share one sentence."""
    before, between, after = _around_words("unrelated", lang)
    return [
        {
            "word": word,
            "strike": False,
            "rule": UNRELATED,
            "disputable": False,
            "explanation": f"{before}{word}{between}{read}{after}",
            "matches": [],
        }
        for word in words
    ]


def sheet_results(
    words: Iterable[str], outlines: Mapping[str, Outline], told: Mapping[str, Fields], lang: Lang
) -> list[Fields]:
    """A RoundResult of its own for each word. There is nothing to tell of most."""
    before, after = _around_words("none_read", lang)
    blank = MESSAGES["blank"][lang]
    return [
        told[word] | {"matches": [*told[word]["matches"]]}
        if word in told
        else {
            "word": word,
            "strike": False,
            "rule": UNRELATED,
            "disputable": False,
            "explanation": f"{before}{own.shown}{after}" if (own := outlines[word]).key else blank,
            "matches": [],
            "struck_by": None,
            "read": None,
        }
        for word in words
    ]


@cache
def _around_words(reason: str, lang: Lang) -> list[str]:
    """A sentence that names the written word and then perhaps the read one, cut at those."""
    return MESSAGES[reason][lang].format(written="|", read="|").split("|")


def same_word(read: str, word: str, lang: Lang) -> Fields:
    """For two runs of the same letters."""
    rule, whole = Rule.SAME_WORD.name.lower(), (0, len(word))
    return {
        "word": word,
        "strike": True,
        "rule": rule,
        "disputable": False,
        "explanation": MESSAGES[rule][lang].format(read=read, written=word),
        "matches": [_match(read, whole, word, whole)],
    }


def _match(read: str, first: Span, word: str, second: Span) -> Fields:
    return {"read": _span(read, *first), "written": _span(word, *second)}


def _span(text: str, start: int, end: int) -> Fields:
    return {"text": text[start:end], "start": start, "end": end}


def prebuilt(model: type[Result], results: Sequence[Fields]) -> Sequence[Result | Fields]:
    """For a reply's model to take. The dicts, which have all the fields in order, are taken over.

    One without matches is flat, and is set up as pydantic would unpickle it: checking it, and even
    `model_construct`, costs more than judging the word.
    """
    if len(results) < _MANY:
        return results
    models = list(map(object.__new__, repeat(model, len(results))))
    state: tuple[Iterable[Any], ...] = results, repeat(_names(model)), repeat(None), repeat(None)
    for put, values in zip(_SETTERS, state, strict=True):
        list(map(put, models, values))
    return [vars(each) if each.matches else each for each in models]


@cache
def _names(model: type[BaseModel]) -> set[str]:
    return set(model.model_fields)
