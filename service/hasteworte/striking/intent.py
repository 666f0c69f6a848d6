"""Short forms and misspellings that no lexicon has, and that only the other answer reveals."""

from collections.abc import Mapping
from itertools import product
from math import inf

from rapidfuzz import process
from rapidfuzz.distance import OSA

from hasteworte.german import mistakes, weights
from hasteworte.german.analyser import Analyser
from hasteworte.german.answer import Answer, Word
from hasteworte.german.lexicon import entry
from hasteworte.german.parts import Kind
from hasteworte.german.slips import are_near, slip_cost
from hasteworte.german.spelling import key
from hasteworte.german.words import Parse
from hasteworte.striking import links
from hasteworte.striking.finding import Finding, Link, Rule, Side
from hasteworte.striking.phrases import from_links, pair_up

_NAMES = frozenset(entry.FIRST_NAME + entry.SURNAME + entry.PLACE + entry.BRAND)
_NEAREST_ENTRIES = 8
_LONG = 9  # letters


def is_cut_short(short: Answer, long: Answer) -> bool:
    """Players make up abbreviations as they write: Reißverschl., Schmetterl."""
    if not short.cut_off or len(short.words) != 1 or len(long.words) != 1:
        return False
    return len(long.key) > len(short.key) + 1 and long.key.startswith(short.key)


def is_initialled(short: Answer, long: Answer) -> bool:
    """Some words of a phrase are cut short with a dot: Frankfurt a. M., Karl d. Gr."""
    if not 1 < len(short.typed) == len(long.typed) or short.key == long.key:
        return False
    pairs = list(zip(short.typed, long.typed, strict=True))
    return any(a.key == b.key and len(a.key) > 3 for a, b in pairs) and all(
        a.key == b.key or (_is_cut_off(a) and b.key.startswith(a.key)) for a, b in pairs
    )


def _is_cut_off(word: Word) -> bool:
    everyday = len(word.key) > 2 and any(each.everyday for each in word.parses)
    return word.dotted and not word.numeral and not everyday


def misspelling(read: Answer, written: Answer) -> Finding | None:
    """Whether one is a misspelling of the other, word for word."""
    if are_near(read.key, written.key):
        for first, second in product(read.phrasings, written.phrasings):
            if found := pair_up(first.words, second.words, True, links.same_word, _misspelt):
                return from_links(Rule.TYPO, found)
    return None


def meant_entry(analyser: Analyser, written: Answer, entries: Mapping[str, str]) -> str | None:
    """The entry of a list (its key → its text) that an answer is a misspelling of, if just one.

    An entry is evidence of what was meant, as a read word is. It is never itself the misspelling.
    """
    if not written.leeway:
        return None
    costs = {}
    for near, _, _ in process.extract(
        written.key, entries.keys(), scorer=OSA.distance, limit=_NEAREST_ENTRIES
    ):
        if are_near(written.key, near):
            listed = analyser.analyse(entries[near])
            if cost := _answer_cost(written, listed):
                costs[entries[near]] = cost
    least = min(costs.values(), default=inf)
    rivals = [text for text, cost in costs.items() if cost < least + weights.RIVAL_ENTRY]
    return rivals[0] if len(rivals) == 1 else None


def _answer_cost(wrong: Answer, right: Answer) -> float:
    costs = (
        sum(
            _cost(a, b, listed=True)
            for a, b in zip(x.words, y.words, strict=True)
            if a.key != b.key
        )
        for x, y in product(wrong.phrasings, right.phrasings)
        if len(x.words) == len(y.words)
    )
    return min(costs, default=inf)


