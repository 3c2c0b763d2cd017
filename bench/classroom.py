"""The classroom page in headless Chromium: its size, its first answer and one worker's speed."""

import os
import shutil
import time
from contextlib import redirect_stdout

from playwright.sync_api import Browser, sync_playwright

import showhand as sh

from .timing import heading, kernels, millions, milliseconds, row, seconds

HANDS = 200_000_000


def seconds_to_first_answer(browser: Browser, address: str) -> float:
    with browser.new_context() as context:
        page = context.new_page()
        start = time.perf_counter()
        page.goto(address, wait_until="commit")
        while not page.locator(".answer").count():
            time.sleep(0.005)
        return time.perf_counter() - start


def run() -> None:
    with redirect_stdout(None):
        path = sh.classroom(browse=False)
    assert path
    heading("the classroom page", "measured")
    row("size", f"{path.stat().st_size / 1e6:.2f} MB")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), chromium_sandbox=os.geteuid() != 0
        )
        waits = sorted(seconds_to_first_answer(browser, path.as_uri()) for _ in range(5))
        row("first answer after opening, the median of five", milliseconds(waits[2]))
        page = browser.new_page()
        page.goto(f"{path.as_uri()}#view=homework")
        simulate = f"showhand.call('simulate', {{n: {HANDS}, seed: 1}}).then(() => 0)"
        in_page = HANDS / seconds(lambda: page.evaluate(simulate), 3)
    row("five cards on one worker, millions a second", millions(in_page))
    for simd in kernels():
        native = HANDS / seconds(lambda: sh.simulate_hands(HANDS, seed=1, threads=1), 3, simd)
        row(f"that as a share of native {simd}", f"{in_page / native:.2f}")
