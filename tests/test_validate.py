import pytest

import hasteworte


def result(task, word, **options):
    found = hasteworte.validate(task, [word], **options).results[0]
    return found.verdict, found.rule


@pytest.mark.parametrize(
    ("task", "word", "verdict", "rule"),
    [
        ("Beim Bäcker bekommt man", "Brezeln", "valid", "listed"),
        ("Beim Bäcker bekommt man", "frische brötchen", "valid", None),
        ("Beim Bäcker bekommt man", "keine Brötchen", "unsure", "unknown"),
        ("Beim Bäcker bekommt man", "Pistazienbrötchen", "valid", "category"),
        ("Beim Bäcker bekommt man", "Hundekuchen", "invalid", "near_miss"),
        ("Beim Bäcker bekommt man", "Leberwurst", "invalid", "near_miss"),
        ("Beim Bäcker bekommt man", "Hubschrauber", "invalid", "unrelated"),
        ("Beim Bäcker bekommt man", " ", "unsure", "unknown"),
        ("Typische Tiere in Afrika", "girafe", "valid", "listed"),
        ("Typische Tiere in Afrika", "Tiger", "invalid", "near_miss"),
        ("Typische Tiere in Afrika", "Peter Löwe", "unsure", "unknown"),
        ("Jazzmusiker", "armstrong", "valid", "listed"),
        ("Nichtdeutsche Politiker/innen", "Merkel", "invalid", "near_miss"),
        ("Gründe für eine Kündigung im Job", "kommt ständig zu spät", "valid", "listed"),
        ("Berufe", "Tischlerinnen", "valid", "category"),
        ("Vögel", "Forelle", "invalid", None),
        ("Bundesländer", "Apfel", "invalid", "category"),
        ("Frauennamen, die auf „a“ enden", "Anna", "valid", "category"),
        ("Frauennamen, die auf „a“ enden", "Sabine", "invalid", "letters"),
        ("Tier mit B", "der Bär", "valid", "category"),
        ("Tier mit B", "Zebra", "invalid", "letters"),
        ("Tiere mit sieben Beinen", "Hund", "unsure", "unknown"),
        ("Tiere mit sieben Beinen", "Bohrmaschine", "invalid", None),
        ("Dinge, die Tiere erschrecken", "Bohrmaschine", "unsure", "unknown"),
        ("Wörter, die auf „schein“ enden", "Führerschein", "valid", "letters"),
        ("Wörter, die auf „schein“ enden", "Kanuschein", "valid", "letters"),
        ("Wörter, die auf „schein“ enden", "Blablaschein", "invalid", "not_a_word"),
        ("Wörter, die auf „schein“ enden", "Xqzschein", "invalid", "not_a_word"),
        ("Wörter, die mit ‚unter' beginnen können", "Unterhose", "valid", "letters"),
        ("Wörter, die mit ‚unter' beginnen können", "Hose", "unsure", "unknown"),
        ("Wörter, die mit ‚unter' beginnen", "Hose", "invalid", "letters"),
        ("Wörter, die mit ‚unter' beginnen", "Unterhosenfabrik", "valid", "letters"),
        ("Was mit einem Knall endet", "Silvester", "unsure", "unknown"),
        ("Wörter ohne e", "Zbra", "invalid", "letters"),
        ("Wörter ohne e", "Baer", "valid", "letters"),
        ("Wörter mit A", "Äpfel", "unsure", "unknown"),
    ],
)
def test_verdicts(task, word, verdict, rule):
    found = result(task, word)
    assert found == (verdict, rule or found[1])


