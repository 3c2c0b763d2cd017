"""Questions, against published answers and plain counting."""

import csv
import itertools
import json
import math
import pickle
import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from charts import layer_keyed, layers
from scipy import stats
from showhand.cli import main

import showhand as sh

C = math.comb
POINTS = "points(A=4, K=3, Q=2, J=1)"
DICE = sh.card_deck(range(1, 7), suits=1, replace=True)


def reference_cases():
    lines = (Path(__file__).parents[2] / "tests/data/questions.tsv").read_text().splitlines()
    for row in csv.DictReader(lines[1:], delimiter="\t", quoting=csv.QUOTE_NONE):
        case = {name: int(text) if text.isdecimal() else text for name, text in row.items() if text}
        if "decks" in case:
            case["rules"] = sh.poker_rules(decks=case.pop("decks"))
        if "ranks" in case:
            replace = bool(case.pop("replace", False))
            case["deck"] = sh.card_deck(case.pop("ranks"), case.pop("suits"), replace=replace)
        yield pytest.param(Fraction(case.pop("answer")), case, id=row["event"] or row["of"])


@pytest.mark.parametrize(("answer", "case"), list(reference_cases()))
def test_reference_questions(answer, case):
    if "of" in case:
        exact, run = sh.exact_distribution(**case), sh.simulate_hands(1e5, seed=1, **case)
        assert exact.mean == answer
        assert abs(run.mean - answer) < 4 * math.sqrt(exact.variance / 1e5)
        return
    exact = sh.probability(**case, method="exact")
    assert (exact.fraction, exact.value, exact.exact) == (answer, float(answer), True)
    assert Fraction(exact.count, exact.total) == sh.explain_probability(**case).fraction == answer
    run = sh.probability(**case, method="monte_carlo", n=2e5, seed=1)
    test = stats.binomtest(run.count, run.total, float(answer))
    assert test.pvalue > 1e-4
    assert run.interval == pytest.approx(test.proportion_ci(), rel=1e-7)
    assert (run.fraction, run.exact, run.seed, run.dealt) == (None, False, 1, 200_000)


def test_pair_plus():
    bets = {
        "straight flush": ("longest_straight == 3 and distinct(suit) == 1", 40, 48),
        "three of a kind": ("distinct(rank) == 1", 30, 52),
        "straight": ("longest_straight == 3", 6, 720),
        "flush": ("distinct(suit) == 1", 3, 1096),
        "pair": ("distinct(rank) == 2", 1, 3744),
    }
    hands = sh.exact_distribution(3, of={name: bet[0] for name, bet in bets.items()})
    assert hands.counts == {name: bet[2] for name, bet in bets.items()} | {"other": 16440}
    value = sh.expected_value(hands, {name: bet[1] for name, bet in bets.items()} | {"other": -1})
    squares = Fraction(sum(pay**2 * count for _, pay, count in bets.values()) + 16440, 22100)
    assert (value.mean, value.variance) == (Fraction(-1608, 22100), squares - value.mean**2)


def test_values_may_be_decimals_and_fractions():
    aces = sh.exact_distribution(1, of="aces >= 1")
    for pay in (0.95, "19/20", Fraction(19, 20), np.float64(0.95), "9.5e-1"):
        assert sh.expected_value(aces, {True: pay, False: -1}).mean == (Fraction(19, 20) - 12) / 13
    for values, words in [
        ({True: 1}, '"false" has no value'),
        ({True: 1, False: 0, "maybe": 2}, '"maybe" has a value, but is not a cell'),
        ({True: float("nan"), False: 0}, "must be a number or a fraction"),
        ({True: "1/0", False: 0}, "must be a number or a fraction"),
    ]:
        with pytest.raises(ValueError, match=words):
            sh.expected_value(aces, values)
    with pytest.raises(TypeError, match="never guessed"):
        sh.expected_value(aces, [0, 1])


def test_counts_are_exact_at_any_size():
    first = sh.exact_distribution(52, of="first(ace)")
    assert first.total == math.factorial(52)
    assert first.fractions == {k: Fraction(C(52 - k, 3), C(52, 4)) for k in range(1, 50)}
    assert first.variance == Fraction(4 * 53 * 48, 25 * 6)
    shoe = {"rules": sh.poker_rules(decks=8), "cards": 416, "of": "first(ace)"}
    run = sh.simulate_hands(3000, seed=1, **shoe)
    assert sh.exact_distribution(**shoe).mean == Fraction(417, 33)
    assert sh.gof_test(run, pool=5).pvalue > 0.001


