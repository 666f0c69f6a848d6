"""A short digest that changes whenever the files behind a verdict do."""

import hashlib
from pathlib import Path

from hasteworte.german.lexicon import records


def data_version(models: Path, data: Path) -> str:
    """Of the compiled lexicon, and the written files in a folder."""
    written = (path for path in data.rglob("*") if path.suffix in (".tsv", ".txt"))
    digest = hashlib.sha256()
    for path in (models / records.MANIFEST, *sorted(written)):
        digest.update(path.read_bytes().replace(b"\r", b""))
    return digest.hexdigest()[:12]
