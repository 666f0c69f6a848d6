"""The events as they are stored: the public ones, and the secrets that go with them."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, get_args

from pydantic import BaseModel, Field, TypeAdapter

from hasteworte.schemas import events as public
from hasteworte.schemas.books import Ruling
from hasteworte.schemas.game import GameSettings
from hasteworte.schemas.view import SheetEntry


class Created(public.Event):
    type: Literal["created"] = "created"
    settings: GameSettings
    tasks: list[str]
    task_number: int
    records_votes: bool
    is_rematch: bool = False
    spent_cards: tuple[int, ...] = ()  # in the game before


class Joined(public.PlayerJoined):
    age: int | None


class SheetWritten(public.Event):
    """`words` replace the sheet, apart from the entries that are kept at its start and its end."""

    type: Literal["sheet_written"] = "sheet_written"
    seat: int
    words: list[str]
    revision: int | None
    kept: tuple[int, int] = (0, 0)
    late: tuple[int, ...] = ()  # places in `words`


class BidLaid(public.BidPlaced):
    cards: list[int]


class Mark(BaseModel):
    seat: int
    index: int
    entry: SheetEntry


class Marked(public.Event):
    """Each verdict as it was given, so that a replay needs no lexicon."""

    type: Literal["marked"] = "marked"
    marks: list[Mark]


class BallotCast(public.VoteCast):
    accept: bool


class VoteAsked(public.VoteOpened):
    question: str  # the same for two votes on the same matter
    hopes: bool | None  # the outcome that the one who asked is after


class VoteDecided(public.VoteClosed):
    ruling: Ruling | None = None  # for the book


LogEvent = (
    Created | Joined | SheetWritten | BidLaid | Marked | BallotCast | VoteAsked | VoteDecided
    | public.TokenReissued | public.RoundStarted | public.HandicapDrawn | public.TaskDrawn
    | public.Doubled | public.Vetoed | public.WritingStarted | public.BiddingStarted
    | public.BidsRevealed | public.WordRead | public.Moved | public.RoundEnded
    | public.GameFinished | public.PlayerLeft | public.PlayerResumed | public.WriterChanged
    | public.WaitMissed | public.Agreed | public.RematchOpened
)  # fmt: skip

_LOG: TypeAdapter[LogEvent] = TypeAdapter(Annotated[LogEvent, Field(discriminator="type")])
_PUBLIC_FIELDS = {
    model.model_fields["type"].default: set(model.model_fields)
    for model in get_args(public.PublicEvent)
}


def parse_event(text: str) -> LogEvent:
    return _LOG.validate_json(text)


def is_public(event: LogEvent) -> bool:
    return event.type in _PUBLIC_FIELDS


def publish(event: LogEvent) -> str:
    """A public event's JSON for everyone: only the fields of its public model."""
    return event.model_dump_json(include=_PUBLIC_FIELDS[event.type])


def seen_by_all(history: Sequence[LogEvent]) -> list[dict[str, Any]]:
    """For an export: no drafts, no unplayed tasks, no ages and no secret ballots."""
    shown = _PUBLIC_FIELDS | {"created": {"at", "type", "settings", "task_number"}}
    return [
        event.model_dump(mode="json", include=shown[event.type])
        for event in history
        if event.type in shown
    ]
