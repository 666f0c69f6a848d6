from pathlib import Path

import pytest

from hasteworte.commands.common import gather
from hasteworte.errors import DataError

WORDS = ["Löwe", "Süße Maus", "Obama, B.", "3 Könige"]
SHEETS = [("Anna", ["Löwe", "Käse, alt"]), ("Jürgen", ["Bär"])]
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
        "{word} {n}", "{word} x", "{word};", "  {word}\t", '"{word}"', "{n} - {word}",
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
