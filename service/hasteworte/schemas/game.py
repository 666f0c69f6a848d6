"""What a client sends to play: settings, joining and actions."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from hasteworte.schemas.common import (
    MAX_TASK_LENGTH,
    BookId,
    Lang,
    Name,
    Request,
    TaskText,
    WordText,
    filled,
)
from hasteworte.schemas.strike import HouseRules

MAX_SEATS = 8
MAX_SHEET_WORDS = 100
MAX_GAME_BYTES = 20_000_000

TrackCard = Literal["plain", "handicap"]
_PLAIN: tuple[TrackCard, ...] = ("plain",)
_HANDICAP: tuple[TrackCard, ...] = ("handicap",)
_RULEBOOK_TRACK = _PLAIN * 8 + _HANDICAP * 4
_Task = Annotated[str, Field(min_length=1, max_length=MAX_TASK_LENGTH), AfterValidator(filled)]
_Revision = Annotated[int, Field(ge=0, le=2**53)]
_Number = Annotated[int, Field(ge=0, le=1_000_000_000)]


class GameSettings(Request):
    seconds: float = Field(default=60, ge=5, le=600, description="The sand timer.")
    announce_seconds: float = Field(default=8, ge=0, le=60, description="For double and veto.")
    objection_seconds: float = Field(default=4, ge=0, le=60, description="After each word.")
    wait_seconds: float = Field(
        default=60, ge=1, le=3600, description="For a missing bid, word or vote."
    )
    first_round_master: int | None = Field(
        default=None, ge=0, lt=MAX_SEATS, description="A seat; by default the oldest player's."
    )
    task_number: int | None = Field(
        default=None, ge=1, le=10, description="Played on every card; by default drawn by lot."
    )
    track: tuple[TrackCard, ...] = Field(
        default=_RULEBOOK_TRACK, min_length=1, max_length=60, description="From start to goal."
    )
    fields_per_card: int = Field(default=3, ge=1, le=10)
    max_rounds: int = Field(default=100, ge=1, le=500, description="Then the farthest wins.")
    double: bool = Field(default=True, description="Each may double one round's move.")
    veto: bool = Field(default=True, description="Each may turn down one task.")
    teams: bool = Field(default=False, description="A seat is a team, played by its writer.")
    moderator: bool = Field(default=False, description="The host starts the rounds.")
    vote_on_invalid: bool = Field(default=False, description="An invalid word opens a vote.")
    late_sheets: bool = Field(default=True, description="A sheet may arrive until its player bids.")
    rules: HouseRules = HouseRules()
    book: BookId | None = Field(default=None, description="A book of rulings to judge by.")
    lang: Lang = "de"


class NewGame(GameSettings):
    model_config = ConfigDict(json_schema_extra={"examples": [{"seconds": 60}]})

    tasks: list[_Task] = Field(
        default=[], max_length=500, description="The table's own, played before the deck's."
    )
    book_token: str | None = Field(
        default=None, max_length=100, description="With the book's secret, votes go into it."
    )

    @model_validator(mode="after")
    def _token_needs_book(self) -> Self:
        if self.book_token and not self.book:
            raise ValueError("book_token needs book")
        return self


class CreatedGame(BaseModel):
    id: str = Field(description="Also the code to join by.", examples=["TOKAMIRU"])
    token: str = Field(description="The host's.")


class Joining(Request):
    model_config = ConfigDict(json_schema_extra={"examples": [{"name": "Anna"}]})

    name: Name
    age: int | None = Field(default=None, ge=1, le=130, description="The oldest begins.")
    team: Name | None = Field(default=None, description="Who names a team first is its writer.")


class SeatToken(BaseModel):
    seat: int = Field(examples=[0])
    token: str


class SeatLink(Request):
    tokens: list[Annotated[str, Field(pattern="^[0-9A-Za-z_-]{1,64}$")]] = Field(
        min_length=1, max_length=2, description="A player's, the host's, or both."
    )


class Draft(Request):
    words: list[WordText] = Field(max_length=MAX_SHEET_WORDS)


class _Action(Request):
    round: _Number | None = Field(default=None, description="Refused if this round is past.")


class Start(_Action):
    type: Literal["start"]


class NextRound(_Action):
    type: Literal["next_round"]


class _OnTask(_Action):
    task: TaskText | None = Field(default=None, description="Refused if this task is past.")


class Double(_OnTask):
    type: Literal["double"]


class Veto(_OnTask):
    type: Literal["veto"]


class Write(_Action):
    type: Literal["write"]
    words: list[WordText] = Field(max_length=MAX_SHEET_WORDS, description="The whole sheet.")
    revision: _Revision | None = Field(
        default=None, description="A sheet with a lower number never replaces this one."
    )
    replaces: _Revision | None = Field(
        default=None, description="Refused unless the stored sheet has this revision, at first 0."
    )
    late: bool = Field(default=False, description="It could not be sent in time.")


def _distinct(cards: list[int]) -> list[int]:
    if len(set(cards)) < len(cards):
        raise ValueError("each card can be laid only once")
    return sorted(cards)


class Bid(_Action):
    type: Literal["bid"]
    cards: Annotated[
        list[Annotated[int, Field(ge=1, le=6)]],
        Field(min_length=1, max_length=6),
        AfterValidator(_distinct),
    ]


class Read(_Action):
    type: Literal["read"]
    word: WordText


class Objection(_Action):
    type: Literal["object"]
    read_id: _Number


class Agree(_Action):
    type: Literal["agree"]
    read_id: _Number


class Appeal(_Action):
    type: Literal["appeal"]
    read_id: _Number
    word: Annotated[WordText, AfterValidator(filled)]


class Ballot(_Action):
    type: Literal["vote"]
    vote_id: _Number
    accept: bool = Field(description="True is for the word: it is valid, or it stays unstruck.")


class Leave(_Action):
    type: Literal["leave"]


class Remove(_Action):
    type: Literal["remove"]
    seat: Annotated[int, Field(ge=0, lt=MAX_SEATS)] | None = None
    member: Name | None = Field(default=None, description="One person's name, instead of `seat`.")

    @model_validator(mode="after")
    def _says_whom(self) -> Self:
        if self.seat is None and self.member is None:
            raise ValueError("give seat or member")
        return self


class Resume(_Action):
    type: Literal["resume"]


class TakeOver(_Action):
    type: Literal["take_over"]


class Rematch(_Action):
    type: Literal["rematch"]


Action = (
    Start | NextRound | Double | Veto | Write | Bid | Read | Objection | Appeal | Ballot
    | Agree | Leave | Remove | Resume | TakeOver | Rematch
)  # fmt: skip
