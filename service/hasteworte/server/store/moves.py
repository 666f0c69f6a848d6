"""What a move reads before it is played, and stores afterwards.

Nothing is locked while a move is played. It is stored only if the log still ends where it was read.
"""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, String, and_, bindparam, insert, select, update

from hasteworte.server.store.tables import events, games, requests, tokens

_BYTES_A_MOVE = 250  # for the rows of its Idempotency-Key and its token

# Built once: putting a statement together costs more than running it.
_GAMES, _DIGESTS, _KEYS = (
    bindparam(name, type_=String(), expanding=True) for name in ("games", "digests", "keys")
)
_HOLDS = and_(tokens.c.game_id.in_(_GAMES), tokens.c.digest.in_(_DIGESTS))
_REPEATS = and_(requests.c.game_id.in_(_GAMES), requests.c.key.in_(_KEYS))
_LOOK_UP = (
    select(games.c.id, games.c.event_id, games.c.size, tokens.c.digest, tokens.c.person)
    .add_columns(requests.c.key, requests.c.fingerprint, requests.c.salt)
    .select_from(games)
    .outerjoin(tokens, and_(tokens.c.game_id == games.c.id, _HOLDS))
    .outerjoin(requests, and_(requests.c.game_id == games.c.id, _REPEATS))
    .where(games.c.id.in_(_GAMES))
)
_ENDS = select(games.c.id, games.c.event_id).where(games.c.id.in_(_GAMES))
_HOLD = _ENDS.with_for_update(key_share=True)
_HOLD_FREE = _ENDS.with_for_update(key_share=True, skip_locked=True)
_MOVE_ON = (
    update(games)
    .where(games.c.id == bindparam("game"))
    .values(size=games.c.size + bindparam("grown"))
)
_ADD_EVENTS, _ADD_REQUESTS = insert(events), insert(requests)


class Caller(NamedTuple):
    game_id: str
    digest: str = ""  # of the token
    key: str = ""


class Lookup(NamedTuple):
    """Where a game's log ends, and what is known of a token and an Idempotency-Key as of then."""

    event_id: int
    size: int
    digest: str | None  # None if the game has no such token
    person: int | None
    fingerprint: str | None  # of the request that took effect under the key
    salt: str | None


class Request(NamedTuple):
    """One with an Idempotency-Key, which is remembered once it has taken effect."""

    key: str
    fingerprint: str
    salt: str


class Outcome(NamedTuple):
    game_id: str
    before: int  # the id of the last event that the move knew of
    events: Sequence[str]
    now: float
    deadline: float | None = None
    request: Request | None = None

    @property
    def event_id(self) -> int:
        return self.before + len(self.events)


def look_up(connection: Connection, *callers: Caller) -> list[Lookup | None]:
    """All as of one moment. None if there is no such game."""
    ids, digests, keys = map(list, zip(*callers, strict=True))
    rows = connection.execute(_LOOK_UP, {"games": ids, "digests": digests, "keys": keys}).all()
    ends = {row.id: (row.event_id, row.size) for row in rows}
    holders = {(row.id, row.digest): (row.digest, row.person) for row in rows}
    earlier = {(row.id, row.key): (row.fingerprint, row.salt) for row in rows}
    unknown = None, None
    return [
        Lookup(
            *ends[game], *holders.get((game, digest), unknown), *earlier.get((game, key), unknown)
        )
        if game in ends
        else None
        for game, digest, key in callers
    ]


def hold(connection: Connection, game_ids: Sequence[str], *, wait: bool) -> dict[str, int]:
    """Where their logs end, until the commit. Without `wait`, of those that nobody else holds."""
    return dict(connection.execute(_HOLD if wait else _HOLD_FREE, {"games": game_ids}).all())


def follows(connection: Connection, outcome: Outcome, end: int) -> bool:
    """Whether no other move came first."""
    if outcome.request and not outcome.events:
        # A request that changes nothing leaves only its key to show that it came first.
        found = look_up(connection, Caller(outcome.game_id, key=outcome.request.key))[0]
        if found and found.fingerprint:
            return False
    return outcome.before == end


def append(connection: Connection, outcomes: Sequence[Outcome]) -> None:
    """To games that are held. One statement a table, as round trips are most of the cost."""
    moved = [
        {
            "game": each.game_id,
            "event_id": each.event_id,
            "deadline": each.deadline,
            "touched": each.now,
            "grown": _BYTES_A_MOVE + sum(len(data.encode()) for data in each.events),
        }
        for each in outcomes
    ]
    new = [
        {"game_id": each.game_id, "id": number, "data": data}
        for each in outcomes
        for number, data in enumerate(each.events, each.before + 1)
    ]
    keys = [each.request._asdict() | {"game_id": each.game_id} for each in outcomes if each.request]
    for statement, rows in ((_MOVE_ON, moved), (_ADD_EVENTS, new), (_ADD_REQUESTS, keys)):
        if rows:
            connection.execute(statement, rows)
