"""A task's terms, grouped into the units that fill the slots of a letter rule's pattern."""

from collections.abc import Iterator, Sequence
from string import ascii_lowercase
from typing import NamedTuple

from hasteworte.validating.tasks.letter_rules import CONSONANTS, UMLAUTS, VOWELS
from hasteworte.validating.tasks.terms import Term

# Terms in these roles build a rule, and are never its letters unless quoted.
STRUCTURE = frozenset(
    {"letter", "begin", "end", "first", "last", "contain", "rhyme", "double", "double letter",
     "double vowel", "double consonant", "umlaut", "equal", "not", "or", "word", "with",
     "compound", "consonant", "exactly", "at least", "at most", "in a row", "syllable",
     "only", "hidden", "palindrome", "forwards", "backwards", "noun", "verb", "adjective", "name",
     "word play"}
)  # fmt: skip
_NEVER_LETTERS = frozenset(
    {"ohne", "und", "die", "der", "das", "den", "dem", "denen", "einem", "einen", "sich", "darf",
     "muss", "ist", "steht"}
)  # fmt: skip
_SHORT = 3
_SOUND_CLASSES = {"vowel": VOWELS, "consonant": CONSONANTS}


class Unit(NamedTuple):
    """A term, or several that are alternatives: „über“ oder „unter“."""

    terms: tuple[Term, ...]
    options: tuple[str, ...] = ()
    evident: bool = False  # its options can only be meant as letters
    all_of: bool = False  # joined by "und"

    @property
    def roles(self) -> frozenset[str]:
        first = self.terms[0]
        return frozenset() if len(self.terms) > 1 or first.literal else first.roles

    def is_(self, *names: str) -> bool:
        return not self.roles.isdisjoint(names) or (bool(self.key) and self.key in names)

    @property
    def number(self) -> int | None:
        return self.terms[0].number if self.key else None

    @property
    def key(self) -> str:
        return "" if len(self.terms) > 1 or self.terms[0].literal else self.terms[0].key


def _may_be_letters(term: Term) -> bool:
    plain = term.roles.isdisjoint(STRUCTURE) and term.key not in _NEVER_LETTERS and not term.number
    return term.text.isalpha() and not term.tied and (bool(term.literal) or plain)


def _is_evident(term: Term) -> bool:
    word = term.ordinary or (len(term.text) == _SHORT and term.shown.isupper())
    no_word = not (word or term.roles) and len(term.text) <= _SHORT
    return bool(term.literal) or len(term.text) == 1 or no_word or "onset" in term.roles


def units_of(terms: Sequence[Term]) -> Iterator[Unit]:
    place = 0
    while place < len(terms):
        if span := _range(terms[place : place + 4]):
            yield span
            place += len(span.terms)
            continue
        if sounds := terms[place].roles.intersection(_SOUND_CLASSES):
            yield Unit((terms[place],), _SOUND_CLASSES[min(sounds)], evident=True)
            place += 1
            continue
        end, options, all_of = place + 1, [terms[place]], False
        opens_list = place > 0 and terms[place - 1].key == "auf"
        while _may_be_letters(terms[place]) and end < len(terms):
            joiner, following = terms[end], terms[min(end + 1, len(terms) - 1)]
            listed = opens_list or (_is_evident(options[-1]) and _is_evident(joiner))
            if joiner.after_comma and listed and _may_be_letters(joiner):
                end, options = end + 1, [*options, joiner]
            elif (
                joiner is not following
                and _may_be_letters(following)
                and _joins(joiner, options[-1], following)
            ):
                end, options, all_of = end + 2, [*options, following], joiner.key == "und"
            else:
                break
        usable = tuple(term.text for term in options if _may_be_letters(term))
        yield Unit(
            tuple(terms[place:end]), usable, bool(usable) and all(map(_is_evident, options)), all_of
        )
        place = end


def _joins(joiner: Term, before: Term, after: Term) -> bool:
    if "or" in joiner.roles:
        return (
            not before.roles & {"begin", "end"}
            and after.key not in ("auf", "mit")
            and not (before.roles & {"more", "fewer"} and after.key in ("mehr", "weniger"))
        )
    return joiner.key == "und" and _is_evident(before) and _is_evident(after)


def _range(terms: Sequence[Term]) -> Unit | None:
    """von A bis K"""
    inner = terms[1:] if terms and terms[0].key == "von" else terms[:3]
    if len(inner) == 3 and inner[1].key == "bis" and len(inner[0].key) == len(inner[2].key) == 1:
        options = tuple(c for c in ascii_lowercase if inner[0].key <= c <= inner[2].key)
        umlauts = tuple(u for u, base in zip(UMLAUTS, "aou", strict=True) if base in options)
        if options:
            return Unit(tuple(terms[: 3 + (terms[0].key == "von")]), options + umlauts, True)
    return None
