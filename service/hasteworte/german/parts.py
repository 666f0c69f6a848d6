"""A word as its parts, each with the line of words that it is derived from."""

from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from hasteworte.german.inflection import verb_stem
from hasteworte.german.lexicon import entry
from hasteworte.german.lexicon.alignment import align
from hasteworte.german.lexicon.entry import Entry, Piece
from hasteworte.german.lexicon.lexicon import Lexicon
from hasteworte.german.spelling import key, without_umlauts

_MAX_DEPTH = 12
_READ_FROM_ZIPF = 3.1  # the more frequent words have all been read and corrected
_FEMININE = (("in", ""), ("euse", "eur"))


class Kind(Enum):
    WORD = "word"
    PREFIX = "prefix"  # un-, ver-: leaves the stem the same
    PARTICLE = "particle"  # ab-, ur-, and small words such as "ohne"
    BOUND = "bound"  # Him- in Himbeere, a lone letter, or what is left of an unknown word


class Part(NamedTuple):
    start: int  # in the word's key
    end: int
    lemma: str
    stem: str  # the lemma at the root of its family
    line: tuple[str, ...]  # keys from that root down to this part: fahren, fahrer, fahrerin
    # How many of the line's last keys count as this very word: Ärztin and Arzt, Spiel and spielen.
    own: int = 1
    loose: int = 0  # keys before this place in the line are reached by a disputable step
    kind: Kind = Kind.WORD
    short: bool = False  # spelled out from an abbreviation, which the span covers whole
    doubtful: bool = False  # referees would differ on whether the word holds this part
    rare: bool = False  # its root is a rare word that was left whole for want of evidence

    @property
    def selves(self) -> tuple[str, ...]:
        return self.line[-self.own :]


Parts = tuple[Part, ...]


def atom(text: str, kind: Kind = Kind.WORD, *, rare: bool = False) -> Parts:
    own = key(text)
    return (Part(0, len(own), text, text, (own,), kind=kind, rare=rare),)


def place(parts: Parts, start: int, end: int) -> Parts:
    """Moves parts to a stretch of a longer word, whose end the last of them takes."""
    last, moved = parts[-1].end, []
    for part in parts:
        begin = min(part.start + start, end - 1)
        stop = end if part.end == last else min(part.end + start, end)
        moved.append(Part(begin, stop, *part[2:]))
    return tuple(moved)


def cover(parts: Parts, length: int) -> Parts:
    """The parts of a long form, as they lie hidden in a short one."""
    return tuple(part._replace(start=0, end=length, short=True) for part in parts)


def visible_length(shape: str, lemma: str) -> int:
    """How much of a compound's first part is the word: all of Bücher, but not the s of Arbeits."""
    own = key(lemma)
    return len(own) if shape.startswith(own) else len(shape)


