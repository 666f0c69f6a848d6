"""Chromium, for tests with `pytest_plugins = ["browsers"]`. SCREENSHOTS=folder saves the screens.

PYTEST_DONT_REWRITE, as tests import this before pytest loads it.
"""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from servers import missing, serving

EVIL = "<img src=x onerror=alert(1)>"
PHONE = {"width": 390, "height": 844}
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def address():
    with serving() as (http, _):
        yield str(http.base_url).rstrip("/")


@pytest.fixture(scope="module")
def browser(address):
    path = shutil.which("chromium") or shutil.which("chromium-browser") or missing("Chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        browser.address = address
        yield browser
        browser.close()


@pytest.fixture
def phone(browser):
    """Opens pages, each on a phone of its own; none may err, break the policy or call out."""
    faults, contexts = [], []

    def open_page(path, beside=None, **options):
        """`beside` a page, it is another tab on that phone."""
        if not beside:
            contexts.append(browser.new_context(**{"viewport": PHONE} | options))
        page = (beside.context if beside else contexts[-1]).new_page()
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
    assert not faults, faults


def look(page, name):
    width = page.evaluate("() => document.documentElement.scrollWidth")
    assert width <= page.viewport_size["width"], name
    if folder := os.environ.get("SCREENSHOTS"):
        for scheme in ("dark", "light"):
            page.emulate_media(color_scheme=scheme)
            page.screenshot(path=f"{folder}/{name}-{scheme}.png", full_page=True)


def press(page, name):
    page.get_by_role("button", name=name).first.click()
