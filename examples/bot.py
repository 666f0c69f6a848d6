"""A bot that joins a game and plays it to the end: python examples/bot.py URL CODE NAME"""

import json
import random
import sys
import time
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import Request, urlopen


def call(url: str, body: Any = None, token: str = "") -> Any:
    data = None if body is None else json.dumps(body).encode()
    with urlopen(Request(url, data, {"Authorization": f"Bearer {token}"})) as response:
        return json.load(response)


def choose(service: str, view: dict[str, Any]) -> dict[str, Any] | None:
    """The next action, if it is the bot's turn to do anything."""
    phase, seat = view["phase"], view["seat"]
    unread = [entry["word"] for entry in view["sheet"] or () if entry["state"] == "open"]
    if phase == "writing" and not unread:
        known = call(f"{service}/answers?{urlencode({'task': view['task']})}")["answers"]
        words = random.sample(known, min(len(known), 8))
        return {"type": "write", "words": words} if words else None
    if phase == "bidding" and view["players"][seat]["bid"] is None:
        return {"type": "bid", "cards": [max(len(unread) // 2, 1)]}
    if phase == "reading" and view["reader"] == seat and unread:
        time.sleep(view["objection_seconds_left"])
        return {"type": "read", "word": unread[0]}
    if phase == "voting" and seat not in view["vote"]["voted"]:
        return {"type": "vote", "vote_id": view["vote"]["vote_id"], "accept": True}
    return None


def play(service: str, code: str, name: str) -> str:
    """Returns the winner's name. The people at the table start the game and its rounds."""
    game = f"{service}/games/{code}"
    token = call(f"{game}/players", {"name": name})["token"]
    while True:  # a proxy may end a stream
        with urlopen(f"{game}/events") as events:
            for _ in (line for line in events if line.startswith(b"data:")):
                view = call(game, token=token)
                if view["phase"] == "finished":
                    return view["players"][view["winner"]]["name"]
                if action := choose(service, view):
                    try:
                        call(f"{game}/actions", action | {"round": view["round"]}, token)
                    except HTTPError as error:
                        if error.code != 409:  # the game has moved on, and an event will say how
                            raise


if __name__ == "__main__":
    print(play(sys.argv[1].rstrip("/"), *sys.argv[2:4]), "wins")
