"""Answers that only look related, and why they are not."""

from collections.abc import Sequence
from itertools import compress, repeat
from operator import contains

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from hasteworte.german.answer import Answer, Outline, Word
from hasteworte.german.outlines import Outlines
from hasteworte.german.parts import Kind
from hasteworte.german.spelling import key, sound
from hasteworte.striking.links import Rule
from hasteworte.striking.phrases import Finding

_MAX_DISTANCE = 2
_TWO_SLIPS_FROM = 8  # letters
_SLIP_FROM = 5
_STEM_FROM = 3
_INNER_STEM_FROM = 4  # a shorter one counts only at either end of a word
_SHORT_WORD = 6
_MANY = 4  # words, from which sifting them all at once pays
_NEARLY = 85  # per cent


def are_strangers(read: Outline, written: Outline) -> bool:
    """A short cut: if true, `relate` finds no rule and nothing to remark."""
    first, second = read.key, written.key
    if not (first and second) or first in second:
        return False
    if abs(len(first) - len(second)) <= _MAX_DISTANCE:
        if OSA.distance(first, second) <= _MAX_DISTANCE:
            return False
    for mark in read.marks:
        if mark in written.marks:
            return False
    if (read.cut_off or written.cut_off) and first[0] == second[0]:
        return False
    if (written.guessed or written.scraps) and _hides(written, read):
        return False
    return not ((read.guessed or read.scraps) and _hides(read, written))


def maybe_related(read: Outline, words: Sequence[str], outlines: Outlines) -> Sequence[int]:
    """The places of all but the stored words that are strangers even without an outline."""
    if len(words) < _MANY or not read.key or read.cut_off or read.guessed or read.scraps:
        return range(len(words))
    own, keys = read.key, outlines.keys_apart_from(read.marks, words)
    places = {place for place, each in enumerate(keys) if not each or own in each}
    return sorted(places.union(_near(own, keys)))


def lookalikes(answer: Outline, others: Sequence[Outline], keys: Sequence[str]) -> list[int]:
    """The places of those that its letters may tie it to, as the read or as the written one."""
    places = range(len(others))
    if answer.cut_off or answer.guessed:
        return list(places)
    found = _near(answer.key, keys)
    found += compress(places, map(contains, keys, repeat(answer.key)))
    found += compress(places, map(contains, repeat(answer.key), keys))
    if scraps := " ".join(answer.scraps):
        found += [place for place in places if others[place].stem in scraps]
    return found


def _near(own: str, keys: Sequence[str]) -> list[int]:
    near = process.extract(own, keys, scorer=OSA.distance, score_cutoff=_MAX_DISTANCE, limit=None)
    return [place for _, _, place in near]


def resemblance(read: Answer, written: Answer, typos: bool) -> Finding:
    """What is left to say of two answers that share no part."""
    if not read.key or not written.key:
        return Finding(Rule.UNRELATED, reason="blank")
    if abbreviation := cut_short(read, written):
        return abbreviation
    if _may_hold(written, read) or _may_hold(read, written):
        return Finding(Rule.UNRELATED, disputable=True, reason="faded")
    if _may_stand_for(read, written) or _may_stand_for(written, read):
        return Finding(Rule.UNRELATED, disputable=True, reason="resembles")
    shorter = min(len(read.key), len(written.key))
    distance = OSA.distance(read.key, written.key, score_cutoff=_MAX_DISTANCE)
    if distance <= 1 + (shorter >= _TWO_SLIPS_FROM) and shorter > 2:
        return _neighbours(read, written, distance, typos)
    if _hides(written, read) or _hides(read, written):
        return Finding(Rule.UNRELATED, disputable=True, reason="faded")
    if read.key in written.key:
        where = "ends" if written.key.endswith(read.key) else "holds"
        where = "begins" if written.key.startswith(read.key) else where
        if written.unknown and len(read.key) > 3:
            return Finding(Rule.UNRELATED, disputable=True, reason="resembles")
        is_word = any(_is_content(word) for word in read.words)
        return Finding(Rule.UNRELATED, reason=where if is_word else "fragment")
    return Finding(Rule.UNRELATED)


def _hides(outer: Outline, inner: Outline) -> bool:
    """Whether the letters are there, in a word that the lexicon knows little or nothing about."""
    if len(inner.stem) < _STEM_FROM or len(outer.key) <= len(inner.stem):
        return False
    if outer.guessed and len(inner.stem) > _INNER_STEM_FROM:
        return bool(fuzz.partial_ratio(inner.key, outer.key, score_cutoff=_NEARLY))
    if len(inner.stem) >= _INNER_STEM_FROM:
        return any(inner.stem in scrap for scrap in outer.scraps)
    return any(
        len(scrap) > _SHORT_WORD and (scrap.startswith(inner.stem) or scrap.endswith(inner.stem))
        for scrap in outer.scraps
    )


def cut_short(read: Answer, written: Answer) -> Finding | None:
    """Players make up abbreviations as they write: Reißverschl., Schmetterl."""
    found = _is_cut_short(read, written) or _is_cut_short(written, read)
    return Finding(Rule.ABBREVIATION, disputable=True) if found else None


def _is_cut_short(short: Answer, long: Answer) -> bool:
    if len(short.words) != 1 or len(long.words) != 1 or not short.cut_off:
        return False
    return len(long.key) > len(short.key) + 1 and long.key.startswith(short.key)


def _may_stand_for(short: Answer, long: Answer) -> bool:
    """An abbreviation that no table has may have left out any letters but the first: Schmtlg."""
    if not short.cut_off or short.key[0] != long.key[0] or len(long.key) <= len(short.key):
        return False
    letters = iter(long.key)
    return all(letter in letters for letter in short.key)


def _neighbours(read: Answer, written: Answer, distance: int, typos: bool) -> Finding:
    unknown = read.unknown + written.unknown
    if not unknown:
        # Wal and Wahl are two words; a new compound might still be a slip of the pen.
        close = len(read.key) > _SHORT_WORD or sound(read.key) == sound(written.key)
        guessed = read.guessed or written.guessed or (close and bool(read.scraps or written.scraps))
        return Finding(Rule.UNRELATED, disputable=guessed, reason="neighbours")
    close = distance == 1 or sound(read.key) == sound(written.key)
    if typos and close and unknown == 1 and min(len(read.key), len(written.key)) >= _SLIP_FROM:
        if read.key.isalpha() and written.key.isalpha():
            return Finding(Rule.TYPO, disputable=True)
    return Finding(Rule.UNRELATED, disputable=True, reason="resembles")


def _may_hold(outer: Answer, inner: Answer) -> bool:
    if len(inner.words) != 1 or outer.traces.isdisjoint(inner.traces):
        return False
    names = {
        name for r in inner.words[0].parses for name in r.parts[-1].selves if len(r.parts) == 1
    }
    return any(
        key(lemma) in names for word in outer.words for r in word.parses for lemma in r.maybe
    )


def _is_content(word: Word) -> bool:
    return len(word.key) > 1 and any(
        part.kind is Kind.WORD for parse in word.parses for part in parse.parts
    )
