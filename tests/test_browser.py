"""/play in a real Chromium, at the size of a phone and of a television."""

import asyncio
import re
from functools import partial
from importlib.resources import files

import pytest
from playwright.sync_api import expect

from browsers import EVIL, look, press
from evening import Evening, adopt, join, service_in_a_thread, shows, tokens_on, write
from hasteworte.game.refusals import REFUSALS
from players import HOST

pytest_plugins = ["browsers"]
AFRICA = "Typische Tiere in Afrika"


@pytest.fixture(scope="module")
def http():
    with service_in_a_thread() as http:
        yield http


@pytest.fixture(scope="module")
def address(http):
    return str(http.base_url).rstrip("/")


@pytest.fixture
def evening(http, phone):
    return lambda *names, **settings: Evening(http, phone, *names, **settings)


def alert(page):
    return page.locator("#notice")


def test_a_game_is_opened_joined_and_started(http, phone):
    anna = phone("/play")
    look(anna, "home")
    anna.get_by_text("Kurz").click()
    anna.get_by_text("Mehr einstellen").click()
    anna.get_by_label("Zeit zum Schreiben").select_option("180")
    anna.get_by_label("Eigene Aufgaben").fill(f"{AFRICA}\nOmas Schnurzelpurz")
    look(anna, "settings")
    press(anna, "Spiel eröffnen")
    game = adopt(http, phone, anna)
    expect(anna.locator(".chosen")).to_contain_text("13 Felder bis zum Ziel, 180 Sekunden")
    expect(anna.locator(".own-tasks .badge")).to_contain_text(["werden geprüft", "ihr entscheidet"])
    benno, evil = phone("/play"), phone(f"/play?game={game.id}")
    benno.get_by_label("Spielcode").fill(game.id.lower())
    press(benno, "Weiter")
    anna.get_by_label("Dein Name").fill("An")
    join(benno, "Benno")
    join(evil, EVIL)
    shows(anna, EVIL)
    assert anna.evaluate("() => document.querySelector('.qr').naturalWidth") > 0
    look(anna, "lobby")
    expect(benno.locator("body")).not_to_contain_text("Schnurzelpurz")
    press(anna, "Spiel starten")
    expect(anna.get_by_role("dialog")).to_contain_text("Du selbst hast noch nicht Platz genommen")
    look(anna, "start")
    press(anna, "Ja, los")
    shows(anna, "Das Spiel läuft schon")
    expect(anna.get_by_label("Dein Name")).to_have_value("An")
    join(anna, "Anna")
    shows(anna, "Du bist ab der nächsten Runde dabei")
    assert tokens_on(anna, game).keys() == {"host", "player"}
    press(anna, "Regeln")
    expect(anna.get_by_role("dialog")).to_contain_text("Du versprichst")
    look(anna, "rules")


