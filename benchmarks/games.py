"""200 games of 6 players at once, each player listening to the live events.

With a PostgreSQL URL as its argument, the games are stored there.
"""

import asyncio
import json
import random
import secrets
import statistics
import sys
import time
from typing import Any

from common import SERVE, server

from hasteworte.rules.validation.validator import default_deck

GAMES, PLAYERS, WORDS, BID = 200, 6, 8, 2
SECONDS, PAUSE = 60, 4  # the default timer, and the default time to object
times: list[float] = []


class Phone:
    """Keeps its connection open and gives each action a key, as the pages do."""

    def __init__(self, port: int) -> None:
        self.port, self.token = port, ""
        self.streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def send(self, path: str, body: Any = None) -> Any:
        data = b"" if body is None else json.dumps(body).encode()
        head = f"{'POST' if data else 'GET'} {path} HTTP/1.1\r\nhost: x\r\n"
        if data:
            head += f"idempotency-key: {secrets.token_hex(16)}\r\n"
        head += f"authorization: Bearer {self.token}\r\ncontent-length: {len(data)}\r\n\r\n"
        began = time.perf_counter()
        if self.streams is None or self.streams[0].at_eof():
            self.streams = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self.streams
        writer.write(head.encode() + data)
        answer = await reader.readuntil(b"\r\n\r\n")
        reply = await reader.readexactly(int(answer.split(b"content-length: ")[1].split(b"\r")[0]))
        if path.endswith("actions"):
            times.append(time.perf_counter() - began)
        assert answer.startswith(b"HTTP/1.1 20"), reply
        return json.loads(reply)


async def listen(port: int, path: str, bidding: asyncio.Event) -> int:
    """How many words this player heard before the round's end."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(f"GET {path}/events HTTP/1.1\r\nhost: x\r\n\r\n".encode())
    heard = 0
    while (line := await reader.readline()) != b"event: round_ended\n":
        assert line, "the stream ended"
        heard += line == b"event: word_read\n"
        if line == b"event: bidding_started\n":
            bidding.set()
    writer.close()
    return heard


async def play(port: int, chance: random.Random, task: Any) -> None:
    await asyncio.sleep(chance.uniform(0, 20))
    phones = [Phone(port) for _ in range(PLAYERS)]
    created = await phones[0].send(
        "/games", {"tasks": [task.text], "announce_seconds": 0, "seconds": SECONDS}
    )
    path, bidding = f"/games/{created['id']}", asyncio.Event()
    for seat, phone in enumerate(phones):
        phone.token = (await phone.send(f"{path}/players", {"name": f"P{seat}"}))["token"]
    listeners = asyncio.gather(*(listen(port, path, bidding) for _ in phones))
    sheets = [chance.sample(task.answers[:60], WORDS) for _ in phones]

    async def act(seat: int, kind: str, **fields: Any) -> Any:
        return await phones[seat].send(f"{path}/actions", {"type": kind, **fields})

    async def write_and_bid(seat: int) -> None:
        for count in range(1, WORDS + 1):
            await asyncio.sleep(chance.uniform(0.5, 0.9) * SECONDS / WORDS)
            await act(seat, "write", words=sheets[seat][:count], revision=count)
        await bidding.wait()
        await asyncio.sleep(chance.uniform(1, 8))
        await act(seat, "bid", cards=[BID])

    await act(0, "start")
    await asyncio.gather(*map(write_and_bid, range(PLAYERS)))
    view, read = await phones[0].send(path), 0
    while (seat := view["reader"]) is not None:
        await asyncio.sleep(PAUSE + chance.uniform(0.05, 1))
        sheet = (await phones[seat].send(path))["sheet"]
        view = await act(seat, "read", word=next(e["word"] for e in sheet if e["state"] == "open"))
        read += 1
    assert await listeners == [read] * PLAYERS
    players = (await phones[0].send(path))["players"]
    assert [[entry["word"] for entry in player["sheet"]] for player in players] == sheets


async def play_all(port: int) -> None:
    tasks = [task for task in default_deck().tasks.values() if len(task.answers) >= 60]
    await asyncio.gather(
        *(play(port, random.Random(n), tasks[n % len(tasks)]) for n in range(GAMES))
    )


if __name__ == "__main__":
    variables = {"HASTEWORTE_CREATIONS_PER_MINUTE": "0", "HASTEWORTE_JOINS_PER_MINUTE": "0"}
    if sys.argv[1:]:
        variables["HASTEWORTE_DATABASE_URL"] = sys.argv[1]
    with server(SERVE, **variables) as (port, _, _):
        time.sleep(3)  # the database is opened in the background
        asyncio.run(asyncio.wait_for(play_all(port), 300))
    median, p99 = (statistics.quantiles(times, n=100)[n] * 1000 for n in (49, 98))
    print(f"{len(times)} actions, none lost: median {median:.0f} ms, 99% under {p99:.0f} ms")
