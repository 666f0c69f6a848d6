import pytest

import hasteworte


def result(read, written, **options):
    return hasteworte.strike(read, [written], **options).results[0]


def test_the_rulebooks_example():
    words = ["Doktorin", "Doktorand", "Dr.", "Doktorhut", "Urwalddoktor", "Arzt"]
    reply = hasteworte.strike("Doktor", words)
    assert reply.struck == words[:-1]
    assert [each.rule for each in reply.results] == [
        "same_stem", "same_stem", "abbreviation", "contains", "contains", "unrelated",
    ]  # fmt: skip


RULES = {
    "same_word": "Löwe:LOEWE | Löwe:der Löwe | Löwe:Löwe 🦁 | Delphin:Delfin | sieben:7 | 🦁:🦁"
    " | Armstrong:Louis Armstrong | Barack Obama:Obama, B. | Eisbär:Eis-Bär | T-Shirt:tshirt"
    " | Kartoffelsalat:Kartoffel\u00a0Salat | Käse:Ka\u0308se | Hund:Hu\u200bnd | Löwe:Löw\u0435"
    " | Straße:STRASSE | 21:einundzwanzig | Photograph:Fotograf | van Gogh:Vincent van Gogh"
    " | Kramp-Karrenbauer:Annegret Kramp-Karrenbauer | Bach:J. S. Bach | Merkel:Frau Merkel",
    "inflection": "Kaktus:Kakteen | essen:gegessen | Musik hören:hört Musik | groß:größer"
    " | aufräumen:räumt auf | Lkw:Lkws | Atlas:Atlanten | Zebrakuchenform:Zebrakuchenformen",
    "abbreviation": "Doktor:Dr. | Doktor:dr | Lkw:Lastkraftwagen | Uni:Universität"
    " | zum Beispiel:z.B. | EU:Europäische Union | Hauptstraße:Hauptstr."
    " | Uniklinik:Universitätsklinik | Schmetterling:Schmetterl.",
    "typo": "Giraffe:Girafe | Zebra:Zbra | Kartoffelsalat:Kartofelsalat | Vogel:Fogel"
    " | Angela Merkel:Angela Merkell | Giraffen:Girafe | Fahrschein:Fahrschien"
    " | Teppich:Teppig | Reißverschluss:Reisverschluss",
    "same_stem": "Doktor:Doktorin | Doktor:Doktorand | fliegen:Flug | Bäcker:backen"
    " | Glück:Unglück | Zebra:Zebrachen | Prof:Professorin",
    "contains": "Doktor:Doktorhut | Hund:Afrikanischer Wildhund | Uni:Universitätsklinik"
    " | Ärztin:Zahnarzt | Bär:Gummibärchen | Michael:Michael Jackson | Giraffe:Girafenfutterkorb"
    " | Pinguin:Pinguinpulloverfabrik | Fahrrad:Damenfahrrad"
    " | Universität:Unimensa | Auto:Autobahn",
    "part_of_read": "Doktorhut:Doktor | Afrikanischer Elefant:Elefant | Michael Jackson:Michael",
    "shared_part": "Doktorhut:Urwalddoktor | Fahrer:Fahrrad | Bill Clinton:Hillary Clinton"
    " | Gärtner:Kindergarten | Magermilch:Magerquark | U-Bahn:S-Bahn"
    " | Kilogramm:Kilometer | Boris Johnson:Lyndon B. Johnson | ohne Zucker:mit Zucker",
    "unrelated": "Geld:Zaster | Affe:Giraffe | Reis:Preis | Hase:Hose | Lisa:Luisa | Hof:höflich"
    " | Wand:Wanderer | Maße:Masse | Maße:MASSE | un:Unglück | ver:Verkäufer | der:der Löwe"
    " | T:T-Shirt | Wagen:Lkw | Union:EU | 7:27 | 🦁:🐯 | Hund.:Hundert | Art:Artikel"
    " | Bus:Buße | WG:wegen | Mus:Müsli | sein:isst"
    " | Sand:Versand | Tonne:T-Shirt | 3:30 | Esslöffel:El Greco | Fr:Umfrage",
}


@pytest.mark.parametrize(
    ("rule", "pair"), [(rule, pair) for rule, pairs in RULES.items() for pair in pairs.split(" | ")]
)
def test_each_pair_names_its_rule(rule, pair):
    assert result(*pair.split(":")).rule == rule


