"""Compiles what /validate knows besides its lists. Runs alone, and needs no word vectors."""

import json
from pathlib import Path

from hasteworte import paths
from hasteworte.compiler.genera import genera
from hasteworte.compiler.output import save, save_manifest, scratch_for
from hasteworte.compiler.places import PlaceCompiler
from hasteworte.compiler.source_data import Sources
from hasteworte.compiler.sources import read_cities, read_sources
from hasteworte.compiler.syllables import syllable_exceptions
from hasteworte.german.lexicon import records
from hasteworte.german.syllables import SYLLABLES
from hasteworte.validating.knowledge.gazetteer import PLACES
from hasteworte.validating.knowledge.genera import GENERA, Genera
from hasteworte.validating.knowledge.regions import Regions


def compile_knowledge(sources: Sources, folder: Path) -> None:
    singulars = {p: noun.lemma for noun in sources.nouns if noun.has_singular for p in noun.plurals}
    save(folder / GENERA, genera(sources.definitions, singulars))
    save(folder / SYLLABLES, syllable_exceptions(sources.pronunciations))
    compiler = PlaceCompiler(
        Regions(paths.DECK / "regions.tsv"),
        Genera(folder),
        sources.definitions,
        sources.frequency,
        sources.first_names,
    )
    save(folder / PLACES, compiler.records(read_cities(500)))


def main() -> None:
    manifest = json.loads((paths.MODELS / records.MANIFEST).read_bytes())
    with scratch_for(paths.MODELS) as scratch:
        compile_knowledge(read_sources(), scratch)
        save_manifest(scratch, manifest)


if __name__ == "__main__":
    main()
