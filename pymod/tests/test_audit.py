import pickle
from dataclasses import astuple
from itertools import combinations

import numpy as np
import pytest
from charts import layers
from scipy import optimize, special, stats
from showhand.deals import as_deals

import showhand as sh


def test_the_naive_shuffles_known_probabilities():
    matrix = sh.position_matrix("naive")
    known = [1 / 52, 0.026004349090051754, 0.014286804688979245, 0.01955534244601523]
    assert matrix[[0, 1, 51, 25], [0, 0, 0, 4]] == pytest.approx(known, rel=1e-12)


def test_riffle_distances_are_bayer_and_diaconis():
    known = [
        1,
        1,
        1,
        1,
        0.923733,
        0.61355,
        0.334061,
        0.167159,
        0.08542,
        0.042946,
        0.021502,
        0.010755,
    ]
    assert sh.riffle_distance(range(1, 13)) == pytest.approx(known, abs=1e-6)


@pytest.mark.parametrize("shuffle", ["fisher_yates", "naive", "sattolo", "riffle", "overhand"])
@pytest.mark.parametrize("passes", [1, 3])
def test_shuffles_follow_their_exact_matrices(shuffle, passes):
    decks = sh.shuffle_decks(20_000, shuffle, passes=passes, seed=1)
    counts = np.stack([np.bincount(column, minlength=52) for column in decks.T], axis=1)
    law = stats.binom(20_000, sh.position_matrix(shuffle, passes=passes))
    assert np.minimum(law.cdf(counts), law.sf(counts - 1)).min() > 1e-7


@pytest.mark.parametrize("options", [{}, {"carry_over": True}, {"rng": "taus2"}])
def test_shuffled_hands_keep_the_streams_promises(options):
    options |= {"shuffle": "riffle", "passes": 2, "seed": 4}
    hands = sh.deal_hands(3000, threads=3, **options)
    assert (sh.deal_hands(2900, skip=100, threads=1, **options) == hands[100:]).all()
    assert sh.simulate_hands(3000, **options).counts == sh.tally_hands(hands).counts


@pytest.mark.parametrize(
    ("deals", "test"),
    [
        (sh.shuffle_decks(1000, "naive", seed=1), "positions"),
        (sh.shuffle_decks(500, "sattolo", carry_over=True, seed=1), "relative_positions"),
        (sh.shuffle_decks(300, "riffle", passes=4, seed=1), "rising_sequences"),
        (sh.deal_hands(20_000, shuffle="naive", carry_over=True, seed=1), "overlap"),
        (np.asarray(sh.deal_hands(5000, 2, dead="As", seed=1)), "cards"),
    ],
)
def test_a_bad_deal_fails_the_test_that_is_meant_for_it(deals, test):
    audit = sh.audit_deals(deals)
    assert audit.tests[test].adjusted < 0.001
    assert audit.tests[test].finding in audit.verdict


@pytest.mark.parametrize(
    ("hands", "cards", "seats", "rules"),
    [
        (1200, 4, 1, "joker"),
        (2000, 2, 6, "standard"),
        (1500, 7, 4, "short_deck"),
        (300, 52, 1, "standard"),
    ],
)
def test_each_pvalue_is_uniform_under_a_fair_deal(hands, cards, seats, rules):
    deals = (sh.deal_hands(hands, cards * seats, rules=rules, seed=seed) for seed in range(150))
    audits = [sh.audit_deals(dealt.reshape(-1, cards), group=seats, rules=rules) for dealt in deals]
    for name, test in audits[0].tests.items():
        side = "greater" if test.method == "bound" or name == "overlap" else "two-sided"
        pvalues = [audit.tests[name].pvalue for audit in audits]
        assert stats.kstest(pvalues, "uniform", alternative=side).pvalue > 1e-4


def test_seats_at_a_table_and_sorted_hands_are_no_foul():
    hands = sh.deal_hands(500, 20, seed=1).reshape(-1, 5)
    audit = sh.audit_deals(np.sort(hands, axis=1))
    assert (audit.shuffles, audit.arranged) == (500, True)
    assert audit.pvalue > 0.05
    assert "seats at one table" in " ".join(audit.notes)
    assert pickle.loads(pickle.dumps(audit)) == audit
    assert len(layers(audit)[0]["x"]) == 5 * 52


