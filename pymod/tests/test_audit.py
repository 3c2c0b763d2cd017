import pickle

import numpy as np
import pytest
from scipy import stats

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
        (sh.deal_hands(5000, 2, dead="As", seed=1), "cards"),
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
    for name in audits[0].tests.keys() - {"overlap"}:
        assert stats.kstest([audit.tests[name].pvalue for audit in audits], "uniform").pvalue > 1e-4


def test_seats_at_a_table_and_sorted_hands_are_no_foul():
    hands = sh.deal_hands(500, 20, seed=1).reshape(-1, 5)
    audit = sh.audit_deals(np.sort(hands, axis=1))
    assert (audit.shuffles, "positions" in audit.tests) == (500, False)
    assert audit.pvalue > 0.05
    assert "seats at one table" in " ".join(audit.notes)
    assert pickle.loads(pickle.dumps(audit)) == audit
    assert audit.plot().images[0].get_array().shape == (5, 52)


def test_a_group_that_repeats_a_card_is_named():
    with pytest.raises(ValueError, match='row 1: in the hands of one group: "As" appears twice'):
        sh.audit_deals(["As Ks", "As Qs"], group=["x", "x"])