class Structure:
    """Resolves formations at run time, so that a correction reaches every word built on it."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._parts = lru_cache(maxsize=8_000)(self._resolve)

    def parts(self, word: Entry) -> Parts:
        return self._parts(word, 0)

    def in_compound(self, word: Entry, depth: int = 0, within: Entry | None = None) -> Parts:
        """As a part of a longer word, a short word stands for its long one: Uniklinik."""
        long = self._long_form(word)
        if long is None or long == within or depth > _MAX_DEPTH:
            return self._parts(word, depth)
        return cover(self._parts(long, depth + 1), len(key(word.lemma)))

    def _long_form(self, word: Entry) -> Entry | None:
        tables, word_key = self._lexicon.tables, key(word.lemma)
        if word_key not in tables.expansions:
            return None
        if word_key in tables.affixes.prefixes or word.lemma[0].islower():
            return None
        initialism = not word.lemma[1:].islower() or not set(word_key) & set("aeiouy")
        for expansion in tables.expansions[word_key]:
            if word_key == key(expansion.long.rpartition("-")[2]):
                return None  # the Mail of E-Mail is in plain sight
            if expansion.clipped or (initialism and not expansion.dotted):
                return self._lexicon.entry(expansion.long)
        return None

    def affix(self, text: str) -> Parts:
        kind = self._lexicon.tables.affixes.prefixes.get(key(text))
        kinds = {"prefix": Kind.PREFIX, "particle": Kind.PARTICLE}
        return atom(text, kinds.get(kind or "", Kind.BOUND))

    def derive(self, base: Entry, parts: Parts, word: Entry, *, loose: bool = False) -> Parts:
        """The parts of a word that is derived from `base`: the step shows in the last one."""
        word_key, last = key(word.lemma), parts[-1]
        if len(parts) > 1 and not last.short:
            if word_key[: last.start] != key(base.lemma)[: last.start]:
                pieces = (Piece(""), Piece(last.lemma))
                start = (align(word_key, pieces) or [0, min(last.start, len(word_key) - 1)])[1]
                last = last._replace(start=start)
        step = word_key[last.start :]
        same = not loose and _is_same_word(base, word)
        lemma = word.lemma if len(parts) == 1 else self._lemma_of_step(step, word, last)
        last = last._replace(
            end=len(word_key),
            lemma=lemma,
            line=(*last.line, step),
            own=last.own + 1 if same else 1,
            loose=len(last.line) if loose else last.loose,
        )
        if last.short:
            return (*cover(parts[:-1], len(word_key)), last)
        return (*parts[:-1], last)

    def _lemma_of_step(self, step: str, word: Entry, last: Part) -> str:
        for found in self._lexicon.entries(step):
            if found.common and found.lemma[0].islower() == word.lemma[0].islower():
                return found.lemma
        return last.lemma

    def _resolve(self, word: Entry, depth: int) -> Parts:
        word_key = key(word.lemma)
        if not self._lexicon.formation(word) or depth > _MAX_DEPTH:
            unread = (
                word.zipf < _READ_FROM_ZIPF and word.lemma not in self._lexicon.tables.formations
            )
            # A rare surname is often a regional word too: Mäusle.
            name = not word.common and word.classes not in (entry.ATTESTED, entry.SURNAME)
            return atom(word.lemma, rare=unread and not name)
        if len(word.pieces) == 1:
            base = self._lexicon.entry(word.pieces[0].text)
            if base is None:
                return atom(word.lemma)
            parts = self.in_compound(base, depth + 1, word)
            return self.derive(base, parts, word, loose=word.pieces[0].loose)
        starts = align(word_key, word.pieces)
        if starts is None:
            return atom(word.lemma)
        found: list[Part] = []
        ends = [*starts[1:], len(word_key)]
        for piece, start, end in zip(word.pieces, starts, ends, strict=True):
            found += self._piece(word, piece, start, end, depth + 1)
        return tuple(found)

    def _piece(self, word: Entry, piece: Piece, start: int, end: int, depth: int) -> Parts:
        word_key = key(word.lemma)
        shape = word_key[start:end]
        base = None if piece.bound else self._lexicon.entry(piece.text)
        if base is None:
            return place(self.affix(piece.text), start, end)
        parts = self.in_compound(base, depth, word)
        if end < len(word_key):
            end = start + visible_length(shape, piece.text)
        elif shape != key(piece.text):
            text = shape if word.lemma[0].islower() else shape.capitalize()
            parts = self.derive(base, parts, Entry(text, word.classes))
            if len(parts) == 1:
                parts = (parts[0]._replace(lemma=base.lemma),)
        if piece.loose:
            parts = tuple(part._replace(doubtful=True) for part in parts)
        return place(parts, start, end)


def _is_same_word(base: Entry, word: Entry) -> bool:
    """A feminine, or the bare stem in another word class."""
    base_key, word_key = key(base.lemma), key(word.lemma)
    if base.lemma[0].isupper() and word.lemma[0].isupper():
        return any(
            word_key.endswith(feminine)
            and without_umlauts(word_key.removesuffix(feminine) + masculine).removesuffix("e")
            == without_umlauts(base_key).removesuffix("e")
            for feminine, masculine in _FEMININE
        )
    if entry.VERB in word.classes and word.lemma[0].islower():
        stem = without_umlauts(verb_stem(word_key))
        bases = (stem, stem + "e", stem + "en", f"{stem[:-1]}e{stem[-1:]}")
        return without_umlauts(base_key) in bases
    if entry.VERB in base.classes and word.lemma[0].isupper():
        return word_key in (base_key, verb_stem(base_key), verb_stem(base_key) + "e")
    return (
        word_key in (base_key, base_key + "e", base_key + "er") and entry.VERB not in base.classes
    )
