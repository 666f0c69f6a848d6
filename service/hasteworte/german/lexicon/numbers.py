"""Digits as German number words, and Roman numerals as digits."""

from dataclasses import dataclass
from pathlib import Path

from hasteworte.german.lexicon.rows import read_rows

_NEEDED = (*range(20), *range(20, 101, 10), 1000)
# Up to 39: more would take in words such as mix and Li.
_ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_ROMAN = {"x" * (number // 10) + _ROMAN_UNITS[number % 10]: number for number in range(1, 40)}


def roman(word_key: str) -> int | None:
    return _ROMAN.get(word_key)


@dataclass(frozen=True, slots=True)
class Numbers:
    cardinals: dict[int, str]
    ordinals: dict[int, str]

    @classmethod
    def read(cls, folder: Path) -> "Numbers":
        rows = list(read_rows(folder / "numbers.tsv", "number", "cardinal", "ordinal"))
        for row in rows:
            if not row.cells[0].isdecimal():
                raise row.error(f"{row.cells[0]!r} is no number")
        cardinals = {int(row.cells[0]): row.cells[1] for row in rows}
        if rows and (missing := [number for number in _NEEDED if number not in cardinals]):
            raise rows[-1].error(f"the table lacks the number {missing[0]}")
        return cls(cardinals, {int(row.cells[0]): row.cells[2] for row in rows})

    def spell(self, number: int) -> list[str]:
        """The ways to write a number out; none if it is too large to be one word."""
        if number >= 1_000_000:
            return [self.cardinals[number]] if number in self.cardinals else []
        word = self._compose(number)
        if number == 1:
            return [word, word[:-1]]
        short = word.removeprefix("ein") if word.startswith(("einhundert", "eintausend")) else word
        return list(dict.fromkeys([short, word]))

    def ordinal(self, number: int) -> str | None:
        if number in self.ordinals:
            return self.ordinals[number]
        return self._compose(number) + "ste" if number < 100 else None

    def _compose(self, number: int) -> str:
        for unit in (1000, 100):
            if number >= unit:
                count, rest = divmod(number, unit)
                tail = self._compose(rest) if rest else ""
                return self._counting(count) + self.cardinals[unit] + tail
        if number in self.cardinals:
            return self.cardinals[number]
        return self._counting(number % 10) + "und" + self.cardinals[number - number % 10]

    def _counting(self, number: int) -> str:
        word = self._compose(number)
        return word[:-1] if number % 100 == 1 else word
