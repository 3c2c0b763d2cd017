"""A question gets the answer that was meant, or is refused with the words to use."""

import itertools
import re
from fractions import Fraction
from math import comb as C

import pandas as pd
import pytest
from scipy import stats

import showhand as sh

DIE = sh.card_deck(range(1, 7), suits=1, replace=True)
DICE = {"cards": 5, "deck": DIE}
JOKER = {"rules": "joker"}
FLOP = {"known": "As Ks", "board": "2s 7s 9d"}


@pytest.mark.parametrize(
    ("event", "options", "words"),
    [
        ("A >= 1", {}, "did you mean aces?"),
        ("aces == 1 and K >= 1", {}, "character 15: K is a rank, which can only be compared"),
        ("aces >= K", {}, "did you mean kings?"),
        ("A + K >= 2", {}, "did you mean aces?"),
        ("aces + K == 2", {}, "did you mean kings?"),
        ("max(A, K) > 0", {}, "is a rank"),
        ("sum(A) == 1", {}, "did you mean ace?"),
        ("count(Q) == 1", {}, "did you mean queen?"),
        ("any(A == 2)", {"players": 2}, "did you mean aces?"),
        ("nth(A, heart)", {}, "did you mean aces?"),
        ("aces == 1 and 10 == 1", {}, "as in tens >= 1"),
        ("nth(1, 5) == 5", {}, "something about one card is needed"),
        ("leading_rank >= jacks", {}, "write jack for the rank, or count(jack) for the number"),
        ("max(rank) == (aces)", {}, "write ace for the rank"),
        ("flush >= straight", {}, "as in category >= straight"),
        ("flush == straight", {}, "as in category == straight"),
        ("one_pair >= 1", {}, "or category >= one_pair"),
        ("one_pair == K", {}, "Its rank is leading_rank"),
        ("flush and straight", {}, "such as straight_flush"),
        ("count(heart == 2) > 0", {}, "true or false already"),
        ("count(ace and king) >= 1", {}, "aces >= 1 and kings >= 1"),
        ("distinct(face) == 3", {}, "write faces"),
        ("count(rank == 1) >= 1", {}, "this deck has no rank 1, and the ace is 14"),
        ("count(rank in 1:5) == 5", {}, "the ace is 14"),
        ("min(rank) > 1", {}, "the ace is 14"),
        ("count(rank == 15) > 0", {}, '"15" is not a rank of this deck'),
        ("max(rank) == K", DICE, '"K" is not a rank of this deck'),
        ("twos > 0", {"rules": "short_deck"}, "this deck has no twos"),
        ("jokers > 0", {}, "this deck has no jokers"),
        ("sum(rank) == 7", {"cards": 2, "deck": sh.card_deck(6, 1, 1, True)}, "start at 9"),
        ("max(suit) >= 4", {}, "max(pattern(suit))"),
        ("count(suit > heart) > 0", {}, "suits have no order"),
        ("count(suit == 0) > 0", {}, "its suits are 1 to 4"),
        ("min(pattern(rank)) == 2", {}, "pattern(rank) == '3-2'"),
        ("hearts in 2-4", {}, "write in 2:4"),
        ("hearts == 2-4", {}, "write in 2:4"),
        ("hearts in [1, 3]", {}, "write (1, 3) for the two, or 1:3 for all"),
        ("hearts in [1, 3)", {}, "1 <= aces < 3"),
        ("hearts in (1:2 + 1)", {}, "1:(2 + 1)"),
        ("hearts in 1:spades", {}, "1 <= hearts <= spades"),
        ("hearts != spades != clubs", {}, "compares only neighbours"),
        ("count(rank <= 5) == 1", JOKER, "a joker has no rank"),
        ("min(rank) < 5", JOKER, "a joker has no rank"),
        ("count(rank % 2 == 0) == 5", JOKER, "a joker has no rank"),
        ("pattern(suit) == '4-1'", JOKER, "and no suit"),
        ("flush", FLOP, "give cards and shared"),
        ("flush", {"shared": 5}, "give cards and shared"),
        ("flush", FLOP | {"cards": 7}, "give cards and shared"),
        ("flush", FLOP | {"cards": 2}, "give shared"),
        ("hole(aces) == 2", {}, "give cards and shared"),
        ("all(aces == 1)", {"cards": 13}, "give players"),
        ("sixes >= 1", {"deck": DIE}, "the number of throws or draws is not given"),
        ("count(rank <= 5) == 2", {"deck": sh.card_deck(range(1, 9), 1)}, "throws or draws"),
        ("first(ace) == 14", {}, "give cards"),
        ("first(ace) < first(king)", {}, "give cards"),
        ("first(ace) > 0", {"cards": 5}, "count them, as in aces >= 1"),
        ("1 <= first(ace)", {"cards": 5}, "count them, as in aces >= 1"),
        ("first(six) == 0", DICE, "count them, as in aces >= 1"),
        ("first(six) == none", DICE, "count them, as in aces >= 1"),
        ("first(six) != 'none'", DICE, "count them, as in aces >= 1"),
        ("first(ace) == first(king)", {"cards": 5}, "first finds no such card"),
        ("first(ace) <= first(king)", {"cards": 5}, "first finds no such card"),
        ("max(rank) == sixes", DICE, "write six for the rank, or count(six) for the number"),
        ("has('aces')", {}, '"aces" is not a card'),
        ("has('As KINGS')", {}, '"KINGS" is not a card'),
        ("has('a heart')", {}, "one card or a number of cards"),
        ("has('two hearts')", {}, 'write "two of hearts"'),
        ("aces > 0", {"dead": "kings"}, '"kings" is not a card'),
        ("aces > 0", {"known": "2 hearts, 2 spades"}, 'write "2 of hearts"'),
        ("sum(aces) == 4", {"cards": 13, "players": 2}, "player(1, aces) + player(2, aces)"),
        ("first(six) == 6", DICE, "first finds no such card"),
        ("first(six) <= 10", DICE, "first finds no such card"),
        ("first(king) == first(ace) + 1", {"cards": 13}, "first finds no such card"),
    ],
)
def test_a_question_that_may_mean_something_else_is_refused(event, options, words):
    for method in ("exact", "monte_carlo"):
        with pytest.raises(ValueError, match=re.escape(words)) as caught:
            sh.probability(event, method=method, **options)
        assert sh.translate(caught.value, "zh-TW") != str(caught.value)


