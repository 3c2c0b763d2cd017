"""Exact and simulated poker probabilities, and the statistics that compare them.

>>> import showhand as sh
>>> sim = sh.simulate_hands(1_000_000, seed=1)
>>> sh.compare_distributions(sim).test.pvalue > 0.05
True
"""

from .cards import card_names, card_numbers, simd_name
from .counting import (
    Deals,
    deal_hands,
    enumerate_hands,
    exact_distribution,
    simulate_hands,
    tally_hands,
)
from .distribution import Distribution, Shard
from .explain import Explanation, explain_count, explain_hand
from .fit import Comparison, GofResult
from .hands import best_five, classify_hands, describe_hand, hand_strength, showdown
from .rules import Rules, category_labels, poker_rules
from .testing import compare_distributions, gof_power, gof_test

__version__ = "0.1.0"

__all__ = [
    "Comparison",
    "Deals",
    "Distribution",
    "Explanation",
    "GofResult",
    "Rules",
    "Shard",
    "best_five",
    "card_names",
    "card_numbers",
    "category_labels",
    "classify_hands",
    "compare_distributions",
    "deal_hands",
    "describe_hand",
    "enumerate_hands",
    "exact_distribution",
    "explain_count",
    "explain_hand",
    "gof_power",
    "gof_test",
    "hand_strength",
    "poker_rules",
    "showdown",
    "simd_name",
    "simulate_hands",
    "tally_hands",
]
