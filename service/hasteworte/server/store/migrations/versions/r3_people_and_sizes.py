"""Games of format 2: a token names a person instead of a seat, and a game knows its size."""

import json
from collections import defaultdict

from alembic import op
from sqlalchemy import Column, Integer, text

revision = "3"
down_revision = "2"


def upgrade() -> None:
    # Sizes count from here, so that no stored game is ended by the upgrade.
    op.add_column("games", Column("size", Integer, nullable=False, server_default="0"))
    op.add_column("tokens", Column("person", Integer))
    _name_people()
    with op.batch_alter_table("tokens") as tokens:
        tokens.drop_column("role")
        tokens.drop_column("seat")
    op.execute("UPDATE games SET format = 2")


def _name_people() -> None:
    connection = op.get_bind()
    joins = text("SELECT game_id, data FROM events WHERE data LIKE :kind ORDER BY game_id, id")
    counts: defaultdict[str, int] = defaultdict(int)
    people: defaultdict[tuple[str, int], list[int]] = defaultdict(list)
    for game_id, data in connection.execute(joins, {"kind": '%"type":"player_joined"%'}).all():
        people[game_id, json.loads(data)["seat"]].append(counts[game_id])
        counts[game_id] += 1
    # The writer joined first. Format 1 does not say which of the other members has which token.
    seated = "SELECT game_id, digest, seat FROM tokens WHERE seat IS NOT NULL ORDER BY role DESC"
    name = text("UPDATE tokens SET person = :person WHERE game_id = :game AND digest = :digest")
    for game_id, digest, seat in connection.execute(text(seated)).all():
        person = people[game_id, seat].pop(0)
        connection.execute(name, {"person": person, "game": game_id, "digest": digest})