def test_a_group_that_repeats_a_card_is_named():
    with pytest.raises(ValueError, match='row 1: in the hands of one group: "As" appears twice'):
        sh.audit_deals(["As Ks", "As Qs"], group=["x", "x"])


def tables(deals, seats, own, shared=0, seed=1):
    """Deals by seats by cards, with the board after each seat's own."""
    cards = np.asarray(sh.deal_hands(deals, seats * own + shared, seed=seed))
    boards = np.repeat(cards[:, None, seats * own :], seats, axis=1)
    return np.concatenate([cards[:, : seats * own].reshape(deals, seats, own), boards], axis=2)


def strengths(deals):
    return sh.hand_strength(deals.reshape(-1, deals.shape[2])).reshape(deals.shape[:2])


def ranks(cards):
    return (cards.astype(int) + 12) % 13 + 2


@pytest.mark.parametrize("own", [2, 5])
def test_a_seat_that_always_has_the_best_hand_is_found(own):
    deals = tables(2000, 4, own)
    worth = strengths(deals) if own == 5 else ranks(deals).max(axis=2)
    rigged = np.take_along_axis(deals, np.argsort(-worth)[..., None], axis=1)
    audit = sh.audit_deals(rigged.reshape(-1, own), group=4)
    assert audit.tests["seats"].finding.startswith("seat 1 had the best poker hand")
    assert audit.pvalue < 1e-100
    assert "winner first" in " ".join(audit.notes)
    assert "showdown" not in " ".join(audit.notes)


def test_seats_are_compared_by_the_quadratic_form_of_their_totals():
    deals, sizes = tables(900, 5, 5), np.arange(900) % 3 + 3
    seated = np.arange(5) < sizes[:, None]
    audit = sh.audit_deals(deals[seated], group=np.repeat(np.arange(900), sizes))
    worth = strengths(deals) * seated
    best = worth == worth.max(axis=1, keepdims=True)
    for name, scores in [
        ("seats", best / best.sum(1)[:, None]),
        ("seat_ranks", ranks(deals).sum(2)),
    ]:
        totals, covariance = np.zeros(5), np.zeros((5, 5))
        for row, size in zip(scores, sizes, strict=True):
            totals[:size] += row[:size] - row[:size].mean()
            covariance[:size, :size] += row[:size].var(ddof=1) * (np.eye(size) - 1 / size)
        wanted = totals @ np.linalg.pinv(covariance, 1e-9) @ totals
        test = audit.tests[name]
        assert (test.statistic, test.df) == (pytest.approx(wanted), 4)
        assert test.pvalue == pytest.approx(stats.chi2.sf(wanted, 4))


def test_a_stretch_of_aces_is_found_and_drawn():
    hands = np.array(sh.deal_hands(50_000, 2, seed=1))
    hands[20_000:20_500:11] = sh.card_numbers("As Ah")
    audit = sh.audit_deals(hands)
    assert audit.worst == "stretches"
    assert "in hands 19,969 to 20,480, AA came" in audit.verdict
    aces = (ranks(hands[19_968:20_480]) == 14).all(axis=1).sum()
    assert (audit.cells[0].observed, audit.cells[0].expected) == (aces, pytest.approx(512 / 221))
    # About 2 x 50,000 / 16 stretches, with 52 cards and 169 starting hands in each.
    looks = audit.tests["stretches"].pvalue / stats.binom.sf(aces - 1, 512, 1 / 221)
    assert looks == pytest.approx(6250 * 221, rel=0.01)
    axes = audit.plot()
    assert "stretches of the record fails" in axes.get_title()
    assert list(layers(audit)[0]["x2"]) == [cell.residual for cell in audit.cells]


@pytest.mark.parametrize("alpha", [0.001, 1e-12])
def test_a_p_value_can_reach_a_strict_level(alpha):
    decks = np.array(sh.shuffle_decks(200, seed=1))
    decks[decks == 0] = decks[:, 0]
    decks[:, 0] = 0
    audit = sh.audit_deals(decks, alpha=alpha)
    assert audit.tests["positions"].adjusted <= alpha
    assert "As was card 1 of 52 in 200 deals against 3.8 expected" in audit.verdict


