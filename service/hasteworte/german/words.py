"""The parses of a single word."""

from functools import lru_cache
from math import inf
from typing import NamedTuple

from hasteworte.german import mistakes, weights
from hasteworte.german.familiarity import NO_DOUBT, Doubt, Familiarity
from hasteworte.german.guess import Guess, Guesser
from hasteworte.german.inflection import unknown_stems
from hasteworte.german.lexicon import entry
from hasteworte.german.lexicon.entry import Entry
from hasteworte.german.lexicon.lexicon import Form, Lexicon
from hasteworte.german.parts import Kind, Parts, Structure, atom, cover, place
from hasteworte.german.slips import slip_cost, spoken_name
from hasteworte.german.speller import Correction, Speller
from hasteworte.german.spelling import key, loosen, strict_key

_MAX_DIGITS = 12
_EVERYDAY_ZIPF = 3.3
_PLAIN_PART_ZIPF = 2.5
_SCRAP = 4  # letters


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
    plain: bool = False  # a new compound of familiar words
    maybe: tuple[str, ...] = ()
    doubt: Doubt = NO_DOUBT  # the same for all parses of a word
    zipf: float = 0
    spoken: str = ""  # of a person's name: equal for its other spellings

    @property
    def common(self) -> bool:
        """A dictionary has it as a word, and not only as a name."""
        return not entry.COMMON.isdisjoint(self.classes)

    @property
    def ambiguous(self) -> bool:
        """A mended spelling that others could replace. Nothing is built on such a guess."""
        return self.typo and self.unsure


Parses = tuple[Parse, ...]


