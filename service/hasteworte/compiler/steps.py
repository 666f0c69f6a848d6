"""The compiler's steps, in order: from the sources' values to the files of models/."""

import logging
from pathlib import Path

from hasteworte.compiler.attested import add_attested
from hasteworte.compiler.compounds import Splitter
from hasteworte.compiler.derivations import Deriver
from hasteworte.compiler.evidence import Evidence
from hasteworte.compiler.formations import settle_formations
from hasteworte.compiler.forms import collect_forms
from hasteworte.compiler.homographs import Meant, choose_meant
from hasteworte.compiler.lemmas import Lemmas, collect_lemmas
from hasteworte.compiler.output import write_lexicon
from hasteworte.compiler.source_data import Sources
from hasteworte.compiler.vectors import Vectors
from hasteworte.german.lexicon.tables import Tables

log = logging.getLogger(__name__)


def compile_words(
    sources: Sources, tables: Tables, vector_model: Path, folder: Path
) -> tuple[Lemmas, Meant, Vectors]:
    """Writes all but the kinds and topics, and returns what those are made from."""
    log.info("Collecting lemmas and their forms")
    lemmas = collect_lemmas(sources, tables)
    forms = collect_forms(lemmas, sources, tables)
    log.info("Adding words in use, and weighing homographs")
    add_attested(lemmas, forms, sources)
    meant = choose_meant(lemmas, forms, sources)
    log.info("Finding parts and stems")
    vectors = Vectors(vector_model, ((lemma.text, lemma.word_class) for lemma in lemmas))
    evidence = Evidence(sources, meant, vectors)
    splitter = Splitter(lemmas, forms, tables, evidence)
    settle_formations(lemmas, tables, splitter, Deriver(lemmas, forms, tables, evidence))
    log.info("Writing")
    write_lexicon(folder, lemmas, meant, splitter, sources)
    return lemmas, meant, vectors
