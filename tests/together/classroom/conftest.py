"""The classroom page, in headless Chromium. Screenshots go to build/screenshots."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect, sync_playwright

import showhand as sh

ROOT = Path(__file__).parents[3]
PAGE = Path(sh.__file__).with_name("classroom.html").as_uri()
PATIENCE = 15_000  # milliseconds; only a test that fails waits so long
SCREENS = {"projector": {"width": 1024, "height": 768}, "phone": {"width": 390, "height": 664}}
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=shutil.which("chromium"),
            args=["--disable-gpu", "--disable-quic"],
            chromium_sandbox=os.geteuid() != 0,
        )  # it does not start with a sandbox as root


class Student:
    """A browser with the page open."""

    def __init__(self, page, folder):
        self.page = page
        self.folder = folder
        self.results = page.locator(".results")

    def waits_for(self, status="finished"):
        expect(self.results).to_have_attribute("data-status", status)

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def choose(self, label, option):
        self.page.get_by_role("combobox", name=label).first.select_option(label=option)

    def sees(self, text, selector=".results"):
        expect(self.page.locator(selector).first).to_contain_text(text, use_inner_text=True)

    def has_in_sight(self, selector):
        expect(self.page.locator(selector).first).to_be_in_viewport(ratio=0.99)

    def code_prints(self, *texts):
        """The view's R and Python are each run as a file."""
        for language, program in {"r": "Rscript", "python": sys.executable}.items():
            script = self.folder / f"shown.{language}"
            script.write_text(self.page.locator(f"pre.{language}").inner_text(), encoding="utf-8")
            output = subprocess.check_output([program, script], cwd=self.folder, encoding="utf-8")
            for text in texts:
                assert " ".join(text.split()) in " ".join(output.split()), language


@pytest.fixture
def visit_address(browser, tmp_path, request):
    """Opens an address. Afterwards, checks that the page asked for no other, and did not fail."""

    @contextmanager
    def opened(address, screen="projector"):
        requests, errors = [], []
        with browser.new_context(viewport=SCREENS[screen]) as context:
            context.set_default_timeout(PATIENCE)
            context.on("request", lambda request: requests.append(request.url))
            page = context.new_page()
            page.on("pageerror", lambda error: errors.append(error))
            page.goto(address)
            yield Student(page, tmp_path)
            name = "".join(sign if sign.isalnum() else "_" for sign in request.node.name)[:100]
            page.screenshot(path=ROOT / f"build/screenshots/{name}.png", full_page=True)
        own = (address.split("#")[0].split("?")[0], "blob:", "data:")
        assert [url for url in requests if not url.startswith(own)] == errors == []

    with ExitStack() as stack:
        yield lambda *arguments: stack.enter_context(opened(*arguments))


@pytest.fixture
def visit(visit_address):
    """Opens a view with the given fields, which follow the sign `after`."""

    def opened(view, lang="en", screen="projector", after="#", **fields):
        query = {"lang": lang, "view": view} | {f"{view}.{key}": fields[key] for key in fields}
        return visit_address(PAGE + after + urlencode(query), screen)

    return opened
