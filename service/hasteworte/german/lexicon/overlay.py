"""What the written tables add to the compiled lexicon, checked against it."""

from collections import defaultdict
from collections.abc import Iterable
from graphlib import CycleError, TopologicalSorter

import marisa_trie

from hasteworte.german.inflection import conjugate_weak, decline
from hasteworte.german.lexicon import entry, records
from hasteworte.german.lexicon.alignment import align
from hasteworte.german.lexicon.entry import Entry, Piece
from hasteworte.german.lexicon.rows import Facts, Row
from hasteworte.german.lexicon.tables import Tables, class_by_spelling
from hasteworte.german.spelling import key, loosen, strict_key

LemmaId = tuple[str, bool]  # what tells lemmas apart: the strict key, and whether it is capitalised
_WRITTEN_ZIPF = 2.5


def lemma_id(lemma: str) -> LemmaId:
    return strict_key(lemma), not lemma[0].islower()


class Overlay:
    def __init__(
        self, tables: Tables, lemmas: marisa_trie.BytesTrie, forms: marisa_trie.BytesTrie
    ) -> None:
        """Raises DataError for a line that does not fit the lexicon."""
        self._lemmas, self._forms = lemmas, forms
        self._found: dict[str, LemmaId] = {}
        self.new: dict[LemmaId, Entry] = {}
        self.classes: dict[LemmaId, str] = {}  # that a word is a name, too
        self.usual: Facts[LemmaId, LemmaId] = Facts()
        self.pieces: Facts[LemmaId, tuple[Piece, ...]] = Facts()
        self.forms: dict[str, list[LemmaId]] = defaultdict(list)
        for word, classes in tables.words.items():
            name = self._ensure(word, classes)
            self.classes[name] = "".join([c for c in classes if c not in entry.COMMON])
        for verb, conjugation in tables.strong_verbs.items():
            self._add_forms(
                self._ensure(verb, entry.VERB), conjugation.finite | conjugation.participles
            )
        for variant, usual in tables.usual_spelling.items():
            if (name := self._ensure(variant)) != self._ensure(usual):
                self.usual.state(name, self._ensure(usual), tables.usual_spelling.rows[variant])
        self._add_formations(tables.formations)
        self.only_forms = {
            form: [self._known(lemma, tables.forms.rows[form]) for lemma in lemmas]
            for form, lemmas in tables.forms.items()
        }
        # Only errors need the rows, which take more memory than their facts.
        for facts in (tables.words, tables.usual_spelling, tables.formations, tables.forms):
            facts.rows.clear()
        for scratch in (self.usual.rows, self.pieces.rows, self._found):
            scratch.clear()

    def find(self, lemma: str) -> LemmaId | None:
        """A lemma's name, also if it is spelled with ss for ß or ph for f."""
        name = strict, capital = lemma_id(lemma)
        if name in self.new or capital in map(records.is_capital, self._lemmas.get(strict, ())):
            return name
        folded = loosen(strict).replace("ph", "f")
        for record in self._forms.get(loosen(strict), ()):
            other, other_capital, _ = records.unpack_pointer(loosen(strict), record)
            if other_capital == capital and loosen(other).replace("ph", "f") == folded:
                return other, capital
        return None

    def _ensure(self, word: str, classes: str = "") -> LemmaId:
        if word not in self._found:
            self._found[word] = self.find(word) or self._add(word, classes)
        return self._found[word]

    def _add(self, word: str, classes: str) -> LemmaId:
        name = lemma_id(word)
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

    def _add_forms(self, name: LemmaId, forms: Iterable[str]) -> None:
        for form in map(strict_key, forms):
            if form not in self.forms and form not in self._forms:
                self.forms[form].append(name)

    def _known(self, lemma: str, row: Row) -> LemmaId:
        if name := self._found.get(lemma) or (key(lemma) and self.find(lemma)):
            self._found[lemma] = name
            return self.usual.get(name, name)
        raise row.error(f"{lemma!r} is no lemma; add it to words/, or end it in - if it is no word")

    def _add_formations(self, formations: Facts[str, tuple[Piece, ...]]) -> None:
        for word, pieces in formations.items():
            self._ensure(word)
            if len(pieces) == 1:
                self._ensure(pieces[0].text)
        bases: dict[LemmaId, list[LemmaId]] = {}
        for word, pieces in formations.items():
            row = formations.rows[word]
            name = self._known(word, row)
            self.pieces.state(name, pieces, row)
            if pieces:
                bases[name] = [self._known(piece.text, row) for piece in pieces if not piece.bound]
            if len(pieces) > 1 and align(key(word), pieces) is None:
                raise row.error(f"{word!r} does not hold these pieces in this order")
        chained = {name: own for name, own in bases.items() if not bases.keys().isdisjoint(own)}
        try:
            TopologicalSorter(chained).prepare()
        except CycleError as error:
            circle = [self.pieces.rows[name] for name in error.args[1]]
            words = " < ".join(row.cells[0] for row in circle)
            raise circle[0].error(f"these words are formed from each other: {words}") from None
