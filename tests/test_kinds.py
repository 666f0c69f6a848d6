import pytest

from hasteworte import paths
from hasteworte.compiler.genera import read_sense
from hasteworte.german.analyser import default_analyser
from hasteworte.german.meanings import Meanings
from hasteworte.validating.deck.own_decks import default_deck
from hasteworte.validating.knowledge.genera import Genera
from hasteworte.validating.knowledge.kinds import Kinds
from hasteworte.validating.knowledge.relevance import Relevance

ANALYSER, DECK = default_analyser(), default_deck()
MEANINGS, GENERA = Meanings(paths.MODELS, paths.LEXICON_TABLES), Genera(paths.MODELS)
KINDS = Kinds(ANALYSER, DECK, MEANINGS, GENERA)
RELEVANCE = Relevance(ANALYSER.lexicon, MEANINGS, GENERA)


@pytest.mark.parametrize(
    ("definition", "genus", "plain"),
    [
        ("Zoologie: ein kleiner Vogel (Parus), der singt", "Vogel", True),
        ("aus Holz gefertigtes Werkzeug", "Werkzeug", True),
        ("Fieber auslösender Stoff", "Stoff", True),
        ("Vertreter der Familie der Finken", "Fink", True),
        ("Vertreter einer Firma", "Vertreter", True),
        ("jemand, der beruflich Fässer baut", "Beruf", True),
        ("abwertend: dummer Mensch", "Mensch", False),
        ("etwas, das im Haus steht", "", True),
    ],
)
def test_a_definition_gives_its_genus(definition, genus, plain):
    assert read_sense(definition, {"Finken": "Fink"}) == (genus, plain)


@pytest.mark.parametrize(
    ("category", "word", "accepted"),
    [
        ("voegel", "Zilpzalp", True),
        ("tiere", "Flundern", True),
        ("berufe", "Küfer", True),
        ("berufe", "Radioreporter", True),
        ("pflanzen", "Tomatenpflanze", True),
        ("fluesse", "Lafnitz", True),
        ("suppen", "Pastinakensuppe", True),
        ("fische", "Zilpzalp", False),
        ("kuchen", "Hundekuchen", False),
        ("tiere", "Schaukelpferd", False),
        ("tiere", "Wasserhahn", False),
        ("insekten", "Nonne", False),
        ("berufe", "Hobbyreporter", False),
        ("salate", "Zahlensalat", False),
        ("hosen", "tote Hose", False),
        ("fluesse", "Nebenfluss", False),
        ("no-such-category", "Zilpzalp", False),
    ],
)
def test_a_definition_or_a_head_makes_a_member(category, word, accepted):
    fact = KINDS.judge([category], ANALYSER.analyse(word))
    assert (fact and fact.holds) is (accepted or None)


def test_the_reason_names_the_head():
    fact = KINDS.judge(["suppen"], ANALYSER.analyse("rübchensuppe"))
    assert fact.sentences["de"] == "„Rübchensuppe“ ist eine Art „Suppe“; das passt zu „Suppen“."


def test_anything_may_be_a_hobby():
    members = DECK.members(DECK.categories["hobbys"])
    assert RELEVANCE.profile(entry for each in members for entry in each.answers) is None


def test_the_table_is_about_the_decks_categories():
    assert KINDS.table.keys() - DECK.categories.keys() == {"any"}


@pytest.mark.parametrize(
    ("category", "word", "unrelated"),
    [
        ("obst", "Klavier", True),
        ("werkzeuge", "Elefant", True),
        ("werkzeuge", "Giraffe", False),  # a sander, too
        ("himmelskoerper", "Milchstraße", False),
        ("getraenke", "Kaffe", False),
        ("obst", "banan", False),
        ("moebel", "Nachtkastl", False),
        ("obst", "Wiesenklavier", False),
    ],
)
def test_only_a_certain_word_is_unrelated(category, word, unrelated):
    members = DECK.members(DECK.categories[category])
    profile = RELEVANCE.profile(e for each in members for e in each.answers if e != word)
    assert bool(RELEVANCE.mismatch(ANALYSER.analyse(word), profile)) is unrelated
