"""Short forms and misspellings that no lexicon has, and that only the other answer reveals."""

from rapidfuzz.distance import OSA

from hasteworte.german.answer import Answer
from hasteworte.german.spelling import sound

_SLIP_FROM = 5  # letters
_TWO_SLIPS_FROM = 8


def is_cut_short(short: Answer, long: Answer) -> bool:
    """Players make up abbreviations as they write: Reißverschl., Schmetterl."""
    if not short.cut_off or len(short.words) != 1 or len(long.words) != 1:
        return False
    return len(long.key) > len(short.key) + 1 and long.key.startswith(short.key)


def slips_between(first: Answer, second: Answer) -> int | None:
    """None if they differ by more than a slip of the pen could explain."""
    distance = OSA.distance(first.key, second.key, score_cutoff=2)
    if distance > 2:
        return None
    shorter = min(len(first.key), len(second.key))
    return distance if shorter > 2 and (distance < 2 or shorter >= _TWO_SLIPS_FROM) else None


def is_misspelt(wrong: Answer, right: Answer) -> bool:
    if not wrong.unknown or right.unknown or min(len(wrong.key), len(right.key)) < _SLIP_FROM:
        return False
    slips = slips_between(wrong, right)
    if slips is None or not (wrong.key.isalpha() and right.key.isalpha()):
        return False
    return slips == 1 or sound(wrong.key) == sound(right.key)
