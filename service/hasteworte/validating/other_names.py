"""The standard word behind a diminutive, or behind an Austrian, Swiss or other regional one."""

from collections.abc import Iterator
from functools import cache

from hasteworte import paths
from hasteworte.german.answer import Answer
from hasteworte.german.lexicon.rows import items, read_rows
from hasteworte.german.spelling import key

_DIMINUTIVES = ("chen", "lein")
_SHORTEST_PART = 4  # letters


@cache
def _standard() -> dict[str, list[str]]:
    rows = read_rows(paths.DECK / "regional.tsv", "regional words", "standard words")
    found: dict[str, list[str]] = {}
    for row in rows:
        for word in items(row.cells[0]):
            found.setdefault(key(word), []).extend(items(row.cells[1]))
    return found


def other_names(answer: Answer) -> Iterator[str]:
    yield from _standard().get(answer.key, ())
    if len(answer.words) != 1:
        return
    parse = answer.words[0].parses[0]
    lemma, last = key(parse.lemma), parse.parts[-1]
    yield from _standard().get(lemma, ())
    yield from _in_compound(answer.key)
    # Referees differ on whether a Brötchen is a Brot, and the lexicon says so.
    if last.line[-1].endswith(_DIMINUTIVES) and last.loose < len(last.line) - 1:
        if parse.lemma[0].isupper() and not parse.unsure:
            yield lemma[: last.start] + last.line[-2]


def _in_compound(word: str) -> Iterator[str]:
    """Velofahren, Topfenkuchen, Kirschparadeiser."""
    for cut in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1):
        front, back = word[:cut], word[cut:]
        for name in _standard().get(front, ()):
            yield from (key(name) + link + back for link in ("", "n", "s"))
        yield from (front + key(name) for name in _standard().get(back, ()))
