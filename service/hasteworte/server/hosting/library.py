"""Books of rulings: opening, reading and changing them."""

from collections.abc import Sequence
from functools import lru_cache
from hmac import compare_digest

from anyio import CapacityLimiter, to_thread
from pydantic import TypeAdapter
from sqlalchemy import Connection

from hasteworte.errors import RequestError
from hasteworte.german.analyser import default_analyser
from hasteworte.schemas.books import MAX_RULINGS, Book, CreatedBook, NumberedRuling, Ruling
from hasteworte.server.hosting import tokens
from hasteworte.server.store import books
from hasteworte.server.store.database import Database
from hasteworte.striking.rulings import Rulings, subject

_RULING: TypeAdapter[Ruling] = TypeAdapter(Ruling)
_SMALL = 50  # rulings


class Library:
    def __init__(self, database: Database) -> None:
        self._database = database
        # Many small books are kept analysed, but only a few large ones.
        self._small, self._large = (lru_cache(size)(self._analyse) for size in (200, 4))
        self._one_at_a_time = CapacityLimiter(1)

    def create(self, name: str) -> CreatedBook:
        created = CreatedBook(id=tokens.new_book_id(), token=tokens.new_token())
        with self._database.write() as connection:
            books.add_book(
                connection, created.id, books.BookRow(name, tokens.digest(created.token), 0)
            )
        return created

    def read(self, book_id: str) -> Book:
        with self._database.read() as connection:
            return _book(connection, book_id, _row(connection, book_id))

    async def rulings(self, book_id: str) -> Rulings:
        found = await self.analysed(book_id)
        if found is None:
            raise _unknown()
        return found

    async def analysed(self, book_id: str) -> Rulings | None:
        """A large book takes seconds to analyse, so not in one of the database's threads."""
        version = await self._database.call(self._version, book_id)
        if version is None:
            return None
        threads = self._one_at_a_time if version > _SMALL else None
        return await to_thread.run_sync(self._cached, book_id, version, limiter=threads)

    def _version(self, book_id: str) -> int | None:
        with self._database.read() as connection:
            row = books.find(connection, book_id)
        return row.version if row else None

    def _cached(self, book_id: str, version: int) -> Rulings:
        return (self._small if version <= _SMALL else self._large)(book_id, version)

    def _analyse(self, book_id: str, version: int) -> Rulings:
        rulings = [each.ruling for each in self.read(book_id).rulings]
        return Rulings(rulings, default_analyser())

    def check_secret(self, book_id: str, token: str) -> None:
        with self._database.read() as connection:
            authorise(connection, book_id, token)

    def add(self, book_id: str, token: str, rulings: Sequence[Ruling]) -> Book:
        """All of them or none. Undoing one brings back what it overruled."""
        with self._database.write() as connection:
            row = authorise(connection, book_id, token)
            if not record(connection, book_id, rulings):
                raise RequestError(
                    409, "book_full", f"a book holds at most {MAX_RULINGS:,} rulings"
                )
            return _book(connection, book_id, row)

    def undo(self, book_id: str, token: str, ruling_id: int) -> Book:
        with self._database.write() as connection:
            row = authorise(connection, book_id, token)
            if ruling_id not in books.rulings_of(connection, book_id):
                raise RequestError(404, "unknown_ruling", "ruling_id: the book has no such ruling")
            books.change(connection, book_id, row.version, add=(), remove=[ruling_id])
            return _book(connection, book_id, row)

    def delete(self, book_id: str, token: str) -> None:
        with self._database.write() as connection:
            authorise(connection, book_id, token)
            books.delete_book(connection, book_id)


def authorise(connection: Connection, book_id: str, token: str | None) -> books.BookRow:
    """Without a token, checks only that the book exists."""
    row = _row(connection, book_id, lock=True)
    if token is not None and not compare_digest(row.digest, tokens.digest(token)):
        raise RequestError(403, "wrong_token", "token: this is not the book's secret")
    return row


def record(connection: Connection, book_id: str, rulings: Sequence[Ruling]) -> bool:
    """False if the book is full or gone. What the book already says is not added again."""
    row = books.find(connection, book_id, lock=True)
    if row is None:
        return False
    present = [each.ruling for each in _book(connection, book_id, row).rulings]
    said = {subject(ruling): ruling for ruling in present}
    final = {subject(ruling): ruling for ruling in rulings}
    new = [each for each in rulings if said.get(subject(each)) != final[subject(each)]]
    if len(present) + len(new) > MAX_RULINGS:
        return False
    books.change(
        connection, book_id, row.version, add=[r.model_dump_json() for r in new], remove=()
    )
    return True


def _unknown() -> RequestError:
    return RequestError(404, "unknown_book", "book: there is no such book of rulings")


def _row(connection: Connection, book_id: str, *, lock: bool = False) -> books.BookRow:
    row = books.find(connection, book_id, lock=lock)
    if row is None:
        raise _unknown()
    return row


def _book(connection: Connection, book_id: str, row: books.BookRow) -> Book:
    stored = books.rulings_of(connection, book_id).items()
    rulings = [NumberedRuling(id=n, ruling=_RULING.validate_json(data)) for n, data in stored]
    return Book(id=book_id, name=row.name, rulings=rulings)
