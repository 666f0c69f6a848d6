"""A task's text as a row of terms, each with its lemma and its roles."""

import re
from functools import lru_cache
from typing import NamedTuple

from hasteworte.german.analyser import Analyser
from hasteworte.german.lexicon import entry
from hasteworte.german.spelling import clean, key, strict_key
from hasteworte.german.words import Parse
from hasteworte.validating.tasks.vocabulary import Vocabulary

_BOTH_GENDERS = re.compile(r"(?<=\w)(?:[/*:_]-?in(?:nen)?\b|\(-?in(?:nen)?\))", re.IGNORECASE)
# Turns of phrase whose words would otherwise count: rund is no shape here, and nicht no denial.
_IDIOMS = re.compile(
    r"\b(?:rund(?= ums?\b)|nicht fehlen|(?:in|von|mit) der Farbe(?= \w+\W*$)|in dieser Runde)\b",
    re.IGNORECASE,
)
_QUOTED = re.compile(r"""(?:(?<!\w)['’]|[„“"‚‘«»‹›`´]) ?[-….]*(\w+)[-….]* ?["“”‘’'«»‹›`´]""")
_AFFIX = re.compile(r"(?<!\S)(?:[-–…]|\.\.\.)(\w+)|(\w+)(?:[-–…]|\.\.\.)(?=[\s,]|$)")
_MAX_TERMS = 60
_MAX_GUESSES = 6


class Term(NamedTuple):
    text: str  # cleaned: in lower case, with its umlauts
    shown: str  # as typed
    key: str
    parse: Parse
    roles: frozenset[str]
    number: int | None
    adjective: bool  # in one of its parses
    # quoted, prefix (Haus-) or suffix (-schein), if the term stands for its letters.
    literal: str = ""
    after_comma: bool = False


class TermReader:
    def __init__(self, analyser: Analyser, vocabulary: Vocabulary) -> None:
        self._analyser, self._vocabulary = analyser, vocabulary
        numbers = analyser.lexicon.tables.numbers
        self._numbers = {key(numbers.spell(n)[0]): n for n in range(2, 41)}
        self._term = lru_cache(maxsize=8000)(self._read_term)

    def terms(self, text: str) -> list[Term]:
        text = _BOTH_GENDERS.sub("", _IDIOMS.sub(" ", text)).replace("/", " oder ")
        literals = {
            m.start(1): "prefix" if m[0][-2] in "-…." else "quoted" for m in _QUOTED.finditer(text)
        }
        literals |= {m.start(1): "suffix" for m in _QUOTED.finditer(text) if m[0][1] in "-…."}
        for match in _AFFIX.finditer(text):
            literals[match.start(1 if match[1] else 2)] = "suffix" if match[1] else "prefix"
        cleaned = clean(text)
        found, guesses = [], 0
        for token in self._analyser.tokeniser.tokens(cleaned.text)[:_MAX_TERMS]:
            start, end = cleaned.starts[token.start], cleaned.ends[token.end - 1]
            guesses += not self._analyser.lexicon.knows(key(token.text))
            term = self._term(token.text, guesses <= _MAX_GUESSES)
            literal = literals.get(start, "")
            found.append(
                term._replace(
                    shown=text[start:end], literal=literal, after_comma=token.comma_before
                )
            )
        return self._rejoined(found)

    def _rejoined(self, terms: list[Term]) -> list[Term]:
        """ "Was zieht man an?" is about anziehen."""
        lexicon = self._analyser.lexicon
        if len(terms) < 3 or lexicon.tables.affixes.prefixes.get(terms[-1].key) != "particle":
            return terms
        for place, term in enumerate(terms[:-1]):
            verb = terms[-1].text + term.parse.lemma
            if entry.VERB in term.parse.classes and not term.roles and not terms[-1].literal:
                if lexicon.knows(strict_key(verb)):
                    whole = self._term(verb, False)._replace(shown=verb)
                    return [*terms[:place], whole, *terms[place + 1 : -1]]
        return terms

    def _read_term(self, text: str, guess: bool) -> Term:
        word = key(text)
        parses = self._analyser.parser.parses(strict_key(text), False, guess)
        usual = [each for each in parses if not (each.minor or each.abbreviation or each.unsure)]
        usual = usual or list(parses)
        lemmas = [key(each.lemma) for each in usual] if len(word) > 2 else []
        roles = self._vocabulary.roles(word) or self._vocabulary.roles(*lemmas[:2])
        small = self._analyser.lexicon.tables.small_words.get(word)
        if small in ("article", "function"):
            roles |= {small}
        number = int(word) if word.isdecimal() and len(word) < 4 else self._numbers.get(word)
        return Term(
            text,
            text,
            word,
            usual[0],
            roles,
            number,
            any(entry.ADJECTIVE in r.classes and not r.typo for r in parses),
        )
