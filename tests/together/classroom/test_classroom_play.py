"""Draw poker."""

import itertools
import re

import numpy as np
import pytest
from playwright.sync_api import expect

import showhand as sh

SUITS = str.maketrans({"s": "♠", "h": "♥", "d": "♦", "c": "♣", "T": "10"})


def faces(cards):
    return " ".join(cards).translate(SUITS)


def hand_of(student):
    cards = student.page.locator(".hand .card").all_text_contents()
    return " ".join("".join(card.split()) for card in cards)


def test_a_round_by_keyboard(visit):
    student = visit("play", seed=1)
    page, game = student.page, sh.draw_game(seed=1)
    page.press("#move", "Enter")
    student.wait()
    assert hand_of(student) == faces(game.deal()) == "10♦ 2♥ 6♣ 7♦ 5♠"
    page.keyboard.press("Tab")
    expect(page.locator(".hand input").first).to_be_focused()
    for key in ["Tab", "Tab", "Tab", "Space", "Tab", "Space"]:
        page.keyboard.press(key)
    expect(page.locator(".kept:visible")).to_have_count(2)
    student.screenshot("classroom")
    for key in ["Tab", "Enter"]:
        page.keyboard.press(key)
    student.wait()
    played = game.draw(game.hand[3:])
    assert hand_of(student) == faces(played.hand)
    assert student.text("#score") == f"Score: {played.score}"


def test_a_double_click_or_a_held_key_is_one_move(visit):
    student = visit("play", seed=1)
    page = student.page
    page.dblclick("#move")
    student.wait()
    expect(student.field("moves")).to_have_value("d")

    # Here the server has answered before the second click, and before the key repeats.
    page.hover("#move")
    for count in (1, 2):
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        student.wait()
    expect(student.field("moves")).to_have_value("d0")
    for moves in ("d0d", "d0d0"):
        page.focus("#move")
        for _ in range(3):
            page.keyboard.down("Enter")
            student.wait()
        page.keyboard.up("Enter")
        expect(student.field("moves")).to_have_value(moves)


def test_each_game_has_its_own_seed_unless_one_is_typed(visit):
    student = visit("play")
    assert "seed" not in student.page.url
    seeds = [student.text("#game_seed"), visit("play").text("#game_seed")]
    student.click("#new_game")
    seeds.append(student.text("#game_seed"))
    assert len(set(seeds)) == 3
    student.click("#move")
    seed = int(re.search(r"\d+", seeds[-1])[0])
    assert hand_of(student) == faces(sh.draw_game(seed=seed).deal())

    student.field("next_seed").fill("-1")
    student.click("#new_game")
    student.sees("#pays [role=alert]", "Seed must be a whole number")
    assert hand_of(student) == faces(sh.draw_game(seed=seed).deal())
    student.field("next_seed").fill("7")
    student.click("#new_game")
    student.sees("#game_seed", "seed 7.")
    expect(student.field("next_seed")).to_have_value("")


def mean_pay(hold, left):
    """By dealing every draw."""
    hands = [" ".join(hold + draw) for draw in itertools.combinations(left, 5 - len(hold))]
    pays = sh.paytable().pays
    return np.mean([pays[category] for category in sh.classify_hands(hands)])


@pytest.mark.parametrize("lang", ["en", "zh-TW"])
def test_advice_is_for_the_cards_that_are_left(visit, lang):
    game, seen = sh.draw_game(seed=1), set()
    for _ in range(5):
        seen |= {*game.deal(), *game.draw(game.hand[:3]).hand}
    dealt = game.deal()
    left = [rank + suit for rank in "A23456789TJQK" for suit in "shdc"]
    left = [card for card in left if card not in seen | set(dealt)]
    holds = [hold for size in range(6) for hold in itertools.combinations(dealt, size)]
    pays = {hold: mean_pay(hold, left) for hold in holds}
    best = max(pays, key=pays.get)
    assert pays[best] == pays[game.hint().cards] > pays[sh.best_holds(dealt)[0].cards]

    student = visit("play", lang, seed=1, moves="d123" * 6)
    figures = [f"{pays[dealt[:3]]:.6g}", f"{pays[best]:.6g}"]
    for text in [*figures, faces(best), f" {len(left)} "]:
        student.sees("#outcome", text)
    assert not re.search(r"\b[2-9TJQKA][shdc]\b(?! a check)|T[♠♥♦♣]", student.view.inner_text())
    if lang == "zh-TW":
        student.sees_no_english("#outcome")
    conclusion = student.page.locator("#outcome .reasoning li").last.inner_text()
    student.code_prints(*figures, conclusion, f"score {game.draw(dealt[:3]).score}")


def test_a_tiny_loss_is_about_as_good(visit):
    visit("play", seed=1, moves="d5").sees("#outcome", "about as good")


def test_the_end_of_a_game_points_to_a_new_one(visit):
    game = sh.draw_game(seed=1)
    while not game.over:
        game.draw(game.deal())
    student = visit("play", seed=1, moves="d12345" * (len(game.history) - 1) + "d")
    for card in student.page.locator(".hand label").all():
        card.click()
    student.page.focus("#move")
    for _ in range(3):  # a key that is held down
        student.page.keyboard.down("Enter")
        student.wait()
    student.page.keyboard.up("Enter")
    student.sees("#outcome [role=alert]", "Press New game")
    expect(student.page.locator("#move")).to_be_disabled()
    expect(student.page.locator("#new_game")).to_be_focused()
    student.speak("zh-TW")
    student.sees("#outcome [role=alert]", "遊戲結束")
    student.click("#new_game")
    expect(student.page.locator("#move")).to_be_enabled()


def test_a_damaged_address_starts_a_new_game(visit):
    student = visit("play", seed=1, moves="dd9")
    student.sees("#pays [role=alert]", "no game that can be played")
    student.sees("#score", "Score: 20")


@pytest.mark.parametrize("screen", ["projector", "phone"])
def test_the_cards_the_button_and_the_score_fit_together(visit, screen):
    student = visit("play", screen=screen, seed=1, moves="d")
    assert len({card.bounding_box()["y"] for card in student.page.locator(".card").all()}) == 1
    for part in (".hand", "#move", ".score"):
        student.has_in_sight(part)
