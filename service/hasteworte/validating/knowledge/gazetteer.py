"""The places that go by a name, as compiled from GeoNames."""

import re
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from hasteworte.german.lexicon.lexicon import open_trie
from hasteworte.german.spelling import key

PLACES = "places.marisa"  # key of a name → the places that go by it
GERMAN_SPEAKING = ("DE", "AT", "CH", "LI")
_SAINT = re.compile(r"\b(?:St|Sankt|Saint)\b\.?", re.IGNORECASE)


class Status(StrEnum):
    TOWN = "t"
    VILLAGE = "v"
    LOCALITY = "l"  # a district, or too middling to call either
    NAMESAKE = "n"  # a player hardly means it: it keeps a word from being rejected, and no more


class Place(NamedTuple):
    name: str  # the usual one in German
    region: str
    inhabitants: int
    status: Status
    ordinary: bool = False  # the name more often means something else

    def pack(self, name_key: str) -> bytes:
        # Most names are their key with a capital: leaving them out halves the file.
        name = "" if self.name == name_key.capitalize() else self.name
        fields = (self.status + "o" * self.ordinary, self.region, str(self.inhabitants), name)
        return "|".join(fields).encode()


def place_key(name: str) -> str:
    return key(_SAINT.sub("St ", name))


class Gazetteer:
    def __init__(self, models: Path) -> None:
        self._trie = open_trie(models / PLACES)

    def named(self, name: str) -> list[Place]:
        """The largest first."""
        name_key, found = place_key(name), []
        for record in self._trie.get(name_key, ()):
            marks, region, inhabitants, usual = record.decode().split("|")
            usual = usual or name_key.capitalize()
            found.append(Place(usual, region, int(inhabitants), Status(marks[0]), "o" in marks))
        return sorted(found, key=lambda place: (-place.inhabitants, place))
