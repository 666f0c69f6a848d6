"""Tells a row of players' names from a row of answers."""

from hasteworte.german.analyser import Analyser
from hasteworte.german.lexicon import entry

_PLAYER_WORDS = frozenset(
    ("spieler", "spielerin", "team", "gruppe", "mannschaft", "zettel", "ich",
     "mama", "papa", "oma", "opa")
)  # fmt: skip


def names_players(analyser: Analyser, cells: list[str]) -> bool:
    """True unless nearly all of it is ordinary words."""
    words = [word for cell in cells[:20] for word in analyser.analyse(cell[:200]).words]
    ordinary = [
        word.key not in _PLAYER_WORDS
        and not word.unknown
        and word.key.isalpha()
        and len(word.key) > 1
        and not any(entry.FIRST_NAME in parse.classes for parse in word.parses)
        for word in words
    ]
    return sum(ordinary) <= len(ordinary) * 2 / 3
