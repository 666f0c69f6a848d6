import asyncio
import subprocess
import sys

import pytest

import hasteworte
from hasteworte.server.api.app import create_app


def assert_problem(response, status, code, *mentions):
    assert response.status_code == status
    assert response.headers["content-type"] == "application/problem+json"
    assert (response.json()["status"], response.json()["code"]) == (status, code)
    assert all(text in response.json()["detail"] for text in mentions)


def test_post_get_and_python_agree(client):
    words = ["Dr.", "Doktorhut", "Arzt"]
    expected = hasteworte.strike("Doktor", words, rules={"reach": "word"}, lang="en").model_dump()
    body = {"read": "Doktor", "words": words, "rules": {"reach": "word"}, "lang": "en"}
    query = {"read": "Doktor", "word": words, "reach": "word", "lang": "en"}
    assert expected["struck"] == ["Dr."]
    assert client.post("/strike", json=body).json() == expected
    assert client.get("/strike", params=query).json() == expected


def test_a_round_names_the_first_word_that_struck(client):
    sheets = [
        {"name": "Lisa", "words": ["Hundehütte", "Zebra", "Eis", "", "Girafe"]},
        {"name": "Max", "words": []},
    ]
    body = {"read": ["Hütte", "Hund", "Eisbär", "Giraffe"], "sheets": sheets}
    lisa, max_ = client.post("/strike/round", json=body).json()["sheets"]
    assert [(r["struck_by"], r["rule"]) for r in lisa["results"]] == [
        ("Hütte", "contains"), (None, "unrelated"), (None, "part_of_read"), (None, "unrelated"),
        ("Giraffe", "typo"),
    ]  # fmt: skip
    assert lisa["results"][2]["read"] == "Eisbär"
    assert max_ == {"name": "Max", "results": []}


def test_duplicates_are_found_in_either_direction(client):
    words = ["Apfelsaft", "Birne", "Äpfel", "", "", "Birne", "Apfelmus"]
    pairs = client.post("/strike/duplicates", json={"words": words}).json()["pairs"]
    assert [(p["first"], p["second"], p["rule"]) for p in pairs] == [
        (0, 2, "contains"), (1, 5, "same_word"), (2, 6, "contains"),
    ]  # fmt: skip


def test_python_has_rounds_duplicates_and_analysis(client):
    words, options = ["Hundehütte", "Zebra", "Zebras"], {"task": "Tiere", "lang": "en"}
    sheets = [{"name": "Lisa", "words": words}]
    expected = client.post("/strike/round", json={"read": ["Hund"], "sheets": sheets} | options)
    for given in (sheets, {"Lisa": iter(words)}, [hasteworte.Sheet(**sheets[0])]):
        assert hasteworte.strike_round(["Hund"], given, **options).model_dump() == expected.json()
    expected = client.post("/strike/duplicates", json={"words": words} | options)
    assert hasteworte.duplicates(words, **options).model_dump() == expected.json()
    assert hasteworte.analyze("Eisbär").model_dump() == client.get("/analyze?word=Eisbär").json()


@pytest.mark.parametrize(
    "call",
    [
        lambda: hasteworte.strike_round("Hund", {"Lisa": ["Hund"]}),
        lambda: hasteworte.strike_round(["Hund"], {"Lisa": "Hund"}),
        lambda: hasteworte.duplicates(["a"] * 708),
        lambda: hasteworte.categories(limit=1001),
        lambda: hasteworte.analyze("x" * 201),
    ],
)
def test_python_refuses_what_the_routes_refuse(call):
    with pytest.raises(ValueError, match=r"valid list|at most|less than"):
        call()


def test_python_has_the_catalogue_and_own_lists(client):
    for found, path in [
        (hasteworte.categories("Vögel", offset=1, limit=2), "/categories?q=Vögel&offset=1&limit=2"),
        (hasteworte.answers("Obst mit B", limit=2), "/answers?task=Obst+mit+B&limit=2"),
    ]:
        assert found.total > 2
        assert found.model_dump() == client.get(path).json()
    own = hasteworte.validate(None, ["hobel", "Yacht"], answers=["Hobel"], near=iter(["Yacht"]))
    assert [each.rule for each in own.results] == ["listed", "near_miss"]


def test_after_load_nothing_more_is_imported():
    program = (
        "import sys, hasteworte as h; h.load(); before = set(sys.modules); "
        "h.validate('Obst mit A', ['Apfle']); h.strike('Dr. No', ['Girafe']); "
        "print(sorted(set(sys.modules) - before))"
    )
    assert subprocess.check_output([sys.executable, "-c", program]).strip() == b"[]"


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("/validate?task=Obst&word=Birne&handycap=ohne+e", "handycap: is unknown"),
        ("/strike?read=Hund&read=Katze&word=a", "read: is given more than once"),
        ("/games/ABC/events?after=1&after=2", "after: is given more than once"),
        ("/handicaps?x", "takes no parameters"),
    ],
)
def test_a_stray_parameter_is_refused(client, path, cause):
    assert_problem(client.get(path), 422, "invalid_request", cause)


