"""Words to measure with, and servers on loopback."""

import json
import os
import random
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from hasteworte.german.analyser import default_analyser
from hasteworte.schemas.strike import RoundRequest, Sheet
from hasteworte.striking.replies import strike_round

SERVE = [sys.executable, "-m", "hasteworte", "serve"]
_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def natural_mix(size: int = 20_000, typos: float = 0.05, skip: int = 0) -> list[str]:
    """The most frequent content words after `skip`, shuffled, with a slip of the pen in some."""
    chance = random.Random(1)
    entries = default_analyser().lexicon.all_entries()
    words = [each.lemma for each in entries if each.common and len(each.lemma) > 3][skip:][:size]
    chance.shuffle(words)
    return [misspell(word, chance) if chance.random() < typos else word for word in words]


def misspell(word: str, chance: random.Random) -> str:
    at = chance.randrange(1, len(word) - 1)
    middle = chance.choice(["", word[at] * 2, chance.choice("aeinrst")])
    return word[:at] + middle + word[at + 1 :]


def play_round(read: list[str], written: list[str]) -> None:
    sheets = [Sheet(name="", words=written[start::8]) for start in range(8)]
    strike_round(default_analyser(), RoundRequest(read=read, sheets=sheets))


def call(port: int, path: str, body: Any = None) -> tuple[int, bytes]:
    data = None if body is None else json.dumps(body).encode()
    try:
        with _direct.open(f"http://127.0.0.1:{port}{path}", data, timeout=180) as response:
            return response.status, response.read()
    except urllib.error.HTTPError as error:
        return error.code, error.read()


@contextmanager
def server(command: list[str] = SERVE, **variables: str) -> Iterator[tuple[int, int, float]]:
    """Yields its port, its process id, and the seconds until it was ready."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        own = {"HASTEWORTE_DATABASE_URL": f"sqlite:///{folder}/db"} | variables
        began = time.perf_counter()
        process = subprocess.Popen(
            [*command, "--port", str(port)],
            env=os.environ | own,
            stdout=subprocess.DEVNULL,
            cwd=Path(__file__).parent,
        )
        try:
            while process.poll() is None:
                try:
                    call(port, "/health")
                    break
                except OSError:
                    time.sleep(0.02)
            yield port, process.pid, time.perf_counter() - began
        finally:
            process.terminate()
            process.wait()


def megabytes(pid: int) -> int:
    """Resident memory, on Linux."""
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") // 10**6
