"""Our deck together with the user's own."""

import os
from functools import cache
from pathlib import Path

from hasteworte import paths
from hasteworte.validating.deck.deck import Deck, read_deck


def own_decks() -> list[Path]:
    places = os.environ.get("HASTEWORTE_DECKS", "").split(os.pathsep)
    return [Path(each).expanduser() for each in places if each]


@cache
def default_deck() -> Deck:
    """Raises DataError for the first broken line."""
    deck = read_deck([paths.DECK, *own_decks()])
    if deck.faults:
        raise deck.faults[0]
    return deck
