"""`make lexicon`: compiles the source dictionaries into models/."""

import argparse
import logging
from pathlib import Path

from hasteworte import paths
from hasteworte.compiler.knowledge import compile_knowledge
from hasteworte.compiler.meanings import meanings, seed_kinds
from hasteworte.compiler.output import save, scratch_for, write_manifest
from hasteworte.compiler.sources import read_sources
from hasteworte.compiler.steps import compile_words, log
from hasteworte.german.lexicon import records
from hasteworte.german.lexicon.tables import read_tables
from hasteworte.german.meanings import read_kinds
from hasteworte.validating.deck.deck import read_deck


def compile_lexicon(vector_model: Path, folder: Path) -> None:
    tables, kinds = read_tables(paths.LEXICON_TABLES), read_kinds(paths.LEXICON_TABLES)
    log.info("Reading the sources")
    sources = read_sources()
    lemmas, meant, vectors = compile_words(sources, tables, vector_model, folder)
    log.info("Finding kinds and topics")
    seeds = seed_kinds(lemmas, meant, kinds, read_deck([paths.DECK]))
    save(folder / records.MEANINGS, meanings(lemmas, seeds, vectors))
    log.info("Finding genera, places and syllables")
    compile_knowledge(sources, folder)
    write_manifest(folder, vector_model, lemmas, meant)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("vectors", type=Path, help="a folder that holds de_core_news_lg")
    parser.add_argument("--out", type=Path, default=paths.MODELS)
    arguments = parser.parse_args()
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(message)s")
    arguments.out.mkdir(exist_ok=True)
    with scratch_for(arguments.out) as scratch:
        compile_lexicon(arguments.vectors, scratch)


if __name__ == "__main__":
    main()
