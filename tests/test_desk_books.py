"""The referee's desk in Chromium, on a phone: votes, links and books."""

import json
import re
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from browsers import look
from referee import with_a_ruling

pytest_plugins = ["browsers", "referee"]


def test_a_count_outlasts_typing_and_a_reload(desk):
    me = desk()
    me.press("Brötchen nach Brot?")
    me.count(1, 2)
    look(me.page, "desk-hands")
    me.type("#word", "Brote")
    me.sees("Zählt nicht")
    me.view("Buch")
    me.page.reload()
    me.type("#word", "Brötchen")
    me.press("Nein festhalten (1:2)")
    me.sees("Zählt nicht")
    expect(me.find("#reasons")).to_contain_text("Was im Buch steht")


def test_a_word_that_nothing_strikes_can_be_voted_out(desk):
    me = desk(before=["Geld", "Gold"], word="Zaster")
    me.sees("Zählt")
    me.press("Abstimmen")
    me.page.get_by_label("Um welches").select_option("Geld")
    me.vote(0, 3)
    expect(me.find("#reasons")).to_contain_text("Was im Buch steht")
    me.sees("Zählt nicht", "gestrichen durch „Geld“")


def test_a_link_shows_both_the_same_and_has_a_way_back(desk):
    owner, other = with_a_ruling(desk()), desk()
    other.press("Brötchen nach Brot?")
    other.sees("Zählt wohl nicht")
    without_book = other.link()
    other.vote(0, 2)
    expect(other.find("#reasons")).to_contain_text("Was im Buch steht")

    other.page.goto(owner.link())
    other.sees("Zählt")
    expect(other.find("#visit")).to_contain_text("von jemand anderem")
    look(other.page, "desk-visit")
    other.page.reload()
    other.sees("Zählt")
    other.press("Zu meiner Runde")
    other.sees("Zählt nicht")
    expect(other.find("#visit")).to_be_hidden()

    owner.page.goto(without_book)
    owner.sees("Zählt wohl nicht")
    expect(owner.find("#visit")).to_contain_text("ohne Buch")
    owner.page.go_back()
    owner.sees("Zählt")
    desk(owner.page.url).sees("Zählt", "laut Schiedsspruch")


def test_a_link_of_the_first_release_opens_the_same_check(desk):
    words = "Doktorhut, Obama, B.; Dokotr, Ärzte, Zebra"
    me = desk(
        read="Doktor", before="Arzt", words=words, handicap="ohne b", reach="word", typos="no"
    )
    expect(me.words("#checked")).to_have_text(
        ["Doktorhut", "Obama, B.", "Dokotr", "Ärzte", "Zebra"]
    )
    expect(me.find("#checked s")).to_have_text(["Obama, B.", "Ärzte", "Zebra"])
    gone = desk(read="Hund", words="Hunde", book="gibtsnicht")
    gone.sees("Zählt nicht")
    expect(gone.find("#visit")).to_contain_text("gibt es nicht mehr")


def test_what_the_first_release_kept_in_the_browser_is_still_there(desk, address):
    me = desk("/health")
    book = me.page.request.post(f"{address}/books", data={"name": "Freitag"}).json()
    kept = {"book": book["id"], "secrets": {book["id"]: book["token"]}, "desk": "before=Hund"}
    for name, value in (kept | {"sheets": [{"name": "Ida", "words": ["Hunde"]}]}).items():
        me.page.evaluate(
            "e => localStorage.setItem(...e)", [f"hasteworte.{name}", json.dumps(value)]
        )
    me.page.goto(address)
    me.view("Zettel")
    expect(me.sheet("Ida").locator("s")).to_have_text("Hunde")
    me.view("Buch")
    expect(me.find("#book-title")).to_contain_text("FreitagDein Buch")


def test_a_book_moves_to_another_device(desk):
    old, new, addresses = with_a_ruling(desk()), desk(), []
    for referee in (old, new):
        referee.page.on("request", lambda call: addresses.append(call.url.partition("#")[0]))
        referee.view("Buch")
    new.unfold("Buch anlegen")
    new.enter("#new-book input", "Urlaub")
    expect(new.find("#book-title h2")).to_have_text("Urlaub")
    old.press("anderes Gerät")
    expect(old.page.get_by_alt_text("QR-Code")).not_to_have_js_property("naturalWidth", 0)
    look(old.page, "desk-book")
    link = old.page.get_by_label("Link mit Schlüssel").input_value()
    [secret] = parse_qs(urlsplit(link).fragment)["secret"]

    new.page.goto(link + "x")
    expect(new.find("#book-note")).to_contain_text("Der Schlüssel passt nicht")
    new.page.goto(link)
    expect(new.find("#toast")).to_contain_text("ist jetzt auch hier dein Buch")
    new.press("Entfernen: Brötchen")
    expect(new.find("#book-title")).to_contain_text("noch leer")
    assert not any(secret in each for each in [*addresses, new.page.url])
    new.press("Verwenden: Urlaub")
    expect(new.find("#book-title h2")).to_have_text("Urlaub")


def test_an_import_says_what_it_added_and_a_removal_is_undone(desk):
    me = with_a_ruling(desk())
    me.view("Buch")
    me.unfold("Als Datei")
    file = b"kind;read;word;verdict\nstrike;Geld;Zaster;strike\nstrike;Hund;Seehund;keep\n"
    me.upload("#book-file", "buch.csv", file)
    expect(me.find("#import-note")).to_contain_text("2 Schiedssprüche (Zaster, Seehund)")
    me.upload("#book-file", "buch.csv", file)
    expect(me.find("#import-note")).to_contain_text("Nichts Neues")
    me.upload("#book-file", "buch.csv", file + b"strike;Reis;Preis;vielleicht")
    expect(me.find("#import-note")).to_contain_text(re.compile("nichts eingetragen.*Zeile 4"))
    me.press("Entfernen: Brötchen")
    me.view("Runde")
    me.sees("Zählt wohl nicht")
    me.page.reload()
    me.view("Buch")
    me.press("Zurückholen: Brötchen")
    expect(me.find(".rulings li")).to_have_count(3)
    me.view("Runde")
    me.sees("Zählt")


def test_a_vote_that_could_not_be_sent_outlasts_a_reload(desk):
    me = desk()
    me.page.route("**/books", lambda route: route.abort())
    me.press("Brötchen nach Brot?")
    me.vote(2, 1)
    me.page.reload()
    expect(me.find("#reasons")).to_contain_text("sobald es erreichbar ist")
    expect(me.find("#reasons")).not_to_contain_text("Link")
    me.page.unroute("**/books")
    expect(me.find("#reasons")).to_contain_text("Was im Buch steht")


def test_a_vote_that_the_book_refuses_keeps_its_count(desk, address):
    me = with_a_ruling(desk())
    me.type("#word", "Brote")
    me.sees("Zählt nicht")
    me.press("Abstimmen")
    me.count(2, 0)
    secrets = me.page.evaluate("() => JSON.parse(localStorage['hasteworte.secrets'])")
    [(book, secret)] = secrets.items()
    me.page.request.delete(f"{address}/books/{book}", headers={"Authorization": f"Bearer {secret}"})
    me.press("festhalten")
    expect(me.find("#toast")).to_contain_text("nicht gespeichert")
    expect(me.find("#visit")).to_contain_text("gibt es nicht mehr")
    me.press("festhalten (2:0)")
    expect(me.find("#reasons")).to_contain_text("Was im Buch steht")
