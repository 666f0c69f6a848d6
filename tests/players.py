"""Two ways to play in a test: on the pure core, and over HTTP."""

import json
from random import Random

import pytest
from pydantic import TypeAdapter

from hasteworte.game import engine, lobby, seats
from hasteworte.game.move import Move, RefusedError
from hasteworte.game.replay import replay
from hasteworte.game.state import SPECTATOR, Actor
from hasteworte.game.views import view
from hasteworte.schemas.game import Action, Joining, NewGame
from hasteworte.server.hosting.judge import Referee
from hasteworte.validating.catalogue import default_catalogue

ACTION = TypeAdapter(Action)
HOST = "host"


class Clock:
    now = 1_000_000.0

    def __call__(self):
        return self.now


class Party:
    """A game on the pure core, with the real judge."""

    def __init__(self, names=("Anna", "Benno", "Leo"), ages=(), seed=0, **settings):
        defaults = {"announce_seconds": 0, "objection_seconds": 0}
        created = lobby.create(NewGame(**defaults | settings), 0, chance := Random(seed))
        self.game = replay([created])
        referee = Referee("G", default_catalogue(), created.settings, None)
        self.move = Move(self.game, 0, chance, referee, lambda: "NEXTGAME", [created])
        for seat, name in enumerate(names):
            self.join(name, age=ages[seat] if ages else None)

    def join(self, name, **fields):
        return seats.join(self.move, Joining(name=name, **fields))

    def act(self, seat, kind, /, **fields):
        engine.act(self.move, self.actor(seat), ACTION.validate_python({"type": kind, **fields}))

    def actor(self, who):
        """The host, a seat's player, or a person by name."""
        if who == HOST:
            return Actor("host")
        _, person = seats.find(self.move, *((None, who) if isinstance(who, str) else (who, None)))
        return self.game.actor(person.number)

    def view(self, who=None):
        return view("G", self.game, SPECTATOR if who is None else self.actor(who), self.move.now)

    def wait(self, seconds):
        self.move.now += seconds
        engine.advance(self.move)

    def run_out(self):
        self.wait(self.game.deadline - self.move.now)

    def begin(self):
        self.act(HOST, "start" if self.game.phase == "lobby" else "next_round")

    def write_and_bid(self, sheets, bids):
        """A sheet is a comma-separated string; a bid is one card or a list of them."""
        if self.game.phase in ("lobby", "round_over"):
            self.begin()
        if self.game.phase == "announcing":
            self.run_out()
        for seat, sheet in enumerate(sheets):
            self.act(seat, "write", words=sheet.split(","))
        self.run_out()
        for seat, cards in enumerate(bids):
            self.act(seat, "bid", cards=cards if isinstance(cards, list) else [cards])

    def read(self, seat, *words):
        for word in words:
            self.wait(max(self.game.open_until - self.move.now, 0))
            self.act(seat, "read", word=word)

    def vote(self, *ballots):
        for seat, accept in enumerate(ballots):
            self.act(seat, "vote", vote_id=self.game.last_vote_id, accept=accept)

    def finish_round(self):
        while self.game.deadline is not None:
            self.run_out()

    def states(self, seat):
        return [entry.state for entry in self.game.hands[seat].sheet]

    @property
    def positions(self):
        return [player.position for player in self.game.players]


class Remote:
    """A game over HTTP."""

    def __init__(self, http, names=("Anna", "Benno"), **settings):
        self.http = http
        defaults = {"announce_seconds": 0, "tasks": ["Typische Tiere in Afrika"]}
        created = http.post("/games", json=defaults | settings).json()
        self.id, self.path = created["id"], f"/games/{created['id']}"
        self.tokens = {HOST: created["token"]}
        for name in names:
            seat = http.post(f"{self.path}/players", json={"name": name}).json()
            self.tokens[seat["seat"]] = seat["token"]

    def headers(self, seat):
        return {} if seat is None else {"Authorization": f"Bearer {self.tokens[seat]}"}

    def send(self, seat, kind, /, http=None, key=None, **fields):
        headers = self.headers(seat) | ({"Idempotency-Key": key} if key else {})
        return (http or self.http).post(
            f"{self.path}/actions", json={"type": kind, **fields}, headers=headers
        )

    def act(self, seat, kind, /, **fields):
        response = self.send(seat, kind, **fields)
        assert response.status_code == 200, response.text
        return response.json()

    def view(self, seat=None):
        return self.http.get(self.path, headers=self.headers(seat)).json()


def refused(code, call, /, *arguments, **fields):
    with pytest.raises(RefusedError) as error:
        call(*arguments, **fields)
    assert error.value.code == code


def events_of(response):
    """Yields (id, data) of a stream of server-sent events."""
    fields = {}
    for line in response.iter_lines():
        name, _, value = line.partition(": ")
        fields[name] = value
        if not line and (data := fields.pop("data", None)):
            assert fields["event"] == json.loads(data)["type"]
            yield int(fields["id"]), json.loads(data)


def until(stream, kind):
    found = []
    for event in stream:
        found.append(event)
        if event[1]["type"] == kind:
            return found
    raise AssertionError(f"the stream ended before {kind}")
