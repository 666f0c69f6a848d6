"""Checks word play: syllables, vowels, palindromes, word classes, hidden words and compounds."""

import re
from collections import Counter
from functools import lru_cache

from hasteworte.german.analyser import Analyser
from hasteworte.german.inflection import decline
from hasteworte.german.lexicon import entry
from hasteworte.german.spelling import clean, key
from hasteworte.german.syllables import syllables
from hasteworte.german.words import Parse
from hasteworte.validating.deck.deck import AnswerList, Deck
from hasteworte.validating.spelled import Spelled
from hasteworte.validating.tasks.letter_rules import VOWELS, Check, LetterRule, Test

# Letters that some count as one vowel, and some as two.
_ONE_SOUND = re.compile("ei|ai|au|äu|eu|ie|aa|ee|oo|ou|(?<=q)u[aeiouäöü]|[aeiouäöü]")
_CLASSES = {
    Test.NOUN: entry.NOUN + entry.BRAND + entry.PLACE,
    Test.VERB: entry.VERB,
    Test.ADJECTIVE: entry.ADJECTIVE,
    Test.NAME: entry.FIRST_NAME + entry.SURNAME,
}
_NAME_CLASSES = entry.FIRST_NAME + entry.SURNAME + entry.PLACE + entry.BRAND
_HIDDEN_FROM = 3  # letters
_LONGEST_HIDDEN = 25
_ENDING = re.compile("(?<=...)(?:en|e|s)$")


class WordPlay:
    """Each check says whether the word does what the rule names, whether or not it is negated."""

    def __init__(self, analyser: Analyser, deck: Deck) -> None:
        self._analyser, self._lexicon, self._deck = analyser, analyser.lexicon, deck
        self._members = lru_cache(16)(self._read_members)
        self._name_class = lru_cache(16)(self._find_name_class)
        self.checks = {
            Test.SYLLABLES: self._syllables,
            Test.VOWELS: _vowels,
            Test.ONE_VOWEL: _one_vowel,
            Test.ONLY_VOWEL: _only_vowel,
            Test.PALINDROME: _palindrome,
            **dict.fromkeys(_CLASSES, self._word_class),
            **dict.fromkeys((Test.HIDES, Test.HIDES_AT_START, Test.HIDES_AT_END), self._hides),
            **dict.fromkeys((Test.GOES_BEFORE, Test.GOES_AFTER), self._joins),
        }

    def _syllables(self, rule: LetterRule, spelled: Spelled) -> Check:
        parses = (self._analyser.parser.parses(key(word))[0] for word in spelled.words)
        least, most = map(sum, zip(*map(syllables, spelled.words, parses), strict=True))
        return _count(rule, least, most)

    def _word_class(self, rule: LetterRule, spelled: Spelled) -> Check:
        words = spelled.answer.words
        if rule.test is Test.NAME and spelled.answer.person:
            return Check(True)
        parses = [each for each in words[-1].parses if not each.abbreviation]
        if len(words) > 1 or not parses or any(each.unknown or each.unsure for each in parses):
            return Check(None)
        fitting = [each for each in parses if self._is_of(rule.test, each)]
        if any(not each.minor for each in fitting):
            # Case is ignored, so a handicap against verbs must not catch Essen.
            also = any(not each.minor and each not in fitting and each.classes for each in parses)
            return Check(None if rule.negated and also else True)
        if fitting or any(_may_be_of(rule.test, each) for each in parses):
            return Check(None)
        actual = (test for test in _CLASSES if self._is_of(test, parses[0]))
        return Check(False, next(map(LetterRule, actual), None))

    def _is_of(self, test: Test, parse: Parse) -> bool:
        if not parse.classes:
            return test is Test.NOUN and parse.lemma[0].isupper()
        if set(parse.classes).isdisjoint(_CLASSES[test]):
            return False
        # The lexicon keeps adverbs with the adjectives, but only these take endings.
        return (
            test is not Test.ADJECTIVE
            or all(self._lexicon.knows(key(parse.lemma + ending)) for ending in ("em", "es"))
            or sum(self._lexicon.knows(key(form)) for form in decline(parse.lemma)) >= 4
        )

    def _hides(self, rule: LetterRule, spelled: Spelled) -> Check:
        assert rule.category
        members, stems = self._members(rule.category)
        pieces = _pieces(rule.test, spelled.letters)
        # Gänsehaut and Ohrwürmer hold a form of the word.
        parts = [part for word in spelled.answer.words for part in word.parses[0].parts]
        ends = {Test.HIDES_AT_START: parts[:1], Test.HIDES_AT_END: parts[-1:]}
        pieces += [part.lemma.lower() for part in ends.get(rule.test, parts) if len(parts) > 1]
        found = [piece for piece in pieces if piece in members and piece != spelled.letters]
        if sure := [piece for piece in found if len(piece) >= _HIDDEN_FROM]:
            return Check(True, rule._replace(options=(members[max(sure, key=len)],), negated=False))
        # No list has every name, and Katzen- is near enough to Katze to argue about.
        names = self._name_class(rule.category)
        others = (
            e
            for p in pieces
            if names and len(p) >= _HIDDEN_FROM
            for e in self._lexicon.entries(key(p))
        )
        doubt = any(piece in members or piece in stems for piece in pieces)
        return Check(None if doubt or any(names in each.classes for each in others) else False)

    def _read_members(self, category: AnswerList) -> tuple[dict[str, str], set[str]]:
        names = {clean(name).text: name for name in sorted(self._deck.names(category))}
        return names, {_ENDING.sub("", name) for name in names}

    def _find_name_class(self, category: AnswerList) -> str:
        """The lexicon's class for such names, if most members are names."""
        names = list(self._members(category)[0])[::5]
        entries = (each for name in names for each in self._lexicon.entries(key(name)))
        counts = Counter(c for each in entries for c in each.classes if c in _NAME_CLASSES)
        return next((c for c, count in counts.most_common(1) if count > len(names) / 2), "")

    def _joins(self, rule: LetterRule, spelled: Spelled) -> Check:
        """Never false: a compound that no dictionary has may still be a good one."""
        word, before = spelled.letters, rule.test is Test.GOES_BEFORE
        for option in rule.options:
            front, back = (word, option) if before else (option, word)
            shapes = (front, front.removesuffix("e"), front.removesuffix("en"))
            links = ("", *self._lexicon.tables.affixes.links)
            compounds = [shape + link + back for shape in shapes for link in links]
            if word != option and (word.endswith(option) if before else word.startswith(option)):
                compounds.append(word)
            for compound in filter(self._is_compound, compounds):
                return Check(True, LetterRule(Test.JOINED, (compound.capitalize(),)))
        return Check(None)

    def _is_compound(self, word: str) -> bool:
        return any(len(form.entry.pieces) > 1 for form in self._lexicon.forms(key(word)))


