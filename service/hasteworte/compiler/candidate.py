"""One possible formation of a word, and the scores that decide on it."""

from typing import NamedTuple

from hasteworte.german.lexicon.entry import Piece

ACCEPT = 3.0
# From here up a refused formation is remembered, and makes a kept word disputable.
DOUBT = 2.0


class Candidate(NamedTuple):
    score: float
    pieces: tuple[Piece, ...]
    cut: int = 0  # where the head begins in the word's key
