"""A referee at the desk, who works by touch or with the keyboard alone.

PYTEST_DONT_REWRITE, as tests import this before pytest loads it.
"""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect


class Referee:
    def __init__(self, page, *, touch=True):
        self.page, self.touch, self.find = page, touch, page.locator

    def reach(self, target):
        """With Tab alone, so that what cannot be reached fails the test."""
        expect(target).to_be_visible()
        for _ in range(150):
            if target.evaluate("node => node === document.activeElement"):
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never comes to {target}")

    def use(self, target, key="Enter"):
        if self.touch:
            target.tap()
        else:
            expect(target).to_be_enabled()
            self.reach(target)
            self.page.keyboard.press(key)

    def press(self, name, within=None):
        within = within or self.find("dialog[open], body:not(:has(dialog[open]))")
        self.use(within.get_by_role("button", name=name).first)

    def tick(self, label, within=None):
        self.use((within or self.page).get_by_label(label).locator("visible=true"), "Space")

    def unfold(self, title):
        self.use(self.find("summary", has_text=title))

    def view(self, name):
        self.press(name, self.find("#views"))

    def type(self, field, text):
        field = self.find(field) if isinstance(field, str) else field
        field.tap() if self.touch else self.reach(field)
        self.page.keyboard.press("ControlOrMeta+A")
        self.page.keyboard.insert_text(text) if text else self.page.keyboard.press("Delete")

    def enter(self, field, *words):
        self.type(field, "")
        for word in words:
            self.page.keyboard.insert_text(word)
            self.page.keyboard.press("Enter")

    def paste(self, field, text):
        self.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        self.type(field, "")
        self.page.keyboard.press("ControlOrMeta+V")

    def upload(self, field, name, content):
        file = {"name": name, "mimeType": "text/csv", "buffer": content}
        self.find(field).set_input_files(file)

    def count(self, ayes, noes):
        for side, hands in (("Ja", ayes), ("Nein", noes)):
            for _ in range(hands):
                self.press(f"{side}: eine Stimme mehr")

    def vote(self, ayes, noes):
        self.count(ayes, noes)
        self.press(f"festhalten ({ayes}:{noes})")

    def sheet(self, name):
        return self.page.get_by_role("region", name=name, exact=True)

    def sees(self, headline, cause="", where="#verdict"):
        expect(self.find(f"{where} h2")).to_have_text(headline)
        expect(self.find(where)).to_contain_text(cause)

    def words(self, within):
        within = self.find(within) if isinstance(within, str) else within
        return within.locator(".word > :first-child")

    def link(self):
        self.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.press("Link zu diesem Urteil")
        expect(self.page.get_by_text("Link kopiert")).to_be_visible()
        return self.page.evaluate("() => navigator.clipboard.readText()")


@pytest.fixture
def desk(phone):
    def open_desk(path="/", *, touch=True, **check):
        path += f"#{urlencode(check, doseq=True)}" * bool(check)
        return Referee(phone(path, has_touch=touch, is_mobile=touch), touch=touch)

    return open_desk


def with_a_ruling(referee):
    """Brötchen stands although Brot was read, in a new book."""
    referee.press("Brötchen nach Brot?")
    referee.sees("Zählt wohl nicht")
    referee.vote(3, 1)
    expect(referee.find("#reasons")).to_contain_text("Was im Buch steht")
    return referee
