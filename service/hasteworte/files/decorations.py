"""Takes the bullets, list numbers and ticks off the entries of a list."""

import re
from itertools import pairwise

from hasteworte.schemas.common import MAX_WORD_LENGTH

_SIGNS = "•◦‣⁃∙·▪▫■□●○►▶➢➤→>*+✓✔✗✘✕√☐☑☒✅❌\uf0b7\uf0a7\uf0fc\ufe0f\u200b\ufeff"
_BOX = r"\[[ xX✓✔]?\]|\([xX✓✔]\)"
_BEFORE = re.compile(rf"^(?:\s|[{_SIGNS}]|[-–—](?!\d)|{_BOX}|[xXo](?=\t)|\(?\d{{1,4}}\)|#\d+\s)+")
_TAIL = rf"[\s{_SIGNS.replace('+', '')};,]"
# The look behind keeps it from trying again at each sign of a run.
_AFTER = re.compile(rf"(?<!{_TAIL})(?:\s[-–—+](?!\S)|{_TAIL}|{_BOX}|\(\d{{1,3}}\))++$")
_NUMBER = re.compile(r"^(\d{1,4})(?:(\.\)|\.(?!\d))|:(?!\d)|\s+[-–]\s|\s)\s*")
_CROSS = re.compile(r"(?<=\S)\s+[xX]$")
# In these answers the number is a part of the word, even where it counts up.
_COUNTED = re.compile(
    r"^\d+\.\s*(?:FC|FSV|Advent|Weltkrieg|(?:Bundes)?liga|Hilfe|Klasse|Januar|Februar|März|April"
    r"|Mai|Juni|Juli|August|September|Oktober|November|Dezember)\b",
    re.IGNORECASE,
)


def undecorated(entries: list[str]) -> list[str]:
    """Numbers go only if they count the entries: 3 Könige and 17. Juni are answers."""
    entries = list(filter(None, map(without_signs, entries)))
    numbers = [None if _COUNTED.match(entry) else _NUMBER.match(entry) for entry in entries]
    found = [number for number in numbers if number]
    if 2 * len(found) > len(entries) and _count_up(found):
        entries = [e[n.end() :] if n else e for e, n in zip(entries, numbers, strict=True)]
    crosses = sum(bool(_CROSS.search(entry)) for entry in entries)
    if crosses > max(len(entries) / 2, 1):
        entries = [_CROSS.sub("", entry) for entry in entries]
    return list(filter(None, map(without_signs, entries)))


def without_signs(entry: str) -> str:
    if len(entry) > 2 * MAX_WORD_LENGTH:  # it will be refused
        return entry
    return _AFTER.sub("", _BEFORE.sub("", entry))


def _count_up(numbers: list[re.Match[str]]) -> bool:
    """With a dot they may skip some, or begin where another page ended; 1 always begins anew."""
    values = [int(number[1]) for number in numbers]
    if len(values) == 1:
        return values == [1] and bool(numbers[0][2])
    if all(number[2] for number in numbers):
        return all(b > a or b == 1 for a, b in pairwise(values))
    return values[0] == 1 and all(b in (a + 1, 1) for a, b in pairwise(values))