def test_the_card_after_the_first_ace():
    for card in ("As", "2c"):
        event = f"nth(first(ace) + 1, has('{card}'))"
        assert sh.probability(event, 52).fraction == Fraction(1, 52)


def test_dice_and_long_deals():
    sums = Counter(map(sum, itertools.product(range(1, 7), repeat=4)))
    assert sh.exact_distribution(4, of="sum(rank)", deck=DICE).counts == sums
    hundred = {"cards": 100, "of": "sixes", "deck": DICE}
    wanted = stats.binom.pmf(range(101), 100, 1 / 6)
    assert list(sh.exact_distribution(**hundred).probabilities.values()) == pytest.approx(wanted)
    run = sh.simulate_hands(5000, seed=1, **hundred)
    assert sh.gof_test(run, pool=5).pvalue > 0.001
    assert (
        sh.tally_hands(sh.deal_hands(5000, 100, deck=DICE, seed=1), of="sixes").counts == run.counts
    )


@pytest.mark.parametrize("deck", [DICE, sh.card_deck(range(1, 21), 8, 8), sh.card_deck(3, 5)])
def test_other_decks_are_dealt_evenly(deck):
    cards = sh.deal_hands(40_000, 3, deck=deck, seed=1)
    kinds = sh.card_ranks(cards) * 10 + sh.card_suits(cards)
    wanted = [10 * rank + suit for rank in deck.ranks for suit in range(1, deck.suits + 1)]
    for column in kinds.T:
        seen, counts = np.unique(column, return_counts=True)
        assert seen.tolist() == wanted
        assert stats.chisquare(counts).pvalue > 1e-4


ODD_RULES = [
    "standard",
    "short_deck",
    "deuces_wild",
    sh.poker_rules(jokers=2, bug=True, royal=True, straights="big_two"),
    sh.poker_rules("hong_kong", decks=2, straights="ace_second"),
    sh.poker_rules("short_deck", order=sh.poker_rules().categories[::-1]),
]


@pytest.mark.parametrize("rules", ODD_RULES)
def test_categories_and_leading_ranks_are_those_of_the_best_five(rules, monkeypatch):
    hands = sh.deal_hands(3000, 7, rules=rules, seed=1)
    natural = ~np.isin(sh.card_ranks(hands), (0, 2) if rules == "deuces_wild" else 0).any(axis=1)
    leaders = sh.card_ranks(sh.best_five(hands, rules=rules))[:, 0]
    for kernel in ("portable", "neon", "avx2", "avx512"):
        monkeypatch.setenv("SHOWHAND_SIMD", kernel)
        found = sh.evaluate_hands(hands, "category", rules=rules)
        assert (found == sh.classify_hands(hands, rules=rules)).all()
        assert (sh.evaluate_hands(hands, "leading_rank", rules=rules) == leaders)[natural].all()


@pytest.mark.parametrize("rules", ODD_RULES)
def test_a_category_is_counted_together_with_other_things(rules):
    """Order makes the deals too many to visit, so these go through the diagrams."""
    asked = {"cards": 6, "rules": rules, "known": "As"}
    either_way = "nth(2, heart) + nth(3, heart) + hearts > 0"
    with_order = sh.exact_distribution(of="category", given=f"{either_way} or hearts == 0", **asked)
    assert with_order.fractions == sh.exact_distribution(**asked).fractions
    small = asked | {"known": "As Kh", "given": "hearts >= 2"}
    ordered = small | {"given": "hearts >= 2 and nth(3, face) + nth(4, face) >= nth(3, face) + 0"}
    for of in ("category", "leading_rank"):
        visited = sh.enumerate_hands(of=of, **small)
        assert sh.exact_distribution(of=of, **ordered).fractions == visited.fractions


def test_a_royal_flush_needs_no_rules_of_its_own():
    assert sh.probability("royal_flush").count == 4
    assert sh.probability("royal_flush", 7).count == 4324
    assert sh.probability("straight_flush", rules=sh.poker_rules(royal=True)).count == 36


def test_the_winner_at_a_table_is_that_of_the_showdown():
    table = {"cards": 2, "players": 6, "shared": 5, "seed": 3}
    deals = sh.deal_hands(5000, **table)
    strengths = sh.hand_strength(deals.reshape(-1, 7)).reshape(-1, 6)
    best = sh.classify_hands(deals[np.arange(5000), strengths.argmax(axis=1)])
    run = sh.simulate_hands(5000, of="highest(category)", **table)
    assert +Counter(run.counts) == Counter(best)
    assert sh.evaluate_hands(deals, "highest(category)").tolist() == best.tolist()
    assert sh.tally_hands(deals[:5000], of="highest(category)").counts == run.counts
    assert sh.audit_deals(deals).pvalue > 0.01


