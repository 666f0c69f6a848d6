"""The programs in examples/ do what they say."""

import os
import runpy
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from players import HOST, Remote, events_of
from servers import missing, serving

EXAMPLES = Path(__file__).parent.parent / "examples"


@pytest.fixture(scope="module")
def http():
    with serving(HASTEWORTE_ACCESS_LOG="no") as (http, _):
        yield http


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", f"127.0.0.1,{os.environ.get('no_proxy', '')}")


def test_stadt_land_fluss(capsys):
    example = runpy.run_path(str(EXAMPLES / "stadt_land_fluss.py"), run_name="__main__")
    assert capsys.readouterr().out.splitlines() == [
        "Anna: 5 + 10 + 20 + 5 = 40",
        "Benno: 10 + 10 + 0 + 5 = 25",
        "Lisa: 5 + 10 + 0 + 10 = 25",
    ]
    assert example["score_column"]("Tiere", "S", ["Seehund", "Seelöwe", "Seehunde"]) == [5, 10, 5]


def test_two_bots_play_a_whole_game(http):
    settings = {"seconds": 5, "objection_seconds": 0.1, "track": ["plain"], "fields_per_card": 2}
    game = Remote(http, names=(), **settings)
    with ExitStack() as stack:
        command = [sys.executable, EXAMPLES / "bot.py", str(http.base_url), game.id]
        bots = [
            stack.enter_context(subprocess.Popen([*command, name], stdout=subprocess.PIPE))
            for name in ("Robo", "Bobo")
        ]
        for bot in bots:
            stack.callback(bot.kill)
        for _ in events_of(stack.enter_context(http.stream("GET", f"{game.path}/events"))):
            view = game.view()
            assert [bot.poll() for bot in bots if bot.poll()] == []
            if view["phase"] == "finished":
                break
            if view["phase"] == "round_over":
                game.act(HOST, "next_round")
            elif view["phase"] == "lobby" and len(view["players"]) == 2:
                game.act(HOST, "start")
        winner = view["players"][view["winner"]]
        assert [bot.communicate(timeout=60)[0].split()[0].decode() for bot in bots] == [
            winner["name"]
        ] * 2
    assert winner["position"] >= view["goal"]
    assert {word["verdict"] for word in view["read"]} == {"valid"}


def test_the_typescript_client(http, tmp_path):
    """It installs from npm, which only CI is asked to do."""
    npm = shutil.which("npm") if os.environ.get("CI") else None
    npm = npm or missing("npm, and CI=true to let it install packages")
    ignored = shutil.ignore_patterns("node_modules", "client")
    folder = shutil.copytree(EXAMPLES / "typescript", tmp_path / "example", ignore=ignored)
    address = str(http.base_url).rstrip("/")
    for arguments in (
        ["install", "--no-audit"],
        ["run", "generate", f"{address}/openapi.json"],
        ["run", "check"],
        ["start", "--silent", address],
    ):
        done = subprocess.run([npm, *arguments], cwd=folder, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stdout + done.stderr
    lines = done.stdout.splitlines()
    assert lines[0].startswith("Löwin: valid, struck.")
    assert (lines[1], lines[3]) == ("Zebra: valid", "unknown_task")
