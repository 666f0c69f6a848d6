"""Gender marks, brackets and slashes. Each text that is returned is as long as the one given, so
that places in it are places in the text as sent."""

import re

from hasteworte.german.lexicon.lexicon import Lexicon
from hasteworte.german.spelling import key

_NOTHING = "\u200b"  # folded away, and unlike a space it parts no words
_GENDER_MARK = re.compile(r"([*:_·/(]-?)(?:innen|in(?![^\W\d_]))(\))?", re.IGNORECASE)
_REMARK = re.compile(r"[(\[{][^()\[\]{}]*(?:[)\]}]|$)")
_BRACKET = re.compile(r"[()\[\]{}]")
_MAX_CHOICES = 4
ANY = re.compile(r"[*:_·/(\[{]")


def without_gender_marks(text: str, lexicon: Lexicon) -> str:
    """Lehrer*innenzimmer and Lehrer(in) are one word each, but außen/innen is two."""

    def joined(mark: re.Match[str]) -> str:
        before = text[: mark.start()]
        stem = key(re.split(r"[\s/(]", before)[-1])
        feminines = (stem + "in", stem.removesuffix("e") + "in")
        if len(stem) < 3 or not (stem.endswith("er") or any(map(lexicon.knows, feminines))):
            if not stem or mark[1] not in "*_":
                return mark[0]
        letters = mark[0][len(mark[1]) :]
        return _NOTHING * len(mark[1]) + (
            letters.replace(")", _NOTHING) if "(" in mark[1] else letters
        )

    return _GENDER_MARK.sub(joined, text)


def apart_from_remarks(text: str) -> tuple[str, str] | None:
    """What stands outside brackets and what inside, if there are words in both places."""
    outside = _REMARK.sub(lambda remark: " " * len(remark[0]), text)
    inside = "".join(" " if kept == own else own for kept, own in zip(outside, text, strict=True))
    return (outside, inside) if key(outside) and key(inside) else None


def with_brackets_closed_up(text: str) -> str | None:
    """(Haus)tür may be Haustür."""
    inside_a_word = re.search(r"\w[(\[{]\w|\w[)\]}]\w", text)
    return _BRACKET.sub(_NOTHING, text) if inside_a_word else None


def choices(text: str, lexicon: Lexicon) -> list[str]:
    """Each side of the slashes alone; none if the whole is a name, a unit or a fraction."""
    sides = list(re.finditer("[^/]+", text))
    keys = [key(side[0]) for side in sides]
    if not 1 < len(sides) <= _MAX_CHOICES or any(len(k) < 2 or k.isdecimal() for k in keys):
        return []
    whole = "".join(keys)
    names = [each for each in lexicon.entries(whole) if not each.common]
    if whole in lexicon.tables.expansions or (names and min(map(len, keys)) < 3):
        return []
    return [side[0].rjust(side.end()).ljust(len(text)) for side in sides]
