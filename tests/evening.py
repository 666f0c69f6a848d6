"""Games in the browser, on a service whose clock a test can put forward."""

import json
import time
from contextlib import contextmanager
from threading import Thread

import httpx2
import uvicorn
from playwright.sync_api import expect

from browsers import press
from hasteworte.server.api.app import create_app
from hasteworte.server.settings import Settings
from players import Remote
from servers import free_port

# So long that no clock runs out by itself on a busy machine.
PATIENT = {"seconds": 600, "wait_seconds": 3600, "objection_seconds": 60, "announce_seconds": 0}


@contextmanager
def service_in_a_thread():
    """Yields a client, with the service's `hosting` and `skip(seconds)`."""
    app, port, skipped = create_app(Settings(access_log=False)), free_port(), []
    hosting = app.state.service.hosting
    hosting.moves.clock = lambda: time.time() + sum(skipped)
    server = uvicorn.Server(uvicorn.Config(app, port=port, log_config=None, ws="none"))
    thread = Thread(target=server.run)
    thread.start()
    try:
        while not server.started:
            assert thread.is_alive(), "the service did not start"
            time.sleep(0.1)
        with httpx2.Client(
            base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False
        ) as http:
            http.hosting, http.skip = hosting, skipped.append
            yield http
    finally:
        server.should_exit = True
        thread.join()


class Evening(Remote):
    """A game that is played over HTTP, and on the phones that a test asks for."""

    def __init__(self, http, phone, names=("Anna", "Benno"), **settings):
        super().__init__(http, names, **PATIENT | settings)
        self.phone = phone

    def link(self, *who):
        return f"/play?game={self.id}#" + "&".join(f"token={self.tokens[each]}" for each in who)

    def open(self, *who, **options):
        page = self.phone(self.link(*who), **options)
        expect(page.locator(".stage").first).to_be_visible()
        return page

    def television(self):
        return self.phone(f"/play?game={self.id}&screen", viewport={"width": 1920, "height": 1080})

    def run_out(self):
        self.http.skip(self.view()["seconds_left"])
        self.view()

    def end_pause(self):
        self.http.skip(self.view()["objection_seconds_left"])
        self.view()

    def play_up_to_the_reading(self, sheets, bids):
        self.act(0, "next_round" if self.view()["round"] else "start")
        for seat, sheet in enumerate(sheets):
            self.act(seat, "write", words=sheet.split(","))
        self.run_out()
        for seat, bid in enumerate(bids):
            self.act(seat, "bid", cards=[bid])

    def sheet(self, seat):
        return [entry["word"] for entry in self.view(seat)["sheet"]]

    def await_sheet(self, page, seat, words):
        for _ in range(300):
            if self.sheet(seat) == words:
                return
            page.wait_for_timeout(100)
        assert self.sheet(seat) == words


def adopt(http, phone, host):
    """The game that this page has opened."""
    game = Evening(http, phone)
    game.id = host.locator(".code").inner_text()
    game.path = f"/games/{game.id}"
    return game


def tokens_on(page, game):
    return json.loads(page.evaluate(f"localStorage['hasteworte.game.{game.id}']"))


def write(page, *words):
    for word in words:
        page.get_by_label("Nächstes Wort").fill(word)
        page.keyboard.press("Enter")


def join(page, name):
    page.get_by_label("Dein Name").fill(name)
    press(page, "Platz nehmen")


def shows(page, text):
    expect(page.locator("#game")).to_contain_text(text)
