"""Why two answers that no rule relates may still look related. Nothing here strikes."""

from rapidfuzz import fuzz
from rapidfuzz.distance import OSA

from hasteworte.german.answer import Answer, Word
from hasteworte.german.parts import Kind
from hasteworte.german.spelling import key, sound
from hasteworte.striking.finding import Finding, Rule

_STEM_FROM = 3  # letters
_INNER_STEM_FROM = 4  # a shorter one counts only at either end of a word
_SHORT_WORD = 6
_NEIGHBOURS_FROM = (3, 3, 8)  # letters, for no, one and two edits
_NEARLY = 85  # per cent
_DIFFERENT = Finding(Rule.UNRELATED)


def resemblance(read: Answer, written: Answer, akin: bool) -> Finding:
    if not read.key or not written.key:
        return Finding(Rule.UNRELATED, reason="blank")
    doubtful = read.guesswork or written.guesswork
    if akin and (_may_hold(written, read) or _may_hold(read, written)):
        return Finding(Rule.UNRELATED, disputable=True, reason="faded")
    if doubtful and (_may_stand_for(read, written) or _may_stand_for(written, read)):
        return Finding(Rule.UNRELATED, disputable=True, reason="resembles")
    if _are_neighbours(read, written):
        return _neighbours(read, written)
    if doubtful and (_hides(written, read) or _hides(read, written)):
        return Finding(Rule.UNRELATED, disputable=True, reason="faded")
    return _by_chance(read, written) if read.key in written.key else _DIFFERENT


def _are_neighbours(read: Answer, written: Answer) -> bool:
    edits = OSA.distance(read.key, written.key)
    return edits <= 2 and min(len(read.key), len(written.key)) >= _NEIGHBOURS_FROM[edits]


def _by_chance(read: Answer, written: Answer) -> Finding:
    if written.unknown and len(read.key) > 3:
        return Finding(Rule.UNRELATED, disputable=True, reason="resembles")
    where = "ends" if written.key.endswith(read.key) else "holds"
    where = "begins" if written.key.startswith(read.key) else where
    is_word = any(_is_content(word) for word in read.words)
    return Finding(Rule.UNRELATED, reason=where if is_word else "fragment")


def _hides(outer: Answer, inner: Answer) -> bool:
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


def _may_stand_for(short: Answer, long: Answer) -> bool:
    """An abbreviation that no table has may have left out any letters but the first: Schmtlg."""
    if not short.cut_off or short.key[0] != long.key[0] or len(long.key) <= len(short.key):
        return False
    letters = iter(long.key)
    return all(letter in letters for letter in short.key)


def _neighbours(read: Answer, written: Answer) -> Finding:
    if not (read.unknown or written.unknown):
        # Wal and Wahl are two words; a new compound might still be a slip of the pen.
        close = len(read.key) > _SHORT_WORD or sound(read.key) == sound(written.key)
        guessed = read.guessed or written.guessed or (close and bool(read.scraps or written.scraps))
        return Finding(Rule.UNRELATED, disputable=guessed, reason="neighbours")
    return Finding(Rule.UNRELATED, disputable=True, reason="resembles")


def _may_hold(outer: Answer, inner: Answer) -> bool:
    if len(inner.words) != 1:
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