def test_a_game_of_three_to_its_end_and_again_with_a_reload_in_each_phase(evening):
    game = evening(["Anna", "Benno", EVIL], announce_seconds=60, track=["plain"])
    anna, benno, evil = pages = [game.open(seat) for seat in range(3)]
    screen = game.television()

    def reloaded(page, text, name):
        shows(page, text)
        page.reload()
        shows(page, text)
        look(page, name)

    reloaded(benno, "Du bist dabei, Benno", "seated")
    game.act(HOST, "start")
    press(evil, "Verdoppeln")
    reloaded(evil, "zählt für dich doppelt", "announcing")
    game.run_out()
    write(anna, "Tiger", "Löwe")
    write(evil, "Zebra", "Pavian", "Gnus")
    write(benno, "Löwin", "Gnu", "Okapi")
    benno.get_by_label("Nächstes Wort").fill("Strauß")
    reloaded(benno, "3 Wörter", "writing")
    expect(benno.get_by_label("Nächstes Wort")).to_have_value("Strauß")
    game.await_sheet(evil, 2, ["Zebra", "Pavian", "Gnus"])
    game.run_out()
    reloaded(benno, "Du hast 4 Wörter", "bidding-empty")
    for card in (1, 3):
        press(evil, f"Tippkarte {card}")
    shows(evil, "Tipp abgeben: 1 + 3 = 4")
    shows(evil, "4 kannst du nicht schaffen: Du hast nur 3")
    look(evil, "bidding")
    for page, cards in ((anna, [1]), (benno, [2]), (evil, [1, 3, 2])):
        for card in cards:
            press(page, f"Tippkarte {card}")
        press(page, "Tipp abgeben")
    shows(benno, "Anna hat den niedrigsten Tipp (1)")
    press(anna, "Vorlesen: Tiger")
    press(benno, "Einspruch")
    reloaded(evil, "„Tiger“ liegt nahe", "voting")
    press(evil, "Nein")
    shows(anna, "„Tiger“ zählt nicht")
    shows(anna, "Pause für Einsprüche, oder bis alle")
    expect(anna.get_by_role("button", name="Vorlesen: Löwe")).to_be_disabled()

    def read(page, word):
        for seat in {0, 1, 2} - {game.view()["read"][-1]["seat"]}:
            press(pages[seat], "Einverstanden")
        press(page, f"Vorlesen: {word}")
        expect(screen.locator(".spoken")).to_have_text(word)

    read(anna, "Löwe")
    expect(benno.locator(".lost")).to_contain_text("Wortstamm")
    expect(benno.get_by_role("button", name="Anfechten")).to_have_count(0)
    shows(benno, "Noch 2 Wörter bis zu deinem Tipp")
    reloaded(benno, "„Tiger“ zählt nicht", "reading")
    expect(screen.locator("body")).not_to_contain_text(re.compile("Okapi|Löwin|Zebra"))
    for page, word in ((benno, "Gnu"), (benno, "Strauß"), (evil, "Zebra"), (evil, "Pavian")):
        read(page, word)
    game.end_pause()
    reloaded(anna, f"{EVIL} gewinnt!", "finished")
    expect(screen.locator(".ranking .name")).to_have_text([EVIL, "Benno", "Anna"])
    expect(anna.locator(".summary .moved")).to_have_text(["+1", "+2", "+4"])
    press(benno, "Noch einmal")
    for page, name in zip(pages, ("Anna", "Benno", EVIL), strict=True):
        shows(page, f"Du bist dabei, {name}")
    expect(screen.locator(".code")).to_have_text(game.view()["next_game"])


def test_writing_above_a_keyboard_with_doubles_and_a_handicap_marked(evening):
    game = evening(tasks=[AFRICA] * 2, track=["handicap"] * 2)
    game.play_up_to_the_reading(["Gnu", "Gnus"], [1, 2])
    anna = game.open(0)
    game.act(0, "read", word="Gnu")
    game.end_pause()
    shows(anna, "Runde 1 ist vorbei")
    anna.reload()
    expect(anna.locator(".summary tbody tr")).to_contain_text(["Tipp geschafft", "Tipp verfehlt"])
    look(anna, "round-over")
    # The next card that is drawn is the first: no "e".
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(game.http.hosting.moves.chance, "choice", lambda cards: cards[0])
        press(anna, "Nächste Runde")
        shows(anna, "Dein Handicap")
    anna.set_viewport_size({"width": 375, "height": 360})
    write(anna, "Okapy", "Hund", "Wildhund", "Zebra", "hund")
    shows(anna, "„hund“ hast du schon")
    expect(anna.locator("li:has(.flaw) .word")).to_have_text(["Zebra", "Wildhund"])
    look(anna, "keyboard")
    press(anna, "Okapy ändern")
    expect(anna.get_by_label("Nächstes Wort")).to_have_value("Okapy")
    write(anna, "Okapi")
    game.await_sheet(anna, 0, ["Hund", "Wildhund", "Zebra", "Okapi"])
    anna.evaluate("scrollTo(0, 200)")
    for part in (".task h1", ".timer", "#word"):
        expect(anna.locator(part)).to_be_in_viewport(ratio=1)
    game.run_out()
    shows(anna, "Du hast 2 Wörter, die zählen")
    for seat in (0, 1):
        game.act(seat, "bid", cards=[1])
    anna.reload()
    shows(anna, "Übrig hast du 2")


