"""How many syllables a word has: by its vowels and its parts, and by a table where they mislead."""

import re
from collections.abc import Iterator
from functools import cache

import marisa_trie

from hasteworte import paths
from hasteworte.german.lexicon.lexicon import open_trie
from hasteworte.german.spelling import key
from hasteworte.german.words import Parse

SYLLABLES = "syllables.marisa"  # a word that the rules miss → its least and most syllables
Count = tuple[int, int]

_IN_PREFIX = "(?:(?<=^[bg])|(?<=^(?:un|an|ab|zu)[bg])|(?<=^(?:auf|aus|ein|vor)[bg]))"
# At each place, the first of these that matches counts.
_NUCLEI: list[tuple[str, Count]] = [
    (r"(?<=q)u(?=[aeiouäöü])|(?<![^\W\daeiouäöü])y(?=[aeiouäöü])", (0, 0)),  # Quelle, Yoga
    (rf"{_IN_PREFIX}e(?=ei|[aäoöü])", (1, 1)),  # beeilen, ungeahnt
    (r"eau", (1, 1)),
    (r"(?<=^k)o(?=o[pr])", (1, 1)),  # Kooperation
    (r"(?<=.[sär])eum$|(?<=l)äum$", (1, 2)),  # Museum, Jubiläum
    (r"ei|ai|au|eu|äu|ey|ay|oy|aa|oo", (1, 1)),
    (r"(?<=....)(?:ee|ie)(?=n$)", (1, 2)),  # Ideen, Ferien
    (r"(?<=...[lnr])ie(?=$|ns$)|(?<=..)ie(?=nt|nz|ll)", (1, 2)),  # Familie, Patient
    (r"ee|ie", (1, 1)),
    (r"(?:(?<=[aeiouäöüy].)|(?<=[aeiouäöüy]..)|(?<=kt))i(?=[aouäö])", (0, 1)),  # Nation
    (r"ou|oi|ea|oa|ui|ae|oe|ue(?!ll)", (1, 2)),  # Tour, Team, Ruine; or an umlaut spelled out
    (r"[aeiouäöüyé]", (1, 1)),
]  # fmt: skip
_NUCLEUS = re.compile("|".join(f"({pattern})" for pattern, _ in _NUCLEI))
_FOREIGN = re.compile(r"c(?![hk])|(?<!c)sh|y|ou|oo|ea|oa|ow|wh|^ch|^th")
# An e that English and French do not speak: Cake, Games, Skateboard.
_MUTE_E = re.compile(
    r"[aeiouy](?:[^aeiouyäöü]|n[cg]|dg|tt|ll|ch)e(?=[sd]?$|[^aeiouyäöünrl][aeiouy])"
)
_VOWEL = re.compile("[aeiouäöüyé]")
_SHORTEST_PART = 2
_MOST_FOR_A_SIGN = 4  # Ypsilon, sieben-, -zig


def syllables(spelling: str, parse: Parse) -> Count:
    """The least and the most. They differ where speakers do, or where it is not known."""
    if known := _exception(spelling):
        return known
    if parse.abbreviation or not (_VOWEL.search(spelling) and spelling.isalpha()):
        spoken = parse.abbreviation and _VOWEL.search(spelling) and not _is_initialism(spelling)
        return by_rules(spelling) if spoken else (1, len(spelling) * _MOST_FOR_A_SIGN)
    # Names and words that no dictionary has may be spoken in any language.
    strange = parse.unknown or (bool(parse.classes) and not parse.common)
    counts = [by_rules(spelling, strange)] if strange else list(_counts(spelling, parse))
    least, most = sum(count[0] for count in counts), sum(count[1] for count in counts)
    return (least, max(most, len(spelling))) if parse.lemma.isupper() else (least, most)


def by_rules(spelling: str, strange: bool = False) -> Count:
    counts = [_NUCLEI[(match.lastindex or 1) - 1][1] for match in _NUCLEUS.finditer(spelling)]
    least, most = sum(count[0] for count in counts), sum(count[1] for count in counts)
    if strange or _FOREIGN.search(spelling):
        least -= len(_MUTE_E.findall(spelling))
    if strange:
        most += len(re.findall("(?<=..)ie(?=l|tt)", spelling))  # Daniel, Henriette
    return max(least, 1), max(most, 1)


def _counts(spelling: str, parse: Parse) -> Iterator[Count]:
    """The table's count for the longest run of pieces that it has: soft and ware are software."""
    pieces = list(_pieces(spelling, parse))
    while pieces:
        runs = ((n, _exception("".join(pieces[:n]))) for n in range(len(pieces), 0, -1))
        length, count = next((run for run in runs if run[1]), (1, None))
        yield count or by_rules(pieces[0])
        pieces = pieces[length:]


def _is_initialism(spelling: str) -> bool:
    """Uni and Pulli are spoken as written; a short form that is not listed may be spelled out."""
    return len(spelling) <= _MOST_FOR_A_SIGN and not spelling.endswith(("i", "o"))


def _pieces(spelling: str, parse: Parse) -> Iterator[str]:
    """The spelling cut where its parts meet, so that See and Ufer make no eu."""
    starts = {part.start for part in parse.parts}
    begin = in_key = 0
    for place, letter in enumerate(spelling if key(spelling) == parse.spelling else ""):
        left, right = spelling[begin:place], spelling[place:]
        if in_key in starts and _VOWEL.search(left) and _VOWEL.search(right):
            if min(len(left), len(right)) >= _SHORTEST_PART:
                yield left
                begin = place
        in_key += len(key(letter))
    yield spelling[begin:]


def _exception(spelling: str) -> Count | None:
    found = _exceptions().get(spelling)
    return (found[0][0], found[0][1]) if found else None


@cache
def _exceptions() -> marisa_trie.BytesTrie:
    return open_trie(paths.MODELS / SYLLABLES)
