"""Coverage-guided fuzzing; needs atheris. Usage: fuzz.py words|tasks|files -max_total_time=60"""

import contextlib
import sys
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["hasteworte"]):
    import hasteworte
    from hasteworte.decoding import decode
    from hasteworte.errors import RequestError
    from hasteworte.files.rulings import from_csv
    from hasteworte.files.sheets import parse_sheets
    from hasteworte.validating.validator import default_validator

PIECES = [
    "Wörter", "Tiere", "mit", "ohne", "auf", "die", "kein", "nicht", "oder", "und", "beginnen",
    "enden", "reimen", "enthalten", "Buchstaben", "Vokal", "doppel", "genau", "mehr als", "bis",
    "von", "zwei", "3", "„a“", "B", "-ung", "ein", "ist", "erster", "Anfang", ",", ".", "-", "/",
    "Dr.", "z. B.", "Lkw", "EU", "Obama", "van", "räumt", "Haus", "tür", "ge", "s", "ß", "é", "ei",
    "1.", "2,5", "🦁", "der", "Uni", "Girafe", "km", "können",
]  # fmt: skip


def text_of(data):
    """Half of the bytes choose pieces of German, or the fuzzer would never spell one."""
    known = (
        PIECES[byte % len(PIECES)] + " " * (byte < 96) if byte < 160 else chr(byte - 128)
        for byte in data
    )
    return "".join(known)[:200]


def words(data):
    read, _, written = data.partition(b"\xff")
    for pair in (
        (text_of(read), text_of(written)),
        (text_of(read), written.decode(errors="ignore")[:200]),
    ):
        for match in hasteworte.strike(pair[0], [pair[1]], task=pair[0][:9]).results[0].matches:
            assert match.read.text
            assert match.written.text


def tasks(data):
    task, _, word = data.partition(b"\xff")
    for handicap in (None, text_of(task)):
        with contextlib.suppress(RequestError):
            hasteworte.validate(text_of(task) + "?", [text_of(word), "Löwe"], handicap=handicap)


def files(data):
    for read in (
        from_csv,
        *(lambda t, n=n: parse_sheets(t, Path(n)) for n in ("a.csv", "a.txt")),
    ):
        with contextlib.suppress(ValueError):
            read(decode(data))


if __name__ == "__main__":
    default_validator()
    atheris.Setup(
        [sys.argv[0], *sys.argv[2:]], {"words": words, "tasks": tasks, "files": files}[sys.argv[1]]
    )
    atheris.Fuzz()
