"""The analysis behind the verdicts, as callers see it."""

from collections.abc import Iterator, Sequence

from hasteworte.german.analyser import Analyser
from hasteworte.german.answer import Answer, Word
from hasteworte.german.words import Reading
from hasteworte.schemas.analysis import AnalysisReply, WordPart, WordReading


def analyse_word(analyser: Analyser, text: str) -> AnalysisReply:
    answer = analyser.analyse(text)
    readings: list[WordReading] = []
    for choice in _choices(answer):
        lemma = " ".join(reading.lemma for _, reading in choice)
        parts = [part for word, reading in choice for part in _parts(text, word, reading)]
        if (found := WordReading(lemma=lemma, parts=parts)) not in readings:
            readings.append(found)
    return AnalysisReply(word=text, lexicon=analyser.version, readings=readings)


def _choices(answer: Answer) -> Iterator[Sequence[tuple[Word, Reading]]]:
    """Every reading of a single word; of a phrase, the likeliest reading of each word."""
    for phrasing in answer.phrasings:
        if len(phrasing.words) > 1:
            yield [(word, word.readings[0]) for word in phrasing.words]
            continue
        word = phrasing.words[0]
        for reading in word.readings:
            if (reading.classes or not phrasing.joined) and not (reading.unknown and reading.minor):
                yield [(word, reading)]


def _parts(text: str, word: Word, reading: Reading) -> Iterator[WordPart]:
    for part in reading.parts:
        start, end = word.span_of(part, part)
        yield WordPart(text=text[start:end], start=start, end=end, lemma=part.lemma, stem=part.stem)
