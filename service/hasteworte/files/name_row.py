"""Tells a row of players' names from a row of answers."""

from collections import Counter
from typing import Literal

from hasteworte.german.analyser import default_analyser
from hasteworte.german.lexicon import entry

_PLAYERS = frozenset(
    ("spieler", "spielerin", "player", "team", "gruppe", "mannschaft", "zettel", "ich",
     "mama", "papa", "mami", "papi", "oma", "opa",
     # First names whose meaning as a noun hardly anyone knows.
     "anna", "axel", "benjamin", "charlotte", "dirk", "eva", "franziska", "fritz", "hans", "henry",
     "hermann", "hugo", "johannes", "klaus", "leon", "marie", "nora", "willi")
)  # fmt: skip
_SAMPLE = 20  # cells
_LETTERS = 60


def are_names(cells: list[str]) -> bool | None:
    """None if they could be either, like Rose and Iris."""
    kinds = Counter(map(_kind, [cell[:_LETTERS] for cell in cells if cell][:_SAMPLE]))
    if kinds["name"] > kinds["answer"]:
        return True
    return False if kinds["answer"] > 2 * kinds["name"] else None


def _kind(cell: str) -> Literal["name", "answer", "either"]:
    words = default_analyser().analyse(cell).words
    if not words or words[0].key.isdecimal():
        return "answer"
    first, *rest = words
    classes = {each for parse in first.parses for each in parse.classes}
    if first.unknown or classes == {entry.ATTESTED}:  # a nickname, or a slip of the pen
        return "either"
    # Team 1 and Anna B. are players; Angela Merkel may as well be an answer.
    alone = all(len(word.key) == 1 or word.key.isdecimal() for word in rest)
    if first.key in _PLAYERS or len(first.key) == 1:
        return "name" if alone else "either"
    named = [each.classes for each in first.parses if entry.FIRST_NAME in each.classes]
    if not named:
        return "answer"
    return "name" if alone and entry.COMMON.isdisjoint(named[0]) else "either"
