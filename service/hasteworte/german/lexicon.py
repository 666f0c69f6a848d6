"""The compiled lexicon, with the written tables laid over it."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import marisa_trie

from hasteworte.errors import DataError
from hasteworte.files.table import Row
from hasteworte.german import entry, records
from hasteworte.german.alignment import align
from hasteworte.german.entry import Entry, Piece
from hasteworte.german.inflection import conjugate_weak, decline
from hasteworte.german.spelling import key, loosen, strict_key
from hasteworte.german.tables import Expansion, class_by_spelling, read_tables

_Name = tuple[str, bool]  # what tells lemmas apart: the strict key, and whether it is capitalised
_WRITTEN_ZIPF = 2.5
_WRITTEN_JOINT_COST = 4.5


class Form(NamedTuple):
    entry: Entry
    minor: bool  # possible, but not what this spelling usually means


def open_trie(path: Path) -> marisa_trie.BytesTrie:
    trie = marisa_trie.BytesTrie()
    try:
        trie.mmap(str(path))
    except (RuntimeError, OSError):
        raise DataError(path, None, "is missing or damaged; restore models/") from None
    return trie


def _name(lemma: str) -> _Name:
    return strict_key(lemma), not lemma[0].islower()


class Lexicon:
    def __init__(self, models: Path, tables: Path) -> None:
        self.tables = read_tables(tables)
        self._lemmas = open_trie(models / records.LEMMAS)
        self._forms = open_trie(models / records.FORMS)
        self._joints = open_trie(models / records.JOINTS)
        self._short_forms = open_trie(models / records.SHORT_FORMS)
        self._entry = lru_cache(maxsize=30_000)(self._read_entry)
        self._written: dict[_Name, Entry] = {}
        self._written_forms: dict[str, list[_Name]] = defaultdict(list)
        self._only_forms: dict[str, list[_Name]] = {}
        self._usual: dict[_Name, _Name] = {}
        self._lay_over()

    def entry(self, lemma: str) -> Entry | None:
        """The entry of a lemma, or that of its usual spelling."""
        name = _name(lemma)
        found = self._entry(name)
        return found or next(
            (f.entry for f in self.forms(name[0]) if _name(f.entry.lemma)[1] == name[1]
             and key(f.entry.lemma) == loosen(name[0])),
            None,
        )  # fmt: skip

    def entries(self, word_key: str) -> list[Entry]:
        """The lemmas that are spelled so."""
        return [found for capital in (True, False) if (found := self._entry((word_key, capital)))]

    def forms(self, strict: str) -> list[Form]:
        """The lemmas that a spelling may stand for, the likeliest first."""
        if strict in self._only_forms:
            return [Form(e, False) for name in self._only_forms[strict] if (e := self._entry(name))]
        links = [records.unpack_link(strict, record) for record in self._forms.get(strict, ())]
        links += [(*name, 0) for name in self._written_forms.get(strict, ())]
        if not links:
            return self.forms(loosen(strict)) if loosen(strict) != strict else []
        found: dict[Entry, bool] = {}
        for lemma_key, capital, minor in links:
            if lemma := self._entry((lemma_key, capital)):
                found[lemma] = bool(minor) and found.get(lemma, True)
        forms = [Form(*item) for item in found.items()]
        return sorted(forms, key=lambda f: (f.minor, -f.entry.zipf - f.entry.common, f.entry.lemma))

    def knows(self, word_key: str) -> bool:
        if word_key in self._only_forms:
            return bool(self._only_forms[word_key])
        return word_key in self._written_forms or self._forms.get(word_key) is not None

    def joints(self, word_key: str) -> Iterator[tuple[int, Entry, float]]:
        """Each beginning that can open a compound: its length, its lemma and its cost."""
        for shape in self._joints.prefixes(word_key):
            lemma_key, capital, tenths = records.unpack_link(shape, self._joints[shape][0])
            if lemma := self._entry((lemma_key, capital)):
                yield len(shape), lemma, tenths / 10
        for length in range(3, min(len(word_key), 25) + 1):
            for name in self._written_forms.get(word_key[:length], ())[:1]:
                if lemma := self._entry(name):
                    yield length, lemma, _WRITTEN_JOINT_COST

    def expansions(self, word_key: str) -> list[Expansion]:
        """What a short form stands for: the written tables first, then the dictionary."""
        written = self.tables.expansions.get(word_key, [])
        return written + [
            # Without its capitals, PAN is Pan: so these give way to a word, as dotted forms do.
            Expansion(long.decode(), dotted=True, clipped=False)
            for dotted in (True, False)
            for long in sorted(self._short_forms.get(word_key + "." * dotted, ()))
            # Two letters stand for too many things to trust a rare one without its dot.
            if dotted or len(word_key) > 2 or not written
        ]

    def all_entries(self) -> list[Entry]:
        """Every lemma, the most frequent first. Slow: for listings."""
        names = {_name(records.unpack_entry(*item).lemma) for item in self._lemmas.iteritems()}
        found = {lemma for name in names | set(self._written) if (lemma := self._entry(name))}
        return sorted(found, key=lambda lemma: (-lemma.zipf, lemma.lemma))

    def all_spellings(self) -> Iterator[str]:
        """Every form's key, once for each lemma that it stands for."""
        yield from self._forms.iterkeys()

    def written_forms(self) -> list[str]:
        """The spellings that only the tables know."""
        return sorted({loosen(form) for form in self._written_forms})

    def _read_entry(self, name: _Name) -> Entry | None:
        name = self._usual.get(name, name)
        if name in self._written:
            return self._written[name]
        for record in self._lemmas.get(name[0], ()):
            found = records.unpack_entry(name[0], record)
            if found.lemma[0].islower() != name[1]:
                return found
        return None

    def _lay_over(self) -> None:
        tables = self.tables
        for word, classes in tables.words.items():
            known = self._ensure(word, classes)
            if added := set(classes) - entry.COMMON - set(known.classes):
                self._put(known._replace(classes=known.classes + "".join(sorted(added))))
        for verb, conjugation in tables.strong_verbs.items():
            self._ensure(verb, entry.VERB)
            self._add_forms(verb, conjugation.finite | conjugation.participles)
        for variant, usual in tables.usual_spelling.items():
            self._ensure(variant)
            target = _name(self._ensure(usual).lemma)
            if (name := _name(self._ensure(variant).lemma)) != target:
                self._usual[name] = target
                self._entry.cache_clear()
        for word in tables.formations:
            self._ensure(word)
        for word, (pieces, row) in tables.formations.items():
            self._set_formation(word, pieces, row)
        for word, (_, row) in tables.formations.items():
            self._break_circles(self._ensure(word), [], row)
        for form, (lemmas, row) in tables.forms.items():
            self._only_forms[form] = [_name(self._known(lemma, row).lemma) for lemma in lemmas]
        self._entry.cache_clear()

    def _put(self, changed: Entry) -> None:
        self._written[_name(changed.lemma)] = changed
        self._entry.cache_clear()

    def _ensure(self, word: str, classes: str = "") -> Entry:
        if known := self.entry(word):
            return known
        new = Entry(word, classes or class_by_spelling(word), _WRITTEN_ZIPF)
        self._put(new)
        forms = {word + "s"}
        if entry.VERB in new.classes:
            weak = conjugate_weak(word, ge=True)
            forms = set(weak.finite | weak.participles)
        elif entry.ADJECTIVE in new.classes:
            forms = decline(word)
        for spelling in dict.fromkeys((strict_key(word), key(word))):
            self._written_forms[spelling].append(_name(word))
        self._add_forms(word, forms)
        return new

    def _add_forms(self, lemma: str, forms: set[str] | frozenset[str]) -> None:
        for form in map(strict_key, forms):
            if not self.knows(form):
                self._written_forms[form].append(_name(lemma))

    def _known(self, lemma: str, row: Row) -> Entry:
        if key(lemma) and (found := self.entry(lemma)):
            return found
        raise row.error(f"{lemma!r} is no lemma; add it to words/, or end it in - if it is no word")

    def _set_formation(self, word: str, pieces: tuple[Piece, ...], row: Row) -> None:
        for piece in pieces:
            if len(pieces) == 1:
                self._ensure(piece.text)
            elif not piece.bound:
                self._known(piece.text, row)
        if len(pieces) > 1 and align(key(word), pieces) is None:
            raise row.error(f"{word!r} does not hold these pieces in this order")
        known = self._ensure(word)
        if not any(not p.bound and self.entry(p.text) == known for p in pieces):
            self._put(known._replace(pieces=pieces, maybe=()))

    def _break_circles(self, lemma: Entry, path: list[Entry], row: Row) -> None:
        """Where the tables say A < B and the compiler said B < A, the tables win."""
        if lemma in path:
            circle = path[path.index(lemma) :]
            compiled = [each for each in circle if each.lemma not in self.tables.formations]
            if not compiled:
                names = " < ".join(each.lemma for each in (*circle, lemma))
                raise row.error(f"these words are formed from each other: {names}")
            self._put(compiled[0]._replace(pieces=()))
            return
        for piece in lemma.pieces:
            if not piece.bound and (base := self.entry(piece.text)):
                self._break_circles(base, [*path, lemma], row)


def data_version(models: Path, data: Path) -> str:
    """Changes whenever the compiled lexicon or a written file does."""
    digest = hashlib.sha256()
    written = (path for path in data.rglob("*") if path.suffix in (".tsv", ".txt"))
    for path in (models / records.MANIFEST, *sorted(written)):
        digest.update(path.read_bytes().replace(b"\r", b""))
    return digest.hexdigest()[:12]
