"""The two statements of a move: reading where a game stands, and storing what came of it.

Nothing is locked in between. A move is stored only if the log still ends where it was read.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, String, and_, bindparam, exc, insert, select, text, update

from hasteworte.store.database import Database
from hasteworte.store.tables import events, games, requests, tokens

CHANNEL = "hasteworte_games"
_GAME = bindparam("game", type_=String())

# Built once: putting a statement together costs more than running it.
_STANDING = (
    select(games.c.event_id, tokens.c.role, tokens.c.seat, requests.c.fingerprint, requests.c.salt)
    .select_from(games)
    .outerjoin(tokens, and_(tokens.c.game_id == games.c.id, tokens.c.digest == bindparam("digest")))
    .outerjoin(requests, and_(requests.c.game_id == games.c.id, requests.c.key == bindparam("key")))
    .where(games.c.id == _GAME)
)
_CLAIM = update(games).where(games.c.id == _GAME, games.c.event_id == bindparam("before"))
_APPEND = insert(events)
_REMEMBER = insert(requests)
# On PostgreSQL those three are one statement, as its round trips are most of a move's cost.
_ALL_AT_ONCE = text(f"""
    WITH claimed AS (
        UPDATE games SET event_id = :event_id, deadline = :deadline, touched = :touched
        WHERE id = :game AND event_id = :before RETURNING id
    ), appended AS (
        INSERT INTO events (game_id, id, data)
        SELECT id, CAST(:before AS integer) + number, data
        FROM claimed, unnest(CAST(:data AS text[])) WITH ORDINALITY AS new (data, number)
    ), remembered AS (
        INSERT INTO requests (game_id, key, fingerprint, salt)
        SELECT id, :key, :fingerprint, :salt FROM claimed WHERE :keyed
    )
    SELECT CASE WHEN :public THEN pg_notify('{CHANNEL}', :news) END FROM claimed
""")


class OvertakenError(Exception):
    """Another move was stored first, and nothing of this one."""


class Standing(NamedTuple):
    event_id: int
    role: str | None  # of the token's holder
    seat: int | None
    fingerprint: str | None  # of the request that had this key before
    salt: str | None


class Request(NamedTuple):
    """One that carried an Idempotency-Key."""

    key: str
    fingerprint: str
    salt: str


class Outcome(NamedTuple):
    before: int  # the id of the last event that the move knew of
    events: Sequence[str]
    public: bool  # listeners on other instances are to hear of it
    deadline: float | None
    now: float
    request: Request | None = None
    besides: Sequence[Callable[[Connection], object]] = ()  # stored with it, or not at all


def standing(connection: Connection, game_id: str, digest: str, key: str) -> Standing | None:
    """All as of one moment. None if there is no such game."""
    row = connection.execute(_STANDING, {"game": game_id, "digest": digest, "key": key}).first()
    return Standing(*row) if row else None


def store(database: Database, connection: Connection, game_id: str, outcome: Outcome) -> None:
    """Raises OvertakenError."""
    if database.is_postgres and not outcome.besides:
        append(connection, game_id, outcome)
        return
    with database.transaction(connection):
        append(connection, game_id, outcome)
        for write in outcome.besides:
            write(connection)


def append(connection: Connection, game_id: str, outcome: Outcome) -> None:
    claim = {
        "game": game_id,
        "before": outcome.before,
        "event_id": outcome.before + len(outcome.events),
        "deadline": outcome.deadline,
        "touched": outcome.now,
    }
    write = _at_once if connection.dialect.name == "postgresql" else _one_by_one
    try:
        claimed = write(connection, claim, outcome)
    except exc.IntegrityError as error:
        if requests.name not in str(error.orig):
            raise
        # A request that changes nothing leaves only its key to show that it came first.
        raise OvertakenError from error
    if not claimed:
        raise OvertakenError


def _at_once(connection: Connection, claim: dict[str, Any], outcome: Outcome) -> bool:
    values = claim | (outcome.request or Request("", "", ""))._asdict()
    values |= {
        "keyed": outcome.request is not None,
        "data": list(outcome.events),
        "public": outcome.public,
        "news": f"{claim['game']} {claim['event_id']}",
    }
    return connection.execute(_ALL_AT_ONCE, values).first() is not None


def _one_by_one(connection: Connection, claim: dict[str, Any], outcome: Outcome) -> bool:
    if not connection.execute(_CLAIM, claim).rowcount:
        return False
    own, numbered = {"game_id": claim["game"]}, enumerate(outcome.events, outcome.before + 1)
    if outcome.events:
        connection.execute(_APPEND, [own | {"id": n, "data": data} for n, data in numbered])
    if outcome.request:
        connection.execute(_REMEMBER, own | outcome.request._asdict())
    return True