def test_auto_simulates_what_cannot_be_counted():
    asked = {"cards": 2, "players": 6, "shared": 5}
    found = sh.probability("highest(category) >= flush", seed=1, n=1e5, **asked)
    assert not found.exact
    assert re.search(r"Simulated: .* of 100,000 deals .* seed 1\n95% interval: ", repr(found))
    with pytest.raises(ValueError, match=r"out of reach.*monte_carlo"):
        sh.probability("highest(category) >= flush", method="exact", **asked)


def test_tables_in_the_shapes_that_people_keep():
    deals, wanted = [["As Ah", "Kd 2c"], ["7s 7h", "Ad Kc"]], [2, 1]
    for hands in (deals, pd.DataFrame(deals), np.array(deals), deals[0] + deals[1]):
        assert sh.evaluate_hands(hands, "highest(aces)", players=2).tolist() == wanted
    cards = [[hand.split() for hand in deal] for deal in deals]
    assert sh.evaluate_hands(cards, "highest(aces)").tolist() == wanted
    with_board = sh.evaluate_hands(deals, "highest(category)", players=2, board="Ac 7d 3s")
    assert with_board.tolist() == ["three_of_a_kind"] * 2
    for hands, options, words in [
        (deals[0] * 2 + ["2s 2d"], {"players": 2}, "5 hands do not make deals of 2 players"),
        (["As Kd", "As 2c"], {"players": 2}, 'row 1: "As" appears twice'),
        (["As Kd", "Qs 2c"], {"players": 2, "shared": 1}, "differ from the first player's"),
        (["As Kd", "Qs 2c"], {"known": "As"}, 'row 1: "As" is known, but this hand does not'),
        (["As Kd", "Qs 2c"], {"dead": "2c"}, 'row 1: "2c" is dead'),
        ([[1, 2], [3, 2]], {"players": 2, "deck": DICE}, "give shared=1 for a board"),
    ]:
        with pytest.raises(ValueError, match=words):
            sh.tally_hands(hands, of="max(rank)", **options)


QUESTIONS = [
    {"cards": 13, "of": "pattern(suit)", "given": "aces >= 1"},
    {"cards": 13, "players": 4, "of": f"highest({POINTS})"},
    {"cards": 2, "players": 3, "shared": 5, "board": "As 7d", "of": {"tie": "all(one_pair)"}},
    {"cards": 30, "deck": sh.card_deck(suits=5), "of": "first(rank == A and suit == 5)"},
    {"cards": 4, "of": "sum(rank * rank * rank)", "shuffle": "riffle", "passes": 2},
]


@pytest.mark.parametrize("asked", QUESTIONS)
def test_a_seed_gives_the_same_counts_however_it_is_run(asked, monkeypatch):
    whole = sh.simulate_hands(140_000, seed=5, threads=1, **asked)
    first = sh.simulate_hands(70_001, seed=5, threads=3, **asked)
    assert first + sh.simulate_hands(69_999, seed=5, skip=70_001, **asked) == whole
    with ThreadPoolExecutor(2) as executor:
        assert sh.simulate_hands(140_000, seed=5, executor=executor, **asked) == whole
    monkeypatch.setenv("SHOWHAND_SIMD", "portable")
    assert sh.simulate_hands(140_000, seed=5, **asked) == whole
    assert pickle.loads(pickle.dumps(whole)) == whole
    assert whole.dealt == (140_000 if "given" in asked else None)


def test_only_runs_of_one_question_add_up():
    run = sh.simulate_hands(100, of="aces>=1 & !has('Kd')", seed=1)
    assert (run + sh.simulate_hands(50, of='aces >= 1 and not has("Kd")', seed=2)).total == 150
    for other, part in [({"of": "aces >= 2"}, "of"), ({"of": run.of, "players": 2}, "players")]:
        with pytest.raises(ValueError, match=f"{part} differs"):
            run + sh.simulate_hands(50, seed=2, **other)


