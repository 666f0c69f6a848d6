"""Tables about letters and sounds."""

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

# Spellings that German readers sound alike, as patterns applied in order to a key.
SOUNDS = (
    ("sch|sh", "S"),
    ("ph|v|w", "f"),
    ("chs|cks|ks|x", "ks"),
    ("^ch(?=[rlao])|c?ck|cc(?!h)|c(?![heiy])|cch", "k"),
    ("qu", "kf"),
    ("tz|ts|c(?!h)", "z"),
    ("ch", "X"),
    ("ai|ay|ey", "ei"),
    ("aeu|oi|oy", "eu"),
    ("ae", "e"),
    ("ou", "u"),
    ("y|ie|j|ue", "i"),
    ("(?<=[aeiourt])h", ""),
    ("dt|d$", "t"),
    ("b$", "p"),
    ("(?<=[^e]i)g$", "X"),
    ("g$", "k"),
    (r"(.)\1+", r"\1"),
)
