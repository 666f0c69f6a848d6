"""Folding: from what was typed to the keys under which words are looked up.

`clean` gives lower-case text with ä, ö, ü, ß and é. A *strict key* spells umlauts out and keeps
ß and é, which tell Maße from Masse and Rosé from Rose. A *key* folds those too.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from hasteworte.german import letters

_PLAIN_TEXT = re.compile("[A-Za-z0-9äöüÄÖÜß .,-]*")
_FOREIGN_WORD = re.compile(r"(?<!\w)\w*[\u0370-\u052f]\w*")
_LATIN = re.compile("[a-zäöü]")
_LOOK_ALIKES = str.maketrans(letters.LOOK_ALIKES)
_DOUBLED = re.compile(r"(.)(?=\1)")
_UMLAUT = re.compile("(?<![aeq])([aou])e")
_STEM_ENDING = re.compile("(?:en?|(?<=e[lr])n)$")
_DIAERESES = "\u0308\u0364"
_ACUTE = "\u0301"


class Cleaned(NamedTuple):
    text: str
    # For each character, where it begins and ends in the text as sent.
    starts: Sequence[int]
    ends: Sequence[int]


@lru_cache(maxsize=4096)
def _fold_character(character: str) -> str:
    category = unicodedata.category(character)
    if character in letters.HYPHENS:
        return "-"
    if character in letters.APOSTROPHES or character in letters.FILLERS:
        return ""
    if character in ".,":
        return character
    if character.isspace() or character in letters.EMOJI_LETTERS:
        return " "
    if category in ("Cf", "Cc"):
        return ""
    if category[0] not in "LMN":
        # Decomposed first, so that a spacing accent folds alike in every Unicode form.
        base = unicodedata.normalize("NFD", character)[0]
        return " " if base == character else _fold_character(base)
    folded = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", character).lower())
    return "".join(letters.PLAIN.get(c, c) for c in folded if c.isalnum() or _is_mark(c))


def _is_mark(character: str) -> bool:
    return unicodedata.category(character)[0] == "M"


def clean(text: str) -> Cleaned:
    """Lower-case letters, digits, dots, commas, hyphens and spaces; all else is folded away."""
    if _PLAIN_TEXT.fullmatch(text):
        return Cleaned(text.lower(), range(len(text)), range(1, len(text) + 1))
    kept: list[str] = []
    starts: list[int] = []
    ends: list[int] = []
    marks: dict[int, str] = {}
    for place, character in enumerate(text):
        for folded in _fold_character(character):
            if not _is_mark(folded):
                kept.append(folded)
                starts.append(place)
                ends.append(place + 1)
            elif kept:
                marks[len(kept) - 1] = marks.get(len(kept) - 1, "") + folded
                ends[-1] = place + 1
    kept = list(_FOREIGN_WORD.sub(_to_latin, "".join(kept)))
    for index, on_letter in marks.items():
        if any(mark in on_letter for mark in _DIAERESES):
            kept[index] = letters.UMLAUTS.get(kept[index], kept[index])
        elif kept[index] == "e" and _ACUTE in on_letter:
            kept[index] = "é"
    return Cleaned("".join(kept), starts, ends)


def _to_latin(word: re.Match[str]) -> str:
    text = word[0]
    if not _LATIN.search(text):
        return text
    # A beta that begins a word stands for B, elsewhere for ß.
    return re.sub("^β", "b", text).translate(_LOOK_ALIKES)


def strict_key(text: str) -> str:
    if text.isascii() and text.isalpha():
        return text.lower()
    folded = text.lower() if _PLAIN_TEXT.fullmatch(text) else clean(text).text
    if not folded.isalpha():
        folded = folded.replace(" ", "").replace(".", "").replace(",", "").replace("-", "")
    return folded.replace("ä", "ae").replace("ö", "oe").replace("ü", "ue")


def loosen(strict: str) -> str:
    return strict if strict.isascii() else strict.replace("ß", "ss").replace("é", "e")


def key(text: str) -> str:
    return text.lower() if text.isascii() and text.isalpha() else loosen(strict_key(text))


def without_umlauts(word_key: str) -> str:
    if "ae" in word_key or "oe" in word_key or "ue" in word_key:
        return _UMLAUT.sub(r"\1", word_key)
    return word_key


def plain_vowels(word_key: str) -> str:
    """What Boot and Bötchen have in common."""
    return without_umlauts(word_key).replace("aa", "a").replace("oo", "o")


def bare_stem(word_key: str) -> str:
    return _STEM_ENDING.sub("", plain_vowels(word_key))


def undo_last_umlaut(word_key: str) -> str:
    """baeum → baum: the stem as it was before a suffix changed its vowel."""
    last = max((match.end() for match in _UMLAUT.finditer(word_key)), default=0)
    return word_key[: last - 1] + word_key[last:] if last else word_key


def sound(word_key: str) -> str:
    """A phonetic key: equal for spellings that are read aloud alike."""
    for written, spoken in letters.SOUNDS:
        if written in word_key:
            word_key = spoken(word_key) if callable(spoken) else word_key.replace(written, spoken)
    if final := letters.FINAL_SOUNDS.get(word_key[-1:]):
        soft = word_key.endswith("ig") and word_key[-3:-2] not in "e"  # König, but not Teig
        word_key = word_key[:-1] + ("X" if soft else final)
    return _DOUBLED.sub("", word_key)


def symbols(text: str) -> str:
    """What an answer without letters or digits is compared by."""
    folded = unicodedata.normalize("NFD", unicodedata.normalize("NFD", text).lower())
    return "".join(c for c in folded if unicodedata.category(c)[0] not in "CZM")
