"""Hears of games that other instances have changed, through PostgreSQL's LISTEN."""

from collections.abc import Callable
from threading import Event

from hasteworte.server.store.database import Database
from hasteworte.server.store.moves import CHANNEL


def listen(database: Database, changed: Callable[[str, int], None], stop: Event) -> None:
    """Blocks until `stop`. What is missed while the connection is down, polling finds."""
    import psycopg

    address = database.url.set(drivername="postgresql").render_as_string(hide_password=False)
    while not stop.is_set():
        try:
            with psycopg.connect(address, autocommit=True, connect_timeout=3) as connection:
                connection.execute(f"LISTEN {CHANNEL}")
                while not stop.is_set():
                    for notice in connection.notifies(timeout=0.5):
                        game_id, event_id = notice.payload.split()
                        changed(game_id, int(event_id))
        except psycopg.Error:
            stop.wait(1)
