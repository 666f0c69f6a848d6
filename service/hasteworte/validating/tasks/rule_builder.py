"""Makes letter rules of the units that a pattern matched, if they really speak of letters."""

from typing import NamedTuple

from hasteworte.validating.deck.deck import AnswerList
from hasteworte.validating.tasks.letter_rules import (
    CONSONANTS,
    UMLAUTS,
    VOWELS,
    WORD_CLASSES,
    LetterRule,
    Test,
)
from hasteworte.validating.tasks.units import Unit

# These wordings are about letters whatever follows; the others need letters that look it.
_PLAIN = ("begins", "ends", "rhymes")
_SHORT_SUFFIX, _SYLLABLE = 4, 6  # letters


class Scene(NamedTuple):
    """What the whole text says about how its parts are meant."""

    about_words: bool
    handicap: bool
    last: Unit
    categories: dict[Unit, AnswerList]  # the units that name one whose members a word may hide


def build_rules(name: str, span: list[Unit], scene: Scene) -> list[LetterRule]:
    rules = _word_play(name, span, scene) or _about_letters(name, span, scene)
    if not any(unit.is_("not", "ohne") for unit in span):
        return rules
    return [rule._replace(negated=True) for rule in rules]


def _word_play(name: str, span: list[Unit], scene: Scene) -> list[LetterRule]:
    match name:
        case "same_ends" | "compound" | "palindrome" | "one_vowel":
            return [LetterRule(Test(name))]
        case "length" | "syllables" | "vowels":
            least, most = _bounds(span, exact=True)
            gap = most and most > least + 1 and sum(bool(unit.number) for unit in span) > 1
            if not (gap and any(unit.is_("or") for unit in span)):  # "vier oder sechs" is no range
                return [LetterRule(Test(name), (), least, most)]
        case "class":
            return [LetterRule(test) for test in WORD_CLASSES if span[-1].is_(test.value)]
        case "only_vowel":
            vowels = [u.options for u in span if u.options and set(u.options) < set(VOWELS)]
            if vowels or any(unit.is_("equal") for unit in span):
                return [LetterRule(Test.ONLY_VOWEL, vowels[0] if vowels else ())]
        case "hides" | "hides_at_start" | "hides_at_end":
            named = next(unit for unit in span if unit in scene.categories)
            # "Wörter mit Tier" hold those four letters.
            counted = any(unit.is_("article", "not", "hidden") for unit in span)
            if counted or not named.terms[0].parse.base:
                return [LetterRule(Test(name), category=scene.categories[named])]
        case "goes_before" | "goes_after":
            words = [unit for unit in span if unit.options and not unit.roles]
            bare = scene.about_words and not any(unit.is_("article") for unit in span[:3])
            if len(words) == 1 and (words[0].terms[0].literal or bare):
                return [LetterRule(Test(name), words[0].options)]
    return []


def _about_letters(name: str, span: list[Unit], scene: Scene) -> list[LetterRule]:
    if name == "umlaut":
        return [LetterRule(Test.CONTAINS, UMLAUTS)]
    if name == "double" and (not span[-1].evident or span[-1].is_("vowel", "consonant")):
        return _double(span)
    if name not in (*_PLAIN, "double", "count", "contains", "with", "on", "forbidden"):
        return []
    letters = _letters_in(span)
    if not _are_letters(name, letters, span, scene):
        return []
    if name == "count":
        exact = letters.is_("consonant")
        return [LetterRule(Test.CONTAINS, letters.options, *_bounds(span, exact=exact))]
    test = _test_for(name, letters)
    if test is Test.CONTAINS and not letters.evident and not _are_named(span):
        supposed = LetterRule(test, letters.options, supposed=True)
        is_noun = letters.terms[0].noun or not letters.terms[0].ordinary or letters is scene.last
        return [supposed] if is_noun and not any(unit.is_("ohne", "not") for unit in span) else []
    if letters.all_of and test is Test.CONTAINS:
        return [LetterRule(test, (option,)) for option in letters.options]
    return [LetterRule(test, letters.options)]


