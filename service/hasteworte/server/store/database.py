"""Connections, transactions and migrations, alike on SQLite and PostgreSQL."""

import logging
import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial
from pathlib import Path
from threading import Lock
from typing import Any, ParamSpec, TypeVar

from anyio import CapacityLimiter, to_thread
from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, make_url, text

from hasteworte.errors import DatabaseDownError

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

FORMAT = 1
_THREADS = 4
_CONNECTIONS = _THREADS + 5  # moves are played in four more threads, and committed in one
_MIGRATION_LOCK = 0x4857  # any number that all instances agree on
_BUSY_SECONDS = 10
_RETRY_SECONDS = 1
# Faults of a statement. Any other error is one of the database, from an outage to a damaged page.
_OUR_FAULTS = (exc.IntegrityError, exc.ProgrammingError, exc.DataError)
_log = logging.getLogger("hasteworte")


class Database:
    """Connects on first use, so that the service starts, and judges, without its database."""

    def __init__(self, url: str | URL) -> None:
        self.url = make_url(url)
        self.is_postgres = self.url.get_backend_name() != "sqlite"
        self.file = None if self.is_postgres else Path(self.url.database or "").absolute()
        self.place = str(self.file or self.url.set(query={}))  # which hides the password
        self.client_id = os.urandom(8).hex()  # by which it knows its own notifications
        self._engine: Engine | None = None
        self._opening = Lock()
        self._failed_at, self._failure = -float("inf"), ""
        # SQLite has one writer; waiting here is fairer and faster than its own polling.
        self._writing: AbstractContextManager[Any] = nullcontext() if self.is_postgres else Lock()
        self._threads = CapacityLimiter(_THREADS)

    async def call(
        self, work: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        """In threads of its own, so that a database that hangs cannot hold up /strike."""
        return await to_thread.run_sync(partial(work, *args, **kwargs), limiter=self._threads)

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """Outside a `transaction`, each statement is one of its own."""
        with self._failures(), self._open().connect() as connection:
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        with self.read() as connection, self.transaction(connection):
            yield connection

    @contextmanager
    def transaction(self, connection: Connection) -> Iterator[None]:
        """All or nothing, and on disk when the block ends."""
        with self._writing:
            connection.exec_driver_sql("BEGIN" if self.is_postgres else "BEGIN IMMEDIATE")
            try:
                yield
                connection.commit()
            except BaseException:
                connection.rollback()
                raise

    @contextmanager
    def apart(self) -> Iterator[Any]:
        """The driver's own connection, made like all others, but never given back to the pool."""
        with self.read() as connection:
            own = connection.connection.driver_connection
            connection.detach()
            try:
                yield own
            finally:
                connection.invalidate()

    @contextmanager
    def unmigrated(self) -> Iterator[Connection]:
        """For a backup, which must leave the database as it finds it."""
        engine = self._postgres() if self.is_postgres else self._sqlite()
        try:
            with self._failures(), engine.connect() as connection:
                yield connection
        finally:
            engine.dispose()

    def close(self) -> None:
        if self._engine:
            self._engine.dispose()

    @contextmanager
    def _failures(self) -> Iterator[None]:
        try:
            yield
        except _OUR_FAULTS:
            raise
        except (exc.DBAPIError, exc.TimeoutError) as error:
            _log.warning("the database failed: %s", cause_of(error))
            raise DatabaseDownError(cause_of(error)) from error

    def _open(self) -> Engine:
        if self._engine is None:
            with self._opening:
                self._engine = self._engine or self._connect()
        return self._engine

    def _connect(self) -> Engine:
        if time.monotonic() - self._failed_at < _RETRY_SECONDS:
            raise DatabaseDownError(self._failure)
        try:
            engine = self._postgres() if self.is_postgres else self._sqlite()
            try:
                self._migrate(engine)
            except BaseException:
                engine.dispose()  # or each new try would leave a connection open
                raise
        except Exception as error:  # from a missing driver to a schema of a later release
            if cause_of(error) != self._failure:
                _log.error("the database %s cannot be opened: %s", self.place, cause_of(error))
            self._failed_at, self._failure = time.monotonic(), cause_of(error)
            raise DatabaseDownError(self._failure) from error
        _log.info("games and books are kept in %s", self.place)
        return engine

    def _postgres(self) -> Engine:
        return create_engine(
            self.url.set(drivername="postgresql+psycopg"),
            pool_size=_CONNECTIONS,
            pool_pre_ping=True,
            hide_parameters=True,
            connect_args={
                "autocommit": True,
                "prepare_threshold": None,  # PgBouncer hands each transaction to another session
                # Without these limits, a server that vanished would hold a move for many minutes.
                "connect_timeout": 3,
                "keepalives_idle": 5,
                "keepalives_interval": 2,
                "tcp_user_timeout": 10_000,
            },
        )

    def _sqlite(self) -> Engine:
        _check_access(Path(self.place))
        arguments = {"timeout": _BUSY_SECONDS, "isolation_level": None}
        engine = create_engine(
            self.url, pool_size=_CONNECTIONS, hide_parameters=True, connect_args=arguments
        )
        event.listen(engine, "connect", _prepare_sqlite)
        return engine

    def _migrate(self, engine: Engine) -> None:
        from alembic import command
        from alembic.config import Config
        from alembic.util import CommandError

        config = Config()
        folder = str(Path(__file__).with_name("migrations"))
        config.set_main_option("script_location", folder.replace("%", "%%"))
        # Workers that start together take turns; the later ones find nothing to do.
        with engine.connect() as connection, self.transaction(connection):
            if self.is_postgres:
                connection.execute(text("SELECT pg_advisory_xact_lock(:n)"), {"n": _MIGRATION_LOCK})
            config.attributes["connection"] = connection
            try:
                command.upgrade(config, "head")
            except CommandError as error:
                raise DatabaseDownError(f"a later release wrote it ({error})") from None


def cause_of(error: Exception) -> str:
    """Without the row or the statement, which hold players' words and games' codes."""
    text = str(getattr(error, "orig", None) or error)
    return text.partition("\n")[0].partition(" with text ")[0]


def _check_access(file: Path) -> None:
    """SQLite itself only says that it is unable to open the file."""
    file.parent.mkdir(parents=True, exist_ok=True)
    if file.is_dir():
        raise IsADirectoryError("it is a folder, not a file")
    for each in (file.parent, file):
        if each.exists() and not os.access(each, os.R_OK | os.W_OK):
            raise PermissionError(f"this user may not write to {each}")


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA cache_size = -256")  # KiB; another connection's commit empties it
    # Two workers that switch a new file to WAL at once get an error instead of a wait.
    for tries_left in range(100, -1, -1):
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if not tries_left or error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            time.sleep(0.05)
