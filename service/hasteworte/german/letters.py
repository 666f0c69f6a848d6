"""Tables about letters and sounds."""

import re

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

# Spellings that German readers sound alike, replaced in this order in a key. Most are plain text,
# which is several times as fast as a pattern.
SOUNDS: tuple[tuple[str | re.Pattern[str], str], ...] = (
    ("sch", "S"), ("sh", "S"),
    ("ph", "f"), ("v", "f"), ("w", "f"),
    ("chs", "ks"), ("cks", "ks"), ("x", "ks"),
    (re.compile("c(?:(?<=^c)h(?=[rlao])|c?k|c(?!h)|(?![heiy])|ch)"), "k"),
    ("qu", "kf"),
    ("tz", "z"), ("ts", "z"),
    ("ch", "X"), ("c", "z"),
    ("ai", "ei"), ("ay", "ei"), ("ey", "ei"),
    ("aeu", "eu"), ("oi", "eu"), ("oy", "eu"),
    ("ae", "e"),
    ("ou", "u"),
    ("ie", "i"), ("ue", "i"), ("y", "i"), ("j", "i"),
    (re.compile("h(?<=[aeiourt]h)"), ""),
    ("dt", "t"),
)  # fmt: skip
FINAL_SOUNDS = {"d": "t", "b": "p", "g": "k"}
