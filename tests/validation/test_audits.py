"""How often an audit flags a deal."""

import pytest
from scipy import stats

import showhand as sh


@pytest.mark.parametrize("seats", [1, 4])
@pytest.mark.parametrize(
    ("hands", "audits"), [(52, 600), (1000, 600), (10_000, 200), (100_000, 200)]
)
def test_fair_deals_are_seldom_flagged(hands, audits, seats):
    deals = (sh.deal_hands(hands // seats, 5 * seats, seed=seed) for seed in range(audits))
    flagged = sum(
        sh.audit_deals(dealt.reshape(-1, 5), group=seats).pvalue <= 0.05 for dealt in deals
    )
    print(f"\n{hands:,} fair hands, {seats} a shuffle: {flagged} of {audits} flagged")
    assert flagged <= stats.binom.isf(0.001, audits, 0.05)


@pytest.mark.parametrize(
    ("n", "cards", "options"),
    [
        (1000, 52, {"shuffle": "naive"}),
        (500, 52, {"shuffle": "sattolo"}),
        (200, 52, {"shuffle": "riffle", "passes": 4}),
        (20_000, 5, {"shuffle": "naive", "carry_over": True}),
    ],
)
def test_bad_shuffles_are_flagged(n, cards, options):
    deals = (sh.deal_hands(n, cards, seed=seed, **options) for seed in range(100))
    flagged = sum(sh.audit_deals(dealt).pvalue <= 0.05 for dealt in deals)
    print(f"\n{n:,} deals, {options}: {flagged} of 100 flagged")
    assert flagged >= 90
