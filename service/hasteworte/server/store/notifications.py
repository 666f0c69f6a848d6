"""Hears of games that other instances have changed, through PostgreSQL's LISTEN."""

import logging
from collections.abc import Callable
from threading import Event
from typing import TYPE_CHECKING, Any

from hasteworte.errors import DatabaseDownError
from hasteworte.server.store.database import Database
from hasteworte.server.store.moves import CHANNEL

if TYPE_CHECKING:
    import psycopg

_PROBE = "hasteworte_probe"
_PROBE_SECONDS = 5
_RETRY_SECONDS = 2
_log = logging.getLogger("hasteworte")


def listen(
    database: Database, changed: Callable[[str, int], None], hearing: Event, stop: Event
) -> None:
    """Blocks until `stop`. While `hearing` is not set, only polling finds the changes."""
    import psycopg

    while not stop.is_set():
        try:
            with database.apart() as connection:
                if not _is_heard(database, connection):
                    _log.warning("LISTEN hears nothing, as behind PgBouncer; polling instead")
                    return
                connection.execute(f"LISTEN {CHANNEL}")
                hearing.set()
                while not stop.is_set():
                    for notice in connection.notifies(timeout=0.5):
                        if notice.channel == CHANNEL:
                            game_id, event_id = notice.payload.split()
                            changed(game_id, int(event_id))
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
