import json
import math
from fractions import Fraction

import pytest
from playwright.sync_api import expect

import showhand as sh


def fraction_shown(student):
    return Fraction(student.page.locator(".answer .fraction").get_attribute("aria-label"))


def test_it_opens_with_an_example_answered_and_its_code_says_the_same(visit):
    student = visit("ask", seed=1)
    student.waits_for()
    assert fraction_shown(student) == 1 - Fraction(math.comb(48, 5), math.comb(52, 5))
    student.sees("Worked solution")
    student.sees("341,358", ".estimates")
    student.code_prints("18472/54145", "0.341358")


def test_every_exercise_of_the_gallery_has_an_exact_answer(visit):
    student = visit("ask")
    gallery = student.page.get_by_role("combobox", name="Classic exercises")
    exercises = gallery.locator("optgroup option").all_inner_texts()
    assert len(exercises) > 20
    for exercise in exercises:
        gallery.select_option(label=exercise)
        student.sees("Simulation")
        assert student.page.locator(".notice, .verdict").count() == 0, exercise


def test_controls_build_an_urn(visit):
    student = visit("ask")
    student.choose("Draw from", "An urn")
    student.field("Item 1").fill("green")
    student.field("How many").first.fill("4")
    student.field("The probability that").fill("green == 2")
    student.press("Answer")
    student.waits_for()
    assert fraction_shown(student) == Fraction(4 * 3, 7 * 6)
    student.code_prints("2/7")


def test_stages_give_bayes_rule_with_a_tree(visit):
    def urn(when, white, red):
        items = [{"name": "white", "count": white}, {"name": "red", "count": red}]
        return {"when": when, "items": items}

    stages = [
        {"name": "toss", "pools": [{"kind": "coin"}]},
        {"name": "ball", "pools": [urn("heads", "2", "3"), urn("tails", "4", "1")]},
    ]
    asked = {"event": "toss(heads)", "given": "ball(white)", "cards": ""}
    student = visit("ask", source=json.dumps(stages), **asked)
    student.waits_for()
    assert fraction_shown(student) == Fraction(1, 3)
    student.sees("Bayes")
    expect(student.page.locator("figure svg").first).to_contain_text("tails")
    student.code_prints("1/3")


def test_a_distribution_is_counted_and_simulated(visit):
    die = json.dumps([{"pools": [{"kind": "die", "size": "6"}]}])
    student = visit("ask", find="distribution", event="sum(value)", source=die, cards=2, seed=3)
    student.waits_for()
    sevens = sh.simulate_hands(10**6, 2, deck=sh.die(6), of="sum(value)", seed=3).counts[7]
    student.sees(f"{sevens:,}")
    student.code_prints(f"{sevens:,}")


def test_a_game_is_asked_by_its_name(visit):
    asked = {"known": "As Ks", "board": "2s 7s 9d", "cards": ""}
    student = visit("ask", event="flush", game="holdem", **asked)
    assert fraction_shown(student) == Fraction(378, 1081)


def test_words_complete_and_a_mistake_is_marked_at_its_place(visit):
    student = visit("ask")
    student.waits_for()
    box = student.field("The probability that")
    box.fill("")
    box.press_sequentially("quee")
    student.sees("queens", ".cm-tooltip-autocomplete")
    box.fill("aces >= 1 and kinsg == 2")
    expect(student.page.locator(".question .mistake")).to_have_text("kinsg")
    assert student.page.locator(".answer").count() == 0  # that of the question before is gone


@pytest.mark.parametrize(
    ("fields", "message"),
    [({"cards": "five"}, "five"), ({"cards": 60}, "52"), ({"event": "A >= 1"}, "aces")],
)
def test_bad_input_is_named(visit, fields, message):
    visit("ask", **fields).sees(message, ".results .notice")


def test_a_link_cannot_start_unbounded_work(visit):
    event = "any(sum(rank) > 100 and longest_run >= 6 and distinct(rank) == 9)"
    die = json.dumps([{"pools": [{"kind": "die", "size": "1000"}]}])
    student = visit("ask", event="distinct(value) > 900", source=die, cards=1000, players=10)
    expect(student.results).not_to_have_attribute("data-status", "running")
    student = visit("ask", event=event, cards=13, players=4)
    expect(student.results).not_to_have_attribute("data-status", "running")


def test_a_printed_result_has_no_controls(visit):
    student = visit("ask")
    student.waits_for()
    student.page.emulate_media(media="print")
    expect(student.page.locator(".answer")).to_be_visible()
    assert student.page.locator("button:visible, select:visible").count() == 0


def test_what_was_typed_comes_back(visit):
    student = visit("ask")
    student.choose("Draw from", "An urn")
    student.field("Item 1").fill("green")
    student.choose("Draw from", "A die")
    student.choose("Draw from", "An urn")
    expect(student.field("Item 1")).to_have_value("green")
    student.field("Number drawn").fill("4")
    student.page.get_by_text("Conditions, waiting").click()
    student.field("Draw until").fill("green == 2")
    student.sees("In use: Draw until", "details")
    student.field("Draw until").fill("")
    expect(student.field("Number drawn")).to_have_value("4")
