"""When the service last ran, so that an outage does not count as idle."""

from alembic import op
from sqlalchemy import Column, Double, Integer

revision = "2"
down_revision = "1"


def upgrade() -> None:
    table = op.create_table(
        "last_sweep",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("at", Double),
    )
    op.bulk_insert(table, [{"id": 1, "at": None}])
