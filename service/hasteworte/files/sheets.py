"""Players' sheets from a file or pasted text.

The first layout that fits decides: names with a colon (lists.py), columns (columns.py), or else one
plain list. decorations.py then takes bullets and ticks off each sheet's words.
"""

import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from hasteworte.errors import DataError
from hasteworte.files.columns import column_sheets, table_rows
from hasteworte.files.lists import labelled_sheets, listed_words, title_of
from hasteworte.files.name_row import are_names
from hasteworte.schemas.common import MAX_WORD_LENGTH

_REMARK = re.compile(r'^(?:"?# |```|"?sep=."?$).*', re.MULTILINE)
_LINE_END = re.compile("[\v\f\x85\u2028\u2029]")  # those of word processors
_TOO_LONG = re.compile(rf"(?<![^\n\t;,|]) *+[^\n\t;,|]{{{MAX_WORD_LENGTH + 3}}}")


class WrittenSheet(NamedTuple):
    name: str | None  # None for a plain list
    words: list[str]


class WrittenFile(NamedTuple):
    sheets: list[WrittenSheet]
    header: bool | None  # whether the first row named the players; None without columns


def parse_sheets(text: str, path: Path, header: bool | None = None) -> WrittenFile:
    """`header` says whether the first row of several columns holds the players' names."""
    if text.startswith("{\\rtf"):
        raise DataError(path, None, "this is rich text; save it as plain text")
    text = _REMARK.sub(
        "", _LINE_END.sub("\n", unicodedata.normalize("NFC", text.replace("\xa0", " ")))
    )
    if long := _TOO_LONG.search(text):
        raise _too_long(path, text, long.start())
    found, header = _by_layout(text, path, header)
    if not any(words for _, words in found):
        raise DataError(path, None, "holds no words")
    for word in (word for _, words in found for word in words if len(word) > MAX_WORD_LENGTH):
        raise _too_long(path, text, max(text.find(word), 0))
    if len(found) == 1 and header is None and not are_names([found[0][0]]):
        return WrittenFile([WrittenSheet(None, found[0][1])], None)
    sheets = [WrittenSheet(name or str(n), words) for n, (name, words) in enumerate(found, 1)]
    return WrittenFile(sheets, header)


def _by_layout(
    text: str, path: Path, header: bool | None
) -> tuple[list[tuple[str, list[str]]], bool | None]:
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    if not lines:
        return [], None
    if labelled := labelled_sheets(lines):
        return labelled, None
    if title := title_of(lines[0]):
        text = text.replace(lines.pop(0), "", 1)
    if rows := table_rows(text, path, header):
        return column_sheets(rows, path, header)
    return [(title or "", listed_words(lines))], None


def _too_long(path: Path, text: str, place: int) -> DataError:
    line = text.count("\n", 0, place) + 1
    return DataError(path, line, f"an entry is longer than {MAX_WORD_LENGTH} characters")
