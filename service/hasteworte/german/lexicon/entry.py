"""What the lexicon knows about one lemma, and the notation for how it is formed."""

from typing import NamedTuple

# Classes, one letter each. A lemma may have several: Rose is a noun and a first name.
NOUN = "N"
VERB = "V"
ADJECTIVE = "A"  # adverbs and the other small words too
FIRST_NAME = "F"
SURNAME = "S"
PLACE = "P"
BRAND = "B"
ATTESTED = "X"  # in use, but in none of the dictionaries
COMMON = frozenset(NOUN + VERB + ADJECTIVE)


class Piece(NamedTuple):
    """A word, or a bound piece such as Him- or ver-, from which another word is formed."""

    text: str
    bound: bool = False
    loose: bool = False  # referees would differ on whether the word still holds this piece


class Entry(NamedTuple):
    lemma: str
    classes: str
    zipf: float = 0.0  # log10 of its uses in a billion words
    # None: a whole word. One: derived from it. More: their compound.
    pieces: tuple[Piece, ...] = ()
    # Lemmas that it may be formed from, on evidence too weak to strike.
    maybe: tuple[str, ...] = ()

    @property
    def common(self) -> bool:
        return not COMMON.isdisjoint(self.classes)


def parse_formation(text: str) -> tuple[Piece, ...]:
    """Reads `whole`, `< Brot?` or `Him- + Beere`."""
    if text == "whole":
        return ()
    derived = text.startswith("<")
    pieces = tuple([_parse_piece(each.strip()) for each in text.removeprefix("<").split("+")])
    if derived != (len(pieces) == 1) or (pieces[-1].bound and all(p.bound for p in pieces)):
        raise ValueError(f"{text!r} is none of: whole, < Base, First + Second")
    return pieces


def _parse_piece(text: str) -> Piece:
    if text.isalpha():
        return Piece(text)
    word = text.rstrip("? ")
    if not word.strip("-"):
        raise ValueError("a piece is empty")
    return Piece(word.strip("-"), bound=word != word.strip("-"), loose=word != text)


def format_formation(pieces: tuple[Piece, ...]) -> str:
    texts = [piece.text + "-" * piece.bound + "?" * piece.loose for piece in pieces]
    return "whole" if not texts else f"< {texts[0]}" if len(texts) == 1 else " + ".join(texts)