def _are_named(span: list[Unit]) -> bool:
    """As in "mit der Silbe ver" and "mit dem Wort Haus"."""
    return any(unit.is_("letter") for unit in span) or any(unit.is_("word") for unit in span[1:])


def _are_letters(name: str, letters: Unit, span: list[Unit], scene: Scene) -> bool:
    term = letters.terms[0]
    if term.literal or len(term.text) == 1 or letters.is_("vowel", "consonant"):
        return True
    named = _are_named(span)
    # "Was mit einem Knall endet" and "Wörter, in denen ein Ding steckt" are about no letters.
    articles = [u for u in span if u.is_("article", "not") and u is not letters]
    thing = any(not letters.evident or not u.is_("one", "not") for u in articles)
    if name == "forbidden":
        return named or letters.evident
    if named or (thing and name != "rhymes"):
        return named
    if name == "on" and not letters.evident:
        # "Wörter auf Platt" are in a language.
        language = term.adjective and (term.shown.istitle() or len(term.key) > _SHORT_SUFFIX)
        return scene.about_words and not language and term.key != "latein"
    # A small word is letters in "die mit über beginnen", but not in "Was kein Ende hat".
    small = bool(term.roles - {"onset"}) and not (scene.about_words and letters is scene.last)
    if any(unit.is_("first", "last") for unit in span) and not letters.evident:
        syllable = len(term.key) <= _SYLLABLE and not term.ordinary
        return not small and (scene.about_words or syllable)
    if small and name not in _PLAIN and not letters.evident:
        return False
    return letters.evident or name in _PLAIN or (scene.about_words and name != "count")


def _letters_in(span: list[Unit]) -> Unit:
    """The unit in the pattern's X: small words around it could be letters too."""
    offers = [unit for unit in span if unit.options]
    small = ("article", "at", "als", "ist", "mal", "namen", "padding", "zu", "position")
    inner = [unit for unit in offers if not unit.is_(*small)]
    return next((u for u in reversed(offers) if u.evident), (inner or offers[1:] or offers)[0])


def _test_for(name: str, letters: Unit) -> Test:
    first = letters.terms[0]
    if name == "on" or (name == "with" and first.literal == "suffix"):
        return Test.ENDS
    if name == "with":
        named = [term for term in letters.terms if term.text in letters.options]
        onsets = bool(named) and all(len(t.text) == 1 or "onset" in t.roles for t in named)
        begins = onsets and not letters.all_of and "ß" not in letters.options
        return Test.BEGINS if begins or first.literal == "prefix" else Test.CONTAINS
    return Test.CONTAINS if name == "forbidden" else Test(name)


def _double(span: list[Unit]) -> list[LetterRule]:
    if any(unit.is_("double vowel", "vowel") for unit in span):
        return [LetterRule(Test.DOUBLE, VOWELS)]
    if any(unit.is_("double consonant", "consonant") for unit in span):
        return [LetterRule(Test.DOUBLE, CONSONANTS)]
    return [LetterRule(Test.DOUBLE)] * any(unit.is_("double letter", "character") for unit in span)


def _bounds(span: list[Unit], *, exact: bool) -> tuple[int, int | None]:
    numbers = [unit.number or 1 for unit in span if unit.number or unit.is_("one")] or [1]
    if len(set(numbers)) > 1:
        return min(numbers), max(numbers)
    number, inclusive = numbers[0], any(unit.is_("or") for unit in span)
    for unit in span:
        if unit.is_("at least", "more"):
            return number + (unit.is_("more") and not inclusive), None
        if unit.is_("at most", "fewer"):
            return 0, number - (unit.is_("fewer") and not inclusive)
    return number, number if exact or any(u.is_("exactly", "only") for u in span) else None
