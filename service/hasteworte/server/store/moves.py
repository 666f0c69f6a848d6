"""What a move reads before it is played, and stores afterwards.

Nothing is locked while a move is played. It is stored only if the log still ends where it was read.
"""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, String, and_, bindparam, func, insert, select, update

from hasteworte.server.store.tables import events, games, requests, tokens

CHANNEL = "hasteworte_games"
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
_HOLD_FREE = (
    select(games.c.id)
    .where(games.c.id.in_(_GAMES))
    .with_for_update(key_share=True, skip_locked=True)
)
_CLAIM = (
    update(games)
    .where(games.c.id == bindparam("game"), games.c.event_id == bindparam("before"))
    .values(size=games.c.size + bindparam("grown"))
)
_NOTIFY = select(func.pg_notify(CHANNEL, bindparam("payload")))
_ADD_EVENTS, _ADD_REQUEST = insert(events), insert(requests)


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


def hold_free(connection: Connection, game_ids: Sequence[str]) -> set[str]:
    """Those that nobody else holds, which are then held until the commit."""
    return set(connection.scalars(_HOLD_FREE, {"games": game_ids}))


def append(
    connection: Connection,
    game_id: str,
    before: int,
    new: Sequence[str],
    *,
    now: float,
    deadline: float | None = None,
) -> bool:
    """False if the log no longer ends at `before`. Otherwise the game is held until the commit."""
    grown = _BYTES_A_MOVE + sum(len(data.encode()) for data in new)
    moved = {"event_id": before + len(new), "deadline": deadline, "touched": now, "grown": grown}
    if not connection.execute(_CLAIM, {"game": game_id, "before": before, **moved}).rowcount:
        return False
    if new:
        rows = [
            {"game_id": game_id, "id": n, "data": data} for n, data in enumerate(new, before + 1)
        ]
        connection.execute(_ADD_EVENTS, rows)
    return True


def add_request(
    connection: Connection, game_id: str, key: str, fingerprint: str, salt: str
) -> None:
    row = {"game_id": game_id, "key": key, "fingerprint": fingerprint, "salt": salt}
    connection.execute(_ADD_REQUEST, row)


def notify(connection: Connection, game_id: str, event_id: int) -> None:
    """Tells other instances at the commit. On SQLite they poll."""
    if connection.dialect.name == "postgresql":
        connection.execute(_NOTIFY, {"payload": f"{game_id} {event_id}"})
