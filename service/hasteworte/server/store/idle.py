"""Deletes games that have been idle for long while the service ran."""

from sqlalchemy import (
    Column,
    Connection,
    Double,
    Integer,
    Table,
    case,
    delete,
    func,
    select,
    update,
)

from hasteworte.server.store.tables import games, metadata

SWEEP_SECONDS = 60

# One row, which the migration makes. It is in every backup, and so tells that backup's age too.
last_sweep = Table(
    "last_sweep",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("at", Double),
)


def sweep(connection: Connection, now: float, idle_seconds: float) -> None:
    """A gap between two sweeps is time in which nobody could play, and is given back."""
    last = connection.scalar(select(last_sweep.c.at).with_for_update())
    if last is None:
        last = connection.scalar(select(func.max(games.c.touched))) or now
    if (missed := now - last - 2 * SWEEP_SECONDS) > 0:
        later = games.c.touched + missed
        connection.execute(update(games).values(touched=case((later < now, later), else_=now)))
    connection.execute(update(last_sweep).values(at=now))
    connection.execute(delete(games).where(games.c.touched < now - idle_seconds))
