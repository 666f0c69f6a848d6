"""Words that are in use though no dictionary has them, and misspellings that one does have."""

from collections import defaultdict

from rapidfuzz import process
from rapidfuzz.distance import OSA

from hasteworte.compiler.forms import Forms, Role
from hasteworte.compiler.lemmas import Lemma, Lemmas, is_word, zipf
from hasteworte.compiler.source_data import Sources
from hasteworte.german.inflection import WORD_ENDINGS
from hasteworte.german.lexicon import entry
from hasteworte.german.spelling import loosen, sound, strict_key

_MIN_ZIPF = 2.0
# A misspelling is at least this much rarer than its word; one that sounds different, more so.
_SOUND_GAP = 0.8
_LONG_SOUND_GAP = 0.2
_SLIP_GAP = 1.8
# From here up a spelling is too frequent for a misspelling by sound, or by a slip.
_NO_SOUND_ERROR_ZIPF, _NO_SLIP_ZIPF, _ENGLISH_ZIPF = 3.3, 2.5, 3
_LOWER_CASE_SHARE = 0.6


class _Misspellings:
    def __init__(self, forms: Forms, sources: Sources) -> None:
        self._sources = sources
        self._by_sound: dict[str, list[str]] = defaultdict(list)
        self._by_start: dict[str, list[str]] = defaultdict(list)
        for form, roles in forms.roles.items():
            word = loosen(form)
            if self._zipf(word) >= _MIN_ZIPF and any(lemma.trusted for lemma in roles):
                self._by_sound[sound(word)].append(word)
                self._by_start[word[:2]].append(word)

    def _zipf(self, word: str) -> float:
        return zipf(self._sources.frequency.get(word, 0))

    def __contains__(self, word: str) -> bool:
        own = self._zipf(word)
        if len(word) < 4 or own >= _NO_SOUND_ERROR_ZIPF:
            return False
        gap = _SOUND_GAP if len(word) < 10 else _LONG_SOUND_GAP
        alike = (other for other in self._by_sound.get(sound(word), ()) if other != word)
        if any(self._zipf(other) >= own + gap for other in alike):
            return True
        english = zipf(self._sources.english_frequency.get(word, 0)) >= _ENGLISH_ZIPF
        if len(word) < 6 or own >= _NO_SLIP_ZIPF or english:
            return False
        near = process.extract(
            word, self._by_start[word[:2]], scorer=OSA.distance, score_cutoff=1, limit=None
        )
        return any(self._zipf(other) >= own + _SLIP_GAP for other, _, _ in near)


def add_attested(lemmas: Lemmas, forms: Forms, sources: Sources) -> None:
    """Without these, a brand or a foreign name would pass for a typo or a compound."""
    misspellings = _Misspellings(forms, sources)
    _drop_misspelt(lemmas, forms, misspellings)
    known = {loosen(form) for form, roles in forms.roles.items() if roles}
    for word in sorted(sources.frequency, key=lambda word: (len(word), word)):
        if word in known or zipf(sources.frequency[word]) < _MIN_ZIPF or not is_word(word):
            continue
        if word in misspellings or _is_inflected_compound(word, forms):
            continue
        if base := _inflected_from(word, lemmas, sources):
            forms.add(word, base, Role.OTHER)
        else:
            text = sources.spelling[word] if strict_key(sources.spelling[word]) == word else word
            text = text if is_word(text) else word
            lower = sources.lower_case_share.get(word, 0) > _LOWER_CASE_SHARE
            lemma = lemmas.add(text if lower else text.capitalize(), entry.ATTESTED)
            forms.add(word, lemma, Role.BASE)


def _drop_misspelt(lemmas: Lemmas, forms: Forms, misspellings: _Misspellings) -> None:
    dropped = {
        lemma
        for lemma in lemmas
        if not lemma.trusted
        and lemma.classes.isdisjoint(entry.FIRST_NAME + entry.PLACE)
        and lemma.key in misspellings
    }
    for lemma in dropped:
        lemmas.remove(lemma)
    for roles in forms.roles.values():
        for lemma in dropped.intersection(roles):
            del roles[lemma]


def _is_inflected_compound(word: str, forms: Forms) -> bool:
    """Parteigrenzen is no lemma; it is left for the run time to split."""

    def roles(text: str) -> list[Role]:
        return [role for lemma, role in forms.of(text).items() if lemma.genders]

    return any(
        (roles(word[:cut]) or roles(word[:cut].removesuffix("s")))
        and (found := roles(word[cut:]))
        and Role.BASE not in found
        for cut in range(4, len(word) - 4)
    )


def _inflected_from(word: str, lemmas: Lemmas, sources: Sources) -> Lemma | None:
    capital = sources.lower_case_share.get(word, 0) <= _LOWER_CASE_SHARE
    for ending in WORD_ENDINGS:
        stem = word.removesuffix(ending)
        for lemma in lemmas.with_key(stem) if stem != word and len(stem) > 4 else ():
            regular = ending == "s" or (not lemma.plurals and len(stem) > 7 and ending[-1] != "r")
            if lemma.capital == capital and regular and (lemma.common or ending == "s"):
                return lemma
    return None
