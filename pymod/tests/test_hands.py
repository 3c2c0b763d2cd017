import numpy as np
import pandas as pd
import pytest

import showhand as sh

FLUSH, PAIR = ["2s", "4s", "6s", "8s", "Ts"], ["Ah", "Ad", "2c", "5c", "9d"]
NUMBERS = np.array([[1, 3, 5, 7, 9], [13, 26, 40, 43, 34]])


@pytest.mark.parametrize(
    "hands",
    [
        [" ".join(FLUSH), "".join(PAIR)],
        [FLUSH, PAIR],
        (row for row in (tuple(FLUSH), set(PAIR))),
        np.array([FLUSH, PAIR]),
        pd.DataFrame([FLUSH, PAIR]),
        pd.DataFrame([FLUSH, PAIR], dtype="category"),
        pd.Series([" ".join(FLUSH), " ".join(PAIR)], index=[7, 3]),
        pd.DataFrame(NUMBERS, dtype="Int64"),
        NUMBERS.tolist(),
        np.asfortranarray(NUMBERS),
        np.repeat(NUMBERS[::-1], 2, axis=1)[::-1, ::2],
        *(NUMBERS.astype(code) for code in [*"bBhHiIlLqQefd", ">i4", object]),
    ],
)
def test_hands_in_any_container(hands):
    assert sh.classify_hands(hands).tolist() == ["flush", "one_pair"]


@pytest.mark.parametrize("hand", [" ".join(FLUSH), FLUSH, NUMBERS[0], range(1, 10, 2)])
def test_one_hand_gives_one_answer(hand):
    assert sh.classify_hands(hand) == "flush"
    assert sh.best_five(hand) == FLUSH[::-1]


@pytest.mark.parametrize("hands", [[], np.empty((0, 7), dtype=np.uint8)])
def test_no_hands_give_no_answers(hands):
    assert len(sh.classify_hands(hands)) == len(sh.best_five(hands)) == 0
    assert sh.tally_hands(hands).total == 0


@pytest.mark.parametrize(
    ("second", "message"),
    [
        ("As As 2c 3c 4c", 'row 1: "As" appears twice'),
        ("As Xx 2c 3c 4c", 'row 1: "Xx" is not a card'),
        ("Ad 3s 5c 5h joker", "row 1: there is no joker in this deck"),
        ("As Ks", "row 1: .* this has 2"),
        ("As Ks Qs Js Ts 9s", "row 1: this hand has 6 cards, but the first has 5"),
        (None, "row 1: a card is missing"),
        ("As Ks\0 Qs Js Ts", "null character"),
        ([0, 1, 2, 3], "row 1: this hand has 4 cards"),
        ([0, 1, 2, 3, 53], "row 1: 53 is not a card"),
        ([0, 1, 2, 3, -1], "row 1: -1 is not a card"),
        ([0, 1, 2, 3, 260], "row 1: 260 is not a card"),
        ([0, 1, 2, 3, 4.5], "row 1: 4.5 is not a card"),
        ([0, 1, 2, 3, float("nan")], "row 1: a card is missing"),
    ],
)
def test_a_bad_hand_is_named_with_its_row(second, message):
    with pytest.raises(ValueError, match=message):
        sh.hand_strength([list(range(5)) if isinstance(second, list) else " ".join(FLUSH), second])


@pytest.mark.parametrize(
    "hands", [None, {"As": 1}, b"AsKsQsJsTs", object(), np.ones((2, 5), bool), [1j] * 5]
)
def test_what_is_no_hand_is_a_type_error(hands):
    with pytest.raises(TypeError):
        sh.classify_hands(hands)


def test_masked_cards_are_missing():
    with pytest.raises(ValueError, match="row 1: a card is missing"):
        sh.classify_hands(np.ma.masked_equal(NUMBERS, 40))


def test_many_showdowns_equal_single_ones():
    deals = sh.deal_hands(300, 11, seed=1)
    holes, boards = deals[:, :6].reshape(-1, 3, 2), deals[:, 6:]
    won = sh.showdown(holes, board=boards)
    for hole, board, row in zip(holes, boards, won, strict=True):
        assert sh.showdown(hole, board=board) == np.flatnonzero(row).tolist()


def test_rules_take_lists_and_numbers_and_have_one_spelling():
    assert (
        sh.poker_rules(wild=[2]) == sh.poker_rules("deuces_wild") == sh.poker_rules(wild="deuces")
    )
    order = list(sh.category_labels("ja", rules="short_deck").values())
    assert sh.poker_rules(lowest_rank=6, order=order) == sh.poker_rules("short_deck")


def test_a_formula_comes_in_three_formats():
    formula = sh.explain_count("葫芦")
    assert (formula.category, formula.count) == ("full_house", 3744)
    assert "C(13,1) * C(4,3) * C(12,1) * C(4,2) = 3,744" in formula.text
    assert r"$$\binom{13}{1} \cdot \binom{4}{3}" in formula.markdown
    assert r"\begin{itemize}" in formula.latex
    with pytest.raises(ValueError, match="without wild cards"):
        sh.explain_count("flush", rules="joker")
