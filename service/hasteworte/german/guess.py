"""Words that no dictionary has: new compounds and derivations, and typos inside them."""

from collections.abc import Iterator
from typing import NamedTuple

from hasteworte.german import entry
from hasteworte.german.entry import Entry
from hasteworte.german.inflection import WORD_ENDINGS
from hasteworte.german.lexicon import Lexicon
from hasteworte.german.parts import Kind, Parts, Structure, atom, cover, place, visible_length
from hasteworte.german.speller import Speller
from hasteworte.german.spelling import key

# Longer strings are no words that anyone plays, and splitting them costs time.
_MAX_LENGTH = 90
_MAX_TYPO_LENGTH = 45
_MAX_TYPO_TRIES = 14
_MAX_HEAD = 35
_PREFIX_COST = 2.5
_LINK_COST = 1.5
_SUFFIX_COST = 3.0
_PART_COST = 0.7
_SURE_LENGTH = 6  # a word this long does not stand in another by chance


class Guess(NamedTuple):
    cost: float  # a factor of ten in likelihood is 1
    parts: Parts
    spelling: str  # the key, with any typo mended
    lemma: str = ""
    slip: float = 0.0

    def then(self, other: "Guess", start: int, end: int) -> "Guess":
        """This beginning, followed by `other` on the given stretch of the word."""
        lemma = self.spelling + other.lemma.lower() if self.parts else other.lemma
        return Guess(
            self.cost + other.cost + _PART_COST,
            self.parts + place(other.parts, start, end),
            self.spelling + other.spelling,
            lemma.capitalize() if other.lemma[:1].isupper() else lemma,
            self.slip + other.slip,
        )


_NOTHING = Guess(-_PART_COST, (), "")


def _cheapest(guesses: Iterator[Guess] | list[Guess]) -> Guess | None:
    return min(guesses, key=lambda guess: guess.cost, default=None)


