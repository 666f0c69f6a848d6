"""The parses of a single word."""

from functools import lru_cache
from typing import NamedTuple

from hasteworte.german.guess import Guess, Guesser
from hasteworte.german.inflection import unknown_stems
from hasteworte.german.lexicon import entry
from hasteworte.german.lexicon.entry import Entry
from hasteworte.german.lexicon.lexicon import Form, Lexicon
from hasteworte.german.parts import Kind, Parts, Structure, atom, cover, place
from hasteworte.german.speller import LIKELY, SOUNDS_ALIKE, Correction, Speller
from hasteworte.german.spelling import key, loosen, strict_key

_MAX_DIGITS = 12
_OBSCURE_ZIPF = 1.5
_EVERYDAY_ZIPF = 3.3
# A split that costs more than this for each letter is a jumble of scraps.
_PLAUSIBLE = 1.15
_PLAIN = 0.75  # and one of everyday words costs less than this
_RIVAL_WITHIN = 2.0  # of a correction's cost
_CLOSE_SECOND = 0.8  # a correction that costs more than this above the best is unsure
_FAR_SLIP = 4.5  # and so is one whose mistake costs more than this
_BELIEVABLE = 7.0  # the cost up to which a word that sounds the same may have been meant
_UNMISTAKABLE = 10  # letters


class Parse(NamedTuple):
    lemma: str
    parts: Parts
    spelling: str  # the key, with any typo mended
    classes: str = ""  # empty if no dictionary has the word
    base: bool = True  # written as its lemma, in whichever spelling
    minor: bool = False  # possible, but not what this spelling usually means
    abbreviation: bool = False
    typo: bool = False
    unsure: bool = False  # a guess that another could replace
    unknown: bool = False  # neither found nor split
    everyday: bool = False  # a common word in its base form
    maybe: tuple[str, ...] = ()


Parses = tuple[Parse, ...]


