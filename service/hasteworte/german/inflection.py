"""The forms that German grammar gives a verb or an adjective."""

from dataclasses import dataclass
from pathlib import Path

from hasteworte.german.lexicon.rows import items, read_rows

ADJECTIVE_ENDINGS = ("e", "em", "en", "er", "es")
# After these words, a noun's plural takes an n, or its singular an s.
CASE_ENDINGS = dict.fromkeys(("den", "mit", "von", "bei", "aus", "in"), "n")
CASE_ENDINGS |= dict.fromkeys(("des", "eines"), "s")
# What an unknown noun or adjective may end in besides its base form, the longest first.
WORD_ENDINGS = ("nen", "ern", "en", "es", "er", "em", "s", "n", "e")


@dataclass(frozen=True, slots=True)
class Conjugation:
    finite: frozenset[str]
    participles: frozenset[str]


def unknown_stems(word: str) -> list[str]:
    """What a word that no dictionary has may be a form of, so that two of its forms meet."""
    if len(word) <= 5 or not word.endswith(WORD_ENDINGS):
        return []
    return [word.removesuffix(ending) for ending in WORD_ENDINGS if word.endswith(ending)]


def verb_stem(infinitive: str) -> str:
    return infinitive[:-2] if infinitive.endswith("en") else infinitive[:-1]


def _present(infinitive: str) -> set[str]:
    stem = verb_stem(infinitive)
    dental = _dental(stem)
    forms = {stem, stem + "e", dental, dental[:-1] + "st"}
    return forms | {stem[:-2] + "le"} if stem.endswith("el") else forms


def _dental(stem: str) -> str:
    """The stem with its t: sagt, but redet and atmet."""
    nasal = stem[-1:] in ("m", "n") and (stem[-2:-1] not in "aeiouäöülrmnh" or stem[-3:-1] == "ch")
    return stem + ("et" if stem[-1:] in ("d", "t") or nasal else "t")


def conjugate_weak(infinitive: str, *, ge: bool) -> Conjugation:
    dental = _dental(verb_stem(infinitive))
    past = {dental + ending for ending in ("e", "en", "est", "et")}
    return Conjugation(frozenset(_present(infinitive) | past), frozenset({"ge" * ge + dental}))


def read_strong_verbs(folder: Path) -> dict[str, Conjugation]:
    verbs: dict[str, Conjugation] = {}
    columns = ("infinitive", "present", "past", "subjunctive", "participle", "other forms")
    for row in read_rows(folder / "strong_verbs.tsv", *columns):
        infinitive = row.cells[0]
        if not infinitive.endswith("n"):
            raise row.error(f"{infinitive!r} is no infinitive")
        present, past, subjunctive, participles, others = map(items, row.cells[1:])
        finite = _present(infinitive) | {*present, *others}
        finite |= {form[:-1] + "st" for form in present if form.endswith("t")}
        for form in past + subjunctive:
            plural = form.removesuffix("e") + "en"
            finite |= {form, plural, form + "st", _dental(form)}
        verbs[infinitive] = Conjugation(frozenset(finite), frozenset(participles))
    return verbs


def decline(adjective: str) -> set[str]:
    stem = adjective.removesuffix("e")
    stems = {stem, stem[:-2] + stem[-1]} if stem.endswith(("el", "auer", "euer")) else {stem}
    return {each + ending for each in stems for ending in ADJECTIVE_ENDINGS}