def test_a_disputable_strike_is_appealed_and_the_moderator_breaks_a_tie(evening):
    game = evening(tasks=["Beim Bäcker bekommt man"], moderator=True)
    game.act(HOST, "start")
    game.act(0, "write", words=["Brot"])
    game.act(1, "write", words=["Brötchen", "Torte"])
    game.run_out()
    for seat in (0, 1):
        game.act(seat, "bid", cards=[1])
    benno, host = game.open(1), game.open(HOST)
    game.act(0, "read", word="Brot")
    expect(benno.get_by_role("button", name="Anfechten")).to_be_visible()
    look(benno, "appeal")
    press(benno, "Anfechten (Brötchen)")
    expect(benno.locator(".grounds")).to_contain_text("Brötchen")
    shows(benno, "Wir warten auf: Anna")
    game.act(0, "vote", vote_id=1, accept=False)
    shows(benno, "„Brötchen“ ist gestrichen. Es gab Gleichstand")
    press(benno, "Einspruch: „Brot“ passt nicht")
    shows(benno, "Wir warten auf: Anna")
    game.act(0, "vote", vote_id=2, accept=True)
    press(host, "Nein")
    shows(benno, "die Moderation hat entschieden")


@pytest.mark.parametrize("late_sheets", [True, False])
def test_words_typed_without_a_connection_arrive_late(evening, late_sheets):
    game = evening(late_sheets=late_sheets)
    game.act(HOST, "start")
    anna = game.open(0)
    write(anna, "Gnu")
    game.await_sheet(anna, 0, ["Gnu"])
    anna.context.set_offline(True)
    write(anna, "Okapi")
    anna.get_by_label("Nächstes Wort").fill("Zebra")
    shows(anna, "Wir verbinden neu")
    anna.evaluate("() => { const now = Date.now; Date.now = () => now() + 600_000; }")
    shows(anna, "auf diesem Handy gespeichert")
    look(anna, "offline")
    game.run_out()
    game.http.skip(10)
    anna.context.set_offline(False)
    if not late_sheets:
        shows(anna, "Nicht mehr rechtzeitig angekommen: Okapi, Zebra")
        shows(anna, "Du hast 1 Wort")
        return
    game.await_sheet(anna, 0, ["Gnu", "Okapi", "Zebra"])
    for seat in (0, 1):
        game.act(seat, "bid", cards=[1])
    press(anna, "Vorlesen: Okapi")
    shows(game.open(1), "kam erst nach dem Stopp an")


def test_a_connection_that_drops_in_each_phase_catches_up(evening):
    game = evening(announce_seconds=60, max_rounds=2, tasks=[AFRICA] * 2)
    benno = game.open(1)

    def to_the_bids():
        game.act(0, "write", words=["Gnu"])
        game.run_out()

    def to_the_end():
        while game.view()["phase"] != "finished":
            game.run_out() if game.view()["seconds_left"] else game.act(0, "next_round")

    for step, text in [
        (lambda: game.act(HOST, "start"), "Gleich geht’s los"),
        (game.run_out, "Schreib so viele"),
        (to_the_bids, "Wie viele kannst du"),
        (lambda: [game.run_out(), game.act(0, "read", word="Gnu")], "Anna hat vorgelesen"),
        (lambda: game.act(1, "object", read_id=1), "Passt „Gnu“"),
        (lambda: [game.run_out(), game.run_out()], "Runde 1 ist vorbei"),
        (to_the_end, "Anna gewinnt"),
    ]:
        benno.context.set_offline(True)
        shows(benno, "Wir verbinden neu")
        step()
        benno.context.set_offline(False)
        shows(benno, text)
        expect(benno.locator(".offline")).to_have_count(0)


