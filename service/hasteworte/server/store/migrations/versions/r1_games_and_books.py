"""Games and books, format 1."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, String, Text

revision = "1"
down_revision = None


def _part_of(table: str) -> Column[str]:
    owner = ForeignKey(f"{table}s.id", ondelete="CASCADE")
    return Column(f"{table}_id", String(32), owner, primary_key=True)


def upgrade() -> None:
    op.create_table(
        "games",
        Column("id", String(32), primary_key=True),
        Column("format", Integer, nullable=False),
        Column("event_id", Integer, nullable=False),
        Column("deadline", Double, index=True),
        Column("touched", Double, nullable=False, index=True),
    )
    op.create_table(
        "books",
        Column("id", String(32), primary_key=True),
        Column("format", Integer, nullable=False),
        Column("name", Text, nullable=False),
        Column("digest", String(64), nullable=False),
        Column("version", Integer, nullable=False),
    )
    for name, owner in (("events", "game"), ("rulings", "book")):
        op.create_table(
            name,
            _part_of(owner),
            Column("id", Integer, primary_key=True, autoincrement=False),
            Column("data", Text, nullable=False),
        )
    op.create_table(
        "tokens",
        _part_of("game"),
        Column("digest", String(64), primary_key=True),
        Column("role", String(16), nullable=False),
        Column("seat", Integer),
    )
    op.create_table(
        "requests",
        _part_of("game"),
        Column("key", String(64), primary_key=True),
        Column("fingerprint", String(64), nullable=False),
        Column("salt", String(64), nullable=False),
    )
