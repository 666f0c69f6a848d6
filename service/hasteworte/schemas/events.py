"""The live events of a game. They hold no secret, so anyone may listen."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from hasteworte.schemas.validate import Handicap
from hasteworte.schemas.view import Question, ReadWord, SheetEntry, VoteResult


class Event(BaseModel):
    model_config = ConfigDict(json_schema_serialization_defaults_required=True)

    at: float = Field(default=0, description="Seconds since 1970, by the server's clock.")


class PlayerJoined(Event):
    type: Literal["player_joined"] = "player_joined"
    seat: int
    name: str
    team: str | None


class TokenReissued(Event):
    type: Literal["token_reissued"] = "token_reissued"
    seat: int
    member: str | None = Field(default=None, description="None for the seat's player or writer.")


class PlayerLeft(Event):
    """In the lobby, a seat that is given up goes, and the later ones move up."""

    type: Literal["player_left"] = "player_left"
    seat: int
    member: str | None = Field(description="Who left a team that plays on; None for the seat.")
    removed: bool


class PlayerResumed(Event):
    type: Literal["player_resumed"] = "player_resumed"
    seat: int


class WriterChanged(Event):
    type: Literal["writer_changed"] = "writer_changed"
    seat: int
    member: str


class WaitMissed(Event):
    type: Literal["wait_missed"] = "wait_missed"
    seats: list[int]


class RoundStarted(Event):
    type: Literal["round_started"] = "round_started"
    round: int
    round_master: int


class HandicapDrawn(Event):
    type: Literal["handicap_drawn"] = "handicap_drawn"
    handicap: Handicap
    seats: list[int]


class TaskDrawn(Event):
    type: Literal["task_drawn"] = "task_drawn"
    task: str
    task_id: str | None
    card: int | None = Field(description="None for one of the table's own tasks.")


class Doubled(Event):
    type: Literal["doubled"] = "doubled"
    seat: int


class Vetoed(Event):
    type: Literal["vetoed"] = "vetoed"
    seat: int


class WritingStarted(Event):
    type: Literal["writing_started"] = "writing_started"


class BiddingStarted(Event):
    type: Literal["bidding_started"] = "bidding_started"


class BidPlaced(Event):
    type: Literal["bid_placed"] = "bid_placed"
    seat: int
    cards_laid: int


class BidsRevealed(Event):
    type: Literal["bids_revealed"] = "bids_revealed"
    bids: list[int] = Field(description="By seat; 0 for who sits the round out.")
    reading_order: list[int]


class WordRead(Event, ReadWord):
    type: Literal["word_read"] = "word_read"
    absent: bool = Field(description="Read for a player who did not.")


class Agreed(Event):
    type: Literal["agreed"] = "agreed"
    seat: int


class VoteOpened(Event, Question):
    type: Literal["vote_opened"] = "vote_opened"


class VoteCast(Event):
    type: Literal["vote_cast"] = "vote_cast"
    vote_id: int
    seat: int


class VoteClosed(Event, VoteResult):
    type: Literal["vote_closed"] = "vote_closed"


class Moved(Event):
    type: Literal["moved"] = "moved"
    seat: int
    position: int


class RoundEnded(Event):
    type: Literal["round_ended"] = "round_ended"
    sheets: list[list[SheetEntry]] = Field(description="By seat.")


class GameFinished(Event):
    type: Literal["game_finished"] = "game_finished"
    winner: int


class RematchOpened(Event):
    type: Literal["rematch_opened"] = "rematch_opened"
    next_game: str


PublicEvent = (
    PlayerJoined | TokenReissued | RoundStarted | HandicapDrawn | TaskDrawn | Doubled | Vetoed
    | WritingStarted | BiddingStarted | BidPlaced | BidsRevealed | WordRead | VoteOpened | VoteCast
    | VoteClosed | Moved | RoundEnded | GameFinished | PlayerLeft | PlayerResumed | WriterChanged
    | WaitMissed | Agreed | RematchOpened
)  # fmt: skip
GameEvent = Annotated[PublicEvent, Field(discriminator="type")]
