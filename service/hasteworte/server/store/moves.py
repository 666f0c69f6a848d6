"""Stores what came of moves, for many games at once.

Nothing is locked while a move is played. It is stored only if the log still ends where it was read.
"""

from collections.abc import Callable, Collection, Sequence
from contextlib import nullcontext
from typing import Any, NamedTuple

from pydantic_core import to_json
from sqlalchemy import Connection, bindparam, exc, insert, text, update

from hasteworte.server.store.database import Database
from hasteworte.server.store.games import last_event_ids
from hasteworte.server.store.standings import Holder, Request
from hasteworte.server.store.tables import events, games, requests, tokens

CHANNEL = "hasteworte_games"

# Built once: putting a statement together costs more than running it.
_UPDATE = update(games).where(games.c.id == bindparam("game"))
_INSERTS = {table.name: insert(table) for table in (events, requests, tokens)}
_INSERT_CLAIMED = """, new_{0} AS (
    INSERT INTO {0} SELECT * FROM json_populate_recordset(CAST(NULL AS {0}), CAST(:{0} AS json))
    WHERE game_id IN (SELECT id FROM claimed)
)"""
# On PostgreSQL those are one statement, as round trips are most of the cost. It skips a game that
# another instance is storing, so that it neither waits nor deadlocks.
_ALL_AT_ONCE = text(f"""
    WITH free AS (
        SELECT id FROM games WHERE id = ANY(CAST(:ids AS text[])) FOR NO KEY UPDATE SKIP LOCKED
    ), claimed AS (
        UPDATE games SET event_id = moved.event_id, deadline = moved.deadline, touched = moved.now
        FROM json_to_recordset(CAST(:games AS json)) AS moved (
            game text, before int, event_id int, deadline float8, now float8, public boolean
        )
        WHERE games.id = ANY(ARRAY(SELECT id FROM free))
            AND games.id = moved.game AND games.event_id = moved.before
        RETURNING games.id, games.event_id, moved.public
    ) {"".join(map(_INSERT_CLAIMED.format, _INSERTS))}
    SELECT id, CASE WHEN public THEN pg_notify('{CHANNEL}', id || ' ' || event_id) END FROM claimed
""")


class Outcome(NamedTuple):
    game_id: str
    before: int  # the id of the last event that the move knew of
    events: Sequence[str]
    now: float
    deadline: float | None = None
    public: bool = False  # listeners on other instances are to hear of it
    request: Request | None = None
    issued: Holder | None = None
    besides: Callable[[Connection], object] | None = None  # stored with it, or not at all

    @property
    def event_id(self) -> int:
        return self.before + len(self.events)


def store(database: Database, outcomes: Sequence[Outcome]) -> list[bool]:
    """One commit for moves in different games. False for each that another has overtaken."""
    one_statement = database.is_postgres and not any(each.besides for each in outcomes)
    try:
        with (
            database.read() as connection,
            nullcontext() if one_statement else database.transaction(connection),
        ):
            stored = append(connection, outcomes)
            for each in outcomes:
                if each.besides and each.game_id in stored:
                    each.besides(connection)
    except exc.IntegrityError as error:
        # A request that changes nothing leaves only its key to show that it came first.
        if requests.name not in str(error.orig):
            raise
        stored = ()
    return [each.game_id in stored for each in outcomes]


def append(connection: Connection, outcomes: Sequence[Outcome]) -> Collection[str]:
    """Returns the games whose moves it stored. On SQLite it needs a transaction."""
    write = _at_once if connection.dialect.name == "postgresql" else _one_by_one
    return write(connection, outcomes)


def _at_once(connection: Connection, outcomes: Sequence[Outcome]) -> set[str]:
    moved = [
        {"game": each.game_id, "before": each.before, "event_id": each.event_id}
        | {"deadline": each.deadline, "now": each.now, "public": each.public}
        for each in outcomes
    ]
    tables = _new_rows(outcomes) | {"games": moved}
    values = {name: to_json(rows).decode() for name, rows in tables.items()}
    ids = [each.game_id for each in outcomes]
    return set(connection.scalars(_ALL_AT_ONCE, {"ids": ids, **values}))


def _one_by_one(connection: Connection, outcomes: Sequence[Outcome]) -> set[str]:
    last = last_event_ids(connection, [each.game_id for each in outcomes])
    claimed = [each for each in outcomes if last.get(each.game_id) == each.before]
    moved = [
        {"game": each.game_id, "event_id": each.event_id}
        | {"deadline": each.deadline, "touched": each.now}
        for each in claimed
    ]
    if moved:
        connection.execute(_UPDATE, moved)
    for name, rows in _new_rows(claimed).items():
        if rows:
            connection.execute(_INSERTS[name], rows)
    return {each.game_id for each in claimed}


def _new_rows(outcomes: Sequence[Outcome]) -> dict[str, list[dict[str, Any]]]:
    rows: dict[str, list[dict[str, Any]]] = {name: [] for name in _INSERTS}
    for each in outcomes:
        own, numbered = {"game_id": each.game_id}, enumerate(each.events, each.before + 1)
        rows[events.name] += [own | {"id": number, "data": data} for number, data in numbered]
        if each.request:
            rows[requests.name].append(own | each.request._asdict())
        if each.issued:
            rows[tokens.name].append(own | each.issued._asdict())
    return rows
