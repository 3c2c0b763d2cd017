"""Did each pot go to the player whom the cards name?"""

import random

import numpy as np
import pytest
from sites import all_in, read
from test_histories import random_pokerkit_hand

import showhand as sh

ACES_KINGS, DRY = ["As Ah", "Ks Kh"], "2c 7d 9s Jc 3h"
THREE = ["As Ah", "Ks Kh", "Qs Qh"]
SHORT = "Poker Hand #SD{}: ShortDeck No Limit ($1/$2)"
TRIPS_STRAIGHT, WET = ["Ts Td", "Qs Ks"], "Tc 8h Ah 6h Jd"


def payouts(*texts):
    return read(*texts).hands["payout"].tolist()


def test_a_pot_that_goes_to_the_loser_fails_the_audit():
    histories = read(all_in(ACES_KINGS, DRY, {"Bo": 197}, rake=3))
    audit = sh.audit_deals(histories, alpha=1e-9)
    assert (audit.pvalue, audit.worst, audit.tests["payouts"].statistic) == (0, "payouts", 1)
    assert 'in hand #100000001, "Bo" was paid what the cards give to "Ann"' in audit.verdict
    notes = " ".join(sh.all_in_luck(histories).notes)
    assert "paid wrongly, as an audit shows: 1" in notes
    assert "cash-out" not in notes


def test_the_check_takes_nothing_from_the_other_tests():
    audit = sh.audit_deals(read(all_in(ACES_KINGS, DRY, {"Ann": 200})))
    counted = [test for test in audit.results if test.method != "check" and test.adjusted >= 0]
    assert all(test.adjusted == min(1, test.pvalue * len(counted)) for test in counted)
    assert audit.tests["payouts"].pvalue == 1


@pytest.mark.parametrize(
    ("paid", "rake", "payout"),
    [
        ({"Ann": 60, "Bo": 160}, 0, "right"),
        ({"Ann": 56, "Bo": 160}, 4, "right"),
        ({"Ann": 60, "Bo": 156}, 4, "right"),
        ({"Ann": 220}, 0, "wrong"),
        ({"Ann": 60, "Cy": 160}, 0, "wrong"),
        ({"Ann": 61, "Bo": 155}, 4, "wrong"),
    ],
)
def test_side_pots_and_the_rake(paid, rake, payout):
    assert payouts(all_in(THREE, DRY, paid, [20, 100, 100], rake)) == [payout]


@pytest.mark.parametrize(
    ("paid", "payout"),
    [
        ({"Ann": 102, "Bo": 101}, "right"),
        ({"Ann": 203}, "wrong"),
        ({"Ann": 120, "Bo": 83}, "wrong"),
    ],
)
def test_a_split_pot_has_an_odd_chip(paid, payout):
    assert payouts(all_in(["As Kh", "Ad Kc", "4s 5h"], DRY, paid, [100, 100, 3])) == [payout]


def test_cards_that_are_not_shown():
    assert payouts(all_in(["As Ah", None], DRY, {"Ann": 200})) == ["right"]
    assert payouts(all_in(["As Ah", None], DRY, {"Bo": 200})) == [None]
    assert payouts(all_in(["As Ah", "Ks Kh", None], DRY, {"Bo": 300})) == ["wrong"]


def test_a_pot_that_goes_to_a_player_who_folded_is_wrong():
    assert payouts(all_in(ACES_KINGS, DRY, {"Ann": 200}, more=["Ann: folds"])) == ["wrong"]


@pytest.mark.parametrize(
    ("more", "paid", "won", "payout"),
    [
        ("Ann cashed out the hand for $155 | Cash Out Fee $2", {}, [155, 0], "right"),
        ("Bo cashed out the hand for $34", {"Ann": 196}, [196, 34], "right"),
        ("Bo cashed out the hand for $34", {}, [0, 34], "wrong"),
        ("Ann cashed out the hand for $155", {"Bo": 196}, [155, 196], "wrong"),
        ("Ann: Pays Cashout Risk ($40)", {"Ann": 196}, [156, 0], "right"),
        ("Bo: Receives Cashout ($34)", {"Ann": 196}, [196, 34], "right"),
        ("Ann: Receives Cashout ($155)", {"Bo": 196}, [155, 196], "wrong"),
        ("Ann: pay premium of all-in insurance ($9)", {"Ann": 196}, [187, 0], "right"),
    ],
)
def test_a_cash_out_explains_only_its_own_money(more, paid, won, payout):
    histories = read(all_in(ACES_KINGS, DRY, paid, rake=4, more=[more]))
    assert (histories.players["won"].tolist(), histories.hands["payout"][0]) == (won, payout)


