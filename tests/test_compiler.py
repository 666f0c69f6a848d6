"""The compiler, on a small dictionary that is written here in place of its sources."""

import json
import shutil

import pytest
from spacy.vocab import Vocab

from hasteworte import paths
from hasteworte.compiler.output import save_manifest, scratch_for
from hasteworte.compiler.source_data import Noun, Sources
from hasteworte.compiler.steps import compile_words
from hasteworte.german.lexicon.entry import format_formation
from hasteworte.german.lexicon.lexicon import Lexicon
from hasteworte.german.lexicon.tables import read_tables
from hasteworte.german.spelling import key, strict_key

# Word; gender; other forms, the plural first; pronunciation; definition.
DICTIONARY = """
Hund; m; Hunde Hundes; hʊnt; ein Haustier, das bellt
Hündin; f; Hündinnen; ˈhʏndɪn; weiblicher Hund
Hütte; f; Hütten; ˈhʏtə; kleines Haus
Hundehütte; f; Hundehütten; ˈhʊndəˌhʏtə; Hütte für einen Hund
Haus; n; Häuser Hauses; haʊs; Gebäude zum Wohnen
Häuschen; n; Häuschen; ˈhɔɪsçən; kleines Haus
Schule; f; Schulen; ˈʃuːlə; Ort des Unterrichts
Hof; m; Höfe; hoːf; Platz an einem Haus
Schulhof; m; Schulhöfe; ˈʃuːlˌhoːf; Hof einer Schule
Beere; f; Beeren; ˈbeːʁə; kleine Frucht
Himbeere; f; Himbeeren; ˈhɪmˌbeːʁə; rote Beere
Affe; m; Affen; ˈafə; ein Tier, das klettert
Giraffe; f; Giraffen; ɡiˈʁafə; ein Tier mit langem Hals
Tor; n; Tore; toːɐ; große Tür
Mode; f; Moden; ˈmoːdə; was man gerade trägt
Rat; m; Räte; ʁaːt; eine Empfehlung
Moderator; m; Moderatoren; modeˈʁaːtoːɐ; jemand, der ein Gespräch leitet
Ei; n; Eier Eis; aɪ; was ein Vogel legt
Eis; n; ; aɪs; gefrorenes Wasser
Straße; f; Straßen; ˈʃtʁaːsə; Weg für Autos
Foto; n; Fotos; ˈfoːto; ein Bild
Fotograf; m; Fotografen; fotoˈɡʁaːf; jemand, der Bilder macht
Photograph; m; Photographen; fotoˈɡʁaːf; jemand, der Bilder macht
Rhythmus; m; Rhythmen; ˈʁʏtmʊs; Gliederung der Zeit
Glück; n; ; ɡlʏk; günstiger Zufall
Unglück; n; Unglücke; ˈʊnˌɡlʏk; Fehlen von Glück
Sammlung; f; Sammlungen; ˈzamlʊŋ; was entsteht, wenn Leute sammeln
Lastwagen; m; Lastwagen; ˈlastˌvaːɡən; großes Auto
Lstw.; ; ; ; Lastwagen
sammeln; ; sammelte gesammelt; ˈzaməln; zusammentragen
fliegen; ; flog geflogen; ˈfliːɡən; sich durch die Luft bewegen
abfliegen; ; abflog abgeflogen; ˈapˌfliːɡən; zu fliegen beginnen
"""
ONLY_IN_USE = {"zalando": 2000, "rythmus": 200}


def sources():
    rows = [[cell.strip() for cell in line.split(";")] for line in DICTIONARY.strip().split("\n")]
    spellings = {key(form): form for word, _, forms, *_ in rows for form in (word, *forms.split())}
    return Sources(
        definitions={row[0]: row[4] for row in rows},
        pronunciations={row[0]: row[3] for row in rows if row[3]},
        nouns=[noun(word, gender, forms.split()) for word, gender, forms, *_ in rows if gender],
        lemma_of={form: [word] for word, _, forms, *_ in rows for form in forms.split()},
        frequency=dict.fromkeys(spellings, 20_000) | ONLY_IN_USE,
        spelling=spellings | {word: word for word in ONLY_IN_USE},
        english_frequency={},
        lower_case_share={},
        first_names={"Annika"},
        surnames={"Steinhof"},
        places={"Ulm"},
    )


