"""The compiled lexicon, with the written tables laid over it."""

import mmap
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import marisa_trie

from hasteworte.errors import DataError
from hasteworte.german.lexicon import records
from hasteworte.german.lexicon.entry import Entry, Piece
from hasteworte.german.lexicon.overlay import LemmaId, Overlay, lemma_id
from hasteworte.german.lexicon.tables import Expansion, read_tables
from hasteworte.german.spelling import loosen, strict_key

_WRITTEN_JOINT_COST = 4.5
_LONGEST_WRITTEN_JOINT = 25


class Form(NamedTuple):
    entry: Entry
    minor: bool  # possible, but not what this spelling usually means


class _MappedTrie(marisa_trie.BytesTrie):  # type: ignore[misc]
    mapping: mmap.mmap  # the trie reads from it, but does not keep it alive


def open_trie(path: Path) -> marisa_trie.BytesTrie:
    """Python opens the file: on Windows, marisa's own mmap fails for a path with an umlaut."""
    trie = _MappedTrie()
    try:
        with path.open("rb") as file:
            trie.mapping = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        trie.map(trie.mapping)
    except (RuntimeError, OSError, ValueError):
        raise DataError(path, None, "is missing or damaged; restore models/") from None
    return trie


class Lexicon:
    def __init__(self, models: Path, tables: Path) -> None:
        self.tables = read_tables(tables)
        self._lemmas = open_trie(models / records.LEMMAS)
        self._forms = open_trie(models / records.FORMS)
        self._joints = open_trie(models / records.JOINTS)
        self._short_forms = open_trie(models / records.SHORT_FORMS)
        self._overlay = Overlay(self.tables, self._lemmas, self._forms)
        self._written_forms, self._only_forms = self._overlay.forms, self._overlay.only_forms
        self._entry = lru_cache(maxsize=10_000)(self._read_entry)
        self._joint = lru_cache(maxsize=1_000)(self._read_joint)  # the short ones keep coming

    def entry(self, lemma: str) -> Entry | None:
        """The entry of a lemma, or that of its usual spelling."""
        if found := self._entry(lemma_id(lemma)):
            return found
        name = self._overlay.find(lemma)
        return self._entry(name) if name else None

    def entries(self, word_key: str) -> list[Entry]:
        """The lemmas that are spelled so."""
        if word_key not in self._lemmas and word_key not in self._written_forms:
            return []
        return [found for capital in (True, False) if (found := self._entry((word_key, capital)))]

    def forms(self, strict: str) -> list[Form]:
        """The lemmas that a spelling may stand for, the likeliest first."""
        if strict in self._only_forms:
            return [Form(e, False) for name in self._only_forms[strict] if (e := self._entry(name))]
        links = [records.unpack_pointer(strict, record) for record in self._forms.get(strict, ())]
        links += [(*name, 0) for name in self._written_forms.get(strict, ())]
        if not links:
            return self.forms(loosen(strict)) if loosen(strict) != strict else []
        if len(links) == 1 and (only := self._entry(links[0][:2])):
            return [Form(only, bool(links[0][2]))]
        found: dict[Entry, bool] = {}
        for lemma_key, capital, minor in links:
            if lemma := self._entry((lemma_key, capital)):
                found[lemma] = bool(minor) and found.get(lemma, True)
        forms = [Form(*item) for item in found.items()]
        return sorted(forms, key=lambda f: (f.minor, -f.entry.zipf - f.entry.common, f.entry.lemma))

    def knows(self, word_key: str) -> bool:
        if word_key in self._only_forms:
            return bool(self._only_forms[word_key])
        return word_key in self._written_forms or word_key in self._forms

    def joints(self, word_key: str) -> list[tuple[int, LemmaId, float]]:
        """Each beginning that can open a compound: its length, its lemma and its cost."""
        found = list(map(self._joint, self._joints.prefixes(word_key)))
        for length in range(3, min(len(word_key), _LONGEST_WRITTEN_JOINT) + 1):
            if names := self._written_forms.get(word_key[:length]):
                found.append((length, names[0], _WRITTEN_JOINT_COST))
        return found

    def formation(self, word: Entry) -> tuple[Piece, ...]:
        """Its pieces. Where the tables say A < B and the compiler said B < A, the tables win."""
        if not word.pieces or lemma_id(word.lemma) in self._overlay.pieces:
            return word.pieces
        waiting, seen = list(word.pieces), set()
        while waiting:
            piece = waiting.pop()
            base = None if piece.bound else self._entry(lemma_id(piece.text))
            if base and base.lemma == word.lemma:
                return ()
            if base and base.lemma not in seen:
                seen.add(base.lemma)
                waiting += base.pieces
        return word.pieces

    def is_obscure(self, word: Entry) -> bool:
        return strict_key(word.lemma) in self.tables.obscure

    def named(self, name: LemmaId) -> Entry:
        """The entry that a joint points to."""
        found = self._entry(name)
        if found is None:
            raise KeyError(name)
        return found

    def expansions(self, word_key: str) -> list[Expansion]:
        """What a short form stands for: the written tables first, then the dictionary."""
        written = self.tables.expansions.get(word_key, [])
        return written + [
            Expansion(long.decode(), dotted, clipped=False, rare=True)
            for dotted in (True, False)
            for long in sorted(self._short_forms.get(word_key + "." * dotted, ()))
            # Two letters stand for too many things to trust a rare one without its dot.
            if dotted or len(word_key) > 2 or not written
        ]

    def all_entries(self) -> list[Entry]:
        """Every lemma, the most frequent first. Slow: for listings."""
        names = {lemma_id(records.unpack_entry(*item).lemma) for item in self._lemmas.iteritems()}
        found = {lemma for name in names | set(self._overlay.new) if (lemma := self._entry(name))}
        return sorted(found, key=lambda lemma: (-lemma.zipf, lemma.lemma))

    def written_forms(self) -> list[str]:
        """The spellings that only the tables know."""
        return sorted({loosen(form) for form in self._written_forms})

    def _read_joint(self, shape: str) -> tuple[int, LemmaId, float]:
        lemma_key, capital, tenths = records.unpack_pointer(shape, self._joints[shape][0])
        return len(shape), (lemma_key, capital), tenths / 10

    def _read_entry(self, name: LemmaId) -> Entry | None:
        overlay = self._overlay
        name = overlay.usual.get(name, name)
        for record in self._lemmas.get(name[0], ()):
            if records.is_capital(record) == name[1]:
                found: Entry | None = records.unpack_entry(name[0], record)
                break
        else:
            found = overlay.new.get(name)
        if found and name in overlay.classes:
            added = set(overlay.classes[name]) - set(found.classes)
            found = found._replace(classes=found.classes + "".join(sorted(added)))
        if found and name in overlay.pieces:
            found = found._replace(pieces=overlay.pieces[name], maybe=())
        return found