@pytest.mark.parametrize(
    ("task", "read", "written", "rule"),
    [
        ("Milchprodukte", "Milch", "Magermilch", "task_word"),
        ("Milchprodukte", "Magermilch", "Trockenmilch", "task_word"),
        ("Milchprodukte", "Milch", "Milch", "same_word"),
        ("Milchprodukte", "Butter", "Buttermilch", "contains"),
        ("Milchprodukte", "Magermilch", "Magerquark", "shared_part"),
        ("Dinge, die man beim Angeln braucht", "Angel", "Angelhaken", "task_word"),
    ],
)
def test_the_tasks_words_are_free(task, read, written, rule):
    found = result(read, written, task=task)
    assert (found.rule, found.strike) == (rule, rule in ("same_word", "contains"))


@pytest.mark.parametrize(
    ("reach", "count"), [("word", 1), ("stem", 2), ("contains", 3), ("parts", 4), ("shared", 5)]
)
def test_each_reach_strikes_one_step_more(reach, count):
    words = ["Haustüren", "Haustürchen", "Haustürschlüssel", "Haus", "Hausboot", "Fenster"]
    assert hasteworte.strike("Haustür", words, rules={"reach": reach}).struck == words[:count]


def test_without_typos_a_misspelling_is_kept_but_disputable():
    found = result("Giraffe", "Girafe", rules=hasteworte.HouseRules(typos=False))
    assert (found.strike, found.disputable) == (False, True)


@pytest.mark.parametrize(
    ("read", "written", "strike", "disputable"),
    [
        ("Brot", "Brötchen", True, True),
        ("Doktorhut", "Doktor", False, True),
        ("Doktorhut", "Urwalddoktor", False, False),
        ("Krxlbrumf", "Krxlbrumk", False, True),
        ("Schmetterling", "Schmtlg.", False, True),
        ("Brot", "Brotx", True, False),
        ("Doktor", "Doktorhut", True, False),
        ("Affe", "Giraffe", False, False),
    ],
)
def test_disputable(read, written, strike, disputable):
    found = result(read, written)
    assert (found.strike, found.disputable) == (strike, disputable)


@pytest.mark.parametrize(
    ("read", "written", "in_read", "in_written"),
    [
        ("Doktor", "Urwalddoktor", "Doktor", "doktor"),
        (" Bär", "🐻 Eisba\u0308renfell", "Bär", "ba\u0308r"),
        ("Hut", "Größenwahnhüte", "Hut", "hüte"),
        ("Doktorhut", "Urwalddoktor", "Doktor", "doktor"),
        ("Uni", "Universitätsklinik", "Uni", "Universität"),
        ("der Hund", "Afrikanischer Wildhund", "Hund", "hund"),
    ],
)
def test_matches_point_into_the_strings_as_sent(read, written, in_read, in_written):
    (match,) = result(read, written).matches
    assert read[match.read.start : match.read.end] == match.read.text == in_read
    assert written[match.written.start : match.written.end] == match.written.text == in_written


@pytest.mark.parametrize(
    ("read", "written", "lang", "explanation"),
    [
        ("Doktor", "Doktorhut", "de", "„Doktorhut“ enthält „Doktor“ (Doktor + Hut)."),
        ("Doktor", "Doktorhut", "en", "“Doktorhut” contains “Doktor” (Doktor + Hut)."),
        ("Affe", "Giraffe", "de", "„Giraffe“ endet nur zufällig auf „affe“."),
        ("Dr.", "Doktor", "de", "„Dr.“ ist eine Kurzform von „Doktor“."),
        ("Girafe", "Giraffe", "de", "„Girafe“ ist wohl ein Schreibfehler für „Giraffe“."),
        ("Bus", "Schulbus", "de", "„Schulbus“ enthält „Bus“ (Schule + Bus)."),
        ("Hund", "{read}", "en", "“{read}” is a different word from “Hund”."),
    ],
)
def test_explanations(read, written, lang, explanation):
    assert result(read, written, lang=lang).explanation == explanation


def test_blank_entries_are_kept():
    reply = hasteworte.strike("Hund", ["", "  ", "Hunde"])
    assert [each.strike for each in reply.results] == [False, False, True]
    assert hasteworte.strike(" ", [" ", "Hund"]).struck == []


def test_one_string_is_not_taken_for_a_list_of_letters():
    with pytest.raises(ValueError, match="words"):
        hasteworte.strike("Hund", "Hunde")


def test_the_scraps_of_a_likely_typo_strike_nothing():
    assert hasteworte.strike("Eis", ["Reeiseziel"]).struck == []
    assert hasteworte.strike("Reise", ["Reeiseziel"]).struck == ["Reeiseziel"]
