"""The tables as they are today; migrations/ leads there."""

from sqlalchemy import Column, Double, ForeignKey, Integer, MetaData, String, Table, Text

metadata = MetaData()


def _part_of(table: str) -> Column[str]:
    owner = ForeignKey(f"{table}s.id", ondelete="CASCADE")
    return Column(f"{table}_id", String(32), owner, primary_key=True)


games = Table(
    "games",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("format", Integer, nullable=False),
    Column("event_id", Integer, nullable=False),
    Column("deadline", Double, index=True),
    Column("touched", Double, nullable=False, index=True),
    Column("size", Integer, nullable=False, server_default="0"),  # bytes, of all its rows
)
events = Table(
    "events",
    metadata,
    _part_of("game"),
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("data", Text, nullable=False),
)
tokens = Table(
    "tokens",
    metadata,
    _part_of("game"),
    Column("digest", String(64), primary_key=True),
    Column("person", Integer),  # in the order of joining; none for the host
)
# Requests that carried an Idempotency-Key and took effect.
requests = Table(
    "requests",
    metadata,
    _part_of("game"),
    Column("key", String(64), primary_key=True),
    Column("fingerprint", String(64), nullable=False),
    Column("salt", String(64), nullable=False),
)
books = Table(
    "books",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("format", Integer, nullable=False),
    Column("name", Text, nullable=False),
    Column("digest", String(64), nullable=False),
    Column("version", Integer, nullable=False),
)
rulings = Table(
    "rulings",
    metadata,
    _part_of("book"),
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("data", Text, nullable=False),
)
