"""The short cuts of the analysis give what the long way gives."""

import random
import shutil
from dataclasses import asdict, fields
from string import ascii_lowercase

import pytest
from rapidfuzz.distance import OSA

from hasteworte import paths
from hasteworte.errors import DataError
from hasteworte.german.analyser import Analyser, default_analyser
from hasteworte.german.answer import Outline, mark
from hasteworte.german.lexicon import records
from hasteworte.german.neighbours import Neighbours
from hasteworte.german.outlines import FILE, Outlines, store_outlines
from hasteworte.german.stored_readings import FILE as READINGS_FILE
from hasteworte.german.stored_readings import StoredReadings, store_readings
from hasteworte.schemas.strike import StrikeRequest
from hasteworte.striking.replies import strike_words

WORDS = ["Doktorhut", "Maße", "Masse", "Bären", "Lkw", "Uni", "der", "Gepart", "Himbeere"]
SPELLINGS = b" ".join(records.read_spellings(paths.MODELS / records.SPELLINGS)).decode().split()


def facts(outline):
    named = {field.name: getattr(outline, field.name) for field in fields(Outline)}
    return named | {"marks": set(outline.marks)}


@pytest.fixture(scope="module")
def unaided(tmp_path_factory):
    """An analyser that has nothing stored."""
    models = tmp_path_factory.mktemp("unaided") / "models"
    shutil.copytree(paths.MODELS, models, ignore=shutil.ignore_patterns(FILE, READINGS_FILE))
    return Analyser(models, paths.LEXICON_TABLES)


def misspelt(count):
    """Words, each with a slip of the pen for it."""
    chance = random.Random(2)
    for word in chance.sample(SPELLINGS, count):
        at = chance.randrange(len(word))
        slip = chance.choice(["", word[at] * 2, chance.choice(ascii_lowercase), "ä", "ß"])
        yield word, word[:at] + slip + word[at + 1 :]


@pytest.fixture
def folders(tmp_path, unaided):
    models = shutil.copytree(paths.MODELS, tmp_path / "models")
    tables = shutil.copytree(paths.LEXICON_TABLES, tmp_path / "data" / "lexicon")
    answers = map(unaided.analyse, [*WORDS, "Girafe"])
    store_outlines(models, unaided.stamp, answers, unaided.speller.rarity)
    store_readings(models, unaided.stamp, {"doktorhut": unaided.reader.storable("doktorhut")})
    return models, tables


@pytest.fixture
def shipped():
    if not default_analyser().outlines.current:
        pytest.skip("the stored outlines are out of date and unused: run `make outlines`")
    return Analyser(paths.MODELS, paths.LEXICON_TABLES)


def test_a_stored_outline_is_that_of_the_analysis(folders, unaided):
    outlines = Outlines(folders[0], unaided.stamp)
    for word in [*WORDS, "DOKTORHUT", "baeren"]:
        assert facts(outlines.get(word)) == facts(unaided.analyse(word))
    others = ["Girafe", "Lkw.", "Doktor hut", "Bären ", "", "der\t", "\ud800"]
    assert [outlines.get(other) for other in others] == [None] * len(others)
    assert not any(outlines.keys_apart_from("", others))


def test_only_words_without_the_marks_are_apart(folders, unaided):
    outlines, marks = Outlines(folders[0], unaided.stamp), mark("hut") + mark("masse")
    assert outlines.keys_apart_from(marks, ["Doktorhut", "Maße", "Bären"]) == ["", "", "baeren"]


def test_stored_readings_are_those_of_the_analysis(folders, unaided):
    stored = StoredReadings(folders[0], unaided.stamp)
    assert stored.get("doktorhut") == unaided.reader.readings("doktorhut")
    assert not any(map(stored.get, ["doktor", "doktorhuts", "", "#", "\ud800"]))


@pytest.mark.parametrize("word", ["lkw", "brd", "gepart", "girafe"])
def test_the_readings_of_short_forms_and_likely_slips_are_not_stored(unaided, word):
    assert unaided.reader.storable(word) == ()


def test_an_edit_retires_what_is_stored(folders):
    models, tables = folders
    (tables / "corrections" / "zz.tsv").write_text("Doktorhut\twhole\n", encoding="utf-8")
    assert mark("hut") not in Analyser(models, tables).outline("Doktorhut").marks


@pytest.mark.parametrize(
    ("name", "cause"), [(FILE, "is damaged"), (READINGS_FILE, "is missing or damaged")]
)
@pytest.mark.parametrize("kept", [40, -5])
def test_a_file_that_was_cut_short_is_named(folders, name, cause, kept):
    path = folders[0] / name
    path.write_bytes(path.read_bytes()[:kept])
    with pytest.raises(DataError, match=f"{name}: {cause}"):
        Analyser(*folders)


def test_the_shipped_outlines_are_those_of_the_analysis(shipped, unaided):
    outlines = shipped.outlines
    stored = list(filter(outlines.get, random.Random(1).sample(SPELLINGS, 3000)))
    assert len(stored) > 1000
    assert [w for w in stored if facts(outlines.get(w)) != facts(unaided.analyse(w))] == []
    assert [w for w in stored if outlines.rarity(w) not in (0, shipped.speller.rarity(w))] == []


def test_an_answer_from_the_shipped_readings_is_that_of_the_analysis(shipped, unaided):
    stored = list(filter(shipped.stored.get, random.Random(1).sample(SPELLINGS, 10_000)))
    assert len(stored) > 1000
    for text in [*stored, "Tür", "Straße", "CAFÉ", "Maße", "Tür.", " Tür", "die Tür"]:
        short, long = (asdict(each.analyse(text)) for each in (shipped, unaided))
        assert set(short.pop("marks")) == set(long.pop("marks")), text
        assert short == long


def test_the_outline_of_a_slip_holds_that_of_its_analysis(shipped, unaided):
    outlines = [each for _, slip in misspelt(3000) if (each := shipped.slips(slip))]
    assert len(outlines) > 500
    for outline in outlines:
        short, long = facts(outline), facts(unaided.analyse(outline.text))
        assert short.pop("marks") >= long.pop("marks"), outline.text
        assert short == long


def test_no_result_depends_on_what_is_stored(shipped, unaided):
    words = [text for pair in misspelt(500) for text in pair]
    for read in [*words[:30], "Haus", "fahren", "Ei"]:
        request = StrikeRequest(read=read, words=words)
        assert strike_words(shipped, request).results == strike_words(unaided, request).results


@pytest.fixture(scope="module")
def neighbours():
    return Neighbours(paths.MODELS / records.SPELLINGS, ["zzgirafe"])


@pytest.mark.parametrize("reach", [1, 2])
@pytest.mark.parametrize(
    "word", ["girafe", "schimpanze", "kartofelsalat", "rhytmus", "zzgiraffe", "oktoberfesst"]
)
def test_the_sieve_of_letters_loses_no_neighbour(neighbours, word, reach):
    alike = (each for each in [*SPELLINGS, "zzgirafe"] if each[0] == word[0])
    near = {each for each in alike if OSA.distance(each, word) <= reach}
    assert near
    assert {meant for meant, _ in neighbours.within(word, reach)} == near


def test_each_spelling_is_found_without_its_first_letter(neighbours):
    words = [word for word in SPELLINGS[::50] if word.isascii() and word.isalpha()]
    assert [word for word in words if word[0] not in neighbours.before(word[1:])] == []
    assert sum(len(neighbours.before(word + "qx")) for word in words) < len(words)
