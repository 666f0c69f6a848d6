import gc
import hashlib
import json
import re
import shutil
from pathlib import Path

import pytest

from hasteworte import paths
from hasteworte.errors import DataError
from hasteworte.german.analyser import default_analyser
from hasteworte.german.lexicon.lexicon import open_trie
from hasteworte.schemas.strike import StrikeRequest
from hasteworte.striking.replies import strike_words

QUIEFEN = "quiefen\tquieft\tquof\tquöfe\tgequofen\t-"
OWN = "corrections/zz-own.tsv"


def rule(analyser, read, written):
    return strike_words(analyser, StrikeRequest(read=read, words=[written])).results[0].rule


@pytest.mark.parametrize(
    ("name", "line", "read", "written", "before", "after"),
    [
        (OWN, "Handschuh\twhole", "Hand", "Lederhandschuh", "contains", "unrelated"),
        (OWN, "Giraffe\tGir- + Affe", "Affe", "Giraffenhals", "unrelated", "contains"),
        (OWN, "höflich\t< Hof", "Hof", "Höflichkeit", "unrelated", "same_stem"),
        (OWN, "Schwimmer\twhole", "schwimmen", "Schwimmerin", "same_stem", "unrelated"),
        (OWN, "Eis\tform of Ei", "Ei", "Eis", "unrelated", "inflection"),
        (OWN, "Katzer\tno word", "Katzer", "Kratzer", None, "typo"),
        ("abbreviations.tsv", "Qzt.\tGiraffe", "Giraffe", "Qzt.", "unrelated", "abbreviation"),
        ("spellings.tsv", "Giraffe\tSchiraff", "Schiraff", "Giraffenhals", None, "contains"),
        ("words/brands.txt", "Girafe", "Giraffe", "Girafe", "typo", "unrelated"),
        ("words/loanwords.txt", "Quorx", "Quorx", "Quorxtüte", "unrelated", "contains"),
        ("strong_verbs.tsv", QUIEFEN, "quiefen", "gequofen", "unrelated", "inflection"),
    ],
)  # fmt: skip
def test_an_edit_takes_effect_without_a_compile(edited, name, line, read, written, before, after):
    analyser = edited(name, line)
    assert rule(default_analyser(), read, written) == before or (
        before is None and rule(default_analyser(), read, written) != after
    )
    assert rule(analyser, read, written) == after
    assert analyser.version != default_analyser().version


@pytest.mark.parametrize(
    ("name", "lines", "cause"),
    [
        ("abbreviations.tsv", ["Dr. Doktor"], "expected 2 tab-separated"),
        ("suffixes.tsv", ["ung\tnoun\tverb\ten\tperhaps\tsure"], "not one of: yes, no"),
        ("numbers.tsv", ["x\tzig\tzigste"], "is no number"),
        (OWN, ["Giraffe\tAffe"], "is none of"),
        (OWN, ["Giraffe\tGir- + Afffe"], "is no lemma"),
        (OWN, ["Giraffe\tHaus + Boot"], "does not hold these pieces"),
        (OWN, ["Qua\t< Quo", "Quo\t< Qua"], "formed from each other"),
    ],
)
def test_a_broken_line_stops_the_start(edited, name, lines, cause):
    with pytest.raises(DataError, match=cause) as error:
        edited(name, *lines)
    path, number = str(error.value).split(":")[:2]
    assert path.endswith(name)
    with open(path, encoding="utf-8") as file:  # noqa: PTH123
        assert file.read().split("\n")[int(number) - 1] in lines


@pytest.mark.parametrize(
    ("name", "line", "other"),
    [
        (OWN, "Würfel\t< werfen", "Würfel\twhole"),
        (OWN, "Wuerfel\t< werfen", "Würfel\twhole"),
        (OWN, "log\tform of lügen", "log\tform of Log, lügen"),
        (OWN, "Nutella\tno word", "Nutella"),
        ("spellings.tsv", "Saft\tSauce", "Soße\tSauce"),
        ("prefixes.tsv", "particle\tzer", "prefix\tbe, ge, er, ver, zer, ent, emp, miss, un"),
    ],
)
def test_a_contradiction_names_both_lines(edited, name, line, other):
    with pytest.raises(DataError, match="contradicts") as error:
        edited(name, line)
    places = re.findall(r"(\S+):(\d+)", str(error.value))
    assert [Path(p).read_text("utf-8").split("\n")[int(n) - 1] for p, n in places] == [line, other]


def test_a_line_wins_over_a_compiled_formation_that_points_back(edited):
    lexicon = default_analyser().lexicon
    assert lexicon.formation(lexicon.entry("Schwimmerin")) == (("Schwimmer", False, False),)
    analyser = edited(OWN, "Schwimmer\t< Schwimmerin")
    (part,) = analyser.analyse("Schwimmer").words[0].parses[0].parts
    assert part.line == ("schwimmerin", "schwimmer")


def test_the_compiled_files_are_those_of_the_manifest():
    manifest = json.loads((paths.MODELS / "manifest.json").read_bytes())
    files = [*paths.MODELS.glob("*.marisa"), paths.MODELS / "spellings.dat"]
    assert {f.name: hashlib.sha256(f.read_bytes()).hexdigest() for f in files} == manifest["sha256"]
    assert sum(file.stat().st_size for file in paths.MODELS.rglob("*")) <= 30_000_000


def test_a_trie_opens_under_a_path_with_an_umlaut(tmp_path):
    (tmp_path / "Jürgen").mkdir()
    trie = open_trie(Path(shutil.copy(paths.MODELS / "short_forms.marisa", tmp_path / "Jürgen")))
    gc.collect()
    assert trie.items() == open_trie(paths.MODELS / "short_forms.marisa").items() != []


@pytest.mark.parametrize("length", [None, 0, 10, 30_000])
def test_a_missing_or_cut_off_trie_is_named(tmp_path, length):
    if length is not None:
        (tmp_path / "x").write_bytes((paths.MODELS / "short_forms.marisa").read_bytes()[:length])
    with pytest.raises(DataError, match="x: is missing or damaged"):
        open_trie(tmp_path / "x")


def test_a_joint_names_a_lemma():
    lexicon = default_analyser().lexicon
    shapes = open_trie(paths.MODELS / "joints.marisa").keys()[::20] + lexicon.written_forms()
    names = {name for shape in shapes for _, name, _ in lexicon.joints(shape)}
    assert len(names) > 10_000
    assert all(lexicon.named(name).lemma for name in names)
