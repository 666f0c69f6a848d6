"""The ways in which a dictionary word could be a compound, each with its score."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from hasteworte.compiler import weights
from hasteworte.compiler.candidate import Candidate
from hasteworte.compiler.evidence import Evidence
from hasteworte.compiler.forms import Forms, Role
from hasteworte.compiler.lemmas import Lemma, Lemmas
from hasteworte.compiler.weights import ACCEPT
from hasteworte.german.inflection import verb_stem
from hasteworte.german.lexicon import entry
from hasteworte.german.lexicon.alignment import align
from hasteworte.german.lexicon.entry import Piece
from hasteworte.german.lexicon.tables import Tables
from hasteworte.german.spelling import key


class Joint(NamedTuple):
    """A lemma as the first part of a compound."""

    lemma: Lemma
    cost: float  # 0 for the usual shapes


class Head(NamedTuple):
    lemma: Lemma
    exact: bool  # otherwise the head is a derivation that is no word alone: blau + äugig


def shapes(lemma: Lemma, links: tuple[str, ...]) -> Iterator[tuple[str, float]]:
    """How a lemma may be spelled as the first part of a compound."""
    word = lemma.key
    if entry.VERB in lemma.classes:
        stem = verb_stem(word)
        yield from ((stem, 0), (stem + "e", weights.VERB_STEM_VARIANT))
        yield from ((word, weights.INFINITIVE), (word + "s", weights.INFINITIVE_WITH_S))
        if stem.endswith(("chn", "ckn", "gn")):
            yield stem[:-1] + "en", weights.VERB_STEM_VARIANT  # Zeichenblock
        return
    yield word, 0
    if not lemma.capital:
        yield from ((word + "st", weights.ODD_SHAPE), (word + "e", weights.ODD_SHAPE))
        return
    declined = {key(form) for form in (*lemma.plurals, *lemma.other_forms)}
    yield from ((key(each), weights.PLURAL) for each in lemma.plurals if not each.endswith("s"))
    for link in links:
        usual = word + link in declined or (link == "s" and len(word) > 5)
        if usual or (lemma.common and len(word) > 3):
            yield word + link, weights.USUAL_LINK if usual else weights.ODD_SHAPE
    if len(word) > 3 and word.endswith("e"):
        yield word[:-1], weights.LAST_LETTER_DROPPED
        yield from ((word[:-1] + "s", weights.E_TO_S), (word[:-1] + "o", weights.ODD_SHAPE))
    elif len(word) > 4 and word.endswith(("en", "um", "ie")):
        yield word[:-2], weights.ODD_SHAPE
    elif len(word) > 5 and word.endswith("ern"):
        yield word[:-1], weights.LAST_LETTER_DROPPED  # Osterei


class Splitter:
    def __init__(self, lemmas: Lemmas, forms: Forms, tables: Tables, evidence: Evidence) -> None:
        self._lemmas, self._forms, self._tables, self._evidence = lemmas, forms, tables, evidence
        self.joints: dict[str, list[Joint]] = defaultdict(list)
        short = {word for word, found in tables.expansions.items() if found[0].clipped}
        for lemma in lemmas:
            if _may_be_a_part(lemma) or lemma.key in short:
                first_costs = dict(reversed(list(shapes(lemma, tables.affixes.links))))
                for shape, cost in first_costs.items():
                    self.joints[shape].append(Joint(lemma, cost))
        # How often a piece stands in compounds that are beyond doubt; empty in the first pass.
        self.as_first: Counter[tuple[str, str]] = Counter()
        self.as_head: Counter[str] = Counter()

    def learn(self, word: Lemma, best: Candidate) -> None:
        pieces, cut = best.pieces, best.cut
        weight = int(best.score >= ACCEPT + weights.BEYOND_DOUBT)
        if (written := self._tables.formations.get(word.text)) is not None:
            # A correction speaks for the word's unread siblings too.
            pieces, weight = written, weights.SEEN_IN_CORRECTION
            cut = (align(word.key, pieces) or [0])[-1] if len(pieces) == 2 else 0
        if len(pieces) == 2:
            self.as_first[word.key[:cut], pieces[0].text] += weight
            self.as_head[pieces[1].text] += weight

    def candidates(self, word: Lemma) -> Iterator[Candidate]:
        if "-" in word.text:
            pieces = tuple(self._piece(text) for text in word.text.split("-"))
            if not all(piece.bound for piece in pieces):
                yield Candidate(weights.HYPHENATED, pieces)
        elif word.common or not word.classes.isdisjoint(entry.PLACE + entry.ATTESTED):
            # A person's or a brand's name is not its parts, and Schokolade is not Schoko + Lade.
            for cut in range(2, len(word.key) - 1):
                expansions = self._tables.expansions
                shorts = (*expansions.get(word.key[:cut], ()), *expansions.get(word.key[cut:], ()))
                if not any(key(short.long) == word.key for short in shorts):
                    yield from self._cut_at(word, cut)

    def _cut_at(self, word: Lemma, cut: int) -> Iterator[Candidate]:
        front = word.key[:cut]
        kind = self._tables.affixes.prefixes.get(front)
        joints = self.joints.get(front, [])
        if kind in ("prefix", "particle"):
            joints = [j for j in joints if j.lemma.genders and word.capital]  # Rumkugel, Wegweiser
        for head in self._heads(word, word.key[cut:], bool(kind or joints)):
            if kind and not (kind == "combining" and joints):
                yield self._prefixed(word, front, kind, head)
            for joint in joints:
                yield self._compound(word, cut, joint, head)
            if head.exact and not kind and cut > 2 and len(head.lemma.key) > 3:
                if not joints:
                    yield from self._with_two_fronts(word, cut, head)
                if re.search("[aeiouy]", front):
                    yield self._with_bound_front(word, front, head.lemma)

    def _with_two_fronts(self, word: Lemma, cut: int, head: Head) -> Iterator[Candidate]:
        """Naturheilpraxis, whose first half is no word by itself."""
        for middle in range(2, cut - 2):
            front = word.key[:middle]
            firsts = [Piece(j.lemma.text) for j in self._usual_joints(front)]
            if front in self._tables.affixes.prefixes:
                firsts = [Piece(_spelled(word, front), bound=True)]
            for first in firsts[:1]:
                for joint in self._usual_joints(word.key[middle:cut])[:1]:
                    meaning = self._meaning(word, head.lemma) + self._meaning(word, joint.lemma)
                    score = self._head_score(word, head) + meaning
                    score += weights.PER_FRONT_LETTER * min(cut - 7, 4)
                    pieces = (first, Piece(joint.lemma.text), Piece(head.lemma.text))
                    most = ACCEPT + weights.THREE_PARTS_AT_MOST + score / 100
                    yield Candidate(min(score, most), pieces, cut)

    def _usual_joints(self, shape: str) -> list[Joint]:
        seen = [(self.as_first[shape, j.lemma.text], j) for j in self.joints.get(shape, ())]
        return [joint for count, joint in sorted(seen, key=lambda s: -s[0]) if count >= 3]

    def _piece(self, text: str) -> Piece:
        lemma = self._lemmas.find(text)
        return Piece(lemma.text) if lemma else Piece(text, bound=True)

    def _heads(self, word: Lemma, rest: str, derive: bool) -> list[Head]:
        unsorted = entry.ATTESTED in word.classes and not word.capital
        heads = [
            Head(lemma, True)
            for lemma in self._lemmas.with_key(rest)
            if lemma.word_class == word.word_class or (unsorted and not lemma.capital)
            if _may_be_a_part(lemma)
        ]
        if (
            any(head.lemma.trusted and head.lemma.zipf >= 2.5 for head in heads)
            or not derive
            or len(rest) < 4
        ):
            return heads
        for verb, role in self._forms.of(rest).items():
            participle = (role == Role.PARTICIPLE or rest == verb.key + "d") and not word.capital
            if entry.VERB in verb.classes and word.word_class != entry.VERB:
                heads += [Head(verb, False)] * (participle or role == Role.BASE)
        for suffix in self._tables.affixes.suffixes_of(rest):
            if suffix.makes == word.word_class and (suffix.trust != "weak" or not word.capital):
                for base in suffix.bases(rest):
                    heads += [
                        Head(lemma, False)
                        for lemma in self._lemmas.with_key(base)
                        if lemma.common and lemma.zipf >= 3 and lemma.classes & suffix.takes
                    ]
        return heads

    def _head_score(self, word: Lemma, head: Head) -> float:
        """What speaks for the head by its form and standing, meaning aside."""
        lemma = head.lemma
        score = min(len(lemma.key) - 4, 4) * weights.PER_LETTER
        score += min(lemma.zipf - 3, 1) * weights.PER_ZIPF
        score += math.sqrt(min(self.as_head[lemma.text], 20)) * weights.HEAD_SEEN
        if not head.exact:
            return score - weights.HEAD_DERIVED
        if word.genders and lemma.genders:
            score += weights.SAME_GENDER if word.genders & lemma.genders else -weights.OTHER_GENDER
        if not lemma.common:
            score -= 0 if word.classes & lemma.classes & {entry.PLACE} else weights.HEAD_IS_NAME
        if lemma.key in self._tables.affixes.suffixes or lemma.key in self._tables.small_words:
            score -= weights.HEAD_IS_SUFFIX_OR_SMALL
        score += weights.HEAD_SOUND[self._evidence.head_sound(word, lemma)]
        return score - weights.UNTRUSTED_PART * (not lemma.trusted)

    def _meaning(self, word: Lemma, part: Lemma) -> float:
        near = (self._evidence.similarity(word, part) or 0) - weights.PART_NEAR_FROM
        named = weights.PART_IN_DEFINITION * self._evidence.mentions(word, part)
        return named + max(min(near, 0.35), 0) * weights.PART_NEAR

    def _compound(self, word: Lemma, cut: int, joint: Joint, head: Head) -> Candidate:
        first = joint.lemma
        seen = self.as_first[word.key[:cut], first.text]
        form = min(cut - 4, 3) * weights.PER_LETTER + min(first.zipf - 3, 1.5) * weights.PER_ZIPF
        form += min(seen, 30) ** 0.5 * weights.FIRST_SEEN - joint.cost * (seen < 3)
        form -= weights.UNTRUSTED_PART * (not first.trusted)
        form -= weights.FIRST_IS_NAME * (not first.common)
        form -= weights.FIRST_IS_SMALL * (first.key in self._tables.small_words)
        if self._evidence.starts_with_sound(word, first) is False:
            form -= weights.FIRST_SOUNDS_OTHERWISE
        of_first, of_head = self._meaning(word, first), self._meaning(word, head.lemma)
        score = form + self._head_score(word, head) + weights.FIRST_MEANING * of_first + of_head
        if not word.definition and word.common and word.zipf < weights.RARE_ZIPF:
            score += weights.AD_HOC
        name = not word.common and entry.PLACE in word.classes
        if name or entry.ATTESTED in word.classes:
            score -= weights.IS_PLACE if name else weights.IS_ONLY_ATTESTED
            if word.classes & {entry.SURNAME, entry.FIRST_NAME, entry.BRAND}:
                score -= weights.IS_NAME
        pieces = (
            Piece(first.text, loose=name and of_first < 1),
            Piece(head.lemma.text, loose=name and of_head < 1),
        )
        if name and of_first < 1 and seen < 10:
            pieces = (Piece(_spelled(word, word.key[:cut]).capitalize(), bound=True), pieces[1])
        return Candidate(score, pieces, cut)

    def _prefixed(self, word: Lemma, front: str, kind: str, head: Head) -> Candidate:
        meaning = self._meaning(word, head.lemma)
        meaning += weights.IN_HEADS_DEFINITION * self._evidence.mentions(head.lemma, word)
        form = self._head_score(word, head)
        if kind == "prefix":
            # Unstressed, so its sound proves little: verstehen sounds like ver + stehen.
            form = min(form + weights.PREFIX, weights.PREFIX_AT_MOST)
            form += weights.UN * (front == "un" and not word.capital)
            # Rare words have had no time to drift from their base: entsaften, verdünnen.
            if word.zipf < weights.RARE_ZIPF:
                form += weights.RARE_PREFIXED * word.common
                form += weights.RARE_PREFIXED_DERIVED * (not head.exact)
        else:
            form += weights.PARTICLE + weights.PER_FRONT_LETTER * min(len(front) - 2, 3)
        form -= weights.PREFIXED_NAME * (not word.common)
        loose = meaning < weights.FIRM_MEANING and word.zipf >= weights.RARE_ZIPF
        pieces = (Piece(_spelled(word, front), bound=True), Piece(head.lemma.text, loose=loose))
        return Candidate(form + meaning, pieces, len(front))

    def _with_bound_front(self, word: Lemma, front: str, head: Lemma) -> Candidate:
        """Himbeere: only a head that the meaning vouches for."""
        named = word.common and self._evidence.mentions(word, head) == 1
        meaning = self._meaning(word, head) if named or len(head.key) > 5 else 0
        score = min(self._head_score(word, Head(head, True)), 3.5) + meaning - weights.BOUND_FRONT
        text = _spelled(word, front)
        pieces = (Piece(text.capitalize() if word.capital else text, bound=True), Piece(head.text))
        most = ACCEPT + weights.BOUND_FRONT_AT_MOST + score / 100
        return Candidate(min(score, most), pieces, len(front))


def _may_be_a_part(lemma: Lemma) -> bool:
    """Rare short words turn up in longer ones by chance: Pflaster is not Pf + Laster."""
    if len(lemma.key) > 3:
        return True
    spoken = bool(re.search("[aeiouy]", lemma.key)) and lemma.text[1:].islower()
    return spoken and lemma.common and lemma.zipf >= (3 if len(lemma.key) == 3 else 4.3)


def _spelled(word: Lemma, front: str) -> str:
    """The beginning of a word whose key is `front`."""
    beginnings = (word.text[:length].lower() for length in range(len(front), 0, -1))
    return next((text for text in beginnings if key(text) == front), front)