class Guesser:
    """Keeps only the best split: runners-up find Reis in Reisepass and Ei in Metzgerei."""

    def __init__(self, lexicon: Lexicon, structure: Structure, speller: Speller) -> None:
        self._lexicon, self._structure, self._speller = lexicon, structure, speller
        self._affixes = lexicon.tables.affixes

    def split(self, word: str, *, dotted: bool = False, derive: bool = True) -> Guess | None:
        """The best reading of a word as it is spelled."""
        if len(word) > _MAX_LENGTH:
            return None
        return _cheapest(
            front.then(head, start, len(word))
            for start, front in self._fronts(word).items()
            if len(word) - start <= _MAX_HEAD
            and (head := self._head(word[start:], alone=not start, dotted=dotted, derive=derive))
        )

    def split_with_typo(self, word: str) -> Guess | None:
        """The best reading of a compound in which one part is misspelt."""
        if not 7 <= len(word) <= _MAX_TYPO_LENGTH:
            return None
        fronts = self._fronts(word)
        backs = {len(word): _NOTHING} | self._backs(word)
        stretches = sorted(
            (front.cost + back.cost + 0.35 * (end - start), start, end)
            for start, front in fronts.items()
            for end, back in backs.items()
            if 4 <= end - start < len(word)
        )
        found = []
        for _, start, end in stretches[:_MAX_TYPO_TRIES]:
            if mended := self._mend(word[start:end], last=end == len(word)):
                guess = fronts[start].then(mended, start, end)
                found.append(guess.then(backs[end], end, len(word)) if end < len(word) else guess)
        return _cheapest(found)

    def split_with_gap(self, word: str) -> Guess | None:
        """A long, common noun at either end of an otherwise unknown word."""
        for cut in range(3, min(len(word), _MAX_LENGTH) - _SURE_LENGTH + 1):
            head = self._known_head(word[cut:])
            if head and self._is_evident(head.lemma):
                return Guess(0, atom(word[:cut], Kind.BOUND), word[:cut]).then(head, cut, len(word))
        for length, lemma, _ in sorted(self._lexicon.joints(word[:-3]), reverse=True):
            if length >= _SURE_LENGTH and self._is_evident(lemma.lemma):
                rest = Guess(0, atom(word[length:], Kind.BOUND), word[length:], word[length:])
                return self._joint(word[:length], lemma, 0).then(rest, length, len(word))
        return None

    def _is_evident(self, lemma: str) -> bool:
        found = self._lexicon.entry(lemma)
        long = len(lemma) >= _SURE_LENGTH
        return bool(long and found and entry.NOUN in found.classes and found.zipf >= 3)

    def _fronts(self, word: str) -> dict[int, Guess]:
        """For each place, the best reading of what comes before it as first parts."""
        best = {0: _NOTHING}
        for start in range(len(word) - 2):
            if start not in best:
                continue
            for joint in self._joints(word[start:-2]):
                end = start + len(joint.spelling)
                cost = best[start].cost + joint.cost + _PART_COST
                if end not in best or cost < best[end].cost:
                    best[end] = best[start].then(joint, start, start + joint.parts[-1].end)
        return best

    def _backs(self, word: str) -> dict[int, Guess]:
        """For each place, the best reading of what comes after it."""
        best: dict[int, Guess] = {}
        for start in range(len(word) - 3, 3, -1):
            found = [head] if (head := self._known_head(word[start:])) else []
            for joint in self._joints(word[start:-3]):
                if back := best.get(start + len(joint.spelling)):
                    found.append(joint.then(back, len(joint.spelling), len(word) - start))
            if cheapest := _cheapest(found):
                best[start] = cheapest
        return best

    def _joints(self, text: str) -> Iterator[Guess]:
        for length, lemma, cost in self._lexicon.joints(text):
            if text[:length] in self._affixes.prefixes and lemma.lemma[0].islower():
                continue
            small = text[:length] in self._lexicon.tables.small_words
            yield self._joint(text[:length], lemma, cost + 3 * small)
            for link in self._affixes.links if length > 3 else ():
                if text.startswith(link, length):
                    yield self._joint(
                        text[:length] + link, lemma, cost + _LINK_COST + len(link) / 2
                    )
        for length in range(2, min(len(text), 12) + 1):
            if text[:length] in self._affixes.prefixes:
                cost = _PREFIX_COST + (length == 2)
                yield Guess(cost, self._structure.affix(text[:length]), text[:length])

    def _joint(self, shape: str, lemma: Entry, cost: float) -> Guess:
        parts = self._structure.in_compound(lemma)
        return Guess(cost, place(parts, 0, visible_length(shape, lemma.lemma)), shape, lemma.lemma)

    def _head(self, text: str, *, alone: bool, dotted: bool, derive: bool) -> Guess | None:
        found = [guess] if not alone and (guess := self._known_head(text)) else []
        for expansion in self._lexicon.tables.expansions.get(text, ())[:1]:
            long = self._lexicon.entry(expansion.long)
            if long and not alone and (dotted or not (expansion.dotted and found)):
                parts = cover(self._structure.parts(long), len(text))
                found.append(Guess(2 if dotted else 6 + (len(text) < 3), parts, text, long.lemma))
        if derive and not found and len(text) > 4:
            for ending in ("", *WORD_ENDINGS):
                if text.endswith(ending):
                    found += self._derived(text[: len(text) - len(ending)], text)
        return _cheapest(found)

    def _known_head(self, text: str) -> Guess | None:
        if not self._lexicon.knows(text):
            return None
        found = []
        for lemma, minor in self._lexicon.forms(text):
            if text in self._affixes.prefixes and lemma.lemma[0].islower():
                continue
            cost = 7 - min(lemma.zipf, 5) + 2 * minor + 2 * (not lemma.common)
            cost += (3, 1.2, 0)[min(len(text), 4) - 2] + 3 * (
                text in self._lexicon.tables.small_words
            )
            if lemma.lemma[0].islower():
                # No compound ends in "zeig": that is rather a slip for -zeug.
                finite = entry.VERB in lemma.classes and not text.startswith("ge")
                cost += 0.7 if key(lemma.lemma) == text else 4 if finite else 2
            parts = place(self._structure.in_compound(lemma), 0, len(text))
            found.append(Guess(cost, parts, text, lemma.lemma))
        return _cheapest(found)

    def _derived(self, stem: str, text: str) -> Iterator[Guess]:
        for suffix in self._affixes.suffixes_of(stem):
            for base_key in suffix.bases(stem) if suffix.trust != "weak" else ():
                for base in self._lexicon.entries(base_key) if len(base_key) > 2 else ():
                    if suffix.takes.isdisjoint(base.classes):
                        continue
                    word = Entry(
                        stem.capitalize() if suffix.makes == entry.NOUN else stem, suffix.makes
                    )
                    parts = self._structure.derive(base, self._structure.in_compound(base), word)
                    cost = 7 - min(base.zipf, 5) + _SUFFIX_COST + (stem != text)
                    cost += 1.5 * (len(base_key) < 4) - 0.3 * min(len(suffix.ending), 4)
                    yield Guess(cost, place(parts, 0, len(text)), text, word.lemma)

    def _mend(self, text: str, *, last: bool) -> Guess | None:
        found = []
        for correction in self._speller.corrections(text, max_slips=1):
            meant = correction.key
            if last:
                guess = self._known_head(meant)
            else:
                guess = _cheapest(j for j in self._joints(meant) if j.spelling == meant)
            if guess and len(meant) > 3:
                slip = 1.8 * correction.slip - 1.2 + 1.2 * (len(meant) < 6)
                found.append(guess._replace(cost=guess.cost + slip, slip=correction.slip))
        return _cheapest(found)
