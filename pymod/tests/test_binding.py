"""What the extension is handed by Python and by the system."""

import ctypes
import subprocess
import sys
from pathlib import Path

import pytest

import showhand as sh


@pytest.mark.parametrize("kind", [ctypes.c_uint8, ctypes.c_int, ctypes.c_int64, ctypes.c_double])
def test_an_array_need_not_give_its_strides(kind):
    hands = (0, 1, 2, 3, 4), (0, 13, 26, 1, 14)
    assert sh.classify_hands((kind * 5)(*hands[0])) == "straight_flush"
    assert list(sh.classify_hands((kind * 5 * 2)(*hands))) == ["straight_flush", "full_house"]


ON_A_SMALL_STACK = """
import fractions, sys, threading
from concurrent.futures import ThreadPoolExecutor
import showhand as sh

def work():
    for game, first in (("holdem", "TT+,AK"), ("omaha", "AsKsQdJd"), ("stud", "As")):
        second = "22+" if game == "holdem" else "random"
        sh.equity([first, second, second], game=game, rules="standard", method="monte_carlo",
                  n=2000, threads=1)
    sh.equity(["AA", "KK,AK"], threads=1)
    for rules in ("standard", "joker"):
        sh.hand_strength(sh.deal_hands(2000, 7, rules=rules, threads=1), rules=rules)
        sh.simulate_hands(2000, 9, rules=rules, threads=1)
        sh.enumerate_hands(rules=rules, known="As", threads=1)
    sh.compare_distributions(sh.simulate_hands(300, shuffle="riffle", threads=1), threads=1)
    sh.audit_deals(sh.deal_hands(100, seed=1), threads=1)
    table = sh.deal_hands(100, 2, players=3, shared=5, seed=1, threads=1)
    sh.audit_deals(table, threads=1)
    sh.tally_hands(table, of="any(one_pair and leading_rank > 9)", threads=1)
    sh.evaluate_hands(table, "pattern(suit)", threads=1)
    sh.enumerate_hands(2, of="first(ace)", threads=1).mean
    sh.simulate_hands(100, 2, of="highest(leading_rank)", players=3, shared=5, threads=1)
    sh.explain_probability("(((hearts >= 2))) and kings > 0", given="aces > 0", threads=1)
    sh.explain_probability("(" * 38 + "flush and aces == 1" + ")" * 38, threads=1)
    sh.probability("ifelse(flush, 1, " * 38 + "sum(rank)" + ")" * 38 + " > 30", threads=1)
    sh.probability("ifelse(" * 38 + "flush" + ", 1, 0) == 1" * 38, threads=1)
    rows = {"four": "aces == 4", "aces": "aces > 1"}
    sh.simulate_play(100, sh.paytable(rows=rows, pays={"aces": 3}), threads=1)
    sh.simulate_hands(1, 2, of={"a": "all(flush)", "b": "all(straight)"}, players=9, shared=5)
    histories = sh.read_histories(sys.argv[1])
    sh.audit_deals(histories, by="player")
    sh.all_in_luck(histories)
    sh.simulate_play(1000, threads=1)
    sh.bankroll_odds()
    sh.hand_range("22+")
    sh.play_match(["default", "threshold"], 100, threads=1)
    sh.tune_policy(hands=100, rounds=1, threads=1)

threading.stack_size(128 * 1024)
ThreadPoolExecutor().submit(work).result()
"""


def test_every_topic_runs_on_a_stack_of_128_kilobytes():
    histories = Path(__file__).parents[2] / "tests/data/histories"
    subprocess.run([sys.executable, "-c", ON_A_SMALL_STACK, histories], check=True)