def test_analyze(client):
    reading = client.get("/analyze", params={"word": "Zahnärztinnen"}).json()["readings"][0]
    assert reading == {
        "lemma": "Zahnärztin",
        "parts": [
            {"text": "Zahn", "start": 0, "end": 4, "lemma": "Zahn", "stem": "Zahn"},
            {"text": "ärztinnen", "start": 4, "end": 13, "lemma": "Ärztin", "stem": "Arzt"},
        ],
        "source": "known",
    }


def test_health(client):
    assert client.head("/health").status_code == 200
    assert client.get("/health").json()["lexicon"] == hasteworte.strike("a", []).lexicon


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"read": None}, "read"),
        ({"read": "x" * 201}, "read"),
        ({"words": ["a", "x" * 201]}, "words.1"),
        ({"words": ["a"] * 1001}, "words"),
        ({"task": "x" * 501}, "task"),
        ({"rules": {"reach": "far"}}, "rules.reach"),
        ({"reach": "word"}, "reach"),
        ({"lang": "fr"}, "lang"),
    ],
)
def test_malformed_input_names_its_field(client, change, field):
    response = client.post("/strike", json={"read": "a", "words": []} | change)
    assert_problem(response, 422, "invalid_request", f"{field}: ")


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"read=Hund", "not valid JSON"),
        (b'{"read": "L\xf6we", "words": []}', "UTF-8"),
        (b'{"read": "\\ud800", "words": []}', "surrogate"),
        (b'{"read": "a\\u0000", "words": []}', "NUL"),
        (b"[" * 100_000, "recursion"),
    ],
)
def test_a_body_that_is_no_json_says_why(client, body, cause):
    assert_problem(client.post("/strike", content=body), 422, "invalid_json", cause)


def test_a_body_needs_no_content_type_and_may_have_a_bom(client):
    body = '\ufeff{"read": "Löwe", "words": ["Löwen"]}'.encode()
    assert client.post("/strike", content=body).json()["struck"] == ["Löwen"]


def test_too_many_pairs(client):
    body = {"read": ["a"] * 501, "sheets": [{"name": "A", "words": ["b"] * 500}]}
    assert_problem(client.post("/strike/round", json=body), 413, "too_many_pairs", "250,000")
    assert client.post("/strike/round", json=body | {"read": ["a"] * 500}).status_code == 200
    response = client.post("/strike/duplicates", json={"words": ["a"] * 708})
    assert_problem(response, 413, "too_many_pairs", "words")


@pytest.mark.parametrize(("headers", "chunks"), [([(b"content-length", b"9999999")], 0), ([], 17)])
def test_a_large_body_is_refused_before_it_is_read_whole(headers, chunks):
    taken, sent = [], []

    async def receive():
        taken.append(1)
        return {"type": "http.request", "body": b" " * 65536, "more_body": len(taken) < 100}

    async def send(message):
        sent.append(message)

    scope = {"type": "http", "method": "POST", "path": "/strike", "query_string": b""}
    asyncio.run(create_app()(scope | {"headers": headers}, receive, send))
    assert (sent[0]["status"], len(taken)) == (413, chunks)


def test_unknown_routes_are_problems_too(client):
    assert_problem(client.get("/nowhere"), 404, "not_found", "/nowhere")
    assert_problem(client.delete("/strike"), 405, "method_not_allowed")


def test_another_origin_may_call_and_read_errors(client):
    origin = {"Origin": "https://game.example"}
    asking = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "content-type",
    }
    preflight = client.options("/strike", headers=origin | asking)
    refused = client.post("/strike", json={}, headers=origin)
    assert (preflight.status_code, refused.status_code) == (200, 422)
    assert all(r.headers["access-control-allow-origin"] == "*" for r in (preflight, refused))


def test_openapi_types_every_reply_and_its_examples_run(client):
    description = client.get("/openapi.json").json()
    schemas = description["components"]["schemas"]
    for path in ("/strike", "/strike/round", "/strike/duplicates"):
        operation = description["paths"][path]["post"]
        for response in operation["responses"].values():
            (content,) = response["content"].values()
            assert content["schema"]["$ref"].split("/")[-1] in schemas
        request = operation["requestBody"]["content"]["application/json"]["schema"]["$ref"]
        (example,) = schemas[request.split("/")[-1]]["examples"]
        assert client.post(path, json=example).status_code == 200