def share_of_throws(holds, throws):
    every = list(itertools.product(range(1, 7), repeat=throws))
    return Fraction(sum(map(holds, every)), len(every))


BRIDGE_VOID = Fraction(4 * C(39, 13) - 6 * C(26, 13) + 4, C(52, 13))


@pytest.mark.parametrize(
    ("event", "options", "answer"),
    [
        ("aces == 1 and kings >= 1", {}, Fraction(4 * (C(48, 4) - C(44, 4)), C(52, 5))),
        ("sixes >= min(rank)", DICE, share_of_throws(lambda dice: dice.count(6) >= min(dice), 5)),
        ("count(six) >= min(rank)", DICE, Fraction(3055, 7776)),
        ("category >= straight", {}, Fraction(40 + 624 + 3744 + 5108 + 10200, C(52, 5))),
        ("one_pair and leading_rank >= jack", {}, Fraction(4 * 84480, C(52, 5))),
        ("count(rank == kings) == 4", {}, Fraction(48, C(52, 5))),
        ("max(rank) >= K - 1", {}, 1 - Fraction(C(40, 5), C(52, 5))),
        ("sum(ifelse(face, K, rank)) == 2 * K", {"cards": 2}, Fraction(C(12, 2), C(52, 2))),
        ("nth(1, red) == nth(2, red)", {"cards": 2}, Fraction(25, 51)),
        ("min(pattern(suit)) == 0", {"cards": 13}, BRIDGE_VOID),
        ("min(pattern(suit)) >= 1", {}, Fraction(4 * C(13, 2) * 13**3, C(52, 5))),
        (
            "pattern(suit) == '5-4-4-0'",
            {"cards": 13},
            Fraction(12 * C(13, 5) * C(13, 4) ** 2, C(52, 13)),
        ),
        ("aces ＞＝ １", {}, 1 - Fraction(C(48, 5), C(52, 5))),
        ("ｃｏｕｎｔ（ｒｅｄ）≧５", {}, Fraction(C(26, 5), C(52, 5))),
        ("flush", FLOP | {"cards": 2, "shared": 5}, Fraction(378, 1081)),
        ("flush", {"cards": 2, "board": "2s 7s 9s"}, Fraction(C(10, 2), C(49, 2))),
        ("has('2 of hearts, king spades, AceS')", {}, Fraction(C(49, 2), C(52, 5))),
        ("count(suit == 'hearts' and rank == 'A') == 1", {}, Fraction(5, 52)),
        ("sum(rank) == six", {"cards": 2, "deck": DIE}, Fraction(5, 36)),
        ("first(six) < first(five)", DICE, (1 - Fraction(4, 6) ** 5) / 2),
        ("first(ace) <= 3", {}, 1 - Fraction(C(48, 3), C(52, 3))),
        ("first(six) >= 6", DICE, Fraction(5, 6) ** 5),
        (
            "sixes > 0 and fives > 0 and first(five) == first(six) + 1",
            {"cards": 3, "deck": DIE},
            share_of_throws(lambda d: 5 in d and 6 in d and d.index(5) == d.index(6) + 1, 3),
        ),
        ("distinct(suit) == 4", {"cards": 4} | JOKER, Fraction(13**4, C(53, 4))),
        ("distinct(suit) == 1", JOKER, Fraction(4 * (C(13, 5) + C(13, 4)), C(53, 5))),
        ("count(not joker and rank <= 5) == 5", JOKER, Fraction(C(16, 5), C(53, 5))),
        ("min(rank) == 2", JOKER | {"given": "jokers == 0"}, 1 - Fraction(C(48, 5), C(52, 5))),
        ("all(aces == 1)", {"cards": 1, "players": 1}, Fraction(1, 13)),
    ],
)
def test_a_question_with_one_meaning_gets_its_answer(event, options, answer):
    assert sh.probability(event, **options).fraction == answer
    assert sh.explain_probability(event, **options).fraction == answer


