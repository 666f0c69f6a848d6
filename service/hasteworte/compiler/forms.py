"""Which lemmas each spelling may stand for."""

import re
from collections import defaultdict
from enum import IntEnum

from hasteworte.compiler.lemmas import Lemma, Lemmas, is_word, lower_case_class
from hasteworte.compiler.source_data import Sources
from hasteworte.german.inflection import Conjugation, conjugate_weak, decline
from hasteworte.german.lexicon import entry
from hasteworte.german.lexicon.tables import Tables
from hasteworte.german.spelling import key, strict_key, without_umlauts

_MAX_ENDING = 6
_GREEK_PH = re.compile("phon|phot|graph|phantas|delphin")


class Role(IntEnum):
    """What a form is to its lemma; a player is likelier to write the first ones."""

    BASE = 0
    PLURAL = 1
    PARTICIPLE = 2
    RARE_PLURAL = 3
    OTHER = 4


class Forms:
    def __init__(self) -> None:
        self.roles: dict[str, dict[Lemma, Role]] = defaultdict(dict)  # by strict key

    def add(self, form: str, lemma: Lemma, role: Role) -> None:
        roles = self.roles[strict_key(form)]
        roles[lemma] = min(role, roles.get(lemma, role))

    def of(self, form: str) -> dict[Lemma, Role]:
        return self.roles.get(strict_key(form), {})


def collect_forms(lemmas: Lemmas, sources: Sources, tables: Tables) -> Forms:
    """Inflects every lemma, then adds the lemmas and forms that only the form lists have."""
    forms = Forms()
    inflector = _Inflector(forms, lemmas, sources, tables)
    for lemma in lemmas:
        inflector.add(lemma)
    listed = {lemma for found in sources.lemma_of.values() for lemma in found}
    # Short ones first, so that a plural that is listed as a lemma is known as a plural by then.
    for word in sorted(filter(is_word, listed), key=lambda word: (len(word), word)):
        capital = not word[0].islower()
        if lemmas.find(word) or forms.of(word) or (capital and not word[1:].islower()):
            continue
        word_class = entry.NOUN if capital else lower_case_class(word, sources)
        # The lists have made-up verbs whose stem is another word's form: größern, trieben.
        if word_class == entry.VERB and key(word) not in sources.frequency and len(word) < 9:
            continue
        inflector.add(lemmas.add(word, word_class))
    for form, found in sources.lemma_of.items():
        for text in found if is_word(form) else ():
            if is_word(text) and (owner := lemmas.find(text)) and _fits(form, owner, forms):
                forms.add(form, owner, Role.OTHER if owner.plurals else _role(form, owner))
    _merge_ph_spellings(lemmas, forms)
    return forms


def _merge_ph_spellings(lemmas: Lemmas, forms: Forms) -> None:
    """Photograph is a spelling of Fotograf."""
    usual = {}
    for lemma in lemmas:
        respelled = _GREEK_PH.sub(lambda root: root[0].replace("ph", "f"), lemma.key)
        if lemma.common and respelled != lemma.key:
            for twin in lemmas.with_key(respelled):
                if twin.capital == lemma.capital and twin.common:
                    usual[lemma] = twin
    for lemma, twin in usual.items():
        twin.definition, twin.trusted = twin.definition or lemma.definition, True
        lemmas.remove(lemma)
    for form, roles in forms.roles.items():
        for lemma in [each for each in roles if each in usual]:
            forms.add(form, usual[lemma], roles.pop(lemma))


def _role(form: str, lemma: Lemma) -> Role:
    return Role.RARE_PLURAL if entry.NOUN in lemma.classes and form[-1] != "s" else Role.OTHER


def _fits(form: str, lemma: Lemma, forms: Forms) -> bool:
    """Whether a listed form is believable: the lists have gegessen → weiteressen."""
    if form[0].islower() == lemma.capital or lemma in forms.of(form):
        return False
    taken = [other for other in forms.of(form) if other.capital == lemma.capital]
    if lemma.word_class == entry.ADJECTIVE:
        return not taken or key(form).endswith(("er", "sten"))  # besser, höher
    if taken:
        return False
    stem = without_umlauts(lemma.key)[: max(len(lemma.key) - 4, 2)]
    if lemma.word_class == entry.VERB:
        return abs(len(form) - len(lemma.text)) <= _MAX_ENDING
    feminine = key(form).endswith(("in", "innen")) and not lemma.key.endswith("in")
    return without_umlauts(key(form)).startswith(stem) and not feminine


