"""Players on plain sockets, and the instances that they play on."""

import asyncio
import json
import os
import secrets
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from common import SERVE, server

times: list[float] = []  # that the actions took
_IDLE_SECONDS = 70  # the server closes a connection at 75, perhaps just as a request leaves


class Phone:
    """Keeps its connection open and gives each action a key, as the pages do."""

    def __init__(self, port: int) -> None:
        self.port, self.token, self.used = port, "", 0.0
        self.streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def send(self, path: str, body: Any = None) -> Any:
        data = b"" if body is None else json.dumps(body).encode()
        head = f"{'POST' if data else 'GET'} {path} HTTP/1.1\r\nhost: x\r\n"
        if data:
            head += f"idempotency-key: {secrets.token_hex(16)}\r\n"
        head += f"authorization: Bearer {self.token}\r\ncontent-length: {len(data)}\r\n\r\n"
        began = time.perf_counter()
        if self.streams is None or began - self.used > _IDLE_SECONDS:
            self.hang_up()
            self.streams = await asyncio.open_connection("127.0.0.1", self.port)
        self.used = began
        reader, writer = self.streams
        writer.write(head.encode() + data)
        answer = await reader.readuntil(b"\r\n\r\n")
        reply = await reader.readexactly(int(answer.split(b"content-length: ")[1].split(b"\r")[0]))
        if path.endswith("actions"):
            times.append(time.perf_counter() - began)
        assert answer.startswith(b"HTTP/1.1 20"), reply
        return json.loads(reply)

    def hang_up(self) -> None:
        if self.streams:
            self.streams[1].close()


async def gather_party(ports: list[int], size: int, **settings: Any) -> tuple[str, list[Phone]]:
    """A new game's path, and its players, who are spread over the instances."""
    phones = [Phone(ports[seat % len(ports)]) for seat in range(size)]
    created = await phones[0].send("/games", {"announce_seconds": 0, **settings})
    path = f"/games/{created['id']}"
    for seat, phone in enumerate(phones):
        phone.token = (await phone.send(f"{path}/players", {"name": f"P{seat}"}))["token"]
    return path, phones


@contextmanager
def instances(count: int, database: str | None) -> Iterator[tuple[list[int], list[int]]]:
    """Yields their ports and process ids. Without a URL they share a new SQLite file."""
    with ExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory())
        variables = {
            "HASTEWORTE_CREATIONS_PER_MINUTE": "0",
            "HASTEWORTE_JOINS_PER_MINUTE": "0",
            "HASTEWORTE_DATABASE_URL": database or f"sqlite:///{folder}/db",
        }
        started = [stack.enter_context(server(SERVE, **variables)) for _ in range(count)]
        time.sleep(3)  # the database is opened in the background
        yield [port for port, _, _ in started], [pid for _, pid, _ in started]


def core_seconds(pids: list[int]) -> tuple[float, float, float]:
    """So far, on Linux: of the instances, of all but them and the players, and lost to the host."""
    fields = [Path(f"/proc/{pid}/stat").read_text().split() for pid in (os.getpid(), *pids)]
    players, *served = (int(own[13]) + int(own[14]) for own in fields)
    user, nice, system, _, _, hard, soft, stolen = map(
        int, Path("/proc/stat").read_text().split()[1:9]
    )
    rest = user + nice + system + hard + soft - players - sum(served)
    tick = os.sysconf("SC_CLK_TCK")
    return sum(served) / tick, rest / tick, stolen / tick
