"""Text to answer: the one analysis that every verdict and explanation rests on."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import takewhile
from pathlib import Path

from hasteworte import budget, paths
from hasteworte.german import punctuation
from hasteworte.german.answer import Answer, Phrasing, Word
from hasteworte.german.familiarity import Doubt
from hasteworte.german.inflection import CASE_ENDINGS
from hasteworte.german.lexicon import entry
from hasteworte.german.lexicon.lexicon import Lexicon
from hasteworte.german.lexicon.numbers import roman
from hasteworte.german.lexicon.versions import data_version
from hasteworte.german.parts import Part, cover, place
from hasteworte.german.people import People
from hasteworte.german.speller import Speller
from hasteworte.german.spelling import (
    Cleaned,
    bare_stem,
    clean,
    key,
    loosen,
    plain_vowels,
    strict_key,
    symbols,
)
from hasteworte.german.tokens import Token, Tokeniser
from hasteworte.german.words import Parse, Parses, WordParser

# Guessing is the costly step, and no real answer has more unknown words than this.
_MAX_GUESSES = 3
_MAX_JOINED = 4
_MAX_PHRASINGS = 6
_CACHED_WORDS, _CACHED_PHRASES = 22_000, 1_000
_LONGEST_WORD = 30  # letters
_NO_CONTENT = ("article", "function")
_AND = ("und", "and")
_CONJUNCTIONS = ("und", "oder", "aber")


class Analyser:
    def __init__(self, models: Path, tables: Path) -> None:
        self.lexicon = Lexicon(models, tables)
        self.version = data_version(models, tables.parent)
        self.speller = Speller(self.lexicon, models)
        self.parser = WordParser(self.lexicon, self.speller)
        self.tokeniser = Tokeniser(self.lexicon.tables.expansions)
        self._people = People(self.lexicon)
        self._small = self.lexicon.tables.small_words
        # A phrase can take twenty times the memory of a word, so fewer of them are kept.
        self._word = lru_cache(_CACHED_WORDS)(self._analyse)
        self._phrase = lru_cache(_CACHED_PHRASES)(self._analyse)

    def analyse(self, text: str) -> Answer:
        is_word = len(text) <= _LONGEST_WORD and text.isalpha()
        return self._word(text) if is_word else self._phrase(text)

    def _analyse(self, text: str) -> Answer:
        if not punctuation.ANY.search(text):
            return self._answer(text, text)
        marked = punctuation.without_gender_marks(text, self.lexicon)
        outside, inside = punctuation.apart_from_remarks(marked) or (marked, "")
        choices = punctuation.choices(outside, self.lexicon)
        if inside and (closed_up := punctuation.with_brackets_closed_up(marked)):
            choices = [*(choices or [outside]), closed_up]
        return replace(
            self._answer(text, outside),
            remark=self._answer(text, inside) if inside else None,
            in_full=self._answer(text, marked) if inside else None,
            choices=tuple(self._answer(text, each) for each in choices),
        )

    def _answer(self, text: str, counted: str) -> Answer:
        """`counted` is the text, with blanks in place of all that is to be left out."""
        budget.check()
        shown = " ".join(text.split())
        shown = text if shown == text else shown
        cleaned = clean(counted)
        tokens = self.tokeniser.tokens(cleaned.text)
        if not tokens:
            drawn = symbols(text)
            return Answer(text, drawn, shown, frozenset({drawn}))
        words = typed = self._words(tokens, cleaned)
        if len(words) == 1:
            content, person = words, None
        else:
            content, person = self._content(tokens, words), self._people.find(tokens, words)
            if self._small.get(words[0].key) == "article" and not tokens[1].hyphen_before:
                words = words[1:]
        phrasings = [Phrasing(tuple(content)), *self._other_phrasings(words, content)]
        # H&M is spoken, and may be written, with "und".
        whole_key = "".join([w.key for w in words if w.key not in _AND or w in content])
        traces = content[0].traces
        if len(phrasings) > 1 or len(words) > 1:
            traces = traces.union(
                {whole_key}, *(w.traces for each in phrasings for w in each.words)
            )
        usual = [word.parses[0] for word in content]
        return Answer(
            text,
            whole_key,
            shown,
            traces,
            phrasings=tuple(phrasings[:_MAX_PHRASINGS]),
            person=person,
            cut_off=_is_cut_off(whole_key, content[-1]),
            unknown=any(word.unknown for word in content),
            guessed=not all(parse.classes for parse in usual),
            leeway=max(word.leeway for each in phrasings for word in each.words),
            typed=tuple(typed),
            bound_to=self._bound_to(words, content),
            stem=bare_stem(key(usual[0].lemma)) if len(usual) == 1 else "",
            scraps=tuple(
                plain_vowels(part.line[0]) for each in usual for part in each.parts if part.rare
            ),
        )

    def _words(self, tokens: list[Token], cleaned: Cleaned) -> list[Word]:
        words: list[Word] = []
        guesses = 0
        for token in tokens:
            strict = strict_key(token.text)
            if "," in token.text:
                strict = token.text.replace(".", "")  # 2,5 is not 25
            guesses += len(tokens) > _MAX_GUESSES and not self.lexicon.knows(strict)
            parses = self.parser.parses(strict, token.dotted, guesses <= _MAX_GUESSES)
            after_number = bool(words) and words[-1].key[0].isdecimal()
            if len(tokens) > 1 and (number := self._in_a_name(token, tokens)):
                parses = number
            elif len(strict) == 1 < len(tokens) and strict.isalpha() and not after_number:
                parses = self.parser.letter(strict)
            elif (
                len(tokens) > 1 and self._small.get(strict) == "name particle" and not after_number
            ):
                parses = self.parser.letter(strict)  # El Greco holds no Esslöffel
            elif words and (ending := CASE_ENDINGS.get(words[-1].key)):
                parses = self.parser.declined(strict, ending, parses)
            starts, ends = _places(token, cleaned, "," in strict)
            words.append(Word.of(loosen(strict), parses, starts, ends, dotted=token.dotted))
        return words

    def _in_a_name(self, token: Token, tokens: list[Token]) -> Parses:
        """The number of Ludwig 14, Rocky II or II. Weltkrieg; nothing for any other word."""
        first, last, text = token is tokens[0], token is tokens[-1], token.text
        if text.isdecimal():
            return () if first else self.parser.number(text, len(text), ordinal=True)
        # A lone letter before a name is an initial, and Xi Jinping has no dot.
        placed = last if len(text) == 1 else token.dotted or not first
        if not placed or not (number := roman(text)):
            return ()
        parses = self.parser.number(str(number), len(text), ordinal=True)
        if len(text) == 1 and not token.dotted:  # Malcolm X holds no Zehn
            return (*self.parser.letter(text), *(each._replace(minor=True) for each in parses))
        return parses

    def _bound_to(self, words: list[Word], content: list[Word]) -> frozenset[str]:
        if len(words) == 1 or len(content) > 1:
            return frozenset()
        small = (word.key for word in words if self._small.get(word.key) == "function")
        return frozenset(small) - {content[0].key, "sich"}

    def _content(self, tokens: list[Token], words: list[Word]) -> list[Word]:
        hyphenated = [
            token.hyphen_before or following.hyphen_before
            for token, following in zip(tokens, [*tokens[1:], tokens[0]], strict=True)
        ]
        content = [
            word
            for word, tied in zip(words, hyphenated, strict=True)
            if tied or self._small.get(word.key) not in _NO_CONTENT
        ]
        content = content or [w for w in words if self._small[w.key] != "article"] or words
        return list({word.key: word for word in reversed(content)}.values())[::-1]

    def _other_phrasings(self, words: list[Word], content: list[Word]) -> Iterator[Phrasing]:
        whole = words[0]
        if 1 < len(words) <= _MAX_JOINED:
            whole = self._join(words)
            yield Phrasing((whole,), joined=True)
            for long, minor in self.parser.expansions(whole.key, whole.dotted).items():
                yield Phrasing(self._spell_out(long, whole, minor), abbreviation=True)
        if len(words) > 1 and (verb := self._with_particle(words, content)):
            yield Phrasing(verb)
        for index, word in enumerate(content[:_MAX_JOINED]):
            longs = self.parser.expansions(word.key, word.dotted) if word.key[1:] else {}
            for long, minor in longs.items():
                if (" " in long or "-" in long) and not (minor and len(words) > 1):
                    spelled = self._spell_out(long, word, minor)
                    phrase = (*content[:index], *spelled, *content[index + 1 :])
                    yield Phrasing(phrase, abbreviation=True)

    def _join(self, words: Sequence[Word]) -> Word:
        """Several words as one compound, each in its likeliest parse."""
        parts: list[Part] = []
        length = 0
        chosen = [_for_compound(word) for word in words]
        for word, parse in zip(words, chosen, strict=True):
            parts += place(parse.parts, length, length + len(word.key))
            length += len(word.key)
        joined = "".join(word.key for word in words)
        lemma = "".join(each.spelling for each in chosen[:-1]) + chosen[-1].lemma.lower()
        composed = Parse(
            lemma.capitalize(),
            tuple(parts),
            "".join(each.spelling for each in chosen),
            base=chosen[-1].base,
            abbreviation=any(each.abbreviation for each in chosen),
            typo=any(each.typo for each in chosen),
            unknown=any(each.unknown and len(each.spelling) > 1 for each in chosen),
            doubt=Doubt(max(word.parses[0].doubt.leeway for word in words)),
        )
        known = self.parser.parses(joined) if self.lexicon.knows(joined) else ()
        starts = tuple(start for word in words for start in word.starts)
        ends = tuple(end for word in words for end in word.ends)
        dotted = any(word.dotted for word in words)
        parses = (*(each for each in known if not each.abbreviation), composed)
        return Word.of(joined, parses, starts, ends, dotted=dotted)

    def _with_particle(self, words: list[Word], content: list[Word]) -> tuple[Word, ...]:
        """ "räumt das Zimmer auf" holds the verb aufräumen."""
        particle = words[-1]
        if self.lexicon.tables.affixes.prefixes.get(particle.key) == "prefix":
            return ()
        # The particle closes the verb's own clause.
        clause = [*takewhile(lambda word: word.key not in _CONJUNCTIONS, reversed(words[:-1]))]
        for verb in (word for word in content[:_MAX_JOINED] if word in clause):
            infinitives = (each.lemma for each in verb.parses if entry.VERB in each.classes)
            parses = tuple(
                each._replace(base=key(infinitive) == verb.key)
                for infinitive in infinitives
                for each in self.parser.parses(strict_key(particle.key + infinitive), False, False)
                if entry.VERB in each.classes and not verb.key.startswith(key(infinitive) + "d")
            )
            if parses:
                whole = self._join([particle, verb])
                rest = (word for word in content if word is not verb and word is not particle)
                return (*rest, Word.of(whole.key, parses, whole.starts, whole.ends))
        return ()

    def _spell_out(self, long: str, short: Word, minor: bool) -> tuple[Word, ...]:
        texts = long.replace("-", " ").split()
        texts = [text for text in texts if self._small.get(key(text)) not in _NO_CONTENT] or texts
        words = []
        for text in filter(key, texts):
            found = self.parser.parses(strict_key(text))
            parses = tuple(
                parse._replace(parts=cover(parse.parts, len(short.key)), minor=minor)
                for parse in [r for r in found if not (r.typo or r.abbreviation)] or found
            )
            words.append(Word.of(key(text), parses, short.starts, short.ends))
        return tuple(words)


def _places(token: Token, cleaned: Cleaned, decimal: bool) -> tuple[Sequence[int], Sequence[int]]:
    """Where each letter of the token's key begins and ends in the text as sent."""
    if token.text.isascii() and token.text.isalnum():
        return cleaned.starts[token.start : token.end], cleaned.ends[token.start : token.end]
    places = range(token.start, token.end)
    letters = [i for i in places for _ in key(cleaned.text[i]) or "," * decimal] or places
    return tuple(cleaned.starts[i] for i in letters), tuple(cleaned.ends[i] for i in letters)


def _is_cut_off(whole_key: str, last: Word) -> bool:
    if not last.dotted or len(whole_key) < 3 or not whole_key.isalpha():
        return False
    return not any(parse.everyday or parse.abbreviation for parse in last.parses)


def _for_compound(word: Word) -> Parse:
    """Fußball-WM is written with the short form of its second part in mind."""
    short = next((each for each in word.parses if each.abbreviation and not each.minor), None)
    return short if short and len(word.key) > 1 else word.parses[0]


@cache
def default_analyser() -> Analyser:
    return Analyser(paths.MODELS, paths.LEXICON_TABLES)
