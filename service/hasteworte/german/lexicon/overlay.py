"""What the written tables add to the compiled lexicon, checked against it."""

from collections import defaultdict
from collections.abc import Iterable
from graphlib import CycleError, TopologicalSorter

import marisa_trie

from hasteworte.german.inflection import conjugate_weak, decline
from hasteworte.german.lexicon import entry, records
from hasteworte.german.lexicon.alignment import align
from hasteworte.german.lexicon.entry import Entry, Piece
from hasteworte.german.lexicon.rows import Row
from hasteworte.german.lexicon.tables import Tables, class_by_spelling
from hasteworte.german.spelling import key, loosen, strict_key

Name = tuple[str, bool]  # what tells lemmas apart: the strict key, and whether it is capitalised
_WRITTEN_ZIPF = 2.5


def name_of(lemma: str) -> Name:
    return strict_key(lemma), not lemma[0].islower()


class Overlay:
    def __init__(
        self, tables: Tables, lemmas: marisa_trie.BytesTrie, forms: marisa_trie.BytesTrie
    ) -> None:
        """Raises DataError for a line that does not fit the lexicon."""
        self._lemmas, self._forms = lemmas, forms
        self._found: dict[str, Name] = {}
        self.new: dict[Name, Entry] = {}
        self.classes: dict[Name, str] = {}  # that a word is a name, too
        self.usual: dict[Name, Name] = {}
        self.pieces: dict[Name, tuple[Piece, ...]] = {}
        self.forms: dict[str, list[Name]] = defaultdict(list)
        for word, classes in tables.words.items():
            name = self._ensure(word, classes)
            self.classes[name] = "".join(c for c in classes if c not in entry.COMMON)
        for verb, conjugation in tables.strong_verbs.items():
            self._add_forms(
                self._ensure(verb, entry.VERB), conjugation.finite | conjugation.participles
            )
        for variant, usual in tables.usual_spelling.items():
            if self._ensure(variant) != self._ensure(usual):
                self.usual[self._ensure(variant)] = self._ensure(usual)
        self._add_formations(tables.formations)
        self.only_forms = {
            form: [self._known(lemma, row) for lemma in found]
            for form, (found, row) in tables.forms.items()
        }

    def find(self, lemma: str) -> Name | None:
        """A lemma's name, also if it is spelled with ss for ß or ph for f."""
        if lemma in self._found:
            return self._found[lemma]
        name = strict, capital = name_of(lemma)
        if name in self.new:
            return name
        if any(records.is_capital(record) == capital for record in self._lemmas.get(strict, ())):
            return name
        folded = loosen(strict).replace("ph", "f")
        for record in self._forms.get(loosen(strict), ()):
            other, other_capital, _ = records.unpack_link(loosen(strict), record)
            if other_capital == capital and loosen(other).replace("ph", "f") == folded:
                return other, capital
        return None

    def _ensure(self, word: str, classes: str = "") -> Name:
        self._found[word] = name = self.find(word) or self._add(word, classes)
        return name

    def _add(self, word: str, classes: str) -> Name:
        name = name_of(word)
        self.new[name] = new = Entry(word, classes or class_by_spelling(word), _WRITTEN_ZIPF)
        for spelling in dict.fromkeys((name[0], key(word))):
            self.forms[spelling].append(name)
        if entry.VERB in new.classes:
            weak = conjugate_weak(word, ge=True)
            self._add_forms(name, weak.finite | weak.participles)
        elif entry.ADJECTIVE in new.classes:
            self._add_forms(name, decline(word))
        else:
            self._add_forms(name, [word + ("n" if word.endswith("e") else "s")])
        return name

    def _add_forms(self, name: Name, forms: Iterable[str]) -> None:
        for form in map(strict_key, forms):
            if form not in self.forms and self._forms.get(form) is None:
                self.forms[form].append(name)

    def _known(self, lemma: str, row: Row) -> Name:
        if key(lemma) and (name := self.find(lemma)):
            self._found[lemma] = name
            return self.usual.get(name, name)
        raise row.error(f"{lemma!r} is no lemma; add it to words/, or end it in - if it is no word")

    def _add_formations(self, formations: dict[str, tuple[tuple[Piece, ...], Row]]) -> None:
        for word, (pieces, _) in formations.items():
            self._ensure(word)
            if len(pieces) == 1:
                self._ensure(pieces[0].text)
        bases: dict[Name, list[Name]] = {}
        rows: dict[Name, Row] = {}
        for word, (pieces, row) in formations.items():
            name = self._known(word, row)
            own = [self._known(piece.text, row) for piece in pieces if not piece.bound]
            if len(pieces) > 1 and align(key(word), pieces) is None:
                raise row.error(f"{word!r} does not hold these pieces in this order")
            # A line about a variant may name the usual spelling as its base.
            if name not in own:
                self.pieces[name], bases[name], rows[name] = pieces, own, row
        try:
            TopologicalSorter(
                {n: b for n, b in bases.items() if any(x in bases for x in b)}
            ).prepare()
        except CycleError as error:
            circle = [rows[name] for name in error.args[1]]
            words = " < ".join(row.cells[0] for row in circle)
            raise circle[0].error(f"these words are formed from each other: {words}") from None