def _misspelt(read: Word, written: Word, typos: bool) -> Link | None:
    forth, back = _cost(written, read), _cost(read, written)
    if min(forth, back) == inf:
        return None
    swap = (back, -read.leeway) < (forth, -written.leeway) if max(forth, back) < inf else back < inf
    wrong, right, cost = (read, written, back) if swap else (written, read, forth)
    meant = next((each for each in right.parses if each.spelling == right.key), right.parses[0])
    # A table would argue if the spelling could be a word too, or if little of the word is left.
    word_too = not wrong.parses[0].typo and (wrong.parses[0].classes or wrong.parses[0].plain)
    far = cost > weights.FAR_SLIP and len(right.key) < _LONG
    disputable = bool(word_too) or right.unknown or far
    sides = Side(wrong, meant._replace(typo=True), meant.parts), Side(right, meant, meant.parts)
    link = Link(Rule.TYPO, *sides, disputable)
    return link if swap else link.reversed()


def _cost(wrong: Word, right: Word, *, listed: bool = False) -> float:
    """What it costs to take one word for the other. Infinite if another reading is likelier."""
    if not wrong.leeway or wrong.key == right.key or not (wrong.key + right.key).isalpha():
        return inf
    most, own = _leeway_towards(wrong, right, listed), wrong.parses[0]
    cost = slip_cost(wrong.key, right.key, most, by_ear=bool(_classes(wrong)))
    if own.typo and most == own.doubt.leeway and _frequency(right) >= own.zipf:
        cost = min(cost, slip_cost(wrong.key, right.key, most + weights.LEEWAY_BY_EAR, by_ear=True))
    if own.doubt.standing < inf:
        name = not own.typo and (own.lemma.isupper() or not _NAMES.isdisjoint(own.classes))
        gap = _frequency(right) - own.doubt.standing
        cost = min(cost, slip_cost(wrong.key, right.key, gap, by_ear=name))
    lemmas = {key(each.lemma) for each in right.parses if not (each.typo or each.base)}
    for lemma in lemmas - {wrong.key}:
        other_form = slip_cost(wrong.key, lemma, min(most, mistakes.SAME_SOUND))
        cost = min(cost, other_form + weights.MEANT_INFLECTED)
    return cost


def _leeway_towards(wrong: Word, right: Word, listed: bool) -> float:
    own, other, leeway = _classes(wrong), _classes(right), wrong.parses[0].doubt.leeway
    name = bool(other) and other.isdisjoint(entry.COMMON)
    if own and not listed and right.parses[0].doubt.leeway >= leeway:
        return 0  # the other is no likelier
    if right.parses[0].lemma.isupper():
        return 0  # an initialism is spelled out letter by letter
    if name and own & _NAMES and other & _NAMES and own.isdisjoint(entry.COMMON):
        return 0  # two real names
    limits = (
        (name and entry.FIRST_NAME in other, weights.LEEWAY_TO_FIRST_NAME),
        (name and len(right.key) < _LONG, weights.LEEWAY_TO_NAME),
        (right.unknown and not listed, weights.LEEWAY_TO_UNKNOWN),
        (_swaps_a_part(wrong.parses[0], right.parses[0]), weights.LEEWAY_OF_COMPOUND),
    )
    return min([leeway, *(limit for applies, limit in limits if applies)])


def _frequency(word: Word) -> float:
    """The zipf of an ordinary word as it is spelled; none for any other."""
    usual = word.parses[0]
    if word.leeway or not usual.common:
        return 0
    return min(usual.zipf, weights.FREQUENT_ZIPF) - weights.MEANT_INFLECTED * (not usual.base)


def _classes(word: Word) -> set[str]:
    """Of the word as it is spelled; none if no dictionary has it."""
    return {each for parse in word.parses if not parse.typo for each in parse.classes}


def _swaps_a_part(coined: Parse, other: Parse) -> bool:
    """Osterhose and Osterhase differ as Hose and Hase do."""
    if not coined.plain or len(coined.parts) != len(other.parts):
        return False
    if any(part.kind is not Kind.WORD for part in coined.parts):
        return False
    if len(other.parts) == 1 and len(other.parts[0].line) == 1:
        return False  # a whole word has no part to swap
    return sum(a.stem != b.stem for a, b in zip(coined.parts, other.parts, strict=True)) == 1
