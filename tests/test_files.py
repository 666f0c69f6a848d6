import json
from pathlib import Path

import pytest

from hasteworte.commands.common import gather
from hasteworte.errors import DataError, RequestError

WORDS = ["Löwe", "Süße Maus", "Obama, B.", "3 Könige"]
SHEETS = [("Anna", ["Löwe", "Käse, alt"]), ("Jürgen", ["Bär"])]
CASES = json.loads((Path(__file__).parent / "cases/regression/files.json").read_text("utf-8"))
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "cp1252"]


@pytest.fixture
def read(tmp_path):
    def read(content, name="words.txt", header=None):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return gather(None, path, header)

    return read


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\n\n \n"])
def test_encodings_and_line_ends(read, encoding, end):
    assert read(end.join(WORDS).encode(encoding)) == [(None, WORDS)]
    table = f"Anna;Jürgen{end}Löwe;Bär{end}Käse, alt;{end}"
    assert read(table.encode(encoding), "sheets.csv") == SHEETS


@pytest.mark.parametrize(
    "line",
    [
        "- {word}", "•\t{word}", "* {word} ✓", "{n}. {word}", "{n}.\t{word}", "{n}) {word} ✔️",
        "({n}) {word}", "{n} {word}", "{n};{word}", "- [x] {word}", "☐ {word}", "{word} ({n})",
        "{word} x", "{word};", "  {word}\t", '"{word}"', "{n} - {word}",
    ],
)  # fmt: skip
def test_bullets_numbers_and_ticks(read, line):
    text = "\n".join(line.format(n=n, word=word) for n, word in enumerate(WORDS, 1))
    assert read(text) == [(None, WORDS)]


def test_numbers_that_belong_to_an_answer_stay(read):
    words = ["1. FC Köln", "Formel 1", "3 Könige", "007", "C++", "Malcolm X", "7", "Dr."]
    assert read("\n".join(words)) == [(None, words)]


@pytest.mark.parametrize("text", ["Löwe; Bär; Käse", "Löwe, Bär, Käse\n", "Löwe;Bär\nKäse"])
def test_several_words_on_a_line(read, text):
    assert read(text) == [(None, ["Löwe", "Bär", "Käse"])]


@pytest.mark.parametrize(
    "text",
    [
        'Anna,Jürgen\nLöwe,Bär\n"Käse, alt",\n',
        "Anna\tJürgen\nLöwe\tBär\nKäse, alt\n",
        "sep=;\nAnna;Jürgen;;\n;;;\nLöwe ✓;1. Bär;;\nKäse, alt;;;\n",
        '# Spieleabend\nRunde 1\n\nAnna,Jürgen\nLöwe,Bär\n"Käse, alt",\n',
        "Nr.;Anna;Jürgen\n1;Löwe;Bär\n2;Käse, alt;\n",
        'Anna;Jürgen\n"Löwe\nKäse, alt";Bär\n',
    ],
)
def test_sheets_as_spreadsheets_save_them(read, text):
    assert read(text, "sheets.csv") == SHEETS


def test_a_first_row_of_ordinary_words_is_no_header(read):
    assert read("Löwe;Bär\nAffe;Zebra", "s.csv") == [
        ("1", ["Löwe", "Affe"]),
        ("2", ["Bär", "Zebra"]),
    ]
    assert read("Löwe;Bär\nAffe;Zebra", "s.csv", True) == [("Löwe", ["Affe"]), ("Bär", ["Zebra"])]


def test_a_player_who_wrote_nothing_keeps_a_sheet(read):
    assert read("Anna;Max\nLöwe;\n", "s.csv") == [("Anna", ["Löwe"]), ("Max", [])]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"PK\x03\x04abc", "not a text file .application.zip"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR" + b"abc" * 9, "not a text file"),
        (b"\n\n", "holds no words"),
        (b"{\\rtf1\\ansi Hund}", "rich text"),
        ("Löwe\n".encode() * 40 + b"Gnu\0\n", "s.csv: line 41 holds the control character"),
        (b"Hund\n" + b"x" * 201, "s.csv:2: an entry is longer"),
        (b'Anna;Max\n"Hund;Katze\nMaus;Igel\n', "s.csv:2: a quote is never closed"),
    ],
)
def test_an_unreadable_file_says_why(read, content, cause):
    with pytest.raises(DataError, match=cause):
        read(content, "s.csv")


