import os
import shutil
import uuid

import psycopg
import pytest
from fastapi.testclient import TestClient
from hypothesis import settings
from sqlalchemy import make_url

from hasteworte import paths
from hasteworte.german.analyser import Analyser
from hasteworte.server.api.app import create_app
from hasteworte.server.settings import Settings
from players import Clock
from servers import missing

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=300
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def own_settings(tmp_path_factory):
    """No test, and no process that one starts, touches the user's database or decks."""
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("HASTEWORTE_")]:
            patch.delenv(name)
        patch.setenv("HASTEWORTE_DATABASE_URL", f"sqlite:///{tmp_path_factory.mktemp('db')}/db")
        patch.setenv("HASTEWORTE_CREATIONS_PER_MINUTE", "0")
        patch.setenv("HASTEWORTE_JOINS_PER_MINUTE", "0")
        yield


@pytest.fixture(scope="session")
def client():
    with TestClient(create_app()) as client:
        yield client


@pytest.fixture
def postgres_url():
    server = os.environ.get("TEST_POSTGRES_URL") or missing("PostgreSQL: set TEST_POSTGRES_URL")
    name = f"test_{uuid.uuid4().hex}"
    with psycopg.connect(server, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        yield make_url(server).set(database=name).render_as_string(hide_password=False)
        connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, tmp_path):
    if request.param == "postgres":
        return request.getfixturevalue("postgres_url")
    return f"sqlite:///{tmp_path}/new folder/games.sqlite"


@pytest.fixture
def service(database_url):
    """A client of a service on each kind of database, whose clock a test can put forward."""
    app = create_app(Settings(database_url=database_url))
    with TestClient(app) as client:
        client.clock = app.state.service.hosting.moves.clock = Clock()
        yield client


@pytest.fixture
def edited(tmp_path):
    """Starts an analyser on a copy of the tables, with lines added to one of them."""
    tables = shutil.copytree(paths.LEXICON_TABLES, tmp_path / "data" / "lexicon")

    def start(name, *lines):
        with (tables / name).open("a", encoding="utf-8") as file:
            file.writelines(line + "\n" for line in lines)
        return Analyser(paths.MODELS, tables)

    return start
