"""How one word relates to another."""

from collections.abc import Callable, Iterator
from os.path import commonprefix
from typing import TypeVar

from hasteworte.german.answer import Word
from hasteworte.german.lexicon import entry
from hasteworte.german.parts import Kind, Part, Parts
from hasteworte.german.spelling import without_umlauts
from hasteworte.german.words import Parse
from hasteworte.striking.finding import Finding, Link, Rule, Side

_NO_ACCIDENT = 7  # letters
_FAR_RELATIVES = 4  # derivation steps between two words

Found = TypeVar("Found", Link, Finding)
Linker = Callable[[Word, Word, bool], Link | None]


def _pairs(read: Word, written: Word, typos: bool) -> Iterator[tuple[Parse, Parse]]:
    if not read.traces.isdisjoint(written.traces):
        for first in read.parses:
            for second in written.parses:
                if _may_meet(first, second, typos):
                    yield first, second


def _may_meet(first: Parse, second: Parse, typos: bool) -> bool:
    if not (first.typo or second.typo):
        return True
    return typos and not (first.ambiguous or second.ambiguous)


def _usual_pairs(read: Word, written: Word, typos: bool) -> list[tuple[Parse, Parse]]:
    if read.key.isdecimal() and written.key.isdecimal():
        return []  # 30 does not hold 3
    usual = [pair for pair in _pairs(read, written, typos) if not (pair[0].minor or pair[1].minor)]
    return [] if any(_part_by_umlaut(a.parts[-1], b.parts[-1]) for a, b in usual) else usual


def best(found: Iterator[Found]) -> Found | None:
    """By the earliest rule, and then the surest."""
    return min(found, key=lambda each: (each.rule, each.disputable), default=None)


def same_word(read: Word, written: Word, typos: bool) -> Link | None:
    """The same word, perhaps inflected, abbreviated or misspelt."""
    return best(
        Link(
            _kind_of_sameness(read, first, written, second),
            Side(read, first, first.parts),
            Side(written, second, second.parts),
            read.key != written.key and any(r.minor or r.unsure for r in (first, second)),
        )
        for first, second in _pairs(read, written, typos)
        if _same_lemma(first, second) and not (first.minor and second.minor and not first.unknown)
    )


def _same_lemma(first: Parse, second: Parse) -> bool:
    if first.lemma == second.lemma or _sound_the_same(first, second):
        return True
    # Schweinebraten and Schweinsbraten, Uniklinik and Universitätsklinik.
    return len(first.parts) == len(second.parts) > 1 and all(
        a.line[-1] == b.line[-1] and a.stem == b.stem
        for a, b in zip(first.parts, second.parts, strict=True)
    )


def _sound_the_same(first: Parse, second: Parse) -> bool:
    """Karl and Carl, but not two ordinary words that are surnames too: Wal and Wahl."""
    if not first.spoken or first.spoken != second.spoken:
        return False
    shared = set(first.classes) & set(second.classes)
    return bool(shared & {entry.FIRST_NAME, entry.SURNAME}) and not shared & entry.COMMON


def _kind_of_sameness(read: Word, first: Parse, written: Word, second: Parse) -> Rule:
    if read.key == written.key:
        return Rule.SAME_WORD
    if first.typo or second.typo:
        return Rule.TYPO
    digits = any(letter.isdecimal() for letter in read.key + written.key)
    shortened = [part.short for part in first.parts] != [part.short for part in second.parts]
    if first.abbreviation or second.abbreviation or (shortened and not digits):
        return Rule.ABBREVIATION
    return Rule.SAME_WORD if first.base and second.base else Rule.INFLECTION


def same_stem(read: Word, written: Word, typos: bool) -> Link | None:
    return best(
        Link(
            Rule.SAME_STEM,
            Side(read, first, _without_prefixes(first.parts)),
            Side(written, second, _without_prefixes(second.parts)),
            disputable or first.unsure or second.unsure,
        )
        for first, second in _usual_pairs(read, written, typos)
        if (disputable := _same_stems(first.parts, second.parts)) is not None
        and not any(_rests_on_two_guesses(each, each.parts) for each in (first, second))
    )


def _without_prefixes(parts: Parts) -> Parts:
    return tuple(part for part in parts if part.kind is not Kind.PREFIX)


