"""The syntax of a deck file: `[id]` sections of `name: value` fields."""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from hasteworte.decoding import read_text
from hasteworte.errors import DataError

_HEADER = re.compile(r"\[\s*(.*?)\s*\]")
_ID = re.compile(r"[a-z0-9]+(?:-[a-z0-9]+)*")
_FIELD = re.compile(r"([A-Za-z]+)\s*:(.*)")
_MAX_ID = 80


@dataclass(slots=True, eq=False)
class Section:
    id: str
    path: Path
    line: int
    fields: dict[str, list[tuple[int, str]]] = field(default_factory=dict)  # numbered lines

    def text(self, name: str) -> str:
        return " ".join(word for _, line in self.fields.get(name, ()) for word in line.split())

    def items(self, name: str) -> list[str]:
        """A list's entries end at a comma, a semicolon or the end of a line."""
        lines = ",".join(line for _, line in self.fields.get(name, ())).replace(";", ",")
        return [entry for item in lines.split(",") if (entry := item.strip())]

    def error(self, cause: str, name: str = "", item: str = "") -> DataError:
        """Points at the line that holds the item, or else at the field or the section."""
        lines = self.fields.get(name) or [(self.line, "")]
        holding = (n for n, line in lines if item in map(str.strip, re.split("[,;|=]", line)))
        return DataError(self.path, next(holding, lines[0][0]) if item else lines[0][0], cause)


def read_sections(path: Path, names: Collection[str], faults: list[DataError]) -> list[Section]:
    """Reads on after a broken line, so that one run names every fault."""
    try:
        text = unicodedata.normalize("NFC", read_text(path))
    except DataError as error:
        faults.append(error)
        return []
    sections: list[Section] = []
    current: list[tuple[int, str]] | None = None
    for number, raw in enumerate(text.split("\n"), 1):
        line, cause = raw.strip(), ""
        if not line or line[0] == "#":
            continue
        named = _FIELD.match(line)
        name = named[1].lower() if named else ""
        if header := _HEADER.fullmatch(line):
            sections.append(Section(header[1], path, number))
            current = None
            if not _ID.fullmatch(header[1]) or len(header[1]) > _MAX_ID:
                cause = f"an id is at most {_MAX_ID} of a-z, 0-9 and -, not {header[1][:90]!r}"
        elif raw[0].isspace() and current is not None and name not in names:
            current.append((number, line))
        elif not sections:
            cause = "expected a section, such as [my-task]"
        elif not named:
            cause = "expected `name: value`; indent a line that continues the one above"
        else:
            current = [(number, named[2].strip())]
            if name not in names:
                cause = f"{name!r} is not one of: {', '.join(names)}"
            elif sections[-1].fields.setdefault(name, current) is not current:
                cause = f"{name!r} is given twice"
        if cause:
            faults.append(DataError(path, number, cause))
    if not sections and not any(fault.path == path for fault in faults):
        faults.append(DataError(path, None, "holds no section, such as [my-task]"))
    return sections
