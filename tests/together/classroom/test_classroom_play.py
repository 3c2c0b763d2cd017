import pytest
from playwright.sync_api import expect

import showhand as sh


def cards_of(student):
    return ["".join(text.split()) for text in student.page.locator(".corner").all_inner_texts()]


def as_shown(names):
    return [name.replace("T", "10").translate(str.maketrans("shdc", "♠♥♦♣")) for name in names]


def test_a_seed_deals_the_native_cards_and_marks_outlast_a_reload(visit):
    game = sh.draw_game(seed=7)
    dealt = game.deal()
    student = visit("play", seed=7)
    student.press("Deal")
    boxes = student.page.get_by_role("checkbox")
    boxes.nth(3).focus()
    student.page.keyboard.press("Space")
    assert cards_of(student) == as_shown(dealt)
    student.page.reload()
    expect(boxes.nth(3)).to_be_checked()
    student.press("Draw")
    student.sees("on average", ".advice")
    assert sorted(cards_of(student)) == sorted(as_shown(game.draw([dealt[3]]).hand))
    student.code_prints(dealt[3])


def test_a_new_game_leaves_a_way_back(visit):
    student = visit("play", seed=7, moves="d45d")
    student.sees("Choose the cards")
    before = cards_of(student)
    student.press("New game")
    expect(student.page.locator(".card.back")).to_have_count(5)
    student.press("Back to the game before")
    student.sees("Choose the cards")
    assert cards_of(student) == before


@pytest.mark.parametrize("screen", ["projector", "phone"])
def test_the_advice_leaves_the_hand_in_view(visit, screen):
    student = visit("play", screen=screen, seed=7, moves="d45")
    student.page.locator(".advice").scroll_into_view_if_needed()
    student.has_in_sight(".advice")
    student.has_in_sight(".hand")


@pytest.mark.parametrize("moves", ["dd", "d6", "d0" * 5000], ids=len)
def test_moves_that_are_no_game_are_refused(visit, moves):
    student = visit("play", seed=7, moves=moves)
    expect(student.page.locator(".notice")).to_be_visible()
