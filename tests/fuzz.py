"""Coverage-guided fuzzing; needs atheris. Usage: fuzz.py words|tasks|files -max_total_time=60"""

import contextlib
import sys
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["hasteworte"]):
    import hasteworte
    import hasteworte.validating.catalogue
    import hasteworte.validating.model.adviser
    from hasteworte.decoding import decode
    from hasteworte.errors import DataError, RequestError
    from hasteworte.files.rulings import from_csv, to_csv
    from hasteworte.files.sheets import parse_sheets
    from hasteworte.schemas.books import StrikeRuling

PIECES = [
    "Wörter", "Tiere", "mit", "ohne", "auf", "die", "kein", "nicht", "oder", "und", "beginnen",
    "enden", "reimen", "enthalten", "Buchstaben", "Vokal", "doppel", "genau", "mehr als", "bis",
    "von", "zwei", "3", "„a“", "B", "-ung", "ein", "ist", "erster", "Anfang", ",", ".", "-", "/",
    "Dr.", "z. B.", "Lkw", "EU", "Obama", "van", "räumt", "Haus", "tür", "ge", "s", "ß", "é", "ei",
    "1.", "2,5", "🦁", "der", "Uni", "Girafe", "km", "können", "(", ")", "Oma/Opa", "=",
    "Karl", "außer", "ehemalig",
]  # fmt: skip
CELLS = [
    "Anna",
    "Max",
    "Löwe",
    "Rose",
    "Nr.",
    "Punkte",
    ": ",
    ", ",
    ";",
    "\t",
    "\n",
    "1. ",
    "✓",
    "Mai",
]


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
    everyone = [text_of(each) for each in data.split(b"\xff")[:6]]
    groups = hasteworte.duplicates(everyone).groups
    assert sorted(place for group in groups for place in group) == list(range(len(everyone)))
    hasteworte.strike_round(everyone[:2], {"": everyone}, rules={"reach": "stem"})
    hasteworte.analyze(everyone[0])


def tasks(data):
    task, _, word = data.partition(b"\xff")
    for handicap in (None, text_of(task)):
        with contextlib.suppress(RequestError):
            hasteworte.validate(text_of(task) + "?", [text_of(word), "Löwe"], handicap=handicap)
    hasteworte.validate(
        None, [text_of(word), "Löwe"], answers=[text_of(task)], near=[text_of(word)]
    )
    hasteworte.answers(text_of(task) + "?")
    hasteworte.categories(text_of(task))


def files(data):
    with contextlib.suppress(ValueError):
        from_csv(decode(data))
    text = "".join(CELLS[byte % len(CELLS)] if byte >= 128 else chr(byte) for byte in data)
    for name, header in (("a.csv", None), ("a.txt", None), ("a.txt", True), ("a.csv", False)):
        with contextlib.suppress(DataError, RequestError):
            sheets = parse_sheets(text, Path(name), header).sheets
            assert all(0 < len(word) <= 200 for sheet in sheets for word in sheet.words)
    ruling = StrikeRuling(kind="strike", read="a", word="b", strike=True, note=text[:200])
    assert from_csv(to_csv([ruling]).decode("utf-8-sig")) == [ruling]


if __name__ == "__main__":
    hasteworte.load()
    atheris.Setup(
        [sys.argv[0], *sys.argv[2:]], {"words": words, "tasks": tasks, "files": files}[sys.argv[1]]
    )
    atheris.Fuzz()
