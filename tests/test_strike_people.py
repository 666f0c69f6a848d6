"""Words as real people write them: misspelt, with remarks and choices, numerals and marks."""

from math import inf

import pytest

import hasteworte
from hasteworte.german.analyser import default_analyser
from hasteworte.german.slips import slip_cost
from hasteworte.german.spelling import key
from hasteworte.schemas.strike import StrikeRequest
from hasteworte.striking.intent import meant_entry
from hasteworte.striking.own_sheet import OwnSheet
from hasteworte.striking.replies import strike_words
from test_strike_rules import result

RULES = {
    "same_word": "Karl:Carl | Meier:Mayer | Sara:Sarah | Stefan Raab:Stephan Raab | H&M:H und M"
    " | Auto (rot):Auto | Auto [rot]:Auto (rote) | Oma/Opa:Opa | Oma / Opa:Opa/Oma | AC/DC:ACDC"
    " | (Haus)tür:Haustür | (Haus)tür:Tür | Frankfurt (Main):Frankfurt am Main | (Auto):Auto"
    " | Rocky II:Rocky 2 | Karl V.:Karl 5 | Lehrer(in):Lehrerin | Kund:innen:Kundinnen"
    " | außen/innen:innen | Rekorder:Recorder",
    "inflection": "Berg:den Bergen | Kaiser:des Kaisers | umsteigen:stieg um",
    "abbreviation": "Frankfurt am Main:Frankfurt a. M. | Karl der Große:Karl d. Gr."
    " | Benedikt XVI.:Benedikt der Sechzehnte | Johannes XXIII.:Johannes der Dreiundzwanzigste",
    "typo": "Hand:Hant | Hunde:Hunt | Schmetterling:Schmtrlng | Paket:Packet"
    " | Rote Bete:Rohte Bete | Ronaldinho:Ronaldino",
    "same_stem": "Arzt:Ärzt*innen | Lehrer:Lehrer/-in",
    "contains": "Anna:Annalena | Oma/Opa:Opasessel | Hund:Hundehütte (rot) | Katze:Katzenfuter"
    " | Ende:Herbstende | Yak:Yakwolle | Wald:Waldrant",
    "shared_part": "Bank (Geld):Bank (Park) | Frankfurt (Oder):Frankfurt am Main"
    " | bis morgen:Guten Morgen | Ludwig IV.:Ludwig der Vierzehnte | Osterhase:Osterhose"
    " | Ratschlag:Radschlag",
    "unrelated": "rot:Auto (rot) | Zehn:Malcolm X | Elf:Xi Jinping | Wal:Wahl | Held:hält"
    " | Müller:Miller | Jana:Janina | Irak:Iran | Zunge:Zannge | Hund:Hant | zahlen:zählt"
    " | Ring:Rint | Link:Frühlink | Leib:Brotleib | Seide:Titelseide | Ski:Skikane"
    " | geben:Guben | Sambia:Gambia",
}


@pytest.mark.parametrize(
    ("rule", "pair"), [(rule, pair) for rule, pairs in RULES.items() for pair in pairs.split(" | ")]
)
def test_each_pair_names_its_rule(rule, pair):
    assert result(*pair.rsplit(":", 1)).rule == rule


def test_a_slip_costs_more_the_less_it_can_be_explained():
    spellings = ["vogel", "fogel", "vogl", "vogek", "vogex"]
    costs = [slip_cost(each, "vogel") for each in spellings]
    assert costs == sorted(set(costs))
    assert costs[-1] < slip_cost("nudel", "vogel") == inf


@pytest.mark.parametrize(
    ("pair", "disputable"),
    [("Kleeblatt:Kleeblsrt", False), ("Giraffe:Girafe", False), ("Entgelt:Endgeld", True)],
)
def test_a_typo_is_disputable_if_it_could_be_a_word(pair, disputable):
    found = result(*pair.split(":"))
    assert (found.rule, found.disputable) == ("typo", disputable)


