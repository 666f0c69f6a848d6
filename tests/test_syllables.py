import pytest

from hasteworte.compiler.syllables import syllable_exceptions
from hasteworte.german.analyser import default_analyser
from hasteworte.german.syllables import syllables


def count(word):
    return syllables(word.lower(), default_analyser().analyse(word).words[0].parses[0])


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("Banane", 3), ("Ei", 1), ("Quelle", 2), ("Bäuerin", 3), ("Seeufer", 3), ("Museum", 3),
        ("beeilen", 3), ("Ruine", 3), ("Baby", 2), ("Team", 1), ("Software", 2), ("Theater", 3),
        ("unbedingt", 3), ("Teamsoftware", 3), ("Kaffeeunfall", 4), ("Yoga", 2), ("Uni", 2),
    ],
)  # fmt: skip
def test_a_plain_word_has_one_count(word, expected):
    assert count(word) == (expected, expected)


@pytest.mark.parametrize(
    ("word", "spoken"), [("Familie", (3, 4)), ("Nation", (2, 3)), ("Familienkino", (5, 6))]
)
def test_speakers_differ(word, spoken):
    assert count(word) == spoken


@pytest.mark.parametrize(("word", "spoken"), [("Lkw", 3), ("ADAC", 4), ("17", 2), ("Skyline", 2)])
def test_what_is_not_read_as_written_is_left_open(word, spoken):
    least, most = count(word)
    assert least <= spoken <= most


def test_only_what_the_rules_miss_is_compiled():
    found = dict(syllable_exceptions({"Hose": "ˈhoːzə", "Team": "tiːm", "Arie": "ˈaːʁi̯ə"}))
    assert found == {"team": bytes((1, 1)), "arie": bytes((2, 3))}
