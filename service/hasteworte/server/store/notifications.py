"""Tells and hears of the games that an instance has changed, through PostgreSQL's NOTIFY."""

import json
import logging
from collections.abc import Callable
from threading import Event
from typing import TYPE_CHECKING, Any

from sqlalchemy import Connection, bindparam, func, select

from hasteworte.errors import DatabaseDownError
from hasteworte.server.store.database import Database

if TYPE_CHECKING:
    import psycopg

_CHANNEL, _PROBE = "hasteworte_moves", "hasteworte_probe"
_NOTIFY = select(func.pg_notify(_CHANNEL, bindparam("payload")))
_PROBE_SECONDS = 5
_RETRY_SECONDS = 2
_log = logging.getLogger("hasteworte")


def tell(database: Database, connection: Connection, ends: dict[str, int]) -> None:
    """Where these games' logs now end, at the commit. On SQLite the other workers poll."""
    if ends and database.is_postgres:
        connection.execute(_NOTIFY, {"payload": json.dumps([database.client_id, ends])})


def listen(
    database: Database, changed: Callable[[dict[str, int]], None], hearing: Event, stop: Event
) -> None:
    """Blocks until `stop`. While `hearing` is not set, only polling finds the changes."""
    import psycopg

    while not stop.is_set():
        try:
            with database.apart() as connection:
                if not _is_heard(database, connection):
                    _log.warning("LISTEN hears nothing, as behind PgBouncer; polling instead")
                    return
                connection.execute(f"LISTEN {_CHANNEL}")
                hearing.set()
                while not stop.is_set():
                    for notice in connection.notifies(timeout=0.5):
                        if notice.channel == _CHANNEL:
                            sender, ends = json.loads(notice.payload)
                            if sender != database.client_id:
                                changed(ends)
        except DatabaseDownError:
            pass  # it has logged the cause
        except psycopg.Error as error:
            _log.warning("LISTEN failed; polling until it is back: %s", error)
        hearing.clear()
        stop.wait(_RETRY_SECONDS)


def _is_heard(database: Database, connection: "psycopg.Connection[Any]") -> bool:
    """A pooler in transaction mode accepts LISTEN, but hands what comes of it to other clients."""
    connection.execute(f"LISTEN {_PROBE}")
    with database.read() as other:
        other.exec_driver_sql(f"NOTIFY {_PROBE}")
    return bool(list(connection.notifies(timeout=_PROBE_SECONDS, stop_after=1)))
