"""The rows of books of rulings."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from hasteworte.server.store.database import FORMAT
from hasteworte.server.store.tables import books, rulings


class BookRow(NamedTuple):
    name: str
    digest: str
    version: int  # grows with every change, and numbers the rulings


def add_book(connection: Connection, book_id: str, book: BookRow) -> None:
    connection.execute(insert(books), {"id": book_id, "format": FORMAT, **book._asdict()})


def find(connection: Connection, book_id: str, *, lock: bool = False) -> BookRow | None:
    query = select(books.c.name, books.c.digest, books.c.version).where(books.c.id == book_id)
    row = connection.execute(query.with_for_update() if lock else query).first()
    return BookRow(*row) if row else None


def rulings_of(connection: Connection, book_id: str) -> dict[int, str]:
    query = select(rulings.c.id, rulings.c.data).where(rulings.c.book_id == book_id)
    return {row.id: row.data for row in connection.execute(query.order_by(rulings.c.id))}


def change(
    connection: Connection,
    book_id: str,
    version: int,
    *,
    add: Sequence[str],
    remove: Collection[int],
) -> None:
    """The added rulings are numbered from `version` + 1."""
    connection.execute(
        delete(rulings).where(rulings.c.book_id == book_id, rulings.c.id.in_(remove))
    )
    if add:
        rows = [{"book_id": book_id, "id": n, "data": d} for n, d in enumerate(add, version + 1)]
        connection.execute(insert(rulings), rows)
    connection.execute(
        update(books).where(books.c.id == book_id), {"version": version + max(len(add), 1)}
    )


def delete_book(connection: Connection, book_id: str) -> None:
    connection.execute(delete(books).where(books.c.id == book_id))
