"""The events as they are stored: the public ones, and the secrets that go with them."""

from typing import Annotated, Literal, get_args

from pydantic import BaseModel, Field, TypeAdapter

from hasteworte.schemas import events as public
from hasteworte.schemas.game import GameSettings
from hasteworte.schemas.view import SheetEntry


class Created(public.Event):
    type: Literal["created"] = "created"
    settings: GameSettings
    tasks: list[str]
    task_number: int
    records_votes: bool


class Joined(public.PlayerJoined):
    age: int | None


class SheetWritten(public.Event):
    type: Literal["sheet_written"] = "sheet_written"
    seat: int
    words: list[str]
    revision: int | None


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


LogEvent = (
    Created | Joined | SheetWritten | BidLaid | Marked | BallotCast | VoteAsked
    | public.TokenReissued | public.RoundStarted | public.HandicapDrawn | public.TaskDrawn
    | public.Doubled | public.Vetoed | public.WritingStarted | public.BiddingStarted
    | public.BidsRevealed | public.WordRead | public.VoteClosed | public.Moved | public.RoundEnded
    | public.GameFinished
)  # fmt: skip

_LOG: TypeAdapter[LogEvent] = TypeAdapter(Annotated[LogEvent, Field(discriminator="type")])
_PUBLIC = {model.model_fields["type"].default: model for model in get_args(public.PublicEvent)}


def parse_event(text: str) -> LogEvent:
    return _LOG.validate_json(text)


def is_public(event: LogEvent) -> bool:
    return event.type in _PUBLIC


def publish(event: LogEvent) -> str:
    """A public event's JSON for everyone: only the fields of its public model."""
    return event.model_dump_json(include=set(_PUBLIC[event.type].model_fields))
