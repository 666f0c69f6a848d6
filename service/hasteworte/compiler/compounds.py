"""The ways in which a dictionary word could be a compound, each with its score."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from hasteworte.compiler.candidate import ACCEPT, Candidate
from hasteworte.compiler.evidence import Evidence
from hasteworte.compiler.forms import Forms, Role
from hasteworte.compiler.lemmas import Lemma, Lemmas
from hasteworte.german.inflection import verb_stem
from hasteworte.german.lexicon import entry
from hasteworte.german.lexicon.alignment import align
from hasteworte.german.lexicon.entry import Piece
from hasteworte.german.lexicon.tables import Tables
from hasteworte.german.spelling import key

_SOUND = {"compound": 2.5, "plain": 0.8, "unknown": 0.8, "stressed": -0.8, "absent": -4.0}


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
        yield from ((stem, 0), (stem + "e", 0.3), (word, 1), (word + "s", 0.5))
        if stem.endswith(("chn", "ckn", "gn")):
            yield stem[:-1] + "en", 0.3  # Zeichenblock
        return
    yield word, 0
    if not lemma.capital:
        yield from ((word + "st", 1.5), (word + "e", 1.5))
        return
    declined = {key(form) for form in (*lemma.plurals, *lemma.other_forms)}
    yield from ((key(plural), 0.2) for plural in lemma.plurals if not plural.endswith("s"))
    for link in links:
        usual = word + link in declined or (link == "s" and len(word) > 5)
        if usual or (lemma.common and len(word) > 3):
            yield word + link, 0.4 if usual else 1.5
    if len(word) > 3 and word.endswith("e"):
        yield from ((word[:-1], 0.6), (word[:-1] + "s", 1.2), (word[:-1] + "o", 1.5))
    elif len(word) > 4 and word.endswith(("en", "um", "ie")):
        yield word[:-2], 1.5
    elif len(word) > 5 and word.endswith("ern"):
        yield word[:-1], 0.6  # Osterei


class Splitter:
    def __init__(self, lemmas: Lemmas, forms: Forms, tables: Tables, evidence: Evidence) -> None:
        self._lemmas, self._forms, self._tables, self._evidence = lemmas, forms, tables, evidence
        self.joints: dict[str, list[Joint]] = defaultdict(list)
        short = {word for word, found in tables.expansions.items() if found[0].clipped}
        for lemma in lemmas:
            if _may_be_a_part(lemma) or lemma.key in short:
                for shape, cost in dict(
                    reversed(list(shapes(lemma, tables.affixes.links)))
                ).items():
                    self.joints[shape].append(Joint(lemma, cost))
        self._suffixes = {suffix.ending for suffix in tables.affixes.suffixes}
        # How often a piece stands in compounds that are beyond doubt; empty in the first pass.
        self.as_first: Counter[tuple[str, str]] = Counter()
        self.as_head: Counter[str] = Counter()

    def learn(self, word: Lemma, best: Candidate) -> None:
        pieces, cut, weight = best.pieces, best.cut, int(best.score >= ACCEPT + 3)
        if (written := self._tables.formations.get(word.text)) is not None:
            # A correction speaks for the word's unread siblings too.
            pieces, weight = written, 3
            cut = (align(word.key, pieces) or [0])[-1] if len(pieces) == 2 else 0
        if len(pieces) == 2:
            self.as_first[word.key[:cut], pieces[0].text] += weight
            self.as_head[pieces[1].text] += weight

    def candidates(self, word: Lemma) -> Iterator[Candidate]:
        if "-" in word.text:
            pieces = tuple(self._piece(text) for text in word.text.split("-"))
            if not all(piece.bound for piece in pieces):
                yield Candidate(10, pieces)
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
                    score = self._head_score(word, head) + meaning + 0.3 * min(cut - 7, 4)
                    pieces = (first, Piece(joint.lemma.text), Piece(head.lemma.text))
                    yield Candidate(min(score, ACCEPT + 0.7 + score / 100), pieces, cut)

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
        score = min(len(lemma.key) - 4, 4) * 0.4 + min(lemma.zipf - 3, 1) * 0.5
        score += math.sqrt(min(self.as_head[lemma.text], 20)) * 0.3
        if not head.exact:
            return score - 1.0
        if word.genders and lemma.genders:
            score += 0.3 if word.genders & lemma.genders else -3.5
        if not lemma.common:
            score -= 0 if word.classes & lemma.classes & {entry.PLACE} else 3
        if lemma.key in self._suffixes or lemma.key in self._tables.small_words:
            score -= 3
        return score + _SOUND[self._evidence.head_sound(word, lemma)] - 0.8 * (not lemma.trusted)

    def _meaning(self, word: Lemma, part: Lemma) -> float:
        similarity = self._evidence.similarity(word, part) or 0
        return 2.5 * self._evidence.mentions(word, part) + max(min(similarity - 0.2, 0.35), 0) * 5

    def _compound(self, word: Lemma, cut: int, joint: Joint, head: Head) -> Candidate:
        first = joint.lemma
        seen = self.as_first[word.key[:cut], first.text]
        form = min(cut - 4, 3) * 0.4 + min(first.zipf - 3, 1.5) * 0.5 - joint.cost * (seen < 3)
        form += min(seen, 30) ** 0.5 * 0.35 - 0.8 * (not first.trusted) - 1.0 * (not first.common)
        form -= 2.5 * (first.key in self._tables.small_words)
        form -= 2.0 * (self._evidence.starts_with_sound(word, first) is False)
        of_first, of_head = self._meaning(word, first), self._meaning(word, head.lemma)
        score = form + self._head_score(word, head) + 0.8 * of_first + of_head
        if not word.definition and word.common and word.zipf < 3:
            score += 1.5  # a rare word without a definition is an ad-hoc compound
        name = not word.common and entry.PLACE in word.classes
        if name or entry.ATTESTED in word.classes:
            score -= (1.5 if name else 0.7) + 3 * bool(
                word.classes & {entry.SURNAME, entry.FIRST_NAME, entry.BRAND}
            )
        pieces = (
            Piece(first.text, loose=name and of_first < 1),
            Piece(head.lemma.text, loose=name and of_head < 1),
        )
        if name and of_first < 1 and seen < 10:
            pieces = (Piece(_spelled(word, word.key[:cut]).capitalize(), bound=True), pieces[1])
        return Candidate(score, pieces, cut)

    def _prefixed(self, word: Lemma, front: str, kind: str, head: Head) -> Candidate:
        meaning = self._meaning(word, head.lemma) + 1.5 * self._evidence.mentions(head.lemma, word)
        form = self._head_score(word, head)
        if kind == "prefix":
            # Unstressed, so its sound proves little: verstehen sounds like ver + stehen.
            form = min(form + 0.8, 1.6) + 1.4 * (front == "un" and not word.capital)
            # Rare words have had no time to drift from their base: entsaften, verdünnen.
            form += 1.2 * (word.zipf < 3 and word.common) + 0.8 * (not head.exact and word.zipf < 3)
        else:
            form += 1.0 + 0.3 * min(len(front) - 2, 3)
        form -= 2.5 * (not word.common)
        loose = meaning < 0.6 and word.zipf >= 3
        pieces = (Piece(_spelled(word, front), bound=True), Piece(head.lemma.text, loose=loose))
        return Candidate(form + meaning, pieces, len(front))

    def _with_bound_front(self, word: Lemma, front: str, head: Lemma) -> Candidate:
        """Himbeere: only a head that the meaning vouches for."""
        named = word.common and self._evidence.mentions(word, head) == 1
        meaning = self._meaning(word, head) if named or len(head.key) > 5 else 0
        score = min(self._head_score(word, Head(head, True)), 3.5) + meaning - 2.2
        text = _spelled(word, front)
        pieces = (Piece(text.capitalize() if word.capital else text, bound=True), Piece(head.text))
        return Candidate(min(score, ACCEPT + 0.5 + score / 100), pieces, len(front))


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
