"""A game of each stored format, caught in the middle of a vote, opens and is played to its end."""

import json
from importlib.resources import files

import pytest
from alembic import command
from alembic.config import Config
from fastapi.testclient import TestClient
from sqlalchemy import MetaData, create_engine

from hasteworte.server.api.app import create_app
from hasteworte.server.settings import Settings
from hasteworte.server.store.games import FORMAT
from players import HOST, Clock, Remote
from test_durability import SAMPLES, holds


def store_as_then(url, sample):
    config = Config()
    config.set_main_option("script_location", str(files("hasteworte.server.store") / "migrations"))
    engine = create_engine(url.replace("postgresql:", "postgresql+psycopg:"))
    with engine.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, sample["revision"])
        schema = MetaData()
        schema.reflect(connection)
        for name, rows in sample["rows"].items():
            connection.execute(schema.tables[name].insert(), rows)
    engine.dispose()


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
def test_a_stored_game_plays_on(database_url, tmp_path, number):
    sample = json.loads((SAMPLES / f"format-{number}" / "running.json").read_bytes())
    (tmp_path / "new folder").mkdir()
    store_as_then(database_url, sample)
    app = create_app(Settings(database_url=database_url))
    clock = app.state.service.hosting.moves.clock = Clock()
    clock.now = sample["now"]
    with TestClient(app) as http:
        game = Remote(http)
        game.path, game.tokens = f"/games/{sample['views']['Max']['id']}", sample["tokens"]
        for name, view in sample["views"].items():
            assert (holds(game.view(name), view), game.view(name)["name"]) == (True, name)
        game.act("Ida", "vote", vote_id=1, accept=True)
        clock.now += 4
        game.act("Max", "read", word="Löwin")
        clock.now += 4
        game.act("Max", "read", word="Okapi")
        clock.now += 4
        game.act(HOST, "next_round")
        game.act("Ole", "take_over")
        game.act("Ole", "write", words=["Kiwi"])
        while (view := game.view())["phase"] != "finished":
            clock.now += 100
        assert [player["position"] for player in view["players"]] == [2, 2]
        assert game.act("Ida", "rematch")["next_game"]
