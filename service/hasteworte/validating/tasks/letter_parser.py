"""Finds the letter rules among a task's terms, with spaCy's Matcher."""

from collections.abc import Iterator, Sequence
from string import ascii_lowercase
from typing import TYPE_CHECKING, Any, NamedTuple

from hasteworte.german.tokens import Tokeniser
from hasteworte.validating.tasks.letter_patterns import PATTERNS
from hasteworte.validating.tasks.letter_rules import CONSONANTS, UMLAUTS, VOWELS, LetterRule, Test
from hasteworte.validating.tasks.terms import Term

if TYPE_CHECKING:
    from spacy.matcher import Matcher

# Terms in these roles build a rule, and are never its letters unless quoted.
_STRUCTURE = frozenset(
    {"letter", "begin", "end", "first", "last", "contain", "rhyme", "double", "double letter",
     "double vowel", "double consonant", "umlaut", "equal", "not", "or", "word", "with",
     "compound", "consonant", "exactly", "at least", "at most", "in a row"}
)  # fmt: skip
_NEVER_LETTERS = frozenset(
    {"ohne", "und", "die", "der", "das", "den", "dem", "denen", "einem", "einen", "sich", "darf",
     "muss", "ist", "steht"}
)  # fmt: skip
# These wordings are about letters whatever follows; the others need letters that look it.
_PLAIN = ("begins", "ends", "rhymes")
_SHORT = 3
_SOUND_CLASSES = {"vowel": VOWELS, "consonant": CONSONANTS}


class _Unit(NamedTuple):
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
    def key(self) -> str:
        return "" if len(self.terms) > 1 or self.terms[0].literal else self.terms[0].key


class Parsed(NamedTuple):
    rules: tuple[LetterRule, ...]
    rest: list[Term]


class LetterParser:
    def __init__(self, tokeniser: Tokeniser) -> None:
        self._tokeniser = tokeniser
        self._matcher = _build_matcher(tokeniser)

    def parse(self, terms: Sequence[Term]) -> Parsed:
        # Under "Wörter …", any word can stand for its letters.
        about_words = any("word" in term.roles and term.key[0] == "w" for term in terms[:3])
        units = list(_units(terms))
        if not about_words and not any(u.evident or u.roles & _STRUCTURE - {"with"} for u in units):
            return Parsed((), list(terms))
        found: dict[int, tuple[int, list[LetterRule]]] = {}
        taken: set[int] = set()
        for name, start, end in self._matches(units):
            span = units[start:end]
            if taken.isdisjoint(range(start, end)) and (rules := _rules(name, span, about_words)):
                if name != "forbidden" or any(unit.is_("not") for unit in units):
                    found[start] = end, rules
                    taken.update(range(start, end))
        parsed = _with_negations(units, found, taken)
        # Letters that no rule took may change what the others mean.
        stray = any(len(term.text) == 1 and term.text.isalpha() for term in parsed.rest)
        return Parsed((), list(terms)) if stray else parsed

    def _matches(self, units: list[_Unit]) -> list[tuple[str, int, int]]:
        matcher = self._matcher
        with self._tokeniser.document("x " * len(units)) as doc:
            for token, unit in zip(doc, units, strict=True):
                # A token has one tag, so it lists every slot that the unit fills.
                names = {role.replace(" ", "_") for role in unit.roles} | {unit.key}
                names |= {"X"} if unit.options else set()
                names |= {"N"} if unit.key and unit.terms[0].number else set()
                token.tag_ = f" {' '.join(sorted(names))} "
            matches = matcher(doc)
        # The catch-alls at the table's end give way to every other pattern.
        ranked = sorted(matches, key=lambda m: (m[0] > len(PATTERNS) - 3, m[1] - m[2], m[0], m[1]))
        return [(PATTERNS[number - 1][0], start, end) for number, start, end in ranked]


def _build_matcher(tokeniser: Tokeniser) -> "Matcher":
    from spacy.matcher import Matcher

    matcher = Matcher(tokeniser.spacy.vocab, validate=False)
    for number, (_, pattern) in enumerate(PATTERNS):
        matcher.add(number + 1, [[_slot(slot) for slot in pattern.split()]])
    return matcher


def _slot(slot: str) -> dict[str, Any]:
    pattern: dict[str, Any] = {"TAG": {"REGEX": f" (?:{slot.rstrip('?*')}) "}}
    return pattern | {"OP": slot[-1]} if slot[-1] in "?*" else pattern


def _may_be_letters(term: Term) -> bool:
    plain = term.roles.isdisjoint(_STRUCTURE) and term.key not in _NEVER_LETTERS and not term.number
    return term.text.isalpha() and (bool(term.literal) or plain)


def _is_evident(term: Term) -> bool:
    no_word = not term.parse.everyday and term.roles <= {"onset"} and len(term.text) <= _SHORT
    return bool(term.literal) or len(term.text) == 1 or no_word or "onset" in term.roles