def test_a_sample_lists_the_values_that_can_occur_and_is_tested_by_name():
    run, exact = (
        sh.simulate_hands(200, 13, of=POINTS, seed=1),
        sh.exact_distribution(13, of=POINTS),
    )
    assert run.categories == exact.categories == tuple(range(38))
    shares = list(exact.probabilities.values())
    wanted = stats.chisquare(run.values, 200 * np.array(shares)).statistic
    seen = pd.Series(sh.evaluate_hands(sh.deal_hands(200, 13, seed=1), POINTS)).value_counts()
    for test in (sh.gof_test(run, replicates=99), sh.gof_test(seen, exact, replicates=99)):
        assert test.statistic == pytest.approx(wanted)
    assert 0 < sh.gof_power(sh.simulate_hands(1000, of="aces", seed=1), n=100) < 1
    sparse = sh.simulate_hands(1000, of="sum(rank * 100000)", seed=1)
    assert sparse.values == sh.simulate_hands(1000, of="sum(rank)", seed=1).values


def test_cells_of_ones_own_stay_apart_and_stay_text():
    cells = {"set": "hole(distinct(rank)) == 1", "trips": "aces > 0", "<b>$x$</b>": "kings > 0"}
    run = sh.simulate_hands(1000, 2, shared=3, of=cells, seed=1)
    assert sh.compare_distributions(run).categories == (*cells, "other")
    assert "&lt;b&gt;$x$&lt;/b&gt;" in run._repr_html_()
    assert [label.get_text() for label in run.plot().get_yticklabels()][2] == "<b>$x$</b>"


def test_numbers_are_plotted_along_a_number_line():
    run = sh.simulate_hands(1000, of="10 * aces", seed=1)
    for result in (run, sh.compare_distributions(run)):
        ax, bars = result.plot(), layers(result)[0]
        heights = dict(zip(np.round((bars["x"] + bars["x2"]) / 2), bars["y2"], strict=True))
        assert heights == run.probabilities
        assert (ax.get_xlabel(), ax.get_yscale()) == ("10 * aces", "linear")
    given = sh.simulate_hands(5000, of="aces", given="hearts > 1", seed=1)
    assert layer_keyed(given, "convergence", "1")["y"][-1] == given.probabilities[1]


def test_one_condition_guards_another():
    wanted = sum(C(13, k) * C(39, 5 - k) for k in (1, 2))
    assert sh.probability("hearts > 0 and 4 // hearts >= 2").count == wanted
    assert sh.probability("4 // hearts >= 2", given="hearts > 0").count == wanted
    assert sh.evaluate_hands(["Ah 2h"], "-7 // hearts + -7 % hearts").tolist() == [-3]
    with pytest.raises(ValueError, match="row 1: the question divides by zero"):
        sh.evaluate_hands(["Ah 2h", "As 2s"], "4 // hearts")


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("2 * hearts %% 3 == 2", "2 * (hearts % 3) == 2"),
        ("hearts %in% c(1L, 3:4) && !(aces %/% 2 > 0)", "hearts in (1, 3, 4) and aces < 2"),
        ("1 ≤ hearts < 3", "hearts not in [0, 3, 4, 5]"),
        ("count(ten <= rank <= king) > 1e0", "tens + faces > 1"),
        ("nth(1, suit) == hearts", "nth(1, heart)"),
        ("has(“A♠ K♦”)", "has('As') + count(king and diamond) == 2"),
        ("category == 'quads'", "pattern(rank) == '4-1'"),
        ("points(ace=1, `10`=1, 9=1) > 1", "count(rank in (A, ten, 9)) > 1"),
        ("max(hearts, spades) > 2", "hearts > 2 or spades > 2"),
    ],
)
def test_spellings_that_mean_the_same(text, same):
    found = sh.probability(text)
    assert 0 < found.fraction == sh.probability(same).fraction < 1
    assert sh.probability(found.question.of) == found