def _may_be_of(test: Test, parse: Parse) -> bool:
    """Participles serve as adjectives, infinitives as nouns, and any rare word may be a name."""
    if not parse.classes or parse.classes == entry.ATTESTED:
        return test is not Test.NAME or len(parse.parts) == 1
    if test is Test.NAME:
        return entry.COMMON.isdisjoint(parse.classes) or parse.parts[-1].rare
    if test is Test.ADJECTIVE:
        return entry.ADJECTIVE in parse.classes or (entry.VERB in parse.classes and not parse.base)
    return test is Test.NOUN and entry.VERB in parse.classes and parse.base


def _pieces(test: Test, letters: str) -> list[str]:
    starts = [0] if test is Test.HIDES_AT_START else range(len(letters))
    return [
        letters[start:end]
        for start in starts
        for end in range(start + 2, min(start + _LONGEST_HIDDEN, len(letters)) + 1)
        if test is not Test.HIDES_AT_END or end == len(letters)
    ]


def _count(rule: LetterRule, least: int, most: int) -> Check:
    """The true count lies between the two."""
    fits = {
        rule.least <= n and (rule.most is None or n <= rule.most) for n in range(least, most + 1)
    }
    return Check(fits.pop() if len(fits) == 1 else None, LetterRule(rule.test, (), least, most))


def _vowels(rule: LetterRule, spelled: Spelled) -> Check:
    letters = spelled.letters
    written = sum(letter in VOWELS for letter in letters)
    return _count(rule, len(_ONE_SOUND.findall(letters)), written + letters.count("y"))


def _one_vowel(rule: LetterRule, spelled: Spelled) -> Check:
    counted = _vowels(rule._replace(test=Test.VOWELS, most=1), spelled)
    repeated = counted.holds is False and _only_vowel(rule, spelled).holds is not False
    return Check(None) if repeated else counted


def _only_vowel(rule: LetterRule, spelled: Spelled) -> Check:
    vowels = list(dict.fromkeys(letter for letter in spelled.letters if letter in VOWELS))
    others = [vowel for vowel in vowels if vowel not in (rule.options or vowels[:1])]
    if others:
        return Check(False, LetterRule(Test.CONTAINS, (others[0],)))
    return Check(None if "y" in spelled.letters else bool(vowels))


def _palindrome(rule: LetterRule, spelled: Spelled) -> Check:
    letters = spelled.letters
    if letters == letters[::-1]:
        return Check(len(letters) > 1 or None)
    return Check(False, LetterRule(Test.BACKWARDS, (letters[::-1],)))
