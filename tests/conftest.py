import shutil

import pytest
from fastapi.testclient import TestClient
from hypothesis import settings

from hasteworte import paths
from hasteworte.api.app import create_app
from hasteworte.german.analyser import Analyser

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=300
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def client():
    with TestClient(create_app()) as client:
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
