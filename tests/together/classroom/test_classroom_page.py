"""What all views share."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import showhand as sh

AXE = Path(__file__).parents[3] / "web/node_modules/axe-core/axe.min.js"
HANDS = "\n".join(" ".join(hand) for hand in sh.card_names(sh.deal_hands(60, seed=1)))
FIELDS = {
    "ask": {"seed": 1},
    "homework": {"tasks": '[{"event": "aces == 2"}]', "editing": 1},
    "simulation": {"hands": 100, "seed": 1},
    "audit": {},
    "formulas": {},
    "play": {"seed": 7, "moves": "d45"},
}


@pytest.mark.parametrize("view", FIELDS)
@pytest.mark.parametrize(("lang", "screen"), [("en", "projector"), ("zh-TW", "phone")])
def test_a_view_is_accessible_and_fits_the_screen(visit, view, lang, screen):
    student = visit(view, lang, screen, **FIELDS[view])
    if view == "audit":
        student.page.locator(".record .cm-content").fill(HANDS)
    if view in ("audit", "simulation"):
        student.page.locator("button.primary").click()
    student.waits_for()
    student.page.evaluate(AXE.read_text("utf-8"))
    findings = student.page.evaluate("axe.run()")["violations"]
    assert [(it["id"], it["nodes"][0]["html"]) for it in findings] == []
    assert student.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    if lang == "zh-TW":
        student.page.add_style_tag(content="pre, code, footer, .cm-editor { display: none }")
        assert re.findall("[a-z]{3,} [a-z]{3,}", student.page.locator("main").inner_text()) == []


def test_the_page_is_small():
    assert Path(sh.__file__).with_name("classroom.html").stat().st_size <= 2_000_000


def test_the_policy_refuses_any_request(visit):
    page = visit("formulas").page
    refused = """() => new Promise((resolve) => {
        addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
        fetch("data:,").then(() => resolve("allowed"), () => {});
    })"""
    assert page.evaluate(refused) == "connect-src"


@pytest.mark.parametrize("lang", ["zh-TW", "zh-tw", "zh_TW"])
def test_a_link_with_a_question_mark_and_a_language_in_any_case(visit, lang):
    student = visit("ask", lang, after="?", event="hearts >= 3", cards=7)
    student.sees("機率教室", "h1")
    wanted = str(sh.probability("hearts >= 3", 7).fraction)
    expect(student.page.locator(".answer .fraction")).to_have_attribute("aria-label", wanted)


def test_text_from_a_link_stays_text(visit):
    text = "<img src=x><b>1</b>"
    student = visit("ask", event=f"has('{text}')")
    student.sees("<img", ".results .notice")
    assert student.page.locator("main img").count() == 0


def test_the_arrow_keys_move_between_views(visit):
    student = visit("ask")
    student.page.get_by_role("tab", name="Ask").focus()
    student.page.keyboard.press("ArrowLeft")
    expect(student.page.get_by_role("tab", name="Poker")).to_be_focused()
    student.sees("Deal")


def test_the_short_deck_says_which_straights_count(visit):
    student = visit("formulas", deck="short_deck", hand="straight")
    student.sees("A-6-7-8-9")
    student.sees("6,120")
    student.code_prints("6,120")
