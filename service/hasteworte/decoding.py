"""Bytes to text, whatever editor wrote them."""

import io
import re
from pathlib import Path

from hasteworte.errors import DataError
from hasteworte.paths import ROOT

# Those in which German is saved, on Windows, a Mac or in a console.
_ENCODINGS = (
    "ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252",
    "mac-roman", "cp850",
)  # fmt: skip
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")


def decode(raw: bytes) -> str:
    """The text of a file, with plain line ends. Raises ValueError if it holds none."""
    import chardet  # here, since most commands read only our own files

    found = chardet.detect(
        raw, max_bytes=len(raw) + 1, include_encodings=_ENCODINGS, no_match_encoding=None
    )
    if found["encoding"] is None:
        raise ValueError(f"this is not a text file ({found['mime_type']}); save it as text or CSV")
    text = io.TextIOWrapper(io.BytesIO(raw), found["encoding"]).read().replace("\ufeff", "")
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise ValueError(f"line {line} holds the control character {control[0]!a}")
    return text


def read_text(path: Path) -> str:
    """Our own files are UTF-8; a user's may be anything."""
    try:
        if path.is_relative_to(ROOT / "data"):
            return path.read_text("utf-8-sig")
        return decode(path.read_bytes())
    except OSError as error:
        raise DataError(path, None, error.strerror or "cannot be read") from None
    except ValueError as error:
        raise DataError(path, None, str(error)) from None
