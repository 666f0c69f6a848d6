"""A task's text as a row of terms, each with its lemma and its roles."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from hasteworte.german.analyser import Analyser
from hasteworte.german.lexicon import entry
from hasteworte.german.lexicon.entry import Entry
from hasteworte.german.spelling import clean, key, strict_key
from hasteworte.german.words import Parse
from hasteworte.validating.tasks.frames import unframed
from hasteworte.validating.tasks.vocabulary import Vocabulary

_TIED = re.compile(r"-\w")
_QUOTED = re.compile(r"""(?:(?<!\w)['’]|[„“"‚‘«»‹›`´]) ?[-….]*(\w+)[-….]* ?["“”‘’'«»‹›`´]""")
_AFFIX = re.compile(r"(?<!\S)(?:[-–…]|\.\.\.)(\w+)|(\w+)(?:[-–…]|\.\.\.)(?=[\s,]|$)")
_ORDINARY_ZIPF = 3.0
_BEFORE_VERBS = (
    "zum",
    "beim",
    "vom",
    "das",
    "dem",
    "fuers",
    "ins",
    "im",
    "am",
    "ums",
    "und",
    "oder",
)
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
    noun: bool  # the same
    ordinary: bool  # a form of a frequent word
    # quoted, prefix (Haus-) or suffix (-schein), if the term stands for its letters.
    literal: str = ""
    after_comma: bool = False
    tied: bool = False  # to the next by a hyphen: the U of U-Bahn


def _is_ordinary(lemma: Entry) -> bool:
    return lemma.classes != entry.ATTESTED and lemma.zipf >= _ORDINARY_ZIPF


def shown(terms: Iterable[Term]) -> str:
    """As they were typed."""
    text = "".join(", " * t.after_comma + t.shown + ("-" if t.tied else " ") for t in terms)
    return text.replace(" , ", ", ").strip(",- ")


class TermReader:
    def __init__(self, analyser: Analyser, vocabulary: Vocabulary) -> None:
        self._analyser, self._vocabulary = analyser, vocabulary
        numbers = analyser.lexicon.tables.numbers
        self._numbers = {key(numbers.spell(n)[0]): n for n in range(2, 41)}
        self._term = lru_cache(maxsize=2000)(self._read_term)

    def terms(self, text: str) -> list[Term]:
        text = unframed(text)
        literals = {
            m.start(1): "prefix" if m[0][-2] in "-…." else "quoted" for m in _QUOTED.finditer(text)
        }
        literals |= {m.start(1): "suffix" for m in _QUOTED.finditer(text) if m[0][1] in "-…."}
        for match in _AFFIX.finditer(text):
            literals[match.start(1 if match[1] else 2)] = "suffix" if match[1] else "prefix"
        cleaned = clean(text)
        found: list[Term] = []
        guesses = 0
        tokens = self._analyser.tokeniser.tokens(cleaned.text)
        for token in tokens[:_MAX_TERMS]:
            start, end = cleaned.starts[token.start], cleaned.ends[token.end - 1]
            guesses += not self._analyser.lexicon.knows(key(token.text))
            # At the start a capital says nothing, and after "zum" it marks a verb.
            noun = text[start].isupper() and bool(found) and found[-1].key not in _BEFORE_VERBS
            term = self._term(token.text, guesses <= _MAX_GUESSES, noun)
            literal = literals.get(start, "")
            tied = bool(_TIED.match(cleaned.text, token.end))
            if tied and "function" in term.roles:
                term = term._replace(roles=frozenset())  # the Ich of Ich-Erzähler is no filler
            # "Kuchen mit Ei" hold an egg, and "Tiere mit ei" two letters.
            if len(token.text) == 2 and text[start].islower():
                term = term._replace(ordinary=text.islower() and term.noun and term.parse.everyday)
            found.append(
                term._replace(
                    shown=text[start:end],
                    literal=literal,
                    after_comma=token.comma_before,
                    tied=tied,
                )
            )
        if len(tokens) > _MAX_TERMS:
            found.append(
                self._term("usw", False)._replace(shown="…", roles=frozenset({"shifting"}))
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

    def _read_term(self, text: str, guess: bool, noun: bool = False) -> Term:
        word = key(text)
        parses = self._analyser.parser.parses(strict_key(text), False, guess)
        usual = [each for each in parses if not (each.minor or each.abbreviation or each.unsure)]
        usual = usual or list(parses)
        if noun:  # "einen Verwandten" is no adjective, and "aus Sagen" no infinitive
            nouns = [
                each for each in parses if entry.NOUN in each.classes and not each.abbreviation
            ]
            verbs = {each.lemma for each in parses if entry.VERB in each.classes}
            usual = sorted(nouns, key=lambda each: each.lemma.lower() in verbs) or usual
        lemmas = [key(each.lemma) for each in usual] if len(word) > 2 else []
        roles = self._vocabulary.roles(word) or self._vocabulary.roles(*lemmas[:2])
        if noun and usual[0].lemma[0].isupper() and "link" in roles:
            roles = frozenset()  # das Leben is no verb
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
            any(entry.NOUN in r.classes and not r.typo for r in parses),
            any(_is_ordinary(form.entry) for form in self._analyser.lexicon.forms(word)),
        )
