"""The classroom app, in headless Chromium. Screenshots go to build/screenshots."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

import showhand as sh

ROOT = Path(__file__).parents[2]
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def address():
    command = ["Rscript", "-e", "showhand::classroom()"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            yield next(line.split()[-1] for line in server.stderr if line.startswith("Listening"))
        finally:
            server.terminate()


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=shutil.which("chromium"),
            args=["--disable-gpu", "--disable-quic"],
            chromium_sandbox=os.geteuid() != 0,
        )  # it does not start with a sandbox as root


@pytest.fixture
def page(browser, address, request):
    page = browser.new_page(viewport={"width": 1280, "height": 800})
    requests, errors = [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    page.goto(address)
    expect(page.locator("#pays")).to_contain_text("Score: 20")
    yield page
    page.screenshot(path=ROOT / f"build/screenshots/{request.node.name}.png", full_page=True)
    assert address.startswith("http://127.0.0.1:")
    assert [url for url in requests if not url.startswith((address, "data:"))] == errors == []
    assert page.locator(".shiny-output-error:not(:empty), #shiny-disconnected-overlay").count() == 0
    page.close()


def outputs_of_shown_code(page, folder):
    commands = {"R": ["Rscript", "-e"], "Python": [sys.executable, "-c"]}
    return [
        subprocess.check_output(
            [*command, page.inner_text(f"pre.{name}:visible")], cwd=folder, text=True
        )
        for name, command in commands.items()
    ]


def test_a_round_by_keyboard(page, tmp_path):
    game = sh.draw_game(seed=1)
    played = game.draw(game.deal()[3:])
    page.press("#move", "Enter")
    expect(page.locator("#hold .card")).to_have_count(5)
    for key in ["Shift+Tab", "Space", "Shift+Tab", "Space"]:
        page.keyboard.press(key)
    expect(page.locator(".kept:visible")).to_have_count(2)
    page.screenshot(
        path=ROOT / "build/screenshots/classroom.png",
        clip={"x": 0, "y": 0, "width": 1280, "height": 760},
    )
    for key in ["Tab", "Tab", "Enter"]:
        page.keyboard.press(key)
    expect(page.locator("#outcome")).to_contain_text(f"Judging {' '.join(played.hand)}")
    expect(page.locator("#pays")).to_contain_text(f"Score: {played.score}")
    assert all(" ".join(played.hand) in output for output in outputs_of_shown_code(page, tmp_path))


def test_formulas_in_chinese(page, tmp_path):
    page.check("#language [value=zh-TW]")
    page.get_by_role("tab", name="計算公式").click()
    page.check("#lowest [value='8']")
    page.check("#category [value=flush]")
    expect(page.locator("#formula")).to_contain_text(
        "從 28 張牌中取五張，計算同花的手數", use_inner_text=True
    )
    assert not re.search("[a-z]{3}", page.inner_text("#formula") + page.inner_text("#counts"))
    assert all("= 68" in output for output in outputs_of_shown_code(page, tmp_path))


def test_a_simulation_grows(page, tmp_path):
    page.get_by_role("tab", name="Simulation").click()
    page.fill("#run_seed", "-1")
    page.click("#start")
    expect(page.get_by_role("alert")).to_contain_text("seed must be a whole number")
    page.fill("#run_seed", "7")
    page.check("#goal [value='10000']")
    page.click("#start")
    page.wait_for_selector("#progress :text('300 hands dealt')")
    pvalue = sh.gof_test(sh.simulate_hands(10_000, seed=7)).pvalue
    expect(page.locator("#progress")).to_contain_text(
        f"10,000 hands dealt. Pearson's test: p = {pvalue:.3g}"
    )
    expect(page.locator("#bars img")).to_be_visible()
    assert all(f"{pvalue:.4g}" in output for output in outputs_of_shown_code(page, tmp_path))


@pytest.mark.parametrize("view", ["Deal and draw", "Formulas", "Simulation", "Audit"])
def test_all_text_is_large_enough_for_a_projector(page, view):
    page.get_by_role("tab", name=view).click()
    too_small = page.locator(".tab-pane.active *").evaluate_all("""elements => elements
        .filter(element => !element.children.length && element.textContent.trim())
        .filter(element => parseFloat(getComputedStyle(element).fontSize) < 16)
        .map(element => element.textContent)""")
    assert too_small == []


def test_an_audit_of_pasted_and_uploaded_hands(page, tmp_path):
    page.get_by_role("tab", name="Audit").click()
    page.fill("#pasted", "As Ks Qs Js Ts\n2d 3d 4d 5d 6d\n2c 3c 4c 5c <b>x</b>")
    page.click("#run_audit")
    expect(page.get_by_role("alert")).to_contain_text(re.compile("line 3.*<b>"))
    page.fill("#pasted", "x" * 1_000_001)
    page.click("#run_audit")
    expect(page.get_by_role("alert")).to_contain_text("at most 1,000,000 bytes")

    hands = sh.card_names(sh.deal_hands(300, dead="As Ah Ad Ac", seed=1))
    text = "手牌\n" + "\n".join(map(" ".join, hands)).replace("Ks", "黑桃K")
    (tmp_path / "hands.csv").write_text(text, encoding="big5")
    page.set_input_files(
        "#upload", {"name": "<i>%s.csv", "mimeType": "text/csv", "buffer": text.encode("big5")}
    )
    expect(page.get_by_role("alert")).to_contain_text("encoding")
    page.check("#encoding [value=big5]")
    expect(page.locator("#verdict")).to_contain_text("<i>%s.csv: 300 hands")
    expect(page.locator("#verdict")).to_contain_text("departs from a fair deal")
    assert all("Audit of 300" in output for output in outputs_of_shown_code(page, tmp_path))
