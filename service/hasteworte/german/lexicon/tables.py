"""The written tables of data/lexicon, read and checked."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from hasteworte.german.inflection import Conjugation, read_strong_verbs
from hasteworte.german.lexicon import entry
from hasteworte.german.lexicon.affixes import Affixes
from hasteworte.german.lexicon.entry import Piece, parse_formation
from hasteworte.german.lexicon.numbers import Numbers
from hasteworte.german.lexicon.rows import Facts, Row, items, read_groups, read_rows
from hasteworte.german.spelling import key, strict_key

_WORD_LISTS = {
    "first_names": entry.FIRST_NAME,
    "surnames": entry.SURNAME,
    "brands": entry.BRAND,
    "loanwords": None,  # its class follows from its spelling
}
_SMALL_WORD_KINDS = ("article", "function", "negation", "title", "name particle")


class Expansion(NamedTuple):
    long: str
    dotted: bool  # written with a dot, so "Art" without one is not "Artikel"
    clipped: bool  # a short word such as Uni, which also forms compounds and plurals
    rare: bool = False  # only the dictionary has it


@dataclass(slots=True)
class Tables:
    affixes: Affixes
    numbers: Numbers
    strong_verbs: dict[str, Conjugation]
    small_words: dict[str, str]  # key → kind
    fixed_phrases: set[str] = field(default_factory=set)  # by phrase_key
    obscure: set[str] = field(default_factory=set)  # strict keys
    words: Facts[str, str] = field(default_factory=Facts)  # lemma → classes
    expansions: dict[str, list[Expansion]] = field(default_factory=dict)  # by key
    usual_spelling: Facts[str, str] = field(default_factory=Facts)  # variant → usual
    formations: Facts[str, tuple[Piece, ...]] = field(default_factory=Facts)
    # Strict key → all the lemmas that this spelling stands for; none if it is no word.
    forms: Facts[str, list[str]] = field(default_factory=Facts)


def read_tables(folder: Path) -> Tables:
    """Raises DataError, with file and line, for the first line that is broken."""
    small_words = read_groups(folder / "small_words.tsv", _SMALL_WORD_KINDS)
    tables = Tables(
        Affixes.read(folder), Numbers.read(folder), read_strong_verbs(folder), small_words
    )
    _read_words(folder, tables)
    _read_short_forms(folder, tables)
    for row in read_rows(folder / "fixed_phrases.tsv", "phrases"):
        phrases = (phrase.split() for phrase in items(row.cells[0]))
        tables.fixed_phrases.update(phrase_key([*map(key, words)]) for words in phrases)
    for row in read_rows(folder / "obscure.tsv", "spellings"):
        tables.obscure.update(map(strict_key, items(row.cells[0])))
    for row in read_rows(folder / "spellings.tsv", "usual spelling", "variants"):
        for variant in items(row.cells[1]):
            tables.usual_spelling.state(_word(row, variant), _word(row, row.cells[0]), row)
    for path in sorted((folder / "corrections").glob("*.tsv")):
        _read_corrections(path, tables)
    for row in (row for form, row in tables.forms.rows.items() if not tables.forms[form]):
        for rows in (tables.words.rows, tables.usual_spelling.rows, tables.formations.rows):
            if other := rows.get(row.cells[0]):
                raise row.contradicts(other)
    return tables


def phrase_key(word_keys: list[str]) -> str:
    """The same for each form of a phrase's adjectives."""
    return " ".join([*(re.sub("e[mnrs]?$", "", each) for each in word_keys[:-1]), word_keys[-1]])


def class_by_spelling(word: str) -> str:
    if not word[0].islower():
        return entry.NOUN
    return entry.VERB if word.endswith(("en", "eln", "ern")) else entry.ADJECTIVE


def _word(row: Row, text: str) -> str:
    if not text.isalpha() and (not key(text) or "|" in text or "<" in text):
        raise row.error(f"{text!r} is no word")
    return text


def _read_words(folder: Path, tables: Tables) -> None:
    for name, word_class in _WORD_LISTS.items():
        for row in read_rows(folder / "words" / f"{name}.txt", "word"):
            phrase = _word(row, row.cells[0])
            # Each word of "Red Bull" or "Coca-Cola" is met alone, and must not pass for a typo.
            words = phrase.replace("-", " ").split()
            for word in filter(key, words):
                own = word_class or class_by_spelling(word)
                found = own if len(words) == 1 or own != entry.NOUN else entry.ATTESTED
                if found not in tables.words.get(word, ""):
                    tables.words[word] = tables.words.get(word, "") + found
                    tables.words.rows[word] = row


def _read_short_forms(folder: Path, tables: Tables) -> None:
    for name, clipped in (("short_words.tsv", True), ("abbreviations.tsv", False)):
        for row in read_rows(folder / name, "short form", "long form"):
            short, long = (_word(row, cell) for cell in row.cells)
            if key(short) == key(long):
                raise row.error(f"{short!r} is no shorter than {long!r}")
            expansion = Expansion(long, "." in short, clipped)
            tables.expansions.setdefault(key(short), []).append(expansion)


def _read_corrections(path: Path, tables: Tables) -> None:
    for row in read_rows(path, "word", "fact"):
        word, fact = _word(row, row.cells[0]), row.cells[1]
        if fact == "no word":
            tables.forms.state(strict_key(word), [], row)
        elif fact.startswith("form of "):
            tables.forms.state(strict_key(word), items(fact.removeprefix("form of ")), row)
        else:
            try:
                pieces = parse_formation(fact)
            except ValueError as error:
                raise row.error(f"{error}, form of Lemma, no word") from None
            tables.formations.state(word, pieces, row)
