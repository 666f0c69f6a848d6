"""A game as one caller may see it."""

from typing import Annotated

from pydantic import BaseModel, Field

from hasteworte.schemas.game import GameSettings
from hasteworte.schemas.validate import Handicap, Validity

Phase = Annotated[
    str,
    Field(
        description="lobby, announcing, writing, bidding, reading, voting, round_over or finished. "
        "An open set."
    ),
]


class SheetEntry(BaseModel):
    word: str
    state: str = Field(default="open", description="open, read, struck or rejected. An open set.")
    read_id: int | None = Field(default=None, description="The read that changed its state.")
    rule: str | None = None
    reason: str | None = None


class PlayerView(BaseModel):
    seat: int
    name: str
    members: list[str] = Field(description="Of a team, the writer first.")
    position: int
    cards_laid: int = Field(description="How many bid cards lie face down.")
    bid: int | None = Field(description="The caller's own, and everyone's once revealed.")
    handicap: Handicap | None
    doubled: bool = Field(description="In this round.")
    double_left: bool
    veto_left: bool
    sheet: list[SheetEntry] | None = Field(description="Once the round is over.")


class ReadWord(BaseModel):
    read_id: int
    seat: int
    word: str
    verdict: Validity
    rule: str
    explanation: str
    rejected: bool
    struck: int = Field(description="How many words it struck on the others' sheets when read.")


class Question(BaseModel):
    vote_id: int
    kind: str = Field(description="objection: is the word valid? appeal: does it stay unstruck?")
    seat: int | None = Field(description="Who asked; None if an invalid verdict did.")
    read_id: int
    word: str = Field(description="The word that the vote is about.")


class VoteView(Question):
    voted: list[int] = Field(description="The seats that have voted.")


class GameView(BaseModel):
    id: str
    event_id: int = Field(description="The last event that this view includes.")
    settings: GameSettings
    goal: int = Field(description="The goal's field; the start is 0.")
    handicap_fields: list[int]
    phase: Phase
    round: int
    task: str | None
    task_id: str | None
    seconds_left: float | None = Field(description="Until the game moves on by itself.")
    objection_seconds_left: float = Field(description="Until the next word may be read.")
    round_master: int | None
    reader: int | None
    reading_order: list[int]
    players: list[PlayerView]
    read: list[ReadWord] = Field(description="The words read in this round, in order.")
    vote: VoteView | None
    winner: int | None
    role: str = Field(description="The caller's: host, player, member or spectator.")
    seat: int | None = Field(description="The caller's.")
    sheet: list[SheetEntry] | None = Field(description="The caller's own.")
    revision: int | None = Field(description="Of that sheet, as last sent.")