def noun(word, gender, forms):
    return Noun(word, frozenset(), frozenset(gender), True, tuple(forms[:1]), frozenset(forms[1:]))


@pytest.fixture(scope="module")
def compile_into(tmp_path_factory):
    """Compiles with the real affixes and strong verbs, but none of the tables about words."""
    tables = shutil.copytree(paths.LEXICON_TABLES, tmp_path_factory.mktemp("data") / "lexicon")
    for path in (*tables.glob("*/*"), tables / "spellings.tsv"):
        path.write_text("")
    vectors = tmp_path_factory.mktemp("vectors")
    Vocab().vectors.to_disk(vectors)

    def run(folder):
        compile_words(sources(), read_tables(tables), vectors, folder)
        return Lexicon(folder, tables)

    return run


@pytest.fixture(scope="module")
def lexicon(compile_into, tmp_path_factory):
    return compile_into(tmp_path_factory.mktemp("models"))


@pytest.mark.parametrize(
    ("word", "formation"),
    [
        ("Hundehütte", "Hund + Hütte"),
        ("Schulhof", "Schule + Hof"),
        ("Himbeere", "Him- + Beere"),
        ("Unglück", "un- + Glück"),
        ("abfliegen", "ab- + fliegen"),
        ("Hündin", "< Hund"),
        ("Häuschen", "< Haus"),
        ("Sammlung", "< sammeln"),
        ("Giraffe", "whole"),
        ("Moderator", "whole"),
        ("Steinhof", "whole"),
    ],
)
def test_a_word_is_split_or_derived_only_on_evidence(lexicon, word, formation):
    assert format_formation(lexicon.entry(word).pieces) == formation


@pytest.mark.parametrize(
    ("form", "lemmas"),
    [
        ("Häuser", ["Haus"]),
        ("abgeflogen", ["abfliegen"]),
        ("sammelst", ["sammeln"]),
        ("Eis", ["Eis"]),
        ("Strasse", ["Straße"]),
        ("Photographen", ["Fotograf"]),
        ("Zalando", ["Zalando"]),
        ("Rythmus", []),
    ],
)
def test_a_spelling_stands_for_the_lemmas_that_a_player_may_mean(lexicon, form, lemmas):
    assert [each.entry.lemma for each in lexicon.forms(strict_key(form))] == lemmas


def test_names_and_short_forms_are_kept_as_such(lexicon):
    assert [lexicon.entry(name).classes for name in ("Annika", "Steinhof", "Ulm")] == list("FSP")
    assert [(each.long, each.dotted) for each in lexicon.expansions("lstw")] == [
        ("Lastwagen", True)
    ]


def test_the_same_sources_give_the_same_bytes(compile_into, tmp_path_factory):
    folders = [tmp_path_factory.mktemp("models") for _ in range(2)]
    for folder in folders:
        compile_into(folder)
    first, second = ({f.name: f.read_bytes() for f in each.iterdir()} for each in folders)
    assert len(first) > 5
    assert first == second


def test_compiling_some_files_again_keeps_the_rest_of_the_manifest(tmp_path):
    manifest = (paths.MODELS / "manifest.json").read_text()
    stale = json.loads(manifest)
    del stale["sha256"]["genera.marisa"]
    with scratch_for(tmp_path) as scratch:
        shutil.copy(paths.MODELS / "genera.marisa", scratch)
        save_manifest(scratch, stale)
        assert list(tmp_path.iterdir()) == [scratch]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["genera.marisa", "manifest.json"]
    assert (tmp_path / "manifest.json").read_text() == manifest