def _units(terms: Sequence[Term]) -> Iterator[_Unit]:
    place = 0
    while place < len(terms):
        if span := _range(terms[place : place + 4]):
            yield span
            place += len(span.terms)
            continue
        if sounds := _SOUND_CLASSES.get(
            min(terms[place].roles & {"vowel", "consonant"}, default="")
        ):
            yield _Unit((terms[place],), sounds, evident=True)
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
        yield _Unit(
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


def _range(terms: Sequence[Term]) -> _Unit | None:
    """von A bis K"""
    inner = terms[1:] if terms and terms[0].key == "von" else terms[:3]
    if len(inner) == 3 and inner[1].key == "bis" and len(inner[0].key) == len(inner[2].key) == 1:
        options = tuple(c for c in ascii_lowercase if inner[0].key <= c <= inner[2].key)
        umlauts = tuple(u for u, base in zip(UMLAUTS, "aou", strict=True) if base in options)
        if options:
            return _Unit(tuple(terms[: 3 + (terms[0].key == "von")]), options + umlauts, True)
    return None


def _rules(name: str, span: list[_Unit], about_words: bool) -> list[LetterRule]:
    rules = _positive_rules(name, span, about_words)
    if not any(unit.is_("not", "ohne") for unit in span):
        return rules
    return [rule._replace(negated=True) for rule in rules]


def _positive_rules(name: str, span: list[_Unit], about_words: bool) -> list[LetterRule]:
    match name:
        case "same_ends" | "compound":
            return [LetterRule(Test(name))]
        case "umlaut":
            return [LetterRule(Test.CONTAINS, UMLAUTS)]
        case "length":
            return [LetterRule(Test.LENGTH, (), *_bounds(span, exact=True))]
        case "double" if not span[-1].evident or span[-1].is_("vowel", "consonant"):
            return _double(span)
    letters = _letters_in(span)
    # "Was mit einem Knall endet" is about no letters.
    plain = name in _PLAIN and not any(u.is_("article") and u is not letters for u in span)
    named = any(unit.is_("letter", "first", "last") for unit in span)
    if not (
        letters.evident or plain or named or (about_words and name not in ("count", "forbidden"))
    ):
        return []
    if name == "count":
        return [LetterRule(Test.CONTAINS, letters.options, *_bounds(span, exact=False))]
    test = _test_for(name, letters)
    if letters.all_of and test is Test.CONTAINS:
        return [LetterRule(test, (option,)) for option in letters.options]
    return [LetterRule(test, letters.options)]


def _letters_in(span: list[_Unit]) -> _Unit:
    """The unit in the pattern's X: small words around it could be letters too."""
    offers = [unit for unit in span if unit.options]
    inner = [
        u
        for u in offers
        if not u.is_("article", "at", "als", "ist", "mal", "namen", "padding", "zu")
    ]
    inner = [unit for unit in inner if not unit.key.startswith(("erste", "letzte"))]
    return next((u for u in reversed(offers) if u.evident), (inner or offers[1:] or offers)[0])


def _test_for(name: str, letters: _Unit) -> Test:
    first = letters.terms[0]
    if name == "on" or (name == "with" and first.literal == "suffix"):
        return Test.ENDS
    if name == "with":
        onsets = all(
            len(t.text) == 1 or "onset" in t.roles
            for t in letters.terms
            if t.text in letters.options
        )
        begins = onsets and not letters.all_of and "ß" not in letters.options
        return Test.BEGINS if begins or first.literal == "prefix" else Test.CONTAINS
    return Test.CONTAINS if name == "forbidden" else Test(name)


def _double(span: list[_Unit]) -> list[LetterRule]:
    if any(unit.is_("double vowel", "vowel") for unit in span):
        return [LetterRule(Test.DOUBLE, VOWELS)]
    if any(unit.is_("double consonant", "consonant") for unit in span):
        return [LetterRule(Test.DOUBLE, CONSONANTS)]
    return [LetterRule(Test.DOUBLE)] * any(unit.is_("double letter", "letter") for unit in span)


def _bounds(span: list[_Unit], *, exact: bool) -> tuple[int, int | None]:
    numbers = [unit.terms[0].number or 0 for unit in span if unit.terms[0].number]
    if len(numbers) == 2:
        return min(numbers), max(numbers)
    number, inclusive = numbers[0], any(unit.is_("or") for unit in span)
    for unit in span:
        if unit.is_("at least", "more"):
            return number + (unit.is_("more") and not inclusive), None
        if unit.is_("at most", "fewer"):
            return 0, number - (unit.is_("fewer") and not inclusive)
    return number, number if exact or any(unit.is_("exactly") for unit in span) else None


def _with_negations(
    units: list[_Unit], found: dict[int, tuple[int, list[LetterRule]]], taken: set[int]
) -> Parsed:
    """Applies "kein Wort darf …", "nicht mit B" and "… ist verboten" to their rules."""
    rules: list[LetterRule] = []
    starts, previous_end, lasting = sorted(found), 0, False
    for start in starts:
        end, own = found[start]
        before = [i for i in range(previous_end, start) if _negates(units, i, start)]
        after = [i for i in range(end, len(units)) if units[i].is_("not") and start == starts[-1]]
        negations = before + after
        taken.update(negations)
        # "Kein Wort darf … oder …" goes on to the next rule; "nicht …" does not.
        lasting = lasting or any(units[i + 1].is_("word") for i in before if i + 1 < len(units))
        negated = bool(negations) or lasting
        optional = end < len(units) and units[end].is_("koennen", "kann")
        rules += [r._replace(negated=r.negated != negated, optional=optional) for r in own]
        between = [unit for unit in units[previous_end:start] if unit.is_("or")]
        if between and len(rules) > len(own) and not negated:
            if rules[-2].test is not rules[-1].test or len(own) > 1:
                # Either of two different rules is more than a list of rules can say.
                return Parsed((), [term for unit in units for term in unit.terms])
            rules[-2:] = [rules[-1]._replace(options=rules[-2].options + rules[-1].options)]
        taken.update(i for i in range(previous_end, start) if units[i].is_("or") and previous_end)
        previous_end = end
    rest = [term for place, unit in enumerate(units) if place not in taken for term in unit.terms]
    return Parsed(tuple(dict.fromkeys(rules)), rest)


def _negates(units: list[_Unit], place: int, rule_start: int) -> bool:
    """In "nicht deutsche Städte mit B", the nicht is not the rule's."""
    between = units[place + 1 : rule_start]
    return units[place].is_("not") and all(unit.roles for unit in between)
