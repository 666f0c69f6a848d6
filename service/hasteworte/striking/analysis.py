"""The analysis behind the verdicts, as callers see it."""

from collections.abc import Iterator, Sequence

from hasteworte.german.analyser import Analyser
from hasteworte.german.answer import Answer, Word
from hasteworte.german.words import Parse
from hasteworte.schemas.analysis import AnalysisReply, WordPart, WordReading


def analyse_word(analyser: Analyser, text: str) -> AnalysisReply:
    answer = analyser.analyse(text)
    parses: list[WordReading] = []
    for choice in _choices(answer):
        lemma = " ".join(parse.lemma for _, parse in choice)
        parts = [part for word, parse in choice for part in _parts(text, word, parse)]
        if (found := WordReading(lemma=lemma, parts=parts)) not in parses:
            parses.append(found)
    return AnalysisReply(word=text, lexicon=analyser.version, readings=parses)


def _choices(answer: Answer) -> Iterator[Sequence[tuple[Word, Parse]]]:
    """Every parse of a single word; of a phrase, the likeliest parse of each word."""
    for phrasing in answer.phrasings:
        if len(phrasing.words) > 1:
            yield [(word, word.parses[0]) for word in phrasing.words]
            continue
        word = phrasing.words[0]
        for parse in word.parses:
            if (parse.classes or not phrasing.joined) and not (parse.unknown and parse.minor):
                yield [(word, parse)]


def _parts(text: str, word: Word, parse: Parse) -> Iterator[WordPart]:
    for part in parse.parts:
        start, end = word.span_of(part, part)
        yield WordPart(text=text[start:end], start=start, end=end, lemma=part.lemma, stem=part.stem)
