"""A player's word list, or a CSV with a column for each player."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from hasteworte.errors import DataError
from hasteworte.files.decorations import is_margin, undecorated
from hasteworte.schemas.common import MAX_WORD_LENGTH

_EXCEL_HINT = re.compile(r'\A"?sep=(.)"?\n', re.IGNORECASE)
_REMARK = re.compile(r"^(?:# |```).*", re.MULTILINE)
_QUOTED = re.compile(r'"[^"\n]*"')
_INITIALS = re.compile(r",\s*(?:\w\.\s*)+(?=$|,)", re.MULTILINE)

IsHeader = Callable[[list[str]], bool]


class WrittenSheet(NamedTuple):
    name: str | None  # None for a plain list
    words: list[str]


def parse_sheets(text: str, path: Path, is_header: IsHeader) -> list[WrittenSheet]:
    """`is_header` says whether the first row of several columns holds the players' names."""
    text = _REMARK.sub("", unicodedata.normalize("NFC", text))
    spreadsheet = path.suffix.lower() in (".csv", ".tsv")
    rows = _rows(text, path, spreadsheet=spreadsheet)
    rows = _without_title(rows, is_header) if spreadsheet else rows
    width = max(map(len, rows), default=0)
    columns = [[row[i] if i < len(row) else "" for row in rows] for i in range(width)]
    # A player who wrote nothing keeps a column; row numbers and ticks do not.
    filled = [c for c in columns if not is_margin(c[1:]) or not (any(c[1:]) or is_margin(c))]
    columns = filled or [column for column in columns if any(column)]
    ragged = len({len(row) for row in rows}) > 1
    if len(columns) > 1 and len(rows) > 1 and (spreadsheet or not ragged):
        return _sheets(columns, is_header)
    words = _words([cell for row in zip(*columns, strict=True) for cell in row])
    if not words:
        raise DataError(path, None, "holds no words")
    return [WrittenSheet(None, words)]


def _without_title(rows: list[list[str]], is_header: IsHeader) -> list[list[str]]:
    """Drops the lone cells above a row of players' names."""
    for place, row in enumerate(rows[:5]):
        if len(names := [cell for cell in row if cell]) > 1:
            return rows[place:] if place and rows[place + 1 :] and is_header(names) else rows
    return rows


def _sheets(columns: list[list[str]], is_header: IsHeader) -> list[WrittenSheet]:
    named = is_header([column[0] for column in columns if column[0]])
    return [
        WrittenSheet((named and column[0]) or str(number), _words(column[named:]))
        for number, column in enumerate(columns, 1)
    ]


def _words(cells: list[str]) -> list[str]:
    return [word for word in undecorated([line for c in cells for line in c.split("\n")]) if word]


def _rows(text: str, path: Path, *, spreadsheet: bool) -> list[list[str]]:
    hint = _EXCEL_HINT.match(text)
    delimiter = hint[1] if hint else _delimiter(text, spreadsheet=spreadsheet)
    lines = io.StringIO(_EXCEL_HINT.sub("\n", text))
    # In a plain list, a lone quotation mark is just a character.
    quoted = spreadsheet or all(line.count('"') % 2 == 0 for line in text.split("\n"))
    reader = csv.reader(
        lines,
        delimiter=delimiter,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
    )
    if (
        spreadsheet
        and text.count('"') % 2
        and re.search(f'(?m)(^|{re.escape(delimiter)})"[^"]*\\Z', text)
    ):
        raise DataError(path, text[: text.rindex('"')].count("\n") + 1, "a quote is never closed")
    rows = []
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            if any(len(line) > MAX_WORD_LENGTH for cell in cells for line in cell.split("\n")):
                cause = f"an entry is longer than {MAX_WORD_LENGTH} characters"
                raise DataError(path, reader.line_num, cause)
            if any(cells):
                rows.append(cells)
    except csv.Error as error:
        raise DataError(path, reader.line_num, str(error)) from None
    return rows


def _delimiter(text: str, *, spreadsheet: bool) -> str:
    # The comma of "Obama, B." parts nothing.
    lines = [line.strip(" ") for line in _INITIALS.sub("", _QUOTED.sub("q", text)).split("\n")]
    lines = [line for line in lines if line.strip()]
    shares = {sign: sum(sign in line.strip() for line in lines) for sign in ";\t,"}
    if not spreadsheet and shares[","] < len(lines):
        shares[","] = 0
    if lines and spreadsheet and (in_head := [sign for sign in shares if sign in lines[0]]):
        return max(in_head, key=shares.__getitem__)
    best = max(shares, key=shares.__getitem__)
    return best if shares[best] > (len(lines) / 2 if best == "," else 0) else ";"
