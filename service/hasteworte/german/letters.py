"""Tables about letters and sounds."""

import re
from collections.abc import Callable
from functools import partial

UMLAUTS = {"a": "ä", "o": "ö", "u": "ü"}

# Letters that Unicode does not decompose into a base letter and a mark.
PLAIN = {
    "æ": "ae", "œ": "oe", "ø": "ö", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i", "ς": "σ",
    "ɡ": "g", "ɑ": "a",
}  # fmt: skip

# Cyrillic and Greek letters that look Latin in lower or in upper case.
LOOK_ALIKES = dict(
    zip(
        "авекмнорстухіјѕԁһӏ" "αεζηικμνορτυχ",
        "abekmhopctyxijsdhl" "aezhikmnoptyx",
        strict=True,
    )
) | {"β": "ß"}  # fmt: skip

APOSTROPHES = frozenset("'’‘ʼʻ`´′")
HYPHENS = frozenset("-‐‑‒–—―−﹘﹣－⁃")
# Letters by category, but drawn as nothing or as an emoji.
FILLERS = frozenset("\u115f\u1160\u3164\uffa0")
EMOJI_LETTERS = frozenset("ℹ")

# Spellings that German readers sound alike, replaced in this order in a key. A pattern, which
# takes several times as long as plain text, is tried only on a key that holds its letter.
SOUNDS: tuple[tuple[str, str | Callable[[str], str]], ...] = (
    ("sch", "S"), ("sh", "S"),
    ("ph", "f"), ("v", "f"), ("w", "f"),
    ("chs", "ks"), ("cks", "ks"), ("x", "ks"),
    ("c", partial(re.compile("c(?:(?<=^c)h(?=[rlao])|c?k|c(?!h)|(?![heiy])|ch)").sub, "k")),
    ("qu", "kf"),
    ("tz", "z"), ("ts", "z"),
    ("ch", "X"), ("c", "z"),
    ("ai", "ei"), ("ay", "ei"), ("ey", "ei"),
    ("aeu", "eu"), ("oi", "eu"), ("oy", "eu"),
    ("ae", "e"),
    ("ou", "u"),
    ("ie", "i"), ("ue", "i"), ("y", "i"), ("j", "i"),
    ("h", partial(re.compile("h(?<=[aeiourt]h)").sub, "")),
    ("dt", "t"),
)  # fmt: skip
FINAL_SOUNDS = {"d": "t", "b": "p", "g": "k"}
