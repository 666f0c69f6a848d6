"""Tab-separated tables whose rows remember where they stand."""

import unicodedata
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple, TypeVar

from hasteworte.decoding import read_text
from hasteworte.errors import DataError
from hasteworte.german.spelling import key

Subject = TypeVar("Subject")
Fact = TypeVar("Fact")


class Row(NamedTuple):
    path: Path
    line: int
    cells: list[str]

    def error(self, cause: str) -> DataError:
        return DataError(self.path, self.line, cause)

    def contradicts(self, other: "Row") -> DataError:
        return self.error(f"this contradicts {other.path}:{other.line}; keep one of the two")

    def choice(self, column: int, choices: Collection[str]) -> str:
        if self.cells[column] not in choices:
            raise self.error(f"{self.cells[column]!r} is not one of: {', '.join(choices)}")
        return self.cells[column]


class Facts(dict[Subject, Fact]):
    """One fact about each subject, and the row that states it."""

    def __init__(self) -> None:
        self.rows: dict[Subject, Row] = {}

    def state(self, subject: Subject, fact: Fact, row: Row) -> None:
        first = self.rows.setdefault(subject, row)
        if self.setdefault(subject, fact) != fact:
            raise row.contradicts(first)


def read_rows(path: Path, *columns: str) -> Iterator[Row]:
    """The rows of a table, without blank lines and `#` comments."""
    for number, line in enumerate(unicodedata.normalize("NFC", read_text(path)).split("\n"), 1):
        line = line.strip()
        if not line or line[0] == "#":
            continue
        row = Row(path, number, [*filter(None, map(str.strip, line.split("\t")))])
        if len(row.cells) != len(columns):
            raise row.error(
                f"expected {len(columns)} tab-separated column(s) ({', '.join(columns)}), "
                f"found {len(row.cells)}"
            )
        yield row


def read_groups(path: Path, groups: Collection[str]) -> Facts[str, str]:
    """From a table that lists the words of each group: every word's key → its group."""
    found: Facts[str, str] = Facts()
    for row in read_rows(path, "kind", "words"):
        for word in items(row.cells[1]):
            found.state(key(word), row.choice(0, groups), row)
    return found


def items(cell: str) -> list[str]:
    """The entries of a comma-separated cell; `-` is the empty list."""
    return [] if cell == "-" else [item.strip() for item in cell.split(",") if item.strip()]
