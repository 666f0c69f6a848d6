"""A game in the middle of a move, with what the move may use: time, chance and the judge."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Protocol

from hasteworte.game.log import LogEvent
from hasteworte.game.refusals import REFUSALS
from hasteworte.game.replay import apply
from hasteworte.game.state import Game
from hasteworte.schemas.strike import StrikeResult
from hasteworte.schemas.validate import DeckTask, Handicap, ValidateResult
from hasteworte.schemas.view import Advice


class Judge(Protocol):
    """All that a game knows about words and the deck."""

    def cards(self, number: int) -> Sequence[DeckTask]:
        """The task with this number from each card."""

    def handicaps(self) -> Sequence[Handicap]: ...

    def deck_id(self, task: str) -> str | None: ...

    def validity(self, task: str, word: str, handicap: Handicap | None) -> ValidateResult: ...

    def advice(self, task: str, word: str) -> Advice | None:
        """A language model's opinion, if it has one by now. It is shown, and no rule reads it."""

    def strikes(
        self, read: str, words: Sequence[str], task: str, *, own: bool
    ) -> list[StrikeResult]:
        """`own` is for the reader's own sheet."""

    def spelling(self, word: str) -> str:
        """Equal for two texts that differ only in how they were typed; empty for a blank."""


class RefusedError(Exception):
    """A move that the rules forbid."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


@dataclass(slots=True)
class Move:
    game: Game
    now: float
    chance: Random
    judge: Judge
    new_code: Callable[[], str]  # for a rematch
    events: list[LogEvent] = field(default_factory=list)

    def emit(self, event: LogEvent) -> None:
        event.at = self.now
        apply(self.game, event)
        self.events.append(event)

    def require(self, allowed: object, code: str) -> None:
        """Every check of a move comes before its first event, so a refusal changes nothing."""
        if not allowed:
            message = REFUSALS[code][self.game.settings.lang]
            raise RefusedError(code, message.format(phase=self.game.phase, round=self.game.round))

    def require_phase(self, *phases: str) -> None:
        self.require(self.game.phase in phases, "wrong_phase")