def test_more_records_are_simulated_for_a_strict_level_or_the_verdict_is_left_open():
    hands = sh.deal_hands(60, dead=sh.card_names(np.arange(0, 52, 2)), seed=1)[:, :2]
    reached = sh.audit_deals(hands, rules="standard", alpha=2e-4).tests["cards"]
    assert (reached.method, reached.adjusted <= 2e-4) == ("monte_carlo", True)
    assert "cannot be judged" in sh.audit_deals(hands, rules="standard", alpha=1e-15).verdict


def test_pooling_does_not_hide_rare_hands():
    deals = tables(1251, 4, 5)
    deals[100::100] = sh.card_numbers(
        ["As Ks Qs Js Ts", "2h 4d 6c 8h Th", "3h 3d 7c 9h Jd", "2c 5d 7h 9d Kc"]
    )
    test = sh.audit_deals(deals).tests["rare_categories"]
    chance = 4 * 40 / 2_598_960  # of a straight flush at a table, at most
    assert test.pvalue == pytest.approx(5 * stats.binom.sf(11, 1251, chance), rel=1e-6, abs=0)
    assert "straight flush came 12 times against 0.077 expected" in test.finding


def test_each_part_is_tested_and_their_number_allowed_for():
    hands, players = np.array(sh.deal_hands(30_000, 2, seed=1)), np.arange(30_000) % 100
    hands[7::1500] = sh.card_numbers("As Ah")
    assert sh.audit_deals(hands).pvalue > 0.05
    audit = sh.audit_deals(hands, by=[f"p{player}" for player in players])
    assert audit.worst == "parts"
    assert 'for "p7", AA came' in audit.verdict
    assert [part.part for part in audit.parts if part.adjusted < 0.05] == ["p7"]
    part = audit.parts[7]
    assert part.hands == 300
    assert audit.tests["parts"].pvalue == part.adjusted == 100 * part.pvalue
    assert 'for "p7"' in audit.plot().get_title()


def test_a_part_has_the_tests_that_it_would_have_alone():
    deals = tables(4000, 4, 4)
    audit = sh.audit_deals(deals, by=np.arange(4000) % 2, ordered=True)
    for part, hands in zip(audit.parts, (deals[::2], deals[1::2]), strict=True):
        alone = sh.audit_deals(hands, ordered=True)
        own = [
            test.pvalue
            for test in alone.results
            if test.test not in ("repeats", "carry_over", "coolers")
        ]
        assert (part.hands, part.pvalue) == (8000, min(1, min(own) * len(own)))