@pytest.mark.parametrize(
    ("task", "valid", "invalid"),
    [
        ('Wörter, die mit "über" oder "unter" beginnen', "Überfall", "Anfall"),
        ("wörter die mit über oder unter anfangen", "Unterricht", "Bericht"),
        ("Anfangsbuchstabe: R", "Rose", "Ohr"),
        ("Wörter mit Sch", "Schaf", "Fisch"),
        ("Wörter mit ck", "Sack", "Saft"),
        ("Wörter mit „Haus“", "Rathaus", "Maus"),
        ("Wörter auf -ung", "Zeitung", "Ungarn"),
        ("Der letzte Buchstabe ist ein T", "Brot", "Tal"),
        ("Wörter, deren erster Buchstabe ein Vokal ist", "Uhr", "Tor"),
        ("Wörter, in denen kein A vorkommt", "Tor", "Tal"),
        ("Wörter, die weder N noch R enthalten", "Tal", "Tor"),
        ("Wörter mit mindestens zwei a", "Banane", "Tal"),
        ("Wörter mit Doppelbuchstaben", "Tee", "Tal"),
        ("Wörter mit Doppel-s", "Tasse", "Tee"),
        ("Wörter mit doppeltem Vokal", "Tee", "Tasse"),
        ("Wörter mit Umlaut", "Kaese", "Feuer"),
        ("Wörter mit vier Buchstaben", "Haus", "Hut"),
        ("Wörter mit mehr als 4 Buchstaben", "Tasse", "Haus"),
        ("Wörter mit 3 bis 4 Buchstaben", "Hut", "Tasse"),
        ("Was reimt sich auf Bein?", "Hain", "Biene"),
        ("Wörter, die mit K beginnen und nicht auf e enden", "Kuh", "Katze"),
        ("Städte, die mit „burg“ aufhören", "Hamburg", "Berlin"),
        ("Farben ohne R", "Blau", "Rot"),
        ("Mädchennamen mit A als letztem Buchstaben", "Lisa", "Anne"),
    ],
)
def test_letter_rules_in_their_usual_wordings(task, valid, invalid):
    assert result(task, valid)[0] == "valid"
    assert result(task, invalid) == ("invalid", "letters")


@pytest.mark.parametrize(
    ("text", "task_id"),
    [
        ("TYPISCHE TIERE IN AFRIKA!", "tiere-in-afrika"),
        ("Nenne Tiere, die es in Afrika gibt", "tiere-in-afrika"),
        ("Tiere aus Afirka", "tiere-in-afrika"),
        ("was kriegt man in der bäckerei", "beim-baecker"),
        ("Sachen mit Reisverschluss", "mit-reissverschluss"),
        ("nichtdeutsche Politiker*innen", "nichtdeutsche-politiker"),
        ("Deutsche Politiker", "deutsche-politiker"),
        ("Frauennamen die mit 'a' enden", "frauennamen-auf-a"),
        ("Wörter mit der Endung -schein", "auf-schein"),
        ("Dinge ohne Reißverschluss", None),
        ("Tiere, die nicht in Afrika leben", None),
        ("Pflanzen in Afrika", None),
        ("Dinge für Vögel", None),
        ("Deutsche Großstädte", None),
        ("Was zieht man im Winter an?", "winterkleidung"),
        ("Zeug zum Schneiden", "zum-schneiden"),
    ],
)
def test_free_text_finds_its_task_and_no_other(text, task_id):
    assert hasteworte.validate(text, []).task.id == task_id


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Was kann man putzen?", "Schwamm"),
        ("Was kann man backen?", "Mehl"),
        ("Womit man süßt", "Kuchen"),
        ("Wo kann man schwimmen?", "Korken"),
        ("Was isst man zu Weihnachten?", "Lametta"),
        ("Was nimmt man mit zum Strand?", "Möwe"),
        ("Was wächst unter der Erde?", "Maulwurf"),
        ("Im Tiergarten findet man", "Regenwurm"),
        ("Pizzasorten", "Oliven"),
        ("Berühmte Paare", "Socken"),
        ("Heimische Vögel", "Pinguin"),
        ("Was gibt es vor Gericht?", "Bruschetta"),
    ],
)
def test_the_same_words_can_ask_for_something_else(text, word):
    assert result(text, word)[0] != "valid"


def test_a_noun_after_the_verb_names_no_list():
    assert result("Darüber lachen Paare", "Witze")[0] == "unsure"


