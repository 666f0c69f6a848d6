"""Bytes to lines, whatever editor wrote them."""

import codecs
import re
from pathlib import Path

from hasteworte.errors import DataError

# UTF-32 first: its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OTHER_FORMATS = {
    b"PK\x03\x04": "an Excel, Word or ZIP file",
    b"\xd0\xcf\x11\xe0": "an Excel or Word file",
    b"%PDF": "a PDF",
    b"{\\rtf": "rich text",
}
_LINE_END = re.compile("\r*\n|[\r\x85\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")


def decode(raw: bytes) -> str:
    """The text of a file, with plain line ends. Raises ValueError if it holds none."""
    for start, name in _OTHER_FORMATS.items():
        if raw.startswith(start):
            raise ValueError(f"this is {name}; save it as plain text or CSV")
    try:
        text = _decode(raw)
    except UnicodeDecodeError as error:
        raise ValueError(
            f"byte {error.start} is not valid {error.encoding}; save the file as UTF-8"
        ) from None
    text = text.replace("\ufeff", "").rstrip("\x1a\x00")
    if _CONTROL.search(text):
        raise ValueError("this is not a text file; save it as plain text or CSV")
    return _LINE_END.sub("\n", text)


def _decode(raw: bytes) -> str:
    for mark, encoding in _MARKS:
        if raw.startswith(mark):
            return raw.decode(encoding)
    if raw.rstrip(b"\0").count(0) * 4 > len(raw):
        return raw.decode("utf-16-le" if raw[1::2].count(0) > raw[::2].count(0) else "utf-16-be")
    try:
        return raw.decode()
    except UnicodeDecodeError:
        # Line by line, since a file that two editors added to may hold both encodings.
        lines = raw.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
        return "".join(_decode_line(line) for line in lines)


def _decode_line(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252")


def read_text(path: Path) -> str:
    try:
        return decode(path.read_bytes())
    except OSError as error:
        raise DataError(path, None, error.strerror or "cannot be read") from None
    except ValueError as error:
        raise DataError(path, None, str(error)) from None