def test_a_place_that_never_comes_is_a_cell_of_its_own():
    asked = {"cards": 3, "of": "first(six)", "deck": DIE}
    exact = sh.exact_distribution(**asked)
    assert exact.counts == {1: 36, 2: 30, 3: 25, "none": 125}
    assert (exact.mean, exact.variance, "Mean" in repr(exact)) == (None, None, False)
    with pytest.raises(ValueError, match="its place has no mean"):
        sh.expected_value(exact)
    assert sh.expected_value(exact, {1: 1, 2: 1, 3: 1, "none": -1}).mean == Fraction(-34, 216)
    assert sh.exact_distribution(**asked, given="sixes > 0").mean == Fraction(171, 91)

    run = sh.simulate_hands(400, seed=1, **asked) + sh.simulate_hands(200, seed=2, **asked)
    wanted = stats.chisquare(run.values, [600 * count / 216 for count in exact.values]).statistic
    assert sh.gof_test(run).statistic == pytest.approx(wanted)
    places = sh.evaluate_hands(sh.deal_hands(400, 3, deck=DIE, seed=1), "first(six)")
    assert (
        pd.Series(places).value_counts().to_dict() == sh.simulate_hands(400, seed=1, **asked).counts
    )
    assert [label.get_text() for label in run.plot().get_yticklabels()] == ["1", "2", "3", "none"]
    for options in ({"deck": DIE}, {}):
        with pytest.raises(ValueError, match="not given: give"):
            sh.exact_distribution(of="first(six)", **options)


@pytest.mark.parametrize("ranks", [{"red": 5, "blue": 3}, {1: 5, 2: 3}, pd.Series({"red": 5})])
def test_counts_by_name_are_no_ranks(ranks):
    with pytest.raises(ValueError, match="ranks are numbers with no names"):
        sh.card_deck(ranks)


HOLDEM = {"cards": 2, "shared": 5, "players": 6}


