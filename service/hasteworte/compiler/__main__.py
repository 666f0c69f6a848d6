"""`make lexicon`: compiles the source dictionaries into models/."""

import argparse
import gc
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from rich.progress import Progress

from hasteworte import paths
from hasteworte.compiler.attested import add_attested
from hasteworte.compiler.compounds import Splitter
from hasteworte.compiler.derivations import Deriver
from hasteworte.compiler.evidence import Evidence
from hasteworte.compiler.formations import settle_formations
from hasteworte.compiler.forms import collect_forms
from hasteworte.compiler.homographs import choose_readings
from hasteworte.compiler.lemmas import Lemma, collect_lemmas
from hasteworte.compiler.meanings import meanings, seed_kinds
from hasteworte.compiler.output import save, write_lexicon, write_manifest
from hasteworte.compiler.rhymes import rhymes
from hasteworte.compiler.sources import read_sources
from hasteworte.compiler.vectors import Vectors
from hasteworte.german.lexicon import records
from hasteworte.german.lexicon.tables import read_tables
from hasteworte.german.meanings import read_kinds
from hasteworte.validating.deck.deck import read_deck

_STEPS = 9


def compile_lexicon(vector_model: Path, folder: Path, progress: Progress) -> None:
    overall = progress.add_task("", total=_STEPS)

    def begin(step: str) -> None:
        progress.update(overall, description=step, advance=1)

    def track(words: list[Lemma], description: str) -> Iterable[Lemma]:
        return progress.track(words, description=description)

    tables = read_tables(paths.LEXICON_TABLES)
    begin("Reading the sources")
    sources = read_sources()
    begin("Collecting lemmas")
    lemmas = collect_lemmas(sources, tables)
    begin("Inflecting")
    forms = collect_forms(lemmas, sources, tables)
    begin("Adding words in use")
    add_attested(lemmas, forms, sources)
    begin("Weighing homographs")
    readings = choose_readings(lemmas, forms, sources)
    begin("Analysing")
    vectors = Vectors(vector_model, ((lemma.text, lemma.word_class) for lemma in lemmas))
    evidence = Evidence(sources, readings, vectors)
    splitter = Splitter(lemmas, forms, tables, evidence)
    settle_formations(lemmas, tables, splitter, Deriver(lemmas, forms, tables, evidence), track)
    begin("Kinds, topics and rhymes")
    kinds = read_kinds(paths.LEXICON_TABLES)
    seeds = seed_kinds(lemmas, readings, kinds, read_deck([paths.DECK]))
    save(folder / records.MEANINGS, list(meanings(lemmas, seeds, vectors)))
    save(folder / records.RHYMES, list(rhymes(sources)))
    begin("Writing")
    counts = write_lexicon(folder, lemmas, readings, splitter, sources)
    write_manifest(folder, vector_model, counts)
    begin("Done")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("vectors", type=Path, help="a folder that holds de_core_news_lg")
    parser.add_argument("--out", type=Path, default=paths.MODELS)
    arguments = parser.parse_args()
    gc.disable()  # millions of objects that all stay alive: collecting only costs time
    arguments.out.mkdir(exist_ok=True)
    # Moved into place only when whole; a running service keeps the files that it has mapped.
    with Progress() as progress, TemporaryDirectory(dir=arguments.out) as scratch:
        compile_lexicon(arguments.vectors, Path(scratch), progress)
        for path in Path(scratch).iterdir():
            path.replace(arguments.out / path.name)


if __name__ == "__main__":
    main()
