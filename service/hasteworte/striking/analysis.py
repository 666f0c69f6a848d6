"""The analysis behind the verdicts, as callers see it."""

from collections.abc import Iterator, Sequence

from hasteworte.german.analyser import Analyser
from hasteworte.german.answer import Answer, Word
from hasteworte.german.words import Parse
from hasteworte.schemas.analysis import AnalysisReply, Source, WordPart, WordReading


def analyse_word(analyser: Analyser, text: str) -> AnalysisReply:
    answer = analyser.analyse(text)
    parses: list[WordReading] = []
    for choice in (c for each in answer.choices or (answer,) for c in _word_parses(each)):
        lemma = " ".join(parse.lemma for _, parse in choice)
        parts = [part for word, parse in choice for part in _parts(text, word, parse)]
        found = WordReading(lemma=lemma, parts=parts, source=_source([p for _, p in choice]))
        if found not in parses:
            parses.append(found)
    return AnalysisReply(word=text, lexicon=analyser.version, readings=parses)


def _word_parses(answer: Answer) -> Iterator[Sequence[tuple[Word, Parse]]]:
    """Every parse of a single word; of a phrase, the likeliest parse of each word."""
    for phrasing in answer.phrasings:
        if len(phrasing.words) > 1:
            yield [(word, _recognisable(word)[0]) for word in phrasing.words]
            continue
        word = phrasing.words[0]
        for parse in _recognisable(word):
            if parse.classes or not phrasing.joined:
                yield [(word, parse)]


def _recognisable(word: Word) -> list[Parse]:
    """Without the guesses that nothing is built on. An unknown word stays as it is written."""
    sure = [each for each in word.parses if not (each.ambiguous or each.unknown)]
    if sure and sure[0].typo:
        return [each for each in sure if not each.minor]
    return sure or [next((each for each in word.parses if each.unknown), word.parses[0])]


def _source(parses: list[Parse]) -> Source:
    if any(each.unknown for each in parses):
        return "unknown"
    if any(each.typo for each in parses):
        return "mended"
    formed = (each for each in parses if each.parts[1:] or each.parts[0].line[1:])
    return "known" if all(each.classes for each in formed) else "guessed"


def _parts(text: str, word: Word, parse: Parse) -> Iterator[WordPart]:
    for part in parse.parts:
        start, end = word.span_of(part, part)
        yield WordPart(text=text[start:end], start=start, end=end, lemma=part.lemma, stem=part.stem)
