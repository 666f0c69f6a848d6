"""The list of all lemmas, merged from the sources."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from hasteworte.compiler.source_data import Noun, Sources
from hasteworte.german.inflection import conjugate_weak
from hasteworte.german.lexicon import entry
from hasteworte.german.lexicon.entry import Piece
from hasteworte.german.lexicon.tables import Tables
from hasteworte.german.spelling import key, loosen, strict_key

_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_NAME_MARKS = {"Vorname": entry.FIRST_NAME, "Nachname": entry.SURNAME, "Toponym": entry.PLACE}
_NO_WORD_MARKS = {"Affix", "Gebundenes Lexem", "Buchstabe"}
_NAME_SENSES = (
    (re.compile(r"^(\S+ ){0,4}Vorname\b|^(Kurz|Kose)form (des|von)"), entry.FIRST_NAME),
    (re.compile(r"^(\S+ ){0,4}(Familien|Nach)name\b"), entry.SURNAME),
    (
        re.compile(
            r"^(\S+ ){0,2}(\w*[Ss]tadt|\w*[Gg]emeinde|Ort|Ortsteil|Stadtteil|Dorf|\w*[Ff]luss"
            r"|\w*[Ss]taat|Insel|Region|Provinz|Grafschaft|Landkreis) (in|im|an|auf|de[rs]|von) "
        ),
        entry.PLACE,
    ),
)


@dataclass(slots=True, eq=False)
class Lemma:
    text: str
    strict: str
    key: str
    classes: set[str] = field(default_factory=set)
    trusted: bool = False  # from a dictionary with entries, not from a mere list of forms
    definition: str = ""
    genders: frozenset[str] = frozenset()
    has_singular: bool = True
    adjectival: bool = False  # declined like an adjective: der Beamte, ein Beamter
    plurals: list[str] = field(default_factory=list)
    other_forms: set[str] = field(default_factory=set)
    zipf: float = 0.0
    pieces: tuple[Piece, ...] = ()
    maybe: tuple[str, ...] = ()

    @property
    def capital(self) -> bool:
        return not self.text[0].islower()

    @property
    def common(self) -> bool:
        return not entry.COMMON.isdisjoint(self.classes)

    @property
    def word_class(self) -> str:
        if self.capital:
            return entry.NOUN
        return entry.VERB if entry.VERB in self.classes else entry.ADJECTIVE


def zipf(uses_in_a_billion: float) -> float:
    return round(math.log10(max(uses_in_a_billion, 1)), 1)


class Lemmas:
    """One lemma for each key and case; Fuss and Fluß are the lemmas Fuß and Fluss."""

    def __init__(self) -> None:
        self._by_key: dict[str, list[Lemma]] = defaultdict(list)

    def __iter__(self) -> Iterator[Lemma]:
        return (lemma for word_key in sorted(self._by_key) for lemma in self._by_key[word_key])

    def with_key(self, word_key: str) -> list[Lemma]:
        return self._by_key.get(word_key, [])

    def find(self, text: str) -> Lemma | None:
        strict, capital = strict_key(text), not text[0].islower()
        twins = [each for each in self.with_key(loosen(strict)) if each.capital == capital]
        return next((each for each in twins if each.strict == strict), twins[0] if twins else None)

    def add(self, text: str, classes: str, *, own_entry: bool = False) -> Lemma:
        """With `own_entry`, a word that differs from another only by ß or é is a new lemma."""
        lemma, strict = self.find(text), strict_key(text)
        if lemma is None or (own_entry and lemma.strict != strict):
            lemma = Lemma(text, strict, loosen(strict))
            self._by_key[lemma.key].append(lemma)
        lemma.classes.update(classes)
        return lemma

    def remove(self, lemma: Lemma) -> None:
        self._by_key[lemma.key].remove(lemma)


def collect_lemmas(sources: Sources, tables: Tables) -> Lemmas:
    """The lemmas of the dictionaries and the written tables."""
    lemmas = Lemmas()
    nouns: dict[str, list[Noun]] = defaultdict(list)
    for noun in sources.nouns:
        if noun.marks.isdisjoint(_NO_WORD_MARKS):
            nouns[noun.lemma].append(noun)
    # Of two spellings with one key, the first added stays: the defined, plain, usual one.
    words = sorted(
        filter(is_word, {*sources.definitions, *nouns}),
        key=lambda w: (
            w not in sources.definitions,
            "-" in w,
            not w[1:].islower(),
            "ä" not in w,
            w,
        ),
    )
    for word in words:
        definition = sources.definitions.get(word, "")
        known = lemmas.find(word)
        if known and not definition:
            continue
        lemma = lemmas.add(word, "", own_entry=True)
        if known is not lemma or not known.common:
            lemma.classes.update(_classes(word, definition, nouns.get(word, []), sources))
        lemma.trusted = True
        lemma.definition = lemma.definition or definition
        if lemma.text == word:
            _add_declension(lemma, nouns.get(word, []))
    for verb in tables.strong_verbs:
        lemmas.add(verb, entry.VERB).trusted = True
    for word, classes in tables.words.items():
        if set(classes) - entry.COMMON or not lemmas.find(word):
            lemmas.add(word, classes).trusted = True
    _add_names(lemmas, sources)
    return lemmas


def is_word(text: str) -> bool:
    return 1 < len(text) < 60 and bool(_WORD.fullmatch(text)) and key(text).isascii()


def _classes(word: str, definition: str, nouns: list[Noun], sources: Sources) -> set[str]:
    if word[0].islower():
        return {lower_case_class(word, sources)}
    if "-" not in word and not word[1:].islower():
        return {entry.ATTESTED}  # an initialism
    classes = {
        next((_NAME_MARKS[m] for m in sorted(noun.marks) if m in _NAME_MARKS), entry.NOUN)
        for noun in nouns
    } | {entry.NOUN for noun in nouns if _is_common(noun)}
    senses = {
        next((name for pattern, name in _NAME_SENSES if pattern.search(sense)), entry.NOUN)
        for sense in definition.split(" | ")
    }
    if not classes:
        return senses
    return classes | senses & {entry.FIRST_NAME, entry.SURNAME}


def _is_common(noun: Noun) -> bool:
    # One entry may hold a name and a noun: Atlas is a mountain range, and has a plural.
    people = not noun.marks.isdisjoint(("Vorname", "Nachname"))
    return noun.marks.isdisjoint(_NAME_MARKS) or (bool(noun.plurals) and not people)


def lower_case_class(word: str, sources: Sources) -> str:
    if not word.endswith(("en", "eln", "ern", "tun", "sein")):
        return entry.ADJECTIVE
    verb_forms = {f for f in conjugate_weak(word, ge=False).finite if f.endswith(("st", "te"))}
    if any(word in sources.lemma_of.get(form, ()) for form in verb_forms | {word + "d"}):
        return entry.VERB
    if word + "d" in sources.pronunciations:
        return entry.VERB
    declined = word + "es" in sources.lemma_of or word + "es" in sources.pronunciations
    return entry.ADJECTIVE if declined or len(word) < 8 else entry.VERB


def _add_declension(lemma: Lemma, nouns: list[Noun]) -> None:
    common = [noun for noun in nouns if _is_common(noun)]
    lemma.genders = frozenset(gender for noun in common for gender in noun.genders)
    lemma.has_singular = not common or any(n.has_singular or not n.plurals for n in common)
    lemma.adjectival = bool(common) and all("adjektivische Deklination" in n.marks for n in common)
    lemma.plurals = [plural for noun in common for plural in noun.plurals if is_word(plural)]
    lemma.other_forms = {form for noun in nouns for form in noun.other_forms if is_word(form)}


def _add_names(lemmas: Lemmas, sources: Sources) -> None:
    long_places = {n.lemma for n in sources.nouns if "Toponym" in n.marks and " " in n.lemma}
    for names, name_class in (
        (sources.first_names, entry.FIRST_NAME),
        (sources.surnames, entry.SURNAME),
        (sources.places | long_places, entry.PLACE),
    ):
        for name in sorted(names):
            words = name.split()
            whole = (len(words) == 1 and "-" not in name) or name_class == entry.PLACE
            if whole and name[0].isupper() and all(map(is_word, words)):
                lemmas.add(name, name_class)
