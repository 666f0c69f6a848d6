import pytest

from hasteworte import paths
from hasteworte.errors import DataError
from hasteworte.german.analyser import default_analyser
from hasteworte.validating.knowledge.places import Places
from hasteworte.validating.knowledge.regions import Regions
from hasteworte.validating.tasks.terms import TermReader
from hasteworte.validating.tasks.vocabulary import Vocabulary

ANALYSER = default_analyser()
PLACES = Places(ANALYSER)
READER = TermReader(ANALYSER, Vocabulary(paths.DECK / "wording.tsv"))


def question(task):
    return PLACES.question(READER.terms(task))


def judge(task, word):
    return PLACES.judge(question(task), ANALYSER.analyse(word))


@pytest.mark.parametrize(
    ("task", "understood"),
    [
        ("Stadt", "Städte"),
        ("bayerische Städte", "Städte in Bayern"),
        ("Stadt im Bundesland Bayern", "Städte in Bayern"),
        ("Städte in NRW", "Städte in Nordrhein-Westfalen"),
        ("Eine Stadt, die in Baden-Württemberg liegt", "Städte in Baden-Württemberg"),
        ("Schweizer Dörfer", "Dörfer in der Schweiz"),
        ("Ort im Kanton Zürich", "Orte im Kanton Zürich"),
        ("Millionenstädte Asiens", "Millionenstädte in Asien"),
        ("Städte in Polen oder Ungarn", "Städte in Polen oder in Ungarn"),
        ("Städte mit über 1,5 Millionen Einwohnern", "Städte mit mehr als 1.500.000 Einwohnern"),
        ("Orte unter 5.000 Einwohnern in Tirol", "Orte in Tirol mit weniger als 5.000 Einwohnern"),
    ],
)
def test_a_task_about_places_is_read(task, understood):
    assert question(task).texts["de"] == understood


@pytest.mark.parametrize(
    "task",
    [
        "", "Ort", "Bayern", "In der Stadt", "Städte am Rhein", "Ehemalige deutsche Städte",
        "Deutsche Städte in Polen", "Städte, die nicht in Bayern liegen", "Hauptstädte",
        "Städte mit Hamburg", "Stadt, Land", "Städte mit über 100 Brücken", "Städte auf -stadt",
        "Städte mit über 0 Einwohnern", "Städte mit über " + "Mio " * 54 + "Einwohnern",
    ],
)  # fmt: skip
def test_a_task_with_anything_else_in_it_is_not(task):
    assert question(task) is None


@pytest.mark.parametrize(
    ("task", "word", "holds"),
    [
        ("Städte in Bayern", "Landau", True),
        ("Städte in Rheinland-Pfalz", "landau in der pfalz", True),
        ("Städte in Italien", "Mailand", True),
        ("Städte in der Schweiz", "St. Gallen", True),
        ("Städte in Brandenburg", "Frankfurt", True),
        ("Städte", "Essen", True),
        ("Städte in den USA", "Paris", True),
        ("Städte in Österreich", "Straßburg", None),
        ("Städte in Bayern", "Köln", False),
        ("Städte in Asien", "Moskau", False),
        ("Städte in Europa", "Istanbul", None),
        ("Städte in Bayern", "Xyzhausen", None),
        ("Städte", "Wandsbek", None),
        ("Städte", "Puma", None),
        ("Städte", "Orange", None),
        ("Städte", "Lotte", None),
        ("Städte", "Gardena", None),
        ("Großstädte in Bayern", "Augsburg", True),
        ("Großstädte in Bayern", "Passau", False),
        ("Deutsche Großstädte", "Kaiserslautern", None),
        ("Millionenstädte", "Lissabon", None),
        ("Dörfer in Bayern", "München", False),
    ],
)
def test_a_place_is_judged_only_where_that_is_certain(task, word, holds):
    fact = judge(task, word)
    assert (fact and fact.holds) is holds


def test_the_reason_names_the_place_and_what_was_asked():
    fact = judge("Stadt in Bayern", "milano")
    assert fact.entry == "Mailand"
    assert fact.sentences == {
        "de": "Mailand liegt in Italien; gesucht sind Städte in Bayern.",
        "en": "Mailand lies in Italy; the task asks for towns in Bavaria.",
    }


def test_a_region_within_an_unknown_one_is_refused(tmp_path):
    (tmp_path / "regions.tsv").write_text("DE\tatlantis\tin Deutschland\tGermany\t-\n")
    with pytest.raises(DataError, match="'atlantis' is no region"):
        Regions(tmp_path / "regions.tsv")


def test_a_place_goes_by_its_german_name():
    assert judge("Städte in Österreich", "Vienna").entry == "Wien"
