"""Exact and simulated card probabilities, and the statistics that compare them.

Ask a question, get its exact answer, check it by simulation, and test your own data:

>>> import showhand as sh
>>> sh.probability("aces >= 1").fraction
Fraction(18472, 54145)
>>> sim = sh.simulate_hands(1_000_000, seed=1)
>>> sh.compare_distributions(sim).test.pvalue > 0.05
True

Where to start:
    Questions         probability, exact_distribution, explain_probability, expected_value
    Cards and rules   card_numbers (how to write cards), poker_rules, card_deck
    Given hands       classify_hands, showdown, read_hands, tally_hands
    Other experiments urn, die, coin, stages, draws
    Simulation        simulate_hands, deal_hands, shuffle_decks
    Statistics        compare_distributions, gof_test, gof_power, audit_deals
    Draw poker        best_holds, analyze_paytable, bankroll_odds, play_draw
    Hold'em           equity, hand_range, describe_holding, read_histories, all_in_luck
    Limit Hold'em     decide, play_match, limit_policy
    Teaching          classroom

The help of each function names a lesson. The lessons are notebooks, which `python scripts/lessons`
writes into the folder `vignettes` of showhand's source. Bad input raises ValueError or TypeError,
with a `code` and a message that names the cause.
"""

from ._help import shorten_signatures as _shorten_signatures
from .audit import Audit, AuditCell, AuditPart, AuditTest, HistoryAudit
from .auditing import audit_deals
from .bankroll import BankrollOdds, bankroll_odds
from .bets import Bet, analyze_bet
from .cards import _CONSTANTS, card_names, card_numbers, card_ranks, card_suits, simd_name
from .console import play_draw
from .counting import (
    deal_hands,
    enumerate_hands,
    exact_distribution,
    simulate_hands,
)
from .deals import Deals
from .decisions import Decision, Situation, decide, limit_situations
from .decks import CardDeck, Source, card_deck
from .distribution import Distribution, Shard, Shuffling
from .draw import (
    Hold,
    Holds,
    PaytableAnalysis,
    analyze_paytable,
    best_holds,
    draw_distribution,
    simulate_play,
)
from .equities import Equity, EquityParts, equity
from .experiment import Experiment
from .explain import (
    Explanation,
    Formula,
    explain_count,
    explain_hand,
    explain_mean,
    explain_probability,
)
from .exploits import Exploitability, exploitability
from .files import read_counts, read_hands
from .fit import Comparison, GofResult
from .game import DrawGame, Round, draw_game
from .hands import best_five, classify_hands, describe_hand, hand_strength, showdown
from .histories import Histories, Table, hole_cards, read_histories
from .holdings import FlopDistribution, Holding, describe_holding, flop_distribution
from .luck import Luck, LuckTotal, all_in_luck
from .matches import Match, Turn, play_match
from .page import classroom
from .paytables import Paytable, paytable
from .policies import Policy, PolicyRow, TuningGain, limit_policy, read_policy, write_policy
from .probabilities import ExpectedValue, Probability, expected_value, probability
from .questions import Question
from .ranges import HandRange, hand_range
from .rules import Rules, category_labels, poker_rules
from .shuffles import position_matrix, riffle_distance, shuffle_decks
from .sources import coin, die, draws, stages, urn
from .tallies import evaluate_hands, tally_hands
from .testing import compare_distributions, gof_power, gof_test
from .translation import translate
from .tuning import balance_policy, tune_policy

__version__: str = _CONSTANTS["version"]

__all__ = [
    "Audit",
    "AuditCell",
    "AuditPart",
    "AuditTest",
    "BankrollOdds",
    "Bet",
    "CardDeck",
    "Comparison",
    "Deals",
    "Decision",
    "Distribution",
    "DrawGame",
    "Equity",
    "EquityParts",
    "ExpectedValue",
    "Experiment",
    "Explanation",
    "Exploitability",
    "FlopDistribution",
    "Formula",
    "GofResult",
    "HandRange",
    "Histories",
    "HistoryAudit",
    "Hold",
    "Holding",
    "Holds",
    "Luck",
    "LuckTotal",
    "Match",
    "Paytable",
    "PaytableAnalysis",
    "Policy",
    "PolicyRow",
    "Probability",
    "Question",
    "Round",
    "Rules",
    "Shard",
    "Shuffling",
    "Situation",
    "Source",
    "Table",
    "TuningGain",
    "Turn",
    "all_in_luck",
    "analyze_bet",
    "analyze_paytable",
    "audit_deals",
    "balance_policy",
    "bankroll_odds",
    "best_five",
    "best_holds",
    "card_deck",
    "card_names",
    "card_numbers",
    "card_ranks",
    "card_suits",
    "category_labels",
    "classify_hands",
    "classroom",
    "coin",
    "compare_distributions",
    "deal_hands",
    "decide",
    "describe_hand",
    "describe_holding",
    "die",
    "draw_distribution",
    "draw_game",
    "draws",
    "enumerate_hands",
    "equity",
    "evaluate_hands",
    "exact_distribution",
    "expected_value",
    "explain_count",
    "explain_hand",
    "explain_mean",
    "explain_probability",
    "exploitability",
    "flop_distribution",
    "gof_power",
    "gof_test",
    "hand_range",
    "hand_strength",
    "hole_cards",
    "limit_policy",
    "limit_situations",
    "paytable",
    "play_draw",
    "play_match",
    "poker_rules",
    "position_matrix",
    "probability",
    "read_counts",
    "read_hands",
    "read_histories",
    "read_policy",
    "riffle_distance",
    "showdown",
    "shuffle_decks",
    "simd_name",
    "simulate_hands",
    "simulate_play",
    "stages",
    "tally_hands",
    "translate",
    "tune_policy",
    "urn",
    "write_policy",
]

_shorten_signatures(globals()[name] for name in __all__)
