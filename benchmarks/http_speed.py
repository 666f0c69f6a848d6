"""Requests a second of the service, as a share of those of a bare FastAPI route."""

import asyncio
import json
import random
import sys
import time
from typing import Any

from common import natural_mix, server

from hasteworte.validating.deck.own_decks import default_deck

BARE = [sys.executable, "-m", "uvicorn", "bare:app", "--no-access-log", "--log-level", "error"]
CONNECTIONS, TURN = 4, 200


async def seconds(port: int, path: str, bodies: list[Any]) -> float:
    """A client on plain sockets, so that the server is what is measured."""
    head = f"POST {path} HTTP/1.1\r\nhost: x\r\ncontent-type: application/json\r\ncontent-length: "
    encoded = (json.dumps(body).encode() for body in bodies)
    requests = iter([f"{head}{len(body)}\r\n\r\n".encode() + body for body in encoded])

    async def client() -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        for request in requests:
            writer.write(request)
            answer = await reader.readuntil(b"\r\n\r\n")
            assert answer.startswith(b"HTTP/1.1 200"), answer
            await reader.readexactly(int(answer.split(b"content-length: ")[1].split(b"\r")[0]))
        writer.close()

    began = time.perf_counter()
    await asyncio.gather(*(client() for _ in range(CONNECTIONS)))
    return time.perf_counter() - began


def share(own: int, bare: int, path: str, bodies: list[Any]) -> float:
    """In short turns, so that a slow moment of the machine hits both."""
    turns = [
        [asyncio.run(seconds(port, path, bodies[start : start + TURN])) for port in (own, bare)]
        for start in range(0, len(bodies), TURN)
    ]
    ours, theirs = map(sum, zip(*turns, strict=True))
    return theirs / ours


def main() -> None:
    words, chance = natural_mix(), random.Random(2)
    tasks = [task for task in default_deck().tasks.values() if len(task.answers) > 60][::15]

    def strikes(size: int, count: int) -> list[Any]:
        return [
            {"read": chance.choice(words), "words": chance.sample(words, size)}
            for _ in range(count)
        ]

    answers = [
        {
            "task": task.text,
            "words": chance.sample(list(task.answers), 14) + chance.sample(words, 6),
        }
        for task in chance.choices(tasks, k=1000)
    ]
    cases = [
        ("/strike, 1 word", "/strike", strikes(1, 4000)),
        ("/strike, 100 words", "/strike", strikes(100, 800)),
        ("/validate, 20 words", "/validate", answers),
    ]
    with server(BARE) as (bare, _, _):
        for name, path, bodies in cases:
            with server() as (own, _, _):
                time.sleep(1)  # the database is opened in the background
                cold = share(own, bare, path, bodies)
                low, median, high = sorted(share(own, bare, path, bodies) for _ in range(5))[::2]
            print(f"{name}: warm {median:.2f} ({low:.2f} to {high:.2f}), cold {cold:.2f}")


if __name__ == "__main__":
    main()
