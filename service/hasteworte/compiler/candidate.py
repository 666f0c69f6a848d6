"""One possible formation of a word, with its score."""

from typing import NamedTuple

from hasteworte.german.lexicon.entry import Piece


class Candidate(NamedTuple):
    score: float
    pieces: tuple[Piece, ...]
    cut: int = 0  # where the head begins in the word's key
