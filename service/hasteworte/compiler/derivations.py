"""The words from which a dictionary word could be derived, each with its score."""

from collections import defaultdict
from collections.abc import Iterator

from hasteworte.compiler import weights
from hasteworte.compiler.candidate import Candidate
from hasteworte.compiler.evidence import Evidence
from hasteworte.compiler.forms import Forms, Role
from hasteworte.compiler.lemmas import Lemma, Lemmas
from hasteworte.compiler.weights import ACCEPT
from hasteworte.german.inflection import ADJECTIVE_ENDINGS
from hasteworte.german.lexicon import entry
from hasteworte.german.lexicon.affixes import Suffix
from hasteworte.german.lexicon.entry import Piece
from hasteworte.german.lexicon.tables import Tables
from hasteworte.german.spelling import key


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
        prior = weights.TRUST[suffix.trust]
        if suffix.ending == "in":
            feminine = word in self._forms.of(word.text + "nen") or base.key.endswith("er")
            fits = feminine and base.genders != {"f"}
            return prior + weights.FEMININE if fits else -weights.AGAINST_GENDER
        if suffix.ending in ("chen", "lein") and word.genders:
            return prior + weights.DIMINUTIVE if "n" in word.genders else -weights.AGAINST_GENDER
        if suffix.ending in ("er", "ler") and word.genders and "m" not in word.genders:
            return -weights.AGENT_NOT_MASCULINE
        if word.key == base.key and base.word_class == entry.VERB and word.genders <= {"n"}:
            return weights.TRUST["sure"] if len(word.key) > 6 else weights.TRUST["likely"]
        return prior - weights.BASE_IS_NAME * (not base.common and suffix.ending != "er")

    def _by_grammar(self, word: Lemma) -> Iterator[tuple[Lemma, float]]:
        if not word.capital and word.word_class == entry.ADJECTIVE:
            for verb, role in self._forms.of(word.text).items():
                if role == Role.PARTICIPLE or word.key == verb.key + "d":
                    yield verb, weights.PARTICIPLE
        if word.adjectival:
            for ending in ADJECTIVE_ENDINGS:
                for base in self._forms.of(word.key.removesuffix(ending)):
                    if base.word_class == entry.ADJECTIVE:
                        yield base, weights.NOUN_OF_ADJECTIVE
                    elif base.word_class == entry.VERB:
                        yield base, weights.NOUN_OF_PARTICIPLE
        if word.capital and word.key.startswith("ge") and word.genders <= {"n"}:
            stem = word.key[2:].removesuffix("e")  # Gekicher, Gejaule
            for verb in (*self._lemmas.with_key(stem + "en"), *self._lemmas.with_key(stem + "n")):
                if entry.VERB in verb.classes and len(stem) > 3:
                    yield verb, weights.GE_NOUN
        for cut in range(2, len(word.key) - 2):
            for verb_key in self._strong_base.get(word.key[cut:], ()):
                for verb in self._lemmas.with_key(word.key[:cut] + verb_key):
                    if entry.VERB in verb.classes:
                        yield verb, weights.NOUN_OF_STRONG_VERB

    def _scored(self, word: Lemma, base: Lemma, prior: float) -> Candidate:
        evidence = self._evidence
        named = max(evidence.mentions(word, base), evidence.mentions(base, word))
        score = prior + weights.BASE_IN_DEFINITION * named
        similarity = evidence.similarity(word, base)
        if similarity is None:
            score += weights.RARE_WITHOUT_VECTOR * (word.zipf < weights.RARE_ZIPF and base.trusted)
        else:
            least = 0 if prior >= weights.TRUST["sure"] else -0.1
            score += max(min(similarity - weights.BASE_NEAR_FROM, 0.5), least) * weights.BASE_NEAR
        # Long stems seldom agree by chance.
        length = len(base.key) - (6 if base.word_class == entry.VERB else 4)
        score += min(length, 5) * weights.PER_STEM_LETTER
        score -= weights.UNTRUSTED_BASE * (not base.trusted)
        score -= min(max(word.zipf - base.zipf - 1, 0), 2) * weights.FAR_RARER_BASE
        # A base that has no definition is mostly a scrap or a name: techn, Stude, Compute.
        if not base.definition and word.definition and base.zipf < word.zipf:
            score -= weights.UNDEFINED_BASE
        # Of Spiel and spielen, the rarer is made from the other.
        score += max(min(base.zipf - word.zipf, 1), -1) * weights.COMMONER_BASE
        return Candidate(score, (Piece(base.text, loose=score < ACCEPT + weights.FIRM_DERIVATION),))