def test_payouts_agree_with_pokerkit():
    random.seed(2)
    right, wrong = [], []
    for number in range(150):
        state, text = random_pokerkit_hand(random, number)
        put_in = np.array(read(text).players["put_in"])
        won = put_in + state.payoffs
        right.append(f"{text}\nwinnings = {won.tolist()}")
        if (won == 0).any():
            won[[won.argmax(), won.argmin()]] = won.min(), won.max()
            wrong.append(f"{text}\nwinnings = {won.tolist()}")
    assert set(payouts(*right)) == {"right"}
    # Short deck is left out, since so many wrong pots would vote for the other ranking.
    wrong = [text for text in wrong if "'NS'" not in text]
    assert payouts(*wrong) == ["wrong"] * len(wrong) != []


def test_winnings_that_the_cards_decided_are_not_checked():
    match = sh.play_match(["default"] * 2, 20, seed=1, histories=True)
    texts = ["\n".join(x for x in t.split("\n") if "finishing" not in x) for t in match.histories]
    assert set(payouts(*match.histories)) == {"right"}
    assert set(payouts(*texts)) == {None}
    assert "payouts" not in sh.audit_deals(read(*texts)).tests


def short_deck(number, winner):
    return all_in(TRIPS_STRAIGHT, WET, {winner: 200}, heading=SHORT.format(10**7 + number))


@pytest.mark.parametrize(("winner", "higher"), [("Ann", "three_of_a_kind"), ("Bo", "straight")])
def test_the_pots_show_how_a_site_ranks_short_deck(winner, higher):
    lower = "straight" if winner == "Ann" else "three_of_a_kind"
    order = ["straight_flush", "four_of_a_kind", "flush", "full_house", higher, lower]
    rules = sh.poker_rules("short_deck", order=[*order, "two_pair", "one_pair", "high_card"])
    histories = read(short_deck(1, winner))
    assert histories.hands["payout"].tolist() == ["right"]
    assert f"{higher.replace('_', ' ')} beats" in " ".join(sh.audit_deals(histories).notes)
    equity = sh.all_in_luck(histories).all_ins["equity"][0]
    assert equity == pytest.approx(sh.equity(TRIPS_STRAIGHT, rules=rules).equity[0])


def test_a_site_has_one_ranking():
    hands = [short_deck(number, winner) for number, winner in enumerate(["Ann", "Bo", "Ann"])]
    assert payouts(*hands) == ["right", "wrong", "right"]
    other_site = hands[1].replace("Poker Hand", "PokerStars Hand")
    assert payouts(hands[0], other_site) == ["right", "right"]


def test_a_join_ranks_short_deck_as_one_reading_does():
    hands = [short_deck(number, winner) for number, winner in enumerate(["Bo", "Bo", "Ann"])]
    joined = read(*hands[:2]) + read(hands[2])
    assert joined.hands["payout"].tolist() == payouts(*hands) == ["right", "right", "wrong"]
    assert (joined[2] + joined[2]).hands["payout"].tolist() == ["wrong"]


def test_a_pot_that_divides_evenly_has_no_odd_chip():
    tie = ["As Kh", "Ad Kc"]
    assert payouts(all_in(tie, DRY, {"Ann": 101, "Bo": 99})) == ["wrong"]
    assert payouts(all_in(tie, DRY, {"Ann": 99, "Bo": 98}, rake=3)) == ["right"]


@pytest.mark.parametrize(("won", "payout"), [(190, "right"), (20, "wrong")])
def test_a_rake_that_is_not_stated_must_be_believable(won, payout):
    assert payouts(all_in(ACES_KINGS, DRY, {"Ann": won}).replace(" | Rake $0", "")) == [payout]


@pytest.mark.parametrize("step", [1, -1])
def test_copies_of_a_hand_give_the_same_in_either_order(step):
    fair, crooked = (all_in(ACES_KINGS, DRY, {winner: 200}) for winner in ("Ann", "Bo"))
    copies = [fair, crooked.replace("Dealt to Ann [As Ah]", "Dealt to Bo [Ks Kh]")][::step]
    for histories in (read(*copies), read(copies[0]) + read(copies[1])):
        assert histories.hands["payout"].tolist() == ["wrong"]
        assert histories.players["known"].tolist() == ["dealt", "dealt"]