def test_a_stream_that_dies_in_silence_is_noticed_within_ten_seconds(evening, monkeypatch):
    game = evening()

    async def silent(game_id, first):
        await asyncio.Event().wait()
        yield

    monkeypatch.setattr(game.http.hosting.live, "stream", silent)
    anna = game.phone("/play")
    anna.clock.install()
    with anna.expect_response("**/events*"):
        anna.goto(anna.url.removesuffix("/play") + game.link(0))
    anna.clock.pause_at((anna.evaluate("Date.now()") + 1000) / 1000)
    game.act(HOST, "start")
    anna.route(f"**/games/{game.id}", lambda call: call.abort())
    anna.clock.run_for(9000)
    shows(anna, "Wir verbinden neu")
    monkeypatch.undo()
    anna.unroute_all()
    anna.clock.resume()
    shows(anna, "Schreib so viele")


def test_eight_tabs_and_a_second_phone_write_one_sheet(evening):
    game = evening()
    first = game.open(0)
    tabs = [first, *(game.open(0, beside=first) for _ in range(7))]
    press(first, "Menü")
    press(first, "Auf einem anderen Handy")
    assert first.get_by_role("dialog").locator(".qr").evaluate("q => q.decode().then(() => true)")
    look(first, "other-phone")
    other = game.phone(first.get_by_role("dialog").get_by_label("Link").input_value())
    game.act(HOST, "start")
    words = ["Gnu", "Okapi", "Zebra", "Löwe"]
    for count, page in enumerate([first, tabs[-1], other, tabs[3]], 1):
        write(page, words[count - 1])
        game.await_sheet(page, 0, words[:count])
    game.run_out()
    for page in (*tabs, other):
        shows(page, "Du hast 4 Wörter")


def test_a_tab_that_is_behind_wipes_nothing_that_another_has_typed(evening):
    game, held = evening(), []
    game.act(HOST, "start")
    behind = game.open(0)
    ahead = game.open(0, beside=behind)
    behind.route("**/actions", lambda call: held.append(call))
    ahead.route("**/actions", lambda call: call.abort())
    with behind.expect_request("**/actions"):
        write(behind, "Gnu")
    # Tabs learn of each other's writes a moment late; this one never does.
    behind.evaluate("""() => {
        const seen = { ...localStorage }, { setItem } = Storage.prototype;
        Storage.prototype.getItem = (name) => seen[name] ?? null;
        Storage.prototype.setItem = (name, text) => {
            seen[name] = text;
            setItem.call(localStorage, name, text);
        };
    }""")
    shows(ahead, "Gnu")
    write(ahead, "Okapi")
    ahead.get_by_label("Nächstes Wort").fill("Zeb")
    with behind.expect_response("**/actions"):
        held[0].continue_()
    game.await_sheet(behind, 0, ["Gnu"])
    ahead.unroute_all()
    game.await_sheet(ahead, 0, ["Gnu", "Okapi"])
    expect(ahead.get_by_label("Nächstes Wort")).to_have_value("Zeb")


def test_a_borrowed_phone_asks_and_keeps_its_owners_seat(evening):
    game = evening()
    anna = game.open(0, HOST)
    guest = game.phone(game.link(1), beside=anna)
    expect(guest.get_by_role("dialog")).to_contain_text("Auf diesem Handy spielt Anna")
    look(guest, "borrowed")
    press(guest, "Hier als Benno spielen")
    for page, name in ((guest, "Benno"), (anna, "Anna")):
        page.reload()
        shows(page, f"Du bist dabei, {name}")
    press(guest, "Menü")
    expect(guest.get_by_text("Jemand ist weg")).to_have_count(0)
    press(guest, "zurückgeben")
    shows(guest, "Du bist dabei, Anna")


