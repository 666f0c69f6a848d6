"""Answers as people write them, a caller's own lists, and the deck's lists for callers."""

import pytest

import hasteworte


def result(task, word, **options):
    return hasteworte.validate(task, [word], **options).results[0]


@pytest.mark.parametrize(
    ("task", "word", "answer"),
    [
        ("Tiere", "Girafen", "Giraffe"),
        ("Tiere", "Schweinchen", "Schwein"),
        ("Fahrzeuge", "blaues Motorrad", "Motorrad"),
        ("Sportarten", "Velofahren", "Radfahren"),
        ("Berufe", "Bäcker*innen", "Bäcker"),
        ("Fahrzeuge", "Bus (gelb)", "Bus"),
        ("Verwandte", "Tante/Onkel", "Onkel"),
        ("Modemarken", "C und A", "C&A"),
        ("Getränke", "Kaffe", "Kaffee"),
        ("Wörter mit drei Buchstaben", "Bus (gelb)", None),
        ("Wörter mit Z", "Zbra", "Zebra"),
        ("Wörter mit Z", "Zebra", None),
    ],
)
def test_the_answer_is_the_entry_or_the_mended_spelling(task, word, answer):
    assert (result(task, word).verdict, result(task, word).answer) == ("valid", answer)


def test_a_complete_list_does_not_reject_a_name_that_may_be_a_slip():
    assert result("Länder in Europa", "Lichtenstein").verdict != "invalid"


def test_a_colour_counts_where_the_task_asks_for_a_property():
    assert result("Etwas typisch Gelbes", "rote Banane").verdict == "unsure"


@pytest.mark.parametrize("task", ["Tiere", "Was Opa im Traum sieht", "Wörter mit X"])
@pytest.mark.parametrize("word", ["-", "?!", "xqzkwq", "asdfgh", "bxbxbx"])
def test_mash_and_punctuation_are_no_words(task, word):
    assert (result(task, word).verdict, result(task, word).rule) == ("invalid", "not_a_word")


@pytest.mark.parametrize("word", ["", "🦁", "DSGVO", "Pssst", "Szczecin", "Angstschweiß", "b", "€"])
def test_odd_answers_are_no_mash(word):
    assert result("Was Opa im Traum sieht", word).verdict == "unsure"


def test_a_callers_own_lists_come_before_the_decks(client):
    body = {
        "task": "Obst",
        "words": ["hobelbänke", "Birma", "Myanmar", "Apfel", "Birne"],
        "answers": ["Hobelbank", "Myanmar = Birma", " "],
        "near": ["Apfel"],
    }
    results = client.post("/validate", json=body).json()["results"]
    assert [(each["rule"], each["answer"]) for each in results] == [
        ("listed", "Hobelbank"), ("listed", "Myanmar"), ("listed", "Myanmar"),
        ("near_miss", "Apfel"), ("category", "Birne"),
    ]  # fmt: skip
    body["word"] = body.pop("words")
    assert client.get("/validate", params=body).json()["results"] == results
    assert result("Obst", "Apfel").verdict == "valid"


def test_own_answers_serve_an_unknown_task_but_keep_its_letter_rule(client):
    body = {
        "task": "Opas Schätze mit H",
        "words": ["Hobel", "Zange"],
        "answers": ["Hobel", "Zange"],
    }
    results = client.post("/validate", json=body).json()["results"]
    assert [each["rule"] for each in results] == ["listed", "letters"]
    assert client.post("/validate", json=body | {"near": ["x"] * 1001}).status_code == 422


def test_a_ruling_on_a_category_holds_under_its_letter_rules(client):
    book = client.post("/books").json()
    ruling = {"kind": "answer", "task": "Tiere", "word": "Bigfoot", "valid": True}
    secret = {"Authorization": f"Bearer {book['token']}"}
    assert client.post(f"/books/{book['id']}/rulings", json=ruling, headers=secret).is_success

    def rule(task):
        body = {"task": task, "words": ["Bigfoot"], "book": book["id"]}
        return client.post("/validate", json=body).json()["results"][0]["rule"]

    tasks = ["Tiere mit B", "Zweisilbige Tiere", "Tiere mit K", "Vögel mit B"]
    assert list(map(rule, tasks)) == ["ruling", "ruling", "letters", "unknown"]


def test_categories_are_paged_and_searchable(client):
    everything = client.get("/categories", params={"offset": 3, "limit": 2}).json()
    assert len(everything["categories"]) == 2 < everything["total"]
    found = client.get("/categories", params={"q": "greifvogel"}).json()["categories"]
    assert found[0] == {"id": "greifvoegel", "text": "Greifvögel", "parents": ["voegel"]}


def test_a_tasks_answers_are_valid_and_the_commonest_come_first(client):
    page = client.get("/answers", params={"task": "Obst mit B", "limit": 1000}).json()
    assert page["total"] == len(page["answers"]) > 5
    assert "Banane" in page["answers"][:3]
    results = hasteworte.validate("Obst mit B", page["answers"]).results
    assert {each.verdict for each in results} == {"valid"}


def test_a_task_that_is_not_wholly_understood_has_no_answers(client):
    page = client.get("/answers", params={"task": "Erfundenes Obst"}).json()
    assert (page["task"]["understood"], page["answers"]) == ("part", [])
    assert client.get("/answers").status_code == 422
