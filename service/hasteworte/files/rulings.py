"""A book of rulings as CSV."""

import csv
import io
import re
from collections.abc import Iterable

from pydantic import TypeAdapter, ValidationError

from hasteworte.errors import field_problems
from hasteworte.schemas.books import Ruling, StrikeRuling

COLUMNS = ("kind", "read", "task", "word", "verdict", "note")
_VERDICTS = {"strike": ("keep", "strike"), "answer": ("invalid", "valid")}
# A spreadsheet would run such a cell as a formula, or rewrite it as a number, date or time (007,
# 1. Mai, the vote 3:2). A leading apostrophe keeps it text.
_FORMULA = re.compile(r"'*+(?:\s*[=+\-@＝＋－＠]|[\t\r\n])")
_MONTH = "jan|feb|mär|mrz|apr|mai|jun|jul|aug|sep|okt|nov|dez"
_ALTERED = re.compile(
    rf"{_FORMULA.pattern}|'*+(?=.*\d)(?:[\d\s.,:/%€$()e+-]|(?:{_MONTH})[a-z]{{0,6}}+)++$",
    re.IGNORECASE,
)
_HEADER = re.compile(r"^(?=.*\bkind\b)(?=.*\bverdict\b)", re.IGNORECASE | re.MULTILINE)
_RULING: TypeAdapter[Ruling] = TypeAdapter(Ruling)


def to_csv(rulings: Iterable[Ruling]) -> bytes:
    text = io.StringIO()
    # Semicolons for a German Excel; all quoted, so that no other one begins a cell at a comma.
    writer = csv.writer(text, delimiter=";", quoting=csv.QUOTE_ALL)
    writer.writerow(COLUMNS)
    for each in rulings:
        if isinstance(each, StrikeRuling):
            read, task, verdict = each.read, "", each.strike
        else:
            read, task, verdict = "", each.task, each.valid
        row = (each.kind, read, task, each.word, _VERDICTS[each.kind][verdict], each.note)
        writer.writerow("'" * bool(_ALTERED.match(cell)) + cell for cell in row)
    return text.getvalue().encode("utf-8-sig")  # the mark tells Excel the encoding


def from_csv(text: str) -> list[Ruling]:
    """Raises ValueError with the line and the cause."""
    text = re.sub(r'\A\s*"?sep=."?(?=\n)', "", text)
    if header := _HEADER.search(text):  # a title above it is blanked, so that lines keep numbers
        text = "\n" * text.count("\n", 0, header.start()) + text[header.start() :]
    head = text.lstrip().partition("\n")[0]
    delimiter = max(",;\t", key=head.count)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    # In the files with commas that format 1 began with, only formulas have the apostrophe.
    guarded = _FORMULA if delimiter == "," else _ALTERED
    columns: list[str] = []
    found = []
    try:
        for row in (row for row in reader if "".join(row).strip()):
            if columns:
                if "".join(row[len(columns) :]).strip():
                    raise ValueError("the row has more cells than the header")
                cells = (c[1:] if c[:1] == "'" and guarded.match(c[1:]) else c for c in row)
                found.append(_ruling(dict(zip(columns, cells, strict=False))))
                continue
            columns = [cell.strip().lower() for cell in row]
            if missing := [name for name in ("kind", "word", "verdict") if name not in columns]:
                raise ValueError(f"the header lacks {missing[0]!r}; it is {', '.join(COLUMNS)}")
    except ValidationError as error:
        problem = field_problems(error.errors())[0]
        cause = f"{problem.field.split('.')[-1]}: {problem.message}"
        raise ValueError(f"line {reader.line_num}: {cause}") from None
    except (csv.Error, ValueError) as error:
        raise ValueError(f"line {reader.line_num}: {error}") from None
    if not columns:
        raise ValueError("the file is empty")
    return found


def _ruling(cells: dict[str, str]) -> Ruling:
    kind, verdict = (cells.get(name, "").strip().lower() for name in ("kind", "verdict"))
    if kind not in _VERDICTS:
        raise ValueError("kind: is neither strike nor answer")
    if verdict not in _VERDICTS[kind]:
        raise ValueError(f"verdict: is neither {' nor '.join(_VERDICTS[kind])}")
    about, flag = ("read", "strike") if kind == "strike" else ("task", "valid")
    fields = {name: cells.get(name, "") for name in (about, "word", "note")}
    return _RULING.validate_python({"kind": kind, flag: verdict == _VERDICTS[kind][1], **fields})