def test_a_double_tap_counts_once(evening):
    game = evening(announce_seconds=60, tasks=["Obst", AFRICA], objection_seconds=0)
    game.act(HOST, "start")
    anna = game.open(0)

    def tap_twice(name):
        """With the page's time stopped, so that a busy machine cannot pull the taps apart."""
        control = anna.get_by_role("button", name=name)
        control.hover()
        box, before = control.bounding_box(), anna.locator("#game").inner_text()
        anna.clock.pause_at((anna.evaluate("Date.now()") + 2000) / 1000)
        for _ in range(2):
            anna.mouse.click(box["x"] + 9, box["y"] + 9)
            expect(anna.locator("body")).not_to_have_class(re.compile("busy"))
        anna.clock.resume()
        assert anna.locator("#game").inner_text() != before

    anna.clock.install()
    tap_twice("Aufgabe ablehnen")
    game.run_out()
    write(anna, "Gnu", "Zebra", "Okapi", "Pavian")
    tap_twice("Pavian löschen")
    game.await_sheet(anna, 0, ["Gnu", "Zebra", "Okapi"])
    game.act(1, "write", words=["Löwe"])
    game.run_out()
    for seat in (0, 1):
        game.act(seat, "bid", cards=[3])
    tap_twice("Vorlesen: Gnu")
    assert [word["word"] for word in game.view()["read"]] == ["Gnu"]
    expect(alert(anna)).to_be_hidden()


def test_people_leave_are_removed_and_come_back(evening):
    game = evening(["Anna", "Benno", "Leo"])
    game.play_up_to_the_reading(["Gnu", "Zebra", "Okapi"], [2, 2])
    anna, benno = game.open(0), game.open(1)
    game.run_out()
    shows(anna, "Leo hat nicht rechtzeitig reagiert")
    look(anna, "absent")
    press(anna, "Ohne Leo weiterspielen")
    press(anna, "Leo entfernen")
    shows(benno, "Anna liest vor")
    press(benno, "Menü")
    look(benno, "menu")
    press(benno, "Spiel verlassen")
    press(benno, "Spiel verlassen")
    shows(anna, "Benno ist gegangen")
    press(anna, "Vorlesen: Gnu")
    shows(anna, "Noch Einsprüche")
    game.end_pause()
    shows(anna, "sobald ihr wieder zu zweit seid")
    press(benno, "Wieder mitspielen")
    press(anna, "Nächste Runde")
    shows(benno, "Schreib so viele")


def test_a_team_changes_its_writer_and_a_new_link_is_told_to_all(evening):
    game = evening(["Rot", "Blau"], teams=True)
    host, ole, screen = game.open(1, HOST), game.open(), game.television()
    ole.get_by_label("Dein Team").fill("Rot")
    join(ole, "Ole")
    shows(ole, "Du bist dabei")
    game.act(HOST, "start")
    game.act(0, "write", words=["Gnu"])
    shows(ole, "Gnu")
    look(ole, "member")
    press(ole, "Ich schreibe ab jetzt")
    write(ole, "Okapi")
    game.await_sheet(ole, 0, ["Gnu", "Okapi"])
    press(host, "Menü")
    host.get_by_text("Jemand ist weg").click()
    look(host, "manage")
    press(host, "Neuer Link: Ole")
    press(host, "Link erzeugen")
    new = game.phone(host.get_by_role("dialog").get_by_label("Link", exact=True).input_value())
    for page in (ole, new, screen):
        shows(page, "Der Gastgeber hat einen neuen Link für Ole erzeugt")
    shows(new, "Okapi")
    expect(ole.locator("#game")).not_to_contain_text("Okapi")


