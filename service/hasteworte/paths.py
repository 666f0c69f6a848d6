"""Where data/ and models/ lie."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_CHECKOUT = _PACKAGE.parent.parent

# The checkout comes first: an editable install leaves a stale copy beside the package.
ROOT = _CHECKOUT if (_CHECKOUT / "service" / "hasteworte") == _PACKAGE else _PACKAGE
LEXICON_TABLES = ROOT / "data" / "lexicon"
DECK = ROOT / "data" / "deck"
MODELS = ROOT / "models"
