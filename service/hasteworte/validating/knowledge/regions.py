"""Continents, countries and states, and which lies in which."""

import re
from pathlib import Path
from typing import NamedTuple

from hasteworte.german.lexicon.rows import items, read_rows
from hasteworte.schemas.common import Lang

_PREPOSITION = re.compile("(?:in|im|auf) (?:der |den )?")


class Region(NamedTuple):
    within: dict[str, bool]  # the regions above it, and whether it lies there beyond doubt
    where: dict[Lang, str]  # in der Schweiz
    names: list[str]


class Regions(dict[str, Region]):
    """By code."""

    def __init__(self, table: Path) -> None:
        rows = list(read_rows(table, "code", "within", "German", "English", "other names"))
        codes = {row.cells[0] for row in rows}
        for row in rows:
            code, above, german, english, others = row.cells
            within = {each.removesuffix("?"): not each.endswith("?") for each in items(above)}
            if unknown := within.keys() - codes:
                raise row.error(f"{min(unknown)!r} is no region")
            names = [_PREPOSITION.sub("", german, count=1), *items(others)]
            self[code] = Region(within, {"de": german, "en": f"in {english}"}, names)

    def lies_in(self, code: str, asked: str) -> bool | None:
        if asked in self._above(code, doubtful=False):
            return True
        # All of European Russia is outside Asia, though Russia is in it in part.
        continents = self._above(code, doubtful=False) & {"europe", "asia"}
        if asked in ("europe", "asia") and continents and "." in code:
            return False
        return None if asked in self._above(code, doubtful=True) else False

    def _above(self, code: str, *, doubtful: bool) -> set[str]:
        found, waiting = set(), [code]
        while waiting:
            if (current := waiting.pop()) not in found:
                found.add(current)
                waiting += [up for up, sure in self[current].within.items() if sure or doubtful]
        return found