def test_understood_as_says_what_was_left():
    understood = hasteworte.validate("Gestreifte Vögel mit E", [], lang="en").task.understood_as
    assert understood.endswith("“Vögel”: begins with “e”; not understood: “Gestreifte”")


@pytest.mark.parametrize(
    ("handicap", "kept", "broken"),
    [
        ("ohne e", "Gnu", "Zbra"),
        ("Kein Wort darf mehr als sechs Buchstaben haben", "Zebra", "Giraffe"),
        ("Deine Wörter dürfen nicht mit G beginnen", "Zebra", "Giraffe"),
        ("Der Buchstabe A ist verboten", "Gnu", "Zebra"),
        ("Keine zusammengesetzten Wörter", "Zebra", "Nashorn"),
    ],
)
def test_a_typed_handicap(handicap, kept, broken):
    assert result("Tiere in Afrika", kept, handicap=handicap)[0] == "valid"
    assert result("Tiere in Afrika", broken, handicap=handicap) == ("invalid", "handicap")


CARDS = {
    "ohne-e": ("Gnu", "Löwe"), "ohne-a": ("Löwe", "Zebra"), "ohne-r": ("Löwe", "Zebra"),
    "mit-n": ("Gnu", "Löwe"), "hoechstens-sechs": ("Gepard", "Giraffe"),
    "mindestens-acht": ("Nilpferd", "Giraffe"), "a-bis-k": ("Krokodil", "Löwe"),
    "l-bis-z": ("Löwe", "Krokodil"), "nicht-auf-e-oder-n": ("Zebra", "Pavian"),
    "ohne-doppelbuchstaben": ("Zebra", "Giraffe"), "nicht-zusammengesetzt": ("Zebra", "Nashorn"),
}  # fmt: skip


def test_the_twelve_handicap_cards(client):
    cards = client.get("/handicaps").json()["handicaps"]
    assert {card["id"] for card in cards if not card["penalty"]} == set(CARDS)
    assert len(cards) == 12
    for card in cards:
        words = CARDS.get(card["id"], ["Löwe"])
        query = {"task_id": "tiere-in-afrika", "handicap_id": card["id"], "word": words}
        results = client.get("/validate", params=query).json()["results"]
        assert [r["rule"] for r in results] == ["listed", "handicap"][: len(words)], card["id"]


def test_post_get_and_python_agree(client):
    task, words = "Milchprodukte", ["Quark", "Bohrmaschine"]
    expected = hasteworte.validate(task, words).model_dump()
    assert [r["verdict"] for r in expected["results"]] == ["valid", "invalid"]
    assert client.post("/validate", json={"task": task, "words": words}).json() == expected
    assert client.get("/validate", params={"task": task, "word": words}).json() == expected


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({}, "invalid_request"),
        ({"task": "Obst", "task_id": "obst"}, "invalid_request"),
        ({"task_id": "nowhere"}, "unknown_task"),
        ({"task": "Obst", "handicap_id": "nowhere"}, "unknown_handicap"),
        ({"task": "Obst", "handicap": "Schreibe mit links"}, "handicap_not_understood"),
        ({"task": "Obst", "handicap": "nur rote ohne e"}, "handicap_not_understood"),
    ],
)
def test_refusals(client, fields, code):
    post = client.post("/validate", json={"words": ["Apfel"]} | fields)
    get = client.get("/validate", params={"word": "Apfel"} | fields)
    assert [(r.status_code, r.json()["code"]) for r in (post, get)] == [(422, code)] * 2


def test_tasks_are_paged_and_searchable(client):
    page = client.get("/tasks", params={"offset": 9, "limit": 2}).json()
    assert page["total"] == 480
    assert [(task["card"], task["number"]) for task in page["tasks"]] == [(1, 10), (2, 1)]
    found = client.get("/tasks", params={"q": "afrikanische tie"}).json()["tasks"]
    assert found[0]["id"] == "tiere-in-afrika"
