"""The words from which a dictionary word could be derived, each with its score."""

from collections import defaultdict
from collections.abc import Iterator

from hasteworte.compiler.candidate import ACCEPT, Candidate
from hasteworte.compiler.evidence import Evidence
from hasteworte.compiler.forms import Forms, Role
from hasteworte.compiler.lemmas import Lemma, Lemmas
from hasteworte.german.inflection import ADJECTIVE_ENDINGS
from hasteworte.german.lexicon import entry
from hasteworte.german.lexicon.affixes import Suffix
from hasteworte.german.lexicon.entry import Piece
from hasteworte.german.lexicon.tables import Tables
from hasteworte.german.spelling import key

_TRUST = {"sure": 3.6, "likely": 1.9, "weak": 0.4}


class Deriver:
    def __init__(self, lemmas: Lemmas, forms: Forms, tables: Tables, evidence: Evidence) -> None:
        self._lemmas, self._forms, self._tables, self._evidence = lemmas, forms, tables, evidence
        # Flug → fliegen, so that Abflug finds abfliegen.
        self._strong_base: dict[str, list[str]] = defaultdict(list)
        for word, pieces in tables.formations.items():
            if len(pieces) == 1 and pieces[0].text in tables.strong_verbs and not pieces[0].loose:
                self._strong_base[key(word)].append(key(pieces[0].text))

    def candidates(self, word: Lemma) -> Iterator[Candidate]:
        if not word.common and entry.ATTESTED not in word.classes:
            return
        for base, prior in (*self._by_suffix(word), *self._by_grammar(word)):
            if base is not word:
                yield self._scored(word, base, prior)

    def _by_suffix(self, word: Lemma) -> Iterator[tuple[Lemma, float]]:
        for suffix in self._tables.affixes.suffixes_of(word.key):
            if suffix.makes == word.word_class:
                for base_key in suffix.bases(word.key):
                    for base in self._lemmas.with_key(base_key):
                        if base.classes & suffix.takes:
                            yield base, self._prior(word, base, suffix)

    def _prior(self, word: Lemma, base: Lemma, suffix: Suffix) -> float:
        prior = _TRUST[suffix.trust]
        if suffix.ending == "in":
            feminine = word in self._forms.of(word.text + "nen") or base.key.endswith("er")
            return prior + 2 if feminine and base.genders != {"f"} else -2
        if suffix.ending in ("chen", "lein") and word.genders:
            return prior + 0.7 if "n" in word.genders else -2
        if suffix.ending in ("er", "ler") and word.genders and "m" not in word.genders:
            return -1.5
        if word.key == base.key and base.word_class == entry.VERB and word.genders <= {"n"}:
            return _TRUST["sure"] if len(word.key) > 6 else _TRUST["likely"]
        return prior - 0.5 * (not base.common and suffix.ending != "er")

    def _by_grammar(self, word: Lemma) -> Iterator[tuple[Lemma, float]]:
        if not word.capital and word.word_class == entry.ADJECTIVE:
            for verb, role in self._forms.of(word.text).items():
                if role == Role.PARTICIPLE or word.key == verb.key + "d":
                    yield verb, 2.6
        if word.adjectival:
            for ending in ADJECTIVE_ENDINGS:
                for base in self._forms.of(word.key.removesuffix(ending)):
                    if not base.capital:
                        yield base, 3.0 if base.word_class == entry.ADJECTIVE else 2.0
        if word.capital and word.key.startswith("ge") and word.genders <= {"n"}:
            stem = word.key[2:].removesuffix("e")  # Gekicher, Gejaule
            for verb in (*self._lemmas.with_key(stem + "en"), *self._lemmas.with_key(stem + "n")):
                if entry.VERB in verb.classes and len(stem) > 3:
                    yield verb, 2.4
        for cut in range(2, len(word.key) - 2):
            for verb_key in self._strong_base.get(word.key[cut:], ()):
                for verb in self._lemmas.with_key(word.key[:cut] + verb_key):
                    if entry.VERB in verb.classes:
                        yield verb, 1.2

    def _scored(self, word: Lemma, base: Lemma, prior: float) -> Candidate:
        evidence = self._evidence
        score = prior + 2.6 * max(evidence.mentions(word, base), evidence.mentions(base, word))
        similarity = evidence.similarity(word, base)
        if similarity is None:
            score += 0.8 * (word.zipf < 3 and base.trusted)
        else:
            score += max(min(similarity - 0.17, 0.5), -0.1 * (prior < _TRUST["sure"])) * 8
        # Long stems seldom agree by chance.
        length = len(base.key) - (6 if base.word_class == entry.VERB else 4)
        score += min(length, 5) * 0.3
        score -= 0.7 * (not base.trusted) + min(max(word.zipf - base.zipf - 1, 0), 2) * 0.6
        # A base that has no definition is mostly a scrap or a name: techn, Stude, Compute.
        score -= 1.0 * (not base.definition and bool(word.definition) and base.zipf < word.zipf)
        # Of Spiel and spielen, the rarer is made from the other.
        score += max(min(base.zipf - word.zipf, 1), -1) * 0.15
        return Candidate(score, (Piece(base.text, loose=score < ACCEPT + 0.3),))