@pytest.mark.parametrize(
    ("cards", "key"),
    [(2, lambda hands: hands // 13), (26, ranks), (5, sh.card_names)],
    ids=["suit", "rank", "name"],
)
def test_arranged_hands_are_accused_only_if_said_to_be_as_dealt(cards, key):
    dealt = np.asarray(sh.deal_hands(3000, cards, seed=1))
    hands = np.take_along_axis(dealt, np.argsort(key(dealt), axis=1, kind="stable"), axis=1)
    audit, as_dealt = sh.audit_deals(hands), sh.audit_deals(dealt)
    assert (audit.arranged, as_dealt.arranged, audit.worst) == (True, False, None)
    assert "look arranged" in " ".join(audit.notes)
    assert audit.tests["cards"].adjusted == min(
        1, as_dealt.tests["cards"].pvalue * (len(audit.results) - 2)
    )
    assert sh.audit_deals(hands, ordered=True).worst == "positions"


def test_sorted_decks_are_no_arranged_hands():
    assert sh.audit_deals(np.sort(sh.shuffle_decks(300, seed=1))).pvalue < 1e-100


def test_a_board_counts_once_however_it_is_given():
    deals = tables(1500, 4, 2, 5)
    audit = sh.audit_deals(as_deals(deals, {"shared": 5}))
    assert (audit.hands, audit.shuffles, audit.shared, audit.worst) == (6000, 1500, 5, None)
    once = np.concatenate([deals[:, :, :2].reshape(1500, 8), deals[:, 0, 2:]], axis=1)
    assert audit.tests["cards"].statistic == pytest.approx(
        sh.audit_deals(once).tests["cards"].statistic
    )
    in_turn = deals[np.arange(1500), np.arange(1500) % 4]
    assert audit.tests["categories"].pvalue == sh.audit_deals(in_turn).tests["categories"].pvalue
    rows = deals.reshape(-1, 7)
    assert sh.audit_deals(rows).results == sh.audit_deals(deals).results == audit.results
    jumbled = sh.audit_deals(np.sort(rows))
    assert jumbled.tests["starting_hands"].pvalue == audit.tests["starting_hands"].pvalue
    assert sh.audit_deals(as_deals(tables(50, 3, 4, 1), {"shared": 1})).shared == 1
    with pytest.raises(ValueError, match=r"row 1: .* lacks the board"):
        sh.audit_deals(as_deals(tables(50, 3, 4), {"shared": 1}))


def test_cards_that_a_poor_shuffle_carries_over_are_no_board():
    audit = sh.audit_deals(sh.deal_hands(2000, 7, shuffle="riffle", carry_over=True, seed=1))
    assert (audit.shared, audit.tests["overlap"].adjusted < 1e-100) == (0, True)


def test_decks_written_a_card_a_row_are_audited_as_decks():
    decks = sh.shuffle_decks(20, "riffle", carry_over=True, seed=1)
    column = np.asarray(decks).reshape(-1, 1)
    wanted = sh.audit_deals(decks).results
    assert sh.audit_deals(column, group=52).results == sh.audit_deals(column).results == wanted


def test_the_notes_fit_the_evidence():
    fair = " ".join(sh.audit_deals(sh.deal_hands(3000, seed=1)).notes)
    assert ("could well miss" in fair, "showdown" in fair) == (True, False)
    assert "Not tested: seats" in fair
    hands = np.asarray(sh.deal_hands(3000, dead="As", seed=1))
    strong, weak = sh.audit_deals(hands), sh.audit_deals(hands[:350])
    assert strong.notes[0].startswith("Chance is no believable cause")
    assert "showdown" in strong.notes[1]
    assert 1e-4 < weak.pvalue < 0.05
    assert f"one fair record in {round(1 / weak.pvalue):,} " in weak.notes[0]


def chi_square(observed, expected):
    return ((observed - expected) ** 2 / expected).sum()


def z_squared(value, law_mean, law_variance):
    return (value - law_mean) ** 2 / law_variance


def by_position(hands):
    return np.stack([np.bincount(column, minlength=52) for column in hands.T])


def assert_statistics(audit, wanted):
    for name, (statistic, df) in wanted.items():
        test = audit.tests[name]
        tail = stats.chi2.sf(statistic, df) / (2 if name == "overlap" else 1)
        assert (name, test.statistic, test.df) == (name, pytest.approx(statistic), df)
        assert test.pvalue == pytest.approx(tail)
        assert test.adjusted == pytest.approx(min(1, tail * len(audit.results)))
    assert audit.pvalue == min(test.adjusted for test in audit.results)


def test_the_statistics_of_hands_follow_their_definitions():
    n = 4000
    hands = np.asarray(sh.deal_hands(n, seed=1))
    audit, table = sh.audit_deals(hands), by_position(hands)
    cards = table.sum(axis=0).reshape(4, 13)
    common = (hands[1:, :, None] == hands[:-1, None, :]).sum()
    overlap = stats.hypergeom(52, 5, 5)
    assert common > (n - 1) * overlap.mean()
    good = np.asarray(sh.classify_hands(hands)) != "high_card"
    mixed = 2 * good.sum() * (~good).sum()
    runs = 1 + (good[1:] != good[:-1]).sum()
    colours = np.indices([2] * 5).reshape(5, -1)
    chances = stats.hypergeom.pmf(colours.sum(0), 52, 26, 5) / special.comb(5, colours.sum(0))
    changes = (colours[1:] != colours[:-1]).sum(axis=0)
    mean, red = chances @ changes, (hands >= 13) & (hands < 39)
    changed = (red[:, 1:] != red[:, :-1]).sum()
    wanted = {
        "cards": (chi_square(cards, 5 * n / 52) * 51 / 47, 51),
        "ranks": (chi_square(cards.sum(axis=0), 5 * n / 13) * 51 / 47, 12),
        "suits": (chi_square(cards.sum(axis=1), 5 * n / 4) * 51 / 47, 3),
        "positions": (((table - table.mean(axis=0)) ** 2).sum() / (n / 52) * 51 / 52, 4 * 51),
        "overlap": (z_squared(common, (n - 1) * overlap.mean(), (n - 1) * overlap.var()), 1),
        "runs": (z_squared(runs, mixed / n + 1, mixed * (mixed - n) / (n * n * (n - 1))), 1),
        "colour_runs": (z_squared(changed, n * mean, n * chances @ (changes - mean) ** 2), 1),
    }
    assert_statistics(audit, wanted)
    assert audit.tests["categories"].pvalue == sh.gof_test(sh.tally_hands(hands)).pvalue
    law = stats.binom(n, 1 / 52)
    assert audit.residuals[:, :52] == pytest.approx((table - law.mean()) / law.std())


def test_the_statistics_of_decks_follow_their_definitions():
    n = 400
    decks = np.asarray(sh.shuffle_decks(n, seed=1))
    places = np.argsort(decks)
    moves = np.take_along_axis(places[1:], decks[:-1].astype(int), axis=1)

    def rising(orders):
        count = len(orders)
        return z_squared(count + (np.diff(orders) < 0).sum(), count * 53 / 2, count * 53 / 12)

    wanted = {
        "positions": (chi_square(by_position(decks), n / 52) * 51 / 52, 51**2),
        "relative_positions": (chi_square(by_position(moves), (n - 1) / 52) * 51 / 52, 51**2),
        "rising_sequences": (rising(places), 1),
        "relative_rising_sequences": (rising(moves), 1),
    }
    assert_statistics(sh.audit_deals(decks), wanted)


def test_starting_hands_follow_their_definition():
    hands = np.asarray(sh.deal_hands(4000, 2, seed=1))

    def kinds(pairs):
        suited = pairs[:, 0] // 13 == pairs[:, 1] // 13
        return np.unique(np.sort(ranks(pairs)) @ [2, 30] + suited, return_counts=True)[1]

    expected = kinds(np.array(list(combinations(range(52), 2)))) * 4000 / 1326
    wanted = {"starting_hands": (chi_square(kinds(hands), expected), 168)}
    assert_statistics(sh.audit_deals(hands), wanted)


def test_rao_and_scotts_correction_is_the_mean_design_effect():
    dealt = tables(40_000, 2, 5)
    names = np.asarray(sh.classify_hands(dealt.reshape(-1, 5))).reshape(-1, 2)
    kept = np.flatnonzero((names[:, 0] == names[:, 1]) | (np.arange(40_000) % 10 > 0))[:15_000]
    deals, names = dealt[kept], names[kept]
    exact = sh.exact_distribution().probabilities
    pools = [list(exact)[:3], *([name] for name in list(exact)[3:])]
    chances = np.array([sum(exact[name] for name in pool) for pool in pools])
    counts = np.stack([np.isin(names, pool).sum(axis=1) for pool in pools], axis=1)
    # The covariance of a table's counts: that of two single hands, and of the pair both ways round.
    pairs = (counts * (counts - 1)).mean(axis=0) - 2 * chances**2
    effect = ((2 * chances * (1 - chances) + pairs) / (2 * chances)).sum() / 6
    assert effect > 1.005
    wanted = chi_square(counts.sum(axis=0), 30_000 * chances) / effect
    assert_statistics(sh.audit_deals(deals), {"categories": (wanted, 6)})


@pytest.mark.parametrize(("cards", "df", "trials"), [(5, 51, 5 * 51 / 47), (52, 51**2, 1)])
def test_the_detectable_bias_has_a_power_of_four_in_five(cards, df, trials):
    audit = sh.audit_deals(sh.deal_hands(2000, cards, seed=1))
    critical = stats.chi2.isf(0.05 / len(audit.results), df)
    shift = optimize.brentq(lambda shift: stats.ncx2.sf(critical, df, shift) - 0.8, 1, 1000)
    chances = np.full(52, (1 - (1 + audit.detectable) / 52) / 51)
    chances[0] = (1 + audit.detectable) / 52
    assert 2000 * trials * chi_square(chances, 1 / 52) == pytest.approx(shift, rel=1e-4)


def test_a_simulated_p_value_is_that_of_all_possible_records():
    # Two hands of two cards share 0, 1 or 2 cards, and here they share one.
    test = sh.audit_deals(["As Ks", "As Qd"]).tests["overlap"]
    assert test.method == "monte_carlo"
    assert test.pvalue == pytest.approx(stats.hypergeom.sf(0, 52, 2, 2), abs=0.01)


def test_an_audit_saved_without_the_newer_fields_prints_and_plots():
    audit = sh.audit_deals(np.asarray(sh.deal_hands(3000, dead="As", seed=1)))
    newer = ("arranged", "shared", "worst", "cells", "parts", "reading", "skipped")
    for name in (*newer, "_phrases"):
        del vars(audit)[name]
    assert "As came 0 times" in repr(pickle.loads(pickle.dumps(audit)))
    assert len(layers(audit)[0]["x"]) == 5 * 52


def test_sorted_cards_in_groups_of_any_size_are_no_seats():
    hands, sizes = np.asarray(sh.deal_hands(2000, seed=1)), np.arange(2000) % 2 + 4
    rows = [sorted(hand[:size], key=ranks) for hand, size in zip(hands, sizes, strict=True)]
    audit = sh.audit_deals(np.concatenate(rows), group=np.arange(2000).repeat(sizes))
    assert (audit.cards, audit.shuffles, audit.arranged, audit.worst) == (1, 2000, True, None)


def test_bounds_are_bernsteins_and_bonferronis():
    decks = np.tile(sh.shuffle_decks(1, "riffle", seed=1), (8, 1))
    gap, variance = 8 * 53 / 2 - 8 * 2, 8 * 53 / 12  # one riffle leaves two rising sequences
    bound = 2 * np.exp(-(gap**2) / (2 * (variance + 2 * gap / 3)))
    tests = sh.audit_deals(decks).tests
    assert tests["rising_sequences"].pvalue == pytest.approx(bound, rel=1e-9, abs=0)
    assert tests["positions"].pvalue == pytest.approx(2 * 52**2 / 52**8, rel=1e-9, abs=0)


def test_a_cells_residual_is_in_standard_deviations():
    audit = sh.audit_deals(np.asarray(sh.deal_hands(3000, dead="As", seed=1)))
    law = stats.binom(3000, 5 / 52)
    wanted = ("As", 0, pytest.approx(law.mean()), pytest.approx(-law.mean() / law.std()))
    assert astuple(audit.cells[0]) == wanted


def test_the_scan_reaches_the_last_hand_and_counts_a_table_once():
    deals = tables(2080, 2, 2)
    deals[-96::4] = sh.card_numbers(["As Ah", "Ad Ac"])
    finding = sh.audit_deals(deals).tests["stretches"].finding
    assert "in hands 3,969 to 4,160, AA came 24 times" in finding


def test_a_pair_beats_high_cards_at_a_table():
    hands = sh.card_numbers(["2s 2h 3d 3c", "As Ah Kd Qc", "Ad Ks Qh Jc"])
    audit = sh.audit_deals(np.tile(hands, (40, 1)), group=3)
    assert audit.tests["seats"].finding.startswith("seat 1 had the best poker hand 40 times")


def test_the_residuals_of_a_board_are_those_of_one_hand_a_deal():
    deals = tables(600, 4, 2, 3)
    law = stats.binom(600, 1 / 52)
    wanted = (by_position(deals[:, 0, 2:]) - law.mean()) / law.std()
    assert sh.audit_deals(deals).residuals[2:, :52] == pytest.approx(wanted)
