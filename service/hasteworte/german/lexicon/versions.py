"""Short digests that change whenever the files behind a verdict do."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

from hasteworte.german.lexicon import records


def data_version(models: Path, data: Path) -> str:
    """Of the compiled lexicon, and the written files in a folder."""
    written = (path for path in data.rglob("*") if path.suffix in (".tsv", ".txt"))
    return _digest([models / records.MANIFEST, *sorted(written)])


def analysis_version(models: Path, tables: Path) -> str:
    """Of those, and of the code that analyses a word."""
    return data_version(models, tables) + _digest(sorted(Path(__file__).parent.glob("*.py")))


def _digest(paths: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for path in paths:
        digest.update(path.read_bytes().replace(b"\r", b""))
    return digest.hexdigest()[:12]
