import subprocess
import sys

import pytest
from rapidfuzz.distance import OSA

from hasteworte import paths
from hasteworte.german.analyser import default_analyser
from hasteworte.german.lexicon import records
from hasteworte.german.neighbours import Neighbours


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("z.b.", ["z", "b"]),
        ("-fußball--wm, 2,5 l", ["fußball", "wm", "2,5", "l"]),
        ("3er-pack 1.000.", ["3", "er", "pack", "1.000"]),
        ("3d-drucker", ["3d", "drucker"]),
        ("... ,", []),
    ],
)
def test_tokens(text, tokens):
    assert [token.text for token in default_analyser().tokeniser.tokens(text)] == tokens


def test_every_spelling_within_reach_is_a_neighbour():
    path = paths.MODELS / records.SPELLINGS
    spellings = [*b" ".join(records.read_spellings(path)).decode().split(), "zzgirafe"]
    neighbours = Neighbours(path, ["zzgirafe"])
    for word, reach in [("girafe", 1), ("schimpanze", 2), ("zzgiraffe", 1)]:
        near = {s for s in spellings if s[0] == word[0] and OSA.distance(s, word) <= reach}
        assert set(neighbours.within(word, reach)) == near != set()
    assert "zzgirafe" in neighbours
    assert "zzgiraf" not in neighbours


def test_single_words_are_struck_without_loading_spacy():
    code = (
        "import sys, hasteworte; hasteworte.strike('Hut', ['Hüte']); print('spacy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
