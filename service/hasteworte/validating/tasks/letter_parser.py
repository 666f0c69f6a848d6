"""Finds the letter rules among a task's terms, with spaCy's Matcher."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, Any, NamedTuple

from hasteworte.german.tokens import Tokeniser
from hasteworte.validating.deck.deck import AnswerList
from hasteworte.validating.tasks.letter_patterns import PATTERNS
from hasteworte.validating.tasks.letter_rules import WORD_CLASSES, LetterRule, Test
from hasteworte.validating.tasks.rule_builder import Scene, build_rules
from hasteworte.validating.tasks.signature import names_a_kind
from hasteworte.validating.tasks.terms import Term
from hasteworte.validating.tasks.units import STRUCTURE, Unit, units_of

if TYPE_CHECKING:
    from spacy.matcher import Matcher

_CATCH_ALLS = ("with", "on", "forbidden")  # these give way to every other pattern
_NAMING_WORDS = ("word", "noun", "verb", "adjective", "name")


class Parsed(NamedTuple):
    rules: tuple[LetterRule, ...]
    rest: list[Term]
    evident: bool = True  # the rules can only be meant as rules about letters
    bare: bool = False  # "mit B", which usually but not always asks for the first letter


class _Found(NamedTuple):
    end: int
    rules: list[LetterRule]


class LetterParser:
    def __init__(
        self, tokeniser: Tokeniser, category_of: Callable[[Term], AnswerList | None]
    ) -> None:
        self._tokeniser, self._category_of = tokeniser, category_of
        self._matcher = _build_matcher(tokeniser)

    def parse(self, terms: Sequence[Term], *, handicap: bool = False) -> Parsed:
        units = list(units_of(terms))
        # Under "Wörter …", any word can stand for its letters.
        about_words = any(_names_words(term) for term in terms[:4])
        if not about_words and not any(u.evident or u.roles & STRUCTURE - {"with"} for u in units):
            return Parsed((), list(terms))
        scene = Scene(
            about_words, handicap, units[-1], self._categories(units, about_words or handicap)
        )
        found: dict[int, _Found] = {}
        taken: set[int] = set()
        evident, bare = True, False
        for name, start, end in self._matches(units, scene):
            span = units[start:end]
            if not taken.isdisjoint(range(start, end)) or not _may_stand(
                name, units, start, end, scene
            ):
                continue
            if rules := build_rules(name, span, scene):
                found[start] = _Found(end, rules)
                taken.update(range(start, end))
                evident &= _is_evident(name, span, rules[0])
                bare |= name == "with"
        parsed = _with_negations(units, found, taken)
        # Letters that no rule took may change what the others mean.
        stray = any(len(term.text) == 1 and term.text.isalpha() for term in parsed.rest)
        stray |= any(a.key == "nicht" and b.is_("only") for a, b in pairwise(units))
        return Parsed((), list(terms)) if stray else parsed._replace(evident=evident, bare=bare)

    def _categories(self, units: list[Unit], about_words: bool) -> dict[Unit, AnswerList]:
        """Those that a word may hide. In "Filme, in denen ein Tier vorkommt", no word does."""
        pairs = {(a.key, b.key) for a, b in pairwise(units)}
        hidden = any(u.is_("hidden") for u in units) and any(a == "denen" for a, _ in pairs)
        named = not pairs.isdisjoint({("im", "namen"), ("deren", "namen"), ("deren", "name")})
        if not (about_words or hidden or named or units[0].is_("hidden")):
            return {}
        nouns = (u for u in units[1:] if u.key and u.terms[0].noun and not u.roles & STRUCTURE)
        return {unit: each for unit in nouns if (each := self._category_of(unit.terms[0]))}

    def _matches(self, units: list[Unit], scene: Scene) -> list[tuple[str, int, int]]:
        with self._tokeniser.document("x " * len(units)) as doc:
            for token, unit in zip(doc, units, strict=True):
                # A token has one tag, so it lists every slot that the unit fills.
                names = {role.replace(" ", "_") for role in unit.roles} | {unit.key}
                slots = {"X": unit.options, "N": unit.number, "C": unit in scene.categories}
                names.update(slot for slot, fills in slots.items() if fills)
                token.tag_ = f" {' '.join(sorted(names))} "
            matches = [(n, PATTERNS[n - 1][0], start, end) for n, start, end in self._matcher(doc)]
        matches.sort(key=lambda m: (m[1] in _CATCH_ALLS, m[2] - m[3], m[0], m[2]))
        return [(name, start, end) for _, name, start, end in matches]


def _build_matcher(tokeniser: Tokeniser) -> "Matcher":
    from spacy.matcher import Matcher

    matcher = Matcher(tokeniser.spacy.vocab, validate=False)
    for number, (_, pattern) in enumerate(PATTERNS, 1):
        matcher.add(number, [[_slot(slot) for slot in pattern.split()]])
    return matcher


def _slot(slot: str) -> dict[str, Any]:
    pattern: dict[str, Any] = {"TAG": {"REGEX": f" (?:{slot.rstrip('?*')}) "}}
    return pattern | {"OP": slot[-1]} if slot[-1] in "?*" else pattern


def _names_words(term: Term) -> bool:
    """A Begriff is as often a thing."""
    return not term.roles.isdisjoint(_NAMING_WORDS) and "things" not in term.roles


def _is_evident(name: str, span: list[Unit], rule: LetterRule) -> bool:
    """Whether it is a rule about letters even if the rest of the task is not understood."""
    if any(term.literal or len(term.text) == 1 for unit in span for term in unit.terms):
        return True
    if rule.options and not any(
        unit.is_("double vowel", "double consonant", "umlaut") for unit in span
    ):
        return name not in _CATCH_ALLS and any(unit.evident for unit in span)
    return rule.category is None


def _may_stand(name: str, units: list[Unit], start: int, end: int, scene: Scene) -> bool:
    if name in ("with", "on") and not units[end - 1].evident and end < len(units):
        # A word that stands for its letters ends its phrase; not so in "mit langem Schwanz".
        return units[end].terms[0].after_comma or units[end].is_("function", "contain", "or")
    if start and units[start - 1].is_("alle", "allen") and units[start].number:
        return False  # all five vowels are not any five
    if name == "contains" and start and units[start - 1].is_("at") and units[start].is_("article"):
        return False  # "in der Bibel vorkommen"
    if name == "forbidden":
        return (scene.about_words or scene.handicap) and any(unit.is_("not") for unit in units)
    if name != "class":
        return True
    # A class is what is asked for, as in "Namen mit B"; not so in "Tiere mit B im Namen".
    before, after = units[:start], units[start + 1 : start + 2]
    if units[start].is_("name") and after and names_a_kind(after[0].terms[0]):
        return False
    return (scene.handicap and not units[start].is_("name")) or not any(
        (unit.terms[0].noun and not unit.roles and not unit.number) or unit.is_("im", "deren")
        for unit in before
    )


def _with_negations(units: list[Unit], found: dict[int, _Found], taken: set[int]) -> Parsed:
    """Applies "kein Wort darf …", "nicht mit B" and "… ist verboten" to their rules."""
    rules: list[LetterRule] = []
    starts, previous_end, lasting = sorted(found), 0, False
    for start in starts:
        end, own = found[start]
        before = [i for i in range(previous_end, start) if _negates(units, i, start)]
        last = start == starts[-1]
        after = [i for i in range(end, len(units)) if last and _negates_back(units, i, end)]
        negations = before + after
        taken.update(negations)
        # "Kein Wort darf … oder …" goes on to the next rule; "nicht …" does not.
        lasting = lasting or any(units[i + 1].is_("word") for i in before if i + 1 < len(units))
        negated = bool(negations) or lasting
        optional = end < len(units) and units[end].is_("koennen", "kann")
        rules += [_turned(r, negated)._replace(optional=optional) for r in own]
        between = [unit for unit in units[previous_end:start] if unit.is_("or")]
        if between and len(rules) > len(own) and not negated:
            mergeable = rules[-2].options and rules[-2].test is rules[-1].test and len(own) == 1
            if not mergeable or rules[-1].test in WORD_CLASSES:
                # Either of two different rules is more than a list of rules can say.
                return Parsed((), [term for unit in units for term in unit.terms])
            rules[-2:] = [rules[-1]._replace(options=rules[-2].options + rules[-1].options)]
        taken.update(i for i in range(previous_end, start) if units[i].is_("or") and previous_end)
        previous_end = end
    rest = [term for place, unit in enumerate(units) if place not in taken for term in unit.terms]
    return Parsed(tuple(dict.fromkeys(rules)), rest)


def _turned(rule: LetterRule, negated: bool) -> LetterRule:
    """Not more than four letters are at most four."""
    negated ^= rule.negated
    if negated and rule.most is None and rule.test in (Test.LENGTH, Test.SYLLABLES, Test.VOWELS):
        return rule._replace(least=0, most=rule.least - 1, negated=False)
    return rule._replace(negated=negated)


def _negates(units: list[Unit], place: int, rule_start: int) -> bool:
    """In "nicht deutsche Städte mit B", the nicht is not the rule's."""
    between = units[place + 1 : rule_start]
    return units[place].is_("not") and all(unit.roles for unit in between)


def _negates_back(units: list[Unit], place: int, rule_end: int) -> bool:
    """Nor is it in "Tiere mit B, die nicht fliegen"."""
    return units[place].is_("not") and all(
        unit.roles and not unit.terms[0].after_comma for unit in units[rule_end:]
    )
