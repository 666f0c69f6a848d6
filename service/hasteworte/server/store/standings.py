"""Where games stand, for many callers at once."""

from collections.abc import Sequence
from typing import NamedTuple

from pydantic_core import to_json
from sqlalchemy import Connection, String, and_, bindparam, select, text

from hasteworte.server.store.database import Database
from hasteworte.server.store.games import log
from hasteworte.server.store.tables import games, requests, tokens

_MOST_MISSED = 20

# Built once: putting a statement together costs more than running it.
_DIGESTS, _KEYS, _GAMES = (
    bindparam(name, type_=String(), expanding=True) for name in ("digests", "keys", "games")
)
_JOINED = (
    select(games.c.id, games.c.event_id)
    .add_columns(tokens.c.digest, tokens.c.role, tokens.c.seat)
    .add_columns(requests.c.key, requests.c.fingerprint, requests.c.salt)
    .select_from(games)
    .outerjoin(tokens, and_(tokens.c.game_id == games.c.id, tokens.c.digest.in_(_DIGESTS)))
    .outerjoin(requests, and_(requests.c.game_id == games.c.id, requests.c.key.in_(_KEYS)))
    .where(games.c.id.in_(_GAMES))
)
# PostgreSQL would scan whole tables for that; a LIMIT makes it look each caller up by key.
_BY_CALLER = text(f"""
    SELECT game.event_id, holder.*, earlier.*, ARRAY(
        SELECT data FROM events
        WHERE game_id = caller.game_id AND id > caller.known
            AND caller.known > 0 AND game.event_id - caller.known BETWEEN 1 AND {_MOST_MISSED}
        ORDER BY id
    )
    FROM ROWS FROM (
        json_to_recordset(CAST(:callers AS json))
        AS (game_id text, digest text, key text, known int)
    ) WITH ORDINALITY AS caller (game_id, digest, key, known, place)
    LEFT JOIN LATERAL (SELECT event_id FROM games WHERE id = caller.game_id LIMIT 1) AS game ON true
    LEFT JOIN LATERAL (
        SELECT digest, role, seat FROM tokens
        WHERE game_id = caller.game_id AND digest = caller.digest LIMIT 1
    ) AS holder ON true
    LEFT JOIN LATERAL (
        SELECT key, fingerprint, salt FROM requests
        WHERE game_id = caller.game_id AND key = caller.key LIMIT 1
    ) AS earlier ON true
    ORDER BY caller.place
""")


class Holder(NamedTuple):
    """Of a token."""

    digest: str
    role: str
    seat: int | None


class Request(NamedTuple):
    """One that carried an Idempotency-Key and took effect."""

    key: str
    fingerprint: str
    salt: str


class Caller(NamedTuple):
    game_id: str
    digest: str = ""
    key: str = ""
    known: int = 0  # the id of the last event that it has


class Standing(NamedTuple):
    event_id: int
    holder: Holder | None
    earlier: Request | None
    missed: Sequence[str]  # the events after the known one, if there is one and they are few


def standings(database: Database, callers: Sequence[Caller]) -> list[Standing | None]:
    """All as of one moment. None if there is no such game."""
    with database.read() as connection:
        return (_by_caller if database.is_postgres else _joined)(connection, callers)


def _by_caller(connection: Connection, callers: Sequence[Caller]) -> list[Standing | None]:
    asked = to_json([each._asdict() for each in callers]).decode()
    return [
        row[0]
        and Standing(row[0], row[1] and Holder(*row[1:4]), row[4] and Request(*row[4:7]), row[7])
        for row in connection.execute(_BY_CALLER, {"callers": asked}).all()
    ]


def _joined(connection: Connection, callers: Sequence[Caller]) -> list[Standing | None]:
    ids, digests, keys, _ = map(list, zip(*callers, strict=True))
    rows = connection.execute(_JOINED, {"games": ids, "digests": digests, "keys": keys}).all()
    lasts = {row[0]: row[1] for row in rows}
    holders = {(row[0], row[2]): Holder(*row[2:5]) for row in rows if row[2]}
    earlier = {(row[0], row[5]): Request(*row[5:]) for row in rows if row[5]}

    def standing(game_id: str, digest: str, key: str, known: int) -> Standing:
        last = lasts[game_id]
        few = known and 0 < last - known <= _MOST_MISSED
        missed = log(connection, game_id, known, last) if few else ()
        return Standing(last, holders.get((game_id, digest)), earlier.get((game_id, key)), missed)

    return [standing(*each) if each.game_id in lasts else None for each in callers]
