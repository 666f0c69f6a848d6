import pytest

import hasteworte

# Task, then valid, invalid and unsure words.
CASES = [
    ("Wörter mit zwei Silben", "Hose", "Seeufer", ""),
    ("Dreisilbige Wörter", "Tomate Museum", "Hut Schokolade", "Familie"),
    ("Wörter mit mindestens vier Silben", "Marmelade", "Tomate", ""),
    ("Einsilber", "Strumpf", "Socke", ""),
    ("Zweisilbige Tiere mit B", "Biber", "Bär Katze", ""),
    ("Wörter mit zwei Vokalen", "Hose", "Tag Banane", "Haus"),
    ("Wörter mit nur einem Vokal", "Herbst", "Hose", "Ananas"),
    ("Wörter, die nur den Vokal a enthalten", "Ananas Wald", "Nase", ""),
    ("Palindrome", "Kajak Otto", "Kanu", ""),
    ("Wörter, die vorwärts und rückwärts gleich lauten", "Ehe", "Eber", ""),
    ("Verben mit L", "laufen", "Löwe lustig rennen", ""),
    ("Tunwörter", "singen", "Gurke", ""),
    ("Adjektive auf -lich", "fröhlich", "Stich", ""),
    ("Nomen mit Z", "Zebra Zebrakuchenform", "zornig", ""),
    ("Name mit B", "Bernd Becker", "Badewanne", ""),
    ("Wörter, in denen ein Körperteil steckt", "Schwarm Handtuch", "Tisch", ""),
    ("Wörter, die mit einer Farbe beginnen", "Rotkohl", "Abendrot", ""),
    ("Wörter, die auf ein Tier enden", "Ohrwürmer", "Wurmloch", ""),
    ("Tiere, in deren Namen eine Zahl steckt", "Nachtigall", "Hund", ""),
    ("Wörter, die man hinter „Haus“ setzen kann", "Tür Haustür", "", "Wolke"),
    ("Was vor „-ball“ stehen kann", "Fuß Masken", "", "Gurke"),
]


@pytest.mark.parametrize(("task", "valid", "invalid", "unsure"), CASES)
def test_word_play(task, valid, invalid, unsure):
    groups = {"valid": valid, "invalid": invalid, "unsure": unsure}
    expected = {word: verdict for verdict, words in groups.items() for word in words.split()}
    reply = hasteworte.validate(task, list(expected))
    assert reply.task.understood == "whole"
    assert {each.word: each.verdict for each in reply.results} == expected


@pytest.mark.parametrize(
    ("handicap", "kept", "broken"),
    [
        ("höchstens zwei Silben", "Zebra", "Giraffe"),
        ("keine Palindrome", "Hund", "Uhu"),
        ("ohne Anfangsbuchstabe S", "Hund", "Sand"),
        ("nur ein E erlaubt", "Zebra", "Esel"),
        ("Nur Verben", "laufen", "Haus"),
        ("Jedes Wort muss ein Tier enthalten", "Schmaus", "Tisch"),
    ],
)
def test_word_play_as_a_handicap_without_a_task(handicap, kept, broken):
    results = hasteworte.validate(None, [kept, broken], handicap=handicap).results
    assert [(r.verdict, r.rule) for r in results] == [
        ("valid", "handicap"),
        ("invalid", "handicap"),
    ]


@pytest.mark.parametrize(
    ("task", "word", "lang", "explanation"),
    [
        ("Wörter ohne e", "Zebra", "de", "enthält „e“. Die Aufgabe verlangt Wörter ohne „e“."),
        ("Wörter ohne e", "Zebra", "en", "contains “e”. The task asks for words without “e”."),
        ("Tiere mit B", "Zebra", "de", "beginnt mit „z“. Die Aufgabe verlangt Wörter, die mit „b“"),
        (
            "Dreisilbige Wörter",
            "Hut",
            "de",
            "hat 1 Silbe. Die Aufgabe verlangt Wörter, die genau 3",
        ),
        ("Verben", "Hut", "de", "ist ein Nomen. Die Aufgabe verlangt Verben."),
        ("Wörter, in denen ein Tier steckt", "Diesel", "de", "enthält „Esel“"),
    ],
)
def test_a_reason_says_what_the_word_does_and_then_what_is_asked(task, word, lang, explanation):
    assert explanation in hasteworte.validate(task, [word], lang=lang).results[0].explanation
