"""Reads a task that asks for places: bayerische Städte, Orte in Tirol ab 5.000 Einwohnern."""

import math
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from hasteworte.german.lexicon.rows import items, read_rows
from hasteworte.german.spelling import key
from hasteworte.schemas.common import Lang
from hasteworte.validating.knowledge.regions import Regions
from hasteworte.validating.tasks.terms import Term

KIND_NAMES: dict[str, dict[Lang, str]] = {
    "town": {"de": "Städte", "en": "towns"},
    "city": {"de": "Großstädte", "en": "cities"},
    "million": {"de": "Millionenstädte", "en": "cities of over a million"},
    "small town": {"de": "Kleinstädte", "en": "small towns"},
    "village": {"de": "Dörfer", "en": "villages"},
    "place": {"de": "Orte", "en": "places"},
}
_LIMITS: dict[str, dict[Lang, str]] = {
    "more": {"de": "mit mehr als {} Einwohnern", "en": "with more than {} inhabitants"},
    "fewer": {"de": "mit weniger als {} Einwohnern", "en": "with fewer than {} inhabitants"},
}
_OR: dict[Lang, str] = {"de": " oder ", "en": " or "}
_AMOUNTS = {"einer": 1, "eine": 1, "halben": 0.5, "tausend": 1e3, "zehntausend": 1e4}
_AMOUNTS |= {"hunderttausend": 1e5, "million": 1e6, "millionen": 1e6, "mio": 1e6}
_DIGITS = re.compile(r"\d{1,3}(?:[.’']?\d{3}){0,2}(?:,\d{1,2})?")
_ENDING = re.compile("(?:e[mnrs]?|s)$")
_MOST_INHABITANTS = 100_000_000
_LONGEST_NAME = 4  # words
# Each word becomes a letter: K a kind, R a region's name, A its adjective, L a limit; the others
# are the first letters of their roles. The whole task must be one of these shapes.
_REGIONS = "(?:[iat]*R(?:o[iat]*R)*)"
_SHAPE = re.compile(f"b*(?:[AR](?:o[AR])*)?K[ai]*(?:w?La*)?{_REGIONS}?a*(?:w?La*)?")


class PlaceQuestion(NamedTuple):
    kind: str
    regions: tuple[str, ...]  # any of them; none for the whole world
    limit: tuple[str, int] | None  # more or fewer than so many inhabitants
    german: str
    english: str

    @property
    def texts(self) -> dict[Lang, str]:
        return {"de": self.german, "en": self.english}


def written(number: int, lang: Lang) -> str:
    return f"{number:,}".replace(",", "." if lang == "de" else ",")


class PlaceQuestionReader:
    def __init__(self, table: Path, regions: Regions) -> None:
        self._regions = regions
        rows = read_rows(table, "role", "words")
        self._roles = {key(word): row.cells[0] for row in rows for word in items(row.cells[1])}
        self._codes: dict[str, str] = {}
        for code, region in regions.items():
            for name in region.names:
                self._codes[key(name)] = min(self._codes.get(key(name), code), code, key=len)

    def read(self, terms: Sequence[Term]) -> PlaceQuestion | None:
        shape, kind, limit, place = "", "", None, 0
        codes: list[str] = []
        while place < len(terms):
            term, length = terms[place], 1
            role = self._role(term)
            if term.literal:
                return None
            if region := self._region(terms[place : place + _LONGEST_NAME]):
                code, length, letter = region
                codes.append(code)
            elif role in _LIMITS and not limit and (size := self._size(terms[place + 1 :])):
                limit, length, letter = (role, size[0]), size[1] + 1, "L"
            elif role in KIND_NAMES:
                kind, letter = role, "K"
            elif role in ("before", "after", "in", "title", "or", "with"):
                letter = role[0]
            else:
                return None
            shape, place = shape + letter, place + length
        # Two regions need an "oder" between them: deutsche Städte in Polen asks something else.
        joined = len(codes) == shape.count("o") + bool(codes)
        if not (_SHAPE.fullmatch(shape) and joined) or (kind == "place" and not (codes or limit)):
            return None
        regions = tuple(dict.fromkeys(codes))
        texts = (self._describe(kind, regions, limit, lang) for lang in _OR)
        return PlaceQuestion(kind, regions, limit, *texts)

    def _role(self, term: Term) -> str:
        return self._roles.get(term.key) or self._roles.get(key(term.parse.lemma), "")

    def _region(self, terms: Sequence[Term]) -> tuple[str, int, str] | None:
        """The longest name that the terms begin with: its code, its length, and R or A."""
        for length in range(len(terms), 0, -1):
            name = "".join(term.key for term in terms[:length])
            stem = _ENDING.sub("", name)
            if code := self._codes.get(name) or self._codes.get(stem):
                return code, length, "A" if stem.endswith("sch") else "R"
        return None

    def _size(self, terms: Sequence[Term]) -> tuple[int, int] | None:
        """The number in "als 1,5 Millionen Einwohnern", and how many terms that is."""
        factors: list[float] = []
        for length, term in enumerate(terms, 1):
            role = self._role(term)
            if role == "inhabitants" and factors:
                number = math.prod(factors)
                return (round(number), length) if 1 <= number <= _MOST_INHABITANTS else None
            if term.text == "000" and factors:
                factors.append(1000)
            elif _DIGITS.fullmatch(term.text):
                factors.append(float(re.sub("[.’']", "", term.text).replace(",", ".")))
            elif amount := _AMOUNTS.get(term.key) or term.number:
                factors.append(amount)
            elif role != "than" or factors:
                break
        return None

    def _describe(
        self, kind: str, codes: tuple[str, ...], limit: tuple[str, int] | None, lang: Lang
    ) -> str:
        where = _OR[lang].join(self._regions[code].where[lang] for code in codes)
        size = _LIMITS[limit[0]][lang].format(written(limit[1], lang)) if limit else ""
        return " ".join(filter(None, (KIND_NAMES[kind][lang], where, size)))