class _Inflector:
    def __init__(self, forms: Forms, lemmas: Lemmas, sources: Sources, tables: Tables) -> None:
        self._forms, self._lemmas, self._sources, self._tables = forms, lemmas, sources, tables
        listed = (word for word in sources.pronunciations if word.endswith(("sten", "ßten")))
        self._superlatives = {strict_key(word) for word in listed if word.islower()}

    def add(self, lemma: Lemma) -> None:
        self._forms.add(lemma.text, lemma, Role.BASE)
        for index, plural in enumerate(lemma.plurals):
            self._forms.add(plural, lemma, Role.RARE_PLURAL if index else Role.PLURAL)
        if lemma.genders and lemma.text.endswith("mann"):
            for people in self._lemmas.with_key(lemma.key.removesuffix("mann") + "leute"):
                self._forms.add(people.text, lemma, Role.PLURAL)
        for form in lemma.other_forms:
            self._forms.add(form, lemma, Role.OTHER)
        if entry.VERB in lemma.classes:
            self._conjugate(lemma)
        elif entry.ADJECTIVE in lemma.classes and len(lemma.key) > 2:
            self._add_attested(decline(lemma.text), lemma)
            self._compare(lemma)
        elif lemma.capital and not lemma.plurals:
            self._guess_plural(lemma)

    def _attested(self, form: str) -> bool:
        sources = self._sources
        return (
            form in sources.pronunciations
            or form in sources.lemma_of
            or key(form) in sources.frequency
        )

    def _add_attested(self, candidates: set[str], lemma: Lemma) -> None:
        for form in filter(self._attested, candidates):
            self._forms.add(form, lemma, Role.OTHER)

    def _compare(self, lemma: Lemma) -> None:
        """größer, am ältesten: trusted only where the superlative is listed."""
        stem = re.sub("([aou])(?=[^aeiou]+$)", r"\1e", lemma.strict)
        for superlative in (stem + "sten", stem + "esten", stem + "ten"):
            if stem != lemma.strict and superlative in self._superlatives:
                self._add_attested({stem + "er", *decline(superlative[:-2])}, lemma)

    def _guess_plural(self, lemma: Lemma) -> None:
        if len(lemma.key) > 3 and not lemma.other_forms and lemma.key[-1] != "s":
            self._add_attested({lemma.text + "s"}, lemma)
        if entry.NOUN in lemma.classes and not lemma.other_forms:
            for singular, plural in (("e", "en"), ("erin", "erinnen"), ("ung", "ungen")):
                if lemma.text.endswith(singular):
                    self._forms.add(lemma.text.removesuffix(singular) + plural, lemma, Role.PLURAL)

    def _conjugate(self, lemma: Lemma) -> None:
        verb = lemma.text
        front, strong = self._strong_core(verb)
        participles: set[str] = set()
        doubtful = {verb[:cut] + "zu" + verb[cut:] for cut in range(2, len(verb) - 2)}
        if strong:
            finite = {front + form for form in strong.finite}
            for participle in strong.participles:
                participles |= {front + participle, front + participle.removeprefix("ge")}
            if not front:
                participles = set(strong.participles)
        else:
            weak = conjugate_weak(verb, ge=False)
            finite = set(weak.finite)
            for plain in weak.participles:
                participles |= {plain[:cut] + "ge" + plain[cut:] for cut in range(len(plain) - 2)}
                participles.add(plain)
        for form in finite:
            self._forms.add(form, lemma, Role.OTHER)
        for participle in filter(self._attested, participles):
            self._forms.add(participle, lemma, Role.PARTICIPLE)
            if participle not in finite or front or self._inseparable(verb):
                doubtful |= decline(participle)
        self._add_attested(doubtful | {verb + "d"} | decline(verb + "d"), lemma)

    def _inseparable(self, verb: str) -> bool:
        prefixes = self._tables.affixes.prefixes
        return verb.endswith("ieren") or "prefix" in map(prefixes.get, (verb[:2], verb[:3]))

    def _strong_core(self, verb: str) -> tuple[str, Conjugation | None]:
        """Splits abfliegen into ab and the forms of fliegen, but not bereiten or begleiten."""
        for cut in (0, *range(2, len(verb) - 2)):
            front, strong = verb[:cut], self._tables.strong_verbs.get(verb[cut:])
            if strong is None:
                continue
            weak_past = conjugate_weak(verb, ge=False).finite - {front + f for f in strong.finite}
            if not front or not any(f in self._sources.pronunciations for f in weak_past):
                return front, strong
        return "", None