def test_mistakes_are_named_in_the_pages_language(evening, phone):
    game, page = evening([f"P{n}" for n in range(7)], lang="en"), phone("/play")
    for code, message in (("12", "hat acht Buchstaben"), ("BABABABA", "Stimmt der Code")):
        page.get_by_label("Spielcode").fill(code)
        press(page, "Weiter")
        expect(alert(page)).to_contain_text(message)
    page = game.open()
    press(page, "Deutsch")
    for name, message in ((" ", "gib deinen Namen ein"), ("p0", "So heißt hier schon jemand")):
        join(page, name)
        expect(alert(page)).to_contain_text(message)
    look(page, "mistake")
    join(page, "Acht")
    shows(page, "Du bist dabei")
    shows(game.open(), "The table is full")
    game.act(HOST, "start")
    game.tokens[7] = tokens_on(page, game)["player"]
    game.act(7, "write", words=[f"Nummer {n}" for n in range(100)])
    page.reload()
    write(page, "Gnu")
    expect(alert(page)).to_contain_text("Dein Zettel ist voll")


def test_the_page_has_its_own_words_for_every_refusal():
    texts = (files("hasteworte.server") / "web/play/refusals.js").read_text(encoding="utf-8")
    assert [code for code in REFUSALS if f'"error.{code}"' not in texts] == []


# What is too small, or cut off by the screen or its card. Only the oldest read words may drop out.
FAULTS = """() => {
  const texts = document.createTreeWalker(document.querySelector("#game"), NodeFilter.SHOW_TEXT);
  const faults = document.documentElement.scrollHeight > innerHeight ? ["scrolls"] : [];
  while (texts.nextNode()) {
    const node = texts.currentNode.parentElement;
    const [box, card] = [node, node.closest(".card, #game")].map((n) => n.getBoundingClientRect());
    const cut = box.bottom > Math.min(card.bottom, innerHeight) || box.right > card.right;
    const small = parseFloat(getComputedStyle(node).fontSize) < 32;
    if (small || (cut && !node.closest(".chips"))) faults.push(node.textContent);
  }
  return faults;
}"""


def test_the_shared_screen_fits_a_television_with_eight_teams(evening, http, monkeypatch):
    longest = partial(max, key=lambda card: len(card.text))
    monkeypatch.setattr(http.hosting.moves.chance, "choice", longest)
    names = [f"{n} Die unglaublich flinken Wortakrobaten" for n in range(8)]
    tasks = ["Dinge, die man morgens in der Straßenbahn lieber nicht dabeihat"] * 2
    game = evening(
        names, teams=True, announce_seconds=60, tasks=tasks, track=["handicap"] * 4, max_rounds=2
    )
    screen, reissue = game.television(), f"{game.path}/players/3/token"

    def fits(text, name):
        shows(screen, text)
        assert screen.evaluate(FAULTS) == [], name
        look(screen, f"screen-{name}")

    fits(names[-1], "lobby")
    for number in (1, 2):
        game.act(HOST, "start" if number == 1 else "next_round")
        game.act(number, "double")
        fits("Gleich geht’s los", "announcing")
        game.run_out()
        fits("Jetzt wird geschrieben", "writing")
        words = ["Kettensäge", "Stinkkäse", "Pony", "Klavier", "Tuba", "Leiter", "Ofen", "Kuh"]
        for seat, word in enumerate(words):
            game.act(seat, "write", words=[word])
        game.run_out()
        fits("Wir warten auf", "bidding")
        for seat in range(8):
            game.act(seat, "bid", cards=[1])
        while (seat := game.view()["reader"]) is not None:
            game.end_pause()
            read_id = game.act(seat, "read", word=words[seat])["read"][-1]["read_id"]
        game.tokens[3] = http.post(reissue, headers=game.headers(HOST)).json()["token"]
        game.act(2, "object", read_id=read_id)
        fits("zur Aufgabe?", "voting")
        game.run_out()
        fits("Es gab Gleichstand", "reading")
        game.end_pause()
        fits(*[("Runde 1 ist vorbei", "round-over"), ("gewinnt", "finished")][number - 1])


def test_the_api_docs_work_offline(phone):
    expect(phone("/docs").get_by_text("/strike/round").first).to_be_visible()
