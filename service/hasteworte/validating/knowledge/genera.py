"""The genus of each of a noun's senses: the dictionary defines Zilpzalp as a Vogel."""

from pathlib import Path
from typing import NamedTuple

from hasteworte.german.lexicon.lexicon import open_trie

GENERA = "genera.marisa"  # lemma → its senses


class Sense(NamedTuple):
    genus: str  # empty where the definition names none
    plain: bool = True  # not figurative, dated, former or an imitation


def pack_senses(senses: list[Sense]) -> bytes:
    return "|".join(sense.genus + "?" * (not sense.plain) for sense in senses).encode()


class Genera:
    def __init__(self, models: Path) -> None:
        self._trie = open_trie(models / GENERA)

    def senses(self, lemma: str) -> list[Sense]:
        """In the dictionary's order; none for a word that it lacks."""
        return [
            Sense(text.removesuffix("?"), not text.endswith("?"))
            for record in self._trie.get(lemma, ())
            for text in record.decode().split("|")
        ]
