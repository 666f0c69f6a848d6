"""The most actions a second that one instance and two can store, and whose time that takes."""

import argparse
import asyncio
import time

from phones import Phone, core_seconds, gather_party, instances

GAMES, PLAYERS, SECONDS = 100, 2, 10


async def write(phone: Phone, path: str, until: float) -> int:
    revision = 0
    while time.monotonic() < until:
        revision += 1
        action = {"type": "write", "words": ["Apfel", "Birne", "Kiwi"], "revision": revision}
        assert (await phone.send(f"{path}/actions", action))["revision"] == revision
    return revision


async def flood(ports: list[int], pids: list[int]) -> str:
    parties = [await gather_party(ports, PLAYERS, seconds=600) for _ in range(GAMES)]
    for path, phones in parties:
        await phones[0].send(f"{path}/actions", {"type": "start"})
    began, before = time.monotonic(), core_seconds(pids)
    writers = (write(each, path, began + SECONDS) for path, phones in parties for each in phones)
    actions = sum(await asyncio.gather(*writers))
    rate, after = actions / (time.monotonic() - began), core_seconds(pids)
    own, rest = ((after[n] - before[n]) / actions * 1000 for n in (0, 1))
    return f"{rate:.0f} actions a second, each {own:.2f} ms in the service and {rest:.2f} beside it"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", help="a PostgreSQL URL; a new SQLite file by default")
    database = parser.parse_args().database
    with instances(2, database) as (ports, pids):
        for count in (1, 2) * 3:
            print(f"{count} at work:", asyncio.run(flood(ports[:count], pids)))


if __name__ == "__main__":
    main()
