"""The strike and validity rules as a game calls them, and the rulings that come of its votes."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property

from hasteworte.errors import NotUnderstoodError
from hasteworte.game.move import Move
from hasteworte.german.spelling import clean, strict_key, symbols
from hasteworte.schemas import events
from hasteworte.schemas.books import AnswerRuling, Ruling, StrikeRuling
from hasteworte.schemas.game import GameSettings
from hasteworte.schemas.strike import StrikeRequest, StrikeResult
from hasteworte.schemas.validate import DeckTask, Handicap, ValidateRequest, ValidateResult
from hasteworte.striking.own_sheet import OwnSheet
from hasteworte.striking.replies import strike_words
from hasteworte.striking.rulings import Rulings
from hasteworte.validating.catalogue import Catalogue


class Referee:
    def __init__(
        self, catalogue: Catalogue, settings: GameSettings, book: Callable[[str], Rulings | None]
    ) -> None:
        self._catalogue, self._settings, self._book = catalogue, settings, book
        self._validator = catalogue.validator

    @cached_property
    def _rulings(self) -> Rulings | None:
        return self._book(self._settings.book) if self._settings.book else None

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


def rulings_of_votes(move: Move) -> list[Ruling]:
    """The votes that just ended; one in which nobody voted says nothing."""
    game, found = move.game, list[Ruling]()
    read = {each.read_id: each.word for each in game.read}
    for vote in move.events:
        if not isinstance(vote, events.VoteClosed) or not vote.ayes + vote.noes:
            continue
        note = f"{vote.ayes}:{vote.noes}"
        if vote.kind == "objection":
            found.append(
                AnswerRuling(
                    kind="answer",
                    task=game.task or "",
                    word=vote.word,
                    valid=vote.accepted,
                    note=note,
                )
            )
        elif vote.read_id in read:
            found.append(
                StrikeRuling(
                    kind="strike",
                    read=read[vote.read_id],
                    word=vote.word,
                    strike=not vote.accepted,
                    note=note,
                )
            )
    return found
