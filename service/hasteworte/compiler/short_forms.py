"""Abbreviations that the dictionary defines by their long form."""

import re
from collections.abc import Iterator

from hasteworte.compiler.homographs import Meant
from hasteworte.compiler.source_data import Sources
from hasteworte.german.spelling import key, strict_key

_LEAD_IN = re.compile(r"^(?:[^:]*: )?(?:(?:Abkürzung|Kurzform|kurz|Kurzwort) (?:für|von) )?")
_LONG_FORM = re.compile(r"[^\W\d_]+(?:[ -][^\W\d_]+){0,4}")
_SENSES = 3
_LONGEST = 8  # letters


def short_forms(sources: Sources, meant: Meant) -> Iterator[tuple[str, str]]:
    """Pairs of a key, with a dot if the form has one, and a long form."""
    for short, definition in sources.definitions.items():
        dotted, short_key = "." in short, key(short)
        initialism = short[0].isupper() and not short[1:].islower() and "-" not in short
        if (
            not (dotted or initialism)
            or not 1 < len(short_key) <= _LONGEST
            or not short_key.isalpha()
        ):
            continue
        # Without its capitals, EIS is just Eis.
        if not dotted and any(
            lemma.common or (lemma.text[1:].islower() and lemma.trusted)
            for lemma in meant.get(short_key, ())
        ):
            continue
        for sense in definition.split(" | ")[:_SENSES]:
            long = re.split(r"[,;/(\[]| für ", _LEAD_IN.sub("", sense))[0].strip()
            known = " " in long or strict_key(long) in meant or len(long) > 12
            if _LONG_FORM.fullmatch(long) and known and _abbreviates(short_key, key(long)):
                yield short_key + "." * dotted, long


def _abbreviates(short: str, long: str) -> bool:
    letters = iter(long)
    return short[0] == long[0] and len(long) > len(short) and all(c in letters for c in short)
