"""The byte format of the records in models/, for the compiler and the run time alike."""

import zlib
from collections import defaultdict
from collections.abc import Iterable
from os.path import commonprefix
from pathlib import Path

from hasteworte.errors import DataError
from hasteworte.german.lexicon.entry import Entry, format_formation, parse_formation

LEMMAS = "lemmas.marisa"  # strict key → entries
FORMS = "forms.marisa"  # key of a form → the lemmas it stands for
JOINTS = "joints.marisa"  # first part of a compound, as spelled there → its lemma
SPELLINGS = "spellings.dat"  # the forms that typos are corrected to
SOUNDS = "sounds.marisa"  # phonetic key → those forms
SHORT_FORMS = "short_forms.marisa"  # key, with a dot if it has one → long forms
MEANINGS = "meanings.marisa"  # lemma → its kinds and topics
RHYMES = "rhymes.marisa"  # key of a form → the number of its rhyme
MANIFEST = "manifest.json"


def pack_entry(key: str, entry: Entry) -> bytes:
    # Most lemmas are their key, or that with a capital: leaving them out halves the file.
    lemma = {key: "", key.capitalize(): "^"}.get(entry.lemma, entry.lemma)
    formation = format_formation(entry.pieces) if entry.pieces else ""
    fields = (lemma, entry.classes, str(round(entry.zipf * 10)), formation, ",".join(entry.maybe))
    return "|".join(fields).encode()


def unpack_entry(key: str, record: bytes) -> Entry:
    lemma, classes, zipf, formation, maybe = record.decode().split("|")
    return Entry(
        key.capitalize() if lemma == "^" else lemma or key,
        classes,
        int(zipf) / 10,
        parse_formation(formation) if formation else (),
        tuple(maybe.split(",")) if maybe else (),
    )


def is_capital(record: bytes) -> bool:
    """Whether a packed entry's lemma is capitalised, without unpacking it."""
    return record[0] != ord("|") and not record.decode()[0].islower()


def pack_pointer(key: str, lemma_key: str, capital: bool, number: int) -> bytes:
    """Points from a key to a lemma by how their ends differ, which compresses well."""
    shared = len(commonprefix([key, lemma_key]))
    return bytes([len(key) - shared + 1, 2 * number + capital + 1]) + lemma_key[shared:].encode()


def unpack_pointer(key: str, record: bytes) -> tuple[str, bool, int]:
    number, capital = divmod(record[1] - 1, 2)
    return key[: len(key) - record[0] + 1] + record[2:].decode(), bool(capital), number


def pack_spellings(words: Iterable[str]) -> bytes:
    """A line for each first letter and length, each word followed by a space; compressed."""
    lines: dict[tuple[str, int], list[str]] = defaultdict(list)
    for word in sorted(words):
        lines[word[0], len(word)].append(f"{word} ")
    return zlib.compress("\n".join("".join(lines[each]) for each in sorted(lines)).encode(), 9)


def read_spellings(path: Path) -> list[bytes]:
    try:
        return zlib.decompress(path.read_bytes()).splitlines()
    except (OSError, zlib.error):
        raise DataError(path, None, "is missing or damaged; restore models/") from None
