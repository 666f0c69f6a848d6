"""Words that no dictionary has: new compounds and derivations, and typos inside them."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from hasteworte.german import weights
from hasteworte.german.lexicon import entry
from hasteworte.german.lexicon.entry import Entry
from hasteworte.german.lexicon.lexicon import Lexicon
from hasteworte.german.parts import Kind, Parts, Structure, atom, cover, place, visible_length
from hasteworte.german.speller import Speller
from hasteworte.german.spelling import key

# Longer strings are no words that anyone plays, and splitting them costs time.
_MAX_LENGTH = 90
_MAX_TYPO_LENGTH = 45
_MAX_TYPO_TRIES = 14
_MAX_HEAD = 35
_SURE_LENGTH = 6  # a word this long does not stand in another by chance


class Guess(NamedTuple):
    cost: float  # a factor of ten in likelihood is 1
    parts: Parts
    spelling: str  # the key, with any typo mended
    lemma: str

    def then(self, other: "Guess", start: int, end: int | None = None) -> "Guess":
        """This beginning, followed by `other` on the given stretch of the word, or on its own."""
        parts = self.parts + place(other.parts, start, end or start + other.parts[-1].end)
        lemma = self.spelling + other.lemma.lower() if self.parts else other.lemma
        lemma = lemma.capitalize() if other.lemma[:1].isupper() else lemma
        return Guess(
            self.cost + other.cost + weights.PART, parts, self.spelling + other.spelling, lemma
        )


_NOTHING = Guess(-weights.PART, (), "", "")


def _best(guesses: Iterable[Guess]) -> Guess | None:
    return min(guesses, key=lambda guess: guess.cost, default=None)


def _bound(text: str) -> Guess:
    return Guess(0, atom(text, Kind.BOUND), text, text)


class Guesser:
    """Keeps only the best split: runners-up find Reis in Reisepass and Ei in Metzgerei."""

    def __init__(self, lexicon: Lexicon, structure: Structure, speller: Speller) -> None:
        self._lexicon, self._structure, self._speller = lexicon, structure, speller
        self._affixes = lexicon.tables.affixes
        self._known_head = lru_cache(maxsize=2_000)(self._read_head)

    def split(self, word: str, *, dotted: bool = False, derive: bool = True) -> Guess | None:
        """The best parse of a word as it is spelled."""
        if len(word) > _MAX_LENGTH:
            return None
        return _best(
            front.then(head, start, len(word))
            for start, front in self._fronts(word).items()
            if len(word) - start <= _MAX_HEAD
            and (head := self._head(word[start:], alone=not start, dotted=dotted, derive=derive))
        )

    def split_with_typo(self, word: str, most: float) -> Guess | None:
        """The best parse of a compound in which one part is misspelt, if it costs less."""
        if not 7 <= len(word) <= _MAX_TYPO_LENGTH:
            return None
        fronts = self._fronts(word)
        backs = {len(word): _NOTHING} | self._backs(word)
        stretches = sorted(
            (front.cost + back.cost + weights.MENDED_LETTER * (end - start), start, end)
            for start, front in fronts.items()
            for end, back in backs.items()
            if 4 <= end - start < len(word)
        )
        best = None
        for _, start, end in stretches[:_MAX_TYPO_TRIES]:
            if fronts[start].cost + backs[end].cost + weights.CHEAPEST_MENDED_PART >= most:
                continue
            if mended := self._mend(word[start:end], last=end == len(word)):
                guess = fronts[start].then(mended, start, end)
                guess = guess.then(backs[end], end, len(word)) if end < len(word) else guess
                if guess.cost < most:
                    best, most = guess, guess.cost
        return best

    def split_with_gap(self, word: str) -> Guess | None:
        """A long, common noun at either end of an otherwise unknown word."""
        for cut in range(3, min(len(word), _MAX_LENGTH) - _SURE_LENGTH + 1):
            head = self._known_head(word[cut:])
            if head and self._is_evident(head.lemma):
                return _bound(word[:cut]).then(head, cut, len(word))
        for length, name, _ in sorted(self._lexicon.joints(word[:-3]), reverse=True):
            first = self._lexicon.named(name)
            if length >= _SURE_LENGTH and self._is_evident(first.lemma):
                joint = self._joint(first, word[:length], 0)
                return joint.then(_bound(word[length:]), length, len(word))
        return None

    def _is_evident(self, lemma: str) -> bool:
        found = self._lexicon.entry(lemma)
        long = len(lemma) >= _SURE_LENGTH
        return bool(long and found and entry.NOUN in found.classes and found.zipf >= 3)

    def _fronts(self, word: str) -> dict[int, Guess]:
        """For each place, the best parse of what comes before it as first parts."""
        best = {0: _NOTHING}
        for start in range(len(word) - 2):
            if start not in best:
                continue
            for joint in self._joints(word[start:-2]):
                end = start + len(joint.spelling)
                cost = best[start].cost + joint.cost + weights.PART
                if end not in best or cost < best[end].cost:
                    best[end] = best[start].then(joint, start)
        return best

    def _backs(self, word: str) -> dict[int, Guess]:
        """For each place, the best parse of what comes after it."""
        best: dict[int, Guess] = {}
        for start in range(len(word) - 3, 3, -1):
            found = [head] if (head := self._known_head(word[start:])) else []
            for joint in self._joints(word[start:-3]):
                if back := best.get(start + len(joint.spelling)):
                    found.append(joint.then(back, len(joint.spelling), len(word) - start))
            if cheapest := _best(found):
                best[start] = cheapest
        return best

    def _joints(self, text: str) -> list[Guess]:
        """Each first part that it may begin with."""
        found = []
        affixes, lexicon = self._affixes, self._lexicon
        for length, name, cost in lexicon.joints(text):
            shape, lemma = text[:length], lexicon.named(name)
            if shape in affixes.prefixes and lemma.lemma[0].islower():
                continue
            small = shape in lexicon.tables.small_words
            found.append(self._joint(lemma, shape, cost + weights.SMALL_WORD * small))
            if text.startswith("innen", length) and lexicon.knows(shape + "innen"):
                found.append(self._joint(lemma, shape + "innen", cost))  # Lehrer*innenzimmer
            for link in affixes.links if length > 3 else ():
                if text.startswith(link, length):
                    extra = weights.LINK + weights.LINK_LETTER * len(link)
                    found.append(self._joint(lemma, shape + link, cost + extra))
        if len(text) > 3 and not any(len(joint.spelling) == 3 for joint in found):
            for noun in lexicon.entries(text[:3]):
                if entry.NOUN in noun.classes and noun.lemma[1:].islower():
                    found.append(self._joint(noun, text[:3], weights.SHORT_NOUN))
        for prefix in affixes.prefixes_of(text):
            cost = weights.PREFIX + weights.TWO_LETTER_PREFIX * (len(prefix) == 2)
            found.append(Guess(cost, self._structure.affix(prefix), prefix, ""))
        return found

    def _joint(self, lemma: Entry, shape: str, cost: float) -> Guess:
        return self._word(lemma, shape, cost, visible_length(shape, lemma.lemma))

    def _word(self, lemma: Entry, text: str, cost: float, length: int) -> Guess:
        return Guess(cost, place(self._structure.in_compound(lemma), 0, length), text, lemma.lemma)

    def _head(self, text: str, *, alone: bool, derive: bool, dotted: bool) -> Guess | None:
        found = [guess] if not alone and (guess := self._known_head(text)) else []
        for expansion in self._lexicon.tables.expansions.get(text, ())[:1]:
            long = self._lexicon.entry(expansion.long)
            if long and not alone and (dotted or not (expansion.dotted and found)):
                cost = weights.ABBREVIATION if dotted else weights.ABBREVIATION_WITHOUT_DOT
                cost += weights.TWO_LETTER_ABBREVIATION * (not dotted and len(text) < 3)
                found.append(
                    Guess(cost, cover(self._structure.parts(long), len(text)), text, long.lemma)
                )
        if derive and not found:
            found += self._derived(text)
        return _best(found)

    def _read_head(self, text: str) -> Guess | None:
        found = []
        for lemma, minor in self._lexicon.forms(text):
            if text in self._affixes.prefixes and lemma.lemma[0].islower():
                continue
            cost = weights.rarity(lemma.zipf) + weights.MINOR_FORM * minor
            cost += weights.NAME * (not lemma.common) + self._scrap_cost(text)
            cost += weights.OBSCURE * self._lexicon.is_obscure(lemma)
            if lemma.lemma[0].isupper():
                cost += weights.INFLECTED_NOUN * (key(lemma.lemma) != text)
            elif key(lemma.lemma) == text:
                cost += weights.LOWER_CASE_LEMMA
            else:
                # No compound ends in "zeig": that is rather a slip for -zeug.
                finite = entry.VERB in lemma.classes and not text.startswith("ge")
                cost += weights.FINITE_VERB if finite else weights.INFLECTED_ADJECTIVE
            found.append(self._word(lemma, text, cost, len(text)))
        return _best(found)

    def _scrap_cost(self, head: str) -> float:
        """Short and small words end a string by chance."""
        small = head in self._lexicon.tables.small_words
        return weights.SHORT_HEAD.get(len(head), 0) + weights.SMALL_WORD * small

    def _derived(self, text: str) -> Iterator[Guess]:
        for ending, suffix in self._affixes.trusted_ends(text) if len(text) > 4 else ():
            stem = text[: len(text) - len(ending)]
            for base_key in suffix.bases(stem):
                for base in self._lexicon.entries(base_key) if len(base_key) > 2 else ():
                    if suffix.takes.isdisjoint(base.classes):
                        continue
                    cost = weights.rarity(base.zipf) + weights.SUFFIX
                    cost += weights.INFLECTED_SUFFIX * (stem != text)
                    cost += weights.SHORT_BASE * (len(base_key) < 4)
                    cost += weights.SUFFIX_LETTER * min(len(suffix.ending), 4)
                    word = Entry(
                        stem.capitalize() if suffix.makes == entry.NOUN else stem, suffix.makes
                    )
                    parts = self._structure.derive(base, self._structure.in_compound(base), word)
                    yield Guess(cost, place(parts, 0, len(text)), text, word.lemma)

    def _mend(self, text: str, *, last: bool) -> Guess | None:
        found = []
        for correction in self._speller.corrections(text, weights.FAR_SLIP, True):
            meant = correction.key
            if last:
                guess = self._known_head(meant)
            else:
                guess = _best(j for j in self._joints(meant) if j.spelling == meant)
            if guess and len(meant) > 3:
                slip = weights.against_a_split(correction.slip) + weights.MENDED_PART
                slip += weights.SHORT_MENDED_PART * (len(meant) < 6)
                found.append(guess._replace(cost=guess.cost + slip))
        return _best(found)
