"""Histories of Omaha hi-lo and five-card Omaha."""

import pickle
from itertools import combinations

import numpy as np
import pytest
from sites import all_in, read

import showhand as sh

HI_LO = "PokerStars Hand #1: Omaha Hi/Lo Pot Limit ($1/$2)"
FOURS = ["As 2s Kd Qd", "Ah 2c 4h Jc"]
FIVES = ["As 2s Kd Qd 9c", "Ah 2c 4h Jc 9h"]
BOARD = "5s 7h Js 8d Jd"


def first(histories, column):
    return histories.hands.to_pandas()[column][0]


@pytest.mark.parametrize(
    ("name", "game"),
    [
        ("Omaha Hi/Lo Pot Limit", "omaha_hi_lo"),
        ("HORSE (Omaha Hi/Lo Limit", "omaha_hi_lo"),
        ("PLO8", "omaha_hi_lo"),
        ("5 Card Omaha Pot Limit", "five_card_omaha"),
        ("PLO-5", "five_card_omaha"),
        ("Pot Limit Omaha 5 Hi", "five_card_omaha"),
        ("5 Card Omaha Hi/Lo Pot Limit", "five_card_omaha_hi_lo"),
        ("Pot Limit Omaha 5 Hi/Lo (8 or Better)", "five_card_omaha_hi_lo"),
    ],
)
def test_each_variant_is_read_and_its_pot_checked(name, game):
    cards = FIVES if "five" in game else FOURS
    quartered, scooped = {"Ann": 50, "Bo": 150}, {"Bo": 200}
    right, wrong = (quartered, scooped) if "hi_lo" in game else (scooped, quartered)
    heading = f"PokerStars Hand #1: {name} ($1/$2)"
    found = pickle.loads(pickle.dumps(read(all_in(cards, BOARD, right, heading=heading))))
    assert (first(found, "game"), first(found, "payout")) == (game, "right")
    assert first(read(all_in(cards, BOARD, wrong, heading=heading)), "payout") == "wrong"
    assert sh.hole_cards(found).experiment.game == game.removeprefix("five_card_")


def test_the_high_hand_takes_all_where_nobody_has_a_low():
    board = "5s Th Js 8d Jd"
    assert first(read(all_in(FOURS, board, {"Bo": 200}, heading=HI_LO)), "payout") == "right"
    halved = all_in(FOURS, board, {"Ann": 100, "Bo": 100}, heading=HI_LO)
    assert first(read(halved), "payout") == "wrong"


def test_phh_splits_a_pot_that_it_does_not_award():
    text = """variant = "FO/8"
antes = [0, 0]
blinds_or_straddles = [1, 2]
small_bet = 2
big_bet = 4
starting_stacks = [100, 100]
actions = ["d dh p1 As2sKdQd", "d dh p2 Ah2c4hJc", "p2 cc", "p1 cc", "d db 5s7hJs", "p1 cc",
  "p2 cc", "d db 8d", "p1 cc", "p2 cc", "d db Jd", "p1 cc", "p2 cc"]
"""
    assert read(text).players.to_pandas()["won"].tolist() == [1, 3]


def test_luck_with_a_side_pot_is_that_of_every_board():
    cards = ["As 2s Kd Qd", "Ah 2c 4h Jc", "3s 3d 6c Kc"]
    text = all_in(cards, BOARD, {"Ann": 45, "Bo": 205, "Cy": 0}, [100, 100, 50], heading=HI_LO)
    hands = sh.card_numbers(cards)
    left = np.setdiff1d(np.arange(52, dtype=np.uint8), hands)
    boards = left[np.array(list(combinations(range(40), 5)))]

    def shares(players):
        tables = np.broadcast_to(hands[:players], (len(boards), players, 4))
        return sh.showdown(tables, board=boards, game="omaha_hi_lo", shares=True)[:, 0]

    takings = 150 * shares(3) + 100 * shares(2)
    luck = sh.all_in_luck(read(text))
    assert luck.in_big_blinds.expected == pytest.approx(takings.mean() / 2)
    assert luck.in_big_blinds.stderr == pytest.approx(takings.std() / 2)