@pytest.mark.parametrize(
    ("rows", "options"),
    [
        ({"wide": "category >= one_pair", "aces": "aces == 1", "narrow": "flush"}, {}),
        ({"wide": "straight_flush", "narrow": "royal_flush"}, {}),
        ({"none": "aces == 5", "wide": "distinct(suit) == 1", "narrow": "straight_flush"}, {}),
        ({"wide": "hearts > 0", "narrow": "has('Ah')"}, {"known": "2c", "given": "aces > 0"}),
        ({"wide": "aces > 0", "narrow": "aces > 0"}, {"cards": 13}),
    ],
)
def test_a_row_that_an_earlier_one_hides_is_refused(rows, options):
    hands = sh.deal_hands(3, options.get("cards", 5), known="2c", seed=1)
    for ask in (
        lambda: sh.exact_distribution(of=rows, **options),
        lambda: sh.simulate_hands(10, of=rows, seed=1, **options),
        lambda: sh.tally_hands(hands, of=rows),
        lambda: sh.evaluate_hands(hands, rows),
    ):
        with pytest.raises(ValueError, match='"narrow" is never reached: the earlier row "wide"'):
            ask()


def test_hidden_rows_are_found_in_pay_tables_and_where_nothing_can_be_counted():
    with pytest.raises(ValueError, match='"flush" is never reached: the earlier row "pair"'):
        sh.paytable(rows={"pair": "category >= one_pair", "flush": "flush"}, pays={"flush": 6})
    rows = {"good": "highest(category) >= straight", "flush": "any(flush)"}
    with pytest.raises(ValueError, match='"flush" is never reached: the earlier row "good"'):
        sh.simulate_hands(10, of=rows, **HOLDEM)
    with pytest.raises(ValueError, match=r'"few" is never .* "one" and those before it'):
        sh.exact_distribution(of={"no": "aces == 0", "one": "aces == 1", "few": "aces < 2"})


def test_a_row_that_is_merely_empty_counts_zero():
    assert sh.exact_distribution(of={"one": "aces == 1", "five": "aces == 5"}).counts["five"] == 0
    rows = {"royal": "royal_flush", "flush": "distinct(suit) == 1", "run": "longest_straight == 5"}
    assert sh.exact_distribution(of=rows, known="2s 3s 4s 5s 6s").values == (0, 1, 0, 0)
    assert sh.tally_hands(["2s 3s 4s 5s 9d"], of=rows).values == (0, 0, 0, 1)
    rare = {"pair": "all(one_pair)", "royals": "players(royal_flush) == 6"}
    assert sh.simulate_hands(10, of=rare, seed=1, **HOLDEM).counts["royals"] == 0


@pytest.mark.parametrize(
    ("cards", "rules", "name"),
    [
        ("heart or joker", "joker", "14 cards that are hearts or the joker"),
        ("diamond or joker", sh.poker_rules(jokers=2), "15 cards that are diamonds or jokers"),
        ("red and face or joker", "joker", "7 cards that are red face cards or the joker"),
        ("ace or joker", "joker", "5 jokers and aces"),
        ("heart", "joker", "13 hearts"),
        ("heart or king", "standard", "16 cards that are hearts or kings"),
        ("ace or has('2c')", "standard", "5 cards that are aces or the two of clubs"),
        ("red and ace or black and king", "standard", "4 cards that are black kings or red aces"),
    ],
)
def test_a_group_is_named_by_what_is_in_it(cards, rules, name):
    assert (
        name.replace(" ", " are ", 1)
        in sh.explain_probability(f"count({cards}) == 2", rules=rules).text
    )


def test_a_test_of_fit_assumes_nothing_that_is_surely_false():
    with pytest.raises(ValueError, match="patterns, which are not equally likely"):
        sh.gof_test({"4-3-3-3": 10, "4-4-3-2": 22, "5-3-3-2": 15})
    assert sh.gof_test({"1-5": 10, "6-10": 10}).pvalue == 1
    sparse = [2] * 50_000 + [0] * 950_000
    with pytest.raises(ValueError, match="too few counts for the chi-square"):
        sh.gof_test(sparse)
