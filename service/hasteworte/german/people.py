"""Tells a person's name from other phrases."""

from collections.abc import Sequence

from hasteworte.german.answer import Person, Word
from hasteworte.german.lexicon import entry
from hasteworte.german.lexicon.lexicon import Lexicon
from hasteworte.german.tokens import Token

_MAX_WORDS = 6
_EVERYDAY_ZIPF = 3.0
_GERMAN_PARTICLES = ("von", "vom", "zu", "der", "den")


class People:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._small = lexicon.tables.small_words

    def find(self, tokens: Sequence[Token], words: Sequence[Word]) -> Person | None:
        """Reads "Barack Obama", "B. Obama", "Obama, B." and "Dr. Angela Merkel"."""
        if not 2 <= len(words) <= _MAX_WORDS or words[-1].numeral:
            return None
        if self._is_place_or_brand(words):
            return None
        names = [
            (token, word)
            for token, word in zip(tokens, words, strict=True)
            if word.key not in _GERMAN_PARTICLES and self._small.get(word.key) != "name particle"
        ]
        titled = self._small.get(words[0].key) == "name particle"
        while len(names) > 1 and self._small.get(names[0][1].key) == "title":
            titled, names = True, names[1:]
        if len(names) > 1 and _surname_comes_first(names[1:]):
            names = [*names[1:], names[0]]
        if not names:
            return None
        cut = -2 if names[-1][0].hyphen_before and len(names) > 1 else -1
        given, surname = [word for _, word in names[:cut]], [word for _, word in names[cut:]]
        if not self._fit(given, surname[0], titled=titled):
            return None
        return Person(tuple(given), tuple(surname))

    def _fit(self, given: list[Word], surname: Word, *, titled: bool) -> bool:
        if len(surname.key) < 2 or not surname.key.isalpha() or surname.key in self._small:
            return False
        listed = self._has(surname, entry.SURNAME)
        foreign = not self._is_everyday(surname)
        if not given:
            return titled and (listed or (foreign and not self._has(surname, entry.FIRST_NAME)))
        if not listed and self._has(surname, entry.FIRST_NAME):
            return False
        if any(self._is_everyday(word) and not self._has(word, entry.FIRST_NAME) for word in given):
            return False
        first = given[0]
        if _is_initial(first):
            return first.dotted and (listed or foreign)
        if self._has(first, entry.FIRST_NAME):
            noun = any(parse.lemma[0].isupper() for parse in surname.parses)
            return listed or foreign or (noun and not self._is_everyday(first))
        return listed and foreign and first.key.isalpha() and not self._has(first, entry.BRAND)

    def _is_place_or_brand(self, words: Sequence[Word]) -> bool:
        joined = self._lexicon.entries("".join(word.key for word in words))
        return any(entry.PLACE in each.classes or each.common for each in joined)

    def _has(self, word: Word, word_class: str) -> bool:
        return any(word_class in each.classes for each in self._lexicon.entries(word.key))

    def _is_everyday(self, word: Word) -> bool:
        if _is_initial(word):
            return False
        forms = self._lexicon.forms(word.key)
        if not forms:
            return any(len(parse.parts) > 1 and not parse.unknown for parse in word.parses)
        return any(
            not minor and lemma.common and (lemma.zipf >= _EVERYDAY_ZIPF or lemma.pieces)
            for lemma, minor in forms
        )


def _surname_comes_first(rest: list[tuple[Token, Word]]) -> bool:
    """By the names after the first: they follow a comma, or are all initials."""
    token, second = rest[0]
    turned = token.comma_before or all(_is_initial(word) for _, word in rest)
    return turned and (len(second.key) > 1 or token.dotted)


def _is_initial(word: Word) -> bool:
    return len(word.key) == 1 and word.key.isalpha()
