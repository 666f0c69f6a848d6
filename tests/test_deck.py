import json

from hasteworte import paths
from hasteworte.validating.deck.deck import read_deck
from hasteworte.validating.deck_check import check_deck
from servers import run

OWN = """\
# Our family's tasks.
[opas-keller]
Text: Was in Opas Hobbyraum steht
answers: Hobelbank; Märklin,
  Einmachglas
near: Yacht
"""

BROKEN = """\
answers: Hund
[Mein Ding]
text: Etwas
[beim-baecker]
text: Doppelt
[leer]
text: Was Opa denkt
[bunt]
text: Typische Tiere in Afrika
colour: rot
include: nirgends
answers: Hund, Katze,
  Maus, Hund
near: Igel,
  Maus
Vogel
closed: vielleicht
"""


def test_the_deck_has_its_full_size():
    deck = read_deck([paths.DECK])
    assert [len(card) for card in deck.card_tasks()] == [10] * 48
    assert {task for card in deck.card_tasks() for task in card} == set(deck.tasks.values())
    assert len(deck.categories) >= 100


def test_an_own_deck_is_added_as_windows_saves_it(tmp_path):
    path = tmp_path / "familie.txt"
    path.write_bytes(OWN.replace("\n", "\r\n").encode("cp1252"))
    words = ["märklin", "Einmachgläser", "Yacht"]
    _, out, _ = run(
        "validate", "Dinge in Opas Hobbyraum", *words, "--json", HASTEWORTE_DECKS=str(path)
    )
    reply = json.loads(out)
    assert reply["task"]["id"] == "opas-keller"
    assert [each["rule"] for each in reply["results"]] == ["listed", "listed", "near_miss"]
    faults, warnings = check_deck([path])
    assert (faults, [each.line for each in warnings]) == ([], [4, 6])


def test_a_category_is_called_one_wherever_its_file_lies(tmp_path):
    path = tmp_path / "categories.txt"
    path.write_text(OWN, encoding="utf-8")
    _, out, _ = run("validate", "Was in Opas Hobbyraum steht", "Yacht", HASTEWORTE_DECKS=str(path))
    assert out.startswith("Kategorie")


def test_check_names_every_fault_by_file_and_line(tmp_path):
    path = tmp_path / "broken.txt"
    path.write_text(BROKEN, encoding="utf-8")
    status, out, _ = run("deck", "check", path)
    lines = [line.split(":")[1] for line in out.splitlines()[:-1] if "(warning)" not in line]
    assert status == 1
    assert sorted(set(map(int, lines))) == [1, 2, 3, 4, 7, 9, 10, 11, 12, 15, 16, 17]


def test_check_names_a_missing_file_and_a_card_with_an_unknown_task(tmp_path):
    cards, missing = tmp_path / "cards.txt", tmp_path / "missing.txt"
    cards.write_text("[own-card]\ntasks: nirgends\n", encoding="utf-8")
    faults, _ = check_deck([cards, missing])
    assert {each.path.name for each in faults} == {"cards.txt", "missing.txt"}
    assert any("there is no task 'nirgends'" in str(each) for each in faults)


def test_a_broken_deck_stops_the_start(tmp_path):
    (tmp_path / "broken.txt").write_text(BROKEN, encoding="utf-8")
    status, _, error = run("serve", HASTEWORTE_DECKS=str(tmp_path))
    assert status == 2
    assert "broken.txt:1: expected a section" in error