class WordParser:
    def __init__(self, lexicon: Lexicon, speller: Speller) -> None:
        self.lexicon = lexicon
        self.structure = Structure(lexicon)
        self._speller = speller
        self._familiarity = Familiarity(lexicon, speller)
        self._guesser = Guesser(lexicon, self.structure, self._speller)
        self._variants = {key(variant) for variant in lexicon.tables.usual_spelling}
        self.parses = lru_cache(maxsize=4_000)(self._parse)
        self.expansions = lru_cache(maxsize=256)(self._expansions)  # asked twice for each word

    def _parse(self, strict: str, dotted: bool = False, guess: bool = True) -> Parses:
        """Never empty. Without `guess`, an unknown word is neither split nor corrected."""
        word = loosen(strict)
        if word.isdecimal():
            return self.number(word, len(word), ordinal=dotted)
        forms = self.lexicon.forms(strict)
        known = tuple([self._of(lemma, word, minor) for lemma, minor in forms])
        short = self._spelled_out(strict, dotted, known)
        if known and guess and all(each.minor for each in short if each.abbreviation):
            known = self._doubted(strict, forms, known)
        if short:
            ordered = (*short, *known) if dotted else (*known, *short)
            return tuple(sorted(ordered, key=lambda parse: parse.minor))
        if known:
            return known
        return self._unknown(word, dotted) if guess else (_as_is(word),)

    def _doubted(self, strict: str, forms: list[Form], known: Parses) -> Parses:
        """A dictionary's having a spelling is weak evidence that it was meant: Kaffe, Gepart."""
        word = loosen(strict)
        doubt = self._familiarity.doubt(strict, [form.entry for form in forms])
        usual = known[0]
        unused = usual.common and not (usual.base and usual.zipf)
        obscure = doubt.leeway >= weights.LEEWAY_OF_OBSCURE or (doubt.leeway and unused)
        if obscure and entry.FIRST_NAME not in usual.classes:
            offers = self._speller.corrections(word, mistakes.AUDIBLE)
            if offers and offers[0].cost < weights.EVERYDAY_CORRECTION:
                doubt = Doubt(min(doubt.leeway, _leeway_beside(offers)))
                if not (mended := self._corrected(word, offers))[0].ambiguous:
                    known = (*mended, *(parse._replace(minor=True) for parse in known))
            elif (split := self._guesser.split(word)) and split.cost < weights.PLAIN * len(word):
                # Herbstende is no participle of herbsten, and Mäusle not only a surname.
                if self._is_plain(split) and not any(len(parse.parts) > 1 for parse in known):
                    known = (*known, _guessed(split, word)._replace(unsure=True))
        return _with_doubt(known, doubt)

    def letter(self, text: str) -> Parses:
        """A lone letter as itself: the T of T-Shirt is no Tonne."""
        return (_as_is(text, unknown=False),)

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
        # A noun that has only a plural is no rare parse of it: Alpen, Tropen, Boxershorts.
        if word == lemma_key and lemma.classes[0] == entry.NOUN:
            minor &= not (word.endswith("en") if not lemma.pieces else word.endswith("s"))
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
            zipf=lemma.zipf,
            spoken=spoken_name(word) if base and _is_personal_name(lemma) else "",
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
        return tuple(found) if known or not found else (*found, _as_is(word, unknown=False))

    def number(self, digits: str, length: int, *, ordinal: bool) -> Parses:
        """As its words and, last, as its digits. It was written with `length` characters."""
        numbers = self.lexicon.tables.numbers
        literal = _as_is(digits, unknown=False)._replace(parts=place(atom(digits), 0, length))
        if len(digits) > _MAX_DIGITS or (digits[0] == "0" and len(digits) > 1):
            return (literal,)
        words = numbers.spell(int(digits))
        if ordinal and (nth := numbers.ordinal(int(digits))):
            words.append(nth)
        found = []
        for word in words:
            meant = [each for each in self.parses(key(word)) if not (each.typo or each.minor)]
            for each in [r for r in meant if entry.VERB not in r.classes] or meant:
                found.append(
                    each._replace(parts=cover(each.parts, length), base=True, doubt=NO_DOUBT)
                )
        return (*found, literal)

    def declined(self, strict: str, ending: str, parses: Parses) -> Parses:
        """With the noun that a look-alike hides: Bergen is a town, but not in "den Bergen"."""
        if not strict.endswith(ending):
            return parses
        nouns = [
            self._of(lemma, loosen(strict))
            for lemma, minor in self.lexicon.forms(strict[:-1])
            if entry.NOUN in lemma.classes and lemma.zipf >= _EVERYDAY_ZIPF and not minor
            if (key(lemma.lemma) == loosen(strict[:-1])) == (ending == "s")
        ]
        has_noun = any(entry.NOUN in each.classes and each.everyday for each in parses)
        return parses if has_noun else (*(each for each in nouns if each not in parses), *parses)

    def _unknown(self, word: str, dotted: bool) -> Parses:
        """A new compound, a misspelling, or a compound with a misspelt part: the cheapest."""
        split = self._guesser.split(word, dotted=dotted)
        if split and not self._is_plausible(split):
            split = None
        as_spelled = split.cost if split else inf
        # Hardly a slip can beat a cheap split, so the search for one is narrowed.
        most = (as_spelled - weights.rarity(inf) + weights.SLIP_ALLOWANCE) / weights.SLIP_FACTOR
        corrections = self._speller.corrections(word, max(most, weights.RESPELLING))
        leeway = max(as_spelled - weights.READ_ALOUD, weights.LEEWAY_OF_COMPOUND)
        if split:
            plain = self._is_plain(split)
            leeway = min(leeway, weights.LEEWAY_OF_PLAIN if plain else weights.LEEWAY_OF_SPLIT)
        cost, mended = inf, self._corrected(word, corrections)
        if corrections:
            slip, rarity = corrections[0].slip, corrections[0].cost - corrections[0].slip
            cost = rarity + weights.against_a_split(slip)
            leeway = min(leeway, _leeway_beside(corrections))
        if min(cost, as_spelled) > weights.LIKELY:
            most = min(cost, as_spelled, weights.PLAUSIBLE * len(word))
            if (guess := self._guesser.split_with_typo(word, most)) and self._is_plain(guess):
                cost, mended = guess.cost, (_guessed(guess, word),)
        if cost < as_spelled:
            # Nearly any string is some chain of scraps, but Wirbelseule holds no Eule.
            parses = (*mended, *self._literal(word, None))
        elif not split and (gap := self._guesser.split_with_gap(word)):
            parses = (_guessed(gap, word)._replace(unsure=True, unknown=True),)
        else:
            parses = self._literal(word, split)
            # Nobody answers with a conjugated verb, so zerbrachen is no rival of Zebrachen.
            answers = {each.spelling for each in mended if each.base or each.lemma[0].isupper()}
            rivals = [each for each in corrections if each.key in answers]
            if split and (rivals := [each for each in rivals if _respells(word, each, split)]):
                parses = tuple(self._contested(each, rivals[0].key) for each in parses)
            elif split and self._ends_in_a_scrap(split):
                parses = tuple(_with_short_parts_doubted(each) for each in parses)
        return _with_doubt(parses, Doubt(leeway))

    def _contested(self, parse: Parse, rival: str) -> Parse:
        """Frühlink may hold a Link or be Frühling. Only what both readings share is sure."""
        shared = {part.stem for each in self._known(rival) for part in each.parts}
        parts = (p if p.stem in shared else p._replace(doubtful=True) for p in parse.parts)
        return parse._replace(parts=tuple(parts), unsure=True)

    def _corrected(self, word: str, corrections: list[Correction]) -> Parses:
        found = [(each, p) for each in corrections for p in self._known(each.key) if not p.minor]
        # The forms and relatives of one word are no rivals.
        stems = {c.key: {p.parts[-1].stem for d, p in found if d is c} for c in corrections}
        rivalled = any(own.isdisjoint(stems[corrections[0].key]) for own in stems.values())
        return tuple(
            parse._replace(
                parts=place(parse.parts, 0, len(word)),
                typo=True,
                everyday=False,
                unsure=rivalled or each.slip > _farthest_slip(parse),
                spoken="",
            )
            for each, parse in found
        )

    def _is_plausible(self, split: Guess) -> bool:
        if split.cost <= weights.PLAUSIBLE * len(split.spelling):
            return True
        # Short nouns cost much, as they turn up by chance; but not just before a long one: Uhunest.
        nouns = len(split.parts) == 2 and all(part.lemma[0].isupper() for part in split.parts)
        whole = key(split.lemma) == split.spelling and len(split.parts[-1].line[-1]) > 3
        return nouns and whole and split.cost <= weights.TWO_NOUNS and self._is_plain(split)

    def _is_plain(self, split: Guess) -> bool:
        """Whether it is made of familiar words, and not of scraps that happen to be listed."""
        words = [part for part in split.parts if part.kind is Kind.WORD]
        lemmas = [self.lexicon.entry(p.lemma) or self.lexicon.entry(p.stem) for p in words]
        length = len(split.spelling)
        if split.lemma[0].islower() and key(split.lemma) != split.spelling:
            return False  # nobody coins an inflected verb: Fahrschien is a slip
        return len(words) <= max(length // 5, 2) and all(map(self._is_familiar, lemmas))

    def _ends_in_a_scrap(self, split: Guess) -> bool:
        """A short piece that is listed, but no ordinary word: Tor + Ista, Ski + Kane."""
        last = split.parts[-1]
        head = self.lexicon.entry(last.lemma) if last.end - last.start <= _SCRAP else None
        return head is not None and (not head.common or self.lexicon.is_obscure(head))

    def _is_familiar(self, lemma: Entry | None) -> bool:
        if not lemma or self.lexicon.is_obscure(lemma):
            return False
        return lemma.common and lemma.zipf >= _PLAIN_PART_ZIPF

    def _literal(self, word: str, split: Guess | None) -> Parses:
        if split:
            # The end of Tombolalos may be a suffix or a noun.
            rival = self._guesser.split(word, derive=False) if split.lemma[0].islower() else None
            if rival and rival.lemma[0].isupper():
                head = word[rival.parts[-1].start :]
                if len(head) > 2 and head in self.lexicon.tables.affixes.suffixes:
                    return _guessed(split, word), _guessed(rival, word)._replace(unsure=True)
            return (_guessed(split, word)._replace(plain=self._is_plain(split)),)
        inflected = (
            Parse(stem, place(atom(stem), 0, len(word)), word, base=False, minor=True, unknown=True)
            for stem in unknown_stems(word)
        )
        return (_as_is(word), *inflected)


def _is_personal_name(lemma: Entry) -> bool:
    return entry.FIRST_NAME in lemma.classes or entry.SURNAME in lemma.classes


def _with_short_parts_doubted(parse: Parse) -> Parse:
    parts = (p._replace(doubtful=p.doubtful or p.end - p.start <= _SCRAP) for p in parse.parts)
    return parse._replace(parts=tuple(parts), unsure=True)


def _respells(word: str, rival: Correction, split: Guess) -> bool:
    """Whether a split is spelled as a familiar word sounds, and is not far likelier than that."""
    if rival.slip <= mistakes.SAME_SOUND and rival.cost <= weights.LIKELY:
        return True  # Brotleib
    rare = rival.cost - rival.slip > weights.RESPELLED_RARITY
    if rare or rival.cost > split.cost + weights.RESPELLED_WITHIN:
        return False
    by_ear = slip_cost(word, rival.key, weights.RESPELLING, by_ear=True) < inf
    return by_ear or rival.slip <= weights.LEEWAY_OF_COMPOUND


def _leeway_beside(rivals: list[Correction]) -> float:
    """The read word must explain the spelling nearly as well: Rint is Rind, and never Ring."""
    return min(weights.beside_a_rival(each.slip, each.cost - each.slip) for each in rivals)


def _farthest_slip(meant: Parse) -> float:
    """An unknown word that is near a name is as likely another name."""
    return weights.FAR_SLIP if meant.common else weights.LEEWAY_TO_FIRST_NAME


def _with_doubt(parses: Parses, doubt: Doubt) -> Parses:
    return parses if doubt is NO_DOUBT else tuple(each._replace(doubt=doubt) for each in parses)


def _as_is(word: str, *, unknown: bool = True) -> Parse:
    kind = Kind.WORD if len(word) > 1 or word.isdecimal() else Kind.BOUND
    return Parse(word, atom(word, kind), word, unknown=unknown)


def _guessed(guess: Guess, word: str) -> Parse:
    base = key(guess.lemma) == guess.spelling
    return Parse(guess.lemma, guess.parts, guess.spelling, base=base, typo=guess.spelling != word)