def test_a_shared_part_is_disputable_only_if_it_strikes_and_is_in_doubt():
    pairs = [("Apfelsaft", "Orangensaft"), ("Brotkorb", "Milchbrötchen")]
    assert [result(*pair).disputable for pair in pairs] == [False, False]
    assert [result(*pair, rules={"reach": "shared"}).disputable for pair in pairs] == [False, True]


def test_a_misspelling_is_named_as_it_was_typed_whichever_was_read():
    for pair in [("Kaffee", "Kaffe"), ("Kaffe", "Kaffee")]:
        assert result(*pair).explanation == "„Kaffe“ ist wohl ein Schreibfehler für „Kaffee“."
    assert "„Staubsager“ ist wohl" in result("Staubsager", "Staubsauger").explanation


@pytest.mark.parametrize("pair", ["Hund:Hunt", "Staubsauger:Staubsager", "Fahrrad:Farat"])
def test_without_typos_no_misspelling_strikes(pair):
    assert not result(*pair.split(":"), rules={"typos": False}).strike


def test_a_match_lies_in_the_side_of_the_slash_that_struck():
    (match,) = result("Opa", "Oma / Opa (alt)").matches
    assert (match.written.text, match.written.start) == ("Opa", 6)


@pytest.mark.parametrize(
    ("written", "meant"),
    [("Obergine", "Aubergine"), ("Glumanta", "Glumanda"), ("Hant", "Hand"), ("Band", None),
     ("Sannd", "Sand"), ("Qand", None), ("Tisch", None)],
)  # fmt: skip
def test_a_lists_entry_is_evidence_of_what_was_meant(written, meant):
    entries = {key(each): each for each in ("Aubergine", "Glumanda", "Hand", "Sand")}
    analyser = default_analyser()
    assert meant_entry(analyser, analyser.analyse(written), entries) == meant


@pytest.mark.parametrize(
    ("read", "written", "typos", "rule"),
    [
        ("großer Löwe", "alter Löwe", True, "own_sheet"),
        ("großer Löwe", "alter Löhwe", True, "own_sheet"),
        ("großer Löwe", "alter Löhwe", False, "unrelated"),
        ("gebratene Ente", "knusprige Ente", True, "own_sheet"),
        ("rote Pandas", "große Pandas", True, "shared_part"),
        ("gelbe Karte", "rote Karte", True, "shared_part"),
    ],
)
def test_the_own_sheet_counts_descriptions_once_but_not_names(read, written, typos, rule):
    analyser = default_analyser()
    request = StrikeRequest(read=read, words=[written], rules={"typos": typos})
    assert strike_words(analyser, request, own_sheet=OwnSheet(analyser)).results[0].rule == rule


@pytest.mark.parametrize(
    ("word", "readings"),
    [
        ("Waser", [("Wasser", "mended")]),
        ("Kaffe", [("Kaffee", "mended")]),
        ("Ruhgsak", [("Rucksack", "mended")]),
        ("Büll", [("buell", "unknown")]),
        ("Pinguinpullover", [("Pinguinpullover", "guessed")]),
        ("Oma/Opa", [("Oma", "known"), ("Opa", "known")]),
    ],
)
def test_the_analysis_shows_what_a_speaker_would_recognise(word, readings):
    assert [(each.lemma, each.source) for each in hasteworte.analyze(word).readings] == readings


@pytest.mark.parametrize(
    ("words", "reach", "groups"),
    [
        ("Apfel,Birne,Äpfel,Apfel,Apfl", "word", [[0, 2, 3, 4], [1]]),
        ("Hundehütte,Hund,Seehund,Hündin", "shared", [[0], [1, 3], [2]]),
        ("Hund,Hündin", "word", [[0], [1]]),
        ("Oma,Opa,Oma/Opa", "word", [[0, 2], [1]]),
        ("Bill Clinton,Clinton,Hillary Clinton", "word", [[0, 1], [2]]),
        ("Hand,Hond,Hund", "word", [[0, 1], [2]]),
        (",Ei,", "word", [[0], [1], [2]]),
    ],
)
def test_groups_join_only_what_strikes_both_ways(words, reach, groups):
    assert hasteworte.duplicates(words.split(","), rules={"reach": reach}).groups == groups