@pytest.mark.parametrize(
    ("event", "options", "words"),
    [
        ("aces = 1", {}, '"aces = 1", character 6: write =='),
        ("aces >= 1 and harts > 2", {}, 'character 15: "harts" .* did you mean hearts'),
        ("ace >= 1", {}, "ace is one card: write aces"),
        ("count(hearts) > 1", {}, "write heart, not hearts"),
        ("aces", {}, "this is a number, where true or false is needed"),
        ("rank > 9", {}, "rank belongs to one card"),
        ("full house", {}, "write full_house"),
        ("pair", {}, "did you mean one_pair"),
        ("has(As)", {}, "cards in quotes"),
        ("has('As As')", {}, '"As" appears twice'),
        ("pattern(suit) == '3-4-3-3'", {"cards": 13}, "longest first: '4-3-3-3'"),
        ("pattern(suit) == '4-3-3-3'", {}, "has 13 cards, but the hand has 5"),
        ("pattern(rank) == 3-2", {}, "write it in quotes"),
        ("category > 3", {}, "a number, which does not go with a category"),
        ("(aces > 1", {}, "character 1: this bracket is never closed"),
        ("aces >", {}, "ends too soon"),
        ("", {}, "ends too soon"),
        ("aces == 0.5", {}, "whole"),
        ("count(rank > T) > 0", {}, "write 10 or true"),
        ("__import__('os')", {}, "not a known name"),
        ("hearts // aces > 1", {}, "divides by zero"),
        ("sum(10 // (rank - 2)) > 1", {}, 'for "2s": the question divides by zero'),
        ("sum(rank) * 2000000000 > 1", {}, "overflows"),
        ("aces > 99999999999", {}, "too large"),
        ("nth(6, ace)", {}, "must be from 1 to 5"),
        ("nth(aces, heart)", {}, "past the ends of the hand"),
        ("(" * 41 + "flush" + ")" * 41, {}, "nested more than 40 deep"),
        ("(flush or 0 < 1 + 2 * " * 30 + "aces" + ")" * 30, {}, "nested more than 120 deep"),
        ("aces" + " + aces" * 1000 + " > 1", {}, "too long"),
        ("aces > 0", {"given": "kings > 4"}, "given never holds"),
        ("aces > 0", {"given": "kngs > 1"}, 'given: "kngs > 1", character 1'),
        ("aces > 0", {"cards": 53}, "needs 53 more cards, but the deck has only 52"),
        ("aces > 0", {"cards": 13, "players": 5}, "the table needs 65 more cards"),
        ("player(5, aces) > 0", {"players": 4}, "player 5 is not at the table"),
        ("board(aces) > 0", {}, "no cards are shared"),
        (
            "aces > 0",
            {"cards": 2, "known": "As", "board": "As Kd"},
            '"As" is both known and on the board',
        ),
        ("aces > 0", {"cards": 2, "board": "As Kd", "shared": 1}, "has 2 cards, but shared is 1"),
        ("flush", {"cards": 4}, "needs a hand of 5 to 20 cards"),
        ("flush", {"cards": 5, "deck": DICE}, "needs a poker deck"),
        ("aces > 0", {"cards": 5, "deck": DICE}, "this deck has no aces"),
        ("sixes > 0", {"deck": DICE, "rules": "standard"}, "either deck or rules"),
    ],
)
def test_a_slip_gets_its_place_and_the_likely_mend(event, options, words):
    for method in ("exact", "monte_carlo"):
        with pytest.raises(ValueError, match=words):
            sh.probability(event, method=method, **options)


def test_limits_name_what_will_work():
    with pytest.raises(ValueError, match="at most 65,536"):
        sh.simulate_hands(10, 13, of="sum(rank * rank * rank * rank * rank * 7 + spade)")
    with pytest.raises(ValueError, match="exact_distribution counts without visiting"):
        sh.enumerate_hands(13, players=4, of="aces")
    with pytest.raises(ValueError, match="that cell is added for the rest"):
        sh.exact_distribution(of={"other": "flush"})


def test_what_is_assumed_of_jokers_and_wild_cards_is_said():
    assert "adds nothing to a sum" in repr(sh.probability("sum(rank) < 25", rules="joker"))
    assert "counts as itself" in repr(sh.exact_distribution(of="aces", rules="deuces_wild"))
    assert not sh.probability("aces > 0 and flush", rules="joker").note
    assert "order of the cards" in sh.probability("nth(2, ace)").note
    assert "order of the cards count" not in sh.explain_probability("first(ace) == 2").text


def test_the_command_line(capsys):
    def printed(*arguments):
        assert main(arguments) == 0
        return capsys.readouterr().out

    assert "= 6/4165 = 0.00144058 (1 in 694)" in printed("probability", "full_house")
    assert "1 - C(48,5) / C(52,5)" in printed("probability", "aces >= 1", "--explain")
    dice = ("--cards", "2", "--ranks", "1-6", "--suits", "1", "--replace", "--json")
    assert json.loads(printed("probability", "sum(rank) == 7", *dice))["fraction"] == "1/6"
    two = ("--cards", "2", "--given", "aces >= 1", "--json")
    assert json.loads(printed("exact", "--of", "aces", *two))["counts"] == {"1": 192, "2": 6}
    cell = ("--cell", "void", "any(distinct(suit) < 4)", "--players", "4", "--cards", "13")
    assert "void" in printed("compare", "1000", "--seed", "1", *cell)
    assert main(["probability", "aces = 1"]) == 1
    assert "character 6" in capsys.readouterr().err
