"""How likely it is that someone who means one word writes another: the one model of misspelling.

A misspelling costs the sum of its mistakes, as `mistakes.py` lists them. The speller uses that to
find what an unknown word was meant as, and the typo rule to weigh a word that was read aloud.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from heapq import heappop, heappush
from itertools import permutations
from math import inf
from os.path import commonprefix
from typing import NamedTuple

from rapidfuzz.distance import OSA

from hasteworte.german import mistakes

MAX_LENGTH = 45
# The most that a word of so many letters can be misspelt by, and still be recognised.
_RECOGNISABLE = (0, 0, 1.2, 3.6, 3.9, 4.4, 5.2, 6.0, 6.8, 7.3, 7.7, 8.1, 8.5, 9.0)


class _Mistake(NamedTuple):
    after: str  # the letters before it, in the word that is meant
    meant: str
    typed: str
    cost: float


def _listed() -> Iterator[tuple[str, str, float]]:
    for cost, groups in mistakes.CONFUSED.items():
        for group in groups.split("|"):
            yield from ((meant, typed, cost) for meant, typed in permutations(group.split(), 2))
    for cost, groups in mistakes.HEARD.items():
        for meant, *spellings in map(str.split, groups.split("|")):
            yield from ((meant, typed.strip("0"), cost) for typed in spellings)


def _by_first_difference() -> dict[tuple[str, str], list[_Mistake]]:
    found = defaultdict(list)
    for meant, typed, cost in _listed():
        same = len(commonprefix([meant, typed]))
        mistake = _Mistake(meant[:same], meant[same:], typed[same:], cost)
        found[mistake.meant[:1], mistake.typed[:1]].append(mistake)
    return dict(found)


_LISTED = _by_first_difference()
_IN_NAMES = [(re.compile(written), spoken) for written, spoken in mistakes.IN_NAMES]
_KEYS = {key: (x, y) for y, row in enumerate(mistakes.KEYBOARD) for x, key in enumerate(row)}
_NEXT_KEYS = {
    first + second
    for (first, (x, y)), (second, (other_x, other_y)) in permutations(_KEYS.items(), 2)
    if abs(x - other_x) <= 1 and abs(y - other_y) <= 1 and (x - other_x) * (y - other_y) <= 0
}


def are_near(first: str, second: str) -> bool:
    """False rules out a misspelling, for nearly all pairs and far faster than the search."""
    length = max(len(first), len(second))
    edits = 1 + length // 2
    return length <= MAX_LENGTH and OSA.distance(first, second, score_cutoff=edits) <= edits


def slip_cost(typed: str, meant: str, most: float = inf, *, by_ear: bool = False) -> float:
    """What it costs to write one key for another. Infinite if that is more than `most`, or if it
    must be `by_ear` and takes a mistake that is heard clearly."""
    if not are_near(typed, meant):
        return inf
    most = min(most, _RECOGNISABLE[min(len(meant), len(_RECOGNISABLE) - 1)])
    return _cheapest(f"^{typed}$", f"^{meant}$", most, mistakes.AUDIBLE if by_ear else inf)


@lru_cache(maxsize=5_000)
def _cheapest(typed: str, meant: str, most: float, worst: float) -> float:
    """Walks both words, and where they differ tries each mistake, the cheapest way first."""
    waiting, seen = [(0.0, 0, 0)], set()
    while waiting:
        cost, t, m = heappop(waiting)
        while t < len(typed) and m < len(meant) and typed[t] == meant[m]:
            t, m = t + 1, m + 1
        if (t, m) == (len(typed), len(meant)):
            return cost
        if (t, m) not in seen and t < len(typed) and m < len(meant):
            seen.add((t, m))
            allowed = worst + mistakes.AT_THE_START * (m == 1)
            for extra, wrong, right in _mistakes_at(typed, meant, t, m):
                if extra <= allowed and (total := round(cost + extra, 1)) <= most:
                    heappush(waiting, (total, t + wrong, m + right))
    return inf


def _mistakes_at(typed: str, meant: str, t: int, m: int) -> Iterator[tuple[float, int, int]]:
    """Each one's cost, and how many typed and meant letters it accounts for."""
    wrong, right = typed[t], meant[m]
    start = mistakes.AT_THE_START * (m == 1)
    for letters in ((right, wrong), (right, ""), ("", wrong)):
        for each in _LISTED.get(letters, ()):
            if typed.startswith(each.typed, t) and meant.startswith(each.meant, m):
                if meant.endswith(each.after, 0, m):
                    heard = each.cost > mistakes.SAME_SOUND
                    yield each.cost + start * heard, len(each.typed), len(each.meant)
    if right == meant[m - 1]:
        yield mistakes.DOUBLING, 0, 1
    elif meant[m + 1 :] == "$":
        yield mistakes.DROPPED_ENDING, 0, 1
    else:
        dropped = mistakes.DROPPED_VOWEL if right in mistakes.VOWELS else mistakes.DROPPED
        yield start + dropped, 0, 1
    if wrong == typed[t - 1]:
        yield mistakes.DOUBLING, 1, 0
    else:
        beside = wrong + right in _NEXT_KEYS or wrong + typed[t - 1] in _NEXT_KEYS
        yield start + (mistakes.ADDED_NEXT_KEY if beside else mistakes.ADDED), 1, 0
    cost = mistakes.NEXT_KEY if wrong + right in _NEXT_KEYS else mistakes.OTHER_LETTER
    if wrong in mistakes.VOWELS and right in mistakes.VOWELS:
        cost = min(cost, mistakes.OTHER_VOWEL)
    yield start + cost, 1, 1
    if typed.startswith(wrong * 2, t) and meant.startswith(right * 2, m):
        yield start + cost + mistakes.DOUBLING / 3, 2, 2  # the same key, pressed twice
    if typed[t : t + 2] == meant[m : m + 2][::-1]:
        yield start + mistakes.SWAPPED, 2, 2
    elif sorted(typed[t : t + 3]) == sorted(meant[m : m + 3]):
        yield start + mistakes.MOVED, 3, 3


def spoken_name(name_key: str) -> str:
    """Equal for two spellings of a name that nobody can tell apart by ear."""
    for written, spoken in _IN_NAMES:
        name_key = written.sub(spoken, name_key)
    return name_key