class WordParser:
    def __init__(self, lexicon: Lexicon, speller: Speller) -> None:
        self.lexicon = lexicon
        self.structure = Structure(lexicon)
        self._speller = speller
        self._guesser = Guesser(lexicon, self.structure, self._speller)
        self._variants = {key(variant) for variant in lexicon.tables.usual_spelling}
        self._suffixes = {s.ending for s in lexicon.tables.affixes.suffixes if len(s.ending) > 2}
        self.parses = lru_cache(maxsize=4_000)(self._parse)
        self.expansions = lru_cache(maxsize=256)(self._expansions)  # asked twice for each word

    def _parse(self, strict: str, dotted: bool = False, guess: bool = True) -> Parses:
        """Never empty. Without `guess`, an unknown word is neither split nor corrected."""
        word = loosen(strict)
        if word.isdecimal():
            return self._number(word, dotted)
        known = self._known(strict)
        short = self._spelled_out(strict, dotted, known)
        if known and not short and guess and not known[0].everyday and self._is_obscure(strict):
            offers = self._speller.corrections(word)
            alike = [c for c in offers if c.slip <= SOUNDS_ALIKE and c.cost < _BELIEVABLE]
            return (*known, *self._corrected(word, alike))
        if len(known) == 1 and not short:
            return known
        if known or short:
            ordered = (*short, *known) if dotted else (*known, *short)
            return tuple(sorted(ordered, key=lambda parse: parse.minor))
        return self._unknown(word, dotted) if guess else (_as_is(word),)

    def _is_obscure(self, strict: str) -> bool:
        """Whether it is so rare that a player more likely misspelt another word: Gepart."""
        return all(
            (lemma.zipf < _OBSCURE_ZIPF and entry.FIRST_NAME not in lemma.classes)
            or (lemma.classes == entry.ATTESTED and len(strict) > 5 and lemma.zipf < 3)
            for lemma, _ in self.lexicon.forms(strict)
        )

    def letter(self, text: str) -> Parses:
        """A lone letter as itself: the T of T-Shirt is no Tonne."""
        return (_as_is(text)._replace(unknown=False),)

    def _known(self, strict: str) -> Parses:
        word = loosen(strict)
        return tuple([self._of(lemma, word, minor) for lemma, minor in self.lexicon.forms(strict)])

    def _of(self, lemma: Entry, word: str, minor: bool = False) -> Parse:
        parts, lemma_key = self.structure.parts(lemma), key(lemma.lemma)
        if len(parts) > 1 and word.startswith("ge") and not lemma_key.startswith("ge"):
            parts = place(parts, 2, len(word))  # gefrühstückt
        if word in self.lexicon.tables.small_words and not lemma.lemma[0].isupper():
            parts = atom(lemma.lemma, Kind.PARTICLE)
        base = lemma_key in (word, word.replace("ph", "f")) or word in self._variants
        # A noun that has only a plural is no rare parse of it: Alpen, Tropen.
        minor &= not (
            word == lemma_key
            and word.endswith("en")
            and lemma.classes[0] == entry.NOUN
            and not lemma.pieces
        )
        if parts[0].start == 0 and parts[-1].end != len(word):
            parts = place(parts, 0, len(word))
        everyday = base and lemma.zipf >= _EVERYDAY_ZIPF
        return Parse(
            lemma.lemma,
            parts,
            word,
            lemma.classes,
            base,
            minor,
            everyday=everyday,
            maybe=lemma.maybe,
        )

    def _expansions(self, strict: str, dotted: bool) -> dict[str, bool]:
        """The long forms of a short one, also of Lkws or Unis, and whether each is far-fetched."""
        word, table = loosen(strict), self.lexicon.tables.expansions
        found = self.lexicon.expansions(word)
        if not (found or word[:-1] in table or word[:-2] in table or word[:-3] in table):
            return {}
        forms = self.lexicon.forms(strict)
        # "Art" is a word of its own and WG is not "wg.", but "Dr" needs no dot.
        ordinary = self._is_ordinary(word, forms)
        if not dotted:
            initialism = any(not each.dotted for each in found)
            initialism |= len(word) > 2 and any(lemma.lemma.isupper() for lemma, _ in forms)
            found = [
                each
                for each in found
                if not (ordinary and (each.dotted or each.rare))
                and not (each.dotted and (initialism or (each.rare and forms)))
            ]
        singulars = [
            key(f.entry.lemma) for f in forms if not f.minor and f.entry.lemma[0].isupper()
        ]
        if not forms and not found and len(word) > 2:
            singulars.append(word.removesuffix("s"))
        for singular in dict.fromkeys(singulars):
            found += [e for e in table.get(singular, ()) if not e.dotted and singular != word]
        longs: dict[str, bool] = {}
        for each in found:
            longs.setdefault(each.long, each.rare or (each.dotted > dotted and len(word) < 3))
        return longs

    def _is_ordinary(self, word: str, forms: list[Form]) -> bool:
        small = self.lexicon.tables.small_words.get(word)
        if len(word) == 1 or small in ("article", "function", "negation"):
            return True
        return bool(set(word) & set("aeiouy")) and any(
            lemma.lemma[1:].islower() and lemma.zipf >= 3 and lemma.classes != entry.ATTESTED
            for lemma, _ in forms
            if len(word) > 2 or (lemma.common and lemma.zipf >= 4.3 and not small)
        )

    def _spelled_out(self, strict: str, dotted: bool, known: Parses) -> Parses:
        word, found = loosen(strict), []
        for long, minor in self.expansions(strict, dotted).items():
            if " " in long or "-" in long:
                continue  # a phrase, which the answer's analysis spells out
            meant = self._known(strict_key(long)) or self._unknown(key(long), dotted=False)
            exact = [each for each in meant if each.lemma == long] or meant[:1]
            found += [
                each._replace(
                    parts=cover(each.parts, len(word)),
                    abbreviation=True,
                    spelling=word,
                    minor=minor,
                    everyday=False,
                )
                for each in exact
            ]
        return (
            tuple(found) if known or not found else (*found, _as_is(word)._replace(unknown=False))
        )

    def _number(self, digits: str, dotted: bool) -> Parses:
        numbers = self.lexicon.tables.numbers
        literal = _as_is(digits)._replace(unknown=False)
        if len(digits) > _MAX_DIGITS or (digits[0] == "0" and len(digits) > 1):
            return (literal,)
        words = numbers.spell(int(digits))
        if dotted and int(digits) in numbers.ordinals:
            words.append(numbers.ordinals[int(digits)])
        found = []
        for word in words:
            meant = [each for each in self.parses(key(word)) if not (each.typo or each.minor)]
            for each in [r for r in meant if entry.VERB not in r.classes] or meant:
                found.append(each._replace(parts=cover(each.parts, len(digits)), base=True))
        return (*found, literal)

    def _mere_slip(self, word: str) -> list[Correction]:
        """What an unknown word was meant as, if that is likely and nothing else is.

        Nearly any string is some chain of scraps, but Reeiseziel holds no Eis.
        """
        nearest = self._speller.nearest(word)
        if not nearest or nearest[0].cost > LIKELY:
            return []
        rival = min(nearest[0].cost + _RIVAL_WITHIN, _PLAUSIBLE * len(word))
        if self._guesser.is_simple(word, rival, max(rival, _PLAIN * len(word))):
            return []
        return nearest

    def _unknown(self, word: str, dotted: bool) -> Parses:
        if not dotted and (corrections := self._mere_slip(word)):
            return (*self._corrected(word, corrections), *self._literal(word, None))
        split = self._guesser.split(word, dotted=dotted)
        corrections = self._speller.corrections(word)
        cost = corrections[0].cost if corrections else float("inf")
        plausible = split is not None and split.cost <= _PLAUSIBLE * len(word)
        if split and plausible and self._is_plain(split):
            # A compound of plain words is a word, unless it only respells one: Reisverschluss.
            corrections = [each for each in corrections if each.slip < SOUNDS_ALIKE + 0.5]
            cost = corrections[0].cost if corrections else cost
        elif cost > LIKELY and (mended := self._guesser.split_with_typo(word)):
            if mended.cost < min(cost, split.cost - 1 if split else cost):
                return (_guessed(mended, word), *self._literal(word, split if plausible else None))
        literal = self._literal(word, split if plausible else None)
        # A long word does not sound like another by chance, however rare that one is.
        respelled = bool(corrections) and corrections[0].slip <= SOUNDS_ALIKE
        respelled &= cost < _BELIEVABLE or len(word) >= _UNMISTAKABLE
        if corrections and (not split or not plausible or cost < split.cost or respelled):
            if respelled and plausible:  # Wirbelseule is more likely a spine than an owl
                literal = tuple(each._replace(unsure=True) for each in literal)
            return (*self._corrected(word, corrections), *literal)
        if not plausible and (gap := self._guesser.split_with_gap(word)):
            return (_guessed(gap, word)._replace(unsure=True, unknown=True),)
        return literal

    def _corrected(self, word: str, corrections: list[Correction]) -> Parses:
        return tuple(
            parse._replace(
                parts=place(parse.parts, 0, len(word)),
                typo=True,
                everyday=False,
                unsure=each.cost > corrections[0].cost + _CLOSE_SECOND or each.slip > _FAR_SLIP,
            )
            for each in corrections
            for parse in self._known(each.key)
            if not parse.minor
        )

    def _is_plain(self, split: Guess) -> bool:
        """Whether it is made of everyday words, and not of scraps that happen to be listed."""
        lemmas = [self.lexicon.entry(part.lemma) for part in split.parts if part.kind is Kind.WORD]
        if split.lemma[0].islower() and key(split.lemma) != split.spelling:
            return False  # nobody coins an inflected verb: Fahrschien is a slip
        few = 1 < len(lemmas) <= max(len(split.spelling) // 5, 2)
        return few and split.cost < _PLAIN * len(split.spelling) and all(
            lemma and lemma.common and lemma.zipf >= 3 and len(lemma.lemma) > 2 for lemma in lemmas
        )  # fmt: skip

    def _literal(self, word: str, split: Guess | None) -> Parses:
        if split:
            # The end of Tombolalos may be a suffix or a noun.
            rival = self._guesser.split(word, derive=False) if split.lemma[0].islower() else None
            if (
                rival
                and rival.lemma[0].isupper()
                and word[rival.parts[-1].start :] in self._suffixes
            ):
                return _guessed(split, word), _guessed(rival, word)._replace(unsure=True)
            return (_guessed(split, word),)
        inflected = (
            Parse(stem, place(atom(stem), 0, len(word)), word, base=False, minor=True, unknown=True)
            for stem in unknown_stems(word)
        )
        return (_as_is(word), *inflected)


def _as_is(word: str) -> Parse:
    kind = Kind.WORD if len(word) > 1 or word.isdecimal() else Kind.BOUND
    return Parse(word, atom(word, kind), word, unknown=True)


def _guessed(guess: Guess, word: str) -> Parse:
    base = key(guess.lemma) == guess.spelling
    return Parse(guess.lemma, guess.parts, guess.spelling, base=base, typo=guess.spelling != word)
