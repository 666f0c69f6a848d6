"""The short cuts of the analysis give what the long way gives."""

import random
import shutil
from dataclasses import astuple, fields

import pytest
from rapidfuzz.distance import OSA

from hasteworte import paths
from hasteworte.german.analyser import Analyser, default_analyser
from hasteworte.german.answer import Outline
from hasteworte.german.neighbours import Neighbours
from hasteworte.german.outlines import Outlines, store_outlines

WORDS = ["Doktorhut", "Maße", "Masse", "Bären", "Lkw", "Uni", "der", "Gepart", "Himbeere"]


def analysed(word):
    answer = default_analyser().analyse(word)
    return tuple(getattr(answer, field.name) for field in fields(Outline))


@pytest.fixture
def folders(tmp_path):
    models = tmp_path / "models"
    shutil.copytree(paths.MODELS, models, ignore=shutil.ignore_patterns("outlines"))
    tables = shutil.copytree(paths.LEXICON_TABLES, tmp_path / "data" / "lexicon")
    store_outlines(models, tables, map(default_analyser().analyse, [*WORDS, "Girafe"]))
    return models, tables


def test_a_stored_outline_is_that_of_the_analysis(folders):
    outlines = Outlines(*folders)
    for word in [*WORDS, "DOKTORHUT", "baeren"]:
        assert astuple(outlines.get(word)) == analysed(word)
    for other in ["Girafe", "Lkw.", "Doktor hut", "Bären ", ""]:
        assert outlines.get(other) is None


def test_an_edit_retires_the_outlines(folders):
    models, tables = folders
    (tables / "corrections" / "zz.tsv").write_text("Doktorhut\twhole\n", encoding="utf-8")
    assert "hut" not in Analyser(models, tables).outline("Doktorhut").traces


def test_the_shipped_outlines_are_those_of_the_analysis():
    analyser = default_analyser()
    if not analyser.outlines.current:
        pytest.skip("the stored outlines are out of date and unused: run `make outlines`")
    spellings = (paths.MODELS / "spellings.dat").read_text(encoding="utf-8").split()
    stored = list(filter(analyser.outlines.get, random.Random(1).sample(spellings, 3000)))
    assert len(stored) > 1000
    assert [w for w in stored if astuple(analyser.outlines.get(w)) != analysed(w)] == []


@pytest.mark.parametrize("word", ["girafe", "schimpanze", "kartofelsalat", "rhytmsu", "xylofoon"])
def test_the_sieve_of_letters_loses_no_neighbour(word):
    path = paths.MODELS / "spellings.dat"
    spellings = {w for line in path.read_text("utf-8").splitlines() for w in line.split()[1:]}
    near = {w for w in spellings if w[0] == word[0] and OSA.distance(w, word) <= 2}
    assert near
    assert {meant for meant, _ in Neighbours(path, []).within(word, 2)} == near