def test_a_missing_file_says_so():
    with pytest.raises(DataError, match=r"nowhere\.txt: No such file"):
        gather(None, Path("nowhere.txt"), None)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["text"][:30])
def test_files_as_people_paste_and_save_them(client, case):
    """Model-labelled."""
    body = case["text"].encode(case["encoding"])
    reply = client.post("/sheets", params={"name": case["name"]}, content=body).json()
    if case.get("ambiguous") and reply.get("code") == "header_unclear":
        reply = client.post(f"/sheets?name={case['name']}&header=false", content=body).json()
    assert [sheet["words"] for sheet in reply["sheets"]] == case["sheets"]


@pytest.mark.parametrize(
    "text",
    [
        "Anna: Löwe, Gnu\nSchnuffi: Bär",
        "Tiere\n\n- Anna: Löwe; Gnu\n- Schnuffi: Bär",
        "Tiere:\nAnna:\n1. Löwe\n2. Gnu\nSchnuffi:\n1. Bär",
        "Anna:\nLöwe, Gnu\nSchnuffi:\nBär",
        "Tiere:\nAnna:\tSchnuffi:\nLöwe\tBär\nGnu",
        "Anna;Punkte;Schnuffi;Punkte\nLöwe;10;Bär;5\nGnu;0",
        "Anna;;Schnuffi;\nLöwe;10;Bär;x\nGnu;0;;",
        "| Anna | Schnuffi |\n|---|---|\n| Löwe | Bär |\n| Gnu | |",
        "Anna, Schnuffi\nLöwe, Bär\nGnu",
    ],
)
def test_players_keep_their_names(read, text):
    assert read(text) == [("Anna", ["Löwe", "Gnu"]), ("Schnuffi", ["Bär"])]


@pytest.mark.parametrize("name", ["words.txt", "words.csv"])
@pytest.mark.parametrize(
    "words",
    [
        ["Mission: Impossible", "Star Wars: Episode 1", "Alien"],
        ["John Wick: Kapitel 4", "Titanic", "Rocky 2"],
        ["Wer rastet, der rostet", "Ende gut, alles gut", "Übung macht den Meister"],
        ["Hund", "Käse, alt", "Maus", "Igel"],
        ["17. Juni", "20. Jahrhundert", "9. Symphonie"],
        ["7 Zwerge", "8 Bit", "12:30"],
        ["1914 - 1918", "1939 - 1945", "1989"],
        ["Obama, B.", "Merkel, A."],
        ["1,5 Liter", "0,5 Liter"],
        ["Kiwi (Vogel, nicht Obst)", "Emu"],
    ],
)
def test_answers_with_colons_commas_and_numbers_stay_whole(read, name, words):
    assert read("\n".join(words), name) == [(None, words)]


@pytest.mark.parametrize("text", ["Rose;Iris\nTulpe;Nelke", "Lisa;Max\nPaul;Emma\nTim;Mia"])
def test_a_first_row_that_could_be_either_is_asked_about(read, text):
    with pytest.raises(RequestError, match="--header"):
        read(text, "s.csv")
    assert [len(read(text, "s.csv", header)[0].words) for header in (True, False)] == [
        text.count("\n"),
        text.count("\n") + 1,
    ]


@pytest.mark.parametrize(
    ("query", "text", "header"),
    [
        ("", "Anna;Max\nLöwe;Bär", True),
        ("?header=false", "Anna, Max\nLöwe, Bär", False),
        ("", "Affe;Gnu\nLöwe;Bär", False),
        ("?header=true", "Affe;Gnu\nLöwe", True),
        ("?header=true", "Affe\nLöwe", None),
    ],
)
def test_the_reply_says_whether_a_row_of_names_was_taken(client, query, text, header):
    assert client.post(f"/sheets{query}", content=text).json()["header"] is header


@pytest.mark.parametrize(
    ("text", "limit"),
    [("a;" * 20_000 + "\nb;c" * 10_000, "250"), ("a\n" * 20_001, "20,000 rows")],
    ids=["columns", "rows"],
)
def test_too_many_columns_or_rows_are_refused(client, text, limit):
    reply = client.post("/sheets?name=s.csv", content=text).json()
    assert reply["code"] == "too_many_words"
    assert limit in reply["detail"]
