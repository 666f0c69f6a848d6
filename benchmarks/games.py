"""Many games of 6 players at once, each player listening to the live events."""

import argparse
import asyncio
import os
import random
import statistics
import time
from typing import Any

from common import megabytes
from phones import Phone, core_seconds, gather_party, instances, times

from hasteworte.validating.deck.own_decks import default_deck

PLAYERS, WORDS, BID = 6, 8, 2
SECONDS, PAUSE = 60, 4  # the default timer, and the default time to object


async def listen(player: Phone, path: str, bidding: asyncio.Event, views: bool) -> int:
    """How many words this player heard before the round's end."""
    reader, writer = await asyncio.open_connection("127.0.0.1", player.port)
    writer.write(f"GET {path}/events HTTP/1.1\r\nhost: x\r\n\r\n".encode())
    heard, cue, page = 0, asyncio.Event(), Phone(player.port)
    page.token = player.token

    async def refresh() -> None:
        while await cue.wait():
            cue.clear()
            await page.send(path)

    async with asyncio.TaskGroup() as group:
        refreshing = group.create_task(refresh())
        while (line := await reader.readline()) != b"event: round_ended\n":
            assert line, "the stream ended"
            heard += line == b"event: word_read\n"
            if line == b"event: bidding_started\n":
                bidding.set()
            if views and line.startswith(b"event: "):
                cue.set()
        refreshing.cancel()
    writer.close()
    page.hang_up()
    return heard


async def play(ports: list[int], chance: random.Random, task: Any, views: bool) -> None:
    await asyncio.sleep(chance.uniform(0, 20))
    path, phones = await gather_party(ports, PLAYERS, tasks=[task.text], seconds=SECONDS)
    bidding = asyncio.Event()
    sheets = [chance.sample(list(task.answers)[:60], WORDS) for _ in phones]

    async def act(seat: int, kind: str, **fields: Any) -> Any:
        return await phones[seat].send(f"{path}/actions", {"type": kind, **fields})

    async def write_and_bid(seat: int) -> None:
        for count in range(1, WORDS + 1):
            await asyncio.sleep(chance.uniform(0.5, 0.9) * SECONDS / WORDS)
            await act(seat, "write", words=sheets[seat][:count], revision=count)
            if views:
                await phones[seat].send(f"{path}/check", {"words": sheets[seat][:count]})
        await bidding.wait()
        await asyncio.sleep(chance.uniform(1, 8))
        await act(seat, "bid", cards=[BID])

    async def read_all() -> int:
        view, read = await phones[0].send(path), 0
        while (seat := view["reader"]) is not None:
            await asyncio.sleep(PAUSE + chance.uniform(0.05, 1))
            sheet = (await phones[seat].send(path))["sheet"]
            word = next(entry["word"] for entry in sheet if entry["state"] == "open")
            view = await act(seat, "read", word=word)
            read += 1
        return read

    async with asyncio.TaskGroup() as group:
        listeners = [group.create_task(listen(phone, path, bidding, views)) for phone in phones]
        await act(0, "start")
        await asyncio.gather(*map(write_and_bid, range(PLAYERS)))
        read = await read_all()
    assert [each.result() for each in listeners] == [read] * PLAYERS
    players = (await phones[0].send(path))["players"]
    assert [[entry["word"] for entry in player["sheet"]] for player in players] == sheets


async def play_all(ports: list[int], count: int, views: bool) -> list[BaseException]:
    tasks = [task for task in default_deck().tasks.values() if len(task.answers) >= 60]
    games = (play(ports, random.Random(n), tasks[n % len(tasks)], views) for n in range(count))
    return [each for each in await asyncio.gather(*games, return_exceptions=True) if each]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", help="a PostgreSQL URL; a new SQLite file by default")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--instances", type=int, default=1)
    parser.add_argument(
        "--views", action="store_true", help="fetch views and checks, as /play does"
    )
    options = parser.parse_args()
    with instances(options.instances, options.database) as (ports, pids):
        began, before = time.monotonic(), core_seconds(pids)
        failed = asyncio.run(asyncio.wait_for(play_all(ports, options.games, options.views), 300))
        served, _, stolen = (b - a for a, b in zip(before, core_seconds(pids), strict=True))
        share, memory = stolen / (time.monotonic() - began) / os.cpu_count(), megabytes(pids[0])
    median, p99 = (statistics.quantiles(times, n=100)[n] * 1000 for n in (49, 98))
    print(f"{len(times)} actions: median {median:.0f} ms, 99% under {p99:.0f} ms")
    print(f"the service took {served:.0f} s of core time, and a worker {memory} MB")
    print(f"the virtual machine's host withheld {share:.0%} of the cores' time")
    if failed:
        raise SystemExit(f"{len(failed)} games failed, the first by {failed[0]!r}")
    print("no action was refused or lost")


if __name__ == "__main__":
    main()
