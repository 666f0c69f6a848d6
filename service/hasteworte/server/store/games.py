"""The rows of games."""

from collections.abc import Collection, Mapping, Sequence

from sqlalchemy import Connection, bindparam, delete, insert, select

from hasteworte.server.store.tables import events, games, tokens

FORMAT = 2

# Built once: putting a statement together costs more than running it.
_LASTS = select(games.c.id, games.c.event_id).where(
    games.c.id.in_(bindparam("games", expanding=True))
)
_LOG = (
    select(events.c.data)
    .where(events.c.game_id == bindparam("game"))
    .where(events.c.id > bindparam("after"), events.c.id <= bindparam("last"))
    .order_by(events.c.id)
)
_DUE = (
    select(games.c.id)
    .where(games.c.deadline <= bindparam("now"))
    .order_by(games.c.deadline)
    .limit(200)
)


def last_event_ids(connection: Connection, game_ids: Collection[str]) -> dict[str, int]:
    rows = connection.execute(_LASTS, {"games": list(game_ids)})
    return dict(rows.all())


def add_game(connection: Connection, game_id: str, now: float) -> None:
    connection.execute(
        insert(games), {"id": game_id, "format": FORMAT, "event_id": 0, "touched": now}
    )


def log(connection: Connection, game_id: str, after: int, last: int) -> Sequence[str]:
    return connection.scalars(_LOG, {"game": game_id, "after": after, "last": last}).all()


def due(connection: Connection, now: float) -> Sequence[str]:
    return connection.scalars(_DUE, {"now": now}).all()


def add_token(connection: Connection, game_id: str, digest: str, person: int | None) -> None:
    connection.execute(insert(tokens), {"game_id": game_id, "digest": digest, "person": person})


def revoke_tokens(connection: Connection, game_id: str, person: int) -> None:
    connection.execute(delete(tokens).where(tokens.c.game_id == game_id, tokens.c.person == person))


def copy_tokens(connection: Connection, old: str, new: str, people: Mapping[int, int]) -> None:
    """The host's, and those of these people under their new numbers."""
    query = select(tokens.c.digest, tokens.c.person).where(tokens.c.game_id == old)
    for digest, person in connection.execute(query).all():
        if person is None or person in people:
            add_token(connection, new, digest, people.get(person))
