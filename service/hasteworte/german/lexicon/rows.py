"""Tab-separated tables whose rows remember where they stand."""

import unicodedata
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from hasteworte.decoding import read_text
from hasteworte.errors import DataError


class Row(NamedTuple):
    path: Path
    line: int
    cells: list[str]

    def error(self, cause: str) -> DataError:
        return DataError(self.path, self.line, cause)

    def choice(self, column: int, choices: Collection[str]) -> str:
        if self.cells[column] not in choices:
            raise self.error(f"{self.cells[column]!r} is not one of: {', '.join(choices)}")
        return self.cells[column]


def read_rows(path: Path, *columns: str) -> Iterator[Row]:
    """The rows of a table, without blank lines and `#` comments."""
    for number, line in enumerate(unicodedata.normalize("NFC", read_text(path)).split("\n"), 1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        row = Row(path, number, [cell.strip() for cell in line.split("\t") if cell.strip()])
        if len(row.cells) != len(columns):
            raise row.error(
                f"expected {len(columns)} tab-separated column(s) ({', '.join(columns)}), "
                f"found {len(row.cells)}"
            )
        yield row


def items(cell: str) -> list[str]:
    """The entries of a comma-separated cell; `-` is the empty list."""
    return [] if cell == "-" else [item.strip() for item in cell.split(",") if item.strip()]
