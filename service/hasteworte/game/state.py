"""A game's state, and what follows from it."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from hasteworte.game.log import VoteAsked
from hasteworte.schemas.game import GameSettings
from hasteworte.schemas.validate import Handicap
from hasteworte.schemas.view import Notice, ReadWord, SheetEntry, VoteResult

GRACE_SECONDS = 2
MAX_REJECTIONS = 3
BETWEEN_ROUNDS = ("lobby", "round_over", "finished")


class Person(NamedTuple):
    number: int  # in the order of joining; a token names it, as seats and writers can change
    name: str
    joined_round: int


class Actor(NamedTuple):
    role: str  # host, player, member (of a team, beside its writer) or spectator
    seat: int | None = None
    person: Person | None = None


HOST = Actor("host")
SPECTATOR = Actor("spectator")


@dataclass(slots=True)
class Player:
    """Who sits on a seat: one person, or a team."""

    name: str
    age: int | None
    people: list[Person]  # the writer first
    position: int = 0
    double_used: bool = False
    veto_used: bool = False
    left: bool = False
    missed_wait: bool = False


@dataclass(slots=True)
class Hand:
    """What a player has in one round."""

    start: int  # the position at which it began
    dealt: bool = True  # they were there when it began
    plays: bool = True
    sheet: list[SheetEntry] = field(default_factory=list)
    revision: int | None = None
    writes: int = 0
    letters_written: int = 0
    cards: list[int] = field(default_factory=list)
    handicap: Handicap | None = None
    doubled: bool = False
    absent: bool = False
    votes_asked: int = 0
    votes_lost: int = 0

    @property
    def bid(self) -> int:
        return sum(self.cards)

    def count(self, state: str) -> int:
        return sum(entry.state == state for entry in self.sheet)

    @property
    def may_read(self) -> bool:
        unfinished = self.count("read") < self.bid and self.count("rejected") < MAX_REJECTIONS
        return self.plays and unfinished and self.count("open") > 0

    @property
    def earned_position(self) -> int:
        if not self.cards or self.count("read") < self.bid:
            return self.start
        penalty = self.handicap.penalty if self.handicap else 0
        return self.start + max(self.bid - penalty, 0) * (2 if self.doubled else 1)


@dataclass(slots=True)
class Vote:
    asked: VoteAsked
    ballots: dict[int, bool] = field(default_factory=dict)
    result: VoteResult | None = None
    timed_out: bool = False


@dataclass(slots=True)
class Game:
    settings: GameSettings
    own_tasks: list[str]  # those not played yet
    task_number: int
    records_votes: bool
    is_rematch: bool = False
    event_id: int = 1
    phase: str = "lobby"
    since: float = 0  # when the phase began, or its last word or vote ended
    players: list[Player] = field(default_factory=list)
    spent_cards: list[int] = field(default_factory=list)
    spent_handicaps: list[str] = field(default_factory=list)
    last_read_id: int = 0
    last_vote_id: int = 0
    joins: int = 0
    notices: tuple[Notice, ...] = ()
    winner: int | None = None
    next_game: str | None = None
    # The round.
    round: int = 0
    round_master: int | None = None
    task: str | None = None
    task_id: str | None = None
    stop: float = 0  # when the sand runs out
    hands: list[Hand] = field(default_factory=list)
    reading_order: list[int] = field(default_factory=list)
    read: list[ReadWord] = field(default_factory=list)
    agreed: dict[int, float] = field(default_factory=dict)  # who waived the pause, and when
    votes: list[Vote] = field(default_factory=list)

    def copy(self) -> "Game":
        """One to move on from. The models inside are shared, as events only ever replace them."""
        return replace(
            self,
            own_tasks=[*self.own_tasks],
            players=[replace(each, people=[*each.people]) for each in self.players],
            spent_cards=[*self.spent_cards],
            spent_handicaps=[*self.spent_handicaps],
            hands=[replace(each, sheet=[*each.sheet]) for each in self.hands],
            read=[*self.read],
            agreed=dict(self.agreed),
            votes=[replace(each, ballots=dict(each.ballots)) for each in self.votes],
        )

    def actor(self, number: int) -> Actor | None:
        """None once that person has no seat."""
        for seat, player in enumerate(self.players):
            for place, person in enumerate(player.people):
                if person.number == number:
                    return Actor("member" if place else "player", seat, person)
        return None

    def is_newcomer(self, person: Person) -> bool:
        """Who joins a team in mid-round does not see its sheet, or a rival could look."""
        return person.joined_round == self.round and self.phase not in BETWEEN_ROUNDS

    @property
    def playing(self) -> list[int]:
        """The seats that this round waits for."""
        return [seat for seat, hand in enumerate(self.hands) if hand.plays]

    @property
    def moderator_until(self) -> float | None:
        """Before this, only the moderator starts a round. None for a game's first lobby."""
        if not self.settings.moderator or self.phase not in ("lobby", "round_over"):
            return 0
        return self.since + self.settings.wait_seconds if self.round or self.is_rematch else None

    @property
    def goal(self) -> int:
        return len(self.settings.track) * self.settings.fields_per_card + 1

    @property
    def handicap_fields(self) -> list[int]:
        track, size = self.settings.track, self.settings.fields_per_card
        return [f for f in range(1, self.goal) if track[(f - 1) // size] == "handicap"]

    @property
    def reader(self) -> int | None:
        """Worked out from the sheets, so that a word voted down hands the turn back by itself."""
        if self.phase not in ("reading", "voting"):
            return None
        return next((seat for seat in self.reading_order if self.hands[seat].may_read), None)

    @property
    def open_until(self) -> float:
        """No further word is read before this, so that there is time to object."""
        if not self.read:
            return self.since
        full = self.since + self.settings.objection_seconds
        others = (seat for seat in self.playing if seat != self.read[-1].seat)
        return max((self.agreed.get(seat, full) for seat in others), default=full)

    @property
    def deadline(self) -> float | None:
        """When the game moves on by itself."""
        match self.phase:
            case "announcing":
                return self.since + self.settings.announce_seconds
            case "writing":
                return self.stop
            case "bidding" | "voting":
                return self.since + self.settings.wait_seconds
            case "reading":
                waits = self.reader is not None and not self.hands[self.reader].absent
                return self.open_until + self.settings.wait_seconds * waits
        return None
