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
    disputable: bool = Field(default=False, description="Of a strike; offer the appeal.")
    late: bool = Field(default=False, description="It arrived after the sand had run out.")


class Flaw(BaseModel):
    """Why a word on a draft would not count."""

    index: int
    rule: str = Field(description="duplicate or handicap. An open set.")
    reason: str
    duplicate_of: str | None = Field(description="The earlier word that would strike it.")


class CheckedDraft(BaseModel):
    flaws: list[Flaw]


class PlayerView(BaseModel):
    seat: int
    name: str
    members: list[str] = Field(description="Of a team, the writer first.")
    position: int
    moved: int = Field(description="How many fields, in this round.")
    plays: bool = Field(description="False for who sits this round out: came late, or left.")
    left: bool
    missed_wait: bool = Field(description="Then any player may remove this seat.")
    cards_laid: int = Field(description="How many bid cards lie face down.")
    bid: int | None = Field(description="The caller's own, and everyone's once revealed.")
    handicap: Handicap | None
    doubled: bool = Field(description="In this round.")
    double_left: bool
    veto_left: bool
    sheet: list[SheetEntry] | None = Field(description="Once the round is over.")


class Advice(BaseModel):
    """A language model's opinion, which decides nothing."""

    verdict: Validity
    explanation: str


class ReadWord(BaseModel):
    read_id: int
    seat: int
    word: str
    verdict: Validity
    rule: str
    explanation: str
    rejected: bool
    struck: int = Field(description="How many words it struck on the others' sheets when read.")
    late: bool = Field(default=False, description="It arrived after the sand had run out.")
    advice: Advice | None = None


class Question(BaseModel):
    vote_id: int
    kind: str = Field(description="objection: is the word valid? appeal: does it stay unstruck?")
    seat: int | None = Field(description="Who asked; None if an invalid verdict did.")
    read_id: int
    word: str = Field(description="The word that the vote is about.")
    reason: str = Field(default="", description="For the verdict that is disputed.")
    own_sheet: bool = Field(
        default=False, description="Only the wider rule for the reader's own sheet struck it."
    )


class VoteView(Question):
    voted: list[int] = Field(description="The seats that have voted.")
    tie: str = Field(description="What a tie does: accepts, rejects, or asks the moderator.")
    awaits_moderator: bool = Field(description="It is tied, and the host's ballot decides.")


class VoteResult(Question):
    accepted: bool
    ayes: int
    noes: int
    decided_by: str = Field(default="majority", description="majority, tie, verdict or moderator.")


class Notice(BaseModel):
    """What happened to a seat, for everyone to be told."""

    event_id: int
    round: int
    kind: str = Field(
        description="token_reissued, joined_late, left, removed, resumed, took_over or vetoed. "
        "An open set."
    )
    name: str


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
    agreed: list[int] = Field(description="The seats that need no more of that pause.")
    moderator_seconds_left: float | None = Field(
        description="Until a player may start a round; None if only the host can."
    )
    own_tasks_left: int
    round_master: int | None
    reader: int | None
    reading_order: list[int]
    players: list[PlayerView]
    read: list[ReadWord] = Field(description="The words read in this round, in order.")
    vote: VoteView | None
    results: list[VoteResult] = Field(description="Of this round's votes, in order.")
    notices: list[Notice] = Field(description="The latest, in order.")
    winner: int | None
    next_game: str | None = Field(description="The rematch, in which the same tokens hold.")
    role: str = Field(description="The caller's: host, player, member or spectator.")
    seat: int | None = Field(description="The caller's.")
    name: str | None = Field(description="The caller's.")
    sheet: list[SheetEntry] | None = Field(description="The caller's own.")
    revision: int | None = Field(description="Of that sheet, as last sent.")
