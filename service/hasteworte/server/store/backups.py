"""A backup is one SQLite file, whichever database it was taken from or is restored to."""

import os
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL, Connection, MetaData, Table, delete, exc, func, insert, select

from hasteworte.errors import DatabaseDownError, DataError
from hasteworte.server.store.database import Database, cause_of
from hasteworte.server.store.idle import last_sweep

_TABLES = last_sweep.metadata  # through idle.py, which adds that one to the rest
_SQLITE_HEAD = b"SQLite format 3\0"


def back_up(database: Database, file: Path) -> str:
    """While the service runs, and without migrating. Returns what the backup holds."""
    with _failing_as(file), _draft_of(file) as draft:
        if database.file and file.resolve() == database.file.resolve():
            raise DataError(file, None, "is the database itself")
        if file.exists() and file.stat().st_size and not _is_sqlite(file):
            raise DataError(file, None, "exists and is no backup; choose another name")
        if database.file:
            _copy_sqlite(database.file, draft)
        else:
            _copy_postgres(database, draft)
        held = _checked(draft, database.file or file)
        _put_in_place(draft, file)
    return held


def restore(database: Database, file: Path) -> tuple[str, Path | None]:
    """Returns what the database now holds, and where what it held before is kept."""
    suffix = time.strftime(".replaced-%Y%m%d-%H%M%S")
    with _failing_as(file), _draft_of(database.file or file) as draft:
        _copy_sqlite(file, draft)
        _checked(draft, file)
        with closing(_opened(draft)) as restored, restored.read() as source:
            kept = None if database.file else _fill_postgres(database, source, file, suffix)
        held = _checked(draft, file)
        if database.file:
            kept = _set_aside(database.file, draft, suffix)
            _put_in_place(draft, database.file)
    return held, kept


@contextmanager
def _failing_as(file: Path) -> Iterator[None]:
    try:
        yield
    except DatabaseDownError as error:
        raise DataError(file, None, f"the database failed: {error}") from None
    except (OSError, sqlite3.Error, exc.DBAPIError) as error:
        raise DataError(file, None, cause_of(error)) from None


@contextmanager
def _draft_of(file: Path) -> Iterator[Path]:
    """Beside the file, so that it takes its place in one step or not at all."""
    file.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=file.parent, prefix=".hasteworte-") as folder:
        draft = Path(folder, "draft")
        draft.touch(0o600)
        yield draft


def _opened(file: Path) -> Database:
    return Database(URL.create("sqlite", database=str(file)))


def _put_in_place(draft: Path, file: Path) -> None:
    with draft.open("r+b") as written:
        os.fsync(written.fileno())
    draft.replace(file)


def _is_sqlite(file: Path) -> bool:
    with file.open("rb") as opened:
        return opened.read(len(_SQLITE_HEAD)) == _SQLITE_HEAD


def _copy_sqlite(file: Path, draft: Path) -> None:
    """One moment's state, with what is still in the write-ahead log."""
    if not file.is_file():
        raise DataError(file, None, "there is no such file")
    try:
        with closing(sqlite3.connect(file)) as source, closing(sqlite3.connect(draft)) as target:
            source.backup(target)
    except sqlite3.Error as error:
        raise DataError(file, None, f"cannot be copied: {error}") from None


def _copy_postgres(database: Database, draft: Path) -> None:
    target = _opened(draft)
    with database.unmigrated() as source, target.unmigrated() as copy:
        source.exec_driver_sql("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
        found = MetaData()
        found.reflect(source, only=lambda name, _: name in {*_TABLES.tables, "alembic_version"})
        with target.transaction(copy):
            found.create_all(copy)
            _copy_rows(found.sorted_tables, source, copy)


def _fill_postgres(database: Database, source: Connection, file: Path, suffix: str) -> Path:
    kept = _unused(file, suffix)
    with database.write() as target:
        back_up(database, kept)
        for table in reversed(_TABLES.sorted_tables):
            target.execute(delete(table))
        _copy_rows(_TABLES.sorted_tables, source, target)
    return kept


def _copy_rows(tables: list[Table], source: Connection, target: Connection) -> None:
    for table in tables:
        for rows in source.execute(select(table)).mappings().partitions(1000):
            target.execute(insert(table), [dict(row) for row in rows])
        count = select(func.count()).select_from(table)
        if source.scalar(count) != target.scalar(count):
            raise DatabaseDownError(f"{table.name} changed meanwhile; stop the service first")


def _checked(draft: Path, origin: Path) -> str:
    """Also folds the write-ahead log in, so that the one file is all there is."""
    try:
        with closing(sqlite3.connect(draft)) as copy:
            copy.execute("PRAGMA journal_mode = DELETE")
            whole = copy.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            if not whole or copy.execute("PRAGMA foreign_key_check").fetchone():
                raise sqlite3.DatabaseError("it fails SQLite's checks")
            games, books, _ = (
                copy.execute(f"SELECT count(*) FROM {table}").fetchone()[0]
                for table in ("games", "books", "alembic_version")
            )
    except sqlite3.DatabaseError as error:
        raise DataError(origin, None, f"is damaged, or is not hasteworte's: {error}") from None
    return f"{games} game(s) and {books} book(s)"


def _set_aside(file: Path, draft: Path, suffix: str) -> Path | None:
    """With its write-ahead log, which would otherwise be played over the restored file."""
    kept = _unused(file, suffix)
    if file.exists():
        _refuse_if_open(file)
        shutil.copymode(file, draft)
        with suppress(AttributeError, PermissionError):  # for root, on behalf of the service's user
            os.chown(draft, file.stat().st_uid, file.stat().st_gid)
    for ending in ("", "-wal", "-shm", "-journal"):
        with suppress(FileNotFoundError):
            Path(f"{file}{ending}").rename(f"{kept}{ending}")
    return kept if kept.exists() else None


def _refuse_if_open(file: Path) -> None:
    try:
        with closing(sqlite3.connect(file, timeout=1)) as connection:
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:  # any other is damage, which is what a restore is for
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise DataError(file, None, "is in use; stop the service first") from None


def _unused(file: Path, suffix: str) -> Path:
    kept = file.with_name(file.name + suffix)
    return _unused(kept, "-again") if kept.exists() else kept
