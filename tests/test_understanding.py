"""A task is read as it is meant, or it is not called understood."""

import pytest

import hasteworte
from hasteworte.validating.tasks.wordings import Wordings


def task(text):
    return hasteworte.validate(text, []).task


def verdict(text, word):
    return hasteworte.validate(text, [word]).results[0].verdict


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Nennen Sie ein Gewürz.", "Kümmel"),
        ("Nenne mir drei Vögel!", "Amsel"),
        ("Nenne einen Verwandten!", "Tante"),
        ("Wir haben 100 Leute gefragt: Nennen Sie etwas, das stinkt.", "Käse"),
        ("Zähle möglichst viele Werkzeuge auf!", "Zange"),
        ("Welche Bäume kennst du?", "Eiche"),
        ("Lieblingstier", "Katze"),
        ("Lieblings-Eissorte", "Vanille"),
        ("Gemüse, das ich nicht mag", "Rosenkohl"),
        ("Baum/Blume", "Tulpe"),
        ("Baum/Blume", "Eiche"),
        ("Namen von Flüssen", "Donau"),
        ("Ein Sport, den man im Wasser treibt", "Rudern"),
        ("Strombetriebenes Küchengerät", "Toaster"),
        ("Raubtiere in Afrika", "Löwe"),
        ("Gelbe Blume", "Löwenzahn"),
        ("Stadt in Hessen mit K", "Kassel"),
        ("Tiere, deren Name mit B beginnt", "Biber"),
        ("Womit man schreibt", "Füller"),
    ],
)
def test_tasks_as_people_word_them(text, word):
    assert (task(text).understood, task(text).suggestions) == ("whole", [])
    assert verdict(text, word) == "valid"


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("Ehemalige Bundesländer", "Baden"),
        ("Erfundene Länder", "Lummerland"),
        ("Länder, die von der Landkarte verschwunden sind", "DDR"),
        ("Tiere von Prominenten aus dem Comic", "Idefix"),
        ("Tiere, die keine Vögel sind", "Forelle"),
        ("Berühmte Leute mit Zipfelmütze", "Weihnachtsmann"),
        ("Filme mit Til Schweiger", "Keinohrhasen"),
        ("Was man mit der UNO verbindet", "Frieden"),
        ("Autos mit ABS", "Golf"),
        ("Gründe, ein Buch nicht zu Ende zu lesen", "nie Zeit dazu"),
        ("Grußformeln am Ende eines Schreibens", "Hochachtungsvoll"),
        ("Wörter mit allen fünf Vokalen", "Mineralwasserkur"),
        ("Englische Verben", "go"),
        ("Namen für Hunde mit F", "Fussel"),
        ("Wörter, in denen ein Buchstabe dreimal vorkommt", "Banane"),
        ("Wörter, die in der Bibel vorkommen", "Arche"),
        ("Wörter mit Gefühl", "Sehnsucht"),
        ("länder mit öl", "Kuwait"),
        ("Wörter mit 12+ Buchstaben", "Streichholzschachtel"),
        ("Städte mit U-Bahn", "München"),
        ("Wörter, in denen zwei Tiere stecken", "Hundehütte"),
        ("Gewürze des Lebens", "Humor"),
        ("Instrumente beim Zahnarzt", "Bohrer"),
        ("Monate mit R", "Januar"),
        ("Stadt mit D", "Den Haag"),
        ("Wörter, die mit einem Tier anfangen", "Gänsehaut"),
        ("Kuchen mit Ei", "Gugelhupf"),
        ("Essen, das ich nicht mag", "Milchreis"),
        ("Obst, das man mit Schale isst", "Traube"),
        ("Länder, deren Hauptstadt mit B beginnt", "Deutschland"),
        ("Wörter, deren zweiter Buchstabe ein A ist", "Haus"),
        ("Tiere mit B, die nicht fliegen", "Bär"),
        ("Filme, in denen ein Tier vorkommt", "Bambi"),
        ("Wörter auf Englisch", "Computer"),
        ("Stars mit dem Beinamen „King“, die nie regiert haben", "Elvis"),
        ("Typisch Frau", "Handtasche"),
        ("Wüste", "Sahara"),
        ("Tätigkeit", "schwimmen"),
    ],
)
def test_a_right_answer_is_not_rejected_by_a_misreading(text, right):
    assert verdict(text, right) != "invalid"


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("Name mit K", "Kaffeemaschine"),
        ("Wie-Wörter mit einem ö", "Löwe"),
        ("Tätigkeit", "Bosch"),
        ("Wüste", "Kamel"),
        ("Nomen ohne Plural", "Hund"),
        ("Wörter mit einem R in der Mitte", "Rose"),
        ("Länder mit vier oder sechs Buchstaben", "China"),
        ("Gegenstände mit L", "Liebe"),
        ("Tier mit D", "der Löwe"),
        ("Was kein Ende hat", "Bleistift"),
        ("Was man im Herbst kauft", "Nebel"),
        ("Raubtiere in Afrika", "Eisbär"),
        ("Berühmte Hunde und Katzen", "Dackel"),
        ("Handyzubehör", "telefonieren"),
        ("Adjektive für das Wetter mit R", "Regen"),
    ],
)
def test_a_wrong_answer_is_not_accepted_by_a_misreading(text, wrong):
    assert verdict(text, wrong) != "valid"


def test_a_narrowed_kind_rejects_only_what_is_certainly_outside():
    assert task("Vögel mit schiefem Schnabel").understood == "part"
    assert verdict("Vögel mit schiefem Schnabel", "Amsel") == "unsure"
    assert verdict("Vögel mit schiefem Schnabel", "Forelle") == "invalid"
    assert verdict("Tiere mit schiefem Schnabel", "Bohrmaschine") == "invalid"


@pytest.mark.parametrize("text", ["Erfundene Tiere", "Tiere außer Tauben", "Tiere von Opa"])
def test_a_word_that_does_not_narrow_rejects_nothing(text):
    assert (task(text).understood, verdict(text, "Bohrmaschine")) == ("part", "unsure")


def test_suggestions_are_tasks_that_are_wholly_understood():
    found = task("Was Pinguine im Baumarkt suchen")
    assert found.understood == "none"
    assert 1 <= len(found.suggestions) <= 3
    assert "Baumarkt" in found.suggestions[0]
    assert {task(text).understood for text in found.suggestions} == {"whole"}
    assert task("Xylomatische Quargel").suggestions == []


@pytest.mark.parametrize("text", ["e", "é und", "?", "Nenne", "mit", "Wörter", "die, die"])
def test_a_task_that_is_half_typed_is_not_understood(text):
    assert task(text).understood == "none"


@pytest.mark.parametrize("begun", ["E", "En", "W", "Men"])
def test_a_task_that_is_just_begun_does_not_have_the_whole_deck_analysed(begun, monkeypatch):
    near, counts = Wordings.near, []

    def counting(*arguments):
        counts.append(len(found := near(*arguments)))
        return found

    monkeypatch.setattr(Wordings, "near", counting)
    assert task(begun).understood == "none"
    assert max(counts) < 500  # of more than 8,000


def test_a_letter_beside_a_word_does_not_cost_its_suggestion():
    assert task("Vitamin C").suggestions == ["Vitamine und Mineralstoffe"]
