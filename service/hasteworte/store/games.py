"""The rows of games."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, String, bindparam, delete, func, insert, select, update

from hasteworte.store.database import FORMAT
from hasteworte.store.tables import events, games, requests, tokens

CHANNEL = "hasteworte_games"
_GAME = bindparam("game", type_=String())

# Built once: putting a statement together costs more than running it.
_LOCK = select(games.c.event_id).where(games.c.id == _GAME).with_for_update()
_PEEK = select(games.c.event_id).where(games.c.id == _GAME)
_EVENTS = (
    select(events.c.data)
    .where(events.c.game_id == _GAME, events.c.id > bindparam("after"))
    .order_by(events.c.id)
)
_HOLDER = select(tokens.c.role, tokens.c.seat).where(
    tokens.c.game_id == _GAME, tokens.c.digest == bindparam("digest")
)
_UPDATE = update(games).where(games.c.id == _GAME)
_APPEND = insert(events)
_NOTIFY = select(func.pg_notify(CHANNEL, bindparam("news", type_=String())))


class Remembered(NamedTuple):
    fingerprint: str
    salt: str


def last_event_id(connection: Connection, game_id: str, *, lock: bool = False) -> int | None:
    """None if there is no such game. With `lock`, no one else moves until the transaction ends."""
    last: int | None = connection.scalar(_LOCK if lock else _PEEK, {"game": game_id})
    return last


def last_event_ids(connection: Connection, game_ids: Collection[str]) -> dict[str, int]:
    rows = connection.execute(select(games.c.id, games.c.event_id).where(games.c.id.in_(game_ids)))
    return {row.id: row.event_id for row in rows}


def add_game(connection: Connection, game_id: str, now: float) -> None:
    connection.execute(
        insert(games), {"id": game_id, "format": FORMAT, "event_id": 0, "touched": now}
    )


def events_after(connection: Connection, game_id: str, after: int) -> Sequence[str]:
    return connection.scalars(_EVENTS, {"game": game_id, "after": after}).all()


def append(
    connection: Connection,
    game_id: str,
    data: Sequence[str],
    *,
    last_id: int,
    deadline: float | None,
    now: float,
) -> None:
    first = last_id - len(data) + 1
    rows = [{"game_id": game_id, "id": n, "data": each} for n, each in enumerate(data, first)]
    connection.execute(_APPEND, rows)
    connection.execute(
        _UPDATE, {"game": game_id, "event_id": last_id, "deadline": deadline, "touched": now}
    )


def notify(connection: Connection, game_id: str, last_id: int) -> None:
    """Tells the other instances, once the transaction ends. On SQLite they poll."""
    if connection.dialect.name == "postgresql":
        connection.execute(_NOTIFY, {"news": f"{game_id} {last_id}"})


def due(connection: Connection, now: float) -> Sequence[str]:
    query = select(games.c.id).where(games.c.deadline <= now).order_by(games.c.deadline)
    return connection.scalars(query.limit(200)).all()


def delete_idle(connection: Connection, before: float) -> None:
    connection.execute(delete(games).where(games.c.touched < before))


def add_token(
    connection: Connection, game_id: str, digest: str, role: str, seat: int | None
) -> None:
    connection.execute(
        insert(tokens), {"game_id": game_id, "digest": digest, "role": role, "seat": seat}
    )


def revoke_player(connection: Connection, game_id: str, seat: int) -> None:
    own = (tokens.c.game_id == game_id, tokens.c.seat == seat, tokens.c.role == "player")
    connection.execute(delete(tokens).where(*own))


def holder(connection: Connection, game_id: str, digest: str) -> tuple[str, int | None] | None:
    row = connection.execute(_HOLDER, {"game": game_id, "digest": digest}).first()
    return (row.role, row.seat) if row else None


def remember(connection: Connection, game_id: str, key: str, request: Remembered) -> None:
    connection.execute(insert(requests), {"game_id": game_id, "key": key, **request._asdict()})


def recall(connection: Connection, game_id: str, key: str) -> Remembered | None:
    query = select(requests.c.fingerprint, requests.c.salt)
    row = connection.execute(
        query.where(requests.c.game_id == game_id, requests.c.key == key)
    ).first()
    return Remembered(*row) if row else None
