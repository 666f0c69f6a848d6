"""Takes the bullets, numbers and ticks off the entries of a list."""

import re
from itertools import pairwise

_SIGNS = "•◦‣⁃∙·▪▫■□●○►▶➢➤→>*+✓✔✗✘✕√☐☑☒✅❌\uf0b7\uf0a7\uf0fc\ufe0f\u200b"
_BOX = r"\[[ xX✓✔]?\]|\([xX✓✔]\)"
_BEFORE = re.compile(rf"^(?:\s|[{_SIGNS}]|[-–—](?!\d)|{_BOX}|[xXo](?=\t)|\(?\d{{1,4}}\)|#\d+\s)+")
_AFTER = re.compile(rf"(?:\s|[{_SIGNS.replace('+', '')};,]|\s[-–—+](?!\S)|{_BOX}|\(\d{{1,3}}\))+$")
_ORDINAL = re.compile(r"^\d{1,4}(?:\.\)|\.(?!\d)|:(?!\d)|\s+[-–]\s)\s*(?=\S|$)")
_LEADING = re.compile(r"^(\d{1,4})\s+(?=\S)")
_TRAILING = re.compile(r"(?<=\S)\s+(?:\d{1,3}\.?|[xX])$")
# In these answers the number is a part of the word.
_COUNTED = re.compile(
    r"^\d+\.\s*(?:FC|FSV|Advent|Weltkrieg|(?:Bundes)?liga|Hilfe|Klasse|Januar|Februar|März|April"
    r"|Mai|Juni|Juli|August|September|Oktober|November|Dezember)\b",
    re.IGNORECASE,
)


def undecorated(entries: list[str]) -> list[str]:
    """A bare number goes only where the whole list has them: 3 Könige and Formel 1 are answers."""
    entries = [_strip(entry) for entry in entries]
    entries = [e if _COUNTED.match(e) else _strip(_ORDINAL.sub("", e)) for e in entries]
    filled = [entry for entry in entries if entry]
    numbers = [int(match[1]) for entry in filled if (match := _LEADING.match(entry))]
    if _mostly(len(numbers), filled) and all(b in (a + 1, 1) for a, b in pairwise(numbers)):
        entries = [_strip(_LEADING.sub("", entry)) for entry in entries]
    if _mostly(sum(bool(_TRAILING.search(entry)) for entry in filled), filled):
        entries = [_strip(_TRAILING.sub("", entry)) for entry in entries]
    return entries


def _strip(entry: str) -> str:
    return _AFTER.sub("", _BEFORE.sub("", entry))


def _mostly(count: int, entries: list[str]) -> bool:
    return count >= 2 and count > 0.6 * len(entries)


def is_margin(column: list[str]) -> bool:
    """Whether a column holds only row numbers, points or ticks."""
    return all(re.fullmatch(r"\d{0,4}\.?|[xXo]", _strip(cell)) for cell in column)
