"""The pages in a real Chromium. With SCREENSHOTS=folder, each screen is saved in four variants."""

import os
import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from servers import missing, serving

EVIL = "<img src=x onerror=alert(1)>"
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser") or missing("Chromium")
    with serving() as (http, _), sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        browser.address = str(http.base_url).rstrip("/")
        yield browser
        browser.close()


@pytest.fixture
def phone(browser):
    """Opens pages, each on a phone of its own; none may err, break the policy or call out."""
    faults, contexts = [], []

    def open_page(path):
        contexts.append(browser.new_context(viewport={"width": 390, "height": 844}))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("dialog", lambda dialog: faults.append(f"a script ran: {dialog.message}"))
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        own = (browser.address, "data:")
        page.on("request", lambda call: call.url.startswith(own) or faults.append(call.url))
        page.goto(path if path.startswith("http") else browser.address + path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


def look(page, name):
    assert page.evaluate("() => document.documentElement.scrollWidth <= innerWidth"), name
    for width in (1280, 390) if os.environ.get("SCREENSHOTS") else ():
        page.set_viewport_size({"width": width, "height": 844 if width == 390 else 760})
        for scheme in ("dark", "light"):
            page.emulate_media(color_scheme=scheme)
            page.screenshot(
                path=f"{os.environ['SCREENSHOTS']}/{name}-{width}-{scheme}.png", full_page=True
            )


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def headline(page):
    return page.locator(".verdict h2")


def test_a_dispute_is_settled_and_shared(phone):
    page = phone("/")
    expect(page.get_by_text("Muss das gestrichen werden?")).to_be_visible()
    look(page, "desk-empty")
    page.locator("#read").fill("Doktor")
    page.locator("#words").fill(f"Urwalddoktor, Arzt, {EVIL}")
    expect(headline(page)).to_have_text(["Gestrichen", "Bleibt", "Bleibt"])
    expect(page.locator(".verdict").first.locator("mark")).to_have_text(["Doktor", "doktor"])
    page.locator("#words").fill("Urwalddoktor, Arzt")
    page.locator("#task").fill("Berufe")
    expect(page.locator(".verdict").last).to_contain_text("gültig")
    look(page, "desk")
    page.get_by_text("Hausregeln").click()
    page.get_by_label("nur dasselbe Wort").check()
    page.locator("#handicap").fill("ohne z")
    expect(headline(page)).to_have_text(["Bleibt", "ungültig"])
    look(page, "desk-rules")
    friend = phone(page.url)
    press(friend, "English")
    expect(headline(friend)).to_have_text(["Stands", "invalid"])


def test_a_round_on_paper(phone):
    page = phone("/")
    for word in ("Löwe", "Hund"):
        page.locator("#read").fill(word)
        press(page, "Merken")
    page.locator("#words").fill("Wildhund")
    expect(headline(page)).to_have_text("Gestrichen")
    page.get_by_text("Ganze Zettel prüfen").click()
    content = "Anna;Jürgen\r\nLöwin;Zebra\r\nGnu;Seehund\r\n".encode("cp1252")
    page.locator("#sheets-file").set_input_files(
        {"name": "z.csv", "mimeType": "text/csv", "buffer": content}
    )
    expect(page.locator("#sheets s")).to_have_text(["Löwin", "Seehund"])
    look(page, "desk-round")
    page.reload()
    press(page, "Rückgängig")
    expect(headline(page)).to_have_text("Bleibt")
    expect(page.locator("#sheets s")).to_have_text(["Löwin"])


def test_a_show_of_hands_becomes_a_ruling_that_lasts(phone):
    page = phone("/")
    page.get_by_text("Schiedssprüche", exact=True).click()
    page.get_by_label("Name des Buchs").fill(EVIL)
    press(page, "Buch anlegen")
    expect(page.locator("#book-summary")).to_contain_text(EVIL)
    press(page, "Brot → Brötchen")
    press(page, "Nein: eine Stimme mehr")
    expect(page.locator(".outcome")).to_have_text("Gestrichen")
    press(page, "Ja: eine Stimme mehr")
    expect(page.locator(".outcome")).to_have_text("Bleibt")
    look(page, "desk-hands")
    press(page, "Ins Buch eintragen")
    expect(headline(page)).to_have_text("Bleibt")
    look(page, "desk-book")
    friend = phone(page.url)
    expect(friend.locator(".reason")).to_contain_text("Schiedsspruch")
    expect(friend.get_by_role("button", name="Schiedsspruch:")).to_have_count(0)
    press(page, "Rückgängig")
    expect(headline(page)).to_have_text("Gestrichen")


def test_a_game_of_three_to_its_end(phone):
    slow = 25
    anna = phone("/play")
    look(anna, "play-home")
    anna.get_by_text("Varianten und Hausregeln").click()
    settings = {
        "seconds": slow,
        "announce_seconds": 6,
        "objection_seconds": 1,
        "plain": 1,
        "handicap": 0,
    }
    for name, value in (settings | {"tasks": "Typische Tiere in Afrika"}).items():
        anna.locator(f"[name={name}]").fill(str(value))
    look(anna, "play-settings")
    press(anna, "Spiel eröffnen")
    code = anna.locator(".code").inner_text()
    benno, evil, screen = (
        phone("/play"),
        phone(f"/play?game={code}"),
        phone(f"/play?game={code}&screen"),
    )
    benno.get_by_label("Spielcode").fill(code.lower())
    press(benno, "Weiter")
    look(anna, "play-join")
    for page, name in ((anna, "Anna"), (benno, "Benno"), (evil, EVIL)):
        page.get_by_label("Dein Name").fill(name)
        press(page, "Platz nehmen")
        expect(screen.locator(".players")).to_contain_text(name)
    assert anna.evaluate("() => document.querySelector('.qr').naturalWidth") > 0
    look(anna, "play-lobby")
    press(anna, "Spiel starten")
    press(evil, "Doppelrunde")
    look(evil, "play-announcing")

    sheets = ((anna, "Tiger,Löwe"), (benno, "Löwin,Gnu,Okapi"), (evil, "Zebra,Pavian,Gnus"))
    for page, words in sheets:
        for word in words.split(","):
            page.get_by_label("Nächstes Wort").fill(word)
            page.keyboard.press("Enter")
    benno.context.set_offline(True)
    benno.get_by_label("Nächstes Wort").fill("Strauß")
    benno.context.set_offline(False)
    benno.reload()
    expect(benno.get_by_label("Nächstes Wort")).to_have_value("Strauß")
    expect(benno.locator(".sheet li")).to_have_count(3)
    look(benno, "play-writing")

    for page, card in ((anna, 1), (benno, 2), (evil, 2)):
        press(page, f"Tippkarte {card}")
        if page is evil:
            look(evil, "play-bidding")
        press(page, f"{card} tippen")
    press(anna, "Vorlesen: Tiger")
    press(benno, "Einspruch!")
    expect(evil.get_by_text("Ist „Tiger“ gültig?")).to_be_visible()
    look(evil, "play-voting")
    for page, ballot in ((anna, "Ja, gültig"), (benno, "Nein"), (evil, "Nein")):
        press(page, ballot)
    press(anna, "Vorlesen: Löwe")
    expect(benno.locator("[data-state=struck]")).to_contain_text("denselben Wortstamm")
    look(benno, "play-reading")
    look(screen, "play-screen")
    expect(screen.locator("body")).not_to_contain_text(re.compile("Okapi|Löwin|Zebra"))
    for page, word in ((benno, "Gnu"), (benno, "Strauß"), (evil, "Zebra"), (evil, "Pavian")):
        press(page, f"Vorlesen: {word}")
    for page in (anna, benno, evil, screen):
        expect(page.get_by_role("heading", name=f"{EVIL} gewinnt!")).to_be_visible()
    look(anna, "play-finished")


def test_teams_a_moderator_and_a_handicap(phone, browser):
    host = phone("/play")
    settings = {
        "teams": True,
        "moderator": True,
        "seconds": 5,
        "announce_seconds": 0,
        "objection_seconds": 0,
    }
    settings |= {"track": ["handicap"] * 2, "tasks": ["Obst", "Gemüse"]}
    created = host.request.post(f"{browser.address}/games", data=settings).json()
    host.evaluate(
        "g => localStorage.setItem(`hasteworte.game.${g.id}`, JSON.stringify({host: g.token}))",
        created,
    )
    host.goto(link := f"{browser.address}/play?game={created['id']}")
    ida, ole, max_ = pages = [phone(link) for _ in range(3)]
    for page, name, team in zip(pages, ("Ida", "Ole", "Max"), ("Rot", "Rot", "Blau"), strict=True):
        page.get_by_label("Dein Name").fill(name)
        page.get_by_label("Team").fill(team)
        press(page, "Platz nehmen")
        expect(host.locator(".players")).to_contain_text(name)
    press(host, "Spiel starten")
    ida.get_by_label("Nächstes Wort").fill("Kiwi")
    for page in (ida, max_):
        press(page, "Tippkarte 1")
        press(page, "1 tippen")
    expect(ole.locator(".sheet")).to_contain_text("Kiwi")
    press(ida, "Vorlesen: Kiwi")
    expect(host.get_by_text("Runde vorbei")).to_be_visible()
    look(host, "play-round-over")
    press(host, "Nächste Runde")
    expect(max_.locator(".task")).to_contain_text("Handicap (Rot)")
    look(ole, "play-handicap")


def test_the_api_docs_work_offline(phone):
    expect(phone("/docs").get_by_text("/strike/round").first).to_be_visible()
