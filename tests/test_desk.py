"""The referee's desk in Chromium, on a phone: the round, its verdicts, sheets and faults."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import hasteworte
from browsers import EVIL, look
from referee import with_a_ruling
from servers import serving
from stand_in import serving_model

pytest_plugins = ["browsers", "referee"]

AFRICA, UNKNOWN = "Typische Tiere in Afrika", "Was Tante Erna seit Ostern sucht"
ABOVE_THE_KEYBOARD = {"width": 390, "height": 400}


@pytest.fixture(scope="module")
def model():
    with serving_model({"Hobelbank": 0.99}) as model:
        yield model


@pytest.fixture(scope="module")
def address(model):
    with serving() as (http, _):
        yield str(http.base_url).rstrip("/")


@pytest.mark.parametrize("touch", [True, False], ids=["touch", "keyboard"])
def test_a_round_from_start_to_end(desk, touch):
    me = desk(touch=touch)
    look(me.page, "desk-empty")
    me.enter("#task", AFRICA)
    expect(me.find("#understood")).to_contain_text("bekannt")
    expect(me.find("#read")).to_be_focused()
    me.enter("#read", "Löwe", "Hund", "Zebar", "Wildhund")
    expect(me.find("#read-note")).to_contain_text("„Wildhund“ war schon gestrichen: durch „Hund“")
    me.press("Entfernen")
    me.press("Zebar")
    me.enter("#mended", "Zebra")
    expect(me.words("#read-list")).to_have_text(["Löwe", "Hund", "Zebra"])

    me.type("#word", "Löwin")
    me.sees("Zählt nicht", "gestrichen durch „Löwe“")
    look(me.page, "desk-struck")
    me.type("#word", "Eisbär")
    me.sees("Zählt nicht", "passt nicht zur Aufgabe")
    me.press("Abstimmen, ob es passt")
    me.vote(2, 2)
    me.sees("Zählt", "laut Schiedsspruch")

    me.view("Zettel")
    me.enter("#player", "Lisa")
    lisa = me.sheet("Lisa")
    me.enter(lisa.get_by_label("Wort für Lisa"), "Löwin", "Gnu", "Gnus", "Eisbär", "Bohrmaschine")
    causes = ["gestrichen durch „Löwe“", "doppelt mit „Gnu“", "passt nicht zur Aufgabe"]
    expect(lisa.locator(".word small")).to_have_text(causes)
    expect(lisa.locator(".left")).to_have_text("2 von 5 übrig")
    look(me.page, "desk-sheets")
    me.press("Gnu", lisa)
    me.sees("Zählt", "passt zur Aufgabe", "#dialog-verdict")
    me.press("Lisa hat es vorgelesen")
    expect(lisa.locator(".left")).to_have_text("1 von 5 übrig1 vorgelesen")
    expect(lisa.locator("s")).to_have_text(["Löwin", "Gnus", "Bohrmaschine"])

    me.view("Runde")
    me.press("Neue Runde")
    for field in ("#task", "#word"):
        expect(me.find(field)).to_have_value("")
    expect(me.words("#read-list")).to_have_count(0)
    me.view("Buch")
    expect(me.find(".rulings")).to_contain_text("„Eisbär“ zählt")


def test_a_new_round_keeps_rules_and_book_and_is_undone_whole(desk):
    me = with_a_ruling(desk())
    me.type("#task", "Backwaren")
    me.press("+ Handicap")
    me.type("#handicap", "ohne x")
    me.enter("#read", "Brot")
    me.view("Regeln")
    me.tick("auch seine Teile")
    me.view("Zettel")
    me.enter("#player", "Ben")
    me.enter(me.page.get_by_label("Wort für Ben"), "Brezel")
    me.view("Runde")

    def is_whole():
        for field, text in (("task", "Backwaren"), ("handicap", "ohne x"), ("word", "Brötchen")):
            expect(me.find(f"#{field}")).to_have_value(text)
        expect(me.words("#read-list")).to_have_text(["Brot"])
        me.view("Zettel")
        expect(me.words(me.sheet("Ben"))).to_have_text(["Brezel"])
        me.view("Runde")

    me.press("Neue Runde")
    me.press("Rückgängig")
    is_whole()
    me.press("Neue Runde")
    expect(me.find("#handicap")).to_be_hidden()
    me.view("Zettel")
    expect(me.sheet("Ben")).to_be_visible()
    expect(me.words(me.sheet("Ben"))).to_have_count(0)
    me.page.reload()
    me.enter("#read", "Brot", "Doktorhut")
    me.type("#word", "Doktor")
    me.sees(re.compile("nicht"), "„Doktorhut“")
    me.type("#word", "Brötchen")
    me.sees("Zählt", "laut Schiedsspruch")
    me.press("Vorige Runde")
    is_whole()
    me.press("Vorige Runde")
    expect(me.words("#read-list")).to_have_text(["Brot", "Doktorhut"])


def test_an_unknown_task_says_so_and_offers_known_ones(desk):
    me = desk(task="Zeug vom Bäcker nebenan", read="Torte", word="Brot")
    expect(me.find("#understood")).to_contain_text("keine Liste")
    me.sees("Ihr entscheidet")
    for part in ("#verdict", "#visit"):
        expect(me.find(part)).to_be_in_viewport(ratio=1)
    look(me.page, "desk-unknown")
    me.press("Beim Bäcker bekommt man")
    me.sees("Zählt", "passt zur Aufgabe")
    me.type("#task", "Tiere aus Tante Ernas Träumen")
    expect(me.find("#understood")).to_contain_text("Nur zum Teil")


def test_a_models_opinion_fills_in_and_holds_nothing_up(desk, model):
    model.gate.clear()
    try:
        me = desk(task=UNKNOWN, read="Hund", word=["Hunde", "Hobelbank"])
        me.sees("Ihr entscheidet", "die KI überlegt noch")
        expect(me.find("#checked s")).to_have_text("Hunde")
    finally:
        model.gate.set()
    me.sees("Zählt wohl", "meint die KI")
    expect(me.find("#reasons")).to_contain_text("nur die Meinung einer KI")


def test_a_handicap_alone_gives_verdicts_that_can_be_voted_on(desk):
    me = desk(handicap="ohne e", word="Hund")
    me.sees("Zählt", "erfüllt das Handicap")
    me.type("#word", "Esel")
    me.sees("Zählt nicht", "verletzt das Handicap")
    me.press("Abstimmen")
    me.vote(2, 1)
    me.sees("Zählt", "laut Schiedsspruch")
    desk(me.link()).sees("Zählt", "laut Schiedsspruch")
    me.type("#handicap", "rückwärts singen")
    expect(me.find("#handicap-note")).to_contain_text("Das Handicap ist unklar")
    me.type("#read", "Esel")
    me.sees("Zählt nicht", "schon vorgelesen")


def test_a_handicap_holds_only_for_the_sheets_that_have_it(desk):
    me = desk(handicap="ohne e", task="Tiere")
    me.view("Zettel")
    for name in ("Anna", "Ben"):
        me.enter("#player", name)
        me.enter(me.page.get_by_label(f"Wort für {name}"), "Esel")
    me.tick("mit Handicap", me.sheet("Anna"))
    expect(me.find(".left")).to_have_text(["0 von 1 übrig", "1 von 1 übrig"])
    me.enter(me.page.get_by_label("Wort für Anna"), "Hund")
    me.press("Hund", me.sheet("Anna"))
    me.press("Handicap abstimmen")
    me.vote(0, 1)
    me.sees("Zählt nicht", where="#dialog-verdict")


@pytest.mark.parametrize("field", ["#word", "#read"])
def test_the_verdict_stays_put_above_the_keyboard(desk, field):
    me = desk(task=AFRICA, before=[f"Wort {n}" for n in range(25)] + ["Affe"], word="Gnu")
    me.sees("Zählt")
    me.type(field, "")
    me.page.set_viewport_size(ABOVE_THE_KEYBOARD)
    me.find(field).scroll_into_view_if_needed()  # as a phone does when its keyboard opens
    places = set()
    for letters in ("B", "erberaffe", ", Gnu", "x" * 200):
        me.page.keyboard.insert_text(letters)
        expect(me.find("#verdict h2")).not_to_have_text("…")
        expect(me.find("#verdict")).to_be_in_viewport(ratio=1)
        expect(me.find(field)).to_be_in_viewport(ratio=1)
        places.add(json.dumps(me.find("#verdict").bounding_box()))
    assert len(places) == 1
    size = me.find("#verdict h2").evaluate("node => parseFloat(getComputedStyle(node).fontSize)")
    assert size >= 30


@pytest.mark.parametrize(("field", "noted"), [("#read", "#read-list"), ("#word", "#checked")])
def test_enter_parts_words_and_nothing_is_dropped(desk, field, noted):
    me = desk()
    me.enter(field, "Ende gut, alles gut", "Gnu, Zebra")
    expect(me.find(field)).to_be_focused()
    me.press("In 2 Wörter teilen")
    expect(me.find(f"{field}-note")).to_contain_text("„Ende gut, alles gut“: eine Antwort oder")
    me.press("Eine Antwort")
    expect(me.find(".question")).to_have_count(0)
    many = [f"Wort {n}" for n in range(30)]
    me.paste(field, "\r\n".join(many))
    expect(me.words(noted)).to_have_text(["Ende gut, alles gut", "Gnu", "Zebra", *many])
    me.enter(field, "x" * 201)
    expect(me.find(f"{field}-note")).to_contain_text("Zu lang")
    expect(me.find(field)).to_have_value("x" * 201)
    me.press("Gnu")
    me.press("Entfernen")
    expect(me.words(noted)).to_have_count(32)
    me.press("Rückgängig")
    expect(me.words(noted).nth(1)).to_have_text("Gnu")


def test_the_word_just_read_can_be_objected_to(desk):
    me = desk()
    me.type("#task", AFRICA)
    me.enter("#read", "Löwe")
    me.type("#word", "Gnu")
    me.press("Als vorgelesen notieren")
    expect(me.words("#read-list")).to_have_text(["Löwe", "Gnu"])
    me.type("#word", "gnu")
    me.sees("Zählt", "passt zur Aufgabe")
    look(me.page, "desk-objection")
    expect(me.page).to_have_url(re.compile("word=gnu"))
    desk(me.page.url).sees("Zählt", "passt zur Aufgabe")
    me.tick("eben vorgelesene")
    me.sees("Zählt nicht", "schon vorgelesen")
    me.type("#word", "Löwe")
    me.sees("Zählt nicht", "schon vorgelesen")
    me.press("Einspruch")
    me.sees("Zählt", "passt zur Aufgabe", "#dialog-verdict")


def test_a_read_word_counts_for_its_reader_alone(desk):
    me = desk(before="Gnu")
    me.view("Zettel")
    me.unfold("Liste einfügen")
    me.type("#sheets-text", "Anna: Gnu, Zebra\nBen: Gnu, Okapi")
    me.press("Übernehmen")
    for reader, other in (("Anna", "Ben"), ("Ben", "Anna")):
        me.press("Gnu", me.sheet(reader))
        me.press(f"{reader} hat es vorgelesen")
        expect(me.sheet(reader).locator(".left")).to_contain_text("1 vorgelesen")
        expect(me.sheet(other).locator("s")).to_have_text("Gnu")
    look(me.page, "desk-readers")


def test_a_file_shows_how_it_was_read(desk):
    me = desk(before=["Löwe", "Hund"])
    me.view("Zettel")
    me.unfold("Liste einfügen")
    me.upload("#sheets-file", "z.csv", "Anna;Jürgen\r\nLöwin;Zebra\r\nGnu;Seehund".encode("cp1252"))
    names = me.find(".previewed strong")
    expect(names).to_have_text(["Anna", "Jürgen"])
    look(me.page, "desk-file")
    me.tick("ersten Zeile")
    expect(me.find(".previewed li")).to_have_count(6)
    me.tick("ersten Zeile")
    expect(names).to_have_text(["Anna", "Jürgen"])
    me.press("Übernehmen")
    expect(me.find("#sheets s")).to_have_text(["Löwin", "Seehund"])
    me.press("Seehund")
    me.enter("#mended", "Seekuh")
    expect(me.sheet("Jürgen").locator(".left")).to_have_text("2 von 2 übrig")

    me.unfold("Liste einfügen")
    me.upload("#sheets-file", "blumen.csv", b"Rose;Iris\nTulpe;Nelke")
    expect(me.find("#preview")).to_contain_text("Namen oder Antworten?")
    expect(me.find(".previewed li")).to_have_count(4)
    me.upload("#sheets-file", "lang.txt", b"Gnu\n" + b"x" * 300)
    expect(me.find("#preview")).to_contain_text(re.compile("lang.txt.*keine Liste.*Zeile 2"))
    expect(me.find(".previewed")).to_have_count(0)
    expect(me.page.get_by_role("button", name="Übernehmen")).to_have_count(0)


def test_a_list_is_pasted_into_a_players_sheet(desk):
    me = desk()
    me.view("Zettel")
    me.enter("#player", "Ben")
    me.enter(me.page.get_by_label("Wort für Ben"), "Okapi")
    me.paste(me.page.get_by_label("Wort für Ben"), "1. Löwe\n2. Zebra\n3. Gnu")
    me.press("Übernehmen")
    expect(me.words(me.sheet("Ben"))).to_have_text(["Okapi", "Löwe", "Zebra", "Gnu"])


def test_without_a_connection_nothing_is_lost_and_all_catches_up(desk):
    me = desk()
    me.press("Brötchen nach Brot?")
    me.count(2, 1)
    me.page.context.set_offline(True)
    me.press("festhalten")
    me.sees("Zählt")
    expect(me.find("#reasons")).to_contain_text("sobald es erreichbar ist")
    me.type("#word", "Brote")
    me.sees("Kein Netz", "Brote")
    expect(me.find("#reasons")).to_be_empty()
    look(me.page, "desk-offline")
    me.view("Zettel")
    me.enter("#player", "Ben")
    me.enter(me.page.get_by_label("Wort für Ben"), "Brötchen", "Vollkornbrot")
    expect(me.sheet("Ben")).to_contain_text("Kein Netz")
    expect(me.find(".left")).not_to_contain_text("übrig")
    me.unfold("Liste einfügen")
    me.type("#sheets-text", "Anna: Gnu, Zebra")
    expect(me.find("#preview")).to_contain_text("Kein Netz")

    me.page.context.set_offline(False)
    expect(me.find(".left")).to_have_text("1 von 2 übrig")
    expect(me.find(".previewed li")).to_have_text(["Gnu", "Zebra"])
    me.view("Runde")
    me.sees("Zählt nicht", "Brote")
    me.view("Buch")
    expect(me.find(".rulings li")).to_have_text([re.compile("„Brötchen“ zählt.*2:1Entfernen")])


def test_messages_follow_the_language_and_text_stays_text(desk):
    me = desk(task="x" * 501, before=EVIL, word=EVIL)
    expect(me.find("#understood")).to_contain_text("Das ist zu lang")
    me.press("English")
    expect(me.find("#understood")).to_contain_text("That is too long")
    me.type("#task", EVIL)
    me.sees("Doesn’t count", EVIL)
    expect(me.find("main img")).to_have_count(0)
    look(me.page, "desk-english")


def test_a_wide_screen_shows_the_sheets_beside_the_round(desk):
    me = desk(touch=False)
    me.page.set_viewport_size({"width": 1200, "height": 800})
    me.unfold("Liste einfügen")
    anna, ben = "Löwin, Gnu, Giraffe, Eisbär, Okapi", "Zebra, Zebras, Berberaffe, Nashorn, Strauß"
    me.type("#sheets-text", f"Anna: {anna}\nBen: {ben}")
    me.press("Übernehmen")
    me.enter("#task", AFRICA)
    me.enter("#read", "Löwe", "Nashorn", "Affe")
    me.type("#word", "Berberaffe")
    me.sees("Zählt nicht")
    expect(me.find(".left")).to_have_text(["3 von 5 übrig", "2 von 5 übrig"])
    expect(me.sheet("Ben")).to_be_in_viewport()
    expect(me.find(".parts > span")).to_have_text(["Affe", "Berber", "affe"])
    look(me.page, "desk-wide")


def test_every_text_that_the_desk_names_exists():
    web = Path(hasteworte.__file__).parent / "server" / "web"
    tables = "".join((web / each / "texts.js").read_text("utf-8") for each in ("desk", "shared"))
    known = set(re.findall(r'^  "?([\w.]+)"?: \[".+", ".+"\],$', tables, re.MULTILINE))
    code = "".join(path.read_text("utf-8") for path in [web / "desk.html", *web.glob("desk/*.js")])
    named = set(re.findall(r'(?:\bt\(|data-text=)"([\w.]+)"', code))
    assert len(named) > 50
    assert named - known == set()
