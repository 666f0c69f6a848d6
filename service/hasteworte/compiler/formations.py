"""Settles how each lemma is formed."""

from collections.abc import Iterable

from hasteworte.compiler import weights
from hasteworte.compiler.candidate import Candidate
from hasteworte.compiler.compounds import Splitter
from hasteworte.compiler.derivations import Deriver
from hasteworte.compiler.lemmas import Lemma, Lemmas
from hasteworte.compiler.weights import ACCEPT, DOUBT
from hasteworte.german.lexicon.entry import Piece
from hasteworte.german.lexicon.tables import Tables

_KEPT = 4


def _ranked(candidates: Iterable[Candidate]) -> list[Candidate]:
    rounded = (c._replace(score=round(c.score, 3)) for c in candidates if c.score >= DOUBT)
    return sorted(set(rounded), key=lambda c: (-c.score, c.pieces, c.cut))[:_KEPT]


def settle_formations(lemmas: Lemmas, tables: Tables, splitter: Splitter, deriver: Deriver) -> None:
    words = list(lemmas)
    defined = [word for word in words if word.definition]
    first_pass = [(w, _ranked(splitter.candidates(w))) for w in defined]
    for word, ranked in first_pass:
        if ranked:
            splitter.learn(word, ranked[0])

    offers: list[tuple[Candidate, Lemma]] = []
    for word in words:
        splits, derivations = _ranked(splitter.candidates(word)), _ranked(deriver.candidates(word))
        if word.text in tables.strong_verbs:
            continue
        if splits and derivations and _derivation_wins(derivations[0], splits[0], lemmas):
            derivations[0] = derivations[0]._replace(score=splits[0].score + 0.1)
        offers += [(candidate, word) for candidate in splits + derivations]
    offers.sort(key=lambda offer: (-offer[0].score, offer[1].text))

    # The written formations stand in while the others are chosen, so that none closes a circle.
    written = {w: p for text, p in tables.formations.items() if (w := lemmas.find(text))}
    for candidate, word in offers:
        if word.pieces:
            continue
        if candidate.score < ACCEPT:
            doubted = (piece.text for piece in candidate.pieces if not piece.bound)
            word.maybe = word.maybe or tuple(doubted)
        elif not _leads_to(candidate.pieces, word, lemmas, written):
            word.pieces = candidate.pieces


def _derivation_wins(derivation: Candidate, split: Candidate, lemmas: Lemmas) -> bool:
    """Verkäufer is one who verkauft, rather than ver + Käufer."""
    if derivation.score < ACCEPT + weights.RIVAL_DERIVATION or derivation.score >= split.score:
        return False
    head = lemmas.find(split.pieces[-1].text)
    return split.pieces[0].bound or head is None or not head.trusted


def _leads_to(
    pieces: tuple[Piece, ...], word: Lemma, lemmas: Lemmas, written: dict[Lemma, tuple[Piece, ...]]
) -> bool:
    waiting, seen = list(pieces), set()
    while waiting:
        piece = waiting.pop()
        lemma = None if piece.bound else lemmas.find(piece.text)
        if lemma is word:
            return True
        if lemma and lemma not in seen:
            seen.add(lemma)
            waiting += (*lemma.pieces, *written.get(lemma, ()))
    return False
