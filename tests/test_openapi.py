"""The description is true, committed, and breaks no client. FUZZ_EXAMPLES lengthens the run."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from players import Remote
from servers import serving
from test_books import Book

DOCS = Path(__file__).parent.parent / "docs"
RELEASED = sorted((Path(__file__).parent / "samples").glob("openapi-*.json"))
PROSE = {"description", "title", "summary", "examples", "tags", "info"}
UPPER_BOUNDS, LOWER_BOUNDS = (
    {"maximum", "maxLength", "maxItems"},
    {"minimum", "minLength", "minItems"},
)


def breaks(old, new, path=()):
    """Everything that was described must still be, and nothing new may be demanded of a caller."""
    if isinstance(old, dict) and isinstance(new, dict):
        named = path[-1:] == ("properties",)
        for name in old.keys() - (set() if named else PROSE):
            yield from breaks(old[name], new.get(name), (*path, name))
        is_request = old.get("additionalProperties") is False or "in" in old
        for name in {*UPPER_BOUNDS, *LOWER_BOUNDS, "required", "pattern", "enum"} - old.keys():
            if not named and new.get(name):
                yield (*path, name)
        if is_request and old.get("required") != new.get("required"):
            yield (*path, "required")
    elif isinstance(old, list) and isinstance(new, list):
        if not all(any(not list(breaks(item, other, path)) for other in new) for item in old):
            yield path
        if path[-1] == "parameters" and sum(p["required"] for p in new) > sum(
            p["required"] for p in old
        ):
            yield path
    elif path[-1] in UPPER_BOUNDS | LOWER_BOUNDS:
        if new is not None and (new < old if path[-1] in UPPER_BOUNDS else new > old):
            yield path
    elif old != new:
        yield path


def test_the_committed_description_is_current(client):
    assert json.loads((DOCS / "openapi.json").read_bytes()) == client.get("/openapi.json").json(), (
        "run `make openapi`"
    )


def test_no_released_client_breaks(client):
    assert RELEASED
    current = client.get("/openapi.json").json()
    # Intended, and in the changelog: a join's key fetches a token, so it may no longer be short.
    for parameter in current["paths"]["/games/{id}/players"]["post"]["parameters"]:
        if parameter["name"] == "Idempotency-Key":
            parameter["schema"]["anyOf"][0].pop("minLength", None)
    for path in RELEASED:
        assert list(breaks(json.loads(path.read_bytes()), current)) == []


@pytest.mark.parametrize(
    ("change", "broken"),
    [
        (lambda api, request: api["paths"].pop("/analyze"), True),
        (
            lambda api, request: api["components"]["schemas"]["StrikeResult"]["properties"].pop(
                "rule"
            ),
            True,
        ),
        (lambda api, request: request["required"].append("task"), True),
        (lambda api, request: request["properties"]["read"].update(maxLength=100), True),
        (lambda api, request: request["properties"]["read"].update(minLength=1), True),
        (lambda api, request: request["properties"]["lang"]["enum"].pop(), True),
        (lambda api, request: request["properties"]["read"].update(maxLength=300), False),
        (lambda api, request: request["properties"].update(new={"type": "string"}), False),
    ],
)
def test_what_counts_as_a_break(change, broken):
    old, new = (json.loads(RELEASED[0].read_bytes()) for _ in range(2))
    change(new, new["components"]["schemas"]["StrikeRequest"])
    assert bool(list(breaks(old, new))) == broken


def test_no_input_earns_a_500_or_a_reply_off_its_schema(tmp_path):
    checks = "not_a_server_error,status_code_conformance,content_type_conformance"
    checks += ",response_schema_conformance"
    with serving(HASTEWORTE_ACCESS_LOG="no") as (http, _):
        game, book = Remote(http), Book(http)
        # A real game and book, or every call would end at a 404. A stream has no end to wait for.
        settings = ""
        for folder, own, token in (
            ("games", game.id, game.tokens[0]),
            ("books", book.id, book.token),
        ):
            settings += f'[[operations]]\ninclude-path-regex = "^/{folder}/"\n'
            settings += f'parameters = {{ id = "{own}" }}\n'
            settings += f'headers = {{ Authorization = "Bearer {token}" }}\n'
        (tmp_path / "schemathesis.toml").write_text(settings)
        options = ["--checks", checks, "--seed", "1", "--phases", "examples,coverage,fuzzing"]
        options += [
            "--max-examples",
            os.environ.get("FUZZ_EXAMPLES", "10"),
            "--suppress-health-check",
            "all",
        ]
        options += ["--exclude-operation-id", "gameEvents", "--exclude-operation-id", "deleteBook"]
        done = subprocess.run(
            [
                Path(sys.executable).with_name("schemathesis"),
                "run",
                str(http.base_url.join("/openapi.json")),
                *options,
            ],
            cwd=tmp_path,
            capture_output=True,
            text=True,
            env=os.environ | {"NO_PROXY": "127.0.0.1"},
        )
    assert done.returncode == 0, done.stdout[-6000:]
