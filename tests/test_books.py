import csv
import io

import pytest
import segno

from players import HOST, Remote
from test_api import assert_problem
from test_durability import SAMPLES, sample

KEEP = {"kind": "strike", "read": "Brot", "word": "Brötchen", "strike": False}
WURST = {"kind": "answer", "task": "Beim Bäcker bekommt man", "word": "Leberwurst", "valid": True}


class Book:
    def __init__(self, http, *rulings):
        created = http.post("/books", json={"name": "Freitag"}).json()
        self.http, self.id, self.token = http, created["id"], created["token"]
        self.path, self.headers = f"/books/{self.id}", {"Authorization": f"Bearer {self.token}"}
        for ruling in rulings:
            response = http.post(f"{self.path}/rulings", json=ruling, headers=self.headers)
            assert response.status_code == 201

    def strike(self, read, word):
        query = {"read": read, "word": word, "book": self.id}
        result = self.http.get("/strike", params=query).json()["results"][0]
        return result["strike"], result["rule"]

    def rulings(self):
        return self.http.get(f"{self.path}/export").json()["rulings"]

    def load(self, content):
        return self.http.post(f"{self.path}/import", content=content, headers=self.headers)


def test_a_ruling_holds_for_other_forms_and_in_its_book_alone(service):
    book, other = (
        Book(service, KEEP, KEEP | {"read": "Geld", "word": "Zaster", "strike": True}),
        Book(service),
    )
    assert (
        book.strike("brote", "das Brötchen") == book.strike("Brötchen", "Brot") == (False, "ruling")
    )
    assert book.strike("Brot", "Brote") == (True, "inflection")
    assert other.strike("Brot", "Brötchen") == (True, "same_stem")
    assert service.get("/strike?read=Brot&word=Brötchen").json()["struck"] == ["Brötchen"]
    body = {"read": ["Gelder"], "sheets": [{"name": "A", "words": ["Zaster"]}], "book": book.id}
    assert service.post("/strike/round", json=body).json()["sheets"][0]["results"][0]["struck_by"]
    body = {"words": ["Zaster", "Brot", "Brötchen", "Geld"], "book": book.id}
    pairs = service.post("/strike/duplicates", json=body).json()["pairs"]
    assert [(pair["first"], pair["second"]) for pair in pairs] == [(0, 3)]


def test_a_ruling_on_a_compound_or_a_form_reaches_no_further(client):
    book = Book(
        client,
        KEEP | {"read": "Eisbär", "word": "Eis", "strike": True},
        KEEP | {"read": "Hund", "word": "Hunde"},
    )
    assert book.strike("Eis", "Eisbär") == (True, "contains")
    assert (book.strike("Hund", "hunde"), book.strike("Hund", "Hund")) == (
        (False, "ruling"),
        (True, "same_word"),
    )


def test_a_ruling_on_one_emoji_is_not_about_another(client):
    book = Book(client, *({**KEEP, "read": each, "word": each, "strike": True} for each in "🐶🐱"))
    assert book.strike("🐶", "🐶") == (True, "ruling")
    assert book.strike("🐱", "🐶") == (False, "unrelated")


def test_a_ruling_on_an_answer_holds_for_that_task_in_any_wording(client):
    book = Book(client, WURST)

    def rule(task, **more):
        query = {"task": task, "word": "leberwürste", "book": book.id} | more
        return client.get("/validate", params=query).json()["results"][0]["rule"]

    assert rule("Was gibt es beim Bäcker?") == "ruling"
    assert rule("Obst") != "ruling"
    assert rule("Was gibt es beim Bäcker?", handicap="ohne e") == "handicap"


def test_undo_brings_back_the_earlier_ruling(service):
    book = Book(service, KEEP, KEEP | {"strike": True})
    for expected, left in [((False, "ruling"), 1), ((True, "same_stem"), 0)]:
        last = service.get(book.path).json()["rulings"][-1]["id"]
        undone = service.delete(f"{book.path}/rulings/{last}", headers=book.headers).json()
        assert (book.strike("Brot", "Brötchen"), len(undone["rulings"])) == (expected, left)


def test_only_the_secret_writes(client):
    book, other = Book(client), Book(client)
    assert_problem(client.post(f"{book.path}/rulings", json=KEEP), 401, "token_missing")
    assert_problem(
        client.post(f"{book.path}/rulings", json=KEEP, headers=other.headers), 403, "wrong_token"
    )
    assert_problem(
        client.post("/games", json={"book": book.id, "book_token": other.token}), 403, "wrong_token"
    )
    assert client.delete(book.path, headers=book.headers).status_code == 204
    assert_problem(client.get(f"/strike?read=a&word=b&book={book.id}"), 404, "unknown_book")


