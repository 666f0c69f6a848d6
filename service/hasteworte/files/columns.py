"""Words as a spreadsheet saves them: a column for each player, perhaps under a row of names."""

import csv
import io
import re
from pathlib import Path

from hasteworte.errors import DataError, RequestError
from hasteworte.files.decorations import undecorated, without_signs
from hasteworte.files.lists import is_saying, pieces
from hasteworte.files.name_row import are_names

MAX_COLUMNS = 250  # room for 100 sheets with their points
_MAX_TITLE_ROWS = 5
_QUOTED = re.compile(r'"[^"]*"')
_MARGIN_HEAD = re.compile(r"nr\.?|no\.|#|punkte|pkt\.?|points", re.IGNORECASE)

Rows = list[list[str]]


def table_rows(text: str, path: Path, header: bool | None) -> Rows:
    """The rows without a title. Empty if the text is a list and has no columns."""
    saved = path.suffix.lower() in (".csv", ".tsv")
    lines = _QUOTED.sub("Q", text).split("\n")
    # Commas also stand inside of answers and titles, so they count only half.
    shares = {sign: sum(sign in line for line in lines) for sign in ";\t|"}
    with_comma = (line for line in lines if "," in line)
    parted = sum(line != line.strip(",") or len(pieces(line)) > 1 for line in with_comma)
    shares[","] = (parted + 1) // 2
    delimiter = max(shares, key=shares.__getitem__)
    rows = _cells(text, path, delimiter, saved=saved)
    wide = [place for place, row in enumerate(rows) if sum(map(bool, row)) > 1]
    if not wide or len(rows) == 1:
        return []
    top, *rest = rows[wide[0] :]
    if delimiter == "," and all(", " in line for line in lines if "," in line):
        # Typed commas are mostly those of a list or of a saying.
        columns = saved and wide[0] == 0 and not is_saying(list(filter(None, top)))
    else:
        even = len(wide) > (wide[-1] + 1) / 2 and len(top) == max(map(len, rows))
        columns = saved or delimiter == "\t" or (even and len(wide) > 1)
    named = header or _has_margin_head(top) or are_names(top)
    if named is None and header is None:
        named = columns  # so that the caller is asked
    if named and rest and wide[0] <= _MAX_TITLE_ROWS:
        return [top, *rest]
    return rows if columns else []


def _cells(text: str, path: Path, delimiter: str, *, saved: bool) -> Rows:
    # In typed text, a lone quotation mark is just a character.
    quoted = saved or text.count('"') % 2 == 0
    if saved and text.count('"') % 2:
        before = text[: text.rindex('"')]
        if before[-1:] in ("", "\n", delimiter):
            raise DataError(path, before.count("\n") + 1, "a quote is never closed")
    reader = csv.reader(
        io.StringIO(text),
        delimiter=delimiter,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
    )
    try:
        return [[cell.strip() for cell in row] for row in reader if "".join(row).strip()]
    except csv.Error as error:
        raise DataError(path, reader.line_num, str(error)) from None


def column_sheets(
    rows: Rows, path: Path, header: bool | None
) -> tuple[list[tuple[str, list[str]]], bool | None]:
    """The sheets, and whether the first row named them. None if only one column holds words."""
    below: dict[int, list[str]] = {place: [] for place, cell in enumerate(rows[0]) if cell}
    for row in rows[1:]:
        for place, cell in enumerate(row):
            if cell:
                below.setdefault(place, []).append(cell)
    if len(below) > MAX_COLUMNS:
        detail = f"{path}: has {len(below):,} columns; at most {MAX_COLUMNS} are read"
        raise RequestError(413, "too_many_words", detail)
    heads = dict(enumerate(rows[0]))
    columns = [(heads.get(place, ""), below[place]) for place in sorted(below)]
    columns = [column for column in columns if not _is_margin(*column)] or columns
    if _has_margin_head(rows[0]) and header is None:
        header = True
    elif len(columns) == 1 and not _has_margin_head(rows[0]):
        return [("", _words([columns[0][0], *columns[0][1]]))], None
    elif header is None:
        header = _has_header(columns, path)
    if header:
        return [(head.rstrip(":"), _words(cells)) for head, cells in columns], True
    return [("", _words([head, *cells])) for head, cells in columns], False


def _has_header(columns: list[tuple[str, list[str]]], path: Path) -> bool:
    heads = [head for head, _ in columns]
    named = are_names(heads)
    # If the task asks for first names, every row looks like one of players.
    if named is None or (named and are_names([each for _, cells in columns for each in cells[:3]])):
        shown = ", ".join(filter(None, heads[:4]))[:100]
        detail = (
            f"{path}: the first row ({shown}) could be the players' names or their answers; "
            "say which with header=true or false (--header or --no-header)"
        )
        raise RequestError(422, "header_unclear", detail)
    return named


def _has_margin_head(row: list[str]) -> bool:
    return any(map(_MARGIN_HEAD.fullmatch, row))


def _is_margin(head: str, cells: list[str]) -> bool:
    """Whether a column holds only row numbers, points or ticks. Years are answers."""
    if not all(re.fullmatch(r"\d{0,4}\.?|[xXo]", without_signs(cell)) for cell in cells):
        return False
    if _MARGIN_HEAD.fullmatch(head):
        return True
    numbers = [without_signs(cell).strip(".xXo") for cell in (head, *cells)]
    numbers = list(filter(None, numbers))
    counting = numbers == [str(n) for n in range(1, len(numbers) + 1)]
    return counting or (not head and all(len(number) < 4 for number in numbers))


def _words(cells: list[str]) -> list[str]:
    return undecorated([line for cell in cells for line in cell.split("\n")])
