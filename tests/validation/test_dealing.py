"""Is the default generator's dealing uniform? Each check fails a fair one about once in 1,000."""

import numpy as np
import pytest
from scipy import special, stats

import showhand as sh


def assert_plausible(what, pvalue):
    print(f"\n{what}: p = {pvalue:.3f}")
    assert 0.0005 < pvalue < 0.9995


@pytest.mark.parametrize(("cards", "hands"), [(5, 10**11), (7, 10**10)])
def test_categories_fit_the_exact_table(cards, hands):
    result = sh.gof_test(sh.simulate_hands(hands, cards, seed=1))
    assert_plausible(f"{hands:.0e} hands of {cards} cards", result.pvalue)


def test_pvalues_are_uniform_over_consecutive_seeds():
    pvalues = [sh.gof_test(sh.simulate_hands(10**7, seed=seed)).pvalue for seed in range(1000)]
    assert_plausible("1,000 seeds", stats.kstest(pvalues, "uniform").pvalue)


def test_all_five_card_hands_are_equally_likely():
    choose = special.comb(np.arange(52)[:, None], np.arange(1, 6)).round().astype(np.int32)
    counts = np.zeros(2_598_960, np.int64)
    for part in range(20):
        hands = np.sort(sh.deal_hands(10**7, seed=2, skip=part * 10**7), axis=1)
        counts += np.bincount(choose[hands, np.arange(5)].sum(axis=1), minlength=len(counts))
    assert_plausible("2,598,960 hands", stats.chisquare(counts).pvalue)


@pytest.mark.parametrize(("cards", "decks"), [(5, 1), (7, 1), (52, 1), (9, 8)])
def test_every_card_is_equally_likely_in_every_position(cards, decks):
    hands = sh.deal_hands(5 * 10**8 // cards, cards, rules=sh.poker_rules(decks=decks), seed=3)
    pvalues = [stats.chisquare(np.bincount(column)).pvalue for column in hands.T]
    assert_plausible(f"the worst of {cards} positions", 1 - (1 - min(pvalues)) ** cards)