def test_only_the_secret_gets_the_code_that_carries_it(client):
    book, other, expected = Book(client), Book(client), io.BytesIO()
    assert_problem(client.get(f"{book.path}/qr"), 401, "token_missing")
    assert_problem(client.get(f"{book.path}/qr", headers=other.headers), 403, "wrong_token")
    code = segno.make_qr(f"http://testserver/#book={book.id}&secret={book.token}")
    code.save(expected, "svg", omitsize=True, light="white")
    response = client.get(f"{book.path}/qr", headers=book.headers)
    assert response.content == expected.getvalue()
    assert response.headers["Cache-Control"] == "no-store"


def german_excel(file):
    return list(csv.reader(io.StringIO(file.decode("utf-8-sig")), delimiter=";"))


def test_a_book_opens_in_columns_and_comes_back_from_a_german_excel(client):
    odd = [KEEP | {"word": word, "note": "3:2"} for word in ("007", "1. Mai", "Mai 68", "'68")]
    book, copy = Book(client, KEEP | {"word": "Schalke 04", "note": "a;b"}, *odd), Book(client)
    rows = german_excel(client.get(f"{book.path}/export?format=csv").content)
    assert {len(row) for row in rows} == {6}
    assert [row[3] for row in rows[1:]] == ["Schalke 04", "'007", "'1. Mai", "'Mai 68", "''68"]
    assert rows[2][5] == "'3:2"
    saved = io.StringIO()
    csv.writer(saved, delimiter=";").writerows(rows)
    copy.load(saved.getvalue().encode("cp1252"))
    assert copy.rulings() == book.rulings()


@pytest.mark.parametrize("form", ["json", "csv"])
def test_export_and_import_lose_nothing(client, form):
    odd = [KEEP | {"word": word, "note": 'a;"b",\nc'} for word in ("=1+1", "'=2", " @x", "'s")]
    book, copy = Book(client, WURST, *odd), Book(client)
    exported = client.get(f"{book.path}/export", params={"format": form}).content
    assert [copy.load(exported).status_code for _ in range(2)] == [200, 200]
    assert copy.rulings() == book.rulings()
    if form == "csv":
        cells = [cell for row in german_excel(exported) for cell in row]
        assert "'=1+1" in cells
        assert not [cell for cell in cells if cell.lstrip().startswith(("=", "@"))]


def test_a_csv_from_a_german_spreadsheet_is_read_whole_or_not_at_all(client):
    book, text = Book(client), "Word;Kind;Read;Verdict\r\nBrötchen;strike;Brot;Keep\r\n;;;\r\n"
    broken = book.load(f"{text}Eis;strike;Ei;perhaps".encode("cp1252"))
    assert_problem(broken, 422, "unreadable_file", "line 4", "verdict")
    assert book.rulings() == []
    book.load(text.encode("cp1252"))
    assert book.rulings() == [KEEP | {"note": ""}]


def test_a_title_and_spaces_after_commas_are_not_read_as_rulings(client):
    book, text = Book(client), "Unsere Runde\n\nkind, read, word, verdict\n"
    assert_problem(book.load(f"{text}x, Ei, Eis, keep".encode()), 422, "unreadable_file", "line 4")
    book.load(f"{text}strike, Brot, Brötchen, keep".encode())
    assert book.rulings() == [KEEP | {"note": ""}]


@pytest.mark.parametrize("name", ["book.json", "book.csv"])
def test_files_of_format_1_are_imported(client, name):
    book = Book(client)
    book.load((SAMPLES / "format-1" / name).read_bytes())
    assert book.rulings() == sample("book.json")["rulings"]


def test_a_game_judges_by_its_book_and_its_votes_go_into_it(service):
    book = Book(service, KEEP | {"read": "Löwe", "word": "Löwin"})
    game = Remote(service, book=book.id, book_token=book.token)
    game.act(HOST, "start")
    for seat, word in enumerate(["Löwe", "Löwin"]):
        game.act(seat, "write", words=[word])
    service.clock.now += 60
    for seat in (0, 1):
        game.act(seat, "bid", cards=[1])
    assert game.act(0, "read", word="Löwe")["read"][0]["struck"] == 0
    game.act(1, "object", read_id=1)
    for seat in (0, 1):
        game.act(seat, "vote", vote_id=1, accept=False)
    assert book.rulings()[-1] == WURST | {
        "task": "Typische Tiere in Afrika",
        "word": "Löwe",
        "valid": False,
        "note": "0:2",
    }
