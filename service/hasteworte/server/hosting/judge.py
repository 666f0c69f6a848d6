"""The strike and validity rules as a game calls them."""

from collections.abc import Sequence
from contextlib import suppress

from hasteworte.errors import NotUnderstoodError
from hasteworte.german.spelling import clean, strict_key, symbols
from hasteworte.schemas.game import GameSettings
from hasteworte.schemas.strike import StrikeRequest, StrikeResult
from hasteworte.schemas.validate import DeckTask, Handicap, ValidateRequest, ValidateResult
from hasteworte.schemas.view import Advice
from hasteworte.server.hosting import advice
from hasteworte.striking.own_sheet import OwnSheet
from hasteworte.striking.replies import strike_words
from hasteworte.striking.rulings import Rulings
from hasteworte.validating.catalogue import Catalogue


class Referee:
    def __init__(
        self, game_id: str, catalogue: Catalogue, settings: GameSettings, rulings: Rulings | None
    ) -> None:
        self._catalogue, self._settings, self._rulings = catalogue, settings, rulings
        self._game_id, self._validator = game_id, catalogue.validator

    def cards(self, number: int) -> Sequence[DeckTask]:
        return self._catalogue.with_number(number)

    def handicaps(self) -> Sequence[Handicap]:
        return self._catalogue.handicaps().handicaps

    def deck_id(self, task: str) -> str | None:
        found = self._validator.tasks.understand(task).task
        return found.id if found else None

    def validity(self, task: str, word: str, handicap: Handicap | None) -> ValidateResult:
        request = ValidateRequest(task=task, words=[word], lang=self._settings.lang)
        # A card that was drawn before the deck changed may no longer be understood.
        with suppress(NotUnderstoodError):
            if handicap and self._validator.handicap(handicap.text):
                request.handicap = handicap.text
        return self._validator.validate(request, self._rulings).results[0]

    def advice(self, task: str, word: str) -> Advice | None:
        return advice.on_word(self._game_id, task, word, self._settings.lang)

    def strikes(
        self, read: str, words: Sequence[str], task: str, *, own: bool
    ) -> list[StrikeResult]:
        settings, analyser = self._settings, self._validator.analyser
        request = StrikeRequest(
            read=read, words=list(words), task=task, rules=settings.rules, lang=settings.lang
        )
        sheet = OwnSheet(analyser) if own else None
        return strike_words(analyser, request, self._rulings, sheet).results

    def spelling(self, word: str) -> str:
        return strict_key(clean(word).text) or symbols(word)