def _same_stems(first: Parts, second: Parts) -> bool | None:
    """None if they differ; otherwise whether that is disputable."""
    if len(first) > len(second):
        first, second = second, first
    extra = len(second) - len(first)
    a, b = first[-1], second[-1]
    if a.stem != b.stem or a.kind is not Kind.WORD or b.kind is not Kind.WORD:
        return None
    if any(part.kind is not Kind.PREFIX for part in second[:extra]):
        return None
    fronts = zip(first[:-1], second[extra:-1], strict=True)
    if any(x.kind is not y.kind or set(x.selves).isdisjoint(y.selves) for x, y in fronts):
        return None
    if extra:
        # Käufer and Verkäufer, but not Fahrer and Verfahren.
        held = _holds(b, a)
        return None if held is None else held or b.doubtful
    steps = [step for step in (_holds(b, a), _holds(a, b)) if step is not None]
    if steps:
        return all(steps)
    shared = len(commonprefix([a.line, b.line]))
    if max(a.loose, b.loose) >= shared:
        return None  # Fliege may come from fliegen, but is no kin of Flieger
    return len(a.line) + len(b.line) - 2 * shared >= _FAR_RELATIVES


def _part_by_umlaut(first: Part, second: Part) -> bool:
    """Two branches of a family that only an umlaut tells apart are two words: zahlen, zählen."""
    steps = next(((a, b) for a, b in zip(first.line, second.line, strict=False) if a != b), None)
    if steps is None or first.stem != second.stem:
        return False
    return steps[0].endswith("n") and without_umlauts(steps[0]) == without_umlauts(steps[1])


def _holds(part: Part, word: Part) -> bool | None:
    """Whether a part is the word or derived from it: None if not, True if that is disputable."""
    if part.kind is not word.kind:
        return None
    for name in reversed(word.selves):
        # The -sand of Versand is no Sand; a longer step does not spell another word by chance.
        if name in part.line and (part.stem == word.stem or len(name) >= _NO_ACCIDENT):
            return part.loose > len(part.line) - 1 - part.line[::-1].index(name)
    return None


def contains(read: Word, written: Word, typos: bool) -> Link | None:
    return best(
        Link(
            Rule.CONTAINS,
            Side(read, first, first.parts),
            Side(written, second, run),
            disputable or first.unsure or second.unsure,
        )
        for first, second in _usual_pairs(read, written, typos)
        if any(part.kind is Kind.WORD for part in first.parts)
        for run, disputable in _runs(first.parts, second.parts)
        # Montage may be Mondays, and Montag may hold Tag, but that is a guess upon a guess.
        if not (disputable and _has_own_lemma_beside(written, second))
        and not _rests_on_two_guesses(second, run)
    )


def _rests_on_two_guesses(parse: Parse, parts: Parts) -> bool:
    return parse.unsure and any(part.doubtful for part in parts)


def _has_own_lemma_beside(word: Word, form: Parse) -> bool:
    nouns = (each for each in word.parses if each.base and entry.NOUN in each.classes)
    return not form.base and any(each.parts[-1].stem != form.parts[-1].stem for each in nouns)


def _runs(inner: Parts, outer: Parts) -> Iterator[tuple[Parts, bool]]:
    for start in range(len(outer) - len(inner) + 1):
        end = start + len(inner)
        if _holds(outer[start], inner[0]) is None or _cuts(outer, start) or _cuts(outer, end):
            continue
        run = outer[start:end]
        steps = [_holds(part, word) for part, word in zip(run, inner, strict=True)]
        if None not in steps:
            doubted = any(a.doubtful > b.doubtful for a, b in zip(run, inner, strict=True))
            # The Weiß of Eiweiß is doubtful, and so makes no Weißbrot with what follows.
            if not (doubted and run[0].doubtful and start and len(run) > 1):
                yield run, any(steps) or doubted


def _cuts(parts: Parts, place: int) -> bool:
    """Whether this place lies inside an abbreviation: Lkw holds no Wagen."""
    if not 0 < place < len(parts):
        return False
    before, after = parts[place - 1], parts[place]
    return before.short and after.short and after.start < before.end


def shared_parts(read: Word, written: Word, typos: bool) -> Iterator[Link]:
    for first, second in _usual_pairs(read, written, typos):
        theirs = {part.stem: part for part in _visible(second.parts)}
        for part in _visible(first.parts):
            other = theirs.get(part.stem)
            if other and not (
                _rests_on_two_guesses(first, (part,)) or _rests_on_two_guesses(second, (other,))
            ):
                sides = Side(read, first, (part,)), Side(written, second, (other,))
                doubted = part.doubtful or other.doubtful or first.unsure or second.unsure
                yield Link(Rule.SHARED_PART, *sides, doubted or part.loose != other.loose)


def _visible(parts: Parts) -> Iterator[Part]:
    for place, part in enumerate(parts):
        if part.kind is Kind.WORD and not _cuts(parts, place) and not _cuts(parts, place + 1):
            yield part
